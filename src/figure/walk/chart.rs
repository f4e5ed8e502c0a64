//! What the figure of a walk wants to show.

use std::sync::Arc;

use kurbo::Rect;

use super::candidates;
use super::coloring::coloring;
use super::drawing::Drawing;
use super::excerpt::Excerpt;
use super::path::{NUMBERED_SCALE, Path};
use super::placed::PlacedWalk;
use super::script::SLOW_STEPS;
use super::story::Story;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::compute::{Decision, Origin, Walk};
use crate::figure::chart::{Camera, Chart, Contents, Detail, Placed, Room, Timeline};
use crate::figure::layers::trail::ColoredTrail;
use crate::figure::legend::{Explanation, Symbol};
use crate::figure::panel::Panel;
use crate::figure::style::{AnimationKind, Marker, Style};
use crate::figure::view::{footprint, footprints};
use crate::figure::words::walk as words;

/// Room for a marker with its ring, and for the box around it.
const MARKER_ROOM: f64 = 28.0;
/// The lowest unvisited square is kept in view if that widens it by no more than this factor.
const UNVISITED_WIDENING: f64 = 1.6;
/// A walk of up to this many steps lists its squares.
const LISTED_STEPS: u64 = 120;
/// A walk wider than this many cells is never numbered whole.
const MOST_NUMBERED: f64 = 64.0;

pub(crate) struct WalkChart {
    excerpt: Excerpt,
    style: Style,
    extent: Rect,
    unvisited_is_in_view: bool,
    line: ColoredTrail,
    /// What the line's colours mean.
    color_legend: Vec<Explanation>,
    decisions: Vec<Decision>,
}

/// The ground to show, and whether the lowest unvisited square is on it.
fn extent(excerpt: &Excerpt, style: &Style) -> (Rect, bool) {
    let lattice = excerpt.lattice();
    let unvisited = footprint(lattice, excerpt.unvisited());
    if let Some(crop) = style.crop {
        let cropped = footprints(lattice, crop.corners());
        return (cropped, cropped.contains_rect(unvisited));
    }
    let mut path = excerpt.ground(excerpt.span.clone());
    if excerpt.trapped {
        path = path.union(excerpt.ending());
    }
    let both = path.union(unvisited);
    let is_wanted = excerpt.is_whole() && style.shows(Marker::Unvisited);
    let is_near = both.size().max_side() <= UNVISITED_WIDENING * path.size().max_side() + 4.0;
    if is_wanted && is_near { (both, true) } else { (path, false) }
}

impl WalkChart {
    pub(crate) fn new(walk: &Walk, style: &Style, monitor: &Monitor) -> Result<Self> {
        let excerpt = Excerpt::new(walk, style)?;
        let (line, color_legend) = coloring(&excerpt, style, monitor)?;
        let (extent, unvisited_is_in_view) = extent(&excerpt, style);
        let shows_choices = walk.origin != Origin::Jumps && excerpt.span.start == 0;
        let explained = if shows_choices { SLOW_STEPS.min(excerpt.span.end) } else { 0 };
        let decisions = walk.decisions(0..explained, monitor)?;
        let style = style.clone();
        Ok(Self { excerpt, style, extent, unvisited_is_in_view, line, color_legend, decisions })
    }

    fn marks_inbound(&self, detail: Detail) -> bool {
        detail != Detail::Numbers
            && self.excerpt.inbound > self.excerpt.span.start
            && !self.color_legend.is_empty()
    }

    fn explain(&self, marker: Marker) -> Option<Explanation> {
        let Excerpt { walk, span, start, trapped, .. } = &self.excerpt;
        let words = match marker {
            Marker::Start => words::beginning(span.start, walk.rule.squares().square(*start)),
            Marker::End if *trapped => words::trapped(walk),
            Marker::End => {
                return Some(Explanation::Symbol(Symbol::Moving, words::still_moving(span.end)));
            }
            Marker::Blockers if *trapped && !walk.blockers().is_empty() => words::blockers(walk),
            Marker::Unvisited if self.excerpt.is_whole() => {
                words::lowest_unvisited(walk, self.unvisited_is_in_view)
            }
            Marker::Blockers | Marker::Unvisited => return None,
        };
        Some(Explanation::Symbol(Symbol::Marker(marker), words))
    }

    fn legend(&self, detail: Detail) -> Vec<Explanation> {
        let Excerpt { walk, span, .. } = &self.excerpt;
        let markers = [Marker::Start, Marker::End, Marker::Blockers, Marker::Unvisited];
        let shown = markers.into_iter().filter(|marker| self.style.shows(*marker));
        let mut legend: Vec<_> = shown.filter_map(|marker| self.explain(marker)).collect();
        if !self.excerpt.trapped
            && self.excerpt.traps().next().is_some()
            && self.style.shows(Marker::End)
        {
            legend
                .push(Explanation::Symbol(Symbol::Marker(Marker::End), words::TRAPPED.to_owned()));
        }
        if self.excerpt.shows_candidates {
            let colors = self.style.colors();
            let symbol = match detail {
                Detail::Numbers => Symbol::Swatch(candidates::tint(&colors)),
                _ => Symbol::Dot(candidates::color(&colors)),
            };
            legend.push(Explanation::Symbol(symbol, words::candidate(&walk.rule)));
        }
        if self.marks_inbound(detail) {
            let dash = Symbol::level_dash(self.style.colors().inbound);
            legend.push(Explanation::Symbol(dash, words::INBOUND_RUN.to_owned()));
        }
        legend.extend_from_slice(&self.color_legend);
        if detail != Detail::Numbers {
            legend.push(Explanation::Scale);
        } else if span.end - span.start <= LISTED_STEPS {
            let cells = (span.start..=span.end).map(|step| walk.trail.cell(step));
            let squares = cells.map(|cell| walk.rule.squares().square(cell));
            legend.push(Explanation::Note(words::in_order(squares)));
        }
        legend
    }
}

impl Chart for WalkChart {
    fn contents(&self, detail: Detail) -> Contents {
        let Excerpt { walk, span, .. } = &self.excerpt;
        let is_numbered = detail == Detail::Numbers;
        let fills_room = self.style.crop.is_some() || (is_numbered && !self.style.plain);
        Contents {
            title: words::title(walk),
            caption: words::caption(walk, span, &self.style),
            legend: self.legend(detail),
            close_ups: if is_numbered { 0 } else { 2 },
            extent: self.extent,
            padding: if fills_room { 0.0 } else { MARKER_ROOM },
        }
    }

    fn fits(&self, detail: Detail, room: &Room) -> bool {
        detail != Detail::Numbers
            || (self.extent.size().max_side() <= MOST_NUMBERED
                && room.scale_for(self.extent) >= room.look.px(NUMBERED_SCALE))
    }

    fn place(self: Box<Self>, detail: Detail, room: &Room) -> Result<Arc<dyn Placed>> {
        let marks_inbound = self.marks_inbound(detail);
        let path = Path::new(self.excerpt, self.style, &room.look, self.line, marks_inbound);
        Ok(Arc::new(PlacedWalk::new(path, self.decisions, self.extent, room)))
    }
}

impl Placed for PlacedWalk {
    fn panels(&self) -> Vec<Panel> {
        self.panels_at(self.path.finished())
    }

    fn timeline(&self, camera: Camera) -> Option<Box<dyn Timeline + '_>> {
        Some(match self.path.style.animation {
            AnimationKind::Draw => Box::new(Drawing::new(self)),
            AnimationKind::Story => Box::new(Story::new(self, camera)),
        })
    }
}
