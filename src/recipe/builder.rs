//! The typed ways to make a recipe, and to set its options.

use std::ops::RangeInclusive;

use super::command::Command;
use super::given::{Loaded, Recipe};
use super::options::{self, VARY};
use super::theme_file;
use crate::base::error::Result;
use crate::base::names::Choice;
use crate::base::option_name::OptionName;
use crate::compute::{Avoid, Players};
use crate::figure::{CustomTheme, Language, Theme};
use crate::rule::{Rule, Values};

impl Recipe {
    /// The walk that `rule` makes.
    pub fn walk(rule: &Rule) -> Self {
        Self { rule: rule.clone(), ..Self::empty() }.computing(Command::Walk)
    }

    /// The fewest moves from `rule`'s start to the cells within `radius`.
    pub fn distance(rule: &Rule, radius: u64) -> Self {
        Self::walk(rule).computing(Command::Distance).with(OptionName::Radius, radius)
    }

    /// Where `rule` ends from each of `starts`.
    pub fn sweep(rule: &Rule, starts: RangeInclusive<u64>) -> Self {
        let starts = format!("{}..{}", starts.start(), starts.end());
        Self::walk(rule).computing(Command::Sweep).with(OptionName::Starts, starts)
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
        let recipe = self.option(VARY.name(), &format!("{name}={values}"))?;
        let is_walk = recipe.given_command() == Some(Command::Walk);
        Ok(if is_walk { recipe.computing(Command::Sweep) } else { recipe })
    }

    /// The `players` put pieces on the board of `rule`, until all within `radius` is settled.
    pub fn placement(rule: &Rule, players: &Players, avoid: Avoid, radius: u64) -> Self {
        let recipe = Self::walk(rule).computing(Command::Place).with(OptionName::Radius, radius);
        recipe.with(OptionName::Players, players).with(OptionName::Avoid, avoid.name())
    }

    /// The board of `rule` within `radius`, with the option `value` or [`Self::values`] to colour it.
    pub fn board(rule: &Rule, radius: u64) -> Self {
        Self::walk(rule).computing(Command::Board).with(OptionName::Radius, radius)
    }

    /// Sets the picture's size in pixels. The default is 1920 by 1080.
    pub fn size(self, width: u32, height: u32) -> Self {
        self.with(OptionName::Size, format!("{width}x{height}"))
    }

    /// Sets the theme.
    pub fn theme(self, theme: Theme) -> Self {
        self.custom_theme(CustomTheme::new(theme))
    }

    /// Sets a theme of your own, as `--theme` does with that of a file.
    pub fn custom_theme(self, theme: CustomTheme) -> Self {
        self.with_loaded(&theme_file::spell(&theme), Loaded::Theme(theme.into()))
    }

    /// Sets the language of every word and number in the picture. The default is English.
    pub fn language(self, language: Language) -> Self {
        self.with_loaded(&language.to_string(), Loaded::Language(language))
    }

    /// Sets the title. By default it tells the result.
    pub fn title(self, title: &str) -> Self {
        self.with(OptionName::Title, title)
    }

    /// Sets whether to draw the board alone, with no text, legend or close-up.
    pub fn plain(self, plain: bool) -> Self {
        self.with(OptionName::Plain, plain)
    }

    /// Sets an animation's whole running time in seconds.
    pub fn duration(self, seconds: f64) -> Self {
        self.with(OptionName::Duration, seconds)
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
    /// repeatable option gains one more value for each line of `value`.
    ///
    /// # Errors
    /// If there is no such option, or `value` is not one of its values.
    pub fn option(mut self, name: &str, value: &str) -> Result<Self> {
        if let Some(option) = options::of_key(name, &[])? {
            let earlier = self.values_of(option.id).filter(|_| option.repeats).unwrap_or_default();
            let values = [earlier, &[value.to_owned()]].concat();
            self.set(option, &values).map_err(|error| error.at(option.name()))?;
        }
        Ok(self)
    }
}
