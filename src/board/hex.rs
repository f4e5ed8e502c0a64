//! The hexagonal spiral of A327131. Each ring runs clockwise and ends on its top right corner.

use super::{Board, Bounds, Cell, Lattice, Numbering, OPEN, Side, triangle_root};

pub(super) static NUMBERING: Numbering = Numbering {
    board: Board::Hex,
    lattice: Lattice::Hex,
    extent: Bounds::new(-OPEN, -OPEN, OPEN, OPEN),
    index,
    cell,
    shell: |cell| Lattice::Hex.ring(cell),
    side: |Cell { x, y }| Side {
        id: 4 * usize::from(x > 0) + 2 * usize::from(y > 0) + usize::from(x + y > 0),
        clearance: (x.abs() - 1).min(y.abs() - 1).min(((x + y).abs() - 1) / 2),
    },
    winds: false,
};

/// The corners of ring 1, clockwise from the top right and back to it.
const CORNERS: [(i64, i64); 7] = [(0, 1), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)];

fn index(cell: Cell) -> i64 {
    let Cell { x, y } = cell;
    let ring = Lattice::Hex.ring(cell);
    let along = if x > 0 && y >= 0 {
        x
    } else if x == ring {
        ring - y
    } else if y == -ring || x + y == -ring {
        3 * ring - x
    } else if x == -ring {
        4 * ring + y
    } else {
        6 * ring + x
    };
    3 * ring * (ring - 1) + along
}

fn cell(index: i64) -> Cell {
    if index == 0 {
        return Cell::default();
    }
    let ring = triangle_root((index - 1) / 6) + 1;
    let along = index - 3 * ring * (ring - 1);
    let side = (along - 1) / ring;
    let past = along - side * ring;
    let (from, to) = (CORNERS[side as usize], CORNERS[side as usize + 1]);
    Cell::new(from.0 * (ring - past) + to.0 * past, from.1 * (ring - past) + to.1 * past)
}
