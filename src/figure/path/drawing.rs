//! The path drawing itself under a still camera.

use super::plate::PathPlate;
use super::sprite::{covered, draw_piece, position};
use super::stage::Progress;
use crate::figure::Film;
use crate::figure::sheet::Scene;

/// A drawing takes this long a step, within the two bounds.
const DRAWING_SECONDS: (f64, f64, f64) = (0.2, 2.0, 9.0);

/// The path draws itself on the finished plate.
pub(super) struct Drawing<'a> {
    plate: &'a PathPlate,
    surround: Scene,
}

impl<'a> Drawing<'a> {
    pub(super) fn new(plate: &'a PathPlate) -> Self {
        Self { plate, surround: plate.surround() }
    }
}

impl Film for Drawing<'_> {
    fn seconds(&self) -> f64 {
        let (span, (each, least, most)) = (&self.plate.stage.stretch.span, DRAWING_SECONDS);
        (each * (span.end - span.start) as f64).clamp(least, most)
    }

    fn scene(&self, time: f64) -> Scene {
        let (plate, span) = (self.plate, &self.plate.stage.stretch.span);
        let (steps, hop) =
            position(span, time / self.seconds(), (span.end - span.start) as f64 / self.seconds());
        let mut scene = plate.with_path(
            self.surround.clone(),
            Progress {
                steps,
                blockers: 0,
                ended: false,
                dim_until: 0,
                covered: covered(&plate.stage, (steps, hop)),
            },
        );
        scene.within(plate.page.board.grown(plate.page.pen.px(8.0)), |scene| {
            draw_piece(scene, &plate.stage, plate.view, (steps, hop))
        });
        scene
    }
}
