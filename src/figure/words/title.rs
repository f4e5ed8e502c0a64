//! The titles of figures.

use super::formula::{Notation, is_test};
use super::names::{Mover, Who, plural};
use super::phrase::{Count, Phrase, TIE, Unit, listed, spelled, step};
use super::plot::reported;
use super::quantity::Quantity;
use crate::base::words::{capitalised, counted};
use crate::board::{Board, Piece};
use crate::compute::{Avoid, Origin, Outcome, Report, Walk};
use crate::rule::Expression;

/// A formula with more characters than this is left to the caption.
const LONGEST_FORMULA: usize = 32;

/// What became of a walk.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fate {
    /// On this square.
    Trapped(u64),
    StillMoving,
    /// No piece makes all of its steps, so nothing says that it could go on.
    Ended,
}

impl Fate {
    pub(crate) fn of(walk: &Walk) -> Self {
        match walk.outcome() {
            Outcome::Trapped => Self::Trapped(walk.end()),
            _ if walk.origin == Origin::Jumps => Self::Ended,
            _ => Self::StillMoving,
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
    },
    /// While a story runs, and must not give its ending away.
    SetsOut {
        mover: Mover,
        from: u64,
    },
    /// The counter of a race.
    Step(u64),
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
    Notation::PLAIN.formula(formula).chars().count() <= LONGEST_FORMULA
}

fn walk(mover: &Mover, from: Option<u64>, steps: u64, fate: Fate) -> String {
    let (mover, steps) = (mover.introduced(), counted(steps, "step"));
    match (fate, from) {
        (Fate::Trapped(_), None) => format!("{mover} trapped after {steps}"),
        (Fate::Trapped(end), Some(from)) => {
            format!("From {from}: trapped on{TIE}{end} after {steps}")
        }
        (Fate::Ended, _) => format!("A path of {steps}"),
        (Fate::StillMoving, None) => format!("{mover} still moving after {steps}"),
        (Fate::StillMoving, Some(from)) => format!("From {from}: still moving after {steps}"),
    }
}

fn extremes(report: Report, walks: u64, low: u64, high: u64) -> String {
    let walks = Count(walks, Unit::Walk).words();
    let range = format!("{} to {}", reported(report, low), reported(report, high));
    match report {
        Report::End => format!("{walks} trapped on{TIE}squares {range}"),
        Report::Steps => format!("{walks} trapped after {range} steps"),
        Report::Squares => format!("{walks} trapped after {range} squares"),
        Report::Largest => format!("{walks} that peak at squares {range}"),
    }
}

fn armies(pieces: &[Piece], avoid: Avoid) -> String {
    let count = spelled(pieces.len());
    match pieces {
        [piece] if avoid == Avoid::Others => format!("A board full of {}", plural(piece)),
        [piece] => capitalised(&format!("{} that never attack each other", plural(piece))),
        [piece, ..] if pieces.iter().all(|other| other == piece) => {
            format!("{count} armies of {}", plural(piece))
        }
        [one, other] => capitalised(&format!("{} against {}", plural(one), plural(other))),
        [_, _, _] => capitalised(&listed(pieces.iter().map(plural))),
        _ => format!("{count} armies"),
    }
}

impl Phrase for Title {
    fn words(&self) -> String {
        match self {
            Self::Own(title) => title.clone(),
            Self::Walk { mover, from, steps, fate } => walk(mover, *from, *steps, *fate),
            Self::SetsOut { mover, from } => {
                let verb = if matches!(mover, Mover::Several(..)) { "set" } else { "sets" };
                format!("{} {verb} out from {from}", mover.introduced())
            }
            Self::Step(number) => capitalised(&step(*number)),
            Self::Distances(piece) => format!("How many {} moves?", piece.words()),
            Self::Route { piece, from, to, moves: Some(moves) } => {
                let moves = counted(*moves, &format!("{} move", piece.words()));
                format!("From {from} to {to} in {moves}")
            }
            Self::Route { piece, from, to, moves: None } => {
                format!("From {from} to {to}: how many {} moves?", piece.words())
            }
            Self::Sweep { who, report, walks } => {
                let (who, walks) = (who.words(), walks.words());
                match report {
                    Report::End => format!("Where {who} ends: {walks}"),
                    Report::Steps | Report::Squares => format!("How long {who} lasts: {walks}"),
                    Report::Largest => format!("How far {who} gets: {walks}"),
                }
            }
            Self::Extremes { report, walks, low, high } => extremes(*report, *walks, *low, *high),
            Self::Armies(pieces, avoid) => armies(pieces, *avoid),
            Self::Numbering => "How the board is numbered".to_owned(),
            Self::Sequence(board) => format!("A sequence on{TIE}the {}", board.words()),
            Self::Formula(formula, board) => match Self::named_test(formula) {
                Some(test) => format!("Where {}", Notation::PLAIN.test(test, true)),
                None if is_short(formula) => {
                    format!("{} on{TIE}the {}", Notation::PLAIN.formula(formula), board.words())
                }
                None => format!("A value on{TIE}the {}", board.words()),
            },
            Self::Grundy(piece) => format!("The {}'s Grundy values", piece.words()),
            Self::Field(quantity) => capitalised(&format!("{} by square", quantity.words())),
            Self::Pieces(pieces) => capitalised(&listed(pieces.iter().map(Piece::words))),
            Self::Walks(count, Some(piece)) => {
                format!("{} walks of the {}", spelled(*count), piece.words())
            }
            Self::Walks(count, None) => format!("{} walks side by side", spelled(*count)),
            Self::Boards(count) => format!("{} boards side by side", spelled(*count)),
        }
    }

    fn text(&self) -> String {
        match self {
            Self::Own(title) => title.clone(),
            _ => self.words().replace(TIE, " "),
        }
    }
}
