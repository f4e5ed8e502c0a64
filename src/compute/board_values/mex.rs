//! Gives each square in order the least value that no lower square a move away has.

use super::numbers::Numbers;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::board::{Piece, Run, Squares};
use crate::compute::bits::Bits;
use crate::compute::lines::{Lines, leaps};

/// The values on one line.
#[derive(Clone, Default)]
struct Used {
    values: Bits,
    /// It has every value of this many words.
    full_words: usize,
}

impl Used {
    /// Adds `value`, and gives the bytes that this took.
    fn insert(&mut self, value: u64) -> Result<u64> {
        let before = self.values.bytes();
        self.values.insert(value)?;
        while self.values.word(self.full_words) == u64::MAX {
            self.full_words += 1;
        }
        Ok(self.values.bytes() - before)
    }
}

/// The least value that is neither on the lines `crossing` nor among `nearby`.
#[inline]
fn least_unused(crossing: &[&mut Used], nearby: &[u64]) -> u64 {
    let mut place = crossing.iter().map(|line| line.full_words).max().unwrap_or(0);
    loop {
        let mut used = crossing.iter().fold(0, |used, line| used | line.values.word(place));
        for value in nearby.iter().filter(|value| **value / 64 == place as u64) {
            used |= 1 << (value % 64);
        }
        if used != u64::MAX {
            return 64 * place as u64 + u64::from(used.trailing_ones());
        }
        place += 1;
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
        monitor.report("placing", run.index, end)?;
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
