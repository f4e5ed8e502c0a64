//! Files that an earlier run wrote, and that the gallery no longer has.

use std::collections::HashSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use super::check::Gallery;
use super::record::Files;
use super::{digest, names};
use crate::base::error::{Error, Result};
use crate::cli::paths::identity;
use crate::cli::pattern::Pattern;
use crate::cli::temporary;

/// One such file.
pub(super) struct Leftover {
    pub(super) name: String,
    /// Somebody has changed it since, so it is theirs.
    pub(super) is_changed: bool,
    /// A thumbnail, or a frame past its animation's new end. These go without being asked for.
    pub(super) is_surplus: bool,
}

/// Those of the files `written` in `folder` that are still there, and not among the names `used`.
pub(super) fn find(
    gallery: &Gallery,
    written: &Files,
    used: &HashSet<String>,
    folder: &Path,
) -> Vec<Leftover> {
    let mut unused = written.iter().filter(|(name, _)| !used.contains(*name)).peekable();
    if unused.peek().is_none() {
        return Vec::new();
    }
    // An old name may lead to a file in use: by a link, by letter case, or as a source.
    let mut spared: HashSet<PathBuf> = gallery.sources.iter().cloned().collect();
    spared.extend(used.iter().map(|name| identity(&folder.join(name))));
    let outputs = gallery.items.iter().flat_map(|item| &item.names).map(Path::new);
    let patterns: Vec<&Path> = outputs.filter(|name| Pattern::of(name).is_some()).collect();
    let home = identity(folder);

    let mut leftovers = Vec::new();
    for (name, before) in unused {
        let path = folder.join(name);
        let real = identity(&path);
        let is_plain =
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        if !is_plain || !real.starts_with(&home) || spared.contains(&real) || !path.is_file() {
            continue;
        }
        leftovers.push(Leftover {
            name: name.clone(),
            is_changed: path.is_symlink() || digest::of_file(&path).as_ref() != Some(before),
            is_surplus: names::is_thumbnail(name)
                || patterns.iter().any(|frames| Pattern::covers(frames, Path::new(name))),
        });
    }
    leftovers
}

/// The temporary files and folders that killed runs have left anywhere in `folder`.
pub(super) fn abandoned(folder: &Path) -> Vec<Leftover> {
    let (mut found, mut unread) = (Vec::new(), vec![PathBuf::new()]);
    while let Some(inner) = unread.pop() {
        for entry in fs::read_dir(folder.join(&inner)).into_iter().flatten().flatten() {
            let name = inner.join(entry.file_name());
            if temporary::is_abandoned(&entry.path()) {
                found.extend(name.to_str().map(str::to_owned));
            } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                unread.push(name);
            }
        }
    }
    found.sort();
    found.into_iter().map(|name| Leftover { name, is_changed: false, is_surplus: true }).collect()
}

impl Leftover {
    /// Removes the file from `folder`, and any folder within that this leaves empty.
    pub(super) fn remove(&self, folder: &Path) -> Result<()> {
        let path = folder.join(&self.name);
        let removed =
            if path.is_dir() { fs::remove_dir_all(&path) } else { fs::remove_file(&path) };
        removed
            .map_err(|error| Error::from(error).at(format!("cannot remove {}", path.display())))?;
        for above in path.ancestors().skip(1).take_while(|above| *above != folder) {
            // Only an empty folder can be removed this way.
            let _ = fs::remove_dir(above);
        }
        Ok(())
    }
}
