//! Decides which of a file's numbers are squares and which are their values.

use crate::base::error::{Error, Result};
use crate::read::sheet::{
    self, ColumnKind, HeaderRow, Row, RowStyle, Separator, Sheet, fault, quoted,
};

pub(super) const SHAPES: &str =
    "give a b-file, a list of terms, or a table with the columns `square` and `value`";

const TWICE: &str = "has two names for the squares; call one of those columns `value`";

/// The columns to read.
#[derive(Clone, Copy)]
pub(super) struct ValueColumns {
    /// A bare list of terms has none.
    pub(super) square: Option<usize>,
    pub(super) value: usize,
}

const B_FILE: ValueColumns = ValueColumns { square: Some(0), value: 1 };
const TERMS: ValueColumns = ValueColumns { square: None, value: 0 };

/// The rows in `text`, and the columns to read from them.
pub(super) fn find(text: &str) -> Result<(Sheet<'_>, ValueColumns)> {
    let no_numbers = || Error::request(format!("it has no numbers; {SHAPES}"));
    let mut sheet = sheet::find(text).ok_or_else(no_numbers)?;
    if let Some(header) = sheet.possible_header.take().filter(|it| is_header(it, sheet.width)) {
        sheet = sheet.under(header);
    }
    let Some(header) = &sheet.header else { return by_shape(sheet) };
    let is_b_file = sheet.width == 2 && sheet.counts_up(0, usize::MAX);
    let named = by_name(header, &sheet.sample);
    let columns = match named {
        Ok(named) if !is_b_file || header.has(ColumnKind::Value) && !squares(header).is_empty() => {
            named
        }
        _ if is_b_file => B_FILE,
        _ => named?,
    };
    Ok((sheet, columns))
}

/// Whether `words` above rows of this `width` name their columns. Words that only spaces part may as
/// well be a title.
fn is_header(words: &HeaderRow, width: usize) -> bool {
    let is_table = !words.is_comment && matches!(words.separator, Separator::Mark(_));
    let (count, names_squares) = (words.roles.len(), !squares(words).is_empty());
    match is_table {
        // The rows are narrower where a column is empty.
        true => count == width && width > 1 || count > width && names_squares,
        false => count == width && names_squares && (width > 1 || !words.is_comment),
    }
}

/// Whether `column` is called `a(n)`. A trace's squares are such terms, but here they are values.
fn is_term(header: &HeaderRow, column: usize) -> bool {
    header.roles[column] == ColumnKind::Square && header.names[column].starts_with(['a', 'A'])
}

/// The columns whose names say that they hold the squares: any `square`, or else any index.
fn squares(header: &HeaderRow) -> Vec<usize> {
    let with = |role: ColumnKind| {
        let has_role = |column: &usize| header.roles[*column] == role && !is_term(header, *column);
        (0..header.roles.len()).filter(has_role).collect::<Vec<_>>()
    };
    Some(with(ColumnKind::Square)).filter(|it| !it.is_empty()).unwrap_or(with(ColumnKind::Index))
}

/// The columns that `header` names, above the first `rows`.
fn by_name(header: &HeaderRow, rows: &[Row]) -> Result<ValueColumns> {
    let all = 0..header.roles.len();
    let named = header.find(ColumnKind::Value).or(all.clone().find(|it| is_term(header, *it)));
    let square = match (&squares(header)[..], named) {
        (&[square], _) | (&[square, ..], Some(_)) => square,
        ([], _) if header.has_cell() => {
            let cause = "names cells, and no squares; add a column `square`, or draw a walk \
                         through the cells with `hoofprint render FILE`";
            return Err(header.refusal(cause));
        }
        ([], Some(value)) if all.len() == 2 => 1 - value,
        ([], _) => {
            let cause = "does not say which column holds the squares; name that one `square`";
            return Err(header.refusal(cause));
        }
        _ => return Err(header.refusal(TWICE)),
    };
    // Of two columns the other holds the values, whatever its name. Of more, it is the one that has
    // numbers and no known name.
    let mut others: Vec<usize> = all.filter(|column| *column != square).collect();
    if others.len() > 1 {
        let has_numbers = |column| rows.iter().any(|row| row.guess(column).is_some());
        others.retain(|column| header.roles[*column] == ColumnKind::Other && has_numbers(*column));
    }
    let is_index = |column: usize| matches!(&*header.names[column].to_lowercase(), "n" | "index");
    match (named, &others[..]) {
        // In `n,square`, either may be meant.
        (None, &[other]) if is_index(other) => Err(header.refusal(TWICE)),
        (Some(value), _) | (None, &[value]) => Ok(ValueColumns { square: Some(square), value }),
        (None, []) => Err(header.refusal("has no column of values; add one, or name one `value`")),
        _ => Err(header.refusal("does not say which column holds the values; name it `value`")),
    }
}

/// The columns of a sheet with no header, as its shape suggests.
fn by_shape(sheet: Sheet<'_>) -> Result<(Sheet<'_>, ValueColumns)> {
    let is_lines = matches!(sheet.style, RowStyle::Lines(_));
    if is_lines && (sheet.width == 1 || sheet.has_heading && sheet.is_one_a_line()) {
        return Ok((sheet.one_a_line(), TERMS));
    }
    if sheet.width <= 2 {
        let columns = if sheet.width == 2 { B_FILE } else { TERMS };
        return Ok((sheet, columns));
    }
    sheet.sample.iter().try_for_each(|row| refuse_formula(&sheet, row, 1))?;
    if sheet.style == RowStyle::Tuples || is_lines && sheet.has_columns() {
        let found = format!("{} begins {} columns", quoted(sheet.first_line()), sheet.width);
        let remedy = "with no header; add one that names `square` and `value`";
        return Err(sheet.refusal(format!("{found} {remedy}").into()));
    }
    let pairs = sheet.flattened(2);
    if is_lines && pairs.sample.len() > 2 && pairs.counts_up(0, 64) {
        let cause =
            "this list may be a b-file that has lost its line breaks; give each term a line";
        return Err(sheet.refusal(cause.to_owned().into()));
    }
    Ok((sheet.flattened(1), TERMS))
}

/// Refuses a value such as `4 * 10^2`, which spaces have split, so that only the 4 would be read.
pub(super) fn refuse_formula(sheet: &Sheet, row: &Row, value: usize) -> Result<()> {
    let is_last = sheet.header.is_none() || value + 1 == sheet.width;
    if sheet.style != RowStyle::Lines(Separator::Spaces) || !is_last {
        return Ok(());
    }
    let [_, next, rest @ ..] = row.fields.get(value..).unwrap_or_default() else { return Ok(()) };
    let operand = next.trim_start_matches(['*', '×', '·', '^', '/', '+', '-', 'x']);
    let is_formula = match operand {
        "" => rest.first().is_some_and(|it| it.starts_with(|c: char| c.is_numeric() || c == '(')),
        _ => next.starts_with(['*', '×', '·', '^', '/']) && operand.starts_with(char::is_numeric),
    };
    if !is_formula {
        return Ok(());
    }
    let formula = quoted(&row.fields[value..].join(" "));
    Err(fault(row.line, format!("the value {formula} is a formula; write it out in digits")))
}
