//! A recipe: the options that were given, as text.

use std::collections::BTreeMap;

use super::command::Command;
use super::option::{OptionInfo, OptionKind};
use super::options::{self, VARY};
use super::settings::{Job, Settings};
use super::trace::UnreadTrace;
use super::values;
use super::variation::{Variation, Varied};
use crate::base::error::{Error, Result};
use crate::base::names::Choice;
use crate::base::option_name::OptionName;

use crate::figure::{CustomTheme, Language};
use crate::rule::Rule;

/// What to compute and how to draw it. Values are checked when the recipe is written.
///
/// ```
/// use hoofprint::{Format, Recipe, Theme};
///
/// let mut png = Vec::new();
/// Recipe::sequence("A316667")?.size(640, 360).theme(Theme::Light).write(Format::Png, &mut png)?;
/// assert!(png.starts_with(b"\x89PNG"));
/// # Ok::<(), hoofprint::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Recipe {
    /// What the options are laid over. It holds the library's memory budget too.
    pub(super) rule: Rule,
    pub(super) given: BTreeMap<OptionName, Given>,
    /// An A-number or a file, whose options this recipe's override.
    pub(crate) source: Option<String>,
    /// In place of that, the sources of a comparison.
    pub(crate) panels: Vec<Recipe>,
    /// What the user called it, if it is one of those.
    pub(crate) name: Option<String>,
    /// The steps come from a user's file, not from the rule.
    pub(crate) needs_trace: bool,
    /// That file, once it is opened.
    pub(super) trace: Option<UnreadTrace>,
}

/// What one option was given.
#[derive(Clone, Debug)]
pub(super) struct Given {
    /// One value, unless the option repeats.
    values: Vec<String>,
    /// What the value stands for, where it does not hold all of that, as a file's name does not.
    loaded: Option<Loaded>,
}

/// What a user's file holds for an option.
#[derive(Clone, Debug)]
pub(super) enum Loaded {
    Theme(Box<CustomTheme>),
    Language(Language),
}

impl Recipe {
    pub(crate) fn empty() -> Self {
        Self {
            rule: Rule::new(),
            given: BTreeMap::new(),
            source: None,
            panels: Vec::new(),
            name: None,
            needs_trace: false,
            trace: None,
        }
    }

    /// The source `name` of a comparison.
    pub(crate) fn panel(name: &str) -> Self {
        Self { source: Some(name.to_owned()), name: Some(name.to_owned()), ..Self::empty() }
    }

    /// Sets the option that takes what is `loaded` to `name`, which stands for that.
    pub(super) fn with_loaded(mut self, name: &str, loaded: Loaded) -> Self {
        let option = match loaded {
            Loaded::Theme(_) => OptionName::Theme,
            Loaded::Language(_) => OptionName::Language,
        };
        self.given.insert(option, Given { values: vec![name.to_owned()], loaded: Some(loaded) });
        self
    }

    /// Sets an option, if it takes `texts`. For one that repeats, each of their lines is a value.
    pub(crate) fn set(&mut self, option: &OptionInfo, texts: &[String]) -> Result<()> {
        // A title of several lines must not depend on how its file ends them.
        let mut values: Vec<String> = texts.iter().map(|text| text.replace("\r\n", "\n")).collect();
        if option.repeats {
            let lines = values.iter().flat_map(|text| text.split_terminator('\n'));
            values = lines.map(str::to_owned).collect();
        }
        if options::template(option, &values).is_none() {
            option.check(&values).map_err(|error| error.about(option.id))?;
        }
        if self.values_of(option.id) != Some(&values) {
            self.put(option.id, values);
        }
        Ok(())
    }

    /// Sets an option without checking it.
    fn put(&mut self, option: OptionName, values: Vec<String>) {
        self.given.insert(option, Given { values, loaded: None });
    }

    pub(super) fn with(mut self, option: OptionName, value: impl ToString) -> Self {
        self.put(option, vec![value.to_string()]);
        self
    }

    pub(crate) fn computing(self, command: Command) -> Self {
        self.with(OptionName::Command, command.name())
    }

    pub(super) fn without(&self, option: OptionName) -> Self {
        let mut recipe = self.clone();
        recipe.given.remove(&option);
        recipe
    }

    /// All the values of `option`, if it is given.
    pub(crate) fn values_of(&self, option: OptionName) -> Option<&[String]> {
        self.given.get(&option).map(|given| given.values.as_slice())
    }

    /// The value of an option that does not repeat.
    pub(crate) fn get(&self, option: OptionName) -> Option<&str> {
        self.values_of(option)?.first().map(String::as_str)
    }

    /// The options that are given, in the table's order.
    pub(super) fn given_options(&self) -> impl Iterator<Item = &'static OptionInfo> + '_ {
        options::keys().filter(|option| self.given.contains_key(&option.id))
    }

    pub(super) fn given_command(&self) -> Option<Command> {
        Command::named(self.get(OptionName::Command)?).ok()
    }

    /// Whether it is the recipe of a picture of a trace, whose file is not at hand.
    pub(crate) fn lacks_trace(&self) -> bool {
        self.needs_trace && self.trace.is_none()
    }

    /// Refuses a recipe that cannot be a panel of a comparison.
    pub(super) fn check_panel(&self) -> Result<()> {
        if self.given_command() == Some(Command::Compare) || !self.panels.is_empty() {
            return Err(Error::request(
                "it is a comparison itself; name its sources, or redraw it with `hoofprint render`",
            ));
        }
        Ok(())
    }

    fn varied(&self) -> Vec<Varied> {
        // Each was checked when it was set.
        self.values_of(VARY.id).into_iter().flatten().flat_map(|text| text.parse()).collect()
    }

    /// The names that are varied, and the options that use them.
    pub(super) fn variation(&self) -> Variation {
        let command = self.given_command().unwrap_or_default();
        let templates = self.given_options().filter_map(|option| {
            Some((option, options::template(option, &self.given[&option.id].values)?))
        });
        let templates: Vec<_> = templates.collect();
        let of = |templates: &[(&OptionInfo, &String)]| Variation {
            varied: self.varied(),
            templates: templates
                .iter()
                .map(|(option, text)| (option.id, (*text).clone()))
                .collect(),
        };
        let (whole, mut kept) = (of(&templates), templates);
        kept.retain(|(option, _)| !options::is_varied(option, &whole, command));
        of(&kept)
    }

    /// A recipe with neither `command` nor `source` is a walk, unless its keys say otherwise.
    pub(super) fn with_command(self) -> Self {
        if self.given_command().is_some() || self.source.is_some() || self.needs_trace {
            return self;
        }
        if !self.panels.is_empty() {
            return self.computing(Command::Compare);
        }
        let implied = self.given_options().filter_map(|option| option.implies).last();
        self.computing(implied.unwrap_or_default())
    }

    /// A comparison's lone source is a panel. Of any other recipe, a list of one name is its source.
    pub(super) fn with_sources_settled(mut self) -> Self {
        if self.given_command() == Some(Command::Compare) {
            self.panels.extend(self.source.take().as_deref().map(Self::panel));
        } else if let [Self { name: Some(name), .. }] = &self.panels[..] {
            self.source = Some(name.clone());
            self.panels.clear();
        }
        self
    }

    /// The same recipe, with all that a program's [`Rule`] says given as options.
    pub(super) fn spelled_out(&self) -> Self {
        let own = Settings { rule: self.rule.clone(), ..Settings::default() };
        let usual = Settings::default();
        let values = self.rule.values.clone();
        let rule = Rule { values, memory: self.rule.memory, ..Rule::new() };
        let mut recipe = Self { rule, ..self.clone() };
        for option in OptionInfo::all().filter(|option| !self.given.contains_key(&option.id)) {
            let values = (option.write)(&own);
            if values != (option.write)(&usual) {
                recipe.put(option.id, values);
            }
        }
        let names_file = self.given_options().any(|option| option.kind == OptionKind::File);
        if self.rule.values.is_some() && !names_file {
            recipe = recipe.with(OptionName::NeedsValues, true);
        }
        recipe
    }

    /// The typed values. Each is checked by itself, but not yet against the others.
    pub(super) fn settings(&self) -> Result<Settings> {
        let (command, variation) = (self.given_command().unwrap_or_default(), self.variation());
        let templates = variation.templates.iter();
        let distinctions = templates.map(|(option, text)| (option.key(), text.clone())).collect();
        let job = Job::new(command, self.needs_trace, variation);
        let mut settings = Settings { job, rule: self.rule.clone(), ..Settings::default() };
        for option in self.given_options() {
            let Given { values, loaded } = &self.given[&option.id];
            match loaded.clone() {
                Some(Loaded::Theme(theme)) => settings.style.theme = *theme,
                Some(Loaded::Language(language)) => settings.style.language = language,
                None if options::template(option, values).is_some() => {}
                None => {
                    let read =
                        option.check(values).and_then(|()| option.read_all(&mut settings, values));
                    read.map_err(|error| error.at_value(option.id, values::in_a_line(values)))?;
                }
            }
        }
        settings.style.distinctions = distinctions;
        settings.style.query = settings.query.clone();
        if let Job::Trace(trace) = &mut settings.job {
            // A picture stores its defaults, so they cannot ask for a check.
            trace.check_rule = settings.rule.seek || !settings.rule.takes_lowest();
        }
        Ok(settings)
    }

    /// This recipe's options laid over those of `defaults`.
    pub(crate) fn over(&self, defaults: &Self) -> Self {
        let mut given = defaults.given.clone();
        for displaced in self.given_options().flat_map(|option| option.displaces) {
            given.remove(displaced);
        }
        given.extend(self.given.clone());
        let terms = self.rule.values.clone().or_else(|| defaults.rule.values.clone());
        let sourced =
            if self.source.is_some() || !self.panels.is_empty() { self } else { defaults };
        Self {
            rule: Rule { values: terms, ..self.rule.clone() },
            given,
            source: sourced.source.clone(),
            panels: sourced.panels.clone(),
            name: defaults.name.clone(),
            needs_trace: self.needs_trace || defaults.needs_trace,
            trace: self.trace.clone().or_else(|| defaults.trace.clone()),
        }
    }

    /// This recipe's options laid over those of what its `source` named. Some change the command:
    /// one start makes a walk of a sweep, and a range of starts makes a sweep of a walk.
    pub(super) fn over_source(&self, source: &Self) -> Self {
        let mut merged = self.over(&source.pinned_by(self));
        merged.source.clone_from(&source.source);
        merged.panels.clone_from(&source.panels);
        if self.given_command().is_some() {
            return merged;
        }
        let was = source.given_command().unwrap_or_default();
        match self.given_options().filter_map(|option| option.turns).last() {
            // With one start, a sweep that varies something else is still a sweep.
            Some((Command::Sweep, _)) if merged.has_variation() => merged,
            Some((from, to)) if from == was => merged.computing(to),
            _ => merged,
        }
    }

    fn has_variation(&self) -> bool {
        self.given_options().any(|option| option.kind == OptionKind::Variation)
    }

    /// This recipe without the varying of the options that `overrides` give one value.
    fn pinned_by(&self, overrides: &Self) -> Self {
        let variation = self.variation();
        let (pinned, left): (Vec<Varied>, Vec<Varied>) =
            self.varied().into_iter().partition(|one| {
                let option = options::set_by(&one.name, &variation, Command::Compare);
                option.is_some_and(|option| overrides.given.contains_key(&option.id))
            });
        if pinned.is_empty() {
            return self.clone();
        }
        let mut recipe = self.without(VARY.id);
        if !left.is_empty() {
            recipe.put(VARY.id, left.iter().map(Varied::to_string).collect());
        }
        let sweeps_still = overrides.has_variation()
            || recipe.given_options().any(|option| option.implies == Some(Command::Sweep));
        if self.given_command() == Some(Command::Sweep) && !sweeps_still {
            return recipe.computing(Command::Walk);
        }
        recipe
    }
}
