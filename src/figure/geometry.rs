//! Points and rectangles on a picture. y runs down.

use std::ops::{Add, Mul, Sub};

/// A place in pixels. The top left pixel's centre is (0.5, 0.5).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f64,
    pub(crate) y: f64,
}

pub(crate) const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub(crate) fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The same direction at length 1. No direction at all counts as to the right.
    pub(crate) fn unit(self) -> Self {
        if self.length() == 0.0 { point(1.0, 0.0) } else { self * (1.0 / self.length()) }
    }

    /// How far this is from the straight line through `from` and `to`.
    pub(crate) fn off_line(self, from: Self, to: Self) -> f64 {
        let (along, offset) = ((to - from).unit(), self - from);
        (along.x * offset.y - along.y * offset.x).abs()
    }

    pub(crate) fn towards(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// A rectangle whose sides need not fall on pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rect {
    pub(crate) left: f64,
    pub(crate) top: f64,
    pub(crate) right: f64,
    pub(crate) bottom: f64,
}

impl Rect {
    pub(crate) fn new(left: f64, top: f64, width: f64, height: f64) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub(crate) fn around(centre: Point, width: f64, height: f64) -> Self {
        Self::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    pub(crate) fn at(place: Point) -> Self {
        Self::around(place, 0.0, 0.0)
    }

    /// The box around the segment between two places.
    pub(crate) fn spanning(from: Point, to: Point) -> Self {
        Self::at(from).union(Self::at(to))
    }

    pub(crate) fn width(self) -> f64 {
        self.right - self.left
    }

    pub(crate) fn height(self) -> f64 {
        self.bottom - self.top
    }

    pub(crate) fn centre(self) -> Point {
        point((self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0)
    }

    pub(crate) fn grown(self, margin: f64) -> Self {
        Self::around(self.centre(), self.width() + 2.0 * margin, self.height() + 2.0 * margin)
    }

    pub(crate) fn union(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        Self {
            left,
            top,
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub(crate) fn clipped(self, other: Self) -> Self {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        Self {
            left,
            top,
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    pub(crate) fn holds(self, other: Self) -> bool {
        self.union(other) == self
    }

    pub(crate) fn contains(self, place: Point) -> bool {
        self.holds(Self::at(place))
    }

    /// The rectangle with each side on the nearest pixel border.
    pub(crate) fn snapped(self) -> Pixels {
        let [left, top, right, bottom] =
            [self.left, self.top, self.right, self.bottom].map(|side| whole(side + 0.5));
        Pixels { left, top, right, bottom }
    }

    /// Every pixel that the rectangle touches.
    pub(crate) fn covering(self) -> Pixels {
        let (right, bottom) = (whole(self.right) + 1, whole(self.bottom) + 1);
        Pixels { left: whole(self.left), top: whole(self.top), right, bottom }
    }
}

/// Rounds down, and keeps what is far off the picture small enough to do arithmetic on.
fn whole(coordinate: f64) -> i32 {
    coordinate.floor().clamp(-1e9, 1e9) as i32
}

/// A rectangle of whole pixels; `right` and `bottom` are just outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pixels {
    pub(crate) left: i32,
    pub(crate) top: i32,
    pub(crate) right: i32,
    pub(crate) bottom: i32,
}

impl Pixels {
    pub(crate) fn sized((width, height): (u32, u32)) -> Self {
        Self { left: 0, top: 0, right: width as i32, bottom: height as i32 }
    }

    pub(crate) fn width(self) -> usize {
        (self.right - self.left).max(0) as usize
    }

    pub(crate) fn height(self) -> usize {
        (self.bottom - self.top).max(0) as usize
    }

    pub(crate) fn area(self) -> usize {
        self.width() * self.height()
    }

    pub(crate) fn clipped(self, other: Self) -> Self {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        Self {
            left,
            top,
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// The smallest rectangle around both. An empty one adds nothing.
    pub(crate) fn union(self, other: Self) -> Self {
        match (self.area(), other.area()) {
            (0, _) => other,
            (_, 0) => self,
            _ => self.rect().union(other.rect()).snapped(),
        }
    }

    pub(crate) fn rect(self) -> Rect {
        let [left, top, right, bottom] =
            [self.left, self.top, self.right, self.bottom].map(f64::from);
        Rect { left, top, right, bottom }
    }

    /// Where row `y` of `part` lies in a buffer that holds this rectangle's rows.
    pub(crate) fn row(self, part: Self, y: i32) -> std::ops::Range<usize> {
        let start = (y - self.top) as usize * self.width() + (part.left - self.left) as usize;
        start..start + part.width()
    }
}
