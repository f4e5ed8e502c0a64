//! Finds a table's header, which may stand in a comment, and lays the table out by it.

use super::fields::{Separator, clean, words};
use super::layout::{Layout, counts_up, field};
use super::lines::{Line, Lines};
use super::names::{Names, Role};
use super::rows::Rows;
use super::{Refusal, bare, number, quoted, title};
use crate::recipe::Columns;

/// How many lines that are not comments may come before a header.
const MOST_TITLE_LINES: usize = 1000;

/// A line of names, and the data below it.
struct Header<'a> {
    names: Names,
    line: Line<'a>,
    body: Lines<'a>,
}

/// The layout that the file's header gives, or `None` if no header tells its columns apart.
pub(super) fn layout(
    mut lines: Lines<'_>,
    columns: Option<Columns>,
) -> Result<Option<Layout<'_>>, Refusal> {
    let mut declared = None;
    let mut candidate: Option<Header> = None;
    let mut titles = 0;
    while let Some(line) = lines.next().filter(|_| titles < MOST_TITLE_LINES) {
        let is_comment = line.data.is_empty();
        titles += usize::from(!is_comment);
        declared = declared.or_else(|| declared_separator(line.data));
        let names = if !is_comment {
            Names::parse(line.data, declared)
        } else if candidate.as_ref().is_none_or(Header::is_comment) {
            Names::in_comment(line.comment)
        } else {
            None
        };
        if let Some(names) = names {
            let body = lines.clone();
            candidate = Some(Header { names, line, body });
        } else if has_number(line.data, declared) {
            if let Some(header) = candidate.take()
                && let Some(layout) = header.layout(line.data, columns)?
            {
                return Ok(Some(layout));
            }
            // Names further down are not a header: taking them for one would drop this row.
            let is_word = |word: &str| word.len() > 3 && word.chars().all(char::is_alphabetic);
            if title::opens_with_number(line.data) && !words(line.data).nth(1).is_some_and(is_word)
            {
                break;
            }
        }
    }
    Ok(None)
}

/// Whether `line` has a number in it, as a row of data does.
fn has_number(line: &str, declared: Option<Separator>) -> bool {
    let in_fields =
        |separator: Separator| separator.fields(line).into_iter().any(number::is_number);
    words(line).any(number::is_number) || declared.is_some_and(in_fields)
}

/// The separator in the `sep=;` line that Excel understands.
pub(super) fn declared_separator(line: &str) -> Option<Separator> {
    let (key, value) = line.split_once('=')?;
    let mark = *value.as_bytes().first()?;
    let is_mark = mark == b'\t' || mark.is_ascii_punctuation();
    (clean(key).eq_ignore_ascii_case("sep") && is_mark).then_some(Separator::Mark(mark))
}

impl<'a> Header<'a> {
    /// Whether the names stand in a comment.
    fn is_comment(&self) -> bool {
        self.line.data.is_empty()
    }

    /// The layout of the body, or `None` if the names do not describe its `first_row`.
    fn layout(
        mut self,
        first_row: &str,
        columns: Option<Columns>,
    ) -> Result<Option<Layout<'a>>, Refusal> {
        let shares_mark = matches!(self.names.separator, Separator::Mark(mark)
            if first_row.as_bytes().contains(&mark));
        let lines = self.body.clone();
        let rows = if title::opens_bracket(first_row) && self.names.is_unmistakable() {
            bare::bracketed(lines, self.names.roles.len())
        } else if shares_mark {
            let separator = self.names.separator;
            Rows::Table { lines, separator }
        } else {
            let separator = Separator::of(first_row);
            Rows::Table { lines, separator }
        };
        let sample = rows.sample(2);
        let width = sample.first().map_or(0, Vec::len);
        let named = self.names.roles.len();
        // R and pandas print row numbers with no heading above them.
        let has_row_numbers = width == named + 1 && counts_up(&sample, 0);
        if has_row_numbers {
            self.names.roles.insert(0, Role::Unnamed);
        }
        let fits = width == self.names.roles.len();
        let is_header = if self.is_comment() {
            fits
        } else {
            shares_mark && self.names.roles.len() > 1 || self.names.is_unmistakable()
        };
        let is_lone_axis = named == 1 && width == 1 && self.axis().is_some();
        if !(is_header || is_lone_axis) || self.names.named() == 1 && self.axis().is_none() {
            // A lone `square` says nothing of how the numbers below it are arranged.
            return Ok(None);
        }
        self.assign(rows, &sample, columns)
    }

    /// The name of a coordinate that the header has, and that of the other.
    fn axis(&self) -> Option<(&'static str, &'static str)> {
        let x = self.names.find(Role::X).map(|_| ("x", "y"));
        x.or(self.names.find(Role::Y).map(|_| ("y", "x")))
    }

    /// Chooses the columns to read.
    fn assign(
        &self,
        rows: Rows<'a>,
        sample: &[Vec<&str>],
        columns: Option<Columns>,
    ) -> Result<Option<Layout<'a>>, Refusal> {
        let names = &self.names;
        for (role, name) in [(Role::X, "x"), (Role::Y, "y"), (Role::Square, "square")] {
            if names.count(role) > 1 {
                return Err(self.refusal(&format!("has more than one `{name}`; keep one")));
            }
        }
        let cell = names.find(Role::X).zip(names.find(Role::Y));
        let value = names.find(Role::Value).filter(|_| self.axis().is_none());
        let square = names.find(Role::Square).or(value);
        let chosen = match columns {
            None => (square, cell),
            Some(Columns::Xy) => (None, cell),
            Some(Columns::Square | Columns::IndexSquare) => (square, None),
        };
        if chosen == (None, None) {
            return match (columns, self.axis()) {
                (None, Some((present, absent))) => Err(self.refusal(&format!(
                    "has `{present}` but no `{absent}`; add that column, or if these are squares \
                     pass `--columns square` or `--columns index,square`"
                ))),
                _ if self.is_comment() || (square, cell) == (None, None) => Ok(None),
                _ => {
                    Err(self.refusal("names other columns than `--columns`; leave the option out"))
                }
            };
        }
        let is_counter = |&at: &usize| match names.roles[at] {
            Role::Counter => counts_up(sample, at),
            Role::Unnamed => at == 0 && sample.iter().all(|row| number::is_whole(field(row, 0))),
            _ => false,
        };
        let counter = || (0..names.roles.len()).find(is_counter);
        Ok(Some(Layout {
            rows,
            span: 0..names.roles.len(),
            index: names.find(Role::Index).or_else(counter),
            square: chosen.0,
            cell: chosen.1,
            inferred: false,
        }))
    }

    /// A refusal of the header, of which `fault` is said.
    fn refusal(&self, fault: &str) -> Refusal {
        let Line { data, comment, .. } = self.line;
        let text = quoted(if self.is_comment() { comment } else { data });
        Refusal::at(self.line.number, format!("the header {text} {fault}"))
    }
}
