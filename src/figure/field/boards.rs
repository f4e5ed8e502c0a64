//! What the figures of placements and of a board's values add to that of any field.

use std::sync::Arc;

use super::filling::Filling;
use super::ground::Ground;
use super::spec::{CloseUp, FieldChart, Framing, NUMBERED_CELL, Numbers};
use crate::board::Cell;
use crate::compute::{BoardValues, Meaning, Placement, PlacementField};
use crate::figure::scale::ColorScale;
use crate::figure::style::Style;
use crate::figure::words::board as words;
use crate::figure::words::field::FieldWords;

/// About how many cells across the last close-up is, and the most close-ups on the way there.
const NUMBERED_ACROSS: f64 = 6.0;
const MOST_CLOSE_UPS: f64 = 4.0;

/// Close-ups of the first square, each about ten times closer. The last is headed `heading`.
fn stepping_down(chart: &FieldChart, heading: &str) -> Vec<CloseUp> {
    let bounds = chart.field.bounds();
    let side = bounds.width().max(bounds.height()) as f64;
    let count = (side / NUMBERED_ACROSS).log10().round().clamp(1.0, MOST_CLOSE_UPS);
    let zoom = (side / NUMBERED_ACROSS).powf(1.0 / count);
    // Near the first square, values are mostly too small for the colours of the whole.
    let has_own_scale = chart.own_scale.as_ref().is_some_and(ColorScale::is_gradual);
    let each = (1..=count as i32).map(|step| {
        let across = (side / zoom.powi(step)) as u64 | 1;
        let is_last = step == count as i32;
        let heading = if is_last { heading.to_owned() } else { words::across(across) };
        CloseUp {
            heading: if has_own_scale { words::recolored(&heading) } else { heading },
            is_located: step == 1,
            field: chart.field.clone(),
            framing: match is_last {
                true => Framing::Cells(Cell::default(), NUMBERED_CELL),
                false => Framing::Across(Cell::default(), across),
            },
            numbers: is_last.then_some(chart.numbers),
            has_own_scale,
        }
    });
    each.collect()
}

pub(crate) fn placement(placement: &Arc<Placement>, style: &Style) -> FieldChart {
    let (field, colors) = (Arc::new(PlacementField::new(placement.clone())), style.colors());
    let mut chart = FieldChart::new(field.clone(), style);
    let players = (1..).zip(placement.held().iter().copied()).zip(colors.armies);
    let listed = players.chain([((0, placement.empty()), colors.ivory[0])]);
    chart.own_scale = Some(ColorScale::listed(listed, colors.ivory[0]));
    chart.words = Arc::new(words::of_placement(FieldWords::new(&*field, style), placement, style));
    chart.filling = Some(Filling::Turns(placement.clone()));
    chart.ground = Ground::Board(colors.ivory[1]);
    chart.asides[1].close_ups = stepping_down(&chart, words::FIRST_TURNS);
    chart
}

pub(crate) fn board_values(values: &Arc<BoardValues>, style: &Style) -> FieldChart {
    let mut chart = FieldChart::new(values.clone(), style);
    let scale = if values.meaning == Meaning::Numbering {
        chart.ground = Ground::Numbering;
        ColorScale::along(chart.field.range(), &style.colors())
    } else {
        ColorScale::new(&**values, false, &style.colors())
    };
    let words = words::of_values(FieldWords::new(&**values, style), values, style);
    if words.has_notes() {
        chart.numbers = Numbers::Values;
    }
    chart.own_scale = Some(scale);
    chart.filling = Some(Filling::Squares(values.clone()));
    chart.words = Arc::new(words);
    chart.asides[1].close_ups = stepping_down(&chart, words::FIRST_SQUARES);
    chart
}
