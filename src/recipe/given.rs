//! A recipe: the options that were given, as text.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::option::{BETWEEN_REPEATS, Form, Opt};
use super::options::{self, COMMAND, VARY};
use super::settings::{Command, Settings};
use super::variation::Varied;
use super::{theme_file, values};
use crate::base::error::Result;
use crate::base::names::Choice;
use crate::compute::{Avoid, Players};
use crate::figure::{CustomTheme, Theme};
use crate::rule::{Rule, Values};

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
    values: BTreeMap<&'static str, String>,
    /// A value of `theme` that does not hold all of its theme, such as a file's name, and that theme.
    named_theme: Option<(String, CustomTheme)>,
    /// An A-number or a file, whose options this recipe's override.
    pub(crate) source: Option<String>,
    /// In place of that, the sources of a comparison.
    pub(crate) panels: Vec<Recipe>,
    /// What the user called it, if it is one of those.
    pub(crate) name: Option<String>,
    /// The steps come from a user's file, not from the rule.
    pub(crate) needs_trace: bool,
}

impl Recipe {
    pub(crate) fn empty() -> Self {
        Self {
            rule: Rule::new(),
            values: BTreeMap::new(),
            named_theme: None,
            source: None,
            panels: Vec::new(),
            name: None,
            needs_trace: false,
        }
    }

    /// The walk that `rule` makes.
    pub fn walk(rule: &Rule) -> Self {
        Self { rule: rule.clone(), ..Self::empty() }.computing(Command::Walk)
    }

    /// The fewest moves from `rule`'s start to the cells within `radius`.
    pub fn distance(rule: &Rule, radius: u64) -> Self {
        Self::walk(rule).computing(Command::Distance).with("radius", radius)
    }

    /// Where `rule` ends from each of `starts`.
    pub fn sweep(rule: &Rule, starts: RangeInclusive<u64>) -> Self {
        let starts = format!("{}..{}", starts.start(), starts.end());
        Self::walk(rule).computing(Command::Sweep).with("starts", starts)
    }

    /// `panels` side by side in one figure. Options that are set on it override theirs.
    ///
    /// ```
    /// use hoofprint::{Format, Recipe};
    ///
    /// let kings = [Recipe::sequence("A333713")?, Recipe::sequence("A333714")?];
    /// let mut race = Vec::new();
    /// Recipe::compare(kings).size(480, 270).duration(2.0).write(Format::Gif, &mut race)?;
    /// # Ok::<(), hoofprint::Error>(())
    /// ```
    pub fn compare(panels: impl IntoIterator<Item = Self>) -> Self {
        Self { panels: panels.into_iter().collect(), ..Self::empty() }.computing(Command::Compare)
    }

    /// The source `name` of a comparison.
    pub(crate) fn panel(name: &str) -> Self {
        Self { source: Some(name.to_owned()), name: Some(name.to_owned()), ..Self::empty() }
    }

    /// Gives `name` each of `values` in turn, as `--vary` does. A walk becomes a sweep.
    ///
    /// ```
    /// use hoofprint::{Format, Recipe, Rule};
    ///
    /// let leapers = Recipe::walk(&Rule::new()).vary("m", "2..4")?.option("piece", "1,{m}")?;
    /// let mut ends = Vec::new();
    /// leapers.write(Format::BFile, &mut ends)?;
    /// assert_eq!(ends, b"2 2084\n3 7081\n4 10847\n");
    /// # Ok::<(), hoofprint::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `name` is no name, or `values` is neither a list nor a range.
    pub fn vary(self, name: &str, values: &str) -> Result<Self> {
        let recipe = self.option(VARY.name, &format!("{name}={values}"))?;
        let is_walk = recipe.command() == Some(Command::Walk);
        Ok(if is_walk { recipe.computing(Command::Sweep) } else { recipe })
    }

    /// The `players` put pieces on the board of `rule`, until all within `radius` is settled.
    pub fn placement(rule: &Rule, players: &Players, avoid: Avoid, radius: u64) -> Self {
        let recipe = Self::walk(rule).computing(Command::Place).with("radius", radius);
        recipe.with("players", players).with("avoid", avoid.name())
    }

    /// The board of `rule` within `radius`, with the option `value` or [`Self::values`] to colour it.
    pub fn board(rule: &Rule, radius: u64) -> Self {
        Self::walk(rule).computing(Command::Board).with("radius", radius)
    }

    /// Sets the picture's size in pixels. The default is 1920 by 1080.
    pub fn size(self, width: u32, height: u32) -> Self {
        self.with("size", format!("{width}x{height}"))
    }

    /// Sets the theme.
    pub fn theme(self, theme: Theme) -> Self {
        self.custom_theme(CustomTheme::new(theme))
    }

    /// Sets a theme of your own, as `--theme` does with that of a file.
    pub fn custom_theme(self, theme: CustomTheme) -> Self {
        self.theme_named(&theme_file::spell(&theme), theme)
    }

    /// Sets the theme to `name`, which stands for `theme`.
    pub(crate) fn theme_named(self, name: &str, theme: CustomTheme) -> Self {
        Self { named_theme: Some((name.to_owned(), theme)), ..self.with("theme", name) }
    }

    /// Sets the title. By default it tells the result.
    pub fn title(self, title: &str) -> Self {
        self.with("title", title)
    }

    /// Sets whether to draw the board alone, with no text, legend or close-up.
    pub fn plain(self, plain: bool) -> Self {
        self.with("plain", plain)
    }

    /// Sets an animation's whole running time in seconds.
    pub fn duration(self, seconds: f64) -> Self {
        self.with("duration", seconds)
    }

    /// Sets the memory budget in bytes. The default is 1.5 GB.
    pub fn max_memory(self, bytes: u64) -> Self {
        Self { rule: self.rule.max_memory(bytes), ..self }
    }

    /// Sets the terms that `value(n)` gives, as `--values` does with those of a file.
    pub fn values(self, values: Values) -> Self {
        Self { rule: self.rule.values(values), ..self }
    }

    /// Sets any option, as the long flag `name` would: `option("crop", "-9,-9,9,9")`. A
    /// repeatable option gains one more value.
    ///
    /// # Errors
    /// If there is no such option, or `value` is not one of its values.
    pub fn option(mut self, name: &str, value: &str) -> Result<Self> {
        if let Some(option) = options::named(name, &[])? {
            let value = match self.get(option.name) {
                Some(earlier) if option.form == Form::Repeated => {
                    [earlier, value].join(BETWEEN_REPEATS)
                }
                _ => value.to_owned(),
            };
            self.set(option, &value).map_err(|error| error.at(option.name))?;
        }
        Ok(self)
    }

    pub(crate) fn computing(self, command: Command) -> Self {
        self.with(COMMAND.name, command.name())
    }

    /// The command, if one is given.
    pub(super) fn command(&self) -> Option<Command> {
        Command::named(self.get(COMMAND.name)?).ok()
    }

    pub(super) fn varied(&self) -> Vec<Varied> {
        // The text was checked when it was set.
        values::repeated(self.get(VARY.name).unwrap_or_default()).unwrap_or_default()
    }

    /// The options that are given.
    fn options(&self) -> impl Iterator<Item = &'static Opt> + '_ {
        options::all().filter(|option| self.values.contains_key(option.name))
    }

    /// A recipe with neither `command` nor `source` is a walk, unless its keys say otherwise.
    pub(crate) fn with_command(self) -> Self {
        if self.get(COMMAND.name).is_some() || self.source.is_some() || self.needs_trace {
            return self;
        }
        if !self.panels.is_empty() {
            return self.computing(Command::Compare);
        }
        let implied = self.options().filter_map(|option| option.implies).last();
        self.computing(implied.unwrap_or_default())
    }

    /// The typed values. Each is checked by itself, but not yet against the others.
    pub(super) fn settings(&self) -> Result<Settings> {
        let mut settings =
            Settings { rule: self.rule.clone(), is_trace: self.needs_trace, ..Settings::default() };
        for option in self.options() {
            let text = &self.values[option.name];
            if options::is_template(option, text) {
                settings.templates.push((option.name, text.clone()));
                continue;
            }
            let read = option.check(text).and_then(|()| (option.read)(&mut settings, text));
            read.map_err(|error| {
                error.at(format!("--{} {}", option.name, text.replace(BETWEEN_REPEATS, ", ")))
            })?;
        }
        let mut templates = std::mem::take(&mut settings.templates);
        templates.retain(|(name, _)| !options::is_varied(name, &settings));
        settings.style.distinctions.clone_from(&templates);
        settings.templates = templates;
        if let Some((name, theme)) = &self.named_theme
            && self.get("theme") == Some(name)
        {
            settings.style.theme = theme.clone();
            settings.unread_theme = None;
        }
        settings.style.query = settings.query.clone();
        // A picture stores its defaults, so they cannot ask for a check.
        settings.trace.check_rule = settings.rule.seek || !settings.rule.takes_lowest();
        Ok(settings)
    }

    /// Sets an option without checking it.
    fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.values.insert(name, value.to_string());
        self
    }

    pub(super) fn without(&self, name: &str) -> Self {
        let mut recipe = self.clone();
        recipe.values.remove(name);
        recipe
    }

    /// Sets an option, if `text` is a value of it.
    pub(crate) fn set(&mut self, option: &'static Opt, text: &str) -> Result<()> {
        if !options::is_template(option, text) {
            option.check(text)?;
        }
        // A title of several lines must not depend on how its file ends them.
        self.values.insert(option.name, text.replace("\r\n", "\n"));
        Ok(())
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(String::as_str)
    }

    /// This recipe's options laid over those of `defaults`.
    pub(crate) fn over(&self, defaults: &Self) -> Self {
        let mut values = defaults.values.clone();
        for displaced in self.options().flat_map(|option| option.displaces) {
            values.remove(displaced);
        }
        values.extend(self.values.clone());
        let themed = if self.get("theme").is_some() { self } else { defaults };
        let terms = self.rule.values.clone().or_else(|| defaults.rule.values.clone());
        let sourced =
            if self.source.is_some() || !self.panels.is_empty() { self } else { defaults };
        Self {
            rule: Rule { values: terms, ..self.rule.clone() },
            values,
            named_theme: themed.named_theme.clone(),
            source: sourced.source.clone(),
            panels: sourced.panels.clone(),
            name: defaults.name.clone(),
            needs_trace: self.needs_trace || defaults.needs_trace,
        }
    }

    /// This recipe's options laid over those of what its `source` named. Some change the command:
    /// one start makes a walk of a sweep, and a range of starts makes a sweep of a walk.
    pub(crate) fn over_source(&self, source: &Self) -> Self {
        let mut merged = self.over(&source.pinned_by(self));
        merged.source.clone_from(&source.source);
        merged.panels.clone_from(&source.panels);
        if self.get(COMMAND.name).is_some() {
            return merged;
        }
        let was = source.command().unwrap_or_default();
        let is_varied = merged.get(VARY.name).is_some();
        match self.options().filter_map(|option| option.turns).last() {
            // With one start, a sweep that varies something else is still a sweep.
            Some((Command::Sweep, _)) if is_varied => merged,
            Some((from, to)) if from == was => merged.computing(to),
            _ => merged,
        }
    }

    /// This recipe without the varying of the options that `overrides` give one value.
    fn pinned_by(&self, overrides: &Self) -> Self {
        let mut varied = self.varied();
        let count = varied.len();
        varied.retain(|one| {
            let option = options::varied(&one.name, Command::Compare);
            option.is_none_or(|option| overrides.get(option.name).is_none())
        });
        let is_sweep = self.command() == Some(Command::Sweep);
        match values::spell_repeated(&varied) {
            _ if varied.len() == count => self.clone(),
            Some(rest) => self.clone().with(VARY.name, rest),
            None if is_sweep
                && self.get("starts").is_none()
                && overrides.get(VARY.name).is_none() =>
            {
                self.without(VARY.name).computing(Command::Walk)
            }
            None => self.without(VARY.name),
        }
    }
}
