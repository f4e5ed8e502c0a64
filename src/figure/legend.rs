//! The legend: explanations that flow into rows.

use kurbo::{Line, Point, Rect, Size, Vec2};

use super::look::Look;
use super::style::Marker;
use super::symbols;
use super::words;
use crate::draw::{Color, Group, Ramp, TextStyle, around, direction, disc};

const TEXT: f64 = 24.0;
const SMALL_TEXT: f64 = 21.0;
const ROW: f64 = 44.0;
const GAP: f64 = 36.0;
const SYMBOL: f64 = 34.0;
const BAR: f64 = 400.0;
const SCALE: f64 = 340.0;
const BANDS: f64 = 800.0;
/// Between a bar and the words at its ends.
const SPACE: f64 = 12.0;

/// The small picture before an explanation's words.
#[derive(Clone, Copy)]
pub(crate) enum Symbol {
    Marker(Marker),
    Moving,
    /// A dash that points as a move does.
    Dash(Color, Vec2),
    Swatch(Color),
    Dot(Color),
}

impl Symbol {
    pub(crate) fn level_dash(color: Color) -> Self {
        Self::Dash(color, Vec2::new(1.0, 0.0))
    }

    fn draw(self, out: &mut Group, look: &Look, at: Point) {
        match self {
            Self::Dash(color, heading) => {
                let half = direction(heading) * look.px(10.0);
                out.stroke(&Line::new(at - half, at + half), look.px(4.0), color);
            }
            Self::Marker(marker) => symbols::marker(out, look, marker, at),
            Self::Moving => symbols::moving(out, look, at, Vec2::new(1.0, 0.0), 21.0),
            Self::Dot(color) => out.shape(&disc(at, look.px(11.0)), color),
            Self::Swatch(color) => {
                let swatch = around(at, look.px(22.0));
                out.fill(swatch, color);
                out.border(swatch, 1.0, look.colors.muted.faded(0.35));
            }
        }
    }
}

/// A colour for each band of `step` values, from `first` up.
#[derive(Clone)]
pub(crate) struct Bands {
    pub(crate) colors: Vec<Color>,
    pub(crate) first: i64,
    pub(crate) step: u64,
}

/// One thing that the legend explains.
#[derive(Clone)]
pub(crate) enum Explanation {
    Symbol(Symbol, String),
    /// A ramp between the words for its two ends.
    Bar(String, Ramp, String),
    /// A length in squares, to the scale of the main panel.
    Scale,
    /// Bands of values, and what those count.
    Bands(Bands, String),
    Note(String),
}

impl Explanation {
    /// Whether a small picture keeps it.
    pub(crate) fn is_essential(&self) -> bool {
        matches!(self, Self::Symbol(..) | Self::Bands(..))
    }

    fn size(&self, look: &Look, room: f64) -> Size {
        let (small, row) = (look.muted(SMALL_TEXT), look.px(ROW));
        let (width, height) = match self {
            Self::Symbol(_, words) => (look.px(SYMBOL) + look.body(TEXT).width(words), row),
            Self::Bar(low, _, high) => (small.width(low) + look.px(BAR) + small.width(high), row),
            Self::Scale => (look.px(SCALE), row),
            Self::Bands(..) => (look.px(BANDS), 1.85 * row),
            Self::Note(words) => {
                (room, small.wrapped(words, room).len() as f64 * small.leading() + look.px(SPACE))
            }
        };
        Size::new(width.min(room), height)
    }

    fn draw(&self, out: &mut Group, look: &Look, area: Rect, scale: f64) {
        let middle = area.center().y;
        match self {
            Self::Symbol(symbol, words) => {
                symbol.draw(out, look, Point::new(area.x0 + look.px(11.0), middle));
                let style = look.body(TEXT).fitted(words, area.width() - look.px(SYMBOL));
                out.text(style.starting(words, Point::new(area.x0 + look.px(SYMBOL), middle)));
            }
            Self::Bar(low, ramp, high) => draw_bar(out, look, area, ramp, [low, high]),
            Self::Scale => draw_scale(out, look, area, scale),
            Self::Bands(bands, unit) => draw_bands(out, look, area, bands, unit),
            Self::Note(words) => {
                let small = look.muted(SMALL_TEXT);
                let lines = small.wrapped(words, area.width());
                let corner = Point::new(area.x0, area.y0 + look.px(10.0));
                small.paragraph(&lines, corner).for_each(|line| out.text(line));
            }
        }
    }
}

fn draw_bar(out: &mut Group, look: &Look, area: Rect, ramp: &Ramp, [low, high]: [&str; 2]) {
    let small = look.muted(SMALL_TEXT).fitted(&format!("{low}{high}"), 0.6 * area.width());
    let middle = area.center().y;
    out.text(small.starting(low, Point::new(area.x0, middle)));
    out.text(small.ending(high, Point::new(area.x1, middle)));
    let left = area.x0 + small.width(low) + look.px(SPACE);
    let width = area.x1 - small.width(high) - look.px(SPACE) - left;
    let slices = width.clamp(1.0, 128.0).floor();
    for slice in 0..slices as u32 {
        let share = f64::from(slice) / slices;
        let corner = (left + share * width, middle - look.px(6.0));
        let slice = Rect::from_origin_size(corner, (width / slices, look.px(12.0)));
        out.fill(slice, ramp.at(share + 0.5 / slices));
    }
}

/// 1, 2, 5, 10, 20, 50, ….
pub(crate) fn round_numbers() -> impl Iterator<Item = u64> {
    (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)))
}

fn draw_scale(out: &mut Group, look: &Look, area: Rect, scale: f64) {
    let small = look.muted(SMALL_TEXT);
    let length = |squares: u64| squares as f64 * scale;
    let fits = |squares: &u64| {
        length(*squares) + look.px(SPACE) + small.width(&words::length(*squares)) <= area.width()
    };
    let Some(squares) = round_numbers().take_while(fits).last() else { return };
    let (middle, stem) = (area.center().y, look.px(2.0).max(1.0));
    let bar = Rect::from_origin_size((area.x0, middle - stem / 2.0), (length(squares), stem));
    out.fill(bar, look.colors.muted);
    for x in [bar.x0, bar.x1 - stem] {
        let end = Rect::from_origin_size((x, middle - look.px(6.0)), (stem, look.px(12.0)));
        out.fill(end, look.colors.muted);
    }
    out.text(small.starting(&words::length(squares), Point::new(bar.x1 + look.px(SPACE), middle)));
}

fn draw_bands(out: &mut Group, look: &Look, area: Rect, bands: &Bands, unit: &str) {
    let small = look.muted(SMALL_TEXT);
    let width = area.width() / bands.colors.len().max(6) as f64;
    let value = |band: usize| {
        words::number(bands.first.saturating_add_unsigned(bands.step.saturating_mul(band as u64)))
    };
    let widest = small.width(&value(0)).max(small.width(&value(bands.colors.len())));
    let below = area.y0 + look.px(1.45 * ROW);
    // Numerals go on the colours where each is one value and there is room; else under the borders.
    let inside = bands.step == 1 && widest + look.px(8.0) < width;
    let every =
        round_numbers().find(|every| *every as f64 * width > widest + look.px(20.0)).unwrap_or(1);
    let unit = if inside { unit.to_owned() } else { format!("{} {unit}", value(0)) };
    out.text(small.starting(&unit, Point::new(area.x0, below)));
    for (band, color) in bands.colors.iter().enumerate() {
        let corner = (area.x0 + band as f64 * width, area.y0 + look.px(4.0));
        let mut chip = Rect::from_origin_size(corner, (width, look.px(38.0)));
        if inside {
            chip.x1 -= look.px(3.0);
        }
        out.fill(chip, *color);
        let is_clear = chip.x0 - widest / 2.0 > area.x0 + small.width(&unit) + look.px(8.0)
            && chip.x0 + widest / 2.0 <= area.x1;
        if inside {
            let numeral = TextStyle { color: color.contrasting(), ..small };
            out.text(numeral.centred(&value(band), chip.center()));
        } else if is_clear && (band as u64).is_multiple_of(every) {
            let size = (look.px(1.0).max(1.0), look.px(7.0));
            out.fill(Rect::from_origin_size((chip.x0 - 0.5, chip.y1), size), look.colors.muted);
            out.text(small.centred(&value(band), Point::new(chip.x0, below)));
        }
    }
}

/// Explanations with their places, from the legend's top left corner.
#[derive(Clone, Default)]
pub(crate) struct Legend {
    placed: Vec<(Explanation, Rect)>,
    pub(crate) height: f64,
}

impl Legend {
    /// Flows `explanations` into rows `width` wide. With `columns`, each takes whole columns.
    pub(crate) fn new(
        explanations: &[Explanation],
        look: &Look,
        width: f64,
        columns: Option<u32>,
    ) -> Self {
        let mut legend = Self::default();
        let mut corner = Point::ZERO;
        let gap = look.px(if columns.is_some() { GAP / 2.0 } else { GAP });
        let is_symbol = |explanation: &Explanation| matches!(explanation, Explanation::Symbol(..));
        for explanation in explanations {
            let mut size = explanation.size(look, width);
            if let Some(columns) = columns {
                let column = (width + gap) / f64::from(columns);
                size.width =
                    (((size.width + gap) / column - 0.05).ceil() * column - gap).min(width);
            }
            let last = legend.placed.last();
            let is_new_kind =
                last.is_some_and(|(last, _)| is_symbol(last) != is_symbol(explanation));
            if (is_new_kind && columns.is_none()) || corner.x + size.width > width + 0.5 {
                corner = Point::new(0.0, legend.height);
            }
            legend.placed.push((explanation.clone(), Rect::from_origin_size(corner, size)));
            legend.height = legend.height.max(corner.y + size.height);
            corner.x += size.width + gap;
        }
        legend
    }

    /// `scale` is the main panel's, in pixels a cell.
    pub(crate) fn draw(&self, out: &mut Group, look: &Look, corner: Point, scale: f64) {
        for (explanation, area) in &self.placed {
            explanation.draw(out, look, *area + corner.to_vec2(), scale);
        }
    }
}
