//! A finished walk and its summary.

use std::fmt;

use super::outcome::Outcome;
use super::repeat::Repeat;
use super::trail::Trail;
use super::trails::Trails;
use super::trap::{Blocker, Trap};
use super::walker::{Recorder, Walker};
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::board::{Cell, Move, Span, Squares};
use crate::rule::Rule;

/// How far past the lowest unvisited square to look for one that the filters let through: this
/// many squares for each of the walk's, up to the most.
const SIEVED_PER_SQUARE: u64 = 32;
const MOST_SIEVED: u64 = 1 << 18;

/// The path of a piece, with how it ended. The steps of several walkers count in the order of play.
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
    pub(crate) trail: Trails,
    pub(crate) origin: Origin,
    outcome: Outcome,
    repeat: Option<Box<Repeat>>,
    /// Of each piece that was trapped, in the order in which they were.
    pub(crate) traps: Vec<Trap>,
    lowest_unvisited: u64,
    /// The lowest of those that the piece could have landed on, if there is one nearby.
    pub(crate) lowest_missed: Option<Cell>,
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
        let mut trails: Vec<Trail> =
            (0..rule.walkers).map(|_| Trail::new(start, rule.moves())).collect();
        walker.begin(start)?;
        let outcome = walker.run(rule.budget(rule.start_square()), &mut trails)?;
        Self::summarised(rule.clone(), Trails::new(trails), Origin::Rule, outcome, walker)
    }

    /// Sums up `trails`, at whose end `walker` stands.
    pub(crate) fn summarised(
        rule: Rule,
        trails: Trails,
        origin: Origin,
        outcome: Outcome,
        mut walker: Walker,
    ) -> Result<Self> {
        let mut traps = std::mem::take(&mut walker.traps);
        if outcome == Outcome::Trapped {
            traps.push(walker.trap()?);
        }
        for blocker in traps.iter_mut().flat_map(|trap| &mut trap.blockers) {
            if let Some(step) = &mut blocker.step {
                *step = trails.landings(blocker.cell).pop().unwrap_or(0);
            }
        }
        let visits = &walker.state.visits;
        let unvisited = rule.squares().rising().find(|(_, cell)| visits.count(*cell) == 0);
        let lowest_unvisited = unvisited.map_or(0, |(square, _)| square);
        let has_moves = origin != Origin::Jumps && !rule.piece.goes_anywhere();
        let span = has_moves.then(|| Span::of(&rule.moves()));
        let mut passes = rule.sieve();
        let sieved = (SIEVED_PER_SQUARE * (trails.steps() + 1)).min(MOST_SIEVED);
        let later = lowest_unvisited..lowest_unvisited + sieved;
        let lowest_missed = later.map(|square| rule.squares().cell(square)).find(|cell| {
            let offset = Move::between(trails.start(), *cell);
            visits.count(*cell) == 0
                && span.as_ref().is_none_or(|span| span.holds(offset))
                && passes(*cell)
        });
        let repeat = match trails.each() {
            [trail] if outcome == Outcome::StillMoving => Repeat::of(trail).map(Box::new),
            _ => None,
        };
        Ok(Self {
            rule,
            trail: trails,
            origin,
            outcome,
            repeat,
            traps,
            lowest_unvisited,
            lowest_missed,
        })
    }

    /// The trap that ended the walk.
    pub(crate) fn trap(&self) -> Option<&Trap> {
        if self.outcome == Outcome::Trapped { self.traps.last() } else { None }
    }

    /// How the walk ended.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// How the moves of one piece that is still moving were seen to repeat, if they were: with a
    /// period of at most an eighth of its steps, and at most a million.
    pub fn repeats(&self) -> Option<Repeat> {
        self.repeat.as_deref().copied()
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
        let (trails, squares) = (self.trail.each(), self.rule.squares());
        match self.repeats().filter(|repeat| repeat.drift() == (0, 0)) {
            // After its first period, a walk that goes round in place meets no new square.
            Some(it) => largest_of(&trails[0], it.since() + it.period(), squares, self.start()),
            None => largest_of_all(trails, squares),
        }
    }

    /// The step that first stands on [`Self::largest`].
    pub fn largest_step(&self) -> u64 {
        self.first_visit(self.rule.squares().cell(self.largest())).unwrap_or(0)
    }

    /// The step that first stands on `cell`: 0 for the start.
    pub(crate) fn first_visit(&self, cell: Cell) -> Option<u64> {
        if cell == self.trail.start() { Some(0) } else { self.trail.first_landing(cell) }
    }

    /// The lowest square that was never visited.
    pub fn lowest_unvisited(&self) -> u64 {
        self.lowest_unvisited
    }

    /// The lowest unvisited square that the piece could reach on an empty board, and that no filter
    /// of the cell alone bars. It is the one that a picture marks. `None` for a route, and if there
    /// is none near [`Self::lowest_unvisited`].
    pub fn lowest_unvisited_allowed(&self) -> Option<u64> {
        let cell = self.trap().and_then(|trap| trap.goal).or(self.lowest_missed);
        cell.filter(|_| self.outcome != Outcome::Arrived)
            .map(|cell| self.rule.squares().square(cell))
    }

    /// The squares around the trap, from the lowest up. Empty unless the piece is trapped. Of
    /// several walkers, they are those of the last.
    pub fn blockers(&self) -> &[Blocker] {
        self.trap().map_or(&[], |trap| &trap.blockers)
    }

    /// Whether the walk ended in a trap that a longer [`Rule::max_reach`] might have opened.
    pub fn ended_at_reach(&self) -> bool {
        self.outcome == Outcome::Trapped && self.traps.iter().any(|trap| trap.at_reach)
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

impl Recorder for Vec<Trail> {
    fn leaps(&mut self, indices: &[u8]) -> Result<()> {
        self[0].extend(indices)
    }

    fn step(&mut self, walker: usize, step: Move) -> Result<()> {
        self[walker].push(step)
    }

    fn bytes(&self) -> u64 {
        self.iter().map(Trail::bytes).sum()
    }
}

/// The highest square of `trails`, which share their start.
pub(in crate::compute) fn largest_of_all(trails: &[Trail], squares: Squares) -> u64 {
    let start = squares.square(trails[0].start());
    trails.iter().fold(start, |largest, trail| largest_of(trail, trail.steps(), squares, largest))
}

/// The highest of `largest` and the squares that the first `steps` of `trail` land on.
fn largest_of(trail: &Trail, steps: u64, squares: Squares, mut largest: u64) -> u64 {
    let shell = squares.numbering.shell;
    let mut outermost = shell(squares.cell(largest));
    // Backwards, since most walks end near their rim, and few chunks then reach as far.
    for (run, bounds) in trail.runs(0..steps).rev() {
        if bounds.corners().into_iter().any(|corner| shell(corner) >= outermost) {
            largest = trail.replay(run).map(|step| squares.square(step.to)).fold(largest, u64::max);
            outermost = shell(squares.cell(largest));
        }
    }
    largest
}
