//! Where the cells of a view fall on the page.

use kurbo::{Affine, BezPath, Point, Rect, TranslateScale, Vec2};

use crate::board::{Bounds, Cell, Lattice, Squares};
use crate::draw::polygon;

/// From the centre of a hexagon to a corner, where neighbours are 1 apart: 1 / √3.
const HEX_CORNER: f64 = 0.577_350_269_189_625_8;

/// The centre of `cell` on the ground: the board laid flat with y down and neighbours 1 apart.
#[inline]
pub(crate) fn ground(lattice: Lattice, cell: Cell) -> Point {
    let (x, y) = lattice.plane(cell);
    Point::new(x, -y)
}

/// The ground that `cell` covers.
pub(crate) fn footprint(lattice: Lattice, cell: Cell) -> Rect {
    let height = if lattice == Lattice::Hex { 2.0 * HEX_CORNER } else { 1.0 };
    Rect::from_center_size(ground(lattice, cell), (1.0, height))
}

/// The ground that `cells` cover, or cell (0, 0) if there are none.
pub(crate) fn footprints(lattice: Lattice, cells: impl IntoIterator<Item = Cell>) -> Rect {
    let each = cells.into_iter().map(|cell| footprint(lattice, cell));
    each.reduce(|all, one| all.union(one)).unwrap_or(footprint(lattice, Cell::default()))
}

/// The scale at which the ground `extent` just fills `area`.
pub(crate) fn scale_to_fit(extent: Rect, area: Rect) -> f64 {
    (area.width().max(1.0) / extent.width()).min(area.height().max(1.0) / extent.height())
}

/// What a view does to the ground: a scale and a shift onto the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Projection {
    pub(crate) lattice: Lattice,
    /// Pixels from one cell to the next.
    pub(crate) scale: f64,
    /// Where cell (0, 0) is.
    origin: Vec2,
}

impl Projection {
    /// The view that shows the ground at `spot` on the page at `pixel`.
    pub(crate) fn pinned(lattice: Lattice, scale: f64, spot: Point, pixel: Point) -> Self {
        Self { lattice, scale, origin: pixel.to_vec2() - spot.to_vec2() * scale }
    }

    pub(crate) fn moved(self, by: Vec2) -> Self {
        Self { origin: self.origin + by, ..self }
    }

    /// The same view, moved by under a pixel so that cells of whole pixels start on one.
    pub(crate) fn aligned(self) -> Self {
        let half = Vec2::splat(self.scale / 2.0);
        Self { origin: (self.origin - half).round() + half, ..self }
    }

    /// The same view, moved so that no part of `area` lies beyond the board's edges.
    pub(crate) fn kept_on(self, board: Bounds, area: Rect) -> Self {
        let board = self.rect(footprints(self.lattice, board.corners()));
        let x = (area.x0 - board.x0).min(0.0) + (area.x1 - board.x1).max(0.0);
        let y = (area.y0 - board.y0).min(0.0) + (area.y1 - board.y1).max(0.0);
        self.moved(Vec2::new(x, y))
    }

    fn to_page(self) -> TranslateScale {
        TranslateScale::new(self.origin, self.scale)
    }

    #[inline]
    pub(crate) fn point(&self, cell: Cell) -> Point {
        self.to_page() * ground(self.lattice, cell)
    }

    /// From cell coordinates that count from `zero` to the page.
    pub(crate) fn counting_from(&self, zero: Cell) -> Affine {
        let (shear, row) = self.lattice.shear_and_row();
        let Point { x, y } = self.point(zero);
        Affine::new([self.scale, 0.0, shear * self.scale, -row * self.scale, x, y])
    }

    /// Where a rectangle of ground falls.
    pub(crate) fn rect(&self, ground: Rect) -> Rect {
        self.to_page() * ground
    }

    /// The ground that `area` shows.
    pub(crate) fn ground(&self, area: Rect) -> Rect {
        self.to_page().inverse() * area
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
        let (left, top) = self.coordinates(area.origin());
        let (right, bottom) = self.coordinates(Point::new(area.x1, area.y1));
        let [min_x, min_y, max_x, max_y] = [left.floor(), bottom.floor(), right.ceil(), top.ceil()]
            .map(|side| side.clamp(-far, far) as i64);
        Bounds::new(min_x, min_y, max_x, max_y)
    }

    /// The hexagon at `cell`, with its sides drawn in by `inset` pixels.
    pub(crate) fn hexagon(&self, cell: Cell, inset: f64) -> BezPath {
        let right = [(0.0, -HEX_CORNER), (0.5, -HEX_CORNER / 2.0), (0.5, HEX_CORNER / 2.0)];
        let right = right.map(|corner| Vec2::from(corner) * (self.scale - 2.0 * inset));
        let corners = right.into_iter().chain(right.map(|corner| -corner));
        polygon(corners.map(|corner| self.point(cell) + corner))
    }
}
