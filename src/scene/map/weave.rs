//! A map pixel by pixel, where its starts are too many to draw one at a time.
//!
//! Neighbouring starts end on different squares. Averaging their colours would make mud, and
//! taking one start a pixel would make moire. So where cells are too small to see, the map is
//! tiled with patches, each of which shows the true weave at its centre, magnified.

use std::sync::Arc;

use super::key::MapKey;
use crate::board::{Cell, Move};
use crate::scene::geometry::point;
use crate::scene::sheet::Shader;
use crate::scene::view::View;
use crate::style::Color;
use crate::walk::Sweep;

/// The starts' colours under a view.
pub(super) struct Weave {
    pub(super) sweep: Arc<Sweep>,
    pub(super) key: MapKey,
    pub(super) view: View,
    /// The side of a magnified cell in pixels, if cells are magnified.
    pub(super) thread: Option<i32>,
}

/// Magnified cells along a patch's side.
const PATCH: i32 = 12;

impl Weave {
    pub(super) fn color(&self, cell: Cell) -> Option<Color> {
        Some(self.key.color(self.sweep.ending(self.sweep.rule.squares().at(cell)?)?))
    }

    /// The cell that the patch at a pixel shows there.
    fn magnified(&self, x: i32, y: i32, thread: i32) -> Cell {
        let (column, row) = (x / thread, y / thread);
        let centre = |place: i32| f64::from((place / PATCH * PATCH + PATCH / 2) * thread);
        let Cell { x, y } = self.view.cell_at(point(centre(column), centre(row)));
        // Patches start on multiples of their side, so that a weave runs on from one to the next.
        let side = i64::from(PATCH);
        let corner = Cell::new(x.div_euclid(side) * side, y.div_euclid(side) * side);
        corner + Move { x: (column % PATCH).into(), y: (PATCH - 1 - row % PATCH).into() }
    }
}

impl Shader for Weave {
    fn shade(&self, _: f32, left: i32, y: i32, row: &mut [Color]) {
        for (pixel, x) in row.iter_mut().zip(left..) {
            let own = self.color(self.view.cell_at(point(f64::from(x) + 0.5, f64::from(y) + 0.5)));
            let magnified = self
                .thread
                .filter(|_| own.is_some())
                .and_then(|thread| self.color(self.magnified(x, y, thread)));
            // Marked starts are drawn where they truly are, never where a patch would put them.
            *pixel = magnified
                .filter(|color| !self.key.marked().contains(color))
                .or(own)
                .unwrap_or(Color::CLEAR);
        }
    }
}
