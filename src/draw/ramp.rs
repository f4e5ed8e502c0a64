//! Colour ramps as lookup tables, and the colour maps that users can name.

use std::sync::Arc;

use super::color::Color;
use crate::base::names::choice;

const SHADES: usize = 256;
const RAINBOW: [u32; 7] = [0xff4d4d, 0xff9f1c, 0xf5e030, 0x3ddc5f, 0x22d3ee, 0x4d7cff, 0xc55cff];

/// Colours for the values from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ramp(Arc<[Color; SHADES]>);

impl Ramp {
    pub(crate) fn from_fn(color: impl Fn(f64) -> Color) -> Self {
        Self(Arc::new(std::array::from_fn(|shade| color(shade as f64 / (SHADES - 1) as f64))))
    }

    /// The ramp through one or more evenly spaced stops.
    pub(crate) fn through(stops: &[Color]) -> Self {
        let last = stops.len() - 1;
        Self::from_fn(|value| {
            let position = value * last as f64;
            let below = position as usize;
            stops[below].mix(stops[last.min(below + 1)], position.fract())
        })
    }

    #[inline]
    pub(crate) fn at(&self, value: f64) -> Color {
        self.0[usize::from((value * (SHADES - 1) as f64 + 0.5) as u8)]
    }

    pub(crate) fn shades(&self) -> &[Color] {
        self.0.as_slice()
    }

    /// The same with every shade changed.
    pub(crate) fn recolored(&self, change: impl Fn(Color) -> Color) -> Self {
        Self(Arc::new(self.0.map(change)))
    }

    /// The part from `from` to `to`, which may run backwards, as a ramp of its own.
    pub(crate) fn between(&self, from: f64, to: f64) -> Self {
        Self::from_fn(|value| self.at(from + (to - from) * value))
    }
}

choice! {
    /// The colours of steps, distances and lengths.
    pub enum Colormap as "colour map" {
        /// The theme's own.
        #[default]
        Theme = "theme",
        /// Blue to green to yellow.
        Viridis = "viridis",
        /// Black to purple to cream.
        Magma = "magma",
        /// Black to red to yellow.
        Inferno = "inferno",
        /// Blue to pink to yellow.
        Plasma = "plasma",
        /// Blue to yellow, which every kind of colour vision can read.
        Cividis = "cividis",
        /// Red to violet.
        Rainbow = "rainbow",
    }
}

impl Colormap {
    /// The whole map, from its dark end to its light end. `None` for the theme's own.
    pub(crate) fn ramp(self) -> Option<Ramp> {
        let gradient = match self {
            Self::Theme => return None,
            Self::Rainbow => return Some(Ramp::through(&RAINBOW.map(Color::hex))),
            Self::Viridis => colorous::VIRIDIS,
            Self::Magma => colorous::MAGMA,
            Self::Inferno => colorous::INFERNO,
            Self::Plasma => colorous::PLASMA,
            Self::Cividis => colorous::CIVIDIS,
        };
        Some(Ramp::from_fn(|value| {
            let color = gradient.eval_continuous(value);
            Color([color.r, color.g, color.b, 255])
        }))
    }
}
