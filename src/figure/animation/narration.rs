//! The words and the counters beside any animation, large enough for the back row.

use std::sync::Arc;

use kurbo::{Point, Rect, Vec2};

use super::cues::Fade;
use crate::draw::{Group, TextStyle};
use crate::figure::page::room::Room;
use crate::figure::style::Look;
use crate::figure::words::{Counter, Phrase, Remark};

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

/// What the narrator says at one time.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Speech {
    pub(crate) headline: Option<Remark>,
    /// In smaller type, under the headline.
    pub(crate) remark: Option<Remark>,
}

impl Speech {
    pub(crate) fn new(headline: Remark, remark: Option<Remark>) -> Self {
        Self { headline: Some(headline), remark }
    }
}

/// Where the words, the counters and the overview go. That stays the same throughout.
#[derive(Clone)]
pub(crate) struct Narration {
    look: Arc<Look>,
    words: Rect,
    size: f64,
    /// Each with the most that it will show, so that its size need not change.
    counters: Vec<(Counter, u64)>,
    /// There is room for two counters, or else for none.
    counter_rooms: Vec<Rect>,
    pub(crate) overview: Rect,
}

/// The two counters' rooms in `area`, one above the other if that is high enough.
fn halves(area: Rect, look: &Look) -> Vec<Rect> {
    let Point { x, y } = area.center();
    match area.height() > 1.5 * look.px(COUNTER_HEIGHT) {
        true => {
            let gap = look.px(GAP / 2.0) / 2.0;
            vec![Rect { y1: y - gap, ..area }, Rect { y0: y + gap, ..area }]
        }
        false => vec![Rect { x1: x - look.px(GAP), ..area }, Rect { x0: x, ..area }],
    }
}

impl Narration {
    /// For `room`, with type small enough for each of `speeches`.
    pub(crate) fn new<'a>(
        room: &Room,
        speeches: impl Iterator<Item = &'a Speech> + Clone,
        counters: Vec<(Counter, u64)>,
        has_overview: bool,
    ) -> Self {
        let (look, stage, aside) = (room.look.clone(), room.stage, room.aside);
        let [gap, row, column, side] =
            [GAP, COUNTER_HEIGHT, COUNTER_COLUMN, OVERVIEW].map(|size| look.px(size));
        let in_corner = side.min(0.3 * stage.size().min_side()).round();
        let mut overview = Rect::from_origin_size(
            (stage.x1 - in_corner - 1.0, stage.y0 + 1.0),
            (in_corner, in_corner),
        );
        let (words, counter_rooms) = if aside.height() < look.px(150.0) {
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
        let mut narration = Self { look, words, size: SIZES[0], counters, counter_rooms, overview };
        for size in SIZES {
            narration.size = size;
            if speeches.clone().all(|speech| narration.height(speech) <= words.height()) {
                break;
            }
        }
        narration
    }

    /// The lines of the headline and of the remark, each with its style and its top.
    fn paragraphs(&self, speech: &Speech) -> [(Vec<String>, TextStyle, f64); 2] {
        let (colors, width) = (&self.look.colors, self.words.width());
        let is_alarm = speech.headline.as_ref().is_some_and(Remark::is_alarm);
        let color = if is_alarm { colors.readable(colors.end) } else { colors.text };
        let strong = TextStyle { color, ..self.look.strong(self.size) };
        let plain = self.look.body((0.8 * self.size).max(REMARK.min(self.size)));
        let headline = strong.balanced(&speech.headline.words(&self.look.language), width);
        let below = headline.len() as f64 * strong.leading() + 0.3 * strong.size;
        let remark = match self.counter_rooms.is_empty() {
            true => Vec::new(),
            false => plain.wrapped(&speech.remark.words(&self.look.language), width),
        };
        [(headline, strong, 0.0), (remark, plain, below)]
    }

    fn height(&self, speech: &Speech) -> f64 {
        let each = self.paragraphs(speech).into_iter().filter(|(lines, ..)| !lines.is_empty());
        each.map(|(lines, style, top)| top + lines.len() as f64 * style.leading())
            .fold(0.0, f64::max)
    }

    fn draw(&self, out: &mut Group, speech: &Speech) {
        for (lines, style, top) in self.paragraphs(speech) {
            let room = ((self.words.height() - top) / style.leading() + 1e-6) as usize;
            let corner = self.words.origin() + (0.0, top);
            style.paragraph(&lines, corner).take(room).for_each(|line| out.text(line));
        }
    }

    pub(crate) fn draw_speech(&self, out: &mut Group, Fade { from, to, share }: Fade<&Speech>) {
        out.dissolve(share, |out| self.draw(out, from), |out| self.draw(out, to));
    }

    /// Draws the counters at `values`.
    pub(crate) fn draw_counters(&self, out: &mut Group, values: &[u64]) {
        let look = &self.look;
        let Some(first) = self.counter_rooms.first() else { return };
        let shrunk = (first.height() / look.px(COUNTER_HEIGHT)).min(1.0);
        let fit = |style, (counter, most): &(Counter, u64)| {
            look.fitted(style, &counter.reading(*most).words(&look.language), first.width())
        };
        let large = self.counters.iter().fold(look.strong(COUNTER * shrunk), fit);
        for (((counter, _), value), area) in
            self.counters.iter().zip(values).zip(&self.counter_rooms)
        {
            let up = |pixels: f64| {
                Point::new(area.x0, area.y1) - Vec2::new(0.0, look.px(pixels * shrunk))
            };
            out.text(
                look.muted(COUNTER_NAME * shrunk)
                    .starting(&counter.words(&look.language), up(104.0)),
            );
            out.text(large.starting(&counter.reading(*value).words(&look.language), up(38.0)));
        }
    }
}
