//! A trace's file as a stream of rows, so that only its text and the packed walk take memory.

use super::columns::{self, TraceColumns};
use super::options::{Columns, TraceOptions};
use super::reading::{Axes, TraceRow};
use crate::base::error::Result;
use crate::base::message::message;
use crate::base::monitor::Monitor;
use crate::compute::given::fit::SAMPLE;
use crate::read::sheet::{Rounding, Row, Sheet, fault};

/// A file whose columns are known.
pub(super) struct TraceFile<'a> {
    sheet: Sheet<'a>,
    pub(super) columns: TraceColumns,
    /// The first rows, of which there is at least one.
    pub(super) sample: Vec<TraceRow>,
}

impl<'a> TraceFile<'a> {
    pub(super) fn new(text: &'a str, options: &TraceOptions, monitor: &Monitor) -> Result<Self> {
        let (sheet, columns) = columns::find(text, options)?;
        let mut file = Self { sheet, columns, sample: Vec::new() };
        let sample = file.rows(&mut Vec::new(), monitor).take(SAMPLE).collect::<Result<_>>()?;
        file.sample = sample;
        if file.sample.is_empty() {
            return Err(columns::no_data());
        }
        Ok(file)
    }

    pub(super) fn has_header(&self) -> bool {
        self.sheet.header.is_some()
    }

    /// The warning for squares among the first rows that a spreadsheet has rounded.
    pub(super) fn rounding(&self) -> Option<String> {
        let (column, mut rounding) = (self.columns.square?, Rounding::default());
        self.sheet.sample.iter().for_each(|row| rounding.note(row, column));
        rounding.warning()
    }

    /// How the pairs become x and y. A header's `row` and `col` outrank the order that `asked` gives.
    pub(super) fn axes(&self, asked: Option<Columns>) -> Axes {
        let columns = match asked {
            Some(Columns::Xy | Columns::XyDown) => asked,
            _ => self.columns.row_and_column.or(asked),
        };
        let y_comes_first = self.columns.pair.is_some_and(|[x, y]| y < x);
        let down = Axes { y_down: true, ..Axes::default() };
        match columns {
            Some(Columns::XyDown) => down,
            Some(Columns::RowCol) => Axes { swapped: !y_comes_first, ..down },
            Some(Columns::ColRow) => Axes { swapped: y_comes_first, ..down },
            _ => Axes::default(),
        }
    }

    /// Every row. What is taken for granted on the way is added to `warnings`.
    pub(super) fn rows(
        &self,
        warnings: &mut Vec<String>,
        monitor: &Monitor,
    ) -> impl Iterator<Item = Result<TraceRow>> {
        let mut last_index = None;
        self.sheet.rows(warnings, monitor).map(move |row| {
            let row = row?;
            self.check_index(&row, &mut last_index)?;
            self.trace_row(&row)
        })
    }

    fn check_index(&self, row: &Row, last: &mut Option<i64>) -> Result<()> {
        let Some(column) = self.columns.index else { return Ok(()) };
        let index = self.sheet.number(row, column, "index")?;
        let Some(last) = last.replace(index) else { return Ok(()) };
        let expected = i128::from(last) + 1;
        if i128::from(index) == expected {
            return Ok(());
        }
        let hint = match (self.has_header(), self.columns.pair) {
            (true, _) => message![" (if the column is no index, rename it)"],
            (false, None) => {
                message![" (if these are cells and not a b-file, pass ", Columns::Xy, ")"]
            }
            (false, Some(_)) => message![""],
        };
        let cause = format!(
            "index {index} follows {last}, where {expected} was expected; restore the missing rows, \
             or number the rows in order"
        );
        Err(fault(row.line, cause).and(hint))
    }

    /// The square and the cell in `row`. If there are columns for both, either may be blank.
    fn trace_row(&self, row: &Row) -> Result<TraceRow> {
        let is_blank = |column: usize| row.field(column).is_empty();
        let mut read = TraceRow { line: row.line, square: None, pair: None };
        if let Some([x, y]) = self.columns.pair
            && !(self.columns.square.is_some() && is_blank(x) && is_blank(y))
        {
            let number = |column, name| self.sheet.number(row, column, name);
            read.pair = Some([number(x, "x value")?, number(y, "y value")?]);
        }
        if let Some(column) = self.columns.square
            && !(read.pair.is_some() && is_blank(column))
        {
            read.square = Some(self.sheet.number(row, column, "square")?);
        }
        Ok(read)
    }
}
