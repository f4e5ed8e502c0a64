//! Options as text, the catalogue, and the way from a request to its output.

pub(crate) mod catalogue;
pub(crate) mod data;
pub(crate) mod document;
mod given;
pub(crate) mod option;
pub(crate) mod options;
pub(crate) mod output;
pub(crate) mod picture;
mod plan;
mod settings;
mod stages;
mod stored;
pub(crate) mod theme_file;
mod toml_text;
pub(crate) mod values;

pub use given::Recipe;
#[cfg(feature = "cli")]
pub(crate) use {plan::Plan, settings::Command};
