//! The piece in an animation: where it is between two cells, and how it is drawn.

use std::ops::Range;

use kurbo::Point;

use super::path::{Path, Reveal};
use crate::compute::Origin;
use crate::draw::{Color, Margins, eased};
use crate::figure::scene::chessman::Chessman;
use crate::figure::scene::panel::Panel;
use crate::figure::scene::viewport::Viewport;

/// The piece's chessman is this share of a cell, and no smaller than `LEAST_PIECE`.
const PIECE_SHARE: f64 = 0.82;
const LEAST_PIECE: f64 = 40.0;
/// Towards this many steps a second, the piece stops pausing on each cell.
pub(crate) const FASTEST_HOPS: f64 = 12.0;

/// A piece that is `hop` of the way from the cell at `step` to the next.
#[derive(Clone, Copy)]
pub(crate) struct MovingPiece {
    pub(crate) step: u64,
    hop: f64,
}

impl MovingPiece {
    pub(crate) fn at(step: u64) -> Self {
        Self { step, hop: 0.0 }
    }

    /// The piece that has `made` so many steps since step `first`, at `pace` steps a second.
    pub(crate) fn after(first: u64, made: f64, pace: f64) -> Self {
        let (even, evenness) = (made.fract(), (pace / FASTEST_HOPS).min(1.0).powi(2));
        Self { step: first + made as u64, hop: eased(even) + (even - eased(even)) * evenness }
    }

    /// The piece after the share `done` of `steps`, which it makes at `pace` steps a second.
    pub(crate) fn along(steps: &Range<u64>, done: f64, pace: f64) -> Self {
        Self::after(steps.start, done.clamp(0.0, 1.0) * (steps.end - steps.start) as f64, pace)
    }

    /// The path as far as it has come.
    pub(crate) fn shown(self) -> Reveal {
        Reveal {
            steps: self.step,
            hop: Some(self.hop),
            blockers: 0,
            ended: false,
            traps_until: self.step,
            dim_until: 0,
            closeness: None,
        }
    }

    /// Adds it to `panel`, with any other walkers. A trapped one stays where it is.
    pub(crate) fn add(self, panel: &mut Panel, path: &Path) {
        let (walk, view) = (&path.excerpt.walk, panel.viewport.view);
        let points = path.pieces(self.shown(), view).into_iter().enumerate();
        let pieces: Vec<(Point, Color)> = points
            .map(|(walker, at)| (at, path.walker_color(walker).unwrap_or(path.look.colors.text)))
            .collect();
        let chessman = match walk.origin {
            Origin::Jumps => Chessman::UNKNOWN,
            _ => Chessman::of(&walk.rule.piece, view.lattice),
        };
        panel.overlay(move |out, Viewport { look, area, .. }| {
            let size = (PIECE_SHARE * view.scale).max(look.px(LEAST_PIECE)).round();
            out.within(area.grown(look.px(8.0)), |out| {
                // On the start, the one that moves first is on top.
                for (at, color) in pieces.iter().rev() {
                    chessman.draw(out, look, *at, size, [*color, look.colors.background]);
                }
            });
        });
    }
}
