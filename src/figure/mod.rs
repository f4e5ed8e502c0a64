//! Figures: a subject as panels of layers, with a header and a legend, at each moment.

mod annotations;
mod arrangement;
mod bars;
mod callouts;
#[allow(dead_code)]
mod camera;
mod chart;
mod choices;
mod comparison;
#[allow(dead_code)]
mod cues;
mod custom_theme;
mod family;
mod field;
mod header;
mod highlight;
mod layers;
mod layout;
mod legend;
mod length;
mod look;
mod page;
#[allow(dead_code)]
mod panel;
mod places;
mod playback;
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
pub use length::Length;
pub(crate) use style::Credit;
pub use style::{AnimationKind, Chapter, ColorBy, Labels, Marker, Part, Style};
pub use theme::Theme;
