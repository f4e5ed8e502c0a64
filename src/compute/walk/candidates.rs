//! The squares that a piece looks at for one move: a leap away, along lines, or all around.

use super::disc::Disc;
use super::spent::Spent;
use super::state::State;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::board::{Cell, Move, Run};
use crate::rule::{Candidate, Formula, Rule, Slide};

/// A search all around tells how far it has come each time that it has turned this many moves.
const BETWEEN_REPORTS: usize = 1 << 17;

/// What looking at an on-board cell shows.
#[derive(Clone, Copy)]
pub(super) enum Ruling {
    Legal(Candidate),
    /// It has had all its visits.
    UsedUp,
    /// A filter refuses it.
    Barred,
}

/// Which legal squares of a line are wanted. Leaving out those that cannot win saves a rider most
/// of its work.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    All,
    Nearest,
    Lowest,
}

/// Whether a piece may land on a cell.
struct Judge {
    limit: u64,
    filters: Vec<Formula>,
    /// Whether the cell alone decides every filter.
    bars_for_good: bool,
}

impl Judge {
    #[inline(always)]
    fn ruling(&mut self, state: &State, cell: Cell, leap: Option<u8>) -> Result<Ruling> {
        let visits = state.visits.count(cell);
        if visits >= self.limit {
            return Ok(Ruling::UsedUp);
        }
        let to = Candidate { leap, cell, square: state.squares.square(cell), visits };
        for filter in &mut self.filters {
            if state.evaluate(filter, &to)? == 0 {
                return Ok(Ruling::Barred);
            }
        }
        Ok(Ruling::Legal(to))
    }

    /// How many of the `most` cells that follow `legal` along `ride` are sure to be higher than some
    /// legal one. Along the side of a shell, the lowest is at one end.
    fn outranked(&mut self, state: &State, legal: Candidate, ride: Move, most: i64) -> Result<i64> {
        let line = Run { heading: ride, length: most as u64 + 1, ..Run::default() };
        let further = line.length_from(state.squares, legal.cell) as i64 - 1;
        let end = legal.cell + ride * further;
        if further == 0 || state.squares.square(end) > legal.square {
            return Ok(further);
        }
        let is_legal = matches!(self.ruling(state, end, None)?, Ruling::Legal(_));
        Ok(if is_legal { further - 1 } else { 0 })
    }

    /// Whether a cell with `ruling` can never be landed on again.
    fn is_final(&self, ruling: Ruling) -> bool {
        match ruling {
            Ruling::Legal(_) => false,
            Ruling::UsedUp => true,
            Ruling::Barred => self.bars_for_good,
        }
    }
}

/// Finds a piece's candidates.
pub(super) struct Scanner {
    judge: Judge,
    /// The moves that are made once, each with its index among the piece's.
    leaps: Vec<(Move, u8)>,
    rides: Vec<Move>,
    slide: Slide,
    spent: Spent,
    /// For `anywhere`.
    disc: Option<Disc>,
    reach: i64,
    monitor: Monitor,
}

impl Scanner {
    pub(super) fn new(rule: &Rule, monitor: &Monitor) -> Result<Self> {
        let filters = rule.only.iter().map(|test| rule.formula(test)).collect::<Result<_>>()?;
        let rides = rule.piece.rides(rule.squares().lattice());
        let leaps = rule.moves().into_iter().zip(0..);
        let bars_for_good = rule.cell_filters().count() == rule.only.len();
        Ok(Self {
            judge: Judge { limit: rule.visits, filters, bars_for_good },
            leaps: leaps.filter(|(step, _)| !rides.contains(step)).collect(),
            rides,
            slide: rule.slide,
            spent: Spent::default(),
            disc: rule.piece.goes_anywhere().then(Disc::default),
            reach: rule.max_reach as i64,
            monitor: monitor.clone(),
        })
    }

    /// Sets how many visits use a square up.
    pub(super) fn set_limit(&mut self, visits: u64) {
        self.judge.limit = visits;
        self.forget();
    }

    /// Drops what it has learnt of the visits, when those are wiped.
    pub(super) fn forget(&mut self) {
        self.spent.clear();
    }

    /// Tells whether a cell that a trapped piece sees, by the move to it, is part of the trap.
    pub(super) fn blocks(&self) -> impl Fn(Move, Ruling) -> bool + use<> {
        let leaps: Vec<Move> = self.leaps.iter().map(|(leap, _)| *leap).collect();
        let has_nothing_in_its_way = self.disc.is_some();
        let slide = self.slide;
        move |step, ruling| {
            let ends_line = slide == Slide::First && matches!(ruling, Ruling::UsedUp);
            !has_nothing_in_its_way && (ends_line || leaps.contains(&step))
        }
    }

    /// Shows `see` each cell that the piece looks at; one that a leap and a line share comes twice.
    /// Unless all are wanted, that is only some of those that cannot win.
    /// Gives whether the reach ended the search anywhere.
    #[inline]
    pub(super) fn scan(
        &mut self,
        state: &State,
        wanted: Wanted,
        mut see: impl FnMut(Cell, Ruling),
    ) -> Result<bool> {
        if self.disc.is_some() {
            return self.scan_around(state, &mut see);
        }
        let extent = state.squares.extent();
        for (step, index) in &self.leaps {
            let cell = state.position.cell + *step;
            if extent.contains(cell) {
                see(cell, self.judge.ruling(state, cell, Some(*index))?);
            }
        }
        if self.rides.is_empty() { Ok(false) } else { self.scan_lines(state, wanted, &mut see) }
    }

    fn scan_lines(
        &mut self,
        state: &State,
        wanted: Wanted,
        see: &mut impl FnMut(Cell, Ruling),
    ) -> Result<bool> {
        let Self { judge, spent, .. } = self;
        let (squares, shell_of) = (state.squares, state.squares.numbering.shell);
        let skips = self.slide == Slide::Any && wanted != Wanted::All;
        // A line may lead inward for a long way within one thick shell.
        let outward = i64::from(squares.numbering.winds);
        let mut innermost_legal = i64::MAX;
        let mut ran_out = false;
        'lines: for &ride in &self.rides {
            // Shells are convex, so a line that has ceased to lead inward only gets higher.
            let is_past = |cell: Cell, innermost_legal: i64| {
                !squares.extent().contains(cell)
                    || (wanted == Wanted::Lowest
                        && shell_of(cell) > innermost_legal
                        && shell_of(cell) >= shell_of(cell - ride) + outward)
            };
            let mut cell = state.position.cell;
            let mut left = self.reach;
            while left > 0 {
                cell = cell + ride;
                left -= 1;
                if is_past(cell, innermost_legal) {
                    continue 'lines;
                }
                let ruling = judge.ruling(state, cell, None)?;
                see(cell, ruling);
                let skipped = match (ruling, self.slide) {
                    _ if skips && judge.is_final(ruling) => {
                        spent.after(cell, ride, left, |cell| {
                            if is_past(cell, innermost_legal) {
                                return Ok(false);
                            }
                            let ruling = judge.ruling(state, cell, None)?;
                            Ok(judge.is_final(ruling))
                        })?
                    }
                    (Ruling::Barred, _) | (Ruling::UsedUp, Slide::Any) => 0,
                    (Ruling::Legal(_), Slide::Any) if wanted == Wanted::All => 0,
                    (Ruling::Legal(to), Slide::Any) if wanted == Wanted::Lowest => {
                        innermost_legal = innermost_legal.min(shell_of(cell));
                        judge.outranked(state, to, ride, left)?
                    }
                    _ => continue 'lines,
                };
                cell = cell + ride * skipped;
                left -= skipped;
            }
            ran_out |= squares.extent().contains(cell + ride);
        }
        Ok(ran_out)
    }

    /// Looks at ever farther cells, as far as the nearest legal ones.
    fn scan_around(&mut self, state: &State, see: &mut impl FnMut(Cell, Ruling)) -> Result<bool> {
        let lattice = state.squares.lattice();
        let disc = self.disc.get_or_insert_default();
        let mut nearest = i64::MAX;
        for index in 0.. {
            while disc.get(index).is_none() && nearest == i64::MAX && disc.radius < self.reach {
                disc.grow(lattice, self.reach, &self.monitor)?;
            }
            let Some(step) = disc.get(index).filter(|it| lattice.length(*it) <= nearest) else {
                break;
            };
            if (index + 1).is_multiple_of(BETWEEN_REPORTS) {
                let radius = lattice.length(step).isqrt();
                self.monitor.report("searching", radius as u64, self.reach as u64)?;
            }
            for cell in lattice.turns(step).map(|step| state.position.cell + step) {
                if state.squares.extent().contains(cell) {
                    let ruling = self.judge.ruling(state, cell, None)?;
                    if matches!(ruling, Ruling::Legal(_)) {
                        nearest = lattice.length(step);
                    }
                    see(cell, ruling);
                }
            }
        }
        Ok(nearest == i64::MAX)
    }

    pub(super) fn bytes(&self) -> u64 {
        let disc = self.disc.as_ref().map_or(0, Disc::bytes);
        disc + self.spent.bytes() + self.judge.filters.iter().map(Formula::bytes).sum::<u64>()
    }
}
