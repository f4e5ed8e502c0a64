//! A view of a scene, as a program asks for it.

use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::figure::scene::reduced::LEAST_SCALE;
use crate::figure::style::Style;

/// The most pixels a cell.
const MOST_SCALE: f64 = 2_000.0;
/// The least and the greatest pixel ratio.
const PIXEL_RATIOS: (f64, f64) = (0.25, 8.0);

/// What to show of a [`Scene`](crate::Scene): a centre, a scale and a size, at some step.
///
/// The centre is a point of the plane on which the board lies, with y up and neighbouring cells 1
/// apart. On a board of squares, that is a cell's coordinates. For hexagons see
/// [`Scene::centre_of`](crate::Scene::centre_of). Values are checked when the view is used.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct View {
    centre: (f64, f64),
    scale: f64,
    size: (u32, u32),
    pub(super) pixel_ratio: f64,
    pub(super) step: Option<u64>,
    pub(super) weighs: bool,
}

impl View {
    /// The finished board around `centre`, at `scale` pixels a cell, in `size` pixels.
    pub fn new(centre: (f64, f64), scale: f64, size: (u32, u32)) -> Self {
        Self { centre, scale, size, pixel_ratio: 1.0, step: None, weighs: false }
    }

    /// The point in its middle.
    pub fn centre(&self) -> (f64, f64) {
        self.centre
    }

    /// The pixels from one cell to the next.
    pub fn scale(&self) -> f64 {
        self.scale
    }

    /// The width and the height in pixels.
    pub fn size(&self) -> (u32, u32) {
        self.size
    }

    /// The same once `step` steps, turns or moves are made. Past the last, it is the finished board.
    pub fn at_step(self, step: u64) -> Self {
        Self { step: Some(step), weighs: false, ..self }
    }

    /// The same just before a walk's `step`, with the moves that the piece weighs for it.
    pub fn weighing(self, step: u64) -> Self {
        Self { step: Some(step.saturating_sub(1)), weighs: step > 0, ..self }
    }

    /// Sets the pixels of a dense screen for each of a web page's. Text and markers grow by it.
    pub fn pixel_ratio(self, pixel_ratio: f64) -> Self {
        Self { pixel_ratio, ..self }
    }

    /// The view once the board has been dragged so many pixels to the `right` and `down`.
    pub fn dragged(self, right: f64, down: f64) -> Self {
        let (x, y) = self.centre;
        Self { centre: (x - right / self.scale, y + down / self.scale), ..self }
    }

    pub(super) fn check(&self) -> Result<()> {
        Style::new().size(self.size.0, self.size.1).check()?;
        let far = 2.0 * limits::COORDINATE as f64;
        let values = [
            ("centre's x", self.centre.0, (-far, far)),
            ("centre's y", self.centre.1, (-far, far)),
            ("scale", self.scale, (LEAST_SCALE, MOST_SCALE)),
            ("pixel ratio", self.pixel_ratio, PIXEL_RATIOS),
        ];
        match values.into_iter().find(|(_, value, (low, high))| !(low..=high).contains(&value)) {
            Some((what, value, (low, high))) => Err(Error::request(format!(
                "a view's {what} is {value}; give a number from {low} to {high}"
            ))),
            None => Ok(()),
        }
    }
}
