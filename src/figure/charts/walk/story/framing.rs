//! The views that hold what a story shows.

use std::ops::Range;

use kurbo::Rect;

use crate::board::{Cell, Lattice};
use crate::compute::Origin;
use crate::draw::Margins;
use crate::figure::charts::walk::panels::WalkPanels;
use crate::figure::scene::projection::{Projection, footprints, scale_to_fit};
use crate::figure::scene::walk::NUMBERED_SCALE;
use crate::figure::scene::walk::decision;
use crate::figure::scene::walk::excerpt::longest;

/// The piece stays this far inside its panel.
const PIECE_ROOM: f64 = 22.0;
/// Close views have cells no larger than this.
const CLOSEST_SCALE: f64 = 166.0;
/// In cells of this size, the notes under the numbers are 20 pixels high.
const READABLE_SCALE: f64 = 106.0;
/// Steps into a close view that are seen from there, at most.
const CLOSING_STEPS: u64 = 3;

#[derive(Clone, Copy)]
pub(super) struct Framing<'a> {
    pub(super) figure: &'a WalkPanels,
    pub(super) stage: Rect,
    pub(super) aside: Rect,
}

impl<'a> Framing<'a> {
    pub(super) fn new(figure: &'a WalkPanels) -> Self {
        Self { figure, stage: figure.room.stage, aside: figure.room.aside }
    }

    pub(super) fn px(self, reference: f64) -> f64 {
        self.figure.room.look.px(reference)
    }

    /// The stage, less the room that the piece needs at its sides.
    fn inner(self) -> Rect {
        self.stage.grown(-self.px(PIECE_ROOM).min(0.2 * self.stage.size().min_side()))
    }

    pub(super) fn shows(self, view: Projection, ground: Rect) -> bool {
        self.stage.grown(1.0).contains_rect(view.rect(ground))
    }

    /// The closest view that holds `ground`, with cells no larger than `largest`.
    pub(super) fn holding(self, ground: Rect, largest: f64) -> Projection {
        let excerpt = &self.figure.path.excerpt;
        let scale = scale_to_fit(ground, self.inner()).min(largest);
        let view =
            Projection::pinned(excerpt.lattice(), scale, ground.center(), self.stage.center());
        view.kept_on(excerpt.walk.rule.squares().extent(), self.inner())
    }

    /// A view to rest in, that holds `ground`. Where cells are large, it shows whole ones.
    pub(super) fn of(self, ground: Rect) -> Projection {
        let view = self.holding(ground, self.px(CLOSEST_SCALE));
        if view.scale < self.px(NUMBERED_SCALE) || view.lattice == Lattice::Hex {
            return view;
        }
        let (room, side) = (self.stage.size(), self.stage.size().min_side());
        let largest = scale_to_fit(ground, self.stage).min(self.px(CLOSEST_SCALE));
        let scale = (side / (side / largest - 1e-6).ceil()).floor();
        let cells = (room / scale).floor();
        let spare = ((cells - ground.size()) / 2.0).to_vec2().floor();
        let shown = Rect::from_origin_size(ground.origin() - spare, cells);
        let view =
            Projection::pinned(view.lattice, scale, shown.center(), self.stage.center()).aligned();
        view.kept_on(self.figure.main.squares.extent(), view.rect(shown))
    }

    /// The view of the whole path: the finished picture's, if that will do.
    pub(super) fn whole(self) -> Projection {
        let WalkPanels { path, room, main, .. } = self.figure;
        let all = path.excerpt.ground(path.excerpt.span.clone());
        let own = self.of(all);
        let will_do = self.shows(main.view, all) && main.view.scale > 0.85 * own.scale;
        if will_do && self.stage == room.main { main.view } else { own }
    }

    /// Whether `view` is as good as `close` for reading what that holds.
    pub(super) fn is_readable(self, view: Projection, close: Projection) -> bool {
        view.scale >= (0.9 * close.scale).min(self.px(READABLE_SCALE))
    }

    /// The ground of `cell` and of the moves from it. Where no piece makes the steps, there are none.
    pub(super) fn surroundings(self, cell: Cell) -> Rect {
        let excerpt = &self.figure.path.excerpt;
        match excerpt.walk.origin {
            Origin::Jumps => footprints(excerpt.lattice(), [cell]).grown(1.0),
            _ => excerpt.surroundings(cell),
        }
    }

    /// The ground of what the piece weighs after `step`, and of the move that it makes.
    pub(super) fn choice(self, step: u64) -> Rect {
        let excerpt = &self.figure.path.excerpt;
        let Some(next) = excerpt.walk.trail.step(step + 1) else {
            return self.surroundings(excerpt.walk.trail.cell(step));
        };
        let weighed =
            self.figure.decision(step).map(|seen| decision::cells(seen, &excerpt.walk.rule));
        let cells = weighed.into_iter().flatten().chain([next.from, next.to]);
        self.surroundings(next.from).union(footprints(excerpt.lattice(), cells))
    }

    /// The view of the choice after `steps.start`, and of as many more as leave it readable.
    pub(super) fn of_choices(self, steps: Range<u64>) -> Projection {
        let excerpt = &self.figure.path.excerpt;
        let mut ground = self.choice(steps.start);
        let alone = self.of(ground);
        for step in steps {
            let more = ground.union(self.choice(step));
            if !self.is_readable(self.of(more), alone) {
                break;
            }
            ground = more;
        }
        let whole = self.whole();
        let suits = self.is_readable(whole, self.of(ground)) && self.shows(whole, ground);
        if suits && !excerpt.span.is_empty() { whole } else { self.of(ground) }
    }

    /// A close view of `ground`, and from which of `steps` on the piece can be watched coming to
    /// their end there. It is `current` if that is close enough.
    pub(super) fn closing_in(
        self,
        ground: Rect,
        steps: Range<u64>,
        current: Projection,
    ) -> (Projection, u64) {
        let excerpt = &self.figure.path.excerpt;
        let with = |count: u64| match count {
            0 => ground,
            _ => ground.union(excerpt.ground(steps.end - count..steps.end)),
        };
        let alone = self.of(ground);
        let most = CLOSING_STEPS.min(steps.end - steps.start);
        let count = longest(most, |count| self.is_readable(self.of(with(count)), alone));
        let suits = self.is_readable(current, alone) && self.shows(current, with(count));
        (if suits { current } else { self.of(with(count)) }, steps.end - count)
    }
}
