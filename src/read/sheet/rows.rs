//! A file's rows: the shape that the first of them show, other ways to group them, and their numbers.

use super::fields::{Separator, Splitter};
use super::header::HeaderRow;
use super::lines::TextLines;
use super::number;
use super::printout::Printout;
use super::row::{Row, RowStyle, fault, quoted, rises};
use super::source::RowSource;
use super::tokens::{Token, Tokens};
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::base::monitor::Monitor;

/// How many rows show the shape of a file.
const SAMPLE: usize = 2_000;
/// Rows between two reports of progress.
const BATCH: usize = 1 << 14;

/// The commonest width of the first `rows`, and the earliest of those that tie.
fn commonest_width(rows: &[Row]) -> usize {
    let widths = || rows.iter().take(64).map(|row| row.fields.len());
    let count = |width: &usize| widths().filter(|other| other == width).count();
    widths().rev().max_by_key(count).unwrap_or(0).max(1)
}

/// The rows of a file. Only the first are held, and the others are read as they are asked for.
pub(crate) struct Sheet<'a> {
    pub(crate) header: Option<HeaderRow>,
    pub(crate) style: RowStyle,
    /// How many columns the header names, or else most rows have.
    pub(crate) width: usize,
    /// The first rows. They stop before any fault, which [`Self::rows`] reports.
    pub(crate) sample: Vec<Row<'a>>,
    /// Whether a lone heading such as `square` stands above the rows.
    pub(crate) has_heading: bool,
    /// Where there is no header: the words on the line above the rows.
    pub(crate) possible_header: Option<HeaderRow>,
    /// What was taken for granted on the way.
    pub(crate) warnings: Vec<String>,
    /// The text from the first row on.
    body: TextLines<'a>,
    source: RowSource<'a>,
    decimal: Option<char>,
}

impl<'a> Sheet<'a> {
    /// The rows of `source`. If they are records, their keys replace any `header`.
    pub(super) fn new(
        body: TextLines<'a>,
        source: RowSource<'a>,
        header: Option<HeaderRow>,
    ) -> Self {
        let keys = source.keys();
        let header =
            if keys.is_empty() { header } else { Some(HeaderRow::new(&keys, body.number)) };
        let mut ahead = source.clone();
        let rows = std::iter::from_fn(|| ahead.next_row(header.as_ref()).ok()?);
        let sample: Vec<Row> = rows.take(SAMPLE).collect();
        let fields: Vec<&[&str]> = sample.iter().map(|row| &row.fields[..]).collect();
        let named = header.as_ref().map(|header| header.roles.len());
        Self {
            style: source.style(),
            width: named.unwrap_or_else(|| commonest_width(&sample)),
            decimal: number::decimal_mark(&fields),
            header,
            sample,
            has_heading: false,
            possible_header: None,
            warnings: Vec::new(),
            body,
            source,
        }
    }

    /// The same text as `source` reads it, with no header.
    fn read_by(&self, source: RowSource<'a>) -> Self {
        Self { warnings: self.warnings.clone(), ..Self::new(self.body.clone(), source, None) }
    }

    /// The same lines, with one number on each, though it may have spaces or commas in it.
    pub(crate) fn one_a_line(&self) -> Self {
        self.read_by(RowSource::Lines(self.body.clone(), Splitter::new(Separator::None)))
    }

    /// The same numbers as one flat list, `each` of them to a row.
    pub(crate) fn flattened(&self, each: usize) -> Self {
        if let RowSource::Json(_) = self.source {
            return self.read_by(self.source.clone().grouped(each));
        }
        let mut list = Tokens::new(self.body.clone()).inside_brackets();
        for joiner in ['\u{A0}', ','] {
            if each == 1 && self.body.rest.contains(joiner) && groups_thousands(&list, joiner) {
                list.joiners.push(joiner);
            }
        }
        self.read_by(RowSource::Printout(Printout::flat(list)).grouped(each))
    }

    /// The same rows under `header`, which is no longer taken for a title.
    pub(crate) fn under(self, header: HeaderRow) -> Self {
        Self::new(self.body, self.source, Some(header))
    }

    /// Whether `column` rises by 1 through the first `rows`, of which there are at least two.
    pub(crate) fn counts_up(&self, column: usize, rows: usize) -> bool {
        self.sample.len() > 1
            && self.sample.windows(2).take(rows - 1).all(|pair| rises(pair, column))
    }

    /// Whether each line is one number, though it may have spaces or commas in it.
    pub(crate) fn is_one_a_line(&self) -> bool {
        let may_be = self.sample.len() > 1 && self.width <= 3 && !self.counts_up(0, 3);
        may_be && self.one_a_line().sample.iter().all(|row| row.guess(0).is_some())
    }

    /// Whether lines of three or more numbers may be a table and not a wrapped list.
    pub(crate) fn has_columns(&self) -> bool {
        let [_, .., last] = &self.sample[..] else { return false };
        let runs_on = self.first_line().trim_end().ends_with(',');
        let is_even = last.fields.len() == self.width && !runs_on;
        let has_index =
            self.sample.len() > 2 && (0..self.width).any(|column| self.counts_up(column, 8));
        has_index || is_even && self.width <= 4
    }

    /// The first line of the rows.
    pub(crate) fn first_line(&self) -> &'a str {
        self.body.filled().next().map_or("", |line| line.data)
    }

    /// An error that names the first line of the rows.
    pub(crate) fn refusal(&self, cause: Message) -> Error {
        fault(self.body.number, cause)
    }

    /// Every row. What is taken for granted on the way is added to `warnings`.
    pub(crate) fn rows(
        &self,
        warnings: &mut Vec<String>,
        monitor: &Monitor,
    ) -> impl Iterator<Item = Result<Row<'a>>> {
        warnings.extend_from_slice(&self.warnings);
        let mut source = self.source.clone();
        // Outside a column or quotes, `1,024` may be two numbers. That earns one warning.
        let mut may_be_several = match self.style {
            RowStyle::List => true,
            RowStyle::Lines(Separator::None) => !self.body.rest.contains('"'),
            _ => false,
        };
        let mut next = move |count: usize| {
            let Some(row) = source.next_row(self.header.as_ref())? else {
                if source.is_in_brackets() {
                    warnings.push("the list's bracket never closes, so it may be cut short".into());
                }
                return Ok(None);
            };
            if count.is_multiple_of(BATCH) {
                let done = self.body.offset_of(row.field(0));
                monitor.report("reading", done as u64, self.body.rest.len() as u64)?;
            }
            if may_be_several && row.field(0).contains([',', ' ', '\u{A0}']) {
                may_be_several = false;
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

    /// Whether `column` of `row` holds a number that is past 64 bits.
    pub(crate) fn is_too_large(&self, row: &Row, column: usize) -> bool {
        number::read(row.field(column), self.decimal, self.thousands()) == Err(number::TOO_LARGE)
    }

    /// Spreadsheets part fields with semicolons where the comma is the decimal mark.
    fn thousands(&self) -> char {
        if self.style == RowStyle::Lines(Separator::Mark(';')) { '.' } else { ',' }
    }

    /// The number in `column` of `row`, which an error calls `name`.
    pub(crate) fn number(&self, row: &Row, column: usize, name: &str) -> Result<i64> {
        let text = row.field(column);
        if text.is_empty() {
            return Err(fault(row.line, format!("the {name} is missing; fill it in")));
        }
        number::read(text, self.decimal, self.thousands())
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
            && (number::guess(text).is_none() || groups().count() > 2 && !is_padded)
        {
            return false;
        }
    }
    values > 1 || is_padded
}
