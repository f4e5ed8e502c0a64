//! A field pixel by pixel, where its values have no mean.
//!
//! Neighbouring cells may differ. Averaging their colours would make mud, and taking one cell a
//! pixel would make moire. So where cells are too small to see, categories are shown in larger
//! specks. Each is a real cell close to its place, picked so that neighbouring specks continue the
//! pattern as neighbouring cells would.

use std::sync::Arc;

use kurbo::{Point, Vec2};
use rustc_hash::FxHashSet;

use super::spec::FieldChart;
use crate::board::{Cell, Move};
use crate::compute::Field;
use crate::draw::{Color, Scanline, Shader, disc};
use crate::figure::chart::Detail;
use crate::figure::panel::Layer;
use crate::figure::scale::{ColorScale, Scheme};
use crate::figure::view::View;
use crate::figure::viewport::Viewport;

/// Below this scale, cells that must show are drawn as dots of this size.
pub(super) const DOT: f64 = 5.0;
/// No pattern is looked for that takes more cells than this to repeat.
const LONGEST_PERIOD: i64 = 32;
/// The cells along each side of the grid on which a period is tried.
const TRIED: i64 = 48;

pub(super) fn magnifies(chart: &FieldChart, scale: &ColorScale, detail: Detail) -> bool {
    detail == Detail::Pixels
        && chart.style.cell.is_none()
        && matches!(scale.scheme, Scheme::Categories(_))
}

/// If the field is to be magnified, the shift along x and y after which its colours agree best.
pub(super) fn magnified_period(
    chart: &FieldChart,
    scale: &ColorScale,
    detail: Detail,
) -> Option<i64> {
    if !magnifies(chart, scale, detail) {
        return None;
    }
    let bounds = chart.field.bounds();
    let color = |cell: Cell| scale.color(chart.field.value(cell));
    let tried = (0..TRIED * TRIED).map(|place| {
        let (x, y) = (place % TRIED * bounds.width(), place / TRIED * bounds.height());
        bounds.min + Move { x: x / TRIED, y: y / TRIED }
    });
    let agreement = |period: &i64| {
        let shifts = [Move { x: *period, y: 0 }, Move { x: 0, y: *period }];
        let pairs = tried.clone().flat_map(|cell| shifts.map(|by| (color(cell), color(cell + by))));
        pairs.filter(|(here, there)| here.is_some() && here == there).count()
    };
    (1..=LONGEST_PERIOD).rev().max_by_key(agreement)
}

/// The colours of the cells under a view.
pub(super) struct Sample {
    field: Arc<dyn Field>,
    scale: Arc<ColorScale>,
    view: View,
    /// The pattern's period, if cells are magnified.
    period: Option<i64>,
    /// The side of a magnified cell.
    speck: f64,
}

impl Sample {
    pub(super) fn new(
        field: &Arc<dyn Field>,
        scale: &Arc<ColorScale>,
        port: &Viewport,
        period: Option<i64>,
    ) -> Self {
        let speck = port.look.px(4.0).round().max(2.0);
        Self { field: field.clone(), scale: scale.clone(), view: port.view, period, speck }
    }

    fn color(&self, cell: Cell) -> Option<Color> {
        self.scale.color(self.field.value(cell))
    }

    /// The cell that the speck at `pixel` shows.
    fn magnified(&self, pixel: Point, period: i64) -> Cell {
        let speck = (pixel.to_vec2() / self.speck).floor();
        let below = self.view.cell_at(((speck + Vec2::splat(0.5)) * self.speck).to_point());
        let shift = |wanted: f64, at: i64| {
            (wanted as i64 - at + period / 2).rem_euclid(period) - period / 2
        };
        below + Move { x: shift(speck.x, below.x), y: shift(-speck.y, below.y) }
    }
}

impl Shader for Sample {
    fn shade(&self, _: f32, line: &Scanline, row: &mut [Color]) {
        let marked = self.scale.marked();
        for (pixel, column) in row.iter_mut().zip(line.columns.clone()) {
            let at = line.point(column);
            let Some(own) = self.color(self.view.cell_at(at)) else { continue };
            let speck = self.period.and_then(|period| self.color(self.magnified(at, period)));
            // Marked cells are drawn where they truly are, never where a speck would put them.
            *pixel = if marked.contains(&speck) { own } else { speck.unwrap_or(own) };
        }
    }
}

/// Dots of about `size` for the cells that must be found, however small they are.
pub(super) fn dots(
    field: &dyn Field,
    scale: &ColorScale,
    port: &Viewport,
    size: f64,
) -> impl Layer + use<> {
    let marked = scale.marked();
    let mut dots: [Vec<Point>; 2] = Default::default();
    let mut taken = FxHashSet::default();
    for (position, color) in field.values().map(|value| scale.color(value)).enumerate() {
        let Some(kind) = marked.iter().position(|marked| color.is_some() && *marked == color)
        else {
            continue;
        };
        let at = port.view.point(field.cell_at(position));
        let spot = (kind, (1.5 * at.x / size) as i32, (1.5 * at.y / size) as i32);
        if port.area.contains(at) && taken.insert(spot) {
            dots[kind].push(at);
        }
    }
    move |out, Viewport { look, .. }| {
        // Where both kinds lie along one line, the rare ones show on each side of the others.
        for ((dots, color), size) in dots.iter().zip(marked).zip([1.6 * size, 0.6 * size]) {
            let Some(color) = color else { continue };
            dots.iter()
                .for_each(|at| out.shape(&disc(*at, size + look.px(1.2)), look.colors.background));
            dots.iter().for_each(|at| out.shape(&disc(*at, size), color));
        }
    }
}
