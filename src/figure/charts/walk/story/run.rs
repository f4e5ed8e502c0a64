//! A stretch of the run: the piece gathers pace and slows again, and the camera keeps up.

use kurbo::Rect;

use super::framing::Framing;
use super::script::{CameraMove, Emphasis};
use super::writer::ScriptWriter;
use crate::draw::eased;
use crate::figure::animation::camera::{AHEAD, LEAST_GLIDE, TRACK_RATE, Track, go_ahead};
use crate::figure::animation::narration::Speech;
use crate::figure::animation::pace::Pace;
use crate::figure::animation::timeline::Camera;
use crate::figure::scene::projection::{Projection, scale_to_fit};
use crate::figure::scene::walk::excerpt::Excerpt;
use crate::figure::words::Remark;

/// Seconds for a whole run of a thousand steps, and more for each tenfold.
const RUN: f64 = 9.6;
const PER_TENFOLD: f64 = 0.8;
const FOLLOWED_RUN: f64 = 13.0;
/// A stretch takes at least this long, unless even brisk hops need less.
const LEAST_RUN: f64 = 2.0;
const BRISK_HOP: f64 = 0.34;
/// The share of its time in which the pace gathers, for a path that is seen whole and one that is
/// followed.
const GATHERING: f64 = 0.74;
const FOLLOWED_GATHERING: f64 = 0.14;
/// A sparse path is followed if its cells are smaller than this when it is seen whole.
const FOLLOWED_SCALE: f64 = 9.0;
/// The parts of a followed stretch that each have their own pace.
const PARTS: u64 = 24;
/// Seconds in which a following camera backs off.
const BACKING_OFF: f64 = 3.0;
/// Where slides are made, as shares of the time.
const STAGES: [f64; 3] = [0.35, 0.62, 1.0];

/// Whether the camera follows the piece, and does not keep the whole path in view.
fn is_followed(framing: Framing) -> bool {
    framing.figure.path.excerpt.sparse && framing.whole().scale < framing.px(FOLLOWED_SCALE)
}

/// How long the steps from `from` to `until` take. Early steps weigh more, being seen from closer.
fn seconds(excerpt: &Excerpt, from: u64, until: u64, is_followed: bool) -> f64 {
    let [from, until, all] =
        [from, until, excerpt.span.end].map(|step| (step - excerpt.span.start) as f64);
    let whole = if is_followed { FOLLOWED_RUN } else { RUN + PER_TENFOLD * (all / 1e3).log10() };
    let early = ((until + 3.0) / (from + 3.0)).ln() / (all / 3.0).ln_1p();
    let share = f64::midpoint(early, (until - from) / all);
    (1.1 * share * whole).max(LEAST_RUN).min(BRISK_HOP * (until - from))
}

/// What equal parts of the steps ask of a camera that follows: mostly, the way that it must go.
fn efforts(excerpt: &Excerpt, from: u64, until: u64) -> Vec<f64> {
    let parts = (until - from).min(PARTS);
    let step = |part: u64| from + (until - from) * part / parts;
    let ways: Vec<f64> = (0..parts)
        .map(|part| excerpt.ground(step(part)..step(part + 1)).size().max_side())
        .collect();
    let mean = ways.iter().sum::<f64>() / parts as f64;
    ways.iter().map(|way| way + 0.1 * mean).collect()
}

/// The ground that the piece covers from each of a track's ticks to the next.
fn grounds(excerpt: &Excerpt, pace: &Pace) -> Vec<Rect> {
    let made = |tick: u32| pace.made(f64::from(tick) / TRACK_RATE);
    let first = pace.steps.start;
    let ticks = 0..(pace.seconds * TRACK_RATE).ceil() as u32;
    ticks
        .map(|tick| excerpt.ground(first + made(tick) as u64..first + made(tick + 1).ceil() as u64))
        .collect()
}

/// Views from `first` on that hold the whole path so far.
fn widening(
    framing: Framing,
    first: Projection,
    before: Rect,
    grounds: &[Rect],
    camera: Camera,
) -> Vec<Projection> {
    let (whole, mut all) = (framing.whole(), before);
    let mut views = vec![first];
    for ground in grounds {
        all = all.union(*ground);
        let view = framing.holding(all, first.scale);
        views.push(match view {
            _ if framing.shows(first, all) => first,
            view if view.scale < 1.1 * whole.scale => whole,
            view => view,
        });
    }
    if camera != Camera::Smooth {
        go_ahead(&mut views);
    }
    views
}

/// Views from `first` on that stay with the piece, at a scale that suits its usual speed.
fn following(framing: Framing, first: Projection, grounds: &[Rect]) -> Vec<Projection> {
    let ticks = (2.0 * LEAST_GLIDE * TRACK_RATE) as usize;
    let passed = grounds.windows(ticks.min(grounds.len()));
    let passed = passed.filter_map(|each| each.iter().copied().reduce(|all, one| all.union(one)));
    let mut scales: Vec<f64> = passed.map(|ground| scale_to_fit(ground, framing.stage)).collect();
    scales.sort_by(f64::total_cmp);
    let usual = (3.5 * scales[scales.len() / 2]).min(first.scale);
    let each = grounds.iter().zip(0..).map(|(ground, tick)| {
        let backed_off = eased(f64::from(tick) / TRACK_RATE / BACKING_OFF);
        framing.holding(*ground, first.scale * (usual / first.scale).powf(backed_off))
    });
    [first].into_iter().chain(each).collect()
}

impl ScriptWriter<'_> {
    /// The rule, and under it the first squares as the piece lands on them.
    fn list_squares(&mut self, from: u64, since: f64) {
        let Excerpt { walk, span, .. } = &*self.framing.figure.path.excerpt;
        let square = |step| walk.rule.squares().square(walk.trail.cell(step));
        for step in from..=self.step {
            let (list, is_complete) =
                Remark::list((span.start..=step).map(square), step < span.end);
            let time =
                if step == from { since } else { self.script.time_of(step).unwrap_or(since) };
            self.script.speeches.set(time, Speech::new(self.instruction(), Some(list)));
            if is_complete {
                break;
            }
        }
    }

    /// Runs on to step `until`.
    pub(super) fn run_to(&mut self, until: u64) {
        let (framing, from, since) = (self.framing, self.step, self.now());
        if until <= from {
            return;
        }
        let excerpt = &framing.figure.path.excerpt;
        self.stage(|staging| {
            staging.emphasis = Emphasis::Nothing;
            staging.dim_until = 0;
        });
        let is_followed = is_followed(framing);
        self.script.has_overview.set(since, is_followed);
        let before = excerpt.ground(excerpt.span.start..from);
        if !is_followed && !framing.shows(self.view, before) {
            let (whole, so_far) = (framing.whole(), framing.of(before));
            self.arrive(
                if so_far.scale < AHEAD * whole.scale { whole } else { so_far },
                from,
                false,
            );
        }
        let seconds = seconds(excerpt, from, until, is_followed);
        let pace = match is_followed {
            true => Pace::run(from..until, seconds, FOLLOWED_GATHERING)
                .weighted(&efforts(excerpt, from, until)),
            false => Pace::run(from..until, seconds, GATHERING),
        };
        let grounds = grounds(excerpt, &pace);
        let wanted = match is_followed {
            true => following(framing, self.view, &grounds),
            false => widening(framing, self.view, before, &grounds, self.camera),
        };
        let track = Track::new(&wanted, framing.stage);
        let (departure, seconds) = (self.now() + track.lead, track.seconds());
        let stages = if until - from > 40 { &STAGES[..] } else { &STAGES[2..] };
        self.script
            .rests
            .extend(stages.iter().map(|share| departure + share * pace.seconds + 1e-6));
        self.is_close &= wanted.iter().all(|view| *view == wanted[0]);
        let camera =
            if self.is_close { CameraMove::Rest(self.view) } else { CameraMove::Track(track) };
        self.shoot(camera, pace, seconds, framing.stage);
        self.list_squares(from, since);
    }
}
