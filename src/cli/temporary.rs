//! Temporary files, which are removed when the program fails or is interrupted.

use std::ffi::c_int;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once};

use super::paths::is_stream;
use super::signals;
use crate::base::sync::locked;

/// The parts of a temporary name.
const PREFIX: &str = ".hoofprint-";
const RANDOM_LETTERS: usize = 6;
const SUFFIX: &str = ".tmp";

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

/// `result`, unless it only says that the file system cannot do such a thing, as a share may.
pub(super) fn if_supported(result: io::Result<()>) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, Unsupported};
    // `std` has no kind for these. On macOS they are ENOTTY, ENOTSUP and EOPNOTSUPP, and on Windows
    // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    let codes: &[i32] = match std::env::consts::OS {
        "windows" => &[1, 50],
        "macos" => &[25, 45, 102],
        _ => &[25, 45],
    };
    result.or_else(|error| {
        let has_code = error.raw_os_error().is_some_and(|code| codes.contains(&code));
        if has_code || matches!(error.kind(), InvalidInput | Unsupported) {
            Ok(())
        } else {
            Err(error)
        }
    })
}

/// Waits until `file` is on the disk, so that a crash after its renaming cannot leave it empty.
pub(super) fn sync(file: &File) -> io::Result<()> {
    if_supported(file.sync_all())
}

/// Whether `path` is a temporary file or folder of a run that was killed.
pub(super) fn is_abandoned(path: &Path) -> bool {
    let name = path.file_name().and_then(|name| name.to_str()?.strip_prefix(PREFIX));
    let is_ours = name.is_some_and(|name| {
        let random = name.strip_suffix(SUFFIX).unwrap_or(name);
        // Earlier releases gave no suffix, and a plain word such as `.hoofprint-config` is the user's.
        let is_word = name.bytes().all(|byte| byte.is_ascii_lowercase());
        random.len() == RANDOM_LETTERS
            && random.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && !is_word
    });
    let is_in_use = || {
        File::open(path).is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
    };
    is_ours && !path.is_symlink() && !is_stream(path) && !is_in_use()
}

/// A file or folder that is removed unless it has been moved away by the time it is dropped.
pub(super) struct Temporary {
    path: PathBuf,
    /// Its lock tells other runs that this one is alive.
    handle: Option<File>,
}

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
        builder.prefix(PREFIX).rand_bytes(RANDOM_LETTERS).suffix(SUFFIX).disable_cleanup(true);
        let (handle, path) = builder.make_in(folder, create)?.into_parts();
        made.temporaries.push(path.to_path_buf());
        Ok((handle, Self { path: path.to_path_buf(), handle: None }))
    }

    /// Not every file system has locks, and the work can go on without one.
    fn locked_by(mut self, handle: io::Result<File>) -> Self {
        self.handle = handle.ok().filter(|handle| handle.try_lock().is_ok());
        self
    }

    /// An empty file in `folder`. The user's umask decides its permissions, as for any new file.
    pub(super) fn file(folder: &Path) -> io::Result<(File, Self)> {
        let (file, temporary) = Self::new(folder, |path| File::create_new(path))?;
        let handle = file.try_clone();
        Ok((file, temporary.locked_by(handle)))
    }

    /// An empty folder in `folder`, for this user alone.
    pub(super) fn folder(folder: &Path) -> io::Result<Self> {
        let ((), temporary) = Self::new(folder, |path| {
            let builder = &mut fs::DirBuilder::new();
            #[cfg(unix)]
            std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
            builder.create(path)
        })?;
        let handle = File::open(&temporary.path);
        Ok(temporary.locked_by(handle))
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        let mut made = made();
        self.handle = None;
        remove(&self.path);
        made.temporaries.retain(|path| *path != self.path);
    }
}
