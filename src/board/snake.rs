//! The board of A393433: the upper right quarter, in L-shaped shells of alternating direction.

use super::{Board, Cell, Numbering, Side, quadrant};

pub(super) static NUMBERING: Numbering = Numbering {
    board: Board::Snake,
    index: |cell| (quadrant::NUMBERING.index)(mirrored(cell)),
    cell: |index| mirrored((quadrant::NUMBERING.cell)(index)),
    // The order of the moves changes from each shell to the next.
    side: |_| Side { id: 0, clearance: 0 },
    ..quadrant::NUMBERING
};

/// Turns each even shell around.
fn mirrored(cell: Cell) -> Cell {
    if cell.x.max(cell.y) % 2 == 0 { Cell::new(cell.y, cell.x) } else { cell }
}
