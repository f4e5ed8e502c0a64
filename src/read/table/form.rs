//! Presents lines, flat lists and lists of tuples or records alike, as rows of fields.

use super::header::{Header, Role};
use super::lines::{Line, Lines, Separator};
use super::tokens::{Token, Tokens};
use super::{number, printout};
use crate::base::error::Result;

/// How many tokens show what the first brackets of a printout hold.
const LOOK_AHEAD: usize = 2_000;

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

    /// The number that a field may be, to tell a file's shape by.
    pub(crate) fn guess(&self, column: usize) -> Option<i64> {
        number::whole(self.field(column))
    }
}

/// How the rows are written, and the place of the next.
#[derive(Clone)]
pub(crate) enum Form<'a> {
    /// A row on each line.
    Lines(Lines<'a>, Separator),
    /// A row of `each` values from every one of the flat `lists`.
    Lists { lists: Vec<Tokens<'a>>, each: usize },
    /// A row in each pair of brackets that is `depth` deep. Records have `keys`.
    Tuples { tokens: Tokens<'a>, depth: usize, keys: Vec<&'a str> },
}

impl<'a> Form<'a> {
    /// The form of a printout: tuples or records, or else a list of `each` values to a row.
    pub(super) fn printed(body: &Lines<'a>, each: usize) -> Self {
        let tokens = Tokens::new(body.clone());
        let inside = tokens.clone().inside_brackets();
        let depth = inside.depth;
        let mut ahead = inside.clone();
        let mut keys = Vec::new();
        let mut values = 0;
        while depth > 0 && ahead.depth >= depth && keys.len() + values < LOOK_AHEAD {
            match ahead.next() {
                Some(Token::Key(key)) if values == 0 || !keys.is_empty() => keys.push(key),
                Some(Token::Value(_)) => values += 1,
                Some(Token::Open | Token::Close) => {}
                _ => break,
            }
        }
        let has_sibling = ahead.depth < depth && ahead.next() == Some(Token::Open);
        if has_sibling || !keys.is_empty() || depth > 1 && values == 2 {
            return Self::Tuples { tokens, depth, keys };
        }
        Self::Lists { lists: vec![inside], each }
    }

    pub(super) fn is_in_brackets(&self) -> bool {
        match self {
            Self::Lines(..) => false,
            Self::Lists { lists, .. } => lists[0].depth > 0,
            Self::Tuples { tokens, .. } => tokens.depth > 0,
        }
    }

    pub(super) fn next_row(&mut self, header: Option<&Header>) -> Result<Option<Row<'a>>> {
        match self {
            Self::Lines(lines, separator) => Ok(next_line(lines, *separator, header)),
            Self::Lists { lists, each } => {
                let mut line = None;
                let mut fields = Vec::new();
                for list in lists {
                    for _ in 0..*each {
                        let value = printout::next_value(list)?;
                        line = value.map(|_| list.line).or(line);
                        fields.push(value.unwrap_or_default());
                    }
                }
                Ok(line.map(|line| Row { line, fields }))
            }
            Self::Tuples { tokens, depth, keys } => {
                let tuple = printout::next_tuple(tokens, *depth, keys)?;
                Ok(tuple.map(|(line, fields)| Row { line, fields }))
            }
        }
    }
}

fn next_line<'a>(
    lines: &mut Lines<'a>,
    separator: Separator,
    header: Option<&Header>,
) -> Option<Row<'a>> {
    loop {
        let line = lines.next()?;
        let is_noted = header.is_some_and(|header| is_noted(line, header, separator));
        let data = if is_noted { line.text } else { lines.without_ellipsis(line.data) };
        if data.trim_start().is_empty() {
            continue;
        }
        let mut fields = separator.fields(data);
        if header.is_none() {
            // A spreadsheet may have empty columns on the left.
            fields.drain(..fields.iter().take_while(|field| field.is_empty()).count());
        }
        return Some(Row { line: line.number, fields });
    }
}

/// Whether `line` is a row that begins with a note such as `#2`, and so only looks like a comment.
fn is_noted(line: Line, header: &Header, separator: Separator) -> bool {
    let note = line.text.trim_start().strip_prefix('#').unwrap_or_default();
    if header.roles[0] != Role::Other || !note.starts_with(char::is_alphanumeric) {
        return false;
    }
    let mut columns = header.roles.iter().zip(separator.fields(line.text));
    columns.any(|(role, field)| role.is_place() && number::is_number(field))
}
