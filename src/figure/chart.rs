//! What a subject must give to be laid out. It says what it wants to show, is handed some room, and
//! fills that with panels. It never sees the page.

use std::ops::RangeInclusive;
use std::sync::Arc;

use kurbo::Rect;

use super::legend::Explanation;
use super::look::Look;
use super::panel::Panel;
use super::view::{View, scale_to_fit};
use super::viewport::Viewport;
use crate::base::error::Result;
use crate::board::Squares;
use crate::draw::Margins;

/// How much of each cell the main panel shows, from the most to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    Numbers,
    Cells,
    Pixels,
}

/// What a chart wants to show.
#[derive(Clone, Default)]
pub(crate) struct Contents {
    /// The name of the OEIS entry.
    pub(crate) name: String,
    pub(crate) title: String,
    pub(crate) caption: String,
    pub(crate) legend: Vec<Explanation>,
    pub(crate) close_ups: usize,
    /// The ground that the main panel is to hold.
    pub(crate) extent: Rect,
    /// Room for markers around that, in reference pixels.
    pub(crate) padding: f64,
    /// Whether the main panel takes a page's whole width, where the height is free.
    pub(crate) spans_page: bool,
}

impl Contents {
    /// Whether there is nothing but the main panel.
    pub(crate) fn is_bare(&self) -> bool {
        self.title.is_empty()
            && self.caption.is_empty()
            && self.legend.is_empty()
            && self.close_ups == 0
    }
}

/// The rectangles that a chart may fill.
#[derive(Clone)]
pub(crate) struct Room {
    pub(crate) look: Arc<Look>,
    /// The main panel's, markers included.
    pub(crate) main: Rect,
    pub(crate) padding: f64,
    /// The scale at which the main panel must be drawn, if it is not free.
    pub(crate) fixed_scale: Option<f64>,
    /// Each has space for a heading above it. There may be fewer than were wanted.
    pub(crate) close_ups: Vec<Rect>,
    /// A story has no legend or close-ups until its end. This is the room of its board, and
    /// `aside` that of its words.
    pub(crate) stage: Rect,
    pub(crate) aside: Rect,
    /// Whether the page has any words. If not, the panels should have none either.
    pub(crate) has_text: bool,
}

impl Room {
    /// The main panel's room without its padding.
    pub(crate) fn inner(&self) -> Rect {
        self.main.grown(-self.padding)
    }

    /// The scale of a main panel that holds `extent`.
    pub(crate) fn scale_for(&self, extent: Rect) -> f64 {
        self.fixed_scale.unwrap_or_else(|| scale_to_fit(extent, self.inner()))
    }

    /// The main panel's room, with the middle of `extent` in its middle.
    pub(crate) fn viewport(&self, squares: Squares, extent: Rect, scale: f64) -> Viewport {
        let view = View::pinned(squares.lattice(), scale, extent.center(), self.main.center());
        Viewport { look: self.look.clone(), squares, view, area: self.main }
    }
}

/// A subject that is ready to be laid out.
pub(crate) trait Chart {
    fn contents(&self, detail: Detail) -> Contents;

    /// Whether `room` is large enough for `detail`. It is never asked of [`Detail::Pixels`].
    fn fits(&self, detail: Detail, room: &Room) -> bool;

    /// The next lower detail, if `room` is too small for `detail`.
    fn reduced(&mut self, detail: Detail, room: &Room) -> Option<Detail> {
        match detail {
            Detail::Numbers if !self.fits(detail, room) => Some(Detail::Cells),
            Detail::Cells if !self.fits(detail, room) => Some(Detail::Pixels),
            _ => None,
        }
    }

    /// Whether its extent is a part of a board, and so has a scale.
    fn shows_board(&self) -> bool {
        true
    }

    /// What its colours measure, and from where to where, if a style's `color_range` can widen that.
    fn color_range(&self) -> Option<(String, RangeInclusive<i64>)> {
        None
    }

    fn place(self: Box<Self>, detail: Detail, room: &Room) -> Result<Arc<dyn Placed>>;
}

/// A chart in its room.
pub(crate) trait Placed: Send + Sync {
    /// The finished picture's panels. The main one is the first.
    fn panels(&self) -> Vec<Panel>;

    /// The animation that ends on those, if there is one.
    fn timeline(&self, camera: Camera) -> Option<Box<dyn Timeline + '_>>;

    /// What was asked for and found no room.
    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }
}

/// The moving part of an animation: all that comes before the finished picture.
pub(crate) trait Timeline: Send + Sync {
    /// The running time at its natural pace.
    fn seconds(&self) -> f64;

    /// What shows at `time`, from 0 up to [`Self::seconds`].
    fn moment(&self, time: f64) -> Moment;

    /// What shows at `step` of a walk that makes `pace` steps a second, if it can be run by a counter.
    fn at_step(&self, _step: f64, _pace: f64) -> Option<Moment> {
        None
    }

    fn zooms(&self) -> bool {
        false
    }

    /// A few times that show the colours which the finished picture lacks.
    fn key_times(&self) -> Vec<f64> {
        Vec::new()
    }

    /// The moments at which a speaker may stop, before the finished picture.
    fn slides(&self) -> Vec<Moment> {
        [0.0, 0.25, 0.5, 0.75].map(|share| self.moment(share * self.seconds())).into()
    }

    /// Whether its last moment fades into the finished picture. If not, that moment is held.
    fn ends_on_still(&self) -> bool {
        true
    }
}

/// What the page shows at one time.
pub(crate) struct Moment {
    pub(crate) panels: Vec<Panel>,
    /// Without one, the page is laid out for a story.
    pub(crate) has_legend: bool,
    /// It stands in for a title that would give the ending away.
    pub(crate) working_title: Option<String>,
}

impl Moment {
    /// `panels` under the finished picture's words.
    pub(crate) fn of(panels: Vec<Panel>) -> Self {
        Self { panels, has_legend: true, working_title: None }
    }
}

/// How much an animation's camera moves. That decides a GIF's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Camera {
    /// It follows its subject all the time.
    Smooth,
    /// It moves ahead of its subject, and rests where it can.
    Resting,
    /// The same, but only this many of its views show in a second. The playback sees to that.
    Stepped(u32),
}
