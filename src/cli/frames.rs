//! Numbered PNG frames. They appear together, once all are drawn.

use std::fs;
use std::path::{Path, PathBuf};

use super::litter::{self, Draft};
use super::paths::folder_of;
use crate::base::error::Result;
use crate::draw::Color;
use crate::recipe::publish::{Edition, Receipt};
use crate::render::png;
use crate::render::raster::Canvas;

/// A file name with `%d` or `%04d` in it.
pub(super) struct Pattern {
    before: String,
    digits: usize,
    after: String,
}

impl Pattern {
    pub(super) fn of(path: &Path) -> Option<Self> {
        let (before, rest) = path.file_name()?.to_str()?.rsplit_once('%')?;
        // `top50%done.png` is a name, not a pattern.
        let (digits, after) =
            rest.split_once('d').filter(|(_, after)| !after.starts_with(char::is_alphabetic))?;
        let digits = match digits.as_bytes() {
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
            && Self::of(frames).is_some_and(|pattern| pattern.could_name(other))
    }

    fn could_name(&self, name: &Path) -> bool {
        let name = Self::of(name)
            .map(|other| other.name(0))
            .or(name.file_name().map(|name| name.to_string_lossy().into_owned()));
        let number = name
            .as_deref()
            .and_then(|name| name.strip_prefix(&self.before)?.strip_suffix(&self.after));
        number.is_some_and(|number| number.parse::<u64>().is_ok())
    }
}

/// Where frames are gathered before they are moved into their folder.
pub(super) struct FrameFolder {
    pattern: Pattern,
    folder: PathBuf,
    draft: Draft,
}

impl FrameFolder {
    pub(super) fn new(path: &Path) -> Result<Self> {
        let (folder, pattern) = (
            folder_of(path).to_owned(),
            Pattern::of(path).ok_or(std::io::Error::from(std::io::ErrorKind::InvalidFilename))?,
        );
        Ok(Self { draft: Draft::folder(&folder)?, pattern, folder })
    }

    /// Writes the frames, from 0. Gives their bytes in all.
    pub(super) fn write(self, edition: &Edition) -> Result<(Receipt, u64)> {
        let reel = edition.reel()?;
        let (mut png, mut frames, mut bytes) = (Vec::new(), 0, 0);
        edition.with_label(|label| {
            reel.for_each_frame(&mut |frame: &Canvas, changed| {
                if changed {
                    png.clear();
                    png::write(
                        frame.area,
                        reel.page() == Color::CLEAR,
                        &|area| frame.part(area),
                        Some(label),
                        &edition.monitor.share(0, 1),
                        &mut png,
                    )?;
                }
                litter::uninterrupted(|| {
                    fs::write(self.draft.0.join(self.pattern.name(frames)), &png)
                })?;
                (frames, bytes) = (frames + 1, bytes + png.len() as u64);
                Ok(())
            })
        })?;
        let mut names = (0..frames).map(|frame| self.pattern.name(frame));
        litter::uninterrupted(|| {
            names.try_for_each(|name| fs::rename(self.draft.0.join(&name), self.folder.join(&name)))
        })?;
        let (mut receipt, next) = (reel.receipt(), self.folder.join(self.pattern.name(frames)));
        let stale = format!(
            "{} and any after it are left from an earlier run; remove them before you use the frames",
            next.display()
        );
        receipt.warnings.extend(next.exists().then_some(stale));
        Ok((receipt, bytes))
    }
}
