//! The rule that a piece follows.

use super::expression::Expression;
use super::filter::Filter;
use super::key::Preference;
use super::ranking::Ranking;
use super::values::Values;
use crate::base::limits;
use crate::base::names::choice;
use crate::board::{Board, Cell, Location, Piece};

/// `--visits unlimited`.
pub(crate) const UNLIMITED: u64 = u64::MAX;

choice! {
    /// Which squares of its lines a rider may take.
    pub enum Slide as "way to slide" {
        /// On each line, the first that passes the filters, unless a used-up square blocks the way.
        #[default]
        First = "first",
        /// Every legal square, over any visited ones.
        Any = "any",
    }
}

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
    pub(crate) prefer: Vec<Ranking>,
    pub(crate) only: Vec<Expression>,
    pub(crate) values: Option<Values>,
    pub(crate) slide: Slide,
    pub(crate) max_reach: u64,
    pub(crate) seek: bool,
    pub(crate) walkers: u64,
    pub(crate) start: Option<Location>,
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
            prefer: vec![Ranking::lowest_number()],
            only: Vec::new(),
            values: None,
            slide: Slide::First,
            max_reach: 1_000,
            seek: false,
            walkers: 1,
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
        self.ranked_by(preferences.into_iter().map(Ranking::from).collect())
    }

    pub(crate) fn ranked_by(self, mut prefer: Vec<Ranking>) -> Self {
        if prefer.is_empty() {
            prefer.push(Ranking::lowest_number());
        }
        Self { prefer, ..self }
    }

    /// Adds a key whose lowest value wins. The first takes the place of the default, and each
    /// later one breaks the ties of those before it.
    pub fn minimize(self, key: impl Into<Expression>) -> Self {
        self.then_by(Ranking { key: key.into(), highest: false })
    }

    /// Adds a key whose highest value wins. The first takes the place of the default, and each
    /// later one breaks the ties of those before it.
    pub fn maximize(self, key: impl Into<Expression>) -> Self {
        self.then_by(Ranking { key: key.into(), highest: true })
    }

    fn then_by(mut self, ranking: Ranking) -> Self {
        // The default leaves no tie to break, and comes last anyway.
        if self.prefer == [Ranking::lowest_number()] {
            self.prefer.clear();
        }
        self.prefer.push(ranking);
        self
    }

    /// Sets the filters that every move must pass.
    pub fn only(self, filters: impl IntoIterator<Item = Filter>) -> Self {
        Self { only: filters.into_iter().map(Expression::from).collect(), ..self }
    }

    /// Adds a filter: a move passes where `test` is not 0.
    pub fn require(mut self, test: impl Into<Expression>) -> Self {
        self.only.push(test.into());
        self
    }

    /// Sets the terms that `value(n)` and `listed(n)` read in expressions.
    pub fn values(self, values: Values) -> Self {
        Self { values: Some(values), ..self }
    }

    /// Sets which squares of its lines a rider may take.
    pub fn slide(self, slide: Slide) -> Self {
        Self { slide, ..self }
    }

    /// Sets how many leaps a rider looks along a line, the radius in which `anywhere` looks, and
    /// the most steps in a route of [`Self::seek`]. The default is 1,000.
    pub fn max_reach(self, max_reach: u64) -> Self {
        Self { max_reach, ..self }
    }

    /// Sets whether a leaper heads for the lowest unvisited square, by a shortest route over
    /// unvisited ones. It then takes no preferences or filters.
    pub fn seek(self, seek: bool) -> Self {
        Self { seek, ..self }
    }

    /// Sets how many pieces stand on the start, and move in turn on one board.
    pub fn walkers(self, walkers: u64) -> Self {
        Self { walkers, ..self }
    }

    /// Sets the square to start on. The default is the first.
    pub fn start(self, square: u64) -> Self {
        Self { start: Some(Location::Square(square)), ..self }
    }

    /// Sets the start by its coordinates.
    pub fn start_cell(self, cell: Cell) -> Self {
        Self { start: Some(Location::Cell(cell)), ..self }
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

    /// Sets the step budget. The default is at least 10 million, and grows with the start; for a
    /// rider, `anywhere` and [`Self::seek`] it is 100,000.
    pub fn max_steps(self, steps: u64) -> Self {
        Self { max_steps: Some(steps), ..self }
    }

    /// Sets the memory budget in bytes for what is computed from the rule. The default is 1.5 GB.
    pub fn max_memory(self, bytes: u64) -> Self {
        Self { memory: bytes, ..self }
    }
}
