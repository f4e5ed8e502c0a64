//! A walk in its room: the main panel, the close-ups, and the boxes that show where those are.

use kurbo::{Rect, Size, Vec2};

use super::board::Board;
use super::path::{NUMBERED_SCALE, Path, Shown};
use super::{close_ups, decision, inset};
use crate::board::Lattice;
use crate::compute::{Decision, Origin};
use crate::draw::Margins;
use crate::figure::chart::Room;
use crate::figure::layers::board::edges;
use crate::figure::layers::locators::{Locator, locators};
use crate::figure::panel::Panel;
use crate::figure::view::View;
use crate::figure::viewport::Viewport;
use crate::figure::words::{lettered, walk as words};

/// Cells are drawn no larger than this, however short the walk.
const LARGEST_SCALE: f64 = 140.0;
/// How much of the path the box around the trap hides, to let the markers stand out.
const TRAP_VEIL: f64 = 0.72;
/// From this scale on, the markers stand out unaided.
const VEILED_SCALE: f64 = 24.0;

pub(super) struct PlacedWalk {
    pub(super) path: Path,
    pub(super) room: Room,
    pub(super) main: Viewport,
    /// What the piece saw before each of its first steps.
    pub(super) decisions: Vec<Decision>,
    extent: Rect,
    /// The start, the end, and the inset if there is one; or none of them.
    close_ups: Vec<Panel>,
}

/// The view of `extent`, and the part of the room that it fills.
fn main_viewport(path: &Path, room: &Room, extent: Rect) -> Viewport {
    let (style, squares) = (&path.style, path.excerpt.walk.rule.squares());
    let mut scale = room.scale_for(extent);
    let is_close = scale >= room.look.px(NUMBERED_SCALE);
    if is_close && room.fixed_scale.is_none() {
        let largest = if style.crop.is_some() { scale } else { room.look.px(LARGEST_SCALE) };
        scale = scale.min(largest).floor();
    }
    let whole = room.viewport(squares, extent, scale);
    if style.crop.is_some() {
        let view = whole.view.aligned();
        return whole.showing(view, view.rect(extent).intersect(room.main));
    }
    if !is_close || squares.lattice() == Lattice::Hex {
        return whole;
    }
    // A numbered board fills its room with whole cells.
    let cells: Size = (room.inner().size() / scale + Size::new(1e-6, 1e-6)).floor();
    let spare: Vec2 = ((cells - extent.size()) / 2.0).to_vec2().floor();
    let shown = Rect::from_origin_size(extent.origin() - spare, cells);
    let view = View::pinned(squares.lattice(), scale, shown.center(), room.main.center()).aligned();
    let area = view.rect(shown);
    whole.showing(view.kept_on(squares.extent(), area), area)
}

impl PlacedWalk {
    pub(super) fn new(path: Path, decisions: Vec<Decision>, extent: Rect, room: &Room) -> Self {
        let main = main_viewport(&path, room, extent);
        let mut placed =
            Self { path, room: room.clone(), main, decisions, extent, close_ups: Vec::new() };
        if let [first, last] = room.close_ups[..] {
            placed.add_close_ups(first, last);
        }
        placed
    }

    fn add_close_ups(&mut self, first: Rect, last: Rect) {
        let (path, excerpt) = (&self.path, &self.path.excerpt);
        let is_free = path.style.crop.is_none() && self.room.fixed_scale.is_none();
        let inset = if is_free {
            inset::place(path, &self.room, &mut self.main, self.extent)
        } else {
            None
        };

        let choices = self.decisions.first().filter(|_| excerpt.walk.origin == Origin::Rule);
        let weighed =
            choices.map(|first| decision::cells(first, &excerpt.walk.rule)).unwrap_or_default();
        let port = close_ups::viewport(path, &self.main, first, excerpt.start, &weighed);
        let heading = lettered('A', &words::first_heading(excerpt.span.start));
        let start = close_ups::panel(path, port, excerpt.first_step(), choices).titled(heading);

        let port = close_ups::viewport(path, &self.main, last, excerpt.end, &excerpt.trap_cells());
        let letter = if inset.is_some() { 'C' } else { 'B' };
        let heading = lettered(letter, &words::last_heading(excerpt.span.end, excerpt.trapped));
        let end = close_ups::panel(path, port, excerpt.last_step(), None).titled(heading);

        self.close_ups = vec![start, end];
        if let Some(port) = inset {
            let mut panel = Board::default().panel(path, port, path.finished());
            path.add_arrow(&mut panel, false);
            self.close_ups.push(panel.titled(lettered('B', words::inset_heading(excerpt.trapped))));
        }
    }

    /// The main panel, with its path drawn as far as `shown`, and then the close-ups.
    pub(super) fn panels_at(&self, shown: Shown) -> Vec<Panel> {
        let (path, main) = (&self.path, &self.main);
        let numerals = path.numerals(main, false);
        let mut panel = if numerals.is_some() || main.view.scale >= main.look.px(NUMBERED_SCALE) {
            Board { numerals, ..Board::default() }.panel(path, main.clone(), shown)
        } else {
            let mut panel = Panel::new(main.clone());
            panel.add(edges(main.view.rect(self.extent).grown(main.look.px(12.0))));
            path.add_candidates(&mut panel, false);
            path.add_line(&mut panel, shown, Vec::new());
            if shown.ended {
                self.add_locators(&mut panel);
            }
            panel.overlay(path.markers(shown));
            panel
        };
        if shown.ended {
            path.add_arrow(&mut panel, numerals.is_some());
        }
        [panel].into_iter().chain(self.close_ups.iter().cloned()).collect()
    }

    fn add_locators(&self, panel: &mut Panel) {
        let Viewport { look, view, area, .. } = &self.main;
        let shown =
            |close_up: &Panel| view.rect(close_up.viewport.view.ground(close_up.viewport.area));
        let (start, end, letters) = match &self.close_ups[..] {
            [start, end] => (start, end, "B"),
            [start, _, inset] => (start, inset, "B, C"),
            _ => return,
        };
        let start = shown(start).intersect(area.grown(look.px(8.0)));
        // Around the markers, not through them.
        let end = shown(end).grown(look.px(10.0) - view.scale.min(look.px(10.0)) / 2.0);
        let is_dense = !self.path.excerpt.sparse && view.scale < look.px(VEILED_SCALE);
        // A rider's blocked lines are part of the path's layer.
        let is_dense = is_dense && !self.path.excerpt.walk.rule.can_be_blocked();
        if self.path.excerpt.trapped && is_dense && self.close_ups.len() == 2 {
            panel.add(move |out, port| out.fill(end, port.look.colors.background.faded(TRAP_VEIL)));
        }
        let boxes = [(start, "A"), (end, letters)];
        let boxes = boxes.map(|(area, letters)| Locator { area, letters: letters.to_owned() });
        let marked = self.path.marks(self.path.finished()).into_iter().map(|mark| mark.cell);
        let layer = locators(boxes.into(), marked.collect(), *area);
        if self.path.style.crop.is_some() { panel.add(layer) } else { panel.overlay(layer) }
    }
}
