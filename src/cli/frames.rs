//! Numbered PNG frames. They appear all together, or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;

use super::console::Console;
use super::output::{Output, OutputKind};
use super::paths::{check_replaceable, folder_of, is_stream};
use super::pattern::Pattern;
use super::temporary::{self, Temporary};
use crate::base::error::{Error, Result};
use crate::recipe::output::{Figure, Receipt};
use crate::render::png;
use crate::render::raster::Snapped;

/// Syncing mostly waits, and the disk serves many requests at once. One by one, it takes longer
/// than drawing small frames does.
const SYNCING_THREADS: usize = 16;

/// Warns if `output` is numbered frames, and its folder has more of them than the `count` written.
pub(super) fn warn_of_old(output: &Output, count: u64, console: &Console) {
    if output.kind == OutputKind::Frames
        && let Some(path) = &output.path
        && let Some(pattern) = Pattern::of(path)
        && let next = folder_of(path).join(pattern.name(count))
        && next.exists()
    {
        console.warn(&format!(
            "{} and any after it are left from an earlier run; remove them before you use the frames",
            next.display()
        ));
    }
}

/// Where frames are gathered before they are moved into their folder.
pub(super) struct FrameFolder {
    pattern: Pattern,
    folder: PathBuf,
    temporary: Temporary,
    /// How many it has been given.
    pub(super) frames: u64,
    bytes: u64,
}

impl FrameFolder {
    pub(super) fn new(path: &Path) -> Result<Self> {
        let pattern = Pattern::of(path).ok_or(io::Error::from(io::ErrorKind::InvalidFilename))?;
        let folder = folder_of(path).to_owned();
        let temporary = Temporary::folder(&folder)?;
        let frames = Self { pattern, folder, temporary, frames: 0, bytes: 0 };
        // Every animation has a first frame, so that one is tried before the slow work.
        frames.check(0).map_err(|error| frames.named(error, 0))?;
        Ok(frames)
    }

    /// Writes the frames, from 0. Gives their bytes in all.
    pub(super) fn write(&mut self, figure: &Figure) -> Result<(Receipt, u64)> {
        let mut frames = figure.frames()?;
        let receipt = figure.receipt_for(&frames);
        let still = Snapped::new(figure.still());
        let silent = frames.monitor.silent();
        let mut png = Vec::new();
        while let Some((frame, changed)) = frames.advance()? {
            if changed {
                png.clear();
                let part = |area| frame.part(area);
                png::encode(&still, &part, Some(&figure.metadata), &silent, &mut png)?;
            }
            self.add(&png)?;
        }
        self.commit(receipt)
    }

    fn target(&self, frame: u64) -> PathBuf {
        self.folder.join(self.pattern.name(frame))
    }

    /// Where the `new` or the `old` version of `frame` waits.
    fn waiting(&self, version: &str, frame: u64) -> PathBuf {
        self.temporary.path().join(format!("{version}-{frame}"))
    }

    fn named(&self, error: io::Error, frame: u64) -> Error {
        Error::from(error).at(self.target(frame).display())
    }

    /// Fails if something that may not be replaced has the name of `frame`.
    fn check(&self, frame: u64) -> io::Result<()> {
        let target = self.target(frame);
        if is_stream(&target) {
            return Err(io::Error::other("it is a pipe or a device; remove it"));
        }
        check_replaceable(&target).map(drop)
    }

    /// Stores the next frame.
    fn add(&mut self, png: &[u8]) -> Result<()> {
        self.store(self.frames, png).map_err(|error| self.named(error, self.frames))?;
        self.frames += 1;
        self.bytes += png.len() as u64;
        Ok(())
    }

    fn store(&self, frame: u64, png: &[u8]) -> io::Result<()> {
        self.check(frame)?;
        let mut file = temporary::uninterrupted(|| File::create_new(self.waiting("new", frame)))?;
        file.write_all(png)
    }

    fn sync_all(&self) -> Result<()> {
        let sync = |frame: u64| {
            let file = File::options().write(true).open(self.waiting("new", frame));
            file.and_then(|file| temporary::sync(&file)).map_err(|error| self.named(error, frame))
        };
        thread::scope(|scope| {
            let mut threads = Vec::new();
            for first in (0..self.frames).take(SYNCING_THREADS) {
                let mut share = (first..self.frames).step_by(SYNCING_THREADS);
                let work = move || share.try_for_each(sync);
                threads.push(thread::Builder::new().spawn_scoped(scope, work)?);
            }
            threads
                .into_iter()
                .try_for_each(|thread| thread.join().expect("syncing does not panic"))
        })
    }

    /// Puts the frames in their places.
    fn commit(&self, receipt: Receipt) -> Result<(Receipt, u64)> {
        self.sync_all()?;
        temporary::uninterrupted(|| self.move_all_in())?;
        Ok((receipt, self.bytes))
    }

    /// Moves every frame in, or else leaves the folder as it was.
    fn move_all_in(&self) -> Result<()> {
        let mut moves = Vec::new();
        for frame in 0..self.frames {
            if let Err(error) = self.move_in(frame, &mut moves) {
                for (from, to) in moves.into_iter().rev() {
                    // It undoes a rename that has just worked.
                    let _ = fs::rename(to, from);
                }
                return Err(self.named(error, frame));
            }
        }
        Ok(())
    }

    /// Moves an old frame aside and the new one in, and adds what it did to `moves`.
    fn move_in(&self, frame: u64, moves: &mut Vec<(PathBuf, PathBuf)>) -> io::Result<()> {
        let mut rename =
            |from: PathBuf, to: PathBuf| fs::rename(&from, &to).map(|()| moves.push((from, to)));
        let target = self.target(frame);
        if fs::symlink_metadata(&target).is_ok_and(|old| !old.is_dir()) {
            rename(target.clone(), self.waiting("old", frame))?;
        }
        rename(self.waiting("new", frame), target)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_that_cannot_be_moved_in_undoes_those_before_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        fs::write(path("1.png"), "old").unwrap();
        let mut frames = FrameFolder::new(&path("%d.png")).unwrap();
        for _ in 0..4 {
            frames.add(b"new").unwrap();
        }
        fs::create_dir(path("2.png")).unwrap();
        let error = frames.commit(Receipt::default()).unwrap_err();
        assert!(error.to_string().contains("2.png"), "{error}");
        drop(frames);
        assert_eq!(fs::read(path("1.png")).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
