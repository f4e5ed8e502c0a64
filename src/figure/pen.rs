//! The sizes and colours of one picture, and the symbols drawn with them.

use super::geometry::{Point, Rect, point};
use super::sheet::{Lettering, Outline, Scene, Text};
use crate::draw::Color;
use crate::figure::theme::{BLOCKER, END, Inks, START, UNVISITED};
use crate::recipe::Marker;

/// Sizes in this module and its users are those of a 1920x1080 picture.
const REFERENCE_SHORT_SIDE: f64 = 1080.0;
/// A square picture has less room beside its board, so it counts as a little smaller.
const REFERENCE_LONG_SIDE: f64 = 1350.0;
/// Below this, text could not be read: a small picture drops panels instead.
const LEAST_UNIT: f64 = 0.5;
const MARKER: f64 = 21.0;
const BLOCKER_MARKER: f64 = 12.5;
const RIM: f64 = 2.5;

pub(super) fn marker_color(marker: Marker) -> Color {
    match marker {
        Marker::Start => START,
        Marker::End => END,
        Marker::Blockers => BLOCKER,
        Marker::Unvisited => UNVISITED,
    }
}

/// Inks, and the length of a reference pixel.
#[derive(Clone)]
pub(super) struct Pen {
    pub(super) inks: Inks,
    pub(super) unit: f64,
}

impl Pen {
    pub(super) fn new(inks: Inks, (width, height): (u32, u32)) -> Self {
        let (short, long) = (f64::from(width.min(height)), f64::from(width.max(height)));
        Self {
            inks,
            unit: (short / REFERENCE_SHORT_SIDE).min(long / REFERENCE_LONG_SIDE).max(LEAST_UNIT),
        }
    }

    pub(super) fn px(&self, reference: f64) -> f64 {
        reference * self.unit
    }

    pub(super) fn body(&self, size: f64) -> Lettering {
        Lettering::regular(self.px(size), self.inks.text)
    }

    pub(super) fn muted(&self, size: f64) -> Lettering {
        Lettering::regular(self.px(size), self.inks.muted)
    }

    pub(super) fn strong(&self, size: f64) -> Lettering {
        Lettering::bold(self.px(size), self.inks.text)
    }

    pub(super) fn marker_size(&self, marker: Marker) -> f64 {
        self.px(if marker == Marker::Blockers { BLOCKER_MARKER } else { MARKER })
    }

    /// Shapes differ as well as colours, since red and green look alike to many people.
    pub(super) fn marker(&self, scene: &mut Scene, marker: Marker, at: Point) {
        let size = self.marker_size(marker);
        // One quarter of a shape, turned four times.
        let fourfold = |quarter: &[Point]| {
            let turns = [point(1.0, 0.0), point(0.0, 1.0), point(-1.0, 0.0), point(0.0, -1.0)];
            let turned = |turn: Point| {
                quarter.iter().map(move |p| turn * p.x + point(-turn.y, turn.x) * p.y)
            };
            Outline::Polygon(turns.into_iter().flat_map(turned).map(|p| at + p * size).collect())
        };
        let outline = match marker {
            Marker::End if !self.inks.austere => {
                fourfold(&[point(0.24, 0.0), point(0.52, 0.28), point(0.28, 0.52)])
            }
            Marker::Unvisited if !self.inks.austere => fourfold(&[point(0.58, 0.0)]),
            _ => Outline::disc(at, size),
        };
        scene.rimmed(outline.clone(), marker_color(marker), self.px(RIM), self.inks.background);
        if marker == Marker::Unvisited && self.inks.background.is_light() {
            scene.stroke(outline, self.px(1.2), self.inks.text);
        }
    }

    /// A marker as a ring around the `layer` markers that would hide it.
    pub(super) fn ring(&self, scene: &mut Scene, marker: Marker, at: Point, layer: usize) {
        let ring = Outline::disc(at, self.px(MARKER + 2.0 + 12.0 * layer as f64));
        scene.stroke(ring.clone(), self.px(4.0 + RIM), self.inks.background);
        scene.stroke(ring, self.px(4.0), marker_color(marker));
    }

    fn arrowhead(tip: Point, heading: Point, length: f64) -> Outline {
        let (along, across) = (heading * length, point(-heading.y, heading.x) * (0.44 * length));
        Outline::Polygon(vec![tip, tip - along + across, tip - along * 0.78, tip - along - across])
    }

    /// The mark of a piece that is still moving.
    pub(super) fn moving(&self, scene: &mut Scene, at: Point, heading: Point, size: f64) {
        let head = Self::arrowhead(
            at + heading.unit() * self.px(0.6 * size),
            heading.unit(),
            self.px(size),
        );
        scene.rimmed(head, self.inks.text, self.px(RIM + 0.5), self.inks.background);
    }

    pub(super) fn arrow(&self, scene: &mut Scene, from: Point, to: Point) {
        let heading = (to - from).unit();
        let length = self.px(17.0).min((to - from).length());
        let shaft = Outline::Segment(from, to - heading * (0.7 * length));
        let head = Self::arrowhead(to, heading, length);
        scene.stroke(shaft.clone(), self.px(6.0), self.inks.background);
        scene.rimmed(head, self.inks.text, self.px(1.5), self.inks.background);
        scene.stroke(shaft, self.px(3.0), self.inks.text);
    }

    /// The chess piece `symbol`, `size` pixels an em.
    pub(super) fn piece(&self, scene: &mut Scene, symbol: char, at: Point, size: f64) {
        let body = Lettering::regular(size, self.inks.text).centred(&symbol.to_string(), at);
        scene.text(Text { rim: (size / 14.0) as f32, color: self.inks.background, ..body.clone() });
        scene.text(body);
    }

    /// The room that [`Self::tag`] takes.
    pub(super) fn tag_area(lettering: Lettering, text: &str, at: Point) -> Rect {
        Rect::around(at, lettering.width(text) + 0.7 * lettering.size, 1.35 * lettering.size)
    }

    /// Text on a plate of its own, so that it reads over anything.
    pub(super) fn tag(
        &self,
        scene: &mut Scene,
        lettering: Lettering,
        text: &str,
        at: Point,
        plate: Color,
    ) {
        scene.shape(
            Outline::Rounded(Self::tag_area(lettering, text, at), 0.28 * lettering.size),
            plate,
        );
        scene.text(lettering.centred(text, at));
    }

    /// A box on the main picture around what a close-up shows. Gives the room it takes.
    pub(super) fn locator(&self, scene: &mut Scene, shown: Rect) -> Rect {
        let least = self.px(2.3 * MARKER);
        let area =
            Rect::around(shown.centre(), shown.width().max(least), shown.height().max(least));
        scene.frame(
            area.grown(self.px(1.0).round()),
            self.px(4.0),
            self.inks.background.faded(0.85),
        );
        scene.frame(area, self.px(1.6), self.inks.text);
        area
    }

    /// Sets `text` beside `owner`, in `room` and clear of `taken`, if there is such a place.
    pub(super) fn place_beside(
        lettering: Lettering,
        text: &str,
        owner: Rect,
        room: Rect,
        taken: &mut Vec<Rect>,
    ) -> Option<Point> {
        let size = Self::tag_area(lettering, text, Point::default()).grown(0.1 * lettering.size);
        let (left, right) = (owner.left - size.right, owner.right + size.right);
        let (high, low) = (owner.top + size.bottom, owner.bottom - size.bottom);
        let (above, below, middle) =
            (owner.top - size.bottom, owner.bottom + size.bottom, owner.centre().x);
        let places = [
            (right, high),
            (left, high),
            (right, low),
            (left, low),
            (middle, above),
            (middle, below),
        ];
        let corners = [(right, above), (left, above), (right, below), (left, below)];
        let mut areas = places
            .into_iter()
            .chain(corners)
            .map(|(x, y)| Self::tag_area(lettering, text, point(x, y)));
        let free = areas
            .find(|area| room.holds(*area) && !taken.iter().any(|other| other.overlaps(*area)))?;
        taken.push(free);
        Some(free.centre())
    }
}
