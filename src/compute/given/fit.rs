//! Works out which piece makes a path's steps, and whether it is simple enough to believe.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::limits;
use crate::board::{Cell, Lattice, Move, Piece};

/// How many of its first cells are enough to judge a path by.
pub(crate) const SAMPLE: usize = 2_000;
/// At most this many different moves are counted, which is far more than any piece has.
const MOST_MOVES: usize = 10_000;

/// From this many visits to the average cell, odd steps suggest a list of small values, not slips.
const CROWDED: usize = 10;

/// How well one piece explains the steps.
pub(crate) enum Fit {
    /// It makes all of them.
    Exact(Piece),
    /// It makes all but a few.
    Nearly(Piece),
    Irregular,
}

impl Fit {
    /// The fit of `given`, or else of the simplest piece for `cells`.
    pub(crate) fn of(
        cells: impl Iterator<Item = Cell>,
        lattice: Lattice,
        given: Option<&Piece>,
    ) -> Self {
        let mut counts = FxHashMap::<Move, u64>::default();
        let mut sample = Vec::new();
        let mut steps = 0;
        let mut last = None;
        for cell in cells {
            if sample.len() < SAMPLE {
                sample.push(cell);
            }
            let Some(from) = last.replace(cell) else { continue };
            steps += 1;
            let step = Move::between(from, cell);
            if counts.len() < MOST_MOVES || counts.contains_key(&step) {
                *counts.entry(step).or_default() += 1;
            }
        }
        let piece = given.cloned().or_else(|| simplest(&counts, steps, &sample, lattice));
        let Some(piece) = piece else { return Self::Irregular };
        let made: u64 = piece.moves(lattice).iter().filter_map(|step| counts.get(step)).sum();
        match steps - made {
            0 => Self::Exact(piece),
            odd if odd <= few(steps) && visits_per_cell(&sample) < CROWDED => Self::Nearly(piece),
            _ => Self::Irregular,
        }
    }
}

/// How many of `steps` may be mistakes in the file. One wrong term spoils two steps.
fn few(steps: u64) -> u64 {
    (steps / 4).min(6 + steps / 200)
}

/// The piece of the commonest leaps that leaves only a few steps over, if it can be believed.
fn simplest(
    counts: &FxHashMap<Move, u64>,
    steps: u64,
    sample: &[Cell],
    lattice: Lattice,
) -> Option<Piece> {
    let mut by_leap = FxHashMap::<Move, u64>::default();
    for (step, count) in counts {
        *by_leap.entry(lattice.images(*step)[0]).or_default() += count;
    }
    let mut leaps: Vec<Move> = by_leap.keys().copied().collect();
    leaps.sort_by_key(|leap| (Reverse(by_leap[leap]), *leap));
    // A king may go a long way on its straight steps alone.
    if Piece::making(&leaps, lattice) == Some(Piece::king()) {
        return Some(Piece::king());
    }
    let mut left = steps;
    let needed = 1 + leaps.iter().take(limits::LEAPS).position(|leap| {
        left -= by_leap[leap];
        left <= few(steps)
    })?;
    let piece = Piece::making(&leaps[..needed], lattice)?;
    // Some compound fits any short path or list of small numbers, so a compound needs more evidence.
    if needed > 1 && left * 10 > steps {
        return None;
    }
    let is_borne_out = steps >= 2 * (needed as u64).pow(2) && visits_per_cell(sample) < 3;
    (needed == 1 || is_borne_out || Piece::named().any(|(_, named)| named == piece))
        .then_some(piece)
}

/// How often `cells` stand on each of their cells on average, rounded down.
pub(crate) fn visits_per_cell(cells: &[Cell]) -> usize {
    cells.len() / cells.iter().collect::<FxHashSet<_>>().len().max(1)
}

/// The numbers of the steps that are no moves of `piece`. Step 1 leaves the first cell.
pub(crate) fn odd_steps(
    mut cells: impl Iterator<Item = Cell>,
    piece: &Piece,
    lattice: Lattice,
) -> impl Iterator<Item = (usize, Move)> {
    let can_make = piece.can_make(lattice);
    let mut last = cells.next().unwrap_or_default();
    let steps = cells.map(move |cell| Move::between(std::mem::replace(&mut last, cell), cell));
    (1..).zip(steps).filter(move |(_, step)| !can_make(*step))
}
