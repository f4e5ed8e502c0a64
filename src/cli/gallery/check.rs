//! Checks a whole gallery, before anything is drawn.

use std::collections::HashMap;
use std::path::Path;

use super::file::{self, Template};
use super::names::{self, TakenNames};
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::base::text;
use crate::cli::job::Job;
use crate::cli::load::{Request, Resolved, read_file};
use crate::cli::output::{Kind, Output};
use crate::cli::paths::{folder_of, identity};
use crate::recipe::Recipe;
use crate::recipe::document::Document;
use crate::recipe::option::Form;
use crate::recipe::options;

/// One picture of a gallery, after `each`: its request, and what it writes.
pub(super) struct Item {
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
    pub(super) items: Vec<Item>,
}

/// Turns recipes into items, reading each source once.
struct Checker<'a> {
    /// The gallery file's own folder, where sources are looked for.
    home: &'a Path,
    /// The folder that is written.
    folder: &'a Path,
    sources: HashMap<String, Resolved>,
    taken: TakenNames,
    monitor: &'a Monitor,
}

impl Checker<'_> {
    fn request(&mut self, recipe: &Recipe) -> Result<Request> {
        let mut recipe = recipe.clone();
        for option in options::all().filter(|option| option.form == Form::Text) {
            if let Some(text) = recipe.get(option.name) {
                recipe.set(option, &names::filled_in(text, &recipe))?;
            }
        }
        let Some(source) = &recipe.source else {
            return Request::new(&recipe, self.home, self.monitor);
        };
        if !self.sources.contains_key(source) {
            let resolved = Resolved::source(Path::new(source), self.home, 1, self.monitor)?;
            self.sources.insert(source.clone(), resolved);
        }
        self.sources[source]
            .overridden(&recipe)
            .with_files(&recipe, self.home, self.monitor)?
            .checked()
    }

    /// Gives `request`, which was made of `recipe`, the outputs that `template` names.
    fn item(
        &mut self,
        request: Request,
        recipe: &Recipe,
        template: &Template,
        line: usize,
    ) -> Result<Item> {
        if template.outputs.is_empty() {
            return Err(Error::request(
                "this picture needs an output, such as output = \"knight.png\"",
            ));
        }
        let mut names = Vec::new();
        let mut outputs = Vec::new();
        for written in &template.outputs {
            let name = self.taken.take(&names::filled_in(written, recipe), line)?;
            let output = Output::file(&self.folder.join(&name), template.format);
            outputs.push(output.map_err(|error| error.at(&name))?);
            names.push(name);
        }
        Job::new(&request, &outputs)?;
        Ok(Item { request, outputs, names, format: template.format, line })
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
        let (title, templates) = file::read(&document)?;
        let mut checker = Checker {
            home: folder_of(file),
            folder,
            sources: HashMap::new(),
            taken: TakenNames::new(folder)?,
            monitor,
        };
        let mut items = Vec::new();
        for template in &templates {
            let line = document.line_of(template.span.start);
            for recipe in template.recipes() {
                let request = checker
                    .request(&recipe)
                    .map_err(|error| document.locate(error, template.span.clone()))?;
                let item = checker
                    .item(request, &recipe, template, line)
                    .map_err(|error| document.locate(error, template.output_span.clone()))?;
                items.push(item);
            }
        }
        for source in items.iter().flat_map(|item| &item.request.naming.files) {
            checker.taken.check_spared(source)?;
        }
        checker.taken.check_spared(&identity(file))?;
        Ok(Self { title, items })
    }
}
