//! The square spiral of A316667: right from the centre, then anticlockwise.

use super::{Board, Bounds, Cell, Lattice, Numbering, OPEN, Side};

pub(super) static NUMBERING: Numbering = Numbering {
    board: Board::Spiral,
    lattice: Lattice::Square,
    extent: Bounds::new(-OPEN, -OPEN, OPEN, OPEN),
    index,
    cell,
    shell: |cell| Lattice::Square.ring(cell),
    side: Side::between_diagonals,
    winds: false,
};

/// Counts from each ring's top left corner, which has index (2 × ring)².
fn index(Cell { x, y }: Cell) -> i64 {
    let ring = x.abs().max(y.abs());
    let from_corner = 2 * ring + x - y;
    if x > -y { 4 * ring * ring - from_corner } else { 4 * ring * ring + from_corner }
}

fn cell(index: i64) -> Cell {
    let ring = (index.isqrt() + 1) / 2;
    match index - 4 * ring * ring {
        past if past < -2 * ring => Cell::new(ring, past + 3 * ring),
        past if past < 0 => Cell::new(-ring - past, ring),
        past if past < 2 * ring => Cell::new(-ring, ring - past),
        past => Cell::new(past - 3 * ring, -ring),
    }
}
