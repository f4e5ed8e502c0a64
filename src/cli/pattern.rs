//! File names that number frames, such as `%04d.png`.

use std::path::Path;

/// A file name with `%d` or `%04d` in it.
pub(super) struct Pattern {
    before: String,
    digits: usize,
    after: String,
}

impl Pattern {
    pub(super) fn of(path: &Path) -> Option<Self> {
        let (before, rest) = path.file_name()?.to_str()?.rsplit_once('%')?;
        let (width, after) = rest.split_once('d')?;
        // `top50%done.png` is a name, not a pattern.
        if after.starts_with(char::is_alphabetic) {
            return None;
        }
        let digits = match width.as_bytes() {
            [] => 0,
            [width @ b'1'..=b'9'] | [b'0', width @ b'1'..=b'9'] => usize::from(width - b'0'),
            _ => return None,
        };
        Some(Self { before: before.to_owned(), digits, after: after.to_owned() })
    }

    pub(super) fn name(&self, frame: u64) -> String {
        format!("{}{frame:0digits$}{}", self.before, self.after, digits = self.digits)
    }

    /// Whether `frames` is a pattern that could write the file, or the frames, `other`.
    pub(super) fn covers(frames: &Path, other: &Path) -> bool {
        frames.parent() == other.parent()
            && Self::of(frames).is_some_and(|pattern| pattern.frame(other).is_some())
    }

    /// The number in the name of `path`, if that is a name like its own.
    pub(super) fn frame(&self, path: &Path) -> Option<u64> {
        let name = match Self::of(path) {
            Some(other) => other.name(0),
            None => path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        };
        name.strip_prefix(&self.before)?.strip_suffix(&self.after)?.parse().ok()
    }
}
