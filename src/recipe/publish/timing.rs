//! Which moment of a film each frame shows.

use crate::recipe::Motion;

/// Seconds on the finished picture, unless that is over a quarter of the running time.
const HOLD: f64 = 3.0;
/// Seconds on the poster, unless that is over a tenth of the running time.
const POSTER: f64 = 1.0;

/// The frames of an animation: the poster, the film, and the finished picture held.
#[derive(Clone, Copy)]
pub(crate) struct Timing {
    /// The whole running time.
    pub(crate) seconds: f64,
    pub(crate) fps: u32,
    pub(crate) frames: u64,
    poster: u64,
    moving: u64,
    /// The film's running time at its natural pace.
    film: f64,
}

impl Timing {
    pub(super) fn new(motion: &Motion, fps: u32, film: f64) -> Self {
        let poster = if motion.poster { POSTER } else { 0.0 };
        let natural = ((poster + film + motion.hold.unwrap_or(HOLD)) * f64::from(fps)).round()
            / f64::from(fps);
        let seconds = motion.duration.unwrap_or(natural);
        let frames_of = |seconds: f64| (seconds * f64::from(fps)).round() as u64;
        let frames = frames_of(seconds).max(1);
        let hold = motion.hold.unwrap_or(if motion.duration.is_some() {
            HOLD.min(seconds / 4.0)
        } else {
            HOLD
        });
        let before_hold = frames - frames_of(hold).clamp(1, frames);
        let poster =
            frames_of(poster.min(seconds / 10.0)).max(motion.poster.into()).min(before_hold);
        Self { seconds, fps, frames, poster, moving: before_hold - poster, film }
    }

    /// The time in the film that `frame` shows. `None` stands for the finished picture.
    pub(super) fn moment(&self, frame: u64) -> Option<f64> {
        let frame = frame.checked_sub(self.poster).filter(|frame| *frame < self.moving)?;
        Some(self.film * frame as f64 / self.moving as f64)
    }

    /// When `frame` begins, in hundredths of a second. It is the running time that is rounded, not
    /// each delay, so no error adds up.
    pub(super) fn hundredths(&self, frame: u64) -> u32 {
        let seconds =
            if frame == self.frames { self.seconds } else { frame as f64 / f64::from(self.fps) };
        (100.0 * seconds).round() as u32
    }
}
