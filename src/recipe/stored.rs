//! The recipe that a picture carries.

use super::document::{self, FORMAT_VERSION, SOURCE_KEY, TRACE_KEY, VERSION_KEY};
use super::option::{Form, Opt};
use super::options::{self, COMMAND, NEEDS_VALUES};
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
    if settings.rule.values.is_some() {
        text += &document::line(NEEDS_VALUES.name, "true");
    }
    for option in options::taken(settings) {
        let typed = if option.form == Form::Resolved { None } else { typed(option) };
        if let Some(value) = typed.or_else(|| (option.write)(settings)) {
            match option.form {
                Form::File => {}
                Form::Repeated => text += &document::array_line(option.name, &value),
                _ => text += &document::line(option.name, &value),
            }
        }
    }
    text
}
