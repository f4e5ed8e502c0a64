//! Rectangles of whole pixels.

use std::ops::Range;

use kurbo::Rect;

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

    /// `area` with each side on the nearest pixel border.
    pub(crate) fn nearest(area: Rect) -> Self {
        // What is far off the picture must stay small enough to do arithmetic on.
        let [left, top, right, bottom] = [area.x0, area.y0, area.x1, area.y1]
            .map(|side| (side + 0.5).floor().clamp(-1e9, 1e9) as i32);
        Self { left, top, right, bottom }
    }

    /// Every pixel that `area` touches.
    pub(crate) fn covering(area: Rect) -> Self {
        Self::nearest(area.expand())
    }

    pub(crate) fn width(self) -> usize {
        (self.right - self.left).max(0) as usize
    }

    pub(crate) fn height(self) -> usize {
        (self.bottom - self.top).max(0) as usize
    }

    /// The number of pixels, as a buffer's length. It saturates where `usize` has 32 bits.
    pub(crate) fn area(self) -> usize {
        self.width().saturating_mul(self.height())
    }

    /// The memory that the rectangle takes at `per_pixel` bytes a pixel, whatever the size of `usize`.
    pub(crate) fn bytes(self, per_pixel: u64) -> u64 {
        (self.width() as u64 * self.height() as u64).saturating_mul(per_pixel)
    }

    pub(crate) fn clipped(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// The smallest rectangle around both. An empty one adds nothing.
    pub(crate) fn union(self, other: Self) -> Self {
        match (self.area(), other.area()) {
            (0, _) => other,
            (_, 0) => self,
            _ => Self::nearest(self.rect().union(other.rect())),
        }
    }

    pub(crate) fn rect(self) -> Rect {
        Rect::new(self.left.into(), self.top.into(), self.right.into(), self.bottom.into())
    }

    /// The rectangle in bands of `rows`, from the top.
    pub(crate) fn bands(self, rows: usize) -> impl Iterator<Item = Self> {
        let tops = (self.top..self.bottom).step_by(rows);
        tops.map(move |top| Self { top, bottom: self.bottom.min(top + rows as i32), ..self })
    }

    /// Where row `y` of `part` lies in a buffer that holds this rectangle's rows.
    pub(crate) fn row(self, part: Self, y: i32) -> Range<usize> {
        let start = (y - self.top) as usize * self.width() + (part.left - self.left) as usize;
        start..start + part.width()
    }
}
