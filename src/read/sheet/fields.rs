//! Splits one line into fields.

use csv_core::{Reader, ReaderBuilder, Terminator};

use super::lines::{clean, is_padding};
use super::number;

/// More columns than a spreadsheet has. A longer line is a list, which is not read by fields.
const MOST_FIELDS: usize = 20_000;

/// What stands between the fields of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Separator {
    /// One ASCII character, so a field can be empty.
    Mark(char),
    /// A run of spaces. No-break spaces group thousands, unless the line has no other spaces.
    Spaces,
    /// Spaces, and the punctuation of a number with its cell: `10 (2, -1)`.
    AroundCell,
    /// Nothing: the line is one value.
    None,
}

impl Separator {
    /// The separator that a line of numbers appears to use.
    pub(super) fn of(line: &str) -> Self {
        // In `7 1,024`, the comma belongs to its number.
        let words = || line.split_ascii_whitespace().map(clean);
        let is_spaced =
            words().nth(1).is_some() && words().all(|word| number::guess(word).is_some());
        match [';', '|', ','].into_iter().find(|mark| line.contains(*mark)) {
            Some(mark) if mark != ',' || !is_spaced => Self::Mark(mark),
            _ => Self::Spaces,
        }
    }

    /// The separator in the `sep=;` line that Excel understands.
    pub(super) fn declared(line: &str) -> Option<Self> {
        let (key, value) = line.split_once('=')?;
        let mark = value.chars().next().filter(|c| *c == '\t' || c.is_ascii_punctuation())?;
        clean(key).eq_ignore_ascii_case("sep").then_some(Self::Mark(mark))
    }
}

/// Splits lines at one separator.
pub(super) struct Splitter {
    pub(super) separator: Separator,
    /// It is slow to build, so it waits for the first line with quotes.
    csv: Option<Box<Reader>>,
}

// A clone of a `csv_core::Reader` loses its tables.
impl Clone for Splitter {
    fn clone(&self) -> Self {
        Self::new(self.separator)
    }
}

impl Splitter {
    pub(super) fn new(separator: Separator) -> Self {
        Self { separator, csv: None }
    }

    /// The fields of `line` up to the last that is filled, without quotes and padding.
    pub(super) fn fields<'a>(&mut self, line: &'a str) -> Vec<&'a str> {
        // A quote with no partner is a ditto or an inch mark, and so is plain text.
        let quotes = quotes_in(line);
        let is_quoted = quotes > 0 && quotes.is_multiple_of(2);
        let is_spaced = || line.trim().contains([' ', '\t']);
        let is_one_quote =
            || quotes == 2 && line.trim().starts_with('"') && line.trim().ends_with('"');
        let mut fields = match self.separator {
            Separator::Mark(mark) if is_quoted => self.split_quoted(line, [mark, '\n']),
            Separator::Mark(mark) => cleaned(line.split(mark)),
            Separator::Spaces if is_quoted && (is_spaced() || is_one_quote()) => {
                self.split_quoted(line, [' ', '\t'])
            }
            Separator::Spaces if is_spaced() => cleaned(line.split([' ', '\t'])),
            Separator::Spaces => cleaned(line.split_whitespace()),
            Separator::AroundCell => cleaned(around_cell(line)),
            Separator::None => {
                vec![clean(line.trim_matches(|c| is_padding(c) || ",;|".contains(c)))]
            }
        };
        if self.separator == Separator::Spaces {
            fields.retain(|field| !field.is_empty());
        }
        while fields.pop_if(|field| field.is_empty()).is_some() {}
        fields
    }

    /// Splits `line` at either of `marks`, outside quotes. The CSV reader sees only this line, so a
    /// stray quote cannot swallow the rows below.
    fn split_quoted<'a>(&mut self, line: &'a str, marks: [char; 2]) -> Vec<&'a str> {
        let csv = self.csv.get_or_insert_with(|| {
            let terminator = Terminator::Any(marks[1] as u8);
            Box::new(ReaderBuilder::new().delimiter(marks[0] as u8).terminator(terminator).build())
        });
        csv.reset();
        let mut unquoted = vec![0; line.len()];
        let mut fields = Vec::new();
        let (mut start, mut at) = (0, 0);
        while at < line.len() && fields.len() < MOST_FIELDS {
            let (_, length, _) = csv.read_field(&line.as_bytes()[at..], &mut unquoted);
            let read = &line[at..at + length];
            // CSV opens a quote only at the start of a field, but people also write `1, "a, b"`. So
            // a quote that was left open is read again, as if the field began there.
            if let Some(open @ 1..) = read.rfind('"').filter(|_| !quotes_in(read).is_multiple_of(2))
            {
                at += open;
                continue;
            }
            at += length;
            let field = &line[start..at];
            fields.push(clean(field.strip_suffix(marks).unwrap_or(field)));
            start = at;
        }
        fields
    }
}

fn around_cell(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c| is_padding(c) || ",;:\"()".contains(c)).filter(|field| !field.is_empty())
}

/// Whether `line` is a number and then a cell in brackets, as in `10 (2, -1)`.
pub(super) fn is_number_with_cell(line: &str) -> bool {
    let Some((first, cell)) = clean(line).split_once('(') else { return false };
    let has = |count: usize, text: &str| {
        around_cell(text).count() == count && around_cell(text).all(number::is_number)
    };
    cell.ends_with(')') && cell.contains(',') && has(1, first) && has(2, cell)
}

fn quotes_in(text: &str) -> usize {
    text.bytes().filter(|byte| *byte == b'"').count()
}

fn cleaned<'a>(fields: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    fields.take(MOST_FIELDS).map(clean).collect()
}
