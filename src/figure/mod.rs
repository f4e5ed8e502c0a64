//! Figures: a subject as a scene, and that scene on a page, still or moving.

// Each module imports only from those above it.
mod language;

mod style;

pub(crate) mod words;

mod scene;

mod page;

mod animation;

mod charts;

mod layout;

mod viewer;

pub(crate) use animation::timeline::Camera;
pub use language::Language;
pub(crate) use layout::Layout;
pub(crate) use scene::family::FamilyScene;
pub use style::{
    AnimationKind, Chapter, ColorBy, CustomTheme, Labels, Length, Marker, Part, Style, Theme,
};
pub(crate) use style::{Authors, Credit, Font, papers};
pub(crate) use viewer::Viewer;
pub use viewer::{Facts, LegendEntry, View, WeighedMove};
