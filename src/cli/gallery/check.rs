//! Checks a whole gallery, before anything is drawn.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::explorer::Explorer;
use super::file::{self, GalleryFile, Template, Texts};
use super::names::{self, TakenNames};
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::base::names::Choice;
use crate::base::text;
use crate::base::words::shell_word;
use crate::cli::export::Export;
use crate::cli::load::{self, Request, from_disk, read_file};
use crate::cli::output::{Output, OutputKind};
use crate::cli::paths::{folder_of, identity};
use crate::figure::Language;
use crate::figure::words::{PageWord, Phrase};
use crate::recipe::document::Document;
use crate::recipe::open::Opened;
use crate::recipe::{OptionInfo, Recipe};

/// One picture of a gallery, after `each`: its request, and what it writes.
pub(super) struct Picture {
    pub(super) request: Request,
    pub(super) outputs: Vec<Output>,
    /// The outputs' names within the gallery's folder.
    pub(super) names: Vec<String>,
    format: Option<OutputKind>,
    pub(super) texts: Texts,
    /// The link that opens it in the gallery's explorer.
    pub(super) live: Option<String>,
    pub(super) line: usize,
}

impl Picture {
    /// Its first output, by which it is known.
    pub(super) fn name(&self) -> &str {
        &self.names[0]
    }

    pub(super) fn thumbnail(&self) -> String {
        names::thumbnail_of(self.name())
    }

    /// The files that it is sure to have: its thumbnail, and each output or its first frame.
    pub(super) fn first_files(&self) -> impl Iterator<Item = String> {
        self.names.iter().map(|name| names::first_file(name)).chain([self.thumbnail()])
    }

    /// The command that draws it alone.
    pub(super) fn command(&self) -> String {
        let mut command = self.request.plan.command_line();
        for name in &self.names {
            let folder = if name.starts_with('-') { "./" } else { "" };
            command += &format!(" -o {}", shell_word(&format!("{folder}{name}")));
        }
        if let Some(format) = self.format {
            command += &format!(" --format {}", format.name());
        }
        command
    }
}

/// A gallery that is known to make sense.
pub(in crate::cli) struct Gallery {
    pub(super) title: String,
    pub(super) description: String,
    /// That of the page.
    pub(super) language: Language,
    pub(super) items: Vec<Picture>,
    /// Every file that it reads, its own among them.
    pub(super) sources: Vec<PathBuf>,
    pub(super) warnings: Vec<String>,
}

/// Turns recipes into items, reading each source once.
struct Checker<'a> {
    /// The gallery file's own folder, where sources are looked for.
    home: &'a Path,
    /// The folder that is written.
    folder: &'a Path,
    explorer: Option<Explorer>,
    sources: HashMap<String, Opened>,
    taken: TakenNames,
    warnings: Vec<String>,
    monitor: &'a Monitor,
}

impl Checker<'_> {
    /// Warns of `keys` that nothing has filled in for the picture on `line`.
    fn warn_of<'k>(&mut self, keys: impl Iterator<Item = &'k str>, line: usize) {
        for key in keys {
            let warning = format!(
                "line {line}: this picture does not set `{key}`, so {{{key}}} is shown as it stands; \
                 set it, or vary it with each.KEY"
            );
            // `each` repeats a picture, but not its slip.
            if !self.warnings.contains(&warning) {
                self.warnings.push(warning);
            }
        }
    }

    fn request(&mut self, recipe: &Recipe, line: usize) -> Result<Request> {
        let mut recipe = recipe.clone();
        for option in OptionInfo::all().filter(|option| option.is_free_text()) {
            if let Some(text) = recipe.get(option.id) {
                let text = recipe.filled_in(text);
                self.warn_of(names::keys_in(&text).filter(|key| !recipe.varies(key)), line);
                recipe.set(option, &[text])?;
            }
        }
        let Some(source) = &recipe.source else {
            return Request::from_recipe(&recipe, self.home, self.monitor);
        };
        Request::new(from_disk(self.monitor, |opener| {
            if !self.sources.contains_key(source) {
                let opened = opener.source(Path::new(source), self.home, 1)?;
                self.sources.insert(source.clone(), opened);
            }
            opener.overridden(self.sources[source].clone(), &recipe, self.home, 1)
        })?)
    }

    /// Gives `request`, which was made of `recipe`, the outputs that `template` names.
    fn item(
        &mut self,
        request: Request,
        recipe: &Recipe,
        template: &Template,
        line: usize,
    ) -> Result<Picture> {
        if template.outputs.is_empty() {
            return Err(Error::request(
                "this picture needs an output, such as output = \"knight.png\"",
            ));
        }
        let mut names = Vec::new();
        let mut outputs = Vec::new();
        for written in &template.outputs {
            let name = self.taken.take(&recipe.filled_in(written), line)?;
            let output = Output::file(&self.folder.join(&name), template.format);
            outputs.push(output.map_err(|error| error.at(&name))?);
            if let Some(flaw) = names::flaw_on_windows(&name) {
                self.warnings.push(format!(
                    "line {line}: Windows cannot store `{name}`, which {flaw}; rename it if the \
                     gallery is to be shared"
                ));
            }
            names.push(name);
        }
        Export::new(&request, &outputs)?;
        let mut texts = template.texts.clone();
        for text in
            [&mut texts.section, &mut texts.description, &mut texts.alt].into_iter().flatten()
        {
            *text = recipe.filled_in(text);
            self.warn_of(names::keys_in(text), line);
        }
        let live = self.explorer.as_ref().map(|explorer| explorer.link(&request)).transpose()?;
        Ok(Picture { request, outputs, names, format: template.format, texts, live, line })
    }
}

impl Gallery {
    /// Reads `file`, whose pictures are to go in `folder`.
    pub(super) fn read(file: &Path, folder: &Path, monitor: &Monitor) -> Result<Self> {
        let bytes = read_file(file, monitor)?;
        Self::parse(&text::decode(&bytes)?, file, folder, monitor)
    }

    pub(in crate::cli) fn parse(
        text: &str,
        file: &Path,
        folder: &Path,
        monitor: &Monitor,
    ) -> Result<Self> {
        let document = Document::parse(text)?;
        let GalleryFile { title, description, language, explorer, templates } =
            file::read(&document)?;
        let read = |(name, span): (String, _)| {
            load::language(&name, folder_of(file), monitor).map_err(|e| document.locate(e, span))
        };
        let (language, language_files) = language.map(read).transpose()?.unwrap_or_default();
        let title = title.unwrap_or_else(|| PageWord::Title.text(&language));
        let mut checker = Checker {
            home: folder_of(file),
            folder,
            explorer,
            sources: HashMap::new(),
            taken: TakenNames::new(folder)?,
            warnings: Vec::new(),
            monitor,
        };
        let mut items = Vec::new();
        for template in &templates {
            let line = document.line_of(template.span.start);
            for recipe in &template.recipes {
                let request = checker
                    .request(recipe, line)
                    .map_err(|error| document.locate(error, template.span.clone()))?;
                let item = checker
                    .item(request, recipe, template, line)
                    .map_err(|error| document.locate(error, template.output_span.clone()))?;
                items.push(item);
            }
        }
        let read = items.iter().flat_map(|item| item.request.naming.files.iter().cloned());
        let sources: Vec<PathBuf> = read.chain(language_files).chain([identity(file)]).collect();
        sources.iter().try_for_each(|source| checker.taken.check_spared(source))?;
        let mut warnings = checker.warnings;
        let of_pictures = items.iter().map(|item| &item.request.plan.settings.style.language);
        for warning in of_pictures.chain([&language]).filter_map(Language::warning) {
            if !warnings.contains(&warning) {
                warnings.push(warning);
            }
        }
        Ok(Self { title, description, language, items, sources, warnings })
    }
}
