//! The little that a sweep keeps of a real walk.

use crate::base::error::Result;
use crate::board::{Cell, Move, Squares};
use crate::compute::walk::{Recorder, Repeat, Trail, largest_of_all};
use crate::rule::Rule;

/// Moves kept from a walk for those below it. Many may be waiting, so it is not all of them.
const LONGEST_OPENING: usize = 8_192;

/// What is found out about each walk beside its end. Each costs about as much as the walk.
#[derive(Clone, Copy, Default)]
pub(super) struct Sought {
    pub(super) largest: bool,
    pub(super) periods: bool,
}

/// Follows the pieces, for the highest square that they land on.
struct Peak {
    squares: Squares,
    moves: Vec<Move>,
    /// Each walker's.
    cells: Vec<Cell>,
    largest: u64,
}

impl Peak {
    fn new(rule: &Rule, start: u64) -> Self {
        let squares = rule.squares();
        let cells = vec![squares.cell(start); rule.walkers as usize];
        Self { squares, moves: rule.moves(), cells, largest: start }
    }

    #[inline]
    fn step(&mut self, walker: usize, step: Move) {
        let cell = self.cells[walker] + step;
        self.cells[walker] = cell;
        self.largest = self.largest.max(self.squares.square(cell));
    }
}

pub(super) struct Kept {
    /// The first moves of a lone leaper, and none of any other piece.
    pub(super) opening: Vec<u8>,
    peak: Option<Peak>,
    /// The whole path of a lone piece whose period is wanted. It tells the highest square too.
    trails: Vec<Trail>,
}

impl Kept {
    pub(super) fn new(rule: &Rule, start: u64, sought: Sought) -> Self {
        let has_trail = sought.periods && rule.walkers == 1;
        let trail = has_trail.then(|| Trail::new(rule.squares().cell(start), rule.moves()));
        let peak = (sought.largest && !has_trail).then(|| Peak::new(rule, start));
        Self { opening: Vec::new(), peak, trails: trail.into_iter().collect() }
    }

    /// The highest square, if that was sought.
    pub(super) fn largest(&self, squares: Squares) -> u64 {
        self.peak
            .as_ref()
            .map_or_else(|| largest_of_all(&self.trails, squares), |peak| peak.largest)
    }

    pub(super) fn repeat(&self) -> Option<Repeat> {
        Repeat::of(self.trails.first()?)
    }
}

impl Recorder for Kept {
    fn leaps(&mut self, indices: &[u8]) -> Result<()> {
        let room = LONGEST_OPENING - self.opening.len();
        self.opening.extend_from_slice(&indices[..indices.len().min(room)]);
        if let Some(peak) = &mut self.peak {
            indices.iter().for_each(|index| peak.step(0, peak.moves[usize::from(*index)]));
        }
        if self.trails.is_empty() { Ok(()) } else { self.trails.leaps(indices) }
    }

    fn step(&mut self, walker: usize, step: Move) -> Result<()> {
        if let Some(peak) = &mut self.peak {
            peak.step(walker, step);
        }
        if self.trails.is_empty() { Ok(()) } else { self.trails.step(walker, step) }
    }

    fn bytes(&self) -> u64 {
        self.trails.bytes()
    }
}
