//! Figures: a subject as panels of layers, with a header and a legend, at each moment.

mod chart;
mod custom_theme;
mod field;
mod header;
mod layers;
mod layout;
mod legend;
mod look;
mod page;
mod panel;
mod scale;
mod style;
mod symbols;
mod theme;
mod timing;
mod view;
mod viewport;
mod walk;
pub(crate) mod words;

pub(crate) use chart::Camera;
pub use custom_theme::CustomTheme;
pub(crate) use custom_theme::Font;
pub(crate) use layout::Layout;
pub(crate) use style::Credit;
pub use style::{AnimationKind, ColorBy, Labels, Marker, Style};
pub use theme::Theme;
