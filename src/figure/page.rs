//! Divides a picture among its board, header, legend and close-ups.

use super::geometry::{Point, Rect, point};
use super::header::Header;
use super::legend::{Entry, Legend};
use super::pen::Pen;
use super::sheet::Scene;
use super::view::View;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::words::grouped;
use crate::figure::theme::Inks;
use crate::recipe::Look;

const MARGIN: f64 = 44.0;
const GAP: f64 = 24.0;
/// The side of a close-up.
const PANEL: f64 = 392.0;
pub(super) const PANEL_HEADING: f64 = 42.0;
/// The text column, where no close-ups set its width.
const NARROW_COLUMN: f64 = 600.0;
/// Close-ups are dropped before the board gets less than this.
const LEAST_BOARD_BESIDE_PANELS: f64 = 540.0;
/// Text is dropped before the board gets less than this share of the picture's shorter side.
const LEAST_BOARD_SHARE: f64 = 0.5;
/// The text column looks best, so another arrangement must show the board this much larger.
const COLUMN_BONUS: f64 = 1.12;
/// With `--cell`, the smallest picture that holds the text.
const LEAST_PLATE: (f64, f64) = (960.0, 540.0);

/// What a picture wants to show.
#[derive(Clone)]
pub(super) struct Brief {
    pub(super) title: String,
    pub(super) caption: String,
    pub(super) legend: Vec<Entry>,
    pub(super) panels: usize,
    /// The ground to show.
    pub(super) content: Rect,
    /// Room for markers around the content, in reference pixels.
    pub(super) padding: f64,
}

impl Brief {
    /// The brief, and then less and less of it, down to the board alone.
    fn reductions(&self) -> [Self; 6] {
        let flat = Self { panels: 0, ..self.clone() };
        let essential = flat.legend.iter().filter(|entry| entry.is_essential()).cloned().collect();
        let brief = Self { legend: essential, ..flat.clone() };
        let terse = Self { caption: String::new(), ..brief.clone() };
        let last_words =
            match terse.legend.iter().find(|entry| matches!(entry, Entry::Bands { .. })) {
                // A heatmap means nothing without its colours.
                Some(bands) => {
                    Self { title: String::new(), legend: vec![bands.clone()], ..terse.clone() }
                }
                None => Self { legend: Vec::new(), ..terse.clone() },
            };
        [self.clone(), flat, brief, terse, last_words, self.bare()]
    }

    fn bare(&self) -> Self {
        Self {
            title: String::new(),
            caption: String::new(),
            legend: Vec::new(),
            panels: 0,
            ..*self
        }
    }
}

/// Where everything goes.
#[derive(Clone)]
pub(super) struct Page {
    pub(super) size: (u32, u32),
    pub(super) pen: Pen,
    /// The board's room, markers included.
    pub(super) board: Rect,
    /// The close-ups, each with room for a heading above it.
    pub(super) panels: Vec<Rect>,
    /// The room of the legend or the close-ups, which a story uses until its end.
    pub(super) aside: Rect,
    header: (Header, Point),
    legend: (Legend, Point),
    padding: f64,
    fixed_scale: Option<f64>,
}

impl Page {
    pub(super) fn new(brief: &Brief, look: &Look) -> Result<Self> {
        let inks = Inks::new(look.theme, look.background, look.colormap);
        let brief = if look.plain { brief.bare() } else { brief.clone() };
        let page = match (look.size, look.cell) {
            (Some(size), _) => Self::sized(&brief, &inks, size),
            (None, cell) => Self::around_cells(&brief, &inks, cell.unwrap_or(1.0), look.plain)?,
        };
        Ok(Self { fixed_scale: look.cell, ..page })
    }

    /// The fullest page of `size` that leaves the board enough room.
    fn sized(brief: &Brief, inks: &Inks, size: (u32, u32)) -> Self {
        let pen = Pen::new(inks.clone(), size);
        let blank = Self::blank(brief, pen, size);
        let [wanted @ .., _] = brief.reductions();
        let worded =
            wanted.iter().filter(|brief| !brief.title.is_empty() || !brief.legend.is_empty());
        worded.filter_map(|brief| blank.best(brief)).next().unwrap_or(blank)
    }

    /// The smallest page, near enough, that shows the content at `scale`.
    fn around_cells(brief: &Brief, inks: &Inks, scale: f64, plain: bool) -> Result<Self> {
        let least = limits::SMALLEST_SIDE as f64;
        let (mut width, mut height) = if plain { (least, least) } else { LEAST_PLATE };
        loop {
            if width.max(height) > limits::SIDE as f64 {
                return Err(Error::request(format!(
                    "--cell {scale}: the picture would pass the limit of {} pixels a side; lower --cell, or add --crop",
                    grouped(limits::SIDE)
                )));
            }
            let page = Self::sized(brief, inks, (width as u32, height as u32));
            let lacking = |cells: f64, room: f64| (cells * scale - room - 1e-6).ceil().max(0.0);
            let wider = lacking(brief.content.width(), page.room().width());
            let taller = lacking(brief.content.height(), page.room().height());
            if wider + taller == 0.0 {
                return Ok(page);
            }
            (width, height) = (width + wider, height + taller);
        }
    }

    /// The board alone.
    fn blank(brief: &Brief, pen: Pen, size: (u32, u32)) -> Self {
        let board = Rect::new(0.0, 0.0, size.0.into(), size.1.into());
        Self {
            size,
            board,
            panels: Vec::new(),
            aside: Rect::default(),
            header: (Header::new("", "", &pen, 0.0), Point::default()),
            legend: (Legend::default(), Point::default()),
            padding: pen.px(brief.padding).min(0.3 * f64::from(size.0.min(size.1))),
            fixed_scale: None,
            pen,
        }
    }

    fn best(&self, brief: &Brief) -> Option<Self> {
        let least = match brief.panels {
            0 => LEAST_BOARD_SHARE * f64::from(self.size.0.min(self.size.1)),
            _ => self.pen.px(LEAST_BOARD_BESIDE_PANELS),
        };
        let inner = self.board.grown(-self.pen.px(MARGIN).round());
        if inner.width().min(inner.height()) < least.max(self.pen.px(NARROW_COLUMN / 4.0)) {
            return None;
        }
        let choices = [
            (self.with_column(brief, inner), COLUMN_BONUS),
            (self.with_banner(brief, inner, true), 1.0),
            (self.with_banner(brief, inner, false), 1.0),
        ];
        let roomy = choices.into_iter().filter_map(|(page, bonus)| {
            let page = page.filter(|page| page.board.width().min(page.board.height()) >= least)?;
            Some((View::scale_to_fit(brief.content, page.room()) * bonus, page))
        });
        roomy.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, page)| page)
    }

    /// `count` close-ups side by side, filling `row`.
    fn panel_row(&self, row: Rect, count: usize) -> Vec<Rect> {
        let gap = self.pen.px(GAP);
        let width = (row.width() + gap) / count as f64 - gap;
        let each = (0..count).map(|place| {
            Rect::new(row.left + place as f64 * (width + gap), row.top, width, row.height())
        });
        each.collect()
    }

    /// The board on the left at full height, and everything else in a column beside it.
    fn with_column(&self, brief: &Brief, inner: Rect) -> Option<Self> {
        let pen = &self.pen;
        let width = pen.px(if brief.panels > 0 { 2.0 * PANEL + GAP } else { NARROW_COLUMN });
        let column = Rect { left: inner.right - width, ..inner };
        let header = Header::new(&brief.title, &brief.caption, pen, width);
        let legend = Legend::new(
            brief.legend.clone(),
            pen,
            width,
            Some(if brief.panels > 0 { 2 } else { 1 }),
        );
        let free = column.height() - header.height - legend.height - pen.px(2.0 * GAP);
        let panel_height = match brief.panels {
            0 => 0.0,
            1 => (free - pen.px(PANEL_HEADING + GAP)).clamp(pen.px(PANEL), width),
            _ => pen.px(PANEL),
        };
        let spare =
            free - panel_height - if brief.panels > 0 { pen.px(PANEL_HEADING) } else { 0.0 };
        let legend_top =
            column.top + header.height + pen.px(GAP) + (spare / 2.0).min(pen.px(3.0 * GAP));
        (spare >= 0.0).then(|| Self {
            board: Rect { right: column.left - pen.px(MARGIN), ..inner },
            panels: self
                .panel_row(Rect { top: column.bottom - panel_height, ..column }, brief.panels),
            aside: Rect { top: legend_top, ..column },
            header: (header, point(column.left, column.top)),
            legend: (legend, point(column.left, legend_top)),
            ..self.clone()
        })
    }

    /// The header above the board and the legend below it, with close-ups beside or under it.
    fn with_banner(&self, brief: &Brief, inner: Rect, panels_beside: bool) -> Option<Self> {
        let pen = &self.pen;
        let (count, gap) = (brief.panels as f64, pen.px(GAP));
        let (side, tall) = (pen.px(PANEL), pen.px(PANEL + PANEL_HEADING));
        let beside = panels_beside && brief.panels > 0;
        let main =
            Rect { right: inner.right - if beside { side + pen.px(MARGIN) } else { 0.0 }, ..inner };
        let header = Header::new(&brief.title, &brief.caption, pen, main.width().max(side));
        let legend = Legend::new(brief.legend.clone(), pen, main.width().max(side), None);
        let after = |height: f64| if height > 0.0 { height + 0.7 * gap } else { 0.0 };
        let legend_area = Rect { top: main.bottom - legend.height, ..main };
        let mut board = Rect {
            top: main.top + after(header.height),
            bottom: main.bottom - after(legend.height),
            ..main
        };
        let (panels, aside, fits) = if beside {
            let spare = inner.height() - count * (tall + gap) + gap;
            let column = Rect { left: inner.right - side, top: inner.top + spare / 2.0, ..inner };
            let top = |place: usize| column.top + place as f64 * (tall + gap) + tall - side;
            (
                (0..brief.panels)
                    .map(|place| Rect::new(column.left, top(place), side, side))
                    .collect(),
                column,
                spare >= 0.0,
            )
        } else if brief.panels > 0 {
            let side = ((main.width() - gap) / 2.0).min(1.25 * side);
            let row = Rect::new(
                main.left,
                board.bottom - side - gap / 2.0,
                main.width().min(2.0 * side + gap),
                side,
            );
            board.bottom = row.top - pen.px(PANEL_HEADING) - gap;
            (
                self.panel_row(row, brief.panels),
                Rect { top: board.bottom + gap, ..main },
                side >= pen.px(PANEL),
            )
        } else {
            (Vec::new(), legend_area, true)
        };
        fits.then(|| Self {
            board,
            panels,
            aside,
            header: (header, point(main.left, main.top)),
            legend: (legend, point(main.left, legend_area.top)),
            ..self.clone()
        })
    }

    /// The board without the room for markers.
    pub(super) fn room(&self) -> Rect {
        self.board.grown(-self.padding)
    }

    /// The scale of the main picture.
    pub(super) fn scale_for(&self, content: Rect) -> f64 {
        self.fixed_scale.unwrap_or_else(|| View::scale_to_fit(content, self.room()))
    }

    pub(super) fn has_text(&self) -> bool {
        self.header.0.height + self.legend.0.height > 0.0
    }

    /// A scene with the header alone.
    pub(super) fn begin(&self, working_title: Option<&str>) -> Scene {
        let mut scene = Scene::new(self.size, &self.pen.inks);
        self.header.0.draw(&mut scene, &self.pen, self.header.1, working_title);
        scene
    }

    /// A scene with the header and the legend, for a main picture at `scale`.
    pub(super) fn begin_plate(&self, scale: f64) -> Scene {
        let mut scene = self.begin(None);
        self.legend.0.draw(&mut scene, &self.pen, self.legend.1, scale);
        scene
    }

    /// Writes the heading of the close-up at `panel`.
    pub(super) fn head_panel(&self, scene: &mut Scene, panel: Rect, heading: &str) {
        let lettering = self.pen.strong(24.0).fitted(heading, panel.width());
        scene.text(
            lettering
                .starting(heading, point(panel.left, panel.top - self.pen.px(PANEL_HEADING / 2.0))),
        );
    }
}
