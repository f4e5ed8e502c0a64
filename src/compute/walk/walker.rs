//! Moves a piece by its rule.

use super::Outcome;
use super::shortcut::{Shortcut, WORTHWHILE_RUN};
use super::state::State;
use super::visits::Visits;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::monitor::{Monitor, make_room};
use crate::base::words::grouped;
use crate::board::{Bounds, Cell, Move, Squares};
use crate::rule::{Candidate, Evaluator, Key, Position, Preference, Rule, Tables};

/// Steps between two looks at the memory budget and the progress.
const BATCH: usize = 1 << 14;

/// A piece that can be walked from one start after another.
pub(crate) struct Walker {
    pub(crate) state: State,
    pub(crate) limit: u64,
    /// Only a budget that the user chose makes it an error to run out of numbered cells.
    stops_at_rim: bool,
    /// Each with whether its highest value wins.
    keys: Vec<((Evaluator, u64), bool)>,
    filters: Vec<(Evaluator, u64)>,
    tables: Tables,
    shortcut: Option<Shortcut>,
    /// With `--backtrack`, the moves that lead from the start to here.
    way_back: Option<Vec<u8>>,
    pub(crate) candidates: Vec<Candidate>,
    batch: Vec<u8>,
    /// Bytes that the caller's trail holds.
    held: u64,
    monitor: Monitor,
}

impl Walker {
    pub(crate) fn new(rule: &Rule, monitor: &Monitor) -> Result<Self> {
        let mut deciding = rule.deciding();
        // The lowest number breaks the last tie anyway.
        deciding.retain(|preference| *preference != Preference::LOWEST_NUMBER);
        Ok(Self {
            state: State {
                squares: rule.squares(),
                moves: rule.moves(),
                visits: Visits::new(rule)?,
                position: Position::default(),
                steps: 0,
                visited: 0,
            },
            limit: rule.visits,
            stops_at_rim: rule.max_steps.is_none(),
            keys: deciding.iter().map(|by| (by.key.evaluator(), by.highest)).collect(),
            filters: rule.only.iter().map(|filter| filter.evaluator()).collect(),
            tables: Tables::default(),
            shortcut: Shortcut::for_rule(rule),
            way_back: rule.backtrack.then(Vec::new),
            candidates: Vec::new(),
            batch: vec![0; BATCH],
            held: 0,
            monitor: monitor.clone(),
        })
    }

    /// Stands the piece on `start` without a visit, as it is just before a walk begins.
    pub(crate) fn stand_on(&mut self, start: Cell) {
        let state = &mut self.state;
        let square = state.squares.square(start);
        state.position = Position { cell: start, square, last_move: None };
        state.steps = 0;
        state.visited = 0;
    }

    /// Wipes the board and puts the piece on `start`.
    pub(crate) fn begin(&mut self, start: Cell) -> Result<()> {
        self.state.visits.clear();
        self.way_back.iter_mut().for_each(Vec::clear);
        self.stand_on(start);
        self.state.visited = 1;
        self.state.visits.land(start, 0, self.held, &self.monitor)
    }

    /// Walks until the piece is trapped or has made `budget` steps. `record` gets each batch of
    /// moves, and gives the bytes that it holds.
    pub(crate) fn run(
        &mut self,
        budget: u64,
        record: &mut dyn FnMut(&[u8]) -> Result<u64>,
    ) -> Result<Outcome> {
        let mut batch = std::mem::take(&mut self.batch);
        let mut stuck = false;
        while !stuck && self.state.steps < budget {
            let wanted = (budget - self.state.steps).min(BATCH as u64) as usize;
            let taken = self.fill(&mut batch[..wanted])?;
            stuck = taken < wanted;
            self.held =
                self.tables.bytes() + self.way_back.as_ref().map_or(0, Vec::capacity) as u64;
            self.held += record(&batch[..taken])?;
            self.monitor.allow("the walk", self.held + self.state.visits.bytes())?;
            self.monitor.report("walking", self.state.steps, budget)?;
        }
        self.batch = batch;
        let can_back_up = self.way_back.as_ref().is_some_and(|way| !way.is_empty());
        Ok(if can_back_up || self.can_move()? { Outcome::StillMoving } else { Outcome::Trapped })
    }

    /// Makes `moves` without choosing them, up to the first that would land on a visited square.
    /// They stay within the points `covered`; if the dense block does not hold those, none is made.
    pub(crate) fn repeat(&mut self, moves: &[u8], covered: Bounds) {
        let state = &mut self.state;
        let from = state.position.cell;
        let (cell, steps) = state.visits.dense.repeat(from, &state.moves, moves, covered);
        state.position = Position { cell, square: state.squares.square(cell), last_move: None };
        state.steps += steps;
    }

    /// Takes steps until `batch` is full of their moves or the piece is trapped.
    fn fill(&mut self, batch: &mut [u8]) -> Result<usize> {
        let mut taken = 0;
        while taken < batch.len() {
            let run = self
                .shortcut
                .as_mut()
                .map_or(0, |shortcut| shortcut.run(&mut self.state, &mut batch[taken..]));
            taken += run;
            // A step taken the long way is also what lets the storage grow.
            if run < WORTHWHILE_RUN && taken < batch.len() {
                let Some(index) = self.step()? else { break };
                batch[taken] = index;
                taken += 1;
            }
        }
        Ok(taken)
    }

    fn step(&mut self) -> Result<Option<u8>> {
        if let Some(chosen) = self.choose()? {
            if self.stops_at_rim && !Squares::NUMBERED.contains(chosen.cell) {
                return Ok(None);
            }
            if let Some(way_back) = &mut self.way_back {
                make_room(way_back, 1)?;
                way_back.push(chosen.index);
            }
            self.land(chosen)?;
            return Ok(Some(chosen.index));
        }
        let Some(forward) = self.way_back.as_mut().and_then(Vec::pop) else { return Ok(None) };
        let back = -self.state.moves[usize::from(forward)];
        self.pass_to(self.state.position.cell + back);
        Ok(self.state.moves.iter().position(|step| *step == back).map(|index| index as u8))
    }

    /// Lists the legal moves in `candidates`, and tells whether there are any.
    pub(crate) fn can_move(&mut self) -> Result<bool> {
        let Self { state, candidates, filters, tables, limit, .. } = self;
        candidates.clear();
        'moves: for (step, index) in state.moves.iter().zip(0..) {
            let cell = state.position.cell + *step;
            let visits = state.visits.count(cell);
            if visits < *limit && state.squares.extent().contains(cell) {
                let to = Candidate { index, cell, square: state.squares.square(cell), visits };
                for filter in filters.iter() {
                    if state.evaluate(*filter, &to, tables)? == 0 {
                        continue 'moves;
                    }
                }
                candidates.push(to);
            }
        }
        Ok(!candidates.is_empty())
    }

    /// The move that the rule picks.
    pub(crate) fn choose(&mut self) -> Result<Option<Candidate>> {
        self.can_move()?;
        let Self { state, candidates, keys, tables, .. } = self;
        for (key, highest) in keys {
            if candidates.len() < 2 {
                break;
            }
            let mut best = i64::MAX;
            let mut kept = 0;
            for index in 0..candidates.len() {
                let value = state.evaluate(*key, &candidates[index], tables)?;
                let cost = if *highest { -value } else { value };
                if cost < best {
                    best = cost;
                    kept = 0;
                }
                if cost == best {
                    candidates[kept] = candidates[index];
                    kept += 1;
                }
            }
            candidates.truncate(kept);
        }
        Ok(candidates.iter().min_by_key(|candidate| candidate.square).copied())
    }

    /// `cell` as a candidate, whether or not a move leads there.
    pub(crate) fn consider(&self, cell: Cell) -> Candidate {
        let visits = self.state.visits.count(cell);
        Candidate { index: 0, cell, square: self.state.squares.square(cell), visits }
    }

    /// The value of `key` for a move from here to `to`.
    pub(crate) fn value(&mut self, key: Key, to: Candidate) -> Result<i64> {
        self.state.evaluate(key.evaluator(), &to, &mut self.tables)
    }

    /// Steps to `to`, and counts the visit.
    pub(crate) fn land(&mut self, to: Candidate) -> Result<()> {
        if !Squares::NUMBERED.contains(to.cell) {
            return Err(Error::request(format!(
                "the piece ran past the limit of {} cells from (0, 0); add --max-steps {} or less",
                grouped(limits::COORDINATE as u64),
                self.state.steps
            )));
        }
        self.pass_to(to.cell);
        self.state.visited += u64::from(to.visits == 0);
        self.state.visits.land(to.cell, self.state.steps, self.held, &self.monitor)
    }

    /// Steps to `cell` without a visit, as when backing up.
    pub(crate) fn pass_to(&mut self, cell: Cell) {
        let state = &mut self.state;
        let last_move = Some(Move::between(state.position.cell, cell));
        state.position = Position { cell, square: state.squares.square(cell), last_move };
        state.steps += 1;
    }
}
