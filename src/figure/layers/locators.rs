//! Boxes and letters on the main panel, around what the close-ups show.

use kurbo::Rect;

use crate::board::Cell;
use crate::draw::{Margins, around};
use crate::figure::panel::Layer;
use crate::figure::symbols::{MARKER, Tag};

/// Where one close-up looks.
pub(crate) struct Locator {
    /// On the page.
    pub(crate) area: Rect,
    pub(crate) letters: String,
}

/// The letters stay within `room`, and keep off the markers on the cells `marked`.
pub(crate) fn locators(all: Vec<Locator>, marked: Vec<Cell>, room: Rect) -> impl Layer {
    move |out, port| {
        let (look, colors) = (&port.look, &port.look.colors);
        let least = look.px(2.3 * MARKER);
        let boxes = all.iter().map(|Locator { area, .. }| area.union(around(area.center(), least)));
        let markers = marked.iter().map(|cell| around(port.view.point(*cell), look.px(24.0)));
        let mut taken: Vec<Rect> = markers.chain(boxes.clone()).collect();
        for area in boxes.clone() {
            out.border(
                area.grown(look.px(1.0).round()),
                look.px(4.0),
                colors.background.faded(0.85),
            );
            out.border(area, look.px(1.6), colors.text);
        }
        for (area, Locator { letters, .. }) in boxes.zip(&all) {
            let backing = colors.background.faded(0.88);
            let tag = Tag { text: letters, style: look.strong(23.0), backing };
            tag.draw_beside(out, area, room, &mut taken);
        }
    }
}
