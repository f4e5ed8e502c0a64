//! An output that appears whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::litter::{self, Draft};
use super::paths::{behind_links, folder_of, is_stream};

/// Somewhere to write, which counts what it is given.
pub(super) struct Staged {
    out: BufWriter<Box<dyn Write>>,
    /// The draft, and the file that it is to become.
    pending: Option<(Draft, PathBuf)>,
    pub(super) bytes: u64,
}

impl Staged {
    fn new(out: impl Write + 'static, pending: Option<(Draft, PathBuf)>) -> Self {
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
        let path = behind_links(path);
        let old = match fs::metadata(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            found => Some(found?),
        };
        if old.is_some() {
            // Renaming would get past a read-only file. This does not, and changes nothing.
            OpenOptions::new().write(true).open(&path)?;
        }
        let folder = folder_of(&path);
        // Made as any new file is, so that the user's umask decides its permissions.
        let (file, draft) = Draft::new(folder, |builder| {
            Ok(builder.make_in(folder, |path| File::create_new(path))?.keep()?)
        })?;
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        Ok(Self::new(file, Some((draft, path))))
    }

    /// Puts the finished file in its place.
    pub(super) fn commit(mut self) -> io::Result<()> {
        self.out.flush()?;
        drop(self.out);
        self.pending
            .map_or(Ok(()), |(draft, path)| litter::uninterrupted(|| fs::rename(&draft.0, path)))
    }
}

impl Write for Staged {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes).inspect(|written| self.bytes += *written as u64)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
