//! The recipe that a picture carries.

use super::document::{self, FORMAT_VERSION, SOURCE_KEY, TRACE_KEY, VERSION_KEY};
use super::option::{Form, Opt};
use super::options::{self, COMMAND, NEEDS_VALUES};
use super::settings::{Command, Settings};
use crate::base::names::Choice;
use crate::compute::Subject;
use crate::figure::Style;

/// Defaults are written out, so that a later release with other defaults draws the same thing;
/// automatic values stay automatic. `typed` gives a value as the user spelt it, and `source` is
/// an A-number.
pub(super) fn recipe(
    settings: &Settings,
    source: Option<&str>,
    typed: impl Fn(&Opt) -> Option<String>,
) -> String {
    let mut text = document::line(VERSION_KEY, &FORMAT_VERSION.to_string());
    text += &document::line(COMMAND.name, settings.command.name());
    if let Some(source) = source {
        text += &document::line(SOURCE_KEY, source);
    }
    if settings.is_trace {
        text += &document::line(TRACE_KEY, "true");
    }
    if settings.rule.values.is_some() {
        text += &document::line(NEEDS_VALUES.name, "true");
    }
    for option in
        options::taken(settings).filter(|option| !options::is_varied(option.name, settings))
    {
        let value = match typed(option) {
            Some(_) if option.form == Form::Resolved => (option.write)(settings),
            None => default(option, settings),
            typed => typed,
        };
        if let Some(value) = value {
            match option.form {
                Form::File => {}
                Form::Repeated => text += &document::array_line(option.name, &value),
                _ => text += &document::line(option.name, &value),
            }
        }
    }
    text
}

/// The recipe of `subject` in `style`. No recipe spells the rules of a family, which may be any.
pub(super) fn of(subject: &Subject, style: &Style) -> Option<String> {
    if subject.panels().iter().any(|panel| panel.family().is_some()) {
        return None;
    }
    let mut settings = Settings { style: style.clone(), ..Settings::of(subject) };
    for (place, panel) in settings.panels.iter_mut().enumerate() {
        panel.settings.style = style.of_panel(place);
    }
    let spelled = |settings: &Settings| {
        let source = settings.style.credit.as_ref().map(|credit| credit.id.as_str());
        recipe(settings, source, |_| None)
    };
    let panels = settings.panels.iter().map(|own| panel(&spelled(&own.settings)));
    Some(spelled(&settings) + &panels.collect::<String>())
}

/// The value of an option that was not typed. A comparison's options override its panels' own, so
/// its default is left out unless they all agree with it.
fn default(option: &Opt, settings: &Settings) -> Option<String> {
    let value = (option.write)(settings)?;
    let is_kept = || {
        let mut panels = settings.panels.iter().map(|panel| (option.write)(&panel.settings));
        let is_default = (option.write)(&Settings::default()).as_ref() == Some(&value);
        !options::decides(option) && (!is_default || panels.all(|own| own.as_ref() == Some(&value)))
    };
    (settings.command != Command::Compare || is_kept()).then_some(value)
}

/// The stored `recipe` of one of a comparison's sources, to follow the comparison's own.
pub(super) fn panel(recipe: &str) -> String {
    format!("[[{SOURCE_KEY}]]\n{recipe}")
}
