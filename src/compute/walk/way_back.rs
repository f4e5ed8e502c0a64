//! The moves that lead from the start to a piece that may back up.

use crate::base::error::Result;
use crate::base::monitor::make_room;
use crate::board::Move;

/// Stands for a move that is no single leap. No piece has this many leaps.
const LONGER: u8 = u8::MAX;

/// A stack of moves, at a byte a leap.
pub(super) struct WayBack {
    moves: Vec<Move>,
    /// Indices into `moves`, or [`LONGER`].
    leaps: Vec<u8>,
    longer: Vec<Move>,
}

impl WayBack {
    pub(super) fn new(moves: Vec<Move>) -> Self {
        Self { moves, leaps: Vec::new(), longer: Vec::new() }
    }

    /// Notes `step`, which may be the piece's leap with index `leap`.
    #[inline]
    pub(super) fn push(&mut self, step: Move, leap: Option<u8>) -> Result<()> {
        if leap.is_none() {
            make_room(&mut self.longer, 1)?;
            self.longer.push(step);
        }
        make_room(&mut self.leaps, 1)?;
        self.leaps.push(leap.unwrap_or(LONGER));
        Ok(())
    }

    /// Notes a run of leaps, by their indices.
    pub(super) fn push_leaps(&mut self, leaps: &[u8]) -> Result<()> {
        make_room(&mut self.leaps, leaps.len())?;
        self.leaps.extend_from_slice(leaps);
        Ok(())
    }

    /// The move that undoes the last, with its index if it is one leap.
    pub(super) fn pop(&mut self) -> Option<(Move, Option<u8>)> {
        let back = match self.leaps.pop()? {
            LONGER => -self.longer.pop()?,
            leap => -self.moves[usize::from(leap)],
        };
        Some((back, self.moves.iter().position(|step| *step == back).map(|index| index as u8)))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.leaps.is_empty()
    }

    pub(super) fn clear(&mut self) {
        self.leaps.clear();
        self.longer.clear();
    }

    pub(super) fn bytes(&self) -> u64 {
        (self.leaps.capacity() + self.longer.capacity() * size_of::<Move>()) as u64
    }
}
