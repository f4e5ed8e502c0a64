//! The counters and the words beside a story.

use super::captions;
use super::script::{self, Action, Beat};
use super::story::Story;
use crate::base::words::{counted, grouped};
use crate::figure::geometry::{Point, Rect, point};
use crate::figure::sheet::{Lettering, Scene};
use crate::figure::theme::END;

impl Story<'_> {
    /// The words for the moment, and whether they are the verdict on a trapped piece.
    pub(super) fn narration(&self, beat: &Beat, lit: usize) -> (String, bool) {
        let stretch = &self.plate.stage.stretch;
        let (walk, steps) = (&stretch.walk, counted(beat.steps.end, "step"));
        let barred = walk.blockers().iter().any(|blocker| blocker.step().is_none());
        let words = match beat.action {
            _ if beat.ended && stretch.trapped => {
                return (format!("Trapped on {} after {steps}", walk.end()), true);
            }
            _ if beat.ended => format!("Still moving at step {}", grouped(beat.steps.end)),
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
    pub(super) fn draw_aside(&self, scene: &mut Scene, step: u64, (words, alarm): (String, bool)) {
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
        let width = if side_by_side { aside.width() / 2.0 - pen.px(56.0) } else { aside.width() };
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
