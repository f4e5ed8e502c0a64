//! What any subject's figure may gain: marks, highlights, and a diagram of an unusual piece.

use std::ops::Range;

use kurbo::Rect;

use super::callouts::{Callouts, Pointer};
use super::chart::Chart;
use super::highlight::Highlight;
use super::legend::{Explanation, Symbol};
use super::panel::Panel;
use super::places;
use super::style::{Mark, Style};
use super::view::ground;
use super::words;
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::board::{Cell, Piece};
use crate::compute::{Field, Kind, Meaning, Origin, Place, PlacementField, Subject, SweepField};
use crate::draw::{Group, Item};
use crate::rule::Rule;

/// The start and the goal of a board that is filled from its first square.
const FIRST_SQUARE: [Option<Cell>; 2] = [Some(Cell::new(0, 0)), None];
/// More diagrams of leaps than this would crowd out the close-ups.
const MOST_DIAGRAMS: usize = 2;

#[derive(Default)]
pub(crate) struct Annotations {
    pub(crate) pointers: Vec<Pointer>,
    pub(crate) highlights: Vec<Highlight>,
    /// Their lines of the legend.
    pub(crate) legend: Vec<Explanation>,
}

/// A subject's chart, with its annotations.
pub(crate) struct Annotated {
    pub(crate) chart: Box<dyn Chart>,
    pub(crate) annotations: Annotations,
    /// The steps that it shows, if it is a walk.
    pub(crate) steps: Option<Range<u64>>,
}

/// Gives a letter to each close-up that the main panel will point to.
pub(crate) fn letter(panels: &mut [Panel]) -> Vec<Option<char>> {
    // Where the main panel has numbers, those tell where a close-up is, and a letter would hide one.
    let mut letters = ('A'..='Z').take(if panels[0].has_numbers { 0 } else { usize::MAX });
    let each = panels.iter_mut().map(|panel| {
        let letter = if panel.is_located { letters.next()? } else { return None };
        panel.heading = panel.heading.as_deref().map(|heading| words::lettered(letter, heading));
        Some(letter)
    });
    each.collect()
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
        Kind::Placement(placement) => {
            let (cell, _) = on_field(&PlacementField::new(placement.clone()), FIRST_SQUARE)?;
            (cell, words::board::marked(placement, cell))
        }
        Kind::Values(values) => on_field(&**values, FIRST_SQUARE)?,
        Kind::Sweep(sweep, report) => {
            on_field(&SweepField::new(sweep.clone(), *report), [None; 2])?
        }
        Kind::Family(..) | Kind::Comparison(_) => {
            return Err(Error::request("there is no one board to point at"));
        }
    };
    Ok(Pointer { cell, label: mark.label.clone().unwrap_or(label) })
}

/// The diagrams of the subject's pieces.
fn diagrams(subject: &Subject) -> Vec<Explanation> {
    let rule = subject.rule();
    let pieces = match &subject.kind {
        Kind::Placement(placement) => placement.pieces(),
        Kind::Values(values) if values.meaning != Meaning::Mex => &[],
        Kind::Walk(walk) if walk.origin == Origin::Jumps => &[],
        _ => std::slice::from_ref(&rule.piece),
    };
    let different = pieces.iter().enumerate().filter(|(at, piece)| !pieces[..*at].contains(piece));
    let each = different.filter_map(|(_, piece)| leaps(&rule.clone().piece(piece.clone())));
    let each: Vec<Explanation> = each.collect();
    if each.len() <= MOST_DIAGRAMS { each } else { Vec::new() }
}

/// The leaps of a piece that not everyone knows.
fn leaps(rule: &Rule) -> Option<Explanation> {
    let is_known =
        [Piece::knight(), Piece::king()].contains(&rule.piece) || rule.piece.goes_anywhere();
    if is_known {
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
        // A plot has no squares, and each panel of a comparison has annotations of its own.
        if matches!(subject.kind, Kind::Family(..) | Kind::Comparison(_)) {
            return Ok(all);
        }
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
        all.legend.extend(diagrams(subject));
        Ok(all)
    }

    /// Draws the finished `panels` with the annotations, whose labels keep to `room`. Gives
    /// warnings of those that do not fit.
    pub(crate) fn draw(&self, mut panels: Vec<Panel>, room: Rect, out: &mut Group) -> Vec<String> {
        for panel in &mut panels {
            self.highlights.iter().for_each(|highlight| highlight.add(panel));
        }
        let letters = letter(&mut panels);
        panels[0].draw(out);

        let mut callouts = Callouts::new(&panels[0].viewport, room, out, &panels[1..]);
        let located = letters
            .iter()
            .zip(&panels)
            .filter_map(|(letter, panel)| Some(((*letter)?, &panel.viewport)));
        let mut above = Group { clip: out.clip, items: Vec::new() };
        callouts.draw_locators(&mut above, &located.collect::<Vec<_>>());
        let unplaced = callouts.draw_pointers(&mut above, &self.pointers);
        // Half a number would be worse than none.
        let is_covered = |ink: Rect| callouts.labels.iter().any(|label| label.overlaps(ink));
        out.remove(&|item| matches!(item, Item::Text(text) if is_covered(text.ink())));
        out.items.append(&mut above.items);
        panels[1..].iter().for_each(|panel| panel.draw(out));
        let warnings = unplaced.iter().map(|label| {
            format!(
                "--mark: there is no room for `{label}`; shorten it, or make the picture larger"
            )
        });
        warnings.collect()
    }
}
