//! Goes over a known path again: to sum it up, or to see what the piece saw.

use std::ops::Range;

use super::candidates::{Ruling, Wanted};
use super::finished::{Origin, Walk};
use super::outcome::Outcome;
use super::trail::{Step, Trail};
use super::trails::Trails;
use super::walker::Walker;
use crate::base::error::Result;
use crate::base::monitor::{Monitor, make_room};
use crate::board::{Cell, Move};
use crate::rule::{Formula, Rule};

/// Steps between two reports of progress, where each may take a search.
const BETWEEN_REPORTS: u64 = 1 << 10;

/// No picture shows a move of more leaps than this among those that were weighed.
const FARTHEST_SHOWN: i64 = 1_000;

/// Which of the squares that a piece looked at are listed. It may look at many millions.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum MovesListed {
    All,
    /// Those that a picture can show.
    Shown,
}

/// How a square fared when a step was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Standing {
    Chosen,
    Legal,
    Visited,
    Barred,
}

impl Standing {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Chosen => "chosen",
            Self::Legal => "legal",
            Self::Visited => "visited",
            Self::Barred => "barred",
        }
    }
}

/// A square that the piece looked at.
#[derive(Clone, Debug)]
pub(crate) struct SeenSquare {
    pub(crate) cell: Cell,
    pub(crate) square: u64,
    pub(crate) standing: Standing,
    /// The value of each of the rule's keys, where it has one.
    pub(crate) keys: Vec<Option<i64>>,
}

/// What a piece saw before one step.
#[derive(Clone, Debug)]
pub(crate) struct Decision {
    pub(crate) from: Cell,
    /// From the lowest square up.
    pub(crate) moves: Vec<SeenSquare>,
    /// How many legal moves are not among those.
    pub(crate) unlisted: u64,
    /// What was left of a seeker's route, up to its goal.
    pub(crate) route: Vec<Cell>,
}

impl Decision {
    /// The moves that the piece could make.
    pub(crate) fn legal(&self) -> impl Iterator<Item = &SeenSquare> {
        self.moves.iter().filter(|to| matches!(to.standing, Standing::Chosen | Standing::Legal))
    }
}

/// Steps along `trails`, calling `before` ahead of each of the first `steps` steps, with the turn
/// given to the piece that makes it.
pub(crate) fn retrace(
    rule: &Rule,
    trails: &Trails,
    steps: u64,
    monitor: &Monitor,
    mut before: impl FnMut(&mut Walker, Step) -> Result<()>,
) -> Result<Walker> {
    let mut walker = Walker::new(rule, monitor)?;
    walker.begin(trails.start())?;
    for step in trails.replay(0..steps) {
        if step.number % BETWEEN_REPORTS == 0 {
            monitor.report("retracing", step.number, steps)?;
        }
        walker.give_turn_to(step.walker);
        before(&mut walker, step)?;
        let to = walker.state.consider(step.to);
        if rule.backtrack && to.visits > 0 && !walker.can_move()? {
            walker.state.pass_to(to);
        } else {
            walker.land(to)?;
        }
    }
    Ok(walker)
}

/// The squares that the piece whose turn it is looks at and that pass `is_listed`, from the lowest
/// up, and the count of the other legal ones. Every square a leap away must pass.
fn looked_at(
    walker: &mut Walker,
    is_listed: impl Fn(Cell, Standing) -> bool,
    bytes_each: usize,
) -> Result<(Vec<(u64, Standing)>, u64)> {
    let (mut seen, mut unlisted, mut listed) = (Vec::new(), 0, 0);
    let (squares, monitor) = (walker.state.squares, walker.monitor.clone());
    walker.scanner.scan(&walker.state, Wanted::All, |cell, ruling| {
        let standing = match ruling {
            Ruling::Legal(_) => Standing::Legal,
            Ruling::UsedUp => Standing::Visited,
            Ruling::Barred => Standing::Barred,
        };
        if !is_listed(cell, standing) {
            unlisted += u64::from(standing == Standing::Legal);
            return;
        }
        listed += bytes_each as u64;
        if listed <= monitor.memory {
            seen.push((squares.square(cell), standing));
        }
    })?;
    monitor.allow("the list of the moves weighed", listed)?;
    seen.sort_unstable_by_key(|(square, _)| *square);
    seen.dedup();
    Ok((seen, unlisted))
}

/// The longest of the piece's leaps, along x or y.
fn longest_leap(walker: &Walker) -> i64 {
    walker.state.moves.iter().map(|step| step.reach()).fold(1, i64::max)
}

/// How many moves the piece whose turn it is may make.
pub(crate) fn choices(walker: &mut Walker) -> Result<u64> {
    let (from, leap) = (walker.state.position.cell, longest_leap(walker));
    // Only a square a leap away can be seen twice.
    let is_near = |cell, _| Move::between(from, cell).reach() <= leap;
    let (near, others) = looked_at(walker, is_near, 0)?;
    Ok(others + near.iter().filter(|(_, standing)| *standing == Standing::Legal).count() as u64)
}

pub(super) fn decision(
    walker: &mut Walker,
    keys: &mut [Formula],
    chosen: Cell,
    listing: MovesListed,
) -> Result<Decision> {
    let (from, leap) = (walker.state.position.cell, longest_leap(walker));
    let is_listed = |cell, standing| {
        let leaps = if standing == Standing::Legal { FARTHEST_SHOWN } else { 1 };
        listing == MovesListed::All
            || cell == chosen
            || Move::between(from, cell).reach() <= leaps * leap
    };
    // Each is held twice, and its keys in an allocation of their own.
    let bytes_each = 2 * size_of::<SeenSquare>() + keys.len() * size_of::<Option<i64>>();
    let (mut seen, unlisted) = looked_at(walker, is_listed, bytes_each)?;
    let state = &walker.state;
    // A step back, or one of a user's trace, may go where the rule does not look.
    let chosen = state.squares.square(chosen);
    match seen.binary_search_by_key(&chosen, |(square, _)| *square) {
        Ok(index) => seen[index] = (chosen, Standing::Chosen),
        Err(index) => seen.insert(index, (chosen, Standing::Chosen)),
    }
    let moves = seen.into_iter().map(|(square, standing)| {
        let to = state.consider(state.squares.cell(square));
        let keys = keys.iter_mut().map(|key| state.evaluate(key, &to).ok()).collect();
        SeenSquare { cell: to.cell, square, standing, keys }
    });
    let route = match &mut walker.seeker {
        Some(seeker) => seeker.route(state)?.iter().rev().copied().collect(),
        None => Vec::new(),
    };
    Ok(Decision { from, moves: moves.collect(), unlisted, route })
}

impl Walk {
    /// The shortest route through `cells`, as a walk.
    pub(crate) fn arriving(cells: &[Cell], rule: &Rule, monitor: &Monitor) -> Result<Self> {
        let trails = Trails::new(vec![Trail::through(cells)?]);
        let walker = retrace(rule, &trails, trails.steps(), monitor, |_, _| Ok(()))?;
        Self::summarised(rule.clone(), trails, Origin::Given, Outcome::Arrived, walker)
    }

    /// For each cell up to step `steps`, its visits before that one, as far as a byte can count.
    pub(crate) fn earlier_visits(&self, steps: u64, monitor: &Monitor) -> Result<Vec<u8>> {
        monitor.allow("colouring by visits", steps + self.trail.bytes())?;
        let mut counts = vec![0];
        make_room(&mut counts, steps as usize)?;
        retrace(&self.rule, &self.trail, steps, monitor, |walker, step| {
            counts.push(u8::try_from(walker.state.visits.count(step.to)).unwrap_or(u8::MAX));
            Ok(())
        })?;
        Ok(counts)
    }

    /// For each cell up to step `steps`, its visits but one by then, as far as a byte can count.
    pub(crate) fn further_visits(&self, steps: u64, monitor: &Monitor) -> Result<Vec<u8>> {
        monitor.allow("colouring by visits", 2 * steps + self.trail.bytes())?;
        let visits = retrace(&self.rule, &self.trail, steps, monitor, |_, _| Ok(()))?.state.visits;
        let cells = self.cells().take(steps as usize + 1);
        let mut counts = Vec::new();
        make_room(&mut counts, steps as usize + 1)?;
        counts.extend(cells.map(|cell| u8::try_from(visits.count(cell) - 1).unwrap_or(u8::MAX)));
        Ok(counts)
    }

    /// The formula of each of the rule's keys.
    pub(super) fn keys(&self) -> Result<Vec<Formula>> {
        self.rule.prefer.iter().map(|ranking| self.rule.formula(&ranking.key)).collect()
    }

    /// What the piece saw before each step after the first `span.start`, up to `span.end`.
    pub(crate) fn decisions(
        &self,
        span: Range<u64>,
        listing: MovesListed,
        monitor: &Monitor,
    ) -> Result<Vec<Decision>> {
        let mut keys = self.keys()?;
        let mut all = Vec::new();
        retrace(&self.rule, &self.trail, span.end, monitor, |walker, step| {
            if step.number > span.start {
                all.push(decision(walker, &mut keys, step.to, listing)?);
            }
            Ok(())
        })?;
        Ok(all)
    }
}
