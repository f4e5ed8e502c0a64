//! The diamond spiral of A329022: rings of equal taxicab distance, numbered anticlockwise.

use super::{Board, Bounds, Cell, Lattice, Numbering, OPEN, Side, triangle_root};

pub(super) static NUMBERING: Numbering = Numbering {
    board: Board::Diamond,
    lattice: Lattice::Square,
    extent: Bounds::new(-OPEN, -OPEN, OPEN, OPEN),
    index,
    cell,
    shell: |cell| Lattice::Square.taxicab(cell),
    side: |Cell { x, y }| Side {
        id: 2 * usize::from(x > 0) + usize::from(y > 0),
        clearance: x.abs().min(y.abs()) - 2,
    },
    winds: false,
};

/// Counts from each ring's top corner, which has index 2 × ring². A ring starts just after its
/// bottom corner, and ends there.
fn index(Cell { x, y }: Cell) -> i64 {
    let ring = x.abs() + y.abs();
    if x > 0 { 2 * ring * ring - (ring - y) } else { 2 * ring * ring + (ring - y) }
}

fn cell(index: i64) -> Cell {
    if index == 0 {
        return Cell::default();
    }
    let ring = triangle_root((index - 1) / 4) + 1;
    let past = index - 2 * ring * ring;
    let y = ring - past.abs();
    Cell::new((y.abs() - ring) * past.signum(), y)
}
