//! The board of A316588: a corner at the top left, each antidiagonal numbered downward.

use super::{Board, Bounds, Cell, Lattice, Numbering, OPEN, Side, triangle_root};

pub(super) static NUMBERING: Numbering = Numbering {
    board: Board::Diagonal,
    lattice: Lattice::Square,
    extent: Bounds::new(0, -OPEN, OPEN, 0),
    index,
    cell,
    shell: |cell| cell.x - cell.y,
    side: |_| Side { id: 0, clearance: OPEN },
    winds: false,
};

fn index(Cell { x, y }: Cell) -> i64 {
    let diagonal = x - y;
    diagonal * (diagonal + 1) / 2 - y
}

fn cell(index: i64) -> Cell {
    let diagonal = triangle_root(index);
    let row = index - index_of_top(diagonal);
    Cell::new(diagonal - row, -row)
}

fn index_of_top(diagonal: i64) -> i64 {
    (i128::from(diagonal) * i128::from(diagonal + 1) / 2) as i64
}
