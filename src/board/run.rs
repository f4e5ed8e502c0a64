//! Runs: consecutive squares that lie along a straight line. A shell is a few of them.

use std::ops::Range;

use super::{Bounds, Cell, Move, Squares};

/// The squares from `index` on, which counts from 0. They start on `cell`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Run {
    pub(crate) index: u64,
    pub(crate) cell: Cell,
    pub(crate) heading: Move,
    pub(crate) length: u64,
}

impl Run {
    /// The longest run that starts at `index` and keeps to its shell. Where the numbering winds, it
    /// is one square.
    pub(crate) fn starting(squares: Squares, index: u64) -> Self {
        if squares.numbering.winds {
            let cell = squares.cell(index + squares.first);
            return Self { index, cell, heading: Move::default(), length: 1 };
        }
        let [cell, next] = [index, index + 1].map(|index| squares.cell(index + squares.first));
        let longest = 2 * (squares.numbering.shell)(cell) as u64 + 1;
        let run = Self { index, cell, heading: Move::between(cell, next), length: longest };
        match run.length_from(squares, cell) {
            // The next square may be anywhere.
            1 => Self { heading: Move::default(), length: 1, ..run },
            length => Self { length, ..run },
        }
    }

    /// How much of the run's line, if it set out from the on-board `start`, would be numbered
    /// consecutively, up or down.
    pub(crate) fn length_from(self, squares: Squares, start: Cell) -> u64 {
        if self.length == 1 {
            return 1;
        }
        let shell = squares.numbering.shell;
        let (own_shell, own_square) = (shell(start), squares.square(start));
        // A shell is numbered from neighbour to neighbour, so only a straight line gets that far.
        let reaches = |steps: u64| {
            let end = start + self.heading * steps as i64;
            squares.extent().contains(end)
                && shell(end) == own_shell
                && squares.square(end).abs_diff(own_square) == steps
        };
        if !reaches(1) {
            return 1;
        }
        if reaches(self.length - 1) {
            return self.length;
        }
        let (mut reached, mut missed) = (1, self.length - 1);
        while missed - reached > 1 {
            let middle = reached.midpoint(missed);
            if reaches(middle) { reached = middle } else { missed = middle }
        }
        missed
    }

    pub(crate) fn indices(self) -> Range<u64> {
        self.index..self.index + self.length
    }

    /// Whether progress is worth reporting at this run, as it is once in some thousands of squares.
    pub(crate) fn is_milestone(self) -> bool {
        self.indices().contains(&self.index.next_multiple_of(1 << 12))
    }

    /// The cell of one of its indices.
    #[inline]
    pub(crate) fn cell_of(self, index: u64) -> Cell {
        self.cell + self.heading * (index - self.index) as i64
    }

    /// The part of it that lies in `bounds`.
    pub(crate) fn clipped(self, bounds: Bounds) -> Option<Self> {
        let (mut first, mut last) = (0, self.length as i64 - 1);
        let axes = [
            (self.heading.x, bounds.min.x - self.cell.x, bounds.max.x - self.cell.x),
            (self.heading.y, bounds.min.y - self.cell.y, bounds.max.y - self.cell.y),
        ];
        for (heading, low, high) in axes {
            let (low, high) = if heading < 0 { (-high, -low) } else { (low, high) };
            if heading != 0 {
                first = first.max(low);
                last = last.min(high);
            } else if low > 0 || high < 0 {
                return None;
            }
        }
        (first <= last).then(|| self.part(self.index + first as u64..self.index + last as u64 + 1))
    }

    /// The part of it that has `indices`.
    pub(crate) fn part(self, indices: Range<u64>) -> Self {
        let Range { start, end } = indices;
        Self { index: start, cell: self.cell_of(start), length: end - start, ..self }
    }
}
