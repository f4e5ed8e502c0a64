//! The recipes that one stands for: a gallery's pictures, a sweep's rules, a comparison's panels.

use super::braces;
use super::document::SOURCE_KEY;
use super::given::Recipe;
use super::option::Opt;
use super::options::{self, COMMAND, TITLE, VARY};
use super::settings::{Command, Settings};
use super::variation::{self, combinations};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::names;
use crate::base::words::{assignments, grouped};
use crate::compute::Member;
use crate::rule::Rule;

/// One panel of a comparison.
pub(super) struct PanelRecipe {
    pub(super) recipe: Recipe,
    /// Which of the comparison's sources it is made of.
    pub(super) source: usize,
    pub(super) values: Vec<String>,
}

impl Recipe {
    /// This recipe with each option set to its value. `None` stands for the source.
    pub(crate) fn assigned<'a>(
        &self,
        values: impl IntoIterator<Item = (Option<&'static Opt>, &'a String)>,
    ) -> Result<Self> {
        let mut recipe = self.clone();
        for (option, value) in values {
            let mut one = Self::empty();
            one.rule = self.rule.clone();
            match option {
                Some(option) => one
                    .set(option, value)
                    .map_err(|error| error.at(format!("{} {value}", option.name)))?,
                None => one.source = Some(value.clone()),
            }
            recipe = one.over(&recipe);
        }
        Ok(recipe)
    }

    /// `text` with each `{key}` that this recipe sets replaced by its value.
    pub(crate) fn filled_in(&self, text: &str) -> String {
        braces::replaced(text, |key| {
            let value = match names::normal(key).as_str() {
                SOURCE_KEY => self.source.as_deref(),
                key => self.get(options::named(key, &[]).ok()??.name),
            };
            value.map(str::to_owned)
        })
    }

    /// Whether `name` is among those that the recipe varies.
    #[cfg(feature = "cli")]
    pub(crate) fn varies(&self, name: &str) -> bool {
        braces::lone_name(name, &variation::names(&self.varied())).is_some()
    }

    /// The recipe in which the names that `settings` vary have `values`.
    fn member(&self, settings: &Settings, values: &[String]) -> Result<Self> {
        let names = variation::names(&settings.vary);
        let mut given = Vec::new();
        for (name, template) in &settings.templates {
            let text = braces::filled(template, &names, values);
            let text = text.map_err(|error| error.at(format!("--{name} {template}")))?;
            given.extend(options::varied(name, settings.command).map(|option| (option, text)));
        }
        for (name, value) in names.iter().zip(values) {
            let option = options::varied(name, settings.command);
            given.extend(option.map(|option| (option, value.clone())));
        }
        let member = self.without(VARY.name).without(COMMAND.name);
        member.assigned(given.iter().map(|(option, text)| (Some(*option), text)))
    }
}

/// Refuses a name in braces that is not varied, and a varied name that changes nothing.
pub(super) fn check_names(settings: &Settings) -> Result<()> {
    let Settings { vary, templates, command, .. } = settings;
    let names = variation::names(vary);
    let mut used = Vec::new();
    for (name, template) in templates {
        let places = braces::used(template, &names);
        used.extend(places.map_err(|error| error.at(format!("--{name} {template}")))?);
        if names.is_empty()
            || (*command == Command::Sweep && options::varied(name, *command).is_none())
        {
            let problem = "braces stand only in the rule's options, and need --vary";
            return Err(Error::request(format!("--{name} {template}: {problem}")));
        }
    }
    if !vary.is_empty() && !matches!(command, Command::Sweep | Command::Compare) {
        return Err(Error::request(
            "--vary makes a sweep of walks; `hoofprint compare` takes it for any other subject",
        ));
    }
    let in_ranges = vary.iter().flat_map(|one| one.variables());
    used.extend(in_ranges.filter_map(|name| braces::lone_name(name, &names)));
    let key = |name: &String| match options::varied(name, *command) {
        Some(option) => option.name.to_owned(),
        None => variation::variable(name),
    };
    for (place, name) in names.iter().enumerate() {
        let problem = if names[..place].iter().any(|earlier| key(earlier) == key(name)) {
            "it is varied twice; keep one".to_owned()
        } else if used.contains(&place) || options::varied(name, *command).is_some() {
            continue;
        } else if options::varied(name, Command::Compare).is_some() {
            "a sweep varies the rule of a walk; `hoofprint compare` can vary this".to_owned()
        } else {
            let known: Vec<&str> = options::variable(*command).map(|option| option.name).collect();
            let unknown = names::unknown("option of the rule", name, &known);
            format!("nothing uses it, as --piece '1,{{{name}}}' would, and {unknown}")
        };
        return Err(Error::request(format!("--vary {name}: {problem}")));
    }
    Ok(())
}

/// The rules of the sweep that `recipe` varies.
pub(super) fn family(recipe: &Recipe, settings: &Settings) -> Result<Vec<Member>> {
    let rows = combinations(&settings.vary, limits::VARIED).map_err(|error| error.at("--vary"))?;
    let rows = rows.ok_or_else(|| {
        let limit = grouped(limits::VARIED);
        Error::request(format!(
            "--vary: the limit is {limit} walks; split the range, and join the parts"
        ))
    })?;
    let names = variation::names(&settings.vary);
    // Only the rule is wanted of each, and there may be very many.
    let others = options::all()
        .filter(|option| !options::variable(Command::Sweep).any(|it| it.name == option.name));
    let recipe = others.fold(recipe.clone(), |recipe, option| recipe.without(option.name));
    let member = |values: Vec<String>| {
        let own = recipe.member(settings, &values).and_then(|member| member.settings());
        let rule = own.map_err(|error| error.at(assignments(&names, &values)))?.rule;
        Ok(Member { values, rule })
    };
    rows.into_iter().map(member).collect()
}

/// Whether the title of a comparison has a varied name in it, and so heads each panel.
pub(super) fn title_is_varied(settings: &Settings) -> bool {
    let names = variation::names(&settings.vary);
    let title = settings.style.title.as_deref().unwrap_or_default();
    braces::replaced(title, |key| braces::lone_name(key, &names).map(|_| String::new())) != title
}

/// The panels of the comparison `recipe`: each source, with each combination of values.
pub(super) fn panels(recipe: &Recipe, settings: &Settings) -> Result<Vec<PanelRecipe>> {
    let mut sources = recipe.panels.clone();
    if sources.is_empty() {
        if recipe.source.is_none() && settings.vary.is_empty() {
            return Err(Error::request(
                "there is nothing to compare; give sources such as A333713 A333714, or --vary",
            ));
        }
        let mut lone = Recipe::empty();
        lone.rule = recipe.rule.clone();
        lone.source = recipe.source.clone();
        lone.needs_trace = recipe.needs_trace;
        sources.push(lone);
    }
    let most = limits::PANELS / sources.len() as u64;
    let rows = combinations(&settings.vary, most).map_err(|error| error.at("--vary"))?;
    let Some(rows) = rows else {
        return Err(Error::request(format!(
            "the limit is {} panels; compare fewer, or plot them with `hoofprint sweep --vary`",
            limits::PANELS
        )));
    };
    let names = variation::names(&settings.vary);
    let mut shared = recipe.without(TITLE.name);
    shared.source = None;
    shared.panels.clear();
    let mut panels = Vec::new();
    for (place, source) in sources.iter().enumerate() {
        for values in &rows {
            let member = shared.member(settings, values);
            let mut own = member.map_err(|error| error.at(assignments(&names, values)))?;
            if let Some(title) = recipe.get(TITLE.name)
                && title_is_varied(settings)
            {
                let value = |key: &str| Some(values[braces::lone_name(key, &names)?].clone());
                own.set(&TITLE, &own.filled_in(&braces::replaced(title, value)))?;
            }
            let mut recipe = own.over_source(source);
            // A rule from the library lies under its own panel alone.
            recipe.rule = Rule { values: recipe.rule.values, ..source.rule.clone() };
            panels.push(PanelRecipe { recipe, source: place, values: values.clone() });
        }
    }
    Ok(panels)
}
