//! One palette for a whole animation, with no dithering, so that nothing flickers or grains.

use std::cmp::Reverse;

use palette::Srgb;
use quantette::color_map::{IndexedColorMap, NearestNeighborColorMap};
use quantette::wu::{BinnerU8x3, WuU8x3};
use quantette::{PaletteBuf, PaletteCounts, PaletteSize};
use rustc_hash::FxHashMap;

use crate::draw::Color;
use crate::render::raster::{Pixel, straight};

/// The index that is never a colour: it leaves a pixel as it was, or clear.
pub(crate) const TRANSPARENT: u8 = 255;
const COLORS: usize = TRANSPARENT as usize;
/// Flat areas keep their exact colours: the commonest few that cover this share of the pixels.
const MOST_FLAT: usize = 56;
const FLAT_SHARE: f64 = 1e-4;
/// A colour weighs its count to this power, so that rare colours still affect the palette.
const WEIGHT_POWER: f64 = 0.75;
/// The quantiser's bins along each channel. With fewer, the dark tints of a board run together.
const BINS: usize = 64;
/// Slots in a matcher's cache, as a power of two.
const CACHE_BITS: u32 = 16;

type Rgb = [u8; 3];

/// The colour that a GIF shows for `pixel`. Its transparency is on or off.
fn shown(pixel: Pixel) -> Option<Rgb> {
    let [red, green, blue, alpha] = if pixel[3] == 255 { pixel } else { straight(pixel) };
    (alpha >= 128).then_some([red, green, blue])
}

/// How often each colour occurs in some frames.
#[derive(Default)]
pub(crate) struct Histogram(FxHashMap<Rgb, u64>);

impl Histogram {
    /// Counts `pixels`, each `weight` times.
    pub(crate) fn of(pixels: &[Pixel], weight: u64) -> Self {
        let mut counts = FxHashMap::default();
        for run in pixels.chunk_by(|a, b| a == b) {
            if let Some(color) = shown(run[0]) {
                *counts.entry(color).or_default() += weight * run.len() as u64;
            }
        }
        Self(counts)
    }

    pub(crate) fn merged(mut self, other: Self) -> Self {
        for (color, count) in other.0 {
            *self.0.entry(color).or_default() += count;
        }
        self
    }

    /// The colours of the flat areas.
    fn flat_colors(&self) -> Vec<Rgb> {
        let least = FLAT_SHARE * self.0.values().sum::<u64>() as f64;
        let mut common: Vec<_> =
            self.0.iter().filter(|(_, count)| **count as f64 >= least).collect();
        common.sort_unstable_by_key(|&(color, count)| (Reverse(count), color));
        common.into_iter().take(MOST_FLAT).map(|(color, _)| *color).collect()
    }

    /// Up to `most` colours that stand for all, or `None` if there are no pixels. Wu's method adds
    /// up whole numbers, so the order in which they were counted cannot change it.
    fn quantized(&self, most: usize) -> Option<PaletteBuf<Srgb<u8>>> {
        let colors = self.0.keys().map(|color| Srgb::from(*color)).collect();
        // The weights must add up within 32 bits.
        let heaviest = f64::from(u32::MAX) / self.0.len() as f64;
        let weight = |count: &u64| (*count as f64).powf(WEIGHT_POWER).min(heaviest) as u32;
        let counts = PaletteCounts::new(colors, self.0.values().map(weight).collect()).ok()?;
        let wu = WuU8x3::run_palette_counts(&counts, BinnerU8x3::<BINS, BINS, BINS>::new())?;
        Some(wu.palette(PaletteSize::from_usize_clamped(most)))
    }
}

/// Up to 255 colours.
#[derive(Clone)]
pub(crate) struct Palette(NearestNeighborColorMap<Srgb<u8>, u8, 3>);

impl Palette {
    /// The palette that suits `histogram` and holds each of `exact` exactly.
    pub(crate) fn new(mut histogram: Histogram, exact: &[Color]) -> Self {
        let mut fixed = histogram.flat_colors();
        fixed.extend(exact.iter().map(|&Color([red, green, blue, _])| [red, green, blue]));
        fixed.sort_unstable();
        fixed.dedup();
        for color in &fixed {
            histogram.0.remove(color);
        }
        let mut colors: Vec<Srgb<u8>> = fixed.into_iter().map(Srgb::from).collect();
        if let Some(others) = histogram.quantized(COLORS.saturating_sub(colors.len())) {
            colors.extend(others);
        }
        colors.resize(colors.len().clamp(1, COLORS), Srgb::default());
        Self(NearestNeighborColorMap::new(PaletteBuf::new(colors).expect("1 to 255 colours")))
    }

    #[inline(never)]
    fn index(&self, pixel: Pixel) -> u8 {
        shown(pixel).map_or(TRANSPARENT, |color| self.0.palette_index(&Srgb::from(color)))
    }

    /// Red, green and blue for all 256 indices.
    pub(super) fn bytes(&self) -> Vec<u8> {
        let mut colors: Vec<Rgb> = self.0.palette().iter().map(|color| (*color).into()).collect();
        colors.resize(COLORS + 1, colors[0]);
        colors.into_flattened()
    }
}

/// Turns pixels into a palette's indices, remembering the colours that it has met.
pub(crate) struct Matcher {
    palette: Palette,
    cache: Vec<(Pixel, u8)>,
}

impl Matcher {
    pub(crate) fn new(palette: &Palette) -> Self {
        Self { palette: palette.clone(), cache: vec![([0; 4], TRANSPARENT); 1 << CACHE_BITS] }
    }

    pub(crate) fn indices(&mut self, pixels: &[Pixel]) -> Vec<u8> {
        let mut indices = vec![0; pixels.len()];
        let (batches, rest) = pixels.as_chunks::<16>();
        let (filled, unfilled) = indices.as_chunks_mut::<16>();
        for (batch, indices) in batches.iter().zip(filled) {
            // Most of a picture is flat.
            if batch.iter().fold(true, |all, pixel| all & (*pixel == batch[0])) {
                *indices = [self.index(batch[0]); _];
            } else {
                indices
                    .iter_mut()
                    .zip(batch)
                    .for_each(|(index, pixel)| *index = self.index(*pixel));
            }
        }
        unfilled.iter_mut().zip(rest).for_each(|(index, pixel)| *index = self.index(*pixel));
        indices
    }

    #[inline(always)]
    fn index(&mut self, pixel: Pixel) -> u8 {
        let hash = u32::from_le_bytes(pixel).wrapping_mul(0x9e37_79b1) >> (32 - CACHE_BITS);
        let (cached, index) = &mut self.cache[hash as usize];
        if *cached != pixel {
            (*cached, *index) = (pixel, self.palette.index(pixel));
        }
        *index
    }
}
