//! What points into the main panel: the letters of the close-ups, and labelled pointers.
//!
//! They are placed by what has been drawn, so they keep off any subject's markers and lines.

use std::f64::consts::TAU;

use kurbo::{Line, Point, Rect, Size, Vec2};

use crate::draw::{self, Group, Item, Margins, around, disc};
use crate::figure::scene::explanation::Symbol;
use crate::figure::scene::locator;
use crate::figure::scene::panel::Panel;
use crate::figure::scene::pointer::{LabelBox, Pointer, Ring};
use crate::figure::scene::symbols::{self, Tag};
use crate::figure::scene::viewport::Viewport;
use crate::figure::words::Label;

/// A smaller box would not be seen, and one must be this much larger than a marker in it.
const LEAST_BOX: f64 = 14.0;
const AROUND_MARKER: f64 = 10.0;
/// The length of the line from a close-up's letter to a place that is too small for a box.
const LEADER: f64 = 22.0;
/// The same from a label to its ring.
const POINTER: f64 = 36.0;
/// The lengths of pointer to try, and the directions.
const LENGTHS: [f64; 7] = [LEADER, POINTER, 70.0, 120.0, 190.0, 290.0, 420.0];
const DIRECTIONS: u32 = 24;
/// What a room for a label costs, in reference pixels of pointer: for each of its own width that lies
/// over the path, up to the most, and for a pointer that crosses a marker or another label.
const OVER_PATH: f64 = 2.0;
const MOST_OVER_PATH: f64 = 260.0;
const CROSSING: f64 = 500.0;
/// Among more segments than this, a label is taken to lie over some.
const MOST_CHECKED: u64 = 20_000;
/// A label takes at most this share of the panel's width.
const WIDEST_LABEL: f64 = 0.48;

/// The areas of the markers in `panel`.
fn markers(panel: &Panel) -> impl Iterator<Item = Rect> {
    let drawn = panel.drawn.iter();
    drawn.filter(|(symbol, _)| matches!(symbol, Symbol::Marker(_))).map(|(_, area)| *area)
}

/// Where the main panel shows that a close-up is.
#[derive(Clone, Copy)]
pub(crate) enum Whereabouts {
    /// The close-up's window, which gets a box.
    Window(Rect),
    /// A window too small for that gets a pointer, which claims no area.
    Point(Ring),
}

impl Whereabouts {
    /// `None` if `main` shows nothing of `close_up`.
    pub(crate) fn of(close_up: &Viewport, main: &Panel) -> Option<Self> {
        let Viewport { look, area, .. } = &main.viewport;
        let window = locator::window(&main.viewport, close_up);
        let side = window.size().min_side();
        let hides = |marker: &Rect| {
            marker.overlaps(window) && side < marker.size().max_side() + look.px(AROUND_MARKER)
        };
        let hiding = markers(main).filter(hides).max_by(|a, b| a.area().total_cmp(&b.area()));
        window.overlaps(*area).then(|| match hiding {
            Some(marker) => {
                let radius = marker.size().max_side() / 2.0 + look.px(3.0);
                Self::Point(Ring { centre: marker.center(), radius })
            }
            None if side < look.px(LEAST_BOX) => {
                Self::Point(Ring { centre: window.center(), radius: 0.0 })
            }
            None => Self::Window(window),
        })
    }
}

/// Finds room in the main panel, and draws there.
pub(crate) struct Callouts<'a> {
    port: &'a Viewport,
    /// Where a label may go.
    room: Rect,
    markers: Vec<Rect>,
    /// What no label may cover, the markers among it.
    taken: Vec<Rect>,
    /// The sides of the close-ups' boxes, which no label may cover either, but a line may cross.
    sides: Vec<Rect>,
    lines: Vec<draw::Line>,
    /// The labels that have been placed.
    pub(crate) labels: Vec<Rect>,
}

impl<'a> Callouts<'a> {
    /// `drawn` is what the `main` panel has drawn.
    pub(crate) fn new(main: &'a Panel, room: Rect, drawn: &Group, close_ups: &[Panel]) -> Self {
        let port = &main.viewport;
        let markers: Vec<Rect> = markers(main).collect();
        let lines = drawn.leaves().filter_map(|item| match item {
            Item::Line(line) => Some(line.clone()),
            _ => None,
        });
        let lines = lines.collect();
        let insets = close_ups.iter().map(Panel::area_with_heading);
        let taken =
            markers.iter().map(|marker| marker.grown(port.look.px(3.0))).chain(insets).collect();
        Self { port, room, markers, taken, sides: Vec::new(), lines, labels: Vec::new() }
    }

    /// Draws the letter of each close-up: beside its box, or at the end of a line. Those that point
    /// to one place stand together.
    pub(crate) fn draw_letters(&mut self, out: &mut Group, located: &[(char, Whereabouts)]) {
        let look = &self.port.look;
        let mut places: Vec<(String, Whereabouts)> = Vec::new();
        for &(letter, place) in located {
            let shared = places.iter_mut().find(|(_, other)| match (place, other) {
                (Whereabouts::Point(own), Whereabouts::Point(other)) => {
                    own.centre.distance(other.centre) < look.px(3.0)
                }
                _ => false,
            });
            match shared {
                Some((letters, _)) => letters.extend([',', ' ', letter]),
                None => places.push((letter.into(), place)),
            }
            if let Whereabouts::Window(window) = place {
                // Only its sides are taken, since another close-up may lie within it.
                let corners = [(window.x0, window.y0), (window.x1, window.y1)];
                let others = [(window.x0, window.y1), (window.x1, window.y0)];
                let sides = corners.map(|a| others.map(|b| Rect::from_points(a, b)));
                self.sides.extend(sides.as_flattened().iter().map(|side| side.grown(look.px(1.0))));
            }
        }
        for (text, place) in &places {
            let tag = Tag { text, style: look.strong(23.0), backing: look.colors.background };
            let (beside, ring) = match *place {
                Whereabouts::Point(ring) => (None, ring),
                Whereabouts::Window(window) => {
                    let seen = window.intersect(self.port.area);
                    let rooms = tag.rooms_beside(seen.grown(look.px(2.0)));
                    let free = rooms.filter(|area| self.is_free(*area, 0.0));
                    let beside = free.min_by_key(|area| self.is_over_path(*area));
                    (beside, Ring { centre: Point::new(seen.x1, seen.y0), radius: 0.0 })
                }
            };
            let room = beside.or_else(|| {
                let (room, line) = self.room_for(tag.area(Point::ZERO).size(), ring, LEADER)?;
                let dot = if ring.radius > 0.0 { 0.0 } else { 4.0 };
                for (rim, color) in [(3.0, look.colors.background), (0.0, look.colors.text)] {
                    out.stroke(&line, look.px(2.0 + rim), color);
                    out.shape(&disc(line.p1, look.px(2.0 + dot + rim)), color);
                }
                self.take_line(line);
                Some(room)
            });
            if let Some(room) = room {
                tag.draw(out, room.center());
                self.taken.push(room);
                self.labels.push(room);
            }
        }
    }

    /// Whether a label may stand in `area`, with `margin` around it.
    fn is_free(&self, area: Rect, margin: f64) -> bool {
        let mut taken = self.taken.iter().chain(&self.sides);
        self.room.contains_rect(area) && !taken.any(|other| other.overlaps(area.grown(margin)))
    }

    fn take_line(&mut self, Line { p0, p1 }: Line) {
        let side = self.port.look.px(8.0);
        self.taken.extend((1..8).map(|part| around(p0.lerp(p1, f64::from(part) / 8.0), side)));
    }

    fn is_over_path(&self, area: Rect) -> bool {
        self.lines.iter().any(|line| {
            let mut is_hit = line.count_in(area) > MOST_CHECKED;
            if !is_hit {
                line.for_each_run(line.span.clone(), area, |run| {
                    let mut ends = run
                        .points
                        .windows(2)
                        .map(|ends| [ends[0], ends[1]].map(|end| line.point(end)));
                    is_hit |= ends.any(|[from, to]| Rect::from_points(from, to).overlaps(area));
                });
            }
            is_hit
        })
    }

    /// The best room of `size` for the label of `ring`, with the line between them, which is at
    /// least `shortest` long.
    fn room_for(&self, size: Size, ring: Ring, shortest: f64) -> Option<(Rect, Line)> {
        let look = &self.port.look;
        let mut best: Option<(f64, Rect, Line)> = None;
        for length in LENGTHS.into_iter().filter(|length| *length >= shortest) {
            for turn in 0..DIRECTIONS {
                // Upward to the right comes first, and wins among equals.
                let way = Vec2::from_angle(TAU * (f64::from(turn) / f64::from(DIRECTIONS) - 0.125));
                let (area, line) = ring.label_room(size, way, look.px(length));
                if !self.is_free(area, look.px(4.0))
                    || best.is_some_and(|(cost, ..)| cost <= length)
                {
                    continue;
                }
                let crosses =
                    |other: &Rect| !other.contains(ring.centre) && symbols::crosses(line, *other);
                let mut cost = length
                    + CROSSING * self.taken.iter().filter(|other| crosses(other)).count() as f64;
                if self.is_over_path(area.grown(look.px(6.0))) {
                    cost += (OVER_PATH * size.width / look.px(1.0)).min(MOST_OVER_PATH);
                }
                if best.is_none_or(|(least, ..)| cost < least) {
                    best = Some((cost, area, line));
                }
            }
        }
        best.map(|(_, area, line)| (area, line))
    }

    /// Draws each pointer: a ring on its cell, and a line from its label. Gives the labels that
    /// found no room.
    pub(crate) fn draw_pointers<'p>(
        &mut self,
        out: &mut Group,
        pointers: &'p [Pointer],
    ) -> Vec<&'p Label> {
        let Viewport { look, view, .. } = self.port;
        let (pointers, unseen): (Vec<_>, Vec<_>) =
            pointers.iter().partition(|it| self.port.shows(it.cell));
        let on_marker = |at: Point| self.markers.iter().any(|marker| marker.contains(at));
        let rings = pointers.iter().map(|pointer| view.point(pointer.cell)).map(|centre| {
            let radius = look.px(if on_marker(centre) { 18.0 } else { 9.0 });
            Ring { centre, radius: radius.max(0.5 * view.scale) }
        });
        let rings: Vec<Ring> = rings.collect();
        self.taken
            .extend(rings.iter().map(|ring| around(ring.centre, 2.0 * ring.radius + look.px(6.0))));
        let mut unplaced: Vec<_> = unseen.iter().map(|pointer| &pointer.label).collect();
        for (Pointer { label, .. }, ring) in pointers.into_iter().zip(rings) {
            ring.draw(out, look, look.colors.text);
            let text = LabelBox::new(label, look, WIDEST_LABEL * self.room.width());
            let Some((area, line)) = self.room_for(text.size, ring, POINTER) else {
                unplaced.push(label);
                continue;
            };
            text.draw(out, look, area, line, look.colors.text);
            self.taken.push(area);
            self.take_line(line);
            self.labels.push(area);
        }
        unplaced
    }
}
