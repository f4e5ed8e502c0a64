//! A file's rows: the shape that the first of them show, other ways to take them, and their numbers.

use super::form::{Form, Row};
use super::header::Header;
use super::lines::{Lines, Separator, fault, quoted};
use super::number;
use super::tokens::{Token, Tokens};
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;

/// How many rows show the shape of a file.
const SAMPLE: usize = 2_000;
/// Rows between two reports of progress.
const BATCH: usize = 1 << 14;

/// Whether `column` is 1 more in the second of a `pair` of rows than in the first.
pub(crate) fn rises(pair: &[Row], column: usize) -> bool {
    let next = pair[0].guess(column).and_then(|first| first.checked_add(1));
    next.is_some() && next == pair[1].guess(column)
}

/// The commonest width of the first `rows`, and the earliest of those that tie.
fn commonest_width(rows: &[Row]) -> usize {
    let widths = || rows.iter().take(64).map(|row| row.fields.len());
    let count = |width: &usize| widths().filter(|other| other == width).count();
    widths().rev().max_by_key(count).unwrap_or(0).max(1)
}

/// The rows of a file, of which only the first are read yet.
pub(crate) struct Table<'a> {
    pub(crate) header: Option<Header>,
    pub(crate) form: Form<'a>,
    /// How many columns the header names, or else most rows have.
    pub(crate) width: usize,
    /// The first rows, up to any fault, which reading reports.
    pub(crate) sample: Vec<Row<'a>>,
    /// Whether a lone heading such as `square` stands above the rows.
    pub(crate) has_heading: bool,
    /// What was taken for granted on the way.
    pub(crate) warnings: Vec<String>,
    pub(super) body: Lines<'a>,
    decimal: Option<char>,
}

impl<'a> Table<'a> {
    pub(super) fn new(body: Lines<'a>, form: Form<'a>, mut header: Option<Header>) -> Self {
        if let Form::Tuples { keys, .. } = &form
            && !keys.is_empty()
        {
            header = Some(Header::new(keys, body.number));
        }
        let mut ahead = form.clone();
        let rows = std::iter::from_fn(|| ahead.next_row(header.as_ref()).ok()?);
        let sample: Vec<Row> = rows.take(SAMPLE).collect();
        let fields: Vec<&[&str]> = sample.iter().map(|row| &row.fields[..]).collect();
        let decimal = number::decimal_mark(&fields);
        let width =
            header.as_ref().map_or_else(|| commonest_width(&sample), |header| header.roles.len());
        Self {
            header,
            form,
            width,
            sample,
            has_heading: false,
            warnings: Vec::new(),
            body,
            decimal,
        }
    }

    /// The same text in another form, with no header.
    fn in_form(&self, form: Form<'a>) -> Self {
        Self { warnings: self.warnings.clone(), ..Self::new(self.body.clone(), form, None) }
    }

    /// The same lines, with one number on each, though it may have spaces or commas in it.
    pub(crate) fn one_a_line(&self) -> Self {
        self.in_form(Form::Lines(self.body.clone(), Separator::None))
    }

    /// The same numbers as one flat list, `each` of them to a row.
    pub(crate) fn flattened(&self, each: usize) -> Self {
        let mut list = Tokens::new(self.body.clone()).inside_brackets();
        for joiner in ['\u{A0}', ','] {
            if each == 1 && self.body.rest.contains(joiner) && groups_thousands(&list, joiner) {
                list.joiners.push(joiner);
            }
        }
        self.in_form(Form::Lists { lists: vec![list], each })
    }

    /// Whether `column` rises by 1 through the first `rows`, of which there are at least two.
    pub(crate) fn counts_up(&self, column: usize, rows: usize) -> bool {
        self.sample.len() > 1
            && self.sample.windows(2).take(rows - 1).all(|pair| rises(pair, column))
    }

    /// The first line of the rows.
    pub(crate) fn first_line(&self) -> &'a str {
        self.body.filled().next().map_or("", |line| line.data)
    }

    /// The error for that line.
    pub(crate) fn refusal(&self, cause: &str) -> Error {
        fault(self.body.number, cause)
    }

    /// Every row. What is taken for granted on the way is added to `warnings`.
    pub(crate) fn rows(
        &self,
        warnings: &mut Vec<String>,
        monitor: &Monitor,
    ) -> impl Iterator<Item = Result<Row<'a>>> {
        warnings.extend_from_slice(&self.warnings);
        let mut form = self.form.clone();
        // With no column's edge and no quote, nothing proves that `1,024` is one number.
        let mut is_loose = match form {
            Form::Lists { .. } => true,
            Form::Lines(_, Separator::None) => !self.body.rest.contains('"'),
            _ => false,
        };
        let mut next = move |count: usize| {
            let Some(row) = form.next_row(self.header.as_ref())? else {
                if form.is_in_brackets() {
                    warnings.push("the list's bracket never closes, so it may be cut short".into());
                }
                return Ok(None);
            };
            if count.is_multiple_of(BATCH) {
                let text = self.body.rest;
                let done = row.field(0).as_ptr().addr().saturating_sub(text.as_ptr().addr());
                monitor.report("reading", done.min(text.len()) as u64, text.len() as u64)?;
            }
            if is_loose && row.field(0).contains([',', ' ', '\u{A0}']) {
                is_loose = false;
                let doubt = "was read as one number; if it is more, give each its own line";
                warnings.push(format!("line {}: {} {doubt}", row.line, quoted(row.field(0))));
            }
            self.check_width(&row).map(|()| Some(row))
        };
        (0..).map_while(move |count| next(count).transpose())
    }

    /// Refuses a number that no column accounts for, since the others may have shifted.
    fn check_width(&self, row: &Row) -> Result<()> {
        let mut outside = row.fields.iter().skip(self.width);
        let Some(extra) = outside.find(|text| number::is_number(text)) else { return Ok(()) };
        let cause = "is one value too many; remove it, or name every column in a header";
        Err(fault(row.line, format!("{} {cause}", quoted(extra))))
    }

    /// The number in `column` of `row`, which an error calls `name`.
    pub(crate) fn number(&self, row: &Row, column: usize, name: &str) -> Result<i64> {
        let text = row.field(column);
        if text.is_empty() {
            return Err(fault(row.line, format!("the {name} is missing; fill it in")));
        }
        // Spreadsheets part fields with semicolons where the comma is the decimal mark.
        let thousands =
            if matches!(self.form, Form::Lines(_, Separator::Mark(';'))) { '.' } else { ',' };
        number::read(text, self.decimal, thousands)
            .map_err(|flaw| fault(row.line, format!("the {name} {} {flaw}", quoted(text))))
    }
}

/// Whether `joiner` groups thousands wherever it stands between digits in `list`, as in `7, 1,024`.
fn groups_thousands(list: &Tokens, joiner: char) -> bool {
    let mut joined = list.clone();
    joined.joiners.push(joiner);
    let mut values = 0;
    let mut is_padded = false;
    for token in joined {
        let Token::Value(text) = token else { continue };
        values += 1;
        let groups = || text.split(joiner).skip(1);
        // Nobody writes a square as `024`, but `101,102,103,104` is four of them.
        is_padded |= groups().any(|group| group.len() == 3 && group.starts_with('0'));
        if text.contains(joiner)
            && (number::whole(text).is_none() || groups().count() > 2 && !is_padded)
        {
            return false;
        }
    }
    values > 1 || is_padded
}
