//! The marked cells of a path, and their markers where cells are small.

use super::stage::{Progress, Stage};
use super::stretch::Stretch;
use crate::base::words::grouped;
use crate::board::Cell;
use crate::figure::geometry::Point;
use crate::figure::sheet::Scene;
use crate::figure::view::View;
use crate::recipe::Marker;

/// A cell that carries a marker, with the note that goes under its number.
pub(super) struct Mark {
    pub(super) cell: Cell,
    pub(super) marker: Marker,
    pub(super) note: String,
}

impl Stage {
    /// The marked cells, the most important last.
    pub(super) fn marks(&self, progress: Progress) -> Vec<Mark> {
        let Stretch { walk, span, start, end, trapped, .. } = &self.stretch;
        let step_note = |step: u64| format!("step {}", grouped(step));
        let mut marks = Vec::new();
        let mut mark =
            |marker, cell, note: &str| marks.push(Mark { cell, marker, note: note.to_owned() });
        let mut blockers = walk.blockers().to_vec();
        blockers.sort_by_key(|blocker| blocker.step().unwrap_or(u64::MAX));
        for blocker in blockers.iter().take(if *trapped { progress.blockers } else { 0 }) {
            mark(
                Marker::Blockers,
                blocker.cell,
                &blocker.step().map_or("barred".to_owned(), step_note),
            );
        }
        if progress.ended && self.stretch.is_whole() {
            mark(Marker::Unvisited, walk.rule.squares().cell(walk.lowest_unvisited()), "unvisited");
        }
        mark(
            Marker::Start,
            *start,
            &if span.start == 0 { "start".to_owned() } else { step_note(span.start) },
        );
        if progress.ended && *trapped {
            mark(Marker::End, *end, "trapped");
        }
        marks.retain(|mark| self.look.markers.contains(&mark.marker));
        marks
    }

    pub(super) fn draw_markers(&self, scene: &mut Scene, view: View, marks: &[Mark]) {
        let (pen, end) = (&self.pen, view.point(self.stretch.end));
        let big = pen.marker_size(Marker::End);
        let apart = (big + pen.marker_size(Marker::Blockers)) / 2.0;
        // Blockers that would overlap the end marker are left to the close-up.
        let blockers = marks.iter().filter(|mark| mark.marker == Marker::Blockers);
        let crowded =
            blockers.clone().any(|mark| (view.point(mark.cell) - end).length() < 0.85 * apart);
        for mark in blockers.filter(|_| !crowded || !self.look.markers.contains(&Marker::End)) {
            pen.marker(scene, Marker::Blockers, view.point(mark.cell));
        }
        let mut shown: Vec<(Marker, Point, usize)> = Vec::new();
        for mark in marks.iter().rev().filter(|mark| mark.marker != Marker::Blockers) {
            let at = view.point(mark.cell);
            let hiding =
                shown.iter().filter(|(_, other, _)| (*other - at).length() < 0.55 * big).count();
            shown.push((mark.marker, at, hiding));
        }
        for (marker, at, hiding) in shown.into_iter().rev() {
            match hiding {
                0 => pen.marker(scene, marker, at),
                layer => pen.ring(scene, marker, at, layer),
            }
        }
    }

    /// The cells of the last step that is drawn, if there is one.
    pub(super) fn last_step(&self) -> Option<(Cell, Cell)> {
        let Stretch { walk, span, end, .. } = &self.stretch;
        (!span.is_empty()).then(|| (walk.trail.cell(span.end - 1), *end))
    }

    /// The arrow of a piece that is still moving. On a numbered cell it stands beyond the number.
    pub(super) fn draw_moving(&self, scene: &mut Scene, view: View, numbered: bool) {
        let Some((from, to)) = self.last_step() else { return };
        if !self.stretch.trapped && self.look.markers.contains(&Marker::End) {
            let heading = (view.point(to) - view.point(from)).unit();
            let beyond = if numbered { 0.34 * view.scale + self.pen.px(10.0) } else { 0.0 };
            self.pen.moving(scene, view.point(to) + heading * beyond, heading, 30.0);
        }
    }
}
