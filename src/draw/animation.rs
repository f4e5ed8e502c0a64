//! A display list for each frame.

use std::borrow::Cow;
use std::ops::Range;

use kurbo::TranslateScale;

use super::list::DisplayList;

/// Frames at a constant rate. All but the moving ones show the finished picture.
pub(crate) struct Animation<'a> {
    pub(crate) still: Cow<'a, DisplayList>,
    pub(crate) frames: u64,
    pub(crate) moving: Range<u64>,
    pub(crate) fps: u32,
    /// The whole running time, which the frames match to within half of one.
    pub(crate) seconds: f64,
    /// How often it plays; `None` is for ever.
    pub(crate) plays: Option<u16>,
    /// Draws the moment at a share of the moving part, from 0 up to 1.
    pub(crate) draw: Box<dyn Fn(f64) -> DisplayList + Send + Sync + 'a>,
    /// A few such moments, which hold the colours that the finished picture lacks.
    pub(crate) key_moments: Vec<f64>,
}

impl Animation<'_> {
    /// The same animation, `zoom` times as large.
    pub(crate) fn scaled(self, zoom: f64) -> Self {
        let side = |pixels: u32| ((f64::from(pixels) * zoom).round() as u32).max(1);
        let size = (side(self.still.size.0), side(self.still.size.1));
        let scaled = move |list: &DisplayList| list.viewed(TranslateScale::scale(zoom), size);
        let draw = self.draw;
        Self {
            still: Cow::Owned(scaled(&self.still)),
            draw: Box::new(move |share| scaled(&draw(share))),
            ..self
        }
    }

    pub(crate) fn frame(&self, frame: u64) -> Cow<'_, DisplayList> {
        let Range { start, end } = self.moving;
        if self.moving.contains(&frame) {
            Cow::Owned((self.draw)((frame - start) as f64 / (end - start) as f64))
        } else {
            Cow::Borrowed(&self.still)
        }
    }

    /// Whether `frame` and the one before both show the finished picture.
    pub(crate) fn is_held(&self, frame: u64) -> bool {
        frame > 0 && !self.moving.contains(&frame) && !self.moving.contains(&(frame - 1))
    }

    /// When `frame` begins, in hundredths of a second. It is the running time that is rounded, not
    /// each delay, so no error adds up.
    pub(crate) fn hundredths(&self, frame: u64) -> u32 {
        let seconds =
            if frame == self.frames { self.seconds } else { frame as f64 / f64::from(self.fps) };
        (100.0 * seconds).round() as u32
    }
}
