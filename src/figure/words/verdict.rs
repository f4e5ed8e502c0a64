//! How a race ends.

use super::names::Who;
use super::phrase::{Phrase, letter, list, say};
use crate::board::Piece;
use crate::figure::language::{Joint, Wording};

/// The walks of a comparison that last longest.
#[derive(Clone, PartialEq)]
pub(crate) struct Verdict {
    /// Each one's panel, and its piece if no other panel has that. With none, all are alike.
    pub(super) winners: Vec<(usize, Option<Piece>)>,
    /// Their steps, unless they are still moving.
    pub(super) steps: Option<u64>,
}

impl Verdict {
    /// Whether it tells some of the walks from the others.
    pub(crate) fn has_winner(&self) -> bool {
        !self.winners.is_empty()
    }
}

impl Phrase for Verdict {
    fn wording(&self) -> Wording {
        let each = self.winners.iter().map(|(index, piece)| match piece {
            Some(piece) => Who::Piece(piece.clone()).wording(),
            None => say!("who-walk", letter = letter(*index)),
        });
        let (who, count) = (list(each, Joint::And), self.winners.len());
        match (self.steps, count) {
            (Some(_), 0) => say!("verdict-all-alike"),
            (None, 0) => say!("verdict-all-moving"),
            (Some(steps), _) => say!("verdict-longest", who, count, steps),
            (None, _) => say!("verdict-still-moving", who, count),
        }
    }
}
