//! What a narrator says beside an animation.

use super::label::Label;
use super::legend::{Leaps, Role};
use super::moves::{Moves, SquareKind};
use super::names::{BoardName, Mover};
use super::phrase::{Phrase, TIE, step};
use crate::base::words::{capitalised, counted};

/// A list of squares takes about this many characters at most.
const LONGEST_LIST: usize = 46;

/// What closes a trap.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Exits {
    /// The squares a leap away. With `any_barred`, a filter bars some.
    Leaps { any_barred: bool },
    /// A rider's lines.
    Lines,
    /// The ways to a seeker's goal.
    Ways { any_barred: bool },
}

/// One thing that a narrator says. An index after a `Mover` tells which walker, from 0.
#[derive(Clone, PartialEq)]
pub(crate) enum Remark {
    Numbering,
    Board(BoardName),
    /// Where the piece stands when the story begins.
    Starting {
        step: u64,
        square: u64,
    },
    Leaps(Leaps),
    /// The rule as an order.
    Rule(Moves),
    GivenPath,
    /// What the cells are that stand out from the chequer.
    Shaded(SquareKind),
    /// The squares that the piece may move to.
    Choices(Mover, usize, Vec<u64>),
    /// A seeker's route to its goal.
    Needs {
        mover: Mover,
        walker: usize,
        moves: u64,
        goal: u64,
    },
    GoesTo(Mover, usize, u64),
    /// The first squares of the walk, and whether it has more.
    Squares(Vec<u64>, bool),
    /// The same once the list is as long as it gets.
    SquaresSoFar(Vec<u64>),
    Mark(Label),
    BacksUp(u64),
    Returns(u64),
    FirstTrapped(Mover, usize, u64),
    WhereNext,
    /// So many of `all` the exits are shown to be closed.
    Closed {
        exits: Exits,
        shown: u64,
        all: u64,
    },
    Trapped {
        mover: Mover,
        square: u64,
        steps: u64,
    },
    /// The story ends at this step, before the walk does.
    GoesOn(u64),
    StillMoving(u64),
    EmptyBoard,
    /// The square that a player takes, who has a number if there are several.
    Takes(Option<usize>, u64),
    AttackDots,
    PlayGoesOn,
}

impl Remark {
    /// The list of the first `squares`, and whether that is as long as it gets. With `has_more`,
    /// the walk goes on after them.
    pub(crate) fn list(squares: impl Iterator<Item = u64>, has_more: bool) -> (Self, bool) {
        let mut listed = Vec::new();
        let mut length = 0;
        for square in squares {
            if length + digits(square) > LONGEST_LIST {
                return (Self::SquaresSoFar(listed), true);
            }
            length += digits(square) + if listed.is_empty() { 1 } else { 2 };
            listed.push(square);
        }
        (Self::Squares(listed, has_more), false)
    }

    /// Whether it only adds to `earlier` or counts on, so that the two can be read over each other.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        match (earlier, self) {
            (Self::Squares(before, _), Self::Squares(now, _) | Self::SquaresSoFar(now)) => {
                now.starts_with(before)
            }
            (Self::Closed { exits: Exits::Leaps { .. }, .. }, Self::Closed { .. }) => true,
            (Self::Closed { exits: Exits::Lines, shown: 2.., .. }, Self::Closed { .. }) => true,
            _ => self == earlier,
        }
    }

    /// Whether it tells of a trap.
    pub(crate) fn is_alarm(&self) -> bool {
        matches!(self, Self::Trapped { .. })
    }
}

fn digits(square: u64) -> usize {
    square.max(1).ilog10() as usize + 1
}

fn joined(squares: &[u64]) -> String {
    squares.iter().map(u64::to_string).collect::<Vec<_>>().join(", ")
}

/// Who moves, at the start of a sentence.
fn subject(mover: &Mover, walker: usize) -> String {
    match mover {
        Mover::Several(_, piece) => format!("{} {}", capitalised(&piece.words()), walker + 1),
        Mover::One(_) | Mover::Path => "It".to_owned(),
    }
}

fn choices(subject: &str, squares: &[u64]) -> String {
    match squares {
        [only] => format!("{subject} can only go to {only}"),
        [others @ .., last] if joined(squares).len() <= LONGEST_LIST => {
            format!("{subject} can go to {} or {last}", joined(others))
        }
        _ => format!("{subject} has {}", counted(squares.len() as u64, "choice")),
    }
}

fn closed(exits: Exits, shown: u64, all: u64) -> String {
    let why = |any_barred| if any_barred { "visited or barred" } else { "already visited" };
    match exits {
        Exits::Leaps { any_barred } => {
            format!("{shown} of {} {}", counted(all, "exit"), why(any_barred))
        }
        Exits::Lines => format!("{} blocked by a visited square", counted(shown, "line")),
        Exits::Ways { any_barred } => {
            format!("No route to the goal: {shown} of {} {}", counted(all, "way"), why(any_barred))
        }
    }
}

impl Phrase for Remark {
    fn words(&self) -> String {
        match self {
            Self::Numbering => "Number the squares".to_owned(),
            Self::Board(board) => capitalised(&board.words()),
            Self::Starting { step: 0, square } => format!("Start on{TIE}{square}"),
            Self::Starting { step: number, square } => {
                format!("At {} it is on{TIE}{square}", step(*number))
            }
            Self::Leaps(Leaps::Several(piece)) => {
                format!("The {} can move to any of these", piece.words())
            }
            Self::Leaps(leaps) => capitalised(&leaps.words()),
            Self::Rule(moves) => capitalised(&moves.order()),
            Self::GivenPath => "The given path".to_owned(),
            Self::Shaded(kind) => format!("Each {} is shaded", kind.brief()),
            Self::Choices(mover, walker, squares) => choices(&subject(mover, *walker), squares),
            Self::Needs { mover, walker, moves, goal } => format!(
                "{} needs {} to reach {goal}",
                subject(mover, *walker),
                counted(*moves, "move")
            ),
            Self::GoesTo(mover, walker, square) => {
                format!("{} goes to {square}", subject(mover, *walker))
            }
            Self::Squares(squares, has_more) => joined(squares) + if *has_more { "," } else { "" },
            Self::SquaresSoFar(squares) => format!("{},{TIE}…", joined(squares)),
            Self::Mark(label) => label.words(),
            Self::BacksUp(square) => format!("No move is left, so it backs up to {square}"),
            Self::Returns(square) => {
                format!("For the first time, it returns to a square: {square}")
            }
            Self::FirstTrapped(mover, walker, square) => {
                format!("{} is the first to be trapped, on{TIE}{square}", subject(mover, *walker))
            }
            Self::WhereNext => "Where can it go next?".to_owned(),
            Self::Closed { exits, shown, all } => closed(*exits, *shown, *all),
            Self::Trapped { mover: Mover::Several(walkers, _), steps, .. } => {
                format!("All {walkers} trapped after {}", counted(*steps, "step"))
            }
            Self::Trapped { square, steps, .. } => {
                format!("Trapped on{TIE}{square} after {}", counted(*steps, "step"))
            }
            Self::GoesOn(number) => {
                format!("{}, and the walk goes on", capitalised(&step(*number)))
            }
            Self::StillMoving(number) => capitalised(&Role::StillMoving(Some(*number)).words()),
            Self::EmptyBoard => "The empty board".to_owned(),
            Self::Takes(None, square) => format!("The lowest safe square is {square}"),
            Self::Takes(Some(player), square) => {
                format!("The lowest square that is safe for player {player} is {square}")
            }
            Self::AttackDots => "A dot marks a square that its player attacks".to_owned(),
            Self::PlayGoesOn => "Play goes on in the same way".to_owned(),
        }
    }
}
