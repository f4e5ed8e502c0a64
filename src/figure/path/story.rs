//! The frames of a story, from its script.

use super::plate::PathPlate;
use super::script::{self, Action, Beat};
use super::sprite::{FASTEST_HOPS, covered, draw_piece, position};
use super::stage::Progress;
use crate::compute::Origin;
use crate::figure::sheet::Scene;
use crate::figure::theme::UNVISITED;
use crate::figure::view::{View, ground};
use crate::figure::{Camera, Film};

/// Counters change at most this often a second. Faster, they could not be read, and each change
/// costs bytes.
const COUNTS_A_SECOND: f64 = 6.25;
/// The power by which a zoom slows down.
const EASING: f64 = 1.7;

/// The walk as a story: the rule, the run, the trap.
pub(super) struct Story<'a> {
    pub(super) plate: &'a PathPlate,
    beats: Vec<Beat>,
    camera: Camera,
}

impl<'a> Story<'a> {
    pub(super) fn new(plate: &'a PathPlate, camera: Camera) -> Self {
        Self { plate, beats: script::write(plate), camera }
    }

    /// The beat at `time`, and how much of it is over.
    fn beat(&self, mut time: f64) -> (&Beat, f64) {
        for beat in &self.beats {
            if time < beat.seconds {
                return (beat, time / beat.seconds);
            }
            time -= beat.seconds;
        }
        (&self.beats[self.beats.len() - 1], 1.0)
    }

    /// The view `share` of the way through a zoom. The scale changes by equal factors, and the
    /// piece glides straight from its place in one view to its place in the other.
    fn zoomed(&self, beat: &Beat, to: View, share: f64) -> View {
        // Slow only at the close end: a frame of the whole path costs five times the bytes.
        let share = if to.scale > beat.view.scale {
            1.0 - (1.0 - share).powf(EASING)
        } else {
            share.powf(EASING)
        };
        let share = match (self.camera, share) {
            (Camera::Smooth, share) => share,
            (Camera::Stepped(views), share) => {
                (share * f64::from(views + 1)).round() / f64::from(views + 1)
            }
        };
        let (from, piece) = (beat.view, self.plate.stage.stretch.walk.trail.cell(beat.steps.start));
        if share <= 0.0 || share >= 1.0 {
            return if share <= 0.0 { from } else { to };
        }
        let scale = from.scale * (to.scale / from.scale).powf(share);
        View::pinned(
            from.lattice,
            scale,
            ground(from.lattice, piece),
            from.point(piece).towards(to.point(piece), share),
        )
    }
}

impl Film for Story<'_> {
    fn seconds(&self) -> f64 {
        self.beats.iter().map(|beat| beat.seconds).sum()
    }

    fn telling_moments(&self) -> Vec<f64> {
        // The first choices, the brisk hops and the verdict.
        vec![0.2 * self.seconds(), 0.35 * self.seconds(), (self.seconds() - 1.0).max(0.0)]
    }

    fn scene(&self, time: f64) -> Scene {
        let (plate, stage, (beat, share)) = (self.plate, &self.plate.stage, self.beat(time));
        let (walk, pen) = (&stage.stretch.walk, &stage.pen);
        let (mut view, mut at, mut legal_moves) =
            (beat.view, (beat.steps.start, 0.0), [].as_slice());
        let mut counted = beat.steps.start;
        let mut blockers = if beat.ended { usize::MAX } else { 0 };
        match beat.action {
            Action::Zoom(to) => view = self.zoomed(beat, to, share),
            Action::Weigh(_) => legal_moves = &plate.legal_moves[beat.steps.start as usize],
            Action::Block => {
                blockers =
                    ((share * walk.blockers().len() as f64) as usize + 1).min(walk.blockers().len())
            }
            Action::Run(gain) => {
                let done = |share: f64| {
                    if gain == 1.0 { share } else { (gain.powf(share) - 1.0) / (gain - 1.0) }
                };
                let pace = (beat.steps.end - beat.steps.start) as f64 / beat.seconds;
                let counts = if pace > FASTEST_HOPS { beat.seconds * COUNTS_A_SECOND } else { 1e9 };
                at = position(&beat.steps, done(share), pace);
                counted = position(&beat.steps, done((share * counts).floor() / counts), pace).0;
            }
            Action::Wait | Action::Verdict => {}
        }
        // The old path is dimmed only near the trap, where it would run through the numbers.
        let dims = view.scale > 1.8 * plate.view.scale || !matches!(beat.action, Action::Zoom(_));
        let progress = Progress {
            steps: at.0,
            blockers,
            ended: beat.ended,
            dim_until: if dims { beat.dim_until } else { 0 },
            covered: covered(stage, at).filter(|_| !beat.ended),
        };

        let mut scene = plate.page.begin(plate.working_title.as_deref());
        let is_final = view == plate.view && stage.look.crop.is_none();

        let in_flight = matches!(beat.action, Action::Zoom(to) if view != to && view != beat.view);
        let is_close = view.scale > 1.5 * plate.view.scale && view.scale >= pen.px(40.0);
        let area = if is_final { plate.area } else { plate.page.board };
        let cells =
            stage.cells(view, if is_close && !in_flight { view.whole_cells(area) } else { area });
        let numerals = stage.numerals(&cells, is_close).filter(|_| !in_flight);
        let valued = if walk.origin == Origin::Rule { legal_moves } else { &[] };
        stage.draw(&mut scene, &cells, numerals, progress, valued);
        scene.within(cells.area.grown(pen.px(8.0)), |scene| {
            let next = walk.trail.cell(at.0 + 1);
            for legal in legal_moves {
                let wins = matches!(beat.action, Action::Weigh(true)) && legal.cell == next;
                let (width, color) = if wins { (6.0, UNVISITED) } else { (2.0, pen.inks.text) };
                cells.outline(scene, legal.cell, pen.px(width), color);
            }
            if beat.ended && stage.look.markers.contains(&crate::recipe::Marker::End) {
                stage.draw_moving(scene, view, numerals.is_some());
            } else {
                draw_piece(scene, stage, view, at);
            }
        });
        self.draw_aside(&mut scene, counted, self.narration(beat, blockers));
        scene
    }
}
