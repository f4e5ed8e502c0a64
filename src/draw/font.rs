//! The embedded fonts: text as placed glyphs, and glyphs as outlines or masks.

use std::cell::RefCell;
use std::sync::LazyLock;

use kurbo::{BezPath, Point};
use swash::FontRef;
use swash::scale::image::Image;
use swash::scale::{Render, ScaleContext, Source};
use swash::shape::ShapeContext;
use swash::zeno::{Cap, Command, Join, PathData, Stroke, Vector};

/// The height of capitals and digits, in ems.
pub(crate) const CAP_HEIGHT: f64 = 0.727;
/// The face with the chess symbols, which Inter lacks.
const SYMBOLS: usize = 2;

static FACES: LazyLock<[FontRef<'static>; 3]> = LazyLock::new(|| {
    let files: [&[u8]; 3] = [
        include_bytes!("../../assets/fonts/Inter-Regular.otf"),
        include_bytes!("../../assets/fonts/Inter-SemiBold.otf"),
        include_bytes!("../../assets/fonts/ChessPieces.ttf"),
    ];
    files.map(|file| FontRef::from_index(file, 0).expect("the embedded fonts are valid"))
});

/// The digits of each weight, all equally wide so that counters do not shake. Boards hold
/// thousands of numbers, and these need no shaping.
static FIGURES: LazyLock<[Shaped; 2]> = LazyLock::new(|| {
    [Weight::Regular, Weight::Bold].map(|weight| {
        let mut shaped = Shaped::default();
        shaped.append("0123456789", weight as usize, true);
        shaped
    })
});

thread_local! {
    static SHAPER: RefCell<ShapeContext> = RefCell::default();
    static SCALER: RefCell<ScaleContext> = RefCell::default();
}

/// How heavy the letters are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

/// A glyph of one of the embedded faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Glyph {
    face: usize,
    id: u16,
}

/// A line of text: each glyph with its distance from the left, and the width, in ems.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Shaped {
    pub(crate) glyphs: Vec<(Glyph, f64)>,
    pub(crate) width: f64,
}

impl Shaped {
    pub(crate) fn new(text: &str, weight: Weight) -> Self {
        let mut shaped = Self::default();
        if text.bytes().all(|byte| byte.is_ascii_digit()) {
            let figures = &FIGURES[weight as usize];
            for digit in text.bytes() {
                shaped.glyphs.push((figures.glyphs[usize::from(digit - b'0')].0, shaped.width));
                shaped.width += figures.width / 10.0;
            }
            return shaped;
        }
        let tabular = text.bytes().all(|byte| byte.is_ascii_digit() || byte == b',');
        let letters: Vec<char> = text.chars().collect();
        for part in letters.chunk_by(|a, b| is_symbol(*a) == is_symbol(*b)) {
            let face = if is_symbol(part[0]) { SYMBOLS } else { weight as usize };
            shaped.append(&part.iter().collect::<String>(), face, tabular);
        }
        shaped
    }

    fn append(&mut self, text: &str, face: usize, tabular: bool) {
        SHAPER.with_borrow_mut(|context| {
            let features = [("tnum", u16::from(tabular))];
            let mut shaper = context.builder(FACES[face]).size(1.0).features(features).build();
            shaper.add_str(text);
            shaper.shape_with(|cluster| {
                for glyph in cluster.glyphs {
                    self.glyphs
                        .push((Glyph { face, id: glyph.id }, self.width + f64::from(glyph.x)));
                    self.width += f64::from(glyph.advance);
                }
            });
        });
    }
}

fn is_symbol(letter: char) -> bool {
    ('♔'..='♟').contains(&letter)
}

/// The first letter of `text` that the fonts cannot draw.
#[cfg(feature = "cli")]
pub(crate) fn first_missing(text: &str) -> Option<char> {
    let drawn = |letter: char| FACES.iter().any(|face| face.charmap().map(letter) != 0);
    text.chars().find(|letter| !letter.is_control() && !drawn(*letter))
}

impl Glyph {
    /// The outline at `size` pixels an em, with y down from the baseline. A space has none.
    pub(crate) fn outline(self, size: f64) -> BezPath {
        let face = FACES[self.face];
        let outline =
            SCALER.with_borrow_mut(|context| context.builder(face).build().scale_outline(self.id));
        let scale = size / f64::from(face.metrics(&[]).units_per_em);
        let point = |at: Vector| Point::new(f64::from(at.x) * scale, f64::from(-at.y) * scale);
        let mut path = BezPath::new();
        for command in outline.unwrap_or_default().path().commands() {
            match command {
                Command::MoveTo(to) => path.move_to(point(to)),
                Command::LineTo(to) => path.line_to(point(to)),
                Command::QuadTo(a, to) => path.quad_to(point(a), point(to)),
                Command::CurveTo(a, b, to) => path.curve_to(point(a), point(b), point(to)),
                Command::Close => path.close_path(),
            }
        }
        path
    }

    /// How much of each pixel the glyph covers, or its halo, when it starts `shift` into a pixel.
    pub(crate) fn mask(self, size: f32, halo: f32, shift: f32) -> Image {
        let mut render = Render::new(&[Source::Outline]);
        render.offset(Vector::new(shift, 0.0));
        if halo > 0.0 {
            render.style(*Stroke::new(2.0 * halo).join(Join::Round).cap(Cap::Round));
        }
        let mask = SCALER.with_borrow_mut(|context| {
            render.render(&mut context.builder(FACES[self.face]).size(size).build(), self.id)
        });
        mask.unwrap_or_default()
    }
}
