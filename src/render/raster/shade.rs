//! Shades pixels from the segments that end in them, where those are too short to stroke.
//!
//! Numbers are gathered first and turned to colour last, so no order of drawing causes glare.

use std::ops::Range;

use super::canvas::{Canvas, blend};
use super::pixels::Pixels;
use crate::draw::{Color, Line, Margins, Segments, Texture};

/// From this many pixels between landings, each is spread over its neighbours to avoid moire.
const SPREAD_FROM: f64 = 0.3;
/// The bits after the point in a pixel's coordinate in the loop that keeps to whole numbers.
const FRACTION_BITS: u32 = 30;

/// A colour as it is added for a segment that goes straight on, and for one that turns.
type Ink = [[f32; 4]; 2];

/// Hands on where each segment of `run` ends, with what it adds there.
#[inline(always)]
fn for_each_landing(run: Segments, inks: &[Ink], mut land: impl FnMut([i32; 2], [f32; 4])) {
    run.for_each_landing(|end, color, turns| land(end, inks[color as usize][usize::from(turns)]));
}

/// Sums over the landings in each pixel.
pub(super) struct Shading {
    area: Pixels,
    /// Red, green, blue and strength.
    inks: Vec<[f32; 4]>,
    weights: Vec<f32>,
    /// Pixels between landings where the walk is densest.
    spacing: f64,
    texture: Texture,
}

impl Shading {
    pub(super) fn new(area: Pixels, line: &Line, texture: Texture) -> Self {
        let spacing = line.spacing(texture);
        Self {
            area,
            inks: vec![[0.0; 4]; area.area()],
            weights: vec![0.0; area.area()],
            spacing,
            texture,
        }
    }

    #[inline(always)]
    fn add(&mut self, x: i32, y: i32, ink: [f32; 4], weight: f32) {
        let Pixels { left, top, right, bottom } = self.area;
        if (left..right).contains(&x) && (top..bottom).contains(&y) {
            let index = (y - top) as usize * (right - left) as usize + (x - left) as usize;
            let sum = &mut self.inks[index];
            *sum = std::array::from_fn(|channel| sum[channel] + ink[channel] * weight);
            self.weights[index] += weight;
        }
    }

    pub(super) fn draw(&mut self, line: &Line, span: Range<u64>) {
        let inks = line.polyline.colors().iter().map(|&Color([red, green, blue, _])| {
            [1.0, Texture::TURNING].map(|strength| {
                [red, green, blue, 255].map(|channel| f32::from(channel) * strength)
            })
        });
        let inks: Vec<Ink> = inks.collect();
        let area = self.area.rect();
        if self.spacing < SPREAD_FROM {
            // This loop may run a billion times, so it keeps to whole numbers.
            let fixed = |value: f64| (value * f64::from(1 << FRACTION_BITS)) as i64;
            let [across, _, aslant, down, left, top] = line.to_page.as_coeffs().map(fixed);
            return line.for_each_run(span, area, |run| {
                for_each_landing(run, &inks, |point, ink| {
                    let [x, y] = point.map(i64::from);
                    let (x, y) = (left + x * across + y * aslant, top + y * down);
                    self.add((x >> FRACTION_BITS) as i32, (y >> FRACTION_BITS) as i32, ink, 1.0);
                });
            });
        }
        // Truncation rounds down only above 0, and nothing far left of the picture matters.
        let floor = |coordinate: f64| ((coordinate + 64.0) as i32).saturating_sub(64);
        let radius = self.spacing.max(1.0);
        let tent = |pixel: i32, centre: f64| {
            (1.0 - (f64::from(pixel) + 0.5 - centre).abs() / radius) as f32
        };
        let near = area.grown(radius + 1.0);
        line.for_each_run(span, area, |run| {
            for_each_landing(run, &inks, |point, ink| {
                let at = line.point(point);
                if !near.contains(at) {
                    return;
                }
                for y in floor(at.y - radius + 0.5)..floor(at.y + radius + 0.5) {
                    for x in floor(at.x - radius + 0.5)..floor(at.x + radius + 0.5) {
                        self.add(x, y, ink, tent(x, at.x) * tent(y, at.y));
                    }
                }
            });
        });
    }

    pub(super) fn paint(&self, canvas: &mut Canvas, part: Pixels) {
        let solid = Texture::solid_landings(1.0 / self.spacing.powi(2));
        for y in part.top..part.bottom {
            let row = self.area.row(part, y);
            let sums = self.inks[row.clone()].iter().zip(&self.weights[row]);
            for (pixel, (ink, weight)) in canvas.row_mut(part, y).iter_mut().zip(sums) {
                if *weight > 0.0 {
                    let strength = self.texture.strength(*weight, solid, ink[3] / (255.0 * weight));
                    let share = 255.0 * strength / ink[3];
                    let top = ink.map(|sum| (sum * share + 0.5) as u8);
                    blend(pixel, top.map(|channel| channel.min(top[3])));
                }
            }
        }
    }
}
