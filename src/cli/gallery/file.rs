//! Reads and checks a whole gallery file, before anything is drawn.

use std::collections::HashMap;
use std::ops::Range;
use std::path::Path;

use toml::de::{DeTable, DeValue};

use super::names::{self as file_names, Names};
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::base::names::{self, Choice};
use crate::base::text;
use crate::base::{limits, words};
use crate::cli::job::Job;
use crate::cli::load::{Request, Resolved, one_or_many, read_file};
use crate::cli::output::{Kind, Output};
use crate::cli::paths::folder_of;
use crate::cli::paths::identity;
use crate::recipe::Recipe;
use crate::recipe::document::{Document, Field, SOURCE_KEY, VERSION_KEY, spelled};
use crate::recipe::options::Opt;

/// One recipe after `each`, with what it writes.
pub(super) struct Entry {
    pub(super) request: Request,
    pub(super) outputs: Vec<Output>,
    /// The outputs' names within the gallery's folder.
    pub(super) names: Vec<String>,
    pub(super) format: Option<Kind>,
    pub(super) line: usize,
}

/// A gallery that is known to make sense.
pub(in crate::cli) struct Gallery {
    pub(super) title: String,
    pub(super) entries: Vec<Entry>,
}

/// A key that `each` varies, with a recipe for each of its values.
#[derive(Clone)]
struct Varied {
    key: &'static str,
    values: Vec<Recipe>,
}

/// `[defaults]`, or one `[[picture]]`.
#[derive(Clone)]
struct Table {
    recipe: Recipe,
    outputs: Vec<String>,
    format: Option<Kind>,
    each: Vec<Varied>,
    /// Where errors about the entry as a whole, and about its outputs, point.
    span: Range<usize>,
    output_span: Range<usize>,
}

fn read_each(document: &Document, (key, value): Field) -> Result<Vec<Varied>> {
    let example = || Error::request("write each.KEY = [VALUES], such as each.start = [780, 42]");
    let keys = value.get_ref().as_table().ok_or_else(|| document.locate(example(), key.span()))?;
    let varied = |(key, values): Field| {
        let option = Opt::named(key.get_ref(), &[SOURCE_KEY])?;
        let values =
            values.get_ref().as_array().filter(|values| !values.is_empty()).ok_or_else(example)?;
        let recipes = values.iter().map(|value| {
            let (mut recipe, text) =
                (Recipe::empty(), spelled(value.get_ref(), &names::normal(key.get_ref()))?);
            match option {
                Some(option) => recipe
                    .set(option, &text)
                    .map_err(|error| error.at(format!("{} {text}", option.name)))?,
                None => recipe.source = Some(text),
            }
            Ok(recipe)
        });
        let key = option.map_or(SOURCE_KEY, |option| option.name);
        recipes.collect::<Result<_>>().map(|values| Varied { key, values })
    };
    keys.iter()
        .map(|field| varied(field).map_err(|error| document.locate(error, field.0.span())))
        .collect()
}

impl Table {
    fn read(document: &Document, table: &DeTable, span: Range<usize>) -> Result<Self> {
        let (recipe, fields) = document.recipe(table, &["output", "format", "each"])?;
        let mut table = Self {
            recipe,
            outputs: Vec::new(),
            format: None,
            each: Vec::new(),
            output_span: span.clone(),
            span,
        };
        for field @ (key, _) in fields {
            let located = |error| document.locate(error, key.span());
            match names::normal(key.get_ref()).as_str() {
                "each" => table.each = read_each(document, field)?,
                "format" => {
                    table.format = Some(
                        one_or_many(field)
                            .and_then(|name| Kind::named(&name.join(",")))
                            .map_err(located)?,
                    )
                }
                _ => {
                    (table.outputs, table.output_span) =
                        (one_or_many(field).map_err(located)?, key.span())
                }
            }
        }
        Ok(table)
    }

    fn sets(&self, key: &str) -> bool {
        self.recipe.get(key).is_some()
            || (key == SOURCE_KEY && self.recipe.source.is_some())
            || self.each.iter().any(|varied| varied.key == key)
    }

    fn over(mut self, defaults: &Self) -> Self {
        if self.outputs.is_empty() {
            self.outputs.clone_from(&defaults.outputs);
        }
        let inherited = defaults.each.iter().filter(|varied| !self.sets(varied.key));
        self.each = inherited.chain(&self.each).cloned().collect();
        Self {
            recipe: self.recipe.over(&defaults.recipe),
            format: self.format.or(defaults.format),
            ..self
        }
    }

    fn count(&self) -> u64 {
        self.each.iter().fold(1, |count, varied| count.saturating_mul(varied.values.len() as u64))
    }

    /// A recipe for every combination of the values of `each`.
    fn recipes(&self) -> Vec<Recipe> {
        self.each.iter().fold(vec![self.recipe.clone()], |recipes, Varied { values, .. }| {
            recipes
                .iter()
                .flat_map(|recipe| values.iter().map(|value| value.over(recipe)))
                .collect()
        })
    }
}

/// The gallery's title, and its pictures with the defaults filled in.
fn read_tables(document: &Document) -> Result<(String, Vec<Table>)> {
    let (mut title, mut pictures) = ("Gallery".to_owned(), Vec::new());
    let mut defaults = Table::read(document, &DeTable::new(), 0..0)?;
    for (key, value) in &document.root {
        let located = |error| document.locate(error, key.span());
        if Opt::named(key.get_ref(), &[])
            .is_ok_and(|option| option.is_some_and(|option| option.name != "title"))
        {
            return Err(located(Error::request("put this key under [defaults] or a [[picture]]")));
        }
        let known = ["defaults", "picture", "title", VERSION_KEY].map(|name| (name, name));
        match (
            names::find("part of a gallery", key.get_ref(), known).map_err(located)?,
            value.get_ref(),
        ) {
            ("defaults", DeValue::Table(table)) => {
                defaults = Table::read(document, table, key.span())?
            }
            ("picture", DeValue::Array(tables))
                if tables.iter().all(|table| table.get_ref().is_table()) =>
            {
                for (table, span) in tables
                    .iter()
                    .filter_map(|table| Some((table.get_ref().as_table()?, table.span())))
                {
                    pictures.push(Table::read(document, table, span)?);
                }
            }
            ("title", value) => title = spelled(value, "title").map_err(located)?,
            (VERSION_KEY, _) => {}
            _ => {
                return Err(located(Error::request(
                    "write [defaults] once, and [[picture]] before each entry",
                )));
            }
        }
    }
    let pictures: Vec<Table> =
        pictures.into_iter().map(|picture| picture.over(&defaults)).collect();
    let mut count = 0_u64;
    for picture in &pictures {
        count = count.saturating_add(picture.count());
        if count > limits::GALLERY_ENTRIES {
            let limit = format!(
                "the limit is {} entries after `each`; split the gallery",
                words::grouped(limits::GALLERY_ENTRIES)
            );
            return Err(document.locate(Error::request(limit), picture.span.clone()));
        }
    }
    if pictures.is_empty() {
        return Err(Error::request(
            "it has no [[picture]]; a single recipe is drawn with `hoofprint render FILE`",
        ));
    }
    Ok((title, pictures))
}

/// Turns recipes into entries, reading each source once.
struct Checker<'a> {
    /// The gallery file's own folder, where sources are looked for.
    home: &'a Path,
    sources: HashMap<String, Resolved>,
    monitor: &'a Monitor,
}

impl Checker<'_> {
    fn request(&mut self, recipe: &Recipe) -> Result<Request> {
        let mut recipe = recipe.clone();
        if let Some((option, title)) = Opt::named("title", &[])?.zip(recipe.get("title")) {
            recipe.set(option, &file_names::filled_in(title, &recipe))?;
        }
        let Some(source) = &recipe.source else { return Request::new(&recipe) };
        if !self.sources.contains_key(source) {
            self.sources.insert(
                source.clone(),
                Resolved::source(Path::new(source), self.home, 1, self.monitor)?,
            );
        }
        self.sources[source].overridden(&recipe).checked()
    }
}

impl Gallery {
    /// Reads `file`, whose pictures are to go in `folder`.
    pub(super) fn read(file: &Path, folder: &Path, monitor: &Monitor) -> Result<Self> {
        let bytes = read_file(file, monitor)?;
        Self::parse(&text::decode(&bytes).map_err(Error::request)?, file, folder, monitor)
    }

    pub(in crate::cli) fn parse(
        text: &str,
        file: &Path,
        folder: &Path,
        monitor: &Monitor,
    ) -> Result<Self> {
        let document = Document::parse(text)?;
        let (title, tables) = read_tables(&document)?;
        let mut checker = Checker { home: folder_of(file), sources: HashMap::new(), monitor };
        let (mut taken, mut entries) = (Names::new(folder)?, Vec::new());
        for table in &tables {
            let line = document.line_of(table.span.start);
            for recipe in table.recipes() {
                let request = checker
                    .request(&recipe)
                    .map_err(|error| document.locate(error, table.span.clone()))?;
                let outputs = || {
                    if table.outputs.is_empty() {
                        return Err(Error::request(
                            "this entry needs an output, such as output = \"knight.png\"",
                        ));
                    }
                    let names = table
                        .outputs
                        .iter()
                        .map(|name| taken.claim(name, &recipe, line))
                        .collect::<Result<Vec<String>>>()?;
                    let outputs = names.iter().map(|name| {
                        Output::file(&folder.join(name), table.format)
                            .map_err(|error| error.at(name))
                    });
                    let outputs = outputs.collect::<Result<Vec<Output>>>()?;
                    Job::new(&request, &outputs)?;
                    Ok((names, outputs))
                };
                let (names, outputs) = { outputs }()
                    .map_err(|error| document.locate(error, table.output_span.clone()))?;
                entries.push(Entry { request, outputs, names, format: table.format, line });
            }
        }
        let read = entries
            .iter()
            .flat_map(|entry| entry.request.naming.files.iter().cloned())
            .chain([identity(file)]);
        taken.spare(read)?;
        Ok(Self { title, entries })
    }
}
