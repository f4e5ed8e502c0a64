//! The board itself: its chequer, its edges, and the line that its numbers run along.

use kurbo::{BezPath, Rect};

use crate::board::{Bounds, Cell, Lattice, Move};
use crate::draw::{Color, Group, Margins};
use crate::figure::scene::panel::Layer;
use crate::figure::scene::projection::footprints;
use crate::figure::scene::viewport::Viewport;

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

/// The line that the numbering runs along to the cells of `part`, as far as `end` squares from the
/// first. A fraction stops between two. `color` is that of the stretch that leads to a cell, unless
/// there is to be none.
pub(crate) fn numbering(
    part: Bounds,
    end: f64,
    width: f64,
    color: impl Fn(Cell) -> Option<Color> + Send + Sync + 'static,
) -> impl Layer {
    move |out, port| {
        let near = port.bounds().clipped(part).grown(1).clipped(port.squares.extent());
        let index = |cell| port.squares.square(cell) - port.squares.first;
        // A view from far out has many more cells than the line has reached.
        let mut cells: Vec<(u64, Cell)> = if end < near.area() as f64 {
            let reached = port.squares.rising().map(|(_, cell)| cell).take(end as usize + 2);
            reached.filter(|cell| near.contains(*cell)).map(|cell| (index(cell), cell)).collect()
        } else {
            near.cells().map(|cell| (index(cell), cell)).collect()
        };
        cells.sort_unstable();
        // Where the numbering jumps to a new row or ring, a line would only cross the board.
        let steps = cells.array_windows().filter(|[(index, from), (next, to)]| {
            index + 1 == *next && (*index as f64) < end && Move::between(*from, *to).reach() == 1
        });
        let stretches = steps.filter_map(|[(index, from), (_, to)]| {
            let (start, share) = (port.view.point(*from), (end - *index as f64).min(1.0));
            let stop = port.view.point(*to);
            Some((color(*to)?, start, if share < 1.0 { start.lerp(stop, share) } else { stop }))
        });
        for joined in stretches.collect::<Vec<_>>().chunk_by(|a, b| a.0 == b.0 && a.2 == b.1) {
            let (color, start, _) = joined[0];
            let mut line = BezPath::new();
            line.move_to(start);
            joined.iter().for_each(|(_, _, stop)| line.line_to(*stop));
            out.stroke(&line, width, color);
        }
    }
}
