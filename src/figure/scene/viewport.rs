//! The part of a board that a view shows in a rectangle of the page.

use std::sync::Arc;

use kurbo::{Point, Rect, Size};

use super::projection::{Projection, ground};
use crate::board::{Bounds, Cell, Lattice, Squares};
use crate::draw::{Color, Group, Margins};
use crate::figure::style::Look;

/// Beyond this many cells, a board is not drawn cell by cell.
pub(crate) const MOST_CELLS: u64 = 70_000;

/// What a tile or a border leaves free along each side of its cell, as a share of that.
pub(crate) const GAP: f64 = 0.02;

/// All that a layer needs to draw itself.
#[derive(Clone)]
pub(crate) struct Viewport {
    pub(crate) look: Arc<Look>,
    pub(crate) squares: Squares,
    pub(crate) view: Projection,
    pub(crate) area: Rect,
}

impl Viewport {
    /// A close-up of whole cells in `room`, about `across` high, as near to centred on `focus` as
    /// the cells of `extent` allow.
    pub(crate) fn close_up(&self, room: Rect, focus: Cell, across: f64, extent: Bounds) -> Self {
        let lattice = self.view.lattice;
        let exact = room.size().min_side() / across;
        let scale = if exact >= 8.0 { exact.floor() } else { exact };
        let odd_cells = |room: f64| match lattice {
            Lattice::Square => scale * (2.0 * ((room / scale + 1e-6 - 1.0) / 2.0).floor() + 1.0),
            Lattice::Hex => room,
        };
        let size = Size::new(odd_cells(room.width()), odd_cells(room.height()));
        let area = Rect::from_origin_size(room.origin().round(), size);
        let mut view = Projection::pinned(lattice, scale, ground(lattice, focus), area.center());
        let fills = extent.width().min(extent.height()) as f64 * scale >= size.max_side();
        if fills && lattice == Lattice::Square {
            view = view.kept_on(extent, area);
        }
        self.showing(view, area)
    }

    /// Another view of the same board.
    pub(crate) fn showing(&self, view: Projection, area: Rect) -> Self {
        Self { view, area, ..self.clone() }
    }

    /// The on-board cell that shows at `pixel`.
    pub(crate) fn cell_at(&self, pixel: Point) -> Option<Cell> {
        let cell = self.area.contains(pixel).then(|| self.view.cell_at(pixel));
        cell.filter(|cell| self.squares.at(*cell).is_some())
    }

    /// A box around the on-board cells that show.
    pub(crate) fn bounds(&self) -> Bounds {
        self.view.cells_in(self.area).clipped(self.squares.extent())
    }

    /// The cells of `part` that show or are a few pixels from it, if any do.
    pub(crate) fn around(&self, part: Bounds) -> Option<Bounds> {
        Some(self.view.cells_in(self.area.grown(4.0)).clipped(part)).filter(|it| it.area() > 0)
    }

    pub(crate) fn has_few_cells(&self) -> bool {
        self.bounds().area() <= MOST_CELLS
    }

    /// The on-board cells that show, wholly or in part.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.cells_of(self.squares.extent())
    }

    pub(crate) fn cells_of(&self, part: Bounds) -> impl Iterator<Item = Cell> + '_ {
        let near = self.bounds().clipped(part).cells();
        near.filter(|cell| self.rect(*cell).overlaps(self.area.grown(-0.01)))
    }

    /// Whether the centre of `cell` shows.
    pub(crate) fn shows(&self, cell: Cell) -> bool {
        self.area.contains(self.view.point(cell))
    }

    pub(crate) fn rect(&self, cell: Cell) -> Rect {
        self.view.rect(super::projection::footprint(self.view.lattice, cell))
    }

    /// The shade of `cell` on a chequered board.
    pub(crate) fn shade(&self, cell: Cell) -> Color {
        let shades = if self.view.lattice == Lattice::Hex { 3 } else { 2 };
        self.look.colors.cells[(cell.x - cell.y).rem_euclid(shades) as usize]
    }

    /// Fills `cell`, leaving `inset` pixels free along each side.
    pub(crate) fn fill(&self, out: &mut Group, cell: Cell, inset: f64, color: Color) {
        match self.view.lattice {
            Lattice::Square => out.fill(self.rect(cell).grown(-inset), color),
            // Hexagons that only just touch would let the page show through their soft edges.
            Lattice::Hex if inset == 0.0 => out.shape(&self.view.hexagon(cell, -0.35), color),
            Lattice::Hex => out.shape(&self.view.hexagon(cell, inset), color),
        }
    }

    /// Draws a border just inside `cell`, where it keeps clear of the words.
    pub(crate) fn outline(&self, out: &mut Group, cell: Cell, width: f64, color: Color) {
        let inset = GAP * self.view.scale;
        match self.view.lattice {
            Lattice::Square => out.border(self.rect(cell).grown(-inset), width, color),
            Lattice::Hex => out.stroke(&self.view.hexagon(cell, inset + width / 2.0), width, color),
        }
    }
}
