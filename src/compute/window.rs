//! The squares within a radius of the first, in their order.

use crate::base::error::Result;
use crate::base::limits;
use crate::base::option_name::OptionName;
use crate::board::{Bounds, Cell, Lattice, Run, Squares};
use crate::rule::Rule;

/// The on-board cells that are at most `radius` king's steps from (0, 0).
pub(crate) struct Window {
    pub(crate) squares: Squares,
    pub(crate) radius: u64,
    pub(crate) bounds: Bounds,
    /// Its squares, rising. Shells that are not square leave it and come back.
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
        let mut window = Self { squares, radius, bounds, runs: Vec::new() };
        let shell = squares.numbering.shell;
        let last_shell = window.rim().into_iter().map(shell).max().unwrap_or(0);
        let mut run = Run::starting(squares, 0);
        while shell(run.cell) <= last_shell {
            window.runs.extend(run.clipped(bounds));
            run = Run::starting(squares, run.indices().end);
        }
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

    pub(crate) fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// The parts of its runs that lie in `part`.
    pub(crate) fn runs_in(&self, part: Bounds) -> impl Iterator<Item = Run> {
        let (shell, part) = (self.squares.numbering.shell, part.clipped(self.bounds));
        let outermost = part.corners().into_iter().map(shell).max().unwrap_or(0);
        // On a board of squares, no shell of a box lies within that of its cell nearest to (0, 0).
        let nearest =
            Cell::new(0.max(part.min.x).min(part.max.x), 0.max(part.min.y).min(part.max.y));
        let innermost = if self.squares.lattice() == Lattice::Square { shell(nearest) } else { 0 };
        let first = self.runs.partition_point(|run| shell(run.cell) < innermost);
        let near = self.runs[first..].iter().take_while(move |run| shell(run.cell) <= outermost);
        near.filter_map(move |run| run.clipped(part))
    }

    /// Its runs, or if they are to be `unbroken`, those before the first square outside it.
    pub(super) fn listed_runs(&self, unbroken: bool) -> &[Run] {
        let gap = self.runs.windows(2).position(|pair| pair[0].indices().end < pair[1].index);
        match gap {
            Some(before) if unbroken => &self.runs[..=before],
            _ => &self.runs,
        }
    }

    pub(crate) fn cells(&self) -> u64 {
        self.runs.iter().map(|run| run.length).sum()
    }

    /// The index after its highest.
    pub(crate) fn end(&self) -> u64 {
        self.runs.last().map_or(0, |run| run.indices().end)
    }
}
