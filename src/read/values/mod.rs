//! Reads the terms of `--values` from a b-file, a table or a list.

mod columns;
#[cfg(test)]
mod tests;

use columns::{SHAPES, ValueColumns};

use super::blame::blaming_strays;
use super::sheet::{Rounding, fault};
use crate::base::error::{Error, Result};
use crate::base::monitor::{Monitor, make_room};
use crate::base::text;
use crate::rule::{FileNotes, Values};

/// A square, its line, and its term unless that is past 64 bits.
type ValueRow = (i64, usize, Option<i64>);

impl Values {
    /// Reads the bytes of a b-file, of a table with the columns `square` and `value`, or of a list of
    /// terms, which stand on the squares from the first. A term past 64 bits is an error only where
    /// it is used.
    ///
    /// ```
    /// use hoofprint::{Monitor, Values};
    ///
    /// let values = Values::from_bytes(b"square,value\n1,7\n5,-2\n", &Monitor::new())?;
    /// assert_eq!(values, Values::from_iter([(1, 7), (5, -2)]));
    /// # Ok::<(), hoofprint::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a line cannot be read or repeats a square, which the message names, or `monitor` stops it.
    pub fn from_bytes(bytes: &[u8], monitor: &Monitor) -> Result<Self> {
        let text = text::decode_lossily(bytes)?;
        blaming_strays(&text, |text| read(text, (bytes.len() + text.len()) as u64, monitor))
    }
}

/// The values in `text`, beside which `held` bytes are in use.
fn read(text: &str, held: u64, monitor: &Monitor) -> Result<Values> {
    let (sheet, ValueColumns { square, value }) = columns::find(text)?;
    // The rows would blame a part of a formula for being one value too many.
    sheet.sample.iter().try_for_each(|row| columns::refuse_formula(&sheet, row, value))?;
    let mut notes = FileNotes { is_bare: square.is_none(), ..FileNotes::default() };
    let mut rounding = Rounding::default();
    let mut rows: Vec<ValueRow> = Vec::new();
    for (row, count) in sheet.rows(&mut notes.warnings, monitor).zip(1..) {
        let row = row?;
        if rows.len() == rows.capacity() {
            make_room(&mut rows, 1 << 14)?;
            monitor.allow("reading it", held + (rows.capacity() * size_of::<ValueRow>()) as u64)?;
        }
        columns::refuse_formula(&sheet, &row, value)?;
        let square = square.map_or(Ok(count), |column| sheet.number(&row, column, "square"))?;
        // A table may leave a square with no value, but a b-file's short line is damaged.
        if sheet.header.is_some() && row.field(value).is_empty() {
            continue;
        }
        rounding.note(&row, value);
        let term = match sheet.number(&row, value, "value") {
            Err(_) if sheet.is_too_large(&row, value) => None,
            term => Some(term?),
        };
        rows.push((square, row.line, term));
    }
    if rows.is_empty() {
        return Err(match sheet.header.as_ref().filter(|_| !sheet.sample.is_empty()) {
            Some(header) => header.refusal("stands over an empty column of values; fill it in"),
            None => Error::request(format!("it has no numbers; {SHAPES}")),
        });
    }
    rows.sort_unstable();
    for &[(square, first, _), (next, line, _)] in rows.array_windows() {
        if square == next {
            let cause = format!("{square} has a value on line {first} already; keep one");
            return Err(fault(line, cause));
        }
    }
    notes.warnings.extend(rounding.warning());
    notes.too_large = rows.iter().filter(|row| row.2.is_none()).map(|row| (row.0, row.1)).collect();
    let terms = rows.into_iter().filter_map(|(square, _, term)| Some((square, term?)));
    Ok(Values::new(terms, notes))
}
