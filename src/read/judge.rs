//! Makes a trail of a trace's places, and says where its steps make no sense.

use super::advice::{Adviser, FEWEST_STEPS, Sense, with_article};
use super::file::TraceFile;
use super::options::{FileOrigin, TraceOptions};
use super::places::{Axes, Misplaced, Reading};
use super::replay::{self, Breach};
use super::steps::{self, Fit};
use crate::base::error::{Error, Result};
use crate::base::monitor::{Monitor, make_room};
use crate::base::words::counted;
use crate::board::{Move, Piece};
use crate::compute::Trail;
use crate::rule::Rule;

/// How many odd places a warning names.
const MOST_NAMED: usize = 4;

/// The line of each place.
struct PlaceLines(Vec<u32>);

impl PlaceLines {
    /// Adds the next place. `held` bytes of the budget are taken.
    fn push(&mut self, line: usize, held: u64, monitor: &Monitor) -> Result<()> {
        if self.0.len() == self.0.capacity() {
            make_room(&mut self.0, 1 << 14)?;
            // Each place takes its line here, and up to as much again in the trail.
            monitor
                .allow("reading it", held + (2 * self.0.capacity() * size_of::<u32>()) as u64)?;
        }
        self.0.push(u32::try_from(line).unwrap_or(u32::MAX));
        Ok(())
    }

    /// `line 13`, or `line 1 (item 13)` where a line holds several.
    fn name(&self, row: usize) -> String {
        let line = self.0[row];
        let is_shared = self.0.get(row + 1) == Some(&line) || self.0[..row].last() == Some(&line);
        if is_shared { format!("line {line} (item {})", row + 1) } else { format!("line {line}") }
    }
}

/// The trail through the places of `file`, and its fit. Doubts about it are added to `warnings`.
pub(super) fn trail(
    file: &TraceFile,
    rule: &Rule,
    options: &TraceOptions,
    held: u64,
    warnings: &mut Vec<String>,
    monitor: &Monitor,
) -> Result<(Trail, Fit)> {
    let reading = asked_reading(file, rule, options);
    let adviser = Adviser::new(file, rule, options, monitor);
    let advice = adviser.better(&reading);
    let refusal = |cause: String, remedy: &str| {
        Error::request(format!("{cause}; {}", advice.as_deref().unwrap_or(remedy)))
    };
    let mut lines = PlaceLines(Vec::new());
    let cells = file.places(warnings, monitor).enumerate().map(|(row, place)| {
        let place = place?;
        lines.push(place.line, held, monitor)?;
        reading.cell(&place, &file.sample[0]).map_err(|misplaced| {
            let (cause, mut remedy) = misplaced.words(&reading);
            if let Misplaced::Square(0) = misplaced {
                remedy = remedy_for_zero(&adviser, &reading);
            }
            refusal(cause, remedy).at(lines.name(row))
        })
    });
    let trail = Trail::try_through(cells)?;
    let lattice = rule.squares().lattice();
    let fit = if options.piece_is_given {
        if let Some((row, Move { x, y })) =
            steps::odd_steps(trail.cells(), &rule.piece, lattice).next()
        {
            let cause = format!("the step ({x}, {y}) is no {} move", rule.piece.words());
            let remedy = "correct --piece or --board, or leave --piece out";
            return Err(refusal(cause, remedy).at(lines.name(row)));
        }
        Fit::Exact(rule.piece.clone())
    } else {
        replay::fit(&trail, rule, monitor)?
    };

    match (&fit, advice) {
        (Fit::Exact(_), Some(advice)) => warnings.push(advice),
        (_, Some(advice)) => warnings.push(format!(
            "its steps fit no simple piece on the {}; {advice}",
            rule.squares().words()
        )),
        (Fit::Nearly(piece), None) => warnings.push(slips(&trail, piece, rule, file, &lines)),
        (Fit::Irregular, None) if trail.steps() > 0 => warnings.push(
            "no simple piece makes these steps, so it may not be a walk; if it is one, name its \
             --board, --first or --piece; to colour square n by term n, use `hoofprint board \
             --values FILE`"
                .into(),
        ),
        _ => {}
    }
    if options.check_rule {
        warnings.extend(breach(&trail, &fit, rule, &lines, monitor)?);
    }
    if options.origin != FileOrigin::default() && file.layout.pair.is_none() {
        warnings.push("it was read as squares, which --origin does not move".into());
    }
    Ok((trail, fit))
}

/// The reading that the options ask for. Squares beside the cells show which way y runs.
fn asked_reading(file: &TraceFile, rule: &Rule, options: &TraceOptions) -> Reading {
    let axes = file.axes(options.columns);
    let asked = Reading { board: rule.board, first: rule.first, axes, origin: options.origin };
    let downwards = Reading { axes: Axes { y_down: true, ..axes }, ..asked };
    let agreeing = |reading: Reading| {
        file.sample.iter().take_while(|place| reading.cell(place, &file.sample[0]).is_ok()).count()
    };
    let has_squares = file.layout.square.is_some();
    if has_squares && agreeing(downwards) > agreeing(asked) { downwards } else { asked }
}

/// What to do about a square 0 on a board that counts from 1, where no other reading fits.
fn remedy_for_zero(adviser: &Adviser, reading: &Reading) -> &'static str {
    let others = adviser.sample(reading);
    if steps::visits_per_cell(&others) >= 2 {
        "these numbers repeat too often for a walk, and may be values by square, such as distances, \
         which `hoofprint board --values FILE` draws"
    } else if others.len() > FEWEST_STEPS && adviser.sense(&others, reading).0 > Sense::None {
        "the other squares make a walk, so correct this one"
    } else {
        "add --first 0 to count from 0"
    }
}

/// Names the few steps of `trail` that `piece` cannot make.
fn slips(
    trail: &Trail,
    piece: &Piece,
    rule: &Rule,
    file: &TraceFile,
    lines: &PlaceLines,
) -> String {
    let odd = steps::odd_steps(trail.cells(), piece, rule.squares().lattice());
    let mut odd = odd.map(|(step, _)| step).peekable();
    let mut named = Vec::new();
    while named.len() < MOST_NAMED
        && let Some(step) = odd.next()
    {
        named.push(if odd.next_if_eq(&(step + 1)).is_some() {
            format!("those to and from {}", lines.name(step))
        } else if step > 1 {
            format!("the one to {}", lines.name(step))
        } else if file.has_header() || lines.0[0] == lines.0[1] {
            format!("the one from {}", lines.name(0))
        } else {
            format!("the one from {}, which may be a header", lines.name(0))
        });
    }
    let more = odd.count() as u64;
    if more > 0 {
        named.push(counted(more, "later one"));
    }
    format!(
        "all steps are {}'s but {}; correct the file, or name a piece that makes them all \
         with --piece",
        with_article(piece),
        named.join(", and ")
    )
}

/// The warning for the first step that breaks `rule`, if one does.
fn breach(
    trail: &Trail,
    fit: &Fit,
    rule: &Rule,
    lines: &PlaceLines,
    monitor: &Monitor,
) -> Result<Option<String>> {
    let (Fit::Exact(piece) | Fit::Nearly(piece)) = fit else {
        let unchecked = "with no piece, it cannot be held against the rule; pass --piece";
        return Ok((trail.steps() > 0).then(|| unchecked.into()));
    };
    let rule = rule.clone().piece(piece.clone());
    let breach = replay::first_breach(trail.cells(), trail.steps(), &rule, monitor)?;
    Ok(breach.map(|Breach { step, expected }| {
        let [from, to] =
            [step - 1, step].map(|step| rule.squares().square(trail.cell(step as u64)));
        let instead = match expected {
            Some(square) => format!("the rule takes {square}"),
            None if replay::only_filters(&rule) => "the rule bars that move".into(),
            None => "the rule has no move left".into(),
        };
        format!(
            "{} breaks the rule: it goes from {from} to {to}, where {instead}",
            lines.name(step)
        )
    }))
}
