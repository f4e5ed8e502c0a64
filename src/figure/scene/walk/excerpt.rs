//! The part of a walk that a picture shows, and what kind of path it is.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use kurbo::Rect;

use super::candidates;
use crate::base::error::{Error, Result};
use crate::base::option_name::OptionName;
use crate::base::words::counted;
use crate::board::{Bounds, Cell, Lattice, Move};
use crate::compute::{Origin, Outcome, Repeat, Step, Trap, Walk};
use crate::draw::Texture;
use crate::figure::scene::layers::thinning::Thinning;
use crate::figure::scene::projection::{footprint, footprints};
use crate::figure::style::{ColorBy, Style};

/// A still-moving walk shows at least this many steps: enough to see a pattern, and few enough to
/// keep it from turning solid.
pub(crate) const LEAST_SHOWN: u64 = 3_000;
/// It also shows this many steps for each square below its start, so that it has passed the start.
const SHOWN_PER_SQUARE: f64 = 2.8;
/// A piece that runs straight out is followed for this many cells, which can still be numbered.
const STRAIGHT_CELLS: i64 = 13;
/// A path is straight if its ends are this share of its length apart.
const STRAIGHT_SHARE: f64 = 0.7;
/// A walk that repeats shows this many periods, or enough of them to make this many steps.
const PERIODS_SHOWN: u64 = 3;
const LEAST_REPEATED: u64 = 12;
/// A first run towards the origin is worth marking from this length on.
const LEAST_INBOUND: u64 = 8;
/// A path that covers less than this share of its box is a line, not a texture.
const SPARSE_COVER: f64 = 0.05;
/// A path whose steps add up to this many crossings of its box is a tangle.
const TANGLE_CROSSINGS: f64 = 20_000.0;
/// A path's texture is judged from this many runs of this many steps, spread along it.
const SAMPLED: u64 = 128;

/// The steps that are drawn.
pub(crate) struct Excerpt {
    pub(crate) walk: Walk,
    pub(crate) span: Range<u64>,
    pub(crate) start: Cell,
    pub(crate) end: Cell,
    /// The box around its cells.
    pub(crate) bounds: Bounds,
    /// Whether it ends in the walk's trap.
    pub(crate) trapped: bool,
    /// The step up to which the piece runs in from a far start; else the span's start.
    pub(crate) inbound: u64,
    /// The steps of the one period that is marked.
    pub(crate) period: Option<Range<u64>>,
    pub(crate) sparse: bool,
    /// Whether it is one piece that hardly strays from a straight line.
    pub(crate) is_straight: bool,
    pub(crate) texture: Texture,
    pub(crate) thinning: Arc<Thinning>,
    /// Whether the squares that pass the filters are marked.
    pub(crate) shows_candidates: bool,
}

impl Excerpt {
    pub(crate) fn new(walk: &Walk, style: &Style) -> Result<Self> {
        let (steps, trail) = (walk.steps(), &walk.trail);
        let endless = walk.outcome() == Outcome::StillMoving && walk.origin == Origin::Rule;
        // What the user points at may lie beyond the first periods.
        let points = !style.marks.is_empty() || !style.close_ups.is_empty() || style.crop.is_some();
        let repeat = if endless && !points { walk.repeats() } else { None };
        let span = match &style.steps {
            Some(asked) if *asked.start() > steps => {
                let all = counted(steps, "step");
                let error =
                    Error::request(format!("the walk has only {all}; start from {steps} or less"));
                return Err(error
                    .at_value(OptionName::Steps, format!("{}..{}", asked.start(), asked.end())));
            }
            Some(asked) => *asked.start()..steps.min(*asked.end()),
            None if let Some(Repeat { period, since, .. }) = repeat => {
                let periods = PERIODS_SHOWN.max(LEAST_REPEATED.div_ceil(period));
                0..steps.min(since + periods * period)
            }
            None if endless && walk.rule.max_steps.is_none() => {
                let past_start = (SHOWN_PER_SQUARE * walk.start() as f64) as u64;
                let shown = steps.min(past_start.next_multiple_of(100).max(LEAST_SHOWN));
                let runs_straight = Move::between(trail.start(), trail.cell(shown)).reach() as u64
                    >= shown * 9 / 10;
                let is_short = |steps| {
                    let bounds = trail.bounds(0..steps);
                    bounds.width().max(bounds.height()) <= STRAIGHT_CELLS
                };
                0..if runs_straight { longest(shown, is_short).max(shown.min(8)) } else { shown }
            }
            None => 0..steps,
        };
        let bounds = trail.bounds(span.clone());
        let thinning = Arc::new(Thinning::new(trail, &span));
        let drawn = thinning.count(span.clone()) as f64;
        let texture = texture(walk, drawn, bounds);
        let cover = drawn / bounds.area() as f64;
        let sparse = cover < SPARSE_COVER * texture.reachable && !texture.is_tangled;
        let (start, end) = (trail.cell(span.start), trail.cell(span.end));
        let Move { x, y } = Move::between(start, end);
        let is_straight = walk.rule.walkers == 1
            && !span.is_empty()
            && (x as f64).hypot(y as f64) >= STRAIGHT_SHARE * drawn * texture.leap;
        Ok(Self {
            start,
            end,
            is_straight,
            trapped: walk.outcome() == Outcome::Trapped && span.end == steps,
            inbound: inbound_steps(walk).clamp(span.start, span.end),
            period: marked_period(walk, &span, style),
            walk: walk.clone(),
            span,
            bounds,
            sparse,
            texture,
            thinning,
            shows_candidates: candidates::are_telling(&walk.rule, bounds),
        })
    }

    pub(crate) fn lattice(&self) -> Lattice {
        self.walk.rule.squares().lattice()
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.span == (0..self.walk.steps())
    }

    /// Visits the steps of `span` whose boxes touch `window`, but for some that only repeat others.
    pub(crate) fn for_each_near(&self, span: Range<u64>, window: Bounds, visit: impl FnMut(Step)) {
        self.thinning.for_each_near(&self.walk.trail, span, window, visit);
    }

    /// Whether it lands anywhere in `part`.
    pub(crate) fn enters(&self, part: Bounds) -> bool {
        let mut enters = part.contains(self.start);
        if !enters {
            self.for_each_near(self.span.clone(), part, |step| enters |= part.contains(step.to));
        }
        enters
    }

    /// The ground that the cells of `span` cover.
    pub(crate) fn ground(&self, span: Range<u64>) -> Rect {
        let (trail, lattice) = (&self.walk.trail, self.lattice());
        if lattice == Lattice::Square {
            return footprints(lattice, trail.bounds(span).corners());
        }
        let mut all = footprint(lattice, trail.cell(span.start));
        for (trail, own) in trail.spans(span) {
            for (run, bounds) in trail.runs(own).rev() {
                if !all.contains_rect(footprints(lattice, bounds.corners())) {
                    all = all.union(footprints(lattice, trail.replay(run).map(|step| step.to)));
                }
            }
        }
        all
    }

    /// The ground of `cell` and of the on-board cells one move from it.
    pub(crate) fn surroundings(&self, cell: Cell) -> Rect {
        let around = self.walk.rule.moves().into_iter().map(|step| cell + step);
        let on_board = around.filter(|cell| self.walk.rule.squares().extent().contains(*cell));
        footprints(self.lattice(), on_board.chain([cell]))
    }

    /// The traps of the pieces that have dropped out by the last step.
    pub(crate) fn traps(&self) -> impl Iterator<Item = &Trap> {
        let steps = self.span.start..=self.span.end;
        self.walk.traps.iter().filter(move |trap| steps.contains(&trap.steps) || self.trapped)
    }

    /// The cells that make the last trap: the blockers, and a seeker's goal.
    pub(crate) fn trap_cells(&self) -> Vec<Cell> {
        let Some(trap) = self.walk.trap().filter(|_| self.trapped) else { return Vec::new() };
        let goal = trap.goal.filter(|_| !trap.at_reach);
        trap.blockers.iter().map(|blocker| blocker.cell).chain(goal).collect()
    }

    /// The ground of the last cell, with its surroundings and its trap.
    pub(crate) fn ending(&self) -> Rect {
        let trap = self.trap_cells().into_iter().chain([self.end]);
        self.surroundings(self.end).union(footprints(self.lattice(), trap))
    }

    /// The square that is marked as unvisited: a trapped seeker's goal, or else the lowest that the
    /// piece could have landed on. Only a whole walk has one.
    pub(crate) fn unvisited(&self) -> Option<Cell> {
        let goal = self.walk.trap().and_then(|trap| trap.goal);
        if self.is_whole() { goal.or(self.walk.lowest_missed) } else { None }
    }

    /// The cells of the latest step of each piece that has moved and is not trapped by then.
    pub(crate) fn headings(&self) -> Vec<(Cell, Cell)> {
        let Self { walk, span, .. } = self;
        let is_trapped =
            |walker| walk.traps.iter().any(|it| it.walker == walker && it.steps <= span.end);
        let each = walk.trail.spans(span.clone()).enumerate();
        let moving = each.filter(|(walker, (_, own))| !own.is_empty() && !is_trapped(*walker));
        moving.map(|(_, (trail, own))| (trail.cell(own.end - 1), trail.cell(own.end))).collect()
    }

    /// The cells of the last step, if there is one.
    pub(crate) fn last_step(&self) -> Option<(Cell, Cell)> {
        let last = if self.span.is_empty() { None } else { self.walk.trail.step(self.span.end) };
        last.map(|step| (step.from, step.to))
    }
}

/// The most steps, up to `most`, for which `fits` holds. It holds for 0, and once it fails it
/// fails for more.
pub(crate) fn longest(most: u64, fits: impl Fn(u64) -> bool) -> u64 {
    let (mut known, mut beyond) = (0, most + 1);
    while beyond - known > 1 {
        // Doubling first keeps the dear, long trials few.
        let trial = (2 * known + 1).min(known.midpoint(beyond));
        if fits(trial) { known = trial } else { beyond = trial }
    }
    known
}

/// The second whole period in `span`, or else the only one. None is marked without a legend to
/// explain it, or where the user has chosen what the line's colours mean.
fn marked_period(walk: &Walk, span: &Range<u64>, style: &Style) -> Option<Range<u64>> {
    let Repeat { period, since, .. } = walk.repeats()?;
    let is_by_step = style.color_by.is_none_or(|meaning| meaning == ColorBy::Step);
    let first = since + span.start.saturating_sub(since).next_multiple_of(period);
    let start = [first + period, first].into_iter().find(|start| start + period <= span.end)?;
    (is_by_step && style.line_color.is_none() && !style.plain).then_some(start..start + period)
}

/// The length of the first run of ever lower squares, where later steps could bury it.
fn inbound_steps(walk: &Walk) -> u64 {
    let falling = walk.squares().zip(walk.squares().skip(1)).take_while(|(from, to)| to < from);
    let steps = falling.count() as u64;
    if walk.rule.walkers == 1 && steps >= LEAST_INBOUND && walk.steps() >= 3 * steps {
        steps
    } else {
        0
    }
}

/// The texture of `walk`, of which `drawn` steps show in `bounds`.
fn texture(walk: &Walk, drawn: f64, bounds: Bounds) -> Texture {
    let firsts = (0..SAMPLED).map(|sample| walk.steps() * sample / SAMPLED);
    let steps: Vec<Step> =
        firsts.flat_map(|first| walk.trail.replay(first..first + SAMPLED)).collect();
    let turns =
        steps.iter().filter(|step| step.previous.is_some_and(|previous| previous != step.index));
    let used: BTreeSet<Move> = steps.iter().map(|step| Move::between(step.from, step.to)).collect();
    let used = used.iter().take(SAMPLED as usize);
    // The moves span one cell in this many: two for a camel.
    let areas = used
        .clone()
        .flat_map(|a| used.clone().map(move |b| (a.x * b.y - a.y * b.x).unsigned_abs()));
    let lengths = steps.iter().map(|step| {
        let Move { x, y } = Move::between(step.from, step.to);
        (x as f64).hypot(y as f64)
    });
    let leap = lengths.sum::<f64>() / steps.len().max(1) as f64;
    Texture {
        leap,
        is_tangled: drawn * leap >= TANGLE_CROSSINGS * bounds.width().max(bounds.height()) as f64,
        reachable: 1.0 / areas.fold(0, num_integer::gcd).max(1) as f64,
        turning: turns.count() as f64 / steps.len().max(1) as f64,
    }
}
