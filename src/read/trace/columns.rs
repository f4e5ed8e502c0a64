//! Decides which of a file's numbers are squares and which are cells.

use super::options::{Columns, FileOrigin, TraceOptions};
use crate::base::error::{Error, Result};
use crate::base::message::{Message, message};
use crate::base::option_name::OptionName;
use crate::read::sheet::{
    self, ColumnKind, HeaderRow, RowStyle, Separator, Sheet, fault, quoted, rises,
};

/// The columns to read.
#[derive(Clone, Copy)]
pub(super) struct TraceColumns {
    pub(super) index: Option<usize>,
    pub(super) square: Option<usize>,
    /// The columns of a cell: x and then y if a header names them, and otherwise in the file's order.
    pub(super) pair: Option<[usize; 2]>,
    /// The order of the pair, if a header calls it a row and a column.
    pub(super) row_and_column: Option<Columns>,
}

const NOTHING: TraceColumns =
    TraceColumns { index: None, square: None, pair: None, row_and_column: None };
const SQUARES: TraceColumns = TraceColumns { square: Some(0), ..NOTHING };
const B_FILE: TraceColumns = TraceColumns { index: Some(0), square: Some(1), ..NOTHING };
const CELLS: TraceColumns = TraceColumns { pair: Some([0, 1]), ..NOTHING };
const INDEXED_CELLS: TraceColumns = TraceColumns { index: Some(0), pair: Some([1, 2]), ..NOTHING };

/// The rows in `text`, and the columns to read from them.
pub(super) fn find<'a>(text: &'a str, options: &TraceOptions) -> Result<(Sheet<'a>, TraceColumns)> {
    let mut sheet = sheet::find(text).ok_or_else(no_data)?;
    if let Some(header) = sheet.header.clone() {
        if let Some(found) = by_name(&header, &mut sheet, options.columns)? {
            return Ok((sheet, found));
        }
        let unheaded = sheet::find_without_header(text).filter(|sheet| sheet.header.is_none());
        let unnamed = "names no `x` and `y`, and no `square`; rename its fields";
        sheet = unheaded.ok_or_else(|| header.refusal(unnamed))?;
    }
    match options.columns {
        Some(columns) => Ok(by_option(sheet, columns)),
        None => by_shape(sheet, options),
    }
}

/// The columns that `header` names, or `None` if it is better ignored.
fn by_name(
    header: &HeaderRow,
    sheet: &mut Sheet,
    columns: Option<Columns>,
) -> Result<Option<TraceColumns>> {
    for (role, name) in [(ColumnKind::X, "x"), (ColumnKind::Y, "y"), (ColumnKind::Square, "square")]
    {
        if header.count(role) > 1 {
            return Err(header.refusal(format!("has more than one `{name}`; keep one")));
        }
    }
    let has_axis = header.has(ColumnKind::X) || header.has(ColumnKind::Y);
    let mut found = TraceColumns { square: header.find(ColumnKind::Square), ..NOTHING };
    if !has_axis {
        found.square = found.square.or(header.find(ColumnKind::Value));
    }
    if let (Some(x), Some(y)) = (header.find(ColumnKind::X), header.find(ColumnKind::Y)) {
        found.pair = Some([x, y]);
    } else if let (Some(row), Some(column)) =
        (header.find(ColumnKind::Row), header.find(ColumnKind::Column))
    {
        if found.square.is_none() || columns.is_some() {
            found.pair = Some([row.min(column), row.max(column)]);
            found.row_and_column =
                Some(if row < column { Columns::RowCol } else { Columns::ColRow });
        } else if !header.has(ColumnKind::Square) {
            let remedy = message!["pass ", Columns::RowCol, " to read the cells"];
            sheet.warnings.push(format!("the values were read as squares; {remedy}"));
        }
    }
    let has_position = found.square.is_some() || found.pair.is_some();
    match columns.map(Columns::are_cells) {
        Some(true) => found.square = None,
        Some(false) => found.pair = None,
        None if has_axis && !has_position => {
            let absent =
                if header.has(ColumnKind::X) { "`x` but no `y`" } else { "`y` but no `x`" };
            let cause = format!("has {absent}; add that column, or if these are squares pass ");
            return Err(header.refusal(message![
                cause,
                Columns::Square,
                " or ",
                Columns::IndexSquare
            ]));
        }
        None => {}
    }
    if found.square.is_none() && found.pair.is_none() {
        if has_position && !header.is_comment {
            let cause = message![
                "names other columns than `",
                OptionName::Columns,
                "`; leave the option out"
            ];
            return Err(header.refusal(cause));
        }
        return Ok(None);
    }
    Ok(Some(TraceColumns { index: index_column(header, sheet), ..found }))
}

/// The column that counts the rows, if there is one.
fn index_column(header: &HeaderRow, sheet: &Sheet) -> Option<usize> {
    let counts = |column: &usize| match header.roles[*column] {
        ColumnKind::Row if header.has(ColumnKind::Column) => false,
        ColumnKind::Counter | ColumnKind::Row => sheet.counts_up(*column, 2),
        ColumnKind::Unnamed => {
            *column == 0 && sheet.sample.iter().take(2).all(|row| row.guess(0).is_some())
        }
        _ => false,
    };
    header.find(ColumnKind::Index).or_else(|| (0..header.roles.len()).find(counts))
}

/// The columns of a sheet with no header, as `--columns` gives them.
fn by_option(mut sheet: Sheet, columns: Columns) -> (Sheet, TraceColumns) {
    let (found, width) = match columns {
        Columns::Square => (SQUARES, 1),
        Columns::IndexSquare => (B_FILE, 2),
        _ if sheet.width == 3 && sheet.counts_up(0, 3) => (INDEXED_CELLS, 3),
        _ => (CELLS, 2),
    };
    let is_one_long_line = sheet.sample.len() == 1 && sheet.width > 3;
    match sheet.style {
        RowStyle::Lines(_) if width == 1 && sheet.is_one_a_line() => sheet = sheet.one_a_line(),
        RowStyle::Lines(_) if width == 1 || is_one_long_line => sheet = sheet.flattened(width),
        RowStyle::List => sheet = sheet.flattened(width),
        _ => sheet.width = width,
    }
    (sheet, found)
}

/// The columns of a sheet with no header, as its shape suggests.
fn by_shape<'a>(mut sheet: Sheet<'a>, options: &TraceOptions) -> Result<(Sheet<'a>, TraceColumns)> {
    let is_lines = matches!(sheet.style, RowStyle::Lines(_));
    let is_tuples = sheet.style == RowStyle::Tuples;
    if is_lines && (sheet.width == 1 || sheet.has_heading && sheet.is_one_a_line()) {
        return Ok((sheet.one_a_line(), SQUARES));
    }
    if is_tuples && sheet.width == 1 {
        return Ok((sheet, SQUARES));
    }
    if sheet.width == 2 {
        // Only cells have an origin.
        let has_origin = options.origin != FileOrigin::default() && !sheet.counts_up(0, 3);
        let found = if has_origin { CELLS } else { of_two_columns(&mut sheet)? };
        return Ok((sheet, found));
    }
    if is_tuples || is_lines && sheet.has_columns() {
        return Err(unnamed_columns(&sheet));
    }
    // This may be a b-file or cells that lost their line breaks: no piece moves from square 0 to 0.
    let pairs = sheet.flattened(2);
    let is_indexed = pairs.sample.len() > 2 && pairs.counts_up(0, 64);
    if is_indexed || pairs.sample.first().is_some_and(|pair| pair.fields == ["0", "0"]) {
        return Err(sheet.refusal(choose("this list may be of pairs")));
    }
    Ok((sheet.flattened(1), SQUARES))
}

/// Tells whether two columns with no header are a b-file or cells.
fn of_two_columns(sheet: &mut Sheet) -> Result<TraceColumns> {
    let rows = &sheet.sample;
    let has_negative =
        |column| rows.iter().any(|row| row.guess(column).is_some_and(|value| value < 0));
    let is_indexed = 2 * rows.windows(2).filter(|pair| rises(pair, 0)).count() >= rows.len();
    let from_origin = [0, 1].map(|column| rows[0].guess(column)) == [Some(0); 2];
    let is_spaced = sheet.style == RowStyle::Lines(Separator::Spaces);
    if sheet.style == RowStyle::Tuples {
        // Pairs in brackets are cells by custom, but `enumerate` gives such pairs too.
        if is_indexed && !has_negative(1) {
            return Err(sheet.refusal(choose("these pairs may be cells or numbered squares")));
        }
        return Ok(CELLS);
    }
    if rows.len() == 1 && !is_spaced {
        return Err(sheet.refusal(choose("two numbers can be read in several ways")));
    }
    if rows.len() == 1 || is_indexed {
        if rows.len() == 1 || from_origin && !is_spaced {
            let cells = message![Columns::Xy, " if the two columns are cells"];
            sheet.warnings.push(format!("read as a b-file; pass {cells}, or {}", all_squares()));
        }
        return Ok(B_FILE);
    }
    let falls = !rows.is_sorted_by_key(|row| row.guess(0));
    let is_reversed_b_file = rows.len() > 2 && sheet.counts_up(1, rows.len());
    if has_negative(1) || falls && (has_negative(0) || from_origin && !is_reversed_b_file) {
        let remedy = message!["add a header or pass ", Columns::Xy, " to confirm it"];
        sheet
            .warnings
            .push(format!("the two columns have no header and were read as x,y; {remedy}"));
        return Ok(CELLS);
    }
    let first_odd = 1 + rows.windows(2).take_while(|pair| rises(pair, 0)).count();
    // If a number up to there is damaged, that is the likelier cause.
    rows[..=first_odd].iter().try_for_each(|row| sheet.number(row, 0, "first value").map(drop))?;
    let doubt =
        "the first column does not rise by 1 here, as a b-file's must, and no header names it";
    Err(fault(rows[first_odd].line, choose(doubt)))
}

fn all_squares() -> Message {
    message![Columns::Square, " if every number is a square"]
}

/// Follows `doubt` with the ways to settle it.
fn choose(doubt: &str) -> Message {
    let pairs = message![Columns::Xy, " for cells, ", Columns::IndexSquare, " for a b-file"];
    message![doubt, "; pass ", pairs, ", or ", all_squares()]
}

/// The error for three or more columns with no header.
fn unnamed_columns(sheet: &Sheet) -> Error {
    let start = format!("{} begins {} columns", quoted(sheet.first_line()), sheet.width);
    let mut cause = message![start, " with no header; add one that names `x,y` or `square`"];
    if sheet.width == 3 {
        cause = message![cause, ", or pass ", Columns::Xy, " if they are index,x,y"];
    }
    if sheet.style != RowStyle::Tuples {
        cause = message![cause, ", or pass ", all_squares()];
    }
    sheet.refusal(cause)
}

pub(super) fn no_data() -> Error {
    Error::request(
        "there are no squares or cells in it; give a b-file, a table with `x,y` or `square` \
         columns, or a list of squares",
    )
}
