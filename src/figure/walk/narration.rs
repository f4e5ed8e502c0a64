//! The counters and the words beside a story.

use kurbo::{Point, Vec2};

use crate::base::words::grouped;
use crate::draw::{Color, Group, TextStyle};
use crate::figure::viewport::Viewport;
use crate::figure::words::walk as words;

/// What stands beside a story at one moment.
pub(super) struct Narration {
    pub(super) step: u64,
    pub(super) square: u64,
    /// The longest that each counter gets, so that its size need not change.
    pub(super) widest: [String; 2],
    pub(super) words: String,
    pub(super) color: Color,
}

impl Narration {
    pub(super) fn draw(&self, out: &mut Group, port: &Viewport) {
        let Viewport { look, area, .. } = port;
        let strong = |size: f64| TextStyle { color: self.color, ..look.strong(size) };
        if area.height() < look.px(300.0) {
            let counters = words::counters_in_a_line(self.step, self.square);
            let line = if self.words.is_empty() { &counters } else { &self.words };
            let place = Point::new(area.x0, area.y0 + look.px(22.0));
            return out.text(look.fitted(strong(28.0), line, area.width()).starting(line, place));
        }
        let is_wide = area.width() >= look.px(560.0);
        let (width, stride, below, largest) = if is_wide {
            (area.width() / 2.0 - look.px(56.0), Vec2::new(area.width() / 2.0, 0.0), 170.0, 64.0)
        } else {
            (area.width(), Vec2::new(0.0, look.px(160.0)), 350.0, 42.0)
        };
        let large =
            self.widest.iter().fold(look.strong(76.0), |large, text| large.fitted(text, width));
        let mut corner = area.origin();
        for (name, value) in
            words::COUNTERS.iter().zip([grouped(self.step), self.square.to_string()])
        {
            out.text(look.muted(26.0).starting(name, corner + (0.0, look.px(18.0))));
            out.text(large.fitted(&value, width).starting(&value, corner + (0.0, look.px(82.0))));
            corner += stride;
        }
        let top = area.origin() + (0.0, look.px(below));
        let fits = |style: &TextStyle| {
            style.wrapped(&self.words, area.width()).len() as f64 * style.leading()
                <= area.y1 - top.y
        };
        if let Some(style) =
            [largest, 52.0, 46.0, 40.0, 32.0, 26.0, 20.0].map(strong).into_iter().find(fits)
        {
            let lines = style.balanced(&self.words, area.width());
            style.paragraph(&lines, top).for_each(|line| out.text(line));
        }
    }
}
