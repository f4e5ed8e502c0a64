//! Reads the user's files for the library to open, and makes a checked request of them.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::output::Naming;
use super::paths::identity;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::monitor::{Monitor, make_room};
use crate::base::option_name::OptionName;
use crate::figure::Language;
use crate::recipe::open::{Opened, Opener, check_file_size};
use crate::recipe::trace::display_name;
use crate::recipe::{Entry, Plan, Recipe};

/// Everything that one run of a drawing command needs but its outputs.
#[derive(Clone)]
pub(super) struct Request {
    pub(super) plan: Plan,
    pub(super) naming: Naming,
}

/// The whole of a file, or of standard input.
pub(super) fn read_file(path: &Path, monitor: &Monitor) -> Result<Vec<u8>> {
    let is_stdin = path == Path::new("-");
    let unreadable = |error: io::Error| {
        let problem = format!("it cannot be read: {error}");
        if is_stdin || path.exists() {
            Error::request(problem)
        } else {
            Error::no_file(&path.to_string_lossy(), &problem)
        }
    };
    let (input, length): (Box<dyn Read>, u64) = if is_stdin {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path).map_err(unreadable)?;
        let length = file.metadata().map_err(unreadable)?.len();
        (Box::new(file), length)
    };
    check_file_size(length, monitor)?;
    let mut bytes = Vec::new();
    make_room(&mut bytes, length as usize + 1)?;
    input
        .take(limits::FILE_BYTES.min(monitor.memory / 2) + 1)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    check_file_size(bytes.len() as u64, monitor).map(|()| bytes)
}

/// Calls `open` with an opener that reads from the disk.
pub(super) fn from_disk(
    monitor: &Monitor,
    open: impl FnOnce(&mut Opener) -> Result<Opened>,
) -> Result<Opened> {
    open(&mut Opener { read: &mut |path| read_file(path, monitor), monitor })
}

/// The language that `--language` would name, with the files that it is read from.
pub(super) fn language(
    name: &str,
    folder: &Path,
    monitor: &Monitor,
) -> Result<(Language, Vec<PathBuf>)> {
    let recipe = Recipe::empty().option(OptionName::Language.key(), name)?;
    let Request { plan, naming } = Request::from_recipe(&recipe, folder, monitor)?;
    Ok((plan.settings.style.language, naming.files))
}

impl Request {
    pub(super) fn new(opened: Opened) -> Result<Self> {
        let Opened { recipe, mut outputs, sources, other_files } = opened;
        let plan = Plan::new(&recipe)?;
        plan.check_traces()?;
        if plan.settings.explain.is_some() && outputs.files.is_empty() {
            outputs.format.get_or_insert_with(|| "csv".to_owned());
        }
        let identities = |paths: &[PathBuf]| paths.iter().map(|path| identity(path)).collect();
        let naming = Naming {
            name: plan.source.map_or(plan.settings.command().name(), Entry::a_number).to_owned(),
            requested: outputs,
            option_files: identities(&other_files),
            files: identities(&[sources, other_files].concat()),
        };
        Ok(Self { plan, naming })
    }

    /// The request for a recipe whose files are in `folder`.
    pub(super) fn from_recipe(recipe: &Recipe, folder: &Path, monitor: &Monitor) -> Result<Self> {
        Self::new(from_disk(monitor, |opener| opener.recipe(recipe, folder, 0))?)
    }

    /// The request of `render`. The name of its `source` need not be text.
    pub(super) fn from_source(source: &Path, overrides: Recipe, monitor: &Monitor) -> Result<Self> {
        let here = Path::new("");
        let opened = from_disk(monitor, |opener| {
            let source = opener.source(source, here, 0)?;
            opener.overridden(source, &overrides, here, 0)
        })?;
        if opened.recipe.lacks_trace() {
            return Self::new(opened).map_err(|e| e.at(display_name(&source.to_string_lossy())));
        }
        Self::new(opened)
    }
}
