//! The title and the caption under it.

use kurbo::{Point, Vec2};

use super::look::Look;
use super::words::SEPARATOR;
use crate::base::words::capitalised;
use crate::draw::{Group, TextStyle};

/// A long title takes the first of these sizes at which it needs no more than the lines beside it.
const TITLE_SIZES: [(f64, usize); 5] =
    [(42.0, 1), (38.0, 1), (42.0, 2), (34.0, 3), (26.0, usize::MAX)];
const CAPTION: f64 = 24.0;
const GAP: f64 = 10.0;
/// A space at which no line breaks.
const TIE: char = '\u{a0}';

/// A title and a caption, wrapped to a width.
#[derive(Clone)]
pub(crate) struct Header {
    title: Vec<String>,
    style: TextStyle,
    caption: Vec<String>,
    width: f64,
    pub(crate) height: f64,
}

/// `caption` in lines that break between its parts where they can.
fn caption_lines(caption: &str, style: TextStyle, width: f64) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for part in caption.split(SEPARATOR) {
        match rows.last_mut().filter(|row| style.width(&format!("{row}{SEPARATOR}{part}")) <= width)
        {
            Some(row) => row.extend([SEPARATOR, part]),
            None => rows.push(capitalised(part)),
        }
    }
    rows.iter().flat_map(|row| style.balanced(row, width)).collect()
}

impl Header {
    pub(crate) fn new(title: &str, caption: &str, look: &Look, width: f64) -> Self {
        // "Trapped on" must not be parted from its square.
        let title = &title.replace(" on ", &format!(" on{TIE}"));
        let mut settings = TITLE_SIZES.into_iter().map(|(size, most)| (look.strong(size), most));
        let fitting = settings.find(|(style, most)| style.wrapped(title, width).len() <= *most);
        let style = fitting.map_or(look.strong(CAPTION), |(style, _)| style);
        let title =
            style.balanced(title, width).iter().map(|line| line.replace(TIE, " ")).collect();
        let caption = caption_lines(caption, look.muted(CAPTION), width);
        let mut header = Self { title, style, caption, width, height: 0.0 };
        header.height =
            header.caption_top(look) + header.caption.len() as f64 * look.muted(CAPTION).leading();
        header
    }

    fn caption_top(&self, look: &Look) -> f64 {
        let gap = if self.title.is_empty() || self.caption.is_empty() { 0.0 } else { look.px(GAP) };
        self.title.len() as f64 * self.style.leading() + gap
    }

    /// Draws the header. `working_title` stands in for a title that would give the ending away.
    pub(crate) fn draw(
        &self,
        out: &mut Group,
        look: &Look,
        corner: Point,
        working_title: Option<&str>,
    ) {
        let (style, title) = match working_title.filter(|_| !self.title.is_empty()) {
            Some(title) => (self.style.fitted(title, self.width), vec![title.to_owned()]),
            None => (self.style, self.title.clone()),
        };
        style.paragraph(&title, corner).for_each(|line| out.text(line));
        let below = corner + Vec2::new(0.0, self.caption_top(look));
        look.muted(CAPTION).paragraph(&self.caption, below).for_each(|line| out.text(line));
    }
}
