//! Presents tables, flat lists and lists of tuples alike, as rows of fields.

use super::fields::{Separator, is_padding};
use super::lines::Lines;
use super::list::{self, Token, Tokens};
use super::{Refusal, quoted};

/// A place in the data. Cloning it is how a pass looks ahead.
#[derive(Clone)]
pub(super) enum Rows<'a> {
    /// A row on each line.
    Table { lines: Lines<'a>, separator: Separator },
    /// A row of every `width` values in a list.
    List { tokens: Tokens<'a>, width: usize },
    /// A row in each pair of brackets that is `depth` deep.
    Tuples { tokens: Tokens<'a>, depth: usize },
}

impl<'a> Rows<'a> {
    /// Puts the next row in `fields` and returns its line, or `None` at the end.
    pub(super) fn next(&mut self, fields: &mut Vec<&'a str>) -> Result<Option<usize>, Refusal> {
        fields.clear();
        match self {
            Self::Table { lines, separator } => next_line(lines, *separator, fields),
            Self::List { tokens, width } => next_values(tokens, *width, fields),
            Self::Tuples { tokens, depth } => next_tuple(tokens, *depth, fields),
        }
    }

    /// The first `count` rows, or those before a fault, which reading reports.
    pub(super) fn sample(&self, count: usize) -> Vec<Vec<&'a str>> {
        let mut rows = self.clone();
        let next = || {
            let mut fields = Vec::new();
            rows.next(&mut fields).ok().flatten().map(|_| fields)
        };
        std::iter::from_fn(next).take(count).collect()
    }

    /// Whether this is a table with semicolons between its fields.
    pub(super) fn has_semicolons(&self) -> bool {
        matches!(self, Self::Table { separator, .. } if *separator == Separator::Mark(b';'))
    }

    /// Whether a bracket is open here.
    pub(super) fn is_in_brackets(&self) -> bool {
        match self {
            Self::Table { .. } => false,
            Self::List { tokens, .. } | Self::Tuples { tokens, .. } => tokens.depth > 0,
        }
    }
}

/// The next row of a table. Only its last line may trail off in `...`.
fn next_line<'a>(
    lines: &mut Lines<'a>,
    separator: Separator,
    fields: &mut Vec<&'a str>,
) -> Result<Option<usize>, Refusal> {
    let Some(line) = lines.next_filled() else {
        return Ok(None);
    };
    let trimmed = line.data.trim_end_matches(|c| is_padding(c) || c == ',' || c == ';');
    // After words, the dots are part of a note.
    let cut_short = list::before_ellipsis(trimmed).filter(|s| !s.contains(char::is_alphabetic));
    if let Some(data) = cut_short {
        if lines.filled().next().is_some() {
            return Err(list::left_out(line.number));
        }
        if !data.contains(char::is_numeric) {
            return Ok(None);
        }
    }
    separator.split(cut_short.unwrap_or(line.data), fields);
    Ok(Some(line.number))
}

/// The next `width` values of a flat list, or as many as are left.
fn next_values<'a>(
    tokens: &mut Tokens<'a>,
    width: usize,
    fields: &mut Vec<&'a str>,
) -> Result<Option<usize>, Refusal> {
    let mut line = None;
    while fields.len() < width {
        match tokens.next()? {
            Some(Token::Value(value)) => {
                fields.push(value);
                line = Some(tokens.line);
            }
            // The opening brackets were passed before the first value was read.
            Some(Token::Open) => return Err(stray_bracket(tokens.line)),
            Some(Token::Close) => return after_list(tokens).map(|()| line),
            None => break,
        }
    }
    Ok(line)
}

/// Checks that only closing brackets follow the end of a flat list.
fn after_list(tokens: &mut Tokens) -> Result<(), Refusal> {
    while let Some(token) = tokens.next()? {
        match token {
            Token::Close => {}
            Token::Open => return Err(stray_bracket(tokens.line)),
            Token::Value(value) => return Err(outside(tokens.line, value)),
        }
    }
    Ok(())
}

/// The values in the next innermost pair of brackets.
fn next_tuple<'a>(
    tokens: &mut Tokens<'a>,
    depth: usize,
    fields: &mut Vec<&'a str>,
) -> Result<Option<usize>, Refusal> {
    let mut line = None;
    while let Some(token) = tokens.next()? {
        match token {
            Token::Open if tokens.depth > depth => return Err(stray_bracket(tokens.line)),
            Token::Open if tokens.depth == depth => line = Some(tokens.line),
            Token::Value(value) if tokens.depth == depth => fields.push(value),
            Token::Value(value) => return Err(outside(tokens.line, value)),
            Token::Close if line.is_some() => break,
            Token::Close if tokens.depth == 0 => after_list(tokens)?,
            Token::Open | Token::Close => {}
        }
    }
    Ok(line)
}

/// The refusal of a bracket where a value belongs.
fn stray_bracket(line: usize) -> Refusal {
    let cause = "a bracket opens where none belongs; give one list, of squares or of (x, y) \
                 pairs, and write negative numbers with `-`";
    Refusal::at(line, cause)
}

/// The refusal of a value that is not bracketed as the others are.
fn outside(line: usize, value: &str) -> Refusal {
    let value = quoted(value);
    let cause = format!("{value} is outside the brackets; move it inside, or remove it");
    Refusal::at(line, cause)
}
