//! Finds where a file's rows begin, what parts them, and what its header calls the columns.

use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::fields::{Separator, Splitter, is_number_with_cell};
use super::header::{ColumnKind, HeaderRow};
use super::json::{self, JsonRows};
use super::lines::{TextLine, TextLines, words};
use super::number;
use super::printout::{self, Printout};
use super::row::{RowStyle, quoted};
use super::rows::Sheet;
use super::source::RowSource;
use super::tokens::{CLOSERS, OPENERS};

/// How many lines that are not comments may come before a header.
const MOST_TITLE_LINES: usize = 1_000;

/// The rows in `text`, or `None` if it has no numbers.
pub(crate) fn find(text: &str) -> Option<Sheet<'_>> {
    in_json_object(text)
        .or_else(|| json_records(text))
        .or_else(|| under_header(text))
        .or_else(|| find_without_header(text))
}

/// The lists in a JSON object: `x` beside `y`, or else the longest.
fn in_json_object<'a>(text: &'a str) -> Option<Sheet<'a>> {
    let lines = |list: &'a RawValue| TextLines {
        rest: list.get(),
        number: TextLines::new(text).advance_to(list.get()),
    };
    let rows = |list| RowSource::Json(JsonRows::new(lines(list)));
    let lists = json::lists(text);
    let (name, longest) = lists.iter().max_by_key(|(_, list)| list.get().len())?;
    let body = lines(longest);
    let columns = || lists.iter().filter(|(name, _)| ColumnKind::of(name).is_position()).take(64);
    let names: Vec<&str> = columns().map(|(name, _)| name.as_str()).collect();
    let header = HeaderRow::new(&names, body.number);
    if header.has_cell() {
        let source = RowSource::SideBySide(columns().map(|(_, list)| rows(list)).collect());
        return Some(Sheet::new(body, source, Some(header)));
    }
    let mut sheet = Sheet::new(body, rows(longest), None);
    if lists.len() > 1 {
        sheet.warnings.push(format!("of its lists, the longest was read: {}", quoted(name)));
    }
    Some(sheet)
}

/// A JSON list of records that hold positions. Any other bare list is read as a printout, since
/// nothing shows that `[7, 1,124]` is JSON.
fn json_records(text: &str) -> Option<Sheet<'_>> {
    text.trim_start().strip_prefix('[')?.trim_start().strip_prefix('{')?;
    serde_json::from_str::<IgnoredAny>(text).ok()?;
    let mut body = TextLines::new(text);
    body.advance_to(text.trim_start());
    let sheet = Sheet::new(body.clone(), RowSource::Json(JsonRows::new(body)), None);
    let mut columns = sheet.header.as_ref()?.roles.iter().zip(&sheet.sample.first()?.fields);
    columns.any(|(role, field)| role.is_position() && !field.is_empty()).then_some(sheet)
}

/// The rows below a line or a comment that names their columns.
fn under_header(text: &str) -> Option<Sheet<'_>> {
    let mut lines = TextLines::new(text);
    let mut declared = None;
    let mut candidate: Option<(HeaderRow, TextLines)> = None;
    let mut titles = 0;
    while titles < MOST_TITLE_LINES
        && let Some(line) = lines.next()
    {
        titles += usize::from(!line.data.is_empty());
        declared = declared.or_else(|| Separator::declared(line.data));
        if let Some(header) = HeaderRow::of(line, declared) {
            if !header.is_comment || candidate.as_ref().is_none_or(|(old, _)| old.is_comment) {
                candidate = Some((header, lines.clone()));
            }
        } else if line.data.contains(char::is_numeric) {
            let sheet = candidate.take().and_then(|(header, body)| headed(header, body, line.data));
            // Names below a row are no header: taking them for one would drop the row.
            if sheet.is_some() || is_row(line.data) {
                return sheet;
            }
        }
    }
    // Every row may start like a comment, with `#1`.
    let (header, body) = candidate?;
    let first_row = body.clone().next()?.text;
    headed(header, body, first_row)
}

/// Whether `line` is surely a row, unlike `20 squares`.
fn is_row(line: &str) -> bool {
    let is_noun = |word: &str| word.len() > 3 && word.chars().all(char::is_alphabetic);
    words(line).next().is_some_and(number::is_number) && !words(line).nth(1).is_some_and(is_noun)
}

/// The rows in `body`, if `header` describes its `first_row`.
fn headed<'a>(header: HeaderRow, body: TextLines<'a>, first_row: &str) -> Option<Sheet<'a>> {
    let shares_mark = matches!(header.separator, Separator::Mark(mark) if first_row.contains(mark));
    let source = if printout::opens_list(first_row) && header.is_unmistakable() {
        RowSource::Printout(Printout::new(&body)).grouped(header.roles.len())
    } else {
        let separator = if shares_mark { header.separator } else { Separator::of(first_row) };
        RowSource::Lines(body.clone(), Splitter::new(separator))
    };
    let mut sheet = Sheet::new(body, source, Some(header.clone()));
    let width = sheet.sample.first().map_or(0, |row| row.fields.len());
    // R and pandas print row numbers with no heading above them.
    if width == sheet.width + 1 && sheet.counts_up(0, 2) {
        sheet.header.as_mut()?.roles.insert(0, ColumnKind::Unnamed);
        sheet.width += 1;
    }
    let fits = match header.is_comment || sheet.width == 1 {
        true => width == sheet.width,
        false => shares_mark || header.is_unmistakable(),
    };
    // R calls any single column `x`, so that holds squares unless a value is negative.
    let is_negative = |field: &&str| field.starts_with('-');
    let is_coordinate = header.has(ColumnKind::X)
        && sheet.sample.iter().any(|row| row.fields.iter().any(is_negative));
    (fits && (is_coordinate || !header.is_heading())).then_some(sheet)
}

/// The rows after any titles or label, whatever a header may call them.
pub(crate) fn find_without_header(text: &str) -> Option<Sheet<'_>> {
    let mut lines = TextLines::new(text);
    let mut titles = Vec::new();
    let mut has_heading = false;
    let mut above = None;
    let (body, source) = loop {
        let mut body = lines.clone();
        let line = lines.next()?;
        if is_filler(line.data, &lines) {
            // A comment does not hide the names above it.
            above =
                titles.last().copied().or(Some(line).filter(|it| !it.text.is_empty())).or(above);
            continue;
        }
        if is_number_with_cell(line.data) {
            break (body.clone(), RowSource::Lines(body, Splitter::new(Separator::AroundCell)));
        }
        let label = label_length(line, &lines);
        if label.is_some() || printout::opens_list(line.data) {
            body.rest = &body.rest[label.unwrap_or(0)..];
            break (body.clone(), RowSource::Printout(Printout::new(&body)));
        }
        if printout::is_data(line.data) {
            let splitter = Splitter::new(Separator::of(line.data));
            break (body.clone(), RowSource::Lines(body, splitter));
        }
        if HeaderRow::of(line, None).is_some_and(|header| header.is_heading()) {
            has_heading = true;
        } else {
            // Only the first and the last are named.
            titles.truncate(1);
            titles.push(line);
        }
        above = Some(line);
    };
    let mut sheet = Sheet::new(body, source, None);
    sheet.has_heading = has_heading;
    match sheet.style {
        RowStyle::Lines(Separator::AroundCell) => {
            let first = if sheet.counts_up(0, 64) { "step" } else { "square" };
            sheet.header = Some(HeaderRow::new(&[first, "x", "y"], sheet.sample.first()?.line));
        }
        RowStyle::Lines(separator) => {
            sheet.possible_header = above.map(|line| HeaderRow::of_any_words(line, separator));
        }
        RowStyle::List | RowStyle::Tuples => {}
    }
    // The skipped lines may be damaged data, so the user is told of them.
    sheet.warnings.extend(match titles[..] {
        [only] => {
            Some(format!("line {}: {} was taken for a title", only.number, quoted(only.data)))
        }
        [first, last] => Some(format!(
            "lines {} to {}, from {}, were taken for a title",
            first.number,
            last.number,
            quoted(first.data)
        )),
        _ => None,
    });
    Some(sheet)
}

/// Whether an opening `line` is neither a title nor data.
fn is_filler(line: &str, below: &TextLines) -> bool {
    if line.is_empty() || Separator::declared(line).is_some() {
        return true;
    }
    let Some(next) = below.filled().next() else { return false };
    // pandas writes `,0` above unnamed columns, and an empty row above a title is no missing value.
    matches!(line, ",0" | ",0,1") && next.data.starts_with("0,")
        || line == "\"\"" && !printout::is_data(next.data)
}

/// The length of the label on `line`, if a list follows it. A closed list with more data below it,
/// such as `moves = [(1, 2), (2, 1)]`, is only a note.
fn label_length(line: TextLine, below: &TextLines) -> Option<usize> {
    let length = printout::after_label(line.data)?;
    let list = &line.data[length..];
    let is_closed = (1..=list.matches(CLOSERS).count()).contains(&list.matches(OPENERS).count());
    let is_note =
        is_closed && below.filled().any(|line| printout::is_more_data(line.data.trim_start()));
    (!is_note).then_some(length)
}
