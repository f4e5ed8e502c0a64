//! The animation of a comparison: all walks on one step counter. Each stops at its end, and the
//! others go on. A panel that has no steps plays its own animation meanwhile.

use std::ops::Range;

use super::panels::{ComparisonPanels, Running};
use crate::figure::animation::timeline::{Camera, Moment, Timeline};
use crate::figure::words::{PanelResult, Title};

/// A race takes this long a step, within the two bounds.
const SECONDS_A_STEP: f64 = 0.3;
const LEAST_SECONDS: f64 = 2.0;
const MOST_SECONDS: f64 = 12.0;
/// The counter speeds up, so that the first steps can be followed: its last pace is this many times
/// its first, times the ratio of the longest walk to the shortest.
const SPEED_UP: f64 = 12.0;
/// Slides stop at no more than this many ends.
const MOST_SLIDES: usize = 12;

pub(super) struct Race<'a> {
    figure: &'a ComparisonPanels,
    timelines: Vec<Option<Box<dyn Timeline + 'a>>>,
    /// What the counter runs through. It is empty if no panel is a walk.
    steps: Range<u64>,
    seconds: f64,
    /// The logarithm of how much the counter speeds up.
    growth: f64,
}

impl<'a> Race<'a> {
    /// `None` if no panel has an animation.
    pub(super) fn new(figure: &'a ComparisonPanels, camera: Camera) -> Option<Self> {
        let timelines: Vec<_> =
            figure.frames.iter().map(|framed| framed.chart.timeline(camera)).collect();
        let longest_own = timelines.iter().flatten().map(|own| own.seconds()).reduce(f64::max)?;
        let walks = || figure.frames.iter().filter_map(|framed| framed.steps.as_ref());
        let first = walks().map(|steps| steps.start).min().unwrap_or(0);
        let ends = || walks().map(|steps| steps.end);
        let steps = first..ends().max().unwrap_or(0);
        let length = (steps.end - first) as f64;
        let shortest =
            ends().filter(|end| *end > first).min().map_or(1.0, |end| (end - first) as f64);
        let seconds = (SECONDS_A_STEP * length).clamp(LEAST_SECONDS, MOST_SECONDS);
        // A short race keeps an even pace.
        let speed_up = (SPEED_UP * length / shortest).min(SECONDS_A_STEP * length / seconds);
        let growth = speed_up.max(1.01).ln();
        Some(Self { figure, timelines, steps, seconds: seconds.max(longest_own), growth })
    }

    fn length(&self) -> f64 {
        (self.steps.end - self.steps.start) as f64
    }

    /// The page where the counter is at `step`, `share` of the way through the race.
    fn at(&self, step: f64, pace: f64, share: f64) -> Moment {
        let figure = self.figure;
        let has_counter = figure.counts && !self.steps.is_empty();
        let panel = figure.panel(|index| {
            let timeline = self.timelines[index].as_ref()?;
            let (moment, note) = match &figure.frames[index].steps {
                Some(steps) if step >= steps.end as f64 => return None,
                Some(_) if has_counter && !figure.title_counts => {
                    (timeline.at_step(step, pace)?, Some(PanelResult::Running(step as u64)))
                }
                Some(_) => (timeline.at_step(step, pace)?, None),
                None => (timeline.moment(share * timeline.seconds()), None),
            };
            Some(Running { panels: moment.panels, note })
        });
        let counter = (has_counter && figure.title_counts).then_some(Title::Step(step as u64));
        Moment { working_title: counter, ..Moment::of(vec![panel]) }
    }
}

impl Timeline for Race<'_> {
    fn seconds(&self) -> f64 {
        self.seconds
    }

    fn moment(&self, time: f64) -> Moment {
        let share = time / self.seconds;
        let scale = self.length() / self.growth.exp_m1();
        let step = self.steps.start as f64 + scale * (self.growth * share).exp_m1();
        let pace = scale * self.growth * (self.growth * share).exp() / self.seconds;
        self.at(step, pace, share)
    }

    fn key_times(&self) -> Vec<f64> {
        vec![self.seconds / 2.0]
    }

    /// The start, and then the moment at which each walk but the last ends.
    fn slides(&self) -> Vec<Moment> {
        let ends = self
            .figure
            .frames
            .iter()
            .filter_map(|framed| framed.steps.as_ref())
            .map(|steps| steps.end);
        let mut stops: Vec<u64> =
            ends.filter(|end| *end < self.steps.end).chain([self.steps.start]).collect();
        stops.sort_unstable();
        stops.dedup();
        let every = stops.len().div_ceil(MOST_SLIDES);
        let slide = |step: &u64| {
            self.at(*step as f64, 0.0, (step - self.steps.start) as f64 / self.length().max(1.0))
        };
        stops.iter().step_by(every).map(slide).collect()
    }
}
