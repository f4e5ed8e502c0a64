//! The page: its size, and as much of a chart's contents as that has room for.

use std::sync::Arc;

use kurbo::{Rect, Size};

use super::arrangement::{Arrangement, Beside, Division, FLATTEST_MAIN};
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
/// On a page that is small for its text, the margin is this share of the shorter side.
const MARGIN_SHARE: f64 = MARGIN / 1080.0;
/// On paper, the margin is this share of the page's width.
const PRINTED_MARGIN: f64 = 0.01;
/// Parts get smaller and are then dropped, before the main panel gets less than this share of the
/// page. For what the user asked for by name, it makes do with the second.
const LEAST_MAIN_SHARE: f64 = 0.4;
const LEAST_SHARE_IF_ASKED: f64 = 0.15;
/// Of a longer page than this, that share is taken of only so much.
const LONGEST_PAGE: f64 = 16.0 / 9.0;
/// A subject whose shape is not the page's is large enough with this share of what it could have.
const NEARLY_ALL: f64 = 0.85;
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
/// The main panel's height is then at most this multiple of its width.
const TALLEST_MAIN: f64 = 1.35;
/// And the page is no higher than this, if that can be. With text of 8 points it is 6.75 inches,
/// which leaves a journal's page room for a caption.
const TALLEST_PAGE: f64 = 1458.0;

/// What `style` leaves of `contents`.
fn unhidden(contents: &Contents, style: &Style) -> Contents {
    let mut shown = contents.clone();
    if style.hides(Part::Title) {
        (shown.name, shown.verdict, shown.title) = Default::default();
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

/// `contents`, and then less and less of them, down to a title or a colour bar. Each comes with the
/// share of the page that it must leave to the main panel.
fn reductions(contents: &Contents, style: &Style) -> Vec<(Contents, f64)> {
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
    reduce(&|less| (less.name, less.verdict, less.close_ups) = Default::default());
    reduce(&|less| {
        less.caption = Caption::default();
        // A heatmap means nothing without its colours.
        less.legend.retain(|line| matches!(line.explanation, Explanation::Bands(..)));
        if !less.legend.is_empty() {
            less.title = None;
        }
    });
    all.retain(|contents| !contents.is_bare());
    let has_asked = |less: &Contents| {
        let has_close_ups = less.close_ups > 0 && !style.close_ups.is_empty();
        has_close_ups || (!less.caption.is_empty() && style.caption.is_some())
    };
    let share = |less| if has_asked(less) { LEAST_SHARE_IF_ASKED } else { LEAST_MAIN_SHARE };
    all.iter().map(|less| (less.clone(), share(less))).collect()
}

/// The area of which the main panel is to have its share.
fn shared_area(page: Size) -> f64 {
    page.min_side() * page.max_side().min(LONGEST_PAGE * page.min_side())
}

/// An arrangement on a page of some height.
struct Trial {
    page: Page,
    arrangement: Arrangement,
}

impl Trial {
    /// The scale at which `area` of the page shows the subject.
    fn scale_in(&self, area: Rect, contents: &Contents) -> f64 {
        scale_to_fit(contents.extent, Room { main: area, ..self.page.room.clone() }.inner())
    }

    /// Whether the main panel takes `share` of the page, in a shape that the subject can use.
    fn leaves(&self, share: f64, contents: &Contents) -> bool {
        let (main, least) =
            (self.arrangement.main, share * shared_area(self.page.room.main.size()));
        let filled = |area| contents.extent.area() * self.scale_in(area, contents).powi(2);
        let is_filled = filled(main) >= least.min(NEARLY_ALL * filled(self.page.inner()));
        let is_square = !contents.is_map && main.size().min_side().powi(2) >= least;
        is_square || (main.area() >= least && is_filled)
    }

    /// How well it shows the board and the close-ups for the height that it takes.
    fn merit(&self, contents: &Contents) -> f64 {
        let Arrangement { beside, main, close_ups, .. } = &self.arrangement;
        let bonus = if *beside == Beside::Everything { COLUMN_BONUS } else { 1.0 };
        let close_up = close_ups.first().map_or(1.0, Rect::height).powf(CLOSE_UP_WEIGHT);
        bonus * self.scale_in(*main, contents) * close_up / f64::from(self.page.size.1).sqrt()
    }

    /// The best of the first round of divisions in which any leaves the main panel enough of the page.
    /// Failing that, the one with the largest main panel, if that has `least_share`.
    fn best(
        contents: &Contents,
        least_share: f64,
        attempt: impl Fn(Division) -> Option<Self>,
    ) -> Option<Page> {
        let mut cramped = Vec::new();
        for round in Division::rounds() {
            let trials = round.into_iter().filter_map(&attempt);
            let (roomy, others): (Vec<_>, Vec<_>) =
                trials.partition(|trial| trial.leaves(LEAST_MAIN_SHARE, contents));
            let best =
                roomy.into_iter().max_by(|a, b| a.merit(contents).total_cmp(&b.merit(contents)));
            if let Some(Self { page, arrangement }) = best {
                return Some(page.arranged(arrangement, contents));
            }
            cramped.extend(others.into_iter().filter(|trial| trial.leaves(least_share, contents)));
        }
        let scale = |trial: &Self| trial.scale_in(trial.arrangement.main, contents);
        let largest = cramped.into_iter().rev().max_by(|a, b| scale(a).total_cmp(&scale(b)))?;
        Some(largest.page.arranged(largest.arrangement, contents))
    }
}

/// Where everything goes.
#[derive(Clone)]
pub(crate) struct Page {
    size: (u32, u32),
    margin: f64,
    dpi: Option<u32>,
    pub(crate) room: Room,
    /// Whether a story has words beside its board.
    narrates: bool,
    /// With none, the main panel is alone.
    arrangement: Option<(Arrangement, StoryPage)>,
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
        let looks = Look::all(style, size).into_iter();
        let mut blanks: Vec<Self> =
            looks.map(|look| Self::blank(contents, style, look, size)).collect();
        let fitting =
            reductions(contents, style).into_iter().find_map(|(contents, least_share)| {
                blanks.iter().find_map(|blank| {
                    Trial::best(&contents, least_share, |division| blank.trial(&contents, division))
                })
            });
        fitting.unwrap_or_else(|| blanks.remove(0))
    }

    /// The page of `width` that is as high as its contents need.
    fn of_width(contents: &Contents, style: &Style, width: u32) -> Result<Self> {
        let look = Look::new(style, (width, width * 9 / 16));
        let blank = |height: f64| {
            let height = height.ceil().max(limits::SMALLEST_SIDE as f64) as u32;
            Self::blank(contents, style, look.clone(), (width, height))
        };
        let ample = blank(f64::MAX);
        let main_height = |main: Rect| {
            let inner = Room { main, ..ample.room.clone() }.inner();
            let (across, extent) = (inner.width().max(1.0), contents.extent);
            let high = match style.cell {
                Some(cell) => extent.height() * cell,
                None => {
                    across * (extent.height() / extent.width()).clamp(FLATTEST_MAIN, TALLEST_MAIN)
                }
            };
            high + main.height() - inner.height()
        };
        // Laid out on the `tall` page, it shows how much of that it can spare.
        let shortened = |tall: &Self, contents: &Contents, division: Division| {
            let Arrangement { main, column_height, .. } =
                tall.trial(contents, division)?.arrangement;
            let spare = (main.height() - main_height(main).max(column_height)).max(0.0);
            blank(tall.room.main.height() - spare).trial(contents, division)
        };
        let is_wide = !contents.spans_page && f64::from(width) >= look.px(TWO_COLUMN_WIDTH);
        let is_bounded = !is_wide && !contents.spans_page && style.cell.is_none();
        let beside = if is_wide { Beside::Everything } else { Beside::Nothing };
        let tallest = blank(look.px(TALLEST_PAGE).floor());
        let fitting = reductions(contents, style).into_iter().find_map(|(contents, _)| {
            let attempt = |division| shortened(&tallest, &contents, division);
            let bounded = is_bounded.then(|| Trial::best(&contents, 0.0, attempt)).flatten();
            bounded.or_else(|| {
                let trial = shortened(&ample, &contents, Division { beside, share: 1.0 })?;
                Some(trial.page.arranged(trial.arrangement, &contents))
            })
        });
        let page = fitting.unwrap_or_else(|| {
            let height = main_height(ample.room.main);
            blank(if is_bounded { height.min(tallest.room.main.height()) } else { height })
        });
        limits::within(page.size.1.into(), 0, limits::SIDE)
            .map_err(|error| error.at("the picture's height in pixels"))?;
        Ok(page)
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
        // A height that is free is not known yet.
        let side = if style.width.is_some() { main.width() } else { main.size().min_side() };
        let margin = match look.is_tight {
            true => PRINTED_MARGIN * main.width(),
            false => look.px(MARGIN).min(MARGIN_SHARE * side),
        };
        let room = Room {
            padding: look.px(contents.padding).min(0.3 * main.size().min_side()),
            axes: (contents.axes * look.px(1.0)).min(main.size() / 4.0),
            look: Arc::new(look),
            main,
            least_area: LEAST_MAIN_SHARE * shared_area(main.size()),
            fixed_scale: style.cell,
            close_ups: Vec::new(),
            stage: main,
            aside: Rect::ZERO,
            has_text: false,
        };
        let narrates = !style.hides(Part::Narration);
        let (margin, dpi) = (margin.round(), style.print_dpi());
        let mut page = Self { size, margin, dpi, room, narrates, arrangement: None };
        let look = &page.room.look;
        if narrates && main.size().min_side() >= look.px(LEAST_NARRATED) {
            let story = StoryPage::new(&Contents::default(), look, page.inner());
            (page.room.stage, page.room.aside) = story.rooms(true);
        }
        page
    }

    /// A blank page without its margins.
    fn inner(&self) -> Rect {
        self.room.main.grown(-self.margin)
    }

    fn trial(&self, contents: &Contents, division: Division) -> Option<Trial> {
        let arrangement = Arrangement::new(contents, &self.room.look, self.inner(), division)?;
        Some(Trial { page: self.clone(), arrangement })
    }

    /// A blank page with `contents` on it.
    fn arranged(self, arrangement: Arrangement, contents: &Contents) -> Self {
        let story = arrangement.story_page(contents, &self.room.look, self.inner());
        let (main, (stage, aside)) = (arrangement.main, story.rooms(self.narrates));
        let close_ups = arrangement.close_ups.clone();
        let room = Room { main, close_ups, stage, aside, has_text: true, ..self.room };
        Self { room, arrangement: Some((arrangement, story)), ..self }
    }

    /// Takes out of the legend what fails `is_true`.
    pub(crate) fn retain_in_legend(&mut self, is_true: impl Fn(&Explanation) -> bool) {
        if let Some((Arrangement { legend: (legend, _), .. }, _)) = &mut self.arrangement {
            legend.retain(&self.room.look, is_true);
        }
    }

    /// The page with no word on it.
    pub(crate) fn empty(&self) -> DisplayList {
        let Colors { page, background, .. } = self.room.look.colors;
        DisplayList { dpi: self.dpi, ..DisplayList::new(self.size, page, background) }
    }

    /// Draws the header, and the legend at the main panel's `scale`. Without a scale the page is a
    /// story's, which has no legend. `working_title` stands in for the title. In a race, nothing is told
    /// of what comes after `step`.
    pub(crate) fn draw_words(
        &self,
        out: &mut Group,
        working_title: Option<&Title>,
        scale: Option<f64>,
        step: Option<u64>,
    ) {
        let Some((Arrangement { header, legend, .. }, story)) = &self.arrangement else {
            return;
        };
        let header = if scale.is_some() { header } else { &story.header };
        header.0.draw(out, &self.room.look, header.1, working_title, step.is_some());
        if let Some(scale) = scale {
            legend.0.draw(out, &self.room.look, legend.1, scale, step);
        }
    }
}
