//! A recipe, checked and resolved.

use super::catalogue::{self, Entry};
use super::given::Recipe;
use super::option::{BETWEEN_REPEATS, Form};
use super::output::Figure;
use super::settings::{Command, Settings};
use super::{options, stored, values};
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::base::names::Choice;
use crate::base::words::shell_word;
use crate::board::Location;
use crate::compute::Subject;
use crate::figure::{Credit, Font};
use crate::rule::Slide;

/// A request that is known to make sense.
#[derive(Clone)]
pub(crate) struct Plan {
    pub(crate) settings: Settings,
    /// The options that were given, the entry's among them.
    recipe: Recipe,
    /// The OEIS entry, as long as no option has turned its sequence into another.
    pub(crate) entry: Option<&'static Entry>,
}

impl Plan {
    pub(crate) fn new(recipe: &Recipe) -> Result<Self> {
        let mut entry = recipe.source.as_deref().map(catalogue::find).transpose()?;
        let recipe = match entry {
            Some(entry) => recipe.over_source(&entry.recipe),
            None => recipe.clone().with_command(),
        };
        let mut settings = recipe.settings()?;
        if let Some(Entry { id, name, author, recipe: own }) = entry {
            let own = own.settings()?;
            let is_one_of_many = own.command == Command::Sweep && settings.command == Command::Walk;
            if settings.show_sequence_of(&own) {
                let name = (!is_one_of_many).then(|| name.clone());
                settings.style.credit =
                    Some(Credit { id: id.clone(), author: author.clone(), name, query: own.query });
                if is_one_of_many {
                    // Without its start, it would read back as the whole sweep.
                    settings.rule.start = Some(Location::Square(settings.rule.start_square()));
                }
            } else {
                entry = None;
            }
        }
        settings.check()?;
        Ok(Self { settings, recipe, entry })
    }

    /// What is allowed in the request, but may not be what was meant.
    pub(crate) fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        for option in options::taken(&self.settings).filter(|option| option.form == Form::Location)
        {
            let text = self.recipe.get(option.name).unwrap_or_default().trim();
            if text.matches(',').count() == 1 && !text.starts_with('(') {
                let (name, square) = (option.name, text.replace(',', ""));
                warnings.push(format!(
                    "--{name} {text} is square {square}; for the cell, write --{name} '({text})'"
                ));
            }
        }
        if let Some(Font::Needed(name)) = &self.settings.style.theme.font {
            warnings.push(format!(
                "this picture needs the font {name}, and is drawn in the embedded one instead; give \
                 its theme file with --theme"
            ));
        }
        let Settings { rule, command, is_trace, .. } = &self.settings;
        let follows_rule = *command != Command::Distance && !is_trace;
        if follows_rule
            && rule.piece.is_rider()
            && rule.slide == Slide::First
            && rule.only.is_empty()
        {
            warnings.push(format!(
                "with no --only, the {} takes only the first square of each line, as a queen then \
                 moves like a king; add --slide any to let it go further",
                rule.piece.words()
            ));
        }
        warnings
    }

    /// The figure of `subject`, which carries this plan as it was typed.
    pub(crate) fn figure(&self, subject: &Subject, monitor: &Monitor) -> Result<Figure> {
        Figure::carrying(self.stored(), subject, &self.settings.style, monitor)
    }

    pub(crate) fn stored(&self) -> String {
        stored::recipe(&self.settings, |option| self.recipe.get(option.name).map(str::to_owned))
    }

    /// The error for a picture's recipe whose trace is not at hand.
    pub(crate) fn missing_trace(&self) -> Error {
        Error::request(format!(
            "this picture was drawn from a trace, and needs that file; redraw it with\n    {}",
            self.command_line("TRACE-FILE")
        ))
    }

    /// The command that makes this plan, without its outputs. `trace` names the trace's file.
    pub(crate) fn command_line(&self, trace: &str) -> String {
        let (start, base) = match self.entry {
            _ if self.settings.is_trace => (format!("render {}", shell_word(trace)), None),
            Some(entry) => (format!("render {}", entry.id), Some(&entry.recipe)),
            None => (self.settings.command.name().to_owned(), None),
        };
        let mut line = format!("hoofprint {start}");
        for option in options::taken(&self.settings) {
            let name = option.name;
            let value = self.recipe.get(name).map(str::to_owned).or((option.write)(&self.settings));
            let unasked =
                self.recipe.without(name).settings().ok().and_then(|all| (option.write)(&all));
            let usual = base.and_then(|base| base.get(name)).map(str::to_owned).or(unasked);
            // Such an option does nothing here, and given again it would change the command.
            let is_idle = option.turns.is_some_and(|(from, _)| from == self.settings.command);
            line += &match value {
                None => continue,
                Some(_) if value == usual || is_idle => continue,
                Some(value) if option.is_switch() => {
                    format!(
                        " --{}{name}",
                        if values::switch(&value).unwrap_or(false) { "" } else { "no-" }
                    )
                }
                Some(values) if option.form == Form::Repeated => values
                    .split_terminator(BETWEEN_REPEATS)
                    .map(|value| flag(name, value))
                    .collect(),
                Some(value) => flag(name, &value),
            };
        }
        line
    }
}

/// The flag that gives the option `name` its `value`, after a space.
fn flag(name: &str, value: &str) -> String {
    format!(" --{name}{}{}", if value.starts_with('-') { '=' } else { ' ' }, shell_word(value))
}
