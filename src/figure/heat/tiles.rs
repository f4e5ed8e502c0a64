//! A heatmap cell by cell, with numerals where they fit.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::bands::Bands;
use crate::board::{Bounds, Cell};
use crate::compute::Distances;
use crate::compute::Trail;
use crate::draw::Color;
use crate::figure::cells::{Cells, Label, Numerals};
use crate::figure::sheet::{Brush, Lettering, Line, Outline, Paint, Scene};
use crate::figure::theme::START;
use crate::recipe::Labels;

/// Cells are parted by a line from this scale on.
const GRID_SCALE: f64 = 14.0;
/// A numeral's size, in cells, and the least that can be read.
const NUMERAL: f64 = 0.46;
pub(super) const LEAST_NUMERAL: f64 = 11.0;
/// A line this near a cell's centre, in cells, meets its numeral. A knight passes at 0.45.
const NUMERAL_REACH: f64 = 0.4;
/// The line through the numbering is for small windows near the first square.
const MOST_THREADED: u64 = 20_000;

/// How to draw the cells of one view.
#[derive(Clone, Copy)]
pub(super) struct Tiles<'a> {
    pub(super) cells: Cells<'a>,
    pub(super) distances: &'a Distances,
    pub(super) bands: &'a Bands,
    pub(super) labels: Labels,
    /// Distances beyond it are not shown yet.
    pub(super) level: u32,
    pub(super) marks_start: bool,
    /// Whether to leave out the cells that the side of the area would cut.
    pub(super) whole_only: bool,
}

impl Tiles<'_> {
    fn shown(&self) -> impl Iterator<Item = Cell> + '_ {
        let room = self.cells.area.grown(0.5);
        self.cells
            .visible_of(self.distances.window)
            .filter(move |cell| !self.whole_only || room.holds(self.cells.rect(*cell)))
    }

    pub(super) fn color(&self, cell: Cell) -> Color {
        match self.distances.get(cell).filter(|distance| *distance <= self.level) {
            Some(0) if self.marks_start => START,
            Some(0) if self.bands.step == 1 => self.cells.pen.inks.text,
            Some(distance) => self.bands.color(distance),
            None => self.cells.pen.inks.cells[1],
        }
    }

    /// Fills the cells whose distance passes `keep`.
    pub(super) fn fill(&self, scene: &mut Scene, keep: impl Fn(Option<u32>) -> bool) {
        let (cells, pen) = (&self.cells, self.cells.pen);
        let inset = if cells.view.scale >= pen.px(GRID_SCALE).max(10.0) {
            (0.018 * cells.view.scale).max(0.5)
        } else {
            0.0
        };
        for cell in self.shown().filter(|cell| keep(self.distances.get(*cell))) {
            cells.fill(scene, cell, inset, self.color(cell));
            if self.distances.get(cell).is_none() && inset > 0.0 && self.labels != Labels::Squares {
                scene.shape(
                    Outline::disc(cells.view.point(cell), 0.14 * cells.view.scale),
                    pen.inks.muted.faded(0.6),
                );
            }
        }
    }

    /// The size of numerals up to `farthest` in cells `scale` wide, if they can be read.
    pub(super) fn numerals(farthest: u32, scale: f64, least: f64) -> Option<Numerals> {
        let digits = farthest.to_string().len();
        Numerals::fitting(digits, scale, NUMERAL * scale)
            .or(Numerals::fitting(digits, scale, least))
            .filter(|numerals| numerals.size >= least)
    }

    /// The line that the numbering runs along.
    fn thread(&self, scene: &mut Scene) {
        let Cells { squares, view, pen, .. } = self.cells;
        let last = self.shown().map(|cell| squares.square(cell)).max().unwrap_or(0);
        if last > MOST_THREADED {
            return;
        }
        let cells: Vec<Cell> = squares
            .rising()
            .take_while(|(square, _)| *square <= last)
            .map(|(_, cell)| cell)
            .collect();
        // Where the numbering jumps to a new row or ring, a line would only cross the board.
        let runs = cells.chunk_by(|a, b| crate::board::Move::between(*a, *b).reach() == 1);
        let (paint, brush) =
            (Arc::new(Paint::flat(pen.inks.background)), Brush::Stroke(0.035 * view.scale));
        for trail in runs.filter_map(|run| Trail::through(run).ok()) {
            let span = 0..trail.steps();
            scene.line(Line { trail: Arc::new(trail), span, view, brush, paint: paint.clone() });
        }
    }

    /// Draws what lies between the fills and the text.
    pub(super) fn underlay(&self, scene: &mut Scene) {
        if self.square_numerals().is_some() {
            self.thread(scene);
        }
    }

    /// The cells in view whose numerals `route` runs through without landing there.
    fn leapt_over(&self, route: &[Cell]) -> FxHashSet<Cell> {
        let view = self.cells.view;
        let mut leapt = FxHashSet::default();
        for (from, to) in route.iter().zip(route.iter().skip(1)) {
            let under = self.cells.visible_of(Bounds::of(*from).with(*to));
            let (from, to) = (view.point(*from), view.point(*to));
            leapt.extend(
                under.filter(|cell| {
                    view.point(*cell).off_line(from, to) < NUMERAL_REACH * view.scale
                }),
            );
        }
        leapt.retain(|cell| !route.contains(cell));
        leapt
    }

    fn square_numerals(&self) -> Option<Numerals> {
        (self.labels == Labels::Squares)
            .then(|| self.cells.numerals(self.cells.pen.px(LEAST_NUMERAL).min(7.0)))?
    }

    /// Writes on the cells, and tells whether there was room. Text under a `route` gets a plate, or
    /// is left out where that would cut the line between two landings. `color` is each cell's.
    pub(super) fn write(
        &self,
        scene: &mut Scene,
        route: Option<&[Cell]>,
        color: impl Fn(Cell) -> Color,
    ) -> bool {
        let (cells, pen) = (&self.cells, self.cells.pen);
        let farthest = self.shown().filter_map(|cell| self.distances.get(cell)).max().unwrap_or(0);
        let least = if self.labels == Labels::Auto { pen.px(LEAST_NUMERAL).max(8.0) } else { 6.0 };
        let squares = self.square_numerals();
        let numerals = squares.or_else(|| Self::numerals(farthest, cells.view.scale, least));
        let Some(numerals) = numerals.filter(|_| self.labels != Labels::None) else { return false };
        let leapt = route.filter(|_| squares.is_none()).map(|route| self.leapt_over(route));
        for cell in
            self.shown().filter(|cell| leapt.as_ref().is_none_or(|leapt| !leapt.contains(cell)))
        {
            let (ground, distance) =
                (color(cell), self.distances.get(cell).filter(|distance| *distance <= self.level));
            let moves = distance.map(|distance| distance.to_string()).unwrap_or_default();
            let plate = (route.is_some() || squares.is_some()).then_some(ground);
            if squares.is_some() {
                let square = cells.squares.square(cell).to_string();
                let note = distance
                    .map(|distance| crate::base::words::counted(distance.into(), "move"))
                    .unwrap_or_default();
                cells.label(
                    scene,
                    cell,
                    numerals,
                    &Label { plate, ..Label::on(ground, &square, &note) },
                );
            } else if distance == Some(0) && self.marks_start {
                let symbol = self.distances.rule.piece.symbol().to_string();
                scene.text(
                    Lettering::regular(0.84 * cells.view.scale, Color::BLACK)
                        .centred(&symbol, cells.view.point(cell)),
                );
            } else if distance.is_some() {
                cells.label(
                    scene,
                    cell,
                    numerals,
                    &Label { plate, ..Label::on(ground, &moves, "") },
                );
            }
        }
        true
    }
}
