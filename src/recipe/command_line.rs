//! A recipe as a line for a POSIX shell, in and out.

use super::command::Command;
use super::given::Recipe;
use super::option::{OptionInfo, OptionKind};
use super::plan::Plan;
use super::{options, values};
use crate::base::error::{Error, Result};
use crate::base::names;
use crate::base::option_name::OptionName;
use crate::base::words::shell_word;

const PROGRAM: &str = "hoofprint";
/// The command that takes a source, and every option.
const RENDER: &str = "render";
/// What a flag's error quotes of its values, in characters.
const QUOTED: usize = 60;

/// The flags that say where and how the command runs, which no recipe holds: each one's long and
/// short name, and whether it has a value.
const RUNNING_FLAGS: [(&str, Option<&str>, bool); 5] = [
    ("output", Some("o"), true),
    ("format", None, true),
    ("jobs", Some("j"), true),
    (OptionName::MaxMemory.key(), None, true),
    ("quiet", Some("q"), false),
];

impl Recipe {
    /// The recipe of a command line, such as one that [`Self::to_command`] gives. The word
    /// `hoofprint` may be left out. Its outputs, `--jobs`, `--max-memory` and `--quiet` have no effect.
    ///
    /// ```
    /// use hoofprint::Recipe;
    ///
    /// let recipe = Recipe::from_command("hoofprint walk --prefer 'max:gpf(n)' --first 1 -o a.png")?;
    /// assert_eq!(recipe.to_command()?, "hoofprint walk --prefer 'max:gpf(n)'");
    /// # Ok::<(), hoofprint::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the line is no command that draws, or a flag or a value is wrong.
    pub fn from_command(line: &str) -> Result<Self> {
        // `shlex` would take a backslash that continues the line for an empty word.
        let words = shlex::split(&line.replace("\r\n", "\n").replace(" \\\n", " "))
            .ok_or_else(|| Error::request("a quote in the command is never closed"))?;
        let is_prefix = |word: &String| word == "$" || word.rsplit('/').next() == Some(PROGRAM);
        let Arguments { plain, flags } = Arguments::read(words.into_iter().skip_while(is_prefix))?;
        let (name, sources) = plain.split_first().ok_or_else(|| {
            Error::request(format!("write a command, such as `{PROGRAM} {RENDER} A316667`"))
        })?;
        let commands = Command::all().map(|command| (command.name(), Some(command)));
        let command = names::find("command", name, commands.chain([(RENDER, None)]))?;
        let mut recipe = match (command, sources) {
            (None, [source]) => Self::from_source(source),
            (None, _) => return Err(Error::request(format!("`{RENDER}` takes one source"))),
            (Some(Command::Compare), _) => {
                let panels = sources.iter().map(|source| Self::panel_from(source));
                Self::compare(panels.collect::<Result<Vec<_>>>()?)
            }
            (Some(command), []) => Self::empty().computing(command),
            (Some(_), [word, ..]) => {
                return Err(Error::request(format!(
                    "`{word}` belongs to no flag; put quotes around a value that has spaces"
                )));
            }
        };
        for (option, values) in options::gathered(&flags) {
            if command.is_some_and(|command| !option.applies_to(command)) {
                let error = Error::request(format!("`{name}` has no such option; leave it out"));
                return Err(error.at_option(option.id));
            }
            recipe.set_flag(option, &values)?;
        }
        Ok(recipe)
    }

    /// Sets `option` to what its flag was given.
    pub(crate) fn set_flag(&mut self, option: &OptionInfo, values: &[String]) -> Result<()> {
        self.set(option, values).map_err(|error| {
            let shown: String = values::in_a_line(values).chars().take(QUOTED).collect();
            error.at_value(option.id, shown)
        })
    }

    /// A short command that draws the same picture, quoted for a POSIX shell. It has no output.
    ///
    /// # Errors
    /// If the recipe is wrong or past a limit, or names a file and is not [opened](Self::open).
    pub fn to_command(&self) -> Result<String> {
        Ok(Plan::new(&self.spelled_out())?.command_line())
    }
}

/// The words of a command line, sorted.
#[derive(Default)]
struct Arguments {
    /// The command and its sources.
    plain: Vec<String>,
    flags: Vec<(&'static OptionInfo, String)>,
}

impl Arguments {
    fn read(mut words: impl Iterator<Item = String>) -> Result<Self> {
        let mut arguments = Self::default();
        while let Some(word) = words.next() {
            if word == "--" {
                arguments.plain.extend(words.by_ref());
            } else if let Some((name, joined)) = split_flag(&word) {
                let value = || {
                    let value = joined.map(str::to_owned).or_else(|| words.next());
                    value.ok_or_else(|| Error::request("it needs a value").at(&word))
                };
                arguments.flags.extend(read_flag(name, joined.is_some(), value)?);
            } else {
                arguments.plain.push(word);
            }
        }
        Ok(arguments)
    }
}

/// The name in `word` if it is a flag, and the value that is joined to it.
fn split_flag(word: &str) -> Option<(&str, Option<&str>)> {
    if let Some(long) = word.strip_prefix("--") {
        return Some(
            long.split_once('=').map_or((long, None), |(name, value)| (name, Some(value))),
        );
    }
    let (short, value) = word.strip_prefix('-')?.split_at_checked(1)?;
    Some((short, Some(value).filter(|value| !value.is_empty())))
}

/// The option that the flag `name` sets, with its value. `None` if no recipe holds it.
fn read_flag(
    name: &str,
    has_joined_value: bool,
    value: impl FnOnce() -> Result<String>,
) -> Result<Option<(&'static OptionInfo, String)>> {
    let running =
        RUNNING_FLAGS.iter().find(|(long, short, _)| *long == name || *short == Some(name));
    if let Some((_, _, has_value)) = running {
        return if *has_value { value().map(|_| None) } else { Ok(None) };
    }
    let denied = name.strip_prefix("no-").and_then(|name| OptionInfo::named(name).ok());
    let denied = denied.filter(|option| option.kind == OptionKind::Switch);
    let option = denied.map_or_else(|| OptionInfo::named(name), Ok)?;
    let value = match option.kind {
        OptionKind::Switch if has_joined_value => {
            return Err(Error::request("a switch takes no value").at_option(option.id));
        }
        OptionKind::Switch => denied.is_none().to_string(),
        _ => value().map_err(|error| error.about(option.id))?,
    };
    Ok(Some((option, value)))
}

impl Plan {
    /// The command that makes this plan, without its outputs.
    pub(crate) fn command_line(&self) -> String {
        let mut words = vec![PROGRAM.to_owned()];
        let (recipe, command) = (&self.recipe, self.settings.command());
        if command == Command::Compare {
            let panels = recipe.panels.iter().map(Recipe::panel_text);
            words.push(command.name().to_owned());
            words.extend(recipe.source.iter().cloned().chain(panels).map(|it| shell_word(&it)));
        } else if self.settings.is_trace() {
            let trace = recipe.trace.as_ref().map_or("TRACE-FILE", |trace| &trace.name);
            words.extend([RENDER.to_owned(), shell_word(trace)]);
        } else if let Some(entry) = self.entry {
            words.extend([RENDER.to_owned(), entry.id.clone()]);
        } else {
            words.push(command.name().to_owned());
        }
        for option in options::taken(&self.settings) {
            let values = self.values_to_give(option).unwrap_or_default();
            words.extend(values.iter().map(|value| flag(option, value)));
        }
        words.join(" ")
    }

    /// The values that the command must give `option`, unless it would have them anyway.
    fn values_to_give(&self, option: &OptionInfo) -> Option<Vec<String>> {
        let Self { recipe, settings, entry, .. } = self;
        let given = recipe.values_of(option.id).map(<[String]>::to_vec);
        if settings.command() == Command::Compare {
            // Whatever a comparison is given overrides its sources, even a default.
            return given.map(or_empty_value);
        }
        // Such an option does nothing here, and given again it would change the command.
        let is_idle = option.turns.is_some_and(|(from, _)| from == settings.command())
            && settings.variation().varied.is_empty();
        let values = given.unwrap_or_else(|| (option.write)(settings));
        let usual = match entry.and_then(|entry| entry.recipe.values_of(option.id)) {
            Some(values) => values.to_vec(),
            None => (option.write)(&recipe.without(option.id).settings().ok()?),
        };
        let is_needed = values != usual && !is_idle && (option.repeats || !values.is_empty());
        is_needed.then(|| or_empty_value(values))
    }

    /// Refuses a plan whose trace is not at hand, as is that of a picture which was drawn from one.
    pub(crate) fn check_traces(&self) -> Result<()> {
        if self.recipe.lacks_trace() {
            return Err(Error::request(format!(
                "this picture was drawn from a trace, and needs that file; redraw it with\n    {}",
                self.command_line()
            )));
        }
        match self.panels.iter().position(|panel| panel.recipe.lacks_trace()) {
            Some(index) => Err(Error::request(format!(
                "{} was drawn from a trace, and needs that file; give it to `hoofprint compare` \
                 again",
                self.settings.panel_name(index, "", &[])
            ))),
            None => Ok(()),
        }
    }
}

/// An empty value is how a flag gives an option that repeats no value at all.
fn or_empty_value(values: Vec<String>) -> Vec<String> {
    if values.is_empty() { vec![String::new()] } else { values }
}

/// The flag that gives `option` its `value`.
fn flag(option: &OptionInfo, value: &str) -> String {
    let name = option.name();
    match option.kind {
        OptionKind::Switch if values::switch(value).unwrap_or(false) => format!("--{name}"),
        OptionKind::Switch => format!("--no-{name}"),
        _ if value.starts_with('-') => format!("--{name}={}", shell_word(value)),
        _ => format!("--{name} {}", shell_word(value)),
    }
}
