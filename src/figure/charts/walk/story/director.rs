//! The chapters of a story, shot by shot.

use kurbo::Rect;

use super::events::{Event, events};
use super::framing::Framing;
use super::remarks;
use super::script::{CameraMove, Emphasis, Script, Staging};
use super::writer::ScriptWriter;
use crate::compute::Origin;
use crate::draw::Margins;
use crate::figure::animation::camera::Glide;
use crate::figure::animation::cues::FADE;
use crate::figure::animation::narration::Speech;
use crate::figure::animation::pace::Pace;
use crate::figure::animation::timeline::Camera;
use crate::figure::animation::tracing::TRACING;
use crate::figure::scene::projection::{Projection, footprint, footprints};
use crate::figure::scene::walk::excerpt::{Excerpt, longest};
use crate::figure::style::Chapter;
use crate::figure::words::{BoardName, Leaps, Phrase, Remark, SquareKind};

// Seconds at the natural pace.
const LEAPING: f64 = 1.0;
const READING: f64 = 1.0;
const WEIGHING: f64 = 1.2;
const CHOSEN: f64 = 0.8;
const EVENT: f64 = 2.4;
const MARK: f64 = 1.5;
const BLOCKER: f64 = 0.32;
const PAUSE: f64 = 0.5;
const VERDICT: f64 = 1.8;
/// The rule stays in view after its first reading, so that can be quick.
const LETTERS_A_SECOND: f64 = 45.0;
/// Blockers light up in at most this many turns.
const MOST_TURNS: usize = 8;
/// The numbering is traced in a view with cells no smaller than this.
const TRACED_SCALE: f64 = 72.0;
/// A path of more steps is dimmed in a close view.
const LEAST_DIMMED: u64 = 40;
/// On the way back, it brightens after this much of the share for which it was dim on the way in.
const RELIT: f64 = 0.77;
/// Closer together than this, the blockers' markers would hide the trap's.
const CROWDED: f64 = 14.0;

struct Director<'a> {
    out: ScriptWriter<'a>,
    framing: Framing<'a>,
    excerpt: &'a Excerpt,
    /// What has yet to happen, the next last.
    events: Vec<Event>,
}

/// The script of the chapters that the style asks for.
pub(super) fn script(framing: Framing, camera: Camera) -> Script {
    let path = &framing.figure.path;
    let events = events(&path.excerpt).into_iter().rev().collect();
    let mut director = Director {
        out: ScriptWriter::new(framing, camera),
        framing,
        excerpt: &path.excerpt,
        events,
    };
    let has = |chapter| path.style.chapters.contains(&chapter);
    if has(Chapter::Board) {
        director.board();
    }
    if has(Chapter::Rule) {
        director.rule();
    }
    if has(Chapter::Run) {
        director.run(has(Chapter::Trap));
    }
    if has(Chapter::Trap) {
        director.trap();
    }
    if has(Chapter::Result) {
        director.result(has(Chapter::Trap));
    }
    director.out.finish()
}

impl Director<'_> {
    /// The step at which the slow ones end.
    fn last_slow(&self) -> u64 {
        let span = &self.excerpt.span;
        span.end.min(span.start + u64::from(self.framing.figure.path.style.slow_steps))
    }

    fn opening_view(&self) -> Projection {
        self.framing.of_choices(self.excerpt.span.start..self.last_slow())
    }

    fn emphasis(&mut self, emphasis: Emphasis) {
        self.out.stage(|staging| staging.emphasis = emphasis);
    }

    fn board(&mut self) {
        let Excerpt { walk, start, span, .. } = self.excerpt;
        let (framing, squares, opening) = (self.framing, walk.rule.squares(), self.opening_view());
        let first = footprint(squares.lattice(), squares.cell(squares.first));
        let suits = framing.shows(opening, first) && opening.scale >= framing.px(TRACED_SCALE);
        let traced = if suits { opening } else { framing.of(first.grown(3.0)) };
        self.out.arrive(traced, span.start, true);
        self.out.script.has_counters.set(0.0, false);
        self.out.say(Remark::Numbering, Some(Remark::Board(BoardName::of(squares))));
        self.emphasis(Emphasis::Numbering);
        self.out.script.tracing = PAUSE..PAUSE + TRACING;
        self.out.rest(PAUSE + TRACING + READING);

        let start = footprint(squares.lattice(), *start);
        if !framing.shows(traced, start) {
            self.out.say(remarks::starting(walk, span.start), None);
            self.emphasis(Emphasis::Journey);
            // Far apart, the two are seen together on the way.
            let both = first.union(start);
            let both = framing.of(both.grown(0.12 * both.size().max_side()));
            if both.scale < 0.5 * opening.scale.min(traced.scale) {
                self.out.arrive(both, span.start, false);
                self.out.rest(PAUSE);
            }
        }
        self.out.arrive(opening, span.start, true);
        if walk.origin != Origin::Jumps {
            self.out.say(
                Remark::Leaps(Leaps::of(&walk.rule)),
                Some(remarks::starting(walk, span.start)),
            );
            self.emphasis(Emphasis::Leaps);
            self.out.script.leaping = self.out.now() + PAUSE..self.out.now() + PAUSE + LEAPING;
            self.out.rest(PAUSE + LEAPING + READING);
        }
    }

    /// Takes up the walk at its start, or where the chapter before left it.
    fn begin(&mut self) {
        if self.out.script.shots.is_empty() {
            self.out.arrive(self.opening_view(), self.excerpt.span.start, true);
        }
        self.emphasis(Emphasis::Nothing);
        self.out.script.has_counters.set(self.out.now(), true);
    }

    fn rule(&mut self) {
        let (walk, last) = (&self.excerpt.walk, self.last_slow());
        self.begin();
        let is_shaded = self.excerpt.shows_candidates;
        let remark =
            is_shaded.then(|| Remark::Shaded(SquareKind::passing(walk.rule.cell_filters())));
        // A long rule takes longer to read.
        let reading = (self.out.instruction().english().len() + remark.english().len()) as f64
            / LETTERS_A_SECOND;
        self.out.say(self.out.instruction(), remark);
        if self.out.step == last || is_shaded {
            self.out.rest(reading.max(2.0 * READING));
        } else {
            self.out.wait(reading.max(READING));
        }
        for step in self.out.step..last {
            if !self.framing.shows(self.out.view, self.framing.choice(step)) {
                self.out.arrive(self.framing.of_choices(step..last), step, true);
            }
            if let Some(decision) = self.framing.figure.decision(step) {
                self.out
                    .say(self.out.instruction(), Some(remarks::choices(walk, step + 1, decision)));
                self.emphasis(Emphasis::Choices(step));
                self.out.rest(WEIGHING);
                let event = self.events.iter().find(|event| event.step == step);
                let remark = event
                    .map_or_else(|| remarks::taken(walk, step + 1), |event| event.remark.clone());
                self.out.say(self.out.instruction(), Some(remark));
                self.emphasis(Emphasis::Winner(step));
                self.out.rest(CHOSEN);
                self.emphasis(Emphasis::Nothing);
                self.out.hop_to(step + 1);
            } else {
                self.out.hop_to(step + 1);
                self.out.rest(PAUSE);
            }
        }
        self.out.wait(0.4 * PAUSE);
    }

    /// Runs on to step `until`, and stops at each mark on the way.
    fn run_to(&mut self, until: u64) {
        for (step, mark) in &self.framing.figure.marks {
            if *step > self.out.step && *step <= until {
                self.out.run_to(*step);
                self.out.say(Remark::Mark(mark.label.clone()), None);
                self.out.script.rests.pop();
                self.out.rest(MARK);
            }
        }
        self.out.run_to(until);
    }

    /// The step from which the piece is watched closely, as it comes to `ground` at `step`.
    fn last_of_run(&self, ground: Rect, step: u64) -> u64 {
        self.framing.closing_in(ground, self.out.step..step, self.out.view).1
    }

    /// The share of a glide to a close view in which the path is dimmed. A dense one then costs a GIF half
    /// the bytes.
    fn dimmed_share(&self) -> f64 {
        if self.out.camera == Camera::Smooth || self.excerpt.sparse { 0.45 } else { 1.0 }
    }

    /// Goes close to `ground`, and watches the last steps up to `step`.
    fn close_in(&mut self, ground: Rect, step: u64) {
        let (view, from) = self.framing.closing_in(ground, self.out.step..step, self.out.view);
        self.emphasis(Emphasis::Nothing);
        let start = self.out.now();
        let glides = from == self.out.step;
        self.out.arrive(view, from, true);
        // Numbers cannot be read through a tangle of lines.
        if from - self.excerpt.span.start > LEAST_DIMMED {
            let staging = Staging { dim_until: from, ..self.out.script.stagings.last().clone() };
            let share = if glides { 1.0 - self.dimmed_share() } else { 0.0 };
            self.out.script.stagings.set(start + share * (self.out.now() - start), staging);
        }
        self.out.hop_to(step);
    }

    fn stop_at(&mut self, event: Event) {
        let excerpt = self.excerpt;
        let cells = footprints(excerpt.lattice(), event.cells.iter().copied().chain([event.cell]));
        let ground = self.framing.surroundings(event.cell).union(cells);
        self.run_to(self.last_of_run(ground, event.step));
        self.close_in(ground, event.step);
        self.out.say(event.remark, None);
        self.emphasis(Emphasis::Cells(event.cells));
        self.out.rest(EVENT);
        self.emphasis(Emphasis::Nothing);
        let next = self.events.last().map_or(excerpt.span.end - 1, |next| next.step);
        let in_view = |steps| {
            self.framing.shows(self.out.view, excerpt.ground(event.step..event.step + steps))
        };
        self.out.hop_to(event.step + longest((next - event.step).min(2), in_view));
        self.out.wait(PAUSE);
    }

    fn trap_ground(&self) -> Rect {
        self.excerpt.ending()
    }

    fn run(&mut self, leads_to_trap: bool) {
        let Excerpt { span, trapped, .. } = self.excerpt;
        self.begin();
        if self.out.script.shots.is_empty() {
            self.out.say(self.out.instruction(), None);
            self.out.rest(READING);
        }
        while let Some(event) = self.events.pop() {
            if event.step >= self.out.step {
                self.stop_at(event);
            }
        }
        let closes_in = leads_to_trap && *trapped;
        self.run_to(if closes_in {
            self.last_of_run(self.trap_ground(), span.end)
        } else {
            span.end
        });
        if !leads_to_trap {
            self.out.wait(PAUSE);
        }
    }

    fn trap(&mut self) {
        let Excerpt { walk, span, trapped, .. } = self.excerpt;
        self.out.script.has_counters.set(self.out.now(), true);
        if *trapped {
            self.out.say(self.out.instruction(), None);
            self.close_in(self.trap_ground(), span.end);
            self.out.say(self.out.instruction(), Some(Remark::WhereNext));
            self.out.rest(READING);
            let all = walk.blockers().len();
            let turns = all.min(MOST_TURNS);
            for lit in (1..=turns).map(|turn| all * turn / turns) {
                self.out.say(remarks::closed_exits(walk, lit), None);
                self.out.stage(|staging| staging.blockers = lit);
                self.out.wait(BLOCKER);
            }
            self.out.wait(PAUSE);
        } else if self.out.step != span.end || self.out.script.shots.is_empty() {
            self.emphasis(Emphasis::Nothing);
            self.out.arrive(self.framing.whole(), span.end, false);
        }
        self.give_verdict();
        self.out.rest(VERDICT);
    }

    fn give_verdict(&mut self) {
        let Excerpt { walk, span, trapped, .. } = self.excerpt;
        let lit = self.out.script.stagings.last().blockers;
        let remark = (lit > 0).then(|| remarks::closed_exits(walk, lit));
        self.out.say(remarks::verdict(walk, span.end, *trapped), remark);
        self.out.stage(|staging| {
            staging.emphasis = Emphasis::Nothing;
            staging.is_trapped = *trapped;
        });
    }

    /// Goes to the finished picture's view, which the playback then fades to.
    fn result(&mut self, follows_trap: bool) {
        let Excerpt { span, end, .. } = self.excerpt;
        let (Framing { stage, aside, .. }, main) = (self.framing, &self.framing.figure.main);
        if !follows_trap {
            self.out.script.has_counters.set(self.out.now(), true);
            self.give_verdict();
            if self.out.step != span.end || self.out.script.shots.is_empty() {
                self.out.arrive(self.framing.whole(), span.end, false);
            }
            self.out.wait(VERDICT);
        }
        let area = Rect { y0: stage.y0, ..stage.union(main.area) };
        let is_under_header = self.framing.figure.room.has_text && main.area.x1 > stage.x1 + 1.0;
        // A crop may leave the piece out.
        let shows_piece =
            !is_under_header && main.shows(*end) && area.contains(main.view.point(*end));
        let (view, area) =
            if shows_piece { (main.view, area) } else { (self.framing.whole(), stage) };
        if self.out.view == view {
            return;
        }
        let now = self.out.now();
        self.out.script.has_overview.set(now, false);
        let glide = Glide::new(self.out.view, view, stage);
        let seconds = self.out.seconds_of(glide);
        // The words make way for the board if they must, and else for the legend.
        let gone = if area.overlaps(aside) { now } else { now + seconds - FADE };
        self.out.script.speeches.set(gone, Speech::default());
        self.out.script.has_counters.set(gone, false);
        let gaps = self
            .excerpt
            .trap_cells()
            .into_iter()
            .map(|cell| view.point(cell).distance(view.point(*end)));
        let mut staging = Staging { dim_until: 0, ..self.out.script.stagings.last().clone() };
        if gaps.fold(0.0, f64::max) < self.framing.px(CROWDED) {
            staging.blockers = 0;
        }
        self.out.script.stagings.set(now + RELIT * self.dimmed_share() * seconds, staging);
        self.out.shoot(
            CameraMove::Glide(glide),
            Pace::even(span.end..span.end, seconds),
            seconds,
            area,
        );
    }
}
