//! What a path really stands for.

use std::fs;
use std::path::{Path, PathBuf};

/// The folder that holds `path`.
pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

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
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(LINKS).last().unwrap_or_default()
}

/// A form of `path` that is the same however the file is reached.
pub(super) fn identity(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let real = path
        .ancestors()
        .find_map(|above| Some((above.canonicalize().ok()?, path.strip_prefix(above).ok()?)));
    real.map_or_else(
        || path.clone(),
        |(above, below)| above.components().chain(below.components()).collect(),
    )
}
