//! What a scene tells of one cell, and of one move that was weighed.

use crate::board::Cell;

/// What is known of one cell of a [`Scene`](crate::Scene), or of one walk of a family.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facts {
    pub(super) square: u64,
    pub(super) cell: Cell,
    pub(super) row: Vec<(&'static str, i64)>,
    pub(super) text: String,
    pub(super) walk: Option<usize>,
}

impl Facts {
    /// The cell's square. For a walk of a family it is the start.
    pub fn square(&self) -> u64 {
        self.square
    }

    /// The cell.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// Its row of the subject's table, with each column's name. A cell that has no row, such as one
    /// that is not visited yet, has only `n`, `x` and `y`. One that was visited more than once has
    /// the row of its latest visit. `choices` and `key` are left out where they would take the whole
    /// walk again, as a seeker's do.
    pub fn row(&self) -> &[(&'static str, i64)] {
        &self.row
    }

    /// The value in one column of that row.
    pub fn get(&self, column: &str) -> Option<i64> {
        self.row.iter().find(|(name, _)| *name == column).map(|(_, value)| *value)
    }

    /// The facts in a line of words: `51528 · (112, −113) · unvisited`.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// For a family, the walk's index among [`Family::rows`](crate::Family::rows).
    pub(crate) fn walk(&self) -> Option<usize> {
        self.walk
    }
}

/// A square that a piece looked at before one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WeighedMove {
    pub(super) square: u64,
    pub(super) cell: Cell,
    pub(super) is_chosen: bool,
    pub(super) is_legal: bool,
    pub(super) keys: Vec<(String, Option<i64>)>,
    pub(super) text: String,
}

impl WeighedMove {
    /// The square.
    pub fn square(&self) -> u64 {
        self.square
    }

    /// Its cell.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// Whether the piece went there.
    pub fn is_chosen(&self) -> bool {
        self.is_chosen
    }

    /// Whether the piece could have gone there.
    pub fn is_legal(&self) -> bool {
        self.is_legal
    }

    /// Each key of the rule as it is spelt, with its value for this move if it has one.
    pub fn keys(&self) -> &[(String, Option<i64>)] {
        &self.keys
    }

    /// How it fared, in words: `chosen`, `visited, step 110`, `barred`, or nothing if it only lost.
    pub fn text(&self) -> &str {
        &self.text
    }
}
