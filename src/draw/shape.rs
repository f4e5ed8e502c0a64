//! Smooth shapes, filled or stroked.

use kurbo::{BezPath, Circle, Point, Rect, Shape as _, TranslateScale};

use super::color::Color;
use super::geometry::Margins;

/// How far a curve may stray from the arc that it stands for, in pixels.
const TOLERANCE: f64 = 0.02;

/// An outline that is filled, or stroked with round joins and ends.
#[derive(Clone, PartialEq)]
pub(crate) struct Shape {
    pub(crate) outline: BezPath,
    pub(crate) stroke: Option<f64>,
    pub(crate) color: Color,
}

impl Shape {
    pub(super) fn new(outline: &impl kurbo::Shape, stroke: Option<f64>, color: Color) -> Self {
        Self { outline: outline.to_path(TOLERANCE), stroke, color }
    }

    pub(super) fn bounds(&self) -> Rect {
        self.outline.bounding_box().grown(self.stroke.unwrap_or(0.0) / 2.0)
    }

    pub(super) fn transformed(&self, by: TranslateScale) -> Self {
        let stroke = self.stroke.map(|width| width * by.scale);
        Self { outline: by * &self.outline, stroke, color: self.color }
    }
}

pub(crate) fn disc(centre: Point, diameter: f64) -> Circle {
    Circle::new(centre, diameter / 2.0)
}

pub(crate) fn polygon(corners: impl IntoIterator<Item = Point>) -> BezPath {
    let mut outline = BezPath::new();
    for corner in corners {
        if outline.elements().is_empty() {
            outline.move_to(corner)
        } else {
            outline.line_to(corner)
        }
    }
    outline.close_path();
    outline
}
