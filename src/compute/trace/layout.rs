//! Decides which of a file's numbers are squares and which are cells, and reads them.

use super::options::{Columns, FileOrigin, TraceOptions};
use super::places::Places;
use super::table::{self, Header, Numbers, Role, Table, Wanted, fault, quoted, rises, sampled};
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;

const CHOOSE: &str = "pass `--columns x,y` for cells, `--columns index,square` for a b-file, or \
                      `--columns square` if every number is a square";

/// The columns to read.
#[derive(Clone, Copy, Default)]
struct Layout {
    index: Option<usize>,
    square: Option<usize>,
    /// x and y if a header calls them so, and otherwise in the file's order.
    pair: Option<[usize; 2]>,
    /// What a header says of a row and a column.
    row_and_column: Option<Columns>,
}

/// The places in `text`, and warnings about how they were read. `held` bytes are in use.
pub(super) fn read(
    text: &str,
    options: &TraceOptions,
    held: u64,
    monitor: &Monitor,
) -> Result<(Places, Vec<String>)> {
    let mut table = table::find(text).ok_or_else(no_data)?;
    let mut named = None;
    if let Some(header) = table.header.clone() {
        named = by_name(&header, &mut table, options.columns)?;
        if named.is_none() {
            let bare = table::bare(text).filter(|bare| bare.header.is_none());
            table = bare.ok_or_else(|| {
                refusal(&header, "names no `x` and `y`, and no `square`; rename its fields")
            })?;
        }
    }
    let (mut table, layout) = match named {
        Some(layout) => (table, Some(layout)),
        None => by_shape(table, options)?,
    };
    let mut numbers = Numbers::read(&mut table, &wanted(layout), held, monitor)?;
    if numbers.lines.is_empty() {
        return Err(no_data());
    }
    let hint = match (layout, named) {
        (None, _) => " (if these are cells and not a b-file, pass `--columns x,y`)",
        (_, Some(_)) => " (if the column is no index, rename it)",
        _ => "",
    };
    let layout = layout.map_or_else(|| of_two_columns(&numbers, &mut table), Ok)?;
    if layout.index.is_some() {
        numbers.remove_index(hint)?;
    }
    let mut columns = numbers.columns.into_iter();
    let mut column =
        |is_read: bool| if is_read { columns.next().unwrap_or_default() } else { vec![] };
    let places = Places {
        squares: column(layout.square.is_some()),
        pairs: [column(layout.pair.is_some()), column(layout.pair.is_some())],
        y_comes_first: layout.pair.is_some_and(|[x, y]| y < x),
        row_and_column: layout.row_and_column,
        has_header: named.is_some(),
        lines: numbers.lines,
    };
    Ok((places, table.warnings))
}

/// The index, the square and the pair, as far as `layout` has them; or else two unknown columns.
fn wanted(layout: Option<Layout>) -> Vec<Wanted> {
    let column = |column, name, may_be_blank| Wanted { column, name, may_be_blank };
    let Some(Layout { index, square, pair, .. }) = layout else {
        return vec![column(0, "first value", false), column(1, "second value", false)];
    };
    // Where there are columns for both, the square or the cell will do.
    let has_both = square.is_some() && pair.is_some();
    let columns = [
        index.map(|at| column(at, "index", false)),
        square.map(|at| column(at, "square", has_both)),
        pair.map(|[x, _]| column(x, "x value", has_both)),
        pair.map(|[_, y]| column(y, "y value", has_both)),
    ];
    columns.into_iter().flatten().collect()
}

/// The columns that `header` names, or `None` if it is better ignored.
fn by_name(header: &Header, table: &mut Table, columns: Option<Columns>) -> Result<Option<Layout>> {
    for (role, name) in [(Role::X, "x"), (Role::Y, "y"), (Role::Square, "square")] {
        if header.count(role) > 1 {
            return Err(refusal(header, &format!("has more than one `{name}`; keep one")));
        }
    }
    let has_axis = header.has(Role::X) || header.has(Role::Y);
    let value = header.find(Role::Value).filter(|_| !has_axis);
    let mut layout = Layout { square: header.find(Role::Square).or(value), ..Layout::default() };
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
        None => {}
    }
    if layout.square.is_none() && layout.pair.is_none() {
        let absent = if header.has(Role::X) { "`x` but no `y`" } else { "`y` but no `x`" };
        return match columns {
            None if has_axis => Err(refusal(
                header,
                &format!(
                    "has {absent}; add that column, or if these are squares pass `--columns \
                     square` or `--columns index,square`"
                ),
            )),
            Some(_) if has_place && !header.is_comment => {
                Err(refusal(header, "names other columns than `--columns`; leave the option out"))
            }
            _ => Ok(None),
        };
    }
    let first_rows = &table.sample[..table.sample.len().min(2)];
    let counts = |at: &usize| match header.roles[*at] {
        Role::Row if header.has(Role::Column) => false,
        Role::Counter | Role::Row => table::counts_up(first_rows, *at),
        Role::Unnamed => *at == 0 && first_rows.iter().all(|row| sampled(row, 0).is_some()),
        _ => false,
    };
    layout.index = header.find(Role::Index).or_else(|| (0..header.roles.len()).find(counts));
    Ok(Some(layout))
}

/// The rows of a table with no header, and their layout. Two columns have none until they are read.
fn by_shape<'a>(table: Table<'a>, options: &TraceOptions) -> Result<(Table<'a>, Option<Layout>)> {
    let squares = Some(Layout { square: Some(0), ..Layout::default() });
    let cells = Some(Layout { pair: Some([0, 1]), ..Layout::default() });
    let is_lines = !table.is_list() && !table.is_tuples();
    match options.columns {
        Some(Columns::Square) if table.is_tuples() => Ok((table.narrowed(1), squares)),
        Some(Columns::Square) if is_lines && table.is_one_a_line() => {
            Ok((table.one_a_line(), squares))
        }
        Some(Columns::Square) => Ok((table.flattened(1), squares)),
        Some(columns) => {
            let layout = if columns.are_cells() { cells } else { Some(Layout::B_FILE) };
            if table.is_list() || is_lines && table.sample.len() == 1 && table.width > 3 {
                Ok((table.flattened(2), layout))
            } else if columns.are_cells() && table.width == 3 && table.counts_up(0) {
                Ok((
                    table,
                    Some(Layout { index: Some(0), pair: Some([1, 2]), ..Layout::default() }),
                ))
            } else {
                Ok((table.narrowed(2), layout))
            }
        }
        None if table.is_tuples() && table.width == 1 => Ok((table, squares)),
        None if is_lines && (table.width == 1 || table.has_heading && table.is_one_a_line()) => {
            Ok((table.one_a_line(), squares))
        }
        // Only cells have an origin.
        None if table.width == 2
            && options.origin != FileOrigin::default()
            && !table.counts_up(0) =>
        {
            Ok((table, cells))
        }
        None if table.width == 2 => Ok((table, None)),
        None if table.is_tuples() || is_lines && is_table(&table) => table.refuse(&format!(
            "{} begins {} columns with no header; add one that names `x,y` or `square`{}{}",
            quoted(table.first_line()),
            table.width,
            if table.width == 3 { ", or pass `--columns x,y` if they are index,x,y" } else { "" },
            if is_lines { ", or pass `--columns square` if every number is a square" } else { "" },
        )),
        None => {
            // A b-file or cells whose line breaks were lost. No piece moves from 0 to 0.
            let pairs = table.pairs();
            let is_indexed = pairs.len() > 2 && table::counts_up(&pairs, 0);
            if is_indexed || pairs.first().is_some_and(|pair| pair == &["0", "0"]) {
                return table.refuse(&format!("this list may be of pairs; {CHOOSE}"));
            }
            Ok((table.flattened(1), squares))
        }
    }
}

impl Layout {
    const B_FILE: Self = Self { index: Some(0), square: Some(1), pair: None, row_and_column: None };
}

/// Whether lines of three or more numbers may be a table and not a wrapped list.
fn is_table(table: &Table) -> bool {
    let Table { sample, width, .. } = table;
    let [first, .., last] = sample.as_slice() else { return false };
    let is_even = sample.len() > 2 && sample.iter().all(|row| row.len() == *width);
    let runs_on = table.first_line().trim_end().ends_with(',');
    let has_index = (0..*width).any(|column| table.counts_up(column));
    let zeros = (0..first.len()).filter(|column| sampled(first, *column) == Some(0)).count();
    *width <= 4 && (has_index || last.len() == *width && !runs_on)
        || has_index && is_even
        || zeros > 1
}

/// Tells whether two columns with no header are a b-file or cells.
fn of_two_columns(numbers: &Numbers, table: &mut Table) -> Result<Layout> {
    let (left, right) = (&numbers.columns[0], &numbers.columns[1]);
    let cells = Layout { pair: Some([0, 1]), ..Layout::default() };
    let steps = left.len() - 1;
    let rising = |values: &[i64]| values.windows(2).filter(|pair| rises(pair)).count();
    let has_negative = |values: &[i64]| values.iter().any(|value| *value < 0);
    let is_indexed = rising(left) * 2 > steps;
    let from_origin = left[0] == 0 && right[0] == 0;
    if table.is_tuples() {
        // Pairs in brackets are cells by custom, but `enumerate` gives such pairs too.
        if is_indexed && !has_negative(right) {
            return table
                .refuse(&format!("these pairs may be cells or numbered squares; {CHOOSE}"));
        }
        return Ok(cells);
    }
    if steps == 0 && !table.is_spaced() {
        return table.refuse(&format!("two numbers can be read in several ways; {CHOOSE}"));
    }
    if steps == 0 || is_indexed {
        if steps == 0 || from_origin && !table.is_spaced() {
            let note = "read as a b-file; pass `--columns x,y` if the two columns are cells, or \
                        `--columns square` if every number is a square";
            table.warnings.push(note.into());
        }
        return Ok(Layout::B_FILE);
    }
    let falls = left.windows(2).any(|pair| pair[1] < pair[0]);
    let is_reversed_b_file = steps > 1 && rising(right) == steps;
    if has_negative(right) || falls && (has_negative(left) || from_origin && !is_reversed_b_file) {
        let note = "the two columns have no header and were read as x,y; add a header or pass \
                    `--columns x,y` to confirm it";
        table.warnings.push(note.into());
        return Ok(cells);
    }
    let row = 1 + left.windows(2).take_while(|pair| rises(pair)).count();
    let doubt =
        "the first column does not rise by 1 here, as a b-file's must, and no header names it";
    Err(fault(numbers.lines[row] as usize, format!("{doubt}; {CHOOSE}")))
}

fn refusal(header: &Header, cause: &str) -> Error {
    fault(header.line, format!("the header {} {cause}", quoted(&header.text)))
}

fn no_data() -> Error {
    Error::request(
        "there are no squares or cells in it; give a b-file, a table with `x,y` or `square` \
         columns, or a list of squares",
    )
}
