//! What a legend explains of a scene: its symbols, its colours and its footnotes.

use kurbo::{Line, Point, Rect, Vec2};

use super::sign::Sign;
use super::{stripes, symbols};
use crate::draw::{Color, Group, Ramp, around, direction, disc};
use crate::figure::style::Look;
use crate::figure::words::{BarEnds, Footnote, Quantity, Role};

/// The side of most symbols, and that of a diagram of leaps.
pub(crate) const SYMBOL: f64 = 22.0;
const LEAPS: f64 = 74.0;

/// Which dot of a picture a dot of the legend is.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Dot {
    /// On a square that passes the filters.
    Allowed,
    /// Of the highlight with this rank.
    Highlight(usize),
    /// The same on a square that was never visited.
    FaintHighlight(usize),
    RareValue,
    /// A walk in a plot.
    Walk,
}

/// The small picture before an explanation's words.
#[derive(Clone, PartialEq)]
pub(crate) enum Symbol {
    Marker(Sign),
    Moving,
    /// A dash of this width that points as a move does.
    Dash(Color, Vec2, f64),
    /// A level dash with a bead on it.
    Beaded(Color),
    Swatch(Color),
    /// A swatch in a frame of the second colour.
    Framed(Color, Color),
    /// The same with a stripe across it.
    Striped(Color, Color),
    /// A swatch of many colours.
    Shades(Ramp),
    /// A swatch of small cells, which have these colours in turn.
    Weave(Vec<Color>),
    Dot(Dot, Color),
    /// The tint of a visited square that has its number.
    Visited,
    /// Where a piece in the middle can leap to, on the ground.
    Leaps(Vec<Vec2>),
    /// For what is not in the picture.
    None,
}

impl Symbol {
    pub(crate) fn level_dash(color: Color) -> Self {
        Self::Dash(color, Vec2::new(1.0, 0.0), 4.0)
    }

    /// Whether a picture may lack it, so that a legend has it only if a panel reports it.
    pub(crate) fn is_reported(&self) -> bool {
        matches!(self, Self::Marker(_) | Self::Dot(..) | Self::Visited)
    }

    pub(crate) fn side(&self) -> f64 {
        if matches!(self, Self::Leaps(_)) { LEAPS } else { SYMBOL }
    }

    pub(crate) fn draw(&self, out: &mut Group, look: &Look, at: Point) {
        let area = around(at, look.px(self.side()));
        match self {
            Self::Dash(color, heading, width) => {
                let half = direction(*heading) * look.px(10.0);
                out.stroke(&Line::new(at - half, at + half), look.px(*width), *color);
            }
            Self::Beaded(color) => {
                Self::level_dash(*color).draw(out, look, at);
                out.shape(&disc(at, look.px(12.0)), *color);
            }
            Self::Marker(sign) => sign.draw(out, look, at, 0),
            Self::Moving => symbols::moving(out, look, at, Vec2::new(1.0, 0.0), 21.0),
            Self::Dot(_, color) => out.shape(&disc(at, look.px(11.0)), *color),
            Self::Visited => {
                out.fill(area, look.colors.visited(look.colors.cells[0]));
            }
            Self::Swatch(color) => {
                out.fill(area, *color);
                out.border(area, 1.0, color.mix(look.colors.muted, 0.35));
            }
            Self::Framed(color, frame) => {
                out.fill(area, *color);
                out.border(area, look.px(2.0).max(1.0), *frame);
            }
            Self::Striped(color, frame) => {
                out.fill(area, *color);
                stripes::draw(out, area, *color);
                out.border(area, look.px(2.0).max(1.0), *frame);
            }
            Self::Shades(ramp) => {
                for (stripe, share) in [0.0, 0.33, 0.67, 1.0].into_iter().enumerate() {
                    let x0 = area.x0 + stripe as f64 * area.width() / 4.0;
                    out.fill(Rect { x0, ..area }, ramp.at(share));
                }
            }
            Self::Weave(colors) => {
                let side = area.width() / 4.0;
                for (x, y) in (0..4).flat_map(|y| (0..4).map(move |x| (x, y))) {
                    let corner = area.origin() + Vec2::new(x as f64, y as f64) * side;
                    let color = colors[(x + y) % colors.len()];
                    out.fill(Rect::from_origin_size(corner, (side, side)), color);
                }
            }
            Self::Leaps(leaps) => symbols::leaps(out, look, leaps, area),
            Self::None => {}
        }
    }
}

/// A ramp of colours between its two ends.
#[derive(Clone, PartialEq)]
pub(crate) struct ColorBar {
    pub(crate) ramp: Ramp,
    pub(crate) ends: BarEnds,
    /// Numbers under it, each at a share of its length. Those that come first are kept first.
    pub(crate) ticks: Vec<(f64, i64)>,
}

/// A colour for each band of `step` values, from `first` up.
#[derive(Clone, PartialEq)]
pub(crate) struct Bands {
    pub(crate) colors: Vec<Color>,
    pub(crate) first: i64,
    pub(crate) step: u64,
    /// The last band ends on this value.
    pub(crate) last: i64,
}

impl Bands {
    /// The lowest value of `band`.
    pub(crate) fn value(&self, band: usize) -> i64 {
        self.first.saturating_add_unsigned(self.step.saturating_mul(band as u64))
    }
}

/// One thing that the legend explains.
#[derive(Clone, PartialEq)]
pub(crate) enum Explanation {
    Symbol(Symbol, Role),
    Bar(ColorBar),
    /// A length in squares, to the scale of the main panel.
    Scale,
    Bands(Bands, Quantity),
    Note(Footnote),
}

impl Explanation {
    /// A bar with no ticks.
    pub(crate) fn bar(ramp: &Ramp, ends: BarEnds) -> Self {
        Self::Bar(ColorBar { ramp: ramp.clone(), ends, ticks: Vec::new() })
    }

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

    pub(crate) fn is_symbol(&self) -> bool {
        matches!(self, Self::Symbol(..))
    }
}
