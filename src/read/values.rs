//! Reads the terms of `--values` from a b-file or a table.

use super::sheet::{self, ColumnKind, Sheet, fault};
use crate::base::error::{Error, Result};
use crate::base::monitor::{Monitor, make_room};
use crate::base::text;
use crate::rule::Values;

const SHAPES: &str = "give a b-file, or a table with the columns `square` and `value`";

impl Values {
    /// Reads the bytes of a b-file, or of a table with the columns `square` and `value`.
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
        let no_numbers = || Error::request(format!("it has no numbers; {SHAPES}"));
        let sheet = sheet::find(&text).ok_or_else(no_numbers)?;
        let [square, value] = columns(&sheet)?;
        let mut rows = Vec::new();
        for row in sheet.rows(&mut Vec::new(), monitor) {
            let row = row?;
            if rows.len() == rows.capacity() {
                make_room(&mut rows, 1 << 14)?;
                let taken = rows.capacity() as u64 * size_of::<[i64; 3]>() as u64;
                monitor.allow("reading it", bytes.len() as u64 + text.len() as u64 + taken)?;
            }
            let number = |column, name| sheet.number(&row, column, name);
            let square = number(square, "square")?;
            // A table may leave a square with no value, but a b-file's short line is damaged.
            if sheet.header.is_none() || !row.field(value).is_empty() {
                rows.push((square, row.line, number(value, "value")?));
            }
        }
        if sheet.sample.is_empty() {
            return Err(no_numbers());
        }
        rows.sort_unstable();
        for &[(square, first, _), (next, line, _)] in rows.array_windows() {
            if square == next {
                let cause = format!("{square} has a value on line {first} already; keep one");
                return Err(fault(line, cause));
            }
        }
        Ok(rows.into_iter().map(|(square, _, value)| (square, value)).collect())
    }
}

/// The columns of the squares and of their values. In `n,a(n)`, the squares are the indices.
fn columns(sheet: &Sheet) -> Result<[usize; 2]> {
    let named = sheet.header.as_ref().and_then(|header| {
        let square = header.find(ColumnKind::Square).or(header.find(ColumnKind::Index))?;
        Some([square, header.find(ColumnKind::Value)?])
    });
    let by_position = (sheet.width == 2).then_some([0, 1]);
    named
        .or(by_position)
        .ok_or_else(|| Error::request(format!("it has no two such columns; {SHAPES}")))
}
