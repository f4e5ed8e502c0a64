//! A field in its room: the main panel, with its route and marks, and the close-ups.

use std::sync::Arc;

use kurbo::Rect;

use super::cells::{Cells, Writing};
use super::contours::contours;
use super::mean::Mean;
use super::sample::{self, DOT, Sample};
use super::spec::{CloseUp, FieldChart, Numbers, Source};
use crate::base::error::Result;
use crate::board::Cell;
use crate::compute::Measure;
use crate::draw::{Brush, Color, Polyline, Shader, disc};
use crate::figure::chart::{Detail, Room};
use crate::figure::layers::board::numbering;
use crate::figure::layers::marks::{Mark, markers};
use crate::figure::layers::trail::ColoredTrail;
use crate::figure::panel::{Layer, Panel};
use crate::figure::scale::{ColorScale, Scheme};
use crate::figure::style::{Labels, Marker};
use crate::figure::viewport::Viewport;

/// How far an animation has come.
#[derive(Clone, Copy)]
pub(super) struct Spread {
    /// The highest number that shows.
    pub(super) level: i64,
    pub(super) route_steps: u64,
}

impl Spread {
    pub(super) const ALL: Self = Self { level: i64::MAX, route_steps: u64::MAX };
}

pub(super) struct PlacedField {
    pub(super) chart: FieldChart,
    pub(super) room: Room,
    detail: Detail,
    main: Viewport,
    scale: Arc<ColorScale>,
    /// Amounts, where there are no numerals to read them from.
    mean: Option<Arc<Mean>>,
    /// Where there are too many cells to draw one at a time.
    shader: Option<Arc<dyn Shader>>,
    /// The rim and the core of the route.
    route_lines: Option<[Arc<ColoredTrail>; 2]>,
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

impl PlacedField {
    pub(super) fn new(chart: FieldChart, detail: Detail, room: &Room) -> Result<Self> {
        let (field, main) = (&chart.field, chart.viewport(detail, room));
        let scale = Arc::new(chart.scale(detail));
        let (mut mean, mut shader) = (None, None::<Arc<dyn Shader>>);
        if field.measure() != Measure::Amount {
            if main.view.scale < DOT || !main.has_few_cells() {
                let period = sample::magnified_period(&chart, &scale, detail);
                shader = Some(Arc::new(Sample::new(field, &scale, &main, period)));
            }
        } else if detail != Detail::Numbers {
            let averaged = Arc::new(Mean::new(field.as_ref(), &scale, main.view)?);
            if detail == Detail::Pixels {
                shader = Some(averaged.clone());
            }
            mean = Some(averaged);
        }
        let color = chart.style.line_color.unwrap_or(Color::WHITE);
        let route_lines = chart.route.as_ref().map(|route| {
            [color.contrasting(), color]
                .map(|color| Arc::new(ColoredTrail::flat(&route.trail, color)))
        });
        Ok(Self { chart, room: room.clone(), detail, main, scale, mean, shader, route_lines })
    }

    /// The source, if it is to be marked.
    fn start(&self) -> Option<Source> {
        self.chart.source.filter(|_| self.chart.style.shows(Marker::Start))
    }

    fn cells(&self, level: i64) -> Cells {
        let has_single_bands =
            matches!(&self.scale.scheme, Scheme::Bands(bands) if bands.step == 1);
        // The source lies below the scale's first band, if that holds only one number.
        let marked = match (self.start(), self.chart.source) {
            (Some(start), _) => vec![(start.cell, self.room.look.colors.start)],
            (None, Some(source)) if has_single_bands => {
                vec![(source.cell, self.room.look.colors.text)]
            }
            _ => Vec::new(),
        };
        Cells { level, marked, ..Cells::new(&self.chart.field, &self.scale) }
    }

    fn writing<'a>(&'a self, numbers: Numbers, route: &'a [Cell]) -> Writing<'a> {
        let FieldChart { style, words, .. } = &self.chart;
        Writing { labels: style.labels, numbers, words, source: self.start(), route }
    }

    pub(super) fn panels_at(&self, spread: Spread) -> Vec<Panel> {
        let rooms = self.chart.aside(self.detail).close_ups.iter().zip(&self.room.close_ups);
        let close_ups = rooms.map(|(close_up, room)| self.close_up(close_up, *room, spread.level));
        [self.main_panel(spread)].into_iter().chain(close_ups).collect()
    }

    fn main_panel(&self, spread: Spread) -> Panel {
        let FieldChart { field, style, route, .. } = &self.chart;
        let look = &self.room.look;
        let mut panel = Panel::new(self.main.clone());
        let routed: Vec<Cell> = match route {
            Some(route) => {
                route.cells().take(1 + spread.route_steps.min(route.steps()) as usize).collect()
            }
            None => Vec::new(),
        };
        let goal = if style.shows(Marker::End) {
            route.as_ref().map(|route| route.trail.end())
        } else {
            None
        };
        let writing = self.writing(self.chart.numbers, &routed);
        let mut cells = self.cells(spread.level);
        if let Some(shader) = self.shader.clone() {
            panel.add(move |out, port| out.image(port.area, shader.clone(), spread.level as f32));
        } else {
            panel.add(cells.layer(style.labels != Labels::Squares));
            if writing.numbers == Numbers::Values && writing.square_numerals(&self.main).is_some() {
                panel.add(numbering);
            }
        }
        if let (Some(goal), Detail::Numbers) = (goal, self.detail) {
            cells.marked.push((goal, look.colors.end));
            panel.add(move |out, port| {
                port.fill(out, goal, 0.5, port.look.colors.end);
                port.outline(out, goal, 0.06 * port.view.scale, Color::WHITE);
            });
        }
        if let (Some([rim, core]), Some(steps)) = (&self.route_lines, routed.len().checked_sub(1)) {
            let automatic = (0.11 * self.main.view.scale).clamp(look.px(2.5), look.px(7.0));
            let width = style.line_width.unwrap_or(automatic);
            panel.add(rim.layer(0..steps as u64, Brush::Stroke(width + look.px(3.5))));
            panel.add(core.layer(0..steps as u64, Brush::Stroke(width)));
            let color = core.colors()[0];
            let landings = routed.iter().skip(1).filter(|cell| Some(**cell) != goal);
            let landings: Vec<Cell> = landings.copied().collect();
            cells.marked.extend(landings.iter().map(|cell| (*cell, color)));
            panel.add(landing_dots(landings, width, color));
        }
        let is_written = self.shader.is_none() && cells.write(&mut panel, &writing);
        if let (Some(mean), Scheme::Bands(bands), Some(source)) =
            (&self.mean, &self.scale.scheme, self.chart.source)
            && self.room.has_text
            && style.labels != Labels::None
        {
            let away_from = route.as_ref().map(|route| route.trail.end());
            panel.add(contours(mean.clone(), bands, source.cell, away_from, spread.level));
        }
        let is_magnified = sample::magnifies(&self.chart, &self.scale, self.detail);
        let is_fine = self.main.view.scale < look.px(DOT);
        if self.scale.marks_missing && is_fine && (self.room.has_text || is_magnified) {
            panel.overlay(sample::dots(field.as_ref(), &self.scale, &self.main, look.px(DOT)));
        }
        // A cell that has its number shows its own mark.
        let start = self.start().map(|start| (start.cell, Marker::Start));
        let ends = start.into_iter().chain(goal.map(|goal| (goal, Marker::End)));
        let unwritten = ends.filter(|(cell, _)| !is_written || !field.bounds().contains(*cell));
        let marks = unwritten.map(|(cell, marker)| Mark { cell, marker, note: String::new() });
        panel.overlay(markers(marks.collect(), None));
        panel
    }

    fn close_up(&self, close_up: &CloseUp, room: Rect, level: i64) -> Panel {
        let mut panel = Panel::new(close_up.viewport(&self.main, room));
        let mut cells = self.cells(level);
        cells.field = close_up.field.clone();
        cells.whole_only = !close_up.is_located;
        panel.heading = Some(close_up.heading.clone());
        panel.is_located = close_up.is_located;
        if close_up.has_own_scale {
            let (low, high) = (*cells.field.range().start(), *cells.range(&panel.viewport).end());
            cells.scale = Arc::new(ColorScale::banded(low..=high, true, &self.room.look.colors));
        }
        if panel.viewport.has_few_cells() {
            panel.add(cells.layer(close_up.numbers != Some(Numbers::Squares)));
        }
        if let Some(numbers) = close_up.numbers {
            cells.write(&mut panel, &self.writing(numbers, &[]));
        }
        panel
    }
}
