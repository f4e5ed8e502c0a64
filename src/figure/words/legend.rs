//! The words of a legend: what its symbols stand for, the ends of its bars, and its footnotes.

use super::formula::Notation;
use super::names::{ArmyName, mentioned, walker};
use super::phrase::{Count, Phrase, Unit, list, plain, say};
use super::plot::AxisName;
use super::quantity::Quantity;
use super::squares::SquareKind;
use crate::board::{Lattice, Move, Piece};
use crate::compute::Report;
use crate::figure::language::{Joint, Wording};
use crate::rule::{Expression, Rule};

/// How much of a picture a line of the legend is about.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Share {
    Count(Count),
    Percent(f64),
    /// So nearly all that a percentage would say 100.
    AllOthers,
}

impl Share {
    /// `cells` as a share of `all`, or as a count where that share is tiny.
    pub(crate) fn of(cells: u64, all: u64, unit: Unit) -> Self {
        match 100.0 * cells as f64 / all as f64 {
            ..0.1 => Self::Count(Count(cells, unit)),
            99.95.. if cells < all => Self::AllOthers,
            percent => Self::Percent(percent),
        }
    }
}

impl Phrase for Share {
    fn wording(&self) -> Wording {
        match self {
            Self::Count(count) => count.wording(),
            Self::Percent(percent) => say!("number-percent", percent),
            Self::AllOthers => say!("legend-all-others"),
        }
    }
}

/// The moves of a piece, beside their diagram.
#[derive(Clone, PartialEq)]
pub(crate) enum Leaps {
    Anywhere,
    Lines(Piece),
    /// One leap in all its directions: so far along, and so far across.
    One(Piece, u64, u64),
    Several(Piece),
}

impl Leaps {
    pub(crate) fn of(rule: &Rule) -> Self {
        let (piece, moves) = (rule.piece.clone(), rule.moves());
        let (along, across) =
            moves.iter().map(|step| (step.x, step.y.abs())).max().unwrap_or_default();
        let is_one_leap = moves
            .iter()
            .all(|step| step.reach() == along && step.x.abs().min(step.y.abs()) == across);
        if piece.goes_anywhere() {
            Self::Anywhere
        } else if piece.is_rider() {
            Self::Lines(piece)
        } else if is_one_leap && rule.squares().lattice() == Lattice::Square {
            Self::One(piece, along as u64, across as u64)
        } else {
            Self::Several(piece)
        }
    }
}

impl Phrase for Leaps {
    fn wording(&self) -> Wording {
        match self {
            Self::Anywhere => say!("leaps-anywhere"),
            Self::Lines(piece) => say!("leaps-lines", piece = mentioned(piece)),
            Self::Several(piece) => say!("leaps-several", piece = mentioned(piece)),
            Self::One(piece, squares, 0) => say!("leaps-straight", piece, squares),
            Self::One(piece, squares, across) if squares == across => {
                say!("leaps-diagonal", piece, squares)
            }
            Self::One(piece, along, across) => say!("leaps-bent", piece, along, across),
        }
    }
}

/// What a symbol of the legend stands for. A role that holds for several panels lacks the numbers
/// in which they differ.
#[derive(Clone, PartialEq)]
pub(crate) enum Role {
    /// With its square.
    Start(Option<u64>),
    /// Where the steps that are shown begin or break off.
    AtStep {
        step: u64,
        square: u64,
    },
    /// With the square of the trap.
    Trapped(Option<u64>),
    /// So many walkers.
    AllTrapped(u64),
    /// The square that a route leads to.
    Goal(Option<u64>),
    /// With the step at which the picture leaves it.
    StillMoving(Option<u64>),
    /// Some panels stop short of their walk's end.
    GoesOn,
    Blockers(Option<u64>),
    /// The free squares around a trap that a filter bars.
    Barred(Option<u64>),
    /// Those of the walker that was trapped last.
    LastBlockers(u64),
    LowestUnvisited(Option<u64>),
    /// The lowest unvisited square that passes the filters, if there are any, and that the piece
    /// could reach.
    LowestMissed(Option<SquareKind>, u64),
    /// The square that a trapped seeker was heading for.
    NoRoute(u64),
    OutOfView(Box<Role>),
    /// The squares that pass the filters.
    Allowed(SquareKind),
    InboundRun,
    /// The period that is marked, from one step to another.
    Period(u64, u64),
    BackingUp,
    LaterVisit,
    Visited,
    /// The squares that an entry's terms are about.
    Terms,
    /// Cells too small to be seen, whose colours mix.
    Blend,
    /// One of several, from 0, with the square of its trap.
    Walker(Piece, usize, Option<u64>),
    /// A move and its opposite.
    Direction(Move),
    /// Which visit to its square a step makes.
    Visit(usize),
    /// How many visits a square has in all.
    Visits(u64),
    /// Where a test holds, or where it fails.
    Test(Expression, bool),
    /// The same as the line before, for squares that were never visited.
    UnvisitedToo,
    Leaps(Leaps),
    Army(ArmyName),
    Empty,
    /// One value of a field.
    Value(Quantity, i64),
    /// So many values that share a colour.
    Values {
        quantity: Quantity,
        count: u64,
        are_rare: bool,
    },
    /// The cells that have no value.
    Missing(Quantity),
    /// The same where others are set apart, so that it must say more.
    Remaining(Quantity),
    /// The cells, or the walks of a family, that are set apart.
    Apart(Quantity),
    /// The walks that are seen to repeat.
    Repeating,
    /// The walks of a family that are still moving, with the least and the greatest budget.
    Outlasting([u64; 2]),
    /// A role with how much of the picture has it.
    With(Box<Role>, Share),
}

impl Role {
    /// The role of the cells that have `value`.
    pub(crate) fn of_value(quantity: &Quantity, value: i64) -> Self {
        match quantity {
            Quantity::Truth(test) => Self::Test(test.clone(), value != 0),
            Quantity::Player(_) if value == 0 => Self::Empty,
            Quantity::Player(armies) => Self::Army(armies[value as usize - 1].clone()),
            _ => Self::Value(quantity.clone(), value),
        }
    }

    /// The cell where the steps that are shown begin.
    pub(crate) fn beginning(step: u64, square: u64) -> Self {
        if step == 0 { Self::Start(Some(square)) } else { Self::AtStep { step, square } }
    }

    pub(crate) fn with(self, share: Share) -> Self {
        Self::With(Box::new(self), share)
    }

    /// The same without its share.
    pub(crate) fn bare(&self) -> &Self {
        if let Self::With(role, _) = self { role } else { self }
    }
}

impl Phrase for Role {
    fn wording(&self) -> Wording {
        match self {
            Self::Start(Some(square)) => say!("legend-start-on", square = plain(square)),
            Self::Start(None) => say!("legend-start"),
            Self::AtStep { step, square } => say!("legend-step-on", step, square = plain(square)),
            Self::Trapped(Some(square)) => say!("legend-trapped-on", square = plain(square)),
            Self::Trapped(None) => say!("legend-trapped"),
            Self::AllTrapped(count) => say!("legend-all-trapped", count),
            Self::Goal(Some(square)) => say!("legend-goal-on", square = plain(square)),
            Self::Goal(None) => say!("legend-goal"),
            Self::StillMoving(Some(step)) => say!("legend-still-moving-at", step),
            Self::StillMoving(None) => say!("legend-still-moving"),
            Self::GoesOn => say!("legend-goes-on"),
            Self::Blockers(Some(count)) => say!("legend-blockers", count),
            Self::Blockers(None) => say!("legend-blocker"),
            Self::Barred(Some(count)) => say!("legend-barred-moves", count),
            Self::Barred(None) => say!("legend-barred"),
            Self::LastBlockers(count) => say!("legend-blockers-of-last", count),
            Self::LowestUnvisited(Some(square)) => {
                say!("legend-lowest-unvisited-square", square = plain(square))
            }
            Self::LowestUnvisited(None) => say!("legend-lowest-unvisited"),
            Self::LowestMissed(Some(kind), square) => {
                say!("legend-lowest-unvisited-of-kind", kind = kind.brief(), square = plain(square))
            }
            Self::LowestMissed(None, square) => {
                say!("legend-lowest-reachable", square = plain(square))
            }
            Self::NoRoute(square) => say!("legend-no-route", square = plain(square)),
            Self::OutOfView(line) => say!("legend-out-of-view", line),
            Self::Allowed(kind) => say!("legend-allowed", kind = kind.brief()),
            Self::InboundRun => say!("legend-inbound-run"),
            Self::Period(first, last) => say!("legend-period", first, last),
            Self::BackingUp => say!("legend-backing-up"),
            Self::LaterVisit => say!("legend-later-visit"),
            Self::Visited => say!("legend-visited"),
            Self::Terms => say!("legend-terms"),
            Self::Blend => say!("legend-blend"),
            Self::Walker(piece, index, Some(square)) => {
                say!(
                    "legend-walker-ends-on",
                    walker = walker(piece, *index),
                    square = plain(square)
                )
            }
            Self::Walker(piece, index, None) => walker(piece, *index),
            Self::Direction(Move { x, y }) => say!("legend-direction", x = plain(x), y = plain(y)),
            Self::Visit(number) => say!("legend-visit", number),
            Self::Visits(count) => Unit::Visit.amount(count),
            Self::Test(test, holds) => Notation::PLAIN.test(test, *holds),
            Self::UnvisitedToo => say!("legend-unvisited-too"),
            Self::Leaps(leaps) => leaps.wording(),
            Self::Army(army) => army.wording(),
            Self::Empty => say!("legend-empty"),
            Self::Value(quantity, value) => quantity.having(quantity.number(*value)),
            Self::Values { quantity, count, are_rare: true } => {
                say!("legend-rare", count, quantity)
            }
            Self::Values { quantity, count, .. } => say!("legend-others", count, quantity),
            Self::Missing(quantity) => quantity.lacking(),
            Self::Remaining(quantity) => quantity.remaining(),
            Self::Apart(Quantity::Distance) => say!("legend-obstacles"),
            Self::Apart(quantity) => quantity.apart(),
            Self::Repeating => say!("legend-repeats"),
            Self::Outlasting([steps, most]) if steps == most => say!("legend-outlasting", steps),
            Self::Outlasting([steps, _]) => say!("legend-outlasting-or-more", steps),
            Self::With(line, share) => say!("legend-with-share", line, share),
        }
    }
}

/// What a bar of colours runs from and to.
#[derive(Clone, PartialEq)]
pub(crate) enum BarEnds {
    /// With no last step, each panel has its own.
    Steps(u64, Option<u64>),
    Walkers(Piece, usize),
    Slopes,
    Visits {
        most: usize,
        or_more: bool,
    },
    /// With `has_outliers`, some values lie beyond the two.
    Values {
        quantity: Quantity,
        low: i64,
        high: i64,
        has_outliers: bool,
    },
    /// What the walks of a family report.
    Reports(Report, u64, u64),
}

impl BarEnds {
    pub(crate) fn wordings(&self) -> [Wording; 2] {
        match self {
            Self::Steps(step, last) => {
                [say!("bar-step", step), last.map_or(say!("bar-last-of-each"), |it| it.wording())]
            }
            Self::Walkers(piece, count) => [walker(piece, 0), plain(count)],
            Self::Slopes => [say!("bar-least-slope"), say!("bar-greatest-slope")],
            Self::Visits { most, or_more: true } => {
                [Unit::Visit.amount(1_u64), say!("bar-or-more", count = most)]
            }
            Self::Visits { most, .. } => [Unit::Visit.amount(1_u64), most.wording()],
            Self::Values { quantity, low, high, has_outliers } => {
                let [mut low, mut high] = [low, high].map(|value| quantity.number(*value));
                if *has_outliers {
                    (low, high) =
                        (say!("bar-at-most", value = low), say!("bar-at-least", value = high));
                }
                match quantity.unit() {
                    Some(unit) => [low, unit.amount(high)],
                    None => [quantity.having(low), high],
                }
            }
            Self::Reports(report, low, high) => match report {
                Report::End | Report::Largest => {
                    [say!("value-square", value = plain(low)), plain(high)]
                }
                Report::Steps | Report::Period => [low.wording(), Unit::Step.amount(high)],
                Report::Squares => [low.wording(), Unit::Square.amount(high)],
            },
        }
    }
}

impl Quantity {
    /// What the numbers of a bar of bands count, with `value` if one of them is written here.
    pub(crate) fn bands_name(&self, value: Option<i64>) -> Wording {
        match (self, value) {
            (Self::Distance, Some(moves)) => Unit::Move.amount(moves),
            (Self::Distance, None) => say!("bar-moves"),
            (_, Some(value)) => self.having(self.number(value)),
            (_, None) => self.wording(),
        }
    }
}

/// A sentence under the legend.
#[derive(Clone, PartialEq)]
pub(crate) enum Footnote {
    /// The squares of a short walk.
    InOrder(Vec<u64>),
    /// Each band holds `step` values. So many cells have none.
    Averaged {
        quantity: Quantity,
        step: u64,
        missing: u64,
    },
    /// A value is rare if at most so many cells have it.
    Rare(Quantity, u64),
    Logarithmic,
    /// The same for values that only name things.
    LogarithmicNames(Quantity),
    /// Each speck shows a cell that is at most so far away.
    Magnified(Quantity, u64),
    Parity,
    /// What the cells of a family's grid show.
    Grid(AxisName),
    /// Past so many values along an axis of the grid, neighbours share a cell.
    SharedCells(usize),
}

impl Phrase for Footnote {
    fn wording(&self) -> Wording {
        let amount = |quantity: &Quantity, count: &u64| Count(*count, quantity.cells());
        match self {
            Self::InOrder(squares) => {
                say!("footnote-in-order", squares = list(squares.iter().map(plain), Joint::Comma))
            }
            Self::Averaged { quantity, step, missing } => {
                let width = quantity.unit().map_or(step.wording(), |unit| unit.amount(step));
                let gaps = (*missing > 0).then(|| {
                    say!(
                        "footnote-missing",
                        kind = quantity.lacking(),
                        amount = amount(quantity, missing)
                    )
                });
                list([say!("footnote-averaged", width)].into_iter().chain(gaps), Joint::Space)
            }
            Self::Rare(quantity, starts) => say!("footnote-rare", quantity, starts),
            Self::Logarithmic => say!("footnote-logarithmic"),
            Self::LogarithmicNames(quantity) => say!("footnote-logarithmic-names", quantity),
            Self::Magnified(quantity, squares) if quantity.cells() == Unit::Start => {
                say!("footnote-magnified-starts", squares)
            }
            Self::Magnified(_, squares) => say!("footnote-magnified", squares),
            Self::Parity => say!("footnote-parity"),
            Self::Grid(shown) => say!("footnote-grid", shown),
            Self::SharedCells(count) => say!("footnote-shared-cells", count),
        }
    }
}
