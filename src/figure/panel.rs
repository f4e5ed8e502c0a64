//! A panel: a rectangle of the page, a view of the board, and the layers drawn in it.

use std::sync::Arc;

use kurbo::Point;

use super::viewport::Viewport;
use crate::draw::{Group, Margins};

/// The room above a panel for its heading.
pub(crate) const HEADING: f64 = 42.0;

/// Something that can draw itself in any viewport.
pub(crate) trait Layer: Fn(&mut Group, &Viewport) + Send + Sync + 'static {}

impl<T: Fn(&mut Group, &Viewport) + Send + Sync + 'static> Layer for T {}

/// The main picture, a close-up, or the words beside a story.
#[derive(Clone)]
pub(crate) struct Panel {
    pub(crate) viewport: Viewport,
    pub(crate) heading: Option<String>,
    pub(crate) has_border: bool,
    layers: Vec<Arc<dyn Layer>>,
    overlays: Vec<Arc<dyn Layer>>,
}

impl Panel {
    pub(crate) fn new(viewport: Viewport) -> Self {
        Self {
            viewport,
            heading: None,
            has_border: false,
            layers: Vec::new(),
            overlays: Vec::new(),
        }
    }

    /// The same panel as a close-up, with a border and `heading`.
    pub(crate) fn titled(self, heading: String) -> Self {
        Self { heading: Some(heading), has_border: true, ..self }
    }

    /// Adds a layer that is cut off at the panel's sides.
    pub(crate) fn add(&mut self, layer: impl Layer) {
        self.layers.push(Arc::new(layer));
    }

    /// Adds a layer that lies over all those and may reach past the sides, as a marker does.
    pub(crate) fn overlay(&mut self, layer: impl Layer) {
        self.overlays.push(Arc::new(layer));
    }

    pub(crate) fn draw(&self, out: &mut Group) {
        let viewport @ Viewport { look, area, .. } = &self.viewport;
        if let Some(heading) = &self.heading {
            let place = Point::new(area.x0, area.y0 - look.px(HEADING / 2.0));
            out.text(look.strong(24.0).fitted(heading, area.width()).starting(heading, place));
        }
        out.within(*area, |out| self.layers.iter().for_each(|layer| layer(out, viewport)));
        if self.has_border {
            out.border(area.grown(1.0), 1.0, look.colors.background.mix(look.colors.muted, 0.55));
        }
        self.overlays.iter().for_each(|layer| layer(out, viewport));
    }
}
