//! Smooth shapes, as outlines to fill.

use tiny_skia_path::{LineCap, LineJoin, Path, PathBuilder, Stroke};

use crate::draw::Color;
use crate::figure::geometry::{Point, Rect, point};

/// How far along the sides the controls of a quarter circle's cubic lie.
const KAPPA: f64 = 0.552_284_75;

/// Pixels, and within what the rasteriser can multiply.
const LONGEST_SEGMENT: f64 = 24_000.0;

/// The border of a shape.
#[derive(Clone, PartialEq)]
pub(crate) enum Outline {
    /// With the radius of the corners. At half its side, a square is a disc.
    Rounded(Rect, f64),
    Polygon(Vec<Point>),
    Segment(Point, Point),
}

impl Outline {
    pub(crate) fn disc(centre: Point, diameter: f64) -> Self {
        Self::Rounded(Rect::around(centre, diameter, diameter), diameter / 2.0)
    }

    /// The outline without the parts of a segment that lie outside `area`, if anything is left. A
    /// long leap, seen close up, would overflow the rasteriser's fixed-point numbers.
    pub(super) fn trimmed(self, area: Rect) -> Option<Self> {
        let Self::Segment(from, to) = self else { return Some(self) };
        let way = to - from;
        let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
        for (start, along, low, high) in
            [(from.x, way.x, area.left, area.right), (from.y, way.y, area.top, area.bottom)]
        {
            let (a, b) = ((low - start) / along, (high - start) / along);
            (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
        }
        let enter = enter.max(leave - LONGEST_SEGMENT / way.length());
        (enter <= leave).then(|| Self::Segment(from.towards(to, enter), from.towards(to, leave)))
    }

    pub(super) fn bounds(&self) -> Rect {
        match self {
            Self::Rounded(area, _) => *area,
            Self::Polygon(corners) => {
                corners.iter().copied().map(Rect::at).reduce(Rect::union).unwrap_or_default()
            }
            Self::Segment(from, to) => Rect::spanning(*from, *to),
        }
    }

    fn path(&self) -> Option<Path> {
        let mut path = PathBuilder::new();
        let visit = |path: &mut PathBuilder, to: Point| match path.is_empty() {
            true => path.move_to(to.x as f32, to.y as f32),
            false => path.line_to(to.x as f32, to.y as f32),
        };
        match self {
            Self::Segment(from, to) => {
                [from, to].into_iter().for_each(|end| visit(&mut path, *end))
            }
            Self::Polygon(corners) => corners.iter().for_each(|corner| visit(&mut path, *corner)),
            Self::Rounded(area, radius) => {
                let Rect { left, top, right, bottom } = *area;
                let mut heading =
                    point(radius.min(area.width() / 2.0).min(area.height() / 2.0), 0.0);
                for corner in
                    [point(right, top), point(right, bottom), point(left, bottom), point(left, top)]
                {
                    let from = corner - heading;
                    heading = point(-heading.y, heading.x);
                    let to = corner + heading;
                    let (a, b) = (from.towards(corner, KAPPA), to.towards(corner, KAPPA));
                    visit(&mut path, from);
                    path.cubic_to(
                        a.x as f32,
                        a.y as f32,
                        b.x as f32,
                        b.y as f32,
                        to.x as f32,
                        to.y as f32,
                    );
                }
            }
        }
        if !matches!(self, Self::Segment(..)) {
            path.close();
        }
        path.finish()
    }
}

/// An outline that is filled, or stroked with round joins.
#[derive(Clone, PartialEq)]
pub(crate) struct Shape {
    pub(super) outline: Outline,
    pub(super) stroke: Option<f64>,
    pub(crate) color: Color,
}

impl Shape {
    /// The path to fill, by the non-zero rule.
    pub(crate) fn path(&self) -> Option<Path> {
        let path = self.outline.path()?;
        self.stroke.map_or(Some(path.clone()), |width| stroked(&path, width))
    }
}

pub(super) fn stroked(path: &Path, width: f64) -> Option<Path> {
    let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
    path.stroke(&Stroke { width: width as f32, line_cap, line_join, ..Stroke::default() }, 2.0)
}
