//! Draws a path on its board at any scale: numbered cells when close, bare line when far.

use std::ops::Range;
use std::sync::Arc;

use super::numbers::draw_tiles;
use super::stretch::Stretch;
use crate::board::Cell;
use crate::compute::LegalMove;
use crate::draw::Color;
use crate::figure::cells::{Cells, Numerals};
use crate::figure::geometry::Rect;
use crate::figure::pen::Pen;
use crate::figure::sheet::{Brush, Line, Paint, Scene};
use crate::figure::view::View;
use crate::recipe::Look;

/// From this scale on, a board is numbered unasked.
pub(super) const NUMBERED_SCALE: f64 = 58.0;
/// From this scale on, a story shows the cells that the piece is passing.
const CHEQUERED_SCALE: f64 = 28.0;
/// Parallel knight moves are 0.45 of a cell apart, so a line of 0.3 already clogs.
const LINE_SHARE: f64 = 0.18;
/// Where lines are too close to tell apart, they close up to this share of a cell, but get no
/// wider than this many pixels by it.
const MERGED_SHARE: f64 = 0.47;
const MERGED_WIDTH: f64 = 1.9;
/// Below this many pixels a cell, strokes would make moire.
const LEAST_STROKED_SCALE: f64 = 2.4;
/// How much of its colour a line keeps where it is only the background to numbers: a lone
/// line, a knight's, and the thicket of a longer leap or of repeated visits.
const DIMMED: [f64; 3] = [0.6, 0.34, 0.2];

/// How much of the path and its markers one frame shows.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    pub(super) steps: u64,
    /// How many blockers are lit.
    pub(super) blockers: usize,
    /// Whether the end and the lowest unvisited square are marked.
    pub(super) ended: bool,
    /// The path up to this step is dimmed.
    pub(super) dim_until: u64,
    /// The cell whose number the piece hides.
    pub(super) covered: Option<Cell>,
}

/// A path with all that is settled about how it is drawn.
pub(super) struct Stage {
    pub(super) stretch: Stretch,
    pub(super) look: Look,
    pub(super) pen: Pen,
    pub(super) paint: Arc<Paint>,
    dim_paint: Arc<Paint>,
    /// The rim and the core of the inbound run, where it is drawn on top.
    inbound: Option<[Arc<Paint>; 2]>,
}

impl Stage {
    pub(super) fn new(
        stretch: Stretch,
        look: &Look,
        pen: Pen,
        paint: Paint,
        marks_inbound: bool,
    ) -> Self {
        let (inks, rule) = (&pen.inks, &stretch.walk.rule);
        let dimmed = DIMMED
            [if stretch.sparse { 0 } else { 1 + usize::from(rule.reach() > 2 || rule.visits > 1) }];
        Self {
            dim_paint: Arc::new(paint.map(|color| inks.cells[0].mix(color, dimmed))),
            inbound: marks_inbound
                .then(|| [inks.background, inks.inbound].map(|color| Arc::new(Paint::flat(color)))),
            paint: Arc::new(paint),
            look: look.clone(),
            stretch,
            pen,
        }
    }

    pub(super) fn finished(&self) -> Progress {
        Progress {
            steps: self.stretch.span.end,
            blockers: usize::MAX,
            ended: true,
            dim_until: 0,
            covered: None,
        }
    }

    pub(super) fn cells(&self, view: View, area: Rect) -> Cells<'_> {
        Cells { pen: &self.pen, squares: self.stretch.walk.rule.squares(), view, area }
    }

    pub(super) fn line_width(&self, scale: f64) -> f64 {
        let pen = &self.pen;
        // A long leap's parallel moves lie closer together than a knight's.
        let share = LINE_SHARE * (2.0 / self.stretch.walk.rule.reach() as f64).clamp(0.4, 1.0);
        let automatic = match (pen.inks.austere, self.stretch.sparse) {
            (true, _) => (0.08 * scale).clamp(1.0, pen.px(1.6).max(1.0)),
            (false, true) => (share * scale).clamp(pen.px(2.0), pen.px(4.0)),
            // Where lines begin to merge, thin ones would only mix with the page and turn muddy.
            (false, false) => (share * scale).clamp(
                (MERGED_SHARE / LINE_SHARE * share * scale).clamp(1.0, MERGED_WIDTH),
                pen.px(4.0).max(MERGED_WIDTH),
            ),
        };
        self.look.line_width.unwrap_or(automatic)
    }

    fn brush(&self, scale: f64) -> Brush {
        let stretch = &self.stretch;
        if scale < LEAST_STROKED_SCALE && !stretch.sparse && self.look.line_width.is_none() {
            Brush::Shade(stretch.texture)
        } else {
            Brush::Stroke(self.line_width(scale))
        }
    }

    fn line(&self, span: Range<u64>, view: View, brush: Brush, paint: &Arc<Paint>) -> Line {
        Line { trail: self.stretch.walk.trail.clone(), span, view, brush, paint: paint.clone() }
    }

    /// Draws the path. `between` adds what lies over its dimmed part and under the rest.
    pub(super) fn draw_line(
        &self,
        scene: &mut Scene,
        view: View,
        progress: Progress,
        between: impl FnOnce(&mut Scene),
    ) {
        let (first, brush) = (self.stretch.span.start, self.brush(view.scale));
        let bright_from = progress.dim_until.clamp(first, progress.steps);
        if progress.dim_until > 0 {
            let thin = match brush {
                Brush::Stroke(width) => Brush::Stroke(width.min(self.pen.px(2.0).max(1.0))),
                shade => shade,
            };
            scene.line(self.line(first..bright_from, view, thin, &self.dim_paint));
        }
        between(scene);
        scene.line(self.line(bright_from..progress.steps, view, brush, &self.paint));
        if let Some([rim, core]) = self.inbound.as_ref().filter(|_| progress.dim_until == 0) {
            let (run, width) =
                (first..self.stretch.inbound.min(progress.steps), self.inbound_width(view.scale));
            scene.line(self.line(run.clone(), view, Brush::Stroke(width + self.pen.px(3.0)), rim));
            scene.line(self.line(run, view, Brush::Stroke(width), core));
        }
    }

    fn inbound_width(&self, scale: f64) -> f64 {
        self.line_width(scale).max(self.pen.px(2.2))
    }

    pub(super) fn step_color(&self, step: &crate::compute::Step) -> Color {
        match self.inbound {
            Some(_) if step.number <= self.stretch.inbound => self.pen.inks.inbound,
            _ => self.paint.color(step),
        }
    }

    /// Draws the board, the path and its markers. `legal_moves` get their values as notes.
    pub(super) fn draw(
        &self,
        scene: &mut Scene,
        cells: &Cells,
        numerals: Option<Numerals>,
        progress: Progress,
        legal_moves: &[LegalMove],
    ) {
        let is_close = numerals.is_some() || cells.view.scale >= self.pen.px(CHEQUERED_SCALE);
        scene.within(cells.area, |scene| {
            if is_close && cells.are_few() {
                cells.chequer(scene);
            }
            cells.edges(scene, cells.area);
            let marks = self.marks(progress);
            let tiled = if numerals.is_some() { marks.as_slice() } else { &[] };
            self.draw_line(scene, cells.view, progress, |scene| draw_tiles(scene, cells, tiled));
            match numerals {
                Some(numerals) => {
                    self.draw_numbers(scene, cells, numerals, progress, (&marks, legal_moves));
                }
                None => self.draw_markers(scene, cells.view, &marks),
            }
        });
    }
}
