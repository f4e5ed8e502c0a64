//! What a checklist reads of a walk, and the sums of that which cannot overflow.

use super::state::State;
use crate::board::Move;

/// With constants up to this size, no sum can overflow.
const LARGEST_CONSTANT: u64 = 1 << 48;

/// A number that a walk keeps. A move is from the cell on which the piece stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fact {
    X,
    Y,
    Square(Move),
    /// These two also hold how far apart the ends of the move are in the block.
    Visits(Move, usize),
    LastVisit(Move, usize),
    Earlier(u64),
}

impl Fact {
    /// Its value where the piece is at `position` of the block.
    #[inline(always)]
    fn value(&self, state: &State, position: usize) -> i64 {
        match self {
            Self::Visits(_, offset) => state.visits.count_at(position.wrapping_add(*offset)) as i64,
            Self::LastVisit(_, offset) => {
                state.visits.last_visit_at(position.wrapping_add(*offset))
            }
            Self::Earlier(terms) => state.past.earlier(*terms).map_or(-1, |square| square as i64),
            _ => self.value_of_position(state),
        }
    }

    /// Apart, so that the facts above are told by branches, which are quicker than a table of jumps.
    #[inline(never)]
    fn value_of_position(&self, state: &State) -> i64 {
        let from = state.position.cell;
        match *self {
            Self::Square(step) => state.squares.square(from + step) as i64,
            Self::X => from.x,
            _ => from.y,
        }
    }
}

/// One fact less another, with a constant, and with the number of the step once either way.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Sum {
    pub(super) added: Option<Fact>,
    pub(super) subtracted: Option<Fact>,
    pub(super) steps: i64,
    pub(super) constant: i64,
}

impl Sum {
    pub(super) fn of(fact: Fact) -> Self {
        Self { added: Some(fact), ..Self::default() }
    }

    pub(super) fn constant(constant: i64) -> Option<Self> {
        (constant.unsigned_abs() <= LARGEST_CONSTANT).then(|| Self { constant, ..Self::default() })
    }

    pub(super) fn negated(self) -> Self {
        let Self { added, subtracted, steps, constant } = self;
        Self { added: subtracted, subtracted: added, steps: -steps, constant: -constant }
    }

    pub(super) fn plus(self, other: Self) -> Option<Self> {
        let one = |a: Option<Fact>, b: Option<Fact>| a.and(b).is_none().then_some(a.or(b));
        Some(Self {
            added: one(self.added, other.added)?,
            subtracted: one(self.subtracted, other.subtracted)?,
            steps: Some(self.steps + other.steps).filter(|steps| steps.abs() <= 1)?,
            ..Self::constant(self.constant + other.constant)?
        })
    }

    /// Its value before `step`, where the piece is at `position` of the block.
    #[inline(always)]
    pub(super) fn value(&self, step: u64, state: &State, position: usize) -> i64 {
        let mut value = self.constant + self.steps * step as i64;
        value += self.added.as_ref().map_or(0, |fact| fact.value(state, position));
        if let Some(fact) = &self.subtracted {
            value -= fact.value(state, position);
        }
        value
    }

    /// The constant that it adds to `fact`, if it is no more than that.
    pub(super) fn beyond(self, fact: Fact) -> Option<i64> {
        (self == Self { constant: self.constant, ..Self::of(fact) }).then_some(self.constant)
    }
}
