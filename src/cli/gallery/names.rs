//! The names of a gallery's files: inside its folder, and each used once.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::index;
use crate::base::error::{Error, Result};
use crate::base::names;
use crate::cli::frames::Pattern;
use crate::cli::paths::identity;
use crate::recipe::Recipe;
use crate::recipe::document::SOURCE_KEY;
use crate::recipe::options::Opt;

/// `text` with each `{key}` that `recipe` sets replaced by its value.
pub(super) fn filled_in(text: &str, recipe: &Recipe) -> String {
    let value = |key: &str| match names::normal(key).as_str() {
        SOURCE_KEY => recipe.source.as_deref(),
        key => recipe.get(Opt::named(key, &[]).ok()??.name),
    };
    let mut pieces = text.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('}').and_then(|(key, rest)| Some((value(key)?, rest))) {
            Some((value, rest)) => filled.extend([value, rest]),
            None => filled.extend(["{", piece]),
        }
    }
    filled
}

/// The files that entries have claimed, each with the line of its entry.
pub(super) struct Names {
    folder: PathBuf,
    /// In lower case, since many file systems take two spellings for one file.
    taken: HashMap<PathBuf, usize>,
    /// The folders that those files are in.
    parents: HashMap<PathBuf, usize>,
    patterns: Vec<PathBuf>,
}

fn lower_case(path: &Path) -> PathBuf {
    PathBuf::from(path.to_string_lossy().to_lowercase())
}

impl Names {
    pub(super) fn new(folder: &Path) -> Result<Self> {
        let names = Self {
            folder: identity(folder),
            taken: HashMap::new(),
            parents: HashMap::new(),
            patterns: Vec::new(),
        };
        names.inside(index::FILE)?;
        Ok(names)
    }

    /// Where `name` really is, if no link leads it out of the folder.
    fn inside(&self, name: &str) -> Result<PathBuf> {
        let path = identity(&self.folder.join(name));
        // A link that is still in the path leads to nothing yet, so it may lead anywhere.
        let dangles = path.ancestors().any(Path::is_symlink);
        if path.starts_with(&self.folder) && !dangles {
            return Ok(path);
        }
        Err(Error::request(format!(
            "`{name}` goes through a link that is broken or leaves the gallery's folder; remove the link"
        )))
    }

    /// Claims the name `template` for the entry on `line`, and gives it with `/` between its parts.
    pub(super) fn claim(&mut self, template: &str, recipe: &Recipe, line: usize) -> Result<String> {
        let written = filled_in(template, recipe);
        let parts: Vec<&str> =
            written.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
        let (name, refuse) =
            (parts.join("/"), |why: &str| Err(Error::request(format!("`{written}` {why}"))));
        if written.contains('{') {
            return refuse(
                "has a {key} that this entry does not set; set it, or vary it with each.KEY",
            );
        }
        if written.starts_with(['/', '\\'])
            || parts.contains(&"..")
            || written.get(1..2) == Some(":")
            || parts.is_empty()
        {
            return refuse(
                "is not inside the gallery's folder; give a name without a leading / or a ..",
            );
        }
        if [index::FILE, index::THUMBNAILS].iter().any(|own| parts[0].eq_ignore_ascii_case(own)) {
            return refuse("is a name that the gallery's page uses; choose another");
        }
        self.inside(&index::thumbnail_of(&name))?;
        let path = lower_case(&self.inside(&name)?);
        if let Some(other) = self.clash(&path) {
            return refuse(&format!(
                "is written by the entry on line {other} too; rename one, or put a {{key}} in the name"
            ));
        }
        let as_file = path.ancestors().find_map(|parent| self.taken.get(parent));
        if let Some(other) = as_file.or(self.parents.get(&path)) {
            return refuse(&format!(
                "and the entry on line {other} use one name for a file and a folder; rename one"
            ));
        }
        self.parents.extend(path.ancestors().skip(1).map(|parent| (parent.to_owned(), line)));
        self.patterns.extend(Pattern::of(&path).map(|_| path.clone()));
        self.taken.insert(path, line);
        Ok(name)
    }

    /// The line of an entry that writes `path` already, as a file or as a frame.
    fn clash(&self, path: &Path) -> Option<usize> {
        let framed = self.patterns.iter().find(|frames| Pattern::covers(frames, path));
        let framing = Pattern::of(path)
            .and_then(|_| self.taken.keys().filter(|other| Pattern::covers(path, other)).min());
        self.taken.get(framed.or(framing).map_or(path, PathBuf::as_path)).copied()
    }

    /// Refuses a gallery that would overwrite one of the files that it reads.
    pub(super) fn spare(&self, mut read: impl Iterator<Item = PathBuf>) -> Result<()> {
        match read.find_map(|file| Some((self.clash(&lower_case(&file))?, file))) {
            None => Ok(()),
            Some((line, file)) => {
                let name = file.file_name().unwrap_or_default().display();
                Err(Error::request(format!(
                    "line {line}: this entry would overwrite the source `{name}`; rename the output"
                )))
            }
        }
    }
}
