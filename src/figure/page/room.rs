//! What a chart wants to show on a page, and the room that it is given for that.

use std::sync::Arc;

use kurbo::{Rect, Size};

use super::legend::LegendLine;
use crate::board::Squares;
use crate::draw::Margins;
use crate::figure::scene::projection::{Projection, scale_to_fit};
use crate::figure::scene::viewport::Viewport;
use crate::figure::style::Look;
use crate::figure::words::{Caption, EntryName, Title, Verdict};

/// What a chart wants to show.
#[derive(Clone, Default)]
pub(crate) struct Contents {
    pub(crate) name: Option<EntryName>,
    /// How a race ends. It stands in place of a name, once the race is over.
    pub(crate) verdict: Option<Verdict>,
    pub(crate) title: Option<Title>,
    pub(crate) caption: Caption,
    pub(crate) legend: Vec<LegendLine>,
    pub(crate) close_ups: usize,
    /// The ground that the main panel is to hold.
    pub(crate) extent: Rect,
    /// Room for markers around that, in reference pixels.
    pub(crate) padding: f64,
    /// Room for axes on the left of that and under it, likewise.
    pub(crate) axes: Size,
    /// Whether the main panel ends where that ground does, however large its room is.
    pub(crate) is_map: bool,
    /// Whether the main panel takes a page's whole width, where the height is free.
    pub(crate) spans_page: bool,
}

impl Contents {
    /// Whether there is nothing but the main panel.
    pub(crate) fn is_bare(&self) -> bool {
        self.title.is_none()
            && self.caption.is_empty()
            && self.legend.is_empty()
            && self.close_ups == 0
    }
}

/// The rectangles that a chart may fill.
#[derive(Clone)]
pub(crate) struct Room {
    pub(crate) look: Arc<Look>,
    /// The main panel's, markers and axes included.
    pub(crate) main: Rect,
    pub(crate) padding: f64,
    pub(crate) axes: Size,
    /// The least area that the main panel should take, if its shape allows.
    pub(crate) least_area: f64,
    /// The scale at which the main panel must be drawn, if it is not free.
    pub(crate) fixed_scale: Option<f64>,
    /// Each has space for a heading above it. There may be fewer than were wanted.
    pub(crate) close_ups: Vec<Rect>,
    /// A story has no legend or close-ups until its end. This is the room of its board, and
    /// `aside` that of its words, which is empty if it has none.
    pub(crate) stage: Rect,
    pub(crate) aside: Rect,
    /// Whether the page has any words. If not, the panels should have none either.
    pub(crate) has_text: bool,
}

impl Room {
    /// The main panel's room without its axes.
    pub(crate) fn board(&self) -> Rect {
        Rect {
            x0: self.main.x0 + self.axes.width,
            y1: self.main.y1 - self.axes.height,
            ..self.main
        }
    }

    /// The same without its padding.
    pub(crate) fn inner(&self) -> Rect {
        self.board().grown(-self.padding)
    }

    /// The scale of a main panel that holds `extent`.
    pub(crate) fn scale_for(&self, extent: Rect) -> f64 {
        self.fixed_scale.unwrap_or_else(|| scale_to_fit(extent, self.inner()))
    }

    /// The next scale below that at which cells are whole pixels, unless it would leave the main
    /// panel too small.
    pub(crate) fn whole_scale_for(&self, extent: Rect) -> Option<f64> {
        let exact = self.scale_for(extent);
        let [whole, most] = [exact.floor(), exact].map(|scale| extent.area() * scale * scale);
        (whole >= self.least_area || most < self.least_area - 1.0).then_some(exact.floor())
    }

    /// The main panel's room, with the middle of `extent` in its middle.
    pub(crate) fn viewport(&self, squares: Squares, extent: Rect, scale: f64) -> Viewport {
        let area = self.board();
        let view = Projection::pinned(squares.lattice(), scale, extent.center(), area.center());
        Viewport { look: self.look.clone(), squares, view, area }
    }
}
