//! The recipes that one stands for: a gallery's pictures, a sweep's rules, a comparison's panels.

use super::braces;
use super::command::Command;
use super::document::SOURCE_KEY;
use super::given::Recipe;
use super::option::OptionInfo;
use super::options::{self, COMMAND, TITLE, VARY};
use super::settings::Settings;
use super::variation::{self, Variation, combinations};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::message::message;
use crate::base::names;
use crate::base::option_name::OptionName;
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
        values: impl IntoIterator<Item = (Option<&'static OptionInfo>, &'a String)>,
    ) -> Result<Self> {
        let mut recipe = self.clone();
        for (option, value) in values {
            let mut one = Self::empty();
            one.rule = self.rule.clone();
            match option {
                Some(option) => one
                    .set(option, std::slice::from_ref(value))
                    .map_err(|error| error.at(format!("{} {value}", option.name())))?,
                None => one.source = Some(value.clone()),
            }
            recipe = one.over(&recipe);
        }
        Ok(recipe)
    }

    /// `text` with each `{key}` that this recipe sets replaced by its value.
    pub(crate) fn filled_in(&self, text: &str) -> String {
        braces::replaced(text, |key| match names::normal(key).as_str() {
            SOURCE_KEY => self.source.clone(),
            key => Some(self.values_of(options::of_key(key, &[]).ok()??.id)?.join("\n")),
        })
    }

    /// Whether `name` is among those that the recipe varies.
    #[cfg(feature = "cli")]
    pub(crate) fn varies(&self, name: &str) -> bool {
        braces::lone_name(name, &self.variation().names()).is_some()
    }

    /// The recipe in which the names that `variation` varies under `command` have `values`.
    pub(super) fn member(
        &self,
        variation: &Variation,
        command: Command,
        values: &[String],
    ) -> Result<Self> {
        let names = variation.names();
        let mut given = Vec::new();
        for (option, template) in &variation.templates {
            let text = braces::filled(template, &names, values);
            let text = text.map_err(|error| error.at_value(*option, template))?;
            given.extend(options::varied(option.key(), command).map(|option| (option, text)));
        }
        for (name, value) in names.iter().zip(values) {
            given.extend(
                options::set_by(name, variation, command).map(|option| (option, value.clone())),
            );
        }
        let member = self.without(VARY.id).without(COMMAND.id);
        member.assigned(given.iter().map(|(option, text)| (Some(*option), text)))
    }
}

/// Refuses a name in braces that is not varied, and a varied name that changes nothing.
pub(super) fn check_names(variation: &Variation, command: Command) -> Result<()> {
    let names = variation.names();
    let mut used = Vec::new();
    for (option, template) in &variation.templates {
        let blame = |error: Error| error.at_value(*option, template);
        used.extend(braces::used(template, &names).map_err(blame)?);
        if names.is_empty()
            || (command == Command::Sweep && options::varied(option.key(), command).is_none())
        {
            let problem = message!["braces stand only in the rule's options, and need ", VARY.id];
            return Err(blame(Error::request(problem)));
        }
    }
    if !names.is_empty() && !matches!(command, Command::Sweep | Command::Compare) {
        return Err(Error::request(message![
            VARY.id,
            " makes a sweep of walks; `hoofprint compare` takes it for any other subject",
        ]));
    }
    let in_ranges = variation.varied.iter().flat_map(|one| one.variables());
    used.extend(in_ranges.filter_map(|name| braces::lone_name(name, &names)));
    let key = |name: &String| match options::set_by(name, variation, command) {
        Some(option) => option.name().to_owned(),
        None => variation::variable(name),
    };
    for (index, name) in names.iter().enumerate() {
        let problem = if names[..index].iter().any(|earlier| key(earlier) == key(name)) {
            message!["it is varied twice; keep one"]
        } else if used.contains(&index) || options::varied(name, command).is_some() {
            continue;
        } else if options::varied(name, Command::Compare).is_some() {
            message!["a sweep varies the rule of a walk; `hoofprint compare` can vary this"]
        } else {
            let known: Vec<&str> = options::variable(command).map(OptionInfo::name).collect();
            let unknown = names::unknown("option of the rule", name, &known);
            let rest = format!(" '1,{{{name}}}' would, and {unknown}");
            message!["nothing uses it, as ", OptionName::Piece, rest]
        };
        return Err(Error::request(problem).at_value(VARY.id, name));
    }
    Ok(())
}

/// The rules of the sweep that `recipe` varies.
pub(super) fn family(recipe: &Recipe, variation: &Variation) -> Result<Vec<Member>> {
    let too_many = || {
        let limit = grouped(limits::VARIED);
        Error::request(format!("the limit is {limit} walks; split the range, and join the parts"))
    };
    let rows = combinations(&variation.varied, limits::VARIED)
        .and_then(|rows| rows.ok_or_else(too_many))
        .map_err(|error| error.at_option(VARY.id))?;
    let names = variation.names();
    // Only the rule is wanted of each, and there may be very many.
    let others = options::keys()
        .filter(|option| !options::variable(Command::Sweep).any(|it| it.id == option.id));
    let recipe = others.fold(recipe.clone(), |recipe, option| recipe.without(option.id));
    let member = |values: Vec<String>| {
        let own = recipe.member(variation, Command::Sweep, &values).and_then(|it| it.settings());
        let rule = own.map_err(|error| error.at(assignments(&names, &values)))?.rule;
        Ok(Member { values, rule })
    };
    rows.into_iter().map(member).collect()
}

/// Whether the title of a comparison has a varied name in it, and so heads each panel.
pub(super) fn title_is_varied(settings: &Settings) -> bool {
    let names = settings.variation().names();
    let title = settings.style.title.as_deref().unwrap_or_default();
    braces::replaced(title, |key| braces::lone_name(key, &names).map(|_| String::new())) != title
}

/// The panels of the comparison `recipe`: each source, with each combination of values.
pub(super) fn panels(recipe: &Recipe, settings: &Settings) -> Result<Vec<PanelRecipe>> {
    let variation = settings.variation();
    let mut sources = recipe.panels.clone();
    if sources.is_empty() {
        if recipe.source.is_none() && variation.varied.is_empty() {
            return Err(Error::request(message![
                "there is nothing to compare; give sources such as A333713 A333714, or ",
                VARY.id
            ]));
        }
        let mut lone = Recipe::empty();
        lone.rule = recipe.rule.clone();
        lone.source = recipe.source.clone();
        lone.needs_trace = recipe.needs_trace;
        lone.trace = recipe.trace.clone();
        sources.push(lone);
    }
    let most = limits::PANELS / sources.len() as u64;
    let rows = combinations(&variation.varied, most).map_err(|error| error.at_option(VARY.id))?;
    let Some(rows) = rows else {
        return Err(Error::request(format!(
            "the limit is {} panels; compare fewer, or plot them with `hoofprint sweep --vary`",
            limits::PANELS
        )));
    };
    let names = settings.variation().names();
    let mut shared = recipe.without(TITLE.id);
    shared.source = None;
    shared.panels.clear();
    let mut panels = Vec::new();
    for (place, source) in sources.iter().enumerate() {
        for values in &rows {
            let member = shared.member(variation, Command::Compare, values);
            let mut own = member.map_err(|error| error.at(assignments(&names, values)))?;
            if let Some(title) = recipe.get(TITLE.id)
                && title_is_varied(settings)
            {
                let value = |key: &str| Some(values[braces::lone_name(key, &names)?].clone());
                own.set(&TITLE, &[own.filled_in(&braces::replaced(title, value))])?;
            }
            let mut recipe = own.over_source(source);
            // A rule from the library lies under its own panel alone.
            recipe.rule = Rule { values: recipe.rule.values, ..source.rule.clone() };
            panels.push(PanelRecipe { recipe, source: place, values: values.clone() });
        }
    }
    Ok(panels)
}
