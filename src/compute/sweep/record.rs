//! The little that a sweep keeps of a real walk.

use crate::base::error::Result;
use crate::board::{Cell, Move, Squares};
use crate::compute::walk::Recorder;
use crate::rule::Rule;

/// Moves kept from a walk for those below it. Many may be waiting, so it is not all of them.
const LONGEST_OPENING: usize = 8_192;

/// Follows the pieces, for the highest square that they land on.
pub(super) struct Peak {
    squares: Squares,
    moves: Vec<Move>,
    /// Each walker's.
    cells: Vec<Cell>,
    pub(super) largest: u64,
}

impl Peak {
    pub(super) fn new(rule: &Rule, start: u64) -> Self {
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
    /// It costs about as much as the walk, so it is there only if it is asked for.
    pub(super) peak: Option<Peak>,
}

impl Recorder for Kept {
    fn leaps(&mut self, indices: &[u8]) -> Result<()> {
        let room = LONGEST_OPENING - self.opening.len();
        self.opening.extend_from_slice(&indices[..indices.len().min(room)]);
        if let Some(peak) = &mut self.peak {
            indices.iter().for_each(|index| peak.step(0, peak.moves[usize::from(*index)]));
        }
        Ok(())
    }

    fn step(&mut self, walker: usize, step: Move) -> Result<()> {
        if let Some(peak) = &mut self.peak {
            peak.step(walker, step);
        }
        Ok(())
    }

    fn bytes(&self) -> u64 {
        0
    }
}
