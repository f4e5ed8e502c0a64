//! What the first chapter draws: the numbering, the way to the start, and the piece's leaps.

use kurbo::Line;

use crate::board::Cell;
use crate::draw::{Margins, direction, disc, eased};
use crate::figure::animation::tracing::Tracing;
use crate::figure::scene::layers::board::{self, chequer, edges};
use crate::figure::scene::layers::labels::{CellLabel, Numerals, labels, opacity_within};
use crate::figure::scene::panel::{Layer, Panel};
use crate::figure::scene::viewport::Viewport;
use crate::figure::scene::{pointer, symbols};
use crate::figure::words::Label;
use crate::rule::Rule;

/// On the way, a landmark fades in between these distances from the first square.
const LANDMARK_GAPS: (f64, f64) = (70.0, 130.0);

/// What the camera sees at one moment.
pub(super) struct StageView {
    /// What is drawn, and the smaller part of that which is seen.
    pub(super) port: Viewport,
    pub(super) seen: Viewport,
    pub(super) numerals: Option<Numerals>,
}

/// The bare board, with a line through its first `traced` squares. `opacity` is that of each
/// square's number, counting from 0.
fn bare_board(
    stage: &StageView,
    is_chequered: bool,
    traced: f64,
    opacity: impl Fn(u64) -> f64,
) -> Panel {
    let StageView { port, seen, numerals } = stage;
    let mut panel = Panel::new(port.clone());
    if is_chequered {
        panel.add(chequer);
    }
    panel.add(edges(port.area));
    if traced > 0.0 {
        let accent = port.look.colors.numbering();
        panel.add(board::numbering(port.squares.extent(), traced, port.look.px(4.0), move |_| {
            Some(accent)
        }));
    }
    if let Some(numerals) = *numerals {
        let color = port.look.colors.on_board(port.look.colors.text);
        let each = port.cells().map(|cell| {
            let square = port.squares.square(cell);
            let label = CellLabel::new(cell, square as i64, None, color);
            CellLabel {
                backing: Some(port.shade(cell)),
                opacity: opacity(square - port.squares.first) * opacity_within(seen, cell),
                ..label
            }
        });
        panel.add(labels(numerals, each.collect()));
    }
    panel
}

/// The numbering, when `share` of its tracing is over.
pub(super) fn numbering(stage: &StageView, share: f64) -> Panel {
    let tracing = Tracing::new(&stage.seen, share);
    bare_board(stage, true, tracing.end(), |index| tracing.opacity(index))
}

/// Squares 10, 100, 1000 and so on, on the way to `start`, where there is room for them.
fn landmarks(start: Cell) -> impl Layer {
    move |out, Viewport { look, view, squares, .. }| {
        let first = view.point(squares.cell(squares.first));
        let last = squares.square(start);
        let (near, far) = LANDMARK_GAPS;
        for square in (1..=last.max(1).ilog10())
            .map(|power| 10_u64.pow(power))
            .filter(|square| 2 * square < last)
        {
            let at = view.point(squares.cell(square));
            out.faded(eased((at.distance(first) / look.px(1.0) - near) / (far - near)), |out| {
                out.shape(&disc(at, look.px(9.0)), look.colors.muted);
                let (style, text) = (look.muted(30.0), &square.to_string());
                // It reads towards the start, where there is room.
                let way = (view.point(start).x - first.x).signum();
                let middle = at + (way * (look.px(12.0) + style.width(text) / 2.0), look.px(22.0));
                out.text(style.centred(text, middle));
            });
        }
    }
}

/// The board on the way from the first square to `start`.
pub(super) fn journey(stage: &StageView, is_chequered: bool, start: Cell) -> Panel {
    let mut panel = bare_board(stage, is_chequered, 0.0, |_| 1.0);
    let (squares, has_numbers) = (stage.port.squares, stage.numerals.is_some());
    let first = squares.cell(squares.first);
    if !has_numbers {
        panel.add(landmarks(start));
    }
    panel.add(move |out, port| {
        let Viewport { look, view, .. } = port;
        let middle = view.point(first).midpoint(view.point(start));
        for (cell, color) in [(first, look.colors.text), (start, look.colors.start)] {
            if has_numbers {
                port.outline(out, cell, look.px(6.0), color);
            } else {
                let label = Label::Square(squares.square(cell));
                pointer::draw_moving(
                    out,
                    port,
                    cell,
                    Some(&label),
                    middle - view.point(cell),
                    color,
                );
            }
        }
    });
    panel
}

/// An arrow from `from` for each move, one after another as `share` goes to 1.
pub(super) fn leaps(rule: &Rule, from: Cell, share: f64) -> impl Layer + use<> {
    let squares = rule.squares();
    let rides = rule.piece.rides(squares.lattice());
    let mut moves = rule.moves();
    moves.retain(|step| squares.extent().contains(from + *step));
    moves.sort_by(|a, b| (a.y as f64).atan2(a.x as f64).total_cmp(&(b.y as f64).atan2(b.x as f64)));
    let has_outlines = !rule.piece.goes_anywhere();
    move |out, port| {
        let Viewport { look, view, area, .. } = port;
        for (index, step) in moves.iter().enumerate() {
            let begins = 0.7 * index as f64 / moves.len() as f64;
            let mut cells = vec![from + *step];
            while let Some(next) = cells.last().map(|last| *last + *step)
                && rides.contains(step)
                && squares.extent().contains(next)
                && area.grown(-view.scale).contains(view.point(next))
                && cells.len() < 64
            {
                cells.push(next);
            }
            let line = Line::new(view.point(from), view.point(cells[cells.len() - 1]));
            let clear = direction(line.p1 - line.p0) * view.scale;
            out.faded(eased((share - begins) / 0.3), |out| {
                if has_outlines {
                    let color = look.colors.on_board(look.colors.text);
                    cells.iter().for_each(|cell| port.outline(out, *cell, look.px(3.0), color));
                }
                symbols::arrow(out, look, line.p0 + clear * 0.42, line.p1 - clear * 0.27);
            });
        }
    }
}
