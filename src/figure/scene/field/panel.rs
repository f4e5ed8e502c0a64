//! A field in any view: cell by cell where that can be seen, and otherwise pixel by pixel.

use std::sync::Arc;

use super::backdrop::{Backdrop, add_board};
use super::blend::Blend;
use super::cells::{CellText, Cells, Writing};
use super::contours::contours;
use super::mean::{Mean, Means};
use super::route::Route;
use super::sample::{self, ColorSource, DOT, Dots, Sample};
use super::scale::{ColorScale, Scheme};
use super::scene::{FieldScene, LEAST_CELL};
use crate::base::error::Result;
use crate::board::Lattice;
use crate::compute::{Field, Measure};
use crate::draw::Shader;
use crate::figure::scene::explanation::{Dot, Symbol};
use crate::figure::scene::layers::board::numbering;
use crate::figure::scene::layers::marks::{self, MarkedCell};
use crate::figure::scene::panel::{Detail, Panel};
use crate::figure::scene::sign::Sign;
use crate::figure::scene::stripes::{self, Striped};
use crate::figure::scene::viewport::Viewport;
use crate::figure::style::{Labels, Marker};

/// How far a wave has come.
#[derive(Clone, Copy)]
pub(crate) struct Spread {
    /// The highest number that shows.
    pub(crate) level: i64,
    pub(crate) route_steps: u64,
}

impl Spread {
    pub(crate) const ALL: Self = Self { level: i64::MAX, route_steps: u64::MAX };
}

/// A field made ready for one viewport. The frames of a wave share it, so each repaints little.
pub(crate) struct Painting {
    pub(crate) port: Viewport,
    pub(crate) cells: Cells,
    /// Which number each cell shows. `None` leaves the cells bare.
    pub(crate) text: Option<CellText>,
    /// The width of the frame of a board that has one.
    pub(crate) frame: f64,
    /// Where there are too many cells to draw one at a time.
    pub(super) shader: Option<Arc<dyn Shader>>,
    /// What only the main panel has.
    pub(super) main: Option<Overlays>,
}

/// What lies over the cells of a main panel.
#[derive(Default)]
pub(super) struct Overlays {
    /// Whether a goal fills its cell.
    fills_goal: bool,
    /// Amounts whose bands get their numbers.
    contoured: Option<Arc<Mean>>,
    dots: Option<Dots>,
    route: Option<Route>,
}

/// The shader that `make` gives for `scale`, with its stripes if it has any.
fn striped(
    scale: &Arc<ColorScale>,
    port: &Viewport,
    make: impl Fn(&Arc<ColorScale>) -> Result<Arc<dyn Shader>>,
) -> Result<Arc<dyn Shader>> {
    let between = make(scale)?;
    let Some(stripes) = scale.of_stripes() else { return Ok(between) };
    let pitch = port.look.px(stripes::PITCH).round();
    Ok(Arc::new(Striped { between, stripes: make(&Arc::new(stripes))?, pitch }))
}

impl FieldScene {
    /// `field` in `port` with nothing over it, as in a close-up. It is the scene's own field, a part
    /// of that, or that at an earlier step. Amounts are not averaged.
    pub(crate) fn bare_painting(
        &self,
        field: &Arc<dyn Field>,
        scale: &Arc<ColorScale>,
        port: Viewport,
    ) -> Result<Painting> {
        let mut painting = self.blank_painting(field, scale, port);
        if field.measure() != Measure::Amount {
            painting.shader = self.shader(&painting, None)?;
        }
        Ok(painting)
    }

    pub(super) fn blank_painting(
        &self,
        field: &Arc<dyn Field>,
        scale: &Arc<ColorScale>,
        port: Viewport,
    ) -> Painting {
        let is_chequered = self.backdrop == Backdrop::Numbering;
        let cells = Cells { is_chequered, ..Cells::new(field, scale) };
        Painting { port, cells, text: Some(self.text), frame: 0.0, shader: None, main: None }
    }

    /// What colours the pixels of `painting`, unless its cells are drawn one by one.
    pub(super) fn shader(
        &self,
        painting: &Painting,
        period: Option<i64>,
    ) -> Result<Option<Arc<dyn Shader>>> {
        let Painting { port, cells: Cells { field, scale, .. }, .. } = painting;
        let cell = port.view.scale;
        // In a figure, cells of uneven widths must have the same sides in every format.
        let is_uneven = self.index.is_none()
            && field.measure() != Measure::Texture
            && cell >= LEAST_CELL
            && cell.fract() != 0.0
            && period.is_none();
        if (cell >= DOT || is_uneven) && port.has_few_cells() {
            return Ok(None);
        }
        let is_crisp = cell >= DOT || (cell.fract() == 0.0 && port.view.lattice == Lattice::Square);
        if field.measure() == Measure::Texture && !is_crisp {
            let blend = |scale: &Arc<_>| {
                Ok(Arc::new(Blend::new(&**field, scale, port, self.medium(), &self.monitor)?) as _)
            };
            return striped(scale, port, blend).map(Some);
        }
        let copy = self.index.as_ref().and_then(|index| index.colors.clone());
        let sample = |scale: &_| {
            let source = copy.clone().map_or(ColorSource::Field(field.clone()), ColorSource::Copy);
            Ok(Arc::new(Sample::new(source, scale, port, period)) as _)
        };
        striped(scale, port, sample).map(Some)
    }

    /// The whole field as the main panel. Without `has_text`, it gets no tags.
    pub(crate) fn main_painting(
        &self,
        port: Viewport,
        detail: Detail,
        has_text: bool,
    ) -> Result<Painting> {
        let mut painting = self.blank_painting(&self.field, self.scale(detail), port);
        if !self.is_averaged() {
            painting.shader = self.shader(&painting, self.magnified_period(detail))?;
        }
        self.with_overlays(painting, detail, has_text)
    }

    /// Makes `painting` a main panel: adds its overlays, and averages its amounts where they are small.
    pub(super) fn with_overlays(
        &self,
        mut painting: Painting,
        detail: Detail,
        has_text: bool,
    ) -> Result<Painting> {
        let Painting { port, cells: Cells { scale, .. }, .. } = &painting;
        let mut overlays =
            Overlays { fills_goal: detail == Detail::Numbers, ..Overlays::default() };
        overlays.route = self.route.as_ref().map(|route| Route::new(route, &self.style));

        let (is_texture, dot) = (self.field.measure() == Measure::Texture, port.look.px(DOT));
        let has_dots = match is_texture {
            true => scale.marked()[0].is_some() && self.style.cell.is_none(),
            false => scale.marks_missing && (has_text || self.magnified_period(detail).is_some()),
        };
        if has_dots && port.view.scale < dot {
            let size = if is_texture { 0.6 * dot } else { dot };
            overlays.dots = Some(match &self.index {
                Some(index) => Dots::new(index.marked.iter().copied(), scale, port, size),
                None => Dots::new(sample::marked_cells(&*self.field, scale), scale, port, size),
            });
        }
        if self.is_averaged() && detail != Detail::Numbers {
            let means = match self.index.as_ref().and_then(|index| index.means.clone()) {
                Some(means) => means,
                None => Arc::new(Means::new(&*self.field, port.view.scale, &self.monitor)?),
            };
            let mean = Arc::new(Mean::new(means, &*self.field, scale, port.view));
            if detail == Detail::Pixels {
                painting.shader = Some(mean.clone());
            }
            overlays.contoured =
                Some(mean).filter(|_| has_text && self.style.labels != Labels::None);
        }
        Ok(Painting { main: Some(overlays), ..painting })
    }

    /// The cells of `painting` up to `level`, with the source in its own colour.
    fn cells(&self, painting: &Painting, level: i64) -> Cells {
        let colors = &painting.port.look.colors;
        // The source lies below the scale's first band, if that holds only one number.
        let has_single_bands =
            matches!(&painting.cells.scale.scheme, Scheme::Bands(it) if it.step == 1);
        let color = match self.style.shows(Marker::Start) {
            true => Some(colors.start),
            false => has_single_bands.then_some(colors.text),
        };
        let marked =
            self.source.as_ref().map(|source| source.cell).zip(color).into_iter().collect();
        Cells { level, marked, ..painting.cells.clone() }
    }

    /// Adds the cells of `painting` with what they lie on, and the line of their numbering.
    fn add_cells(
        &self,
        panel: &mut Panel,
        painting: &Painting,
        cells: &Cells,
        writing: Option<&Writing>,
    ) {
        let port = &painting.port;
        if let Backdrop::Board(color) = self.backdrop {
            add_board(panel, &cells.field, color, painting.frame);
        }
        if let Scheme::Categories(categories) = &cells.scale.scheme {
            panel.report_scattered(Symbol::Dot(Dot::RareValue, categories.rare_color));
        }
        if let Some(shader) = painting.shader.clone() {
            let level = cells.level as f32;
            return panel.add(move |out, port| out.image(port.area, shader.clone(), level));
        }
        // A main panel has a shader wherever its cells are too many. A close-up of amounts has none.
        if painting.main.is_none() && !port.has_few_cells() {
            return;
        }
        let has_squares =
            self.style.labels == Labels::Squares || painting.text == Some(CellText::Squares);
        let is_texture = cells.field.measure() == Measure::Texture;
        panel.add(cells.layer(!has_squares && !is_texture));
        if let Some(source) = self.source.as_ref().filter(|_| self.style.shows(Marker::Start)) {
            marks::report_tile(panel, source.cell, Sign::Start);
        }
        let writes_squares = writing.is_some_and(|it| it.square_numerals(port).is_some());
        if cells.is_chequered {
            let Cells { field, scale, .. } = cells.clone();
            let width = (0.09 * port.view.scale).max(port.look.px(1.6));
            panel.add(numbering(field.bounds(), f64::INFINITY, width, move |cell| {
                Some(field.value(cell))
                    .filter(|it| it.number().is_some())
                    .and_then(|it| scale.color(it))
            }));
        } else if writes_squares
            && cells.field.measure() == Measure::Amount
            && painting.main.is_some()
        {
            let color = port.look.colors.background;
            let width = 0.035 * port.view.scale;
            panel.add(numbering(port.bounds(), f64::INFINITY, width, move |_| Some(color)));
        }
    }

    /// `painting`, as far as `spread`.
    pub(crate) fn panel(&self, painting: &Painting, spread: Spread) -> Panel {
        let mut panel = Panel::new(painting.port.clone());
        let mut cells = self.cells(painting, spread.level);
        let start = self.source.as_ref().filter(|_| self.style.shows(Marker::Start));
        let route = painting.main.as_ref().and_then(|main| main.route.as_ref());
        let routed = route.map(|route| route.cells(spread.route_steps)).unwrap_or_default();
        let (labels, quantity) = (self.style.labels, &self.quantity);
        let writing = painting.text.filter(|_| painting.shader.is_none());
        let writing = writing.map(|numbers| Writing {
            labels,
            numbers,
            quantity,
            source: start,
            route: &routed,
        });
        self.add_cells(&mut panel, painting, &cells, writing.as_ref());
        if let (Some(route), Some(main)) = (route, &painting.main) {
            route.add(&mut panel, &routed, main.fills_goal, &mut cells.marked);
        }
        let is_written = writing.is_some_and(|writing| cells.write(&mut panel, &writing));
        let Some(main) = &painting.main else { return panel };

        if let (Some(mean), Scheme::Bands(bands), Some(source)) =
            (&main.contoured, &cells.scale.scheme, self.source.as_ref())
        {
            panel.add(contours(mean.clone(), bands, source.cell, self.ends()[1], spread.level));
        }
        if let Some(dots) = &main.dots {
            panel.overlay(dots.layer());
        }
        // A cell that has its number shows its own mark.
        let start = start.map(|start| (start.cell, Sign::Start));
        let ends = start.into_iter().chain(route.and_then(|it| it.goal).map(|it| (it, Sign::Goal)));
        let unwritten =
            ends.filter(|(cell, _)| !is_written || !self.field.bounds().contains(*cell));
        let marked: Vec<_> =
            unwritten.map(|(cell, sign)| MarkedCell { cell, sign, note: None }).collect();
        marks::add_markers(&mut panel, &marked, None);
        panel
    }
}
