//! What the values of a field are, which decides how they are spoken of.

use super::names::ArmyName;
use super::phrase::{Phrase, Unit, plain, say};
use crate::compute::Report;
use crate::figure::language::Wording;
use crate::rule::Expression;

/// What a field holds for each cell.
#[derive(Clone, PartialEq)]
pub(crate) enum Quantity {
    /// The fewest moves to it.
    Distance,
    /// Something about the walk that starts there.
    Report(Report),
    /// Who holds it, of the players with these armies, or 0.
    Player(Vec<ArmyName>),
    /// Its own number.
    Square,
    /// Whether a test holds for it.
    Truth(Expression),
    /// Its term in an entry.
    Term,
    /// Any other number.
    Value,
}

impl Quantity {
    /// What a value counts. Without a unit, it is a name.
    pub(crate) fn unit(&self) -> Option<Unit> {
        match self {
            Self::Distance => Some(Unit::Move),
            Self::Report(Report::Steps | Report::Period) => Some(Unit::Step),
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

    /// `value` by itself. A square's number is not grouped, as an amount is.
    pub(super) fn number(&self, value: i64) -> Wording {
        let is_square = matches!(self, Self::Square | Self::Report(Report::End | Report::Largest));
        if is_square { plain(value) } else { value.wording() }
    }

    /// What is said of a cell that has `value`: `distance 4`, `ends on 2084`.
    pub(super) fn having(&self, value: Wording) -> Wording {
        match self {
            Self::Distance => say!("value-distance", value),
            Self::Report(Report::End) => say!("value-end", value),
            Self::Report(Report::Steps) => Unit::Step.amount(value),
            Self::Report(Report::Squares) => Unit::Square.amount(value),
            Self::Report(Report::Largest) => say!("value-largest", value),
            Self::Report(Report::Period) => say!("value-period", value),
            Self::Square => say!("value-square", value),
            Self::Term => say!("value-term", value),
            Self::Player(_) | Self::Truth(_) | Self::Value => say!("value-any", value),
        }
    }

    /// The same of one that has none.
    pub(super) fn lacking(&self) -> Wording {
        match self {
            Self::Distance => say!("value-never-reached"),
            Self::Report(Report::Period) => say!("legend-wanders"),
            Self::Report(_) => say!("legend-still-moving"),
            Self::Term => say!("legend-empty"),
            _ => say!("value-blank"),
        }
    }

    /// The same of one that is set apart.
    pub(super) fn apart(&self) -> Wording {
        match self {
            Self::Report(Report::Period) => say!("legend-trapped"),
            Self::Report(_) => say!("legend-repeats"),
            _ => say!("value-obstacle"),
        }
    }

    /// The same of one that has none, where others are set apart.
    pub(super) fn remaining(&self) -> Wording {
        match self {
            Self::Report(_) => say!("legend-wanders"),
            _ => say!("value-not-reached-inside"),
        }
    }
}

/// What one value is called.
impl Phrase for Quantity {
    fn wording(&self) -> Wording {
        match self {
            Self::Distance => say!("quantity-distance"),
            Self::Report(Report::End) => say!("quantity-end"),
            Self::Report(Report::Largest) => say!("quantity-largest"),
            Self::Report(Report::Period) => say!("quantity-period"),
            _ => say!("quantity-value"),
        }
    }
}
