//! Marked cells: filled where cells are large, and with a marker where they are small.

use kurbo::{Line, Point, Rect, Shape};

use crate::board::Cell;
use crate::draw::{Margins, around, disc};
use crate::figure::scene::explanation::Symbol;
use crate::figure::scene::panel::{Layer, Panel};
use crate::figure::scene::sign::{Sign, has_pale_tiles};
use crate::figure::scene::symbols::{self, Tag};
use crate::figure::scene::viewport::GAP;
use crate::figure::style::Marker;
use crate::figure::words::CellNote;

/// A cell that carries a marker. In a list of them, the most important is the last.
#[derive(Clone)]
pub(crate) struct MarkedCell {
    pub(crate) cell: Cell,
    pub(crate) sign: Sign,
    /// What goes under its number.
    pub(crate) note: Option<CellNote>,
}

/// Fills the marked cells. A mark that another hides keeps the cell's border.
pub(crate) fn add_tiles(panel: &mut Panel, marks: Vec<MarkedCell>) {
    marks.iter().for_each(|mark| report_tile(panel, mark.cell, mark.sign));
    panel.add(move |out, port| {
        let (look, scale) = (&port.look, port.view.scale);
        for (index, &MarkedCell { cell, sign, .. }) in marks.iter().enumerate() {
            port.fill(out, cell, GAP * scale, sign.tile_color(look));
            let is_pale = has_pale_tiles(look) || sign == Sign::Barred;
            let color = sign.color(look);
            if let Some(edge) = if is_pale { Some(color) } else { look.colors.outline(color) } {
                port.outline(out, cell, 0.04 * scale, edge);
            }
            if let Some(hidden) = marks[..index].iter().rfind(|hidden| hidden.cell == cell) {
                port.outline(out, cell, 0.06 * scale, hidden.sign.color(look));
            }
        }
    });
}

/// Reports that `cell` is filled for `sign`, if it is in view.
pub(crate) fn report_tile(panel: &mut Panel, cell: Cell, sign: Sign) {
    let port = &panel.viewport;
    let tile = port.rect(cell).grown(-GAP * port.view.scale).intersect(port.area);
    if !tile.is_zero_area() {
        panel.report(Symbol::Marker(sign), tile);
    }
}

/// The markers of the cells in view. Blockers that the marker on `trap` would overlap become one
/// disc under that.
pub(crate) fn add_markers(panel: &mut Panel, marks: &[MarkedCell], trap: Option<Cell>) {
    let port = &panel.viewport.clone();
    let look = &port.look;
    let in_view = marks.iter().filter(|mark| port.shows(mark.cell));
    let (blockers, mut others): (Vec<(Sign, Point)>, Vec<_>) = in_view
        .map(|mark| (mark.sign, port.view.point(mark.cell)))
        .partition(|(sign, _)| sign.marker() == Marker::Blockers);
    let large = Sign::Trap.size(look);
    let apart = 0.85 * large.midpoint(Sign::Blocker.size(look));
    let gaps = |trap: Point| blockers.iter().map(move |(_, at)| at.distance(trap));
    // A rider's far blockers are worth seeing, even if a near one is hidden.
    let crowds =
        |at: &Point| gaps(*at).any(|gap| gap < apart) && gaps(*at).all(|gap| gap < 2.0 * apart);
    let mut shown = Vec::new();
    match trap.map(|trap| port.view.point(trap)).filter(crowds) {
        Some(trap) => others.insert(0, (blockers[0].0, trap)),
        None => shown.extend(blockers.iter().map(|&(sign, at)| (sign, at, 0))),
    }
    for (index, &(sign, at)) in others.iter().enumerate() {
        let above = others[index + 1..].iter();
        let hiding: Vec<_> = above.filter(|(_, other)| other.distance(at) < 0.55 * large).collect();
        // Only around their middle does it keep its shape.
        shown.push((sign, hiding.last().map_or(at, |(_, top)| *top), hiding.len()));
    }
    shown.retain(|&(sign, at, above)| {
        let area = sign.stacked_outline(look, at, above).bounding_box();
        let is_inside = !panel.is_located || port.area.contains_rect(area);
        if is_inside {
            panel.report(Symbol::Marker(sign), area);
        }
        is_inside
    });
    panel.overlay(move |out, port| {
        shown.iter().for_each(|&(sign, at, above)| sign.draw(out, &port.look, at, above));
    });
}

/// Where cells are too small for their numbers, the marked ones and `others` get tags in `room`,
/// off the `arrow` where they can.
pub(crate) fn tags(
    marks: Vec<MarkedCell>,
    others: Vec<Cell>,
    arrow: Option<(Cell, Cell)>,
    room: Rect,
) -> impl Layer {
    move |out, port| {
        let look = &port.look;
        let marked = marks.iter().rev().map(|mark| (mark.cell, Some(mark.sign)));
        let unmarked = others.iter().filter(|cell| marks.iter().all(|mark| mark.cell != **cell));
        let area = |(cell, sign): (Cell, Option<Sign>)| {
            around(port.view.point(cell), sign.unwrap_or(Sign::Blocker).size(look) + 2.0)
        };
        let all = marked.chain(unmarked.map(|cell| (*cell, None)));
        let all = all.filter(|it| port.area.contains_rect(area(*it).grown(-1.0)));
        let arrow = arrow.map(|(from, to)| Line::new(port.view.point(from), port.view.point(to)));
        let mut taken: Vec<Rect> = all.clone().map(area).collect();
        for (cell, sign) in all {
            if sign.is_none() {
                out.shape(&disc(port.view.point(cell), look.px(8.0)), look.colors.text);
            }
            let filled = sign.filter(|sign| *sign != Sign::Barred);
            let backing = filled.map_or(look.colors.background, |sign| sign.color(look));
            let style = look.bold(look.allowed(look.px(16.0).max(9.0)), backing.contrasting());
            let tag = Tag { text: &port.squares.square(cell).to_string(), style, backing };
            let free = tag
                .rooms_beside(area((cell, sign)))
                .filter(|area| symbols::is_free(*area, room, &taken));
            if let Some(room) =
                free.min_by_key(|area| arrow.is_some_and(|line| symbols::crosses(line, *area)))
            {
                tag.draw(out, room.center());
                taken.push(room);
            }
        }
    }
}
