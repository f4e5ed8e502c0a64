//! The animation of a comparison: all walks on one step counter, under a camera that pulls back with
//! them. Each stops at its end, and the others go on. A panel that has no steps plays its own
//! animation meanwhile.

use std::ops::Range;

use kurbo::{Point, Rect};

use super::panels::{ComparisonPanels, Running};
use crate::board::Lattice;
use crate::figure::animation::camera::{TRACK_RATE, Track, go_ahead};
use crate::figure::animation::cues::{Cues, FADE, Fade};
use crate::figure::animation::pace::Pace;
use crate::figure::animation::timeline::{Camera, Moment, Timeline};
use crate::figure::scene::projection::Projection;
use crate::figure::words::{PanelResult, Title};

/// A leg of the race takes this long a step, up to the most for the first leg and for a later one.
const SECONDS_A_STEP: f64 = 0.3;
const FIRST_LEG: f64 = 9.0;
const LATER_LEG: f64 = 2.6;
/// The shares of their time in which those gather pace.
const FIRST_GATHERING: f64 = 0.66;
const LATER_GATHERING: f64 = 0.25;
/// The counter slows for each walk's end, unless there are more than this many.
const MOST_LEGS: usize = 4;
/// Seconds on the start, from the last end to the verdict, and on that.
const OPENING: f64 = 0.6;
const PAUSE: f64 = 0.6;
const VERDICT: f64 = 2.2;
/// A track looks farther ahead than a steady growth needs, so it is told of each step this late.
const LAG: f64 = 0.3;
/// A smaller zoom is not worth a move of the camera.
const LEAST_ZOOM: f64 = 1.1;
/// Slides stop at no more than this many ends.
const MOST_SLIDES: usize = 12;

/// What changes by a fade.
#[derive(Clone, Copy, Default, PartialEq)]
struct Standings {
    /// The walks that end before this step are shown as finished.
    finished_before: u64,
    is_over: bool,
}

/// The counter: it runs from one walk's end to the next.
struct Legs(Vec<(f64, Pace)>);

impl Legs {
    /// From step `first` on, with a stop at each of `ends`.
    fn new(first: u64, ends: &[u64]) -> Self {
        let ends = if ends.len() > MOST_LEGS { &ends[ends.len() - 1..] } else { ends };
        let (mut time, mut from, mut legs) = (OPENING, first, Vec::new());
        for end in ends.iter().filter(|end| **end > first) {
            let (most, gathering) = match (from == first, ends.len()) {
                (true, 1) => (FIRST_LEG + LATER_LEG, FIRST_GATHERING),
                (true, _) => (FIRST_LEG, FIRST_GATHERING),
                (false, _) => (LATER_LEG, LATER_GATHERING),
            };
            let seconds = (SECONDS_A_STEP * (end - from) as f64).min(most);
            legs.push((time, Pace::run(from..*end, seconds, gathering)));
            (time, from) = (time + seconds, *end);
        }
        legs.insert(0, (0.0, Pace::even(first..first, OPENING)));
        Self(legs)
    }

    fn seconds(&self) -> f64 {
        self.0.last().map_or(0.0, |(since, pace)| since + pace.seconds)
    }

    /// The step at `time`, and the steps a second.
    fn at(&self, time: f64) -> (f64, f64) {
        let (since, pace) = self.0.iter().rfind(|(since, _)| *since <= time).unwrap_or(&self.0[0]);
        let made = pace.made(time - since);
        (pace.steps.start as f64 + made, pace.rate(made))
    }

    fn time_of(&self, step: u64) -> f64 {
        let leg = self.0[1..].iter().find(|(_, pace)| step <= pace.steps.end);
        leg.map_or(0.0, |(since, pace)| {
            since + pace.time_of(step.saturating_sub(pace.steps.start) as f64)
        })
    }
}

/// The smooth way through the zooms that are `wanted` at a track's ticks. Its views' scales are zooms.
fn track(wanted: &[f64], camera: Camera) -> Track {
    let view = |zoom: &f64| {
        let zoom = if *zoom < LEAST_ZOOM { 1.0 } else { *zoom };
        Projection::pinned(Lattice::Square, zoom, Point::ZERO, Point::ZERO)
    };
    let mut views: Vec<Projection> = wanted.iter().chain([&1.0]).map(view).collect();
    if camera != Camera::Smooth {
        go_ahead(&mut views);
    }
    Track::new(&views, Rect::new(-1.0, -1.0, 1.0, 1.0))
}

pub(super) struct Race<'a> {
    figure: &'a ComparisonPanels,
    timelines: Vec<Option<Box<dyn Timeline + 'a>>>,
    /// The steps at which walks end, in order.
    ends: Vec<u64>,
    legs: Legs,
    /// Each panel's camera.
    tracks: Vec<Track>,
    standings: Cues<Standings>,
    /// The time until all panels have ended.
    running: f64,
}

impl<'a> Race<'a> {
    /// `None` if no panel has an animation.
    pub(super) fn new(figure: &'a ComparisonPanels, camera: Camera) -> Option<Self> {
        let timelines: Vec<_> =
            figure.frames.iter().map(|framed| framed.chart.timeline(camera)).collect();
        timelines.iter().flatten().next()?;
        let walks = || figure.frames.iter().filter_map(|framed| framed.steps.as_ref());
        let mut ends: Vec<u64> = walks().map(|steps| steps.end).collect();
        ends.sort_unstable();
        ends.dedup();
        let legs = Legs::new(walks().map(|steps| steps.start).min().unwrap_or(0), &ends);
        let others = timelines.iter().flatten().filter(|own| own.runner().is_none());
        let running = others.map(|own| own.seconds()).fold(legs.seconds(), f64::max);

        let mut standings = Cues::new(Standings::default());
        let mut steps = Vec::new();
        let mut changed = 0.0;
        for tick in 1..=((legs.seconds() + FADE.max(LAG)) * TRACK_RATE).ceil() as u32 + 1 {
            let time = f64::from(tick) / TRACK_RATE;
            let (step, _) = legs.at(time);
            steps.push(legs.at(time - LAG).0.ceil() as u64);
            let last_end = ends.iter().rfind(|end| **end as f64 <= step);
            let finished_before = last_end.map_or(0, |end| end + 1);
            // Ends that come during a fade wait for it, and then fade in together.
            if time >= changed + FADE && finished_before != standings.last().finished_before {
                standings.set(time, Standings { finished_before, is_over: false });
                changed = time;
            }
        }
        if figure.verdict.is_some() {
            standings.set(running + PAUSE, Standings { is_over: true, ..*standings.last() });
        }

        let wanted = timelines.iter().map(|own| match own.as_ref().and_then(|own| own.runner()) {
            Some(runner) if figure.zooms => runner.zooms(&steps),
            _ => vec![1.0; steps.len()],
        });
        let wanted: Vec<Vec<f64>> = wanted.collect();
        let tracks = if figure.needs.same_scale {
            let least =
                |tick| wanted.iter().map(|own: &Vec<f64>| own[tick]).fold(f64::MAX, f64::min);
            vec![track(&(0..steps.len()).map(least).collect::<Vec<_>>(), camera); wanted.len()]
        } else {
            wanted.iter().map(|own| track(own, camera)).collect()
        };
        Some(Self { figure, timelines, ends, legs, tracks, standings, running })
    }

    fn zoom(&self, index: usize, time: f64) -> f64 {
        let track = &self.tracks[index];
        track.at(time + track.lead).scale
    }

    /// The page at `time`, where the counter is at `step` and makes `pace` steps a second.
    fn at(&self, time: f64, (step, pace): (f64, f64), standings: Standings) -> Moment {
        let figure = self.figure;
        let has_counter = figure.counts && !self.ends.is_empty();
        let panel = figure.panel(|index| {
            let (timeline, zoom) = (self.timelines[index].as_ref()?, self.zoom(index, time));
            let steps = figure.frames[index].steps.as_ref();
            let Some((runner, Range { end, .. })) = timeline.runner().zip(steps) else {
                let panels = (time < self.running)
                    .then(|| timeline.moment(time / self.running * timeline.seconds()).panels)?;
                return Some(Running { panels, note: None, has_ended: false, zoom });
            };
            let has_ended = *end < standings.finished_before;
            let panel =
                if has_ended { runner.finished(zoom) } else { runner.running(step, pace, zoom) };
            let note = PanelResult::Running((step as u64).min(*end));
            let note = (has_counter && !figure.title_counts).then_some(note);
            Some(Running { panels: vec![panel], note, has_ended, zoom })
        });
        let title = match &figure.verdict {
            Some(verdict) if standings.is_over => Title::Verdict(verdict.clone()),
            _ => Title::Step(step as u64),
        };
        let working_title = (has_counter && figure.title_counts).then_some(title);
        Moment { working_title, step: Some(step as u64), ..Moment::of(vec![panel]) }
    }
}

impl Timeline for Race<'_> {
    fn seconds(&self) -> f64 {
        let is_all_walks = self.figure.frames.iter().all(|framed| framed.steps.is_some());
        match (is_all_walks, &self.figure.verdict) {
            (false, _) => self.running,
            (true, None) => self.running + 2.0 * PAUSE,
            (true, Some(_)) => self.running + PAUSE + VERDICT,
        }
    }

    fn moment(&self, time: f64) -> Moment {
        let at = |standings: &Standings| self.at(time, self.legs.at(time), *standings);
        match self.standings.at(time) {
            Fade { to, share: 1.0, .. } => at(to),
            Fade { from, to, share } => {
                Moment { next: Some((Box::new(at(to)), share)), ..at(from) }
            }
        }
    }

    fn zooms(&self) -> bool {
        (0..self.tracks.len()).any(|index| self.zoom(index, 0.0) > 1.0 + 1e-9)
    }

    fn key_times(&self) -> Vec<f64> {
        vec![0.15 * self.running, 0.5 * self.running]
    }

    /// The start, and then the moment at which each walk but the last ends.
    fn slides(&self) -> Vec<Moment> {
        let mut stops = vec![self.legs.0[0].1.steps.start];
        stops.extend(self.ends.split_last().map_or(&[][..], |(_, earlier)| earlier));
        stops.dedup();
        let slide = |(index, step): (usize, &u64)| {
            let time = if index == 0 { 0.0 } else { self.legs.time_of(*step) };
            let standings = Standings { finished_before: step + 1, is_over: false };
            self.at(time, (*step as f64, 0.0), standings)
        };
        stops.iter().step_by(stops.len().div_ceil(MOST_SLIDES)).enumerate().map(slide).collect()
    }
}
