//! A recipe: the options that were given, as text.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::document::Document;
use super::options::Opt;
use super::settings::Settings;
use super::{Command, catalogue};
use crate::base::error::Result;
use crate::base::limits;
use crate::base::names::Choice;
use crate::figure::theme::Theme;
use crate::rule::{Rule, UNLIMITED};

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
    values: BTreeMap<&'static str, String>,
    /// An A-number or a file, whose options this recipe's override.
    pub(crate) source: Option<String>,
    /// The steps come from a user's file, not from the rule.
    pub(crate) needs_trace: bool,
    /// The library's memory budget.
    pub(crate) memory: u64,
}

impl Recipe {
    pub(crate) fn empty() -> Self {
        Self {
            values: BTreeMap::new(),
            source: None,
            needs_trace: false,
            memory: limits::DEFAULT_MEMORY,
        }
    }

    /// The walk that `rule` makes.
    pub fn walk(rule: &Rule) -> Self {
        let joined =
            |parts: Vec<String>| if parts.is_empty() { "none".to_owned() } else { parts.join(",") };
        let visits =
            if rule.visits == UNLIMITED { "unlimited".to_owned() } else { rule.visits.to_string() };
        let mut recipe = Self::empty()
            .max_memory(rule.memory)
            .with("command", Command::Walk.name())
            .with("board", rule.board.name())
            .with("piece", &rule.piece)
            .with("first", rule.first)
            .with("prefer", joined(rule.prefer.iter().map(ToString::to_string).collect()))
            .with("only", joined(rule.only.iter().map(ToString::to_string).collect()))
            .with("visits", visits)
            .with("backtrack", rule.backtrack);
        for (name, value) in [("start", rule.start), ("max-steps", rule.max_steps)] {
            recipe.values.extend(value.map(|value| (name, value.to_string())));
        }
        recipe
    }

    /// The fewest moves from `rule`'s start to the cells within `radius`.
    pub fn distance(rule: &Rule, radius: u64) -> Self {
        Self::walk(rule).with("command", Command::Distance.name()).with("radius", radius)
    }

    /// Where `rule` ends from each of `starts`.
    pub fn sweep(rule: &Rule, starts: RangeInclusive<u64>) -> Self {
        let starts = format!("{}..{}", starts.start(), starts.end());
        Self::walk(rule).with("command", Command::Sweep.name()).with("starts", starts)
    }

    /// The OEIS entry `a_number`, such as `"A333714"`.
    ///
    /// # Errors
    /// If hoofprint does not know the entry.
    pub fn sequence(a_number: &str) -> Result<Self> {
        Ok(Self { source: Some(catalogue::find(a_number)?.id.clone()), ..Self::empty() })
    }

    /// Reads a recipe whose keys are the command's long flags. The library opens no files, so a
    /// `source` must be an A-number, and `output` and `format` have no effect.
    ///
    /// ```
    /// use hoofprint::{Format, Recipe};
    ///
    /// let mut terms = Vec::new();
    /// Recipe::from_toml("piece = 'king'\nmax-steps = 2")?.write(Format::BFile, &mut terms)?;
    /// assert_eq!(terms, b"1 1\n2 2\n3 3\n");
    /// # Ok::<(), hoofprint::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not TOML, or a key or a value is wrong. The message gives the line.
    pub fn from_toml(text: &str) -> Result<Self> {
        let document = Document::parse(text)?;
        Ok(document.recipe(&document.root, &["output", "format"])?.0)
    }

    /// Reads the recipe inside a picture, which may not name an output.
    pub(crate) fn from_stored(text: &str) -> Result<Self> {
        let document = Document::parse(text)?;
        Ok(document.recipe(&document.root, &[])?.0)
    }

    /// Sets the picture's size in pixels. The default is 1920 by 1080.
    pub fn size(self, width: u32, height: u32) -> Self {
        self.with("size", format!("{width}x{height}"))
    }

    /// Sets the theme.
    pub fn theme(self, theme: Theme) -> Self {
        self.with("theme", theme.name())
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
        Self { memory: bytes, ..self }
    }

    /// Sets any option, as the long flag `name` would: `option("crop", "-9,-9,9,9")`.
    ///
    /// # Errors
    /// If there is no such option, or `value` is not one of its values.
    pub fn option(mut self, name: &str, value: &str) -> Result<Self> {
        if let Some(option) = Opt::named(name, &[])? {
            self.set(option, value).map_err(|error| error.at(option.name))?;
        }
        Ok(self)
    }

    /// A recipe with neither `command` nor `source` is a walk, unless its keys say otherwise.
    pub(crate) fn with_command(self) -> Self {
        let has = |name| self.get(name).is_some();
        let command = match (has("starts"), has("radius") || has("to")) {
            _ if has("command") || self.source.is_some() || self.needs_trace => return self,
            (true, _) => Command::Sweep,
            (_, true) => Command::Distance,
            _ => Command::Walk,
        };
        self.with("command", command.name())
    }

    /// Sets an option without checking it.
    pub(crate) fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.values.insert(name, value.to_string());
        self
    }

    pub(crate) fn without(&self, name: &str) -> Self {
        let mut recipe = self.clone();
        recipe.values.remove(name);
        recipe
    }

    /// Sets an option, if `text` is a value of it.
    pub(crate) fn set(&mut self, option: &'static Opt, text: &str) -> Result<()> {
        (option.apply)(&mut Settings::default(), text)?;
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
        // Each of these two decides the picture's size, so the later word on it stands.
        for (given, displaced) in [("size", "cell"), ("cell", "size")] {
            if self.get(given).is_some() {
                values.remove(displaced);
            }
        }
        values.extend(self.values.clone());
        let source = self.source.clone().or_else(|| defaults.source.clone());
        Self {
            values,
            source,
            needs_trace: self.needs_trace || defaults.needs_trace,
            memory: self.memory,
        }
    }

    /// This recipe's options laid over those of what its `source` named. One start makes a walk
    /// of a sweep, and a range of starts makes a sweep of a walk.
    pub(crate) fn over_source(&self, source: &Self) -> Self {
        let merged = Self { source: source.source.clone(), ..self.over(source) };
        let was =
            source.get("command").and_then(|name| Command::named(name).ok()).unwrap_or_default();
        match (self.get("command"), self.get("starts"), self.get("start"), was) {
            (None, Some(_), _, Command::Walk) => merged.with("command", Command::Sweep.name()),
            (None, None, Some(_), Command::Sweep) => merged.with("command", Command::Walk.name()),
            _ => merged,
        }
    }
}
