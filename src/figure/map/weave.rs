//! A map pixel by pixel, where its starts are too many to draw one at a time.
//!
//! Neighbouring starts end on different squares. Averaging their colours would make mud, and
//! taking one start a pixel would make moire. So where cells are too small to see, the map is
//! made of larger specks. Each shows a real start close to its place, picked so that neighbouring
//! specks continue the weave as neighbouring cells would.

use std::sync::Arc;

use super::key::MapKey;
use crate::board::{Cell, Move};
use crate::compute::Sweep;
use crate::draw::Color;
use crate::figure::geometry::point;
use crate::figure::sheet::Shader;
use crate::figure::view::View;

/// The starts' colours under a view.
pub(super) struct Weave {
    pub(super) sweep: Arc<Sweep>,
    pub(super) key: MapKey,
    pub(super) view: View,
    /// The side of a magnified cell in pixels, if cells are magnified.
    pub(super) thread: Option<i32>,
}

/// Any weave that repeats within this many cells, or a divisor of it, shows as it is.
pub(super) const PERIOD: i64 = 24;

impl Weave {
    pub(super) fn color(&self, cell: Cell) -> Option<Color> {
        Some(self.key.color(self.sweep.ending(self.sweep.rule.squares().at(cell)?)?))
    }

    /// The cell that the speck at a pixel shows.
    fn magnified(&self, x: i32, y: i32, thread: i32) -> Cell {
        let (column, row) = (x / thread, y / thread);
        let centre = |place: i32| (f64::from(place) + 0.5) * f64::from(thread);
        let below = self.view.cell_at(point(centre(column), centre(row)));
        let shift = |wanted: i32, at: i64| {
            (i64::from(wanted) - at + PERIOD / 2).rem_euclid(PERIOD) - PERIOD / 2
        };
        below + Move { x: shift(column, below.x), y: shift(-row, below.y) }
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
            // Marked starts are drawn where they truly are, never where a speck would put them.
            *pixel = magnified
                .filter(|color| !self.key.marked().contains(color))
                .or(own)
                .unwrap_or(Color::CLEAR);
        }
    }
}
