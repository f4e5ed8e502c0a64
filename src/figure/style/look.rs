//! The colours and sizes of one figure.

use super::colors::Colors;
use super::values::{PRINTED_FONT, Style};
use crate::draw::font::{Face, Weight};
use crate::draw::{Color, TextStyle};
use crate::figure::language::Language;

/// Sizes throughout this folder are in *reference pixels*: those of a 1920x1080 picture.
const REFERENCE_SHORT_SIDE: f64 = 1080.0;
/// A square picture has less room beside its board, so it counts as a little smaller.
const REFERENCE_LONG_SIDE: f64 = 1350.0;
/// Below this, text could not be read: a small picture drops panels instead.
const LEAST_UNIT: f64 = 0.5;
/// Where a page is crowded, everything on it may shrink to these shares. A poster is read from afar.
const SCREEN_SHARES: [f64; 3] = [0.9, 0.8, 0.7];
const POSTER_SHARES: [f64; 2] = [0.9, 0.82];
/// The size of the legend's text, which a font size sets.
pub(crate) const LEGEND_TEXT: f64 = 24.0;
/// The size of the text on bars and axes.
pub(crate) const SMALL_TEXT: f64 = 21.0;
/// Where a font size is set, no text is under this share of it.
const LEAST_TEXT_SHARE: f64 = 0.75;
/// Nor is any smaller than this on a poster. On a sheet of A1 that is over 14 points.
const LEAST_POSTER_TEXT: f64 = 9.5;

/// Colours, and the length of a reference pixel.
#[derive(Clone)]
pub(crate) struct Look {
    pub(crate) colors: Colors,
    pub(crate) language: Language,
    face: Option<Face>,
    pub(crate) is_print: bool,
    /// A figure in print stands on a page that has its own margins, and where room is dear.
    pub(crate) is_tight: bool,
    unit: f64,
    least_text: f64,
}

impl Look {
    pub(crate) fn new(style: &Style, (width, height): (u32, u32)) -> Self {
        let (short, long) = (f64::from(width.min(height)), f64::from(width.max(height)));
        let by_size = (short / REFERENCE_SHORT_SIDE).min(long / REFERENCE_LONG_SIDE);
        let (unit, least_text) = match (style.font_pixels(), style.print_dpi()) {
            (Some(font), _) => (font / LEGEND_TEXT, LEAST_TEXT_SHARE * font),
            (None, Some(dpi)) => {
                let font = PRINTED_FONT.pixels(dpi);
                let unit = by_size.max(font / LEGEND_TEXT);
                (unit, (LEAST_TEXT_SHARE * font).max(LEAST_POSTER_TEXT * unit))
            }
            (None, None) => (by_size.max(LEAST_UNIT), 0.0),
        };
        Self {
            colors: style.colors(),
            language: style.language.clone(),
            face: style.theme.face(),
            is_print: style.print_dpi().is_some(),
            is_tight: style.print_dpi().is_some() && !style.is_sheet(),
            unit,
            least_text,
        }
    }

    /// The looks that a page of `size` may have, each smaller than the one before. There is but one
    /// if the user has set a font size, or if smaller text could not be read.
    pub(crate) fn all(style: &Style, size: (u32, u32)) -> Vec<Self> {
        let full = Self::new(style, size);
        let (shares, least): (&[f64], f64) = match (style.font_pixels(), style.print_dpi()) {
            (Some(_), _) => (&[], 0.0),
            (None, Some(dpi)) => (&POSTER_SHARES, PRINTED_FONT.pixels(dpi) / LEGEND_TEXT),
            (None, None) => (&SCREEN_SHARES, LEAST_UNIT),
        };
        let smaller = shares.iter().map(|share| full.scaled(*share)).filter(|it| it.unit >= least);
        [full.clone()].into_iter().chain(smaller).collect()
    }

    /// For a view on a screen, where a reference pixel is `unit` pixels long.
    pub(crate) fn on_screen(style: &Style, unit: f64) -> Self {
        let (colors, face) = (style.colors(), style.theme.face());
        Self {
            colors,
            language: style.language.clone(),
            face,
            is_print: false,
            is_tight: false,
            unit,
            least_text: 0.0,
        }
    }

    /// The same with everything `share` as large.
    pub(crate) fn scaled(&self, share: f64) -> Self {
        Self { unit: self.unit * share, ..self.clone() }
    }

    pub(crate) fn px(&self, reference: f64) -> f64 {
        reference * self.unit
    }

    /// A text size in pixels, raised to the least that the font size allows.
    pub(crate) fn allowed(&self, pixels: f64) -> f64 {
        pixels.max(self.least_text)
    }

    /// `style`, made smaller as far as is allowed if `text` would be wider than `width`.
    pub(crate) fn fitted(&self, style: TextStyle, text: &str, width: f64) -> TextStyle {
        TextStyle { size: self.allowed(style.fitted(text, width).size), ..style }
    }

    /// Text of `pixels` an em, in the figure's font.
    pub(crate) fn regular(&self, pixels: f64, color: Color) -> TextStyle {
        TextStyle { size: pixels, weight: Weight::Regular, face: self.face, color }
    }

    pub(crate) fn bold(&self, pixels: f64, color: Color) -> TextStyle {
        TextStyle { weight: Weight::Bold, ..self.regular(pixels, color) }
    }

    pub(crate) fn body(&self, size: f64) -> TextStyle {
        self.regular(self.allowed(self.px(size)), self.colors.text)
    }

    pub(crate) fn muted(&self, size: f64) -> TextStyle {
        TextStyle { color: self.colors.muted, ..self.body(size) }
    }

    pub(crate) fn strong(&self, size: f64) -> TextStyle {
        self.bold(self.allowed(self.px(size)), self.colors.text)
    }
}
