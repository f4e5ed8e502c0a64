//! The few words that stand on a board or beside it: notes on cells, labels, headings and counters.

use super::formula::is_test;
use super::keys;
use super::moves::is_length;
use super::phrase::{Count, Phrase, Unit, number, signed, step};
use super::quantity::Quantity;
use crate::base::words::{capitalised, counted, grouped};
use crate::board::Cell;
use crate::compute::Standing;
use crate::rule::{Expression, Key};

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
}

impl CellNote {
    /// The note of a cell that has `value`, or has none.
    pub(crate) fn of_value(quantity: &Quantity, value: Option<i64>) -> Option<Self> {
        match (value, quantity.unit(), quantity) {
            _ if !quantity.has_notes() => None,
            (None, _, Quantity::Report(_)) => Some(Self::Moving),
            (None, ..) => None,
            (Some(amount), Some(unit), _) => Some(Self::Amount(amount, unit)),
            (Some(turn), None, Quantity::Player(_)) => Some(Self::Turn(turn)),
            (Some(name), None, _) => Some(Self::LeadsTo(name)),
        }
    }
}

fn key_value(key: &Expression, value: i64) -> String {
    match Key::of(key) {
        Some(key) => {
            let bound = if key.floor() == Some(value as u64) { "≤" } else { "" };
            format!("{bound}{}", (keys::of_key(key).note)(value))
        }
        None if is_length(key) => format!("{} away", keys::root(value)),
        None if is_test(key.tree()) => if value == 1 { "yes" } else { "no" }.to_owned(),
        None => format!("value {}", signed(value)),
    }
}

impl Phrase for CellNote {
    fn words(&self) -> String {
        match self {
            Self::Start => "start".to_owned(),
            Self::Trapped => "trapped".to_owned(),
            Self::Unvisited => "unvisited".to_owned(),
            Self::Barred => "barred".to_owned(),
            Self::Goal => "goal".to_owned(),
            Self::Step(number) => step(*number),
            Self::Key(key, value) => key_value(key, *value),
            Self::Amount(amount @ ..100, unit) => unit.amount(*amount),
            // With its unit it would not fit.
            Self::Amount(amount, _) => number(*amount),
            Self::Turn(turn) => format!("turn {turn}"),
            Self::LeadsTo(name) => format!("→{name}"),
            Self::Moving => "moving".to_owned(),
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
    Taken {
        player: usize,
        turn: u64,
    },
    Empty,
    /// How it fared when a step was chosen, with its last visit before that.
    Weighed(Standing, Option<u64>),
}

impl SquareFacts {
    /// The same after the square's number and its cell, as for a pointer that rests on it.
    pub(crate) fn of_cell(&self, square: u64, Cell { x, y }: Cell) -> String {
        let position = format!("{square} · ({}, {})", signed(x), signed(y));
        match self {
            Self::Outside | Self::Value(Quantity::Square, _) => position,
            _ => format!("{position} · {}", self.words()),
        }
    }
}

impl Phrase for SquareFacts {
    fn words(&self) -> String {
        match self {
            Self::Outside | Self::Weighed(Standing::Legal, _) => String::new(),
            Self::Unvisited => "unvisited".to_owned(),
            Self::Visited { step: number, visits: ..=1 } => step(*number),
            Self::Visited { step: number, visits } => {
                format!("{}, the last at {}", counted(*visits, "visit"), step(*number))
            }
            Self::Value(quantity, Some(value)) => format!("{} {value}", quantity.words()),
            Self::Value(quantity, None) => format!("no {}", quantity.words()),
            Self::Taken { player, turn } => format!("player {player}, turn {}", grouped(*turn)),
            Self::Empty => "empty".to_owned(),
            Self::Weighed(Standing::Chosen, _) => "chosen".to_owned(),
            Self::Weighed(Standing::Barred, _) => "barred".to_owned(),
            Self::Weighed(Standing::Visited, Some(last)) => format!("visited, {}", step(*last)),
            Self::Weighed(Standing::Visited, None) => "visited".to_owned(),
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
    fn words(&self) -> String {
        match self {
            Self::Own(label) => label.clone(),
            Self::Square(square) | Self::Facts(square, SquareFacts::Value(Quantity::Square, _)) => {
                square.to_string()
            }
            Self::Term(index, square) => format!("a({index}) = {square}"),
            Self::Facts(square, facts @ (SquareFacts::Unvisited | SquareFacts::Visited { .. })) => {
                format!("{square}, {}", facts.words())
            }
            Self::Facts(square, facts) => format!("{square}: {}", facts.words()),
            Self::Within(moves) => format!("within {}", Count(*moves, Unit::Move).words()),
            Self::Moves(moves) => Count(*moves, Unit::Move).words(),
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
    fn words(&self) -> String {
        match self {
            Self::Step { number: 1, .. } => "The start".to_owned(),
            Self::Step { number, to } => format!("Step {}, to {to}", grouped(*number)),
            Self::LastStep(number) => capitalised(&step(*number)),
            Self::Trap => "The trap".to_owned(),
            Self::Around(square) => format!("Around {square}"),
            Self::ClosingIn => "Closing in".to_owned(),
            Self::LastSteps => "The last steps".to_owned(),
            Self::AroundTheStart => "The squares around the start".to_owned(),
            Self::MagnifiedStart => "The start, in its own colours".to_owned(),
            Self::OddDistances => "Odd distances".to_owned(),
            Self::EvenDistances => "Even distances".to_owned(),
            Self::FirstStarts => "The first starts".to_owned(),
            Self::Pattern => "The pattern".to_owned(),
            Self::FirstTurns => "The first turns".to_owned(),
            Self::FirstSquares => "The first squares".to_owned(),
            Self::Across(squares) => format!("{} across", counted(*squares, "square")),
            Self::Recolored(heading) => format!("{}, recoloured", heading.words()),
            Self::Lettered(letter, heading) => format!("{letter}  {}", heading.words()),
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
    pub(crate) fn reading(self, value: u64) -> String {
        if self == Self::Square { value.to_string() } else { grouped(value) }
    }
}

impl Phrase for Counter {
    fn words(&self) -> String {
        match self {
            Self::Step => "step",
            Self::Square => "square",
            Self::Turn => "turn",
            Self::Distance => "distance",
        }
        .to_owned()
    }
}
