//! A field cell by cell, with numbers where they fit.

use std::ops::RangeInclusive;
use std::sync::Arc;

use kurbo::{Line, Rect};
use rustc_hash::FxHashSet;

use super::scale::ColorScale;
use crate::board::{Bounds, Cell, Lattice};
use crate::compute::{Field, Measure, Value};
use crate::draw::{Color, Group, Margins, around, direction, disc};
use crate::figure::scene::chessman::Chessman;
use crate::figure::scene::layers::labels::{CellLabel, Numerals, labels};
use crate::figure::scene::panel::{Layer, Panel};
use crate::figure::scene::stripes;
use crate::figure::scene::viewport::Viewport;
use crate::figure::style::Labels;
use crate::figure::style::Look;
use crate::figure::words::{CellNote, Quantity};

/// Cells are parted by a line from this many pixels on.
const GRID_SCALE: f64 = 10.0;
/// Lines would drown a pattern, so those of a texture wait until its cells are of this size.
const TEXTURE_GRID_SCALE: f64 = 24.0;
/// A value's size, in cells, and the least that can be read.
const NUMERAL: f64 = 0.46;
const LEAST_NUMERAL: f64 = 11.0;
/// A line this near a cell's centre, in cells, meets its numeral. A knight passes at 0.45.
const NUMERAL_REACH: f64 = 0.4;

/// Which number a cell shows large, unless the style says.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum CellText {
    Values,
    /// The square, with its value under it.
    Squares,
}

/// Where a field's values are counted from: a start, and the piece that stands on it.
#[derive(Clone)]
pub(crate) struct StartingPiece {
    pub(crate) cell: Cell,
    pub(crate) chessman: Chessman,
}

/// How to set the numbers of `range` in cells `scale` wide, if they can be read.
pub(crate) fn value_numerals(
    range: RangeInclusive<i64>,
    scale: f64,
    look: &Look,
    labels: Labels,
) -> Option<Numerals> {
    let least = if labels == Labels::Auto { look.px(LEAST_NUMERAL).max(8.0) } else { 6.0 };
    let least = look.allowed(least);
    let ends = [range.start(), range.end()].map(|number| number.to_string().len());
    let digits = if range.is_empty() { 1 } else { ends[0].max(ends[1]) };
    Numerals::fitting(digits, scale, least.max(NUMERAL * scale))
        .filter(|large| large.is_at_ease())
        .or(Numerals::fitting(digits, scale, least))
}

/// A field's cells with their colours.
#[derive(Clone)]
pub(crate) struct Cells {
    pub(crate) field: Arc<dyn Field>,
    pub(crate) scale: Arc<ColorScale>,
    /// Higher numbers are not shown yet.
    pub(crate) level: i64,
    /// Cells that have a colour of their own, whatever their value.
    pub(crate) marked: Vec<(Cell, Color)>,
    /// Whether to leave out the cells that the side of the panel would cut.
    pub(crate) whole_only: bool,
    /// Whether the cells have the board's own shades, and leave their colours to a line.
    pub(crate) is_chequered: bool,
}

/// What to write on them.
pub(crate) struct Writing<'a> {
    pub(crate) labels: Labels,
    pub(crate) numbers: CellText,
    pub(crate) quantity: &'a Quantity,
    /// Its piece stands in place of a value.
    pub(crate) source: Option<&'a StartingPiece>,
    /// Text under it gets a backing, or is left out where that would cut the line.
    pub(crate) route: &'a [Cell],
}

impl Cells {
    pub(crate) fn new(field: &Arc<dyn Field>, scale: &Arc<ColorScale>) -> Self {
        Self {
            field: field.clone(),
            scale: scale.clone(),
            level: i64::MAX,
            marked: Vec::new(),
            whole_only: false,
            is_chequered: false,
        }
    }

    fn shown<'a>(&'a self, port: &'a Viewport) -> impl Iterator<Item = (Cell, Value, Color)> + 'a {
        let room = port.area.grown(0.5);
        let cells = port.cells_of(self.field.bounds());
        let whole =
            cells.filter(move |cell| !self.whole_only || room.contains_rect(port.rect(*cell)));
        whole.filter_map(|cell| {
            let value = self.field.value(cell).up_to(self.level);
            let color = self.scale.color(value)?;
            let color = if self.is_chequered { port.shade(cell) } else { color };
            let mark = self.marked.iter().rfind(|(marked, _)| *marked == cell);
            Some((cell, value, mark.map_or(color, |(_, color)| *color)))
        })
    }

    /// The lowest and the highest number in view.
    pub(crate) fn range(&self, port: &Viewport) -> RangeInclusive<i64> {
        let numbers = || {
            port.cells_of(self.field.bounds()).filter_map(|cell| self.field.value(cell).number())
        };
        numbers().min().unwrap_or(1)..=numbers().max().unwrap_or(0)
    }

    /// Fills the cells. With `dots_gaps`, a gap in the field gets a dot.
    pub(crate) fn layer(&self, dots_gaps: bool) -> impl Layer + use<> {
        let cells = self.clone();
        let is_texture = self.field.measure() == Measure::Texture;
        move |out, port| {
            let scale = port.view.scale;
            let grid_scale = if is_texture { port.look.px(TEXTURE_GRID_SCALE) } else { GRID_SCALE };
            let inset = if scale >= grid_scale { (0.018 * scale).max(0.5) } else { 0.0 };
            let dots_gaps = dots_gaps && inset > 0.0 && !cells.scale.marks_missing;
            let side = if port.view.lattice == Lattice::Hex { 0.7 * scale } else { scale };
            for (cell, value, color) in cells.shown(port) {
                port.fill(out, cell, inset, color);
                if cells.scale.is_striped(value) {
                    stripes::draw(out, around(port.view.point(cell), side - 2.0 * inset), color);
                }
                if value == Value::Apart && dots_gaps && cells.field.measure() == Measure::Amount {
                    cross(out, around(port.view.point(cell), 0.44 * side), color);
                }
                if dots_gaps && cells.field.value(cell) == Value::Missing {
                    let dot = disc(port.view.point(cell), 0.14 * scale);
                    out.shape(&dot, color.mix(port.look.colors.muted, 0.6));
                }
            }
        }
    }

    /// Writes on the cells, and tells whether there was room.
    pub(crate) fn write(&self, panel: &mut Panel, writing: &Writing) -> bool {
        let port = &panel.viewport.clone();
        let backing = |color: Color| {
            let has_line = !writing.route.is_empty() || writing.labels == Labels::Squares;
            (has_line || self.is_chequered).then_some(color)
        };
        if let Some(numerals) = writing.square_numerals(port) {
            // The line of a numbering brings the numbers with it.
            let numbered = self
                .shown(port)
                .filter(|(_, value, _)| !self.is_chequered || *value != Value::Missing);
            let is_of_walks = matches!(writing.quantity, Quantity::Report(_));
            let each = numbered.map(|(cell, value, color)| {
                let square = port.squares.square(cell) as i64;
                let noted = value.number().and_then(|_| self.field.note(cell));
                let note = match value {
                    Value::Apart => Some(CellNote::of_apart(writing.quantity)),
                    Value::Missing if is_of_walks && self.scale.apart.is_some() => {
                        Some(CellNote::Wanders)
                    }
                    _ => CellNote::of_value(writing.quantity, noted),
                };
                let label = CellLabel::new(cell, square, note, color.contrasting());
                let over_stripe = self.scale.is_striped(value).then_some(color);
                CellLabel { backing: backing(color).or(over_stripe), ..label }
            });
            panel.write(labels(numerals, each.collect()));
            panel.has_numbers = true;
            return true;
        }
        if writing.labels == Labels::None || writing.numbers == CellText::Squares {
            return false;
        }
        let Some(numerals) =
            value_numerals(self.range(port), port.view.scale, &port.look, writing.labels)
        else {
            return false;
        };
        let mut left_out = leapt_over(port, writing.route);
        if let Some(StartingPiece { cell, chessman }) = writing.source.cloned() {
            left_out.insert(cell);
            panel.add(move |out, port| {
                let (at, size) = (port.view.point(cell), 0.84 * port.view.scale);
                chessman.draw(out, &port.look, at, size, [Color::BLACK, port.look.colors.start]);
            });
        }
        let kept = self.shown(port).filter(|(cell, ..)| !left_out.contains(cell));
        let each = kept.filter_map(|(cell, value, color)| {
            let label = CellLabel::new(cell, value.number()?, None, color.contrasting());
            Some(CellLabel { backing: backing(color), ..label })
        });
        panel.write(labels(numerals, each.collect()));
        true
    }
}

impl Writing<'_> {
    /// How to set the squares' numbers, if those are wanted and fit.
    pub(crate) fn square_numerals(&self, port: &Viewport) -> Option<Numerals> {
        let least = match (self.labels, self.numbers) {
            (Labels::None, _) | (Labels::Auto | Labels::Values, CellText::Values) => return None,
            (Labels::Auto, CellText::Squares) => port.look.px(10.0).max(7.0),
            _ => port.look.px(LEAST_NUMERAL).min(7.0),
        };
        Numerals::of_squares(port, least)
    }
}

/// The cross in `area` that tells an obstacle of `color` from a distance, in grey print too.
fn cross(out: &mut Group, area: Rect, color: Color) {
    let Rect { x0, y0, x1, y1 } = area;
    for (from, to) in [(y0, y1), (y1, y0)] {
        let line = Line::new((x0, from), (x1, to));
        out.stroke(&line, 0.16 * area.width(), color.mix(color.contrasting(), 0.45));
    }
}

/// The cells in view whose numerals `route` runs through without landing there.
fn leapt_over(port: &Viewport, route: &[Cell]) -> FxHashSet<Cell> {
    let view = port.view;
    let mut leapt = FxHashSet::default();
    for step in route.windows(2) {
        let from = view.point(step[0]);
        let heading = direction(view.point(step[1]) - from);
        let is_hit = |cell: &Cell| {
            heading.cross(view.point(*cell) - from).abs() < NUMERAL_REACH * view.scale
        };
        leapt.extend(port.cells_of(Bounds::of(step[0]).with(step[1])).filter(is_hit));
    }
    leapt.retain(|cell| !route.contains(cell));
    leapt
}
