//! One player's search for safe squares, 64 at a time.
//!
//! Each player's pieces are bits in the order of the squares. Along a run, the squares that are one
//! leap away form a run too, so one word of those bits tells which of 64 squares the leap attacks.

use crate::board::{Bounds, Move, Run, Squares};
use crate::compute::bits::{Bits, lowest_bits};
use crate::compute::lines::Lines;

/// One player's pieces.
#[derive(Default)]
pub(super) struct Army {
    /// The indices of their squares.
    pub(super) squares: Bits,
    /// For each direction in which they ride, the lines that they stand on.
    pub(super) lines: Vec<(Lines, Bits)>,
}

/// A square is barred if one of `armies` has a piece this `leap` away from it.
pub(super) struct Threat {
    pub(super) leap: Move,
    pub(super) armies: Vec<usize>,
}

/// Where to read one threat of one army, for the first square of a run.
struct Probe {
    army: usize,
    index: u64,
    runs_down: bool,
}

pub(super) struct Search {
    squares: Squares,
    threats: Vec<Threat>,
    /// The armies whose lines are barred.
    pub(super) riders: Vec<usize>,
    /// The run that it has come to, and as much of that as all the probes hold for.
    side: Run,
    pub(super) run: Run,
    probes: Vec<Probe>,
    /// No lower square will ever be safe again.
    pub(super) index: u64,
    /// Which squares from `index` on are safe; with riders, only the lowest is sure. It is 0 where
    /// they must be looked for again.
    pub(super) safe: u64,
    /// A box around those.
    pub(super) bounds: Bounds,
}

impl Search {
    pub(super) fn new(squares: Squares, threats: Vec<Threat>, riders: Vec<usize>) -> Self {
        let run = Run::default();
        let bounds = Bounds::of(run.cell);
        let probes = Vec::new();
        Self { squares, threats, riders, side: run, run, probes, index: 0, safe: 0, bounds }
    }

    /// Goes on to the lowest safe square, unless that is known.
    #[inline]
    pub(super) fn advance(&mut self, armies: &[Army]) {
        if self.safe == 0 {
            self.look(armies);
        }
    }

    fn look(&mut self, armies: &[Army]) {
        loop {
            if self.index == self.run.indices().end {
                self.start_run();
            }
            let left = self.run.indices().end - self.index;
            let mut safe = self.clear_of_leaps(lowest_bits(left), armies);
            if !self.riders.is_empty() {
                safe = self.clear_of_lines(safe, armies);
            }
            if safe != 0 {
                let [lowest, highest] = [safe.trailing_zeros(), safe.ilog2()]
                    .map(|place| self.run.cell_of(self.index + u64::from(place)));
                self.bounds = Bounds::of(lowest).with(highest);
                self.index += u64::from(safe.trailing_zeros());
                self.safe = safe >> safe.trailing_zeros();
                return;
            }
            self.index += left.min(64);
        }
    }

    fn start_run(&mut self) {
        let squares = self.squares;
        if self.index == self.side.indices().end {
            self.side = Run::starting(squares, self.index);
        }
        let mut run = self.side.part(self.index..self.side.indices().end);
        self.probes.clear();
        for Threat { leap, armies } in &self.threats {
            let from = run.cell + *leap;
            if !squares.extent().contains(from) {
                run.length = 1;
                continue;
            }
            run.length = run.length_from(squares, from);
            let square = squares.square(from);
            let runs_down = run.length > 1 && squares.square(from + run.heading) < square;
            let index = square - squares.first;
            self.probes.extend(armies.iter().map(|&army| Probe { army, index, runs_down }));
        }
        self.run = run;
    }

    /// Those of the squares `wanted` that are empty, and that no leap attacks.
    #[inline]
    fn clear_of_leaps(&self, mut wanted: u64, armies: &[Army]) -> u64 {
        let along = self.index - self.run.index;
        for probe in &self.probes {
            let pieces = &armies[probe.army].squares;
            wanted &= !match probe.runs_down {
                true => pieces.downward(probe.index - along),
                false => pieces.upward(probe.index + along),
            };
            if wanted == 0 {
                break;
            }
        }
        wanted
    }

    /// The squares `wanted`, from the lowest that no rider attacks.
    fn clear_of_lines(&self, mut wanted: u64, armies: &[Army]) -> u64 {
        while wanted != 0 {
            let cell = self.run.cell_of(self.index + u64::from(wanted.trailing_zeros()));
            let mut all = self.riders.iter().flat_map(|army| &armies[*army].lines);
            let Some((lines, _)) = all.find(|(lines, held)| held.contains(lines.through(cell)))
            else {
                break;
            };
            let is_along_run = lines.through(cell + self.run.heading) == lines.through(cell);
            wanted &= if is_along_run { 0 } else { wanted - 1 };
        }
        wanted
    }

    /// Gives up the `count` lowest safe squares, as bits that count from what was the index.
    #[inline]
    pub(super) fn take(&mut self, count: u32) -> u64 {
        let mut taken = lowest_bits(count.into());
        if self.safe & taken != taken {
            taken = self.safe ^ (0..count).fold(self.safe, |left, _| left & (left - 1));
        }
        let passed = taken.ilog2() + 1;
        self.index += u64::from(passed);
        self.safe = self.safe.unbounded_shr(passed);
        taken
    }
}
