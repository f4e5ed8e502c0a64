//! A walk in its room: the main panel, the close-ups, and the boxes that show where those are.

use kurbo::{Rect, Size, Vec2};

use super::close_ups::Focus;
use super::inset;
use crate::board::Lattice;
use crate::compute::Decision;
use crate::draw::Margins;
use crate::figure::page::axes;
use crate::figure::page::room::Room;
use crate::figure::scene::locator;
use crate::figure::scene::panel::Panel;
use crate::figure::scene::pointer::Pointer;
use crate::figure::scene::projection::Projection;
use crate::figure::scene::viewport::Viewport;
use crate::figure::scene::walk::{Extras, NUMBERED_SCALE, Path, Reveal};
use crate::figure::words::Heading;

/// Cells are drawn no larger than this, however short the walk.
const LARGEST_SCALE: f64 = 140.0;
/// From this scale on, the markers stand out unaided.
const VEILED_SCALE: f64 = 24.0;

pub(super) struct WalkPanels {
    pub(super) path: Path,
    pub(super) room: Room,
    pub(super) main: Viewport,
    /// What the piece saw before each of its first steps.
    decisions: Vec<Decision>,
    /// The marks on the path, with their steps, in order.
    pub(super) marks: Vec<(u64, Pointer)>,
    extent: Rect,
    close_ups: Vec<Panel>,
    /// The part of the main panel around the trap where the path is dimmed, if there is one.
    veil: Option<Rect>,
}

/// The view of `extent`, and the part of the room that it fills.
fn main_viewport(path: &Path, room: &Room, extent: Rect) -> Viewport {
    let (style, squares) = (&path.style, path.excerpt.walk.rule.squares());
    let mut scale = room.scale_for(extent);
    let is_close = scale >= room.look.px(NUMBERED_SCALE);
    if is_close && room.fixed_scale.is_none() {
        let largest = if style.crop.is_some() { scale } else { room.look.px(LARGEST_SCALE) };
        scale = scale.min(largest).floor();
        // A row or a column more may be needed to fill the page.
        let size = room.inner().size();
        let filled = |scale: &f64| (size / *scale).floor().area() * scale * scale;
        let mut smaller =
            (room.look.px(NUMBERED_SCALE).ceil() as u32..=scale as u32).rev().map(f64::from);
        if style.crop.is_none() {
            scale = smaller.find(|scale| filled(scale) >= room.least_area).unwrap_or(scale);
        }
    }
    let whole = room.viewport(squares, extent, scale);
    if style.crop.is_some() {
        let view = whole.view.aligned();
        return whole.showing(view, view.rect(extent).intersect(room.board()));
    }
    if !is_close || squares.lattice() == Lattice::Hex {
        return whole;
    }
    // A numbered board fills its room with whole cells.
    let cells: Size = (room.inner().size() / scale + Size::new(1e-6, 1e-6)).floor();
    let spare: Vec2 = ((cells - extent.size()) / 2.0).to_vec2().floor();
    let shown = Rect::from_origin_size(extent.origin() - spare, cells);
    let view = Projection::pinned(squares.lattice(), scale, shown.center(), room.board().center())
        .aligned();
    let area = view.rect(shown);
    whole.showing(view.kept_on(squares.extent(), area), area)
}

impl WalkPanels {
    pub(super) fn new(
        path: Path,
        decisions: Vec<Decision>,
        marks: Vec<(u64, Pointer)>,
        foci: &[Focus],
        extent: Rect,
        room: &Room,
    ) -> Self {
        let mut main = main_viewport(&path, room, extent);
        let (style, excerpt, look) = (&path.style, &path.excerpt, &room.look);
        let is_free =
            style.crop.is_none() && room.fixed_scale.is_none() && style.close_ups.is_empty();
        let has_inset = is_free && !room.close_ups.is_empty() && !excerpt.is_straight;
        let inset = if has_inset { inset::find_room(&path, room, &mut main, extent) } else { None };
        let rooms = foci.iter().zip(&room.close_ups);
        let mut close_ups: Vec<Panel> =
            rooms.map(|(focus, room)| focus.panel(&path, &main, *room)).collect();

        let is_dense = !excerpt.sparse && main.view.scale < look.px(VEILED_SCALE);
        // A rider's blocked lines are part of the path's layer.
        let is_dense = is_dense && !excerpt.walk.rule.can_be_blocked();
        let ending = foci.iter().zip(&close_ups).find(|(focus, _)| matches!(focus, Focus::Ending));
        let veil = match ending {
            Some((_, Panel { viewport, .. })) if excerpt.trapped && is_dense && inset.is_none() => {
                Some(locator::window(&main, viewport))
            }
            _ => None,
        };
        if let Some(port) = inset {
            let extras = Extras { is_close_up: true, ..Extras::default() };
            let mut panel = path.panel(port, path.finished(), extras);
            path.add_arrow(&mut panel, false);
            let heading = if excerpt.trapped { Heading::ClosingIn } else { Heading::LastSteps };
            close_ups.insert(1, panel.located(heading));
        }
        Self { path, room: room.clone(), main, decisions, marks, extent, close_ups, veil }
    }

    /// What the piece saw after `step`, if that is one of the first.
    pub(super) fn decision(&self, step: u64) -> Option<&Decision> {
        self.decisions.get(usize::try_from(step.checked_sub(self.path.excerpt.span.start)?).ok()?)
    }

    /// The main panel, with its path drawn as far as `shown`, and then the close-ups.
    pub(super) fn panels_at(&self, shown: Reveal) -> Vec<Panel> {
        let (path, main) = (&self.path, &self.main);
        let numerals = path.numerals(main, false);
        let mut extras = Extras { numerals, ..Extras::default() };
        let is_far = numerals.is_none() && main.view.scale < main.look.px(NUMBERED_SCALE);
        if is_far {
            extras.is_chequered = Some(false);
            extras.edges_along = Some(main.view.rect(self.extent).grown(main.look.px(12.0)));
        }
        let mut panel = path.panel(main.clone(), shown, extras);
        if let Some(veil) = self.veil.filter(|_| is_far && shown.ended) {
            // It is drawn again and not seen through, since PostScript has no transparency.
            let dimmed = Reveal { dim_until: u64::MAX, blockers: 0, ended: false, ..shown };
            let dimmed = path.panel(main.clone(), dimmed, extras);
            panel.add(move |out, port| {
                out.fill(veil, port.look.colors.background);
                out.within(veil, |out| dimmed.draw(out));
            });
        }
        if shown.ended {
            path.add_arrow(&mut panel, numerals.is_some());
        }
        axes::add(&mut panel, &self.room);
        [panel].into_iter().chain(self.close_ups.iter().cloned()).collect()
    }
}
