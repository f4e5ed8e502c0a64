//! The TOML of a gallery: its title, and a template for each `[[picture]]`.

use std::ops::Range;

use toml::de::{DeTable, DeValue};

use crate::base::error::{Error, Result};
use crate::base::names::{self, Choice};
use crate::base::{limits, words};
use crate::cli::load::one_or_many;
use crate::cli::output::Kind;
use crate::recipe::Recipe;
use crate::recipe::document::{Document, Field, SOURCE_KEY, VERSION_KEY, spelled};
use crate::recipe::option::Opt;
use crate::recipe::options;

/// A key that `each` varies, with a recipe for each of its values.
#[derive(Clone)]
struct Varied {
    key: &'static str,
    values: Vec<Recipe>,
}

fn each_usage() -> Error {
    Error::request("write each.KEY = [VALUES], such as each.start = [780, 42]")
}

/// The recipe that sets only `option`, or with `None` the source.
fn recipe_of(option: Option<&'static Opt>, text: String) -> Result<Recipe> {
    let mut recipe = Recipe::empty();
    match option {
        Some(option) => recipe
            .set(option, &text)
            .map_err(|error| error.at(format!("{} {text}", option.name)))?,
        None => recipe.source = Some(text),
    }
    Ok(recipe)
}

impl Varied {
    fn read((key, list): Field) -> Result<Self> {
        let option = options::named(key.get_ref(), &[SOURCE_KEY])?;
        let key = option.map_or(SOURCE_KEY, |option| option.name);
        let list = list.get_ref().as_array().filter(|list| !list.is_empty());
        let mut values = Vec::new();
        for value in list.ok_or_else(each_usage)? {
            values.push(recipe_of(option, spelled(value.get_ref(), key)?)?);
        }
        Ok(Self { key, values })
    }
}

fn read_each(document: &Document, (key, value): Field) -> Result<Vec<Varied>> {
    let Some(fields) = value.get_ref().as_table() else {
        return Err(document.locate(each_usage(), key.span()));
    };
    let read = |(key, list)| Varied::read((key, list)).map_err(|e| document.locate(e, key.span()));
    fields.iter().map(read).collect()
}

/// Refuses a list that is no value of its option although each of its items is: `each` was meant.
fn check_not_varied(field @ (key, list): Field) -> Result<()> {
    let (Ok(Some(option)), Ok(_)) = (options::named(key.get_ref(), &[]), Varied::read(field))
    else {
        return Ok(());
    };
    let name = option.name;
    let whole = spelled(list.get_ref(), name).and_then(|text| recipe_of(Some(option), text));
    whole.map(drop).map_err(|error| {
        Error::request(format!("{error}; for a picture of each value, write each.{name}"))
    })
}

/// The words that `value` holds, whatever ends its file's lines.
fn text_of(value: &DeValue, key: &str) -> Result<String> {
    if value.is_array() {
        return Err(Error::request(format!("{key}: write one text in quotes here, not a list")));
    }
    Ok(spelled(value, key)?.replace("\r\n", "\n"))
}

/// What the page says of a picture, in the user's words.
#[derive(Clone, Default)]
pub(super) struct Texts {
    pub(super) section: Option<String>,
    pub(super) description: Option<String>,
    pub(super) alt: Option<String>,
}

impl Texts {
    fn over(self, defaults: Self) -> Self {
        Self {
            section: self.section.or(defaults.section),
            description: self.description.or(defaults.description),
            alt: self.alt.or(defaults.alt),
        }
    }
}

/// `[defaults]`, or one `[[picture]]` before `each` repeats it.
#[derive(Clone)]
pub(super) struct Template {
    recipe: Recipe,
    each: Vec<Varied>,
    pub(super) outputs: Vec<String>,
    pub(super) format: Option<Kind>,
    pub(super) texts: Texts,
    /// Where errors about the picture as a whole point.
    pub(super) span: Range<usize>,
    /// Where errors about its outputs point.
    pub(super) output_span: Range<usize>,
}

impl Template {
    fn read(document: &Document, table: &DeTable, span: Range<usize>) -> Result<Self> {
        for (key, value) in table {
            check_not_varied((key, value)).map_err(|error| document.locate(error, key.span()))?;
        }
        let own = ["output", "format", "each", "section", "description", "alt"];
        let (recipe, fields) = document.recipe(table, &own)?;
        let mut template = Self {
            recipe,
            each: Vec::new(),
            outputs: Vec::new(),
            format: None,
            texts: Texts::default(),
            output_span: span.clone(),
            span,
        };
        for field @ (key, value) in fields {
            let located = |error| document.locate(error, key.span());
            let text = || text_of(value.get_ref(), key.get_ref()).map(Some).map_err(located);
            match names::normal(key.get_ref()).as_str() {
                "each" => template.each = read_each(document, field)?,
                "section" => template.texts.section = text()?,
                "description" => template.texts.description = text()?,
                "alt" => template.texts.alt = text()?,
                "format" => {
                    let name = one_or_many(field).map_err(located)?.join(",");
                    template.format = Some(Kind::named(&name).map_err(located)?);
                }
                _ => {
                    template.outputs = one_or_many(field).map_err(located)?;
                    template.output_span = key.span();
                }
            }
        }
        Ok(template)
    }

    fn sets(&self, key: &str) -> bool {
        self.recipe.get(key).is_some()
            || (key == SOURCE_KEY && self.recipe.source.is_some())
            || self.each.iter().any(|varied| varied.key == key)
    }

    fn inherit(&mut self, defaults: &Self) {
        if self.outputs.is_empty() {
            self.outputs.clone_from(&defaults.outputs);
        }
        let inherited = defaults.each.iter().filter(|varied| !self.sets(varied.key));
        self.each = inherited.chain(&self.each).cloned().collect();
        self.recipe = self.recipe.over(&defaults.recipe);
        self.format = self.format.or(defaults.format);
        self.texts = self.texts.clone().over(defaults.texts.clone());
    }

    fn count(&self) -> u64 {
        self.each.iter().fold(1, |count, varied| count.saturating_mul(varied.values.len() as u64))
    }

    /// A recipe for every combination of the values of `each`.
    pub(super) fn recipes(&self) -> Vec<Recipe> {
        let mut recipes = vec![self.recipe.clone()];
        for Varied { values, .. } in &self.each {
            recipes = recipes
                .iter()
                .flat_map(|recipe| values.iter().map(|value| value.over(recipe)))
                .collect();
        }
        recipes
    }
}

/// The part of a gallery that a key at its top names.
fn part_named(key: &str) -> Result<&'static str> {
    let parts = ["defaults", "picture", "title", "description", VERSION_KEY];
    let is_option =
        matches!(options::named(key, &[]), Ok(Some(option)) if !parts.contains(&option.name));
    if is_option || ["section", "alt"].contains(&key) {
        return Err(Error::request("put this key under [defaults] or a [[picture]]"));
    }
    names::find("part of a gallery", key, parts.map(|name| (name, name)))
}

fn check_count(document: &Document, templates: &[Template]) -> Result<()> {
    if templates.is_empty() {
        return Err(Error::request(
            "it has no [[picture]]; a single recipe is drawn with `hoofprint render FILE`",
        ));
    }
    let mut count = 0_u64;
    for template in templates {
        count = count.saturating_add(template.count());
        if count > limits::GALLERY_PICTURES {
            let limit = words::grouped(limits::GALLERY_PICTURES);
            let message = format!("the limit is {limit} pictures after `each`; split the gallery");
            return Err(document.locate(Error::request(message), template.span.clone()));
        }
    }
    Ok(())
}

/// All that a gallery's file holds.
pub(super) struct Contents {
    pub(super) title: String,
    pub(super) description: String,
    /// With the defaults filled in.
    pub(super) templates: Vec<Template>,
}

pub(super) fn read(document: &Document) -> Result<Contents> {
    let mut title = "Gallery".to_owned();
    let mut description = String::new();
    let mut defaults = Template::read(document, &DeTable::new(), 0..0)?;
    let mut templates = Vec::new();
    for (key, value) in &document.root {
        let located = |error| document.locate(error, key.span());
        let misshapen = || {
            located(Error::request("write [defaults] once, and [[picture]] before each picture"))
        };
        match (part_named(key.get_ref()).map_err(located)?, value.get_ref()) {
            ("defaults", DeValue::Table(table)) => {
                defaults = Template::read(document, table, key.span())?;
            }
            ("picture", DeValue::Array(pictures)) => {
                for picture in pictures {
                    let table = picture.get_ref().as_table().ok_or_else(misshapen)?;
                    templates.push(Template::read(document, table, picture.span())?);
                }
            }
            ("title", value) => title = spelled(value, "title").map_err(located)?,
            ("description", value) => {
                description = text_of(value, "description").map_err(located)?
            }
            (VERSION_KEY, _) => {}
            _ => return Err(misshapen()),
        }
    }
    for template in &mut templates {
        template.inherit(&defaults);
    }
    check_count(document, &templates)?;
    Ok(Contents { title, description, templates })
}
