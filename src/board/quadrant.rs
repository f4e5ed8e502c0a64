//! The board of A344230: the upper right quarter, each shell numbered up and then left.

use super::{Board, Bounds, Cell, Lattice, Numbering, OPEN, Side};

pub(super) static NUMBERING: Numbering = Numbering {
    board: Board::Quadrant,
    lattice: Lattice::Square,
    extent: Bounds::new(0, 0, OPEN, OPEN),
    index,
    cell,
    shell: |cell| cell.x.max(cell.y),
    side: Side::between_diagonals,
    winds: false,
};

fn index(Cell { x, y }: Cell) -> i64 {
    let shell = x.max(y);
    shell * (shell + 1) + y - x
}

fn cell(index: i64) -> Cell {
    let shell = index.isqrt();
    let past_corner = index - shell * (shell + 1);
    Cell::new(shell - past_corner.max(0), shell + past_corner.min(0))
}
