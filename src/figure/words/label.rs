//! The few words that stand on a board or beside it: notes on cells, labels, headings and counters.

use super::keys;
use super::names::PlayerName;
use super::phrase::{Phrase, Unit, plain, say};
use super::quantity::Quantity;
use crate::board::Cell;
use crate::compute::{Report, Standing};
use crate::figure::language::Wording;
use crate::rule::Expression;

/// What goes under a square's number.
#[derive(Clone, PartialEq)]
pub(crate) enum CellNote {
    Start,
    Trapped,
    Unvisited,
    Barred,
    Goal,
    Step(u64),
    /// The value of a key, for a move that is weighed.
    Key(Expression, i64),
    Amount(i64, Unit),
    Turn(i64),
    /// A value that is a name, such as the square on which a start ends.
    LeadsTo(i64),
    Moving,
    Repeats,
    Wanders,
}

impl CellNote {
    /// The note of a cell that is set apart.
    pub(crate) fn of_apart(quantity: &Quantity) -> Self {
        match quantity {
            Quantity::Report(Report::Period) => Self::Trapped,
            Quantity::Report(_) => Self::Repeats,
            _ => Self::Barred,
        }
    }

    /// The note of a cell that has `value`, or has none.
    pub(crate) fn of_value(quantity: &Quantity, value: Option<i64>) -> Option<Self> {
        match (value, quantity.unit(), quantity) {
            _ if !quantity.has_notes() => None,
            (None, _, Quantity::Report(Report::Period)) => Some(Self::Wanders),
            (None, _, Quantity::Report(_)) => Some(Self::Moving),
            (None, ..) => None,
            (Some(amount), Some(unit), _) => Some(Self::Amount(amount, unit)),
            (Some(turn), None, Quantity::Player(_)) => Some(Self::Turn(turn)),
            (Some(name), None, _) => Some(Self::LeadsTo(name)),
        }
    }
}

impl Phrase for CellNote {
    fn wording(&self) -> Wording {
        match self {
            Self::Start => say!("cell-start"),
            Self::Trapped => say!("cell-trapped"),
            Self::Unvisited => say!("cell-unvisited"),
            Self::Barred => say!("cell-barred"),
            Self::Goal => say!("cell-goal"),
            Self::Step(step) => say!("cell-step", step),
            Self::Key(key, value) => keys::note(key, *value),
            Self::Amount(amount @ ..100, unit) => unit.amount(amount),
            // With its unit it would not fit.
            Self::Amount(amount, _) => amount.wording(),
            Self::Turn(turn) => say!("cell-turn", turn),
            Self::LeadsTo(square) => say!("cell-leads-to", square = plain(square)),
            Self::Moving => say!("cell-moving"),
            Self::Repeats => say!("legend-repeats"),
            Self::Wanders => say!("legend-wanders"),
        }
    }
}

/// What is known of one square.
#[derive(Clone, PartialEq)]
pub(crate) enum SquareFacts {
    /// The subject does not reach so far.
    Outside,
    Unvisited,
    /// Its last visit so far, and how many it has had.
    Visited {
        step: u64,
        visits: u64,
    },
    Value(Quantity, Option<i64>),
    Apart(Quantity),
    /// It has no value, and is not among those that are set apart.
    Remaining(Quantity),
    Taken {
        player: PlayerName,
        turn: u64,
    },
    Empty,
    /// How it fared when a step was chosen, with its last visit before that.
    Weighed(Standing, Option<u64>),
}

impl SquareFacts {
    /// The same after the square's number and its cell, as for a pointer that rests on it.
    pub(crate) fn of_cell(&self, square: u64, Cell { x, y }: Cell) -> Wording {
        let (square, x, y) = (plain(square), plain(x), plain(y));
        match self {
            Self::Outside | Self::Value(Quantity::Square, _) => {
                say!("facts-position", square, x, y)
            }
            facts => say!("facts-with-position", square, x, y, facts),
        }
    }
}

impl Phrase for SquareFacts {
    fn wording(&self) -> Wording {
        match self {
            Self::Outside | Self::Weighed(Standing::Legal, _) => Wording::NOTHING,
            Self::Unvisited => say!("cell-unvisited"),
            Self::Visited { step, visits: ..=1 } => say!("cell-step", step),
            Self::Visited { step, visits } => say!("facts-visits", visits, step),
            Self::Value(quantity, Some(value)) => quantity.having(quantity.number(*value)),
            Self::Value(quantity, None) => quantity.lacking(),
            Self::Apart(quantity) => quantity.apart(),
            Self::Remaining(quantity) => quantity.remaining(),
            Self::Taken { player, turn } => say!("facts-taken", player, turn),
            Self::Empty => say!("legend-empty"),
            Self::Weighed(Standing::Chosen, _) => say!("facts-chosen"),
            Self::Weighed(Standing::Barred, _) => say!("cell-barred"),
            Self::Weighed(Standing::Visited, Some(step)) => say!("facts-visited-at", step),
            Self::Weighed(Standing::Visited, None) => say!("facts-visited"),
        }
    }
}

/// What a pointer says of its cell, or a tag of a wave.
#[derive(Clone, PartialEq)]
pub(crate) enum Label {
    /// The user's.
    Own(String),
    Square(u64),
    /// A square with its index in the b-file.
    Term(i64, u64),
    Facts(u64, SquareFacts),
    /// How many moves a wave has spread.
    Within(u64),
    /// How many moves a route has made.
    Moves(u64),
}

impl Phrase for Label {
    fn wording(&self) -> Wording {
        match self {
            Self::Own(label) => label.wording(),
            Self::Square(square) | Self::Facts(square, SquareFacts::Value(Quantity::Square, _)) => {
                plain(square)
            }
            Self::Term(index, square) => {
                say!("label-term", index = plain(index), square = plain(square))
            }
            Self::Facts(square, facts @ (SquareFacts::Unvisited | SquareFacts::Visited { .. })) => {
                say!("label-visit", square = plain(square), facts)
            }
            Self::Facts(square, facts) => say!("label-facts", square = plain(square), facts),
            Self::Within(moves) => say!("label-within", moves),
            Self::Moves(moves) => Unit::Move.amount(moves),
        }
    }
}

/// What stands above a close-up.
#[derive(Clone, PartialEq)]
pub(crate) enum Heading {
    Step {
        number: u64,
        to: u64,
    },
    LastStep(u64),
    Trap,
    Around(u64),
    /// The inset of the steps into a trap.
    ClosingIn,
    LastSteps,
    AroundTheStart,
    MagnifiedStart,
    OddDistances,
    EvenDistances,
    FirstStarts,
    Pattern,
    FirstTurns,
    FirstSquares,
    /// So many squares wide.
    Across(u64),
    /// Its colours are spread over its own values.
    Recolored(Box<Heading>),
    /// The main panel points to it by this letter.
    Lettered(char, Box<Heading>),
}

impl Phrase for Heading {
    fn wording(&self) -> Wording {
        match self {
            Self::Step { number: 1, .. } => say!("heading-start"),
            Self::Step { number, to } => say!("heading-step-to", step = number, square = plain(to)),
            Self::LastStep(step) => say!("heading-step", step),
            Self::Trap => say!("heading-trap"),
            Self::Around(square) => say!("heading-around", square = plain(square)),
            Self::ClosingIn => say!("heading-closing-in"),
            Self::LastSteps => say!("heading-last-steps"),
            Self::AroundTheStart => say!("heading-around-start"),
            Self::MagnifiedStart => say!("heading-magnified-start"),
            Self::OddDistances => say!("heading-odd-distances"),
            Self::EvenDistances => say!("heading-even-distances"),
            Self::FirstStarts => say!("heading-first-starts"),
            Self::Pattern => say!("heading-pattern"),
            Self::FirstTurns => say!("heading-first-turns"),
            Self::FirstSquares => say!("heading-first-squares"),
            Self::Across(squares) => say!("heading-across", squares),
            Self::Recolored(heading) => say!("heading-recolored", heading),
            Self::Lettered(letter, heading) => {
                say!("heading-lettered", letter = letter.to_string(), heading)
            }
        }
    }
}

/// What a counter beside an animation counts.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Counter {
    Step,
    Square,
    Turn,
    Distance,
}

impl Counter {
    /// What it shows at `value`. A square's number is not grouped, as a count is.
    pub(crate) fn reading(self, value: u64) -> Wording {
        if self == Self::Square { plain(value) } else { value.wording() }
    }
}

impl Phrase for Counter {
    fn wording(&self) -> Wording {
        match self {
            Self::Step => say!("counter-step"),
            Self::Square => say!("counter-square"),
            Self::Turn => say!("counter-turn"),
            Self::Distance => say!("counter-distance"),
        }
    }
}
