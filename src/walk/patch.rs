//! A flat rectangle of visit counts around (0, 0), for the part of a walk that is dense.

use crate::base::error::Result;
use crate::base::monitor::out_of_memory;
use crate::board::{Bounds, Cell, Move};

/// The count of a cell beyond the board's edge: no visit limit lets a piece land there.
const WALL: u8 = u8::MAX;

/// One byte a cell, with a wall as thick as the piece's reach along the board's edges.
pub(super) struct Patch {
    /// The on-board cells that are counted here.
    pub(super) bounds: Bounds,
    /// `bounds` and its walls.
    pub(super) frame: Bounds,
    pub(super) counts: Vec<u8>,
    /// Every count outside it is 0, so that a sweep need not wipe the whole patch for each start.
    used: Bounds,
    board: Bounds,
    reach: i64,
}

impl Patch {
    pub(super) fn new(board: Bounds, reach: i64) -> Self {
        let nothing = Bounds::new(0, 0, -1, -1);
        let used = Bounds::of(Cell::default());
        Self { bounds: nothing, frame: nothing, counts: Vec::new(), used, board, reach }
    }

    /// `bounds` with walls on the sides where it meets the board's edge.
    pub(super) fn framed(&self, bounds: Bounds) -> Bounds {
        let wall = |meets: bool| if meets { self.reach } else { 0 };
        Bounds::new(
            bounds.min.x - wall(bounds.min.x == self.board.min.x),
            bounds.min.y - wall(bounds.min.y == self.board.min.y),
            bounds.max.x + wall(bounds.max.x == self.board.max.x),
            bounds.max.y + wall(bounds.max.y == self.board.max.y),
        )
    }

    /// Extends the patch to `bounds`. Rows move in place, so the counts are never held twice.
    pub(super) fn grow(&mut self, bounds: Bounds) -> Result<()> {
        let (old, new) = (self.frame, self.framed(bounds));
        let (length, width) = (new.area() as usize, new.width() as usize);
        self.counts.try_reserve_exact(length - self.counts.len()).map_err(out_of_memory)?;
        self.counts.resize(length, 0);
        let column = |x: i64| (x - new.min.x) as usize;
        for y in (new.min.y..=new.max.y).rev() {
            let row = new.position(Cell::new(new.min.x, y));
            let mut kept = 0..0;
            if (old.min.y..=old.max.y).contains(&y) {
                let from = old.position(Cell::new(old.min.x, y));
                kept = column(old.min.x)..column(old.max.x + 1);
                self.counts.copy_within(from..from + kept.len(), row + kept.start);
            }
            let row = &mut self.counts[row..row + width];
            let inside = (bounds.min.y..=bounds.max.y).contains(&y);
            row[..kept.start].fill(if inside { 0 } else { WALL });
            row[kept.end..].fill(if inside { 0 } else { WALL });
            row[..column(bounds.min.x)].fill(WALL);
            row[column(bounds.max.x + 1)..].fill(WALL);
        }
        (self.bounds, self.frame) = (bounds, new);
        Ok(())
    }

    /// The count of `cell`, which is in `bounds`, for writing.
    pub(super) fn count_mut(&mut self, cell: Cell) -> &mut u8 {
        if self.clearance(cell) < 4 * self.reach {
            let slack = |length: i64| length / 16 + 8 * self.reach;
            let slack = Move { x: slack(self.used.width()), y: slack(self.used.height()) };
            self.used = self.used.union(Bounds::of(cell).grown_by(slack)).clipped(self.bounds);
        }
        &mut self.counts[self.frame.position(cell)]
    }

    /// Every cell this near to `cell` may be read and written in `counts`, or is a wall.
    pub(super) fn clearance(&self, cell: Cell) -> i64 {
        let Bounds { min, max } = self.used;
        let to = |distance: i64, walled: bool| if walled { i64::MAX } else { distance };
        to(cell.x - min.x, min.x == self.board.min.x)
            .min(to(cell.y - min.y, min.y == self.board.min.y))
            .min(to(max.x - cell.x, max.x == self.board.max.x))
            .min(to(max.y - cell.y, max.y == self.board.max.y))
    }

    pub(super) fn clear(&mut self) {
        let used = self.used.clipped(self.bounds);
        for y in used.min.y..=used.max.y {
            let row = self.frame.position(Cell::new(used.min.x, y));
            self.counts[row..row + used.width() as usize].fill(0);
        }
        self.used = Bounds::of(Cell::default());
    }
}
