//! The legend: entries that flow into rows.

use super::geometry::{Point, Rect, point};
use super::pen::Pen;
use super::sheet::{Outline, Scene};
use crate::base::words::{counted, grouped};
use crate::draw::{Color, Ramp};
use crate::recipe::Marker;

const TEXT: f64 = 24.0;
const SMALL_TEXT: f64 = 21.0;
const ROW: f64 = 44.0;
const GAP: f64 = 36.0;
const SYMBOL: f64 = 34.0;
const BAR: f64 = 400.0;
const SCALE: f64 = 340.0;
const BANDS: f64 = 800.0;

/// The small picture before an entry's words.
#[derive(Clone, Copy)]
pub(super) enum Symbol {
    Marker(Marker),
    Moving,
    Dash(Color),
    /// A dash that points as a move does.
    Heading(Color, Point),
    Swatch(Color),
    Dot(Color),
}

/// One explanation.
#[derive(Clone)]
pub(super) enum Entry {
    Symbol(Symbol, String),
    /// A ramp between the words for its two ends.
    Bar(String, Ramp, String),
    /// A length in squares, to the scale of the main picture.
    Scale,
    /// A colour for each band of `step` values, from `first` up, and what they count.
    Bands {
        colors: Vec<Color>,
        first: u64,
        step: u64,
        noun: &'static str,
    },
    Note(String),
}

impl Entry {
    /// Whether a small picture keeps it.
    pub(super) fn is_essential(&self) -> bool {
        matches!(self, Self::Symbol(..) | Self::Bands { .. })
    }

    fn size(&self, pen: &Pen, room: f64) -> (f64, f64) {
        let small = pen.muted(SMALL_TEXT);
        let (width, height) = match self {
            Self::Symbol(_, words) => (pen.px(SYMBOL) + pen.body(TEXT).width(words), pen.px(ROW)),
            Self::Bar(low, _, high) => {
                (small.width(low) + pen.px(BAR) + small.width(high), pen.px(ROW))
            }
            Self::Scale => (pen.px(SCALE), pen.px(ROW)),
            Self::Bands { .. } => (pen.px(BANDS), pen.px(1.85 * ROW)),
            Self::Note(words) => {
                (room, small.wrapped(words, room).len() as f64 * small.leading() + pen.px(12.0))
            }
        };
        (width.min(room), height)
    }

    fn draw(&self, scene: &mut Scene, pen: &Pen, area: Rect, scale: f64) {
        let (middle, small) = (area.centre().y, pen.muted(SMALL_TEXT));
        match self {
            Self::Symbol(symbol, words) => {
                draw_symbol(scene, pen, *symbol, point(area.left + pen.px(11.0), middle));
                let lettering = pen.body(TEXT).fitted(words, area.width() - pen.px(SYMBOL));
                scene.text(lettering.starting(words, point(area.left + pen.px(SYMBOL), middle)));
            }
            Self::Bar(low, ramp, high) => {
                let small = small.fitted(&format!("{low}{high}"), 0.6 * area.width());
                scene.text(small.starting(low, point(area.left, middle)));
                scene.text(small.ending(high, point(area.right, middle)));
                let left = area.left + small.width(low) + pen.px(12.0);
                let width = area.right - small.width(high) - pen.px(12.0) - left;
                let slices = width.clamp(1.0, 128.0).floor();
                for slice in 0..slices as u32 {
                    let share = f64::from(slice) / slices;
                    let slice = Rect::new(
                        left + share * width,
                        middle - pen.px(6.0),
                        width / slices,
                        pen.px(12.0),
                    );
                    scene.fill(slice, ramp.at(share + 0.5 / slices));
                }
            }
            Self::Scale => draw_scale(scene, pen, area, scale),
            Self::Bands { colors, first, step, noun } => {
                draw_bands(scene, pen, area, colors, (*first, *step), noun)
            }
            Self::Note(words) => {
                let lines = small.wrapped(words, area.width());
                small
                    .paragraph(&lines, point(area.left, area.top + pen.px(10.0)))
                    .for_each(|line| scene.text(line));
            }
        }
    }
}

fn draw_symbol(scene: &mut Scene, pen: &Pen, symbol: Symbol, at: Point) {
    let mut dash = |color, heading: Point| {
        let half = heading.unit() * pen.px(10.0);
        scene.stroke(Outline::Segment(at - half, at + half), pen.px(4.0), color);
    };
    match symbol {
        Symbol::Dash(color) => dash(color, point(1.0, 0.0)),
        Symbol::Heading(color, heading) => dash(color, heading),
        Symbol::Marker(marker) => pen.marker(scene, marker, at),
        Symbol::Moving => pen.moving(scene, at, point(1.0, 0.0), 21.0),
        Symbol::Dot(color) => scene.shape(Outline::disc(at, pen.px(11.0)), color),
        Symbol::Swatch(color) => {
            let swatch = Rect::around(at, pen.px(22.0), pen.px(22.0));
            scene.fill(swatch, color);
            scene.frame(swatch, 1.0, pen.inks.muted.faded(0.35));
        }
    }
}

/// 1, 2, 5, 10, 20, 50, ….
pub(super) fn round_numbers() -> impl Iterator<Item = u64> {
    (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)))
}

fn draw_scale(scene: &mut Scene, pen: &Pen, area: Rect, scale: f64) {
    let small = pen.muted(SMALL_TEXT);
    let length = |squares: u64| squares as f64 * scale;
    let fits = |squares: &u64| {
        length(*squares) + pen.px(12.0) + small.width(&counted(*squares, "square")) <= area.width()
    };
    let Some(squares) = round_numbers().take_while(fits).last() else { return };
    let (middle, stem) = (area.centre().y, pen.px(2.0).max(1.0));
    let bar = Rect::new(area.left, middle - stem / 2.0, length(squares), stem);
    scene.fill(bar, pen.inks.muted);
    for x in [bar.left, bar.right - stem] {
        scene.fill(Rect::new(x, middle - pen.px(6.0), stem, pen.px(12.0)), pen.inks.muted);
    }
    scene
        .text(small.starting(&counted(squares, "square"), point(bar.right + pen.px(12.0), middle)));
}

fn draw_bands(
    scene: &mut Scene,
    pen: &Pen,
    area: Rect,
    colors: &[Color],
    (first, step): (u64, u64),
    noun: &str,
) {
    let (small, width) = (pen.muted(SMALL_TEXT), area.width() / colors.len().max(6) as f64);
    let value = |band: usize| grouped(first + band as u64 * step);
    let widest = small.width(&value(colors.len()));
    let below = area.top + pen.px(1.45 * ROW);
    // Numerals go on the colours where each is one value and there is room; else under the borders.
    let inside = step == 1 && widest + pen.px(8.0) < width;
    let every =
        round_numbers().find(|every| *every as f64 * width > widest + pen.px(20.0)).unwrap_or(1);
    let unit_words = if inside { noun.to_owned() } else { format!("{} {noun}", value(0)) };
    scene.text(small.starting(&unit_words, point(area.left, below)));
    for (band, color) in colors.iter().enumerate() {
        let chip =
            Rect::new(area.left + band as f64 * width, area.top + pen.px(4.0), width, pen.px(38.0));
        if inside {
            scene.fill(Rect { right: chip.right - pen.px(3.0), ..chip }, *color);
            let numeral = super::sheet::Lettering::regular(small.size, color.contrasting());
            scene.text(numeral.centred(&value(band), chip.centre() - point(pen.px(1.5), 0.0)));
            continue;
        }
        scene.fill(chip, *color);
        let clear = chip.left - widest / 2.0 > area.left + small.width(&unit_words) + pen.px(8.0);
        if clear && (band as u64).is_multiple_of(every) && chip.left + widest / 2.0 <= area.right {
            scene.fill(
                Rect::new(chip.left - 0.5, chip.bottom, pen.px(1.0).max(1.0), pen.px(7.0)),
                pen.inks.muted,
            );
            scene.text(small.centred(&value(band), point(chip.left, below)));
        }
    }
}

/// Entries with their places, from the legend's top left corner.
#[derive(Clone, Default)]
pub(super) struct Legend {
    placed: Vec<(Entry, Rect)>,
    pub(super) height: f64,
}

impl Legend {
    /// Flows `entries` into rows `width` wide. With `columns`, each takes whole columns.
    pub(super) fn new(entries: Vec<Entry>, pen: &Pen, width: f64, columns: Option<u32>) -> Self {
        let (mut legend, mut corner, gap) = (Self::default(), Point::default(), pen.px(GAP));
        for entry in entries {
            let (mut wanted, height) = entry.size(pen, width);
            if let Some(columns) = columns {
                let gap = gap / 2.0;
                let column = (width + gap) / f64::from(columns);
                wanted = (((wanted + gap) / column - 0.05).ceil() * column - gap).min(width);
            }
            let is_symbol = |entry: &Entry| matches!(entry, Entry::Symbol(..));
            let new_kind = columns.is_none()
                && legend
                    .placed
                    .last()
                    .is_some_and(|(last, _)| is_symbol(last) != is_symbol(&entry));
            if new_kind || corner.x + wanted > width + 0.5 {
                corner = point(0.0, legend.height);
            }
            legend.placed.push((entry, Rect::new(corner.x, corner.y, wanted, height)));
            legend.height = legend.height.max(corner.y + height);
            corner.x += wanted + if columns.is_some() { gap / 2.0 } else { gap };
        }
        legend
    }

    /// `scale` is the main picture's, in pixels a cell.
    pub(super) fn draw(&self, scene: &mut Scene, pen: &Pen, corner: Point, scale: f64) {
        for (entry, area) in &self.placed {
            entry.draw(
                scene,
                pen,
                Rect::around(area.centre() + corner, area.width(), area.height()),
                scale,
            );
        }
    }
}
