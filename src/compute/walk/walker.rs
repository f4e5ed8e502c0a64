//! Moves a piece by its rule.

use super::Outcome;
use super::shortcut::{Shortcut, WORTHWHILE_RUN};
use super::visits::Visits;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::monitor::{Monitor, make_room};
use crate::base::words::grouped;
use crate::board::{Bounds, Cell, Move, Squares};
use crate::rule::arithmetic::Tables;
use crate::rule::filter::Test;
use crate::rule::key::Question;
use crate::rule::state::{Candidate, State};
use crate::rule::{Key, Preference, Rule};

/// Steps between two looks at the memory budget and the progress.
const BATCH: usize = 1 << 14;

/// A preference with its table line looked up.
struct Ranker {
    value: fn(Question<'_>) -> Result<i64>,
    parameter: u64,
    highest: bool,
}

/// A piece that can be walked from one start after another.
pub(crate) struct Walker {
    pub(crate) state: State,
    pub(crate) limit: u64,
    /// Only a budget that the user chose makes it an error to run out of numbered cells.
    stops_at_rim: bool,
    rankers: Vec<Ranker>,
    filters: Vec<(Test, u64)>,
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
        let squares = rule.squares();
        let mut deciding = rule.deciding();
        // The lowest number breaks the last tie anyway.
        deciding.retain(|preference| *preference != Preference::LOWEST_NUMBER);
        let rankers = deciding.into_iter().map(|Preference { key, highest }| {
            let (value, parameter) = key.evaluator();
            Ranker { value, parameter, highest }
        });
        Ok(Self {
            state: State {
                squares,
                moves: rule.moves(),
                visits: Visits::new(squares.numbering, &rule.moves())?,
                cell: Cell::default(),
                square: squares.first,
                steps: 0,
                visited: 0,
                last_move: None,
            },
            limit: rule.visits,
            stops_at_rim: rule.max_steps.is_none(),
            rankers: rankers.collect(),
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
    pub(crate) fn hover(&mut self, start: Cell) {
        let state = &mut self.state;
        (state.cell, state.square) = (start, state.squares.square(start));
        (state.steps, state.visited, state.last_move) = (0, 0, None);
    }

    /// Wipes the board and puts the piece on `start`.
    pub(crate) fn begin(&mut self, start: Cell) -> Result<()> {
        self.state.visits.clear();
        self.way_back.iter_mut().for_each(Vec::clear);
        self.hover(start);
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
        Ok(if can_back_up || self.can_move() { Outcome::StillMoving } else { Outcome::Trapped })
    }

    /// Makes `moves` without choosing them, up to the first that would land on a visited square.
    /// They stay within the places `ground`; if the patch does not hold those, none is made.
    pub(crate) fn retread(&mut self, moves: &[u8], ground: Bounds) {
        let state = &mut self.state;
        let (cell, steps) = state.visits.patch.retread(state.cell, &state.moves, moves, ground);
        (state.cell, state.square, state.steps) =
            (cell, state.squares.square(cell), state.steps + steps);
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
        // Moves are sorted and come in opposite pairs, so the list reversed holds the opposites.
        let back = self.state.moves.len() - 1 - usize::from(forward);
        self.pass_to(self.state.cell + self.state.moves[back]);
        Ok(Some(back as u8))
    }

    /// Lists the legal moves in `candidates`, and tells whether there are any.
    pub(crate) fn can_move(&mut self) -> bool {
        let Self { state, candidates, filters, limit, .. } = self;
        let extent = state.squares.extent();
        candidates.clear();
        for (index, step) in state.moves.iter().enumerate() {
            let cell = state.cell + *step;
            let visits = state.visits.count(cell);
            if visits < *limit && extent.contains(cell) {
                let to = Candidate {
                    index: index as u8,
                    cell,
                    square: state.squares.square(cell),
                    visits,
                };
                if filters.iter().all(|(passes, parameter)| passes(state, to, *parameter)) {
                    candidates.push(to);
                }
            }
        }
        !candidates.is_empty()
    }

    /// The move that the rule picks.
    pub(crate) fn choose(&mut self) -> Result<Option<Candidate>> {
        self.can_move();
        let Self { state, candidates, rankers, tables, .. } = self;
        for ranker in rankers {
            if candidates.len() < 2 {
                break;
            }
            let (mut best, mut kept) = (i64::MAX, 0);
            for place in 0..candidates.len() {
                let to = candidates[place];
                let value =
                    (ranker.value)(Question { state, to, tables, parameter: ranker.parameter })?;
                let cost = if ranker.highest { -value } else { value };
                if cost < best {
                    (best, kept) = (cost, 0);
                }
                if cost == best {
                    candidates[kept] = to;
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
        let (value, parameter) = key.evaluator();
        value(Question { state: &self.state, to, tables: &mut self.tables, parameter })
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
        state.last_move = Some(Move::between(state.cell, cell));
        (state.cell, state.square) = (cell, state.squares.square(cell));
        state.steps += 1;
    }
}
