//! What a field's cells may lie on: a board of their own, or the line of their numbering.

use std::sync::Arc;

use kurbo::{BezPath, Rect};

use crate::board::{Lattice, Move};
use crate::compute::{Field, Value};
use crate::draw::{Color, Margins, polygon};
use crate::figure::panel::{Layer, Panel};
use crate::figure::scale::ColorScale;

/// The width of a board's frame.
pub(super) const FRAME: f64 = 5.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ground {
    Page,
    /// It shows between the cells and around them, so that none is lost in the page.
    Board(Color),
    /// The cells are chequered, and their colours go to the line that runs through them.
    Numbering,
}

/// Lays a board of `color` under `field`, with a frame `frame` pixels wide.
pub(super) fn add_board(panel: &mut Panel, field: &Arc<dyn Field>, color: Color, frame: f64) {
    let field = field.clone();
    if panel.viewport.view.lattice == Lattice::Square {
        let board = panel.viewport.rect(field.bounds().min);
        let board = board.union(panel.viewport.rect(field.bounds().max));
        let board = board.intersect(panel.viewport.area);
        if !board.is_zero_area() {
            panel.add(move |out, _| out.fill(board, color));
            add_frame(panel, board, color, frame);
        }
        return;
    }
    panel.add(move |out, port| {
        let outline = polygon(field.rim().into_iter().map(|cell| port.view.point(cell)));
        out.shape(&outline, color);
        out.stroke(&outline, 1.155 * port.view.scale + 2.0 * frame, color);
    });
}

pub(super) fn add_frame(panel: &mut Panel, around: Rect, color: Color, width: f64) {
    if width > 0.0 {
        panel.overlay(move |out, _| out.border(around.grown(width), width, color));
    }
}

/// The line from each square that has a value to the next, where those are neighbours.
pub(super) fn numbering_line(field: Arc<dyn Field>, scale: Arc<ColorScale>) -> impl Layer {
    move |out, port| {
        let width = (0.09 * port.view.scale).max(port.look.px(1.6));
        let near = port.bounds().grown(1).clipped(field.bounds()).cells();
        let mut numbered: Vec<_> =
            near.filter_map(|cell| Some((field.value(cell).number()?, cell))).collect();
        numbered.sort_unstable();
        let steps = numbered.array_windows().filter(|[(square, from), (next, to)]| {
            square + 1 == *next && Move::between(*from, *to).reach() == 1
        });
        let colored = steps.filter_map(|[(_, from), (square, to)]| {
            Some((scale.color(Value::Number(*square))?, *from, *to))
        });
        for alike in colored.collect::<Vec<_>>().chunk_by(|a, b| a.0 == b.0 && a.2 == b.1) {
            let (color, first, _) = alike[0];
            let mut line = BezPath::new();
            line.move_to(port.view.point(first));
            alike.iter().for_each(|(_, _, to)| line.line_to(port.view.point(*to)));
            out.stroke(&line, width, color);
        }
    }
}
