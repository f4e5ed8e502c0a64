//! Shares a rectangle among the panels of a comparison, each with words above and beneath it.

use kurbo::{Point, Rect, Size};

use crate::draw::TextStyle;
use crate::figure::language::Language;
use crate::figure::style::{LEGEND_TEXT, Look, SMALL_TEXT};
use crate::figure::words::{PanelHeading, PanelResult, Phrase};

/// Between two columns, and between two rows.
const GAP: Size = Size::new(24.0, 16.0);
/// Between a frame and its words.
const SPACE: f64 = 8.0;
/// In a frame with a side under this, markers and words get smaller, down to these shares.
const AMPLE: f64 = 520.0;
const LEAST_MARKER_SHARE: f64 = 0.45;
const LEAST_TEXT_SHARE: f64 = 0.78;
/// A frame narrower than this has its letter and no other words.
const LEAST_WITH_WORDS: f64 = 130.0;
/// One narrower than this has its heading and its result in brief.
const LEAST_IN_FULL: f64 = 270.0;
const MOST_LINES: usize = 3;
/// No cell is drawn larger.
const LARGEST_SCALE: f64 = 140.0;
/// From this scale on, cells are whole pixels.
const WHOLE_SCALE: f64 = 14.0;
/// In choosing the rows, no extent counts as longer than this for its width.
const THINNEST: f64 = 2.0;
/// What an empty frame in the last row costs, as a share of the scale.
const GAP_COST: f64 = 0.04;
/// How much it counts that the frames fill the room's height, and what is left of the merit of
/// frames that are too small for words.
const FILL_WEIGHT: f64 = 0.3;
const WORDLESS: f64 = 0.5;

/// What one panel needs room for.
#[derive(Clone)]
pub(super) struct Need {
    pub(super) letter: String,
    pub(super) heading: PanelHeading,
    pub(super) result: Option<PanelResult>,
    pub(super) extent: Size,
    /// Around that, in reference pixels.
    pub(super) padding: f64,
    pub(super) axes: Size,
    /// Whether the extent is in squares of a board.
    pub(super) is_board: bool,
}

/// What all panels need.
pub(super) struct Needs {
    pub(super) panels: Vec<Need>,
    pub(super) has_text: bool,
    /// Whether each has a scale bar of its own.
    pub(super) has_bars: bool,
    pub(super) same_scale: bool,
    pub(super) fixed_scale: Option<f64>,
}

/// Frames of one size in rows.
#[derive(Clone)]
pub(super) struct Tiling {
    columns: usize,
    count: usize,
    frame: Size,
    /// The room for words above a frame, and beneath it.
    above: f64,
    beneath: f64,
    gap: Size,
    pub(super) heading: TextStyle,
    pub(super) result: TextStyle,
    /// How large markers are, as a share of their usual size.
    pub(super) marker_share: f64,
    /// Each panel's.
    pub(super) scales: Vec<f64>,
    has_words: bool,
    is_brief: bool,
    language: Language,
    space: f64,
}

/// `text` in no more than a few lines of `width`.
fn lines(style: TextStyle, text: &str, width: f64) -> Vec<String> {
    let mut lines = style.balanced(text, width);
    if lines.len() > MOST_LINES {
        let rest = lines.split_off(MOST_LINES - 1).join(" ");
        lines.push(style.shortened(&rest, width));
    }
    lines
}

impl Tiling {
    /// The frames in `columns`, in no more than `room`.
    pub(super) fn new(needs: &Needs, look: &Look, columns: usize, room: Size) -> Self {
        let count = needs.panels.len();
        let rows = count.div_ceil(columns) as f64;
        let gap = (GAP * look.px(1.0))
            .min(Size::new(room.width / columns as f64, room.height / rows) * 0.08);
        let width = ((room.width + gap.width) / columns as f64 - gap.width).max(1.0);
        let height = (room.height + gap.height) / rows - gap.height;
        let share = width.min(height) / look.px(AMPLE);
        let text_share = share.sqrt().clamp(LEAST_TEXT_SHARE, 1.0);
        let mut tiling = Self {
            columns,
            count,
            frame: Size::new(width, height),
            above: 0.0,
            beneath: 0.0,
            gap,
            heading: look.strong(LEGEND_TEXT * text_share),
            result: look.body((SMALL_TEXT + 1.0) * text_share),
            marker_share: share.clamp(LEAST_MARKER_SHARE, 1.0),
            scales: Vec::new(),
            has_words: needs.has_text && width.min(height) >= look.px(LEAST_WITH_WORDS),
            is_brief: width < look.px(LEAST_IN_FULL),
            language: look.language.clone(),
            space: look.px(SPACE),
        };
        if needs.has_text {
            let most = |lines: &dyn Fn(&Need) -> Vec<String>| {
                needs.panels.iter().map(|need| lines(need).len()).max().unwrap_or(0) as f64
            };
            let headings = most(&|need| tiling.heading_lines(need)).max(1.0);
            let results = most(&|need| tiling.result_lines(&need.result))
                + f64::from(needs.has_bars && tiling.has_words);
            tiling.above = headings * tiling.heading.leading() + tiling.space;
            tiling.beneath = results * tiling.result.leading() + tiling.space;
        }
        tiling.frame.height = (height - tiling.above - tiling.beneath).max(1.0);
        tiling.scale(needs, look);
        tiling
    }

    /// Sets the scales, and takes from the frames the height that no panel needs.
    fn scale(&mut self, needs: &Needs, look: &Look) {
        let around = |need: &Need| {
            let padding = 2.0 * self.padding(need, look);
            self.axes(need, look) + Size::new(padding, padding)
        };
        let fitting = |need: &Need| {
            let inner = self.frame - around(need);
            let scale = (inner.width / need.extent.width).min(inner.height / need.extent.height);
            match scale.min(look.px(LARGEST_SCALE)) {
                _ if !need.is_board => scale,
                scale if scale >= WHOLE_SCALE => scale.floor(),
                scale => scale,
            }
        };
        let boards = needs.panels.iter().filter(|need| need.is_board);
        let shared = needs.same_scale.then(|| boards.map(fitting).fold(f64::MAX, f64::min));
        let scales = needs.panels.iter().map(|need| match needs.fixed_scale.or(shared) {
            Some(scale) if need.is_board => scale,
            _ => fitting(need),
        });
        let scales: Vec<f64> = scales.collect();
        let heights = needs.panels.iter().zip(&scales).map(|(need, scale)| match need.is_board {
            true => need.extent.height * scale + around(need).height,
            false => self.frame.width,
        });
        self.frame.height = heights.fold(1.0, f64::max).ceil().min(self.frame.height);
        self.scales = scales;
    }

    /// The room in a frame around a panel's extent, in pixels.
    pub(super) fn padding(&self, need: &Need, look: &Look) -> f64 {
        look.px(need.padding * self.marker_share).min(0.2 * self.frame.min_side())
    }

    /// The room in a frame for a panel's axes, in pixels.
    pub(super) fn axes(&self, need: &Need, look: &Look) -> Size {
        (need.axes * look.px(self.marker_share)).min(self.frame / 4.0)
    }

    /// The tiling that shows the panels largest in `room`.
    pub(super) fn best(needs: &Needs, look: &Look, room: Size) -> Self {
        let count = needs.panels.len();
        let merit = |tiling: &Self| {
            let empty = count.next_multiple_of(tiling.columns) - count;
            // A scale that is fixed cannot tell tilings apart, but the room for it can.
            let each = needs.panels.iter().map(|need| {
                // One thin path must not make every frame thin.
                let least = need.extent.max_side() / THINNEST;
                let extent = need.extent.max(Size::new(least, least));
                (tiling.frame.width / extent.width).min(tiling.frame.height / extent.height)
            });
            let shown = match needs.same_scale {
                true => each.fold(f64::MAX, f64::min),
                false => (each.map(f64::ln).sum::<f64>() / count as f64).exp(),
            };
            let filled = (tiling.size().height / room.height).min(1.0).powf(FILL_WEIGHT);
            let worded = if tiling.has_words { 1.0 } else { WORDLESS };
            shown * (1.0 - GAP_COST).powi(empty as i32) * filled * worded
        };
        let all = (1..=count).map(|columns| Self::new(needs, look, columns, room));
        all.max_by(|a, b| merit(a).total_cmp(&merit(b))).expect("a comparison has a panel")
    }

    /// The width of a heading's letter, with the space after it.
    pub(super) fn indent(&self, need: &Need) -> f64 {
        self.heading.width(&need.letter) + 0.55 * self.heading.size
    }

    pub(super) fn heading_lines(&self, need: &Need) -> Vec<String> {
        let words = if self.has_words {
            need.heading.wording(self.is_brief).words(&self.language)
        } else {
            String::new()
        };
        lines(self.heading, &words, self.frame.width - self.indent(need))
    }

    pub(super) fn result_lines(&self, result: &Option<PanelResult>) -> Vec<String> {
        let words = result
            .as_ref()
            .filter(|_| self.has_words)
            .map(|it| it.wording(self.is_brief).words(&self.language));
        lines(self.result, &words.unwrap_or_default(), self.frame.width)
    }

    fn pitch(&self) -> Size {
        self.frame + self.gap + Size::new(0.0, self.above + self.beneath)
    }

    pub(super) fn size(&self) -> Size {
        let rows = self.count.div_ceil(self.columns) as f64;
        Size::new(self.columns as f64 * self.pitch().width, rows * self.pitch().height) - self.gap
    }

    /// The frame of the panel at `index`, where all stand in the middle of `room`.
    pub(super) fn frame(&self, index: usize, room: Rect) -> Rect {
        let corner = Rect::from_center_size(room.center(), self.size()).origin();
        let x = (index % self.columns) as f64 * self.pitch().width;
        let y = (index / self.columns) as f64 * self.pitch().height + self.above;
        Rect::from_origin_size(corner + (x, y), self.frame).round()
    }

    /// Where the last of `lines` of a heading stands just above `frame`, the top left of the first.
    pub(super) fn heading_corner(&self, frame: Rect, lines: usize) -> Point {
        Point::new(frame.x0, frame.y0 - self.space - lines.max(1) as f64 * self.heading.leading())
    }

    pub(super) fn result_corner(&self, frame: Rect) -> Point {
        Point::new(frame.x0, frame.y1 + self.space / 2.0)
    }

    /// The room for a panel's own scale bar, if there is any.
    pub(super) fn bar(&self, frame: Rect) -> Option<Rect> {
        let bottom = frame.y1 + self.beneath;
        let width = frame.width().min(14.0 * self.result.size);
        self.has_words
            .then(|| Rect::new(frame.x0, bottom - self.result.leading(), frame.x0 + width, bottom))
    }
}
