//! Finds where a file's rows begin, what parts them, and what its header calls the columns.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::fields::Separator;
use super::header::{Header, Role};
use super::lines::{Line, Lines, fault, quoted, words};
use super::rows::Rows;
use super::tokens::Tokens;
use super::{number, prose};
use crate::base::error::Result;

/// How many rows show the shape of a file.
const SAMPLE: usize = 64;
/// How many lines that are not comments may come before a header.
const MOST_TITLE_LINES: usize = 1_000;

/// The rows of a file, not yet read.
pub(crate) struct Table<'a> {
    pub(crate) header: Option<Header>,
    /// How many empty columns stand on the left, where there is no header.
    pub(super) margin: usize,
    /// How many columns the header names, or else most rows have.
    pub(crate) width: usize,
    /// The first rows, after the margin.
    pub(crate) sample: Vec<Vec<String>>,
    /// Whether a lone heading such as `square` stands above the rows.
    pub(crate) has_heading: bool,
    /// What was taken for granted on the way.
    pub(crate) warnings: Vec<String>,
    pub(super) rows: Rows<'a>,
    pub(super) body: Lines<'a>,
}

impl<'a> Table<'a> {
    /// The table in `text`, or `None` if it has no numbers.
    pub(crate) fn find(text: &'a str) -> Option<Self> {
        Self::in_json(text).or_else(|| Self::under_header(text)).or_else(|| Self::bare(text))
    }

    fn new(body: Lines<'a>, rows: Rows<'a>, mut header: Option<Header>) -> Self {
        if let Rows::Tuples { keys, .. } = &rows
            && !keys.is_empty()
        {
            header = Some(Header::new(keys, body.number));
        }
        let mut sample = rows.sample(SAMPLE);
        let indents =
            sample.iter().map(|row| row.iter().take_while(|text| text.is_empty()).count());
        let margin = if header.is_some() { 0 } else { indents.min().unwrap_or(0) };
        sample.iter_mut().for_each(|row| drop(row.drain(..margin)));
        let widths: Vec<usize> = sample.iter().map(Vec::len).collect();
        let width = header.as_ref().map(|header| header.roles.len()).or(commonest(&widths));
        let width = width.unwrap_or(1).max(1);
        Self { header, margin, width, sample, has_heading: false, warnings: Vec::new(), rows, body }
    }

    /// The lists in a JSON object: `x` beside `y`, or else the longest.
    fn in_json(text: &'a str) -> Option<Self> {
        let mut lists: BTreeMap<String, &RawValue> = serde_json::from_str(text).ok()?;
        lists.retain(|_, value| value.get().starts_with('['));
        let lines = |value: &'a RawValue| {
            let before = &text[..value.get().as_ptr().addr() - text.as_ptr().addr()];
            Lines { rest: value.get(), number: 1 + before.matches('\n').count() }
        };
        let (name, longest) = lists.iter().max_by_key(|(_, value)| value.get().len())?;
        let body = lines(longest);
        let places = || lists.iter().filter(|(name, _)| Role::of(name).is_place()).take(SAMPLE);
        let header = Header::new(&places().map(|(name, _)| name).collect::<Vec<_>>(), body.number);
        if header.has_cell() {
            let mut lists: Vec<Tokens> =
                places().map(|(_, list)| Tokens::new(lines(list))).collect();
            lists.iter_mut().for_each(|list| drop(list.next()));
            return Some(Self::new(body, Rows::Lists { lists, each: 1 }, Some(header)));
        }
        let mut table = Self::new(body.clone(), Rows::printed(body, 1), None);
        if lists.len() > 1 {
            table.warnings.push(format!("of its lists, the longest was read: {}", quoted(name)));
        }
        Some(table)
    }

    /// The rows below a line or a comment that names their columns.
    fn under_header(text: &'a str) -> Option<Self> {
        let mut lines = Lines { rest: text, number: 1 };
        let mut declared = None;
        let mut candidate: Option<((Header, Separator), Lines)> = None;
        let mut titles = 0;
        while let Some(line) = lines.next().filter(|_| titles < MOST_TITLE_LINES) {
            if line.data.is_empty() {
                let is_open = candidate.as_ref().is_none_or(|((header, _), _)| header.is_comment);
                if is_open && let Some(names) = Header::in_comment(line.comment, line.number) {
                    candidate = Some((names, lines.clone()));
                }
                continue;
            }
            titles += 1;
            declared = declared.or_else(|| Separator::declared(line.data));
            let fields = declared.map(|separator| separator.fields(line.data)).unwrap_or_default();
            if let Some(names) = Header::parse(line.data, line.number, declared) {
                candidate = Some((names, lines.clone()));
            } else if words(line.data)
                .chain(fields.iter().map(String::as_str))
                .any(number::is_number)
            {
                if let Some((names, body)) = candidate.take()
                    && let Some(table) = Self::headed(names, body, line.data)
                {
                    return Some(table);
                }
                // Names further down are no header: taking them for one would drop this row.
                let is_word = |word: &str| word.len() > 3 && word.chars().all(char::is_alphabetic);
                if prose::opens_with_number(line.data)
                    && !words(line.data).nth(1).is_some_and(is_word)
                {
                    return None;
                }
            }
        }
        // Every row may start like a comment, with `#1`.
        let (names, body) = candidate?;
        let first_row = body.clone().next()?.text;
        Self::headed(names, body, first_row).filter(|table| !table.sample.is_empty())
    }

    /// The table in `body`, if the names describe its `first_row`.
    fn headed(
        (mut header, parted_by): (Header, Separator),
        body: Lines<'a>,
        first_row: &str,
    ) -> Option<Self> {
        let shares_mark =
            matches!(parted_by, Separator::Mark(mark) if first_row.as_bytes().contains(&mark));
        let rows = if prose::opens_bracket(first_row) && header.is_unmistakable() {
            Rows::printed(body.clone(), header.roles.len())
        } else {
            let separator = if shares_mark { parted_by } else { Separator::of(first_row) };
            let mut after_note = Vec::new();
            if header.roles[0] == Role::Other {
                let is_read =
                    |role| matches!(role, Role::X | Role::Y | Role::Column | Role::Square);
                after_note.extend((0..header.roles.len()).filter(|at| is_read(header.roles[*at])));
            }
            Rows::Lines { lines: body.clone(), separator, after_note }
        };
        let sample = rows.sample(2);
        let width = sample.first().map_or(0, Vec::len);
        // R and pandas print row numbers with no heading above them.
        if width == header.roles.len() + 1 && counts_up(&sample, 0) {
            header.roles.insert(0, Role::Unnamed);
        }
        let is_header = match header.roles.len() {
            named if header.is_comment => width == named,
            1 => width == 1,
            _ => shares_mark || header.is_unmistakable(),
        };
        (is_header && !header.is_heading()).then(|| Self::new(body, rows, Some(header)))
    }

    /// The rows after any titles or label, whatever a header may call them.
    pub(crate) fn bare(text: &'a str) -> Option<Self> {
        let mut lines = Lines { rest: text, number: 1 };
        let mut titles: Vec<Line> = Vec::new();
        let mut has_heading = false;
        let (body, rows) = loop {
            let mut body = lines.clone();
            let line = lines.next()?;
            if line.data.is_empty() || Separator::declared(line.data).is_some() {
                continue;
            }
            let next = lines.filled().next().map(|next| next.data);
            if let Some(at) = labelled_list(line, &lines) {
                body.rest = &body.rest[at..];
                break (body.clone(), Rows::printed(body, 1));
            }
            // pandas heads unnamed columns so, and an empty row above a title is no missing value.
            let is_pandas = matches!(line.data, ",0" | ",0,1");
            let is_empty = words(line.data).next().is_none() && !prose::opens_bracket(line.data);
            if next.is_some_and(|next| {
                is_pandas && next.starts_with("0,") || is_empty && !prose::is_data(next)
            }) {
                continue;
            }
            if prose::opens_bracket(line.data)
                || prose::is_chain(line.data) && prose::is_data(line.data)
            {
                break (body.clone(), Rows::printed(body, 1));
            } else if prose::is_data(line.data) {
                break (body.clone(), Rows::lines(body.clone(), commonest_separator(&body)));
            } else if Header::parse(line.data, 0, None).is_some_and(|(names, _)| names.is_heading())
            {
                has_heading = true;
            } else {
                titles.truncate(1);
                titles.push(line);
            }
        };
        let mut table = Self { has_heading, ..Self::new(body, rows, None) };
        // Nothing proves that they are titles.
        table.warnings.extend(titles.first().map(|first| match titles.get(1) {
            None => format!("line {}: {} was taken for a title", first.number, quoted(first.data)),
            Some(last) => format!(
                "lines {} to {}, from {}, were taken for a title",
                first.number,
                last.number,
                quoted(first.data)
            ),
        }));
        Some(table)
    }

    /// The same numbers as one flat list, `each` of them to a row.
    pub(crate) fn flattened(mut self, each: usize) -> Self {
        let mut list = match self.rows {
            Rows::Lists { mut lists, .. } => lists.swap_remove(0),
            _ => Tokens::new(self.body.clone()),
        };
        for joiner in ['\u{A0}', ','] {
            if each == 1 && self.body.rest.contains(joiner) {
                self.warnings.extend(list.join_thousands(joiner).map(read_as_one));
            }
        }
        let rows = Rows::Lists { lists: vec![list], each };
        Self { warnings: self.warnings, ..Self::new(self.body, rows, None) }
    }

    /// The same rows, in which a number after the first `width` is refused.
    pub(crate) fn narrowed(self, width: usize) -> Self {
        Self { width, ..self }
    }

    /// The first pairs of the numbers, if they are taken as one flat list.
    pub(crate) fn pairs(&self) -> Vec<Vec<String>> {
        Rows::printed(self.body.clone(), 2).sample(SAMPLE)
    }

    /// Whether each line is one number, though it may have spaces or commas in it.
    pub(crate) fn is_one_a_line(&self) -> bool {
        let lines = Rows::lines(self.body.clone(), Separator::None).sample(SAMPLE);
        let is_one = |row: &Vec<String>| row.first().and_then(|text| number::whole(text)).is_some();
        self.sample.len() > 1 && self.width <= 3 && !self.counts_up(0) && lines.iter().all(is_one)
    }

    /// The same lines, with one number on each.
    pub(crate) fn one_a_line(mut self) -> Self {
        let is_parted = |line: &Line| {
            line.data.contains([' ', ','])
                && Separator::of(line.data).fields(line.data).len() > self.margin + 1
        };
        let parted = self.body.filled().find(is_parted);
        self.warnings.extend(parted.map(|line| read_as_one((line.number, line.data))));
        let rows = Rows::lines(self.body.clone(), Separator::None);
        Self { warnings: self.warnings, ..Self::new(self.body, rows, None) }
    }

    /// Whether `column` begins like an index.
    pub(crate) fn counts_up(&self, column: usize) -> bool {
        counts_up(&self.sample[..self.sample.len().min(3)], column)
    }

    pub(crate) fn is_list(&self) -> bool {
        matches!(self.rows, Rows::Lists { .. })
    }

    pub(crate) fn is_tuples(&self) -> bool {
        matches!(self.rows, Rows::Tuples { .. })
    }

    /// Whether spaces part the fields, as in a b-file.
    pub(crate) fn is_spaced(&self) -> bool {
        matches!(self.rows, Rows::Lines { separator: Separator::Spaces, .. })
    }

    /// The first line of the rows.
    pub(crate) fn first_line(&self) -> &'a str {
        self.body.filled().next().map_or("", |line| line.data)
    }

    /// Refuses the first line of the rows.
    pub(crate) fn refuse<T>(&self, cause: &str) -> Result<T> {
        Err(fault(self.body.number, cause))
    }
}

/// Where the list begins on `line`, if it has a label. One that is complete is a note, such as
/// `moves = [(1, 2), (2, 1)]`, if data follows it.
fn labelled_list(line: Line, below: &Lines) -> Option<usize> {
    let at = prose::list_after_label(line.data, below.filled().next().is_none())?;
    let list = &line.data[at..];
    let opened = list.matches(super::tokens::OPENERS).count();
    let is_closed = opened > 0 && opened <= list.matches(super::tokens::CLOSERS).count();
    let is_more = |line: Line| {
        let has_rows = !line.data.trim_start().starts_with(char::is_alphabetic)
            && line.data.contains(char::is_numeric)
            && prose::is_data(line.data);
        has_rows || prose::list_after_label(line.data, false).is_some()
    };
    (!is_closed || !below.filled().any(is_more)).then_some(at)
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

/// The commonest of a few items, and the earliest of those that tie.
fn commonest<T: Copy + PartialEq>(items: &[T]) -> Option<T> {
    items
        .iter()
        .copied()
        .rev()
        .max_by_key(|item| items.iter().filter(|other| *other == item).count())
}

/// The whole number in a sampled row's `column`.
pub(crate) fn sampled(row: &[String], column: usize) -> Option<i64> {
    number::whole(row.get(column)?)
}

/// Whether `column` rises by 1 through all of `rows`, of which there are several.
pub(crate) fn counts_up(rows: &[Vec<String>], column: usize) -> bool {
    let rises = |pair: &[Vec<String>]| {
        let next = sampled(&pair[0], column).and_then(|first| first.checked_add(1));
        next.is_some() && next == sampled(&pair[1], column)
    };
    rows.len() > 1 && rows.windows(2).all(rises)
}

/// The warning for a number that could also be two.
fn read_as_one((line, value): (usize, &str)) -> String {
    let value = quoted(value);
    format!("line {line}: {value} was read as one number; if it is more, give each its own line")
}
