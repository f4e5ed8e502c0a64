//! A path on its board at any scale: numbered cells when close, a bare line when far.

use std::ops::Range;
use std::sync::Arc;

use kurbo::{Line, Point};

use super::candidates;
use super::excerpt::Excerpt;
use crate::board::{Cell, Span};
use crate::compute::Step;
use crate::draw::{Brush, Color};
use crate::figure::scene::layers::beads::Beads;
use crate::figure::scene::layers::labels::Numerals;
use crate::figure::scene::layers::trail::ColoredTrail;
use crate::figure::scene::panel::{Layer, Panel};
use crate::figure::scene::projection::Projection;
use crate::figure::scene::viewport::Viewport;
use crate::figure::style::{Labels, Look, Style};

/// From this scale on, a board is numbered unasked.
pub(crate) const NUMBERED_SCALE: f64 = 58.0;
/// Parallel knight moves are 0.45 of a cell apart, so a line of 0.3 already clogs.
const LINE_SHARE: f64 = 0.18;
/// Where lines are too close to tell apart, they close up to this share of a cell, but get no
/// wider than this many pixels by it.
const MERGED_SHARE: f64 = 0.47;
const MERGED_WIDTH: f64 = 1.9;
/// A straight run has no bends for a bold line to clog.
const STRAIGHT_WIDTH: f64 = 6.0;
/// Even where the whole path is shaded, this many steps of it are stroked if they are this many
/// pixels long: their landings alone would not show as a path.
const FEW_STEPS: u64 = 1_000;
const LONG_LEAP: f64 = 12.0;

/// From this scale on, the cells that the piece is passing show.
const CHEQUERED_SCALE: f64 = 28.0;

/// How a path is drawn at some scale.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Closeness {
    /// Its steps are too dense to be stroked.
    Shaded,
    Far,
    /// Its cells show.
    Near,
}

/// How much of the path and its markers one frame shows.
#[derive(Clone, Copy)]
pub(crate) struct Reveal {
    pub(crate) steps: u64,
    /// How many blockers are lit.
    pub(crate) blockers: usize,
    /// Whether the end and the lowest unvisited square are marked.
    pub(crate) ended: bool,
    /// The path up to this step is dimmed.
    pub(crate) dim_until: u64,
    /// If the piece is there, how far it is on its way to the next cell.
    pub(crate) hop: Option<f64>,
    /// Before the end, the traps that closed before this step are marked.
    pub(crate) traps_until: u64,
    /// A story decides this itself, so that it can fade. Otherwise the scale does.
    pub(crate) closeness: Option<Closeness>,
}

/// A path with all that is decided about how it is drawn.
pub(crate) struct Path {
    pub(crate) excerpt: Arc<Excerpt>,
    pub(crate) style: Style,
    pub(crate) look: Arc<Look>,
    line: Arc<ColoredTrail>,
    beads: Option<Arc<Beads>>,
    dim_line: Arc<ColoredTrail>,
    /// The rim and the core of the inbound run, where it is drawn on top.
    inbound: Option<[Arc<ColoredTrail>; 2]>,
    /// The line in the colour of the marked period, if there is one.
    period: Option<Arc<ColoredTrail>>,
    /// The first visits and the others, where those are drawn apart.
    visits: Option<[Arc<ColoredTrail>; 2]>,
    /// What sets the steps that back up off from the rest.
    way_back_rim: Option<Arc<ColoredTrail>>,
    /// The steps before the first that is shown.
    earlier_line: Arc<ColoredTrail>,
}

/// Whether a path is too dense at `scale` for its steps to be stroked.
pub(super) fn is_shaded(excerpt: &Excerpt, style: &Style, scale: f64) -> bool {
    scale < excerpt.texture.least_stroked_scale() && !excerpt.sparse && style.line_width.is_none()
}

/// How much of its colour a line keeps where it is only the background to numbers.
fn dimming(excerpt: &Excerpt) -> f64 {
    let rule = &excerpt.walk.rule;
    match (excerpt.sparse, rule.reach() > 2 || rule.visits > 1) {
        (true, _) => 0.6,
        (false, false) => 0.34,
        // Longer leaps and repeated visits make a tangle.
        (false, true) => 0.2,
    }
}

impl Path {
    /// `line` has the steps that are drawn, and `earlier_visits` tells the later visits if those are
    /// drawn apart.
    pub(super) fn new(
        excerpt: &Arc<Excerpt>,
        style: &Style,
        look: &Arc<Look>,
        line: ColoredTrail,
        marks_inbound: bool,
        earlier_visits: Option<Vec<u8>>,
    ) -> Self {
        let (excerpt, style) = (excerpt.clone(), style.clone());
        let colors = &look.colors;
        let share = dimming(&excerpt);
        let dim_line = Arc::new(line.recolored(|color| colors.cells[0].mix(color, share)));
        let flat = |color| Arc::new(line.in_one_color(color));
        let inbound = marks_inbound.then(|| [colors.background, colors.inbound].map(flat));
        let period = excerpt.period.is_some().then(|| flat(colors.blockers));
        let visits = earlier_visits.map(|earlier| match line.split(earlier) {
            [first, back] if excerpt.walk.rule.backtrack => {
                [first, back.recolored(|_| colors.inbound)]
            }
            parts => parts,
        });
        let way_back = visits.as_ref().filter(|_| excerpt.walk.rule.backtrack);
        let way_back_rim =
            way_back.map(|[_, back]| Arc::new(back.recolored(|_| colors.background)));
        let visits = visits.map(|parts| parts.map(Arc::new));
        let earlier_line = flat(colors.cells[0].mix(colors.muted, 0.4));
        let (look, line) = (look.clone(), Arc::new(line));
        let beads = Beads::of(&line);
        Self {
            excerpt,
            style,
            look,
            line,
            beads,
            dim_line,
            inbound,
            period,
            visits,
            way_back_rim,
            earlier_line,
        }
    }

    pub(crate) fn finished(&self) -> Reveal {
        let steps = self.excerpt.span.end;
        Reveal {
            steps,
            blockers: usize::MAX,
            ended: true,
            dim_until: 0,
            hop: None,
            traps_until: 0,
            closeness: None,
        }
    }

    pub(crate) fn line_width(&self, scale: f64) -> f64 {
        let look = &self.look;
        // Parallel moves lie closer than a knight's if they are longer, and farther apart if the
        // piece skips squares.
        let rule = &self.excerpt.walk.rule;
        let skipped = Span::of(&rule.moves()).index() as f64;
        let spacing = scale * (2.0 * skipped / rule.reach() as f64).clamp(0.4, skipped.sqrt());
        let automatic = match (look.colors.is_classic, self.excerpt.sparse) {
            (true, _) => (0.08 * scale).clamp(1.0, look.px(1.6).max(1.0)),
            (false, _) if self.excerpt.is_straight => look.px(STRAIGHT_WIDTH),
            (false, true) => (LINE_SHARE * spacing).clamp(look.px(2.0), look.px(4.0)),
            // Where lines begin to merge, thin ones would only mix with the page and turn muddy.
            (false, false) => {
                let least = (MERGED_SHARE * spacing)
                    .clamp((0.28 * scale).clamp(1.0, MERGED_WIDTH), MERGED_WIDTH);
                (LINE_SHARE * spacing).clamp(least, look.px(4.0).max(MERGED_WIDTH))
            }
        };
        self.style.line_pixels().unwrap_or(automatic)
    }

    pub(crate) fn closeness(&self, scale: f64) -> Closeness {
        if is_shaded(&self.excerpt, &self.style, scale) {
            Closeness::Shaded
        } else if scale < self.look.px(CHEQUERED_SCALE) {
            Closeness::Far
        } else {
            Closeness::Near
        }
    }

    /// Where each walker is on the page, if the pieces are there.
    pub(crate) fn pieces(&self, shown: Reveal, view: Projection) -> Vec<Point> {
        let (trail, Some(hop)) = (&self.excerpt.walk.trail, shown.hop) else { return Vec::new() };
        let stands = trail.spans(0..shown.steps).map(|(own, steps)| own.cell(steps.end));
        let mut points: Vec<Point> = stands.map(|cell| view.point(cell)).collect();
        if let Some(next) = trail.step(shown.steps + 1) {
            points[next.walker] = points[next.walker].lerp(view.point(next.to), hop);
        }
        points
    }

    /// A story's sparse line is bolder, since it is all that there is to follow.
    fn stroke_width(&self, scale: f64, closeness: Option<Closeness>) -> f64 {
        self.line_width(if closeness.is_some() && self.excerpt.sparse {
            2.0 * scale
        } else {
            scale
        })
    }

    /// How to draw `steps` steps of the path.
    fn brush(&self, scale: f64, closeness: Option<Closeness>, steps: u64) -> Brush {
        let are_few_and_long = steps <= FEW_STEPS && self.excerpt.texture.leap * scale >= LONG_LEAP;
        if closeness.unwrap_or(self.closeness(scale)) == Closeness::Shaded && !are_few_and_long {
            Brush::Shade(self.excerpt.texture)
        } else {
            Brush::Stroke(self.stroke_width(scale, closeness))
        }
    }

    pub(crate) fn step_color(&self, step: &Step) -> Color {
        match self.inbound {
            Some(_) if step.number <= self.excerpt.inbound => self.look.colors.inbound,
            _ if self.excerpt.period.as_ref().is_some_and(|it| it.contains(&(step.number - 1))) => {
                self.look.colors.blockers
            }
            _ => self.line.color(step),
        }
    }

    /// The colour of the line of `walker`, if each has its own.
    pub(super) fn walker_color(&self, walker: usize) -> Option<Color> {
        self.line.walker_color(walker)
    }

    /// Adds the squares that pass the rule's filters, if those are shown. Gives them.
    pub(crate) fn add_candidates(&self, panel: &mut Panel, is_tinted: bool) -> Vec<Cell> {
        if !self.excerpt.shows_candidates {
            return Vec::new();
        }
        let cells = candidates::within(&self.excerpt.walk.rule, &panel.viewport);
        candidates::add(panel, cells.clone(), is_tinted, !panel.has_numbers);
        cells
    }

    /// Adds the line. What `between` adds lies over its dimmed part and under the rest.
    pub(super) fn add_line(
        &self,
        panel: &mut Panel,
        shown: Reveal,
        between: impl FnOnce(&mut Panel),
    ) {
        let (first, scale) = (self.excerpt.span.start, panel.viewport.view.scale);
        let bright_from = shown.dim_until.clamp(first, shown.steps);
        if panel.has_numbers {
            panel.add(self.earlier_line.layer(0..first, Brush::Stroke(self.look.px(2.0).max(1.0))));
        }
        if shown.dim_until > 0 {
            let thin = match self.brush(scale, shown.closeness, bright_from - first) {
                Brush::Stroke(width) => Brush::Stroke(width.min(self.look.px(2.0).max(1.0))),
                shade => shade,
            };
            panel.add(self.dim_line.layer(first..bright_from, thin));
        }
        between(panel);
        let bright = bright_from..shown.steps;
        let brush = self.brush(scale, shown.closeness, shown.steps - bright_from);
        // The periods of a loop lie on one another, so the marked one shows from under the rest.
        let is_loop = self.excerpt.walk.repeats().is_some_and(|repeat| repeat.drift() == (0, 0));
        if is_loop {
            let wider =
                if let Brush::Stroke(width) = brush { Brush::Stroke(2.6 * width) } else { brush };
            self.add_period(panel, bright.clone(), wider);
        }
        if let (Some([first_visits, others]), Brush::Stroke(width)) = (&self.visits, brush) {
            // Backing up is rare and must be found; a later pass is everywhere and must not bury.
            panel.add(first_visits.layer(bright.clone(), brush));
            let mut width = 0.36 * width;
            if let Some(rim) = &self.way_back_rim {
                width = self.look.px(5.0);
                panel.add(rim.layer(bright.clone(), Brush::Stroke(width + self.look.px(7.0))));
            }
            panel.add(others.layer(bright, Brush::Stroke(width)));
        } else {
            panel.add(self.line.layer(bright, brush));
        }
        if !is_loop {
            self.add_period(panel, bright_from..shown.steps, brush);
        }
        if let (Some(beads), Brush::Stroke(width)) = (&self.beads, brush) {
            panel.add(beads.layer(bright_from..shown.steps, width));
        }
        if let Some((hop @ 1e-9.., next)) =
            shown.hop.zip(self.excerpt.walk.trail.step(shown.steps + 1))
        {
            let (width, color) =
                (self.stroke_width(scale, shown.closeness), self.step_color(&next));
            panel.add(move |out, Viewport { view, .. }| {
                let from = view.point(next.from);
                out.stroke(&Line::new(from, from.lerp(view.point(next.to), hop)), width, color);
            });
        }
        if self.excerpt.shows_candidates && !panel.has_numbers {
            panel.add(self.landings(&panel.viewport, shown));
        }
        if let (Some([rim, core]), 0) = (&self.inbound, shown.dim_until) {
            let run = first..self.excerpt.inbound.min(shown.steps);
            let width = self.line_width(scale).max(self.look.px(2.2));
            panel.add(rim.layer(run.clone(), Brush::Stroke(width + self.look.px(3.0))));
            panel.add(core.layer(run, Brush::Stroke(width)));
        }
    }

    /// Adds the steps of the marked period that are among `steps`.
    fn add_period(&self, panel: &mut Panel, steps: Range<u64>, brush: Brush) {
        if let Some((line, period)) = self.period.as_ref().zip(self.excerpt.period.as_ref()) {
            let [from, to] = [period.start, period.end].map(|it| it.clamp(steps.start, steps.end));
            panel.add(line.layer(from..to, brush));
        }
    }

    /// Adds the line up to step `until`, and nothing else.
    pub(crate) fn add_bare_line(&self, panel: &mut Panel, until: u64) {
        let brush = self.brush(
            panel.viewport.view.scale,
            None,
            self.excerpt.span.end - self.excerpt.span.start,
        );
        panel.add(self.line.layer(self.excerpt.span.start..until, brush));
    }

    /// A plain dot on each candidate that has been visited.
    fn landings(&self, port: &Viewport, shown: Reveal) -> impl Layer + use<> {
        let mut dots = Vec::new();
        self.excerpt.for_each_near(self.excerpt.span.start..shown.steps, port.bounds(), |step| {
            dots.push((step.to, self.step_color(&step)));
        });
        move |out, port| {
            dots.iter().for_each(|(cell, color)| candidates::dot(out, port, *cell, 0.56, *color));
        }
    }

    /// How to number the cells of `port`, if they are to be numbered.
    pub(crate) fn numerals(&self, port: &Viewport, is_close_up: bool) -> Option<Numerals> {
        let least = match self.style.labels {
            Labels::None => return None,
            Labels::Auto if !is_close_up && port.view.scale < self.look.px(NUMBERED_SCALE) => {
                return None;
            }
            Labels::Auto => self.look.px(13.0).max(8.5),
            Labels::Squares | Labels::Values => self.look.px(13.0).min(6.0),
        };
        Numerals::of_squares(port, least)
    }
}
