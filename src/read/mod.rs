//! Walks that others made: from cells, or from a trace such as a b-file, a table or a printed list.
//!
//! `table` turns text into rows of numbers, `layout` tells the squares and cells among them, `file`
//! streams those, and `judge` asks whether they make sense as chess.

mod advice;
mod file;
mod foreign;
mod judge;
mod layout;
mod options;
mod places;
mod replay;
mod steps;
mod table;
#[cfg(test)]
mod tests;
mod values;

use std::borrow::Cow;

use file::TraceFile;
pub(crate) use options::FileOrigin;
pub use options::{Columns, TraceOptions};

use crate::base::error::{Error, ErrorKind, Result};
use crate::base::monitor::Monitor;
use crate::base::names::Choice;
use crate::base::text;
use crate::board::Cell;
use crate::compute::{Trail, Walk};
use crate::rule::Rule;

fn check(rule: &Rule) -> Result<()> {
    if rule.walkers > 1 {
        return Err(Error::request("a trace is the walk of one piece; leave out --walkers"));
    }
    rule.check().map(drop)
}

impl Walk {
    /// The walk through `cells` on the board of `rule`. The piece is worked out from the steps, and
    /// the end is a trap only if the rule's filters and visits leave it no move.
    ///
    /// ```
    /// use hoofprint::{Cell, Monitor, Outcome, Rule, Walk};
    ///
    /// let cells = [Cell::new(0, 0), Cell::new(2, -1), Cell::new(1, 1)];
    /// let walk = Walk::from_cells(cells, &Rule::new(), &Monitor::new())?;
    /// assert_eq!(walk.squares().collect::<Vec<_>>(), [1, 10, 3]);
    /// assert_eq!(walk.outcome(), Outcome::StillMoving);
    /// # Ok::<(), hoofprint::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there is no cell or one is off the board, the rule has no meaning, or `monitor` stops it.
    pub fn from_cells(
        cells: impl IntoIterator<Item = Cell>,
        rule: &Rule,
        monitor: &Monitor,
    ) -> Result<Self> {
        check(rule)?;
        let squares = rule.squares();
        let trail = Trail::try_through(cells.into_iter().enumerate().map(|(step, cell)| {
            monitor.allow("the walk", (step * size_of::<u32>()) as u64)?;
            squares.at(cell).map(|_| cell).ok_or_else(|| {
                let (Cell { x, y }, board) = (cell, rule.board.name());
                Error::request(format!("step {step}: cell ({x}, {y}) is off the {board} board"))
            })
        }))?;
        let fit = replay::fit(&trail, rule, monitor)?;
        replay::walk(trail, &fit, rule, None, monitor)
    }

    /// The walk in the bytes of a trace, on the board of `rule`, with warnings for the user: what
    /// was taken for granted, and where the steps make no sense.
    ///
    /// ```
    /// use hoofprint::{Monitor, Rule, TraceOptions, Walk};
    ///
    /// let mistyped = b"1\n10\n3\n6\n9\n4\n77\n2\n5\n8\n11\n";
    /// let (walk, warnings) =
    ///     Walk::from_trace(mistyped, &Rule::new(), &TraceOptions::new(), &Monitor::new())?;
    /// assert_eq!((walk.steps(), walk.end()), (10, 11));
    /// assert!(warnings[0].contains("to and from line 7"));
    /// # Ok::<(), hoofprint::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a line cannot be read or is off the board, which the message names; if the rule has no
    /// meaning; or if `monitor` stops it.
    pub fn from_trace(
        bytes: &[u8],
        rule: &Rule,
        options: &TraceOptions,
        monitor: &Monitor,
    ) -> Result<(Self, Vec<String>)> {
        check(rule)?;
        let text = text::decode_lossily(bytes)?;
        let held = bytes.len() + if matches!(text, Cow::Owned(_)) { text.len() } else { 0 };
        foreign::refuse_own_data(&text)?;
        let file = TraceFile::new(&text, options, monitor).map_err(|error| match error.kind() {
            ErrorKind::Request => foreign::algebraic(&text).unwrap_or(error),
            _ => error,
        })?;
        let mut warnings = Vec::new();
        let (trail, fit) = judge::trail(&file, rule, options, held as u64, &mut warnings, monitor)?;
        Ok((replay::walk(trail, &fit, rule, options.outcome, monitor)?, warnings))
    }
}
