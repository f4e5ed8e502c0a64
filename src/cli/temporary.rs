//! Temporary files, which are removed when the program fails or is interrupted.

use std::ffi::c_int;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once};

use super::signals;
use crate::base::sync::locked;

/// What this run has made.
struct Made {
    temporaries: Vec<PathBuf>,
    /// Folders made for outputs. Those that stay empty are removed too.
    folders: Vec<PathBuf>,
}

static MADE: Mutex<Made> = Mutex::new(Made { temporaries: Vec::new(), folders: Vec::new() });

fn made() -> MutexGuard<'static, Made> {
    static WATCH: Once = Once::new();
    // Without a handler a signal still ends the program, only less tidily.
    WATCH.call_once(|| drop(signals::watch(|signal| remove_all_and_die(signal))));
    locked(&MADE)
}

fn remove(path: &Path) {
    // A file that was put in place is gone already.
    let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
}

impl Made {
    fn remove(&mut self) {
        for path in self.temporaries.drain(..) {
            remove(&path);
        }
        for folder in self.folders.drain(..).rev() {
            // Only an empty folder can be removed this way.
            let _ = fs::remove_dir(folder);
        }
    }
}

fn remove_all_and_die(signal: c_int) -> ! {
    // The lock is held to the end, so that nothing new appears meanwhile.
    let mut made = locked(&MADE);
    made.remove();
    signals::die_of(signal)
}

/// Removes whatever is unfinished at the end of a run.
pub(super) fn remove_all() {
    // Ctrl-C reaches ffmpeg too, and its death must not pass for the cause.
    if let Some(signal) = signals::arrived() {
        remove_all_and_die(signal);
    }
    locked(&MADE).remove();
}

/// Runs `action` with no signal taking effect in the middle of it.
pub(super) fn uninterrupted<T>(action: impl FnOnce() -> T) -> T {
    let _made = made();
    action()
}

/// Waits until `file` is on the disk, so that a crash after its renaming cannot leave it empty.
pub(super) fn sync(file: &File) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, Unsupported};
    match file.sync_all() {
        // Some network file systems cannot do it.
        Err(error) if matches!(error.kind(), InvalidInput | Unsupported) => Ok(()),
        result => result,
    }
}

/// A file or folder that is removed unless it has been moved away by the time it is dropped.
pub(super) struct Temporary(PathBuf);

impl Temporary {
    /// Makes `folder` if it is missing, and in it whatever `create` makes at a fresh path.
    fn new<T>(folder: &Path, create: fn(&Path) -> io::Result<T>) -> io::Result<(T, Self)> {
        let mut made = made();
        let missing: Vec<&Path> = folder
            .ancestors()
            .take_while(|above| !above.as_os_str().is_empty() && !above.exists())
            .collect();
        made.folders.extend(missing.into_iter().rev().map(Path::to_owned));
        fs::create_dir_all(folder)?;
        let mut builder = tempfile::Builder::new();
        builder.prefix(".hoofprint-").disable_cleanup(true);
        let (handle, path) = builder.make_in(folder, create)?.into_parts();
        made.temporaries.push(path.to_path_buf());
        Ok((handle, Self(path.to_path_buf())))
    }

    /// An empty file in `folder`. The user's umask decides its permissions, as for any new file.
    pub(super) fn file(folder: &Path) -> io::Result<(File, Self)> {
        Self::new(folder, |path| File::create_new(path))
    }

    /// An empty folder in `folder`, for this user alone.
    pub(super) fn folder(folder: &Path) -> io::Result<Self> {
        let ((), temporary) = Self::new(folder, |path| {
            let builder = &mut fs::DirBuilder::new();
            #[cfg(unix)]
            std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
            builder.create(path)
        })?;
        Ok(temporary)
    }

    pub(super) fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        let mut made = made();
        remove(&self.0);
        made.temporaries.retain(|path| *path != self.0);
    }
}
