//! Options as text, the catalogue, and the way from a request to its output.

mod braces;
mod builder;
pub(crate) mod catalogue;
mod checks;
mod command;
mod command_line;
pub(crate) mod data;
mod distinctions;
pub(crate) mod document;
mod entries;
mod given;
mod glossary;
mod job;
mod members;
mod neighbours;
pub(crate) mod open;
mod option;
pub(crate) mod options;
pub(crate) mod output;
mod pairs;
mod picture;
mod plan;
mod random;
mod settings;
pub(crate) mod source;
mod stages;
mod stored;
mod theme_file;
mod toml_text;
pub(crate) mod trace;
pub(crate) mod values;
pub(crate) mod variation;

pub use catalogue::Entry;
pub use command::Command;
pub use given::Recipe;
pub use glossary::{Definition, Glossary};
pub use option::{OptionInfo, OptionKind};
#[cfg(feature = "cli")]
pub(crate) use {plan::Plan, settings::Settings};
