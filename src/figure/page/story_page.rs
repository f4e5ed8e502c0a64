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
/// The least width of the board beside them, as a share of its height.
const NARROWEST_STAGE: f64 = 0.65;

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
        let gap = look.px(GAP);
        let header_in = |room: Rect| {
            let header = Header::new(contents, look, room.width());
            let below = room.y0 + if header.height() > 0.0 { header.height() + gap } else { 0.0 };
            ((header, room.origin()), Rect { y0: below, ..room })
        };
        let border = (inner.x1 - COLUMN_SHARE * inner.width()).round();
        let (header, aside) = header_in(Rect { x0: border, ..inner });
        let beside = Self { header, stage: Rect { x1: border - gap, ..inner }, aside };
        let has_room =
            aside.width() >= look.px(LEAST_COLUMN) && aside.height() >= 0.4 * inner.height();
        if has_room && !beside.is_narrow() {
            return beside;
        }
        let (header, rest) = header_in(inner);
        let border = (rest.y1 - look.px(STRIP).min(STRIP_SHARE * rest.height())).round();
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
        self.stage.width() < NARROWEST_STAGE * self.stage.height()
    }
}
