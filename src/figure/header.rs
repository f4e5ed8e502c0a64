//! The title and the caption under it.

use super::geometry::{Point, point};
use super::pen::Pen;
use super::sheet::{Lettering, Scene};
use crate::base::words::capitalised;

/// A long title takes the first of these sizes at which it needs no more than the lines beside it.
const TITLE_SIZES: [(f64, usize); 5] =
    [(42.0, 1), (38.0, 1), (42.0, 2), (34.0, 3), (26.0, usize::MAX)];
const CAPTION: f64 = 24.0;
const GAP: f64 = 10.0;
/// A space at which no line breaks.
const TIE: char = '\u{a0}';
/// What stands between the parts of a caption.
pub(super) const SEPARATOR: &str = " · ";

/// A title and a caption, wrapped to a width.
#[derive(Clone)]
pub(super) struct Header {
    title: Vec<String>,
    lettering: Lettering,
    caption: Vec<String>,
    width: f64,
    pub(super) height: f64,
}

/// `caption` in lines that break between its parts where they can.
fn caption_lines(caption: &str, lettering: Lettering, width: f64) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for part in caption.split(SEPARATOR) {
        match rows
            .last_mut()
            .filter(|row| lettering.width(&format!("{row}{SEPARATOR}{part}")) <= width)
        {
            Some(row) => row.extend([SEPARATOR, part]),
            None => rows.push(capitalised(part)),
        }
    }
    rows.iter().flat_map(|row| lettering.balanced(row, width)).collect()
}

impl Header {
    pub(super) fn new(title: &str, caption: &str, pen: &Pen, width: f64) -> Self {
        // "Trapped on" must not be parted from its square.
        let title = &title.replace(" on ", &format!(" on{TIE}"));
        let mut settings = TITLE_SIZES.into_iter().map(|(size, most)| (pen.strong(size), most));
        let fitting =
            settings.find(|(lettering, most)| lettering.wrapped(title, width).len() <= *most);
        let lettering = fitting.map_or(pen.strong(CAPTION), |(lettering, _)| lettering);
        let title =
            lettering.balanced(title, width).iter().map(|line| line.replace(TIE, " ")).collect();
        let caption = caption_lines(caption, pen.muted(CAPTION), width);
        let mut header = Self { title, lettering, caption, width, height: 0.0 };
        header.height =
            header.caption_top(pen) + header.caption.len() as f64 * pen.muted(CAPTION).leading();
        header
    }

    fn caption_top(&self, pen: &Pen) -> f64 {
        let gap = if self.title.is_empty() || self.caption.is_empty() { 0.0 } else { pen.px(GAP) };
        self.title.len() as f64 * self.lettering.leading() + gap
    }

    /// Draws the header. `working_title` stands in for a title that would give the ending away.
    pub(super) fn draw(
        &self,
        scene: &mut Scene,
        pen: &Pen,
        corner: Point,
        working_title: Option<&str>,
    ) {
        let (lettering, title) = match working_title.filter(|_| !self.title.is_empty()) {
            Some(title) => (self.lettering.fitted(title, self.width), vec![title.to_owned()]),
            None => (self.lettering, self.title.clone()),
        };
        lettering.paragraph(&title, corner).for_each(|line| scene.text(line));
        let below = corner + point(0.0, self.caption_top(pen));
        pen.muted(CAPTION).paragraph(&self.caption, below).for_each(|line| scene.text(line));
    }
}
