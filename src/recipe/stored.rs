//! The recipe that a picture carries.

use super::command::Command;
use super::document::{self, FORMAT_VERSION, SOURCE_KEY, TRACE_KEY, VERSION_KEY};
use super::given::Recipe;
use super::option::{OptionInfo, OptionKind};
use super::options::{self, COMMAND, NEEDS_VALUES};
use super::settings::{Job, Settings};
use crate::compute::Subject;
use crate::figure::Style;

/// Defaults are written out, so that a later release with other defaults draws the same thing;
/// automatic values stay automatic. `typed` has the values as the user spelt them, and `source` is
/// an A-number.
pub(super) fn recipe(settings: &Settings, source: Option<&str>, typed: &Recipe) -> String {
    let mut text = document::line(VERSION_KEY, &FORMAT_VERSION.to_string());
    text += &document::line(COMMAND.name(), settings.command().name());
    if let Some(source) = source {
        text += &document::line(SOURCE_KEY, source);
    }
    if settings.is_trace() {
        text += &document::line(TRACE_KEY, "true");
    }
    if settings.rule.values.is_some() {
        text += &document::line(NEEDS_VALUES.name(), "true");
    }
    for option in options::unvaried(settings) {
        let values = match (typed.values_of(option.id), option.kind) {
            // A picture holds a theme itself, and only says that it needs values or messages.
            (_, OptionKind::File) => None,
            (Some(_), OptionKind::Theme | OptionKind::Language) => Some((option.write)(settings)),
            (Some(values), _) => Some(values.to_vec()),
            (None, _) => default(option, settings),
        };
        match values {
            Some(values) if option.repeats => text += &document::array_line(option.name(), &values),
            Some(values) => text += &document::line(option.name(), &values.concat()),
            None => {}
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
    if let Job::Compare(job) = &mut settings.job {
        for (index, panel) in job.panels.iter_mut().enumerate() {
            panel.settings.style = style.of_panel(index);
        }
    }
    let spelled = |settings: &Settings| {
        let source = settings.style.credit.as_ref().map(|credit| credit.id.as_str());
        recipe(settings, source, &Recipe::empty())
    };
    let panels = settings.panels().iter().map(|own| panel(&spelled(&own.settings)));
    Some(spelled(&settings) + &panels.collect::<String>())
}

/// The value of an option that was not typed. A comparison's options override its panels' own, so
/// its default is left out unless they all agree with it.
fn default(option: &OptionInfo, settings: &Settings) -> Option<Vec<String>> {
    let values = (option.write)(settings);
    let is_kept = || {
        let mut panels = settings.panels().iter().map(|panel| (option.write)(&panel.settings));
        let is_default = (option.write)(&Settings::default()) == values;
        !option.decides_subject() && (!is_default || panels.all(|own| own == values))
    };
    (!values.is_empty() && (settings.command() != Command::Compare || is_kept())).then_some(values)
}

/// The stored `recipe` of one of a comparison's sources, to follow the comparison's own.
pub(super) fn panel(recipe: &str) -> String {
    format!("[[{SOURCE_KEY}]]\n{recipe}")
}
