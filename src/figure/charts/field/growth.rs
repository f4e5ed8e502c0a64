//! A board that fills: the first steps slowly, and then ever faster as the camera pulls back.

use super::armies;
use super::panels::{FieldPanels, main_viewport};
use super::turns::{Commentary, attacks};
use crate::board::{Bounds, Cell};
use crate::compute::Placement;
use crate::draw::eased;
use crate::figure::animation::camera::Glide;
use crate::figure::animation::timeline::{Moment, Timeline};
use crate::figure::animation::tracing::{TRACING, Tracing};
use crate::figure::page::room::Room;
use crate::figure::scene::field::{CellText, Filling, Spread};
use crate::figure::scene::panel::{Detail, Panel};
use crate::figure::scene::projection::{Projection, footprints, scale_to_fit};
use crate::figure::scene::viewport::Viewport;
use crate::figure::style::{AnimationKind, Chapter, Labels};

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
/// The camera is at rest after this share of it, with this share of the squares filled. The others
/// then fill a still board, which costs a GIF few bytes.
const ARRIVAL: f64 = 0.8;
const FILLED_ON_ARRIVAL: f64 = 0.6;
/// The least radius of the opening view.
const OPENING_RADIUS: i64 = 3;
/// Numbers and pieces fade out as cells shrink from the one size to the other.
const NUMBERED_CELLS: [f64; 2] = [56.0, 40.0];

pub(super) struct Growth<'a> {
    figure: &'a FieldPanels,
    filling: &'a Filling,
    /// The view that it ends on.
    main: Viewport,
    /// Whether the finished picture has numbers.
    keeps_numbers: bool,
    /// What stands in place of the legend.
    commentary: Option<Commentary>,
    /// The placement, if its pieces are seen to stand on the board.
    standing: Option<&'a Placement>,
    /// Seconds in which the numbering traces itself.
    tracing: f64,
    slow_steps: u64,
    /// Seconds for each of those.
    pace: f64,
    /// Seconds for all the rest.
    pull: f64,
    steps: u64,
    opening: Projection,
}

impl<'a> Growth<'a> {
    pub(super) fn new(figure: &'a FieldPanels, filling: &'a Filling) -> Self {
        let FieldPanels { scene, room, .. } = figure;
        let (style, window) = (&scene.style, filling.window());
        let has = |chapter| style.chapters.contains(&chapter);
        let steps = filling.steps();
        let (round, pace) = match filling {
            Filling::Turns(placement) => (placement.pieces().len() as u64, SLOW_TURN),
            Filling::Squares(_) => (SQUARES_A_STEP, SLOW_SQUARE),
        };
        let rounds = if has(Chapter::Board) || has(Chapter::Rule) { style.slow_steps } else { 0 };
        let slow_steps = steps.min(round * u64::from(rounds));

        let narrated = match filling {
            Filling::Turns(placement) if !room.aside.is_zero_area() => Some(placement),
            _ => None,
        };
        let main = match narrated.is_some() && room.stage != room.main {
            true => {
                main_viewport(scene, Detail::Pixels, &Room { main: room.stage, ..room.clone() })
            }
            false => figure.main.port.clone(),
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
            false => Projection::pinned(lattice, scale, ground.center(), main.area.center()),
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
        let commentary = narrated
            .map(|placement| Commentary::new(placement, &scene.style, room, slow_steps, steps));
        let standing = match filling {
            Filling::Turns(placement) if slow_steps > 0 && !is_still => Some(&**placement),
            _ => None,
        };
        let tracing = if standing.is_some() && has(Chapter::Board) { TRACING } else { 0.0 };
        let keeps_numbers = scene.panel(&figure.main, Spread::ALL).has_numbers;
        Self {
            figure,
            filling,
            main,
            keeps_numbers,
            commentary,
            standing,
            tracing,
            slow_steps,
            pace,
            pull,
            steps,
            opening,
        }
    }

    /// The first slow step comes after a look at the empty board.
    fn slow_seconds(&self) -> f64 {
        self.tracing + (self.slow_steps + 1) as f64 * self.pace
    }

    /// How much of the pull back is over at `time`.
    fn pulled(&self, time: f64) -> f64 {
        if self.pull > 0.0 { (time - self.slow_seconds()) / self.pull } else { 0.0 }
    }

    /// The steps that are done at `time`. A fraction is one that is fading in.
    fn steps_at(&self, time: f64) -> f64 {
        let paced = ((time - self.tracing) / self.pace - 1.0).max(0.0);
        if time < self.slow_seconds() {
            return paced.floor() + eased(paced.fract() / FADING);
        }
        let share = eased(self.pulled(time));
        let [first, last] =
            [self.slow_steps.max(1), self.filling.window().end()].map(|it| it as f64);
        // The filled part keeps up with the camera, or under a still one, spreads evenly.
        let end = match self.zooms() {
            true => {
                let on_arrival = (FILLED_ON_ARRIVAL * last).max(first);
                let later = eased((self.pulled(time) - 0.8 * ARRIVAL) / (1.0 - 0.8 * ARRIVAL));
                let in_view = first * (on_arrival / first).powf(eased(self.pulled(time) / ARRIVAL));
                in_view + (last - on_arrival) * later
            }
            false => first + (last - first) * share * share,
        };
        // The camera sets out from rest, and the steps must not.
        let hurried = paced + 2.0 * (time - self.slow_seconds()).powi(2);
        let kept_up = self.filling.steps_below(end.round() as u64) as f64;
        if self.zooms() { hurried.max(kept_up) } else { paced.max(kept_up) }.min(self.steps as f64)
    }

    /// The board after `steps`, with the numbers of `text` on its cells.
    fn cells(&self, steps: u64, view: Projection, text: Option<CellText>) -> Panel {
        let (FieldPanels { scene, main: finished, .. }, main) = (self.figure, &self.main);
        let (field, port) = (self.filling.after(steps), main.showing(view, main.area));
        // The finished picture had room, and no frame needs more.
        let Ok(mut painting) = scene.bare_painting(&field, &finished.cells.scale, port.clone())
        else {
            return Panel::new(port);
        };
        (painting.frame, painting.text) = (finished.frame, text);
        scene.panel(&painting, Spread::ALL)
    }

    /// The board from close by, once the share `traced` of its numbering is.
    fn close(&self, steps: u64, view: Projection, traced: f64) -> Panel {
        let scene = &self.figure.scene;
        let Some(placement) = self.standing else {
            return self.cells(steps, view, Some(scene.text));
        };
        let (mut panel, field) = (self.cells(0, view, None), self.filling.after(steps));
        let tracing = Tracing::new(&panel.viewport, traced);
        if steps == 0 && self.tracing > 0.0 {
            armies::add_numbering(&mut panel, &*field, &tracing);
        }
        let numbers = Some(&tracing).filter(|_| scene.style.labels != Labels::None);
        armies::add_pieces(&mut panel, placement, &*field, numbers);
        panel
    }

    fn panel(&self, steps: u64, view: Projection, traced: f64) -> Panel {
        let [large, small] = NUMBERED_CELLS.map(|size| self.main.look.px(size));
        let text = self.keeps_numbers.then_some(self.figure.scene.text);
        // It is all the one or all the other wherever the camera rests.
        let (large, small) = (large.min(self.opening.scale), small.max(self.main.view.scale));
        let far = match large > small && (self.standing.is_some() || text.is_none()) {
            true => eased((large - view.scale) / (large - small)),
            false => f64::from(self.standing.is_none() && text.is_none()),
        };
        let mut panel = match far {
            0.0 => self.close(steps, view, traced),
            1.0 => self.cells(steps, view, text),
            _ => self.close(steps, view, traced).dissolved(self.cells(steps, view, text), far),
        };
        if let Filling::Turns(placement) = self.filling
            && steps <= self.slow_steps
        {
            panel.overlay(attacks(placement, self.filling, steps));
        }
        panel
    }

    fn moment_of(&self, steps: f64, view: Projection, traced: f64) -> Moment {
        let whole = steps as u64;
        let mut panel = self.panel(whole, view, traced);
        if steps.fract() > 0.0 && whole < LAST_FADED {
            panel = panel.dissolved(self.panel(whole + 1, view, traced), steps.fract());
        }
        let Some(commentary) = &self.commentary else { return Moment::of(vec![panel]) };
        let mut words = Panel::new(self.main.showing(view, self.figure.room.aside));
        words.overlay(commentary.layer(steps));
        // The legend's shares are those of the finished board.
        Moment { has_legend: false, ..Moment::of(vec![panel, words]) }
    }

    fn view_at(&self, time: f64) -> Projection {
        Glide::new(self.opening, self.main.view, self.main.area).at(self.pulled(time) / ARRIVAL)
    }
}

impl Timeline for Growth<'_> {
    fn seconds(&self) -> f64 {
        self.slow_seconds() + self.pull
    }

    fn moment(&self, time: f64) -> Moment {
        let traced = if self.tracing > 0.0 { (time - 0.3 * self.pace) / self.tracing } else { 1.0 };
        self.moment_of(self.steps_at(time), self.view_at(time), traced)
    }

    fn zooms(&self) -> bool {
        self.opening != self.main.view
    }

    fn ends_on_still(&self) -> bool {
        self.figure.scene.style.chapters.contains(&Chapter::Result)
    }

    fn key_times(&self) -> Vec<f64> {
        vec![self.slow_seconds() - 0.1, self.slow_seconds() + 0.42 * self.pull]
    }

    fn slides(&self) -> Vec<Moment> {
        let slow =
            (0..=self.slow_steps).map(|steps| self.moment_of(steps as f64, self.opening, 1.0));
        let times = [0.28, 0.42, 0.56].map(|share| self.slow_seconds() + share * self.pull);
        let later =
            times.map(|time| self.moment_of(self.steps_at(time).ceil(), self.view_at(time), 1.0));
        if self.pull > 0.0 { slow.chain(later).collect() } else { slow.collect() }
    }
}
