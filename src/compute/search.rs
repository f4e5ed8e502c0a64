//! Breadth-first search over the moves of a piece.

use super::Grid;
use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::base::monitor::{Monitor, filled};
use crate::base::option_name::OptionName;
use crate::board::{Bounds, Cell, Move};
use crate::rule::Rule;

/// A cell that no route reaches.
pub(super) const UNREACHED: u16 = u16::MAX - 2;
/// A cell that no piece may land on, and that a rider passes over.
pub(super) const OBSTACLE: u16 = u16::MAX - 1;
/// A cell that the search may not enter.
const WALL: u16 = u16::MAX;
/// How far beyond the window to search, in reaches of the piece. By the Steinitz lemma, the moves
/// of any route can be put in an order that stays this near to the straight line between its ends.
const MARGIN: i64 = 4;
/// The rows of a strip.
const ROWS: usize = 16;
/// Cells of a wave that make all their moves before the next do, while their ground is in the cache.
const BATCH: usize = 128;
/// A wave is sorted once in this many moves, so that a batch's cells stay near each other.
const SORTED_EVERY: u16 = 32;

/// Tells whether a cell is an obstacle.
pub(super) type Obstacles<'a> = &'a mut dyn FnMut(Cell) -> Result<bool>;

/// What a move adds to a position, from each row of a strip.
type Offsets = [usize; ROWS];

/// Distances in strips of rows, each stored column by column. Stored row by row, the sides of a
/// large wave would meet another page of memory at every cell.
struct Strips {
    frame: Bounds,
    values: Vec<u16>,
}

impl Strips {
    /// The cells of `open` are unreached, and the rest of `frame` is wall.
    fn new(frame: Bounds, open: Bounds, monitor: &Monitor) -> Result<Self> {
        let width = frame.width() as usize;
        let length = frame.width() as u64 * (frame.height() as u64).next_multiple_of(ROWS as u64);
        monitor.allow("the search", 2 * length)?;
        let mut values = filled(WALL, length.try_into().unwrap_or(usize::MAX))?;
        let strips = values.as_chunks_mut::<ROWS>().0.chunks_mut(width);
        for (strip, bottom) in strips.zip((frame.min.y..).step_by(ROWS)) {
            let is_open = |row| (open.min.y..=open.max.y).contains(&(bottom + row as i64));
            let column = std::array::from_fn(|row| if is_open(row) { UNREACHED } else { WALL });
            strip[(open.min.x - frame.min.x) as usize..][..open.width() as usize].fill(column);
        }
        Ok(Self { frame, values })
    }

    fn bar(&mut self, open: Bounds, is_obstacle: Obstacles<'_>, monitor: &Monitor) -> Result<()> {
        for (done, cell) in (0..).zip(open.cells()) {
            if cell.x == open.min.x {
                monitor.report("computing", done, open.area())?;
            }
            if is_obstacle(cell)? {
                let position = self.position(cell);
                self.values[position] = OBSTACLE;
            }
        }
        Ok(())
    }

    /// It wraps around for a cell before the first.
    fn position(&self, cell: Cell) -> usize {
        let (Move { x, y }, rows) = (Move::between(self.frame.min, cell), ROWS as i64);
        ((y.div_euclid(rows) * self.frame.width() + x) * rows + y.rem_euclid(rows)) as usize
    }

    fn offsets(&self, step: Move) -> Offsets {
        std::array::from_fn(|row| {
            let from = self.frame.min + Move { x: 0, y: row as i64 };
            self.position(from + step).wrapping_sub(row)
        })
    }

    fn into_grid(mut self) -> Grid<u16> {
        let width = self.frame.width() as usize;
        let mut columns = vec![[0; ROWS]; width];
        for strip in self.values.chunks_mut(width * ROWS) {
            columns.as_flattened_mut().copy_from_slice(strip);
            for (y, row) in (0..ROWS).zip(strip.chunks_mut(width)) {
                row.iter_mut().zip(&columns).for_each(|(value, column)| *value = column[y]);
            }
        }
        self.values.truncate(self.frame.area() as usize);
        Grid { bounds: self.frame, values: self.values }
    }
}

#[inline(always)]
fn moved(from: usize, offsets: &Offsets) -> usize {
    from.wrapping_add(offsets[from % ROWS])
}

/// The fewest moves from `source` to each cell of `window`, which holds it, and to some around.
/// With `obstacles`, which might wall in any detour, routes keep to the window.
pub(super) fn search(
    rule: &Rule,
    source: Cell,
    window: Bounds,
    obstacles: Option<Obstacles<'_>>,
    monitor: &Monitor,
) -> Result<Grid<u16>> {
    let rides = rule.piece.rides(rule.squares().lattice());
    // Two long moves that nearly undo each other turn at a corner well outside the window.
    let longest_ride = rides.iter().map(|ride| ride.reach()).max().unwrap_or(0);
    let detour =
        longest_ride * (window.width().max(window.height()) / 2).min(rule.max_reach as i64);
    let margin = if obstacles.is_some() { 0 } else { MARGIN * rule.reach() + detour };
    let open = window.grown(margin).clipped(rule.squares().extent());
    let mut strips = Strips::new(open.grown(rule.reach()), open, monitor)?;
    if let Some(is_obstacle) = obstacles {
        strips.bar(open, is_obstacle, monitor)?;
    }
    let leaps = rule.moves().into_iter().filter(|step| !rides.contains(step));
    let leaps: Vec<Offsets> = leaps.map(|step| strips.offsets(step)).collect();
    let lines: Vec<Offsets> = rides.iter().map(|step| strips.offsets(*step)).collect();
    let mut wave = vec![strips.position(source)];
    let mut next = Vec::new();
    let distances = strips.values.as_mut_slice();
    distances[wave[0]] = 0;
    let mut reached = 0;
    for distance in 1..UNREACHED {
        if distance.is_multiple_of(SORTED_EVERY) {
            wave.sort_unstable();
        }
        // A move at a time, so that its branch stays predictable along each side of the wave.
        for batch in wave.chunks(BATCH) {
            for offsets in &leaps {
                for from in batch {
                    let to = moved(*from, offsets);
                    if distances[to] == UNREACHED {
                        distances[to] = distance;
                        next.push(to);
                    }
                }
            }
        }
        for offsets in &lines {
            for from in &wave {
                let mut to = *from;
                for _ in 0..rule.max_reach {
                    to = moved(to, offsets);
                    if distances[to] == UNREACHED {
                        distances[to] = distance;
                        next.push(to);
                    } else if distances[to] != distance && distances[to] != OBSTACLE {
                        // A wall, or a nearer cell from which the line goes at least as far.
                        break;
                    }
                }
            }
        }
        if next.is_empty() {
            return Ok(strips.into_grid());
        }
        reached += next.len() as u64;
        monitor.report("searching", reached, open.area())?;
        wave.clear();
        std::mem::swap(&mut wave, &mut next);
    }
    Err(Error::request(message![
        "a distance passes the limit of 65,532 moves; lower ",
        OptionName::Radius
    ]))
}
