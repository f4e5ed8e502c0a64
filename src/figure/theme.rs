//! Themes, and the colours that a theme and the user's own come to.

use crate::base::names::choice;
use crate::draw::{Color, Colormap, Ramp};

/// The markers keep Scott R. Shannon's colours in every theme.
pub(crate) const START: Color = Color::hex(0x19c85a);
pub(crate) const END: Color = Color::hex(0xff3131);
pub(crate) const BLOCKER: Color = Color::hex(0x2f8bff);
pub(crate) const UNVISITED: Color = Color::hex(0xffdc1e);

/// The colours that a GIF's palette must hold exactly.
pub(crate) const EXACT_COLORS: [Color; 6] =
    [START, END, BLOCKER, UNVISITED, Color::BLACK, Color::WHITE];

choice! {
    /// The colours and manner of a picture.
    pub enum Theme as "theme" {
        /// For screens and slides.
        #[default]
        Dark = "dark",
        /// For print.
        Light = "light",
        /// A thin one-colour line and round dots, as in Scott R. Shannon's OEIS images.
        Classic = "classic",
    }
}

/// A theme's line of the table.
#[derive(Clone, Copy)]
struct Swatches {
    background: u32,
    text: u32,
    muted: u32,
    inbound: u32,
    steps: &'static [u32],
    /// For things that have no order, the most telling first.
    categories: &'static [u32],
    /// A thin one-colour line, and round markers.
    austere: bool,
}

const DARK: Swatches = Swatches {
    background: 0x0e1117,
    text: 0xf0f2f6,
    muted: 0x9ba4b5,
    inbound: 0x5fe3a1,
    steps: &[0x8f7bff, 0xe06bd8, 0xffa07a, 0xfff1d6],
    categories: &[0x8f7bff, 0xffa07a, 0x45d0dd, 0xe868c8, 0xf3dc7c, 0x62cc8a, 0x4a8ff0, 0xe8555f],
    austere: false,
};

const LIGHT: Swatches = Swatches {
    background: 0xffffff,
    text: 0x181b26,
    muted: 0x596178,
    inbound: 0x0a9150,
    steps: &[0x241a5e, 0x7229a8, 0xcb2f83, 0xee8420],
    categories: &[0x5b41c9, 0xee8420, 0x12a3b4, 0xcb2f83, 0xc9ac12, 0x2e9a58, 0x74a9f0, 0x9c2f26],
    austere: false,
};

const CLASSIC: Swatches =
    Swatches { background: 0x000000, text: 0xffffff, muted: 0xa8a8a8, austere: true, ..DARK };

impl Theme {
    fn swatches(self) -> Swatches {
        match self {
            Self::Dark => DARK,
            Self::Light => LIGHT,
            Self::Classic => CLASSIC,
        }
    }

    #[cfg(feature = "cli")]
    pub(crate) fn about(self) -> &'static str {
        match self {
            Self::Dark => "for screens and slides",
            Self::Light => "for print",
            Self::Classic => "a thin one-colour line and round dots, as in the OEIS images",
        }
    }
}

/// Every colour that a picture is drawn with.
#[derive(Clone)]
pub(crate) struct Colors {
    /// What the picture is cleared to. It may be clear.
    pub(crate) page: Color,
    /// The solid colour that the picture is meant to be seen on.
    pub(crate) background: Color,
    pub(crate) text: Color,
    pub(crate) muted: Color,
    /// The shades of a chequered board. Hexagons need all three.
    pub(crate) cells: [Color; 3],
    pub(crate) inbound: Color,
    /// For lines: every shade stands out from the background.
    pub(crate) steps: Ramp,
    /// For filled cells, from near to far.
    pub(crate) heat: Ramp,
    pub(crate) categories: Vec<Color>,
    pub(crate) austere: bool,
}

impl Colors {
    pub(crate) fn new(theme: Theme, page: Option<Color>, colormap: Colormap) -> Self {
        let own = theme.swatches();
        let background =
            page.filter(|page| *page != Color::CLEAR).unwrap_or(Color::hex(own.background));
        // On a background of the opposite lightness, the theme's own colours could not be read.
        let swatches = match (background.is_light(), Color::hex(own.background).is_light()) {
            (true, false) => LIGHT,
            (false, true) => DARK,
            _ => own,
        };
        let (text, muted) = (Color::hex(swatches.text), Color::hex(swatches.muted));
        let steps = match colormap.ramp() {
            None => Ramp::through(swatches.steps),
            Some(ramp) if colormap == Colormap::Rainbow => ramp,
            Some(ramp) if background.is_light() => ramp.between(0.0, 0.8),
            Some(ramp) => ramp.between(0.28, 1.0),
        };
        let heat = match colormap.ramp().or(Colormap::Magma.ramp()) {
            Some(ramp) if colormap != Colormap::Rainbow => ramp.between(0.97, 0.17),
            other => other.unwrap_or_else(|| steps.clone()),
        };
        // Pure black needs a longer stride in Oklab before a shade shows at all.
        let lift = if background == Color::BLACK { 0.2 } else { 0.0 };
        let shades = if background.is_light() { [0.03, 0.1, 0.16] } else { [0.07, 0.14, 0.2] };
        Self {
            page: page.unwrap_or(background),
            background,
            text,
            muted,
            cells: shades.map(|share| background.mix(muted, share + lift)),
            inbound: Color::hex(swatches.inbound),
            steps,
            heat,
            categories: swatches.categories.iter().map(|rgb| Color::hex(*rgb)).collect(),
            austere: own.austere,
        }
    }
}
