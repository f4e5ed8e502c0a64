//! The words of a legend: what its symbols stand for, the ends of its bars, and its footnotes.

use super::formula::Notation;
use super::moves::SquareKind;
use super::names::plural;
use super::phrase::{Count, Phrase, Unit, number, signed, step};
use super::plot::{AxisName, StillMoving};
use super::quantity::Quantity;
use crate::base::words::{capitalised, counted, grouped};
use crate::board::{Lattice, Move, Piece};
use crate::compute::Report;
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
    fn words(&self) -> String {
        match self {
            Self::Count(count) => count.words(),
            Self::Percent(percent) => format!("{percent:.1}%"),
            Self::AllOthers => "all the others".to_owned(),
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
    fn words(&self) -> String {
        match self {
            Self::Anywhere => "the piece can go to any square".to_owned(),
            Self::Lines(piece) => {
                format!("the {} goes any distance along these lines", piece.words())
            }
            Self::Several(piece) => format!("where the {} can leap", piece.words()),
            Self::One(piece, along, across) => {
                let (piece, squares) = (piece.words(), counted(*along, "square"));
                match across {
                    0 => format!("the {piece} moves {squares} straight"),
                    _ if along == across => format!("the {piece} moves {squares} diagonally"),
                    _ => format!("the {piece} leaps {along} one way and {across} across"),
                }
            }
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
    Goal(u64),
    /// A trap in some panels, and a goal in others.
    End,
    /// With the step at which the picture leaves it.
    StillMoving(Option<u64>),
    /// Some panels stop short of their walk's end.
    GoesOn,
    Blockers(Option<u64>),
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
    BackingUp,
    LaterVisit,
    VisitedBefore,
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
    /// The pieces of a player, who has a number if there are several.
    Army(Option<i64>, Piece),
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
            Quantity::Player(pieces) => {
                Self::Army((pieces.len() > 1).then_some(value), pieces[value as usize - 1].clone())
            }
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

/// `name`, and then `square` after `joint` if there is one.
fn at(name: &str, joint: &str, square: Option<u64>) -> String {
    square.map_or(name.to_owned(), |square| format!("{name}{joint}{square}"))
}

/// A value that is a name, not an amount.
fn named_value(quantity: &Quantity, bound: &str, value: i64) -> String {
    match quantity {
        Quantity::Report(Report::Largest) => format!("highest square {bound}{value}"),
        Quantity::Report(_) => format!("ends on {bound}{value}"),
        Quantity::Square => format!("square {bound}{value}"),
        _ => format!("{} {}", quantity.words(), number(value)),
    }
}

impl Phrase for Role {
    fn words(&self) -> String {
        match self {
            Self::Start(square) => at("start", " ", *square),
            Self::AtStep { step: number, square } => format!("{} on {square}", step(*number)),
            Self::Trapped(square) => at("trapped", " on ", *square),
            Self::AllTrapped(walkers) => format!("all {walkers} trapped"),
            Self::Goal(square) => format!("goal {square}"),
            Self::End => "end".to_owned(),
            Self::StillMoving(Some(number)) => format!("still moving at {}", step(*number)),
            Self::StillMoving(None) => StillMoving.words(),
            Self::GoesOn => "the walk goes on".to_owned(),
            Self::Blockers(Some(count)) => counted(*count, "blocker"),
            Self::Blockers(None) => "blocker".to_owned(),
            Self::LastBlockers(count) => format!("{} of the last", counted(*count, "blocker")),
            Self::LowestUnvisited(square) => at("lowest unvisited", " ", *square),
            Self::LowestMissed(Some(kind), square) => {
                format!("lowest unvisited {} {square}", kind.brief())
            }
            Self::LowestMissed(None, square) => format!("lowest reachable unvisited {square}"),
            Self::NoRoute(square) => format!("no route to {square}"),
            Self::OutOfView(role) => format!("{}, out of view", role.words()),
            Self::Allowed(kind) => kind.brief(),
            Self::InboundRun => "inbound run".to_owned(),
            Self::BackingUp => "backing up".to_owned(),
            Self::LaterVisit => "thin: a later visit".to_owned(),
            Self::VisitedBefore => "visited before".to_owned(),
            Self::Walker(piece, walker, end) => {
                at(&format!("{} {}", piece.words(), walker + 1), ", ends on ", *end)
            }
            Self::Direction(Move { x, y }) => format!("±({}, {})", signed(*x), signed(*y)),
            Self::Visit(number) => format!("visit {number}"),
            Self::Visits(count) => Count(*count, Unit::Visit).words(),
            Self::Test(test, holds) => Notation::PLAIN.test(test, *holds),
            Self::UnvisitedToo => "the same, but unvisited".to_owned(),
            Self::Leaps(leaps) => leaps.words(),
            Self::Army(Some(player), piece) => format!("player {player}, {}", plural(piece)),
            Self::Army(None, piece) => plural(piece),
            Self::Empty => "empty".to_owned(),
            Self::Value(quantity, value) => named_value(quantity, "", *value),
            Self::Values { quantity, count, are_rare } => {
                let kind = if *are_rare { "rare" } else { "other" };
                counted(*count, &format!("{kind} {}", quantity.words()))
            }
            Self::Missing(Quantity::Distance) => "never reached".to_owned(),
            Self::Missing(Quantity::Report(_)) => StillMoving.words(),
            Self::Missing(_) => "blank".to_owned(),
            Self::Outlasting([least, most]) => {
                let more = if least == most { "" } else { " or more" };
                format!("still moving after {}{more}", counted(*least, "step"))
            }
            Self::With(role, share) => format!("{}: {}", role.words(), share.words()),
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
    pub(crate) fn words(&self) -> [String; 2] {
        match self {
            Self::Steps(first, Some(last)) => [step(*first), grouped(*last)],
            Self::Steps(first, None) => [step(*first), "each panel’s last".to_owned()],
            Self::Walkers(piece, count) => [format!("{} 1", piece.words()), count.to_string()],
            Self::Slopes => ["slope 0°", "180°"].map(str::to_owned),
            Self::Visits { most, or_more } => {
                [counted(1, "visit"), format!("{most}{}", if *or_more { " or more" } else { "" })]
            }
            Self::Values { quantity, low, high, has_outliers } => {
                let (below, above) = if *has_outliers { ("≤ ", "≥ ") } else { ("", "") };
                match (quantity.unit(), quantity) {
                    (Some(unit), _) => [
                        format!("{below}{}", number(*low)),
                        format!("{above}{}", unit.amount(*high)),
                    ],
                    (None, Quantity::Report(_) | Quantity::Square) => {
                        [named_value(quantity, below, *low), format!("{above}{high}")]
                    }
                    (None, _) => [named_value(quantity, below, *low), number(*high)],
                }
            }
            Self::Reports(report, low, high) => match report {
                Report::End | Report::Largest => [format!("square {low}"), high.to_string()],
                Report::Steps => [grouped(*low), counted(*high, "step")],
                Report::Squares => [grouped(*low), counted(*high, "square")],
            },
        }
    }
}

impl Quantity {
    /// What the numbers of a bar of bands count, after `value` if one of them is written here.
    pub(crate) fn bands_name(&self, value: Option<i64>) -> String {
        match (self.unit(), value) {
            (Some(unit), Some(value)) => unit.amount(value),
            (Some(unit), None) => format!("{}s", unit.noun()),
            (None, Some(value)) => format!("{} {}", number(value), self.words()),
            (None, None) => self.words(),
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
    fn words(&self) -> String {
        const LOGARITHMIC: &str = "The scale is logarithmic.";
        match self {
            Self::InOrder(squares) => {
                let squares: Vec<String> = squares.iter().map(u64::to_string).collect();
                format!("In order: {}", squares.join(", "))
            }
            Self::Averaged { quantity, step, missing } => {
                let step = *step as i64;
                let width = quantity.unit().map_or(number(step), |unit| unit.amount(step));
                let bands = format!("Bands of {width}, averaged over neighbouring squares.");
                let gaps = Share::Count(Count(*missing, quantity.cells()));
                let gaps = Role::Missing(quantity.clone()).with(gaps).words();
                if *missing == 0 { bands } else { format!("{bands} {}.", capitalised(&gaps)) }
            }
            Self::Rare(quantity, most) => format!(
                "Each rare {} has at most {}.",
                quantity.words(),
                Count(*most, quantity.cells()).words()
            ),
            Self::Logarithmic => LOGARITHMIC.to_owned(),
            Self::LogarithmicNames(quantity) => format!(
                "Few {}s share their {}, so colour shows its number. {LOGARITHMIC}",
                quantity.cells().noun(),
                quantity.words()
            ),
            Self::Magnified(quantity, within) => format!(
                "The pattern is magnified: each speck is a {} within {}.",
                quantity.cells().noun(),
                counted(*within, "square")
            ),
            Self::Parity => "Every move changes the square's colour, so odd and even distances \
                             make two patterns, interleaved."
                .to_owned(),
            Self::Grid(shown) => format!("Each cell is one walk, and shows {}.", shown.words()),
            Self::SharedCells(most) => format!(
                "Along an axis of over {most} values, neighbours share a cell, which shows the \
                 highest."
            ),
        }
    }
}
