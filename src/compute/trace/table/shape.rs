//! The shape of a file's rows, as the first of them show it, and other ways to take them.

use super::fields::Separator;
use super::header::Header;
use super::lines::{Line, Lines, fault, quoted};
use super::number;
use super::rows::Rows;
use super::tokens::Tokens;
use crate::base::error::Result;

/// How many rows show the shape of a file.
pub(super) const SAMPLE: usize = 64;

/// The rows of a file, not yet read.
pub(crate) struct Table<'a> {
    pub(crate) header: Option<Header>,
    /// How many empty columns stand on the left, where there is no header.
    pub(super) margin: usize,
    /// How many columns the header names, or else most rows have.
    pub(crate) width: usize,
    /// The first rows, after the margin.
    pub(crate) sample: Vec<Vec<String>>,
    /// Whether a lone heading such as `square` stands above the rows.
    pub(crate) has_heading: bool,
    /// What was taken for granted on the way.
    pub(crate) warnings: Vec<String>,
    pub(super) rows: Rows<'a>,
    pub(super) body: Lines<'a>,
}

impl<'a> Table<'a> {
    pub(super) fn new(body: Lines<'a>, rows: Rows<'a>, mut header: Option<Header>) -> Self {
        if let Rows::Tuples { keys, .. } = &rows
            && !keys.is_empty()
        {
            header = Some(Header::new(keys, body.number));
        }
        let mut sample = rows.sample(SAMPLE);
        let indents =
            sample.iter().map(|row| row.iter().take_while(|text| text.is_empty()).count());
        let margin = if header.is_some() { 0 } else { indents.min().unwrap_or(0) };
        for row in &mut sample {
            row.drain(..margin);
        }
        let widths: Vec<usize> = sample.iter().map(Vec::len).collect();
        let width = header.as_ref().map(|header| header.roles.len()).or(commonest(&widths));
        let width = width.unwrap_or(1).max(1);
        Self { header, margin, width, sample, has_heading: false, warnings: Vec::new(), rows, body }
    }

    /// The same numbers as one flat list, `each` of them to a row.
    pub(crate) fn flattened(mut self, each: usize) -> Self {
        let mut list = match self.rows {
            Rows::Lists { mut lists, .. } => lists.swap_remove(0),
            _ => Tokens::new(self.body.clone()),
        };
        for joiner in ['\u{A0}', ','] {
            if each == 1 && self.body.rest.contains(joiner) {
                self.warnings.extend(list.join_thousands(joiner).map(read_as_one));
            }
        }
        let rows = Rows::Lists { lists: vec![list], each };
        Self { warnings: self.warnings, ..Self::new(self.body, rows, None) }
    }

    /// The same rows, in which a number after the first `width` is refused.
    pub(crate) fn narrowed(self, width: usize) -> Self {
        Self { width, ..self }
    }

    /// The first pairs of the numbers, if they are taken as one flat list.
    pub(crate) fn pairs(&self) -> Vec<Vec<String>> {
        Rows::printed(self.body.clone(), 2).sample(SAMPLE)
    }

    /// Whether each line is one number, though it may have spaces or commas in it.
    pub(crate) fn is_one_a_line(&self) -> bool {
        let lines = Rows::lines(self.body.clone(), Separator::None).sample(SAMPLE);
        let is_one = |row: &Vec<String>| row.first().and_then(|text| number::whole(text)).is_some();
        self.sample.len() > 1 && self.width <= 3 && !self.counts_up(0) && lines.iter().all(is_one)
    }

    /// The same lines, with one number on each.
    pub(crate) fn one_a_line(mut self) -> Self {
        let is_parted = |line: &Line| {
            line.data.contains([' ', ','])
                && Separator::of(line.data).fields(line.data).len() > self.margin + 1
        };
        let parted = self.body.filled().find(is_parted);
        self.warnings.extend(parted.map(|line| read_as_one((line.number, line.data))));
        let rows = Rows::lines(self.body.clone(), Separator::None);
        Self { warnings: self.warnings, ..Self::new(self.body, rows, None) }
    }

    /// Whether `column` begins like an index.
    pub(crate) fn counts_up(&self, column: usize) -> bool {
        counts_up(&self.sample[..self.sample.len().min(3)], column)
    }

    pub(crate) fn is_list(&self) -> bool {
        matches!(self.rows, Rows::Lists { .. })
    }

    pub(crate) fn is_tuples(&self) -> bool {
        matches!(self.rows, Rows::Tuples { .. })
    }

    /// Whether spaces part the fields, as in a b-file.
    pub(crate) fn is_spaced(&self) -> bool {
        matches!(self.rows, Rows::Lines { separator: Separator::Spaces, .. })
    }

    /// The first line of the rows.
    pub(crate) fn first_line(&self) -> &'a str {
        self.body.filled().next().map_or("", |line| line.data)
    }

    /// Refuses the first line of the rows.
    pub(crate) fn refuse<T>(&self, cause: &str) -> Result<T> {
        Err(fault(self.body.number, cause))
    }
}

/// The commonest of a few items, and the earliest of those that tie.
pub(super) fn commonest<T: Copy + PartialEq>(items: &[T]) -> Option<T> {
    let count = |item: &T| items.iter().filter(|other| *other == item).count();
    items.iter().copied().rev().max_by_key(count)
}

/// The whole number in a sampled row's `column`.
pub(crate) fn sampled(row: &[String], column: usize) -> Option<i64> {
    number::whole(row.get(column)?)
}

/// Whether `column` rises by 1 through all of `rows`, of which there are several.
pub(crate) fn counts_up(rows: &[Vec<String>], column: usize) -> bool {
    let rises = |pair: &[Vec<String>]| {
        let next = sampled(&pair[0], column).and_then(|first| first.checked_add(1));
        next.is_some() && next == sampled(&pair[1], column)
    };
    rows.len() > 1 && rows.windows(2).all(rises)
}

/// The warning for a number that could also be two.
fn read_as_one((line, value): (usize, &str)) -> String {
    let value = quoted(value);
    format!("line {line}: {value} was read as one number; if it is more, give each its own line")
}
