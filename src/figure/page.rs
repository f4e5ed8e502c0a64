//! Divides a page among the main panel, the header, the legend and the close-ups.

use std::sync::Arc;

use kurbo::{Point, Rect};

use super::chart::{Contents, Moment, Room};
use super::header::Header;
use super::legend::{Explanation, Legend};
use super::look::Look;
use super::panel::HEADING;
use super::style::Style;
use super::theme::Colors;
use super::view::scale_to_fit;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::words::grouped;
use crate::draw::{DisplayList, Margins};

const MARGIN: f64 = 44.0;
const GAP: f64 = 24.0;
/// The side of a close-up.
const CLOSE_UP: f64 = 392.0;
/// The text column, where no close-ups set its width.
const NARROW_COLUMN: f64 = 600.0;
/// Close-ups are dropped before the main panel gets less than this.
const LEAST_BESIDE_CLOSE_UPS: f64 = 540.0;
/// Text is dropped before the main panel gets less than this share of the page's shorter side.
const LEAST_MAIN_SHARE: f64 = 0.5;
/// The text column looks best, so another arrangement must show the board this much larger.
const COLUMN_BONUS: f64 = 1.12;
/// Where the size follows from the cells', the smallest page that holds the text.
const LEAST_PAGE: (f64, f64) = (960.0, 540.0);

/// `contents`, and then less and less of them, down to a title or a colour bar.
fn reductions(contents: &Contents) -> [Contents; 5] {
    let flat = Contents { close_ups: 0, ..contents.clone() };
    let mut essential = flat.clone();
    essential.legend.retain(Explanation::is_essential);
    let terse = Contents { caption: String::new(), ..essential.clone() };
    let mut last_words = terse.clone();
    // A heatmap means nothing without its colours.
    last_words.legend.retain(|explanation| matches!(explanation, Explanation::Bands(..)));
    if !last_words.legend.is_empty() {
        last_words.title.clear();
    }
    [contents.clone(), flat, essential, terse, last_words]
}

/// Where everything goes.
#[derive(Clone)]
pub(crate) struct Page {
    size: (u32, u32),
    pub(crate) room: Room,
    header: Option<(Header, Point)>,
    legend: Option<(Legend, Point)>,
}

impl Page {
    pub(crate) fn new(contents: &Contents, style: &Style) -> Result<Self> {
        match style.fixed_size() {
            Some(size) => Ok(Self::sized(contents, style, size)),
            None => Self::around_cells(contents, style),
        }
    }

    /// The fullest page of `size` that leaves the main panel enough room.
    fn sized(contents: &Contents, style: &Style, size: (u32, u32)) -> Self {
        let blank = Self::blank(contents, style, size);
        if style.plain {
            return blank;
        }
        let has_words =
            |contents: &Contents| !contents.title.is_empty() || !contents.legend.is_empty();
        let mut worded = reductions(contents).into_iter().filter(has_words);
        worded.find_map(|contents| blank.best(&contents)).unwrap_or(blank)
    }

    /// The smallest page, near enough, that shows the contents at the style's scale.
    fn around_cells(contents: &Contents, style: &Style) -> Result<Self> {
        let scale = style.cell.unwrap_or(1.0);
        let least = limits::SMALLEST_SIDE as f64;
        let (mut width, mut height) = if style.plain { (least, least) } else { LEAST_PAGE };
        loop {
            if width.max(height) > limits::SIDE as f64 {
                return Err(Error::request(format!(
                    "--cell {scale}: the picture would pass the limit of {} pixels a side; lower \
                     --cell, or add --crop",
                    grouped(limits::SIDE)
                )));
            }
            let page = Self::sized(contents, style, (width as u32, height as u32));
            let lacking = |cells: f64, room: f64| (cells * scale - room - 1e-6).ceil().max(0.0);
            let wider = lacking(contents.extent.width(), page.room.inner().width());
            let taller = lacking(contents.extent.height(), page.room.inner().height());
            if wider + taller == 0.0 {
                return Ok(page);
            }
            (width, height) = (width + wider, height + taller);
        }
    }

    /// The main panel alone.
    fn blank(contents: &Contents, style: &Style, size: (u32, u32)) -> Self {
        let look = Arc::new(Look::new(style, size));
        let main = Rect::new(0.0, 0.0, size.0.into(), size.1.into());
        let room = Room {
            padding: look.px(contents.padding).min(0.3 * main.size().min_side()),
            look,
            main,
            fixed_scale: style.cell,
            close_ups: Vec::new(),
            aside: Rect::ZERO,
            has_text: false,
        };
        Self { size, room, header: None, legend: None }
    }

    /// The arrangement that shows the board largest, if any has room for `contents`.
    fn best(&self, contents: &Contents) -> Option<Self> {
        let Room { look, main: whole, .. } = &self.room;
        let least = match contents.close_ups {
            0 => LEAST_MAIN_SHARE * whole.size().min_side(),
            _ => look.px(LEAST_BESIDE_CLOSE_UPS),
        };
        let inner = whole.grown(-look.px(MARGIN).round());
        if inner.size().min_side() < least.max(look.px(NARROW_COLUMN / 4.0)) {
            return None;
        }
        let choices = [
            (self.with_column(contents, inner), COLUMN_BONUS),
            (self.with_banner(contents, inner, true), 1.0),
            (self.with_banner(contents, inner, false), 1.0),
        ];
        let roomy = choices.into_iter().filter_map(|(page, bonus)| {
            let page = page.filter(|page| page.room.main.size().min_side() >= least)?;
            Some((scale_to_fit(contents.extent, page.room.inner()) * bonus, page))
        });
        roomy.max_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, page)| page)
    }

    /// `count` close-ups side by side, filling `row`.
    fn row(&self, row: Rect, count: usize) -> Vec<Rect> {
        let gap = self.room.look.px(GAP);
        let stride = (row.width() + gap) / count as f64;
        let lefts = (0..count).map(|place| row.x0 + place as f64 * stride);
        lefts.map(|x0| Rect { x0, x1: x0 + stride - gap, ..row }).collect()
    }

    /// The main panel on the left at full height, and everything else in a column beside it.
    fn with_column(&self, contents: &Contents, inner: Rect) -> Option<Self> {
        let look = &self.room.look;
        let (width, columns) = match contents.close_ups {
            0 => (look.px(NARROW_COLUMN), 1),
            _ => (look.px(2.0 * CLOSE_UP + GAP), 2),
        };
        let column = Rect { x0: inner.x1 - width, ..inner };
        let header = Header::new(&contents.title, &contents.caption, look, width);
        let legend = Legend::new(&contents.legend, look, width, Some(columns));
        let free = column.height() - header.height - legend.height - look.px(2.0 * GAP);
        let (height, heading) = match contents.close_ups {
            0 => (0.0, 0.0),
            1 => {
                ((free - look.px(HEADING + GAP)).clamp(look.px(CLOSE_UP), width), look.px(HEADING))
            }
            _ => (look.px(CLOSE_UP), look.px(HEADING)),
        };
        let spare = free - height - heading;
        let below_header = look.px(GAP) + (spare / 2.0).min(look.px(3.0 * GAP));
        let aside = Rect { y0: column.y0 + header.height + below_header, ..column };
        let room = Room {
            main: Rect { x1: column.x0 - look.px(MARGIN), ..inner },
            close_ups: self.row(Rect { y0: column.y1 - height, ..column }, contents.close_ups),
            aside,
            has_text: true,
            ..self.room.clone()
        };
        let (header, legend) = (Some((header, column.origin())), Some((legend, aside.origin())));
        (spare >= 0.0).then_some(Self { size: self.size, room, header, legend })
    }

    /// The header above the main panel and the legend below it, with close-ups beside or under it.
    fn with_banner(&self, contents: &Contents, inner: Rect, beside: bool) -> Option<Self> {
        let (look, count) = (&self.room.look, contents.close_ups);
        let (side, gap) = (look.px(CLOSE_UP), look.px(GAP));
        let beside = beside && count > 0;
        let body =
            if beside { Rect { x1: inner.x1 - side - look.px(MARGIN), ..inner } } else { inner };
        let header = Header::new(&contents.title, &contents.caption, look, body.width().max(side));
        let legend = Legend::new(&contents.legend, look, body.width().max(side), None);
        let after = |height: f64| if height > 0.0 { height + 0.7 * gap } else { 0.0 };
        let legend_area = Rect { y0: body.y1 - legend.height, ..body };
        let mut room = Room {
            main: Rect {
                y0: body.y0 + after(header.height),
                y1: body.y1 - after(legend.height),
                ..body
            },
            aside: legend_area,
            has_text: true,
            ..self.room.clone()
        };
        if beside {
            let stride = look.px(CLOSE_UP + HEADING + GAP);
            let spare = inner.height() - count as f64 * stride + gap;
            if spare < 0.0 {
                return None;
            }
            room.aside = Rect { x0: inner.x1 - side, y0: inner.y0 + spare / 2.0, ..inner };
            let tops =
                (0..count).map(|place| room.aside.y0 + place as f64 * stride + look.px(HEADING));
            room.close_ups = tops.map(|y0| Rect { y0, y1: y0 + side, ..room.aside }).collect();
        } else if count > 0 {
            let wide = ((body.width() - gap) / 2.0).min(1.25 * side);
            if wide < side {
                return None;
            }
            let corner = (body.x0, room.main.y1 - wide - gap / 2.0);
            let row = Rect::from_origin_size(corner, (2.0 * wide + gap, wide));
            room.main.y1 = row.y0 - look.px(HEADING) - gap;
            room.close_ups = self.row(row, count);
            room.aside = Rect { y0: room.main.y1 + gap, ..body };
        }
        let (header, legend) =
            (Some((header, body.origin())), Some((legend, legend_area.origin())));
        Some(Self { size: self.size, room, header, legend })
    }

    /// The page at `moment`. `scale` is the main panel's in the finished picture.
    pub(crate) fn draw(&self, moment: &Moment, scale: f64) -> DisplayList {
        let look = &self.room.look;
        let Colors { page, background, .. } = look.colors;
        let mut list = DisplayList::new(self.size, page, background);
        if let Some((header, corner)) = &self.header {
            header.draw(&mut list.root, look, *corner, moment.working_title.as_deref());
        }
        if let (Some((legend, corner)), true) = (&self.legend, moment.has_legend) {
            legend.draw(&mut list.root, look, *corner, scale);
        }
        moment.panels.iter().for_each(|panel| panel.draw(&mut list.root));
        list
    }
}
