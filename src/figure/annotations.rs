//! What any subject's figure may gain: marks, highlights, and a diagram of an unusual piece.

use std::ops::Range;

use super::callouts::Pointer;
use super::highlight::Highlight;
use super::legend::{Explanation, Symbol};
use super::places;
use super::style::{Mark, Style};
use super::view::ground;
use super::words;
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::board::{Cell, Piece};
use crate::compute::{Field, Kind, Origin, Place, Subject, SweepField};

#[derive(Default)]
pub(crate) struct Annotations {
    pub(crate) pointers: Vec<Pointer>,
    pub(crate) highlights: Vec<Highlight>,
    /// Their lines of the legend.
    pub(crate) legend: Vec<Explanation>,
}

fn pointer(
    mark: &Mark,
    subject: &Subject,
    span: &Range<u64>,
    style: &Style,
    monitor: &Monitor,
) -> Result<Pointer> {
    let on_field = |field: &dyn Field, ends| {
        let cell = places::on_field(mark.place, field, ends, style)?;
        Ok::<_, Error>((cell, words::field::marked(field, cell)))
    };
    let (cell, label) = match &subject.kind {
        Kind::Walk(walk) => {
            let spot = places::on_walk(mark.place, walk, span, style, monitor)?;
            if spot.step.is_none() && mark.place != Place::Unvisited {
                return Err(Error::request(
                    "the walk never lands there; name a square that it visits",
                ));
            }
            (spot.cell, words::walk::marked(walk, spot, &style.query))
        }
        Kind::Distances(distances, route) => on_field(
            &**distances,
            [Some(distances.start), route.as_ref().map(|route| route.trail.end())],
        )?,
        Kind::Sweep(sweep, report) => {
            on_field(&SweepField::new(sweep.clone(), *report), [None; 2])?
        }
    };
    Ok(Pointer { cell, label: mark.label.clone().unwrap_or(label) })
}

/// The leaps of a piece that not everyone knows.
fn leaps(subject: &Subject) -> Option<Explanation> {
    let rule = subject.rule();
    let is_known =
        [Piece::knight(), Piece::king()].contains(&rule.piece) || rule.piece.goes_anywhere();
    if is_known || subject.walk().is_some_and(|walk| walk.origin == Origin::Jumps) {
        return None;
    }
    let lattice = rule.squares().lattice();
    let further = rule.piece.rides(lattice).into_iter().map(|step| Cell::default() + step + step);
    let cells = rule.moves().into_iter().map(|step| Cell::default() + step).chain(further);
    let leaps = cells.map(|cell| ground(lattice, cell).to_vec2());
    Some(Explanation::Symbol(Symbol::Leaps(leaps.collect()), words::leaps(rule)))
}

impl Annotations {
    /// For a walk, `span` is the steps that are shown.
    pub(crate) fn new(
        subject: &Subject,
        span: &Range<u64>,
        style: &Style,
        monitor: &Monitor,
    ) -> Result<Self> {
        let mut all = Self::default();
        for mark in &style.marks {
            let pointer = pointer(mark, subject, span, style, monitor);
            all.pointers.push(pointer.map_err(|error| error.at(format!("--mark {}", mark.place)))?);
        }
        for (rank, expression) in style.highlights.iter().enumerate() {
            let shown = match &subject.kind {
                Kind::Walk(walk) => Some((span, walk.trail.bounds(span.clone()))),
                _ => None,
            };
            let highlight = Highlight::new(
                (rank, expression),
                &*subject.table(),
                shown,
                &style.colors(),
                monitor,
            )
            .map_err(|error| error.at("--highlight"))?;
            all.legend.extend(highlight.legend());
            all.highlights.push(highlight);
        }
        all.legend.extend(leaps(subject));
        Ok(all)
    }
}
