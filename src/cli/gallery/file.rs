//! The TOML of a gallery: its title, and a template for each `[[picture]]`.

use std::ops::Range;

use toml::de::{DeTable, DeValue};

use super::explorer::Explorer;
use crate::base::error::{Error, Result};
use crate::base::names::{self, Choice};
use crate::base::option_name::OptionName;
use crate::base::{limits, words};

use crate::cli::output::OutputKind;
use crate::recipe::document::{Document, KeyValue, SOURCE_KEY, VERSION_KEY, one_or_many, spelled};
use crate::recipe::{OptionInfo, Recipe};

use crate::recipe::options;
use crate::recipe::variation::{Varied, combinations};

fn each_usage() -> Error {
    Error::request("write each.KEY = [VALUES], such as each.start = [780, 42]")
}

/// The option that `each` varies under `key`, or `None` for the source.
fn option_of(key: &str) -> Result<Option<&'static OptionInfo>> {
    options::of_key(key, &[SOURCE_KEY])
}

/// One `each.KEY`: a list, or a range as `--vary` takes it.
fn read_varied((key, values): KeyValue) -> Result<Varied> {
    let option = option_of(key.get_ref())?;
    let key = option.map_or(SOURCE_KEY, |option| option.name());
    match values.get_ref() {
        DeValue::Array(list) if !list.is_empty() => {
            let values: Vec<String> =
                list.iter().map(|value| spelled(value.get_ref(), key)).collect::<Result<_>>()?;
            values
                .iter()
                .try_for_each(|value| Recipe::empty().assigned([(option, value)]).map(drop))?;
            Ok(Varied::listed(key, values))
        }
        DeValue::String(range) if range.contains("..") => format!("{key}={range}").parse(),
        _ => Err(each_usage()),
    }
}

fn read_each(document: &Document, (key, value): KeyValue) -> Result<Vec<Varied>> {
    let Some(fields) = value.get_ref().as_table() else {
        return Err(document.locate(each_usage(), key.span()));
    };
    let read = |(key, list)| read_varied((key, list)).map_err(|e| document.locate(e, key.span()));
    fields.iter().map(read).collect()
}

/// Refuses a list that is no value of its option although each of its items is: `each` was meant.
fn check_not_varied(field @ (key, list): KeyValue) -> Result<()> {
    let Ok(Some(option)) = options::of_key(key.get_ref(), &[]) else { return Ok(()) };
    if !list.get_ref().is_array() || read_varied(field).is_err() {
        return Ok(());
    }
    let name = option.name();
    let whole = spelled(list.get_ref(), name)
        .and_then(|text| Recipe::empty().assigned([(Some(option), &text)]));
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
    /// One for every combination of the values of `each`.
    pub(super) recipes: Vec<Recipe>,
    pub(super) outputs: Vec<String>,
    pub(super) format: Option<OutputKind>,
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
            recipes: Vec::new(),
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
                    template.format = Some(OutputKind::named(&name).map_err(located)?);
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
        matches!(option_of(key), Ok(Some(option)) if self.recipe.values_of(option.id).is_some())
            || (key == SOURCE_KEY
                && (self.recipe.source.is_some() || !self.recipe.panels.is_empty()))
            || self.each.iter().any(|varied| varied.name == key)
    }

    fn inherit(&mut self, defaults: &Self) {
        if self.outputs.is_empty() {
            self.outputs.clone_from(&defaults.outputs);
        }
        let inherited = defaults.each.iter().filter(|varied| !self.sets(&varied.name));
        self.each = inherited.chain(&self.each).cloned().collect();
        self.recipe = self.recipe.over(&defaults.recipe);
        self.format = self.format.or(defaults.format);
        self.texts = self.texts.clone().over(defaults.texts.clone());
    }

    /// Makes its recipes, if they are no more than `most`.
    fn repeat(&mut self, most: u64) -> Result<()> {
        let rows = combinations(&self.each, most)?.ok_or_else(|| {
            let limit = words::grouped(limits::GALLERY_PICTURES);
            Error::request(format!("the limit is {limit} pictures after `each`; split the gallery"))
        })?;
        let options: Vec<_> =
            self.each.iter().map(|varied| option_of(&varied.name)).collect::<Result<_>>()?;
        let recipes =
            rows.iter().map(|values| self.recipe.assigned(options.iter().copied().zip(values)));
        self.recipes = recipes.collect::<Result<_>>()?;
        Ok(())
    }
}

/// The part of a gallery that a key at its top names.
fn part_named(key: &str) -> Result<&'static str> {
    let parts =
        ["defaults", "picture", "title", "description", "explorer", "language", VERSION_KEY];
    let is_option =
        matches!(options::of_key(key, &[]), Ok(Some(option)) if !parts.contains(&option.name()));
    if is_option || ["section", "alt"].contains(&key) {
        return Err(Error::request("put this key under [defaults] or a [[picture]]"));
    }
    names::find("part of a gallery", key, parts.map(|name| (name, name)))
}

/// All that a gallery's file holds.
pub(super) struct GalleryFile {
    pub(super) title: Option<String>,
    pub(super) description: String,
    /// That of the page, and of each picture that sets none, with its place in the file.
    pub(super) language: Option<(String, Range<usize>)>,
    pub(super) explorer: Option<Explorer>,
    /// With the defaults filled in.
    pub(super) templates: Vec<Template>,
}

pub(super) fn read(document: &Document) -> Result<GalleryFile> {
    let (mut title, mut language) = (None, None);
    let mut description = String::new();
    let mut explorer = None;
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
            ("title", value) => title = Some(spelled(value, "title").map_err(located)?),
            ("language", value) => {
                language = Some((text_of(value, "language").map_err(located)?, key.span()));
            }
            ("description", value) => {
                description = text_of(value, "description").map_err(located)?
            }
            ("explorer", value) => {
                let address = text_of(value, "explorer").map_err(located)?;
                explorer = Some(Explorer::at(&address).map_err(located)?);
            }
            (VERSION_KEY, _) => {}
            _ => return Err(misshapen()),
        }
    }
    if templates.is_empty() {
        return Err(Error::request(
            "it has no [[picture]]; a single recipe is drawn with `hoofprint render FILE`",
        ));
    }
    if let Some((name, span)) = &language {
        let page = Recipe::empty().option(OptionName::Language.key(), name);
        defaults.recipe =
            defaults.recipe.over(&page.map_err(|e| document.locate(e, span.clone()))?);
    }
    let mut room = limits::GALLERY_PICTURES;
    for template in &mut templates {
        template.inherit(&defaults);
        template.repeat(room).map_err(|error| document.locate(error, template.span.clone()))?;
        room -= template.recipes.len() as u64;
    }
    Ok(GalleryFile { title, description, language, explorer, templates })
}
