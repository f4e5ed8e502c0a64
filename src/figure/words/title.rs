//! The titles of figures.

use super::entry;
use super::formula::{Notation, is_test};
use super::names::{ArmyName, Mover, Who};
use super::phrase::{Count, Phrase, list, plain, say};
use super::plot::reported;
use super::quantity::Quantity;
use super::verdict::Verdict;
use crate::board::{Board, Piece};
use crate::compute::{Avoid, Origin, Outcome, Report, Walk};
use crate::figure::language::{Joint, Wording};
use crate::figure::style::Style;
use crate::rule::Expression;

/// A formula with more characters than this is left to the caption.
const LONGEST_FORMULA: usize = 32;

/// What became of a walk.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fate {
    /// On this square.
    Trapped(u64),
    StillMoving,
    /// So many of several walkers are, and the others are trapped.
    SomeMoving(u64),
    /// No piece makes all of its steps, so nothing says that it could go on.
    Ended,
}

impl Fate {
    pub(crate) fn of(walk: &Walk) -> Self {
        match walk.outcome() {
            Outcome::Trapped => Self::Trapped(walk.end()),
            _ if walk.origin == Origin::Jumps => Self::Ended,
            _ if walk.traps.is_empty() => Self::StillMoving,
            _ => Self::SomeMoving(walk.rule.walkers - walk.traps.len() as u64),
        }
    }
}

/// The line at the head of a figure. It tells the result where there is one.
#[derive(Clone, PartialEq)]
pub(crate) enum Title {
    /// The user's.
    Own(String),
    /// `from` is the start, unless that is the first square.
    Walk {
        mover: Mover,
        from: Option<u64>,
        steps: u64,
        fate: Fate,
        /// If it was seen to repeat.
        period: Option<u64>,
    },
    /// While a story runs, and must not give its ending away.
    SetsOut {
        mover: Mover,
        from: u64,
    },
    /// The counter of a race.
    Step(u64),
    /// What takes its place when the race is over.
    Verdict(Verdict),
    Distances(Piece),
    /// Without its `moves`, it is the question that a wave answers.
    Route {
        piece: Piece,
        from: u64,
        to: u64,
        moves: Option<u64>,
    },
    /// Of many starts, or of many rules.
    Sweep {
        who: Who,
        report: Report,
        walks: Count,
    },
    /// The least and the most that the trapped walks of a family report.
    Extremes {
        report: Report,
        walks: u64,
        low: u64,
        high: u64,
    },
    Armies(Vec<Piece>, Avoid),
    /// What the terms of an entry pick out of a placement.
    Picked(Wording),
    Numbering,
    Sequence(Board),
    Formula(Expression, Board),
    Grundy(Piece),
    /// For a field that has no title of its own.
    Field(Quantity),
    /// Panels that differ in their pieces.
    Pieces(Vec<Piece>),
    /// So many panels of walks, which may all be of one piece.
    Walks(usize, Option<Piece>),
    Boards(usize),
}

impl Title {
    /// That of a placement, which says what the entry in `style` is about if there is one.
    pub(crate) fn of_placement(pieces: &[Piece], avoid: Avoid, style: &Style) -> Self {
        let picked =
            style.credit.as_ref().and_then(|it| entry::title(it, &ArmyName::all(pieces, style)));
        picked.map_or_else(|| Self::Armies(pieces.to_vec(), avoid), Self::Picked)
    }

    /// The test that a formula's title names, if it is one and is short enough.
    pub(crate) fn named_test(formula: &Expression) -> Option<&Expression> {
        (is_short(formula) && is_test(formula.tree())).then_some(formula)
    }

    pub(crate) fn names_piece(&self) -> bool {
        match self {
            Self::Sweep { who, .. } => matches!(who, Who::Piece(_)),
            _ => matches!(self, Self::Distances(_) | Self::Route { .. } | Self::Grundy(_)),
        }
    }

    pub(crate) fn names_board(&self) -> bool {
        match self {
            Self::Formula(formula, _) => Self::named_test(formula).is_none(),
            _ => matches!(self, Self::Sequence(_)),
        }
    }

    pub(super) fn is_question(&self) -> bool {
        matches!(self, Self::Distances(_) | Self::Route { moves: None, .. })
    }
}

fn is_short(formula: &Expression) -> bool {
    Notation::PLAIN.formula(formula).english().chars().count() <= LONGEST_FORMULA
}

fn walk(mover: &Mover, from: Option<u64>, steps: u64, fate: Fate) -> Wording {
    let (piece, count) = (mover.piece(), mover.count());
    match (fate, from.map(plain)) {
        (Fate::Trapped(_), None) => say!("title-trapped", piece, count, steps),
        (Fate::Trapped(end), Some(start)) if count == 1 => {
            say!("title-trapped-from", piece, count, start, square = plain(end), steps)
        }
        (Fate::Trapped(_), Some(start)) => {
            say!("title-all-trapped-from", piece, count, start, steps)
        }
        (Fate::SomeMoving(moving), None) => say!("title-some-moving", piece, count, moving, steps),
        (Fate::SomeMoving(moving), Some(start)) => {
            say!("title-some-moving-from", piece, count, moving, start, steps)
        }
        (Fate::Ended, _) => say!("title-path", steps),
        (Fate::StillMoving, None) => say!("title-still-moving", piece, count, steps),
        (Fate::StillMoving, Some(start)) => {
            say!("title-still-moving-from", piece, count, start, steps)
        }
    }
}

fn extremes(report: Report, walks: u64, low: u64, high: u64) -> Wording {
    let (low, high) = (reported(report, low), reported(report, high));
    match report {
        Report::End => say!("title-range-of-ends", walks, low, high),
        Report::Steps => say!("title-range-of-steps", walks, low, high),
        Report::Squares => say!("title-range-of-squares", walks, low, high),
        Report::Largest => say!("title-range-of-largest", walks, low, high),
        Report::Period => say!("title-range-of-periods", walks, low, high),
    }
}

fn armies(pieces: &[Piece], avoid: Avoid) -> Wording {
    let count = pieces.len();
    match pieces {
        [piece] if avoid == Avoid::Others => say!("title-full-board", piece),
        [piece] => say!("title-peaceful-army", piece),
        [piece, ..] if pieces.iter().all(|other| other == piece) => {
            say!("title-armies-of", count, piece)
        }
        [first, second] => say!("title-two-armies", first, second),
        [_, _, _] => say!("title-three-armies", pieces = list(pieces, Joint::And)),
        _ => say!("title-armies", count),
    }
}

impl Phrase for Title {
    fn wording(&self) -> Wording {
        match self {
            Self::Own(title) => title.wording(),
            Self::Walk { mover, from, steps, fate, period } => {
                let title = walk(mover, *from, *steps, *fate);
                let Some(period) = period else { return title };
                say!("title-repeating", title, period, piece = mover.piece(), count = mover.count())
            }
            Self::SetsOut { mover, from } => {
                say!(
                    "title-sets-out",
                    piece = mover.piece(),
                    count = mover.count(),
                    start = plain(from)
                )
            }
            Self::Step(step) => say!("heading-step", step),
            Self::Verdict(verdict) => verdict.wording(),
            Self::Distances(piece) => say!("title-distances", piece),
            Self::Route { piece, from, to, moves: Some(moves) } => {
                say!("title-route", piece, start = plain(from), goal = plain(to), moves)
            }
            Self::Route { piece, from, to, moves: None } => {
                say!("title-route-question", piece, start = plain(from), goal = plain(to))
            }
            Self::Sweep { who, report, walks } => match report {
                Report::End => say!("title-sweep-end", who, walks),
                Report::Steps | Report::Squares => say!("title-sweep-length", who, walks),
                Report::Largest => say!("title-sweep-largest", who, walks),
                Report::Period => say!("title-sweep-period", who, walks),
            },
            Self::Extremes { report, walks, low, high } => extremes(*report, *walks, *low, *high),
            Self::Armies(pieces, avoid) => armies(pieces, *avoid),
            Self::Picked(title) => title.clone(),
            Self::Numbering => say!("title-numbering"),
            Self::Sequence(board) => say!("title-sequence", board),
            Self::Formula(formula, board) => match Self::named_test(formula) {
                Some(test) => say!("title-test", test = Notation::PLAIN.test(test, true)),
                None if is_short(formula) => {
                    say!("title-formula", formula = Notation::PLAIN.formula(formula), board)
                }
                None => say!("title-value", board),
            },
            Self::Grundy(piece) => say!("title-grundy", piece),
            Self::Field(quantity) => say!("title-field", quantity),
            Self::Pieces(pieces) => say!("title-pieces", pieces = list(pieces, Joint::And)),
            Self::Walks(count, Some(piece)) => say!("title-walks-of", count, piece),
            Self::Walks(count, None) => say!("title-walks", count),
            Self::Boards(count) => say!("title-boards", count),
        }
    }
}
