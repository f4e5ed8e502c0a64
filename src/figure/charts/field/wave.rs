//! The wave that spreads a move at a time, and then the route.

use kurbo::{Point, Rect, Vec2};

use super::panels::FieldPanels;
use crate::draw::{Margins, eased};
use crate::figure::animation::cues::{FADE, Fade};
use crate::figure::animation::timeline::{Moment, Timeline};
use crate::figure::scene::field::Spread;
use crate::figure::scene::panel::{Layer, Panel};
use crate::figure::scene::symbols::Tag;
use crate::figure::scene::viewport::Viewport;
use crate::figure::style::Part;
use crate::figure::words::{Label, Phrase, Title};

/// Counts that last less than this many seconds run together by themselves.
const LEAST_FADED: f64 = 0.07;
/// The first few counts each make a slide, and then this many more do.
const FIRST_SLIDES: u64 = 3;
const LATER_SLIDES: u64 = 3;

/// One part of the animation, which counts from 0 to `last`.
#[derive(Clone, Copy)]
struct Phase {
    last: u64,
    seconds: f64,
}

impl Phase {
    /// Each number takes `each` seconds, and all of them from `least` to `most`.
    fn new(last: u64, each: f64, least: f64, most: f64) -> Self {
        Self { last, seconds: (each * (last + 1) as f64).clamp(least, most) }
    }

    fn each(self) -> f64 {
        self.seconds / (self.last + 1) as f64
    }

    fn at(self, time: f64) -> Fade<u64> {
        let to = ((time / self.each()) as u64).min(self.last);
        let share = match self.each() {
            each if each < LEAST_FADED || to == 0 => 1.0,
            each => eased((time - to as f64 * each) / each.min(FADE)),
        };
        Fade { from: to.saturating_sub(1), to, share }
    }

    /// The counts that make slides.
    fn stages(self) -> impl Iterator<Item = u64> {
        let first = FIRST_SLIDES.min(self.last);
        let later =
            (1..=LATER_SLIDES).map(move |part| first + (self.last - first) * part / LATER_SLIDES);
        (0..=first).chain(later)
    }
}

/// The animation of a field that has a source.
pub(super) struct Wave<'a> {
    figure: &'a FieldPanels,
    levels: Phase,
    route: Option<Phase>,
}

impl<'a> Wave<'a> {
    pub(super) fn new(figure: &'a FieldPanels) -> Self {
        let highest = u64::try_from(*figure.scene.field.range().end()).unwrap_or(0);
        let route =
            figure.scene.route.as_ref().map(|route| Phase::new(route.steps(), 0.7, 1.0, 5.0));
        Self { figure, levels: Phase::new(highest, 0.8, 3.0, 10.0), route }
    }

    /// `label` in a corner of the board that the route does not end in. Its backing is as wide as
    /// the `longest` label, and takes the place of the numbers there.
    fn counter(&self, label: Label, longest: Label) -> impl Layer + use<> {
        let goal = self.figure.scene.ends()[1];
        move |out, Viewport { look, area, view, .. }| {
            let longest = longest.words(&look.language);
            let style = look.fitted(look.strong(56.0), &longest, 0.6 * area.width());
            let tag = Tag { text: &longest, style, backing: look.colors.background };
            // Digits differ in width.
            let size = tag.area(Point::ZERO).inflate(0.15 * style.size, 0.0).size();
            let inner = area.grown(-look.px(12.0));
            let is_taken = goal.is_some_and(|goal| view.point(goal).y < area.center().y);
            let top = if is_taken { inner.y1 - size.height } else { inner.y0 };
            let room = Rect::from_origin_size((inner.x0, top), size);
            out.clear_text(room, 1.0);
            out.shape(&room.to_rounded_rect(0.28 * style.size), tag.backing);
            let start = room.origin() + Vec2::new(0.4 * style.size, size.height / 2.0);
            out.text(style.starting(&label.words(&look.language), start));
        }
    }

    /// The panels once the wave has reached `level`, and the route has made `route_steps`.
    fn panels(&self, level: u64, route_steps: u64) -> Vec<Panel> {
        let FieldPanels { scene, room, .. } = self.figure;
        let mut panels = self.figure.panels_at(Spread { level: level as i64, route_steps });
        if room.has_text && !scene.style.hides(Part::Narration) {
            panels[0].overlay(match self.route.filter(|_| route_steps > 0) {
                Some(route) => self.counter(Label::Moves(route_steps), Label::Moves(route.last)),
                None => self.counter(Label::Within(level), Label::Within(self.levels.last)),
            });
        }
        panels
    }

    /// `panels` under the question that the finished picture's title answers.
    fn asking(&self, panels: Vec<Panel>) -> Moment {
        let scene = &self.figure.scene;
        let working_title = match scene.title.clone() {
            Title::Route { piece, from, to, .. } if scene.style.title.is_none() => {
                Some(Title::Route { piece, from, to, moves: None })
            }
            _ => None,
        };
        Moment { working_title, ..Moment::of(panels) }
    }
}

impl Timeline for Wave<'_> {
    fn seconds(&self) -> f64 {
        self.levels.seconds + self.route.map_or(0.0, |route| route.seconds)
    }

    fn moment(&self, time: f64) -> Moment {
        let since_spread = time - self.levels.seconds;
        let route = if since_spread >= 0.0 { self.route } else { None };
        let Fade { from, to, share } =
            route.map_or(self.levels.at(time), |route| route.at(since_spread));
        let panels = |count| match route {
            Some(_) => self.panels(self.levels.last, count),
            None => self.panels(count, 0),
        };
        if share >= 1.0 {
            return self.asking(panels(to));
        }
        let pairs = panels(from).into_iter().zip(panels(to));
        self.asking(pairs.map(|(from, to)| from.dissolved(to, share)).collect())
    }

    fn key_times(&self) -> Vec<f64> {
        // The first distance, half faded in.
        vec![(self.levels.each() + FADE / 2.0).min(self.levels.seconds / 2.0)]
    }

    fn slides(&self) -> Vec<Moment> {
        self.levels.stages().map(|level| self.asking(self.panels(level, 0))).collect()
    }
}
