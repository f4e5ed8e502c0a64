//! Gives each square in order the least value that no lower square a move away has.

use super::numbers::Numbers;
use crate::base::error::Result;
use crate::base::monitor::{Monitor, make_room};
use crate::board::{Piece, Run, Squares};
use crate::compute::lines::{Lines, leaps};

/// A bit for each of a run of values. A search reads up to some hundred words of each line, and
/// takes a whole block at a time.
type Block = [u64; 8];
const FULL: Block = [u64::MAX; 8];
const BLOCK_VALUES: u64 = 8 * 64;

/// The block of `value`, its word there, and its bit in that word.
fn bit_of(value: u64) -> (usize, usize, u64) {
    ((value / BLOCK_VALUES) as usize, (value % BLOCK_VALUES / 64) as usize, 1 << (value % 64))
}

/// The values on one line.
#[derive(Clone, Default)]
struct Used {
    blocks: Vec<Block>,
    /// It has every value of this many blocks.
    full_blocks: usize,
}

impl Used {
    /// Adds `value`, and gives the bytes that this took.
    fn insert(&mut self, value: u64) -> Result<u64> {
        let (index, word, bit) = bit_of(value);
        let more = (index + 1).saturating_sub(self.blocks.len());
        if more > 0 {
            make_room(&mut self.blocks, more)?;
            self.blocks.resize(index + 1, Block::default());
        }
        self.blocks[index][word] |= bit;
        if self.blocks[index][word] == u64::MAX {
            let later = &self.blocks[self.full_blocks..];
            self.full_blocks += later.iter().take_while(|block| **block == FULL).count();
        }
        Ok((more * size_of::<Block>()) as u64)
    }
}

/// The least value that is neither on the lines `crossing` nor among `nearby`.
#[inline]
fn least_unused(crossing: &[&mut Used], nearby: &[u64]) -> u64 {
    let mut index = crossing.iter().map(|line| line.full_blocks).max().unwrap_or(0);
    loop {
        let mut used = Block::default();
        for block in crossing.iter().filter_map(|line| line.blocks.get(index)) {
            used = std::array::from_fn(|word| used[word] | block[word]);
        }
        for (_, word, bit) in nearby.iter().map(|value| bit_of(*value)).filter(|bit| bit.0 == index)
        {
            used[word] |= bit;
        }
        if used.iter().fold(u64::MAX, |all, word| all & word) != u64::MAX {
            let word = used.iter().take_while(|word| **word == u64::MAX).count();
            return BLOCK_VALUES * index as u64
                + 64 * word as u64
                + u64::from(used[word].trailing_ones());
        }
        index += 1;
    }
}

/// The values of the squares below the index `end`.
pub(super) fn mex(squares: Squares, piece: &Piece, end: u64, monitor: &Monitor) -> Result<Numbers> {
    let leaps = leaps(piece, squares.lattice());
    let mut directions: Vec<(Lines, Vec<Used>)> =
        Lines::of(piece, squares.lattice()).map(|lines| (lines, Vec::new())).collect();
    let mut numbers = Numbers::new(end, monitor)?;
    let mut nearby = Vec::new();
    let mut line_bytes = 0;
    let mut run = Run::starting(squares, 0);
    while run.index < end {
        if run.is_milestone() {
            monitor.report("placing", run.index, end)?;
        }
        monitor.allow("the board", numbers.bytes() + line_bytes)?;
        for index in run.indices().take_while(|index| *index < end) {
            let cell = run.cell_of(index);
            let reached = leaps.iter().filter_map(|leap| squares.at(cell + *leap));
            let lower = reached.map(|square| square - squares.first).filter(|other| *other < index);
            nearby.clear();
            nearby.extend(lower.filter_map(|other| numbers.get(other)).map(i64::unsigned_abs));
            let through = directions.iter_mut().map(|(lines, each)| {
                let line = lines.through(cell) as usize;
                each.resize_with(each.len().max(line + 1), Used::default);
                &mut each[line]
            });
            let crossing: Vec<&mut Used> = through.collect();
            let value = least_unused(&crossing, &nearby);
            for line in crossing {
                line_bytes += line.insert(value)?;
            }
            numbers.set(index, value as i64, monitor)?;
        }
        run = Run::starting(squares, run.indices().end);
    }
    Ok(numbers)
}
