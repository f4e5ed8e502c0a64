//! The moments of a story, from its script.

use super::director;
use super::framing::Framing;
use super::narration::Narration;
use super::script::{Move, Pose, Script, share};
use super::stage::{self, State};
use crate::figure::camera::eased;
use crate::figure::chart::{Camera, Moment, Timeline};
use crate::figure::cues::{Cues, Fade};
use crate::figure::panel::Panel;
use crate::figure::style::{Chapter, Part};
use crate::figure::walk::piece::{FASTEST_HOPS, Piece};
use crate::figure::walk::placed::PlacedWalk;
use crate::figure::words::story as words;

/// Counters change at most this often a second. Faster, they could not be read.
const COUNTS_A_SECOND: f64 = 12.5;
/// The colours of a GIF are taken from at most this many of the slides' moments.
const KEY_TIMES: usize = 6;

pub(in crate::figure::walk) struct Story<'a> {
    placed: &'a PlacedWalk,
    pub(super) script: Script,
    pub(super) narration: Narration,
}

/// A time in a story. A slide shows its changes as over, and its piece on a square.
#[derive(Clone, Copy)]
struct Instant {
    time: f64,
    is_slide: bool,
}

impl Instant {
    fn of<T: PartialEq>(self, cues: &Cues<T>) -> Fade<&T> {
        let fade = cues.at(self.time);
        if self.is_slide { Fade { share: 1.0, ..fade } } else { fade }
    }

    fn pose(self, script: &Script) -> Pose {
        let pose = script.pose(self.time);
        if self.is_slide { Pose { piece: Piece::at(pose.piece.step), ..pose } } else { pose }
    }

    /// How much shows of what `is_there` or not.
    fn opacity(self, is_there: &Cues<bool>) -> f64 {
        let Fade { from, to, share } = self.of(is_there);
        f64::from(*from) * (1.0 - share) + f64::from(*to) * share
    }
}

impl<'a> Story<'a> {
    pub(in crate::figure::walk) fn new(placed: &'a PlacedWalk, camera: Camera) -> Self {
        let framing = Framing::new(placed);
        let script = director::script(framing, camera);
        Self { placed, narration: Narration::new(framing, &script), script }
    }

    fn board(&self, now: Instant) -> Panel {
        let (script, pose) = (&self.script, now.pose(&self.script));
        now.of(&script.scenes).panel(|scene| {
            now.of(&script.details).panel(|detail| {
                now.of(&script.marked).panel(|marked| {
                    let state = State { scene, detail: *detail, marked: *marked };
                    stage::board(self.placed, script, now.time, pose, state)
                })
            })
        })
    }

    /// The words, the counters and the overview, where the legend and the close-ups will be.
    fn aside(&self, now: Instant) -> Panel {
        let Self { placed, script, .. } = self;
        let pose = now.pose(script);
        let mut panel = Panel::new(placed.main.clone());
        let shown = now.opacity(&script.has_overview);
        if shown > 0.0 && !placed.path.style.hides(Part::CloseUps) {
            let overview = stage::overview(placed, self.narration.overview, pose);
            panel.overlay(move |out, _| out.faded(shown, |out| overview.draw(out)));
        }
        if placed.path.style.hides(Part::Narration) {
            return panel;
        }
        let mut step = pose.piece.step;
        if pose.rate > FASTEST_HOPS && !now.is_slide {
            step = script.pose((now.time * COUNTS_A_SECOND).floor() / COUNTS_A_SECOND).piece.step;
        }
        let square = placed.main.squares.square(placed.path.excerpt.walk.trail.cell(step));
        let (narration, counted) = (self.narration.clone(), now.opacity(&script.has_counters));
        let Fade { from, to, share } = now.of(&script.words);
        let (from, to) = (from.clone(), to.clone());
        panel.overlay(move |out, _| {
            narration.draw_words(out, Fade { from: &from, to: &to, share });
            out.faded(counted, |out| narration.draw_counters(out, step, square));
        });
        panel
    }

    fn moment_at(&self, now: Instant) -> Moment {
        let panels = |now| [self.board(now), self.aside(now)];
        let shot = self.script.shot(now.time);
        let mut shown = Vec::from(panels(now));
        if let (Move::Cut(_), false) = (&shot.camera, now.is_slide) {
            let before = panels(Instant { time: shot.time.start.next_down(), ..now });
            let after = panels(Instant { time: shot.time.end.next_down(), ..now });
            let share = eased(share(&shot.time, now.time));
            shown = before
                .into_iter()
                .zip(after)
                .map(|(before, after)| before.dissolved(after, share))
                .collect();
        }
        let path = &self.placed.path;
        let working_title =
            path.style.title.is_none().then(|| words::working_title(&path.excerpt.walk));
        Moment { panels: shown, has_legend: false, working_title }
    }
}

impl Timeline for Story<'_> {
    fn seconds(&self) -> f64 {
        self.script.seconds()
    }

    fn moment(&self, time: f64) -> Moment {
        self.moment_at(Instant { time, is_slide: false })
    }

    fn zooms(&self) -> bool {
        let moves = |camera: &Move| matches!(camera, Move::Glide(_) | Move::Track(_));
        self.script.shots.iter().any(|shot| moves(&shot.camera))
    }

    fn key_times(&self) -> Vec<f64> {
        let rests = &self.script.rests;
        rests.iter().rev().step_by(rests.len().div_ceil(KEY_TIMES).max(1)).copied().collect()
    }

    fn slides(&self) -> Vec<Moment> {
        self.script
            .rests
            .iter()
            .map(|time| self.moment_at(Instant { time: *time, is_slide: true }))
            .collect()
    }

    fn ends_on_still(&self) -> bool {
        self.placed.path.style.chapters.contains(&Chapter::Result)
    }
}
