//! Makes a trail of a trace's rows, and says where its steps make no sense.

use super::advice::{Adviser, FEWEST_STEPS, Sense, with_article};
use super::file::TraceFile;
use super::foreign::values_command;
use super::options::{FileOrigin, TraceOptions};
use super::reading::{Axes, NoCell, Reading};
use crate::base::error::{Error, Result};
use crate::base::message::{Message, message};
use crate::base::monitor::{Monitor, make_room};
use crate::base::option_name::OptionName;
use crate::base::words::counted;
use crate::board::{Move, Piece};
use crate::compute::Trail;
use crate::compute::given::fit::{Fit, odd_steps, visits_per_cell};
use crate::compute::given::replay::{self, Breach};
use crate::rule::Rule;

/// How many odd steps a warning names.
const MOST_NAMED: usize = 4;

/// The line of each row.
struct RowLines {
    numbers: Vec<u32>,
    has_header: bool,
}

impl RowLines {
    /// Adds the line of the next row. The file already takes `held` bytes of the memory budget.
    fn push(&mut self, line: usize, held: u64, monitor: &Monitor) -> Result<()> {
        if self.numbers.len() == self.numbers.capacity() {
            make_room(&mut self.numbers, 1 << 14)?;
            // Each row takes its line here, and up to as much again in the trail.
            let taken = 2 * self.numbers.capacity() as u64 * size_of::<u32>() as u64;
            monitor.allow("reading it", held + taken)?;
        }
        self.numbers.push(u32::try_from(line).unwrap_or(u32::MAX));
        Ok(())
    }

    /// `line 13`, or `line 1 (item 13)` where a line holds several.
    fn name(&self, row: usize) -> String {
        let line = self.numbers[row];
        let is_shared =
            self.numbers.get(row + 1) == Some(&line) || self.numbers[..row].last() == Some(&line);
        if is_shared { format!("line {line} (item {})", row + 1) } else { format!("line {line}") }
    }
}

/// The trail through the rows of `file`, and its fit. Doubts about it are added to `warnings`.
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
    let refusal = |cause: String, remedy: Message| {
        Error::request(message![cause, "; ", advice.clone().unwrap_or(remedy)])
    };
    let mut lines = RowLines { numbers: Vec::new(), has_header: file.has_header() };
    let cells = file.rows(warnings, monitor).enumerate().map(|(step, row)| {
        let row = row?;
        lines.push(row.line, held, monitor)?;
        reading.cell(&row, &file.sample[0]).map_err(|no_cell| {
            let remedy = match no_cell {
                NoCell::Square(0) => remedy_for_zero(&adviser, &reading),
                _ => no_cell.remedy(),
            };
            refusal(no_cell.cause(&reading), remedy).at(lines.name(step))
        })
    });
    let trail = Trail::try_through(cells)?;
    let lattice = rule.squares().lattice();
    let (board, first, piece) = (OptionName::Board, OptionName::First, OptionName::Piece);
    let fit = if options.piece_is_given {
        if let Some((row, Move { x, y })) = odd_steps(trail.cells(), &rule.piece, lattice).next() {
            let cause = format!("the step ({x}, {y}) is no {} move", rule.piece.described());
            let remedy = message!["correct ", piece, " or ", board, ", or leave ", piece, " out"];
            return Err(refusal(cause, remedy).at(lines.name(row)));
        }
        Fit::Exact(rule.piece.clone())
    } else {
        replay::fit(&trail, rule, monitor)?
    };

    match (&fit, advice) {
        (Fit::Exact(_), Some(advice)) => warnings.push(advice.to_string()),
        (_, Some(advice)) => warnings.push(format!(
            "its steps fit no simple piece on the {}; {advice}",
            rule.squares().described()
        )),
        (Fit::Nearly(piece), None) => warnings.push(slips(&trail, piece, rule, &lines)),
        (Fit::Irregular, None) if trail.steps() > 0 => warnings.push(format!(
            "no simple piece makes these steps, so it may not be a walk; if it is one, name its \
             {board}, {first} or {piece}; to colour square n by term n, use {}",
            values_command()
        )),
        _ => {}
    }
    if options.check_rule {
        warnings.extend(breach(&trail, &fit, rule, &lines, monitor)?);
    }
    if options.origin != FileOrigin::default() && file.columns.pair.is_none() {
        warnings
            .push(format!("it was read as squares, which {} does not move", OptionName::Origin));
    }
    Ok((trail, fit))
}

/// The reading that the options ask for. Squares beside the cells show which way y runs.
fn asked_reading(file: &TraceFile, rule: &Rule, options: &TraceOptions) -> Reading {
    let axes = file.axes(options.columns);
    let asked = Reading { board: rule.board, first: rule.first, axes, origin: options.origin };
    let downwards = Reading { axes: Axes { y_down: true, ..axes }, ..asked };
    let agreeing = |reading: Reading| {
        file.sample.iter().take_while(|row| reading.cell(row, &file.sample[0]).is_ok()).count()
    };
    let has_squares = file.columns.square.is_some();
    if has_squares && agreeing(downwards) > agreeing(asked) { downwards } else { asked }
}

/// What to do about a square 0 on a board that counts from 1, where no other reading fits.
fn remedy_for_zero(adviser: &Adviser, reading: &Reading) -> Message {
    let others = adviser.sample(reading);
    if visits_per_cell(&others) >= 2 {
        let doubt = "these numbers repeat too often for a walk, and may be values by square";
        message![doubt, ", such as distances, which ", values_command(), " draws"]
    } else if others.len() > FEWEST_STEPS && adviser.sense(&others, reading).0 > Sense::None {
        message!["the other squares make a walk, so correct this one"]
    } else {
        message!["add ", OptionName::First, " 0 to count from 0"]
    }
}

/// Names the few steps of `trail` that `piece` cannot make.
fn slips(trail: &Trail, piece: &Piece, rule: &Rule, lines: &RowLines) -> String {
    let odd = odd_steps(trail.cells(), piece, rule.squares().lattice());
    let mut odd = odd.map(|(step, _)| step).peekable();
    let mut named = Vec::new();
    while named.len() < MOST_NAMED
        && let Some(step) = odd.next()
    {
        named.push(if odd.next_if_eq(&(step + 1)).is_some() {
            format!("those to and from {}", lines.name(step))
        } else if step > 1 {
            format!("the one to {}", lines.name(step))
        } else if lines.has_header || lines.numbers[0] == lines.numbers[1] {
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
        "all steps are {}'s but {}; correct the file, or name a piece that makes them all with {}",
        with_article(piece),
        named.join(", and "),
        OptionName::Piece
    )
}

/// The warning for the first step that breaks `rule`, if one does.
fn breach(
    trail: &Trail,
    fit: &Fit,
    rule: &Rule,
    lines: &RowLines,
    monitor: &Monitor,
) -> Result<Option<String>> {
    let (Fit::Exact(piece) | Fit::Nearly(piece)) = fit else {
        let unchecked = "with no piece, it cannot be held against the rule; pass";
        return Ok((trail.steps() > 0).then(|| format!("{unchecked} {}", OptionName::Piece)));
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
