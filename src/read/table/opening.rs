//! Finds where a file's rows begin, what parts them, and what its header calls the columns.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::form::Form;
use super::header::{Header, Role};
use super::lines::{Line, Lines, Separator, quoted, words};
use super::rows::Table;
use super::tokens::{CLOSERS, OPENERS, Tokens};
use super::{number, printout};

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
    let places = || lists.iter().filter(|(name, _)| Role::of(name).is_place()).take(64);
    let header =
        Header::new(&places().map(|(name, _)| name.as_str()).collect::<Vec<_>>(), body.number);
    if header.has_cell() {
        let lists = places().map(|(_, list)| Tokens::new(lines(list)).inside_brackets());
        return Some(Table::new(
            body,
            Form::Lists { lists: lists.collect(), each: 1 },
            Some(header),
        ));
    }
    let mut table = Table::new(body.clone(), Form::printed(&body, 1), None);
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
        titles += usize::from(!line.data.is_empty());
        declared = declared.or_else(|| Separator::declared(line.data));
        if let Some(header) = Header::of(line, declared) {
            if !header.is_comment || candidate.as_ref().is_none_or(|(old, _)| old.is_comment) {
                candidate = Some((header, lines.clone()));
            }
        } else if line.data.contains(char::is_numeric) {
            let table = candidate.take().and_then(|(header, body)| headed(header, body, line.data));
            // Names below a row are no header: taking them for one would drop the row.
            if table.is_some() || is_row(line.data) {
                return table;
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

/// The table in `body`, if `header` describes its `first_row`.
fn headed<'a>(header: Header, body: Lines<'a>, first_row: &str) -> Option<Table<'a>> {
    let shares_mark = matches!(header.separator, Separator::Mark(mark) if first_row.contains(mark));
    let form = if printout::opens_list(first_row) && header.is_unmistakable() {
        Form::printed(&body, header.roles.len())
    } else {
        Form::Lines(
            body.clone(),
            if shares_mark { header.separator } else { Separator::of(first_row) },
        )
    };
    let mut table = Table::new(body, form, Some(header.clone()));
    let width = table.sample.first().map_or(0, |row| row.fields.len());
    // R and pandas print row numbers with no heading above them.
    if width == table.width + 1 && table.counts_up(0, 2) {
        table.header.as_mut()?.roles.insert(0, Role::Unnamed);
        table.width += 1;
    }
    let fits = match header.is_comment || table.width == 1 {
        true => width == table.width,
        false => shares_mark || header.is_unmistakable(),
    };
    // R calls any single column `x`, but no square is negative.
    let is_negative = |field: &&str| field.starts_with('-');
    let is_coordinate =
        header.has(Role::X) && table.sample.iter().any(|row| row.fields.iter().any(is_negative));
    (fits && (is_coordinate || !header.is_heading())).then_some(table)
}

/// The rows after any titles or label, whatever a header may call them.
pub(crate) fn bare(text: &str) -> Option<Table<'_>> {
    let mut lines = Lines { rest: text, number: 1 };
    let mut titles = Vec::new();
    let mut has_heading = false;
    let (body, form) = loop {
        let mut body = lines.clone();
        let line = lines.next()?;
        if is_idle(line.data, &lines) {
            continue;
        }
        let label = label_length(line, &lines);
        if label.is_some() || printout::opens_list(line.data) {
            body.rest = &body.rest[label.unwrap_or(0)..];
            break (body.clone(), Form::printed(&body, 1));
        }
        if printout::is_data(line.data) {
            break (body.clone(), Form::Lines(body, Separator::of(line.data)));
        }
        if Header::of(line, None).is_some_and(|header| header.is_heading()) {
            has_heading = true;
        } else {
            // Only the first and the last are named.
            titles.truncate(1);
            titles.push(line);
        }
    };
    let mut table = Table::new(body, form, None);
    table.has_heading = has_heading;
    // Nothing proves that they are titles.
    table.warnings.extend(match titles[..] {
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
    Some(table)
}

/// Whether an opening `line` is neither a title nor data.
fn is_idle(line: &str, below: &Lines) -> bool {
    if line.is_empty() || Separator::declared(line).is_some() {
        return true;
    }
    let Some(next) = below.filled().next() else { return false };
    // pandas heads unnamed columns so, and an empty row above a title is no missing value.
    matches!(line, ",0" | ",0,1") && next.data.starts_with("0,")
        || line == "\"\"" && !printout::is_data(next.data)
}

/// The length of the label on `line`, if a list follows it. One that is complete is a note, such as
/// `moves = [(1, 2), (2, 1)]`, if data follows it.
fn label_length(line: Line, below: &Lines) -> Option<usize> {
    let length = printout::after_label(line.data)?;
    let list = &line.data[length..];
    let is_closed = (1..=list.matches(CLOSERS).count()).contains(&list.matches(OPENERS).count());
    let is_note =
        is_closed && below.filled().any(|line| printout::is_more_data(line.data.trim_start()));
    (!is_note).then_some(length)
}
