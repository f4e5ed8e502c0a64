//! The built-in themes.

use crate::base::names::choice;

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
pub(super) struct Swatches {
    pub(super) background: u32,
    pub(super) text: u32,
    pub(super) muted: u32,
    pub(super) inbound: u32,
    /// A placement's first army. On a dark page it is charcoal, or it would look like a hole.
    pub(super) black: u32,
    pub(super) steps: &'static [u32],
    /// For things that have no order, the most telling first. The first four are 15 points of luma
    /// apart, and so are the last four.
    pub(super) categories: [u32; 8],
    pub(super) highlights: [u32; 3],
    /// A thin one-colour line, and round markers.
    pub(super) is_classic: bool,
}

pub(super) const DARK: Swatches = Swatches {
    background: 0x0e1117,
    text: 0xf0f2f6,
    muted: 0x9ba4b5,
    inbound: 0x5fe3a1,
    black: 0x313030,
    steps: &[0x8f7bff, 0xe06bd8, 0xffa07a, 0xfff1d6],
    categories: [0x8f7bff, 0xffa07a, 0xb0f8f3, 0x2a6ce0, 0xff96dc, 0xfbe9a0, 0x2fc190, 0xe03440],
    highlights: [0x45d0dd, 0xe868c8, 0xffa07a],
    is_classic: false,
};

pub(super) const LIGHT: Swatches = Swatches {
    background: 0xffffff,
    text: 0x181b26,
    muted: 0x596178,
    inbound: 0x0a9150,
    black: 0x1c1b20,
    steps: &[0x241a5e, 0x7229a8, 0xcb2f83, 0xee8420],
    categories: [0x5b41c9, 0xf29a2e, 0x1aa8b8, 0x6b0f2a, 0xdc4c96, 0x0a4620, 0x7db0f2, 0xd02424],
    highlights: [0x12a3b4, 0xcb2f83, 0xee8420],
    is_classic: false,
};

const CLASSIC: Swatches =
    Swatches { background: 0x000000, text: 0xffffff, muted: 0xa8a8a8, is_classic: true, ..DARK };

impl Theme {
    pub(super) fn swatches(self) -> Swatches {
        match self {
            Self::Dark => DARK,
            Self::Light => LIGHT,
            Self::Classic => CLASSIC,
        }
    }

    pub(crate) fn about(self) -> &'static str {
        match self {
            Self::Dark => "for screens and slides",
            Self::Light => "for print",
            Self::Classic => "a thin one-colour line and round dots, as in the OEIS images",
        }
    }
}
