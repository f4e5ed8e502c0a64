//! The recipe that a picture carries.

use super::document::{self, FORMAT_VERSION, SOURCE_KEY, TRACE_KEY, VERSION_KEY};
use super::option::Opt;
use super::options::{self, COMMAND};
use super::settings::Settings;
use crate::base::names::Choice;

/// Defaults are written out, so that a later release with other defaults draws the same thing;
/// automatic values stay automatic. `typed` gives a value as the user spelt it.
pub(super) fn recipe(settings: &Settings, typed: impl Fn(&Opt) -> Option<String>) -> String {
    let mut text = document::line(VERSION_KEY, &FORMAT_VERSION.to_string());
    text += &document::line(COMMAND.name, settings.command.name());
    if let Some(credit) = &settings.style.credit {
        text += &document::line(SOURCE_KEY, &credit.id);
    }
    if settings.is_trace {
        text += &document::line(TRACE_KEY, "true");
    }
    for option in options::taken(settings) {
        if let Some(value) = typed(option).or_else(|| (option.write)(settings)) {
            text += &document::line(option.name, &value);
        }
    }
    text
}
