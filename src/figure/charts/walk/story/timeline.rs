//! The moments of a story, from its script.

use super::director;
use super::framing::Framing;
use super::script::{CameraMove, Pose, Script, share};
use super::stage::{self, StageState};
use crate::draw::eased;
use crate::figure::animation::cues::{Cues, Fade};
use crate::figure::animation::narration::Narration;
use crate::figure::animation::timeline::{Camera, Moment, Timeline};
use crate::figure::charts::walk::panels::WalkPanels;
use crate::figure::scene::panel::Panel;
use crate::figure::scene::walk::{FASTEST_HOPS, MovingPiece};
use crate::figure::style::{Chapter, Part};
use crate::figure::words::{Counter, Mover, Title};

/// Counters change at most this often a second. Faster, they could not be read.
const COUNTS_A_SECOND: f64 = 12.5;
/// The colours of a GIF are taken from at most this many of the slides' moments.
const KEY_TIMES: usize = 6;

pub(in crate::figure::charts::walk) struct Story<'a> {
    figure: &'a WalkPanels,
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
        if self.is_slide { Pose { piece: MovingPiece::at(pose.piece.step), ..pose } } else { pose }
    }

    /// How much shows of what `is_there` or not.
    fn opacity(self, is_there: &Cues<bool>) -> f64 {
        let Fade { from, to, share } = self.of(is_there);
        f64::from(*from) * (1.0 - share) + f64::from(*to) * share
    }
}

impl<'a> Story<'a> {
    pub(in crate::figure::charts::walk) fn new(figure: &'a WalkPanels, camera: Camera) -> Self {
        let framing = Framing::new(figure);
        let script = director::script(framing, camera);
        let excerpt = &figure.path.excerpt;
        let mut counters = vec![(Counter::Step, excerpt.span.end)];
        // Among several pieces, a square's counter would not say whose it is.
        if excerpt.walk.rule.walkers == 1 {
            counters.push((Counter::Square, excerpt.walk.largest()));
        }
        let has_overview = script.has_overview.states().any(|has| *has);
        let narration =
            Narration::new(&figure.room, script.speeches.states(), counters, has_overview);
        Self { figure, script, narration }
    }

    fn board(&self, now: Instant) -> Panel {
        let (script, pose) = (&self.script, now.pose(&self.script));
        let board = now.of(&script.stagings).panel(|staging| {
            now.of(&script.legibilities).panel(|legibility| {
                now.of(&script.marked).panel(|marked| {
                    let state = StageState { staging, legibility: *legibility, marked: *marked };
                    stage::board(self.figure, script, now.time, pose, state)
                })
            })
        });
        let corner = self.narration.overview;
        if !corner.overlaps(pose.area) || self.figure.path.style.hides(Part::CloseUps) {
            return board;
        }
        // An overview that lies on the board would cut the numbers there.
        now.of(&script.has_overview).panel(|has_overview| {
            let mut board = board.clone();
            if *has_overview {
                board.overlay(move |out, port| out.clear_text(corner, 0.1 * port.view.scale));
            }
            board
        })
    }

    /// The words, the counters and the overview, where the legend and the close-ups will be.
    fn aside(&self, now: Instant) -> Panel {
        let Self { figure, script, .. } = self;
        let pose = now.pose(script);
        let mut panel = Panel::new(figure.main.clone());
        let shown = now.opacity(&script.has_overview);
        if shown > 0.0 && !figure.path.style.hides(Part::CloseUps) {
            let overview = stage::overview(figure, self.narration.overview, pose);
            panel.overlay(move |out, _| out.faded(shown, |out| overview.draw(out)));
        }
        if figure.path.style.hides(Part::Narration) {
            return panel;
        }
        let mut step = pose.piece.step;
        if pose.rate > FASTEST_HOPS && !now.is_slide {
            step = script.pose((now.time * COUNTS_A_SECOND).floor() / COUNTS_A_SECOND).piece.step;
        }
        let square = figure.main.squares.square(figure.path.excerpt.walk.trail.cell(step));
        let (narration, counted) = (self.narration.clone(), now.opacity(&script.has_counters));
        let Fade { from, to, share } = now.of(&script.speeches);
        let (from, to) = (from.clone(), to.clone());
        panel.overlay(move |out, _| {
            narration.draw_speech(out, Fade { from: &from, to: &to, share });
            out.faded(counted, |out| narration.draw_counters(out, &[step, square]));
        });
        panel
    }

    fn moment_at(&self, now: Instant) -> Moment {
        let panels = |now| [self.board(now), self.aside(now)];
        let shot = self.script.shot(now.time);
        let mut shown = Vec::from(panels(now));
        if let (CameraMove::Cut(_), false) = (&shot.camera, now.is_slide) {
            let before = panels(Instant { time: shot.time.start.next_down(), ..now });
            let after = panels(Instant { time: shot.time.end.next_down(), ..now });
            let share = eased(share(&shot.time, now.time));
            shown = before
                .into_iter()
                .zip(after)
                .map(|(before, after)| before.dissolved(after, share))
                .collect();
        }
        let path = &self.figure.path;
        let walk = &path.excerpt.walk;
        let sets_out = Title::SetsOut { mover: Mover::of(walk), from: walk.start() };
        let working_title = path.style.title.is_none().then_some(sets_out);
        Moment { has_legend: false, working_title, ..Moment::of(shown) }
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
        let moves =
            |camera: &CameraMove| matches!(camera, CameraMove::Glide(_) | CameraMove::Track(_));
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
        self.figure.path.style.chapters.contains(&Chapter::Result)
    }
}
