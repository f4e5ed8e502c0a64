//! A panel: a rectangle of the page, a view of the board, and the layers drawn in it.

use std::sync::Arc;

use kurbo::{Point, Rect};

use super::explanation::Symbol;
use super::viewport::Viewport;
use crate::draw::{Group, Margins};
use crate::figure::words::{Heading, Phrase};

/// The room above a panel for its heading.
pub(crate) const HEADING: f64 = 42.0;

/// Something that a panel draws. It is made for that panel, and is handed its viewport.
pub(crate) trait Layer: Fn(&mut Group, &Viewport) + Send + Sync + 'static {}

impl<T: Fn(&mut Group, &Viewport) + Send + Sync + 'static> Layer for T {}

/// How much of each cell a panel shows, from the most to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    Numbers,
    Cells,
    Pixels,
}

/// The main picture, a close-up, or the words beside a story.
#[derive(Clone)]
pub(crate) struct Panel {
    pub(crate) viewport: Viewport,
    pub(crate) heading: Option<Heading>,
    /// Whether it is a close-up that the main panel points to. Such a one has a border.
    pub(crate) is_located: bool,
    /// Whether its cells have numbers on them.
    pub(crate) has_numbers: bool,
    /// The symbols of the legend that it draws, each with the area that it takes.
    pub(crate) drawn: Vec<(Symbol, Rect)>,
    /// How many of the layers are the board itself.
    board_layers: usize,
    layers: Vec<Arc<dyn Layer>>,
    writing: Vec<Arc<dyn Layer>>,
    overlays: Vec<Arc<dyn Layer>>,
}

impl Panel {
    pub(crate) fn new(viewport: Viewport) -> Self {
        Self {
            viewport,
            heading: None,
            is_located: false,
            has_numbers: false,
            drawn: Vec::new(),
            board_layers: 0,
            layers: Vec::new(),
            writing: Vec::new(),
            overlays: Vec::new(),
        }
    }

    /// The same panel as a close-up that the main panel points to.
    pub(crate) fn located(self, heading: Heading) -> Self {
        Self { heading: Some(heading), is_located: true, ..self }
    }

    /// This panel, `share` of the way to becoming `other`.
    pub(crate) fn dissolved(mut self, mut other: Self, share: f64) -> Self {
        // The heading stays outside, where it can still be given a letter.
        self.heading = None;
        let heading = other.heading.take();
        let mut both = Self { heading, ..Self::new(other.viewport.clone()) };
        both.is_located = other.is_located;
        both.has_numbers = other.has_numbers;
        both.overlay(move |out, _| {
            out.dissolve(share, |out| self.draw(out), |out| other.draw(out))
        });
        both
    }

    pub(crate) fn area_with_heading(&self) -> Rect {
        let Viewport { look, area, .. } = &self.viewport;
        Rect { y0: area.y0 - look.px(HEADING), ..*area }
    }

    /// Tells the legend and the labels that `symbol` is drawn in `area`.
    pub(crate) fn report(&mut self, symbol: Symbol, area: Rect) {
        self.drawn.push((symbol, area));
    }

    /// The same for a symbol that may be anywhere in the panel.
    pub(crate) fn report_scattered(&mut self, symbol: Symbol) {
        self.report(symbol, self.viewport.area);
    }

    /// Adds a layer over the board and under all that stands on it.
    pub(crate) fn add_beneath(&mut self, layer: impl Layer) {
        self.layers.insert(self.board_layers, Arc::new(layer));
        self.board_layers += 1;
    }

    /// Adds a layer that is cut off at the panel's sides.
    pub(crate) fn add(&mut self, layer: impl Layer) {
        self.layers.push(Arc::new(layer));
    }

    /// Adds the cells' numbers, or borders around them. They lie over all those layers, so that no
    /// arrow strikes one out.
    pub(crate) fn write(&mut self, layer: impl Layer) {
        self.writing.push(Arc::new(layer));
    }

    /// Whether its cells have numbers or values on them.
    pub(crate) fn is_written(&self) -> bool {
        !self.writing.is_empty()
    }

    /// Adds a layer that lies over all those and may reach past the sides, as a marker does.
    pub(crate) fn overlay(&mut self, layer: impl Layer) {
        self.overlays.push(Arc::new(layer));
    }

    /// The same for one that lies under the other overlays.
    pub(crate) fn overlay_beneath(&mut self, layer: impl Layer) {
        self.overlays.insert(0, Arc::new(layer));
    }

    pub(crate) fn draw(&self, out: &mut Group) {
        let viewport @ Viewport { look, area, .. } = &self.viewport;
        if let Some(heading) = &self.heading {
            let heading = &heading.words(&look.language);
            let start = Point::new(area.x0, area.y0 - look.px(HEADING / 2.0));
            let style = look.fitted(look.strong(24.0), heading, area.width());
            out.text(style.starting(&style.shortened(heading, area.width() + 1.0), start));
        }
        let inside = self.layers.iter().chain(&self.writing);
        out.within(*area, |out| inside.for_each(|layer| layer(out, viewport)));
        if self.is_located {
            out.border(area.grown(1.0), 1.0, look.colors.background.mix(look.colors.muted, 0.55));
        }
        self.overlays.iter().for_each(|layer| layer(out, viewport));
    }
}
