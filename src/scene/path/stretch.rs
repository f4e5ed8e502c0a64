//! The stretch of a walk that a picture shows, and what kind of path it is.

use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::base::error::{Error, Result};
use crate::base::words::counted;
use crate::board::{Cell, Lattice};
use crate::recipe::Look;
use crate::scene::geometry::Rect;
use crate::scene::view::{footprint, footprints};
use crate::walk::{Origin, Outcome, Walk};

/// A still-moving walk shows at least this many steps: enough to see a pattern, and few enough to
/// keep it from turning solid.
const LEAST_SHOWN: u64 = 3_000;
/// It also shows this many steps for each square below its start, so that it has passed the start.
const SHOWN_PER_SQUARE: f64 = 2.8;
/// A first run towards the origin is worth marking from this length on.
const LEAST_INBOUND: u64 = 8;
/// A path that covers less than this share of its box is a line, not a texture.
const SPARSE_COVER: f64 = 0.05;
/// Steps sampled to find how many cells a piece can use.
const SAMPLED: u64 = 4_000;

/// The steps that are drawn.
pub(super) struct Stretch {
    pub(super) walk: Walk,
    pub(super) span: Range<u64>,
    pub(super) start: Cell,
    pub(super) end: Cell,
    /// Whether the stretch ends in the walk's trap.
    pub(super) trapped: bool,
    /// The step up to which the piece runs in from a far start; else the span's start.
    pub(super) inbound: u64,
    pub(super) sparse: bool,
    /// The share of the cells that the piece can reach at all.
    pub(super) reachable: f64,
}

impl Stretch {
    pub(super) fn new(walk: &Walk, look: &Look) -> Result<Self> {
        let (steps, trail) = (walk.steps(), &walk.trail);
        let endless = walk.outcome() == Outcome::StillMoving && walk.origin == Origin::Rule;
        let span = match &look.steps {
            Some(asked) if *asked.start() > steps => {
                return Err(Error::request(format!(
                    "--steps {}..{}: the walk has only {}; start from {steps} or less",
                    asked.start(),
                    asked.end(),
                    counted(steps, "step")
                )));
            }
            Some(asked) => *asked.start()..steps.min(*asked.end()),
            None if endless && walk.rule.max_steps.is_none() => {
                let past_start = (SHOWN_PER_SQUARE * walk.start() as f64) as u64;
                0..steps.min(past_start.next_multiple_of(100).max(LEAST_SHOWN))
            }
            None => 0..steps,
        };
        let reachable = reachable_share(walk);
        let cover = (span.end - span.start) as f64 / trail.bounds(span.clone()).area() as f64;
        let sparse = cover < SPARSE_COVER * reachable;
        Ok(Self {
            start: trail.cell(span.start),
            end: trail.cell(span.end),
            trapped: walk.outcome() == Outcome::Trapped && span.end == steps,
            inbound: inbound_steps(walk).clamp(span.start, span.end),
            walk: walk.clone(),
            span,
            sparse,
            reachable,
        })
    }

    pub(super) fn lattice(&self) -> Lattice {
        self.walk.rule.squares().lattice()
    }

    pub(super) fn is_whole(&self) -> bool {
        self.span == (0..self.walk.steps())
    }

    /// The ground that the cells of `span` cover.
    pub(super) fn ground(&self, span: Range<u64>) -> Rect {
        let (trail, lattice) = (&self.walk.trail, self.lattice());
        if lattice == Lattice::Square {
            return footprints(lattice, trail.bounds(span).corners());
        }
        let mut all = footprint(lattice, trail.cell(span.start));
        for (piece, bounds) in trail.pieces(span).rev() {
            if !all.holds(footprints(lattice, bounds.corners())) {
                all = all.union(footprints(lattice, trail.replay(piece).map(|step| step.to)));
            }
        }
        all
    }

    /// The ground of `cell` and of the on-board cells one move from it.
    pub(super) fn surroundings(&self, cell: Cell) -> Rect {
        let around = self.walk.rule.moves().into_iter().map(|step| cell + step);
        let on_board = around.filter(|cell| self.walk.rule.squares().extent().contains(*cell));
        footprints(self.lattice(), on_board.chain([cell]))
    }

    /// The most steps, up to `most`, for which `fits` holds. It holds for 0, and once it fails it
    /// fails for more.
    pub(super) fn longest(most: u64, fits: impl Fn(u64) -> bool) -> u64 {
        let (mut known, mut beyond) = (0, most + 1);
        while beyond - known > 1 {
            // Doubling first keeps the dear, long trials few.
            let trial = (2 * known + 1).min(known.midpoint(beyond));
            if fits(trial) { known = trial } else { beyond = trial }
        }
        known
    }
}

/// The length of the first run of ever lower squares, where later steps could bury it.
fn inbound_steps(walk: &Walk) -> u64 {
    let falling = walk.squares().zip(walk.squares().skip(1)).take_while(|(from, to)| to < from);
    let steps = falling.count() as u64;
    if steps >= LEAST_INBOUND && walk.steps() >= 3 * steps { steps } else { 0 }
}

/// One over the index of the lattice that the walk's moves span: a half for a camel.
fn reachable_share(walk: &Walk) -> f64 {
    let used: FxHashSet<usize> = walk.trail.replay(0..SAMPLED).map(|step| step.index).collect();
    let moves: Vec<_> = used.into_iter().map(|index| walk.trail.moves()[index]).collect();
    let areas = moves
        .iter()
        .flat_map(|a| moves.iter().map(move |b| (a.x * b.y - a.y * b.x).unsigned_abs()));
    1.0 / areas.fold(0, crate::walk::gcd).max(1) as f64
}
