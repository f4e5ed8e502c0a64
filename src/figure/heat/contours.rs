//! The numbers on the borders between a heatmap's bands.

use super::plate::HeatPlate;
use crate::base::words::grouped;
use crate::figure::geometry::Rect;
use crate::figure::pen::Pen;
use crate::figure::sheet::Scene;
use crate::recipe::Labels;

impl HeatPlate {
    /// Tags the borders between bands, along a line from the start to a far corner.
    pub(super) fn label_bands(&self, scene: &mut Scene, level: u32) {
        let Some(smooth) = self.smooth.as_ref().filter(|_| {
            self.page.has_text() && self.bands.step > 1 && self.look.labels != Labels::None
        }) else {
            return;
        };
        let (pen, start) = (&self.page.pen, self.view.point(self.distances.start));
        let route_end =
            self.route.as_ref().map(|route| (self.view.point(route.trail.end()) - start).unit());
        let corners = self.distances.window.corners().map(|corner| self.view.point(corner) - start);
        // The longest way, keeping clear of the route, and upward to the right if all are equal.
        let merit = |way: &crate::figure::geometry::Point| {
            let along_route = route_end.is_some_and(|route| (way.unit() - route).length() < 0.6);
            way.length() * if along_route { 0.5 } else { 1.0 } + 1e-3 * (way.x - way.y)
        };
        let Some(way) = corners.into_iter().max_by(|a, b| merit(a).total_cmp(&merit(b))) else {
            return;
        };
        let (lettering, every) = (
            pen.body(22.0),
            self.bands.step * if self.distances.farthest > 8 * self.bands.step { 2 } else { 1 },
        );
        let (mut next, mut taken) = (every, Rect::around(start, pen.px(30.0), pen.px(30.0)));
        for place in (0..way.length() as u32)
            .map(|pixels| start + way.unit() * f64::from(pixels))
            .filter(|place| self.area.contains(*place))
        {
            let Some(distance) =
                smooth.at(place).filter(|distance| distance + 0.5 >= next as f32 && next <= level)
            else {
                continue;
            };
            let (words, is_border) =
                (grouped(next.into()), distance < next as f32 + self.bands.step as f32 / 2.0);
            let area = Pen::tag_area(lettering, &words, place);
            if is_border && self.area.holds(area) && !area.overlaps(taken) {
                pen.tag(scene, lettering, &words, place, pen.inks.background);
                taken = area;
            }
            next += every;
        }
    }
}
