//! The camera: where cells fall on the picture.

use super::geometry::{Point, Rect, point};
use crate::board::{Bounds, Cell, Lattice, Squares};

/// From the centre of a hexagon to a corner, where neighbours are 1 apart: 1 / √3.
const HEX_CORNER: f64 = 0.577_350_269_189_625_8;

/// The centre of `cell` on the ground: the board laid flat with y down and neighbours 1 apart.
pub(crate) fn ground(lattice: Lattice, cell: Cell) -> Point {
    let (x, y) = lattice.plane(cell);
    point(x, -y)
}

/// The ground that `cell` covers.
pub(crate) fn footprint(lattice: Lattice, cell: Cell) -> Rect {
    let height = if lattice == Lattice::Hex { 2.0 * HEX_CORNER } else { 1.0 };
    Rect::around(ground(lattice, cell), 1.0, height)
}

/// The ground that `cells` cover, or cell (0, 0) if there are none.
pub(crate) fn footprints(lattice: Lattice, cells: impl IntoIterator<Item = Cell>) -> Rect {
    let each = cells.into_iter().map(|cell| footprint(lattice, cell));
    each.reduce(Rect::union).unwrap_or(footprint(lattice, Cell::default()))
}

/// A scale and a shift from the ground to pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct View {
    pub(crate) lattice: Lattice,
    /// Pixels from one cell to the next.
    pub(crate) scale: f64,
    /// Where cell (0, 0) is.
    pub(crate) origin: Point,
}

impl View {
    /// The scale at which `content` just fills `area`.
    pub(crate) fn scale_to_fit(content: Rect, area: Rect) -> f64 {
        (area.width().max(1.0) / content.width()).min(area.height().max(1.0) / content.height())
    }

    /// The view that shows the ground at `place` on the pixel `pixel`.
    pub(crate) fn pinned(lattice: Lattice, scale: f64, place: Point, pixel: Point) -> Self {
        Self { lattice, scale, origin: pixel - place * scale }
    }

    /// The same view, moved by under a pixel so that cells of whole pixels start on one.
    pub(crate) fn aligned(self) -> Self {
        let half = self.scale / 2.0;
        let align = |coordinate: f64| (coordinate - half).round() + half;
        Self { origin: point(align(self.origin.x), align(self.origin.y)), ..self }
    }

    /// The same view, moved so that no part of `area` lies beyond the board's edges.
    pub(crate) fn kept_on(self, board: Bounds, area: Rect) -> Self {
        let board = self.rect(footprints(self.lattice, board.corners()));
        let x = (area.left - board.left).min(0.0) + (area.right - board.right).max(0.0);
        let y = (area.top - board.top).min(0.0) + (area.bottom - board.bottom).max(0.0);
        Self { origin: self.origin + point(x, y), ..self }
    }

    #[inline]
    pub(crate) fn point(&self, cell: Cell) -> Point {
        self.origin + ground(self.lattice, cell) * self.scale
    }

    /// Where a rectangle of ground falls.
    pub(crate) fn rect(&self, ground: Rect) -> Rect {
        let centre = self.origin + ground.centre() * self.scale;
        Rect::around(centre, ground.width() * self.scale, ground.height() * self.scale)
    }

    /// The ground that `area` shows.
    pub(crate) fn ground(&self, area: Rect) -> Rect {
        let centre = (area.centre() - self.origin) * (1.0 / self.scale);
        Rect::around(centre, area.width() / self.scale, area.height() / self.scale)
    }

    /// The fractional cell coordinates of `pixel`.
    #[inline]
    pub(crate) fn coordinates(&self, pixel: Point) -> (f64, f64) {
        let (shear, row) = self.lattice.shear_and_row();
        let y = (self.origin.y - pixel.y) / (self.scale * row);
        ((pixel.x - self.origin.x) / self.scale - shear * y, y)
    }

    #[inline]
    pub(crate) fn cell_at(&self, pixel: Point) -> Cell {
        let (x, y) = self.coordinates(pixel);
        self.lattice.nearest(x, y)
    }

    /// A box of cells that holds every numbered cell in `area`.
    pub(crate) fn cells_in(&self, area: Rect) -> Bounds {
        let far = Squares::NUMBERED.max.x as f64;
        let (left, top) = self.coordinates(point(area.left, area.top));
        let (right, bottom) = self.coordinates(point(area.right, area.bottom));
        let [min_x, min_y, max_x, max_y] = [left.floor(), bottom.floor(), right.ceil(), top.ceil()]
            .map(|side| side.clamp(-far, far) as i64);
        Bounds::new(min_x, min_y, max_x, max_y)
    }

    /// The largest part of `area` that cuts no square cell.
    pub(crate) fn whole_cells(&self, area: Rect) -> Rect {
        let seen = self.ground(area.grown(1.0));
        let (left, top) = ((seen.left - 0.5).ceil() + 0.5, (seen.top - 0.5).ceil() + 0.5);
        let whole = Rect::new(left, top, (seen.right - left).floor(), (seen.bottom - top).floor());
        if self.lattice == Lattice::Square { self.rect(whole) } else { area }
    }

    /// The corners of the hexagon at `cell`, with its sides drawn in by `inset` pixels.
    pub(crate) fn hexagon(&self, cell: Cell, inset: f64) -> Vec<Point> {
        let (half, corner) = (0.5, HEX_CORNER);
        let right = [point(0.0, -corner), point(half, -corner / 2.0), point(half, corner / 2.0)];
        let corners = right.into_iter().chain(right.map(|corner| corner * -1.0));
        corners.map(|corner| self.point(cell) + corner * (self.scale - 2.0 * inset)).collect()
    }
}
