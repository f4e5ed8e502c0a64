//! The wave that spreads a move at a time, and then the route.

use super::placed::{PlacedField, Spread};
use crate::figure::chart::{Moment, Timeline};
use crate::figure::style::Part;
use crate::figure::symbols::Tag;
use crate::figure::viewport::Viewport;
use crate::figure::words;

/// One part of the animation, which counts from 0 to `last`.
#[derive(Clone, Copy)]
struct Count {
    last: u64,
    seconds: f64,
}

impl Count {
    /// Each number takes `each` seconds, and all of them from `least` to `most`.
    fn new(last: u64, each: f64, least: f64, most: f64) -> Self {
        Self { last, seconds: (each * (last + 1) as f64).clamp(least, most) }
    }

    fn at(self, time: f64) -> u64 {
        ((time / self.seconds * (self.last + 1) as f64) as u64).min(self.last)
    }
}

/// The animation of a field that has a source.
pub(super) struct Wave<'a> {
    placed: &'a PlacedField,
    levels: Count,
    route: Option<Count>,
}

impl<'a> Wave<'a> {
    pub(super) fn new(placed: &'a PlacedField) -> Self {
        let highest = u64::try_from(*placed.chart.field.range().end()).unwrap_or(0);
        let route =
            placed.chart.route.as_ref().map(|route| Count::new(route.steps(), 0.7, 1.0, 5.0));
        Self { placed, levels: Count::new(highest, 0.8, 3.0, 10.0), route }
    }
}

impl Timeline for Wave<'_> {
    fn seconds(&self) -> f64 {
        self.levels.seconds + self.route.map_or(0.0, |route| route.seconds)
    }

    fn moment(&self, time: f64) -> Moment {
        let level = self.levels.at(time) as i64;
        let since_spread = time - self.levels.seconds;
        let route_steps =
            if since_spread < 0.0 { None } else { self.route.map(|route| route.at(since_spread)) };
        let mut panels = self.placed.panels_at(Spread { level, route_steps });
        if self.placed.room.has_text && !self.placed.chart.style.hides(Part::Narration) {
            let text = route_steps
                .map_or_else(|| self.placed.chart.words.within(level), words::walk::step);
            panels[0].overlay(move |out, Viewport { look, area, .. }| {
                let style = look.fitted(look.strong(30.0), &text, 0.6 * area.width());
                let tag = Tag { text: &text, style, backing: look.colors.background };
                let half = tag.area(area.origin()).size().to_vec2() / 2.0;
                tag.draw(out, area.origin() + half + (look.px(12.0), look.px(12.0)));
            });
        }
        Moment::of(panels)
    }
}
