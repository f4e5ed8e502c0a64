//! A field with what its figure is to say and show. Only the field itself is needed.

use std::sync::Arc;

use kurbo::Rect;

use crate::board::Cell;
use crate::compute::{Field, Measure, Walk};
use crate::figure::chart::Detail;
use crate::figure::scale::ColorScale;
use crate::figure::style::Style;
use crate::figure::view::footprints;
use crate::figure::words::field::FieldWords;

/// The width of a cell in a close-up that has the squares' numbers.
pub(super) const NUMBERED_CELL: f64 = 76.0;

/// Which number a cell shows large, unless the style says.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Numbers {
    Values,
    /// The square, with its value under it.
    Squares,
}

/// A small map beside the main one.
#[derive(Clone)]
pub(super) struct CloseUp {
    pub(super) heading: &'static str,
    /// If it has a letter, the main panel shows where it is.
    pub(super) letter: Option<char>,
    pub(super) field: Arc<dyn Field>,
    /// The cell in its middle, and the width of its cells. With none, it shows all of its field.
    pub(super) focus: Option<(Cell, f64)>,
    /// With none, it has no numbers.
    pub(super) numbers: Option<Numbers>,
    /// Whether its colours are spread over its own values.
    pub(super) has_own_scale: bool,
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
            source: None,
            route: None,
            asides: Default::default(),
        }
    }

    pub(super) fn aside(&self, detail: Detail) -> &Aside {
        &self.asides[usize::from(detail != Detail::Numbers)]
    }

    pub(super) fn scale(&self, detail: Detail) -> ColorScale {
        ColorScale::new(self.field.as_ref(), detail == Detail::Numbers, &self.style.colors())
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
