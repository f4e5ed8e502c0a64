//! Reads chosen columns of a table as whole numbers, and keeps the line of each row.

use super::fields::{Row, Separator};
use super::lines::{fault, quoted};
use super::number::{self, Notation};
use super::rows::Rows;
use super::shape::Table;
use crate::base::error::Result;
use crate::base::monitor::{Monitor, make_room};

/// Stands for an empty field where one is allowed. No number is read as this.
pub(crate) const BLANK: i64 = i64::MIN;
/// Rows between two looks at the memory budget and the progress.
const BATCH: usize = 1 << 14;

/// A column to read.
#[derive(Clone, Copy)]
pub(crate) struct Wanted {
    pub(crate) column: usize,
    /// What an error calls its values.
    pub(crate) name: &'static str,
    pub(crate) may_be_blank: bool,
}

/// Columns of numbers, all of one length.
pub(crate) struct Numbers {
    pub(crate) columns: Vec<Vec<i64>>,
    pub(crate) lines: Vec<u32>,
}

impl Numbers {
    /// Reads every row of `table`: none is passed over. `held` bytes of the budget are taken.
    pub(crate) fn read(
        table: &mut Table,
        wanted: &[Wanted],
        held: u64,
        monitor: &Monitor,
    ) -> Result<Self> {
        let total = table.body.rest.len() as u64;
        let mut notation = Notation::default();
        loop {
            let mut numbers = Self { columns: vec![Vec::new(); wanted.len()], lines: Vec::new() };
            let mut rows = table.rows.clone();
            let mut row = Row::default();
            while let Some(line) = rows.next(&mut row)? {
                if numbers.lines.len().is_multiple_of(BATCH) {
                    numbers.make_room(held, monitor)?;
                    monitor.report("reading", total - rows.bytes_left().min(total), total)?;
                }
                check_width(table, &row).map_err(|cause| fault(line, cause))?;
                for (wanted, values) in wanted.iter().zip(&mut numbers.columns) {
                    let text = row.get(table.margin + wanted.column);
                    values.push(
                        value(text, wanted, &mut notation).map_err(|cause| fault(line, cause))?,
                    );
                }
                numbers.lines.push(u32::try_from(line).unwrap_or(u32::MAX));
            }
            let semicolons = matches!(rows, Rows::Lines { separator: Separator::Mark(b';'), .. });
            if !notation.settle(semicolons) {
                if rows.is_in_brackets() {
                    table
                        .warnings
                        .push("the list's bracket never closes, so it may be cut short".into());
                }
                return Ok(numbers);
            }
        }
    }

    fn make_room(&mut self, held: u64, monitor: &Monitor) -> Result<()> {
        let row_bytes = size_of::<u32>() + self.columns.len() * size_of::<i64>();
        monitor.allow("reading it", held + (self.lines.len() * row_bytes) as u64)?;
        self.columns.iter_mut().try_for_each(|values| make_room(values, BATCH))?;
        make_room(&mut self.lines, BATCH)
    }

    /// Takes the first column away, which must rise by 1. `hint` ends the error if it does not.
    pub(crate) fn remove_index(&mut self, hint: &str) -> Result<()> {
        let index = self.columns.remove(0);
        let Some(row) = (1..index.len()).find(|row| !rises(&index[row - 1..=*row])) else {
            return Ok(());
        };
        let cause = format!(
            "index {} follows {}, where {} was expected; restore the missing rows, or number the \
             rows in order{hint}",
            index[row],
            index[row - 1],
            i128::from(index[row - 1]) + 1
        );
        Err(fault(self.lines[row] as usize, cause))
    }
}

/// Whether the second of `pair` is 1 more than the first.
pub(crate) fn rises(pair: &[i64]) -> bool {
    pair[0].checked_add(1) == Some(pair[1])
}

fn value(text: &str, wanted: &Wanted, notation: &mut Notation) -> std::result::Result<i64, String> {
    match text {
        "" if wanted.may_be_blank => Ok(BLANK),
        "" => Err(format!("the {} is missing; fill it in", wanted.name)),
        _ => notation
            .read(text)
            .map_err(|flaw| format!("the {} {} {flaw}", wanted.name, quoted(text))),
    }
}

/// Refuses a number that no column accounts for, since the others may have shifted.
fn check_width(table: &Table, row: &Row) -> std::result::Result<(), String> {
    let outside = (0..table.margin).chain(table.margin + table.width..row.fields.len());
    match outside.map(|column| row.get(column)).find(|text| number::is_number(text)) {
        Some(extra) => Err(format!(
            "{} is one value too many; remove it, or name every column in a header",
            quoted(extra)
        )),
        None => Ok(()),
    }
}
