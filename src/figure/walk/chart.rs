//! What the figure of a walk wants to show.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use kurbo::{Rect, Vec2};

use super::candidates;
use super::close_ups::{Focus, LAST_FREE_CHOICE};
use super::coloring::{Coloring, coloring};
use super::drawing::Drawing;
use super::excerpt::Excerpt;
use super::path::{NUMBERED_SCALE, Path, is_shaded};
use super::placed::PlacedWalk;
use super::story::Story;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::board::Cell;
use crate::compute::{Decision, Origin, Outcome, Place, Walk};
use crate::figure::callouts::Pointer;
use crate::figure::chart::{Camera, Chart, Contents, Detail, Placed, Room, Timeline};
use crate::figure::legend::{Explanation, Symbol};
use crate::figure::panel::Panel;
use crate::figure::places;
use crate::figure::style::{AnimationKind, ColorBy, Marker, Style};
use crate::figure::view::{footprint, footprints};
use crate::figure::words::story::COUNTERS;
use crate::figure::words::walk as words;

/// Room for a marker with its ring, and for the box around it.
const MARKER_ROOM: f64 = 28.0;
/// The lowest unvisited square is kept in view if that widens it by no more than this factor.
const UNVISITED_WIDENING: f64 = 1.6;
/// A walk of up to this many steps lists its squares.
const LISTED_STEPS: u64 = 120;
/// Up to this many steps, later visits are drawn apart from first ones.
const MOST_SPLIT: u64 = 50_000;
/// A walk wider than this many cells is never numbered whole.
const MOST_NUMBERED: f64 = 64.0;

pub(crate) struct WalkChart {
    excerpt: Excerpt,
    style: Style,
    extent: Rect,
    coloring: Coloring,
    /// Where that differs for a path that is shaded.
    shaded_coloring: Option<Coloring>,
    /// Each step's earlier visits, where later visits are drawn apart from first ones.
    earlier_visits: Option<Vec<u8>>,
    foci: Vec<Focus>,
    decisions: Vec<Decision>,
    marks: Vec<(u64, Pointer)>,
}

/// The ground to show.
fn extent(excerpt: &Excerpt, style: &Style) -> Rect {
    let lattice = excerpt.lattice();
    if let Some(crop) = style.crop {
        return footprints(lattice, crop.corners());
    }
    let mut path = excerpt.ground(excerpt.span.clone());
    if excerpt.trapped {
        path = path.union(excerpt.ending());
    }
    if style.marks.iter().any(|mark| mark.place == Place::Unvisited) {
        let walk = &excerpt.walk;
        path = path.union(footprint(lattice, walk.rule.squares().cell(walk.lowest_unvisited())));
    }
    let Some(unvisited) = excerpt.unvisited() else { return path };
    let both = path.union(footprint(lattice, unvisited));
    let is_near = both.size().max_side() <= UNVISITED_WIDENING * path.size().max_side() + 4.0;
    if is_near && style.shows(Marker::Unvisited) { both } else { path }
}

/// Each step's earlier visits, if some are later visits that should be drawn apart.
fn earlier_visits(excerpt: &Excerpt, style: &Style, monitor: &Monitor) -> Result<Option<Vec<u8>>> {
    let Excerpt { walk, span, .. } = excerpt;
    let may_repeat = walk.rule.backtrack || walk.rule.visits > 1;
    let is_by_step = style.color_by.is_none_or(|meaning| meaning == ColorBy::Step);
    if !may_repeat || !is_by_step || span.end > MOST_SPLIT {
        return Ok(None);
    }
    let earlier = walk.earlier_visits(span.end, monitor)?;
    Ok(earlier[span.start as usize + 1..].iter().any(|visits| *visits > 0).then_some(earlier))
}

/// The marks on the path, with the steps at which a story stops for them, in order.
fn marks(excerpt: &Excerpt, style: &Style, monitor: &Monitor) -> Result<Vec<(u64, Pointer)>> {
    let Excerpt { walk, span, .. } = excerpt;
    let mut marks = Vec::new();
    for mark in &style.marks {
        let spot = places::on_walk(mark.place, walk, span, style, monitor)
            .map_err(|error| error.at(format!("--mark {}", mark.place)))?;
        let label = mark.label.clone().unwrap_or_else(|| words::marked(walk, spot, &style.query));
        marks.extend(spot.step.map(|step| (step, Pointer { cell: spot.cell, label })));
    }
    marks.sort_by_key(|(step, _)| *step);
    Ok(marks)
}

impl WalkChart {
    pub(crate) fn new(walk: &Walk, style: &Style, monitor: &Monitor) -> Result<Self> {
        let excerpt = Excerpt::new(walk, style)?;
        let Range { start, end } = excerpt.span;
        let shows_choices = walk.origin != Origin::Jumps && start <= LAST_FREE_CHOICE;
        let explained = start..end.min(start + u64::from(style.slow_steps));
        let decisions =
            if shows_choices { walk.decisions(explained, monitor)? } else { Vec::new() };
        let may_differ = style.color_by == Some(ColorBy::Visits) && !excerpt.sparse;
        Ok(Self {
            style: style.clone(),
            extent: extent(&excerpt, style),
            coloring: coloring(&excerpt, style, false, monitor)?,
            shaded_coloring: may_differ
                .then(|| coloring(&excerpt, style, true, monitor))
                .transpose()?,
            earlier_visits: earlier_visits(&excerpt, style, monitor)?,
            foci: Focus::all(&excerpt, style, monitor)?,
            decisions,
            marks: marks(&excerpt, style, monitor)?,
            excerpt,
        })
    }

    /// The steps that are shown.
    pub(crate) fn span(&self) -> Range<u64> {
        self.excerpt.span.clone()
    }

    fn coloring(&self, detail: Detail) -> &Coloring {
        match (&self.shaded_coloring, detail) {
            (Some(shaded), Detail::Pixels) => shaded,
            _ => &self.coloring,
        }
    }

    fn holds(&self, cell: Cell) -> bool {
        self.extent.contains_rect(footprint(self.excerpt.lattice(), cell))
    }

    fn marks_inbound(&self, detail: Detail) -> bool {
        detail != Detail::Numbers
            && self.excerpt.inbound > self.excerpt.span.start
            && !self.coloring.1.is_empty()
    }

    fn explain(&self, marker: Marker) -> Option<Explanation> {
        let Excerpt { walk, span, start, end, trapped, .. } = &self.excerpt;
        let square = |cell: Cell| walk.rule.squares().square(cell);
        let mut symbol = Symbol::Marker(marker);
        let words = match (marker, self.excerpt.unvisited()) {
            (Marker::Start, _) => words::beginning(span.start, square(*start)),
            (Marker::End, _) if *trapped => words::trapped(walk),
            (Marker::End, _) => {
                let is_drawn = !span.is_empty() && self.holds(*end);
                symbol = if is_drawn { Symbol::Moving } else { Symbol::None };
                match walk.outcome() {
                    Outcome::Trapped => words::beginning(span.end, square(*end)),
                    _ => words::still_moving(span.end),
                }
            }
            (Marker::Blockers, _) if *trapped && !walk.blockers().is_empty() => {
                words::blockers(walk)
            }
            (Marker::Unvisited, Some(cell)) if *trapped && walk.rule.seek => {
                words::goal(square(cell))
            }
            (Marker::Unvisited, Some(cell)) => {
                if !self.holds(cell) {
                    symbol = Symbol::None;
                }
                words::lowest_unvisited(walk, square(cell), self.holds(cell))
            }
            (Marker::Blockers | Marker::Unvisited, _) => return None,
        };
        Some(Explanation::Symbol(symbol, words))
    }

    /// What the line shows besides the colours of its steps.
    fn line_legend(&self, detail: Detail) -> Vec<Explanation> {
        let colors = self.style.colors();
        let mut lines = Vec::new();
        if self.marks_inbound(detail) {
            lines.push((Symbol::level_dash(colors.inbound), words::INBOUND_RUN));
        }
        if self.earlier_visits.is_some() && detail != Detail::Pixels {
            lines.push(match self.excerpt.walk.rule.backtrack {
                true => (Symbol::level_dash(colors.inbound), words::BACKING_UP),
                false => (Symbol::Dash(colors.text, Vec2::new(1.0, 0.0), 1.2), words::REPEATS),
            });
        }
        // The layout takes this out again if no square has such a ring.
        if self.excerpt.span.start > 0 || !self.style.close_ups.is_empty() {
            lines.push((Symbol::Ring(colors.visited()), words::VISITED_BEFORE));
        }
        lines
            .into_iter()
            .map(|(symbol, words)| Explanation::Symbol(symbol, words.to_owned()))
            .collect()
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
        legend.extend(self.line_legend(detail));
        legend.extend_from_slice(&self.coloring(detail).1);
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
            name: String::new(),
            title: words::title(walk),
            caption: words::caption(walk, span, &self.style),
            legend: self.legend(detail),
            close_ups: if is_numbered && self.style.close_ups.is_empty() {
                0
            } else {
                self.foci.len()
            },
            extent: self.extent,
            spans_page: false,
            padding: if fills_room { 0.0 } else { MARKER_ROOM },
        }
    }

    fn fits(&self, detail: Detail, room: &Room) -> bool {
        let scale = room.scale_for(self.extent);
        match detail {
            Detail::Numbers => {
                self.extent.size().max_side() <= MOST_NUMBERED
                    && scale >= room.look.px(NUMBERED_SCALE)
            }
            _ => !is_shaded(&self.excerpt, &self.style, scale),
        }
    }

    fn color_range(&self) -> Option<(String, RangeInclusive<i64>)> {
        let Range { start, end } = self.excerpt.span;
        self.coloring.0.is_by_step().then(|| (COUNTERS[0].to_owned(), start as i64..=end as i64))
    }

    fn place(self: Box<Self>, detail: Detail, room: &Room) -> Result<Arc<dyn Placed>> {
        let marks_inbound = self.marks_inbound(detail);
        let line = self.coloring(detail).0.clone();
        let path = Path::new(
            self.excerpt,
            self.style,
            &room.look,
            line,
            marks_inbound,
            self.earlier_visits,
        );
        Ok(Arc::new(PlacedWalk::new(
            path,
            self.decisions,
            self.marks,
            &self.foci,
            self.extent,
            room,
        )))
    }
}

impl Placed for PlacedWalk {
    fn panels(&self) -> Vec<Panel> {
        self.panels_at(self.path.finished())
    }

    fn timeline(&self, camera: Camera) -> Option<Box<dyn Timeline + '_>> {
        Some(match self.path.style.animation {
            AnimationKind::Draw => Box::new(Drawing::new(self)),
            AnimationKind::Story | AnimationKind::Slides => Box::new(Story::new(self, camera)),
        })
    }
}
