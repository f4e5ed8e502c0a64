//! Warns of a table that is far longer than its user may expect, before any of it is seen.

use std::io::{self, Write};

use crate::base::limits;

/// Passes bytes on to `out`, and calls `warn` once they have more lines than the limit.
pub(super) struct LongTable<'a, F> {
    out: &'a mut dyn Write,
    /// What has been kept from a reader while the count of lines is still in doubt.
    held: Option<Vec<u8>>,
    lines_left: u64,
    warn: Option<F>,
}

impl<'a, F: FnOnce()> LongTable<'a, F> {
    /// A file is seen only once it is whole, so nothing need be held back unless `is_stream`.
    pub(super) fn new(out: &'a mut dyn Write, is_stream: bool, has_header: bool, warn: F) -> Self {
        let lines_left = limits::UNASKED_ROWS + u64::from(has_header);
        Self { out, held: is_stream.then(Vec::new), lines_left, warn: Some(warn) }
    }

    /// Writes what is still held back.
    pub(super) fn release(&mut self) -> io::Result<()> {
        self.out.write_all(&self.held.take().unwrap_or_default())
    }
}

impl<F: FnOnce()> Write for LongTable<'_, F> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.warn.is_some() {
            let lines = bytes.iter().filter(|byte| **byte == b'\n').count() as u64;
            if let Some(warn) = self.warn.take_if(|_| lines > self.lines_left) {
                warn();
                self.release()?;
            }
            self.lines_left = self.lines_left.saturating_sub(lines);
        }
        match &mut self.held {
            Some(held) => held.extend_from_slice(bytes),
            None => self.out.write_all(bytes)?,
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
