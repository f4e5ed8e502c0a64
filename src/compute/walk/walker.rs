//! Moves the pieces of a walk by its rule.

use std::collections::VecDeque;

use super::candidates::{Ruling, Scanner, Wanted};
use super::outcome::Outcome;
use super::ranked::Ranked;
use super::rising::Rising;
use super::seek::Seeker;
use super::shortcut::{Shortcut, WORTHWHILE_RUN};
use super::state::State;
use super::trap::Trap;
use super::way_back::WayBack;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::message::message;
use crate::base::monitor::{Monitor, WALKING};
use crate::base::option_name::OptionName;
use crate::base::words::grouped;
use crate::board::{Bounds, Cell, Move, Squares};
use crate::rule::{Candidate, Formula, Position, Ranking, Rule};

/// Steps of a lone leaper between two looks at the memory budget and the progress.
const BATCH: usize = 1 << 14;
/// The same for any other walk, where one step may take a long search.
const SLOW_BATCH: usize = 1 << 4;

/// Takes down the steps of a walk.
pub(crate) trait Recorder {
    /// Steps of a lone leaper, as indices into its moves.
    fn leaps(&mut self, indices: &[u8]) -> Result<()>;
    /// One step of any other walk.
    fn step(&mut self, walker: usize, step: Move) -> Result<()>;
    /// The memory that the record holds.
    fn bytes(&self) -> u64;
}

/// A rule at work. It can be walked from one start after another.
pub(crate) struct Walker {
    pub(crate) state: State,
    pub(super) scanner: Scanner,
    pub(super) seeker: Option<Seeker>,
    /// Each with whether its highest value wins. The lowest number breaks the last tie.
    keys: Vec<(Formula, bool)>,
    wanted: Wanted,
    candidates: Vec<Candidate>,
    /// The other pieces that are still in play, in the order of their turns.
    waiting: VecDeque<(usize, Position)>,
    walkers: usize,
    /// Of the pieces that have dropped out while others went on.
    pub(super) traps: Vec<Trap>,
    way_back: Option<WayBack>,
    shortcut: Option<Shortcut>,
    ranked: Option<Ranked>,
    rising: Option<Rising>,
    is_lone_leaper: bool,
    /// Only a budget that the user chose makes it an error to run out of numbered cells.
    stops_at_rim: bool,
    batch: Vec<u8>,
    /// Bytes that are held beside the visits.
    held: u64,
    pub(super) monitor: Monitor,
}

impl Walker {
    pub(crate) fn new(rule: &Rule, monitor: &Monitor) -> Result<Self> {
        let mut deciding = rule.deciding();
        deciding.pop_if(|last| *last == Ranking::lowest_number());
        let wanted = match deciding.first() {
            None => Wanted::Lowest,
            Some(by) if !by.highest && by.key.lone_variable() == Some("length") => Wanted::Nearest,
            Some(_) => Wanted::All,
        };
        let keys = deciding.iter().map(|by| Ok((rule.formula(&by.key)?, by.highest)));
        let is_lone_leaper = rule.walkers == 1 && !rule.searches();
        let shortcut = if is_lone_leaper { Shortcut::for_rule(rule) } else { None };
        let ranked =
            if is_lone_leaper && shortcut.is_none() { Ranked::for_rule(rule)? } else { None };
        Ok(Self {
            state: State::new(rule, monitor)?,
            scanner: Scanner::new(rule, monitor)?,
            seeker: rule.seek.then(|| Seeker::new(rule, monitor)),
            keys: keys.collect::<Result<_>>()?,
            wanted,
            candidates: Vec::new(),
            waiting: VecDeque::new(),
            walkers: rule.walkers as usize,
            traps: Vec::new(),
            way_back: rule.backtrack.then(|| WayBack::new(rule.moves())),
            shortcut,
            ranked,
            rising: if is_lone_leaper { Rising::for_rule(rule)? } else { None },
            is_lone_leaper,
            stops_at_rim: rule.max_steps.is_none(),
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

    /// Wipes the board and puts every piece on `start`.
    pub(crate) fn begin(&mut self, start: Cell) -> Result<()> {
        self.ranked.iter_mut().for_each(|ranked| ranked.forget(&self.state.visits.dense));
        self.state.visits.clear();
        self.state.past.clear();
        self.scanner.forget();
        self.way_back.iter_mut().for_each(WayBack::clear);
        self.seeker.iter_mut().for_each(Seeker::reset);
        self.traps.clear();
        self.stand_on(start);
        // As if the last piece had just moved.
        self.state.walker = self.walkers - 1;
        self.waiting = (0..self.state.walker).map(|walker| (walker, self.state.position)).collect();
        self.state.past.note_term(self.state.position.square);
        self.count_visit(0)
    }

    /// Walks until every piece is trapped, or `budget` steps are made.
    pub(crate) fn run(&mut self, budget: u64, record: &mut dyn Recorder) -> Result<Outcome> {
        let mut stuck = false;
        while !stuck && self.state.steps < budget {
            let batch = if self.is_lone_leaper { BATCH } else { SLOW_BATCH };
            let wanted = (budget - self.state.steps).min(batch as u64) as usize;
            let taken = match self.is_lone_leaper {
                true => self.take_leaps(wanted, record)?,
                false => self.take_steps(wanted, record)?,
            };
            stuck = taken < wanted;
            self.held = record.bytes() + self.scanner.bytes() + self.state.past.bytes();
            self.held += (self.candidates.capacity() * size_of::<Candidate>()) as u64;
            self.held += self.keys.iter().map(|(key, _)| key.bytes()).sum::<u64>();
            self.held += self.rising.as_ref().map_or(0, Rising::bytes);
            self.held += self.way_back.as_ref().map_or(0, WayBack::bytes);
            self.monitor.allow("the walk", self.held + self.state.visits.bytes())?;
            self.monitor.report(WALKING, self.state.steps, budget)?;
        }
        let can_back_up = self.way_back.as_ref().is_some_and(|way| !way.is_empty());
        Ok(if can_back_up || self.next_turn()? { Outcome::StillMoving } else { Outcome::Trapped })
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

    /// Takes `wanted` steps of a lone leaper, or fewer if it is trapped. Gives their count.
    fn take_leaps(&mut self, wanted: usize, record: &mut dyn Recorder) -> Result<usize> {
        let mut taken = 0;
        while taken < wanted {
            let (state, batch) = (&mut self.state, &mut self.batch[taken..wanted]);
            let run = match (&mut self.shortcut, &mut self.ranked, &mut self.rising) {
                (Some(shortcut), ..) => shortcut.run(state, batch),
                (_, Some(ranked), _) => ranked.run(state, batch),
                (.., Some(rising)) => rising.run(state, batch, self.held, &self.monitor)?,
                _ => 0,
            };
            if let Some(way_back) = &mut self.way_back {
                way_back.push_leaps(&batch[..run])?;
            }
            taken += run;
            // A step taken the long way is also what lets the storage grow.
            if run < WORTHWHILE_RUN && taken < wanted {
                let Some(index) = self.step()?.and_then(|to| to.leap) else { break };
                self.batch[taken] = index;
                taken += 1;
                // The costs are a luxury, and must never make a walk pass its budget.
                let Self { state, held, monitor, .. } = self;
                self.ranked.take_if(|ranked| {
                    2 * (*held + state.visits.bytes() + ranked.bytes(state)) > monitor.memory
                });
            }
        }
        record.leaps(&self.batch[..taken])?;
        Ok(taken)
    }

    /// The same for any other walk.
    fn take_steps(&mut self, wanted: usize, record: &mut dyn Recorder) -> Result<usize> {
        for taken in 0..wanted {
            match self.step()?.and(self.state.position.last_move) {
                Some(step) => record.step(self.state.walker, step)?,
                None => return Ok(taken),
            }
        }
        Ok(wanted)
    }

    #[inline]
    fn step(&mut self) -> Result<Option<Candidate>> {
        self.next_turn()?;
        if let Some(chosen) = self.best()? {
            if self.stops_at_rim && !Squares::NUMBERED.contains(chosen.cell) {
                return Ok(None);
            }
            if let Some(way_back) = &mut self.way_back {
                way_back.push(Move::between(self.state.position.cell, chosen.cell), chosen.leap)?;
            }
            self.land(chosen)?;
            return Ok(Some(chosen));
        }
        let Some((back, leap)) = self.way_back.as_mut().and_then(WayBack::pop) else {
            return Ok(None);
        };
        let to = Candidate { leap, ..self.state.consider(self.state.position.cell + back) };
        self.state.pass_to(to);
        Ok(Some(to))
    }

    /// Passes the turn to the next piece that can move, and tells whether there is one. Those that
    /// cannot drop out, but for the last, which is the one that moved last.
    #[inline]
    fn next_turn(&mut self) -> Result<bool> {
        if let Some((next, _)) = self.waiting.front() {
            self.give_turn_to(*next);
        }
        while !self.can_move()? {
            let Some(next) = self.waiting.pop_front() else { return Ok(false) };
            let trap = self.trap()?;
            self.traps.push(trap);
            (self.state.walker, self.state.position) = next;
        }
        Ok(true)
    }

    /// Passes the turn on until it is `walker`'s, who is in play.
    pub(super) fn give_turn_to(&mut self, walker: usize) {
        while self.state.walker != walker
            && let Some(next) = self.waiting.pop_front()
        {
            self.waiting.push_back((self.state.walker, self.state.position));
            (self.state.walker, self.state.position) = next;
        }
    }

    /// Lists the moves that the piece might choose, and tells whether there are any.
    #[inline]
    pub(crate) fn can_move(&mut self) -> Result<bool> {
        let Self { state, candidates, .. } = self;
        candidates.clear();
        if let Some(seeker) = &mut self.seeker {
            candidates.extend(seeker.route(state)?.last().map(|cell| state.consider(*cell)));
        } else {
            self.scanner.scan(state, self.wanted, |_, ruling| {
                if let Ruling::Legal(to) = ruling {
                    candidates.push(to);
                }
            })?;
        }
        Ok(!candidates.is_empty())
    }

    /// Whether the piece whose turn it is may move to `cell`.
    pub(crate) fn allows(&mut self, cell: Cell) -> Result<bool> {
        let mut is_legal = false;
        self.scanner.scan(&self.state, Wanted::All, |seen, ruling| {
            is_legal |= seen == cell && matches!(ruling, Ruling::Legal(_));
        })?;
        Ok(is_legal)
    }

    /// Sets how many visits use a square up.
    pub(crate) fn set_limit(&mut self, visits: u64) {
        self.scanner.set_limit(visits);
    }

    /// The move that the rule picks for the piece whose turn it is.
    pub(crate) fn choose(&mut self) -> Result<Option<Candidate>> {
        self.can_move()?;
        self.best()
    }

    /// The best of the moves that [`Self::can_move`] listed.
    #[inline]
    fn best(&mut self) -> Result<Option<Candidate>> {
        let Self { state, candidates, keys, .. } = self;
        for (key, highest) in keys {
            if candidates.len() < 2 {
                break;
            }
            let mut best = i64::MAX;
            let mut kept = 0;
            for index in 0..candidates.len() {
                let value = state.evaluate(key, &candidates[index])?;
                // Unlike a change of sign, this reverses the order of every value.
                let cost = if *highest { !value } else { value };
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

    /// What holds the piece whose turn it is, which cannot move.
    pub(super) fn trap(&mut self) -> Result<Trap> {
        Trap::find(self.state.walker, &self.state, &mut self.scanner, self.seeker.as_mut())
    }

    /// Steps to `to`, and counts the visit.
    #[inline]
    pub(crate) fn land(&mut self, to: Candidate) -> Result<()> {
        if !Squares::NUMBERED.contains(to.cell) {
            let limit = grouped(limits::COORDINATE as u64);
            let problem =
                format!("the piece ran past the limit of {limit} cells from (0, 0); add ");
            let advice = message![OptionName::MaxSteps, format!(" {} or less", self.state.steps)];
            return Err(Error::request(problem).and(advice).about(OptionName::MaxSteps));
        }
        self.state.pass_to(to);
        self.count_visit(to.visits)
    }

    /// Counts a visit where the piece stands, after so many `earlier` ones.
    #[inline(always)]
    fn count_visit(&mut self, earlier: u64) -> Result<()> {
        let state = &mut self.state;
        state.visited += u64::from(earlier == 0);
        state.visits.land(state.position.cell, state.steps, self.held, &self.monitor)
    }
}
