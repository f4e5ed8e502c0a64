//! A field with what its figure is to say and show. Only the field itself is needed.

use std::sync::Arc;

use kurbo::Rect;

use super::filling::Filling;
use super::ground::Ground;
use crate::base::error::Result;
use crate::board::Cell;
use crate::compute::{Field, Measure, Walk};
use crate::figure::chart::{Detail, Room};
use crate::figure::places;
use crate::figure::scale::ColorScale;
use crate::figure::style::Style;
use crate::figure::view::{View, footprints, scale_to_fit};
use crate::figure::viewport::Viewport;
use crate::figure::words::field::FieldWords;
use crate::figure::words::walk::around_heading;

/// The width of a cell in a close-up that has the squares' numbers.
pub(super) const NUMBERED_CELL: f64 = 76.0;
/// Cells are drawn no larger than this, however few they are.
const LARGEST_CELL: f64 = 200.0;

/// Which number a cell shows large, unless the style says.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Numbers {
    Values,
    /// The square, with its value under it.
    Squares,
}

/// What part of its field a close-up shows.
#[derive(Clone, Copy)]
pub(super) enum Framing {
    Whole,
    /// The cell in its middle, and the width of its cells.
    Cells(Cell, f64),
    /// The cell in its middle, and its width in cells.
    Across(Cell, u64),
}

/// A small map beside the main one.
#[derive(Clone)]
pub(super) struct CloseUp {
    pub(super) heading: String,
    /// Whether the main panel shows where it is.
    pub(super) is_located: bool,
    pub(super) field: Arc<dyn Field>,
    pub(super) framing: Framing,
    /// With none, it has no numbers.
    pub(super) numbers: Option<Numbers>,
    /// Whether its colours are spread over its own values.
    pub(super) has_own_scale: bool,
}

impl CloseUp {
    /// Its view in `room`, beside the `main` one.
    pub(super) fn viewport(&self, main: &Viewport, room: Rect) -> Viewport {
        let (look, lattice) = (&main.look, main.view.lattice);
        let (focus, across) = match self.framing {
            Framing::Whole => {
                let extent = footprints(lattice, self.field.rim());
                let exact = scale_to_fit(extent, room);
                let scale = if exact >= 2.0 { exact.floor() } else { exact };
                let view = View::pinned(lattice, scale, extent.origin(), room.origin()).aligned();
                return main.showing(view, view.rect(extent));
            }
            Framing::Cells(focus, cell) => {
                // One that the main panel points to must be worth the look.
                let adds_little = self.is_located && look.px(cell) <= 3.0 * main.view.scale;
                let cell = look.px(if adds_little { NUMBERED_CELL } else { cell });
                (focus, ((room.size().min_side() / cell / 2.0).floor() * 2.0 + 1.0).max(3.0))
            }
            Framing::Across(focus, across) => (focus, across as f64),
        };
        main.close_up(room, focus, across, self.field.bounds())
    }
}

/// What to show beside the main panel at one level of detail.
#[derive(Clone, Default)]
pub(super) struct Aside {
    pub(super) close_ups: Vec<CloseUp>,
    pub(super) note: Option<&'static str>,
}

/// Where a field's values are counted from: a start, and the piece that stands on it.
#[derive(Clone, Copy)]
pub(super) struct Source {
    pub(super) cell: Cell,
    pub(super) symbol: char,
}

pub(crate) struct FieldChart {
    pub(super) field: Arc<dyn Field>,
    pub(super) style: Style,
    pub(super) words: Arc<FieldWords>,
    pub(super) numbers: Numbers,
    /// The colours at every level of detail, where the subject has chosen them.
    pub(super) own_scale: Option<ColorScale>,
    pub(super) ground: Ground,
    /// The order in which an animation fills it.
    pub(super) filling: Option<Filling>,
    pub(super) source: Option<Source>,
    /// A walk from the source, drawn over the field.
    pub(super) route: Option<Walk>,
    /// Where the main panel has numbers, and where it has none.
    pub(super) asides: [Aside; 2],
}

impl FieldChart {
    pub(super) fn new(field: Arc<dyn Field>, style: &Style) -> Self {
        Self {
            words: Arc::new(FieldWords::new(field.as_ref(), style)),
            numbers: if field.measure() == Measure::Amount {
                Numbers::Values
            } else {
                Numbers::Squares
            },
            field,
            style: style.clone(),
            own_scale: None,
            ground: Ground::Page,
            filling: None,
            source: None,
            route: None,
            asides: Default::default(),
        }
    }

    /// The same with the close-ups that the style asks for, if any, in place of its own.
    pub(crate) fn with_close_ups(mut self) -> Result<Self> {
        let first_square = self.filling.as_ref().and_then(|filling| filling.cell(1));
        let ends = [
            self.source.map(|source| source.cell).or(first_square),
            self.route.as_ref().map(|route| route.trail.end()),
        ];
        let mut close_ups = Vec::new();
        for place in &self.style.close_ups {
            let cell = places::on_field(*place, self.field.as_ref(), ends, &self.style)
                .map_err(|error| error.at(format!("--close-up {place}")))?;
            close_ups.push(CloseUp {
                heading: around_heading(self.field.squares().square(cell)),
                is_located: true,
                field: self.field.clone(),
                framing: Framing::Cells(cell, NUMBERED_CELL),
                numbers: Some(Numbers::Squares),
                has_own_scale: false,
            });
        }
        if !close_ups.is_empty() {
            self.asides =
                [close_ups.clone(), close_ups].map(|close_ups| Aside { close_ups, note: None });
        }
        Ok(self)
    }

    pub(super) fn aside(&self, detail: Detail) -> &Aside {
        &self.asides[usize::from(detail != Detail::Numbers)]
    }

    pub(super) fn scale(&self, detail: Detail) -> ColorScale {
        if let Some(scale) = &self.own_scale {
            let shared = self.style.color_range.clone();
            return shared.map_or_else(|| scale.clone(), |range| scale.spread_over(range));
        }
        let (have_numerals, colors) = (detail == Detail::Numbers, &self.style.colors());
        match self.style.color_range.clone() {
            Some(range) => ColorScale::banded(range, have_numerals, colors),
            None => ColorScale::new(self.field.as_ref(), have_numerals, colors),
        }
    }

    /// The main panel's view in `room`. Cells that are drawn one by one are of whole pixels.
    pub(super) fn viewport(&self, detail: Detail, room: &Room) -> Viewport {
        let extent = self.extent();
        let mut cell = room.scale_for(extent);
        if detail != Detail::Pixels && room.fixed_scale.is_none() {
            cell = cell.min(room.look.px(LARGEST_CELL)).floor();
        }
        let mut main = room.viewport(self.field.squares(), extent, cell);
        main.view = main.view.aligned();
        main.area = main.view.rect(extent).intersect(room.main);
        main
    }

    /// The ground that the main panel holds.
    pub(super) fn extent(&self) -> Rect {
        let lattice = self.field.squares().lattice();
        match self.style.crop {
            Some(crop) => footprints(lattice, crop.corners()),
            None => {
                let routed = self.route.iter().flat_map(Walk::cells);
                footprints(lattice, self.field.rim().into_iter().chain(routed))
            }
        }
    }
}
