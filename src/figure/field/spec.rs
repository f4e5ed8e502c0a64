//! A field with what its figure is to say and show. Only the field itself is needed.

use std::sync::Arc;

use kurbo::Rect;

use crate::base::error::Result;
use crate::board::Cell;
use crate::compute::{Field, Measure, Walk};
use crate::figure::chart::Detail;
use crate::figure::places;
use crate::figure::scale::ColorScale;
use crate::figure::style::Style;
use crate::figure::view::footprints;
use crate::figure::words::field::FieldWords;
use crate::figure::words::walk::around_heading;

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
    pub(super) heading: String,
    /// Whether the main panel shows where it is.
    pub(super) is_located: bool,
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

    /// The same with the close-ups that the style asks for, if any, in place of its own.
    pub(crate) fn with_close_ups(mut self) -> Result<Self> {
        let ends = [
            self.source.map(|source| source.cell),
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
                focus: Some((cell, NUMBERED_CELL)),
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
        let (have_numerals, colors) = (detail == Detail::Numbers, &self.style.colors());
        match self.style.color_range.clone() {
            Some(range) => ColorScale::banded(range, have_numerals, colors),
            None => ColorScale::new(self.field.as_ref(), have_numerals, colors),
        }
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
