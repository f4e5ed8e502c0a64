//! A trace's file as a stream of places, so that only its text and the packed walk take memory.

use super::layout::{self, Layout};
use super::options::{Columns, TraceOptions};
use super::places::{Axes, Place};
use super::steps::SAMPLE;
use super::table::{Row, Table, fault};
use crate::base::error::Result;
use crate::base::monitor::Monitor;

/// A file whose layout is known.
pub(super) struct TraceFile<'a> {
    table: Table<'a>,
    pub(super) layout: Layout,
    /// The first places, of which there is at least one.
    pub(super) sample: Vec<Place>,
}

impl<'a> TraceFile<'a> {
    pub(super) fn new(text: &'a str, options: &TraceOptions, monitor: &Monitor) -> Result<Self> {
        let (table, layout) = layout::find(text, options)?;
        let mut file = Self { table, layout, sample: Vec::new() };
        let sample = file.places(&mut Vec::new(), monitor).take(SAMPLE).collect::<Result<_>>()?;
        file.sample = sample;
        if file.sample.is_empty() {
            return Err(layout::no_data());
        }
        Ok(file)
    }

    pub(super) fn has_header(&self) -> bool {
        self.table.header.is_some()
    }

    /// What `--columns` makes of the pairs. A header's own names for them count before their order.
    pub(super) fn axes(&self, columns: Option<Columns>) -> Axes {
        let columns = match columns {
            Some(Columns::Xy | Columns::XyDown) => columns,
            _ => self.layout.row_and_column.or(columns),
        };
        let y_comes_first = self.layout.pair.is_some_and(|[x, y]| y < x);
        let down = Axes { y_down: true, ..Axes::default() };
        match columns {
            Some(Columns::XyDown) => down,
            Some(Columns::RowCol) => Axes { swapped: !y_comes_first, ..down },
            Some(Columns::ColRow) => Axes { swapped: y_comes_first, ..down },
            _ => Axes::default(),
        }
    }

    /// Every place. What is taken for granted on the way is added to `warnings`.
    pub(super) fn places(
        &self,
        warnings: &mut Vec<String>,
        monitor: &Monitor,
    ) -> impl Iterator<Item = Result<Place>> {
        let mut last_index = None;
        self.table.rows(warnings, monitor).map(move |row| {
            let row = row?;
            self.check_index(&row, &mut last_index)?;
            self.place(&row)
        })
    }

    fn check_index(&self, row: &Row, last: &mut Option<i64>) -> Result<()> {
        let Some(column) = self.layout.index else { return Ok(()) };
        let index = self.table.number(row, column, "index")?;
        let Some(last) = last.replace(index) else { return Ok(()) };
        let expected = i128::from(last) + 1;
        if i128::from(index) == expected {
            return Ok(());
        }
        let hint = match (self.has_header(), self.layout.pair) {
            (true, _) => " (if the column is no index, rename it)",
            (false, None) => " (if these are cells and not a b-file, pass `--columns x,y`)",
            (false, Some(_)) => "",
        };
        let cause = format!(
            "index {index} follows {last}, where {expected} was expected; restore the missing rows, \
             or number the rows in order{hint}"
        );
        Err(fault(row.line, cause))
    }

    /// Where there are columns for both, the square or the cell will do.
    fn place(&self, row: &Row) -> Result<Place> {
        let is_blank = |column: usize| row.field(column).is_empty();
        let mut place = Place { line: row.line, square: None, pair: None };
        if let Some([x, y]) = self.layout.pair
            && !(self.layout.square.is_some() && is_blank(x) && is_blank(y))
        {
            let number = |column, name| self.table.number(row, column, name);
            place.pair = Some([number(x, "x value")?, number(y, "y value")?]);
        }
        if let Some(column) = self.layout.square
            && !(place.pair.is_some() && is_blank(column))
        {
            place.square = Some(self.table.number(row, column, "square")?);
        }
        Ok(place)
    }
}
