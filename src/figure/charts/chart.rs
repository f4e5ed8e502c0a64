//! What a scene must give to be laid out. It says what it wants to show, is handed some room, and
//! fills that with panels. It never sees the page.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use crate::base::error::Result;
use crate::figure::animation::timeline::{Camera, Timeline};
use crate::figure::page::annotations::Annotations;
use crate::figure::page::room::{Contents, Room};
use crate::figure::scene::panel::{Detail, Panel};
use crate::figure::words::Quantity;

/// What the colours of a chart run along. Charts that agree in this can share one range.
#[derive(PartialEq)]
pub(crate) enum ColorMeaning {
    Steps,
    /// With `diverges`, they run both ways from 0.
    Values {
        quantity: Quantity,
        diverges: bool,
    },
}

/// A scene that is ready to be laid out.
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
    fn color_range(&self) -> Option<(ColorMeaning, RangeInclusive<i64>)> {
        None
    }

    fn lay_out(self: Box<Self>, detail: Detail, room: &Room) -> Result<Arc<dyn LaidOut>>;
}

/// A chart in its room.
pub(crate) trait LaidOut: Send + Sync {
    /// The finished picture's panels. The main one is the first.
    fn panels(&self) -> Vec<Panel>;

    /// The animation that ends on those, if there is one.
    fn timeline(&self, camera: Camera) -> Option<Box<dyn Timeline + '_>>;

    /// What was asked for and found no room.
    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }
}

/// A subject's chart, with its annotations.
pub(crate) struct Annotated {
    pub(crate) chart: Box<dyn Chart>,
    pub(crate) annotations: Annotations,
    /// The steps that it shows, if it is a walk.
    pub(crate) steps: Option<Range<u64>>,
}
