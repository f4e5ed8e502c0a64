//! The ways to share a rectangle among the main panel, the header, the legend and the close-ups.

use kurbo::{Point, Rect};

use super::header::Header;
use super::legend::Legend;
use super::room::Contents;
use super::story_page::StoryPage;
use crate::figure::scene::panel::HEADING;
use crate::figure::style::Look;

/// Between the main panel and a column beside it.
const GUTTER: f64 = 44.0;
const GAP: f64 = 24.0;
/// The side of a close-up where there is room, and the least that is worth drawing.
const CLOSE_UP: f64 = 392.0;
const LEAST_CLOSE_UP: f64 = 230.0;
/// Close-ups of this share of the size that was wanted are not worth another row.
const LARGE_ENOUGH: f64 = 0.64;
/// The text column, where no close-ups set its width.
const NARROW_COLUMN: f64 = 600.0;
/// No text is set in less width than this.
const LEAST_TEXT_WIDTH: f64 = 300.0;
/// On a page that is large for its text, close-ups grow until they take this share of a side.
const CLOSE_UP_SHARE: f64 = 0.3;
/// The main panel is at least this share of its width high.
pub(super) const FLATTEST_MAIN: f64 = 0.3;

/// What stands in a column on the right of the main panel. The header goes over both, and the rest
/// under them.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Beside {
    Nothing,
    CloseUps,
    LegendAndCloseUps,
    Everything,
}

/// One way to divide a page.
#[derive(Clone, Copy)]
pub(super) struct Division {
    pub(super) beside: Beside,
    /// How large the column and the close-ups are, as a share of what they would like.
    pub(super) share: f64,
}

impl Division {
    /// The divisions in rounds, each of which leaves the main panel more room than the one before.
    pub(super) fn rounds() -> [[Self; 4]; 5] {
        use Beside::{CloseUps, Everything, LegendAndCloseUps, Nothing};
        [1.0, 0.85, 0.72, 0.6, 0.5].map(|share| {
            [Everything, LegendAndCloseUps, CloseUps, Nothing].map(|beside| Self { beside, share })
        })
    }

    /// The most that the column takes of `whole`.
    fn column_width(self, contents: &Contents, look: &Look, whole: f64) -> f64 {
        let two_close_ups = look.px(2.0 * CLOSE_UP + GAP).max(CLOSE_UP_SHARE * whole);
        let wanted = match (self.beside, contents.close_ups) {
            (Beside::Nothing, _) => return whole,
            (Beside::CloseUps, _) => return whole / 2.0,
            (Beside::LegendAndCloseUps, _) => look.px(CLOSE_UP),
            (Beside::Everything, 0) => look.px(NARROW_COLUMN),
            (Beside::Everything, _) => two_close_ups,
        };
        let most = (whole / 2.0).max(look.px(NARROW_COLUMN));
        (self.share * wanted).min(most).max(look.px(LEAST_TEXT_WIDTH))
    }

    /// The side that `count` close-ups would like in a column of `width`.
    fn largest_close_up(self, count: usize, look: &Look, width: f64) -> f64 {
        let usual = look.px(CLOSE_UP);
        let side = match (self.beside, count) {
            (Beside::Nothing, 1) => self.share * (1.14 * usual).max(CLOSE_UP_SHARE * width),
            (Beside::Nothing, _) => self.share * (1.25 * usual).max(CLOSE_UP_SHARE * width),
            (Beside::CloseUps, _) => self.share * usual,
            (Beside::LegendAndCloseUps, _) => width,
            (Beside::Everything, 1) => 0.64 * width,
            (Beside::Everything, _) => width / 2.0,
        };
        side.max(look.px(LEAST_CLOSE_UP))
    }
}

/// Where each part goes.
#[derive(Clone)]
pub(super) struct Arrangement {
    pub(super) beside: Beside,
    pub(super) main: Rect,
    pub(super) close_ups: Vec<Rect>,
    pub(super) header: (Header, Point),
    pub(super) legend: (Legend, Point),
    /// The height that the column needs.
    pub(super) column_height: f64,
}

/// Square close-ups in rows, each under its heading.
#[derive(Clone, Copy)]
struct CloseUpGrid {
    count: usize,
    columns: usize,
    side: f64,
    heading: f64,
    gap: f64,
}

impl CloseUpGrid {
    /// The grid with the largest close-ups, up to `largest`, in `width` by `height`.
    fn new(count: usize, look: &Look, (width, height): (f64, f64), largest: f64) -> Option<Self> {
        let (gap, heading) =
            (look.px(if look.is_tight { GAP / 2.0 } else { GAP }), look.px(HEADING));
        let grids = (1..=count.max(1)).map(|columns| {
            let rows = count.div_ceil(columns).max(1) as f64;
            let wide = (width + gap) / columns as f64 - gap;
            let high = (height + gap) / rows - gap - heading;
            Self { count, columns, side: wide.min(high).min(largest), heading, gap }
        });
        // Of equals this takes the last, which has the fewest rows.
        let enough = (LARGE_ENOUGH * largest).max(look.px(LEAST_CLOSE_UP));
        let best = grids.max_by(|a, b| a.side.min(enough).total_cmp(&b.side.min(enough)))?;
        (count == 0 || best.side >= look.px(LEAST_CLOSE_UP) - 1e-6).then_some(best)
    }

    fn width(self) -> f64 {
        self.columns as f64 * (self.side + self.gap) - self.gap
    }

    fn row_height(self) -> f64 {
        self.heading + self.side + self.gap
    }

    fn height(self) -> f64 {
        (self.count.div_ceil(self.columns) as f64 * self.row_height() - self.gap).max(0.0)
    }

    /// The close-ups' rooms, from `corner` on. A lone one takes all of `width`.
    fn rooms(self, corner: Point, width: f64) -> Vec<Rect> {
        let each = (0..self.count).map(|index| {
            let x = (index % self.columns) as f64 * (self.side + self.gap);
            let y = (index / self.columns) as f64 * self.row_height() + self.heading;
            let wide = if self.count == 1 { width } else { self.side };
            Rect::from_origin_size(corner + (x, y), (wide, self.side))
        });
        each.collect()
    }
}

/// `height` and the gap after it, unless there is nothing.
fn spaced(height: f64, look: &Look) -> f64 {
    if height > 0.0 { height + look.px(0.7 * GAP) } else { 0.0 }
}

impl Arrangement {
    /// `contents` in `inner`, if `division` has room for them.
    pub(super) fn new(
        contents: &Contents,
        look: &Look,
        inner: Rect,
        division: Division,
    ) -> Option<Self> {
        let (Division { beside, share }, count) = (division, contents.close_ups);
        let is_pointless = match beside {
            Beside::CloseUps => count == 0,
            Beside::LegendAndCloseUps => contents.legend.is_empty() || contents.spans_page,
            _ => false,
        };
        if is_pointless || inner.width() < look.px(LEAST_TEXT_WIDTH) {
            return None;
        }
        let width = division.column_width(contents, look, inner.width());
        let [has_legend, has_header] =
            [Beside::LegendAndCloseUps, Beside::Everything].map(|least| beside >= least);
        let header = Header::new(contents, look, if has_header { width } else { inner.width() });
        let mut legend = match has_legend {
            true => {
                let columns = if has_header && count > 0 { 2 } else { 1 };
                Legend::new(&contents.legend, look, width, Some(columns))
            }
            false => Legend::new(&contents.legend, look, inner.width(), None),
        };
        // The height of the words that the column holds, and the room that the rest leave.
        let (words, mut body) = match beside {
            Beside::Everything => (header.height() + legend.height + look.px(2.0 * GAP), inner),
            _ => {
                let body = Rect { y0: inner.y0 + spaced(header.height(), look), ..inner };
                (if has_legend { spaced(legend.height, look) } else { 0.0 }, body)
            }
        };
        if !has_legend {
            body.y1 -= spaced(legend.height, look);
        }
        let kept = if beside == Beside::Nothing { FLATTEST_MAIN * inner.width() } else { words };
        let largest = division.largest_close_up(count, look, width);
        let grid = CloseUpGrid::new(count, look, (width, body.height() - kept), largest)?;
        let spare = body.height() - words - grid.height();

        let width = if beside == Beside::CloseUps { grid.width() } else { width };
        let left = inner.x1 - width;
        let mut main = Rect { x1: left - look.px(share * GUTTER), ..body };
        let mut header_corner = inner.origin();
        let mut legend_corner = Point::new(inner.x0, inner.y1 - legend.height);
        let mut grid_corner = Point::new(left, body.y1 - grid.height());
        match beside {
            Beside::Nothing => {
                grid_corner.y = inner.y1 - grid.height();
                legend_corner.y -= grid.height();
                let mut below = grid.height() + legend.height;
                // Where the close-ups leave enough of their row, the legend stands in it.
                let x = inner.x0 + grid.width() + look.px(share * GUTTER);
                if count > 1 && inner.x1 - x >= look.px(LEAST_TEXT_WIDTH) {
                    let narrow = Legend::new(&contents.legend, look, inner.x1 - x, Some(1));
                    if narrow.height <= below {
                        below = grid.height().max(narrow.height);
                        legend_corner = Point::new(x, inner.y1 - below.midpoint(narrow.height));
                        legend = narrow;
                    }
                }
                main = Rect { y1: inner.y1 - spaced(below, look), ..body };
            }
            Beside::CloseUps => grid_corner.y -= spare / 2.0,
            Beside::LegendAndCloseUps => {
                // They keep to the height of a square board.
                let slack = spare.min(main.height() - main.width()).max(0.0) / 2.0;
                legend_corner = Point::new(left, body.y0 + slack);
                grid_corner.y -= slack;
            }
            Beside::Everything => {
                let gap = look.px(GAP) + (spare / 2.0).min(look.px(3.0 * GAP));
                let top = if header.height() > 0.0 { header.height() + gap } else { 0.0 };
                header_corner.x = left;
                legend_corner = header_corner + (0.0, top);
            }
        }
        (spare >= -1e-6 && main.width().min(main.height()) > 0.0).then(|| Self {
            beside,
            main,
            close_ups: grid.rooms(grid_corner, width),
            header: (header, header_corner),
            legend: (legend, legend_corner),
            column_height: if beside == Beside::Nothing { 0.0 } else { words + grid.height() },
        })
    }

    /// The same page while a story runs. The header stays where it is, if that leaves enough room.
    pub(super) fn story_page(&self, contents: &Contents, look: &Look, inner: Rect) -> StoryPage {
        let Point { x, y } = self.legend.1;
        let aside = Rect { x0: x, y0: y, ..inner };
        let own = StoryPage { header: self.header.clone(), stage: self.main, aside };
        let is_usable = self.beside == Beside::Everything
            && aside.width() >= look.px(NARROW_COLUMN) - 1e-6
            && !own.is_narrow();
        if is_usable { own } else { StoryPage::new(contents, look, inner) }
    }
}
