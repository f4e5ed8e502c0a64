//! What a narrator says beside an animation.

use super::label::Label;
use super::legend::Leaps;
use super::moves::Moves;
use super::names::{BoardName, Mover, PlayerName, mentioned, walker};
use super::phrase::{Phrase, list, plain, say};
use super::squares::SquareKind;
use crate::figure::language::{Joint, Wording};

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
    /// Only their count.
    ManyChoices(Mover, usize, u64),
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
    /// The square that a player takes, who is named if there are several.
    Takes(Option<PlayerName>, u64),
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

    /// Whether it tells of a trap.
    pub(crate) fn is_alarm(&self) -> bool {
        matches!(self, Self::Trapped { .. })
    }
}

fn digits(square: u64) -> usize {
    square.max(1).ilog10() as usize + 1
}

fn joined(squares: &[u64], joint: Joint) -> Wording {
    list(squares.iter().map(plain), joint)
}

/// Who moves, at the start of a sentence.
fn subject(mover: &Mover, index: usize) -> Wording {
    match mover {
        Mover::Several(_, piece) => walker(piece, index),
        Mover::One(_) | Mover::Path => say!("who-it", piece = mover.piece()),
    }
}

fn choices(who: Wording, squares: &[u64]) -> Wording {
    let length: usize = squares.iter().map(|square| digits(*square) + 2).sum();
    match squares {
        [only] => say!("narration-one-choice", who, square = plain(only)),
        [_, ..] if length <= LONGEST_LIST + 2 => {
            say!("narration-choices", who, squares = joined(squares, Joint::Or))
        }
        _ => say!("narration-count-of-choices", who, count = squares.len()),
    }
}

fn closed(exits: Exits, count: u64, all: u64) -> Wording {
    match exits {
        Exits::Leaps { any_barred: false } => say!("narration-exits-visited", count, all),
        Exits::Leaps { any_barred: true } => say!("narration-exits-closed", count, all),
        Exits::Lines => say!("narration-lines-blocked", count),
        Exits::Ways { any_barred: false } => say!("narration-ways-visited", count, all),
        Exits::Ways { any_barred: true } => say!("narration-ways-closed", count, all),
    }
}

impl Phrase for Remark {
    fn wording(&self) -> Wording {
        match self {
            Self::Numbering => say!("narration-numbering"),
            Self::Board(board) => say!("narration-board", board),
            Self::Starting { step: 0, square } => say!("narration-start", square = plain(square)),
            Self::Starting { step, square } => {
                say!("narration-at-step", step, square = plain(square))
            }
            Self::Leaps(Leaps::Several(piece)) => {
                say!("narration-several-leaps", piece = mentioned(piece))
            }
            Self::Leaps(leaps) => say!("narration-leaps", leaps),
            Self::Rule(moves) => moves.order(),
            Self::GivenPath => say!("narration-given-path"),
            Self::Shaded(kind) => say!("narration-shaded", kind = kind.brief()),
            Self::Choices(mover, walker, squares) => choices(subject(mover, *walker), squares),
            Self::ManyChoices(mover, walker, count) => {
                say!("narration-count-of-choices", who = subject(mover, *walker), count)
            }
            Self::Needs { mover, walker, moves, goal } => {
                say!("narration-needs", who = subject(mover, *walker), moves, square = plain(goal))
            }
            Self::GoesTo(mover, walker, square) => {
                say!("narration-goes-to", who = subject(mover, *walker), square = plain(square))
            }
            Self::Squares(squares, false) => joined(squares, Joint::Comma),
            Self::Squares(squares, true) => {
                say!("narration-list-growing", squares = joined(squares, Joint::Comma))
            }
            Self::SquaresSoFar(squares) => {
                say!("narration-list-cut", squares = joined(squares, Joint::Comma))
            }
            Self::Mark(label) => label.wording(),
            Self::BacksUp(square) => say!("narration-backs-up", square = plain(square)),
            Self::Returns(square) => say!("narration-returns", square = plain(square)),
            Self::FirstTrapped(mover, walker, square) => {
                say!(
                    "narration-first-trapped",
                    who = subject(mover, *walker),
                    square = plain(square)
                )
            }
            Self::WhereNext => say!("narration-where-next"),
            Self::Closed { exits, shown, all } => closed(*exits, *shown, *all),
            Self::Trapped { mover: Mover::Several(count, piece), steps, .. } => {
                say!("narration-all-trapped", count, piece, steps)
            }
            Self::Trapped { mover, square, steps } => {
                say!("narration-trapped", piece = mover.piece(), square = plain(square), steps)
            }
            Self::GoesOn(step) => say!("narration-goes-on", step),
            Self::StillMoving(step) => say!("narration-still-moving", step),
            Self::EmptyBoard => say!("narration-empty-board"),
            Self::Takes(None, square) => say!("narration-takes-alone", square = plain(square)),
            Self::Takes(Some(player), square) => {
                say!("narration-takes", player, square = plain(square))
            }
            Self::AttackDots => say!("narration-attack-dots"),
            Self::PlayGoesOn => say!("narration-play-goes-on"),
        }
    }
}
