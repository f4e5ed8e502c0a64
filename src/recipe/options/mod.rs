//! Finds options: by name, by command, and by whether they decide the result or can be varied.

mod declare;
mod table;

pub(super) use table::{COMMAND, NEEDS_VALUES, TITLE, VARY};

use self::table::{GROUPS, OptionGroup};
use super::braces;
use super::command::Command;
use super::option::{OptionInfo, OptionKind};
use super::settings::{Job, Settings};
use super::variation::Variation;
use crate::base::error::Result;
use crate::base::names;
use crate::base::option_name::OptionName;

impl OptionGroup {
    /// A comparison takes every option, for its panels.
    fn is_for(&self, command: Command) -> bool {
        command == Command::Compare || self.commands.contains(&command)
    }
}

impl OptionInfo {
    /// Every option, in the order of the help. Those under one heading come together.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        GROUPS.iter().flat_map(|group| group.options)
    }

    /// The option `name`, in any letter case and with `_` for `-`.
    ///
    /// # Errors
    /// If there is no such option.
    pub fn named(name: &str) -> Result<&'static Self> {
        names::find("option", &spelling(name), Self::all().map(|option| (option.name(), option)))
    }

    /// Nothing for a key of a recipe that is no flag.
    fn group(&self) -> Option<&'static OptionGroup> {
        GROUPS.iter().find(|group| group.options.iter().any(|option| option.id == self.id))
    }

    /// The heading that it has in the help.
    pub fn heading(&self) -> &'static str {
        self.group().map_or("", |group| group.heading)
    }

    /// Whether `command` takes it. [`Recipe::options`](crate::Recipe::options) says the same for a
    /// whole recipe, which may have a trace.
    pub fn applies_to(&self, command: Command) -> bool {
        self.group().is_some_and(|group| group.is_for(command)) && !self.not_for.contains(&command)
    }

    /// Whether it says how a trace is read.
    pub fn is_for_traces(&self) -> bool {
        self.group().is_some_and(|group| group.is_for_traces)
    }

    /// Whether it decides what is computed, and not only how that is shown or written.
    pub fn decides_subject(&self) -> bool {
        self.group().is_some_and(|group| group.decides)
    }

    /// Whether it changes how a [`Scene`](crate::Scene) of `command` looks. A scene has no page, no
    /// motion and no crop of its own.
    pub fn styles_scene(&self, command: Command) -> bool {
        use OptionName::{Caption, Cell, ColorBy, Crop, Highlight, LineColor, LineWidth};
        use OptionName::{Mark, Markers, Plain, Size, Steps};
        match self.id {
            Size | Plain | Cell | Crop => false,
            ColorBy | Steps | Markers => command == Command::Walk,
            LineWidth | LineColor => matches!(command, Command::Walk | Command::Distance),
            Caption | Mark | Highlight => true,
            _ => self.heading() == "Look",
        }
    }

    /// Whether it says which terms of a subject the b-file holds, or how it numbers them.
    pub fn selects_terms(&self) -> bool {
        use OptionName::{Offset, Terms, Transform, Where};
        matches!(self.id, Terms | Where | Transform | Offset)
    }

    /// Its default. `None` where that is automatic, or where there is none.
    pub fn default_value(&self) -> Option<String> {
        let command = self.group()?.commands.first().copied().unwrap_or_default();
        let job = Job::new(command, self.is_for_traces(), Variation::default());
        (self.write)(&Settings { job, ..Settings::default() }).pop()
    }
}

/// Every option, and the keys of a recipe that are read like one.
pub(super) fn keys() -> impl Iterator<Item = &'static OptionInfo> {
    OptionInfo::all().chain([&COMMAND, &NEEDS_VALUES])
}

/// The options that can have an effect under `settings`.
pub(super) fn taken(settings: &Settings) -> impl Iterator<Item = &'static OptionInfo> + use<> {
    let (command, is_trace) = (settings.command(), settings.is_trace());
    OptionInfo::all()
        .filter(move |option| option.applies_to(command) || (is_trace && option.is_for_traces()))
}

/// Those that decide the result, with the command.
pub(super) fn deciding(settings: &Settings) -> impl Iterator<Item = &'static OptionInfo> {
    [&COMMAND].into_iter().chain(taken(settings).filter(|option| option.decides_subject()))
}

/// The options that `--vary` can set under `command`, and whose values may have braces.
pub(super) fn variable(command: Command) -> impl Iterator<Item = &'static OptionInfo> {
    let varied = if command == Command::Sweep { Command::Walk } else { command };
    let groups = GROUPS.iter().filter(move |group| group.decides && group.is_for(varied));
    let options = groups.flat_map(|group| group.options);
    options.filter(|option| option.kind != OptionKind::File && !option.repeats)
}

/// The option that `--vary` can set by `name` under `command`, if there is one.
pub(super) fn varied(name: &str, command: Command) -> Option<&'static OptionInfo> {
    let name = names::normal(name);
    variable(command).find(|option| option.name() == name)
}

/// The value of `option`, if it is one only once its braces are filled in.
pub(super) fn template<'a>(option: &OptionInfo, values: &'a [String]) -> Option<&'a String> {
    let may_have_braces = || varied(option.name(), Command::Compare).is_some();
    values.first().filter(|text| text.contains('{') && may_have_braces())
}

/// Whether a varied name sets `option` even where braces use that name. Only those that `--vary` has
/// had from the first do: scripts may have taken any later option's name for a number of their own.
fn owns_name(option: &OptionInfo) -> bool {
    use OptionName::*;
    #[rustfmt::skip]
    const FIRST: [OptionName; 24] = [
        Board, Piece, Start, First, Reach, Prefer, Only, Slide, Seek, Walkers, Visits, Backtrack,
        MaxSteps, Radius, To, Starts, Report, Players, Avoid, Mex, Value, Columns, Origin, Outcome,
    ];
    FIRST.contains(&option.id)
}

/// The option that `name`, which `variation` varies, sets under `command`, if it sets one.
pub(super) fn set_by(
    name: &str,
    variation: &Variation,
    command: Command,
) -> Option<&'static OptionInfo> {
    varied(name, command).filter(|option| owns_name(option) || !braces::use_name(variation, name))
}

/// Whether `variation` sets `option` under `command`, so that no other value of it counts.
pub(super) fn is_varied(option: &OptionInfo, variation: &Variation, command: Command) -> bool {
    let mut set = variation.varied.iter().filter_map(|one| set_by(&one.name, variation, command));
    set.any(|set| set.id == option.id)
}

/// The options that can have an effect under `settings`, and keep one value throughout.
pub(super) fn unvaried(settings: &Settings) -> impl Iterator<Item = &'static OptionInfo> {
    taken(settings).filter(|option| !is_varied(option, settings.variation(), settings.command()))
}

/// Each option among `given` with its values, in the table's order. Unless it repeats, only its last
/// value counts.
pub(super) fn gathered(
    given: &[(&'static OptionInfo, String)],
) -> impl Iterator<Item = (&'static OptionInfo, Vec<String>)> {
    keys().filter_map(|option| {
        let own = given.iter().filter(|(other, _)| other.id == option.id);
        let mut values: Vec<String> = own.map(|(_, value)| value.clone()).collect();
        let last = values.len().checked_sub(1)?;
        Some((option, if option.repeats { values } else { values.split_off(last) }))
    })
}

/// `key` as the table would spell it.
pub(super) fn spelling(key: &str) -> String {
    let key = names::normal(key);
    let aliased = OptionInfo::all().find(|option| option.alias == Some(&key));
    aliased.map_or(key, |option| option.name().to_owned())
}

/// The option that a recipe's `key` names. `others` are keys that the caller handles itself; they
/// are only there to be suggested.
pub(crate) fn of_key(key: &str, others: &[&'static str]) -> Result<Option<&'static OptionInfo>> {
    let options = keys().map(|option| (option.name(), Some(option)));
    names::find("key", &spelling(key), options.chain(others.iter().map(|other| (*other, None))))
}
