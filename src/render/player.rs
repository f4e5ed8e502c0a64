//! Paints an animation's frames side by side, each only where it differs from the one before.

use std::ops::Range;
use std::sync::Mutex;

use rayon::prelude::*;

use super::raster::{Canvas, Painter, Pixels, Snapped, changes};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::monitor::Monitor;
use crate::base::option_name::OptionName;
use crate::base::sync::locked;
use crate::base::words::grouped;
use crate::draw::{Animation, DisplayList};

/// Frames in hand for each thread.
const FRAMES_PER_THREAD: usize = 4;
/// Each thread draws the whole path for itself, so more threads than this gain little.
const MOST_THREADS: usize = 8;
/// What a thread needs for each pixel of the picture: its lines and its frames in hand.
const BYTES_PER_PIXEL: u64 = 24 + 2 * 4 * FRAMES_PER_THREAD as u64;
/// Rows of a frame that are painted at a time, so that they stay in the cache.
pub(super) const BAND_ROWS: usize = 96;

/// Refuses frames of `size` if they are past the limit.
pub(crate) fn check_frame_size((width, height): (u32, u32)) -> Result<()> {
    if u64::from(width) * u64::from(height) <= limits::FRAME_PIXELS {
        return Ok(());
    }
    let limit = grouped(limits::FRAME_PIXELS);
    let cause = format!("the limit for an animation is {limit} pixels a frame");
    Err(Error::request(cause).at_value(OptionName::Size, format!("{width}x{height}")))
}

/// Goes through an animation a batch of frames at a time. Each thread has a `Tool` of its own.
pub(super) struct Player<Tool> {
    workers: Vec<(Painter, Tool)>,
    /// The frames that are not painted yet.
    pub(super) left: Range<u64>,
    previous: Option<DisplayList>,
}

impl<Tool: Send> Player<Tool> {
    pub(super) fn new(
        animation: &Animation,
        monitor: &Monitor,
        tool: impl Fn() -> Tool,
    ) -> Result<Self> {
        check_frame_size(animation.still.size)?;
        let bytes = Pixels::sized(animation.still.size).bytes(BYTES_PER_PIXEL);
        monitor.allow("the animation", bytes / 2)?;
        let affordable = (monitor.memory / bytes).clamp(1, MOST_THREADS as u64) as usize;
        let threads = rayon::current_num_threads().min(affordable);
        let workers = (0..threads).map(|_| (Painter::default(), tool())).collect();
        Ok(Self { workers, left: 0..animation.frames, previous: None })
    }

    pub(super) fn batch_size(&self) -> usize {
        self.workers.len() * FRAMES_PER_THREAD
    }

    /// The changed parts of each frame of the next batch. `convert` runs on the painting thread.
    pub(super) fn next_batch<Part: Send>(
        &mut self,
        animation: &Animation,
        convert: impl Fn(&mut Tool, Canvas) -> Part + Sync,
    ) -> Vec<Vec<Part>> {
        let end = self.left.end.min(self.left.start + self.batch_size() as u64);
        let frames = std::mem::replace(&mut self.left.start, end)..end;
        let list = |frame| (!animation.is_held(frame)).then(|| animation.frame(frame));
        let lists: Vec<_> = frames.into_par_iter().map(list).collect();
        let mut parts: Vec<Vec<Part>> = lists.iter().map(|_| Vec::new()).collect();
        // Threads take frames in rising order, so each painter only ever adds segments.
        let mut before = self.previous.as_ref();
        let queue = Mutex::new(lists.iter().zip(&mut parts).filter_map(|(list, parts)| {
            let list = list.as_deref()?;
            Some((before.replace(list), list, parts))
        }));
        self.workers.par_iter_mut().for_each(|(painter, tool)| {
            for (before, list, parts) in std::iter::from_fn(|| locked(&queue).next()) {
                let (before, list) = (before.map(Snapped::new), Snapped::new(list));
                let areas = match &before {
                    Some(before) => changes(before, &list),
                    None => vec![list.area],
                };
                if !areas.is_empty() {
                    painter.advance(before.as_ref(), &list);
                }
                let bands = areas.into_iter().flat_map(|area| area.bands(BAND_ROWS));
                parts.extend(bands.map(|band| convert(tool, painter.paint(&list, band))));
            }
        });
        if let Some(last) = lists.into_iter().flatten().last() {
            self.previous = Some(last.into_owned());
        }
        parts
    }
}
