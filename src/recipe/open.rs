//! Follows the files that a recipe names: its sources, its values, its language, its theme and that
//! one's font. The caller hands over each file's bytes.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::given::{Loaded, Recipe};
use super::option::OptionKind;
use super::source::{RequestedOutputs, SourceFile, read_recipe};
use super::trace::{UnreadTrace, display_name};
use super::{catalogue, theme_file};
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::base::{limits, text, words};
use crate::figure::{CustomTheme, Language};
use crate::rule::Values;

impl Recipe {
    /// The recipe of `source`: an A-number, or the name of a file for [`Self::open`] to read.
    pub fn from_source(source: &str) -> Self {
        let mut recipe = Self::empty();
        recipe.source = Some(source.to_owned());
        recipe
    }

    /// The value for `theme` that keeps this recipe's colours, and takes the font in the file `name`.
    ///
    /// ```
    /// let recipe = hoofprint::Recipe::from_toml("theme = 'light'")?;
    /// assert_eq!(recipe.theme_with_font("a.otf")?, r#"{ base = 'light', font = "a.otf" }"#);
    /// # Ok::<(), hoofprint::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a value of the recipe is wrong.
    pub fn theme_with_font(&self, name: &str) -> Result<String> {
        Ok(theme_file::spell_with_font(&self.over_entry()?.0.settings()?.style.theme, name))
    }

    /// Follows every file that the recipe names, as `hoofprint render` does, and gives a recipe that
    /// holds them all. A source may be a recipe, a picture or a trace. `read` gives the bytes of a
    /// file, or `None` if there is none; a name within a file is joined to that file's folder.
    ///
    /// ```
    /// use hoofprint::{Monitor, Recipe};
    ///
    /// let files = |name: &str| match name {
    ///     "mine.toml" => Some(b"source = 'steps.txt'\ntitle = 'Mine'".to_vec()),
    ///     "steps.txt" => Some(b"1, 10, 3, 6, 9".to_vec()),
    ///     _ => None,
    /// };
    /// let monitor = Monitor::new();
    /// let recipe = Recipe::from_source("mine.toml").open(files, &monitor)?;
    /// assert_eq!(recipe.compute(&monitor)?.walk().unwrap().end(), 9);
    ///
    /// let themed = recipe.option("theme", "ink.toml")?.open(files, &monitor);
    /// assert_eq!(themed.unwrap_err().missing_file(), Some("ink.toml"));
    /// # Ok::<(), hoofprint::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a file is [missing](Error::missing_file), cannot be understood, or passes a limit or the
    /// memory budget.
    pub fn open(
        &self,
        mut read: impl FnMut(&str) -> Option<Vec<u8>>,
        monitor: &Monitor,
    ) -> Result<Self> {
        let read = &mut |path: &Path| {
            let name = path.strip_prefix(".").unwrap_or(path).to_string_lossy();
            let bytes =
                read(&name).ok_or_else(|| Error::no_file(&name, "there is no such file"))?;
            check_file_size(bytes.len() as u64, monitor).map(|()| bytes)
        };
        Ok(Opener { read, monitor }.recipe(self, Path::new(""), 0)?.recipe)
    }
}

/// Refuses a file of `length` bytes that is past the limit or the memory budget.
pub(crate) fn check_file_size(length: u64, monitor: &Monitor) -> Result<()> {
    if length > limits::FILE_BYTES {
        let limit = words::bytes(limits::FILE_BYTES);
        return Err(Error::request(format!("the limit for a file is {limit}")));
    }
    // The bytes, and the text that they are decoded to.
    monitor.allow("reading it", 2 * length)
}

/// The folder that holds `path`.
pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// What a chain of sources comes to.
#[derive(Clone)]
pub(crate) struct Opened {
    /// Its source is an A-number or nothing.
    pub(crate) recipe: Recipe,
    /// The outputs that the first recipe file names.
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the command reads it"))]
    pub(crate) outputs: RequestedOutputs,
    /// The files of the chain.
    pub(crate) sources: Vec<PathBuf>,
    /// The other files that were read. No picture of the result could stand in for one of these.
    pub(crate) other_files: Vec<PathBuf>,
}

impl Opened {
    fn of(recipe: Recipe) -> Self {
        Self {
            recipe: recipe.with_command(),
            outputs: RequestedOutputs::default(),
            sources: Vec::new(),
            other_files: Vec::new(),
        }
    }
}

/// Opens sources. Each method looks for files in `folder`, which is `depth` files into a chain.
pub(crate) struct Opener<'a> {
    /// Gives a file's bytes. Where there is no such file, it fails with [`Error::no_file`].
    pub(crate) read: &'a mut dyn FnMut(&Path) -> Result<Vec<u8>>,
    pub(crate) monitor: &'a Monitor,
}

impl Opener<'_> {
    /// What `recipe` stands for.
    pub(crate) fn recipe(
        &mut self,
        recipe: &Recipe,
        folder: &Path,
        depth: usize,
    ) -> Result<Opened> {
        let Some(source) = &recipe.source else {
            return self.with_files(Opened::of(recipe.clone()), recipe, folder, depth);
        };
        let source = self.source(Path::new(source), folder, depth)?;
        self.overridden(source, recipe, folder, depth)
    }

    /// `source` with the options of `overrides`, and with the files that those name.
    pub(crate) fn overridden(
        &mut self,
        mut source: Opened,
        overrides: &Recipe,
        folder: &Path,
        depth: usize,
    ) -> Result<Opened> {
        source.recipe = overrides.over_source(&source.recipe);
        self.with_files(source, overrides, folder, depth)
    }

    /// What `source` stands for: an A-number, or else a file.
    pub(crate) fn source(&mut self, source: &Path, folder: &Path, depth: usize) -> Result<Opened> {
        let name = source.to_string_lossy();
        let unknown_entry = match catalogue::find(&name) {
            Ok(entry) => return Ok(Opened::of(Recipe::from_source(&entry.id))),
            Err(error) => catalogue::digits_of(&name).map(|_| error),
        };
        let opened = match self.read_in(folder, source) {
            Ok((path, bytes)) => self.file(&name, path, bytes, depth),
            Err(error) => match error.missing_file() {
                Some(missing) => {
                    let problem = "there is no such file, and it is no A-number such as A316667";
                    let no_file = || Error::no_file(missing, problem).at(&name);
                    return Err(unknown_entry.unwrap_or_else(no_file));
                }
                None => Err(error),
            },
        };
        opened.map_err(|error| error.at(display_name(&name)))
    }

    /// What the `bytes` of the source `name`, which is at `path`, stand for.
    fn file(&mut self, name: &str, path: PathBuf, bytes: Vec<u8>, depth: usize) -> Result<Opened> {
        if depth >= limits::NESTING {
            return Err(Error::request(format!(
                "the limit is {} sources within one another; does one name itself?",
                limits::NESTING
            )));
        }
        let is_toml =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
        let mut opened = match SourceFile::read(bytes, is_toml)? {
            SourceFile::Picture(recipe) => Opened::of(*recipe),
            SourceFile::Trace(bytes) => {
                let mut recipe = Recipe::empty();
                recipe.needs_trace = true;
                recipe.trace = Some(UnreadTrace { name: name.to_owned(), bytes: Arc::new(bytes) });
                Opened::of(recipe)
            }
            SourceFile::Recipe(text) => {
                let (recipe, outputs) = read_recipe(&text)?;
                Opened { outputs, ..self.recipe(&recipe, folder_of(&path), depth + 1)? }
            }
        };
        opened.sources.push(path);
        Ok(opened)
    }

    /// `opened` with the panels of `recipe`, and the files that its options name.
    fn with_files(
        &mut self,
        mut opened: Opened,
        recipe: &Recipe,
        folder: &Path,
        depth: usize,
    ) -> Result<Opened> {
        if !recipe.panels.is_empty() {
            opened.recipe.panels =
                self.panels(&recipe.panels, folder, depth, &mut opened.other_files)?;
        }
        for option in recipe.given_options() {
            let Some(name) = recipe.get(option.id) else { continue };
            let blame = |error: Error| error.at_value(option.id, name);
            let files = &mut opened.other_files;
            opened.recipe = match option.kind {
                OptionKind::File => {
                    opened.recipe.values(self.values(name, folder, files).map_err(blame)?)
                }
                OptionKind::Theme if theme_file::needs_file(name) => {
                    let theme = self.theme(name, folder, files).map_err(blame)?;
                    opened.recipe.with_loaded(name, Loaded::Theme(theme.into()))
                }
                OptionKind::Language if Language::is_file(name) => {
                    let language = self.language(name, folder, files).map_err(blame)?;
                    opened.recipe.with_loaded(name, Loaded::Language(language))
                }
                _ => opened.recipe,
            };
        }
        Ok(opened)
    }

    /// Follows each source of a comparison, and adds what is read to `files`.
    fn panels(
        &mut self,
        panels: &[Recipe],
        folder: &Path,
        depth: usize,
        files: &mut Vec<PathBuf>,
    ) -> Result<Vec<Recipe>> {
        limits::within(panels.len() as u64, 0, limits::PANELS).map_err(|e| e.at("panels"))?;
        let open = |panel: &Recipe| {
            let Opened { mut recipe, sources, other_files, .. } =
                self.recipe(panel, folder, depth)?;
            // It is refused at once, since comparisons within one another could name very many files.
            recipe.check_panel().map_err(|e| e.at(panel.name.as_deref().unwrap_or("a source")))?;
            recipe.name.clone_from(&panel.name);
            files.extend(sources.into_iter().chain(other_files));
            Ok(recipe)
        };
        panels.iter().map(open).collect()
    }

    fn values(&mut self, name: &str, folder: &Path, files: &mut Vec<PathBuf>) -> Result<Values> {
        // Standard input is in no folder.
        let folder = if name == "-" { Path::new("") } else { folder };
        let (path, bytes) = self.read_in(folder, Path::new(name))?;
        files.push(path);
        Values::from_bytes(&bytes, self.monitor)
    }

    fn language(
        &mut self,
        name: &str,
        folder: &Path,
        files: &mut Vec<PathBuf>,
    ) -> Result<Language> {
        let (path, bytes) = self.read_in(folder, Path::new(name))?;
        files.push(path);
        Language::from_fluent(name, &text::decode(&bytes)?)
    }

    fn theme(
        &mut self,
        name: &str,
        folder: &Path,
        files: &mut Vec<PathBuf>,
    ) -> Result<CustomTheme> {
        let (theme, home) = if theme_file::is_file(name) {
            let (path, bytes) = self.read_in(folder, Path::new(name))?;
            files.push(path.clone());
            (CustomTheme::from_toml(&text::decode(&bytes)?)?, folder_of(&path).to_owned())
        } else {
            (theme_file::read(name)?, folder.to_owned())
        };
        let Some(font) = theme.font_file().map(str::to_owned) else { return Ok(theme) };
        let blame = |error: Error| error.at(format!("font {font}"));
        let (path, bytes) = self.read_in(&home, Path::new(&font)).map_err(blame)?;
        files.push(path);
        theme.font(&bytes).map_err(blame)
    }

    /// The path and the bytes of the file `name` in `folder`.
    fn read_in(&mut self, folder: &Path, name: &Path) -> Result<(PathBuf, Vec<u8>)> {
        let mut read = |path: PathBuf| (self.read)(&path).map(|bytes| (path, bytes));
        let spelled = name.to_string_lossy();
        match read(folder.join(name)) {
            // A recipe that was written on Windows has backslashes between its folders.
            Err(error) if error.missing_file().is_some() && spelled.contains('\\') => {
                read(folder.join(spelled.replace('\\', "/")))
            }
            found => found,
        }
    }
}
