//! The squares within a radius of the first, in their order.

use std::ops::Range;

use crate::base::error::Result;
use crate::base::limits;
use crate::base::option_name::OptionName;
use crate::board::{Bounds, Cell, Lattice, Run, Squares, stretches};
use crate::rule::Rule;

/// The on-board cells that are at most `radius` king's steps from (0, 0).
pub(crate) struct Window {
    pub(crate) squares: Squares,
    pub(crate) radius: u64,
    pub(crate) bounds: Bounds,
    /// The indices of its squares, rising. Shells that are not square leave it and come back.
    pub(super) stretches: Vec<Range<u64>>,
    /// The same squares in straight lines. A numbering that winds has too many to keep.
    runs: Vec<Run>,
}

impl Window {
    /// Refuses a numbering that does not exist, or a radius over `limit`.
    pub(super) fn check(rule: &Rule, radius: u64, limit: u64) -> Result<()> {
        limits::within(rule.first, 0, 1).map_err(|e| e.at_value(OptionName::First, rule.first))?;
        limits::within(radius, 0, limit)
            .map(drop)
            .map_err(|e| e.at_value(OptionName::Radius, radius))
    }

    pub(super) fn new(squares: Squares, radius: u64) -> Self {
        let bounds = Bounds::of(Cell::default()).grown(radius as i64).clipped(squares.extent());
        let mut window = Self { squares, radius, bounds, stretches: Vec::new(), runs: Vec::new() };
        if squares.numbering.winds {
            window.stretches = joined(stretches(bounds));
            return window;
        }
        let shell = squares.numbering.shell;
        let last_shell = window.rim().into_iter().map(shell).max().unwrap_or(0);
        let mut run = Run::starting(squares, 0);
        while shell(run.cell) <= last_shell {
            window.runs.extend(run.clipped(bounds));
            run = Run::starting(squares, run.indices().end);
        }
        window.stretches = joined(window.runs.iter().map(|run| run.indices()));
        window
    }

    /// The index of `cell`, if it is in the window.
    #[inline]
    pub(crate) fn index(&self, cell: Cell) -> Option<u64> {
        let is_inside =
            self.bounds.contains(cell) && self.squares.lattice().ring(cell) <= self.radius as i64;
        is_inside.then(|| self.squares.square(cell) - self.squares.first)
    }

    /// Its corners.
    pub(crate) fn rim(&self) -> Vec<Cell> {
        let radius = self.radius as i64;
        match self.squares.lattice() {
            Lattice::Square => self.bounds.corners().to_vec(),
            Lattice::Hex => [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]
                .map(|(x, y)| Cell::new(x * radius, y * radius))
                .to_vec(),
        }
    }

    /// The parts of its runs that lie in `part`.
    pub(crate) fn runs_in(&self, part: Bounds) -> Box<dyn Iterator<Item = Run> + '_> {
        let (shell, part) = (self.squares.numbering.shell, part.clipped(self.bounds));
        if self.squares.numbering.winds {
            return Box::new(stretches(part).flatten().map(|at| Run::starting(self.squares, at)));
        }
        let outermost = part.corners().into_iter().map(shell).max().unwrap_or(0);
        // On a board of squares, no shell of a box lies within that of its cell nearest to (0, 0).
        let nearest =
            Cell::new(0.max(part.min.x).min(part.max.x), 0.max(part.min.y).min(part.max.y));
        let innermost = if self.squares.lattice() == Lattice::Square { shell(nearest) } else { 0 };
        let first = self.runs.partition_point(|run| shell(run.cell) < innermost);
        let near = self.runs[first..].iter().take_while(move |run| shell(run.cell) <= outermost);
        Box::new(near.filter_map(move |run| run.clipped(part)))
    }

    /// Its runs, or if they are to be `unbroken`, those before the first square outside it.
    pub(super) fn runs(&self, unbroken: bool) -> impl Iterator<Item = Run> {
        let end = if unbroken { self.stretches[0].end } else { self.end() };
        self.runs_in(self.bounds).take_while(move |run| run.index < end)
    }

    pub(crate) fn cells(&self) -> u64 {
        self.stretches.iter().map(|stretch| stretch.end - stretch.start).sum()
    }

    /// The index after its highest.
    pub(crate) fn end(&self) -> u64 {
        self.stretches.last().map_or(0, |stretch| stretch.end)
    }
}

/// Rising `ranges`, with those that adjoin made one.
fn joined(ranges: impl Iterator<Item = Range<u64>>) -> Vec<Range<u64>> {
    let mut joined: Vec<Range<u64>> = Vec::new();
    for range in ranges {
        match joined.last_mut() {
            Some(last) if last.end == range.start => last.end = range.end,
            _ => joined.push(range),
        }
    }
    joined
}
