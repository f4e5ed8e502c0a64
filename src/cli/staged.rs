//! An output that appears whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::paths::{behind_links, check_replaceable, folder_of, is_stream};
use super::temporary::{self, Temporary};

/// A temporary file, and the name that it is to have.
struct Pending {
    file: File,
    temporary: Temporary,
    target: PathBuf,
}

/// Somewhere to write, which counts what it is given.
pub(super) struct Staged {
    out: BufWriter<Box<dyn Write>>,
    pending: Option<Pending>,
    pub(super) bytes: u64,
}

impl Staged {
    fn new(out: impl Write + 'static, pending: Option<Pending>) -> Self {
        Self { out: BufWriter::with_capacity(1 << 16, Box::new(out)), pending, bytes: 0 }
    }

    /// `None` stands for standard output.
    pub(super) fn open(path: Option<&Path>) -> io::Result<Self> {
        let Some(path) = path.filter(|path| *path != Path::new("/dev/stdout")) else {
            return Ok(Self::new(io::stdout(), None));
        };
        if is_stream(path) {
            return Ok(Self::new(OpenOptions::new().append(true).open(path)?, None));
        }
        // Otherwise only the rename would object, after all the work.
        if path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        let target = behind_links(path);
        let permissions = check_replaceable(&target)?;
        let (file, temporary) = Temporary::file(folder_of(&target))?;
        if let Some(permissions) = permissions {
            temporary::if_supported(file.set_permissions(permissions))?;
        }
        Ok(Self::new(file.try_clone()?, Some(Pending { file, temporary, target })))
    }

    /// Puts the finished file in its place.
    pub(super) fn commit(mut self) -> io::Result<()> {
        self.out.flush()?;
        drop(self.out);
        let Some(Pending { file, temporary, target }) = self.pending else { return Ok(()) };
        temporary::sync(&file)?;
        drop(file);
        temporary::uninterrupted(|| fs::rename(temporary.path(), target))
    }
}

impl Write for Staged {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.out.write(bytes)?;
        self.bytes += written as u64;
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
