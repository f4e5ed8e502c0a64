//! What there is to tell about an output.

use crate::base::words::counted;

/// What [`Recipe::write`](crate::Recipe::write) has to tell about what it wrote.
#[derive(Clone, Debug, Default)]
pub struct Receipt {
    /// Such as its size in pixels, or its frames and seconds.
    pub(crate) details: Vec<String>,
    pub(crate) warnings: Vec<String>,
}

impl Receipt {
    pub(super) fn of_still((width, height): (u32, u32)) -> Self {
        Self { details: vec![format!("{width}x{height}")], warnings: Vec::new() }
    }

    pub(crate) fn of_animation(size: (u32, u32), frames: u64, seconds: f64) -> Self {
        let mut receipt = Self::of_still(size);
        let seconds = format!("{} s", (seconds * 100.0).round() / 100.0);
        receipt.details.extend([counted(frames, "frame"), seconds]);
        receipt
    }

    /// For an output that has every frame, at the constant rate.
    #[cfg(feature = "cli")]
    pub(crate) fn of_frames(animation: &crate::draw::Animation) -> Self {
        let (frames, fps) = (animation.frames, animation.fps);
        Self::of_animation(animation.still.size, frames, frames as f64 / f64::from(fps))
    }

    /// Where the output is not quite what was asked for, such as what was given up to fit
    /// `max-bytes`. The wording may change.
    pub fn warnings(&self) -> impl Iterator<Item = &str> {
        self.warnings.iter().map(String::as_str)
    }
}
