//! One palette for a whole animation, with no dithering, so that nothing flickers or grains.

use rustc_hash::FxHashMap;

use crate::draw::Color;
use crate::render::raster::{Canvas, Pixel, straight};

/// The index that is never a colour: it leaves a pixel as it was, or clear.
pub(crate) const TRANSPARENT: u8 = 255;
const COLORS: usize = TRANSPARENT as usize;
/// Flat areas keep their exact colours: the commonest few that cover this share of the samples.
const MOST_FLAT: usize = 56;
const FLAT_SHARE: f64 = 1e-4;
const REFINEMENTS: usize = 2;
/// Slots in a matcher's memory of recent colours, as a power of two.
const MEMORY_BITS: u32 = 16;

/// Each index as a fraction of 1.
const PLACES: [f32; 256] = {
    let (mut places, mut place) = ([0.0; 256], 0);
    while place < 256 {
        places[place] = place as f32 / 256.0;
        place += 1;
    }
    places
};

type Rgb = [f32; 3];

/// How often each colour occurs in some frames.
#[derive(Default)]
pub(crate) struct Histogram(FxHashMap<[u8; 3], u64>);

/// The colour that a GIF shows for `pixel`. Its transparency is on or off.
fn shown(pixel: Pixel) -> Option<[u8; 3]> {
    let [red, green, blue, alpha] = if pixel[3] == 255 { pixel } else { straight(pixel) };
    (alpha >= 128).then_some([red, green, blue])
}

impl Histogram {
    /// Counts the pixels of `canvas`, each `weight` times.
    pub(crate) fn of(canvas: &Canvas, weight: u64) -> Self {
        let mut counts = FxHashMap::default();
        for run in canvas.pixels().chunk_by(|a, b| a == b) {
            if let Some(color) = shown(run[0]) {
                *counts.entry(color).or_default() += weight * run.len() as u64;
            }
        }
        Self(counts)
    }

    pub(crate) fn merged(mut self, other: Self) -> Self {
        other.0.into_iter().for_each(|(color, count)| *self.0.entry(color).or_default() += count);
        self
    }
}

/// A colour with the say that it has in the palette.
#[derive(Clone, Copy)]
struct Sample {
    color: Rgb,
    weight: f32,
}

/// The mean of `samples`, the channel in which they spread most, and how much they spread in all.
fn spread(samples: &[Sample]) -> (Rgb, usize, f32) {
    let total: f32 = samples.iter().map(|sample| sample.weight).sum();
    let sum = |term: &dyn Fn(&Sample) -> f32| {
        samples.iter().map(|sample| sample.weight * term(sample)).sum::<f32>()
    };
    let mean: Rgb = std::array::from_fn(|channel| sum(&|sample| sample.color[channel]) / total);
    let errors: Rgb = std::array::from_fn(|channel| {
        sum(&|sample| (sample.color[channel] - mean[channel]).powi(2))
    });
    let widest = (0..3).max_by(|a, b| errors[*a].total_cmp(&errors[*b])).unwrap_or(0);
    (mean, widest, errors.iter().sum())
}

/// Up to `count` colours for `samples`, found by splitting the most varied group again and again.
fn split(samples: Vec<Sample>, count: usize) -> Vec<Rgb> {
    let measured = |group: Vec<Sample>| (spread(&group), group);
    let mut groups: Vec<_> = (!samples.is_empty()).then(|| measured(samples)).into_iter().collect();
    while groups.len() < count {
        let varied = (0..groups.len()).filter(|place| groups[*place].0.2 > 0.1);
        let Some(worst) = varied.max_by(|a, b| groups[*a].0.2.total_cmp(&groups[*b].0.2)) else {
            break;
        };
        let ((mean, channel, _), group) = groups.swap_remove(worst);
        let (low, high): (Vec<_>, Vec<_>) =
            group.into_iter().partition(|sample| sample.color[channel] <= mean[channel]);
        if low.is_empty() || high.is_empty() {
            groups.push(((mean, channel, 0.0), [low, high].concat()));
        } else {
            groups.extend([measured(low), measured(high)]);
        }
    }
    groups.into_iter().map(|((mean, ..), _)| mean).collect()
}

/// Up to 255 colours.
#[derive(Clone)]
pub(crate) struct Palette {
    /// Each channel of each colour. Unused places repeat the first colour.
    channels: [[f32; 256]; 3],
}

impl Palette {
    /// The palette that suits `histogram` and holds each of `exact` exactly.
    pub(crate) fn new(histogram: Histogram, exact: &[Color]) -> Self {
        let mut counts: Vec<([u8; 3], u64)> = histogram.0.into_iter().collect();
        counts.sort_unstable_by_key(|&(color, count)| (std::cmp::Reverse(count), color));
        let least = FLAT_SHARE * counts.iter().map(|(_, count)| count).sum::<u64>() as f64;
        let flat = counts
            .iter()
            .take(MOST_FLAT)
            .take_while(|(_, count)| *count as f64 >= least)
            .map(|(color, _)| *color);
        let mut fixed: Vec<[u8; 3]> =
            exact.iter().map(|&Color([r, g, b, _])| [r, g, b]).chain(flat).collect();
        fixed.sort_unstable();
        fixed.dedup();
        // Colours that differ only in their last two bits count as one, which makes the rest quick.
        let mut bins: FxHashMap<[u8; 3], usize> = FxHashMap::default();
        let mut samples: Vec<Sample> = Vec::new();
        for (color, count) in counts.iter().filter(|(color, _)| fixed.binary_search(color).is_err())
        {
            let place = *bins.entry(color.map(|channel| channel >> 2)).or_insert(samples.len());
            samples.extend(
                (place == samples.len())
                    .then(|| Sample { color: color.map(f32::from), weight: 0.0 }),
            );
            samples[place].weight += (*count as f32).powf(0.75);
        }
        let mut colors: Vec<Rgb> = fixed.iter().map(|color| color.map(f32::from)).collect();
        colors.extend(split(samples.clone(), COLORS - fixed.len()));
        for _ in 0..REFINEMENTS {
            let (palette, mut groups) = (Self::of(&colors), vec![Vec::new(); colors.len()]);
            samples.iter().for_each(|sample| {
                groups[usize::from(palette.nearest(sample.color.map(|c| c as u8)))].push(*sample)
            });
            let free = colors
                .iter_mut()
                .zip(groups)
                .skip(fixed.len())
                .filter(|(_, group)| !group.is_empty());
            free.for_each(|(color, group)| *color = spread(&group).0);
        }
        Self::of(&colors)
    }

    fn of(colors: &[Rgb]) -> Self {
        let channel = |channel: usize| {
            std::array::from_fn(|place| colors.get(place).unwrap_or(&colors[0])[channel].round())
        };
        Self { channels: [channel(0), channel(1), channel(2)] }
    }

    fn nearest(&self, color: [u8; 3]) -> u8 {
        const LANES: usize = 16;
        let ([reds, greens, blues], [red, green, blue]) = (&self.channels, color.map(f32::from));
        // With the place as a fraction, one minimum finds both, and the loop vectorises. The
        // fraction is exact for any error that a nearest colour has.
        let mut least = [f32::MAX; LANES];
        for first in (0..256).step_by(LANES) {
            for (place, least) in (first..).zip(&mut least) {
                let error = (reds[place] - red).powi(2)
                    + (greens[place] - green).powi(2)
                    + (blues[place] - blue).powi(2);
                let rank = error + PLACES[place];
                *least = if rank < *least { rank } else { *least };
            }
        }
        ((least.into_iter().fold(f32::MAX, f32::min) * 256.0) as u32 as u8).min(TRANSPARENT - 1)
    }

    /// Red, green and blue for all 256 indices.
    pub(super) fn bytes(&self) -> Vec<u8> {
        (0..256)
            .flat_map(|place| self.channels.each_ref().map(|channel| channel[place] as u8))
            .collect()
    }
}

/// Turns pixels into a palette's indices, remembering the colours that it has met.
pub(crate) struct Matcher {
    palette: Palette,
    memory: Vec<(Pixel, u8)>,
}

impl Matcher {
    pub(crate) fn new(palette: &Palette) -> Self {
        Self { palette: palette.clone(), memory: vec![([0; 4], TRANSPARENT); 1 << MEMORY_BITS] }
    }

    pub(crate) fn indices(&mut self, canvas: &Canvas) -> Vec<u8> {
        let mut last = ([0; 4], TRANSPARENT);
        let indices = canvas.pixels().iter().map(|pixel| {
            if *pixel != last.0 {
                let hash =
                    u32::from_le_bytes(*pixel).wrapping_mul(0x9e37_79b1) >> (32 - MEMORY_BITS);
                let slot = &mut self.memory[hash as usize];
                if slot.0 != *pixel {
                    *slot = (
                        *pixel,
                        shown(*pixel).map_or(TRANSPARENT, |color| self.palette.nearest(color)),
                    );
                }
                last = *slot;
            }
            last.1
        });
        indices.collect()
    }
}
