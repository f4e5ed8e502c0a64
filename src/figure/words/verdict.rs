//! How a race ends.

use super::comparison::PanelResult;
use super::names::Who;
use super::phrase::{Phrase, letter, list, say};
use super::title::Fate;
use crate::board::Piece;
use crate::figure::language::{Joint, Wording};

/// More winners than this are not named.
const MOST_NAMED: usize = 4;

/// The walks of a comparison that last longest.
#[derive(Clone, PartialEq)]
pub(crate) struct Verdict {
    /// Each one's panel, and its piece if no other panel has that. With none, all are alike.
    winners: Vec<(usize, Option<Piece>)>,
    /// Their steps, unless they are still moving.
    steps: Option<u64>,
}

impl Verdict {
    /// That of two or more panels, each with its piece and its result, if all are walks that are
    /// trapped or still moving.
    pub(crate) fn of(panels: &[(&Piece, Option<&PanelResult>)]) -> Option<Self> {
        let lasting = panels.iter().map(|(_, result)| match result {
            Some(PanelResult::Walk { fate: Fate::Trapped(_), steps, .. }) => Some((false, *steps)),
            Some(PanelResult::Walk { fate: Fate::StillMoving, .. }) => Some((true, 0)),
            _ => None,
        });
        let lasting: Vec<(bool, u64)> = lasting.collect::<Option<_>>()?;
        let best @ (is_moving, steps) = *lasting.iter().max().filter(|_| panels.len() > 1)?;
        let winners = (0..panels.len()).filter(|index| lasting[*index] == best).map(|index| {
            let piece = panels[index].0;
            let is_alone = panels.iter().filter(|(other, _)| *other == piece).count() == 1;
            (index, is_alone.then(|| piece.clone()))
        });
        let mut winners: Vec<_> = winners.collect();
        if winners.len() == panels.len() {
            winners.clear();
        }
        (winners.len() <= MOST_NAMED)
            .then_some(Self { winners, steps: (!is_moving).then_some(steps) })
    }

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
