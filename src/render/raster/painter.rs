//! Paints the items of a scene in order.

use super::canvas::{Canvas, blend, covering};
use super::layer::Layer;
use super::mask;
use crate::draw::Color;
use crate::figure::geometry::Pixels;
use crate::figure::sheet::{Brush, Ink, Item, Line, Scene};

/// A shaded line of up to this many pixels is tallied once for all of a picture's bands.
const TALLIED_WHOLE: usize = 5_000_000;

/// Paints scenes, keeping the lines of one so that the next need only add its new steps.
#[derive(Default)]
pub(crate) struct Painter {
    layers: Vec<Layer>,
}

impl Painter {
    /// A painter for the bands of one still picture.
    pub(crate) fn for_still(scene: &Scene) -> Self {
        let mut painter = Self::default();
        // Shading goes with millions of steps, which each band would replay.
        painter.keep(scene, |line, area| {
            matches!(line.brush, Brush::Shade(_)) && area.area() <= TALLIED_WHOLE
        });
        painter
    }

    /// Brings the kept lines up to date with the next frame.
    pub(crate) fn advance(&mut self, scene: &Scene) {
        self.keep(scene, |_, _| true);
    }

    fn keep(&mut self, scene: &Scene, wanted: impl Fn(&Line, Pixels) -> bool) {
        let lines = scene.items.iter().filter_map(|item| match &item.ink {
            Ink::Line(line) if !line.span.is_empty() && wanted(line, item.area) => {
                Some((line, item.area))
            }
            _ => None,
        });
        // Old layers go before new ones come, so that a zoom never holds both.
        self.layers.retain(|layer| lines.clone().any(|(line, area)| layer.leads_to(line, area)));
        for (line, area) in lines {
            match self.layers.iter_mut().find(|layer| layer.leads_to(line, area)) {
                Some(layer) => layer.extend_to(line.span.end),
                None => self.layers.push(Layer::new(line, area)),
            }
        }
    }

    /// The part `area` of `scene`.
    pub(crate) fn paint(&self, scene: &Scene, area: Pixels) -> Canvas {
        let mut canvas = Canvas::new(area, scene.page);
        scene.items.iter().for_each(|item| self.paint_item(&mut canvas, item));
        canvas
    }

    pub(crate) fn paint_item(&self, canvas: &mut Canvas, item: &Item) {
        let part = item.area.clipped(canvas.area);
        if part.area() == 0 {
            return;
        }
        match &item.ink {
            Ink::Fill(color) => {
                let top = covering(*color, 255);
                for y in part.top..part.bottom {
                    match color.alpha() {
                        255 => canvas.row_mut(part, y).fill(top),
                        _ => canvas.row_mut(part, y).iter_mut().for_each(|pixel| blend(pixel, top)),
                    }
                }
            }
            Ink::Shape(shape) => mask::paint_shape(canvas, shape, item.area, part),
            Ink::Text(text) => mask::paint_text(canvas, text, part),
            Ink::Line(line) if line.span.is_empty() => {}
            Ink::Line(line) => match self
                .layers
                .iter()
                .find(|layer| layer.line == *line && layer.area == item.area)
            {
                Some(layer) => layer.paint(canvas, part),
                None => Layer::new(line, part).paint(canvas, part),
            },
            Ink::Image(image) => {
                let mut colors = vec![Color::CLEAR; part.width()];
                for y in part.top..part.bottom {
                    image.shader.shade(image.level, part.left, y, &mut colors);
                    let shaded = canvas.row_mut(part, y).iter_mut().zip(&colors);
                    shaded
                        .filter(|(_, color)| color.alpha() > 0)
                        .for_each(|(pixel, color)| *pixel = color.0);
                }
            }
        }
    }
}
