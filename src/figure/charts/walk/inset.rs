//! A middle zoom on the last steps, for a path too large to follow. It goes in an empty corner.

use kurbo::{Rect, Vec2};

use crate::draw::Margins;
use crate::figure::page::room::Room;
use crate::figure::scene::panel::HEADING;
use crate::figure::scene::projection::{Projection, scale_to_fit};
use crate::figure::scene::viewport::Viewport;
use crate::figure::scene::walk::Path;
use crate::figure::scene::walk::excerpt::{Excerpt, longest};

/// Pixels for the length of a king's step. A longer leap gets smaller cells.
const SCALE: f64 = 17.0;
/// The inset must magnify at least this much to be worth its room.
const LEAST_ZOOM: f64 = 3.5;
/// The sizes to try, the best first.
const SIZES: [(f64, f64); 5] =
    [(460.0, 560.0), (560.0, 400.0), (400.0, 460.0), (440.0, 320.0), (320.0, 320.0)];
const CLEARANCE: f64 = 44.0;

/// Finds room for an inset. `main`, which shows `extent`, may move aside for it.
pub(super) fn find_room(
    path: &Path,
    room: &Room,
    main: &mut Viewport,
    extent: Rect,
) -> Option<Viewport> {
    let look = &room.look;
    let scale = look.px(SCALE) / (path.excerpt.walk.rule.reach() as f64).sqrt();
    if scale < LEAST_ZOOM * main.view.scale {
        return None;
    }
    let slack = main.view.rect(extent).x0 - room.inner().x0;
    let views = [0.0, -slack, slack].map(|x| main.view.moved(Vec2::new(x, 0.0)));
    let free = Rect { y0: room.main.y0 + look.px(HEADING), ..room.board() };
    let areas = SIZES.into_iter().flat_map(|(width, height)| {
        let (width, height) = (look.px(width), look.px(height));
        let (right, bottom) = (free.x1 - width, free.y1 - height);
        [(right, free.y0), (right, bottom), (free.x0, bottom), (free.x0, free.y0)]
            .map(|corner| Rect::from_origin_size(corner, (width, height)))
    });
    let inside = areas.filter(|area| free.grown(1e-6).contains_rect(*area));
    let (area, view) =
        inside.flat_map(|area| views.map(|view| (area, view))).find(|(area, view)| {
            let with_heading = Rect { y0: area.y0 - look.px(HEADING), ..*area };
            is_empty(path, *view, with_heading.grown(look.px(CLEARANCE)))
        })?;
    main.view = view;
    Some(main.showing(last_steps(&path.excerpt, area.grown(-look.px(30.0)), scale), area))
}

fn is_empty(path: &Path, view: Projection, area: Rect) -> bool {
    let (trail, window) = (&path.excerpt.walk.trail, view.cells_in(area));
    let mut steps = trail.spans(path.excerpt.span.clone()).flat_map(|(trail, own)| {
        let near = trail.runs(own).rev().filter(|(_, bounds)| bounds.touches(window));
        near.flat_map(|(run, _)| trail.replay(run))
    });
    !path.marks(path.finished()).iter().any(|mark| area.contains(view.point(mark.cell)))
        && !steps.any(|step| {
            area.overlaps(Rect::from_points(view.point(step.from), view.point(step.to)).grown(0.5))
        })
}

/// The view at `scale` that keeps as many of the last steps in `area` as it can.
fn last_steps(excerpt: &Excerpt, area: Rect, scale: f64) -> Projection {
    let end = excerpt.span.end;
    let around_end = excerpt.ending().grown(2.0);
    let ground = |steps: u64| excerpt.ground(end - steps..end).union(around_end);
    let steps =
        longest(end - excerpt.span.start, |steps| scale_to_fit(ground(steps), area) >= scale);
    Projection::pinned(excerpt.lattice(), scale, ground(steps).center(), area.center())
}
