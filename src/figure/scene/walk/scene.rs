//! A walk made ready to draw: the steps that it shows, their colours, and what it says of itself.

use std::ops::RangeInclusive;
use std::sync::Arc;

use kurbo::Rect;

use super::coloring::{Coloring, coloring};
use super::density::Density;
use super::excerpt::Excerpt;
use super::path::{Path, is_shaded};
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::compute::{Origin, Place, Spot, Terms, Walk};
use crate::figure::scene::layers::thinning::Thinning;
use crate::figure::scene::panel::Detail;
use crate::figure::scene::places;
use crate::figure::scene::pointer::Pointer;
use crate::figure::scene::projection::{footprint, footprints};
use crate::figure::scene::ticks::ValueRange;
use crate::figure::style::{ColorBy, Labels, Look, Marker, Style};
use crate::figure::words::{
    BoardName, Clause, Fate, Label, Mover, Moves, Reach, SquareFacts, Title,
};
use crate::rule::Key;

/// The lowest unvisited square is kept in view if that widens it by no more than this factor.
const UNVISITED_WIDENING: f64 = 1.6;
/// Up to this many steps, later visits are drawn apart from first ones.
const MOST_SPLIT: u64 = 50_000;
/// A straight run is cut into at most so many stretches.
const MILESTONES: f64 = 7.0;

pub(crate) struct WalkScene {
    pub(crate) excerpt: Arc<Excerpt>,
    pub(crate) style: Style,
    /// The ground that a picture of it holds.
    pub(crate) extent: Rect,
    coloring: Coloring,
    /// The colouring of the path where it is shaded, if that is another.
    shaded_coloring: Option<Coloring>,
    /// Each step's earlier visits, where later visits are drawn apart from first ones.
    pub(super) earlier_visits: Option<Vec<u8>>,
    /// Only a long walk that is to be seen in many views has one.
    pub(super) index: Option<Density>,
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

impl WalkScene {
    pub(crate) fn new(walk: &Walk, style: &Style, monitor: &Monitor) -> Result<Self> {
        let excerpt = Excerpt::new(walk, style)?;
        let may_differ =
            (style.color_by == Some(ColorBy::Visits) || walk.rule.walkers > 1) && !excerpt.sparse;
        Ok(Self {
            style: style.clone(),
            extent: extent(&excerpt, style),
            coloring: coloring(&excerpt, style, false, monitor)?,
            shaded_coloring: may_differ
                .then(|| coloring(&excerpt, style, true, monitor))
                .transpose()?,
            earlier_visits: earlier_visits(&excerpt, style, monitor)?,
            excerpt: Arc::new(excerpt),
            index: None,
        })
    }

    pub(super) fn coloring(&self, detail: Detail) -> &Coloring {
        match (&self.shaded_coloring, detail) {
            (Some(shaded), Detail::Pixels) => shaded,
            _ => &self.coloring,
        }
    }

    /// The steps that its colours run along, if they do.
    pub(crate) fn colored_steps(&self) -> Option<RangeInclusive<i64>> {
        let span = &self.excerpt.span;
        self.coloring.line.is_by_step().then_some(span.start as i64..=span.end as i64)
    }

    /// Whether its steps are too dense at `scale` to be stroked.
    pub(crate) fn is_shaded(&self, scale: f64) -> bool {
        is_shaded(&self.excerpt, &self.style, scale)
    }

    pub(super) fn marks_inbound(&self, detail: Detail) -> bool {
        detail != Detail::Numbers
            && self.excerpt.inbound > self.excerpt.span.start
            && !self.coloring.legend.is_empty()
    }

    /// The path that draws it in any view, for a figure whose main panel has `detail`.
    pub(crate) fn path(&self, detail: Detail, look: &Arc<Look>) -> Path {
        self.thinned_path(detail, look, &self.excerpt.thinning)
    }

    /// The same with only the steps that `thinning` keeps.
    pub(super) fn thinned_path(
        &self,
        detail: Detail,
        look: &Arc<Look>,
        thinning: &Arc<Thinning>,
    ) -> Path {
        let line = self.coloring(detail).line.clone().thinned(thinning);
        let (inbound, visits) = (self.marks_inbound(detail), self.earlier_visits.clone());
        Path::new(&self.excerpt, &self.style, look, line, inbound, visits)
    }

    pub(crate) fn title(&self) -> Title {
        let walk = &self.excerpt.walk;
        let from = Some(walk.start()).filter(|start| *start != walk.rule.first);
        let period = walk.repeats().map(|repeat| repeat.period);
        Title::Walk {
            mover: Mover::of(walk),
            from,
            steps: walk.steps(),
            fate: Fate::of(walk),
            period,
        }
    }

    pub(crate) fn clauses(&self) -> Vec<Clause> {
        let Excerpt { walk, span, .. } = &*self.excerpt;
        let rule = &walk.rule;
        let mut clauses = vec![Clause::Board(BoardName::of(rule.squares()))];
        match walk.origin {
            Origin::Rule => {
                let moves = Moves::of(rule);
                let notes = Clause::notes(&moves);
                clauses.extend([Clause::Moves(moves)].into_iter().chain(notes));
            }
            Origin::Given => clauses.push(Clause::Trace(Some(rule.piece.clone()))),
            Origin::Jumps => clauses.push(Clause::Trace(None)),
        }
        clauses.extend(Clause::terms(rule, &[], &self.style));
        let slides_over = rule.piece.is_rider() && !rule.can_be_blocked();
        if walk.ended_at_reach() || (slides_over && !rule.takes_lowest()) {
            clauses.push(Clause::Reach(Reach::of(rule)));
        }
        let has_values = rule.cell_key().is_some_and(|key| Key::of(key) != Some(Key::NUMBER));
        if has_values && self.style.labels == Labels::Values {
            clauses.push(Clause::CellsShowValues);
        }
        clauses.extend(walk.repeats().map(Clause::Repeats));
        if !self.excerpt.is_whole() {
            clauses.push(Clause::Showing(span.start, span.end));
        }
        clauses.extend(self.style.crop.map(Clause::Crop));
        clauses
    }

    /// Where `place` is among the steps that are shown.
    pub(crate) fn spot(&self, place: Place, monitor: &Monitor) -> Result<Spot> {
        places::on_walk(place, &self.excerpt.walk, &self.excerpt.span, &self.style, monitor)
    }

    /// Pointers to a few round steps of a straight run, which has nothing else to look at.
    pub(crate) fn milestones(&self) -> Vec<Pointer> {
        let Excerpt { walk, span, is_straight, .. } = &*self.excerpt;
        let range =
            ValueRange { low: span.start as f64, high: span.end as f64, is_logarithmic: false };
        let margin = (span.end - span.start) / 12;
        let steps = range.ticks(MILESTONES).into_iter().map(|step| step as u64);
        let inner =
            steps.filter(|step| (span.start + margin + 1..span.end - margin).contains(step));
        let each = inner.filter(|_| *is_straight).map(|step| {
            let (cell, facts) = (walk.trail.cell(step), SquareFacts::Visited { step, visits: 1 });
            let label = Label::Facts(walk.rule.squares().square(cell), facts);
            Pointer { cell, step: Some(step), label }
        });
        each.collect()
    }

    /// The label of a mark that has none of its own.
    pub(crate) fn label(&self, spot: Spot) -> Label {
        let (walk, query) = (&self.excerpt.walk, &self.style.query);
        let square = walk.rule.squares().square(spot.cell);
        match spot.step {
            None => Label::Facts(square, SquareFacts::Unvisited),
            Some(step) if query.has_every_step() && query.terms == Terms::Squares => {
                Label::Term(query.first_index(walk) + step as i64, square)
            }
            Some(step) => Label::Facts(square, SquareFacts::Visited { step, visits: 1 }),
        }
    }
}
