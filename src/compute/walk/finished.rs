//! A finished walk and its summary.

use std::fmt;
use std::sync::Arc;

use super::Trail;
use super::outcome::Outcome;
use super::walker::Walker;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::board::{Bounds, Cell, Squares};
use crate::rule::Rule;

/// An on-board cell one move from a trapped piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blocker {
    pub(crate) cell: Cell,
    square: u64,
    step: Option<u64>,
}

impl Blocker {
    /// The blocker's square.
    pub fn square(&self) -> u64 {
        self.square
    }

    /// The step of its last visit, or `None` where it is a filter that bars the square.
    pub fn step(&self) -> Option<u64> {
        self.step
    }
}

/// The path of one piece, with how it ended.
///
/// ```
/// use hoofprint::{Outcome, Rule, Walk};
///
/// let walk = Walk::new(&Rule::new())?;
/// assert_eq!(walk.outcome(), Outcome::Trapped);
/// assert_eq!((walk.steps(), walk.end()), (2015, 2084));
/// assert_eq!(walk.squares().take(4).collect::<Vec<_>>(), [1, 10, 3, 6]);
/// # Ok::<(), hoofprint::Error>(())
/// ```
#[derive(Clone)]
pub struct Walk {
    pub(crate) rule: Rule,
    pub(crate) trail: Arc<Trail>,
    pub(crate) origin: Origin,
    outcome: Outcome,
    pub(crate) blockers: Vec<Blocker>,
    lowest_unvisited: u64,
}

/// What chose a walk's steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The rule.
    Rule,
    /// Something else, with the moves of the rule's piece.
    Given,
    /// Something else, with moves that no simple piece has.
    Jumps,
}

impl Walk {
    /// Follows `rule` until the piece is trapped or its step budget ends.
    ///
    /// # Errors
    /// If the rule is past a limit or has no meaning, or the walk passes the memory budget.
    pub fn new(rule: &Rule) -> Result<Self> {
        Self::with_monitor(rule, &Monitor::new().max_memory(rule.memory))
    }

    /// The same as [`Self::new`], under `monitor`.
    ///
    /// # Errors
    /// As for [`Self::new`], or if `monitor` is cancelled.
    pub fn with_monitor(rule: &Rule, monitor: &Monitor) -> Result<Self> {
        let start = rule.check()?;
        let mut walker = Walker::new(rule, monitor)?;
        let mut trail = Trail::new(start, rule.moves());
        walker.begin(start)?;
        let outcome = walker.run(rule.budget(rule.start_square()), &mut |moves| {
            trail.extend(moves).map(|()| trail.bytes())
        })?;
        Ok(Self::summarised(rule.clone(), trail, Origin::Rule, outcome, &walker))
    }

    /// Sums up `trail`, at whose end `walker` stands.
    pub(crate) fn summarised(
        rule: Rule,
        trail: Trail,
        origin: Origin,
        outcome: Outcome,
        walker: &Walker,
    ) -> Self {
        let squares = rule.squares();
        let visits = &walker.state.visits;
        let blocked = if outcome == Outcome::Trapped { rule.moves() } else { Vec::new() };
        let mut blockers: Vec<Blocker> = blocked
            .into_iter()
            .map(|step| trail.end() + step)
            .filter(|cell| squares.extent().contains(*cell))
            .map(|cell| {
                let used_up = visits.count(cell) >= rule.visits;
                let step = used_up.then(|| last_visit(&trail, cell));
                Blocker { cell, square: squares.square(cell), step }
            })
            .collect();
        blockers.sort_by_key(Blocker::square);
        let unvisited = squares.rising().find(|(_, cell)| visits.count(*cell) == 0);
        let lowest_unvisited = unvisited.map_or(0, |(square, _)| square);
        Self { rule, trail: Arc::new(trail), origin, outcome, blockers, lowest_unvisited }
    }

    /// The piece in a sentence, or `path` where no piece makes the moves.
    pub(crate) fn mover(&self) -> String {
        if self.origin == Origin::Jumps { "path".to_owned() } else { self.rule.piece.words() }
    }

    /// How the walk ended.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The number of moves, which is one less than the number of squares.
    pub fn steps(&self) -> u64 {
        self.trail.steps()
    }

    /// The first square.
    pub fn start(&self) -> u64 {
        self.rule.squares().square(self.trail.start())
    }

    /// The last square, trapped or not.
    pub fn end(&self) -> u64 {
        self.rule.squares().square(self.trail.end())
    }

    /// The highest square visited.
    pub fn largest(&self) -> u64 {
        let squares = self.rule.squares();
        let shell = squares.numbering.shell;
        let (mut largest, mut outermost) = (self.start(), shell(self.trail.start()));
        // Backwards, since most walks end near their rim, and few chunks then reach as far.
        for (run, bounds) in self.trail.runs(0..self.steps()).rev() {
            if bounds.corners().into_iter().any(|corner| shell(corner) >= outermost) {
                largest = self
                    .trail
                    .replay(run)
                    .map(|step| squares.square(step.to))
                    .fold(largest, u64::max);
                outermost = shell(squares.cell(largest));
            }
        }
        largest
    }

    /// The lowest square that was never visited.
    pub fn lowest_unvisited(&self) -> u64 {
        self.lowest_unvisited
    }

    /// The squares around the trap, from the lowest up. Empty unless the piece is trapped.
    pub fn blockers(&self) -> &[Blocker] {
        &self.blockers
    }

    /// The cells in order, from the start to the end.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.trail.cells()
    }

    /// The squares in order, from the start to the end.
    pub fn squares(&self) -> impl Iterator<Item = u64> + '_ {
        let squares: Squares = self.rule.squares();
        self.cells().map(move |cell| squares.square(cell))
    }
}

impl fmt::Debug for Walk {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Walk");
        fields.field("outcome", &self.outcome).field("steps", &self.steps());
        fields.field("start", &self.start()).field("end", &self.end()).finish_non_exhaustive()
    }
}

/// The last step that stands on `cell`, which is visited.
fn last_visit(trail: &Trail, cell: Cell) -> u64 {
    let near =
        trail.runs(0..trail.steps()).rev().filter(|(_, bounds)| bounds.touches(Bounds::of(cell)));
    let mut visits =
        near.filter_map(|(run, _)| trail.replay(run).filter(|step| step.to == cell).last());
    visits.next().map_or(0, |step| step.number)
}
