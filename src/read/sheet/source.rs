//! Hands out rows in the same way, whether they are lines, a printed list or JSON.

use super::fields::Splitter;
use super::header::{ColumnKind, HeaderRow};
use super::json::JsonRows;
use super::lines::{TextLine, TextLines};
use super::number;
use super::printout::Printout;
use super::row::{Row, RowStyle};
use crate::base::error::Result;

/// The rows that are still to be read. A clone reads them again.
#[derive(Clone)]
pub(super) enum RowSource<'a> {
    /// A row on each line: a b-file, a CSV or a Markdown table.
    Lines(TextLines<'a>, Splitter),
    Printout(Printout<'a>),
    Json(JsonRows<'a>),
    /// A flat list, with this many of its values to a row.
    Grouped(Box<Self>, usize),
    /// Flat lists, one for each column.
    SideBySide(Vec<Self>),
}

impl<'a> RowSource<'a> {
    pub(super) fn style(&self) -> RowStyle {
        match self {
            Self::Lines(_, splitter) => RowStyle::Lines(splitter.separator),
            Self::Printout(printout) if printout.tuple_depth.is_some() => RowStyle::Tuples,
            Self::Json(json) if !json.is_flat() => RowStyle::Tuples,
            _ => RowStyle::List,
        }
    }

    /// Puts `each` values in a row, if this is a flat list.
    pub(super) fn grouped(self, each: usize) -> Self {
        let is_flat = self.style() == RowStyle::List;
        if is_flat && each > 1 { Self::Grouped(Box::new(self), each) } else { self }
    }

    /// The keys of the rows, if they are records.
    pub(super) fn keys(&self) -> Vec<&str> {
        match self {
            Self::Printout(printout) => printout.keys.clone(),
            Self::Json(json) => json.keys.iter().map(String::as_str).collect(),
            _ => Vec::new(),
        }
    }

    /// Whether a bracket is open.
    pub(super) fn is_in_brackets(&self) -> bool {
        match self {
            Self::Printout(printout) => printout.tokens.depth > 0,
            Self::Grouped(list, _) => list.is_in_brackets(),
            _ => false,
        }
    }

    pub(super) fn next_row(&mut self, header: Option<&HeaderRow>) -> Result<Option<Row<'a>>> {
        match self {
            Self::Lines(lines, splitter) => Ok(next_line(lines, splitter, header)),
            Self::Printout(printout) => printout.next_row(),
            Self::Json(json) => json.next_row(),
            Self::Grouped(list, each) => joined((0..*each).map(|_| list.next_row(None))),
            Self::SideBySide(lists) => joined(lists.iter_mut().map(|list| list.next_row(None))),
        }
    }
}

fn next_line<'a>(
    lines: &mut TextLines<'a>,
    splitter: &mut Splitter,
    header: Option<&HeaderRow>,
) -> Option<Row<'a>> {
    loop {
        let line = lines.next()?;
        let is_row = header.is_some_and(|header| only_looks_like_comment(line, header, splitter));
        let data = if is_row { line.text } else { lines.without_ellipsis(line.data) };
        if data.trim_start().is_empty() {
            continue;
        }
        let mut fields = splitter.fields(data);
        if header.is_none() {
            // A spreadsheet may have empty columns on the left.
            fields.drain(..fields.iter().take_while(|field| field.is_empty()).count());
        }
        return Some(Row { line: line.number, fields });
    }
}

/// Whether `line` is a row whose first column holds a note such as `#2`.
fn only_looks_like_comment(line: TextLine, header: &HeaderRow, splitter: &mut Splitter) -> bool {
    let note = line.text.trim_start().strip_prefix('#').unwrap_or_default();
    if header.roles[0] != ColumnKind::Other || !note.starts_with(char::is_alphanumeric) {
        return false;
    }
    let mut columns = header.roles.iter().zip(splitter.fields(line.text));
    columns.any(|(role, field)| role.is_position() && number::is_number(field))
}

/// One row with a field from each of `parts`. It is empty if the part is missing, or no single value.
fn joined<'a>(parts: impl Iterator<Item = Result<Option<Row<'a>>>>) -> Result<Option<Row<'a>>> {
    let mut line = None;
    let mut fields = Vec::new();
    for part in parts {
        let part = part?;
        line = part.as_ref().map(|part| part.line).or(line);
        fields.push(part.filter(|part| part.fields.len() == 1).map_or("", |part| part.fields[0]));
    }
    Ok(line.map(|line| Row { line, fields }))
}
