//! An animation's frames in full, one after another.

use std::fmt;

use image::RgbaImage;

use super::player::Player;
use super::raster::{Canvas, Pixels};
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::draw::{Animation, Color};

/// The frames of a [`Figure`](crate::Figure)'s animation, with straight alpha, at a constant rate.
/// They are painted a few at a time, so memory does not grow with their number.
pub struct Frames<'a> {
    pub(crate) animation: Animation<'a>,
    pub(crate) monitor: Monitor,
    player: Player<()>,
    /// The changed parts of the frames that are painted and not yet shown.
    ready: std::vec::IntoIter<Vec<Canvas>>,
    screen: Canvas,
}

impl<'a> Frames<'a> {
    pub(crate) fn new(animation: Animation<'a>, monitor: &Monitor) -> Result<Self> {
        let player = Player::new(&animation, monitor, || ())?;
        let screen = Canvas::new(Pixels::sized(animation.still.size), Color::CLEAR);
        let ready = Vec::new().into_iter();
        Ok(Self { animation, monitor: monitor.clone(), player, ready, screen })
    }

    /// Frames a second.
    pub fn fps(&self) -> u32 {
        self.animation.fps
    }

    /// How many frames there are in all.
    pub fn total(&self) -> u64 {
        self.animation.frames
    }

    /// The frame with this index, or the last if there are fewer. Only that one is painted, so a
    /// player can skip frames to keep its pace. The iterator goes on from there.
    ///
    /// # Errors
    /// If the monitor stops the work.
    pub fn seek(&mut self, frame: u64) -> Result<RgbaImage> {
        let Self { animation, monitor, player, ready, screen } = self;
        let frame = frame.min(animation.frames.saturating_sub(1));
        monitor.report("animating", frame, animation.frames)?;
        // The player has counted these as shown, and paints only what differs from them.
        ready.flatten().for_each(|part| screen.paste(&part));
        // It never paints a held frame, so it is asked for one that is the same and is not held.
        let painted = match frame {
            _ if !animation.is_held(frame) => frame,
            _ if frame < animation.moving.end => 0,
            _ => animation.moving.end,
        };
        player.left = painted..painted + 1;
        let parts = player.next_batch(animation, |(), part| part);
        parts.iter().flatten().for_each(|part| screen.paste(part));
        player.left = frame + 1..animation.frames;
        Ok(screen.to_image())
    }

    /// The next frame, and whether it differs from the one before.
    pub(crate) fn advance(&mut self) -> Result<Option<(&Canvas, bool)>> {
        let left = &mut self.player.left;
        if self.ready.len() == 0 && !left.is_empty() {
            // After an error there is no next frame.
            let reported = self.monitor.report("animating", left.start, left.end);
            reported.inspect_err(|_| left.start = left.end)?;
            self.ready = self.player.next_batch(&self.animation, |(), part| part).into_iter();
        }
        let Some(parts) = self.ready.next() else { return Ok(None) };
        parts.iter().for_each(|part| self.screen.paste(part));
        Ok(Some((&self.screen, !parts.is_empty())))
    }
}

impl Iterator for Frames<'_> {
    type Item = Result<RgbaImage>;

    fn next(&mut self) -> Option<Self::Item> {
        self.advance().map(|frame| frame.map(|(screen, _)| screen.to_image())).transpose()
    }
}

impl fmt::Debug for Frames<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Frames").field("fps", &self.fps()).finish_non_exhaustive()
    }
}
