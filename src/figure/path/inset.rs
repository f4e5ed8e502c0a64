//! A middle zoom on the last steps, for a path too large to follow. It goes in an empty corner.

use super::stage::Stage;
use super::stretch::Stretch;
use crate::figure::geometry::{Rect, point};
use crate::figure::page::{PANEL_HEADING, Page};
use crate::figure::view::View;

/// Pixels for the length of a king's step. A longer leap gets smaller cells.
const SCALE: f64 = 17.0;
/// The inset must magnify at least this much to be worth its room.
const LEAST_ZOOM: f64 = 3.5;
/// The sizes to try, the best first.
const SIZES: [(f64, f64); 5] =
    [(460.0, 560.0), (560.0, 400.0), (400.0, 460.0), (440.0, 320.0), (320.0, 320.0)];
const CLEARANCE: f64 = 44.0;

/// The inset's place and camera.
pub(super) struct Inset {
    pub(super) area: Rect,
    pub(super) view: View,
}

impl Inset {
    /// Finds room for an inset, and gives it with the main view, which may have moved aside.
    pub(super) fn place(
        stage: &Stage,
        page: &Page,
        view: View,
        content: Rect,
    ) -> Option<(Self, View)> {
        let (pen, stretch) = (&page.pen, &stage.stretch);
        let scale = pen.px(SCALE) / (stretch.walk.rule.reach() as f64).sqrt();
        if scale < LEAST_ZOOM * view.scale {
            return None;
        }
        let slack = view.rect(content).left - page.room().left;
        let views =
            [0.0, -slack, slack].map(|x| View { origin: view.origin + point(x, 0.0), ..view });
        let room = Rect { top: page.board.top + pen.px(PANEL_HEADING), ..page.board };
        let areas = SIZES.into_iter().flat_map(|(width, height)| {
            let (width, height) = (pen.px(width), pen.px(height));
            let (right, bottom) = (room.right - width, room.bottom - height);
            [(right, room.top), (right, bottom), (room.left, bottom), (room.left, room.top)]
                .map(|(left, top)| Rect::new(left, top, width, height))
        });
        let mut places =
            areas.filter(|area| room.holds(*area)).flat_map(|area| views.map(|view| (area, view)));
        let (area, view) = places.find(|(area, view)| {
            is_empty(
                stage,
                *view,
                Rect { top: area.top - pen.px(PANEL_HEADING), ..*area }.grown(pen.px(CLEARANCE)),
            )
        })?;
        Some((Self { area, view: last_steps(stretch, area.grown(-pen.px(30.0)), scale) }, view))
    }
}

fn is_empty(stage: &Stage, view: View, area: Rect) -> bool {
    let (trail, window) = (&stage.stretch.walk.trail, view.cells_in(area));
    let near =
        trail.runs(stage.stretch.span.clone()).rev().filter(|(_, bounds)| bounds.touches(window));
    let mut steps = near.flat_map(|(run, _)| trail.replay(run));
    !stage.marks(stage.finished()).iter().any(|mark| area.contains(view.point(mark.cell)))
        && !steps.any(|step| {
            area.overlaps(Rect::spanning(view.point(step.from), view.point(step.to)).grown(0.5))
        })
}

/// The view at `scale` that keeps as many of the last steps in `area` as it can.
fn last_steps(stretch: &Stretch, area: Rect, scale: f64) -> View {
    let end = stretch.span.end;
    let ground = |steps: u64| {
        stretch.ground(end - steps..end).union(stretch.surroundings(stretch.end).grown(2.0))
    };
    let steps = Stretch::longest(end - stretch.span.start, |steps| {
        View::scale_to_fit(ground(steps), area) >= scale
    });
    View::pinned(stretch.lattice(), scale, ground(steps).centre(), area.centre())
}
