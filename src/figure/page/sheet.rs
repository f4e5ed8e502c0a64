//! The page: its size, and as much of a chart's contents as that has room for.

use std::sync::Arc;

use kurbo::Rect;

use super::arrangement::Arrangement;
use super::room::{Contents, Room};
use super::story_page::StoryPage;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::message::message;
use crate::base::option_name::OptionName;
use crate::base::words::grouped;
use crate::draw::{DisplayList, Group, Margins};
use crate::figure::scene::explanation::Explanation;
use crate::figure::scene::projection::scale_to_fit;
use crate::figure::style::{Colors, Look, Part, Style};
use crate::figure::words::{Caption, Title};

const MARGIN: f64 = 44.0;
/// On paper, the margin is this share of the page's width.
const PRINTED_MARGIN: f64 = 0.01;
/// Close-ups are dropped before the main panel gets less than this.
const LEAST_BESIDE_CLOSE_UPS: f64 = 480.0;
/// Text is dropped before the main panel gets less than this share of the page's shorter side.
const LEAST_MAIN_SHARE: f64 = 0.5;
/// No text is set in less width than this.
const LEAST_TEXT_WIDTH: f64 = 300.0;
/// A page with no other words has a story's only if its shorter side is at least this long.
const LEAST_NARRATED: f64 = 540.0;
/// The text column looks best, so another arrangement must show the board this much larger.
const COLUMN_BONUS: f64 = 1.12;
/// Close-ups count for this much of the main panel's scale, in choosing an arrangement.
const CLOSE_UP_WEIGHT: f64 = 0.8;
/// Where the size follows from the cells', the smallest page that holds the text.
const LEAST_PAGE: (f64, f64) = (960.0, 540.0);
/// Where the height is free, a page of this width has a column beside its main panel.
const TWO_COLUMN_WIDTH: f64 = 1400.0;
/// And the main panel's height is within these multiples of its width.
const MAIN_SHAPES: (f64, f64) = (0.3, 1.35);

/// What `style` leaves of `contents`.
fn unhidden(contents: &Contents, style: &Style) -> Contents {
    let mut shown = contents.clone();
    if style.hides(Part::Title) {
        (shown.name, shown.title) = Default::default();
    }
    if style.hides(Part::Caption) {
        shown.caption = Caption::default();
    }
    if style.hides(Part::CloseUps) {
        shown.close_ups = 0;
    }
    shown.legend.retain(|line| {
        !style.hides(if line.explanation.is_bar() { Part::Bars } else { Part::Legend })
    });
    shown
}

/// `contents`, and then less and less of them, down to a title or a colour bar.
fn reductions(contents: &Contents, style: &Style) -> Vec<Contents> {
    let mut all = vec![contents.clone()];
    let mut reduce = |cut: &dyn Fn(&mut Contents)| {
        let mut less = all[all.len() - 1].clone();
        cut(&mut less);
        all.push(less);
    };
    // What the user asked for by name goes last.
    if style.close_ups.is_empty() {
        reduce(&|less| less.close_ups = 0);
    }
    reduce(&|less| less.legend.retain(|line| line.explanation.is_essential()));
    if style.caption.is_none() {
        reduce(&|less| less.caption = Caption::default());
    }
    reduce(&|less| (less.name, less.close_ups) = Default::default());
    reduce(&|less| {
        less.caption = Caption::default();
        // A heatmap means nothing without its colours.
        less.legend.retain(|line| matches!(line.explanation, Explanation::Bands(..)));
        if !less.legend.is_empty() {
            less.title = None;
        }
    });
    all.retain(|contents| !contents.is_bare());
    all
}

/// Where everything goes.
#[derive(Clone)]
pub(crate) struct Page {
    size: (u32, u32),
    dpi: Option<u32>,
    pub(crate) room: Room,
    /// Whether a story has words beside its board.
    narrates: bool,
    /// With none, the main panel is alone.
    arrangement: Option<Arrangement>,
}

impl Page {
    pub(crate) fn new(contents: &Contents, style: &Style) -> Result<Self> {
        let contents = &unhidden(contents, style);
        match (style.fixed_size(), style.width_pixels()) {
            (Some(size), _) => Ok(Self::sized(contents, style, size)),
            (None, Some(width)) => Self::of_width(contents, style, width),
            (None, None) => Self::around_cells(contents, style),
        }
    }

    /// The fullest page of `size` that leaves the main panel enough room.
    fn sized(contents: &Contents, style: &Style, size: (u32, u32)) -> Self {
        let blank = Self::blank(contents, style, Look::new(style, size), size);
        let mut attempts = reductions(contents, style).into_iter();
        attempts.find_map(|contents| blank.best(&contents)).unwrap_or(blank)
    }

    /// The page of `width` that is as high as its contents need.
    fn of_width(contents: &Contents, style: &Style, width: u32) -> Result<Self> {
        let look = Look::new(style, (width, width * 9 / 16));
        let padding = 2.0 * look.px(contents.padding);
        let main_height = |main: Rect| {
            let across = (main.width() - padding).max(1.0);
            let high =
                contents.extent.height() * style.cell.unwrap_or(across / contents.extent.width());
            let (least, most) = if style.cell.is_some() { (0.0, f64::MAX) } else { MAIN_SHAPES };
            high.clamp(least * across, most * across) + padding
        };
        let page = |height: f64| -> Result<Self> {
            let height = limits::within(height.ceil() as u64, 0, limits::SIDE);
            let height = height.map_err(|error| error.at("the picture's height in pixels"))?;
            let size = (width, height.max(limits::SMALLEST_SIDE) as u32);
            Ok(Self::blank(contents, style, look.clone(), size))
        };
        let is_wide = !contents.spans_page && f64::from(width) >= look.px(TWO_COLUMN_WIDTH);
        let arrange = if is_wide { Arrangement::column } else { Arrangement::stack };
        // Laid out with room to spare, it shows how much the rest takes.
        let ample = Self::blank(contents, style, look.clone(), (width, u32::MAX));
        let (whole, inner) = (ample.room.main, ample.inner());
        let mut attempts = reductions(contents, style).into_iter();
        let fitting =
            attempts.find_map(|contents| Some((arrange(&contents, &look, inner)?, contents)));
        let Some((trial, shown)) = fitting.filter(|_| inner.width() >= look.px(LEAST_TEXT_WIDTH))
        else {
            return page(main_height(whole));
        };
        let besides_main = whole.height() - trial.main.height();
        let height = (whole.height() - trial.spare).max(besides_main + main_height(trial.main));
        let page = page(height)?;
        // The close-ups keep the size that they had in the trial.
        let inner = page.inner();
        Ok(match arrange(&shown, &look, inner) {
            Some(arrangement) => page.arranged(arrangement),
            None => page,
        })
    }

    /// The smallest page, near enough, that shows the contents at the style's scale.
    fn around_cells(contents: &Contents, style: &Style) -> Result<Self> {
        let scale = style.cell.unwrap_or(1.0);
        let least = limits::SMALLEST_SIDE as f64;
        let (mut width, mut height) = if contents.is_bare() { (least, least) } else { LEAST_PAGE };
        loop {
            if width.max(height) > limits::SIDE as f64 {
                let limit = grouped(limits::SIDE);
                let problem = format!("the picture would pass the limit of {limit} pixels a side");
                let advice =
                    message![problem, "; lower ", OptionName::Cell, ", or add ", OptionName::Crop];
                return Err(Error::request(advice).at_value(OptionName::Cell, scale));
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
    fn blank(contents: &Contents, style: &Style, look: Look, size: (u32, u32)) -> Self {
        let main = Rect::new(0.0, 0.0, size.0.into(), size.1.into());
        let room = Room {
            padding: look.px(contents.padding).min(0.3 * main.size().min_side()),
            look: Arc::new(look),
            main,
            fixed_scale: style.cell,
            close_ups: Vec::new(),
            stage: main,
            aside: Rect::ZERO,
            has_text: false,
        };
        let narrates = !style.hides(Part::Narration);
        let mut page = Self { size, dpi: style.print_dpi(), room, narrates, arrangement: None };
        let look = &page.room.look;
        if narrates && main.size().min_side() >= look.px(LEAST_NARRATED) {
            let story = StoryPage::new(&Contents::default(), look, page.inner());
            (page.room.stage, page.room.aside) = story.rooms(true);
        }
        page
    }

    /// A blank page without its margins.
    fn inner(&self) -> Rect {
        let Room { look, main, .. } = &self.room;
        let margin = if look.is_print { PRINTED_MARGIN * main.width() } else { look.px(MARGIN) };
        main.grown(-margin.round())
    }

    fn arranged(&self, arrangement: Arrangement) -> Self {
        let (main, (stage, aside)) = (arrangement.main, arrangement.story.rooms(self.narrates));
        let close_ups = arrangement.close_ups.clone();
        let room = Room { main, close_ups, stage, aside, has_text: true, ..self.room.clone() };
        Self { room, arrangement: Some(arrangement), ..*self }
    }

    /// The arrangement that shows the board largest, if any has room for `contents`.
    fn best(&self, contents: &Contents) -> Option<Self> {
        let (look, inner) = (&self.room.look, self.inner());
        let least = match contents.close_ups {
            0 => LEAST_MAIN_SHARE * self.room.main.size().min_side(),
            _ => look.px(LEAST_BESIDE_CLOSE_UPS),
        };
        if inner.size().min_side() < least || inner.width() < look.px(LEAST_TEXT_WIDTH) {
            return None;
        }
        let choices = [
            (Arrangement::column(contents, look, inner), COLUMN_BONUS),
            (Arrangement::stack_with_column(contents, look, inner), 1.0),
            (Arrangement::stack(contents, look, inner), 1.0),
        ];
        let roomy = choices.into_iter().filter_map(|(arrangement, bonus)| {
            let page =
                self.arranged(arrangement.filter(|one| one.main.size().min_side() >= least)?);
            let close_up = page.room.close_ups.first().map_or(1.0, Rect::height);
            let scale = scale_to_fit(contents.extent, page.room.inner());
            Some((bonus * scale * close_up.powf(CLOSE_UP_WEIGHT), page))
        });
        roomy.max_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, page)| page)
    }

    /// Takes out of the legend what fails `is_true`.
    pub(crate) fn retain_in_legend(&mut self, is_true: impl Fn(&Explanation) -> bool) {
        if let Some(Arrangement { legend: (legend, _), .. }) = &mut self.arrangement {
            legend.retain(&self.room.look, is_true);
        }
    }

    /// The page with no word on it.
    pub(crate) fn empty(&self) -> DisplayList {
        let Colors { page, background, .. } = self.room.look.colors;
        DisplayList { dpi: self.dpi, ..DisplayList::new(self.size, page, background) }
    }

    /// Draws the header, and the legend at the main panel's `scale`. Without a scale the page is a
    /// story's, which has no legend. `working_title` stands in for the title.
    pub(crate) fn draw_words(
        &self,
        out: &mut Group,
        working_title: Option<&Title>,
        scale: Option<f64>,
    ) {
        let Some(Arrangement { header, story, legend, .. }) = &self.arrangement else {
            return;
        };
        let header = if scale.is_some() { header } else { &story.header };
        header.0.draw(out, &self.room.look, header.1, working_title);
        if let Some(scale) = scale {
            legend.0.draw(out, &self.room.look, legend.1, scale);
        }
    }
}
