//! A rectangle of pixels, and blending.
//!
//! The blending is not `tiny-skia`'s. That takes 4.7 ms against 0.6 ms to lay a million pixels of
//! line over the page, which would put a still past its target in `docs/performance.md`. It also
//! cannot blend a single pixel, as strokes and shading do, or use a mask smaller than the canvas.

use image::RgbaImage;
use tiny_skia::PremultipliedColorU8;

use super::pixels::Pixels;
use crate::draw::Color;

/// Red, green and blue, each premultiplied by the alpha that follows.
pub(crate) type Pixel = [u8; 4];

const BATCH: usize = 8;

/// Each channel × `share` / 255, rounded. Two channels at a time fit in one multiplication.
#[inline(always)]
fn scaled(pixel: Pixel, share: u8) -> u32 {
    const ALTERNATE: u32 = 0x00ff_00ff;
    let pair = |channels: u32| {
        let products = (channels & ALTERNATE) * u32::from(share) + 0x0080_0080;
        ((products + ((products >> 8) & ALTERNATE)) >> 8) & ALTERNATE
    };
    let channels = u32::from_le_bytes(pixel);
    pair(channels) | (pair(channels >> 8) << 8)
}

/// `color` where it covers `coverage` 255ths of a pixel.
#[inline(always)]
pub(super) fn covering(Color([red, green, blue, alpha]): Color, coverage: u8) -> Pixel {
    let share = if alpha == 255 { coverage } else { scaled([alpha; 4], coverage) as u8 };
    scaled([red, green, blue, 255], share).to_le_bytes()
}

/// Lays `top` over `pixel`. No channel of `top` is above its alpha, so no sum passes 255.
#[inline(always)]
pub(super) fn blend(pixel: &mut Pixel, top: Pixel) {
    *pixel = (u32::from_le_bytes(top) + scaled(*pixel, 255 - top[3])).to_le_bytes();
}

/// `pixel` with its colour no longer multiplied by its alpha.
pub(crate) fn straight(pixel @ [red, green, blue, alpha]: Pixel) -> [u8; 4] {
    let color =
        PremultipliedColorU8::from_rgba(red, green, blue, alpha).map(|color| color.demultiply());
    color.map_or(pixel, |color| [color.red(), color.green(), color.blue(), alpha])
}

/// Has `change` work on each of `pixels` with its own of `others`, but for the batches that `stay`.
/// Most pixels do, and that is quicker to see of several at a time.
#[inline(always)]
pub(super) fn update<T: Copy>(
    pixels: &mut [Pixel],
    others: &[T],
    stay: impl Fn(&[Pixel; BATCH], &[T; BATCH]) -> bool,
    change: impl Fn(&mut Pixel, T),
) {
    let ((batches, rest), (other_batches, other_rest)) =
        (pixels.as_chunks_mut(), others.as_chunks());
    for (pixels, others) in batches.iter_mut().zip(other_batches) {
        if !stay(pixels, others) {
            pixels.iter_mut().zip(others).for_each(|(pixel, other)| change(pixel, *other));
        }
    }
    rest.iter_mut().zip(other_rest).for_each(|(pixel, other)| change(pixel, *other));
}

/// Some part of a picture.
#[derive(Clone, PartialEq)]
pub(crate) struct Canvas {
    pub(crate) area: Pixels,
    pixels: Vec<Pixel>,
}

impl Canvas {
    pub(crate) fn new(area: Pixels, color: Color) -> Self {
        Self { area, pixels: vec![covering(color, 255); area.area()] }
    }

    pub(crate) fn pixels(&self) -> &[Pixel] {
        &self.pixels
    }

    pub(super) fn pixels_mut(&mut self) -> &mut [Pixel] {
        &mut self.pixels
    }

    /// Row `y` of `part`, which lies on the canvas.
    pub(crate) fn row(&self, part: Pixels, y: i32) -> &[Pixel] {
        &self.pixels()[self.area.row(part, y)]
    }

    pub(super) fn row_mut(&mut self, part: Pixels, y: i32) -> &mut [Pixel] {
        let row = self.area.row(part, y);
        &mut self.pixels_mut()[row]
    }

    pub(super) fn fill(&mut self, part: Pixels, color: Color) {
        let top = covering(color, 255);
        for y in part.top..part.bottom {
            match color.alpha() {
                255 => self.row_mut(part, y).fill(top),
                _ => self.row_mut(part, y).iter_mut().for_each(|pixel| blend(pixel, top)),
            }
        }
    }

    /// Paints `color` within `clip`, through the `mask` of coverage that lies on `area`.
    pub(super) fn paint_mask(&mut self, mask: &[u8], area: Pixels, clip: Pixels, color: Color) {
        let part = area.clipped(clip);
        if part.area() == 0 {
            return;
        }
        for y in part.top..part.bottom {
            let row = &mask[area.row(part, y)];
            let is_clear = |_: &_, coverages: &_| *coverages == [0; BATCH];
            update(self.row_mut(part, y), row, is_clear, |pixel, coverage| {
                blend(pixel, covering(color, coverage));
            });
        }
    }

    /// Moves each pixel `share` of the way to that of `other`, which has the same area.
    pub(super) fn mix(&mut self, other: &Self, share: f64) {
        let share = (255.0 * share).round() as u8;
        update(self.pixels_mut(), other.pixels(), PartialEq::eq, |pixel, other| {
            if *pixel != other {
                *pixel = (scaled(*pixel, 255 - share) + scaled(other, share)).to_le_bytes();
            }
        });
    }

    /// A copy with straight alpha.
    pub(crate) fn to_image(&self) -> RgbaImage {
        let pixels: Vec<_> = self.pixels.iter().copied().map(straight).collect();
        let (width, height) = (self.area.width() as u32, self.area.height() as u32);
        RgbaImage::from_raw(width, height, pixels.into_flattened()).unwrap_or_default()
    }

    /// A copy of `area`, which lies on the canvas.
    pub(crate) fn part(&self, area: Pixels) -> Self {
        let mut pixels = Vec::with_capacity(area.area());
        (area.top..area.bottom).for_each(|y| pixels.extend_from_slice(self.row(area, y)));
        Self { area, pixels }
    }

    /// Red, green and blue of each pixel, as seen over `background`.
    pub(crate) fn flattened(&self, background: Color) -> Vec<u8> {
        let flattened = self.pixels().iter().map(|pixel| {
            let mut seen = background.0;
            blend(&mut seen, *pixel);
            [seen[0], seen[1], seen[2]]
        });
        flattened.collect::<Vec<_>>().into_flattened()
    }

    /// Replaces the pixels under `part`.
    pub(crate) fn paste(&mut self, part: &Self) {
        for y in part.area.top..part.area.bottom {
            self.row_mut(part.area, y).copy_from_slice(part.row(part.area, y));
        }
    }
}
