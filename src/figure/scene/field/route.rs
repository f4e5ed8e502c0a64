//! A route that is drawn over a field.

use std::sync::Arc;

use crate::board::Cell;
use crate::compute::Walk;
use crate::draw::{Brush, Color, disc};
use crate::figure::scene::layers::marks::report_tile;
use crate::figure::scene::layers::trail::ColoredTrail;
use crate::figure::scene::panel::{Layer, Panel};
use crate::figure::scene::sign::Sign;
use crate::figure::scene::viewport::Viewport;
use crate::figure::style::{Marker, Style};

pub(super) struct Route {
    walk: Walk,
    /// Its last cell, if that is to be marked.
    pub(super) goal: Option<Cell>,
    color: Color,
    /// The rim and the core of its line.
    lines: [Arc<ColoredTrail>; 2],
    width: Option<f64>,
}

/// A dot on each of a route's `landings`, if they are far enough apart for a line of `width`.
fn landing_dots(landings: Vec<Cell>, width: f64, color: Color) -> impl Layer {
    move |out, Viewport { look, view, .. }| {
        let size = (2.6 * width).max(0.62 * view.scale);
        let apart = |pair: &[Cell]| view.point(pair[0]).distance(view.point(pair[1])) > 1.5 * size;
        if landings.windows(2).all(apart) {
            for at in landings.iter().map(|cell| view.point(*cell)) {
                out.shape(&disc(at, size + look.px(3.5)), color.contrasting());
                out.shape(&disc(at, size), color);
            }
        }
    }
}

impl Route {
    pub(super) fn new(walk: &Walk, style: &Style) -> Self {
        let color = style.line_color.unwrap_or(Color::WHITE);
        let line = |color| Arc::new(ColoredTrail::flat(&walk.trail, color));
        Self {
            walk: walk.clone(),
            goal: style.shows(Marker::End).then(|| walk.trail.end()),
            color,
            lines: [color.contrasting(), color].map(line),
            width: style.line_pixels(),
        }
    }

    /// Its cells once it has made `steps`.
    pub(super) fn cells(&self, steps: u64) -> Vec<Cell> {
        self.walk.cells().take(1 + steps.min(self.walk.steps()) as usize).collect()
    }

    /// Adds it as far as its `cells` go, and puts those that it colours among the `marked`.
    pub(super) fn add(
        &self,
        panel: &mut Panel,
        cells: &[Cell],
        fills_goal: bool,
        marked: &mut Vec<(Cell, Color)>,
    ) {
        let Viewport { look, view, .. } = panel.viewport.clone();
        if let Some(goal) = self.goal.filter(|_| fills_goal) {
            marked.push((goal, look.colors.end));
            report_tile(panel, goal, Sign::Goal);
            panel.add(move |out, port| {
                port.fill(out, goal, 0.5, port.look.colors.end);
                port.outline(out, goal, 0.09 * port.view.scale, Color::WHITE);
            });
        }
        let width = self.width.unwrap_or((0.11 * view.scale).clamp(look.px(2.5), look.px(7.0)));
        let ([rim, core], steps) = (&self.lines, 0..cells.len() as u64 - 1);
        panel.add(rim.layer(steps.clone(), Brush::Stroke(width + look.px(3.5))));
        panel.add(core.layer(steps, Brush::Stroke(width)));
        let landings = cells[1..].iter().copied().filter(|cell| Some(*cell) != self.goal);
        marked.extend(landings.clone().map(|cell| (cell, self.color)));
        panel.add(landing_dots(landings.collect(), width, self.color));
    }
}
