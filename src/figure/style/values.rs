//! How a figure is to look and move, as typed values.

use std::ops::RangeInclusive;

use image::{Rgb, Rgba};

use super::choices::{AnimationKind, Chapter, ColorBy, Labels, Mark, Marker, Part};
use super::colors::Colors;
use super::custom_theme::CustomTheme;
use super::length::Length;
use super::paper::papers;
use super::theme::Theme;
use crate::base::limits;
use crate::base::names::Choice;
use crate::board::{Bounds, Cell};
use crate::compute::{Place, Query};
use crate::draw::{Color, Colormap};
use crate::figure::language::Language;
use crate::rule::Expression;

const DEFAULT_SIZE: (u32, u32) = (1920, 1080);
/// The font size of a figure that has a size in print.
pub(super) const PRINTED_FONT: Length = Length::Points(8.0);
/// No journal's text is wider than this.
const WIDEST_FIGURE: Length = Length::Inches(8.0);

/// Who gave an entry to the OEIS.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Authors {
    pub(crate) names: Vec<String>,
    /// Those whose work they followed.
    pub(crate) after: Vec<String>,
}

/// The OEIS entry that a figure shows.
#[derive(Clone, Debug)]
pub(crate) struct Credit {
    pub(crate) id: String,
    pub(crate) authors: Authors,
    /// It is not where the figure shows only one walk of the entry's sweep.
    pub(crate) is_whole: bool,
    /// What the entry's terms are.
    pub(crate) query: Query,
}

/// How a [`Figure`](crate::Figure) looks and moves. Values are checked when it is laid out.
#[derive(Clone, Debug)]
#[must_use]
pub struct Style {
    // `None` means automatic, or no bound.
    pub(crate) size: Option<(Length, Length)>,
    pub(crate) width: Option<Length>,
    pub(crate) dpi: u32,
    pub(crate) font_size: Option<Length>,
    pub(crate) hide: Vec<Part>,
    pub(crate) caption: Option<String>,
    pub(crate) marks: Vec<Mark>,
    pub(crate) highlights: Vec<Expression>,
    pub(crate) close_ups: Vec<Place>,
    /// What the terms are that places name.
    pub(crate) query: Query,
    pub(crate) theme: CustomTheme,
    pub(crate) language: Language,
    pub(crate) plain: bool,
    pub(crate) cell: Option<f64>,
    pub(crate) title: Option<String>,
    pub(crate) color_by: Option<ColorBy>,
    pub(crate) colormap: Colormap,
    pub(crate) steps: Option<RangeInclusive<u64>>,
    pub(crate) crop: Option<Bounds>,
    pub(crate) axes: bool,
    pub(crate) line_width: Option<Length>,
    pub(crate) line_color: Option<Color>,
    pub(crate) background: Option<Color>,
    pub(crate) labels: Labels,
    pub(crate) markers: Vec<Marker>,
    pub(crate) animation: AnimationKind,
    pub(crate) chapters: Vec<Chapter>,
    pub(crate) slow_steps: u32,
    pub(crate) duration: Option<f64>,
    pub(crate) fps: u32,
    pub(crate) hold: Option<f64>,
    pub(crate) plays: Option<u16>,
    pub(crate) poster: bool,
    pub(crate) max_bytes: Option<u64>,
    pub(crate) credit: Option<Credit>,
    pub(crate) same_scale: bool,
    /// The styles of a comparison's panels. With none, this one serves each.
    pub(crate) panels: Vec<Style>,
    /// What the colours are spread over, where other panels share them.
    pub(crate) color_range: Option<RangeInclusive<i64>>,
    /// Options, with their values as text, in which the walks of a family differ from each other, or
    /// a panel from its fellows.
    pub(crate) distinctions: Vec<(&'static str, String)>,
}

impl Default for Style {
    fn default() -> Self {
        Self::new()
    }
}

/// Declares setters: each stores its arguments in the field of its own name.
macro_rules! setters {
    ($($(#[$about:meta])* $name:ident($($argument:ident: $kind:ty),+) = $value:expr;)+) => {
        $($(#[$about])* pub fn $name(self, $($argument: $kind),+) -> Self {
            Self { $name: $value, ..self }
        })+
    };
}

impl Style {
    /// The command's defaults: 1920 by 1080 pixels, in the dark theme.
    pub fn new() -> Self {
        Self {
            size: None,
            width: None,
            dpi: 300,
            font_size: None,
            hide: Vec::new(),
            caption: None,
            marks: Vec::new(),
            highlights: Vec::new(),
            close_ups: Vec::new(),
            query: Query::default(),
            theme: CustomTheme::default(),
            language: Language::ENGLISH,
            plain: false,
            cell: None,
            title: None,
            color_by: None,
            colormap: Colormap::default(),
            steps: None,
            crop: None,
            axes: false,
            line_width: None,
            line_color: None,
            background: None,
            labels: Labels::default(),
            markers: Marker::ALL.iter().map(|(_, marker)| *marker).collect(),
            animation: AnimationKind::default(),
            chapters: Chapter::ALL.iter().map(|(_, chapter)| *chapter).collect(),
            slow_steps: 3,
            duration: None,
            fps: 25,
            hold: None,
            plays: None,
            poster: false,
            max_bytes: None,
            credit: None,
            same_scale: true,
            panels: Vec::new(),
            color_range: None,
            distinctions: Vec::new(),
        }
    }

    /// Sets a theme with colours or a font of your own.
    pub fn custom_theme(self, theme: CustomTheme) -> Self {
        Self { theme, ..self }
    }

    setters! {
        /// Sets the size in pixels.
        size(width: u32, height: u32) = Some((Length::Pixels(width.into()), Length::Pixels(height.into())));
        /// Sets the width, in place of a size. The height follows from what is shown.
        width(width: Length) = Some(width);
        /// Sets the pixels an inch of a size in print. The default is 300.
        dpi(dpi: u32) = dpi;
        /// Sets the size of the legend's text. No text is under three quarters of it. By default it
        /// is 8 points in a figure for print, and otherwise follows the size, as on a poster.
        font_size(size: Length) = Some(size);
        /// Leaves `parts` out. The rest takes their room.
        hide(parts: &[Part]) = parts.to_vec();
        /// Sets the words that stand in place of the rule's.
        caption(caption: &str) = Some(caption.to_owned());
        /// Sets the theme.
        theme(theme: Theme) = CustomTheme::new(theme);
        /// Sets the language of every word and number. The default is English.
        language(language: Language) = language;
        /// Sets whether to draw the board alone, with no text, legend or close-up.
        plain(plain: bool) = plain;
        /// Sets the pixels a cell. With no size, the figure is as large as that needs.
        cell(pixels: f64) = Some(pixels);
        /// Sets whether the panels of a comparison are drawn to one scale, as they are by default.
        same_scale(same: bool) = same;
        /// Sets the title. By default it tells the result.
        title(title: &str) = Some(title.to_owned());
        /// Sets what a step's colour stands for. By default the theme decides.
        color_by(meaning: ColorBy) = Some(meaning);
        /// Sets the colours of steps, distances and lengths.
        colormap(colormap: Colormap) = colormap;
        /// Draws only the path between these two steps.
        steps(steps: RangeInclusive<u64>) = Some(steps);
        /// Shows only the cells between two opposite corners.
        crop(corner: Cell, opposite: Cell) = Some(Bounds::of(corner).with(opposite));
        /// Sets the path's width in pixels. By default it follows the cells.
        line_width(pixels: f64) = Some(Length::Pixels(pixels));
        /// Sets whether the main panel has ticks with the cells' x and y. Hexagons have none.
        axes(axes: bool) = axes;
        /// Gives the whole path one colour.
        line_color(color: Rgb<u8>) = Some(Color([color[0], color[1], color[2], 255]));
        /// Sets the background. An alpha of 0 makes it transparent, and any other counts as solid.
        background(color: Rgba<u8>) = Some(Color::solid_or_clear(color.0));
        /// Sets what is written in the cells.
        labels(labels: Labels) = labels;
        /// Sets the markers to draw. The default is all.
        markers(markers: &[Marker]) = markers.to_vec();
        /// Sets how a walk's animation is directed.
        animation(kind: AnimationKind) = kind;
        /// Sets the chapters that a story has. They keep their usual order. The default is all.
        chapters(chapters: &[Chapter]) = chapters.to_vec();
        /// Sets how many moves a story explains one by one. The default is 3.
        slow_steps(steps: u32) = steps;
        /// Sets an animation's whole running time in seconds.
        duration(seconds: f64) = Some(seconds);
        /// Sets the frames a second. The default is 25.
        fps(fps: u32) = fps;
        /// Sets the seconds on the last frame. The default is 3, or a quarter of a short animation.
        hold(seconds: f64) = Some(seconds);
        /// Sets how often a GIF plays. The default is for ever.
        plays(plays: u16) = Some(plays);
        /// Sets whether an animation opens on the finished picture.
        poster(poster: bool) = poster;
        /// Fits a GIF in this size, by giving up camera motion, frames and pixels.
        max_bytes(bytes: u64) = Some(bytes);
    }

    /// Sets the size in any unit.
    pub fn page(self, width: Length, height: Length) -> Self {
        Self { size: Some((width, height)), ..self }
    }

    /// Sets the path's width in any unit.
    pub fn line_width_in(self, width: Length) -> Self {
        Self { line_width: Some(width), ..self }
    }

    /// Adds a pointer to `place`. Its label is by default the square and its term.
    ///
    /// ```
    /// use hoofprint::{Figure, Length, Monitor, Part, Place, Recipe, Theme};
    ///
    /// let recipe = Recipe::sequence("A333714")?;
    /// let style = recipe.style()?.theme(Theme::Light).width(Length::Inches(3.3));
    /// let style = style.hide(&[Part::Title]).mark(Place::Term(308), Some("the only prime"));
    /// let figure = Figure::new(recipe.compute(&Monitor::new())?, &style)?;
    /// assert_eq!(figure.size().0, 990);
    /// # Ok::<(), hoofprint::Error>(())
    /// ```
    pub fn mark(mut self, place: Place, label: Option<&str>) -> Self {
        self.marks.push(Mark { place, label: label.map(|label| label.replace('\n', " ")) });
        self
    }

    /// Adds a dot on each row of the subject's table where `test` is true.
    pub fn highlight(mut self, test: impl Into<Expression>) -> Self {
        self.highlights.push(test.into());
        self
    }

    /// Adds a close-up of `place`. Those that are added stand in place of the usual ones.
    pub fn close_up(mut self, place: Place) -> Self {
        self.close_ups.push(place);
        self
    }

    /// The size, unless it follows from the width or from the cells'.
    pub(crate) fn fixed_page(&self) -> Option<(Length, Length)> {
        let is_free = self.cell.is_some() || self.width.is_some();
        let (width, height) = DEFAULT_SIZE;
        if is_free { self.size } else { self.size.or(Self::new().size(width, height).size) }
    }

    pub(super) fn whole_pixels(&self, length: Length) -> u32 {
        length.pixels(self.dpi).round() as u32
    }

    /// The same in pixels.
    pub(crate) fn fixed_size(&self) -> Option<(u32, u32)> {
        self.fixed_page()
            .map(|(width, height)| (self.whole_pixels(width), self.whole_pixels(height)))
    }

    pub(crate) fn width_pixels(&self) -> Option<u32> {
        self.width.map(|width| self.whole_pixels(width))
    }

    /// The sides that are given.
    pub(super) fn sides(&self) -> impl Iterator<Item = Length> {
        self.size.into_iter().flat_map(<[Length; 2]>::from).chain(self.width)
    }

    /// The pixels an inch, if the figure has a size in print.
    pub(crate) fn print_dpi(&self) -> Option<u32> {
        self.sides().any(Length::is_physical).then_some(self.dpi)
    }

    /// Whether it is a whole sheet of paper, such as a poster, and no figure on a larger page.
    pub(super) fn is_sheet(&self) -> bool {
        let is_wide = |width: Length| {
            width.is_physical() && width.pixels(self.dpi) > WIDEST_FIGURE.pixels(self.dpi)
        };
        self.sides().next().is_some_and(is_wide) || papers().any(|(_, it)| Some(it) == self.size)
    }

    /// The font size in pixels, unless it follows the figure's size.
    pub(crate) fn font_pixels(&self) -> Option<f64> {
        let printed = (self.print_dpi().is_some() && !self.is_sheet()).then_some(PRINTED_FONT);
        self.font_size.or(printed).map(|size| size.pixels(self.dpi))
    }

    /// The path's width in pixels, unless it follows the cells.
    pub(crate) fn line_pixels(&self) -> Option<f64> {
        self.line_width.map(|width| width.pixels(self.dpi))
    }

    /// The style of a page that holds `panels`, with this one's colours, type and motion.
    pub(crate) fn as_page(&self, panels: Vec<Self>) -> Self {
        Self {
            theme: self.theme.clone(),
            language: self.language.clone(),
            background: self.background,
            plain: self.plain,
            hide: self.hide.clone(),
            font_size: self.font_pixels().map(Length::Pixels),
            same_scale: self.same_scale,
            duration: self.duration,
            fps: self.fps,
            panels,
            ..Self::new()
        }
    }

    /// The style of the panel at `index` of a comparison.
    pub(crate) fn of_panel(&self, index: usize) -> Self {
        let own = self.panels.get(index).cloned();
        own.unwrap_or_else(|| Self {
            title: None,
            credit: None,
            panels: Vec::new(),
            ..self.clone()
        })
    }

    pub(crate) fn hides(&self, part: Part) -> bool {
        self.plain || self.hide.contains(&part)
    }

    pub(crate) fn colors(&self) -> Colors {
        Colors::new(self.theme.base, &self.theme.colors, self.background, self.colormap)
    }

    /// Whether the players of a placement have the colours that they are named after.
    pub(crate) fn names_players(&self) -> bool {
        self.theme.colors.players.is_empty()
    }

    pub(crate) fn shows(&self, marker: Marker) -> bool {
        self.markers.contains(&marker)
    }

    /// The same style for a figure of `size`, made smaller by `share`.
    pub(crate) fn shrunk(&self, (width, height): (u32, u32), share: f64) -> Self {
        let side =
            |pixels: u32| (f64::from(pixels) * share).round().max(limits::SMALLEST_SIDE as f64);
        Self {
            size: Some((Length::Pixels(side(width)), Length::Pixels(side(height)))),
            width: None,
            font_size: self
                .font_pixels()
                .map(|pixels| Length::Pixels((pixels * share).max(*limits::FONT.start()))),
            cell: self.cell.map(|pixels| (pixels * share).max(*limits::CELL.start())),
            line_width: self
                .line_pixels()
                .map(|pixels| Length::Pixels((pixels * share).max(*limits::LINE_WIDTH.start()))),
            ..self.clone()
        }
    }
}
