//! sRGB colours, mixed in Oklab.

use std::fmt;

use palette::color_difference::{EuclideanDistance, Wcag21RelativeContrast};
use palette::{FromColor, LinSrgb, Mix, Oklab, Srgb};

use crate::base::error::{Error, Result};

/// Red, green, blue, and straight (not premultiplied) alpha. What is drawn is solid or clear: one
/// translucent fill would turn a whole EPS into a bitmap, so a faint colour is a [mix](Self::mix).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Color(pub(crate) [u8; 4]);

impl Color {
    pub(crate) const BLACK: Self = Self::hex(0x000000);
    pub(crate) const WHITE: Self = Self::hex(0xffffff);
    pub(crate) const CLEAR: Self = Self([0; 4]);

    pub(crate) const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    pub(crate) fn solid_or_clear([red, green, blue, alpha]: [u8; 4]) -> Self {
        if alpha == 0 { Self::CLEAR } else { Self([red, green, blue, 255]) }
    }

    /// Reads `#1af`, `#11aaff` (the `#` is optional) or a CSS colour name.
    pub(crate) fn parse(text: &str) -> Result<Self> {
        let text = text.trim().to_ascii_lowercase();
        let digits = text.strip_prefix('#').unwrap_or(&text);
        let hex = digits.bytes().all(|byte| byte.is_ascii_hexdigit()).then(|| digits.parse().ok());
        let color: Option<Srgb<u8>> = palette::named::from_str(&text).or(hex.flatten());
        color.map(|color| Self([color.red, color.green, color.blue, 255])).ok_or_else(|| {
            Error::request("write a colour as '#11aaff', '#1af' or a CSS name such as navy")
        })
    }

    pub(crate) fn alpha(self) -> u8 {
        self.0[3]
    }

    fn linear(self) -> LinSrgb {
        Srgb::new(self.0[0], self.0[1], self.0[2]).into_linear()
    }

    fn oklab(self) -> Oklab {
        Oklab::from_color(self.linear())
    }

    /// The solid colour `share` of the way to `other`.
    pub(crate) fn mix(self, other: Self, share: f64) -> Self {
        let mixed = LinSrgb::from_color(self.oklab().mix(other.oklab(), share as f32));
        // Platforms differ in the last bit of a power. In 32 bits that can change a byte.
        let encoded = Srgb::<f64>::from_linear(mixed.into_format::<f64>());
        let (red, green, blue) = encoded.into_format::<u8>().into_components();
        Self([red, green, blue, 255])
    }

    /// The contrast ratio of WCAG 2.1, from 1 to 21. Alpha is ignored.
    pub(crate) fn contrast(self, other: Self) -> f64 {
        self.linear().relative_contrast(other.linear()).into()
    }

    /// How far it is from `other` in Oklab, where black and white are 1 apart.
    pub(crate) fn distance(self, other: Self) -> f64 {
        self.oklab().distance(other.oklab()).into()
    }

    /// Its grey by Rec. 601, from 0 to 1.
    fn luma(self) -> f64 {
        let [red, green, blue, _] = self.0.map(f64::from);
        (0.299 * red + 0.587 * green + 0.114 * blue) / 255.0
    }

    /// The colour, moved towards black or white until it prints as the same grey as `other`.
    pub(crate) fn as_light_as(self, other: Self) -> Self {
        let (own, wanted) = (self.luma(), other.luma());
        let end = if wanted > own { 1.0 } else { 0.0 };
        let share = if own == end { 0.0 } else { (wanted - own) / (end - own) };
        let moved = |channel: f64| (channel + (255.0 * end - channel) * share).round() as u8;
        let [red, green, blue, _] = self.0.map(f64::from).map(moved);
        Self([red, green, blue, 255])
    }

    /// Whether black reads better on it than white.
    pub(crate) fn is_light(self) -> bool {
        self.contrast(Self::BLACK) > self.contrast(Self::WHITE)
    }

    /// The colour, moved towards `ink` no further than it takes to have a contrast of `ratio` with
    /// all the `backings`.
    pub(crate) fn set_off(self, backings: &[Self], ratio: f64, ink: Self) -> Self {
        let shows = |color: &Self| backings.iter().all(|backing| color.contrast(*backing) >= ratio);
        let moved = (1..50).map(|step| self.mix(ink, f64::from(step) / 50.0));
        std::iter::once(self).chain(moved).find(shows).unwrap_or(ink)
    }

    /// Black or white, whichever reads better on this colour.
    pub(crate) fn contrasting(self) -> Self {
        if self.is_light() { Self::BLACK } else { Self::WHITE }
    }
}

/// `#rrggbb`, without the alpha.
impl fmt::Display for Color {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue, _] = self.0;
        write!(formatter, "#{red:02x}{green:02x}{blue:02x}")
    }
}
