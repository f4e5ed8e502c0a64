//! B-files and CSV: lines of whole numbers and fixed words, which never need quoting.

use std::io::{self, Write};

/// Bytes gathered before they are passed on.
const BUFFER: usize = 1 << 16;

/// One value of a line.
#[derive(Clone, Copy)]
pub(crate) enum Value<'a> {
    Number(i64),
    Word(&'a str),
}

impl From<i64> for Value<'_> {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<u64> for Value<'_> {
    fn from(number: u64) -> Self {
        // Squares and steps are limited well below this.
        Self::Number(i64::try_from(number).unwrap_or(i64::MAX))
    }
}

/// A missing value is an empty field.
impl From<Option<u64>> for Value<'_> {
    fn from(number: Option<u64>) -> Self {
        number.map_or(Self::Word(""), Self::from)
    }
}

/// Writes lines of values.
pub(crate) struct Table<'a> {
    out: &'a mut dyn Write,
    separator: u8,
    buffer: Vec<u8>,
}

impl<'a> Table<'a> {
    /// A strict b-file: `index value`, with no header and no comment.
    pub(crate) fn b_file(out: &'a mut dyn Write) -> Self {
        Self { out, separator: b' ', buffer: Vec::new() }
    }

    pub(crate) fn csv(out: &'a mut dyn Write, header: &str) -> Self {
        Self { out, separator: b',', buffer: format!("{header}\n").into_bytes() }
    }

    pub(crate) fn line<const N: usize>(&mut self, values: [Value; N]) -> io::Result<()> {
        let mut digits = itoa::Buffer::new();
        for (place, value) in values.into_iter().enumerate() {
            self.buffer.extend_from_slice(match value {
                Value::Number(number) => digits.format(number).as_bytes(),
                Value::Word(word) => word.as_bytes(),
            });
            self.buffer.push(if place + 1 == N { b'\n' } else { self.separator });
        }
        if self.buffer.len() >= BUFFER {
            self.out.write_all(&self.buffer)?;
            self.buffer.clear();
        }
        Ok(())
    }

    pub(crate) fn finish(self) -> io::Result<()> {
        self.out.write_all(&self.buffer)
    }
}
