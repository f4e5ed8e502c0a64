//! What follows from a rule: its moves, its budget, and whether it makes sense.

use super::context::Lookback;
use super::definition::{Rule, Slide, UNLIMITED};
use super::expression::Expression;
use super::formula::{Formula, dependence};
use super::key::Key;
use super::ranking::Ranking;
use super::values::Values;
use super::variable::Dependence;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::message::{Message, message};
use crate::base::option_name::OptionName::{
    self, Backtrack, First, MaxSteps, Only, Prefer, Reach, Seek, Start, Visits, Walkers,
};
use crate::board::{Cell, Location, Move, Squares};

/// The default budget never falls below this; a `hex` knight can need over 8 million steps.
const LEAST_BUDGET: u64 = 10_000_000;
/// The default budget stops growing here, so that a far start still answers in seconds.
const GREATEST_BUDGET: u64 = 100_000_000;
/// The default budget of a piece that searches the board for each step.
const SEARCHING_BUDGET: u64 = 100_000;

impl Rule {
    /// Its values, with any bare terms on the squares from the first.
    pub(crate) fn values_on_board(&self) -> Option<Values> {
        self.values.as_ref().map(|values| values.on_board(self.first))
    }

    /// The rule without all that is about one piece's walk.
    pub(crate) fn board_and_piece(&self) -> Self {
        let Self { board, first, memory, .. } = *self;
        let (piece, values) = (self.piece.clone(), self.values.clone());
        Self { board, piece, first, values, memory, ..Self::new() }
    }

    pub(crate) fn squares(&self) -> Squares {
        Squares::new(self.board, self.first)
    }

    pub(crate) fn moves(&self) -> Vec<Move> {
        self.piece.moves(self.squares().lattice())
    }

    /// Every leap, and then every longer move along a rider's lines.
    pub(crate) fn all_moves(&self) -> impl Iterator<Item = Move> {
        let reach = self.max_reach as i64;
        let rides = self.piece.rides(self.squares().lattice()).into_iter();
        let longer = rides.flat_map(move |ride| (2..=reach).map(move |leaps| ride * leaps));
        self.moves().into_iter().chain(longer)
    }

    pub(crate) fn reach(&self) -> i64 {
        self.piece.reach(self.squares().lattice())
    }

    /// Whether [`Self::max_reach`] bounds how far the piece looks.
    pub(crate) fn searches(&self) -> bool {
        self.seek || !self.piece.is_leaper()
    }

    pub(crate) fn start_square(&self) -> u64 {
        match self.start {
            Some(Location::Square(square)) => square,
            Some(Location::Cell(cell)) => self.squares().at(cell).unwrap_or(self.first),
            None => self.first,
        }
    }

    /// The cell of `location`, which `option` asked for.
    pub(crate) fn locate(&self, option: OptionName, location: Location) -> Result<Cell> {
        location.on(self.squares()).map_err(|error| error.at_value(option, location))
    }

    /// `expression` as a key or a filter of this rule.
    pub(crate) fn formula(&self, expression: &Expression) -> Result<Formula> {
        Formula::new(
            expression,
            &[],
            Dependence::Walk,
            self.squares(),
            self.values_on_board().as_ref(),
        )
    }

    /// `expression` over `columns` of a table, and whatever the cell alone decides.
    pub(crate) fn row_formula(&self, expression: &Expression, columns: &[&str]) -> Result<Formula> {
        Formula::new(
            expression,
            columns,
            Dependence::Cell,
            self.squares(),
            self.values_on_board().as_ref(),
        )
    }

    /// Refuses a rule that is past a limit or has no meaning. Gives the start's cell.
    pub(crate) fn check(&self) -> Result<Cell> {
        let is_radius = self.seek || self.piece.goes_anywhere();
        let longest_reach = if is_radius { limits::RADIUS } else { limits::REACH };
        let bounded = [
            (First, self.first, 0, 1),
            (Visits, self.visits, 1, UNLIMITED),
            (MaxSteps, self.max_steps.unwrap_or(0), 0, limits::STEPS),
            (Reach, self.max_reach, 1, longest_reach),
            (Walkers, self.walkers, 1, limits::WALKERS),
        ];
        for (option, value, lowest, highest) in bounded {
            limits::within(value, lowest, highest).map_err(|e| e.at_value(option, value))?;
        }
        let lists = [(Prefer, "keys", self.prefer.len()), (Only, "filters", self.only.len())];
        for (option, items, count) in lists {
            limits::within(count as u64, 0, limits::RULE_PARTS as u64).map_err(|error| {
                error.about(option).within(message![option, format!(", {items}: {count}")])
            })?;
        }
        if let Some(clash) = self.clash() {
            return Err(Error::request(clash.and("; drop one of the two")));
        }
        for ranking in &self.prefer {
            self.formula(&ranking.key).map_err(|error| error.at_value(Prefer, ranking))?;
        }
        for filter in &self.only {
            self.formula(filter).map_err(|error| error.at_value(Only, filter))?;
        }
        self.locate(Start, self.start.unwrap_or(Location::Square(self.first)))
    }

    /// Two options that have no meaning together.
    fn clash(&self) -> Option<Message> {
        let meaningless = |one, other| message![one, " has no meaning with ", other];
        Some(if self.backtrack && self.visits == UNLIMITED {
            meaningless(Backtrack, Visits).and(" unlimited: visited squares never trap the piece")
        } else if self.walkers > 1 && self.backtrack {
            meaningless(Walkers, Backtrack)
        } else if self.walkers > 1 && self.seek {
            meaningless(Walkers, Seek)
        } else if self.seek && self.backtrack {
            meaningless(Seek, Backtrack)
        } else if self.seek && self.visits > 1 {
            message![Seek, " lands on a square once, so it has no ", Visits]
        } else if self.seek && !self.piece.is_leaper() {
            message![Seek, " needs a leaper, not a rider or `anywhere`"]
        } else if self.seek && !self.takes_lowest() {
            message![Seek, " follows a route, so it takes no ", Prefer, " or ", Only]
        } else {
            return None;
        })
    }

    /// The steps after which the walk from `start` counts as still moving.
    pub(crate) fn budget(&self, start: u64) -> u64 {
        match self.max_steps {
            Some(steps) => steps,
            None if self.searches() => SEARCHING_BUDGET,
            None => (3 * start + 30_000).clamp(LEAST_BUDGET, GREATEST_BUDGET),
        }
    }

    /// The key whose values are shown, and written with `--terms key`.
    pub(crate) fn first_key(&self) -> &Expression {
        &self.prefer[0].key
    }

    /// The first key, if the cell alone decides its value.
    pub(crate) fn cell_key(&self) -> Option<&Expression> {
        Some(self.first_key()).filter(|key| dependence(key) == Dependence::Cell)
    }

    /// Gives the first key's value on any on-board cell, if the cell alone decides it.
    pub(crate) fn valuer(&self) -> Option<impl FnMut(Cell) -> Option<i64> + use<>> {
        let mut key = self.formula(self.cell_key()?).ok()?;
        Some(move |cell| key.of_cell(cell).ok())
    }

    /// Every key and every filter.
    pub(crate) fn expressions(&self) -> impl Iterator<Item = &Expression> {
        self.prefer.iter().map(|ranking| &ranking.key).chain(&self.only)
    }

    /// Whether a key or a filter calls a function that asks about the walk so far.
    pub(crate) fn remembers(&self) -> bool {
        self.expressions().any(Expression::remembers)
    }

    /// What must be kept of a walk for its keys and filters.
    pub(crate) fn lookback(&self) -> Lookback {
        self.expressions().fold(Lookback::default(), |kept, one| one.looking_back(kept))
    }

    /// The filters that the cell alone decides.
    pub(crate) fn cell_filters(&self) -> impl Iterator<Item = &Expression> {
        self.only.iter().filter(|filter| dependence(filter) == Dependence::Cell)
    }

    /// Tells whether an on-board cell passes [`Self::cell_filters`].
    pub(crate) fn sieve(&self) -> impl FnMut(Cell) -> bool + use<> {
        let mut filters: Vec<Formula> =
            self.cell_filters().flat_map(|test| self.formula(test)).collect();
        move |cell| filters.iter_mut().all(|test| test.of_cell(cell).is_ok_and(|truth| truth != 0))
    }

    /// The rankings that can decide a move. The last is by the number, and none follows it.
    pub(crate) fn deciding(&self) -> Vec<Ranking> {
        let open = self.prefer.iter().take_while(|ranking| !ranking.is_by_number()).count();
        let highest = self.prefer.get(open).is_some_and(|ranking| ranking.highest);
        let last = Ranking { key: Key::NUMBER.into(), highest };
        self.prefer[..open].iter().cloned().chain([last]).collect()
    }

    /// Whether the lowest legal square wins.
    pub(crate) fn prefers_lowest(&self) -> bool {
        self.deciding() == [Ranking::lowest_number()]
    }

    /// The same, with no filter.
    pub(crate) fn takes_lowest(&self) -> bool {
        self.prefers_lowest() && self.only.is_empty()
    }

    /// Whether a used-up square stops the piece from passing over it.
    pub(crate) fn can_be_blocked(&self) -> bool {
        self.piece.is_rider() && self.slide == Slide::First
    }

    /// Whether the two rules make the same walk from the same start.
    pub(crate) fn walks_like(&self, other: &Self) -> bool {
        let compact = |ranking: Ranking| Ranking { key: ranking.key.compact(), ..ranking };
        let essence = |rule: &Self| Self {
            prefer: rule.deciding().into_iter().map(compact).collect(),
            only: rule.only.iter().map(Expression::compact).collect(),
            slide: if rule.piece.is_rider() { rule.slide } else { Slide::First },
            max_reach: if rule.searches() { rule.max_reach } else { 0 },
            start: None,
            max_steps: None,
            memory: 0,
            ..rule.clone()
        };
        essence(self) == essence(other)
    }

    /// Whether a visit does nothing but take its own square out of one piece's choices.
    pub(crate) fn is_memoryless(&self) -> bool {
        let deciding = self.deciding();
        let mut expressions = deciding.iter().map(|ranking| &ranking.key).chain(&self.only);
        self.visits == 1
            && self.walkers == 1
            && !(self.backtrack || self.seek || self.can_be_blocked())
            && expressions.all(|expression| dependence(expression) < Dependence::Walk)
    }
}
