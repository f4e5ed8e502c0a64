//! How a figure is to look: the user's choices, the themes, and the colours and sizes that follow.

mod checks;
mod choices;
mod colors;
mod custom_theme;
mod length;
mod look;
mod paper;
mod theme;
mod values;

pub(crate) use choices::Mark;
pub use choices::{AnimationKind, Chapter, ColorBy, Labels, Marker, Part};
pub(crate) use colors::{Colors, GREYS, readable_on};
pub use custom_theme::CustomTheme;
pub(crate) use custom_theme::Font;
pub use length::Length;
pub(crate) use look::{LEGEND_TEXT, Look, SMALL_TEXT};
pub(crate) use paper::papers;
pub use theme::Theme;
pub use values::Style;
pub(crate) use values::{Authors, Credit};
