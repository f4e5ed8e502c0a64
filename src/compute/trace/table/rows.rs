//! Presents tables, flat lists and lists of tuples or records alike, as rows of fields.

use super::fields::{Row, Separator};
use super::lines::{Line, Lines, fault, is_padding, quoted};
use super::tokens::{self, CLOSERS, Token, Tokens};
use super::{number, prose};
use crate::base::error::{Error, Result};

/// How many keys or values show what the first brackets of a printout hold.
const LOOK_AHEAD: usize = 1_000;

/// A place in the data. Cloning it is how a pass looks ahead.
#[derive(Clone)]
pub(super) enum Rows<'a> {
    /// A row on each line. One that starts like `#2` is a row too if it has numbers in the
    /// columns `after_note`, of which there are none unless the first column holds notes.
    Lines { lines: Lines<'a>, separator: Separator, after_note: Vec<usize> },
    /// A row of `each` values from every one of the flat lists.
    Lists { lists: Vec<Tokens<'a>>, each: usize },
    /// A row in each pair of brackets that is `depth` deep. Records have `keys`.
    Tuples { tokens: Tokens<'a>, depth: usize, keys: Vec<&'a str> },
}

impl<'a> Rows<'a> {
    pub(super) fn lines(lines: Lines<'a>, separator: Separator) -> Self {
        Self::Lines { lines, separator, after_note: Vec::new() }
    }

    /// The rows of a printout: its tuples or records, or else its values, `each` at a time.
    pub(super) fn printed(lines: Lines<'a>, each: usize) -> Self {
        let tokens = Tokens::new(lines);
        let inside = tokens.clone().inside_brackets();
        let depth = inside.depth;
        let mut keys = Vec::new();
        let mut values = 0;
        let mut ahead = inside.clone();
        while depth > 0 && ahead.depth >= depth && keys.len() < LOOK_AHEAD {
            match ahead.next() {
                Ok(Some(Token::Key(key))) if values == 0 || !keys.is_empty() => keys.push(key),
                Ok(Some(Token::Value(_))) if values < LOOK_AHEAD => values += 1,
                Ok(Some(Token::Open | Token::Close)) => {}
                _ => break,
            }
        }
        let has_sibling = ahead.depth < depth && matches!(ahead.next(), Ok(Some(Token::Open)));
        if has_sibling || !keys.is_empty() || depth > 1 && values == 2 {
            Self::Tuples { tokens, depth, keys }
        } else {
            Self::Lists { lists: vec![inside], each }
        }
    }

    /// Fills `row` with the next row and gives its line, or `None` at the end.
    pub(super) fn next(&mut self, row: &mut Row) -> Result<Option<usize>> {
        row.fields.clear();
        match self {
            Self::Lines { lines, separator, after_note } => {
                for line in lines.by_ref() {
                    if is_noted_row(line, *separator, after_note, row) {
                        return Ok(Some(line.number));
                    }
                    if !line.data.is_empty() {
                        return split_line(line, lines, *separator, row);
                    }
                }
                Ok(None)
            }
            Self::Lists { lists, each } => {
                let mut line = None;
                for list in lists {
                    for _ in 0..*each {
                        let value = next_value(list)?;
                        line = value.map(|_| list.line).or(line);
                        row.fields.push_field(value.unwrap_or_default());
                    }
                }
                Ok(line)
            }
            Self::Tuples { tokens, depth, keys } => next_tuple(tokens, *depth, keys, row),
        }
    }

    /// The first `count` rows, or those before a fault, which reading reports.
    pub(super) fn sample(&self, count: usize) -> Vec<Vec<String>> {
        let mut rows = self.clone();
        let mut row = Row::default();
        std::iter::from_fn(|| rows.next(&mut row).ok()?.map(|_| row.to_vec())).take(count).collect()
    }

    /// How much of the text is still to be read.
    pub(super) fn bytes_left(&self) -> u64 {
        let left = |tokens: &Tokens| tokens.rest.len() + tokens.lines.rest.len();
        let bytes = match self {
            Self::Lines { lines, .. } => lines.rest.len(),
            Self::Lists { lists, .. } => left(&lists[0]),
            Self::Tuples { tokens, .. } => left(tokens),
        };
        bytes as u64
    }

    /// Whether a bracket is open here.
    pub(super) fn is_in_brackets(&self) -> bool {
        match self {
            Self::Lines { .. } => false,
            Self::Lists { lists, .. } => lists.iter().any(|list| list.depth > 0),
            Self::Tuples { tokens, .. } => tokens.depth > 0,
        }
    }
}

/// Whether what looks like the comment of `line` is a note such as `#2`, with the row's numbers
/// after it. If so, `row` holds the whole line.
fn is_noted_row(line: Line, separator: Separator, columns: &[usize], row: &mut Row) -> bool {
    let note = line.comment.strip_prefix('#').unwrap_or_default();
    if columns.is_empty() || !note.starts_with(char::is_alphanumeric) {
        return false;
    }
    let mut has_numbers = |text| {
        row.split(text, separator);
        columns.iter().all(|column| number::is_number(row.get(*column)))
    };
    !has_numbers(line.data) && has_numbers(line.text)
}

/// Fills `row` from a table's `line`. Only the last one may trail off in `...`.
fn split_line(
    line: Line,
    below: &Lines,
    separator: Separator,
    row: &mut Row,
) -> Result<Option<usize>> {
    let trimmed = line.data.trim_end_matches(|c| is_padding(c) || c == ',' || c == ';');
    // After words, the dots are part of a note.
    let cut = tokens::before_ellipsis(trimmed).filter(|data| !data.contains(char::is_alphabetic));
    if cut.is_some() && below.filled().next().is_some() {
        return Err(tokens::left_out(line.number));
    }
    row.split(cut.unwrap_or(line.data), separator);
    Ok(cut.is_none_or(|data| data.contains(char::is_numeric)).then_some(line.number))
}

/// The next value of a flat list, whose opening brackets are passed.
fn next_value<'a>(tokens: &mut Tokens<'a>) -> Result<Option<&'a str>> {
    match tokens.next()? {
        Some(Token::Value(word) | Token::Key(word)) => Ok(Some(word)),
        // The OEIS ends its terms with `(list; graph; refs)`.
        Some(Token::Open) if tokens.depth > 1 || tokens.rest.contains(char::is_numeric) => {
            Err(stray_bracket(tokens.line))
        }
        Some(_) => finish(tokens).map(|()| None),
        None => Ok(None),
    }
}

/// Fills `row` from the next pair of brackets that is `depth` deep.
fn next_tuple(
    tokens: &mut Tokens,
    depth: usize,
    keys: &[&str],
    row: &mut Row,
) -> Result<Option<usize>> {
    let mut line = None;
    let mut record = vec![""; keys.len()];
    let mut last_key = None;
    while let Some(token) = tokens.next()? {
        match (token, last_key.take()) {
            (Token::Open, _) if tokens.depth == depth => line = Some(tokens.line),
            (Token::Close, _) if line.is_some() && tokens.depth < depth => break,
            (Token::Close, _) if tokens.depth == 0 => finish(tokens)?,
            (Token::Key(_), _) if line.is_none() && depth > 1 => finish(tokens)?,
            (Token::Key(word) | Token::Value(word), _) if line.is_none() => {
                return Err(outside(tokens.line, word));
            }
            (Token::Open, _) if keys.is_empty() && line.is_some() => {
                return Err(stray_bracket(tokens.line));
            }
            (Token::Key(word) | Token::Value(word), _) if keys.is_empty() => {
                row.fields.push_field(word);
            }
            (Token::Key(key), _) => last_key = Some(key),
            (Token::Value(value), Some(key)) => {
                if let Some(column) = keys.iter().position(|known| *known == key) {
                    record[column] = value;
                }
            }
            (Token::Value(value), None) if tokens.depth == depth => {
                return Err(fault(
                    tokens.line,
                    format!("{} has no key; give it one", quoted(value)),
                ));
            }
            _ => {}
        }
    }
    row.fields.extend(record);
    Ok(line)
}

/// Passes over what follows a list, such as `, dtype=int64)`, and refuses more data.
fn finish(tokens: &mut Tokens) -> Result<()> {
    let below = tokens.lines.by_ref().map(|line| (line.number, line.data));
    for (line, text) in std::iter::once((tokens.line, tokens.rest)).chain(below) {
        let is_ending = |c| tokens::is_separator(c) || CLOSERS.contains(&c) || ".…".contains(c);
        let text = text.trim_start_matches(is_ending);
        if prose::is_more_data(text) {
            return Err(outside(line, text));
        }
    }
    tokens.rest = "";
    tokens.depth = 0;
    Ok(())
}

fn stray_bracket(line: usize) -> Error {
    let remedy =
        "give one list, of squares or of (x, y) pairs, and write negative numbers with `-`";
    fault(line, format!("a bracket opens where none belongs; {remedy}"))
}

fn outside(line: usize, text: &str) -> Error {
    fault(line, format!("{} is outside the brackets; move it inside, or remove it", quoted(text)))
}
