//! A recipe as pairs of key and value, in and out, and as the TOML of those.

use super::command::Command;
use super::document::{self, FORMAT_VERSION, SOURCE_KEY, TRACE_KEY, VERSION_KEY};
use super::given::Recipe;
use super::option::OptionInfo;
use super::options::{self, COMMAND, NEEDS_VALUES};
use super::values;
use crate::base::error::Result;

/// A key of a recipe with all its values.
struct GivenKey {
    key: &'static str,
    values: Vec<String>,
    is_list: bool,
}

impl GivenKey {
    fn one(key: &'static str, value: &str) -> Self {
        Self { key, values: vec![value.to_owned()], is_list: false }
    }

    /// The key and its values as TOML.
    fn toml(&self) -> String {
        let literal = |value: &String| match self.key {
            SOURCE_KEY if document::inline_recipe(value).is_some() => value.clone(),
            _ => document::literal(value),
        };
        let values = self.values.iter().map(literal).collect::<Vec<_>>().join(", ");
        let key = self.key;
        if self.is_list { format!("{key} = [{values}]") } else { format!("{key} = {values}") }
    }
}

impl Recipe {
    /// The recipe with these keys and values, as [`Self::pairs`] gives them. A key is an option's
    /// name, `command` or `source`. A comparison repeats `source`, each a name or an inline table.
    ///
    /// ```
    /// use hoofprint::Recipe;
    ///
    /// let pairs = [("source", "A316667"), ("mark", "start"), ("mark", "end:here")];
    /// let recipe = Recipe::from_pairs(pairs)?;
    /// assert_eq!(recipe.pairs(), pairs.map(|(key, value)| (key, value.to_owned())));
    /// assert_eq!(
    ///     recipe.to_toml(),
    ///     "format-version = 1\nsource = \"A316667\"\nmark = [\"start\", \"end:here\"]\n"
    /// );
    /// # Ok::<(), hoofprint::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a key or a value is wrong.
    pub fn from_pairs(
        pairs: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Result<Self> {
        let (mut recipe, mut given) = (Self::empty(), Vec::new());
        for (key, value) in pairs {
            let (key, value) = (options::spelling(key.as_ref()), value.as_ref());
            match (options::of_key(&key, &[SOURCE_KEY, TRACE_KEY])?, key.as_str()) {
                (Some(option), _) => given.push((option, value.to_owned())),
                (None, SOURCE_KEY) => recipe.panels.push(Self::panel_from(value)?),
                (None, _) => recipe.needs_trace = values::switch(value)?,
            }
        }
        for (option, values) in options::gathered(&given) {
            recipe.set(option, &values).map_err(|error| error.at(option.name()))?;
        }
        Ok(recipe.with_sources_settled())
    }

    /// The sources of a comparison, each as a recipe of its own. Any other recipe has none.
    ///
    /// ```
    /// let compared = hoofprint::Recipe::from_command("compare A316667 '{ start = 2 }'")?;
    /// assert_eq!(compared.sources()[1].to_command()?, "hoofprint walk --start 2");
    /// # Ok::<(), hoofprint::Error>(())
    /// ```
    pub fn sources(&self) -> &[Self] {
        &self.panels
    }

    /// A source of a comparison: a recipe as an inline table, or else a name.
    pub(crate) fn panel_from(text: &str) -> Result<Self> {
        document::inline_recipe(text).unwrap_or_else(|| Ok(Self::panel(text)))
    }

    /// The inverse of [`Self::panel_from`].
    pub(super) fn panel_text(&self) -> String {
        if let Some(name) = &self.name {
            return name.clone();
        }
        match &self.keys()[..] {
            [GivenKey { key: SOURCE_KEY, values, is_list: false }] => values.concat(),
            keys => {
                format!("{{ {} }}", keys.iter().map(GivenKey::toml).collect::<Vec<_>>().join(", "))
            }
        }
    }

    /// All that is given: the command and the sources, and then the options in the table's order.
    fn keys(&self) -> Vec<GivenKey> {
        let recipe = self.spelled_out();
        let of = |option: &OptionInfo| {
            let values = recipe.values_of(option.id)?.to_vec();
            Some(GivenKey { key: option.name(), values, is_list: option.repeats })
        };
        let mut keys = Vec::from_iter(of(&COMMAND));
        let trace = self.trace.as_ref().map(|trace| &trace.name);
        if !self.panels.is_empty() {
            let values = self.panels.iter().map(Self::panel_text).collect();
            keys.push(GivenKey { key: SOURCE_KEY, values, is_list: true });
        } else if let Some(source) = trace.or(self.source.as_ref()) {
            keys.push(GivenKey::one(SOURCE_KEY, source));
        }
        if self.needs_trace && trace.is_none() {
            keys.push(GivenKey::one(TRACE_KEY, "true"));
        }
        keys.extend(OptionInfo::all().chain([&NEEDS_VALUES]).filter_map(of));
        keys
    }

    /// What was given, as keys and values. An option that repeats has a pair for each value, or one
    /// empty value if it was given none. Files are only named.
    pub fn pairs(&self) -> Vec<(&'static str, String)> {
        let each = self.keys().into_iter().flat_map(|GivenKey { key, mut values, .. }| {
            if values.is_empty() {
                values.push(String::new());
            }
            values.into_iter().map(move |value| (key, value))
        });
        each.collect()
    }

    /// What was given, as a recipe file that [`Self::from_toml`] and `hoofprint render` read.
    pub fn to_toml(&self) -> String {
        let version = GivenKey::one(VERSION_KEY, &FORMAT_VERSION.to_string());
        [version].iter().chain(&self.keys()).map(|key| key.toml() + "\n").collect()
    }

    /// The value of each of [`Self::options`], once the OEIS entry and the defaults are applied. An
    /// option is left out if it is varied, or if only the result or each panel decides its value.
    ///
    /// ```
    /// let pairs = hoofprint::Recipe::sequence("A333714")?.effective_pairs()?;
    /// let value = |key| pairs.iter().find(|pair| pair.0 == key).map(|pair| pair.1.as_str());
    /// assert_eq!(value("piece"), Some("king"));
    /// assert_eq!(value("max-steps"), Some("10000000"));
    /// assert_eq!(value("title"), None);
    /// # Ok::<(), hoofprint::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the source is no entry, or a value is wrong by itself. Values that clash are no error here.
    pub fn effective_pairs(&self) -> Result<Vec<(&'static str, String)>> {
        let (recipe, _) = self.over_entry()?;
        let settings = recipe.settings()?;
        let mut pairs = Vec::new();
        for option in options::unvaried(&settings) {
            let values = match (recipe.values_of(option.id), (option.automatic)(&settings)) {
                (Some(given), _) => given.to_vec(),
                _ if settings.command() == Command::Compare && option.decides_subject() => continue,
                (None, Some(automatic)) => vec![automatic.to_string()],
                (None, None) => (option.write)(&settings),
            };
            pairs.extend(values.into_iter().map(|value| (option.name(), value)));
        }
        Ok(pairs)
    }

    /// The options that apply to what the recipe computes, in the order of the help.
    ///
    /// # Errors
    /// As for [`Self::effective_pairs`].
    pub fn options(&self) -> Result<Vec<&'static OptionInfo>> {
        Ok(options::taken(&self.over_entry()?.0.settings()?).collect())
    }

    /// What the recipe computes, whether it says so or that follows from its source or its keys.
    ///
    /// # Errors
    /// If the source is no entry.
    pub fn command(&self) -> Result<Command> {
        Ok(self.over_entry()?.0.given_command().unwrap_or_default())
    }
}
