//! The piece in an animation: where it is between two cells, and how it is drawn.

use super::stage::Stage;
use crate::board::Cell;
use crate::compute::Origin;
use crate::figure::sheet::{Outline, Scene};
use crate::figure::view::View;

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

/// Draws the piece `hop` of the way from step `step` to the next, with the line behind it.
pub(super) fn draw_piece(scene: &mut Scene, stage: &Stage, view: View, (step, hop): (u64, f64)) {
    let walk = &stage.stretch.walk;
    let mut at = view.point(walk.trail.cell(step));
    if let Some(next) = walk.trail.replay(step..step + 1).next().filter(|_| hop > 0.0) {
        let to = at.towards(view.point(next.to), eased(hop));
        // The line starts clear of the number that the piece leaves.
        let clear = if view.scale >= stage.pen.px(super::stage::NUMBERED_SCALE) {
            0.3 * view.scale
        } else {
            0.0
        };
        if (to - at).length() > clear {
            let line = Outline::Segment(at + (to - at).unit() * clear, to);
            scene.stroke(line, stage.line_width(view.scale), stage.step_color(&next));
        }
        at = to;
    }
    let symbol = if walk.origin == Origin::Jumps { '♟' } else { walk.rule.piece.symbol() };
    stage.pen.piece(
        scene,
        symbol,
        at,
        (PIECE_SHARE * view.scale).max(stage.pen.px(LEAST_PIECE)).round(),
    );
}

/// The cell that the piece stands on, or is just leaving or reaching.
pub(super) fn covered(stage: &Stage, (step, hop): (u64, f64)) -> Option<Cell> {
    let nearest = stage.stretch.walk.trail.cell(step + u64::from(hop > 0.5));
    (eased(hop.min(1.0 - hop)) < COVERING_HOP).then_some(nearest)
}

/// The step and the hop beyond it, after the share `done` of `steps` at `pace` steps a second.
pub(super) fn position(steps: &std::ops::Range<u64>, done: f64, pace: f64) -> (u64, f64) {
    let exact = done * (steps.end - steps.start) as f64;
    (
        (steps.start + exact as u64).min(steps.end),
        if pace <= FASTEST_HOPS { exact.fract() } else { 0.0 },
    )
}
