//! Marked cells: filled where cells are large, and with a marker where they are small.

use kurbo::{Line, Point, Rect, Shape};

use crate::board::Cell;
use crate::draw::{Margins, around, disc};
use crate::figure::scene::explanation::Symbol;
use crate::figure::scene::panel::{Layer, Panel};
use crate::figure::scene::symbols::{self, Tag, marker_color, marker_size, tile_color};
use crate::figure::style::Marker;
use crate::figure::words::CellNote;

/// A cell that carries a marker. In a list of them, the most important is the last.
#[derive(Clone)]
pub(crate) struct MarkedCell {
    pub(crate) cell: Cell,
    pub(crate) marker: Marker,
    /// What goes under its number.
    pub(crate) note: Option<CellNote>,
}

/// Fills the marked cells. A mark that another hides keeps the cell's border.
pub(crate) fn add_tiles(panel: &mut Panel, marks: Vec<MarkedCell>) {
    marks.iter().for_each(|mark| report_tile(panel, mark.cell, mark.marker));
    panel.add(move |out, port| {
        for (index, mark) in marks.iter().enumerate() {
            let (color, tile) =
                (marker_color(&port.look, mark.marker), tile_color(&port.look, mark.marker));
            port.fill(out, mark.cell, 0.035 * port.view.scale, tile);
            let is_pale = symbols::has_pale_tiles(&port.look);
            let edge = if is_pale { Some(color) } else { port.look.colors.outline(color) };
            if let Some(edge) = edge {
                port.outline(out, mark.cell, 0.035 * port.view.scale, edge);
            }
            if let Some(hidden) = marks[..index].iter().rfind(|hidden| hidden.cell == mark.cell) {
                let color = marker_color(&port.look, hidden.marker);
                port.outline(out, mark.cell, 0.07 * port.view.scale, color);
            }
        }
    });
}

/// Reports that `cell` is filled for `marker`, if it is in view.
pub(crate) fn report_tile(panel: &mut Panel, cell: Cell, marker: Marker) {
    let port = &panel.viewport;
    let tile = port.rect(cell).grown(-0.035 * port.view.scale).intersect(port.area);
    if !tile.is_zero_area() {
        panel.report(Symbol::Marker(marker), tile);
    }
}

/// The markers of the cells in view. Blockers that would overlap the marker on `trap` are left out.
pub(crate) fn add_markers(panel: &mut Panel, marks: &[MarkedCell], trap: Option<Cell>) {
    let port = &panel.viewport.clone();
    let look = &port.look;
    let in_view = marks.iter().filter(|mark| port.shows(mark.cell));
    let (blockers, others): (Vec<(Marker, Point)>, Vec<_>) = in_view
        .map(|mark| (mark.marker, port.view.point(mark.cell)))
        .partition(|(marker, _)| *marker == Marker::Blockers);
    let large = marker_size(look, Marker::End);
    let apart = 0.85 * large.midpoint(marker_size(look, Marker::Blockers));
    let gaps = |trap| blockers.iter().map(move |(_, at)| at.distance(port.view.point(trap)));
    // A rider's far blockers are worth seeing, even if a near one is hidden.
    let crowds =
        |trap| gaps(trap).any(|gap| gap < apart) && gaps(trap).all(|gap| gap < 2.0 * apart);
    let mut shown = Vec::new();
    if !trap.is_some_and(crowds) {
        shown.extend(blockers.iter().map(|&(marker, at)| (marker, at, 0)));
    }
    for (index, &(marker, at)) in others.iter().enumerate() {
        let above = others[index + 1..].iter();
        let hiding: Vec<_> = above.filter(|(_, other)| other.distance(at) < 0.55 * large).collect();
        // Only around their middle does it keep its shape.
        shown.push((marker, hiding.last().map_or(at, |(_, top)| *top), hiding.len()));
    }
    for &(marker, at, above) in &shown {
        let area = symbols::stacked_outline(look, marker, at, above).bounding_box();
        panel.report(Symbol::Marker(marker), area);
    }
    panel.overlay(move |out, port| {
        for &(marker, at, above) in &shown {
            symbols::marker(out, &port.look, marker, at, above);
        }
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
        let marked = marks.iter().rev().map(|mark| (mark.cell, Some(mark.marker)));
        let unmarked = others.iter().filter(|cell| marks.iter().all(|mark| mark.cell != **cell));
        let all =
            marked.chain(unmarked.map(|cell| (*cell, None))).filter(|(cell, _)| port.shows(*cell));
        let area = |(cell, marker): (Cell, Option<Marker>)| {
            around(
                port.view.point(cell),
                marker_size(look, marker.unwrap_or(Marker::Blockers)) + 2.0,
            )
        };
        let arrow = arrow.map(|(from, to)| Line::new(port.view.point(from), port.view.point(to)));
        let mut taken: Vec<Rect> = all.clone().map(area).collect();
        for (cell, marker) in all {
            if marker.is_none() {
                out.shape(&disc(port.view.point(cell), look.px(8.0)), look.colors.text);
            }
            let backing =
                marker.map_or(look.colors.background, |marker| marker_color(look, marker));
            let style = look.bold(look.allowed(look.px(16.0).max(9.0)), backing.contrasting());
            let tag = Tag { text: &port.squares.square(cell).to_string(), style, backing };
            let free = tag
                .rooms_beside(area((cell, marker)))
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
