//! Decides which of a file's numbers are squares and which are cells.

use super::options::{Columns, FileOrigin, TraceOptions};
use super::table::{self, Form, Header, Role, Separator, Table, fault, quoted, rises};
use crate::base::error::{Error, Result};

const CHOOSE: &str = "pass `--columns x,y` for cells, `--columns index,square` for a b-file, or \
                      `--columns square` if every number is a square";

/// The columns to read.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) index: Option<usize>,
    pub(super) square: Option<usize>,
    /// x and y if a header calls them so, and otherwise in the file's order.
    pub(super) pair: Option<[usize; 2]>,
    /// The order of the pair, if a header calls it a row and a column.
    pub(super) row_and_column: Option<Columns>,
}

const NOTHING: Layout = Layout { index: None, square: None, pair: None, row_and_column: None };
const SQUARES: Layout = Layout { square: Some(0), ..NOTHING };
const B_FILE: Layout = Layout { index: Some(0), square: Some(1), ..NOTHING };
const CELLS: Layout = Layout { pair: Some([0, 1]), ..NOTHING };
const INDEXED_CELLS: Layout = Layout { index: Some(0), pair: Some([1, 2]), ..NOTHING };

/// The table in `text`, and its layout.
pub(super) fn find<'a>(text: &'a str, options: &TraceOptions) -> Result<(Table<'a>, Layout)> {
    let mut table = table::find(text).ok_or_else(no_data)?;
    if let Some(header) = table.header.clone() {
        if let Some(layout) = by_name(&header, &mut table, options.columns)? {
            return Ok((table, layout));
        }
        let bare = table::bare(text).filter(|bare| bare.header.is_none());
        let unnamed = "names no `x` and `y`, and no `square`; rename its fields";
        table = bare.ok_or_else(|| refusal(&header, unnamed))?;
    }
    match options.columns {
        Some(columns) => Ok(by_option(table, columns)),
        None => by_shape(table, options),
    }
}

/// The columns that `header` names, or `None` if it is better ignored.
fn by_name(header: &Header, table: &mut Table, columns: Option<Columns>) -> Result<Option<Layout>> {
    for (role, name) in [(Role::X, "x"), (Role::Y, "y"), (Role::Square, "square")] {
        if header.count(role) > 1 {
            return Err(refusal(header, &format!("has more than one `{name}`; keep one")));
        }
    }
    let has_axis = header.has(Role::X) || header.has(Role::Y);
    let mut layout = Layout { square: header.find(Role::Square), ..NOTHING };
    if !has_axis {
        layout.square = layout.square.or(header.find(Role::Value));
    }
    if let (Some(x), Some(y)) = (header.find(Role::X), header.find(Role::Y)) {
        layout.pair = Some([x, y]);
    } else if let (Some(row), Some(column)) = (header.find(Role::Row), header.find(Role::Column)) {
        if layout.square.is_none() || columns.is_some() {
            layout.pair = Some([row.min(column), row.max(column)]);
            layout.row_and_column =
                Some(if row < column { Columns::RowCol } else { Columns::ColRow });
        } else if !header.has(Role::Square) {
            let note =
                "the values were read as squares; pass `--columns row,col` to read the cells";
            table.warnings.push(note.into());
        }
    }
    let has_place = layout.square.is_some() || layout.pair.is_some();
    match columns.map(Columns::are_cells) {
        Some(true) => layout.square = None,
        Some(false) => layout.pair = None,
        None if has_axis && !has_place => {
            let absent = if header.has(Role::X) { "`x` but no `y`" } else { "`y` but no `x`" };
            let remedy = "add that column, or if these are squares pass `--columns square` or \
                          `--columns index,square`";
            return Err(refusal(header, &format!("has {absent}; {remedy}")));
        }
        None => {}
    }
    if layout.square.is_none() && layout.pair.is_none() {
        if has_place && !header.is_comment {
            return Err(refusal(
                header,
                "names other columns than `--columns`; leave the option out",
            ));
        }
        return Ok(None);
    }
    let counts = |column: &usize| match header.roles[*column] {
        Role::Row if header.has(Role::Column) => false,
        Role::Counter | Role::Row => table.counts_up(*column, 2),
        Role::Unnamed => {
            *column == 0 && table.sample.iter().take(2).all(|row| row.guess(0).is_some())
        }
        _ => false,
    };
    layout.index = header.find(Role::Index).or_else(|| (0..header.roles.len()).find(counts));
    Ok(Some(layout))
}

/// The rows of a table with no header, as `--columns` has them.
fn by_option(mut table: Table, columns: Columns) -> (Table, Layout) {
    let (layout, width) = match columns {
        Columns::Square => (SQUARES, 1),
        Columns::IndexSquare => (B_FILE, 2),
        _ if table.width == 3 && table.counts_up(0, 3) => (INDEXED_CELLS, 3),
        _ => (CELLS, 2),
    };
    let is_one_long_line = table.sample.len() == 1 && table.width > 3;
    match table.form {
        Form::Lines(..) if width == 1 && is_one_a_line(&table) => table = table.one_a_line(),
        Form::Lines(..) if width == 1 || is_one_long_line => table = table.flattened(width),
        Form::Lists { .. } => table = table.flattened(width),
        _ => table.width = width,
    }
    (table, layout)
}

/// The rows of a table with no header, as their shape suggests.
fn by_shape<'a>(mut table: Table<'a>, options: &TraceOptions) -> Result<(Table<'a>, Layout)> {
    let is_lines = matches!(table.form, Form::Lines(..));
    let is_tuples = matches!(table.form, Form::Tuples { .. });
    if is_lines && (table.width == 1 || table.has_heading && is_one_a_line(&table)) {
        return Ok((table.one_a_line(), SQUARES));
    }
    if is_tuples && table.width == 1 {
        return Ok((table, SQUARES));
    }
    if table.width == 2 {
        // Only cells have an origin.
        let has_origin = options.origin != FileOrigin::default() && !table.counts_up(0, 3);
        let layout = if has_origin { CELLS } else { of_two_columns(&mut table)? };
        return Ok((table, layout));
    }
    if is_tuples || is_lines && has_columns(&table) {
        return Err(table.refusal(&format!(
            "{} begins {} columns with no header; add one that names `x,y` or `square`{}{}",
            quoted(table.first_line()),
            table.width,
            if table.width == 3 { ", or pass `--columns x,y` if they are index,x,y" } else { "" },
            if is_lines { ", or pass `--columns square` if every number is a square" } else { "" },
        )));
    }
    // A b-file or cells whose line breaks were lost. No piece moves from 0 to 0.
    let pairs = table.flattened(2);
    let is_indexed = pairs.sample.len() > 2 && pairs.counts_up(0, 64);
    if is_indexed || pairs.sample.first().is_some_and(|pair| pair.fields == ["0", "0"]) {
        return Err(table.refusal(&format!("this list may be of pairs; {CHOOSE}")));
    }
    Ok((table.flattened(1), SQUARES))
}

/// Whether each line is one number, though it may have spaces or commas in it.
fn is_one_a_line(table: &Table) -> bool {
    let may_be = table.sample.len() > 1 && table.width <= 3 && !table.counts_up(0, 3);
    may_be && table.one_a_line().sample.iter().all(|row| row.guess(0).is_some())
}

/// Whether lines of three or more numbers may be a table and not a wrapped list.
fn has_columns(table: &Table) -> bool {
    let [_, .., last] = &table.sample[..] else { return false };
    let runs_on = table.first_line().trim_end().ends_with(',');
    let is_even = last.fields.len() == table.width && !runs_on;
    let has_index =
        table.sample.len() > 2 && (0..table.width).any(|column| table.counts_up(column, 8));
    has_index || is_even && table.width <= 4
}

/// Tells whether two columns with no header are a b-file or cells.
fn of_two_columns(table: &mut Table) -> Result<Layout> {
    let rows = &table.sample;
    let has_negative =
        |column| rows.iter().any(|row| row.guess(column).is_some_and(|value| value < 0));
    let is_indexed = 2 * rows.windows(2).filter(|pair| rises(pair, 0)).count() >= rows.len();
    let from_origin = [0, 1].map(|column| rows[0].guess(column)) == [Some(0); 2];
    let is_spaced = matches!(table.form, Form::Lines(_, Separator::Spaces));
    if let Form::Tuples { .. } = table.form {
        // Pairs in brackets are cells by custom, but `enumerate` gives such pairs too.
        if is_indexed && !has_negative(1) {
            return Err(
                table.refusal(&format!("these pairs may be cells or numbered squares; {CHOOSE}"))
            );
        }
        return Ok(CELLS);
    }
    if rows.len() == 1 && !is_spaced {
        return Err(table.refusal(&format!("two numbers can be read in several ways; {CHOOSE}")));
    }
    if rows.len() == 1 || is_indexed {
        if rows.len() == 1 || from_origin && !is_spaced {
            let note = "read as a b-file; pass `--columns x,y` if the two columns are cells, or \
                        `--columns square` if every number is a square";
            table.warnings.push(note.into());
        }
        return Ok(B_FILE);
    }
    let falls = !rows.is_sorted_by_key(|row| row.guess(0));
    let is_reversed_b_file = rows.len() > 2 && table.counts_up(1, rows.len());
    if has_negative(1) || falls && (has_negative(0) || from_origin && !is_reversed_b_file) {
        let note = "the two columns have no header and were read as x,y; add a header or pass \
                    `--columns x,y` to confirm it";
        table.warnings.push(note.into());
        return Ok(CELLS);
    }
    let place = 1 + rows.windows(2).take_while(|pair| rises(pair, 0)).count();
    // A damaged number is the likelier cause.
    rows[..=place].iter().try_for_each(|row| table.number(row, 0, "first value").map(drop))?;
    let doubt =
        "the first column does not rise by 1 here, as a b-file's must, and no header names it";
    Err(fault(rows[place].line, format!("{doubt}; {CHOOSE}")))
}

fn refusal(header: &Header, cause: &str) -> Error {
    fault(header.line, format!("the header {} {cause}", quoted(&header.text)))
}

pub(super) fn no_data() -> Error {
    Error::request(
        "there are no squares or cells in it; give a b-file, a table with `x,y` or `square` \
         columns, or a list of squares",
    )
}
