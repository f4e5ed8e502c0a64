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
