//! One row of a file, and how messages point to it.

use super::fields::Separator;
use super::number;
use crate::base::error::Error;
use crate::base::message::Message;

/// How a file writes its rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RowStyle {
    /// Each row has a line.
    Lines(Separator),
    /// The values make one flat list.
    List,
    /// Each row is a tuple or a record in brackets.
    Tuples,
}

/// The fields of one row.
pub(crate) struct Row<'a> {
    pub(crate) line: usize,
    pub(crate) fields: Vec<&'a str>,
}

impl Row<'_> {
    /// A field, which is empty if the row is too short.
    pub(crate) fn field(&self, column: usize) -> &str {
        self.fields.get(column).copied().unwrap_or_default()
    }

    /// The number that a field probably holds. It serves only to tell the shape of a file.
    pub(crate) fn guess(&self, column: usize) -> Option<i64> {
        number::guess(self.field(column))
    }
}

/// Whether `column` is 1 more in the second of a `pair` of rows than in the first.
pub(crate) fn rises(pair: &[Row], column: usize) -> bool {
    let next = pair[0].guess(column).and_then(|first| first.checked_add(1));
    next.is_some() && next == pair[1].guess(column)
}

/// The user's text as a message shows it: in backticks, on one line, and not too long.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 48;
    let mut letters = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let shown: String = letters.by_ref().take(LONGEST).collect();
    format!("`{shown}{}`", if letters.next().is_some() { "…" } else { "" })
}

/// The error for a line.
pub(crate) fn fault(line: usize, cause: impl Into<Message>) -> Error {
    Error::request(cause).at(format!("line {line}"))
}
