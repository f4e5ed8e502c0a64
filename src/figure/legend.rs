//! The legend: explanations that flow into rows.

use kurbo::{Line, Point, Rect, Size, Vec2};

use super::bars::{Bands, Bar, SMALL_TEXT, draw_scale};
use super::look::{LEGEND_TEXT, Look};
use super::style::Marker;
use super::symbols;
use crate::draw::{Color, Group, Ramp, TextStyle, around, direction, disc};

const ROW: f64 = 44.0;
const PRINTED_ROW: f64 = 37.0;
const GAP: f64 = 36.0;
/// The room before an explanation's words, and the side of its symbol.
const INDENT: f64 = 34.0;
const SYMBOL: f64 = 22.0;
/// The side of a diagram of leaps.
const LEAPS: f64 = 74.0;
/// The widths that a bar, the scale and bands would like.
const BAR: f64 = 250.0;
const SCALE: f64 = 260.0;
const BANDS: f64 = 800.0;

/// The small picture before an explanation's words.
#[derive(Clone, PartialEq)]
pub(crate) enum Symbol {
    Marker(Marker),
    Moving,
    /// A dash of this width that points as a move does.
    Dash(Color, Vec2, f64),
    Swatch(Color),
    /// A swatch in a frame of the second colour.
    Framed(Color, Color),
    /// A swatch of many colours.
    Shades(Ramp),
    Dot(Color),
    Ring(Color),
    /// Where a piece in the middle can leap to, on the ground.
    Leaps(Vec<Vec2>),
    /// For what is not in the picture.
    None,
}

impl Symbol {
    pub(crate) fn level_dash(color: Color) -> Self {
        Self::Dash(color, Vec2::new(1.0, 0.0), 4.0)
    }

    fn side(&self) -> f64 {
        if matches!(self, Self::Leaps(_)) { LEAPS } else { SYMBOL }
    }

    fn draw(&self, out: &mut Group, look: &Look, at: Point) {
        let area = around(at, look.px(self.side()));
        match self {
            Self::Dash(color, heading, width) => {
                let half = direction(*heading) * look.px(10.0);
                out.stroke(&Line::new(at - half, at + half), look.px(*width), *color);
            }
            Self::Marker(marker) => symbols::marker(out, look, *marker, at, 0),
            Self::Moving => symbols::moving(out, look, at, Vec2::new(1.0, 0.0), 21.0),
            Self::Dot(color) => out.shape(&disc(at, look.px(11.0)), *color),
            Self::Ring(color) => out.stroke(&disc(at, look.px(17.0)), look.px(3.0), *color),
            Self::Swatch(color) => {
                out.fill(area, *color);
                out.border(area, 1.0, look.colors.muted.faded(0.35));
            }
            Self::Framed(color, frame) => {
                out.fill(area, *color);
                out.border(area, look.px(2.0).max(1.0), *frame);
            }
            Self::Shades(ramp) => {
                for (stripe, share) in [0.0, 0.33, 0.67, 1.0].into_iter().enumerate() {
                    let x0 = area.x0 + stripe as f64 * area.width() / 4.0;
                    out.fill(Rect { x0, ..area }, ramp.at(share));
                }
            }
            Self::Leaps(leaps) => symbols::leaps(out, look, leaps, area),
            Self::None => {}
        }
    }
}

/// One thing that the legend explains.
#[derive(Clone, PartialEq)]
pub(crate) enum Explanation {
    Symbol(Symbol, String),
    Bar(Bar),
    /// A length in squares, to the scale of the main panel.
    Scale,
    /// Bands of values, and what those count.
    Bands(Bands, String),
    Note(String),
}

fn row(look: &Look) -> f64 {
    look.px(if look.is_print { PRINTED_ROW } else { ROW })
}

impl Explanation {
    /// Whether a small picture keeps it.
    pub(crate) fn is_essential(&self) -> bool {
        !matches!(
            self,
            Self::Bar(_) | Self::Scale | Self::Note(_) | Self::Symbol(Symbol::Leaps(_), _)
        )
    }

    pub(crate) fn is_bar(&self) -> bool {
        matches!(self, Self::Bar(_) | Self::Scale | Self::Bands(..))
    }

    /// Its words in lines that fit `width`, with their style and the room before them.
    fn lines(&self, look: &Look, width: f64) -> (Vec<String>, TextStyle, f64) {
        let (words, style, indent) = match self {
            Self::Symbol(symbol, words) => {
                (words.as_str(), look.body(LEGEND_TEXT), look.px(INDENT - SYMBOL + symbol.side()))
            }
            Self::Note(words) => (words.as_str(), look.muted(SMALL_TEXT), 0.0),
            _ => ("", look.muted(SMALL_TEXT), 0.0),
        };
        (style.balanced(words, width - indent + 0.5), style, indent)
    }

    /// `bar_length` is the least length of a bar that has no ticks.
    fn size(&self, look: &Look, room: f64, bar_length: f64) -> Size {
        let (lines, style, indent) = self.lines(look, room);
        let text = lines.len() as f64 * style.leading();
        let padding = row(look) - look.body(LEGEND_TEXT).leading();
        let (width, height) = match self {
            Self::Symbol(symbol, words) => {
                (indent + style.width(words), text.max(look.px(symbol.side())) + padding)
            }
            Self::Bar(bar) => {
                let ticks = if bar.ticks.is_empty() { 0.0 } else { 1.1 * style.size };
                let wanted = look.px(if bar.ticks.is_empty() { bar_length } else { BANDS });
                (style.width(&bar.ends.concat()) + wanted, row(look) + ticks)
            }
            Self::Scale => (look.px(SCALE), row(look)),
            Self::Bands(..) => (look.px(BANDS), look.px(1.85 * ROW)),
            Self::Note(_) => (room, text + padding),
        };
        Size::new(width.min(room), height)
    }

    fn draw(&self, out: &mut Group, look: &Look, area: Rect, scale: f64) {
        let (lines, style, indent) = self.lines(look, area.width());
        let top = area.center().y - lines.len() as f64 * style.leading() / 2.0;
        style.paragraph(&lines, Point::new(area.x0 + indent, top)).for_each(|line| out.text(line));
        match self {
            Self::Symbol(symbol, _) => {
                let at = Point::new(area.x0 + look.px(symbol.side() / 2.0), area.center().y);
                symbol.draw(out, look, at);
            }
            Self::Bar(bar) => bar.draw(out, look, Rect { y1: area.y0 + row(look), ..area }),
            Self::Scale => draw_scale(out, look, area, scale),
            Self::Bands(bands, unit) => bands.draw(out, look, area, unit),
            Self::Note(_) => {}
        }
    }
}

/// Explanations with their places, from the legend's top left corner.
#[derive(Clone)]
pub(crate) struct Legend {
    placed: Vec<(Explanation, Rect)>,
    width: f64,
    columns: Option<u32>,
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
        let mut legend = Self { placed: Vec::new(), width, columns, height: 0.0 };
        let mut corner = Point::ZERO;
        let gap = look.px(if columns.is_some() || look.is_print { GAP / 1.5 } else { GAP });
        // In columns, a bar grows to fill its own.
        let bar_length = if columns.is_some() { 0.6 * BAR } else { BAR };
        let is_symbol = |explanation: &Explanation| matches!(explanation, Explanation::Symbol(..));
        for explanation in explanations {
            let mut size = explanation.size(look, width, bar_length);
            if let Some(columns) = columns {
                let column = (width + gap) / f64::from(columns);
                size.width =
                    (((size.width + gap) / column - 1e-6).ceil() * column - gap).min(width);
            }
            let starts_row = legend.placed.last().is_some_and(|(last, area)| {
                is_symbol(last) != is_symbol(explanation)
                    || (area.height() - size.height).abs() > 0.5
            });
            if starts_row || corner.x + size.width > width + 0.5 {
                corner = Point::new(0.0, legend.height);
            }
            legend.placed.push((explanation.clone(), Rect::from_origin_size(corner, size)));
            legend.height = legend.height.max(corner.y + size.height);
            corner.x += size.width + gap;
        }
        legend
    }

    /// Keeps what passes `test`, and closes the gaps.
    pub(crate) fn retain(&mut self, look: &Look, test: impl Fn(&Explanation) -> bool) {
        let kept = self.placed.drain(..).map(|(explanation, _)| explanation).filter(test);
        *self = Self::new(&kept.collect::<Vec<_>>(), look, self.width, self.columns);
    }

    /// `scale` is the main panel's, in pixels a cell.
    pub(crate) fn draw(&self, out: &mut Group, look: &Look, corner: Point, scale: f64) {
        for (explanation, area) in &self.placed {
            explanation.draw(out, look, *area + corner.to_vec2(), scale);
        }
    }
}
