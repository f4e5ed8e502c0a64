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
/// On a page that is large for its text, close-ups grow until they take this share of a side.
const CLOSE_UP_SHARE: f64 = 0.3;

/// Where each part goes.
#[derive(Clone)]
pub(crate) struct Arrangement {
    pub(crate) main: Rect,
    pub(crate) close_ups: Vec<Rect>,
    pub(crate) header: (Header, Point),
    pub(crate) legend: (Legend, Point),
    pub(crate) story: StoryPage,
    /// How much lower the rectangle could be, were it not for the main panel.
    pub(crate) spare: f64,
}

/// Square close-ups in rows, each under its heading.
#[derive(Clone, Copy)]
struct CloseUpGrid {
    count: usize,
    columns: usize,
    side: f64,
    /// From one row to the next, less the side.
    between_rows: f64,
    heading: f64,
    gap: f64,
}

impl CloseUpGrid {
    /// The grid with the largest close-ups, up to `largest`, in `width` by `height`.
    fn new(count: usize, look: &Look, (width, height): (f64, f64), largest: f64) -> Option<Self> {
        let (gap, heading) =
            (look.px(if look.is_print { GAP / 2.0 } else { GAP }), look.px(HEADING));
        let grids = (1..=count.max(1)).map(|columns| {
            let rows = count.div_ceil(columns).max(1) as f64;
            let wide = (width + gap) / columns as f64 - gap;
            let high = (height + gap) / rows - gap - heading;
            let side = wide.min(high).min(largest);
            Self { count, columns, side, between_rows: heading + gap, heading, gap }
        });
        // Of equals this takes the last, which has the fewest rows.
        let worth = |grid: &Self| grid.side.min(LARGE_ENOUGH * largest);
        let best = grids.max_by(|a, b| worth(a).total_cmp(&worth(b)))?;
        (count == 0 || best.side >= look.px(LEAST_CLOSE_UP)).then_some(best)
    }

    fn width(self) -> f64 {
        self.columns as f64 * (self.side + self.gap) - self.gap
    }

    fn height(self) -> f64 {
        let rows = self.count.div_ceil(self.columns) as f64;
        (rows * (self.side + self.between_rows) - self.gap).max(0.0)
    }

    /// The close-ups' rooms, from `corner` on. A lone one takes all of `width`.
    fn rooms(self, corner: Point, width: f64) -> Vec<Rect> {
        let each = (0..self.count).map(|index| {
            let x = (index % self.columns) as f64 * (self.side + self.gap);
            let y = (index / self.columns) as f64 * (self.side + self.between_rows) + self.heading;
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
    /// The main panel on the left at full height, and everything else in a column beside it.
    pub(crate) fn column(contents: &Contents, look: &Look, inner: Rect) -> Option<Self> {
        let (width, columns) = match contents.close_ups {
            0 => (look.px(NARROW_COLUMN), 1),
            _ => (look.px(2.0 * CLOSE_UP + GAP).max(CLOSE_UP_SHARE * inner.width()), 2),
        };
        let width = width.min(inner.width() / 2.0).max(look.px(NARROW_COLUMN));
        let column = Rect { x0: inner.x1 - width, ..inner };
        let header = Header::new(contents, look, width);
        let legend = Legend::new(&contents.legend, look, width, Some(columns));
        let free = column.height() - header.height() - legend.height - look.px(2.0 * GAP);
        let largest = if contents.close_ups == 1 { 0.64 * width } else { width / 2.0 };
        let grid = CloseUpGrid::new(contents.close_ups, look, (width, free), largest)?;
        let spare = free - grid.height();
        let below_header = look.px(GAP) + (spare / 2.0).min(look.px(3.0 * GAP));
        let top =
            column.y0 + if header.height() > 0.0 { header.height() + below_header } else { 0.0 };
        let main = Rect { x1: column.x0 - look.px(GUTTER), ..inner };
        let own = StoryPage {
            header: (header.clone(), column.origin()),
            stage: main,
            aside: Rect { y0: top, ..column },
        };
        let story = if own.is_narrow() { StoryPage::new(contents, look, inner) } else { own };
        (spare >= 0.0).then(|| Self {
            main,
            close_ups: grid.rooms(Point::new(column.x0, column.y1 - grid.height()), width),
            header: (header, column.origin()),
            legend: (legend, Point::new(column.x0, top)),
            story,
            spare,
        })
    }

    /// The header, the main panel, the legend and the close-ups, one under another.
    pub(crate) fn stack(contents: &Contents, look: &Look, inner: Rect) -> Option<Self> {
        let header = Header::new(contents, look, inner.width());
        let legend = Legend::new(&contents.legend, look, inner.width(), None);
        let wanted = if contents.close_ups == 1 { 1.14 } else { 1.25 } * look.px(CLOSE_UP);
        let largest = wanted.max(CLOSE_UP_SHARE * inner.width());
        let grid = CloseUpGrid::new(
            contents.close_ups,
            look,
            (inner.width(), inner.height() / 2.0),
            largest,
        )?;
        let top = inner.y0 + spaced(header.height(), look);
        let legend_top = inner.y1 - grid.height() - legend.height;
        let main =
            Rect { y0: top, y1: inner.y1 - spaced(grid.height() + legend.height, look), ..inner };
        Some(Self {
            main,
            close_ups: grid.rooms(Point::new(inner.x0, inner.y1 - grid.height()), inner.width()),
            header: (header, inner.origin()),
            legend: (legend, Point::new(inner.x0, legend_top)),
            story: StoryPage::new(contents, look, inner),
            spare: main.height(),
        })
    }

    /// A stack without the close-ups, which stand in a column on its right.
    pub(crate) fn stack_with_column(contents: &Contents, look: &Look, inner: Rect) -> Option<Self> {
        let room = (inner.width() / 2.0, inner.height());
        let grid = CloseUpGrid::new(contents.close_ups, look, room, look.px(CLOSE_UP))?;
        let corner = Point::new(inner.x1 - grid.width(), inner.center().y - grid.height() / 2.0);
        let body = Rect { x1: corner.x - look.px(GUTTER), ..inner };
        if contents.close_ups == 0 || body.width() < look.px(CLOSE_UP) {
            return None;
        }
        let stack = Self::stack(&Contents { close_ups: 0, ..contents.clone() }, look, body)?;
        Some(Self {
            close_ups: grid.rooms(corner, grid.width()),
            story: StoryPage::new(contents, look, inner),
            ..stack
        })
    }
}
