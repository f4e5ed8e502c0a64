//! What a path really stands for.

use std::fs::{self, OpenOptions, Permissions};
use std::io;
use std::path::{Component, Path, PathBuf};

pub(super) use crate::recipe::open::folder_of;

/// Whether `path` is a device or a pipe, which must be written to and not replaced.
pub(super) fn is_stream(path: &Path) -> bool {
    // These are links that may lead on to an ordinary file, which the shell has open.
    ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"]
        .iter()
        .any(|device| path.starts_with(device))
        || fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// The file that `path` leads to, which need not exist yet. A link is written through, not replaced.
pub(super) fn behind_links(path: &Path) -> PathBuf {
    // More than any system follows, so a loop stays a link and fails when it is looked at.
    const LINKS: usize = 64;
    let follow = |link: &PathBuf| Some(direct(&folder_of(link).join(fs::read_link(link).ok()?)));
    std::iter::successors(Some(path.to_owned()), follow).take(LINKS).last().unwrap_or_default()
}

/// `path` without its detours through missing folders, as in `new/../a.txt`. Such a path names no
/// file until those are made, so it would pass every check of what is there.
pub(super) fn direct(path: &Path) -> PathBuf {
    if !path.components().any(|part| part == Component::ParentDir) {
        return path.to_owned();
    }
    let mut direct = PathBuf::new();
    for part in path.components() {
        let is_missing = || {
            let found = fs::symlink_metadata(&direct);
            found.is_err_and(|error| error.kind() == io::ErrorKind::NotFound)
        };
        if part == Component::ParentDir && direct.file_name().is_some() && is_missing() {
            direct.pop();
        } else {
            direct.push(part);
        }
    }
    if direct.as_os_str().is_empty() {
        direct.push(".");
    }
    if path.to_string_lossy().ends_with(std::path::is_separator) {
        direct.push("");
    }
    direct
}

/// A form of `path` that is the same however the file is reached.
pub(super) fn identity(path: &Path) -> PathBuf {
    let path = direct(&std::path::absolute(path).unwrap_or_else(|_| path.to_owned()));
    for above in path.ancestors() {
        if let (Ok(real), Ok(below)) = (above.canonicalize(), path.strip_prefix(above)) {
            return real.components().chain(below.components()).collect();
        }
    }
    path
}

/// Fails if `path` is a folder or a read-only file. Gives the permissions of a file that is there.
pub(super) fn check_replaceable(path: &Path) -> io::Result<Option<Permissions>> {
    // Renaming would get past a read-only file. Opening does not, and changes nothing.
    match OpenOptions::new().write(true).open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        file => Ok(Some(file?.metadata()?.permissions())),
    }
}
