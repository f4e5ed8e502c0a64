//! The board itself: its chequer, its edges, and the line that its numbers run along.

use kurbo::{BezPath, Rect};

use crate::board::{Lattice, Move};
use crate::draw::{Group, Margins};
use crate::figure::panel::Layer;
use crate::figure::view::footprints;
use crate::figure::viewport::Viewport;

/// The line through the numbering is for small windows near the first square.
const MOST_NUMBERED: u64 = 20_000;

pub(crate) fn chequer(out: &mut Group, port: &Viewport) {
    // Three close shades alone do not show the shape of a hexagon.
    let inset = if port.view.lattice == Lattice::Hex { 0.015 * port.view.scale } else { 0.0 };
    if port.has_few_cells() {
        port.cells().for_each(|cell| port.fill(out, cell, inset, port.shade(cell)));
    }
}

/// The board's edges, as far as they run beside `along`.
pub(crate) fn edges(along: Rect) -> impl Layer {
    move |out, Viewport { look, squares, view, .. }| {
        let board = view.rect(footprints(view.lattice, squares.extent().corners()));
        let width = look.px(1.6).round().max(1.0);
        // On small cells the edge stands off a little, or the path would cover it.
        let board = board.grown((look.px(4.0) - view.scale / 2.0).max(0.0));
        let seen = board.intersect(along);
        let sides = [
            (board.x0 - along.x0, Rect { x1: seen.x0 + width, ..seen }),
            (board.y0 - along.y0, Rect { y1: seen.y0 + width, ..seen }),
            (along.y1 - board.y1, Rect { y0: seen.y1 - width, ..seen }),
        ];
        for (inward, side) in sides {
            if inward > -1.0 {
                out.fill(side, look.colors.muted);
            }
        }
    }
}

/// The line that the numbering runs along.
pub(crate) fn numbering(out: &mut Group, port: &Viewport) {
    let last = port.cells().map(|cell| port.squares.square(cell)).max().unwrap_or(0);
    if last > MOST_NUMBERED {
        return;
    }
    let mut line = BezPath::new();
    let mut before = None;
    for (_, cell) in port.squares.rising().take_while(|(square, _)| *square <= last) {
        // Where the numbering jumps to a new row or ring, a line would only cross the board.
        match before.replace(cell).map(|before| Move::between(before, cell).reach()) {
            Some(1) => line.line_to(port.view.point(cell)),
            _ => line.move_to(port.view.point(cell)),
        }
    }
    out.stroke(&line, 0.035 * port.view.scale, port.look.colors.background);
}
