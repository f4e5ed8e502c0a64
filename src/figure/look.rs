//! The colours and sizes of one figure.

use super::style::Style;
use super::theme::Colors;
use crate::draw::font::{Face, Weight};
use crate::draw::{Color, TextStyle};

/// Sizes throughout this folder are in *reference pixels*: those of a 1920x1080 picture.
const REFERENCE_SHORT_SIDE: f64 = 1080.0;
/// A square picture has less room beside its board, so it counts as a little smaller.
const REFERENCE_LONG_SIDE: f64 = 1350.0;
/// Below this, text could not be read: a small picture drops panels instead.
const LEAST_UNIT: f64 = 0.5;

/// Colours, and the length of a reference pixel.
#[derive(Clone)]
pub(crate) struct Look {
    pub(crate) colors: Colors,
    face: Option<Face>,
    unit: f64,
}

impl Look {
    pub(crate) fn new(style: &Style, (width, height): (u32, u32)) -> Self {
        let (short, long) = (f64::from(width.min(height)), f64::from(width.max(height)));
        let unit = (short / REFERENCE_SHORT_SIDE).min(long / REFERENCE_LONG_SIDE).max(LEAST_UNIT);
        Self { colors: style.colors(), face: style.theme.face(), unit }
    }

    pub(crate) fn px(&self, reference: f64) -> f64 {
        reference * self.unit
    }

    /// Text of `pixels` an em, in the figure's font.
    pub(crate) fn regular(&self, pixels: f64, color: Color) -> TextStyle {
        TextStyle { size: pixels, weight: Weight::Regular, face: self.face, color }
    }

    pub(crate) fn bold(&self, pixels: f64, color: Color) -> TextStyle {
        TextStyle { weight: Weight::Bold, ..self.regular(pixels, color) }
    }

    pub(crate) fn body(&self, size: f64) -> TextStyle {
        self.regular(self.px(size), self.colors.text)
    }

    pub(crate) fn muted(&self, size: f64) -> TextStyle {
        self.regular(self.px(size), self.colors.muted)
    }

    pub(crate) fn strong(&self, size: f64) -> TextStyle {
        self.bold(self.px(size), self.colors.text)
    }
}
