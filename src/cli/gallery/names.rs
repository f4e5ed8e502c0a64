//! The names of a gallery's files: inside its folder, and each used once.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use crate::base::error::{Error, Result};
use crate::cli::paths::identity;
use crate::cli::pattern::Pattern;

pub(super) const PAGE: &str = "index.html";
const THUMBNAILS: &str = "thumbnails";
pub(super) const RECORD: &str = "thumbnails/record.txt";

pub(super) fn thumbnail_of(name: &str) -> String {
    format!("{THUMBNAILS}/{}.png", name.replace('%', "~"))
}

pub(super) fn is_thumbnail(name: &str) -> bool {
    Path::new(name).starts_with(THUMBNAILS)
}

/// The name of a frame of the output `name`, if that is numbered frames.
pub(super) fn frame_of(name: &str, frame: u64) -> Option<String> {
    let folder = &name[..name.rfind('/').map_or(0, |slash| slash + 1)];
    Some(format!("{folder}{}", Pattern::of(Path::new(name))?.name(frame)))
}

/// The file `name`, or the first of its frames.
pub(super) fn first_file(name: &str) -> String {
    frame_of(name, 0).unwrap_or_else(|| name.to_owned())
}

/// The file `name`, or so many of its `frames`.
pub(super) fn files_of(name: &str, frames: u64) -> impl Iterator<Item = String> {
    let later = (1..frames).map_while(|frame| frame_of(name, frame));
    [first_file(name)].into_iter().chain(later)
}

/// How many frames of the output `name` are among `files`.
pub(super) fn frames_among(name: &str, files: &BTreeMap<String, String>) -> u64 {
    let frames = (0..).map_while(|frame| frame_of(name, frame));
    frames.take_while(|frame| files.contains_key(frame)).count() as u64
}

/// Why Windows cannot have a file called `name`, if it cannot.
pub(super) fn flaw_on_windows(name: &str) -> Option<String> {
    if let Some(letter) = name.chars().find(|letter| *letter < ' ' || ":*?\"<>|".contains(*letter))
    {
        return Some(format!("holds {letter:?}"));
    }
    name.split('/').find_map(|part| {
        if part.ends_with(['.', ' ']) {
            return Some("has a part that ends in a dot or a space".to_owned());
        }
        let stem = part.split('.').next()?.trim_end().to_ascii_uppercase();
        let is_port = matches!(
            stem.as_bytes(),
            [b'C', b'O', b'M', b'1'..=b'9'] | [b'L', b'P', b'T', b'1'..=b'9']
        );
        let is_device = is_port || ["CON", "PRN", "AUX", "NUL"].contains(&stem.as_str());
        is_device.then(|| format!("names the device {stem}"))
    })
}

/// What looks like a `{key}` in `text`. Other braces, as in `{1, 2}`, are plain text.
pub(super) fn keys_in(text: &str) -> impl Iterator<Item = &str> {
    let is_key = |word: &&str| {
        word.starts_with(char::is_alphabetic)
            && word.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter))
    };
    text.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0)).filter(is_key)
}

/// The files that pictures will write, each with the line of its picture.
pub(super) struct TakenNames {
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

impl TakenNames {
    pub(super) fn new(folder: &Path) -> Result<Self> {
        let names = Self {
            folder: identity(folder),
            taken: HashMap::new(),
            parents: HashMap::new(),
            patterns: Vec::new(),
        };
        names.inside(PAGE)?;
        names.inside(RECORD)?;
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
            "`{name}` goes through a link that is broken or leaves the gallery's folder; \
             remove the link"
        )))
    }

    /// Takes the name `written` for the picture on `line`, and gives it with `/` between its parts.
    pub(super) fn take(&mut self, written: &str, line: usize) -> Result<String> {
        let parts: Vec<&str> =
            written.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
        let name = parts.join("/");
        let refuse = |why: &str| Err(Error::request(format!("`{written}` {why}")));
        if written.contains('{') {
            return refuse(
                "has a {key} that this picture does not set; set it, or vary it with each.KEY",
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
        if [PAGE, THUMBNAILS].iter().any(|own| parts[0].eq_ignore_ascii_case(own)) {
            return refuse("is a name that the gallery's page uses; choose another");
        }
        self.inside(&thumbnail_of(&name))?;
        let path = lower_case(&self.inside(&name)?);
        if let Some(other) = self.clash(&path) {
            return refuse(&format!(
                "is written by the picture on line {other} too; rename one, or put a {{key}} in \
                 the name"
            ));
        }
        let as_file = path.ancestors().find_map(|parent| self.taken.get(parent));
        if let Some(other) = as_file.or(self.parents.get(&path)) {
            return refuse(&format!(
                "and the picture on line {other} use one name for a file and a folder; \
                 rename one"
            ));
        }
        self.parents.extend(path.ancestors().skip(1).map(|parent| (parent.to_owned(), line)));
        if Pattern::of(&path).is_some() {
            self.patterns.push(path.clone());
        }
        self.taken.insert(path, line);
        Ok(name)
    }

    /// The line of a picture that writes `path` already, as a file or as a frame.
    fn clash(&self, path: &Path) -> Option<usize> {
        let mut other = self.patterns.iter().find(|frames| Pattern::covers(frames, path));
        if other.is_none() && Pattern::of(path).is_some() {
            other = self.taken.keys().filter(|file| Pattern::covers(path, file)).min();
        }
        self.taken.get(other.map_or(path, PathBuf::as_path)).copied()
    }

    /// Refuses a gallery that would overwrite `source`, which it reads.
    pub(super) fn check_spared(&self, source: &Path) -> Result<()> {
        let Some(line) = self.clash(&lower_case(source)) else { return Ok(()) };
        let name = source.file_name().unwrap_or_default().display();
        Err(Error::request(format!(
            "line {line}: this picture would overwrite the source `{name}`; rename the output"
        )))
    }
}
