//! How an animation's frames are shared among the poster, the moving part and the hold.

use std::borrow::Cow;
use std::ops::Range;

use crate::draw::{Animation, DisplayList};
use crate::figure::style::Style;

/// Seconds on the finished picture, unless that is over a quarter of the running time.
const HOLD: f64 = 3.0;
/// Seconds on the poster, unless that is over a tenth of the running time.
const POSTER: f64 = 1.0;

pub(crate) struct Timing {
    /// The whole running time.
    seconds: f64,
    frames: u64,
    fps: u32,
    pub(crate) moving: Range<u64>,
}

impl Timing {
    /// `natural` is the running time of the moving part at its own pace.
    pub(crate) fn new(style: &Style, fps: u32, natural: f64) -> Self {
        let frames_of = |seconds: f64| (seconds * f64::from(fps)).round() as u64;
        let poster = if style.poster { POSTER } else { 0.0 };
        let hold = style.hold.unwrap_or(style.duration.map_or(HOLD, |all| HOLD.min(all / 4.0)));
        let unhurried = frames_of(poster + natural + hold) as f64 / f64::from(fps);
        let seconds = style.duration.unwrap_or(unhurried);
        let frames = frames_of(seconds).max(1);
        let held_from = frames - frames_of(hold).clamp(1, frames);
        let poster = frames_of(poster.min(seconds / 10.0)).max(style.poster.into());
        Self { seconds, frames, fps, moving: poster.min(held_from)..held_from }
    }

    /// The animation that ends on `still`. `draw` takes a share of the moving part.
    pub(crate) fn animation<'a>(
        self,
        style: &Style,
        still: Cow<'a, DisplayList>,
        key_moments: Vec<f64>,
        draw: impl Fn(f64) -> DisplayList + Send + Sync + 'a,
    ) -> Animation<'a> {
        let Self { seconds, frames, fps, moving } = self;
        let draw = Box::new(draw);
        Animation { still, frames, moving, fps, seconds, plays: style.plays, draw, key_moments }
    }
}
