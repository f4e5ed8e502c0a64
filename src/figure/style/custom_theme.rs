//! A theme with the user's own colours and font.

use image::{Rgb, Rgba};

use super::colors::Chosen;
use super::theme::Theme;
use crate::base::error::Result;
use crate::draw::Color;
use crate::draw::font::Face;

/// A [`Theme`] with colours and a font of your own: what a theme file says. Text and lines that
/// would not show on the background are made lighter or darker until they do.
///
/// ```
/// use hoofprint::{CustomTheme, Figure, Rule, Style, Theme, Walk};
/// use image::{Rgb, Rgba};
///
/// let ivory = Rgba([255, 255, 240, 255]);
/// let theme = CustomTheme::new(Theme::Light).background(ivory).end(Rgb([128, 0, 0]));
/// let style = Style::new().size(320, 180).custom_theme(theme);
/// let figure = Figure::new(Walk::new(&Rule::new())?, &style)?;
/// assert_eq!(*figure.image()?.get_pixel(0, 0), ivory);
/// # Ok::<(), hoofprint::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct CustomTheme {
    pub(crate) base: Theme,
    pub(crate) colors: Chosen,
    pub(crate) font: Option<Font>,
}

/// What is known of a theme's font.
#[derive(Clone, Debug)]
pub(crate) enum Font {
    Read(Face),
    /// The file that a theme file names, which nobody has read yet.
    File(String),
    /// The name of the font that a picture was drawn in.
    Needed(String),
}

fn solid(Rgb([red, green, blue]): Rgb<u8>) -> Color {
    Color([red, green, blue, 255])
}

impl CustomTheme {
    /// `base`, as yet unchanged.
    pub fn new(base: Theme) -> Self {
        Self { base, ..Self::default() }
    }

    /// Sets the background. An alpha of 0 makes it transparent, and any other counts as solid.
    pub fn background(mut self, color: Rgba<u8>) -> Self {
        self.colors.background = Some(Color::solid_or_clear(color.0));
        self
    }

    /// Sets the colour of text. Captions take a fainter shade of it.
    pub fn text(mut self, color: Rgb<u8>) -> Self {
        self.colors.text = Some(solid(color));
        self
    }

    /// Sets the colour of names, letters and the numbering's line. It also leads the colours of
    /// categories, and makes a ramp if there is no other.
    pub fn accent(mut self, color: Rgb<u8>) -> Self {
        self.colors.accent = Some(solid(color));
        self
    }

    /// Sets the colour of the board: of a chequer's first shade, and of a placement's empty squares.
    pub fn board(mut self, color: Rgb<u8>) -> Self {
        self.colors.board = Some(solid(color));
        self
    }

    /// Sets the colours that steps, distances and lengths run through, evenly spaced.
    pub fn ramp(mut self, colors: &[Rgb<u8>]) -> Self {
        self.colors.ramp = colors.iter().copied().map(solid).collect();
        self
    }

    /// Sets the colours of the first players and walkers.
    pub fn players(mut self, colors: &[Rgb<u8>]) -> Self {
        self.colors.players = colors.iter().copied().map(solid).collect();
        self
    }

    /// Sets the colour of the start's marker.
    pub fn start(mut self, color: Rgb<u8>) -> Self {
        self.colors.start = Some(solid(color));
        self
    }

    /// Sets the colour of the trap's or the goal's marker.
    pub fn end(mut self, color: Rgb<u8>) -> Self {
        self.colors.end = Some(solid(color));
        self
    }

    /// Sets the colour of the cells around a trap.
    pub fn blockers(mut self, color: Rgb<u8>) -> Self {
        self.colors.blockers = Some(solid(color));
        self
    }

    /// Sets the colour of the lowest unvisited square's marker.
    pub fn unvisited(mut self, color: Rgb<u8>) -> Self {
        self.colors.unvisited = Some(solid(color));
        self
    }

    /// Sets the font of all text, from the bytes of a TrueType or OpenType file. The embedded fonts
    /// give the letters that it lacks. One copy of each font is kept until the program ends.
    ///
    /// # Errors
    /// If the bytes are no such font, or it has colours of its own.
    pub fn font(self, bytes: &[u8]) -> Result<Self> {
        Ok(Self { font: Some(Font::Read(Face::from_bytes(bytes)?)), ..self })
    }

    /// The file that the theme's TOML names as its font, until [`Self::font`] is given its bytes.
    pub fn font_file(&self) -> Option<&str> {
        match &self.font {
            Some(Font::File(name)) => Some(name),
            _ => None,
        }
    }

    pub(crate) fn face(&self) -> Option<Face> {
        match self.font {
            Some(Font::Read(face)) => Some(face),
            _ => None,
        }
    }
}
