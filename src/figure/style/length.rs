//! Lengths on a page, in pixels or in the units of print.

use std::fmt;
use std::str::FromStr;

use crate::base::error::{Error, Result};
use crate::base::names;
use crate::base::words::parse_count;

/// A length. It parses from `990`, `990px`, `3.3in`, `85mm`, `8.5cm` and `8pt`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Length {
    /// Pixels.
    Pixels(f64),
    /// Inches.
    Inches(f64),
    /// Millimetres.
    Millimetres(f64),
    /// Points, 72 to the inch.
    Points(f64),
}

type LengthUnit = fn(f64) -> Length;

const UNITS: [(&str, LengthUnit); 5] = [
    ("px", Length::Pixels),
    ("in", Length::Inches),
    ("mm", Length::Millimetres),
    ("cm", |centimetres| Length::Millimetres(10.0 * centimetres)),
    ("pt", Length::Points),
];

impl Length {
    /// The length in pixels, at `dpi` of them an inch.
    pub(crate) fn pixels(self, dpi: u32) -> f64 {
        match self {
            Self::Pixels(pixels) => pixels,
            Self::Inches(inches) => inches * f64::from(dpi),
            Self::Millimetres(millimetres) => millimetres * f64::from(dpi) / 25.4,
            Self::Points(points) => points * f64::from(dpi) / 72.0,
        }
    }

    pub(crate) fn is_physical(self) -> bool {
        !matches!(self, Self::Pixels(_))
    }
}

impl FromStr for Length {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // Pixels are counts, which may be written as `2k` or `1,920`.
        if let Ok(pixels) = parse_count(text) {
            return Ok(Self::Pixels(pixels as f64));
        }
        let number = text.trim().trim_end_matches(char::is_alphabetic);
        let Ok(amount) = number.trim().parse() else {
            return Err(Error::request("write a length such as 990, 3.3in, 85mm or 8pt"));
        };
        match &text.trim()[number.len()..] {
            "" => Ok(Self::Pixels(amount)),
            unit => Ok(names::find("unit", unit, UNITS)?(amount)),
        }
    }
}

impl fmt::Display for Length {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pixels(pixels) => write!(formatter, "{pixels}"),
            Self::Inches(inches) => write!(formatter, "{inches}in"),
            Self::Millimetres(millimetres) => write!(formatter, "{millimetres}mm"),
            Self::Points(points) => write!(formatter, "{points}pt"),
        }
    }
}
