//! Arrows, diagrams of leaps and tags, for boards and legends alike.

use kurbo::{BezPath, Line, Point, Rect, Vec2};

use crate::draw::{Color, Group, Margins, TextStyle, around, direction, disc, polygon};
use crate::figure::style::Look;

pub(super) const RIM: f64 = 2.5;

/// A shape with a rim that sets it off from whatever is below.
pub(super) fn rimmed(out: &mut Group, look: &Look, outline: &BezPath, color: Color, rim: f64) {
    out.stroke(outline, 2.0 * look.px(rim), look.colors.background);
    out.shape(outline, color);
}

/// A piece in the middle of `area`, with a dot on each of its `leaps`.
pub(crate) fn leaps(out: &mut Group, look: &Look, leaps: &[Vec2], area: Rect) {
    let reach = leaps.iter().map(|leap| leap.x.abs().max(leap.y.abs())).fold(1.0, f64::max);
    let scale = area.width() / (2.0 * reach + 1.0);
    let size = (0.72 * scale).clamp(look.px(5.0), look.px(13.0));
    let scale = scale.min((area.width() - size) / (2.0 * reach));
    out.fill(area, look.colors.cells[0]);
    // Where the leaps land on whole cells that can be told apart, those can be counted.
    if scale >= look.px(5.0) && leaps.iter().all(|leap| *leap == leap.round()) {
        let along = -reach as i32..=reach as i32;
        let cells = along.clone().flat_map(|x| along.clone().map(move |y| (x, y)));
        for (x, y) in cells.filter(|(x, y)| (x + y) % 2 == 0) {
            let at = area.center() + Vec2::new(x.into(), y.into()) * scale;
            out.fill(around(at, scale), look.colors.cells[0].mix(look.colors.muted, 0.25));
        }
    }
    let color = look.colors.on_board(look.colors.text);
    out.stroke(&disc(area.center(), size), look.px(1.5), color);
    leaps.iter().for_each(|leap| out.shape(&disc(area.center() + *leap * scale, size), color));
}

fn arrowhead(tip: Point, heading: Vec2, length: f64) -> BezPath {
    let along = heading * length;
    let across = along.turn_90() * 0.44;
    polygon([tip, tip - along + across, tip - along * 0.78, tip - along - across])
}

/// The mark of a piece that is still moving.
pub(crate) fn moving(out: &mut Group, look: &Look, at: Point, heading: Vec2, size: f64) {
    let head = arrowhead(at + heading * look.px(0.6 * size), heading, look.px(size));
    rimmed(out, look, &head, look.colors.text, RIM + 0.5);
}

pub(crate) fn arrow(out: &mut Group, look: &Look, from: Point, to: Point) {
    let heading = direction(to - from);
    // A short arrow is a small one, or it would be all head.
    let look = &look.scaled((from.distance(to) / look.px(38.0)).clamp(0.4, 1.0));
    let length = look.px(17.0).min(from.distance(to));
    let shaft = Line::new(from, to - heading * (0.7 * length));
    out.stroke(&shaft, look.px(6.0), look.colors.background);
    rimmed(out, look, &arrowhead(to, heading, length), look.colors.text, 1.5);
    out.stroke(&shaft, look.px(3.0), look.colors.text);
}

/// Text on a backing of its own, so that it reads over anything.
#[derive(Clone, Copy)]
pub(crate) struct Tag<'a> {
    pub(crate) text: &'a str,
    pub(crate) style: TextStyle,
    pub(crate) backing: Color,
}

impl Tag<'_> {
    /// The room that it takes around `centre`.
    pub(crate) fn area(self, centre: Point) -> Rect {
        let size = self.style.size;
        Rect::from_center_size(centre, (self.style.width(self.text) + 0.7 * size, 1.35 * size))
    }

    pub(crate) fn draw(self, out: &mut Group, centre: Point) {
        out.shape(&self.area(centre).to_rounded_rect(0.28 * self.style.size), self.backing);
        out.text(self.style.centred(self.text, centre));
    }

    /// The rooms that it could take beside `owner`, the best first.
    pub(crate) fn rooms_beside(self, owner: Rect) -> impl Iterator<Item = Rect> + Clone {
        let half = self.area(Point::ZERO).grown(0.1 * self.style.size);
        let (left, right) = (owner.x0 - half.x1, owner.x1 + half.x1);
        let (high, low) = (owner.y0 + half.y1, owner.y1 - half.y1);
        let (above, below) = (owner.y0 - half.y1, owner.y1 + half.y1);
        let middle = owner.center().x;
        let sides = [(right, high), (left, high), (right, low), (left, low)];
        let ends = [(middle, above), (middle, below)];
        let corners = [(right, above), (left, above), (right, below), (left, below)];
        sides.into_iter().chain(ends).chain(corners).map(move |centre| self.area(centre.into()))
    }
}

/// Whether `area` lies in `room` and clear of `taken`.
pub(crate) fn is_free(area: Rect, room: Rect, taken: &[Rect]) -> bool {
    room.contains_rect(area) && !taken.iter().any(|other| other.overlaps(area))
}

/// Whether `line` runs through `area`, near enough.
pub(crate) fn crosses(line: Line, area: Rect) -> bool {
    (0..=32).any(|part| area.contains(line.p0.lerp(line.p1, f64::from(part) / 32.0)))
}
