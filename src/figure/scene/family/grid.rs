//! A coloured cell for each walk, over the values of two names.

use kurbo::{Point, Rect, Size, Vec2};

use super::axis::{self, Axis, Below};
use super::held::Held;
use crate::compute::Report;
use crate::draw::{Color, Group, Margins, Ramp, TextStyle};
use crate::figure::scene::symbols;
use crate::figure::scene::ticks::ValueRange;
use crate::figure::style::{Look, SMALL_TEXT};
use crate::figure::words::{self, Phrase};

/// Along an axis with more values than this, neighbours share a cell.
pub(super) const MOST_CELLS: usize = 400;
/// The largest cell, and the most that its width may be of its height.
const LARGEST_CELL: Size = Size::new(260.0, 150.0);
const FLATTEST: f64 = 3.0;
/// The sizes of a numeral.
const NUMERAL: f64 = 26.0;
const LEAST_NUMERAL: f64 = 12.0;
/// Up to this many rows and columns, a walk that is still moving has an arrow, not a colour.
const MOST_WITH_ARROWS: usize = 40;
/// From this side on, cells have a gap between them.
const PARTED: f64 = 10.0;

/// No value is wider once it is rounded.
const WIDEST_ROUNDED: u64 = 400_000_000;

pub(super) struct WalkGrid {
    /// The first name runs down, as the rows of a table do.
    pub(super) rows: Axis,
    pub(super) columns: Axis,
    pub(super) range: ValueRange,
    /// Each with the index of the walk that it shows.
    cells: Vec<Option<(Held, usize)>>,
    report: Report,
    pub(super) ramp: Ramp,
}

fn cells_along(axis: &Axis) -> usize {
    axis.labels.len().min(MOST_CELLS)
}

impl WalkGrid {
    /// `walks` gives each walk's row, column and value.
    pub(super) fn new(
        [rows, columns]: [Axis; 2],
        walks: impl Iterator<Item = ([String; 2], Held)>,
        report: Report,
        ramp: Ramp,
    ) -> Self {
        let cell =
            |axis: &Axis, value: &str| axis.index(value) * cells_along(axis) / axis.labels.len();
        let mut cells = vec![None; cells_along(&rows) * cells_along(&columns)];
        for (walk, ([row, column], value)) in walks.enumerate() {
            let held =
                &mut cells[cell(&rows, &row) * cells_along(&columns) + cell(&columns, &column)];
            *held = Some((value, walk)).max(*held);
        }
        let range = ValueRange::of(cells.iter().flatten().filter_map(|(held, _)| held.value()));
        Self { rows, columns, range, cells, report, ramp }
    }

    pub(super) fn shares_cells(&self) -> bool {
        self.rows.labels.len().max(self.columns.labels.len()) > MOST_CELLS
    }

    pub(super) fn has_arrows(&self) -> bool {
        self.rows.labels.len().max(self.columns.labels.len()) <= MOST_WITH_ARROWS
    }

    /// The part of `room` that the cells fill.
    fn area(&self, look: &Look, room: Rect) -> Rect {
        let (columns, rows) = (cells_along(&self.columns) as f64, cells_along(&self.rows) as f64);
        let height = (room.height() / rows).min(look.px(LARGEST_CELL.height));
        let widest = (FLATTEST * height).clamp(look.px(NUMERAL * 4.0), look.px(LARGEST_CELL.width));
        let width = (room.width() / columns).min(widest);
        Rect::from_center_size(room.center(), (width * columns, height * rows))
    }

    /// Draws the axes in `room`, and gives the area of the cells.
    fn draw_axes(&self, out: &mut Group, look: &Look, room: Rect) -> Rect {
        let small = look.muted(SMALL_TEXT);
        let widest = self.rows.label_width(look).min(room.width() / 4.0);
        let margin = axis::left_margin(look, widest);
        let mut inner =
            Rect { x0: room.x0 + margin, y0: room.y0 + 0.7 * axis::name_height(look), ..room };
        let width = self.area(look, inner).width();
        let fitting = width / (self.columns.label_width(look) + look.px(12.0));
        let most = if self.columns.numbers.is_some() { fitting } else { 3.0 * fitting };
        let below = Below::new(look, self.columns.even_ticks(most), &self.columns.name, width);
        inner.y1 -= below.height(look);
        let area = self.area(look, inner);
        below.draw(out, look, area);
        for (share, label) in self.rows.even_ticks(area.height() / (1.05 * small.size)) {
            let y = area.y0 + share * area.height();
            axis::draw_left(out, look, &small.shortened(&label, 1.2 * widest), area, y);
        }
        let corner = area.origin() - (inner.origin() - room.origin());
        axis::draw_name(out, look, &self.rows.name, Rect { x0: corner.x, y0: corner.y, ..room });
        area
    }

    /// How the values are written in cells of `size`, if they all fit: in full, or else rounded.
    fn numerals(&self, look: &Look, size: Size) -> Option<(TextStyle, impl Fn(u64) -> String)> {
        let (report, language) = (self.report, look.language.clone());
        let spell = move |value, is_rounded| match is_rounded {
            true => words::rounded(value).words(&language),
            false => words::reported(report, value).words(&language),
        };
        // A square's number is a name, which cannot be rounded.
        let ways =
            [false, true].into_iter().filter(|is_rounded| !is_rounded || report != Report::End);
        let mut fitting = ways.filter_map(|is_rounded| {
            let style = look.regular(look.px(NUMERAL).min(0.66 * size.height), Color::BLACK);
            let widest =
                spell(if is_rounded { WIDEST_ROUNDED } else { self.range.high as u64 }, is_rounded);
            let style = style.fitted(&widest, 0.86 * size.width);
            (style.size >= look.allowed(look.px(LEAST_NUMERAL).max(8.0)))
                .then_some((style, is_rounded))
        });
        fitting.next().map(|(style, is_rounded)| (style, move |value| spell(value, is_rounded)))
    }

    /// The index of the walk at `pixel`, where the grid is drawn in `room`.
    pub(super) fn walk_at(
        &self,
        look: &Look,
        room: Rect,
        has_text: bool,
        pixel: Point,
    ) -> Option<usize> {
        let unseen = &mut Group { clip: room, items: Vec::new() };
        let area =
            if has_text { self.draw_axes(unseen, look, room) } else { self.area(look, room) };
        let (columns, rows) = (cells_along(&self.columns), cells_along(&self.rows));
        let column = ((pixel.x - area.x0) / area.width() * columns as f64) as usize;
        let row = ((pixel.y - area.y0) / area.height() * rows as f64) as usize;
        let held = self.cells.get(row * columns + column).filter(|_| area.contains(pixel))?;
        held.map(|(_, walk)| walk)
    }

    pub(super) fn draw(
        &self,
        out: &mut Group,
        look: &Look,
        room: Rect,
        has_text: bool,
        has_numerals: bool,
    ) {
        let area = if has_text { self.draw_axes(out, look, room) } else { self.area(look, room) };
        let columns = cells_along(&self.columns);
        let size = Size::new(
            area.width() / columns as f64,
            area.height() / cells_along(&self.rows) as f64,
        );
        let numerals =
            if has_numerals && !self.shares_cells() { self.numerals(look, size) } else { None };
        let gap =
            if size.min_side() >= look.px(PARTED) { look.px(1.0).round().max(1.0) } else { 0.0 };
        for (index, held) in self.cells.iter().enumerate() {
            let Some((held, _)) = held else { continue };
            let offset =
                ((index % columns) as f64 * size.width, (index / columns) as f64 * size.height);
            let cell = Rect::from_origin_size(area.origin() + offset, size).grown(-gap / 2.0);
            match *held {
                Held::Moving if self.has_arrows() => {
                    out.fill(cell, look.colors.cells[1]);
                    let arrow = (0.6 * size.min_side() / look.px(1.0)).min(NUMERAL);
                    symbols::moving(out, look, cell.center(), Vec2::new(1.0, 0.0), arrow);
                }
                Held::Moving | Held::Repeating | Held::Trapped => {
                    out.fill(cell, held.color(&look.colors))
                }
                Held::Value(value) => {
                    let color = self.ramp.at(self.range.share(value as f64));
                    out.fill(cell, color);
                    if let Some((style, spell)) = &numerals {
                        let style = TextStyle { color: color.contrasting(), ..*style };
                        out.text(style.centred(&spell(value), cell.center()));
                    }
                }
            }
        }
    }
}
