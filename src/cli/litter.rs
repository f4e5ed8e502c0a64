//! Keeps track of unfinished files, and removes them when the program fails or is interrupted.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once};

use crate::base::sync::locked;

/// The exit code of a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// What this run has made.
struct Made {
    /// Files and folders that are not finished.
    drafts: Vec<PathBuf>,
    /// Folders made for outputs. Those that stay empty are litter too.
    folders: Vec<PathBuf>,
}

static MADE: Mutex<Made> = Mutex::new(Made { drafts: Vec::new(), folders: Vec::new() });

fn made() -> MutexGuard<'static, Made> {
    static WATCH: Once = Once::new();
    WATCH.call_once(|| {
        // Without a handler the program still ends, only less tidily.
        let _ = ctrlc::set_handler(|| {
            // The lock is held to the end, so that nothing new appears meanwhile.
            let mut made = locked(&MADE);
            made.remove();
            std::process::exit(INTERRUPTED);
        });
    });
    locked(&MADE)
}

fn remove(path: &Path) {
    // A draft that was put in place is gone already.
    let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
}

impl Made {
    fn remove(&mut self) {
        self.drafts.drain(..).for_each(|path| remove(&path));
        // Only an empty folder can be removed this way.
        self.folders.drain(..).rev().for_each(|folder| drop(fs::remove_dir(folder)));
    }
}

/// Removes whatever is unfinished.
pub(super) fn remove_all() {
    locked(&MADE).remove();
}

/// Runs `action` with no interruption taking effect in the middle of it.
pub(super) fn uninterrupted<T>(action: impl FnOnce() -> T) -> T {
    let _made = made();
    action()
}

/// A file or folder that is removed unless it has been moved away by the time it is dropped.
pub(super) struct Draft(pub(super) PathBuf);

impl Draft {
    /// Makes `folder` if it is missing, and in it the draft that `make` makes.
    pub(super) fn new<T>(
        folder: &Path,
        make: impl FnOnce(&mut tempfile::Builder) -> io::Result<(T, PathBuf)>,
    ) -> io::Result<(T, Self)> {
        let mut made = made();
        let missing: Vec<&Path> = folder
            .ancestors()
            .take_while(|above| !above.as_os_str().is_empty() && !above.exists())
            .collect();
        made.folders.extend(missing.into_iter().rev().map(Path::to_owned));
        fs::create_dir_all(folder)?;
        let (handle, path) = make(tempfile::Builder::new().prefix(".hoofprint-"))?;
        made.drafts.push(path.clone());
        Ok((handle, Self(path)))
    }

    /// An empty draft folder in `folder`.
    pub(super) fn folder(folder: &Path) -> io::Result<Self> {
        Self::new(folder, |builder| Ok(((), builder.tempdir_in(folder)?.keep())))
            .map(|((), draft)| draft)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let mut made = made();
        remove(&self.0);
        made.drafts.retain(|path| *path != self.0);
    }
}
