//! Writes a script from its start on, each shot from where the last one left off.

use kurbo::Rect;

use super::framing::Framing;
use super::script::{CameraMove, Legibility, Script, Shot, Staging};
use crate::compute::Origin;
use crate::figure::animation::camera::{Glide, LEAST_GLIDE};
use crate::figure::animation::cues::{Cues, FADE};
use crate::figure::animation::narration::Speech;
use crate::figure::animation::pace::Pace;
use crate::figure::animation::timeline::Camera;
use crate::figure::scene::projection::Projection;
use crate::figure::scene::walk::{Closeness, NUMBERED_SCALE};
use crate::figure::words::{Moves, Remark};

/// Seconds for a hop that is to be followed, and for a cut over what is left out.
const SLOW_HOP: f64 = 0.56;
const CUT: f64 = 0.7;
/// A glide's frames are most of a GIF's bytes, so after the opening one takes only this share of its time.
const HURRIED: f64 = 0.8;
/// How often a second the camera's distance is judged.
const JUDGED: f64 = 25.0;
/// In a long zoom, the cells show from this share of the closer view's scale on.
const LANDED: f64 = 0.92;
/// In a video they stay down to this scale, below which their notes would have to be set anew.
const NOTED_SCALE: f64 = 90.0;
/// In a close view that has no numbers, smaller cells than this are not chequered.
const CHEQUERED_SCALE: f64 = 16.0;

pub(super) struct ScriptWriter<'a> {
    pub(super) framing: Framing<'a>,
    pub(super) camera: Camera,
    pub(super) script: Script,
    pub(super) view: Projection,
    pub(super) step: u64,
    /// Whether the camera is where it is for the sake of the numbers.
    pub(super) is_close: bool,
}

impl<'a> ScriptWriter<'a> {
    pub(super) fn new(framing: Framing<'a>, camera: Camera) -> Self {
        let script = Script {
            shots: Vec::new(),
            stagings: Cues::new(Staging::default()),
            legibilities: Cues::new(Legibility { closeness: Closeness::Far, has_numbers: false }),
            marked: Cues::new(0),
            speeches: Cues::new(Speech::default()),
            has_counters: Cues::new(true),
            has_overview: Cues::new(false),
            tracing: 0.0..1.0,
            leaping: 0.0..1.0,
            rests: Vec::new(),
        };
        let step = framing.figure.path.excerpt.span.start;
        Self { framing, camera, script, view: framing.figure.main.view, step, is_close: false }
    }

    pub(super) fn now(&self) -> f64 {
        self.script.seconds()
    }

    /// Adds a shot that ends with the board in `area`.
    pub(super) fn shoot(&mut self, camera: CameraMove, pace: Pace, seconds: f64, area: Rect) {
        let before = self.script.shots.last().map_or(area, |shot| shot.areas[1]);
        let is_close = self.is_close
            && match &camera {
                CameraMove::Rest(_) | CameraMove::Cut(_) => true,
                CameraMove::Glide(glide) => {
                    glide.is_pan() && self.script.shots.last().is_some_and(|shot| shot.is_close)
                }
                CameraMove::Track(_) => false,
            };
        let time = self.now()..self.now() + seconds;
        self.step = pace.steps.end;
        let shot = Shot { time, camera, pace, areas: [before, area], is_close };
        self.view = shot.pose(f64::MAX).view;
        self.script.shots.push(shot);
    }

    /// Adds a shot in which the piece goes on to step `until` at an even pace.
    fn add(&mut self, camera: CameraMove, seconds: f64, until: u64) {
        self.shoot(camera, Pace::even(self.step..until, seconds), seconds, self.framing.stage);
    }

    pub(super) fn wait(&mut self, seconds: f64) {
        self.add(CameraMove::Rest(self.view), seconds, self.step);
    }

    /// Waits, and makes a slide of what shows by then.
    pub(super) fn rest(&mut self, seconds: f64) {
        self.wait(seconds);
        self.script.rests.push(self.now() - 1e-6);
    }

    pub(super) fn hop_to(&mut self, step: u64) {
        if step > self.step {
            self.add(CameraMove::Rest(self.view), SLOW_HOP * (step - self.step) as f64, step);
        }
    }

    pub(super) fn seconds_of(&self, glide: Glide) -> f64 {
        let path = &self.framing.figure.path;
        let is_opening = self.step <= path.excerpt.span.start + u64::from(path.style.slow_steps);
        let share = if self.camera == Camera::Smooth || is_opening { 1.0 } else { HURRIED };
        (share * glide.seconds()).max(LEAST_GLIDE)
    }

    /// Gets to `view` at `step`: by opening there, by a glide, or by a cut over the steps between.
    pub(super) fn arrive(&mut self, view: Projection, step: u64, is_close: bool) {
        self.is_close = is_close;
        if self.script.shots.is_empty() {
            self.view = view;
            self.step = step;
        } else if step != self.step {
            self.step = step;
            self.add(CameraMove::Cut(view), CUT, step);
        } else if view != self.view {
            let glide = Glide::new(self.view, view, self.framing.stage);
            self.add(CameraMove::Glide(glide), self.seconds_of(glide), step);
        }
    }

    /// Changes the staging from now on.
    pub(super) fn stage(&mut self, change: impl FnOnce(&mut Staging)) {
        let mut staging = self.script.stagings.last().clone();
        change(&mut staging);
        self.script.stagings.set(self.now(), staging);
    }

    pub(super) fn say(&mut self, headline: Remark, remark: Option<Remark>) {
        self.script.speeches.set(self.now(), Speech::new(headline, remark));
    }

    /// What is said while the piece follows its rule.
    pub(super) fn instruction(&self) -> Remark {
        let walk = &self.framing.figure.path.excerpt.walk;
        if walk.origin == Origin::Rule {
            Remark::Rule(Moves::of(&walk.rule))
        } else {
            Remark::GivenPath
        }
    }

    /// How the board is best drawn at `time` of `shot`.
    fn legibility(&self, shot: &Shot, time: f64) -> Legibility {
        let (figure, pose) = (self.framing.figure, shot.pose(time));
        let port = figure.main.showing(pose.view, pose.area);
        let [first, last] = [shot.time.start, shot.time.end].map(|time| shot.pose(time).view.scale);
        let landed = match (self.camera, &shot.camera) {
            (Camera::Smooth, CameraMove::Track(_)) => 0.0,
            (Camera::Smooth, _) => self.framing.px(NOTED_SCALE).min(LANDED * first.max(last)),
            // In a GIF, numbers in flight would cost more bytes than the path.
            _ => LANDED * first.max(last),
        };
        let is_in_flight = !shot.is_close
            && first.min(last) < self.framing.px(NUMBERED_SCALE)
            && pose.view.scale < landed;
        let has_numbers = !is_in_flight && figure.path.numerals(&port, shot.is_close).is_some();
        let near = self.framing.px(if shot.is_close { CHEQUERED_SCALE } else { NUMBERED_SCALE });
        let closeness = match figure.path.closeness(pose.view.scale) {
            _ if has_numbers || (!is_in_flight && pose.view.scale >= near) => Closeness::Near,
            Closeness::Near => Closeness::Far,
            far => far,
        };
        Legibility { closeness, has_numbers }
    }

    /// The script, with the cues that follow from where the camera and the piece are.
    pub(super) fn finish(mut self) -> Script {
        let mut legibilities = Cues::new(*self.script.legibilities.last());
        for shot in &self.script.shots {
            let count = ((shot.time.end - shot.time.start) * JUDGED) as u32;
            for time in (0..=count).map(|tick| shot.time.start + f64::from(tick) / JUDGED) {
                let legibility = self.legibility(shot, time + FADE / 2.0);
                // Numbers that came and went during a run would only distract.
                let returns = legibility.closeness > legibilities.last().closeness && time > 0.0;
                if !(returns && matches!(shot.camera, CameraMove::Track(_))) {
                    legibilities.set(time, legibility);
                }
            }
        }
        self.script.legibilities = legibilities;

        let figure = self.framing.figure;
        let excerpt = &figure.path.excerpt;
        let traps = excerpt.traps().map(|trap| trap.steps).filter(|step| *step < excerpt.span.end);
        let mut steps: Vec<u64> = figure.marks.iter().map(|(step, _)| *step).chain(traps).collect();
        steps.sort_unstable();
        for step in steps {
            if let Some(time) = self.script.time_of(step) {
                self.script.marked.set(time, step + 1);
            }
        }
        self.script
    }
}
