//! Follows a source, through recipes and pictures, to a checked request.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use toml::de::DeValue;

use super::output::{Naming, RequestedOutputs};
use super::paths::folder_of;
use super::paths::identity;
use super::source::Source;
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::base::names::{self, Choice};
use crate::base::sync::locked;
use crate::base::{limits, text, words};
use crate::compute::{Subject, Walk};
use crate::figure::CustomTheme;
use crate::recipe::document::{Document, Field, spelled};
use crate::recipe::{Plan, Recipe, Settings, catalogue, theme_file};
use crate::rule::Values;

/// A user's own walk, not yet read.
#[derive(Clone)]
pub(super) struct Trace {
    /// The file as the user named it.
    pub(super) name: String,
    bytes: Arc<Vec<u8>>,
}

/// Everything that one run of a drawing command needs but its outputs.
#[derive(Clone)]
pub(super) struct Request {
    pub(super) plan: Plan,
    pub(super) trace: Option<Trace>,
    /// For each source of a comparison.
    panel_traces: Vec<Option<Trace>>,
    pub(super) naming: Naming,
}

/// What a chain of sources comes to.
#[derive(Clone)]
pub(super) struct Resolved {
    /// Its source is an A-number or nothing.
    recipe: Recipe,
    trace: Option<Trace>,
    panel_traces: Vec<Option<Trace>>,
    /// How many files deep it is.
    depth: usize,
    requested: RequestedOutputs,
    files: Vec<PathBuf>,
    option_files: Vec<PathBuf>,
}

/// The whole of a file, or of standard input.
pub(super) fn read_file(path: &Path, monitor: &Monitor) -> Result<Vec<u8>> {
    let unreadable = |error: io::Error| Error::request(format!("it cannot be read: {error}"));
    let (input, length): (Box<dyn Read>, u64) = if path == Path::new("-") {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path).map_err(unreadable)?;
        let length = file.metadata().map_err(unreadable)?.len();
        (Box::new(file), length)
    };
    let check = |length: u64| {
        if length > limits::FILE_BYTES {
            return Err(Error::request(format!(
                "the limit for a file is {}",
                words::bytes(limits::FILE_BYTES)
            )));
        }
        // The bytes, and the text that they are decoded to.
        monitor.allow("reading it", 2 * length)
    };
    check(length)?;
    let mut bytes = Vec::new();
    crate::base::monitor::make_room(&mut bytes, length as usize + 1)?;
    input
        .take(limits::FILE_BYTES.min(monitor.memory / 2) + 1)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    check(bytes.len() as u64).map(|()| bytes)
}

/// The texts of a field that holds one or a list of them.
pub(super) fn one_or_many((key, value): Field) -> Result<Vec<String>> {
    match value.get_ref() {
        DeValue::Array(items) => {
            items.iter().map(|item| spelled(item.get_ref(), key.get_ref())).collect()
        }
        single => Ok(vec![spelled(single, key.get_ref())?]),
    }
}

fn read_recipe(text: &str) -> Result<(Recipe, RequestedOutputs)> {
    let document = Document::parse(text)?;
    if document.root.is_empty() {
        return Err(Error::request(
            "this recipe is empty; give it a key such as command = \"walk\"",
        ));
    }
    if document.root.contains_key("picture") {
        return Err(Error::request(
            "this is a gallery; draw it with `hoofprint gallery FILE --out DIR`",
        ));
    }
    let (recipe, fields) = document.recipe(&document.root, &["output", "format"])?;
    let mut requested = RequestedOutputs::default();
    for field in fields {
        let texts = one_or_many(field).map_err(|error| document.locate(error, field.0.span()))?;
        match names::normal(field.0.get_ref()).as_str() {
            "output" => requested.files = texts.into_iter().map(PathBuf::from).collect(),
            _ => requested.format = Some(texts.join(",")),
        }
    }
    Ok((recipe, requested))
}

impl Resolved {
    fn of(recipe: Recipe) -> Self {
        Self {
            recipe: recipe.with_command(),
            trace: None,
            panel_traces: Vec::new(),
            depth: 0,
            requested: RequestedOutputs::default(),
            files: Vec::new(),
            option_files: Vec::new(),
        }
    }

    /// What `source` stands for. A file is looked for in `folder`.
    pub(super) fn source(
        source: &Path,
        folder: &Path,
        depth: usize,
        monitor: &Monitor,
    ) -> Result<Self> {
        let (name, path) = (source.to_string_lossy(), folder.join(source));
        if catalogue::digits_of(&name).is_some()
            && (catalogue::find(&name).is_ok() || !path.is_file())
        {
            return Ok(Self::of(Recipe::sequence(&name)?));
        }
        let path = if path.exists() { path } else { beside(folder, &name) };
        if !path.exists() && path != Path::new("-") {
            return Err(Error::request(format!(
                "{name}: there is no such file, and it is no A-number such as A316667"
            )));
        }
        let mut resolved = Self::file(&path, &name, depth, monitor)
            .map_err(|error| error.at(display_name(&name)))?;
        resolved.files.push(identity(&path));
        Ok(resolved)
    }

    fn file(path: &Path, name: &str, depth: usize, monitor: &Monitor) -> Result<Self> {
        if depth >= limits::NESTING {
            return Err(Error::request(format!(
                "the limit is {} sources within one another; does one name itself?",
                limits::NESTING
            )));
        }
        let is_toml =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
        match Source::read(read_file(path, monitor)?, is_toml)? {
            Source::Picture(recipe) => Ok(Self::of(*recipe)),
            Source::Trace(bytes) => {
                let mut recipe = Recipe::empty();
                recipe.needs_trace = true;
                Ok(Self {
                    trace: Some(Trace { name: name.to_owned(), bytes: Arc::new(bytes) }),
                    ..Self::of(recipe)
                })
            }
            Source::Recipe(text) => {
                let (recipe, requested) = read_recipe(&text)?;
                Ok(Self {
                    requested,
                    ..Self::recipe(&recipe, folder_of(path), depth + 1, monitor)?
                })
            }
        }
    }

    /// What `recipe` stands for. Its files are looked for in `folder`.
    fn recipe(recipe: &Recipe, folder: &Path, depth: usize, monitor: &Monitor) -> Result<Self> {
        let resolved = match &recipe.source {
            Some(source) => {
                Self::source(Path::new(source), folder, depth, monitor)?.overridden(recipe)
            }
            None => Self::of(recipe.clone()),
        };
        Self { depth, ..resolved }.with_files(recipe, folder, monitor)
    }

    pub(super) fn overridden(&self, overrides: &Recipe) -> Self {
        Self { recipe: overrides.over_source(&self.recipe), ..self.clone() }
    }

    /// Reads the files that the options of `recipe` name. They are looked for in `folder`.
    pub(super) fn with_files(
        mut self,
        recipe: &Recipe,
        folder: &Path,
        monitor: &Monitor,
    ) -> Result<Self> {
        if !recipe.panels.is_empty() {
            self.read_panels(&recipe.panels, folder, monitor)?;
        }
        if let Some(name) = recipe.get("values") {
            let path = if name == "-" { PathBuf::from(name) } else { beside(folder, name) };
            let bytes = self.read(&path, monitor);
            let values = bytes.and_then(|bytes| Values::from_bytes(&bytes, monitor));
            self.recipe = self.recipe.values(values.map_err(|e| e.at(format!("--values {name}")))?);
        }
        if let Some(name) = recipe.get("theme").filter(|name| theme_file::is_file(name)) {
            let theme = self.read_theme(&beside(folder, name), monitor);
            let theme = theme.map_err(|error| error.at(format!("--theme {name}")))?;
            self.recipe = self.recipe.theme_named(name, theme);
        }
        Ok(self)
    }

    /// Follows each source of a comparison.
    fn read_panels(&mut self, panels: &[Recipe], folder: &Path, monitor: &Monitor) -> Result<()> {
        limits::within(panels.len() as u64, 0, limits::PANELS)
            .map_err(|error| error.at("panels"))?;
        self.recipe.panels.clear();
        for panel in panels {
            let mut own = Self::recipe(panel, folder, self.depth, monitor)?;
            // Refused at once, since comparisons within one another could name very many files.
            Plan::check_panel(&own.recipe)
                .map_err(|error| error.at(panel.name.as_deref().unwrap_or("a source")))?;
            own.recipe.name.clone_from(&panel.name);
            self.recipe.panels.push(own.recipe);
            self.panel_traces.push(own.trace);
            // No picture of the comparison could stand in for one of them.
            self.option_files.extend(own.files.into_iter().chain(own.option_files));
        }
        Ok(())
    }

    fn read(&mut self, path: &Path, monitor: &Monitor) -> Result<Vec<u8>> {
        self.option_files.push(identity(path));
        read_file(path, monitor)
    }

    fn read_theme(&mut self, path: &Path, monitor: &Monitor) -> Result<CustomTheme> {
        let theme = CustomTheme::from_toml(&text::decode(&self.read(path, monitor)?)?)?;
        let Some(name) = theme.font_file().map(str::to_owned) else { return Ok(theme) };
        let bytes = self.read(&beside(folder_of(path), &name), monitor);
        bytes.and_then(|bytes| theme.font(&bytes)).map_err(|e| e.at(format!("font {name}")))
    }

    fn lacks_trace(&self) -> bool {
        self.recipe.needs_trace && self.trace.is_none()
    }

    pub(super) fn checked(mut self) -> Result<Request> {
        let plan = Plan::new(&self.recipe)?;
        if self.lacks_trace() {
            return Err(plan.missing_trace());
        }
        plan.check_traces(|source| self.panel_traces.get(source).is_some_and(Option::is_some))?;
        if plan.settings.explain.is_some() && self.requested.files.is_empty() {
            self.requested.format.get_or_insert_with(|| "csv".to_owned());
        }
        let entry = self.recipe.source.as_deref().map(catalogue::find).transpose()?;
        let name = entry.map_or(plan.settings.command.name(), |entry| &entry.id).to_owned();
        Ok(Request {
            plan,
            trace: self.trace,
            panel_traces: self.panel_traces,
            naming: Naming {
                name,
                requested: self.requested,
                files: [self.files, self.option_files.clone()].concat(),
                option_files: self.option_files,
            },
        })
    }
}

/// The file `name` in `folder`. A file saved on Windows parts its folders with backslashes.
fn beside(folder: &Path, name: &str) -> PathBuf {
    let path = folder.join(name);
    if path.exists() { path } else { folder.join(name.replace('\\', "/")) }
}

fn display_name(name: &str) -> &str {
    if name == "-" { "standard input" } else { name }
}

impl Request {
    /// The request for a recipe that names no file as its source. `folder` has its other files.
    pub(super) fn new(recipe: &Recipe, folder: &Path, monitor: &Monitor) -> Result<Self> {
        Resolved::of(recipe.clone()).with_files(recipe, folder, monitor)?.checked()
    }

    pub(super) fn from_source(source: &Path, overrides: Recipe, monitor: &Monitor) -> Result<Self> {
        let resolved = Resolved::source(source, Path::new(""), 0, monitor)?.overridden(&overrides);
        let resolved = resolved.with_files(&overrides, Path::new(""), monitor)?;
        match resolved.lacks_trace() {
            true => resolved.checked().map_err(|e| e.at(display_name(&source.to_string_lossy()))),
            false => resolved.checked(),
        }
    }

    /// Does the slow work. Gives its result, and warnings about how a trace was read.
    pub(super) fn compute(&self, monitor: &Monitor) -> Result<(Subject, Vec<String>)> {
        let settings = &self.plan.settings;
        if settings.panels.is_empty() {
            return compute(settings, self.trace.as_ref(), monitor);
        }
        let warnings = Mutex::new(BTreeSet::new());
        let subject = settings.compare(monitor, |panel, monitor| {
            let trace = self.panel_traces.get(panel.source).and_then(Option::as_ref);
            let (subject, own) = compute(&panel.settings, trace, monitor)?;
            locked(&warnings).extend(own);
            Ok(subject)
        })?;
        Ok((subject, locked(&warnings).iter().cloned().collect()))
    }
}

/// What `settings` ask for, which is read from `trace` if there is one.
fn compute(
    settings: &Settings,
    trace: Option<&Trace>,
    monitor: &Monitor,
) -> Result<(Subject, Vec<String>)> {
    let Some(trace) = trace else { return Ok((settings.compute(monitor)?, Vec::new())) };
    let name = display_name(&trace.name);
    let (walk, warnings) = Walk::from_trace(&trace.bytes, &settings.rule, &settings.trace, monitor)
        .map_err(|error| error.at(name))?;
    Ok((walk.into(), warnings.into_iter().map(|warning| format!("{name}: {warning}")).collect()))
}
