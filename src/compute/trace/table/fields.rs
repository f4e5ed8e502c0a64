//! Splits a line of a table into its fields.

use std::collections::VecDeque;

use csv::{Reader, ReaderBuilder, StringRecord};

use super::lines::{clean, is_padding};
use super::number;

/// More columns than a spreadsheet has. A longer line is a list, which is not read by fields.
const MOST_FIELDS: usize = 20_000;

/// What stands between the fields of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Separator {
    /// One ASCII character, so a field can be empty.
    Mark(u8),
    /// A run of spaces. No-break spaces group thousands, unless the line has no others.
    Spaces,
    /// Nothing: the line is one value.
    None,
}

impl Separator {
    /// The separator that a line of numbers appears to use.
    pub(super) fn of(line: &str) -> Self {
        let words = || line.trim_matches(is_padding).split_ascii_whitespace();
        // In `7 1,024` the comma belongs to the number.
        let is_spaced =
            || words().nth(1).is_some() && words().all(|word| number::whole(clean(word)).is_some());
        match [b';', b'|', b','].into_iter().find(|mark| line.as_bytes().contains(mark)) {
            Some(b',') if is_spaced() => Self::Spaces,
            Some(mark) => Self::Mark(mark),
            None => Self::Spaces,
        }
    }

    /// The separator in the `sep=;` line that Excel understands.
    pub(super) fn declared(line: &str) -> Option<Self> {
        let (key, value) = line.split_once('=')?;
        let mark = *value.as_bytes().first()?;
        let is_mark = mark == b'\t' || mark.is_ascii_punctuation();
        (clean(key).eq_ignore_ascii_case("sep") && is_mark).then_some(Self::Mark(mark))
    }

    /// The fields of `line` up to the last that is filled, for use outside the loop over all rows.
    pub(super) fn fields(self, line: &str) -> Vec<String> {
        let mut row = Row::default();
        row.split(line, self);
        row.to_vec()
    }
}

/// The fields of one row, without quotes and padding. It is filled again for each row of a table.
#[derive(Default)]
pub(super) struct Row {
    pub(super) fields: StringRecord,
    /// Made for the first line with quotes, and handed one line at a time.
    unquoter: Option<Reader<VecDeque<u8>>>,
}

impl Row {
    /// A field, which is empty if the row is too short.
    pub(super) fn get(&self, column: usize) -> &str {
        self.fields.get(column).unwrap_or_default()
    }

    pub(super) fn to_vec(&self) -> Vec<String> {
        let empty = self.fields.iter().rev().take_while(|field| field.is_empty()).count();
        self.fields.iter().take(self.fields.len() - empty).map(str::to_owned).collect()
    }

    pub(super) fn split(&mut self, line: &str, separator: Separator) {
        let quotes = line.bytes().filter(|byte| *byte == b'"').count();
        // An odd quote is a ditto or inch mark.
        let is_quoted = quotes > 0 && quotes % 2 == 0;
        match separator {
            Separator::None => {
                self.fill([line.trim_matches(|c| is_padding(c) || ",;|".contains(c))])
            }
            Separator::Mark(mark) if is_quoted => {
                let record = self.unquote(line, mark);
                self.fill(&record);
            }
            Separator::Mark(mark) => self.fill(line.split(char::from(mark))),
            Separator::Spaces if is_quoted => {
                let record = self.unquote(&line.replace(char::is_whitespace, " "), b' ');
                self.fill(record.iter().filter(|field| !field.is_empty()));
            }
            Separator::Spaces => {
                let is_filled = |field: &&str| !clean(field).is_empty();
                self.fill(line.split_ascii_whitespace().filter(is_filled));
                if self.fields.len() < 2 {
                    self.fill(line.split_whitespace().filter(is_filled));
                }
            }
        }
    }

    fn fill<'a>(&mut self, fields: impl IntoIterator<Item = &'a str>) {
        self.fields.clear();
        self.fields.extend(fields.into_iter().take(MOST_FIELDS).map(clean));
    }

    fn unquote(&mut self, line: &str, mark: u8) -> StringRecord {
        // A quote that never closed has run the reader to its end.
        self.unquoter.take_if(|reader| reader.is_done());
        let reader = self.unquoter.get_or_insert_with(|| {
            let mut builder = ReaderBuilder::new();
            builder.delimiter(mark).has_headers(false).flexible(true).from_reader(VecDeque::new())
        });
        let mut line = line.replace(['\r', '\n'], " ");
        if mark != b' ' && line.contains(" \"") {
            // In `1, "a, b"` the space would hide the quote.
            let parts: Vec<&str> = line.split('"').map(|part| part.trim_end_matches(' ')).collect();
            line = parts.join("\"");
        }
        reader.get_mut().extend(line.bytes().chain([b'\n']));
        let mut record = StringRecord::new();
        // Valid text in memory cannot fail to be read, and an empty record is refused later.
        let _ = reader.read_record(&mut record);
        record
    }
}
