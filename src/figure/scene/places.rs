//! Finds the places that marks and close-ups name.

use std::ops::Range;

use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::base::monitor::Monitor;
use crate::base::option_name::OptionName;
use crate::base::words::grouped;
use crate::board::Cell;
use crate::compute::{Field, Place, Spot, Subject, Value, Walk};
use crate::figure::style::Style;

fn in_crop(cell: Cell, style: &Style) -> Result<Cell> {
    match style.crop {
        Some(crop) if !crop.contains(cell) => Err(Error::request(message![
            "it lies outside ",
            OptionName::Crop,
            "; widen that, or name another place"
        ])),
        _ => Ok(cell),
    }
}

/// Where `place` is on the steps `span` of `walk`. It has no step if the walk never lands there.
pub(crate) fn on_walk(
    place: Place,
    walk: &Walk,
    span: &Range<u64>,
    style: &Style,
    monitor: &Monitor,
) -> Result<Spot> {
    let is_shown = |step: &u64| (span.start..=span.end).contains(step);
    let mut spot = match place {
        Place::Start => Place::Step(span.start),
        Place::End => Place::Step(span.end),
        place => place,
    }
    .on(walk, &style.query, monitor)?;
    if let Some(step) = spot.step.filter(|step| !is_shown(step)) {
        let later = match place {
            Place::Square(_) | Place::Cell(_) => walk.trail.landings(spot.cell),
            _ => Vec::new(),
        };
        spot.step = Some(later.into_iter().find(is_shown).ok_or_else(|| {
            let [step, first, last] = [step, span.start, span.end].map(grouped);
            let problem =
                format!("that is step {step}, and the picture shows steps {first} to {last}");
            Error::request(message![problem, "; choose others with ", OptionName::Steps])
        })?);
    }
    in_crop(spot.cell, style)?;
    Ok(spot)
}

/// `style`, with squares in place of the places that only the table of `subject` can find.
pub(crate) fn looked_up(style: &Style, subject: &Subject, monitor: &Monitor) -> Result<Style> {
    let mut found = style.clone();
    let marks = found.marks.iter_mut().map(|mark| (OptionName::Mark, &mut mark.place));
    for (option, place) in
        marks.chain(found.close_ups.iter_mut().map(|place| (OptionName::CloseUp, place)))
    {
        let square = place.by_table(subject, &style.query, monitor);
        *place = square.map_err(|error| error.at_value(option, *place))?;
    }
    Ok(found)
}

/// Where `place` is on `field`, whose `ends` are its start and its goal if it has those.
pub(crate) fn on_field(
    place: Place,
    field: &dyn Field,
    ends: [Option<Cell>; 2],
    style: &Style,
) -> Result<Cell> {
    let cell = match (place, ends) {
        // Its b-file is indexed by square.
        (Place::Term(square @ 0..), _) => Place::Square(square as u64).on_board(field.squares())?,
        (Place::Start, [Some(cell), _]) | (Place::End, [_, Some(cell)]) => cell,
        _ => place.on_board(field.squares())?,
    };
    if field.value(cell) == Value::Outside {
        return Err(Error::request(
            "it is not in the picture; name a square that the picture colours",
        ));
    }
    in_crop(cell, style)
}
