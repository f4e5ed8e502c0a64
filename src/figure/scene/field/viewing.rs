//! A field in a view that the user moves, at a cost that follows the view's pixels.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::backdrop::FRAME;
use super::blend::{self, Medium};
use super::mean::Means;
use super::panel::{Painting, Spread};
use super::sample::{self, CellColor};
use super::scene::{FieldIndex, FieldScene};
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::board::{Cell, Move};
use crate::compute::{Field, Grid, Measure};
use crate::draw::Color;
use crate::figure::scene::panel::{Detail, Panel};
use crate::figure::scene::reduced::{self, Blocks, Mosaic, Pyramid};
use crate::figure::scene::viewport::Viewport;
use crate::figure::words::Counter;

/// An index may take about as many bytes as its subject, or this many if that is more.
const LEAST_BYTES: u64 = 16 << 20;
/// More marked cells than these would hide the field, and so get no dots.
const MOST_MARKED: usize = 20_000;
/// Below this scale, a texture is drawn from blocks and not cell by cell.
const LEAST_DRAWN_CELL: f64 = 10.0;

impl FieldScene {
    /// Works out what a view from far out needs. `bytes` is the size of the subject.
    pub(crate) fn make_index(&mut self, bytes: u64, monitor: &Monitor) -> Result<()> {
        let (field, scale) = (&*self.field, self.scale(Detail::Cells));
        let (cells, most) = (field.bounds(), bytes.max(LEAST_BYTES) / size_of::<Color>() as u64);
        let mut index = FieldIndex::default();
        monitor.report("indexing", 0, 1)?;
        match field.measure() {
            Measure::Amount if !self.is_averaged() => {}
            Measure::Amount => index.means = Some(Arc::new(Means::new(field, 1.0, monitor)?)),
            Measure::Texture => {
                // The coarser copies add a third.
                let shift = reduced::shift_within(cells, most * 3 / 4);
                monitor
                    .allow("the scene", bytes + reduced::blocks_of(cells, shift).area() * 16 / 3)?;
                let finest = self.means(field, self.medium(), Blocks::new(cells, shift)?);
                index.copies = Some(Pyramid::new(finest, blend::merged)?);
            }
            Measure::Magnitude | Measure::Category if cells.area() <= most => {
                monitor.allow("the scene", bytes + size_of::<CellColor>() as u64 * cells.area())?;
                let mut colors = Grid::new(cells, CellColor::OUTSIDE)?;
                for (color, cell) in colors.values.iter_mut().zip(cells.cells()) {
                    *color = CellColor::of(field.value(cell), scale);
                }
                index.colors = Some(Arc::new(colors));
            }
            Measure::Magnitude | Measure::Category => {}
        }
        if scale.marked() != [None; 3] {
            index.marked = sample::marked_cells(field, scale).take(MOST_MARKED + 1).collect();
            if index.marked.len() > MOST_MARKED {
                let rare = sample::marked_cells(field, scale).filter(|(kind, _)| *kind == 0);
                index.marked = rare.take(MOST_MARKED).collect();
            }
        }
        self.index = Some(index);
        monitor.report("indexing", 1, 1)
    }

    /// `blocks`, each with the mean colour of its cells of `field`.
    fn means(
        &self,
        field: &dyn Field,
        medium: Medium,
        mut blocks: Blocks<[u8; 4]>,
    ) -> Blocks<[u8; 4]> {
        let (scale, part) =
            (self.scale(Detail::Cells), reduced::cells_of(blocks.grid.bounds, blocks.shift));
        let weight = |value| medium.weight(scale, value);
        blend::fill_means(&mut blocks.grid, field, weight, part, 1 << blocks.shift);
        blocks
    }

    /// The steps in which it is built up, with what one is called.
    pub(crate) fn steps(&self) -> Option<(Counter, RangeInclusive<u64>)> {
        match (&self.filling, self.source.as_ref()) {
            (Some(filling), _) => Some((filling.counter(), 0..=filling.steps())),
            (_, Some(_)) => {
                Some((Counter::Distance, 0..=(*self.field.range().end()).max(0) as u64))
            }
            _ => None,
        }
    }

    pub(crate) fn detail(&self, port: &Viewport) -> Detail {
        let fitting =
            [Detail::Numbers, Detail::Cells].into_iter().find(|it| self.fits(*it, port, port));
        fitting.unwrap_or(Detail::Pixels)
    }

    /// The shader of a texture from far out. At an earlier step, `field` is the board after `steps`.
    fn mosaic(
        &self,
        field: &dyn Field,
        steps: Option<u64>,
        port: &Viewport,
    ) -> Result<Option<Mosaic>> {
        let Some(cells) = port.around(field.bounds()) else { return Ok(None) };
        let (medium, scale) = (self.medium(), port.view.scale);
        let copies = self.index.as_ref().and_then(|index| index.copies.as_ref());
        let blocks = match copies.and_then(|copies| copies.view(cells, scale, 1.0)).transpose()? {
            Some(mut blocks) => {
                if let Some((filling, steps)) = self.filling.as_ref().zip(steps) {
                    self.sample_unsettled(&mut blocks, field, filling.settled(steps), medium);
                }
                blocks
            }
            None => self.means(field, medium, Blocks::new(cells, reduced::shift_for(scale))?),
        };
        Ok(Some(blocks.shader(port.view, |mean| medium.color_of_mean(mean))))
    }

    /// Gives each of `blocks` whose squares are not below the index `settled` the mean of the four
    /// cells of `field` in its middle.
    fn sample_unsettled(
        &self,
        blocks: &mut Blocks<[u8; 4]>,
        field: &dyn Field,
        settled: u64,
        medium: Medium,
    ) {
        let (scale, squares, shift) = (self.scale(Detail::Cells), field.squares(), blocks.shift);
        let (half, beside) = ((1 << shift) / 2, i64::from(shift > 0));
        let around =
            [(0, 0), (beside, 0), (0, beside), (beside, beside)].map(|(x, y)| Move { x, y });
        let mut last = None;
        for (mean, block) in blocks.grid.values.iter_mut().zip(blocks.grid.bounds.cells()) {
            let middle = Cell::new((block.x << shift) + half, (block.y << shift) + half);
            if squares.at(middle).is_some_and(|square| square - squares.first < settled) {
                continue;
            }
            let values = around.map(|offset| field.value(middle - offset));
            // Most blocks are as blank as the one before.
            *mean = match last {
                Some((before, mean)) if before == values => mean,
                _ => blend::mean_of_lights(values.map(|value| medium.weight(scale, value))),
            };
            last = Some((values, *mean));
        }
    }

    /// The field in `port`, once `steps` are made if those are not all.
    pub(crate) fn viewed(&self, port: Viewport, steps: Option<u64>) -> Result<Panel> {
        let detail = self.detail(&port);
        let earlier = self.filling.as_ref().zip(steps).map(|(filling, steps)| filling.after(steps));
        let field = earlier.as_ref().unwrap_or(&self.field);
        let mut painting = self.blank_painting(field, self.scale(detail), port);
        let port = &painting.port;
        painting.shader = match field.measure() {
            Measure::Amount => None,
            Measure::Texture if port.view.scale < LEAST_DRAWN_CELL || !port.has_few_cells() => {
                self.mosaic(&**field, steps, port)?.map(|mosaic| Arc::new(mosaic) as _)
            }
            _ => self.shader(&painting, self.magnified_period(detail))?,
        };
        let painting = Painting { frame: port.look.px(FRAME).floor(), ..painting };
        // The dots of the finished board would give its rare values away.
        let painting = match earlier {
            Some(_) => painting,
            None => self.with_overlays(painting, detail, true)?,
        };
        let spread = match steps.filter(|_| self.filling.is_none()) {
            Some(level) => Spread { level: level as i64, route_steps: level },
            None => Spread::ALL,
        };
        Ok(self.panel(&painting, spread))
    }
}
