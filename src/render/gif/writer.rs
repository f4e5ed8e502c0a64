//! Turns changes into GIF frames. Each holds only the rectangle that changed, and frames stream out as they come.

use std::collections::VecDeque;
use std::io::Write;
use std::iter::zip;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use rayon::Yield;

use super::content::FrameContent;
use super::lzw::ColorDistances;
use crate::base::error::{Error, Result};
use crate::render::palette::{Palette, TRANSPARENT};
use crate::render::raster::Pixels;

/// Browsers play a delay of 0 or 1 hundredths of a second as 10.
const LEAST_DELAY: u32 = 2;
/// Frames a second at that delay.
pub(crate) const MOST_FPS: u32 = 100 / LEAST_DELAY;
/// A frame that shows for no more hundredths than this is only seen in passing.
const LONGEST_BRIEF_DELAY: u32 = 10;
pub(super) const COMMENT: u8 = 0xfe;

/// New palette indices for a part of the picture.
pub(super) struct Change {
    pub(super) area: Pixels,
    pub(super) indices: Vec<u8>,
}

impl Change {
    /// Copies the change into `indices`, which hold the pixels of `area`.
    fn paste_into(&self, indices: &mut [u8], area: Pixels) {
        let part = self.area.clipped(area);
        if part.area() > 0 {
            for y in part.top..part.bottom {
                indices[area.row(part, y)].copy_from_slice(&self.indices[self.area.row(part, y)]);
            }
        }
    }
}

/// Writes a GIF one moment after another.
pub(super) struct GifWriter<'a> {
    encoder: Encoder<&'a mut dyn Write>,
    distances: Arc<ColorDistances>,
    whole: Pixels,
    /// What a player shows once the frames that are closed have been disposed of.
    screen: Vec<u8>,
    /// What the open frame is to show, the area in which that differs, and when it begins. It stays
    /// open until the picture changes, since only then is its delay known.
    picture: Vec<u8>,
    changed: Pixels,
    since: u32,
    /// Frames that other threads are compressing, oldest first.
    closed: VecDeque<Receiver<Frame<'static>>>,
    frames: u64,
}

fn as_error(error: gif::EncodingError) -> Error {
    match error {
        gif::EncodingError::Io(cause) => cause.into(),
        other => Error::failure(format!("the GIF could not be encoded: {other}")),
    }
}

/// Waits for a frame. It does the pool's work meanwhile, since this may be the pool's only thread.
fn awaited(compressed: &Receiver<Frame<'static>>) -> Result<Frame<'static>> {
    loop {
        if let Ok(frame) = compressed.try_recv() {
            return Ok(frame);
        }
        if rayon::yield_now() != Some(Yield::Executed) {
            return compressed
                .recv()
                .map_err(|_| Error::failure("a GIF frame could not be compressed"));
        }
    }
}

impl<'a> GifWriter<'a> {
    /// `plays` is how often the animation plays in all; `None` is for ever.
    pub(super) fn new(
        size: (u32, u32),
        palette: &Palette,
        plays: Option<u16>,
        comment: Option<&str>,
        out: &'a mut dyn Write,
    ) -> Result<Self> {
        let mut encoder =
            Encoder::new(out, size.0 as u16, size.1 as u16, &palette.bytes()).map_err(as_error)?;
        // The loop block counts repeats, and `Finite(0)` writes none, which plays once.
        encoder
            .set_repeat(plays.map_or(Repeat::Infinite, |plays| Repeat::Finite(plays - 1)))
            .map_err(as_error)?;
        if let Some(comment) = comment {
            encoder
                .write_raw_extension(gif::AnyExtension(COMMENT), &[comment.as_bytes()])
                .map_err(as_error)?;
        }
        let whole = Pixels::sized(size);
        let screen = vec![TRANSPARENT; whole.area()];
        Ok(Self {
            encoder,
            distances: Arc::new(ColorDistances::new(palette.bytes().as_chunks().0, TRANSPARENT)),
            whole,
            picture: screen.clone(),
            screen,
            changed: whole,
            since: 0,
            closed: VecDeque::new(),
            frames: 0,
        })
    }

    /// The smallest area around the pixels of `change` that differ from what they replace, and pass `test`.
    fn bounds_where(&self, change: &Change, test: impl Fn(u8) -> bool) -> Pixels {
        const BATCH: usize = 32;
        let area = change.area;
        let passes = |(old, new): (&u8, &u8)| (old != new) & test(*new);
        (area.top..area.bottom).fold(Pixels::default(), |found, y| {
            let (old, new) =
                (&self.picture[self.whole.row(area, y)], &change.indices[area.row(area, y)]);
            // Testing pixels in batches lets the compiler use vectors.
            let batches = || zip(old.as_chunks::<BATCH>().0, new.as_chunks::<BATCH>().0);
            let fails = |(old, new): &(&[u8; BATCH], &[u8; BATCH])| {
                !zip(*old, *new).fold(false, |any, pair| any | passes(pair))
            };
            let skipped = BATCH * batches().take_while(fails).count();
            let Some(first) = zip(old, new).skip(skipped).position(passes) else { return found };
            let whole = BATCH * batches().len();
            let end = match zip(&old[whole..], &new[whole..]).any(passes) {
                true => old.len(),
                false => whole - BATCH * batches().rev().take_while(fails).count(),
            };
            let last = zip(&old[..end], &new[..end]).rposition(passes).unwrap_or(0);
            found.union(Pixels {
                left: area.left + (skipped + first) as i32,
                top: y,
                right: area.left + last as i32 + 1,
                bottom: y + 1,
            })
        })
    }

    /// Shows `changes` from `time` on, in hundredths of a second.
    pub(super) fn show(&mut self, changes: &[Change], time: u32) {
        let each = changes.iter().map(|change| self.bounds_where(change, |_| true));
        let changed = each.fold(Pixels::default(), Pixels::union);
        if changed.area() == 0 {
            return;
        }
        if time >= self.since + LEAST_DELAY {
            let with_clear = changes.iter().filter(|change| change.indices.contains(&TRANSPARENT));
            let erased =
                with_clear.map(|change| self.bounds_where(change, |new| new == TRANSPARENT));
            self.close(time, changes, erased.fold(Pixels::default(), Pixels::union));
        }
        self.changed = self.changed.union(changed);
        changes.iter().for_each(|change| change.paste_into(&mut self.picture, self.whole));
    }

    /// Ends the open frame at `time`. A later frame cannot make pixels clear, so if the `next`
    /// changes have `erased` any, this frame covers them and is wiped afterwards.
    fn close(&mut self, time: u32, next: &[Change], erased: Pixels) {
        let (area, wipes) = (self.changed.union(erased), erased.area() > 0);
        let part = |indices: &[u8]| {
            let mut part = Vec::with_capacity(area.area());
            for y in area.top..area.bottom {
                part.extend_from_slice(&indices[self.whole.row(area, y)]);
            }
            part
        };
        let now = part(&self.picture);
        let mut after = Vec::new();
        if !next.is_empty() && time - self.since <= LONGEST_BRIEF_DELAY {
            after.clone_from(&now);
            next.iter().for_each(|change| change.paste_into(&mut after, area));
        }
        let content = FrameContent { width: area.width(), before: part(&self.screen), now, after };
        for y in area.top..area.bottom {
            let row = self.whole.row(area, y);
            let old = &mut self.screen[row.clone()];
            if wipes { old.fill(TRANSPARENT) } else { old.copy_from_slice(&self.picture[row]) }
        }
        let mut frame = Frame {
            delay: (time - self.since) as u16,
            dispose: if wipes { DisposalMethod::Background } else { DisposalMethod::Keep },
            transparent: Some(TRANSPARENT),
            left: area.left as u16,
            top: area.top as u16,
            width: area.width() as u16,
            height: area.height() as u16,
            ..Frame::default()
        };
        let (done, compressed) = mpsc::channel();
        let distances = self.distances.clone();
        rayon::spawn_fifo(move || {
            content.compress_into(&mut frame, &distances);
            // Nobody is waiting once a write has failed.
            let _ = done.send(frame);
        });
        self.closed.push_back(compressed);
        (self.changed, self.since) = (if wipes { area } else { Pixels::default() }, time);
    }

    /// Writes the closed frames but for the last `backlog`, which are work for idle threads.
    pub(super) fn flush(&mut self, backlog: usize) -> Result<()> {
        for compressed in self.closed.drain(..self.closed.len().saturating_sub(backlog)) {
            self.encoder.write_lzw_pre_encoded_frame(&awaited(&compressed)?).map_err(as_error)?;
            self.frames += 1;
        }
        Ok(())
    }

    /// Ends the animation at `time`. Gives the number of frames.
    pub(super) fn finish(mut self, time: u32) -> Result<u64> {
        self.close(time.max(self.since + LEAST_DELAY), &[], Pixels::default());
        self.flush(0)?;
        // Dropping the encoder would lose a write error.
        self.encoder.into_inner().map_err(as_error)?.flush()?;
        Ok(self.frames)
    }
}
