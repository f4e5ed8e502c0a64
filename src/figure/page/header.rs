//! The entry's name, the title, and the caption under them.

use kurbo::{Point, Vec2};

use super::room::Contents;
use crate::draw::{Group, TextStyle};
use crate::figure::style::{LEGEND_TEXT, Look};
use crate::figure::words::{Phrase, Title};

/// A long title takes the first of these sizes at which it needs no more than the lines beside it.
const TITLE_SIZES: [(f64, usize); 4] = [(42.0, 1), (38.0, 1), (42.0, 2), (34.0, 3)];
const PRINTED_TITLE_SIZES: [(f64, usize); 3] = [(33.0, 1), (30.0, 1), (30.0, 3)];
const SMALLEST_TITLE: f64 = 26.0;
const GAP: f64 = 10.0;

/// Lines of one style, from `top` down.
#[derive(Clone)]
struct Paragraph {
    lines: Vec<String>,
    style: TextStyle,
    top: f64,
}

impl Paragraph {
    /// The paragraph that stands `gap` under this one, if both have lines.
    fn then(&self, gap: f64, lines: Vec<String>, style: TextStyle) -> Self {
        let gap = if self.bottom() > 0.0 && !lines.is_empty() { gap } else { 0.0 };
        Self { lines, style, top: self.bottom() + gap }
    }

    fn bottom(&self) -> f64 {
        self.top + self.lines.len() as f64 * self.style.leading()
    }

    fn draw(&self, out: &mut Group, corner: Point) {
        let corner = corner + Vec2::new(0.0, self.top);
        self.style.paragraph(&self.lines, corner).for_each(|line| out.text(line));
    }
}

/// The words at the head of a figure, wrapped to a width.
#[derive(Clone)]
pub(crate) struct Header {
    name: Paragraph,
    /// Whether that holds a verdict.
    tells_ending: bool,
    title: Paragraph,
    caption: Paragraph,
    width: f64,
}

impl Header {
    pub(crate) fn new(contents: &Contents, look: &Look, width: f64) -> Self {
        let style = TextStyle { color: look.colors.accent(), ..look.strong(SMALLEST_TITLE) };
        let language = &look.language;
        let title = &contents.title.words(language);
        // An entry's name that the title repeats is said once.
        let tells_ending = contents.verdict.is_some();
        let name = if tells_ending { contents.verdict.wording() } else { contents.name.wording() };
        let name = name.words(language);
        let name = if name == contents.title.text(language) { "" } else { &name };
        let name = Paragraph { lines: style.balanced(name, width), style, top: 0.0 };

        let sizes: &[_] = if look.is_tight { &PRINTED_TITLE_SIZES } else { &TITLE_SIZES };
        let fits =
            |(size, most): &&(f64, usize)| look.strong(*size).wrapped(title, width).len() <= *most;
        let style = look.strong(sizes.iter().find(fits).map_or(SMALLEST_TITLE, |(size, _)| *size));
        let title = name.then(look.px(GAP / 2.0), style.balanced(title, width), style);

        let style = look.muted(LEGEND_TEXT);
        let rows = contents.caption.rows(language, |row| style.width(row) <= width);
        let lines = rows.iter().flat_map(|row| style.balanced(row, width)).collect();
        let caption = title.then(look.px(GAP), lines, style);
        Self { name, tells_ending, title, caption, width }
    }

    pub(crate) fn height(&self) -> f64 {
        self.caption.bottom()
    }

    /// Draws the header. `working_title` stands in for a title that would give the ending away,
    /// and there is no verdict while a race `is_running`.
    pub(crate) fn draw(
        &self,
        out: &mut Group,
        look: &Look,
        corner: Point,
        working_title: Option<&Title>,
        is_running: bool,
    ) {
        let mut title = self.title.clone();
        let working = working_title.map(|title| title.words(&look.language));
        if let (Some(working), false) = (working, title.lines.is_empty()) {
            title.style = look.fitted(title.style, &working, self.width);
            title.lines = vec![working];
        }
        let name = Some(&self.name).filter(|_| !(is_running && self.tells_ending));
        for paragraph in name.into_iter().chain([&title, &self.caption]) {
            paragraph.draw(out, corner);
        }
    }
}
