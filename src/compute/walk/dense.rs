//! A flat block of visit counts around (0, 0), for the part of a walk that is dense.

use std::ops::Range;

use crate::base::error::Result;
use crate::base::monitor::out_of_memory;
use crate::board::{Bounds, Cell, Move};

/// The count of a cell beyond the board's edge: no visit limit lets a piece land there.
pub(super) const WALL: u8 = u8::MAX;
/// Steps that a piece can take from a cell that it has just written, before the block has to be
/// told again; fewer for a long leaper, whose margin would be mostly empty.
const MARGIN_STEPS: i64 = 24;
const WIDEST_MARGIN: i64 = 256;
/// Cells in a block that grows by smaller steps.
const LARGE: u64 = 1 << 24;

/// How far the longest of `offsets` leads. Moves come in opposite pairs, so a window of that much on
/// each side holds them all, and its bounds need checking only once.
#[inline(always)]
pub(super) fn span_of(offsets: &[usize]) -> usize {
    offsets.iter().map(|offset| (*offset as isize).unsigned_abs()).max().unwrap_or(0)
}

/// One byte a cell. A *point* is a cell in the block's own coordinates, which may be sheared so
/// that rows run the way that the piece does.
pub(super) struct Dense {
    /// The points that are counted here.
    pub(super) points: Bounds,
    pub(super) counts: Vec<u8>,
    /// The most that one move changes either coordinate of a point.
    pub(super) reach: i64,
    /// Every count outside it is 0, so that a sweep need not wipe the whole block for each start.
    pub(super) used: Bounds,
    /// Every point that a piece on the board can look at.
    limit: Bounds,
    board: Bounds,
    shear: Option<i64>,
}

impl Dense {
    /// An empty block.
    pub(super) fn new(board: Bounds, moves: &[Move], shear: Option<i64>) -> Self {
        let origin = Bounds::of(Cell::default());
        let mut dense = Self {
            points: Bounds::new(0, 0, -1, -1),
            counts: Vec::new(),
            reach: 1,
            used: origin,
            limit: origin,
            board,
            shear,
        };
        dense.reach = moves.iter().map(|step| dense.shift(*step).reach()).fold(1, i64::max);
        dense.limit = dense.around(board).grown(dense.reach);
        dense
    }

    #[inline]
    pub(super) fn point(&self, cell: Cell) -> Cell {
        self.shear.map_or(cell, |run| Cell::new(cell.y, cell.x - run * cell.y))
    }

    /// The inverse of [`Self::point`].
    pub(super) fn cell(&self, point: Cell) -> Cell {
        self.shear.map_or(point, |run| Cell::new(point.y + run * point.x, point.x))
    }

    /// Where in `counts` the count of `cell` is, if the block has it.
    #[inline(always)]
    pub(super) fn position(&self, cell: Cell) -> Option<usize> {
        let point = self.point(cell);
        self.points.contains(point).then(|| self.points.position(point))
    }

    /// The inverse of [`Self::position`].
    pub(super) fn cell_at(&self, position: usize) -> Cell {
        self.cell(self.points.cell_at(position as u64))
    }

    /// `step` in the block's own coordinates.
    pub(super) fn shift(&self, step: Move) -> Move {
        Move::between(Cell::default(), self.point(Cell::default() + step))
    }

    /// How far apart in `counts` the two ends of `step` are, wrapped around if it is backwards.
    pub(super) fn offset(&self, step: Move) -> usize {
        let Move { x, y } = self.shift(step);
        (y * self.points.width() + x) as usize
    }

    /// The box of points around `cells`.
    pub(super) fn around(&self, cells: Bounds) -> Bounds {
        cells
            .corners()
            .into_iter()
            .fold(Bounds::of(self.point(cells.min)), |all, corner| all.with(self.point(corner)))
    }

    /// `points` and the room that a piece needs around them, `times` over.
    pub(super) fn with_margin(&self, points: Bounds, times: i64) -> Bounds {
        points.grown(times * self.margin()).clipped(self.limit)
    }

    fn margin(&self) -> i64 {
        (MARGIN_STEPS * self.reach).min(WIDEST_MARGIN).max(self.reach)
    }

    /// The block's points, with some more on both sides of each axis on which `wanted` sticks out.
    pub(super) fn stretched_towards(&self, wanted: Bounds) -> Bounds {
        let old = self.points;
        let both = old.union(wanted);
        // A small block is rebuilt seldom; a large one leaves little memory idle.
        let parts = if old.area() < LARGE { 8 } else { 20 };
        let growth = |old: i64, both: i64| if both > old { old / parts + self.reach } else { 0 };
        old.grown_by(Move {
            x: growth(old.width(), both.width()),
            y: growth(old.height(), both.height()),
        })
        .clipped(self.limit)
    }

    /// The columns of row `y` of `points` that are on the board, counted from its left.
    fn on_board(&self, points: Bounds, y: i64) -> Range<usize> {
        let first = self.cell(Cell::new(points.min.x, y));
        let along = Move::between(first, self.cell(Cell::new(points.min.x + 1, y)));
        // Neither coordinate of a cell ever falls along a row.
        let columns = |at: i64, stride: i64, low: i64, high: i64| match stride {
            0 => 0..if (low..=high).contains(&at) { i64::MAX } else { 0 },
            _ => (low - at + stride - 1).div_euclid(stride)..(high - at).div_euclid(stride) + 1,
        };
        let Bounds { min, max } = self.board;
        let (by_x, by_y) =
            (columns(first.x, along.x, min.x, max.x), columns(first.y, along.y, min.y, max.y));
        let start = by_x.start.max(by_y.start).clamp(0, points.width());
        start as usize..by_x.end.min(by_y.end).clamp(start, points.width()) as usize
    }

    /// Extends the block to `new`. Rows move in place, so the counts are never held twice.
    pub(super) fn grow(&mut self, new: Bounds) -> Result<()> {
        let old = self.points;
        let (length, width) = (new.area() as usize, new.width() as usize);
        self.counts.try_reserve_exact(length - self.counts.len()).map_err(out_of_memory)?;
        self.counts.resize(length, 0);
        for y in (new.min.y..=new.max.y).rev() {
            let row = new.position(Cell::new(new.min.x, y));
            let open = self.on_board(new, y);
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
        self.points = new;
        Ok(())
    }

    /// The count of `point`, which is in the block, for writing.
    pub(super) fn count_mut(&mut self, point: Cell) -> &mut u8 {
        if self.clearance(point) < self.margin() {
            self.used =
                self.used.union(self.with_margin(Bounds::of(point), 2)).clipped(self.points);
        }
        &mut self.counts[self.points.position(point)]
    }

    /// The count of `cell`, for writing, if it lies so far inside that the block need not be told.
    #[inline]
    pub(super) fn inner_count_mut(&mut self, cell: Cell) -> Option<&mut u8> {
        let point = self.point(cell);
        let is_inner = self.clearance(point) >= self.margin();
        is_inner.then(|| &mut self.counts[self.points.position(point)])
    }

    /// The steps that a piece on `cell` can take straight in `counts`, whichever way it goes.
    pub(super) fn safe_steps(&self, cell: Cell) -> usize {
        (self.clearance(self.point(cell)).max(0) / self.reach) as usize
    }

    /// Those of the safe steps before which it can also read the points `sight` away.
    pub(super) fn safe_steps_seeing(&self, cell: Cell, sight: i64) -> usize {
        let (Cell { x, y }, Bounds { min, max }) = (self.point(cell), self.points);
        let inside = (x - min.x).min(y - min.y).min(max.x - x).min(max.y - y);
        let seeing =
            if sight > self.reach { (inside - sight).max(0) / self.reach } else { i64::MAX };
        self.safe_steps(cell).min(usize::try_from(seeing).unwrap_or(usize::MAX))
    }

    /// A piece may read and write every point this near to `point` straight in `counts`.
    fn clearance(&self, point: Cell) -> i64 {
        let (Bounds { min, max }, limit) = (self.used, self.limit);
        let to = |distance: i64, unreachable: bool| if unreachable { i64::MAX } else { distance };
        to(point.x - min.x, min.x == limit.min.x)
            .min(to(point.y - min.y, min.y == limit.min.y))
            .min(to(max.x - point.x, max.x == limit.max.x))
            .min(to(max.y - point.y, max.y == limit.max.y))
    }

    /// Lands on the cells that `indices` into `moves` lead to from `cell`, until one is visited
    /// already. Gives the last cell and the steps: none unless the block holds all of `covered`.
    pub(super) fn repeat(
        &mut self,
        cell: Cell,
        moves: &[Move],
        indices: &[u8],
        covered: Bounds,
    ) -> (Cell, u64) {
        if covered.clipped(self.points) != covered {
            return (cell, 0);
        }
        self.used = self.used.union(covered);
        let offsets: Vec<usize> = moves.iter().map(|step| self.offset(*step)).collect();
        let mut at = self.points.position(self.point(cell));
        let mut steps = 0;
        let counts = self.counts.as_mut_slice();
        for index in indices {
            let to = at.wrapping_add(offsets[usize::from(*index)]);
            if counts[to] > 0 {
                break;
            }
            counts[to] = 1;
            at = to;
            steps += 1;
        }
        (self.cell_at(at), steps)
    }

    /// The positions of each row in which a count may be above 0.
    pub(super) fn used_rows(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let (used, points) = (self.used, self.points);
        let starts =
            (used.min.y..=used.max.y).map(move |y| points.position(Cell::new(used.min.x, y)));
        starts.map(move |start| start..start + used.width() as usize)
    }

    pub(super) fn clear(&mut self) {
        let used = self.used;
        let has_walls =
            !used.corners().into_iter().all(|corner| self.board.contains(self.cell(corner)));
        for y in used.min.y..=used.max.y {
            let row = self.points.position(Cell::new(used.min.x, y));
            let open = if has_walls { self.on_board(used, y) } else { 0..used.width() as usize };
            self.counts[row..][open].fill(0);
        }
        self.used = Bounds::of(Cell::default());
    }
}
