//! The piece in an animation: where it is between two cells, and how it is drawn.

use std::ops::Range;

use kurbo::{Line, Point};

use super::path::{NUMBERED_SCALE, Path};
use crate::board::Cell;
use crate::compute::Origin;
use crate::draw::{Color, Margins, direction};
use crate::figure::panel::Panel;
use crate::figure::symbols;
use crate::figure::viewport::Viewport;

/// The piece's symbol is this share of a cell, and no smaller than `LEAST_PIECE`.
const PIECE_SHARE: f64 = 0.82;
const LEAST_PIECE: f64 = 36.0;
/// Above this many steps a second, the piece goes from cell to cell without hopping.
pub(super) const FASTEST_HOPS: f64 = 14.0;
/// Within this share of a hop from a cell, the piece hides the cell's number.
const COVERING_HOP: f64 = 0.24;

/// Slow at both ends.
fn eased(share: f64) -> f64 {
    share * share * (3.0 - 2.0 * share)
}

/// A piece that is `hop` of the way from the cell at `step` to the next.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub(super) step: u64,
    hop: f64,
}

impl Piece {
    pub(super) fn at(step: u64) -> Self {
        Self { step, hop: 0.0 }
    }

    /// The piece after the share `done` of `steps`, which it makes at `pace` steps a second.
    pub(super) fn along(steps: &Range<u64>, done: f64, pace: f64) -> Self {
        let exact = done * (steps.end - steps.start) as f64;
        let hop = if pace <= FASTEST_HOPS { exact.fract() } else { 0.0 };
        Self { step: (steps.start + exact as u64).min(steps.end), hop }
    }

    /// The cell that it stands on, or is just leaving or reaching.
    pub(super) fn covered(self, path: &Path) -> Option<Cell> {
        let trail = &path.excerpt.walk.trail;
        let nearest = match trail.step(self.step + 1) {
            Some(next) if self.hop > 0.5 => next.to,
            Some(next) => next.from,
            None => trail.end(),
        };
        (eased(self.hop.min(1.0 - self.hop)) < COVERING_HOP).then_some(nearest)
    }

    /// Adds it to `panel` with the line behind it, and any other walkers that are in play.
    pub(super) fn add(self, panel: &mut Panel, path: &Path) {
        let (walk, view) = (&path.excerpt.walk, panel.viewport.view);
        let stands = walk.trail.spans(0..self.step).map(|(own, steps)| own.cell(steps.end));
        let mut places: Vec<Point> = stands.map(|cell| view.point(cell)).collect();
        let next = walk.trail.step(self.step + 1);
        if let Some(next) = next {
            let from = places[next.walker];
            let at = from.lerp(view.point(next.to), eased(self.hop));
            places[next.walker] = at;
            // The line starts clear of the number that the piece leaves.
            let is_numbered = view.scale >= path.look.px(NUMBERED_SCALE);
            let clear = if is_numbered { 0.3 * view.scale } else { 0.0 };
            if from.distance(at) > clear {
                let line = Line::new(from + direction(at - from) * clear, at);
                let (width, color) = (path.line_width(view.scale), path.step_color(&next));
                panel.add(move |out, _| out.stroke(&line, width, color));
            }
        }
        let has_dropped_out =
            |walker| walk.traps.iter().any(|trap| trap.walker == walker && trap.steps < self.step);
        let mut in_play: Vec<usize> =
            (0..places.len()).filter(|one| !has_dropped_out(*one)).collect();
        // The one that moves is drawn last.
        in_play.sort_by_key(|walker| next.is_some_and(|next| next.walker == *walker));
        let pieces: Vec<(Point, Color)> =
            in_play.into_iter().map(|walker| (places[walker], path.piece_color(walker))).collect();
        let symbol = if walk.origin == Origin::Jumps { '♟' } else { walk.rule.piece.symbol() };
        panel.overlay(move |out, Viewport { look, area, .. }| {
            let size = (PIECE_SHARE * view.scale).max(look.px(LEAST_PIECE)).round();
            out.within(area.grown(look.px(8.0)), |out| {
                for (at, color) in &pieces {
                    symbols::piece(out, look, symbol, *at, size, *color);
                }
            });
        });
    }
}
