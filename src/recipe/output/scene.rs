//! A subject that is ready to be looked at from anywhere, as pixels and as facts.

use std::fmt;
use std::ops::RangeInclusive;

use image::{Rgba, RgbaImage};

use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::board::Cell;
use crate::compute::{Place, Subject};
use crate::figure::{Facts, LegendEntry, Style, View, Viewer, WeighedMove};
use crate::render::raster;

/// A subject made ready to draw, once. It is then drawn in any [`View`] at any step, with no page
/// around it, and tells the facts of any cell.
///
/// A view costs what its pixels do, however large the subject. From far out it may be approximate.
///
/// ```
/// use hoofprint::{Place, Rule, Scene, Style, View, Walk};
///
/// let scene = Scene::new(Walk::new(&Rule::new())?, &Style::new())?;
/// assert_eq!(scene.title(), "A knight trapped after 2,015 steps");
///
/// // Pan from the start towards the trap.
/// let mut view = View::new((0.0, 0.0), 60.0, (480, 360));
/// for _ in 0..10 {
///     view = view.dragged(-60.0, 138.0);
///     assert_eq!(scene.image(&view)?.dimensions(), (480, 360));
/// }
/// let under_pointer = scene.facts_at(&view, (240.0, 180.0))?.unwrap();
/// assert_eq!(under_pointer.text(), "2084 · (10, 23) · step 2,015");
/// assert_eq!(under_pointer.cell(), scene.find(Place::End)?);
///
/// // Step through the whole walk.
/// let whole = scene.whole((480, 360), 1.0);
/// for step in scene.steps().unwrap().step_by(500) {
///     let frame: image::RgbaImage = scene.image(&whole.at_step(step))?;
/// }
///
/// // Why did step 2 go to square 3? It was the lowest that was still free.
/// let moves = scene.moves_weighed(2)?;
/// assert_eq!((moves[0].square(), moves[0].text()), (3, "chosen"));
/// assert_eq!((moves[7].square(), moves[7].text()), (1, "visited, step 0"));
/// let why = scene.image(&View::new((2.0, -1.0), 70.0, (480, 360)).weighing(2))?;
/// # Ok::<(), hoofprint::Error>(())
/// ```
pub struct Scene {
    viewer: Viewer,
    monitor: Monitor,
}

impl Scene {
    /// Makes `subject` ready in `style`. What the style says of the page and of the crop is left to
    /// each view, and a walk shows every step unless the style picks some.
    ///
    /// # Errors
    /// If the subject is a comparison, whose [panels](Subject::panels) each make a scene, or a value
    /// of the style is past a limit or names what the subject lacks.
    pub fn new(subject: impl Into<Subject>, style: &Style) -> Result<Self> {
        Self::with_monitor(subject, style, &Monitor::new())
    }

    /// The same as [`Self::new`]. `monitor` watches this, and all that is later asked of the scene.
    ///
    /// # Errors
    /// As for [`Self::new`], or if `monitor` stops the work.
    pub fn with_monitor(
        subject: impl Into<Subject>,
        style: &Style,
        monitor: &Monitor,
    ) -> Result<Self> {
        Ok(Self { viewer: Viewer::new(subject.into(), style, monitor)?, monitor: monitor.clone() })
    }

    /// The name of the OEIS entry, if it shows one.
    pub fn name(&self) -> Option<&str> {
        self.viewer.name()
    }

    /// The title, as a figure has it.
    pub fn title(&self) -> String {
        self.viewer.title()
    }

    /// The caption, as a figure has it.
    pub fn caption(&self) -> String {
        self.viewer.caption()
    }

    /// What the symbols and the colours mean at the scale of `view`.
    ///
    /// # Errors
    /// If a value of the view is past a limit.
    pub fn legend(&self, view: &View) -> Result<Vec<LegendEntry>> {
        self.viewer.legend(view, |symbol| raster::image(symbol, &self.monitor))
    }

    /// Whether it is a board. If not it is a family's plot, which fills any view and cannot be moved.
    pub fn has_board(&self) -> bool {
        self.viewer.has_board()
    }

    /// The steps, turns, squares or distances that it can be shown at. A sweep has none.
    pub fn steps(&self) -> Option<RangeInclusive<u64>> {
        self.viewer.steps()
    }

    /// What one of those is called: `step`, `turn`, `square` or `distance`.
    pub fn step_name(&self) -> Option<String> {
        self.viewer.step_name()
    }

    /// The cell that `step` lands on or fills, if it is one cell.
    pub fn cell_of_step(&self, step: u64) -> Option<Cell> {
        self.viewer.cell_of_step(step)
    }

    /// The index of the term that a walk's `step` gives, if each step gives one.
    pub fn term_of_step(&self, step: u64) -> Option<i64> {
        self.viewer.term_of_step(step)
    }

    /// The solid colour that its images are meant to be seen on.
    pub fn background(&self) -> Rgba<u8> {
        self.viewer.background()
    }

    /// The cell of `place`, such as [`Place::Start`] or [`Place::End`].
    ///
    /// # Errors
    /// If the scene has no such place.
    pub fn find(&self, place: Place) -> Result<Cell> {
        Ok(self.viewer.spot(place)?.cell)
    }

    /// The point of the plane in the middle of `cell`, for the centre of a [`View`].
    pub fn centre_of(&self, cell: Cell) -> (f64, f64) {
        self.viewer.centre_of(cell)
    }

    /// The lower left and the upper right corner, on the plane, of all that it holds.
    pub fn extent(&self) -> [(f64, f64); 2] {
        self.viewer.extent()
    }

    /// The view of `size` that holds it all, at a [pixel ratio](View::pixel_ratio).
    pub fn whole(&self, size: (u32, u32), pixel_ratio: f64) -> View {
        self.viewer.whole(size, pixel_ratio)
    }

    /// The pixels of `view`, with straight alpha and the detail that suits its scale.
    ///
    /// # Errors
    /// If a value of the view is past a limit, or the monitor stops the work.
    pub fn image(&self, view: &View) -> Result<RgbaImage> {
        raster::image(&self.viewer.draw(view)?, &self.monitor)
    }

    /// The cell at `pixel` of `view`, counted from its top left corner, if the board is there.
    ///
    /// # Errors
    /// If a value of the view is past a limit.
    pub fn cell_at(&self, view: &View, pixel: (f64, f64)) -> Result<Option<Cell>> {
        self.viewer.cell_at(view, pixel)
    }

    /// The facts of `cell` once `step` is made, or in the end. `None` off the board.
    ///
    /// # Errors
    /// If the monitor stops the work.
    pub fn facts(&self, cell: Cell, step: Option<u64>) -> Result<Option<Facts>> {
        self.viewer.facts(cell, step)
    }

    /// The facts of what is at `pixel` of `view`: a cell at the view's step, or a family's walk.
    ///
    /// # Errors
    /// As for [`Self::image`].
    pub fn facts_at(&self, view: &View, pixel: (f64, f64)) -> Result<Option<Facts>> {
        self.viewer.facts_at(view, pixel)
    }

    /// The squares that the piece looked at for `step`: the one that it chose, the other legal ones
    /// from the best on, and then the rest. There are none unless a rule chose such a step.
    ///
    /// # Errors
    /// If the monitor stops the work.
    pub fn moves_weighed(&self, step: u64) -> Result<Vec<WeighedMove>> {
        self.viewer.moves_weighed(step)
    }
}

impl fmt::Debug for Scene {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Scene").field("title", &self.title()).finish_non_exhaustive()
    }
}
