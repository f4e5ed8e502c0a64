//! What the figure of a field wants to show, and how much detail it has room for.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::cells::value_numerals;
use super::ground::{FRAME, Ground};
use super::growth::Growth;
use super::legend::legend;
use super::placed::{PlacedField, Spread};
use super::sample::DOT;
use super::spec::{FieldChart, Numbers};
use super::texture::PlacedTexture;
use super::wave::Wave;
use crate::base::error::Result;
use crate::compute::Measure;
use crate::figure::chart::{Camera, Chart, Contents, Detail, Placed, Room, Timeline};
use crate::figure::layers::labels::Numerals;
use crate::figure::panel::Panel;
use crate::figure::scale::ColorScale;
use crate::figure::style::Labels;
use crate::figure::viewport::MOST_CELLS;

/// From this scale on, squares' numbers fit, and a map needs no close-up.
const NUMBERED_SQUARES: f64 = 56.0;
/// Below this many pixels a cell, amounts are averaged.
const LEAST_AMOUNT_CELL: f64 = 5.0;
/// Below this many, other values are sampled.
const LEAST_CELL: f64 = 2.0;
/// Squares' numbers with no note under them need no close-up from this size on.
const LEAST_BARE_NUMERAL: f64 = 12.0;
/// A texture is blended where cells of whole pixels would leave it less than this share of its size.
const LEAST_KEPT: f64 = 0.85;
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
            } else if matches!(self.ground, Ground::Board(_)) && !self.style.plain {
                FRAME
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
            (Detail::Numbers, Numbers::Squares) if !self.words.has_notes() => {
                let least = room.look.px(LEAST_BARE_NUMERAL).max(7.0);
                are_distinct && Numerals::of_squares(&self.viewport(detail, room), least).is_some()
            }
            (Detail::Numbers, Numbers::Squares) => scale >= room.look.px(NUMBERED_SQUARES),
            (Detail::Numbers, Numbers::Values) => {
                are_distinct
                    && value_numerals(field.range(), scale.floor(), &room.look, Labels::Auto)
                        .is_some()
            }
            _ if field.measure() == Measure::Amount => are_distinct,
            _ if field.measure() == Measure::Texture => {
                scale >= DOT || scale.floor() >= LEAST_KEPT * scale
            }
            _ => scale >= LEAST_CELL,
        }
    }

    fn color_range(&self) -> Option<(String, RangeInclusive<i64>)> {
        let field = &self.field;
        let is_gradual = self.own_scale.as_ref().is_some_and(ColorScale::is_gradual);
        // A scale that diverges is of another kind.
        let sign =
            if self.own_scale.as_ref().is_some_and(ColorScale::diverges) { "±" } else { "" };
        (field.measure() == Measure::Amount || is_gradual)
            .then(|| (format!("{sign}{}", field.name()), field.range()))
    }

    fn place(self: Box<Self>, detail: Detail, room: &Room) -> Result<Arc<dyn Placed>> {
        Ok(match self.field.measure() {
            Measure::Texture => Arc::new(PlacedTexture::new(*self, detail, room)?),
            _ => Arc::new(PlacedField::new(*self, detail, room)?),
        })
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

impl Placed for PlacedTexture {
    fn panels(&self) -> Vec<Panel> {
        self.panels.clone()
    }

    fn timeline(&self, _: Camera) -> Option<Box<dyn Timeline + '_>> {
        Some(Box::new(Growth::new(self, self.chart.filling.as_ref()?)))
    }
}
