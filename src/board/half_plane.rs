//! The board of A306527: the upper half plane, in arches from right to left.

use super::{Board, Bounds, Cell, Lattice, Numbering, OPEN, Side};

pub(super) static NUMBERING: Numbering = Numbering {
    board: Board::HalfPlane,
    lattice: Lattice::Square,
    extent: Bounds::new(-OPEN, 0, OPEN, OPEN),
    index,
    cell,
    shell: |cell| Lattice::Square.ring(cell),
    side: Side::between_diagonals,
    winds: false,
};

/// The index of an arch's middle cell.
fn keystone(arch: i64) -> i64 {
    arch * (2 * arch + 1)
}

fn index(Cell { x, y }: Cell) -> i64 {
    let arch = x.abs().max(y);
    keystone(arch) - x - x.signum() * (arch - y)
}

fn cell(index: i64) -> Cell {
    let estimate = (index / 2).isqrt();
    let arch = if index > keystone(estimate) + 2 * estimate { estimate + 1 } else { estimate };
    let past = index - keystone(arch);
    Cell::new(-past.clamp(-arch, arch), arch.min(2 * arch - past.abs()))
}
