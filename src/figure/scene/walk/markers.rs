//! What marks a path: its start, its traps and their blockers, and the arrow of one that goes on.

use std::collections::BTreeSet;

use kurbo::Line;

use super::excerpt::Excerpt;
use super::path::{Path, Reveal};
use crate::board::Cell;
use crate::compute::{Blocker, Trap};
use crate::draw::{Color, direction, disc};
use crate::figure::scene::layers::marks::{self, MarkedCell};
use crate::figure::scene::panel::{Layer, Panel};
use crate::figure::scene::sign::Sign;
use crate::figure::scene::symbols;
use crate::figure::scene::viewport::Viewport;
use crate::figure::style::Marker;
use crate::figure::words::CellNote;

impl Path {
    /// The blockers that are lit, from the earliest visit on.
    fn blockers(&self, shown: Reveal) -> Vec<Blocker> {
        let Excerpt { walk, trapped, .. } = &*self.excerpt;
        let mut blockers = if *trapped { walk.blockers().to_vec() } else { Vec::new() };
        blockers.sort_by_key(|blocker| blocker.step().unwrap_or(u64::MAX));
        blockers.truncate(shown.blockers);
        blockers
    }

    /// Each line of a trapped rider, out to its blocker.
    pub(super) fn blocked_lines(&self, shown: Reveal) -> impl Layer + use<> {
        let (end, blockers) = (self.excerpt.end, self.blockers(shown));
        move |out, Viewport { look, view, .. }| {
            for blocker in &blockers {
                out.stroke(
                    &Line::new(view.point(end), view.point(blocker.cell)),
                    look.px(3.0),
                    look.colors.blockers,
                );
            }
        }
    }

    /// The marked cells, the most important last.
    pub(crate) fn marks(&self, shown: Reveal) -> Vec<MarkedCell> {
        let Excerpt { walk, span, start, trapped, .. } = &*self.excerpt;
        let mut marks = Vec::new();
        let mut mark = |sign, cell, note| marks.push(MarkedCell { cell, sign, note: Some(note) });
        for blocker in self.blockers(shown) {
            match blocker.step() {
                Some(step) => mark(Sign::Blocker, blocker.cell, CellNote::Step(step)),
                None => mark(Sign::Barred, blocker.cell, CellNote::Barred),
            }
        }
        let shows_goal = walk.rule.seek && shown.blockers > 0;
        if let (Some(cell), true) = (self.excerpt.unvisited(), shown.ended || shows_goal) {
            let note =
                if walk.rule.seek && *trapped { CellNote::Goal } else { CellNote::Unvisited };
            mark(Sign::Unvisited, cell, note);
        }
        let note = if span.start == 0 { CellNote::Start } else { CellNote::Step(span.start) };
        mark(Sign::Start, *start, note);
        // Walkers that never leave the start share one trap.
        for cell in self.traps(shown).map(|trap| trap.cell).collect::<BTreeSet<_>>() {
            mark(Sign::Trap, cell, CellNote::Trapped);
        }
        marks.retain(|mark| self.style.shows(mark.sign.marker()));
        marks
    }

    pub(crate) fn add_markers(&self, panel: &mut Panel, shown: Reveal) {
        let shows_end = self.style.shows(Marker::End);
        let may_crowd = shows_end && shown.closeness.is_none();
        // A ring in its walker's colour tells whose each trap is.
        let owner = |trap: &Trap| Some((trap.cell, self.walker_color(trap.walker)?));
        let rings: Vec<(Cell, Color)> =
            if shows_end { self.traps(shown).filter_map(owner).collect() } else { Vec::new() };
        panel.overlay(move |out, port| {
            let look = &port.look;
            for (cell, color) in rings.iter().filter(|(cell, _)| port.shows(*cell)) {
                let ring = disc(port.view.point(*cell), look.px(38.0));
                out.shape(&ring, look.colors.background);
                out.stroke(&ring, look.px(4.0), *color);
            }
        });
        marks::add_markers(panel, &self.marks(shown), may_crowd.then_some(self.excerpt.end));
    }

    /// The traps that have closed.
    fn traps(&self, shown: Reveal) -> impl Iterator<Item = &Trap> {
        self.excerpt.traps().filter(move |trap| shown.ended || trap.steps < shown.traps_until)
    }

    /// The arrow of each piece that is still moving. On a numbered cell it stands beyond the number.
    pub(crate) fn add_arrow(&self, panel: &mut Panel, is_numbered: bool) {
        if self.excerpt.trapped || !self.style.shows(Marker::End) {
            return;
        }
        let mut headings = self.excerpt.headings();
        headings.retain(|(_, to)| panel.viewport.shows(*to));
        panel.overlay(move |out, Viewport { look, view, .. }| {
            for (from, to) in &headings {
                let heading = direction(view.point(*to) - view.point(*from));
                let beyond = if is_numbered { 0.34 * view.scale + look.px(10.0) } else { 0.0 };
                symbols::moving(out, look, view.point(*to) + heading * beyond, heading, 30.0);
            }
        });
    }
}
