//! Every move up to a radius, from the shortest. It grows as far as `anywhere` has to look.

use crate::base::error::Result;
use crate::base::monitor::{Monitor, make_room};
use crate::board::{Lattice, Move};

/// It grows by no more than this at a time, so that a long search can tell how far it has come.
const MOST_GROWTH: i64 = 64;

/// Only the moves of one sector are kept, and the others are their turns. The limit of the radius
/// leaves room for each in two 16-bit numbers.
#[derive(Default)]
pub(super) struct Disc {
    sector: Vec<[i16; 2]>,
    pub(super) radius: i64,
}

fn unpacked([x, y]: [i16; 2]) -> Move {
    Move { x: x.into(), y: y.into() }
}

impl Disc {
    pub(super) fn grow(&mut self, lattice: Lattice, reach: i64, monitor: &Monitor) -> Result<()> {
        let radius = (self.radius + (self.radius / 2 + 4).min(MOST_GROWTH)).min(reach);
        // Within the sector, a move gets longer with x. This is the least x that passes `radius`.
        let beyond = |radius: i64, y: i64| {
            let is_within = |x: &i64| lattice.length(Move { x: *x, y }) <= radius * radius;
            let (mut low, mut high) = (1, radius + 1);
            while low < high {
                let middle = low.midpoint(high);
                if is_within(&middle) { low = middle + 1 } else { high = middle }
            }
            low
        };
        let rows = (0..=radius).map(|y| (y, beyond(self.radius, y)..beyond(radius, y)));
        let ring = rows.flat_map(|(y, columns)| columns.map(move |x| [x as i16, y as i16]));
        let (known, more) = (self.sector.len(), ring.clone().count());
        monitor.allow("the search", ((known + more) * size_of::<[i16; 2]>()) as u64)?;
        make_room(&mut self.sector, more)?;
        self.sector.extend(ring);
        self.sector[known..].sort_unstable_by_key(|step| lattice.length(unpacked(*step)));
        self.radius = radius;
        Ok(())
    }

    /// The move with `index` among those of the sector, which rise in length.
    #[inline]
    pub(super) fn get(&self, index: usize) -> Option<Move> {
        self.sector.get(index).copied().map(unpacked)
    }

    pub(super) fn bytes(&self) -> u64 {
        size_of_val(&*self.sector) as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Bounds, Cell};

    #[test]
    fn the_turns_of_its_moves_are_all_the_moves_within_the_radius() {
        for lattice in [Lattice::Square, Lattice::Hex] {
            let mut disc = Disc::default();
            while disc.radius < 40 {
                disc.grow(lattice, 40, &Monitor::new()).unwrap();
            }
            let sector = (0..).map_while(|index| disc.get(index));
            let mut found: Vec<Move> = sector.flat_map(|step| lattice.turns(step)).collect();
            assert!(found.is_sorted_by_key(|step| lattice.length(*step)));
            let around = Bounds::of(Cell::default()).grown(60).cells();
            let mut all: Vec<Move> = around.map(|to| Move::between(Cell::default(), to)).collect();
            all.retain(|step| (1..=40 * 40).contains(&lattice.length(*step)));
            found.sort();
            all.sort();
            assert_eq!(found, all);
        }
    }
}
