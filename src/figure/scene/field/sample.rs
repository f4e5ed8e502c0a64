//! A field pixel by pixel, where its values have no mean.
//!
//! Neighbouring cells may differ. Averaging their colours would make mud, and taking one cell a
//! pixel would make moire. So where cells are too small to see, categories are shown in larger
//! specks. Each is a real cell close to its place, picked so that neighbouring specks continue the
//! pattern as neighbouring cells would.

use std::sync::Arc;

use kurbo::{Point, Vec2};
use rustc_hash::FxHashSet;

use super::scale::ColorScale;
use crate::board::{Cell, Move};
use crate::compute::{Field, Grid, Value};
use crate::draw::{Color, Scanline, Shader};
use crate::figure::scene::panel::Layer;
use crate::figure::scene::projection::Projection;
use crate::figure::scene::viewport::Viewport;

/// Below this scale, cells that must show are drawn as dots of this size.
pub(crate) const DOT: f64 = 5.0;
/// No pattern is looked for that takes more cells than this to repeat.
const LONGEST_PERIOD: i64 = 32;
/// The cells along each side of the grid on which a period is tried.
const TRIED: i64 = 48;

/// The shift along x and y after which the colours of `field` agree best.
pub(super) fn period(field: &dyn Field, scale: &ColorScale) -> i64 {
    let bounds = field.bounds();
    let color = |cell: Cell| scale.color(field.value(cell));
    let tried = (0..TRIED * TRIED).map(|index| {
        let (x, y) = (index % TRIED * bounds.width(), index / TRIED * bounds.height());
        bounds.min + Move { x: x / TRIED, y: y / TRIED }
    });
    let agreement = |period: &i64| {
        let shifts = [Move { x: *period, y: 0 }, Move { x: 0, y: *period }];
        let pairs = tried.clone().flat_map(|cell| shifts.map(|by| (color(cell), color(cell + by))));
        pairs.filter(|(here, there)| here.is_some() && here == there).count()
    };
    (1..=LONGEST_PERIOD).rev().max_by_key(agreement).unwrap_or(1)
}

/// How one cell is drawn.
#[derive(Clone, Copy)]
pub(super) struct CellColor {
    color: Color,
    /// Whether it must be found however small it is.
    is_marked: bool,
}

impl CellColor {
    pub(super) const OUTSIDE: Self = Self { color: Color::CLEAR, is_marked: false };

    #[inline]
    pub(super) fn of(value: Value, scale: &ColorScale) -> Self {
        let color = scale.color(value).unwrap_or(Color::CLEAR);
        Self { color, is_marked: scale.mark_of(value).is_some() }
    }
}

/// Where the colours of cells come from.
pub(super) enum ColorSource {
    Field(Arc<dyn Field>),
    /// They have all been worked out.
    Copy(Arc<Grid<CellColor>>),
}

/// The colours of the cells under a view.
pub(super) struct Sample {
    source: ColorSource,
    scale: Arc<ColorScale>,
    view: Projection,
    /// The pattern's period, if cells are magnified.
    period: Option<i64>,
    /// The side of a magnified cell.
    speck: f64,
}

impl Sample {
    pub(super) fn new(
        source: ColorSource,
        scale: &Arc<ColorScale>,
        port: &Viewport,
        period: Option<i64>,
    ) -> Self {
        let speck = port.look.px(4.0).round().max(2.0);
        Self { source, scale: scale.clone(), view: port.view, period, speck }
    }

    #[inline]
    fn color(&self, cell: Cell, level: f32) -> CellColor {
        match &self.source {
            ColorSource::Field(field) => {
                CellColor::of(field.value(cell).up_to(level as i64), &self.scale)
            }
            ColorSource::Copy(colors) => colors.get(cell).unwrap_or(CellColor::OUTSIDE),
        }
    }

    /// The cell that the speck at `pixel` shows, and where the next speck to the right begins.
    fn magnified(&self, pixel: Point, period: i64) -> (Cell, f64) {
        let speck = (pixel.to_vec2() / self.speck).floor();
        let below = self.view.cell_at(((speck + Vec2::splat(0.5)) * self.speck).to_point());
        let shift = |wanted: f64, at: i64| {
            (wanted as i64 - at + period / 2).rem_euclid(period) - period / 2
        };
        let cell = below + Move { x: shift(speck.x, below.x), y: shift(-speck.y, below.y) };
        (cell, (speck.x + 1.0) * self.speck)
    }
}

impl Shader for Sample {
    fn shade(&self, level: f32, line: &Scanline, row: &mut [Color]) {
        let mut own = (None, Color::CLEAR);
        let (mut speck, mut next_speck) = (Color::CLEAR, f64::NEG_INFINITY);
        let ((first_x, y), stride) =
            (self.view.coordinates(line.first), line.step / self.view.scale);
        for (pixel, column) in row.iter_mut().zip(line.columns.clone()) {
            let at = line.point(column);
            let cell = self.view.lattice.nearest(first_x + f64::from(column) * stride, y);
            if own.0 != Some(cell) {
                own = (Some(cell), self.color(cell, level).color);
            }
            if own.1 == Color::CLEAR {
                continue;
            }
            if let Some(period) = self.period.filter(|_| at.x >= next_speck) {
                let (cell, next) = self.magnified(at, period);
                // Marked cells are drawn where they truly are, never where a speck would put them.
                let CellColor { color, is_marked } = self.color(cell, level);
                (speck, next_speck) = (if is_marked { Color::CLEAR } else { color }, next);
            }
            *pixel = if speck == Color::CLEAR { own.1 } else { speck };
        }
    }
}

/// The cells that must be found however small they are, each with its index in [`ColorScale::marked`].
pub(super) fn marked_cells<'a>(
    field: &'a dyn Field,
    scale: &'a ColorScale,
) -> impl Iterator<Item = (usize, Cell)> + 'a {
    let each = field.values().zip(0_u64..);
    each.filter_map(|(value, position)| Some((scale.mark_of(value)?, field.cell_at(position))))
}

/// Dots on the marked cells of a view.
#[derive(Clone)]
pub(super) struct Dots {
    points: Arc<[Vec<Point>; 3]>,
    colors: [Option<Color>; 3],
    size: f64,
}

impl Dots {
    /// Of about `size`, on `cells`. Those that would all but coincide are drawn once.
    pub(super) fn new(
        cells: impl Iterator<Item = (usize, Cell)>,
        scale: &ColorScale,
        port: &Viewport,
        size: f64,
    ) -> Self {
        let mut points: [Vec<Point>; 3] = Default::default();
        let mut taken = FxHashSet::default();
        for (kind, at) in cells.map(|(kind, cell)| (kind, port.view.point(cell))) {
            let spot = (kind, (1.5 * at.x / size) as i32, (1.5 * at.y / size) as i32);
            if port.area.contains(at) && taken.insert(spot) {
                points[kind].push(at);
            }
        }
        Self { points: Arc::new(points), colors: scale.marked(), size }
    }

    pub(super) fn layer(&self) -> impl Layer + use<> {
        let Self { points, colors, size } = self.clone();
        move |out, Viewport { look, .. }| {
            // Where both kinds lie along one line, the rare ones show on each side of the others.
            for ((points, color), size) in
                points.iter().zip(colors).zip([1.6 * size, 0.6 * size, 0.6 * size])
            {
                let Some(color) = color else { continue };
                let rim = size + look.px(1.2);
                points.iter().for_each(|at| out.dot(*at, rim, look.colors.background));
                points.iter().for_each(|at| out.dot(*at, size, color));
            }
        }
    }
}
