//! What a field's cells may lie on: a board of their own, or the line of their numbering.

use std::sync::Arc;

use kurbo::Rect;

use crate::board::Lattice;
use crate::compute::Field;
use crate::draw::{Color, Margins, polygon};
use crate::figure::scene::panel::Panel;

/// The width of a board's frame.
pub(crate) const FRAME: f64 = 5.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Backdrop {
    Page,
    /// It shows between the cells and around them, so that none is lost in the page.
    Board(Color),
    /// The cells are chequered, and their colours go to the line that runs through them.
    Numbering,
}

/// Lays a board of `color` under `field`, with a frame `frame` pixels wide.
pub(crate) fn add_board(panel: &mut Panel, field: &Arc<dyn Field>, color: Color, frame: f64) {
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

pub(crate) fn add_frame(panel: &mut Panel, around: Rect, color: Color, width: f64) {
    if width > 0.0 {
        panel.overlay(move |out, _| out.border(around.grown(width), width, color));
    }
}
