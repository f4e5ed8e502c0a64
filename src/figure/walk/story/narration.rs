//! The words and the counters beside a story, large enough for the back row.

use std::sync::Arc;

use kurbo::{Point, Rect, Vec2};

use super::framing::Framing;
use super::script::{Script, Words};
use crate::base::words::grouped;
use crate::draw::{Group, TextStyle};
use crate::figure::cues::Fade;
use crate::figure::look::Look;
use crate::figure::words::story::COUNTERS;

/// The headline takes the first of these sizes at which all of a story's words fit.
const SIZES: [f64; 10] = [68.0, 62.0, 56.0, 50.0, 44.0, 38.0, 32.0, 27.0, 22.0, 18.0];
/// A remark is smaller, but only down to this size.
const REMARK: f64 = 46.0;
const COUNTER_NAME: f64 = 32.0;
const COUNTER: f64 = 84.0;
/// The height of a counter with its name, and the width of a column of them.
const COUNTER_HEIGHT: f64 = 132.0;
const COUNTER_COLUMN: f64 = 270.0;
const OVERVIEW: f64 = 330.0;
const GAP: f64 = 28.0;

/// Where the words, the counters and the overview go. That stays the same throughout.
#[derive(Clone)]
pub(super) struct Narration {
    look: Arc<Look>,
    words: Rect,
    size: f64,
    /// With no room, there are none.
    counters: Vec<Rect>,
    /// The longest that the counters get, so that their size need not change.
    widest: [String; 2],
    pub(super) overview: Rect,
}

/// The two counters' rooms in `area`, one above the other if that is high enough.
fn halves(area: Rect, look: &Look) -> Vec<Rect> {
    let Point { x, y } = area.center();
    match area.height() > 1.5 * look.px(COUNTER_HEIGHT) {
        true => vec![Rect { y1: y, ..area }, Rect { y0: y, ..area }],
        false => vec![Rect { x1: x - look.px(GAP), ..area }, Rect { x0: x, ..area }],
    }
}

impl Narration {
    pub(super) fn new(framing: Framing, script: &Script) -> Self {
        let Framing { placed, stage, aside } = framing;
        let (look, excerpt) = (placed.room.look.clone(), &placed.path.excerpt);
        let [gap, row, column, side] =
            [GAP, COUNTER_HEIGHT, COUNTER_COLUMN, OVERVIEW].map(|size| look.px(size));
        let in_corner = side.min(0.3 * stage.size().min_side()).round();
        let mut overview = Rect::from_origin_size(
            (stage.x1 - in_corner - 1.0, stage.y0 + 1.0),
            (in_corner, in_corner),
        );
        let has_overview = script.has_overview.states().any(|has| *has);
        let (words, counters) = if aside.height() < look.px(150.0) {
            (aside, Vec::new())
        } else if aside.width() > 3.2 * aside.height() {
            let column = if aside.height() > 1.5 * row { column } else { 1.6 * column };
            let counters = Rect { x0: aside.x1 - column, ..aside };
            (Rect { x1: counters.x0 - gap, ..aside }, halves(counters, &look))
        } else if has_overview && aside.height() > 2.0 * side {
            overview = Rect { x0: aside.x1 - side, y0: aside.y1 - side, ..aside }.round();
            let counters = Rect { x1: overview.x0 - gap, y0: aside.y1 - 2.3 * row, ..aside };
            (Rect { y1: overview.y0 - gap, ..aside }, halves(counters, &look))
        } else {
            let counters = Rect { y0: aside.y1 - row, ..aside };
            (Rect { y1: counters.y0, ..aside }, halves(counters, &look))
        };
        let widest = [grouped(excerpt.span.end), excerpt.walk.largest().to_string()];
        let mut narration = Self { look, words, size: SIZES[0], counters, widest, overview };
        for size in SIZES {
            narration.size = size;
            if script
                .words
                .states()
                .all(|words| narration.height(words) <= narration.words.height())
            {
                break;
            }
        }
        narration
    }

    /// The lines of the headline and of the remark, each with its style and its top.
    fn paragraphs(&self, words: &Words) -> [(Vec<String>, TextStyle, f64); 2] {
        let (colors, width) = (&self.look.colors, self.words.width());
        let color = if words.is_alarm { colors.readable(colors.end) } else { colors.text };
        let strong = TextStyle { color, ..self.look.strong(self.size) };
        let plain = self.look.body((0.8 * self.size).max(REMARK.min(self.size)));
        // "Trapped on" must not be parted from its square.
        let headline = strong.balanced(&words.headline.replace(" on ", " on\u{a0}"), width);
        let below = headline.len() as f64 * strong.leading() + 0.3 * strong.size;
        let remark =
            if self.counters.is_empty() { Vec::new() } else { plain.wrapped(&words.remark, width) };
        let untied =
            |lines: Vec<String>| lines.iter().map(|line| line.replace('\u{a0}', " ")).collect();
        [(untied(headline), strong, 0.0), (untied(remark), plain, below)]
    }

    fn height(&self, words: &Words) -> f64 {
        let each = self.paragraphs(words).into_iter().filter(|(lines, ..)| !lines.is_empty());
        each.map(|(lines, style, top)| top + lines.len() as f64 * style.leading())
            .fold(0.0, f64::max)
    }

    fn draw(&self, out: &mut Group, words: &Words) {
        for (lines, style, top) in self.paragraphs(words) {
            let room = ((self.words.height() - top) / style.leading() + 1e-6) as usize;
            let corner = self.words.origin() + (0.0, top);
            style.paragraph(&lines, corner).take(room).for_each(|line| out.text(line));
        }
    }

    /// Draws words that are changing. The old go before the new come, unless the two can be read
    /// over each other.
    pub(super) fn draw_words(&self, out: &mut Group, Fade { from, to, share }: Fade<&Words>) {
        let counts_on = from.headline.split_once(' ').map(|(_, rest)| rest)
            == to.headline.split_once(' ').map(|(_, rest)| rest);
        let between = if counts_on && to.remark.starts_with(&from.remark) {
            return out.dissolve(share, |out| self.draw(out, from), |out| self.draw(out, to));
        } else if from.headline == to.headline {
            Words { remark: String::new(), ..to.clone() }
        } else {
            Words::default()
        };
        let (from, to, share) = if share < 0.5 {
            (from, &between, 2.0 * share)
        } else {
            (&between, to, 2.0 * share - 1.0)
        };
        out.dissolve(share, |out| self.draw(out, from), |out| self.draw(out, to));
    }

    pub(super) fn draw_counters(&self, out: &mut Group, step: u64, square: u64) {
        let look = &self.look;
        let Some(first) = self.counters.first() else { return };
        let shrunk = (first.height() / look.px(COUNTER_HEIGHT)).min(1.0);
        let fit = |style, text: &String| look.fitted(style, text, first.width());
        let large = self.widest.iter().fold(look.strong(COUNTER * shrunk), fit);
        let values = [grouped(step), square.to_string()];
        for ((name, value), area) in COUNTERS.iter().zip(values).zip(&self.counters) {
            let up = |pixels: f64| {
                Point::new(area.x0, area.y1) - Vec2::new(0.0, look.px(pixels * shrunk))
            };
            out.text(look.muted(COUNTER_NAME * shrunk).starting(name, up(104.0)));
            out.text(large.starting(&value, up(38.0)));
        }
    }
}
