//! Files in a gallery's folder that hoofprint is not known to have written.

use std::fs;
use std::path::Path;

use super::check::{Gallery, Picture};
use super::record::Record;
use super::{names, page};
use crate::base::error::{Error, Result};
use crate::cli::paths::folder_of;
use crate::cli::pattern::Pattern;

/// Every page had these words before pages named their generator.
const EARLIER_MARK: &str = " by hoofprint, each with the command that draws it.";

/// Whose the page in a folder is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum PageOwner {
    /// There is none, or it says that it is hoofprint's.
    Hoofprint,
    /// It says nothing, but stands beside hoofprint's thumbnails.
    Presumed,
    User,
}

impl PageOwner {
    pub(super) fn of(gallery: &Gallery, record: &Record, folder: &Path) -> Self {
        let path = folder.join(names::PAGE);
        let is_marked = |bytes: Vec<u8>| {
            let text = String::from_utf8_lossy(&bytes);
            text.contains(page::GENERATOR) || text.contains(EARLIER_MARK)
        };
        // Any site may have a folder called `thumbnails`, so it is its files that count.
        let has_thumbnail = |item: &Picture| folder.join(item.thumbnail()).is_file();
        if !path.is_file() || fs::read(&path).is_ok_and(is_marked) {
            Self::Hoofprint
        } else if !record.written.is_empty() || gallery.items.iter().any(has_thumbnail) {
            Self::Presumed
        } else {
            Self::User
        }
    }
}

/// The refusal to replace the user's own page.
pub(super) fn refusal(folder: &Path) -> Error {
    let cause = "hoofprint did not write this page, and the gallery's would replace it; choose \
                 another --out, or add --force to keep it under another name";
    Error::request(cause).at(folder.join(names::PAGE).display())
}

/// A name for the user's own page that no file has, and that no picture is to have.
pub(super) fn spare_name(gallery: &Gallery, folder: &Path) -> String {
    let is_free = |name: &String| {
        let mut outputs = gallery.items.iter().flat_map(|item| &item.names);
        fs::symlink_metadata(folder.join(name)).is_err()
            && !outputs.any(|output| output.eq_ignore_ascii_case(name))
    };
    let numbered = (2_u64..).map(|number| format!("index-old-{number}.html"));
    ["index-old.html".to_owned()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
}

/// Gives the user's own page the name `spare`.
pub(super) fn set_aside(folder: &Path, spare: &str) -> Result<()> {
    let page = folder.join(names::PAGE);
    fs::rename(&page, folder.join(spare))
        .map_err(|error| Error::from(error).at(format!("cannot rename {}", page.display())))
}

/// The files that drawing `item` would replace, and that are not in the `record`. Of numbered
/// frames, all that are there count, since an animation's length is not known yet.
pub(super) fn in_the_way(item: &Picture, record: &Record, folder: &Path) -> Vec<String> {
    let mut files = Vec::new();
    for name in item.names.iter().cloned().chain([item.thumbnail()]) {
        let path = folder.join(&name);
        let Some(pattern) = Pattern::of(&path) else {
            files.push(name);
            continue;
        };
        let entries = fs::read_dir(folder_of(&path)).into_iter().flatten().flatten();
        let mut frames: Vec<u64> = entries.filter_map(|it| pattern.frame(&it.path())).collect();
        frames.sort_unstable();
        frames.dedup();
        files.extend(frames.into_iter().filter_map(|frame| names::frame_of(&name, frame)));
    }
    files.retain(|name| folder.join(name).is_file() && !record.written.contains_key(name));
    files
}
