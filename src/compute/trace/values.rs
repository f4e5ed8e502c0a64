//! Reads the terms of `--values` from a b-file or a table.

use super::table::{self, BLANK, Header, Numbers, Role, Wanted, fault};
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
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
        let mut table = table::find(&text).ok_or_else(no_numbers)?;
        let [square, value] = match table.header.as_ref().and_then(named_columns) {
            Some(columns) => columns,
            None if table.width == 2 => [0, 1],
            None => return Err(Error::request(format!("it has no two such columns; {SHAPES}"))),
        };
        let wanted = [(square, "square"), (value, "value")].map(|(column, name)| Wanted {
            column,
            name,
            may_be_blank: name == "value",
        });
        let held = (bytes.len() + text.len()) as u64;
        let Numbers { columns, lines } = Numbers::read(&mut table, &wanted, held, monitor)?;
        if lines.is_empty() {
            return Err(no_numbers());
        }
        let mut rows: Vec<usize> =
            (0..lines.len()).filter(|row| columns[1][*row] != BLANK).collect();
        rows.sort_by_key(|row| columns[0][*row]);
        if let Some(pair) = rows.windows(2).find(|pair| columns[0][pair[0]] == columns[0][pair[1]])
        {
            let (square, first) = (columns[0][pair[0]], lines[pair[0]]);
            let cause = format!("{square} has a value on line {first} already; keep one");
            return Err(fault(lines[pair[1]] as usize, cause));
        }
        Ok(rows.into_iter().map(|row| (columns[0][row], columns[1][row])).collect())
    }
}

/// The columns of the squares and of their values. In `n,a(n)`, the squares are the indices.
fn named_columns(header: &Header) -> Option<[usize; 2]> {
    let square = header.find(Role::Square).or(header.find(Role::Index))?;
    Some([square, header.find(Role::Value)?])
}
