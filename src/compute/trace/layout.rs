//! Streams rows into positions, once it is known which column is which.

use std::ops::Range;

use super::notation::Notation;
use super::rows::Rows;
use super::{Position, Refusal, number, quoted};
use crate::recipe::Columns;

/// Where the data is, and what its columns hold.
pub(super) struct Layout<'a> {
    pub(super) rows: Rows<'a>,
    /// The columns that are accounted for. A number outside them is refused.
    pub(super) span: Range<usize>,
    /// A column that must rise by 1 on every row.
    pub(super) index: Option<usize>,
    pub(super) square: Option<usize>,
    /// The columns of x and y.
    pub(super) cell: Option<(usize, usize)>,
    /// Whether the layout was inferred, so that refusals should mention `--columns`.
    pub(super) inferred: bool,
}

impl<'a> Layout<'a> {
    /// The layout of rows that hold just `columns`, after `margin` empty fields.
    pub(super) fn bare(rows: Rows<'a>, columns: Columns, margin: usize) -> Self {
        let second = margin + 1;
        let (last, index, square, cell) = match columns {
            Columns::Square => (margin, None, Some(margin), None),
            Columns::IndexSquare => (second, Some(margin), Some(second), None),
            Columns::Xy => (second, None, None, Some((margin, second))),
        };
        Self { rows, span: margin..last + 1, index, square, cell, inferred: false }
    }

    /// Passes every row's position to `accept`.
    pub(super) fn read(
        mut self,
        accept: &mut dyn FnMut(Position) -> Result<(), String>,
        warnings: &mut Vec<String>,
    ) -> Result<(), Refusal> {
        let (x, y) = self.cell.unzip();
        let used = [self.index, self.square, x, y].into_iter().flatten();
        let notation = Notation::new(&self.rows, used.collect());
        let mut fields = Vec::new();
        let mut last_index = None;
        let mut any_row = false;
        while let Some(line) = self.rows.next(&mut fields)? {
            self.check_span(&fields)
                .and_then(|()| self.check_index(&fields, &notation, &mut last_index))
                .and_then(|()| self.position(&fields, &notation))
                .and_then(&mut *accept)
                .map_err(|cause| Refusal::at(line, cause))?;
            any_row = true;
        }
        if self.rows.is_in_brackets() {
            warnings.push("the list's bracket never closes, so it may be cut short".into());
        }
        any_row.then_some(()).ok_or_else(Refusal::no_data)
    }

    /// Refuses a number that no column accounts for: the others may have shifted.
    fn check_span(&self, fields: &[&str]) -> Result<(), String> {
        let before = fields.iter().take(self.span.start);
        let mut outside = before.chain(fields.iter().skip(self.span.end));
        let Some(extra) = outside.find(|field| number::is_number(field)) else {
            return Ok(());
        };
        let remedy = if self.inferred {
            "remove it, or pass `--columns square` if the file is a list of squares"
        } else {
            "remove it, or name every column in a header"
        };
        Err(format!("{} is one value too many; {remedy}", quoted(extra)))
    }

    /// Refuses an index that is not 1 more than the `last`.
    fn check_index(
        &self,
        fields: &[&str],
        notation: &Notation,
        last: &mut Option<i64>,
    ) -> Result<(), String> {
        let Some(column) = self.index else {
            return Ok(());
        };
        let index = notation.value(field(fields, column), "index")?;
        match last.replace(index) {
            Some(last) if last.checked_add(1) != Some(index) => {
                let expected = i128::from(last) + 1;
                let mut cause = format!(
                    "index {index} follows {last}, where {expected} was expected; restore the \
                     missing rows, or number the rows in order"
                );
                if self.inferred {
                    cause += " (if these are cells and not a b-file, pass `--columns x,y`)";
                }
                Err(cause)
            }
            _ => Ok(()),
        }
    }

    /// The position in a row. Where there are columns for both, the square or the cell will do.
    fn position(&self, fields: &[&str], notation: &Notation) -> Result<Position, String> {
        let square = self.square.map(|at| field(fields, at));
        let cell = self.cell.map(|(x, y)| (field(fields, x), field(fields, y)));
        let (square, cell) = match (square, cell) {
            (Some(_), Some(("", ""))) => (square, None),
            (Some(""), Some(_)) => (None, cell),
            both => both,
        };
        let square = square.map(|text| notation.value(text, "square"));
        let cell = cell.map(|(x, y)| -> Result<_, String> {
            Ok((notation.value(x, "x value")?, notation.value(y, "y value")?))
        });
        Ok(Position { square: square.transpose()?, cell: cell.transpose()? })
    }
}

/// A row's field, which is empty if the row is too short.
pub(super) fn field<'a>(fields: &[&'a str], column: usize) -> &'a str {
    fields.get(column).copied().unwrap_or("")
}

/// Whether `column` counts up by 1 through all of `rows`, of which there are several.
pub(super) fn counts_up(rows: &[Vec<&str>], column: usize) -> bool {
    let value = |row: &[&str]| match number::parse(field(row, column)) {
        number::Parsed::Whole(value, _) | number::Parsed::Unclear(value, _) => Some(value),
        _ => None,
    };
    let rises = |pair: &[Vec<&str>]| {
        let next = value(&pair[0]).and_then(|first| first.checked_add(1));
        next.is_some() && next == value(&pair[1])
    };
    rows.len() > 1 && rows.windows(2).all(rises)
}
