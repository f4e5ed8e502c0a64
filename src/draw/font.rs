//! Text as placed glyphs, and glyphs as outlines or masks.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::LazyLock;

use kurbo::{BezPath, Point};
use swash::scale::image::Image;
use swash::scale::{Render, ScaleContext, Scaler, Source};
use swash::shape::ShapeContext;
use swash::text::{Category, Codepoint};
use swash::zeno::{Cap, Command, Join, PathData, Stroke, Vector};

pub(crate) use super::face::{Face, Weight};

/// The height of capitals and digits, in ems.
pub(crate) const CAP_HEIGHT: f64 = 0.727;

/// A warning names no more of the letters that a font lacks.
const MOST_NAMED: usize = 20;

/// The digits of each weight, all equally wide so that counters do not shake. Boards hold
/// thousands of numbers, and these need no shaping.
static FIGURES: LazyLock<[Shaped; 2]> = LazyLock::new(|| {
    [Weight::Regular, Weight::Bold].map(|weight| {
        let mut shaped = Shaped::default();
        shaped.append("0123456789", 0, Face::inter(weight), true);
        shaped
    })
});

thread_local! {
    static SHAPER: RefCell<ShapeContext> = RefCell::default();
    static SCALER: RefCell<ScaleContext> = RefCell::default();
}

/// A glyph of a face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Glyph {
    pub(crate) face: Face,
    pub(crate) id: u16,
}

/// A glyph in a line of text.
#[derive(Clone, PartialEq)]
pub(crate) struct SetGlyph {
    pub(crate) glyph: Glyph,
    /// Its distance from the left, in ems.
    pub(crate) x: f64,
    /// The bytes of the text that it stands for.
    pub(crate) letters: Range<usize>,
}

/// A line of text as glyphs, and its width in ems.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Shaped {
    pub(crate) glyphs: Vec<SetGlyph>,
    pub(crate) width: f64,
}

impl Shaped {
    /// `text` in the user's `own` face, or else in the embedded ones.
    pub(crate) fn new(text: &str, weight: Weight, own: Option<Face>) -> Self {
        let mut shaped = Self::default();
        if own.is_none_or(|own| !own.has('0')) && text.bytes().all(|byte| byte.is_ascii_digit()) {
            let figures = &FIGURES[weight as usize];
            for (index, digit) in text.bytes().enumerate() {
                let glyph = figures.glyphs[usize::from(digit - b'0')].glyph;
                shaped.glyphs.push(SetGlyph { glyph, x: shaped.width, letters: index..index + 1 });
                shaped.width += figures.width / 10.0;
            }
            return shaped;
        }
        let tabular = text.bytes().all(|byte| byte.is_ascii_digit() || byte == b',');
        let own = own.map(|own| own.at(weight));
        let mut rest = text;
        while let Some(first) = rest.chars().next() {
            let face = face_for(first, weight, own);
            // An accent stays with its letter, since the face may have the two as one.
            let end = rest.find(|letter: char| {
                letter.category() != Category::NonspacingMark
                    && face_for(letter, weight, own) != face
            });
            let (part, after) = rest.split_at(end.unwrap_or(rest.len()));
            shaped.append(part, text.len() - rest.len(), face, tabular);
            rest = after;
        }
        shaped
    }

    /// Adds `part`, which begins at the byte `offset` of the whole text.
    fn append(&mut self, part: &str, offset: usize, face: Face, tabular: bool) {
        SHAPER.with_borrow_mut(|context| {
            let features = [("tnum", u16::from(tabular))];
            let builder = context.builder(*face.font).normalized_coords(face.coordinates());
            let mut shaper = builder.size(1.0).features(features).build();
            shaper.add_str(part);
            shaper.shape_with(|cluster| {
                let Range { start, end } = cluster.source.to_range();
                for glyph in cluster.glyphs {
                    self.glyphs.push(SetGlyph {
                        glyph: Glyph { face, id: glyph.id },
                        x: self.width + f64::from(glyph.x),
                        letters: offset + start..offset + end,
                    });
                    self.width += f64::from(glyph.advance);
                }
            });
        });
    }
}

fn face_for(letter: char, weight: Weight, own: Option<Face>) -> Face {
    match own {
        Some(own) if own.has(letter) => own,
        _ => Face::of_symbol(letter).unwrap_or_else(|| Face::inter(weight)),
    }
}

/// The letters of `text` that neither the user's `own` face nor an embedded one can draw, each once.
fn missing_letters(text: &str, own: Option<Face>) -> Vec<char> {
    let mut missing = Vec::new();
    for set in Shaped::new(text, Weight::Regular, own).glyphs.iter().filter(|it| it.glyph.id == 0) {
        for letter in text[set.letters.clone()].chars() {
            if !letter.is_control() && !set.glyph.face.has(letter) && !missing.contains(&letter) {
                missing.push(letter);
            }
        }
    }
    missing
}

/// The warning that names those letters, if there are any.
pub(crate) fn lack(text: &str, own: Option<Face>) -> Option<String> {
    let missing = missing_letters(text, own);
    let named = missing.iter().map(|letter| format!("`{letter}` (U+{:04X})", u32::from(*letter)));
    let mut named = named.take(MOST_NAMED).reduce(|all, one| format!("{all}, {one}"))?;
    if missing.len() > MOST_NAMED {
        named += &format!(" and {} more", missing.len() - MOST_NAMED);
    }
    let boxes =
        if missing.len() > 1 { "boxes stand in their places" } else { "a box stands in its place" };
    Some(format!("the font has no {named}, so {boxes}"))
}

impl Glyph {
    /// The outline at `size` pixels an em, with y down from the baseline. A space has none.
    pub(crate) fn outline(self, size: f64) -> BezPath {
        let outline = self.with_scaler(0.0, |scaler| scaler.scale_outline(self.id));
        let scale = size / f64::from(self.face.font.metrics(&[]).units_per_em);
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
        self.with_scaler(size, |scaler| render.render(scaler, self.id)).unwrap_or_default()
    }

    /// Calls `work` with its face's scaler for `size` pixels an em. 0 keeps the font's own units.
    fn with_scaler<T>(self, size: f32, work: impl FnOnce(&mut Scaler) -> T) -> T {
        SCALER.with_borrow_mut(|context| {
            let builder = context.builder(*self.face.font).size(size);
            work(&mut builder.normalized_coords(self.face.coordinates()).build())
        })
    }
}

#[cfg(test)]
mod tests {
    use kurbo::Shape;

    use super::*;

    fn bar() -> Face {
        Face::from_bytes(include_bytes!("../../tests/data/variable-font.ttf")).unwrap()
    }

    #[test]
    fn a_variable_font_is_set_at_the_weight_of_its_text() {
        for (weight, width) in [(Weight::Regular, 40), (Weight::Bold, 60)] {
            let glyph = Shaped::new("I", weight, Some(bar())).glyphs[0].glyph;
            assert_eq!(glyph.outline(100.0).bounding_box().width().round(), f64::from(width));
            assert!(glyph.mask(100.0, 0.0, 0.0).placement.width.abs_diff(width) <= 2);
        }
    }

    #[test]
    fn only_the_letters_that_come_out_as_boxes_are_missing() {
        for own in [None, Some(bar())] {
            let missing = missing_letters("ℤ ℕ ℝ ∈ ∑ ≡ ⌊x⌋ ℓ aₙ ♞ e\u{301} и\u{306}", own);
            assert!(missing.is_empty(), "{missing:?}");
            assert_eq!(missing_letters("馬 a 車馬", own), ['馬', '車']);
        }
    }
}
