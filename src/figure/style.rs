//! How a figure is to look and move, as typed values.

use std::ops::RangeInclusive;

use image::{Rgb, Rgba};

use super::custom_theme::CustomTheme;
use super::theme::{Colors, Theme};
use crate::base::error::{Error, Result};
use crate::base::limits::{self, within};
use crate::base::names::{Choice, choice};
use crate::base::words::grouped;
use crate::board::{Bounds, Cell, Squares};
use crate::compute::Query;
use crate::draw::{Color, Colormap};

const DEFAULT_SIZE: (u32, u32) = (1920, 1080);

choice! {
    /// What a step's colour stands for.
    pub enum ColorBy as "colouring" {
        /// Its number.
        #[default]
        Step = "step",
        /// Its direction. A move and its opposite share a colour.
        Direction = "direction",
        /// Whether it makes the first visit to its square, the second, or a later one.
        Visits = "visits",
        /// Nothing: the path has one colour.
        None = "none",
    }
}

choice! {
    /// What is written in the cells, where it fits.
    pub enum Labels as "kind of label" {
        /// What suits the subject and the scale.
        #[default]
        Auto = "auto",
        /// Nothing.
        None = "none",
        /// The squares' numbers.
        Squares = "squares",
        /// The first key's values, or the distances.
        Values = "values",
    }
}

choice! {
    /// A mark on a cell.
    pub enum Marker as "marker" {
        /// The start.
        #[default]
        Start = "start",
        /// The trap, the goal, or where a piece that is still moving stands.
        End = "end",
        /// The cells around a trap.
        Blockers = "blockers",
        /// The lowest square that was never visited.
        Unvisited = "unvisited",
    }
}

choice! {
    /// How a walk's animation is directed.
    pub enum AnimationKind as "animation" {
        /// The rule, the run and the trap, with a moving camera.
        #[default]
        Story = "story",
        /// The path draws itself under a still camera.
        Draw = "draw",
    }
}

/// The OEIS entry that a figure shows.
#[derive(Clone, Debug)]
pub(crate) struct Credit {
    pub(crate) id: String,
    pub(crate) author: String,
    /// The entry's name, unless the figure shows only one walk of its sweep.
    pub(crate) name: Option<String>,
    /// What the entry's terms are.
    pub(crate) query: Query,
}

/// How a [`Figure`](crate::Figure) looks and moves. Values are checked when it is laid out.
#[derive(Clone, Debug)]
#[must_use]
pub struct Style {
    // `None` means automatic, or no bound.
    pub(crate) size: Option<(u32, u32)>,
    pub(crate) theme: CustomTheme,
    pub(crate) plain: bool,
    pub(crate) cell: Option<f64>,
    pub(crate) title: Option<String>,
    pub(crate) color_by: Option<ColorBy>,
    pub(crate) colormap: Colormap,
    pub(crate) steps: Option<RangeInclusive<u64>>,
    pub(crate) crop: Option<Bounds>,
    pub(crate) line_width: Option<f64>,
    pub(crate) line_color: Option<Color>,
    pub(crate) background: Option<Color>,
    pub(crate) labels: Labels,
    pub(crate) markers: Vec<Marker>,
    pub(crate) animation: AnimationKind,
    pub(crate) duration: Option<f64>,
    pub(crate) fps: u32,
    pub(crate) hold: Option<f64>,
    pub(crate) plays: Option<u16>,
    pub(crate) poster: bool,
    pub(crate) max_bytes: Option<u64>,
    pub(crate) credit: Option<Credit>,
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
            theme: CustomTheme::default(),
            plain: false,
            cell: None,
            title: None,
            color_by: None,
            colormap: Colormap::default(),
            steps: None,
            crop: None,
            line_width: None,
            line_color: None,
            background: None,
            labels: Labels::default(),
            markers: Marker::ALL.iter().map(|(_, marker)| *marker).collect(),
            animation: AnimationKind::default(),
            duration: None,
            fps: 25,
            hold: None,
            plays: None,
            poster: false,
            max_bytes: None,
            credit: None,
        }
    }

    /// Sets a theme with colours or a font of your own.
    pub fn custom_theme(self, theme: CustomTheme) -> Self {
        Self { theme, ..self }
    }

    setters! {
        /// Sets the size in pixels.
        size(width: u32, height: u32) = Some((width, height));
        /// Sets the theme.
        theme(theme: Theme) = CustomTheme::new(theme);
        /// Sets whether to draw the board alone, with no text, legend or close-up.
        plain(plain: bool) = plain;
        /// Sets the pixels a cell. With no size, the figure is as large as that needs.
        cell(pixels: f64) = Some(pixels);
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
        line_width(pixels: f64) = Some(pixels);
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

    /// The size in pixels, unless it follows from the cells'.
    pub(crate) fn fixed_size(&self) -> Option<(u32, u32)> {
        if self.cell.is_some() { self.size } else { self.size.or(Some(DEFAULT_SIZE)) }
    }

    pub(crate) fn colors(&self) -> Colors {
        Colors::new(self.theme.base, &self.theme.colors, self.background, self.colormap)
    }

    pub(crate) fn shows(&self, marker: Marker) -> bool {
        self.markers.contains(&marker)
    }

    /// The same style for a figure of `size`, made smaller by `share`.
    pub(crate) fn shrunk(&self, (width, height): (u32, u32), share: f64) -> Self {
        let side =
            |pixels: u32| (f64::from(pixels) * share).round().max(limits::SMALLEST_SIDE as f64);
        Self {
            size: Some((side(width) as u32, side(height) as u32)),
            cell: self.cell.map(|pixels| (pixels * share).max(*limits::CELL.start())),
            line_width: self
                .line_width
                .map(|pixels| (pixels * share).max(*limits::LINE_WIDTH.start())),
            ..self.clone()
        }
    }

    /// Refuses a value that is past a limit.
    pub(crate) fn check(&self) -> Result<()> {
        for side in self.size.into_iter().flat_map(<[u32; 2]>::from) {
            within(side.into(), limits::SMALLEST_SIDE, limits::SIDE).map_err(|e| e.at("a side"))?;
        }
        let decimals = [
            ("a cell's pixels", self.cell, limits::CELL),
            ("the line's pixels", self.line_width, limits::LINE_WIDTH),
            ("the seconds in all", self.duration, 0.02..=limits::SECONDS),
            ("the seconds held", self.hold, 0.0..=limits::SECONDS),
        ];
        for (what, value, allowed) in decimals {
            if value.is_some_and(|value| !allowed.contains(&value)) {
                let (lowest, highest) = allowed.into_inner();
                let advice = format!("write a number from {lowest} to the limit of {highest}");
                return Err(Error::request(advice).at(what));
            }
        }
        within(self.fps.into(), 1, limits::FPS).map_err(|e| e.at("frames a second"))?;
        if let Some(name) = self.theme.font_file() {
            return Err(Error::request(format!(
                "font {name}: only a theme file that the command reads may name a font; in a \
                 program, give its bytes to CustomTheme::font"
            )));
        }
        if self.plays == Some(0) || self.max_bytes == Some(0) {
            return Err(Error::request("the least allowed for plays and for bytes is 1"));
        }
        if self.title.as_ref().is_some_and(|title| title.chars().count() > limits::TITLE) {
            return Err(Error::request(format!("the limit is {} characters", limits::TITLE)));
        }
        if let Some(steps) = self.steps.as_ref().filter(|steps| steps.is_empty()) {
            let (high, low) = (steps.start(), steps.end());
            return Err(Error::request(format!("put the lower end first: {low}..{high}")));
        }
        if self.crop.is_some_and(|crop| crop.clipped(Squares::NUMBERED) != crop) {
            let limit = grouped(limits::COORDINATE as u64);
            return Err(Error::request(format!("the limit is {limit} cells from (0, 0)")));
        }
        match (self.hold, self.duration) {
            (Some(hold), Some(duration)) if hold > duration => Err(Error::request(format!(
                "--hold {hold} is longer than --duration {duration}, which includes it; lower --hold"
            ))),
            _ => Ok(()),
        }
    }
}
