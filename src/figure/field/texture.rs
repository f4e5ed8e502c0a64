//! A field whose pattern is what tells, in its room. Any view of it is drawn in the same way.

use std::sync::Arc;

use super::blend::Blend;
use super::cells::{Cells, Writing};
use super::ground::{FRAME, Ground, add_board, add_frame, numbering_line};
use super::sample::{self, DOT, Sample};
use super::spec::{FieldChart, Numbers};
use crate::base::error::Result;
use crate::board::Lattice;
use crate::compute::Field;
use crate::draw::{Margins, Shader, around};
use crate::figure::chart::{Detail, Room};
use crate::figure::panel::{Layer, Panel};
use crate::figure::scale::ColorScale;
use crate::figure::viewport::Viewport;

pub(super) struct PlacedTexture {
    pub(super) chart: FieldChart,
    pub(super) room: Room,
    pub(super) main: Viewport,
    pub(super) scale: Arc<ColorScale>,
    /// Those of the finished picture.
    pub(super) panels: Vec<Panel>,
}

/// The main panel's view in `room`. The frame of a hexagon lies within it.
pub(super) fn viewport(chart: &FieldChart, detail: Detail, room: &Room) -> Viewport {
    let mut main = chart.viewport(detail, room);
    if main.view.lattice == Lattice::Hex && chart.style.crop.is_none() {
        main.area = main.area.grown(room.padding);
    }
    main
}

impl PlacedTexture {
    pub(super) fn new(chart: FieldChart, detail: Detail, room: &Room) -> Result<Self> {
        let main = viewport(&chart, detail, room);
        let scale = Arc::new(chart.scale(detail));
        let mut placed = Self { chart, room: room.clone(), main, scale, panels: Vec::new() };
        placed.panels = placed.still(detail)?;
        Ok(placed)
    }

    fn still(&self, detail: Detail) -> Result<Vec<Panel>> {
        let FieldChart { field, numbers, style, .. } = &self.chart;
        let mut panels = vec![self.panel(field, &self.scale, self.main.clone(), Some(*numbers))?];
        let dot = self.room.look.px(DOT);
        if self.scale.marked()[0].is_some() && self.main.view.scale < dot && style.cell.is_none() {
            panels[0].overlay(sample::dots(field.as_ref(), &self.scale, &self.main, 0.6 * dot));
        }
        for (close_up, room) in self.chart.aside(detail).close_ups.iter().zip(&self.room.close_ups)
        {
            let port = close_up.viewport(&self.main, room.grown(-self.frame()));
            if !close_up.is_located
                && let Some(wider) = panels.last_mut()
            {
                wider.add(locator(port.clone()));
            }
            let scale = match close_up.has_own_scale {
                true => {
                    Arc::new(self.scale.spread_over(Cells::new(field, &self.scale).range(&port)))
                }
                false => self.scale.clone(),
            };
            let mut panel = self.panel(field, &scale, port, close_up.numbers)?;
            if let (Ground::Board(color), Lattice::Hex) =
                (self.chart.ground, self.main.view.lattice)
            {
                let area = panel.viewport.area;
                add_frame(&mut panel, area, color, self.frame());
            }
            panel.heading = Some(close_up.heading.clone());
            panel.is_located = close_up.is_located;
            panels.push(panel);
        }
        Ok(panels)
    }

    /// The width of the frame of a board that has one.
    fn frame(&self) -> f64 {
        self.room.padding.min(self.room.look.px(FRAME)).floor()
    }

    /// `field` in `port`, with `numbers` where they fit.
    pub(super) fn panel(
        &self,
        field: &Arc<dyn Field>,
        scale: &Arc<ColorScale>,
        port: Viewport,
        numbers: Option<Numbers>,
    ) -> Result<Panel> {
        let FieldChart { ground, style, words, .. } = &self.chart;
        let mut panel = Panel::new(port.clone());
        if let Ground::Board(color) = ground {
            add_board(&mut panel, field, *color, self.frame());
        }
        let cell = port.view.scale;
        if cell < DOT || !port.has_few_cells() {
            let is_crisp =
                cell >= DOT || (cell.fract() == 0.0 && port.view.lattice == Lattice::Square);
            let is_on_paper = *ground == Ground::Page && port.look.colors.background.is_light();
            let shader: Arc<dyn Shader> = match is_crisp {
                true => Arc::new(Sample::new(field, scale, &port, None)),
                false => Arc::new(Blend::new(field.as_ref(), scale, &port, is_on_paper)?),
            };
            panel.add(move |out, port| out.image(port.area, shader.clone(), 0.0));
            return Ok(panel);
        }
        let is_chequered = *ground == Ground::Numbering;
        let cells = Cells { is_chequered, ..Cells::new(field, scale) };
        panel.add(cells.layer(false));
        if is_chequered {
            panel.add(numbering_line(field.clone(), scale.clone()));
        }
        if let Some(numbers) = numbers {
            let writing =
                Writing { labels: style.labels, numbers, words, source: None, route: &[] };
            cells.write(&mut panel, &writing);
        }
        Ok(panel)
    }
}

/// A box around what the next close-up shows.
fn locator(closer: Viewport) -> impl Layer {
    move |out, Viewport { look, view, .. }| {
        let shown = view.rect(closer.view.ground(closer.area));
        let shown = shown.union(around(shown.center(), look.px(10.0)));
        out.border(shown.grown(look.px(3.5)), look.px(4.5), look.colors.background);
        out.border(shown.grown(look.px(2.2)), look.px(2.0), look.colors.text);
    }
}
