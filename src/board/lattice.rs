//! The geometry of square and hexagonal cells: symmetries, distances and places in the plane.

use super::{Cell, Move};

/// The height of a row of hexagons whose centres are 1 apart: sin 60°.
const HEX_ROW: f64 = 0.866_025_403_784_438_6;

/// The shape of a board's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lattice {
    Square,
    Hex,
}

impl Lattice {
    /// `step` and its other rotations.
    #[inline]
    pub(crate) fn turns(self, step: Move) -> impl Iterator<Item = Move> {
        let turned = move |&Move { x, y }: &Move| match self {
            Self::Square => Some(Move { x: -y, y: x }),
            Self::Hex => Some(Move { x: -y, y: x + y }),
        };
        std::iter::successors(Some(step), turned).take(if self == Self::Hex { 6 } else { 4 })
    }

    /// The distinct rotations and reflections of `step`.
    pub(crate) fn images(self, step: Move) -> Vec<Move> {
        let mirrored = |turned: Move| [turned, Move { x: turned.y, y: turned.x }];
        let mut images: Vec<Move> = self.turns(step).flat_map(mirrored).collect();
        images.sort();
        images.dedup();
        images
    }

    /// The squared straight distance from (0, 0).
    pub(crate) fn euclid(self, Cell { x, y }: Cell) -> i64 {
        match self {
            Self::Square => x * x + y * y,
            Self::Hex => x * x + x * y + y * y,
        }
    }

    /// The squared straight length of `step`.
    pub(crate) fn length(self, step: Move) -> i64 {
        self.euclid(Cell::default() + step)
    }

    /// Steps from (0, 0) across the sides of cells.
    pub(crate) fn taxicab(self, cell: Cell) -> i64 {
        match self {
            Self::Square => cell.x.abs() + cell.y.abs(),
            Self::Hex => self.ring(cell),
        }
    }

    /// King's steps from (0, 0).
    pub(crate) fn ring(self, Cell { x, y }: Cell) -> i64 {
        match self {
            Self::Square => x.abs().max(y.abs()),
            Self::Hex => x.abs().max(y.abs()).max((x + y).abs()),
        }
    }

    /// How far right each row starts of the row below it, and how far apart rows are.
    pub(crate) fn shear_and_row(self) -> (f64, f64) {
        match self {
            Self::Square => (0.0, 1.0),
            Self::Hex => (0.5, HEX_ROW),
        }
    }

    /// The centre of `cell` in the plane, where neighbours are 1 apart.
    #[inline]
    pub(crate) fn plane(self, cell: Cell) -> (f64, f64) {
        let (shear, row) = self.shear_and_row();
        (cell.x as f64 + shear * cell.y as f64, row * cell.y as f64)
    }

    /// The cell that holds the fractional coordinate (`x`, `y`).
    #[inline]
    pub(crate) fn nearest(self, x: f64, y: f64) -> Cell {
        let (round_x, round_y) = ((x + 0.5).floor(), (y + 0.5).floor());
        if self == Self::Square {
            return Cell::new(round_x as i64, round_y as i64);
        }
        let (off_x, off_y) = (x - round_x, y - round_y);
        if off_x.abs() >= off_y.abs() {
            Cell::new((round_x + (off_x + 0.5 * off_y).round()) as i64, round_y as i64)
        } else {
            Cell::new(round_x as i64, (round_y + (off_y + 0.5 * off_x).round()) as i64)
        }
    }

    /// The anticlockwise angle from `before` to `after` in degrees, above 0 and up to 360.
    pub(crate) fn turn(self, before: Move, after: Move) -> f64 {
        let (shear, row) = self.shear_and_row();
        // Whole-number products keep straight on exactly straight.
        let cross = (before.x * after.y - before.y * after.x) as f64 * row;
        let dot = (before.x * after.x + before.y * after.y) as f64
            + (before.x * after.y + before.y * after.x) as f64 * shear;
        let degrees = cross.atan2(dot).to_degrees();
        if degrees > 0.0 { degrees } else { degrees + 360.0 }
    }
}
