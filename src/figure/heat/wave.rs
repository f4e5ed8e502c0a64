//! The wave that spreads a move at a time, and then the route.

use super::plate::{HeatPlate, Spread};
use crate::base::words::counted;
use crate::figure::Film;
use crate::figure::geometry::point;
use crate::figure::pen::Pen;
use crate::figure::sheet::Scene;

/// Seconds for each move, and the least and the most for all of them.
const WAVE: (f64, f64, f64) = (0.8, 3.0, 10.0);
const ROUTE: (f64, f64, f64) = (0.7, 1.0, 5.0);

/// The animation of a heatmap.
pub(super) struct Wave<'a>(pub(super) &'a HeatPlate);

fn seconds(moves: u64, (each, least, most): (f64, f64, f64)) -> f64 {
    (each * (moves + 1) as f64).clamp(least, most)
}

impl Wave<'_> {
    fn spreading_seconds(&self) -> f64 {
        seconds(self.0.distances.farthest.into(), WAVE)
    }
}

impl Film for Wave<'_> {
    fn seconds(&self) -> f64 {
        self.spreading_seconds()
            + self.0.route.as_ref().map_or(0.0, |route| seconds(route.steps(), ROUTE))
    }

    fn scene(&self, time: f64) -> Scene {
        let (plate, spreading) = (self.0, self.spreading_seconds());
        let stage = |share: f64, last: u64| ((share * (last + 1) as f64) as u64).min(last);
        let level = stage(time / spreading, plate.distances.farthest.into());
        let route = plate.route.as_ref().filter(|_| time >= spreading);
        let route_steps = route
            .map(|route| stage((time - spreading) / (self.seconds() - spreading), route.steps()));
        let mut scene = plate.scene(Spread { level: level as u32, route_steps });
        if plate.page.has_text() {
            let pen = &plate.page.pen;
            let words = route_steps.map_or_else(
                || format!("within {}", counted(level, "move")),
                |step| format!("step {step}"),
            );
            let lettering = pen.strong(30.0).fitted(&words, 0.6 * plate.area.width());
            let size = Pen::tag_area(lettering, &words, point(0.0, 0.0));
            let at = point(plate.area.left + size.right, plate.area.top + size.bottom)
                + point(1.0, 1.0) * pen.px(12.0);
            pen.tag(&mut scene, lettering, &words, at, pen.inks.background);
        }
        scene
    }
}
