//! B-files and CSV: lines of whole numbers and words.

use std::io::{self, Write};

use csv::{ByteRecord, QuoteStyle, WriterBuilder};

/// Bytes gathered before they are passed on.
const BUFFER: usize = 1 << 16;

/// One value of a line.
#[derive(Clone, Copy)]
pub(crate) enum Datum<'a> {
    Number(i64),
    Word(&'a str),
}

impl From<i64> for Datum<'_> {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<u64> for Datum<'_> {
    fn from(number: u64) -> Self {
        // Squares and steps are limited well below this.
        Self::Number(i64::try_from(number).unwrap_or(i64::MAX))
    }
}

/// A missing value is an empty field.
impl From<Option<u64>> for Datum<'_> {
    fn from(number: Option<u64>) -> Self {
        number.map_or(Self::Word(""), Self::from)
    }
}

/// Writes lines of values.
pub(crate) struct RowWriter<'a> {
    writer: csv::Writer<&'a mut dyn Write>,
    record: ByteRecord,
}

/// The crate's own conversion would hide a closed pipe.
fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}

impl<'a> RowWriter<'a> {
    fn new(out: &'a mut dyn Write, dialect: &mut WriterBuilder) -> Self {
        let writer = dialect.buffer_capacity(BUFFER).from_writer(out);
        Self { writer, record: ByteRecord::new() }
    }

    /// A strict b-file: `index value`, with no header and no comment.
    pub(crate) fn b_file(out: &'a mut dyn Write) -> Self {
        Self::new(out, WriterBuilder::new().delimiter(b' ').quote_style(QuoteStyle::Never))
    }

    pub(crate) fn csv(out: &'a mut dyn Write, header: &[&str]) -> io::Result<Self> {
        let mut table = Self::new(out, &mut WriterBuilder::new());
        table.writer.write_record(header).map_err(io_error)?;
        Ok(table)
    }

    pub(crate) fn line<'v>(
        &mut self,
        values: impl IntoIterator<Item = Datum<'v>>,
    ) -> io::Result<()> {
        let mut digits = itoa::Buffer::new();
        self.record.clear();
        for value in values {
            self.record.push_field(match value {
                Datum::Number(number) => digits.format(number).as_bytes(),
                Datum::Word(word) => word.as_bytes(),
            });
        }
        self.writer.write_byte_record(&self.record).map_err(io_error)
    }

    pub(crate) fn finish(mut self) -> io::Result<()> {
        self.writer.flush()
    }
}
