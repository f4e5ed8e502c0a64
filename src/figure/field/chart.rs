//! What the figure of a field wants to show, and how much detail it has room for.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::cells::value_numerals;
use super::legend::legend;
use super::placed::{DOT, PlacedField, Spread};
use super::spec::{FieldChart, Numbers};
use super::wave::Wave;
use crate::base::error::Result;
use crate::compute::Measure;
use crate::figure::chart::{Camera, Chart, Contents, Detail, Placed, Room, Timeline};
use crate::figure::panel::Panel;
use crate::figure::style::Labels;
use crate::figure::viewport::MOST_CELLS;

/// From this scale on, squares' numbers fit, and a map needs no close-up.
const NUMBERED_SQUARES: f64 = 56.0;
/// Below this many pixels a cell, amounts are averaged.
const LEAST_AMOUNT_CELL: f64 = 5.0;
/// Below this many, other values are sampled.
const LEAST_CELL: f64 = 2.0;
/// Room for the markers at the ends of a route.
const ROUTE_ROOM: f64 = 14.0;

impl Chart for FieldChart {
    fn contents(&self, detail: Detail) -> Contents {
        let scale = self.scale(detail);
        let has_dots = scale.marks_missing && !self.style.plain;
        let has_markers = self.route.is_some() && detail != Detail::Numbers;
        Contents {
            name: String::new(),
            title: self.words.title.clone(),
            caption: self.words.caption.clone(),
            legend: legend(self, &scale, detail),
            close_ups: self.aside(detail).close_ups.len(),
            extent: self.extent(),
            spans_page: false,
            padding: if has_markers {
                ROUTE_ROOM
            } else if has_dots {
                DOT
            } else {
                0.0
            },
        }
    }

    fn fits(&self, detail: Detail, room: &Room) -> bool {
        let (field, extent) = (&self.field, self.extent());
        let scale = room.scale_for(extent);
        let in_room =
            room.viewport(field.squares(), extent, scale).bounds().clipped(field.bounds());
        let shown = self.style.crop.map_or(in_room, |crop| crop.clipped(in_room));
        let are_distinct = shown.area() <= MOST_CELLS && scale >= LEAST_AMOUNT_CELL;
        match (detail, self.numbers) {
            (Detail::Numbers, Numbers::Squares) => scale >= room.look.px(NUMBERED_SQUARES),
            (Detail::Numbers, Numbers::Values) => {
                are_distinct
                    && value_numerals(field.range(), scale.floor(), &room.look, Labels::Auto)
                        .is_some()
            }
            _ if field.measure() == Measure::Amount => are_distinct,
            _ => scale >= LEAST_CELL,
        }
    }

    fn color_range(&self) -> Option<(String, RangeInclusive<i64>)> {
        let field = &self.field;
        (field.measure() == Measure::Amount).then(|| (field.name().to_owned(), field.range()))
    }

    fn place(self: Box<Self>, detail: Detail, room: &Room) -> Result<Arc<dyn Placed>> {
        Ok(Arc::new(PlacedField::new(*self, detail, room)?))
    }
}

impl Placed for PlacedField {
    fn panels(&self) -> Vec<Panel> {
        self.panels_at(Spread::ALL)
    }

    fn timeline(&self, _: Camera) -> Option<Box<dyn Timeline + '_>> {
        // A wave needs somewhere to spread from.
        self.chart.source.map(|_| Box::new(Wave::new(self)) as _)
    }
}
