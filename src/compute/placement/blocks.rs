//! Counts the pieces in square blocks of cells, a run of squares at a time.

use crate::board::{Bounds, Lattice, Run};
use crate::compute::bits::{Bits, lowest_bits};
use crate::compute::window::Window;

/// Along a row or a column, all the blocks in a word are counted at once, up to this side.
const LARGEST_IN_WORD: i64 = 32;
const FETCHED_TOGETHER: usize = 32;

/// Counts the set bits in each field of a word, for fields of any one width.
struct FieldCounter {
    /// Each round adds the upper half of every group of bits to its lower half. These are the masks
    /// of the lower halves, and of the upper ones that lie in the same field.
    rounds: [(u64, u64); LARGEST_IN_WORD.ilog2() as usize],
}

impl FieldCounter {
    fn new(width: u64) -> Self {
        let bits = |test: &dyn Fn(u64) -> bool| -> u64 {
            (0..64).filter(|bit| test(bit % width)).map(|bit| 1 << bit).sum()
        };
        let round = |round| (bits(&|at| at >> round & 1 == 0), bits(&|at| at >> round & 1 == 1));
        Self { rounds: std::array::from_fn(round) }
    }

    /// `word` with each field replaced by its count.
    #[inline]
    fn counts(&self, word: u64) -> u64 {
        let rounds = self.rounds.iter().zip(0..);
        rounds
            .fold(word, |word, ((low, high), round)| (word & low) + ((word & high) >> (1 << round)))
    }
}

/// A count for each block of `side` cells, which tile `part` in rows from its lower left corner.
pub(super) struct BlockCounts {
    part: Bounds,
    side: i64,
    across: i64,
    counter: FieldCounter,
    counts: Vec<u32>,
    /// What has been counted along columns, a column after another, so that a run's blocks are
    /// next to each other in memory.
    column_counts: Vec<u32>,
}

impl BlockCounts {
    pub(super) fn new(part: Bounds, side: i64, blocks: usize) -> Self {
        let across = (part.width() + side - 1) / side;
        let counter = FieldCounter::new(side as u64);
        Self {
            part,
            side,
            across,
            counter,
            counts: vec![0; blocks],
            column_counts: vec![0; blocks],
        }
    }

    /// The index of the block in which `run` starts, and how many squares the run has before it
    /// enters the next column of blocks, and the next row.
    fn entry(&self, run: Run) -> (i64, [u64; 2]) {
        let (x, y) = (run.cell.x - self.part.min.x, run.cell.y - self.part.min.y);
        let to_next = |at: i64, heading: i64| match heading {
            0 => u64::MAX,
            1.. => (self.side - at % self.side) as u64,
            _ => (at % self.side + 1) as u64,
        };
        let block = y / self.side * self.across + x / self.side;
        (block, [to_next(x, run.heading.x), to_next(y, run.heading.y)])
    }

    /// Cuts `run` at the sides of the blocks. Each block gains the `count` from the first index of its
    /// part to the end of that.
    #[inline]
    fn add_parts(&mut self, run: Run, count: impl Fn(u64, u64) -> u64) {
        let (mut block, to_next) = self.entry(run);
        let [mut next_column, mut next_row] = to_next.map(|left| run.index.saturating_add(left));
        let mut index = run.index;
        while index < run.indices().end {
            let end = run.indices().end.min(next_column).min(next_row);
            self.counts[block as usize] += count(index, end) as u32;
            if end == next_column {
                block += run.heading.x;
                next_column += self.side as u64;
            }
            if end == next_row {
                block += run.heading.y * self.across;
                next_row += self.side as u64;
            }
            index = end;
        }
    }

    /// Counts the cells of `window`.
    pub(super) fn add_window(&mut self, window: &Window) {
        if window.squares.lattice() == Lattice::Hex {
            let runs = window.runs_in(self.part);
            return runs.for_each(|run| self.add_parts(run, |first, end| end - first));
        }
        let (inside, side, corner) = (window.bounds.clipped(self.part), self.side, self.part.min);
        let overlap = |first: i64, low: i64, high: i64| {
            ((first + side).min(high + 1) - first.max(low)).max(0) as u32
        };
        let columns =
            (0..self.across).map(|x| overlap(corner.x + x * side, inside.min.x, inside.max.x));
        let widths: Vec<u32> = columns.collect();
        for (row, y) in self.counts.chunks_mut(widths.len()).zip(0..) {
            let height = overlap(corner.y + y * side, inside.min.y, inside.max.y);
            row.iter_mut().zip(&widths).for_each(|(count, width)| *count += width * height);
        }
    }

    /// Counts the squares of `runs` that are in `bits` and have an index below `end`.
    pub(super) fn add_runs(&mut self, bits: &Bits, mut runs: impl Iterator<Item = Run>, end: u64) {
        let mut batch = Vec::new();
        loop {
            batch.clear();
            batch.extend(runs.by_ref().take(FETCHED_TOGETHER));
            if batch.is_empty() {
                return;
            }
            // Runs lie far apart in memory. Asked for together, they are waited for only once.
            let ends = batch
                .iter()
                .flat_map(|run| [0, 1, 2].map(|half| run.index + run.length * half / 2));
            std::hint::black_box(ends.filter(|index| bits.contains(*index)).count());
            batch.iter().for_each(|run| self.add_bits(bits, *run, end));
        }
    }

    fn add_bits(&mut self, bits: &Bits, run: Run, end: u64) {
        let is_straight = (run.heading.x == 0) != (run.heading.y == 0);
        if !is_straight || self.side > LARGEST_IN_WORD {
            return self.add_parts(run, |first, last| bits.count(first..last.min(end)));
        }
        let (block, [to_column, to_row]) = self.entry(run);
        let rows = self.counts.len() as i64 / self.across;
        let (counts, mut block) = match run.heading.y {
            0 => (&mut self.counts, block),
            _ => (&mut self.column_counts, block % self.across * rows + block / self.across),
        };
        let (side, stride) = (self.side as u64, run.heading.x + run.heading.y);
        let (blocks, mask) = (64 / side as i64, lowest_bits(side));
        // Each word starts at the side of a block, so the first may start before the run does.
        let mut missed = side - to_column.min(to_row);
        let (mut index, end) = (run.index, end.min(run.indices().end));
        while index < end {
            let taken = (blocks as u64 * side - missed).min(end - index);
            let is_last = index + taken == end;
            let filled = if is_last { (missed + taken).div_ceil(side) } else { blocks as u64 };
            let word = (bits.upward(index) & lowest_bits(taken)) << missed;
            if word != 0 {
                let mut fields = self.counter.counts(word);
                let mut at = block;
                for _ in 0..filled {
                    counts[at as usize] += (fields & mask) as u32;
                    fields >>= side;
                    at += stride;
                }
            }
            block += stride * blocks;
            index += taken;
            missed = 0;
        }
    }

    /// Adds `weight` to each of `totals` as often as its block has counted, and counts anew.
    pub(super) fn drain_into(&mut self, totals: &mut [[f32; 4]], weight: [f32; 4]) {
        let across = self.across as usize;
        let rows = self.counts.len() / across;
        for (row, (totals, counts)) in
            totals.chunks_mut(across).zip(self.counts.chunks(across)).enumerate()
        {
            let in_columns = self.column_counts[row..].iter().step_by(rows);
            for ((total, in_row), in_column) in totals.iter_mut().zip(counts).zip(in_columns) {
                if in_row + in_column > 0 {
                    let count = (in_row + in_column) as f32;
                    *total = std::array::from_fn(|at| total[at] + count * weight[at]);
                }
            }
        }
        self.counts.fill(0);
        self.column_counts.fill(0);
    }
}
