//! A placement from close by, while it is played: pieces that stand on a numbered board.

use kurbo::Vec2;

use crate::board::{Cell, Lattice};
use crate::compute::{Field, Placement};
use crate::draw::Color;
use crate::figure::animation::tracing::Tracing;
use crate::figure::scene::chessman::Chessman;
use crate::figure::scene::layers::board::numbering;
use crate::figure::scene::layers::labels::{CellLabel, Numerals, labels, opacity_within};
use crate::figure::scene::panel::Panel;
use crate::figure::style::readable_on;

/// The sizes of a piece, and of the number in the corner of its square, in cells.
const PIECE: f64 = 0.8;
const CORNER_NUMBER: f64 = 0.17;

/// Adds the line of the numbering to a `panel` of the empty board, as far as `tracing` has come.
pub(super) fn add_numbering(panel: &mut Panel, field: &dyn Field, tracing: &Tracing) {
    let port = &panel.viewport;
    let (look, board) = (&port.look, port.look.colors.ivory[0]);
    let color = readable_on(board, look.colors.accent());
    let inside: Vec<Cell> = port.cells().filter(|at| field.value(*at).number().is_some()).collect();
    let color = move |cell| inside.contains(&cell).then_some(color);
    panel.add(numbering(field.bounds(), tracing.end(), look.px(4.0), color));
}

/// Adds the pieces that `field` has of `placement`. With `numbers`, the squares have theirs as far
/// as that has come.
pub(super) fn add_pieces(
    panel: &mut Panel,
    placement: &Placement,
    field: &dyn Field,
    numbers: Option<&Tracing>,
) {
    let port = &panel.viewport;
    let (colors, squares) = (&port.look.colors, port.squares);
    let board = colors.ivory[0];
    let ink = readable_on(board, board.mix(board.contrasting(), 0.8));
    let (mut empty, mut taken) = (Vec::new(), Vec::<(Cell, Chessman, Color)>::new());
    for cell in port.cells() {
        match (field.value(cell).number(), numbers) {
            (Some(player @ 1..), _) => {
                let holder = player as usize - 1;
                let chessman = Chessman::of(&placement.pieces()[holder], port.view.lattice);
                taken.push((cell, chessman, colors.armies[holder]));
            }
            (Some(_), Some(tracing)) => {
                let square = squares.square(cell);
                let opacity = tracing.opacity(square - squares.first) * opacity_within(port, cell);
                let label = CellLabel::new(cell, square as i64, None, ink);
                empty.push(CellLabel { backing: Some(board), opacity, ..label });
            }
            _ => {}
        }
    }
    if let Some(numerals) = Numerals::at_any_size(port) {
        panel.add(labels(numerals, empty));
    }
    let has_numbers = numbers.is_some();
    panel.add(move |out, port| {
        let (look, scale) = (&port.look, port.view.scale);
        let corner =
            if port.view.lattice == Lattice::Hex { (-0.44, -0.17) } else { (-0.44, -0.36) };
        for (cell, chessman, color) in &taken {
            let at = port.view.point(*cell);
            chessman.draw(out, look, at, PIECE * scale, [*color, board]);
            if has_numbers {
                let (style, number) =
                    (look.regular(CORNER_NUMBER * scale, ink), squares.square(*cell));
                out.faded(opacity_within(port, *cell), |out| {
                    out.text(style.starting(&number.to_string(), at + Vec2::from(corner) * scale));
                });
            }
        }
    });
}
