//! How a mark is drawn: a ring on its cell, and a line from there to its label.

use kurbo::{Line, Point, Rect, Size, Vec2};

use super::viewport::Viewport;
use crate::board::Cell;
use crate::draw::{Color, Group, TextStyle, direction, disc};
use crate::figure::style::{LEGEND_TEXT, Look};
use crate::figure::words::{Label, Phrase};

/// In an animation, a pointer is this many times as large, for the back row.
const ENLARGED: f64 = 1.5;

/// A mark that has been found on the board.
#[derive(Clone)]
pub(crate) struct Pointer {
    pub(crate) cell: Cell,
    /// The step that it names, on a walk.
    pub(crate) step: Option<u64>,
    pub(crate) label: Label,
}

/// The ring of a pointer.
#[derive(Clone, Copy)]
pub(crate) struct Ring {
    pub(crate) centre: Point,
    pub(crate) radius: f64,
}

impl Ring {
    pub(crate) fn draw(self, out: &mut Group, look: &Look, color: Color) {
        let ring = disc(self.centre, 2.0 * self.radius);
        out.stroke(&ring, look.px(6.0), look.colors.background);
        out.stroke(&ring, look.px(2.5), color);
    }

    /// The room of a label of `size` at the end of a line of `length` along `way`, and that line.
    pub(crate) fn label_room(self, size: Size, way: Vec2, length: f64) -> (Rect, Line) {
        let end = self.centre + way * (self.radius + length);
        let to_side = way / way.x.abs().max(way.y.abs());
        let centre = end + Vec2::new(to_side.x * size.width, to_side.y * size.height) / 2.0;
        (Rect::from_center_size(centre, size), Line::new(end, self.centre + way * self.radius))
    }
}

/// The label of a pointer, wrapped and measured.
pub(crate) struct LabelBox {
    lines: Vec<String>,
    style: TextStyle,
    padding: Vec2,
    pub(crate) size: Size,
}

impl LabelBox {
    pub(crate) fn new(label: &Label, look: &Look, width: f64) -> Self {
        let style = look.body(LEGEND_TEXT);
        let lines = style.balanced(&label.words(&look.language), width);
        let widest = lines.iter().map(|line| style.width(line)).fold(0.0, f64::max);
        let padding = Vec2::new(0.35, 0.1) * style.size;
        let size =
            Size::new(widest, lines.len() as f64 * style.leading()) + (2.0 * padding).to_size();
        Self { lines, style, padding, size }
    }

    /// Draws it in `area`, with the `line` from there to its ring.
    pub(crate) fn draw(&self, out: &mut Group, look: &Look, area: Rect, line: Line, color: Color) {
        let colors = &look.colors;
        // Its rim stops short of the ring.
        let rim = Line::new(line.p0, line.p1 + direction(line.p0 - line.p1) * look.px(4.0));
        out.stroke(&rim, look.px(5.0), colors.background);
        out.stroke(&line, look.px(2.0), color);
        let backing = area.to_rounded_rect(0.28 * self.style.size);
        out.shape(&backing, colors.background);
        out.stroke(&backing, look.px(1.2), colors.muted);
        let corner = area.origin() + self.padding;
        self.style.paragraph(&self.lines, corner).for_each(|line| out.text(line));
    }
}

/// A pointer to `cell`, with any label on the side that `way` points to. Unlike a still's, it does
/// not look for room, and so moves smoothly with the camera.
pub(crate) fn draw_moving(
    out: &mut Group,
    port: &Viewport,
    cell: Cell,
    label: Option<&Label>,
    way: Vec2,
    color: Color,
) {
    let Viewport { view, area, .. } = port;
    let look = &port.look.scaled(ENLARGED);
    let ring = Ring { centre: view.point(cell), radius: look.px(17.0).max(0.56 * view.scale) };
    ring.draw(out, look, color);
    let Some(label) = label else { return };
    let label = LabelBox::new(label, look, 0.4 * area.width());
    let (room, mut line) = ring.label_room(label.size, direction(way), look.px(14.0));
    // It keeps off the sides for as long as its ring is in view.
    let (inner, half) = (area.inflate(-look.px(24.0), 0.0), room.width() / 2.0);
    let inward = (inner.x0 - room.x0).max(0.0) + (inner.x1 - room.x1).min(0.0);
    let room = room + Vec2::new(inward.clamp(-half, half), 0.0);
    line.p0.x = line.p0.x.clamp(room.x0, room.x1);
    out.clear_text(room, 0.2 * view.scale);
    label.draw(out, look, room, line, color);
}
