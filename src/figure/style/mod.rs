//! How a figure is to look: the user's choices, the themes, and the colours and sizes that follow.

mod checks;
mod choices;
mod custom_theme;
mod length;
mod look;
mod theme;
mod values;

pub(crate) use choices::Mark;
pub use choices::{AnimationKind, Chapter, ColorBy, Labels, Marker, Part};
pub use custom_theme::CustomTheme;
pub(crate) use custom_theme::Font;
pub use length::Length;
pub(crate) use look::{LEGEND_TEXT, Look, SMALL_TEXT};
pub use theme::Theme;
pub(crate) use theme::{Colors, readable_on};
pub use values::Style;
pub(crate) use values::{Authors, Credit};
