//! A board that fills: the first steps slowly, and then ever faster as the camera pulls back.

use super::filling::Filling;
use super::texture::{PlacedTexture, viewport};
use super::turns::{attacks, commentary};
use crate::board::{Bounds, Cell};
use crate::figure::camera::{Glide, eased};
use crate::figure::chart::{Detail, Moment, Room, Timeline};
use crate::figure::panel::Panel;
use crate::figure::style::{AnimationKind, Chapter, Part};
use crate::figure::view::{View, footprints, scale_to_fit};
use crate::figure::viewport::Viewport;

/// Seconds for a turn that is played slowly, and for a square.
const SLOW_TURN: f64 = 1.6;
const SLOW_SQUARE: f64 = 0.4;
/// One of the style's slow steps is a round of turns, or this many squares.
const SQUARES_A_STEP: u64 = 3;
/// The share of a slow step in which it fades in.
const FADING: f64 = 0.35;
/// Up to this step, each fades into the next.
const LAST_FADED: u64 = 60;
/// The pull back takes these seconds, and this many more for each tenfold of steps.
const PULL: f64 = 3.0;
const PULL_PER_TENFOLD: f64 = 1.1;
/// The least radius of the opening view.
const OPENING_RADIUS: i64 = 3;
/// Numbers fade out as cells shrink from the one size to the other.
const NUMBERED_CELLS: [f64; 2] = [56.0, 40.0];

pub(super) struct Growth<'a> {
    placed: &'a PlacedTexture,
    filling: &'a Filling,
    /// The view that it ends on.
    main: Viewport,
    /// Whether words stand in place of the legend.
    has_words: bool,
    slow_steps: u64,
    /// Seconds for each of those.
    pace: f64,
    /// Seconds for all the rest.
    pull: f64,
    steps: u64,
    opening: View,
}

impl<'a> Growth<'a> {
    pub(super) fn new(placed: &'a PlacedTexture, filling: &'a Filling) -> Self {
        let PlacedTexture { chart, room, .. } = placed;
        let (style, window) = (&chart.style, filling.window());
        let has = |chapter| style.chapters.contains(&chapter);
        let steps = filling.steps_below(window.end());
        let (round, pace) = match filling {
            Filling::Turns(placement) => (placement.pieces().len() as u64, SLOW_TURN),
            Filling::Squares(_) => (SQUARES_A_STEP, SLOW_SQUARE),
        };
        let rounds = if has(Chapter::Board) || has(Chapter::Rule) { style.slow_steps } else { 0 };
        let slow_steps = steps.min(round * u64::from(rounds));

        let has_room = room.has_text && !room.aside.is_zero_area();
        let has_words =
            matches!(filling, Filling::Turns(_)) && has_room && !style.hides(Part::Narration);
        let main = match has_words && room.stage != room.main {
            true => viewport(chart, Detail::Pixels, &Room { main: room.stage, ..room.clone() }),
            false => placed.main.clone(),
        };
        let lattice = main.view.lattice;
        let rings =
            (1..=slow_steps).filter_map(|step| filling.cell(step)).map(|at| lattice.ring(at));
        let radius = (rings.max().unwrap_or(0) + 1).max(OPENING_RADIUS);
        let near = Bounds::of(Cell::default()).grown(radius).clipped(window.bounds);
        let ground = footprints(lattice, near.cells().filter(|at| lattice.ring(*at) <= radius));
        let scale = scale_to_fit(ground, main.area);
        let is_still = style.animation == AnimationKind::Draw;
        let opening = match is_still || scale < 1.3 * main.view.scale {
            true => main.view,
            false => View::pinned(lattice, scale, ground.center(), main.area.center()),
        };
        // Under a still camera far away, single steps could not be seen.
        let slow_steps =
            if opening.scale < main.look.px(NUMBERED_CELLS[1]) { 0 } else { slow_steps };
        let tenfolds = (steps as f64 / slow_steps.max(1) as f64).log10().max(0.0);
        let pull = if steps > slow_steps && has(Chapter::Run) {
            PULL + PULL_PER_TENFOLD * tenfolds
        } else {
            0.0
        };
        Self { placed, filling, main, has_words, slow_steps, pace, pull, steps, opening }
    }

    /// The first slow step comes after a look at the empty board.
    fn slow_seconds(&self) -> f64 {
        (self.slow_steps + 1) as f64 * self.pace
    }

    /// How much of the pull back is over at `time`.
    fn pulled(&self, time: f64) -> f64 {
        if self.pull > 0.0 { (time - self.slow_seconds()) / self.pull } else { 0.0 }
    }

    /// The steps that are done at `time`. A fraction is one that is fading in.
    fn steps_at(&self, time: f64) -> f64 {
        let paced = (time / self.pace - 1.0).max(0.0);
        if time < self.slow_seconds() {
            return paced.floor() + eased(paced.fract() / FADING);
        }
        let share = eased(self.pulled(time));
        let [first, last] =
            [self.slow_steps.max(1), self.filling.window().end()].map(|it| it as f64);
        // The filled part keeps up with the camera, or under a still one, spreads evenly.
        let end = match self.zooms() {
            true => first * (last / first).powf(share),
            false => first + (last - first) * share * share,
        };
        // The camera sets out from rest, and the steps must not.
        let hurried = paced + 2.0 * (time - self.slow_seconds()).powi(2);
        let kept_up = self.filling.steps_below(end.round() as u64) as f64;
        if self.zooms() { hurried.max(kept_up) } else { paced.max(kept_up) }.min(self.steps as f64)
    }

    fn panel(&self, steps: u64, view: View) -> Panel {
        let (PlacedTexture { chart, scale, .. }, main) = (self.placed, &self.main);
        let (field, port) = (self.filling.after(steps), main.showing(view, main.area));
        let drawn = |numbers| {
            // The finished picture had room, and no frame needs more.
            self.placed
                .panel(&field, scale, port.clone(), numbers)
                .unwrap_or(Panel::new(port.clone()))
        };
        let [large, small] = NUMBERED_CELLS.map(|size| main.look.px(size));
        let bare = match self.placed.panels[0].has_numbers {
            true => 0.0,
            false => eased((large - view.scale) / (large - small)),
        };
        let mut panel = match bare {
            0.0 => drawn(Some(chart.numbers)),
            1.0 => drawn(None),
            share => drawn(Some(chart.numbers)).dissolved(drawn(None), share),
        };
        if let Filling::Turns(placement) = self.filling
            && steps <= self.slow_steps
        {
            panel.overlay(attacks(placement, self.filling, steps));
        }
        panel
    }

    fn moment_of(&self, steps: f64, view: View) -> Moment {
        let whole = steps as u64;
        let mut panel = self.panel(whole, view);
        if steps.fract() > 0.0 && whole < LAST_FADED {
            panel = panel.dissolved(self.panel(whole + 1, view), steps.fract());
        }
        match self.filling {
            // The legend's shares are those of the finished board.
            Filling::Turns(placement) if self.has_words => {
                let mut words = Panel::new(self.main.showing(view, self.placed.room.aside));
                words.overlay(commentary(placement, steps, self.slow_steps));
                Moment { has_legend: false, ..Moment::of(vec![panel, words]) }
            }
            _ => Moment::of(vec![panel]),
        }
    }

    fn view_at(&self, time: f64) -> View {
        Glide::new(self.opening, self.main.view, self.main.area).at(self.pulled(time))
    }
}

impl Timeline for Growth<'_> {
    fn seconds(&self) -> f64 {
        self.slow_seconds() + self.pull
    }

    fn moment(&self, time: f64) -> Moment {
        self.moment_of(self.steps_at(time), self.view_at(time))
    }

    fn zooms(&self) -> bool {
        self.opening != self.main.view
    }

    fn ends_on_still(&self) -> bool {
        self.placed.chart.style.chapters.contains(&Chapter::Result)
    }

    fn key_times(&self) -> Vec<f64> {
        vec![self.slow_seconds() - 0.1, self.slow_seconds() + 0.5 * self.pull]
    }

    fn slides(&self) -> Vec<Moment> {
        let slow = (0..=self.slow_steps).map(|steps| self.moment_of(steps as f64, self.opening));
        let times = [0.35, 0.5, 0.65].map(|share| self.slow_seconds() + share * self.pull);
        let later =
            times.map(|time| self.moment_of(self.steps_at(time).ceil(), self.view_at(time)));
        if self.pull > 0.0 { slow.chain(later).collect() } else { slow.collect() }
    }
}
