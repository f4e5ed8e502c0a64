//! What points into the main panel: boxes around what the close-ups show, and labelled pointers.
//!
//! They are placed by what has been drawn, so they keep off any subject's markers and lines.

use std::f64::consts::TAU;

use kurbo::{Line, Point, Rect, Size, Vec2};

use crate::draw::{self, Group, Item, Margins, around};
use crate::figure::scene::explanation::Symbol;
use crate::figure::scene::locator;
use crate::figure::scene::panel::Panel;
use crate::figure::scene::pointer::{LabelBox, Pointer, Ring};
use crate::figure::scene::symbols::{self, MARKER, Tag};
use crate::figure::scene::viewport::Viewport;
use crate::figure::words::Label;

/// The side of the smallest box, which holds a marker with room to spare.
pub(crate) const LEAST_LOCATOR: f64 = 2.3 * MARKER;
/// The lengths of pointer to try, and the directions.
const LENGTHS: [f64; 6] = [36.0, 70.0, 120.0, 190.0, 290.0, 420.0];
const DIRECTIONS: u32 = 24;
/// What a room for a label costs, in reference pixels of pointer: for lying over the path, and for
/// a pointer that crosses a marker or another label.
const OVER_PATH: f64 = 260.0;
const CROSSING: f64 = 500.0;
/// Among more segments than this, a label is taken to lie over some.
const MOST_CHECKED: u64 = 20_000;
/// A label takes at most this share of the panel's width.
const WIDEST_LABEL: f64 = 0.48;

/// Finds room in the main panel, and draws there.
pub(crate) struct Callouts<'a> {
    port: &'a Viewport,
    /// Where a label may go.
    room: Rect,
    markers: Vec<Rect>,
    /// What no label may cover, the markers among it.
    taken: Vec<Rect>,
    lines: Vec<draw::Line>,
    /// The labels that have been placed.
    pub(crate) labels: Vec<Rect>,
}

impl<'a> Callouts<'a> {
    /// `drawn` is what the `main` panel has drawn.
    pub(crate) fn new(main: &'a Panel, room: Rect, drawn: &Group, close_ups: &[Panel]) -> Self {
        let port = &main.viewport;
        let markers = main.drawn.iter().filter(|(symbol, _)| matches!(symbol, Symbol::Marker(_)));
        let markers: Vec<Rect> = markers.map(|(_, area)| *area).collect();
        let lines = drawn.leaves().filter_map(|item| match item {
            Item::Line(line) => Some(line.clone()),
            _ => None,
        });
        let lines = lines.collect();
        let insets = close_ups.iter().map(Panel::area_with_heading);
        let taken =
            markers.iter().map(|marker| marker.grown(port.look.px(3.0))).chain(insets).collect();
        Self { port, room, markers, taken, lines, labels: Vec::new() }
    }

    /// The box around what `close_up` shows.
    fn locator(&self, close_up: &Viewport) -> Option<Rect> {
        let Viewport { look, area, .. } = self.port;
        let shown = locator::window(self.port, close_up).intersect(area.grown(look.px(8.0)));
        let least = locator::at_least(shown, LEAST_LOCATOR, look);
        (!shown.is_zero_area()).then(|| self.around_markers(least))
    }

    /// `area`, grown so that its sides cut no marker.
    fn around_markers(&self, area: Rect) -> Rect {
        let look = &self.port.look;
        let met = self.markers.iter().filter(|marker| area.overlaps(**marker));
        let whole = met.fold(area, |all, marker| all.union(marker.grown(look.px(6.0))));
        whole.intersect(self.room.grown(look.px(20.0)))
    }

    /// Draws a box for each of `located`, with its letter. Boxes that would collide become one.
    pub(crate) fn draw_locators(&mut self, out: &mut Group, located: &[(char, &Viewport)]) {
        let look = &self.port.look;
        let mut boxes: Vec<(Rect, Vec<char>)> = Vec::new();
        for (letter, close_up) in located {
            let Some(mut area) = self.locator(close_up) else { continue };
            let mut letters = vec![*letter];
            while let Some(other) =
                boxes.iter().position(|(other, _)| other.grown(look.px(4.0)).overlaps(area))
            {
                let (other, more) = boxes.remove(other);
                area = self.around_markers(area.union(other));
                letters.extend(more);
            }
            letters.sort_unstable();
            boxes.push((area, letters));
        }
        for (area, _) in &boxes {
            let area = area.intersect(out.clip.grown(-look.px(1.0).round()));
            locator::draw(out, look, area);
            self.taken.push(area);
        }
        for (area, letters) in boxes {
            let text = &letters.iter().map(char::to_string).collect::<Vec<_>>().join(", ");
            let tag = Tag { text, style: look.strong(23.0), backing: look.colors.background };
            let free = tag
                .rooms_beside(area)
                .filter(|area| symbols::is_free(*area, self.room, &self.taken));
            if let Some(room) = free.min_by_key(|area| self.is_over_path(*area)) {
                tag.draw(out, room.center());
                self.taken.push(room);
                self.labels.push(room);
            }
        }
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

    /// The best room of `size` for the label of `ring`, with the line between them.
    fn room_for(&self, size: Size, ring: Ring) -> Option<(Rect, Line)> {
        let look = &self.port.look;
        let mut best: Option<(f64, Rect, Line)> = None;
        for length in LENGTHS {
            for turn in 0..DIRECTIONS {
                // Upward to the right comes first, and wins among equals.
                let way = Vec2::from_angle(TAU * (f64::from(turn) / f64::from(DIRECTIONS) - 0.125));
                let (area, line) = ring.label_room(size, way, look.px(length));
                let is_free =
                    !self.taken.iter().any(|other| other.overlaps(area.grown(look.px(4.0))));
                if !is_free
                    || !self.room.contains_rect(area)
                    || best.is_some_and(|(cost, ..)| cost <= length)
                {
                    continue;
                }
                let crosses =
                    |other: &Rect| !other.contains(ring.centre) && symbols::crosses(line, *other);
                let mut cost = length
                    + CROSSING * self.taken.iter().filter(|other| crosses(other)).count() as f64;
                if self.is_over_path(area.grown(look.px(6.0))) {
                    cost += OVER_PATH;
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
            let Some((area, line)) = self.room_for(text.size, ring) else {
                unplaced.push(label);
                continue;
            };
            text.draw(out, look, area, line, look.colors.text);
            self.taken.push(area);
            self.taken
                .extend((1..8).map(|part| {
                    around(line.p0.lerp(line.p1, f64::from(part) / 8.0), look.px(8.0))
                }));
            self.labels.push(area);
        }
        unplaced
    }
}
