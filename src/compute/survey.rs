//! What is known about particular pieces on particular boards. It saves time and changes no result.

use crate::board::{Board, Piece};
use crate::rule::Rule;

/// What was seen of one piece on one board.
pub(super) struct Survey {
    board: Board,
    piece: fn() -> Piece,
    /// The piece mostly runs along (`shear`, 1). Storing such runs side by side keeps a long walk
    /// in the cache.
    pub(super) shear: i64,
    /// Up to this start, a piece that takes the lowest square and is trapped at all is trapped
    /// within [`Self::longest`] steps.
    pub(super) last_start: u64,
    /// Takes the start as counted from 1.
    pub(super) longest: fn(u64) -> u64,
}

/// The knight of A307422.
static SURVEYS: [Survey; 1] = [Survey {
    board: Board::Diagonal,
    piece: Piece::knight,
    shear: 2,
    last_start: 10_000_000,
    longest: |start| 3 * start + 30_000,
}];

impl Survey {
    pub(super) fn of(rule: &Rule) -> Option<&'static Self> {
        SURVEYS.iter().find(|survey| survey.board == rule.board && (survey.piece)() == rule.piece)
    }
}

/// The budget of each start in a sweep, which may give up sooner than a walk where a survey shows
/// that the answer is the same. It depends on the start alone, so that ranges can be joined.
pub(super) fn sweep_budget(rule: &Rule) -> impl Fn(u64) -> u64 + Sync {
    let plain = Rule::new().board(rule.board).piece(rule.piece.clone()).first(rule.first);
    let is_plain = rule.max_steps.is_none() && rule.walks_like(&plain);
    let survey = Survey::of(rule);
    move |start| match survey {
        Some(survey) if is_plain && start <= survey.last_start => {
            (survey.longest)(start + 1 - rule.first)
        }
        _ => rule.budget(start),
    }
}
