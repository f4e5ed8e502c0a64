//! A numbered close-up of one place on a path.

use kurbo::Rect;

use super::board::Board;
use super::path::{Path, Shown};
use crate::board::{Bounds, Cell, Lattice, Move};
use crate::compute::Decision;
use crate::draw::direction;
use crate::figure::layers::labels::Numerals;
use crate::figure::layers::marks;
use crate::figure::panel::{Layer, Panel};
use crate::figure::style::{Labels, Marker};
use crate::figure::symbols;
use crate::figure::view::footprints;
use crate::figure::viewport::Viewport;

/// A close-up is this many cells wide if the piece's reach and the numbers allow.
const ROOMY: f64 = 5.0;
const MARKER_ROOM: f64 = 1.1;
/// Numbers smaller than this make a close-up narrow down to the piece's reach.
const COMFORTABLE_TEXT: f64 = 17.0;
const CHEQUERED_SCALE: f64 = 8.0;

/// The cells around `focus` in `room`, with those of `also`.
pub(super) fn viewport(
    path: &Path,
    main: &Viewport,
    room: Rect,
    focus: Cell,
    also: &[Cell],
) -> Viewport {
    let lattice = main.view.lattice;
    let around = path.excerpt.walk.rule.moves().into_iter().map(|step| focus + step);
    let cells = around.chain(also.iter().copied());
    let bounds = cells.clone().fold(Bounds::of(focus), Bounds::with);
    let focus = Cell::new(bounds.min.x.midpoint(bounds.max.x), bounds.min.y.midpoint(bounds.max.y));
    // With each cell's mirror image, the view is centred on a cell.
    let cells = cells.flat_map(|cell| [cell, focus + Move::between(cell, focus)]);
    let slack = if lattice == Lattice::Hex { 0.1 } else { 0.0 };
    let needed = footprints(lattice, cells).size().max_side() + slack;
    // Where cells are smaller than markers, the outermost markers need room.
    let needed = needed.max((needed - 1.0) * MARKER_ROOM);
    let of_width = |across| main.close_up(room, focus, across, main.squares.extent());
    let roomy = of_width(needed.max(ROOMY));
    let is_comfortable = main.squares.square(focus) < 1_000_000
        && Numerals::of_squares(&roomy, main.look.px(COMFORTABLE_TEXT)).is_some();
    if is_comfortable { roomy } else { of_width(needed) }
}

/// An arrow that stops short of the numbers or the markers at both ends.
fn arrow(from: Cell, to: Cell, is_numbered: bool) -> impl Layer {
    move |out, Viewport { look, view, .. }| {
        let (from, to) = (view.point(from), view.point(to));
        let heading = direction(to - from);
        let to_side = view.scale / (heading.x.abs() / 0.41).max(heading.y.abs() / 0.36);
        let clear = heading * if is_numbered { to_side } else { look.px(13.0) };
        symbols::arrow(out, look, from + clear, to - clear);
    }
}

/// A close-up with an arrow on `step`. Where a move is chosen by more than its number,
/// `decision` shows why.
pub(super) fn panel(
    path: &Path,
    port: Viewport,
    step: Option<(Cell, Cell)>,
    decision: Option<&Decision>,
) -> Panel {
    let shown = Shown { dim_until: u64::MAX, ..path.finished() };
    let numerals = path.numerals(&port, true);
    let is_chequered = port.view.scale >= port.look.px(CHEQUERED_SCALE);
    let mut panel = Board { numerals, decision, is_chequered }.panel(path, port, shown);
    if !path.excerpt.trapped && numerals.is_some() && path.style.shows(Marker::End) {
        let end = path.excerpt.end;
        panel
            .add(move |out, port| port.outline(out, end, port.look.px(2.5), port.look.colors.text));
    }
    if let Some((from, to)) = step.filter(|(from, to)| from != to) {
        panel.add(arrow(from, to, numerals.is_some()));
    }
    if numerals.is_none() && path.style.labels != Labels::None {
        panel.add(marks::tags(path.marks(shown)));
    }
    panel
}
