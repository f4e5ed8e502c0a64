//! A flat block of visit counts around (0, 0), for the part of a walk that is dense.

use std::ops::Range;

use crate::base::error::Result;
use crate::base::monitor::out_of_memory;
use crate::board::{Bounds, Cell, Move, Numbering};

/// The count of a cell beyond the board's edge: no visit limit lets a piece land there.
pub(crate) const WALL: u8 = u8::MAX;
/// Steps that a piece can take from a cell that it has just written, before the patch has to be
/// told again; fewer for a long leaper, whose margin would be mostly empty.
const MARGIN_STEPS: i64 = 24;
const WIDEST_MARGIN: i64 = 256;
/// Cells in a patch that grows by smaller steps.
const LARGE: u64 = 1 << 24;

/// One byte a cell. A *place* is a cell in the patch's own coordinates, in which rows follow the
/// board's grain.
pub(crate) struct Patch {
    /// The places that are counted here.
    pub(crate) places: Bounds,
    pub(crate) counts: Vec<u8>,
    /// The most that one move changes either coordinate of a place.
    pub(crate) reach: i64,
    /// Every count outside it is 0, so that a sweep need not wipe the whole patch for each start.
    pub(crate) used: Bounds,
    /// Every place that a piece on the board can look at.
    limit: Bounds,
    board: Bounds,
    grain: Option<i64>,
}

impl Patch {
    /// An empty patch.
    pub(crate) fn new(numbering: &Numbering, moves: &[Move]) -> Self {
        let (nothing, board) = (Bounds::new(0, 0, -1, -1), numbering.extent);
        let origin = Bounds::of(Cell::default());
        let mut patch = Self {
            places: nothing,
            counts: Vec::new(),
            reach: 1,
            used: origin,
            limit: origin,
            board,
            grain: numbering.grain,
        };
        patch.reach = moves.iter().map(|step| patch.shift(*step).reach()).fold(1, i64::max);
        patch.limit = patch.around(board).grown(patch.reach);
        patch
    }

    #[inline]
    pub(crate) fn place(&self, cell: Cell) -> Cell {
        self.grain.map_or(cell, |run| Cell::new(cell.y, cell.x - run * cell.y))
    }

    /// The inverse of [`Self::place`].
    pub(crate) fn cell(&self, place: Cell) -> Cell {
        self.grain.map_or(place, |run| Cell::new(place.y + run * place.x, place.x))
    }

    fn shift(&self, step: Move) -> Move {
        Move::between(Cell::default(), self.place(Cell::default() + step))
    }

    /// How far apart in `counts` the two ends of `step` are, wrapped around if it is backwards.
    pub(crate) fn offset(&self, step: Move) -> usize {
        let Move { x, y } = self.shift(step);
        (y * self.places.width() + x) as usize
    }

    /// The box of places around `cells`.
    pub(crate) fn around(&self, cells: Bounds) -> Bounds {
        cells
            .corners()
            .into_iter()
            .fold(Bounds::of(self.place(cells.min)), |all, corner| all.with(self.place(corner)))
    }

    /// `places` and the room that a piece needs around them, `times` over.
    pub(crate) fn with_margin(&self, places: Bounds, times: i64) -> Bounds {
        places.grown(times * self.margin()).clipped(self.limit)
    }

    fn margin(&self) -> i64 {
        (MARGIN_STEPS * self.reach).min(WIDEST_MARGIN).max(self.reach)
    }

    /// The patch's places, with some more on both sides of each axis on which `wanted` sticks out.
    pub(crate) fn stretched_towards(&self, wanted: Bounds) -> Bounds {
        let (old, both) = (self.places, self.places.union(wanted));
        // A small patch is rebuilt seldom; a large one leaves little memory idle.
        let parts = if old.area() < LARGE { 8 } else { 20 };
        let growth = |old: i64, both: i64| if both > old { old / parts + self.reach } else { 0 };
        old.grown_by(Move {
            x: growth(old.width(), both.width()),
            y: growth(old.height(), both.height()),
        })
        .clipped(self.limit)
    }

    /// The columns of row `y` of `places` that are on the board, counted from its left.
    fn on_board(&self, places: Bounds, y: i64) -> Range<usize> {
        let first = self.cell(Cell::new(places.min.x, y));
        let along = Move::between(first, self.cell(Cell::new(places.min.x + 1, y)));
        // Neither coordinate of a cell ever falls along a row.
        let columns = |at: i64, stride: i64, low: i64, high: i64| match stride {
            0 => 0..if (low..=high).contains(&at) { i64::MAX } else { 0 },
            _ => (low - at + stride - 1).div_euclid(stride)..(high - at).div_euclid(stride) + 1,
        };
        let Bounds { min, max } = self.board;
        let (by_x, by_y) =
            (columns(first.x, along.x, min.x, max.x), columns(first.y, along.y, min.y, max.y));
        let start = by_x.start.max(by_y.start).clamp(0, places.width());
        start as usize..by_x.end.min(by_y.end).clamp(start, places.width()) as usize
    }

    /// Extends the patch to `new`. Rows move in place, so the counts are never held twice.
    pub(crate) fn grow(&mut self, new: Bounds) -> Result<()> {
        let (old, length, width) = (self.places, new.area() as usize, new.width() as usize);
        self.counts.try_reserve_exact(length - self.counts.len()).map_err(out_of_memory)?;
        self.counts.resize(length, 0);
        for y in (new.min.y..=new.max.y).rev() {
            let (row, open) = (new.position(Cell::new(new.min.x, y)), self.on_board(new, y));
            let mut kept = 0..0;
            if (old.min.y..=old.max.y).contains(&y) {
                let from = old.position(Cell::new(old.min.x, y));
                kept = (old.min.x - new.min.x) as usize..(old.max.x + 1 - new.min.x) as usize;
                if from != row + kept.start {
                    self.counts.copy_within(from..from + kept.len(), row + kept.start);
                }
            }
            let row = &mut self.counts[row..row + width];
            for fresh in [0..kept.start, kept.end..width] {
                row[fresh.clone()].fill(WALL);
                row[open.start.clamp(fresh.start, fresh.end)
                    ..open.end.clamp(fresh.start, fresh.end)]
                    .fill(0);
            }
        }
        self.places = new;
        Ok(())
    }

    /// The count of `place`, which is in the patch, for writing.
    pub(crate) fn count_mut(&mut self, place: Cell) -> &mut u8 {
        if self.clearance(place) < self.margin() {
            self.used =
                self.used.union(self.with_margin(Bounds::of(place), 2)).clipped(self.places);
        }
        &mut self.counts[self.places.position(place)]
    }

    /// A piece may read and write every place this near to `place` straight in `counts`.
    pub(crate) fn clearance(&self, place: Cell) -> i64 {
        let (Bounds { min, max }, limit) = (self.used, self.limit);
        let to = |distance: i64, unreachable: bool| if unreachable { i64::MAX } else { distance };
        to(place.x - min.x, min.x == limit.min.x)
            .min(to(place.y - min.y, min.y == limit.min.y))
            .min(to(max.x - place.x, max.x == limit.max.x))
            .min(to(max.y - place.y, max.y == limit.max.y))
    }

    /// Lands on the cells that `indices` into `moves` lead to from `cell`, until one is visited
    /// already. Gives the last cell and the steps: none unless the patch holds all of `ground`.
    pub(crate) fn retread(
        &mut self,
        cell: Cell,
        moves: &[Move],
        indices: &[u8],
        ground: Bounds,
    ) -> (Cell, u64) {
        if ground.clipped(self.places) != ground {
            return (cell, 0);
        }
        self.used = self.used.union(ground);
        let offsets: Vec<usize> = moves.iter().map(|step| self.offset(*step)).collect();
        let (mut at, mut steps, counts) =
            (self.places.position(self.place(cell)), 0, self.counts.as_mut_slice());
        for index in indices {
            let to = at.wrapping_add(offsets[usize::from(*index)]);
            if counts[to] > 0 {
                break;
            }
            (counts[to], at, steps) = (1, to, steps + 1);
        }
        (self.cell(self.places.cell_at(at)), steps)
    }

    pub(crate) fn clear(&mut self) {
        let used = self.used;
        let has_walls =
            !used.corners().into_iter().all(|corner| self.board.contains(self.cell(corner)));
        for y in used.min.y..=used.max.y {
            let (row, open) = (
                self.places.position(Cell::new(used.min.x, y)),
                if has_walls { self.on_board(used, y) } else { 0..used.width() as usize },
            );
            self.counts[row..][open].fill(0);
        }
        self.used = Bounds::of(Cell::default());
    }
}
