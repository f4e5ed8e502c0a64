//! The rule that a piece follows.

use super::variable::Dependence;
use super::{Filter, Key, Preference};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::board::{Board, Cell, Move, Piece, Squares};

/// `--visits unlimited`.
pub(crate) const UNLIMITED: u64 = u64::MAX;
/// The default budget never falls below this; a `hex` knight can need over 8 million steps.
const LEAST_BUDGET: u64 = 10_000_000;
/// The default budget stops growing here, so that a far start still answers in seconds.
const GREATEST_BUDGET: u64 = 100_000_000;

/// A board, a piece, and how the piece chooses its moves.
///
/// The default is the trapped knight, A316667. Values are checked when the rule is used.
///
/// ```
/// use hoofprint::{Key, Piece, Preference, Rule, Walk};
///
/// let most_divisors = [Preference::max(Key::DIVISORS), Preference::max(Key::NUMBER)];
/// let walk = Walk::new(&Rule::new().piece(Piece::king()).prefer(most_divisors))?;
/// assert_eq!((walk.steps(), walk.end()), (1113, 855_481));
/// # Ok::<(), hoofprint::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Rule {
    pub(crate) board: Board,
    pub(crate) piece: Piece,
    pub(crate) prefer: Vec<Preference>,
    pub(crate) only: Vec<Filter>,
    pub(crate) start: Option<u64>,
    pub(crate) first: u64,
    pub(crate) visits: u64,
    pub(crate) backtrack: bool,
    pub(crate) max_steps: Option<u64>,
    pub(crate) memory: u64,
}

impl Default for Rule {
    fn default() -> Self {
        Self::new()
    }
}

impl Rule {
    /// A knight on the square spiral that starts on 1 and takes the lowest unvisited square.
    pub fn new() -> Self {
        Self {
            board: Board::Spiral,
            piece: Piece::knight(),
            prefer: vec![Preference::LOWEST_NUMBER],
            only: Vec::new(),
            start: None,
            first: 1,
            visits: 1,
            backtrack: false,
            max_steps: None,
            memory: limits::DEFAULT_MEMORY,
        }
    }

    /// Sets the board.
    pub fn board(self, board: Board) -> Self {
        Self { board, ..self }
    }

    /// Sets the piece.
    pub fn piece(self, piece: Piece) -> Self {
        Self { piece, ..self }
    }

    /// Sets how moves are ranked. Each preference breaks the ties of the one before, and the
    /// lowest number breaks the last.
    pub fn prefer(self, preferences: impl IntoIterator<Item = Preference>) -> Self {
        let mut prefer: Vec<Preference> = preferences.into_iter().collect();
        if prefer.is_empty() {
            prefer.push(Preference::LOWEST_NUMBER);
        }
        Self { prefer, ..self }
    }

    /// Sets the filters that every move must pass.
    pub fn only(self, filters: impl IntoIterator<Item = Filter>) -> Self {
        Self { only: filters.into_iter().collect(), ..self }
    }

    /// Sets the square to start on. The default is the first.
    pub fn start(self, square: u64) -> Self {
        Self { start: Some(square), ..self }
    }

    /// Sets the number of the first square: 1 or 0.
    pub fn first(self, first: u64) -> Self {
        Self { first, ..self }
    }

    /// Sets how often a square may be landed on. The start counts as a visit.
    pub fn visits(self, visits: u64) -> Self {
        Self { visits, ..self }
    }

    /// Lets a square be landed on any number of times.
    pub fn unlimited_visits(self) -> Self {
        self.visits(UNLIMITED)
    }

    /// Sets whether a trapped piece retraces its path until it can move again.
    pub fn backtrack(self, backtrack: bool) -> Self {
        Self { backtrack, ..self }
    }

    /// Sets the step budget. The default is at least 10 million, and grows with the start.
    pub fn max_steps(self, steps: u64) -> Self {
        Self { max_steps: Some(steps), ..self }
    }

    /// Sets the memory budget in bytes for what is computed from the rule. The default is 1.5 GB.
    pub fn max_memory(self, bytes: u64) -> Self {
        Self { memory: bytes, ..self }
    }

    pub(crate) fn squares(&self) -> Squares {
        Squares::new(self.board, self.first)
    }

    pub(crate) fn moves(&self) -> Vec<Move> {
        self.piece.moves(self.squares().lattice())
    }

    pub(crate) fn reach(&self) -> i64 {
        self.piece.reach(self.squares().lattice())
    }

    pub(crate) fn start_square(&self) -> u64 {
        self.start.unwrap_or(self.first)
    }

    /// The cell of `square`, which `option` asked for.
    pub(crate) fn locate(&self, option: &str, square: u64) -> Result<Cell> {
        if square < self.first {
            let advice = "squares count from 1; add --first 0 to count from 0";
            return Err(Error::request(format!("{option} {square}: {advice}")));
        }
        limits::within(square, 0, limits::SQUARE)
            .map_err(|e| e.at(format!("{option} {square}")))?;
        Ok(self.squares().cell(square))
    }

    /// Refuses a rule that is past a limit or has no meaning. Gives the start's cell.
    pub(crate) fn check(&self) -> Result<Cell> {
        let bounded = [
            ("--first", self.first, 0, 1),
            ("--visits", self.visits, 1, UNLIMITED),
            ("--max-steps", self.max_steps.unwrap_or(0), 0, limits::STEPS),
            ("--prefer, keys:", self.prefer.len() as u64, 0, limits::RULE_PARTS as u64),
            ("--only, filters:", self.only.len() as u64, 0, limits::RULE_PARTS as u64),
        ];
        for (option, value, lowest, highest) in bounded {
            limits::within(value, lowest, highest)
                .map_err(|e| e.at(format!("{option} {value}")))?;
        }
        if self.backtrack && self.visits == UNLIMITED {
            return Err(Error::request(
                "--backtrack has no meaning with --visits unlimited: visited squares never trap \
                 the piece; drop one of the two",
            ));
        }
        self.locate("--start", self.start_square())
    }

    /// The steps after which the walk from `start` counts as still moving.
    pub(crate) fn budget(&self, start: u64) -> u64 {
        self.max_steps.unwrap_or((3 * start + 30_000).clamp(LEAST_BUDGET, GREATEST_BUDGET))
    }

    /// The key whose values are shown, and written with `--terms key`.
    pub(crate) fn first_key(&self) -> Key {
        self.prefer[0].key
    }

    /// The first key, if the cell alone decides its value.
    pub(crate) fn cell_key(&self) -> Option<Key> {
        Some(self.first_key()).filter(|key| key.variable().depends_on == Dependence::Cell)
    }

    /// The preferences that can decide a move: none follows one on the number.
    pub(crate) fn deciding(&self) -> Vec<Preference> {
        let open =
            self.prefer.iter().take_while(|preference| preference.key != Key::NUMBER).count();
        let last = self.prefer.get(open).copied().unwrap_or(Preference::LOWEST_NUMBER);
        self.prefer[..open].iter().copied().chain([last]).collect()
    }

    /// Whether the two rules make the same walk from the same start.
    pub(crate) fn walks_like(&self, other: &Self) -> bool {
        let essence = |rule: &Self| Self {
            prefer: rule.deciding(),
            start: None,
            max_steps: None,
            memory: 0,
            ..rule.clone()
        };
        essence(self) == essence(other)
    }

    /// Whether each square takes one visit, and a choice depends on the squares alone.
    pub(crate) fn is_memoryless(&self) -> bool {
        let keys = self.deciding().into_iter().map(|by| by.key.variable().depends_on);
        let filters = self.only.iter().map(|filter| filter.variable().depends_on);
        self.visits == 1 && !self.backtrack && keys.chain(filters).all(|on| on != Dependence::Walk)
    }
}
