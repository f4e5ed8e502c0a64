//! The script of a story: which steps and which view fill each part of its time.

use std::ops::Range;

use kurbo::Rect;

use super::decision;
use super::excerpt::{Excerpt, longest};
use super::path::NUMBERED_SCALE;
use super::placed::PlacedWalk;
use crate::draw::Margins;
use crate::figure::view::{View, footprints, scale_to_fit};

/// Moves that are explained one by one.
pub(super) const SLOW_STEPS: u64 = 3;
/// Hops that follow at the same closeness, at most.
const BRISK_STEPS: u64 = 14;
/// Steps into the trap that are seen close up, at most.
const CLOSING_STEPS: u64 = 4;
/// The piece stays this far inside its panel.
const PIECE_ROOM: f64 = 20.0;
/// Close views have cells no larger than this.
const CLOSEST_SCALE: f64 = 132.0;
/// A pull-back by more than this factor stops at a view in between.
const LONGEST_PULL: f64 = 5.0;

// Seconds at the natural pace.
const OPENING: f64 = 1.0;
const WEIGHING: f64 = 0.9;
const CHOSEN: f64 = 0.6;
const SLOW_HOP: f64 = 0.56;
const BRISK_HOP: f64 = 0.26;
const ZOOM: f64 = 0.48;
const MIDDLE_RUN: f64 = 2.8;
const MAIN_RUN: f64 = 5.5;
const BLOCKER: f64 = 0.4;
const ALL_BLOCKERS: f64 = 3.4;
const PAUSE: f64 = 0.5;
const VERDICT: f64 = 1.8;

/// What happens during a beat.
#[derive(Clone, Copy)]
pub(super) enum Action {
    Wait,
    /// The legal moves are outlined; with `true`, the winner too.
    Weigh(bool),
    /// The piece makes the beat's steps, and ends this many times as fast as it began.
    Run(f64),
    /// The camera moves on to this view.
    Zoom(View),
    /// The blockers light up, one after another.
    Block,
    Verdict,
}

/// A part of the story's time.
#[derive(Clone)]
pub(super) struct Beat {
    pub(super) action: Action,
    pub(super) seconds: f64,
    pub(super) view: View,
    /// The piece's step when the beat begins and when it ends.
    pub(super) steps: Range<u64>,
    /// The path up to this step is dimmed.
    pub(super) dim_until: u64,
    pub(super) ended: bool,
}

impl Beat {
    /// Its mean steps a second.
    pub(super) fn pace(&self) -> f64 {
        (self.steps.end - self.steps.start) as f64 / self.seconds
    }
}

/// Writes beats one after another, each from where the last one left off.
struct Writer<'a> {
    placed: &'a PlacedWalk,
    excerpt: &'a Excerpt,
    beats: Vec<Beat>,
    view: View,
    step: u64,
    dim_until: u64,
    ended: bool,
    /// Steps a second at the end of the last run.
    pace: f64,
}

/// The beats of the story that ends on `placed`.
pub(super) fn write(placed: &PlacedWalk) -> Vec<Beat> {
    let excerpt = &placed.path.excerpt;
    let (first, last) = (excerpt.span.start, excerpt.span.end);
    let mut writer = Writer {
        placed,
        excerpt,
        beats: Vec::new(),
        view: placed.main.view,
        step: first,
        dim_until: 0,
        ended: false,
        pace: 1.0 / BRISK_HOP,
    };
    let whole = writer.whole_view();
    writer.open(whole);
    let trap = excerpt.trapped.then(|| writer.trap_view(whole)).flatten();
    let closing = trap.map_or(0, |(_, steps)| steps);
    writer.gather_pace(whole, last - closing);
    if let Some((view, _)) = trap {
        writer.dim_until = writer.step;
        writer.zoom(view);
        writer.add(Action::Run(0.5), SLOW_HOP * closing as f64, last);
    }
    writer.conclude(whole);
    writer.beats
}

impl Writer<'_> {
    fn add(&mut self, action: Action, seconds: f64, until: u64) {
        let Self { view, dim_until, ended, step, .. } = *self;
        self.beats.push(Beat { action, seconds, view, steps: step..until, dim_until, ended });
        self.step = until;
    }

    fn zoom(&mut self, view: View) {
        if view != self.view {
            self.add(Action::Zoom(view), ZOOM, self.step);
            self.view = view;
        }
    }

    fn room(&self) -> Rect {
        let main = self.placed.room.stage;
        main.grown(-self.placed.room.look.px(PIECE_ROOM).min(0.2 * main.width().min(main.height())))
    }

    fn shows(&self, view: View, ground: Rect) -> bool {
        self.placed.room.stage.grown(1.0).contains_rect(view.rect(ground))
    }

    /// The view that holds `ground`, with cells of whole pixels if they are large.
    fn framing(&self, ground: Rect) -> View {
        let room = &self.placed.room;
        let scale = scale_to_fit(ground, self.room()).min(room.look.px(CLOSEST_SCALE));
        let scale = if scale >= 16.0 { scale.floor() } else { scale };
        let view =
            View::pinned(self.excerpt.lattice(), scale, ground.center(), room.stage.center());
        let is_close = scale >= room.look.px(NUMBERED_SCALE);
        let board = if is_close { room.stage } else { self.room() };
        view.kept_on(self.excerpt.walk.rule.squares().extent(), board).aligned()
    }

    /// The finished picture's view, unless that is cropped.
    fn whole_view(&self) -> View {
        let all = self.excerpt.ground(self.excerpt.span.clone());
        let cropped =
            self.placed.path.style.crop.is_some() || !self.shows(self.placed.main.view, all);
        let is_roomier = self.placed.room.stage != self.placed.room.main;
        if cropped || is_roomier { self.framing(all) } else { self.placed.main.view }
    }

    /// Whether `view` is as good as `close` for reading numbers, so that no zoom is needed.
    fn is_close(&self, view: View, close: View) -> bool {
        view.scale >= close.scale.min(self.placed.room.look.px(NUMBERED_SCALE))
    }

    /// The slow first moves, and the brisk ones that stay in the same view.
    fn open(&mut self, whole: View) {
        let (excerpt, first) = (self.excerpt, self.step);
        let slow = SLOW_STEPS.min(excerpt.span.end - first);
        let stands = (first..=first + slow).map(|step| excerpt.walk.trail.cell(step));
        let weighed =
            stands.clone().take(slow.max(1) as usize).map(|cell| excerpt.surroundings(cell));
        let farther =
            self.placed.decisions.iter().map(|seen| decision::cells(seen, &excerpt.walk.rule));
        let weighed = weighed.chain(farther.map(|cells| footprints(excerpt.lattice(), cells)));
        let close = self
            .framing(weighed.fold(excerpt.ground(first..first + slow), |all, one| all.union(one)));
        self.view = if self.is_close(whole, close) { whole } else { close };
        self.add(Action::Wait, OPENING, first);
        for step in first..first + slow {
            if step < self.placed.decisions.len() as u64 {
                self.add(Action::Weigh(false), WEIGHING, step);
                self.add(Action::Weigh(true), CHOSEN, step);
            }
            self.add(Action::Run(1.0), SLOW_HOP, step + 1);
        }
        let left = (excerpt.span.end - self.step).saturating_sub(CLOSING_STEPS);
        let brisk = self.steps_in_view(BRISK_STEPS.min(left));
        self.add(Action::Run(2.5), BRISK_HOP * brisk as f64, self.step + brisk);
    }

    /// How many of the next `most` steps stay in the current view.
    fn steps_in_view(&self, most: u64) -> u64 {
        longest(most, |steps| {
            self.shows(self.view, self.excerpt.ground(self.step..self.step + steps))
        })
    }

    /// Runs on to step `until`, going on from the current pace.
    fn run(&mut self, seconds: f64, until: u64) {
        let steps = (until - self.step) as f64;
        let seconds = seconds.min(BRISK_HOP * steps);
        // With a pace that grows by `gain`, the mean pace is (gain - 1) / ln gain of the first.
        let mut gains = (1..80).map(|power| 1.25_f64.powi(power));
        let gain = gains
            .find(|gain| self.pace * seconds * (gain - 1.0) / gain.ln() >= steps)
            .unwrap_or(1.0)
            .min(60.0);
        self.pace = (steps / seconds.max(BRISK_HOP) * gain * gain.ln() / (gain - 1.0).max(0.01))
            .max(self.pace);
        self.add(Action::Run(gain), seconds, until);
    }

    /// Pulls back to `whole`, by way of a view or two, while the piece runs on to step `until`.
    fn gather_pace(&mut self, whole: View, until: u64) {
        let (excerpt, first) = (self.excerpt, self.excerpt.span.start);
        let (close, pull) = (self.view.scale, self.view.scale / whole.scale);
        let stops = if pull > LONGEST_PULL.powi(3) { 2 } else { u32::from(pull > LONGEST_PULL) };
        for stop in 1..=stops {
            let scale = close / pull.powf(f64::from(stop) / f64::from(stops + 1));
            let scale = scale.min(0.62 * self.placed.room.look.px(NUMBERED_SCALE));
            let fits = |steps: u64| {
                scale_to_fit(excerpt.ground(first..first + steps), self.room()) >= scale
            };
            let reached = first + longest(until.saturating_sub(first), fits);
            if reached > self.step && reached < until {
                self.zoom(self.framing(excerpt.ground(first..reached)));
                self.run(MIDDLE_RUN, reached);
            }
        }
        if until > self.step {
            self.zoom(whole);
            self.run(MAIN_RUN, until);
        }
    }

    /// The close view of the trap with the steps to make in it, unless `whole` is close enough.
    fn trap_view(&self, whole: View) -> Option<(View, u64)> {
        let (excerpt, last) = (self.excerpt, self.excerpt.span.end);
        let ground =
            |steps: u64| excerpt.ending().grown(0.5).union(excerpt.ground(last - steps..last));
        let least = 0.62 * self.framing(ground(0)).scale;
        let steps = longest(CLOSING_STEPS.min(last - self.step), |steps| {
            self.framing(ground(steps)).scale >= least
        });
        let view = self.framing(ground(steps));
        (!self.is_close(whole, view)).then_some((view, steps))
    }

    /// The blockers and the verdict, and the way back to the finished picture.
    fn conclude(&mut self, whole: View) {
        self.add(Action::Wait, PAUSE, self.step);
        if self.excerpt.trapped && !self.excerpt.walk.blockers().is_empty() {
            let blockers = self.excerpt.walk.blockers().len() as f64;
            self.add(Action::Block, (BLOCKER * blockers).min(ALL_BLOCKERS), self.step);
        }
        self.ended = true;
        self.add(Action::Verdict, VERDICT, self.step);
        self.zoom(whole);
    }
}
