//! Works out the layout of a file with no header from the shape of its numbers.

use super::fields::Separator;
use super::layout::{Layout, counts_up, field};
use super::lines::Lines;
use super::list::{self, Token, Tokens};
use super::number::{self, Parsed};
use super::rows::Rows;
use super::title::{self, Start};
use super::{Refusal, pairs, quoted};
use crate::recipe::Columns;

/// How many rows show the shape of a file.
const SAMPLE: usize = 64;

/// The layout of `lines`, as `columns` says or as is plain from the numbers.
pub(super) fn layout<'a>(
    lines: Lines<'a>,
    columns: Option<Columns>,
    warnings: &mut Vec<String>,
) -> Result<Layout<'a>, Refusal> {
    let start = title::skip(lines, warnings)?;
    let rows = if title::opens_bracket(start.first.data) {
        let pairs = matches!(columns, Some(Columns::Xy | Columns::IndexSquare));
        bracketed(start.body.clone(), if pairs { 2 } else { 1 })
    } else if list::is_chain(start.first.data) {
        let tokens = Tokens::new(start.body.clone());
        Rows::List { tokens, width: 1 }
    } else {
        table(start.body.clone())
    };
    if let Rows::List { tokens, .. } = rows {
        return flat_list(tokens, columns, start.first.number, warnings);
    }
    let shape = Shape::of(start, rows);
    let layout = match columns {
        None => shape.infer(warnings)?,
        Some(columns) => shape.obey(columns, warnings)?,
    };
    Ok(Layout { inferred: columns.is_none(), ..layout })
}

/// The rows of a list in brackets: its tuples, or else its values, `width` at a time.
pub(super) fn bracketed(lines: Lines<'_>, width: usize) -> Rows<'_> {
    let start = Tokens::new(lines);
    let mut inside = start.clone();
    let mut ahead = start.clone();
    while let Ok(Some(Token::Open)) = ahead.next() {
        inside = ahead.clone();
    }
    let (depth, mut ahead) = (inside.depth, inside.clone());
    let mut values = 0_usize;
    while let Ok(Some(Token::Value(_))) = ahead.next() {
        values += 1;
    }
    let has_sibling = ahead.depth < depth && matches!(ahead.next(), Ok(Some(Token::Open)));
    if has_sibling || depth > 1 && values == 2 {
        let tokens = start;
        Rows::Tuples { tokens, depth }
    } else {
        let tokens = inside;
        Rows::List { tokens, width }
    }
}

/// The rows of `lines`, split as the most typical of the first lines is.
fn table(lines: Lines<'_>) -> Rows<'_> {
    let splits: Vec<_> = lines
        .filled()
        .take(SAMPLE)
        .map(|line| {
            let separator = Separator::of(line.data);
            (separator, separator.fields(line.data).len())
        })
        .collect();
    let separator = commonest(&splits).map_or(Separator::Spaces, |(separator, _)| separator);
    Rows::Table { lines, separator }
}

/// The commonest of a few items, and the earliest of those that tie.
fn commonest<T: Copy + PartialEq>(items: &[T]) -> Option<T> {
    let count = |item: &T| items.iter().filter(|&other| other == item).count();
    items.iter().copied().rev().max_by_key(count)
}

/// The layout of a flat list that begins on `line`: squares, unless `columns` pairs them up.
fn flat_list<'a>(
    mut tokens: Tokens<'a>,
    columns: Option<Columns>,
    line: usize,
    warnings: &mut Vec<String>,
) -> Result<Layout<'a>, Refusal> {
    let in_twos = Rows::List { tokens: tokens.clone(), width: 2 };
    match columns {
        Some(Columns::Square) => {}
        Some(columns) => return Ok(Layout::bare(in_twos, columns, 0)),
        None => {
            // A b-file or cells whose line breaks were lost. No piece moves from 0 to 0.
            let sample = in_twos.sample(SAMPLE);
            let indexed = sample.len() > 2 && counts_up(&sample, 0);
            if indexed || sample.first().is_some_and(|pair| pair == &["0", "0"]) {
                return Err(pairs::ambiguous(line, "this list may be of pairs"));
            }
        }
    }
    tokens.join_thousands(warnings);
    let rows = Rows::List { tokens, width: 1 };
    Ok(Layout::bare(rows, Columns::Square, 0))
}

/// The look of the first rows.
struct Shape<'a> {
    start: Start<'a>,
    rows: Rows<'a>,
    sample: Vec<Vec<&'a str>>,
    /// How many columns on the left are empty throughout.
    margin: usize,
    /// How many columns most rows have after the margin.
    width: usize,
}

impl<'a> Shape<'a> {
    /// Samples `rows`, which begin at `start`.
    fn of(start: Start<'a>, rows: Rows<'a>) -> Self {
        let sample = rows.sample(SAMPLE);
        let indent = |row: &Vec<&str>| row.iter().take_while(|text| text.is_empty()).count();
        let margin = sample.iter().map(indent).min().unwrap_or(0);
        let widths: Vec<_> = sample.iter().map(|row| row.len() - margin).collect();
        let width = commonest(&widths).unwrap_or(1).max(1);
        Self { start, rows, sample, margin, width }
    }

    /// The layout that the numbers leave no doubt of.
    fn infer(self, warnings: &mut Vec<String>) -> Result<Layout<'a>, Refusal> {
        let line = self.start.first.number;
        if self.width == 1 || self.start.says_squares && self.is_one_a_line() {
            Ok(self.one_a_line(warnings))
        } else if self.width == 2 {
            let columns = pairs::infer(&self.rows, self.margin, warnings)?;
            Ok(Layout::bare(self.rows, columns, self.margin))
        } else if self.is_table() {
            Err(self.unnamed_columns())
        } else {
            flat_list(Tokens::new(self.start.body), None, line, warnings)
        }
    }

    /// The layout that `--columns` asks for.
    fn obey(self, columns: Columns, warnings: &mut Vec<String>) -> Result<Layout<'a>, Refusal> {
        let is_tuples = matches!(self.rows, Rows::Tuples { .. });
        let is_list = match columns {
            Columns::Square if self.is_one_a_line() => return Ok(self.one_a_line(warnings)),
            Columns::Square => true,
            _ => self.sample.len() == 1 && self.width > 3,
        };
        if is_list && !is_tuples {
            let tokens = Tokens::new(self.start.body);
            return flat_list(tokens, Some(columns), self.start.first.number, warnings);
        }
        if columns == Columns::Xy && self.width == 3 && self.counts_up_at_first(self.margin) {
            let mut layout = Layout::bare(self.rows, columns, self.margin + 1);
            layout.span.start = self.margin;
            layout.index = Some(self.margin);
            return Ok(layout);
        }
        Ok(Layout::bare(self.rows, columns, self.margin))
    }

    /// Whether `column` begins like an index.
    fn counts_up_at_first(&self, column: usize) -> bool {
        counts_up(&self.sample[..self.sample.len().min(3)], column)
    }

    /// Whether each line is one number, though it may have spaces or commas in it.
    fn is_one_a_line(&self) -> bool {
        let is_one = |data| number::is_whole(field(&Separator::WholeLine.fields(data), 0));
        let mut lines = self.start.body.filled().take(SAMPLE);
        self.sample.len() > 1
            && self.width <= 3
            && !self.counts_up_at_first(self.margin)
            && lines.all(|line| is_one(line.data))
    }

    /// The layout of a single column of squares.
    fn one_a_line(self, warnings: &mut Vec<String>) -> Layout<'a> {
        let Rows::Table { lines, .. } = self.rows else {
            return Layout::bare(self.rows, Columns::Square, 0);
        };
        let separator = Separator::WholeLine;
        let is_parted = |data: &str| {
            data.bytes().any(|byte| byte == b' ' || byte == b',')
                && Separator::of(data).fields(data).len() > self.margin + 1
        };
        if let Some(line) = lines.filled().find(|line| is_parted(line.data)) {
            warnings.push(list::read_as_one(line.number, line.data));
        }
        Layout::bare(Rows::Table { lines, separator }, Columns::Square, 0)
    }

    /// Whether rows of three or more numbers may be a table and not a wrapped list.
    fn is_table(&self) -> bool {
        if matches!(self.rows, Rows::Tuples { .. }) {
            return true;
        }
        let end = self.margin + self.width;
        let is_even = self.sample.iter().all(|row| row.len() == end);
        let ends_full = self.sample.last().is_some_and(|row| row.len() == end);
        let runs_on = self.start.first.data.trim_end().ends_with(',');
        let is_zero = |text: &&&str| matches!(number::parse(text), Parsed::Whole(0, _));
        let has_origin = |row: &Vec<&str>| row.iter().filter(is_zero).count() > 1;
        let has_index = (self.margin..end).any(|column| self.counts_up_at_first(column));
        self.sample.len() > 1
            && (ends_full && self.width <= 4 && !runs_on
                || has_index && (self.width <= 4 || self.sample.len() > 2 && is_even)
                || self.sample.first().is_some_and(has_origin))
    }

    /// The refusal of a table whose columns cannot be told apart.
    fn unnamed_columns(&self) -> Refusal {
        let (width, first) = (self.width, self.start.first);
        let mut cause = format!(
            "{} begins {width} columns with no header; add one that names `x,y` or `square`",
            quoted(first.data)
        );
        if width == 3 {
            cause += ", or pass `--columns x,y` if they are index,x,y";
        }
        if matches!(self.rows, Rows::Table { .. }) {
            cause += ", or pass `--columns square` if every number is a square";
        }
        Refusal::at(first.number, cause)
    }
}
