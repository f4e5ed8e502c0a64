//! Breadth-first search over the moves of a piece.

use super::Grid;
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::board::{Bounds, Cell, Move};
use crate::rule::Rule;

/// A cell that no route reaches.
pub(super) const UNREACHED: u16 = u16::MAX - 1;
/// A cell that the search may not enter.
const WALL: u16 = u16::MAX;
/// How far beyond the window to search, in reaches of the piece. By the Steinitz lemma, the moves
/// of any route can be put in an order that stays this near to the straight line between its ends.
const MARGIN: i64 = 4;

/// The fewest moves from `source` to each cell of `window`, which holds it, and to some around.
pub(super) fn search(
    rule: &Rule,
    source: Cell,
    window: Bounds,
    monitor: &Monitor,
) -> Result<Grid<u16>> {
    let rides = rule.piece.rides(rule.squares().lattice());
    // Two long moves that nearly undo each other turn at a corner well outside the window.
    let longest_ride = rides.iter().map(|ride| ride.reach()).max().unwrap_or(0);
    let detour =
        longest_ride * (window.width().max(window.height()) / 2).min(rule.max_reach as i64);
    let open = window.grown(MARGIN * rule.reach() + detour).clipped(rule.squares().extent());
    let frame = open.grown(rule.reach());
    monitor.allow("the search", 2 * frame.area())?;
    let mut grid = Grid::new(frame, WALL)?;
    for y in open.min.y..=open.max.y {
        grid.row_mut(open, y).fill(UNREACHED);
    }
    let offset = |step: &Move| (step.y * frame.width() + step.x) as usize;
    let leaps: Vec<usize> =
        rule.moves().iter().filter(|step| !rides.contains(step)).map(offset).collect();
    let lines: Vec<usize> = rides.iter().map(offset).collect();
    let distances = grid.values.as_mut_slice();
    let mut wave = vec![frame.position(source)];
    let mut next = Vec::new();
    distances[wave[0]] = 0;
    let mut reached = 0;
    for distance in 1..UNREACHED {
        // A move at a time, so that its branch stays predictable along each side of the wave.
        for offset in &leaps {
            for from in &wave {
                let to = from.wrapping_add(*offset);
                if distances[to] == UNREACHED {
                    distances[to] = distance;
                    next.push(to);
                }
            }
        }
        for offset in &lines {
            for from in &wave {
                let mut to = *from;
                for _ in 0..rule.max_reach {
                    to = to.wrapping_add(*offset);
                    if distances[to] == UNREACHED {
                        distances[to] = distance;
                        next.push(to);
                    } else if distances[to] != distance {
                        // A wall, or a nearer cell from which the line goes at least as far.
                        break;
                    }
                }
            }
        }
        if next.is_empty() {
            return Ok(grid);
        }
        reached += next.len() as u64;
        monitor.report("searching", reached, open.area())?;
        wave.clear();
        std::mem::swap(&mut wave, &mut next);
    }
    Err(Error::request("a distance passes the limit of 65,533 moves; lower --radius"))
}
