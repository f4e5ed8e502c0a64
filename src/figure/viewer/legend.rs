//! A scene's legend for a program that lays it out itself.

use image::{Rgba, RgbaImage};
use kurbo::Point;

use crate::base::error::Result;
use crate::draw::{Color, DisplayList};
use crate::figure::scene::explanation::Explanation;
use crate::figure::style::Look;
use crate::figure::words::Phrase;

/// The room around a symbol, in reference pixels, for the rim of a marker.
const MARGIN: f64 = 8.0;

/// One line of a [`Scene`](crate::Scene)'s legend: a symbol, a bar of colours or a footnote.
#[derive(Clone, Debug, PartialEq)]
pub struct LegendEntry {
    text: String,
    symbol: Option<RgbaImage>,
    colors: Vec<Rgba<u8>>,
    ends: Option<[String; 2]>,
}

fn rgba(colors: &[Color]) -> Vec<Rgba<u8>> {
    colors.iter().map(|color| Rgba(color.0)).collect()
}

impl LegendEntry {
    /// The entry of `explanation`, unless that is for a page alone. `paint` makes pixels.
    pub(super) fn new(
        explanation: Explanation,
        look: &Look,
        paint: impl Fn(&DisplayList) -> Result<RgbaImage>,
    ) -> Result<Option<Self>> {
        let entry = Self { text: String::new(), symbol: None, colors: Vec::new(), ends: None };
        let language = &look.language;
        Ok(match explanation {
            Explanation::Scale => None,
            Explanation::Symbol(symbol, role) => {
                let side = look.px(symbol.side() + MARGIN).ceil();
                let size = (side as u32, side as u32);
                let mut list = DisplayList::new(size, Color::CLEAR, look.colors.background);
                symbol.draw(&mut list.root, look, Point::new(side / 2.0, side / 2.0));
                Some(Self { text: role.text(language), symbol: Some(paint(&list)?), ..entry })
            }
            Explanation::Bar(bar) => Some(Self {
                colors: rgba(bar.ramp.shades()),
                ends: Some(bar.ends.wordings().map(|end| end.text(language))),
                ..entry
            }),
            Explanation::Bands(bands, quantity) => {
                let ends = [
                    bands.first.text(language),
                    quantity.bands_name(Some(bands.last)).text(language),
                ];
                Some(Self { colors: rgba(&bands.colors), ends: Some(ends), ..entry })
            }
            Explanation::Note(note) => Some(Self { text: note.text(language), ..entry }),
        })
    }

    /// The words of a symbol or of a footnote. A bar has none but its [ends](Self::ends).
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The symbol on a clear background, as large as the view draws it.
    pub fn symbol(&self) -> Option<&RgbaImage> {
        self.symbol.as_ref()
    }

    /// The colours of a bar from its low end on, each for an equal part of it.
    pub fn colors(&self) -> &[Rgba<u8>] {
        &self.colors
    }

    /// The words at the low end of a bar and at its high end.
    pub fn ends(&self) -> Option<[&str; 2]> {
        self.ends.as_ref().map(|ends| ends.each_ref().map(String::as_str))
    }
}
