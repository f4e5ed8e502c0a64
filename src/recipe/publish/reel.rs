//! An animation's frames, painted side by side and handed on in order.

use std::io::Write;
use std::ops::Range;
use std::sync::Mutex;

use rayon::prelude::*;

use super::receipt::Receipt;
use super::timing::Timing;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::monitor::Monitor;
use crate::base::sync::locked;
use crate::base::words::grouped;
use crate::draw::Color;
use crate::figure::geometry::Pixels;
use crate::figure::sheet::Scene;
use crate::figure::theme::{BLOCKER, END, START, UNVISITED};
use crate::figure::{Camera, Film, Picture};
use crate::recipe::Motion;
use crate::render::gif::{GifWriter, Patch};
use crate::render::palette::{Histogram, Matcher, Palette};
use crate::render::raster::{Canvas, Painter, changes};

/// Frames in hand for each thread.
const FRAMES_PER_THREAD: usize = 4;
/// More threads than this would each draw the whole path for few frames of their own.
const MOST_THREADS: usize = 8;
/// What a thread needs for each pixel of the picture: its layers and its frames in hand.
const BYTES_PER_PIXEL: u64 = 24 + 2 * 4 * FRAMES_PER_THREAD as u64;
/// In the palette, the finished picture counts for this many other frames.
const STILL_WEIGHT: u64 = 6;
/// Rows of a frame that are painted at a time for a palette, so that they stay in the cache.
const STRIP: usize = 96;

/// A film with its finished picture and its timing.
pub(crate) struct Reel<'a> {
    film: Box<dyn Film + 'a>,
    still: Scene,
    pub(crate) timing: Timing,
    plays: Option<u16>,
    threads: usize,
    monitor: &'a Monitor,
}

/// `area` in strips from the top.
fn strips(area: Pixels) -> impl Iterator<Item = Pixels> {
    (area.top..area.bottom).step_by(STRIP).map(move |top| Pixels {
        top,
        bottom: area.bottom.min(top + STRIP as i32),
        ..area
    })
}

impl<'a> Reel<'a> {
    pub(super) fn new(
        picture: &'a dyn Picture,
        motion: &Motion,
        (camera, fps): (Camera, u32),
        monitor: &'a Monitor,
    ) -> Result<Self> {
        let (film, still) = (picture.film(camera).ok_or_else(Self::no_film)?, picture.still());
        Self::check_size(still.size)?;
        let bytes = Pixels::sized(still.size).area() as u64 * BYTES_PER_PIXEL;
        monitor.allow("the animation", bytes / 2)?;
        let threads = rayon::current_num_threads()
            .min(MOST_THREADS)
            .min((monitor.memory / bytes).max(1) as usize);
        let timing = Timing::new(motion, fps, film.seconds());
        Ok(Self { film, still, timing, plays: motion.plays, threads, monitor })
    }

    pub(crate) fn no_film() -> Error {
        Error::request(
            "a sweep has no animation; write a PNG or an SVG, or animate one walk with --start",
        )
    }

    pub(crate) fn check_size((width, height): (u32, u32)) -> Result<()> {
        if u64::from(width) * u64::from(height) <= limits::FRAME_PIXELS {
            return Ok(());
        }
        let limit = grouped(limits::FRAME_PIXELS);
        Err(Error::request(format!(
            "--size {width}x{height}: the limit for an animation is {limit} pixels a frame"
        )))
    }

    pub(crate) fn size(&self) -> (u32, u32) {
        self.still.size
    }

    pub(crate) fn page(&self) -> Color {
        self.still.page
    }

    pub(crate) fn background(&self) -> Color {
        self.still.background
    }

    pub(super) fn scene(&self, frame: u64) -> Scene {
        self.timing.moment(frame).map_or_else(|| self.still.clone(), |time| self.film.scene(time))
    }

    /// Paints what changes in each of `frames`. `previous` is the scene before them, and becomes
    /// their last.
    fn paint<Tool: Send, Part: Send>(
        &self,
        frames: Range<u64>,
        previous: &mut Option<Scene>,
        workers: &mut [(Painter, Tool)],
        convert: &(impl Fn(&mut Tool, Canvas) -> Part + Sync),
    ) -> Vec<Vec<Part>> {
        let is_held = |frame: u64| {
            frame > 0 && self.timing.moment(frame).or(self.timing.moment(frame - 1)).is_none()
        };
        let scenes: Vec<Option<Scene>> = frames
            .into_par_iter()
            .map(|frame| (!is_held(frame)).then(|| self.scene(frame)))
            .collect();
        let mut parts: Vec<Vec<Part>> = scenes.iter().map(|_| Vec::new()).collect();
        // Threads take frames in rising order, so each painter only ever adds steps.
        let mut before = previous.as_ref();
        let queue = scenes.iter().zip(&mut parts).filter_map(|(scene, parts)| {
            Some((before.replace(scene.as_ref()?), scene.as_ref()?, parts))
        });
        let queue = Mutex::new(queue);
        workers.par_iter_mut().for_each(|(painter, tool)| {
            for (before, scene, parts) in std::iter::from_fn(|| locked(&queue).next()) {
                let areas = before.map_or_else(
                    || vec![Pixels::sized(scene.size)],
                    |before| changes(before, scene),
                );
                if !areas.is_empty() {
                    painter.advance(scene);
                }
                parts.extend(
                    areas
                        .into_iter()
                        .flat_map(strips)
                        .map(|area| convert(tool, painter.paint(scene, area))),
                );
            }
        });
        *previous = scenes.into_iter().flatten().last().or(previous.take());
        parts
    }

    /// Paints the frames a batch at a time, each while `take` has the batch before and the number
    /// of its first frame. `convert` runs on the painting thread, with a `tool` of its own.
    fn play<Tool: Send, Part: Send>(
        &self,
        tool: impl Fn() -> Tool,
        convert: impl Fn(&mut Tool, Canvas) -> Part + Sync,
        mut take: impl FnMut(u64, Vec<Vec<Part>>) -> Result<()>,
    ) -> Result<()> {
        let mut workers: Vec<(Painter, Tool)> =
            (0..self.threads).map(|_| (Painter::default(), tool())).collect();
        let (batch, total) = (self.threads * FRAMES_PER_THREAD, self.timing.frames);
        let (mut previous, mut ready) = (None, (0, Vec::new()));
        for first in (0..total).step_by(batch) {
            let (frames, mut painted) = (first..total.min(first + batch as u64), Vec::new());
            rayon::in_place_scope(|scope| {
                scope
                    .spawn(|_| painted = self.paint(frames, &mut previous, &mut workers, &convert));
                take(ready.0, ready.1)
            })?;
            ready = (first, painted);
            self.monitor.report("animating", first, total)?;
        }
        take(ready.0, ready.1)
    }

    /// Hands on every frame in full, and whether it differs from the one before.
    pub(crate) fn for_each_frame(
        &self,
        take: &mut dyn FnMut(&Canvas, bool) -> Result<()>,
    ) -> Result<()> {
        let mut frame = Canvas::new(Pixels::sized(self.size()), Color::CLEAR);
        self.play(
            || (),
            |(), canvas| canvas,
            |_, batch| {
                batch.into_iter().try_for_each(|patches| {
                    patches.iter().for_each(|patch| frame.paste(patch));
                    take(&frame, !patches.is_empty())
                })
            },
        )
    }

    /// The palette for the finished picture and the film's telling moments.
    fn palette(&self) -> Palette {
        let moments =
            self.film.telling_moments().into_iter().map(|time| (self.film.scene(time), 1));
        let scenes: Vec<(Scene, u64)> =
            moments.chain([(self.still.clone(), STILL_WEIGHT)]).collect();
        let histograms = scenes.par_iter().map(|(scene, weight)| {
            let (painter, strips) =
                (Painter::for_still(scene), strips(Pixels::sized(scene.size)).collect::<Vec<_>>());
            let histograms = strips
                .into_par_iter()
                .map(|strip| Histogram::of(painter.paint(scene, strip).pixels(), *weight));
            histograms.reduce(Histogram::default, Histogram::merged)
        });
        Palette::new(
            histograms.reduce(Histogram::default, Histogram::merged),
            &[START, END, BLOCKER, UNVISITED, Color::BLACK, Color::WHITE],
        )
    }

    /// What to tell of a file that has every frame, at the constant rate.
    pub(crate) fn receipt(&self) -> Receipt {
        Receipt::of_animation(
            self.size(),
            self.timing.frames,
            self.timing.frames as f64 / f64::from(self.timing.fps),
        )
    }

    /// Writes the GIF. Frames that repeat are one.
    pub(super) fn write_gif(&self, recipe: &str, out: &mut dyn Write) -> Result<Receipt> {
        let palette = self.palette();
        let mut gif = GifWriter::new(self.size(), &palette, self.plays, recipe, out)?;
        let convert = |matcher: &mut Matcher, canvas: Canvas| Patch {
            area: canvas.area,
            indices: matcher.indices(canvas.pixels()),
        };
        self.play(
            || Matcher::new(&palette),
            convert,
            |first, batch| {
                (first..)
                    .zip(batch)
                    .for_each(|(frame, patches)| gif.show(&patches, self.timing.hundredths(frame)));
                gif.flush(self.threads * FRAMES_PER_THREAD)
            },
        )?;
        let frames = gif.finish(self.timing.hundredths(self.timing.frames))?;
        Ok(Receipt::of_animation(self.size(), frames, self.timing.seconds))
    }
}
