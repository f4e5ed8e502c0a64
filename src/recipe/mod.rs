//! Options as text, the catalogue, and the way from a request to its output.

mod braces;
pub(crate) mod catalogue;
pub(crate) mod data;
mod distinctions;
pub(crate) mod document;
mod fill;
mod given;
mod members;
pub(crate) mod option;
pub(crate) mod options;
pub(crate) mod output;
mod output_checks;
pub(crate) mod picture;
mod plan;
mod settings;
mod stages;
mod stored;
pub(crate) mod theme_file;
mod toml_text;
pub(crate) mod values;
pub(crate) mod variation;

pub use given::Recipe;
#[cfg(feature = "cli")]
pub(crate) use {
    plan::Plan,
    settings::{Command, Settings},
};
