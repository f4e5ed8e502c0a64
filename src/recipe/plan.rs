//! A recipe, checked and resolved.

use super::catalogue::{self, Entry};
use super::given::Recipe;
use super::members::PanelRecipe;
use super::option::{BETWEEN_REPEATS, Form};
use super::output::Figure;
use super::settings::{Command, Compared, Settings};
use super::{members, options, stored, values};
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::base::names::Choice;
use crate::base::words::shell_word;
use crate::board::Location;
use crate::compute::Subject;
use crate::figure::{Credit, Font};

/// A request that is known to make sense.
#[derive(Clone)]
pub(crate) struct Plan {
    pub(crate) settings: Settings,
    /// The options that were given, the entry's among them.
    recipe: Recipe,
    /// The OEIS entry, as long as no option has turned its sequence into another.
    pub(crate) entry: Option<&'static Entry>,
    /// The entry that it was made from, whatever its options have made of that.
    source: Option<&'static Entry>,
    /// Those of a comparison.
    panels: Vec<Plan>,
}

impl Plan {
    pub(crate) fn new(recipe: &Recipe) -> Result<Self> {
        let recipe = &recipe.clone().with_command();
        if recipe.command() == Some(Command::Compare) {
            return Self::comparison(recipe);
        }
        if !recipe.panels.is_empty() {
            return Err(Error::request(
                "several sources make a comparison; set command = \"compare\"",
            ));
        }
        let source = recipe.source.as_deref().map(catalogue::find).transpose()?;
        let mut entry = source;
        let recipe = match entry {
            Some(entry) => recipe.over_source(&entry.recipe),
            None => recipe.clone(),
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
        members::check_names(&settings)?;
        if !settings.vary.is_empty() {
            settings.members = members::family(&recipe, &settings)?.into();
        }
        settings.check()?;
        Ok(Self { settings, recipe, entry, source, panels: Vec::new() })
    }

    fn comparison(recipe: &Recipe) -> Result<Self> {
        let mut settings = recipe.settings()?;
        members::check_names(&settings)?;
        settings.check()?;
        let mut panels = Vec::new();
        for PanelRecipe { recipe: own, source, values } in members::panels(recipe, &settings)? {
            let source_name = own.name.clone().or(own.source.clone()).unwrap_or_default();
            let plan = Self::check_panel(&own).and_then(|()| Self::new(&own)).map_err(|error| {
                error.at(settings.panel_name(panels.len(), &source_name, &values))
            })?;
            settings.style.panels.push(plan.settings.style.clone());
            settings.panels.push(Compared {
                settings: plan.settings.clone(),
                source,
                source_name,
                values,
            });
            panels.push(plan);
        }
        if members::title_is_varied(&settings) {
            settings.style.title = None;
        }
        // These are the panels' own.
        settings.style.marks.clear();
        settings.style.highlights.clear();
        settings.style.close_ups.clear();
        Ok(Self { settings, recipe: recipe.clone(), entry: None, source: None, panels })
    }

    /// Refuses a recipe that cannot be a panel of a comparison.
    pub(crate) fn check_panel(recipe: &Recipe) -> Result<()> {
        if recipe.command() == Some(Command::Compare) || !recipe.panels.is_empty() {
            return Err(Error::request(
                "it is a comparison itself; name its sources, or redraw it with `hoofprint render`",
            ));
        }
        Ok(())
    }

    /// What is allowed in the request, but may not be what was meant.
    pub(crate) fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        if !self.panels.is_empty() {
            for warning in self.panels.iter().flat_map(Self::warnings) {
                if !warnings.contains(&warning) {
                    warnings.push(warning);
                }
            }
            if self.panels.iter().any(|panel| !panel.settings.style.close_ups.is_empty()) {
                warnings.push("--close-up: a comparison has none; try --crop or --mark".to_owned());
            }
            return warnings;
        }
        for option in options::taken(&self.settings).filter(|option| option.form == Form::Location)
        {
            let text = self.recipe.get(option.name).unwrap_or_default().trim();
            if text.matches(',').count() == 1 && !text.contains(['(', '{']) {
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
        let Settings { rule, members, command, is_trace, .. } = &self.settings;
        if matches!(command, Command::Place | Command::Board) {
            warnings.extend(self.settings.fill().warning());
        }
        let follows_rule = matches!(command, Command::Walk | Command::Sweep) && !is_trace;
        let mut rules =
            members.iter().map(|member| &member.rule).chain(members.is_empty().then_some(rule));
        if follows_rule
            && let Some(rule) = rules.find(|rule| rule.can_be_blocked() && rule.only.is_empty())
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
        Figure::carrying(Some(self.stored()), subject, &self.settings.style, monitor)
    }

    pub(crate) fn stored(&self) -> String {
        let mut text = self.stored_with(self.entry.map(|entry| entry.id.as_str()));
        // Each source is stored as its first panel, since what is varied is then set again.
        let mut sources = 0;
        for (plan, panel) in self.panels.iter().zip(&self.settings.panels) {
            if panel.source == sources {
                text +=
                    &stored::panel(&plan.stored_with(plan.source.map(|entry| entry.id.as_str())));
                sources += 1;
            }
        }
        text
    }

    fn stored_with(&self, source: Option<&str>) -> String {
        stored::recipe(&self.settings, source, |option| {
            self.recipe.get(option.name).map(str::to_owned)
        })
    }

    /// Refuses a plan with a trace, unless `is_at_hand` says so of that source of a comparison.
    pub(crate) fn check_traces(&self, is_at_hand: impl Fn(usize) -> bool) -> Result<()> {
        let mut panels = self.settings.panels.iter();
        match panels.position(|panel| panel.settings.is_trace && !is_at_hand(panel.source)) {
            Some(place) => Err(Error::request(format!(
                "{} was drawn from a trace, and needs that file; give it to `hoofprint compare` \
                 again",
                self.settings.panel_name(place, "", &[])
            ))),
            None => Ok(()),
        }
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
        let is_comparison = self.settings.command == Command::Compare;
        let (start, base) = match self.entry {
            _ if is_comparison => {
                let named = self
                    .recipe
                    .panels
                    .iter()
                    .map(|panel| panel.name.as_deref().unwrap_or("PANEL.toml"));
                let words: Vec<String> = ["compare"]
                    .into_iter()
                    .chain(self.recipe.source.as_deref())
                    .chain(named)
                    .map(shell_word)
                    .collect();
                (words.join(" "), None)
            }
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
            let is_idle = option.turns.is_some_and(|(from, _)| from == self.settings.command)
                && self.settings.vary.is_empty();
            // Whatever a comparison is given overrides its sources.
            let usual = if is_comparison && self.recipe.get(name).is_some() { None } else { usual };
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
