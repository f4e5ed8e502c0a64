//! The frames of a walk's two animations: the story, and the path drawing itself.

use super::captions;
use super::plate::PathPlate;
use super::script::{self, Action, Beat};
use super::stage::{Progress, Stage};
use crate::base::words::{counted, grouped};
use crate::board::Cell;
use crate::scene::geometry::{Point, Rect, point};
use crate::scene::sheet::{Lettering, Outline, Scene};
use crate::scene::view::{View, ground};
use crate::scene::{Camera, Film};
use crate::style::{END, UNVISITED};
use crate::walk::Origin;

/// The piece's symbol is this share of a cell, and no smaller than `LEAST_PIECE`.
const PIECE_SHARE: f64 = 0.82;
const LEAST_PIECE: f64 = 36.0;
/// Above this many steps a second, the piece goes from cell to cell without hopping.
const FASTEST_HOPS: f64 = 14.0;
/// Within this share of a hop from a cell, the piece hides the cell's number.
const COVERING_HOP: f64 = 0.12;
/// Counters change at most this often a second. Faster, they could not be read, and each change
/// costs bytes.
const COUNTS_A_SECOND: f64 = 6.25;
/// The power by which a zoom slows down.
const EASING: f64 = 1.7;
/// A drawing takes this long a step, within the two bounds.
const DRAWING_SECONDS: (f64, f64, f64) = (0.2, 2.0, 9.0);

/// Slow at both ends.
fn eased(share: f64) -> f64 {
    share * share * (3.0 - 2.0 * share)
}

/// Draws the piece `hop` of the way from step `step` to the next, with the line behind it.
fn draw_piece(scene: &mut Scene, stage: &Stage, view: View, (step, hop): (u64, f64)) {
    let walk = &stage.stretch.walk;
    let mut at = view.point(walk.trail.cell(step));
    if let Some(next) = walk.trail.replay(step..step + 1).next().filter(|_| hop > 0.0) {
        let to = at.towards(view.point(next.to), eased(hop));
        // The line starts clear of the number that the piece leaves.
        let clear = if view.scale >= stage.pen.px(super::stage::NUMBERED_SCALE) {
            0.3 * view.scale
        } else {
            0.0
        };
        if (to - at).length() > clear {
            let line = Outline::Segment(at + (to - at).unit() * clear, to);
            scene.stroke(line, stage.line_width(view.scale), stage.step_color(&next));
        }
        at = to;
    }
    let symbol = if walk.origin == Origin::Jumps { '♟' } else { walk.rule.piece.symbol() };
    stage.pen.piece(
        scene,
        symbol,
        at,
        (PIECE_SHARE * view.scale).max(stage.pen.px(LEAST_PIECE)).round(),
    );
}

/// The cell that the piece stands on, or is just leaving or reaching.
fn covered(stage: &Stage, (step, hop): (u64, f64)) -> Option<Cell> {
    let nearest = stage.stretch.walk.trail.cell(step + u64::from(hop > 0.5));
    (eased(hop.min(1.0 - hop)) < COVERING_HOP).then_some(nearest)
}

/// The step and the hop beyond it, after the share `done` of `steps` at `pace` steps a second.
fn position(steps: &std::ops::Range<u64>, done: f64, pace: f64) -> (u64, f64) {
    let exact = done * (steps.end - steps.start) as f64;
    (
        (steps.start + exact as u64).min(steps.end),
        if pace <= FASTEST_HOPS { exact.fract() } else { 0.0 },
    )
}

/// The path draws itself on the finished plate.
pub(super) struct Drawing<'a> {
    plate: &'a PathPlate,
    surround: Scene,
}

impl<'a> Drawing<'a> {
    pub(super) fn new(plate: &'a PathPlate) -> Self {
        Self { plate, surround: plate.surround() }
    }
}

impl Film for Drawing<'_> {
    fn seconds(&self) -> f64 {
        let (span, (each, least, most)) = (&self.plate.stage.stretch.span, DRAWING_SECONDS);
        (each * (span.end - span.start) as f64).clamp(least, most)
    }

    fn scene(&self, time: f64) -> Scene {
        let (plate, span) = (self.plate, &self.plate.stage.stretch.span);
        let (steps, hop) =
            position(span, time / self.seconds(), (span.end - span.start) as f64 / self.seconds());
        let mut scene = plate.with_path(
            self.surround.clone(),
            Progress {
                steps,
                blockers: 0,
                ended: false,
                dim_until: 0,
                covered: covered(&plate.stage, (steps, hop)),
            },
        );
        scene.within(plate.page.stage.grown(plate.page.pen.px(8.0)), |scene| {
            draw_piece(scene, &plate.stage, plate.view, (steps, hop))
        });
        scene
    }
}

/// The walk as a story: the rule, the run, the trap.
pub(super) struct Story<'a> {
    plate: &'a PathPlate,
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

    /// The words for the moment, and whether they are the verdict on a trapped piece.
    fn narration(&self, beat: &Beat, lit: usize) -> (String, bool) {
        let stretch = &self.plate.stage.stretch;
        let (walk, steps) = (&stretch.walk, counted(beat.steps.end, "step"));
        let barred = walk.blockers().iter().any(|blocker| blocker.step().is_none());
        let words = match beat.action {
            _ if beat.ended && stretch.trapped => {
                return (format!("Trapped on {} after {steps}", walk.end()), true);
            }
            _ if beat.ended => format!("Still moving after {steps}"),
            Action::Block => {
                let why = if barred { "visited or barred" } else { "already visited" };
                format!("{lit} of {} {why}", counted(walk.blockers().len() as u64, "exit"))
            }
            _ if beat.steps.start <= stretch.span.start + script::SLOW_STEPS => {
                captions::choice(walk)
            }
            _ => String::new(),
        };
        (words, false)
    }

    /// The counters and the narration, in the room that the legend and close-ups get at the end.
    fn draw_aside(&self, scene: &mut Scene, step: u64, (words, alarm): (String, bool)) {
        let (pen, aside, walk) =
            (&self.plate.page.pen, self.plate.page.aside, &self.plate.stage.stretch.walk);
        let square = walk.rule.squares().square(walk.trail.cell(step)).to_string();
        let color = if alarm { END } else { pen.inks.text };
        if aside.height() < pen.px(300.0) {
            let line = if words.is_empty() {
                format!("step {} · square {square}", grouped(step))
            } else {
                words
            };
            let lettering = Lettering { color, ..pen.strong(28.0) }.fitted(&line, aside.width());
            let place = point(aside.left, aside.top + pen.px(22.0));
            return scene.within(aside, |scene| scene.text(lettering.starting(&line, place)));
        }
        let side_by_side = aside.width() >= pen.px(560.0);
        let width = if side_by_side { aside.width() / 2.0 - pen.px(16.0) } else { aside.width() };
        let widest = [
            grouped(self.plate.stage.stretch.span.end),
            walk.end().max(walk.start()).to_string() + "0",
        ];
        let big = widest.iter().fold(pen.strong(76.0), |big, widest| big.fitted(widest, width));
        let mut corner: Point = point(aside.left, aside.top);
        for (name, value) in [("step", grouped(step)), ("square", square)] {
            scene.text(pen.muted(26.0).starting(name, corner + point(0.0, pen.px(18.0))));
            scene.text(
                big.fitted(&value, width).starting(&value, corner + point(0.0, pen.px(82.0))),
            );
            corner = corner
                + if side_by_side {
                    point(aside.width() / 2.0, 0.0)
                } else {
                    point(0.0, pen.px(160.0))
                };
        }
        let below =
            Rect { top: corner.y + pen.px(if side_by_side { 190.0 } else { 30.0 }), ..aside };
        let sizes = [if side_by_side { 52.0 } else { 42.0 }, 40.0, 32.0, 26.0, 20.0]
            .map(|size| Lettering { color, ..pen.strong(size) });
        let fits = |lettering: &Lettering| {
            lettering.wrapped(&words, below.width()).len() as f64 * lettering.leading()
                <= below.height()
        };
        if let Some(lettering) = sizes.into_iter().find(fits) {
            let lines = lettering.balanced(&words, below.width());
            lettering
                .paragraph(&lines, point(below.left, below.top))
                .for_each(|line| scene.text(line));
        }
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
        let (mut view, mut at, mut offers) = (beat.view, (beat.steps.start, 0.0), [].as_slice());
        let mut counted = beat.steps.start;
        let mut blockers = if beat.ended { usize::MAX } else { 0 };
        match beat.action {
            Action::Zoom(to) => view = self.zoomed(beat, to, share),
            Action::Weigh(_) => offers = &plate.offers[beat.steps.start as usize],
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
        let area = if is_final { plate.area } else { plate.page.stage };
        let cells =
            stage.cells(view, if is_close && !in_flight { view.whole_cells(area) } else { area });
        let numerals = stage.numerals(&cells, is_close).filter(|_| !in_flight);
        let valued = if walk.origin == Origin::Rule { offers } else { &[] };
        stage.draw(&mut scene, &cells, numerals, progress, valued);
        scene.within(cells.area.grown(pen.px(8.0)), |scene| {
            let next = walk.trail.cell(at.0 + 1);
            for offer in offers {
                let wins = matches!(beat.action, Action::Weigh(true)) && offer.cell == next;
                let (width, color) = if wins { (6.0, UNVISITED) } else { (2.0, pen.inks.text) };
                cells.outline(scene, offer.cell, pen.px(width), color);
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
