//! The page while a story runs. It has no legend or close-ups, and so shares its room anew.

use kurbo::{Point, Rect};

use super::header::Header;
use super::room::Contents;
use crate::figure::style::Look;

const GAP: f64 = 26.0;
/// Under its board, the counters and words take this height, or this share if that is less.
const STRIP: f64 = 430.0;
const STRIP_SHARE: f64 = 0.27;
/// Beside it, they take this share of the width, if that is at least this much.
const COLUMN_SHARE: f64 = 0.44;
const LEAST_COLUMN: f64 = 440.0;
/// The board takes this share of what is inside the margins, which is 40% of the page. To leave it
/// that, the strip shrinks to this height, and then the header does.
const BOARD_SHARE: f64 = 0.48;
const LEAST_STRIP: f64 = 230.0;

/// The side of the square that a board needs in `inner`.
fn board_side(inner: Rect) -> f64 {
    (BOARD_SHARE * inner.area()).sqrt().min(inner.size().min_side())
}

#[derive(Clone)]
pub(crate) struct StoryPage {
    pub(crate) header: (Header, Point),
    /// The rooms of the board and of the words.
    pub(crate) stage: Rect,
    pub(crate) aside: Rect,
}

impl StoryPage {
    /// The words beside the board where `inner` is wide enough, and else under it.
    pub(crate) fn new(contents: &Contents, look: &Look, inner: Rect) -> Self {
        let (gap, side) = (look.px(GAP), board_side(inner).ceil());
        let header_in = |contents: &Contents, room: Rect| {
            let header = Header::new(contents, look, room.width());
            let below = room.y0 + if header.height() > 0.0 { header.height() + gap } else { 0.0 };
            ((header, room.origin()), Rect { y0: below, ..room })
        };
        let border = (inner.x1 - COLUMN_SHARE * inner.width()).max(inner.x0 + side + gap).ceil();
        if inner.x1 - border >= look.px(LEAST_COLUMN) {
            let (header, aside) = header_in(contents, Rect { x0: border, ..inner });
            if aside.height() >= 0.4 * inner.height() {
                return Self { header, stage: Rect { x1: border - gap, ..inner }, aside };
            }
        }
        let spare = |rest: Rect| rest.height() - gap - side;
        let (mut header, mut rest) = header_in(contents, inner);
        if spare(rest) < look.px(LEAST_STRIP) {
            // The narrator tells the rule, and the finished picture has the whole caption.
            let briefer = Contents { caption: contents.caption.only_own(), ..contents.clone() };
            (header, rest) = header_in(&briefer, inner);
        }
        let wanted = look.px(STRIP).min(STRIP_SHARE * rest.height());
        let border = (rest.y1 - wanted.min(spare(rest).max(0.7 * look.px(LEAST_STRIP)))).ceil();
        Self {
            header,
            stage: Rect { y1: border - gap, ..rest },
            aside: Rect { y0: border, ..rest },
        }
    }

    /// The rooms of the board and of the words. Without words, a board takes the room below it too.
    pub(crate) fn rooms(&self, has_words: bool) -> (Rect, Rect) {
        let Self { stage, aside, .. } = *self;
        match has_words {
            true => (stage, aside),
            false => (if aside.y0 >= stage.y1 { stage.union(aside) } else { stage }, Rect::ZERO),
        }
    }

    pub(crate) fn is_narrow(&self) -> bool {
        self.stage.width() < board_side(self.stage.union(self.aside))
    }
}
