//! What the values of a field are, which decides how they are spoken of.

use super::phrase::{Phrase, Unit};
use crate::board::Piece;
use crate::compute::Report;
use crate::rule::Expression;

/// What a field holds for each cell.
#[derive(Clone, PartialEq)]
pub(crate) enum Quantity {
    /// The fewest moves to it.
    Distance,
    /// Something about the walk that starts there.
    Report(Report),
    /// Who holds it, of the players with these pieces, or 0.
    Player(Vec<Piece>),
    /// Its own number.
    Square,
    /// Whether a test holds for it.
    Truth(Expression),
    /// Any other number.
    Value,
}

impl Quantity {
    /// What a value counts. Without a unit, it is a name.
    pub(crate) fn unit(&self) -> Option<Unit> {
        match self {
            Self::Distance => Some(Unit::Move),
            Self::Report(Report::Steps) => Some(Unit::Step),
            Self::Report(Report::Squares) => Some(Unit::Square),
            _ => None,
        }
    }

    /// What the cells are counted as.
    pub(crate) fn cells(&self) -> Unit {
        if matches!(self, Self::Report(_)) { Unit::Start } else { Unit::Square }
    }

    /// Whether a value goes under a square's number. It does not where that would tell nothing.
    pub(crate) fn has_notes(&self) -> bool {
        !matches!(self, Self::Square | Self::Truth(_))
    }
}

/// What one value is called.
impl Phrase for Quantity {
    fn words(&self) -> String {
        match self {
            Self::Distance => "distance",
            Self::Report(Report::End) => "end",
            Self::Report(Report::Steps) => "steps",
            Self::Report(Report::Squares) => "squares",
            Self::Report(Report::Largest) => "largest",
            Self::Player(_) => "player",
            Self::Square => "square",
            Self::Truth(_) | Self::Value => "value",
        }
        .to_owned()
    }
}
