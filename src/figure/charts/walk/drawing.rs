//! The path drawing itself under a still camera.

use super::panels::WalkPanels;
use crate::figure::animation::timeline::{Moment, Timeline};
use crate::figure::scene::walk::MovingPiece;

/// A drawing takes this long a step, within the two bounds.
const SECONDS_A_STEP: f64 = 0.2;
const LEAST_SECONDS: f64 = 2.0;
const MOST_SECONDS: f64 = 9.0;

/// The path draws itself on the finished page.
pub(super) struct Drawing<'a> {
    figure: &'a WalkPanels,
    steps: f64,
}

impl<'a> Drawing<'a> {
    pub(super) fn new(figure: &'a WalkPanels) -> Self {
        let span = &figure.path.excerpt.span;
        Self { figure, steps: (span.end - span.start) as f64 }
    }

    /// The page after the share `done` of the steps, which are made at `pace` a second.
    fn after(&self, done: f64, pace: f64) -> Moment {
        let path = &self.figure.path;
        let piece = MovingPiece::along(&path.excerpt.span, done, pace);
        let mut panels = self.figure.panels_at(piece.shown());
        piece.add(&mut panels[0], path);
        Moment::of(panels)
    }
}

impl Timeline for Drawing<'_> {
    fn seconds(&self) -> f64 {
        (SECONDS_A_STEP * self.steps).clamp(LEAST_SECONDS, MOST_SECONDS)
    }

    fn moment(&self, time: f64) -> Moment {
        self.after(time / self.seconds(), self.steps / self.seconds())
    }

    fn at_step(&self, step: f64, pace: f64) -> Option<Moment> {
        let made = (step - self.figure.path.excerpt.span.start as f64).max(0.0);
        // Rounding must not leave the piece a step short.
        Some(self.after((made + 1e-6) / self.steps.max(1.0), pace))
    }
}
