//! Walks whose cells are given: which piece made them, whether they keep to a rule, and how they end.

pub(crate) mod fit;
pub(crate) mod replay;

use super::walk::{Trail, Walk};
use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::base::monitor::Monitor;
use crate::base::names::Choice;
use crate::base::option_name::OptionName;
use crate::board::Cell;
use crate::rule::Rule;

/// Refuses a rule that a given walk cannot have.
pub(crate) fn check(rule: &Rule) -> Result<()> {
    if rule.walkers > 1 {
        let cause = "a trace is the walk of one piece; leave out ";
        return Err(Error::request(message![cause, OptionName::Walkers]));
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
            monitor.allow("the walk", step as u64 * size_of::<u32>() as u64)?;
            squares.at(cell).map(|_| cell).ok_or_else(|| {
                let (Cell { x, y }, board) = (cell, rule.board.name());
                Error::request(format!("step {step}: cell ({x}, {y}) is off the {board} board"))
            })
        }))?;
        let fit = replay::fit(&trail, rule, monitor)?;
        replay::walk(trail, &fit, rule, None, monitor)
    }
}
