//! Finds where a file's rows begin, what parts them, and what its header calls the columns.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::fields::Separator;
use super::header::{Header, Role};
use super::lines::{Line, Lines, quoted, words};
use super::rows::Rows;
use super::shape::{SAMPLE, Table, commonest, counts_up, sampled};
use super::tokens::{CLOSERS, OPENERS, Tokens};
use super::{number, prose};

/// How many lines that are not comments may come before a header.
const MOST_TITLE_LINES: usize = 1_000;

/// The table in `text`, or `None` if it has no numbers.
pub(crate) fn find(text: &str) -> Option<Table<'_>> {
    in_json(text).or_else(|| under_header(text)).or_else(|| bare(text))
}

/// The lists in a JSON object: `x` beside `y`, or else the longest.
fn in_json<'a>(text: &'a str) -> Option<Table<'a>> {
    let mut lists: BTreeMap<String, &RawValue> = serde_json::from_str(text).ok()?;
    lists.retain(|_, value| value.get().starts_with('['));
    // A list is read where it lies in the text, so that it has lines and takes no memory.
    let lines = |value: &'a RawValue| {
        let before = &text[..value.get().as_ptr().addr() - text.as_ptr().addr()];
        Lines { rest: value.get(), number: 1 + before.matches('\n').count() }
    };
    let (name, longest) = lists.iter().max_by_key(|(_, value)| value.get().len())?;
    let body = lines(longest);
    let places = || lists.iter().filter(|(name, _)| Role::of(name).is_place()).take(SAMPLE);
    let names: Vec<&String> = places().map(|(name, _)| name).collect();
    let header = Header::new(&names, body.number);
    if header.has_cell() {
        let lists = places().map(|(_, list)| Tokens::new(lines(list)).inside_brackets()).collect();
        return Some(Table::new(body, Rows::Lists { lists, each: 1 }, Some(header)));
    }
    let mut table = Table::new(body.clone(), Rows::printed(body, 1), None);
    if lists.len() > 1 {
        table.warnings.push(format!("of its lists, the longest was read: {}", quoted(name)));
    }
    Some(table)
}

/// The rows below a line or a comment that names their columns.
fn under_header(text: &str) -> Option<Table<'_>> {
    let mut lines = Lines { rest: text, number: 1 };
    let mut declared = None;
    let mut candidate: Option<(Header, Lines)> = None;
    let mut titles = 0;
    while titles < MOST_TITLE_LINES
        && let Some(line) = lines.next()
    {
        if line.data.is_empty() {
            let is_open = candidate.as_ref().is_none_or(|(header, _)| header.is_comment);
            if is_open && let Some(header) = Header::in_comment(line.comment, line.number) {
                candidate = Some((header, lines.clone()));
            }
            continue;
        }
        titles += 1;
        declared = declared.or_else(|| Separator::declared(line.data));
        let fields = declared.map(|separator| separator.fields(line.data)).unwrap_or_default();
        let mut parts = words(line.data).chain(fields.iter().map(String::as_str));
        if let Some(header) = Header::parse(line.data, line.number, declared) {
            candidate = Some((header, lines.clone()));
        } else if parts.any(number::is_number) {
            let table = candidate.take().and_then(|(header, body)| headed(header, body, line.data));
            // Names below a row are no header: taking them for one would drop the row.
            if table.is_some() || prose::is_row(line.data) {
                return table;
            }
        }
    }
    // Every row may start like a comment, with `#1`.
    let (header, body) = candidate?;
    let first_row = body.clone().next()?.text;
    headed(header, body, first_row).filter(|table| !table.sample.is_empty())
}

/// The table in `body`, if `header` describes its `first_row`.
fn headed<'a>(mut header: Header, body: Lines<'a>, first_row: &str) -> Option<Table<'a>> {
    let shares_mark =
        matches!(header.separator, Separator::Mark(mark) if first_row.as_bytes().contains(&mark));
    let rows = if prose::opens_bracket(first_row) && header.is_unmistakable() {
        Rows::printed(body.clone(), header.roles.len())
    } else {
        let separator = if shares_mark { header.separator } else { Separator::of(first_row) };
        Rows::Lines { lines: body.clone(), separator, after_note: header.places_after_note() }
    };
    let sample = rows.sample(SAMPLE);
    let width = sample.first().map_or(0, Vec::len);
    // R and pandas print row numbers with no heading above them.
    if width == header.roles.len() + 1 && counts_up(&sample[..sample.len().min(2)], 0) {
        header.roles.insert(0, Role::Unnamed);
    }
    let is_header = match header.roles.len() {
        named if header.is_comment => width == named,
        1 => width == 1,
        _ => shares_mark || header.is_unmistakable(),
    };
    // R calls any single column `x`, but no square is negative.
    let is_coordinate = header
        .find(Role::X)
        .is_some_and(|x| sample.iter().filter_map(|row| sampled(row, x)).any(|value| value < 0));
    (is_header && (is_coordinate || !header.is_heading()))
        .then(|| Table::new(body, rows, Some(header)))
}

/// The rows after any titles or label, whatever a header may call them.
pub(crate) fn bare(text: &str) -> Option<Table<'_>> {
    let mut lines = Lines { rest: text, number: 1 };
    let mut titles: Option<(Line, usize)> = None;
    let mut has_heading = false;
    let (body, is_printed) = loop {
        let mut body = lines.clone();
        let line = lines.next()?;
        if is_idle(line.data, &lines) {
            continue;
        }
        if let Some(at) = labelled_list(line, &lines) {
            body.rest = &body.rest[at..];
            break (body, true);
        }
        if prose::is_data(line.data) {
            break (body, prose::opens_bracket(line.data) || prose::is_chain(line.data));
        }
        if Header::parse(line.data, line.number, None).is_some_and(|names| names.is_heading()) {
            has_heading = true;
        } else {
            titles = Some((titles.map_or(line, |(first, _)| first), line.number));
        }
    };
    let rows = if is_printed {
        Rows::printed(body.clone(), 1)
    } else {
        Rows::lines(body.clone(), commonest_separator(&body))
    };
    let mut table = Table { has_heading, ..Table::new(body, rows, None) };
    // Nothing proves that they are titles.
    if let Some((Line { number, data, .. }, last)) = titles {
        table.warnings.push(if last == number {
            format!("line {number}: {} was taken for a title", quoted(data))
        } else {
            format!("lines {number} to {last}, from {}, were taken for a title", quoted(data))
        });
    }
    Some(table)
}

/// Whether an opening `line` is neither a title nor data.
fn is_idle(line: &str, below: &Lines) -> bool {
    if line.is_empty() || Separator::declared(line).is_some() {
        return true;
    }
    let Some(next) = below.filled().next() else { return false };
    // pandas heads unnamed columns so, and an empty row above a title is no missing value.
    let is_empty = words(line).next().is_none() && !prose::opens_bracket(line);
    matches!(line, ",0" | ",0,1") && next.data.starts_with("0,")
        || is_empty && !prose::is_data(next.data)
}

/// Where the list begins on `line`, if it has a label. One that is complete is a note, such as
/// `moves = [(1, 2), (2, 1)]`, if data follows it.
fn labelled_list(line: Line, below: &Lines) -> Option<usize> {
    let at = prose::list_after_label(line.data, below.filled().next().is_none())?;
    let list = &line.data[at..];
    let opened = list.matches(OPENERS).count();
    let is_closed = opened > 0 && opened <= list.matches(CLOSERS).count();
    (!is_closed || !below.filled().any(|line| prose::is_more_data(line.data.trim_start())))
        .then_some(at)
}

/// The separator of the most typical of the first lines.
fn commonest_separator(lines: &Lines) -> Separator {
    let split = |line: Line| {
        let separator = Separator::of(line.data);
        (separator, separator.fields(line.data).len())
    };
    let splits: Vec<_> = lines.filled().take(SAMPLE).map(split).collect();
    commonest(&splits).map_or(Separator::Spaces, |(separator, _)| separator)
}
