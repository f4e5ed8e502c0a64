//! Finds options: by name, by command, and by whether they decide the result or can be varied.

mod table;

pub(crate) use table::{COMMAND, GROUPS, Group};
pub(super) use table::{NEEDS_VALUES, TITLE, VARY};

use super::option::{Form, Opt};
use super::settings::{Command, Settings};
use crate::base::error::Result;
use crate::base::names;

pub(crate) fn all() -> impl Iterator<Item = &'static Opt> {
    GROUPS.iter().flat_map(|group| group.options).chain([&COMMAND, &NEEDS_VALUES])
}

/// The groups that can have an effect under `settings`.
fn groups(settings: &Settings) -> impl Iterator<Item = &'static Group> {
    GROUPS.iter().filter(|group| {
        group.is_for(settings.command) || (group.is_for_traces && settings.is_trace)
    })
}

/// The options that can have an effect under `settings`.
pub(super) fn taken(settings: &Settings) -> impl Iterator<Item = &'static Opt> {
    let options = groups(settings).flat_map(|group| group.options);
    options.filter(|option| !option.not_for.contains(&settings.command))
}

/// Those that decide the result, with the command.
pub(super) fn deciding(settings: &Settings) -> impl Iterator<Item = &'static Opt> {
    let options = groups(settings).filter(|group| group.decides).flat_map(|group| group.options);
    [&COMMAND]
        .into_iter()
        .chain(options.filter(|option| !option.not_for.contains(&settings.command)))
}

pub(super) fn decides(option: &Opt) -> bool {
    let mut deciding = GROUPS.iter().filter(|group| group.decides).flat_map(|group| group.options);
    deciding.any(|other| other.name == option.name)
}

/// The options that `--vary` can set under `command`, and whose values may have braces.
pub(super) fn variable(command: Command) -> impl Iterator<Item = &'static Opt> {
    let varied = if command == Command::Sweep { Command::Walk } else { command };
    let groups = GROUPS.iter().filter(move |group| group.decides && group.is_for(varied));
    let options = groups.flat_map(|group| group.options);
    options.filter(|option| !matches!(option.form, Form::File | Form::Repeated))
}

/// The option that the varied `name` sets, if it sets one.
pub(super) fn varied(name: &str, command: Command) -> Option<&'static Opt> {
    let name = names::normal(name);
    variable(command).find(|option| option.name == name)
}

/// Whether `text` is a value of `option` only once its braces are filled in.
pub(super) fn is_template(option: &Opt, text: &str) -> bool {
    text.contains('{') && varied(option.name, Command::Compare).is_some()
}

/// Whether `--vary` sets the option `name`, so that no other value of it counts.
pub(super) fn is_varied(name: &str, settings: &Settings) -> bool {
    let mut set = settings.vary.iter().filter_map(|one| varied(&one.name, settings.command));
    set.any(|set| set.name == name)
}

/// `key` as the table would spell it.
pub(super) fn spelling(key: &str) -> String {
    let key = names::normal(key);
    all().find(|option| option.alias == Some(&key)).map_or(key, |option| option.name.to_owned())
}

/// The option that `key` names. `others` are keys that the caller handles itself; they are only
/// there to be suggested.
pub(crate) fn named(key: &str, others: &[&'static str]) -> Result<Option<&'static Opt>> {
    let options = all().map(|option| (option.name, Some(option)));
    names::find("key", &spelling(key), options.chain(others.iter().map(|other| (*other, None))))
}
