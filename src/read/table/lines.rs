//! Cuts text into numbered lines, and a line into its fields and its comment.

use std::fmt::Display;

use super::number;
use crate::base::error::Error;

/// More columns than a spreadsheet has. A longer line is a list, which is not read by fields.
const MOST_FIELDS: usize = 20_000;

/// One line of the file, or several if a quoted field runs across them.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    /// Counted from 1.
    pub(super) number: usize,
    pub(super) text: &'a str,
    /// Everything before the comment. Empty if that is only separators or decoration.
    pub(super) data: &'a str,
}

/// A place in the text, and an iterator over the lines from there on.
#[derive(Clone)]
pub(crate) struct Lines<'a> {
    pub(super) rest: &'a str,
    pub(super) number: usize,
}

impl<'a> Lines<'a> {
    /// The lines that have data, leaving this place as it is.
    pub(super) fn filled(&self) -> impl Iterator<Item = Line<'a>> + use<'a> {
        self.clone().filter(|line| !line.data.is_empty())
    }

    /// `data`, from the line before this place, without a `...` that no number follows.
    pub(super) fn without_ellipsis(&self, data: &'a str) -> &'a str {
        if data.as_bytes().last().is_some_and(u8::is_ascii_digit) {
            return data;
        }
        let short = data.trim_end_matches(|c| is_padding(c) || c == ',' || c == ';');
        let has_dots = short.ends_with("..") || short == "." || short.ends_with('…');
        if has_dots && self.filled().next().is_none_or(|line| !line.data.contains(char::is_numeric))
        {
            return short.trim_end_matches(['.', '…']);
        }
        data
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let Self { rest, number } = *self;
        if rest.is_empty() {
            return None;
        }
        let bytes = rest.as_bytes();
        let mut comment = None;
        let mut end = 0;
        while let Some(&byte) = bytes.get(end) {
            match byte {
                b'\n' | b'\r' | 0xC2 | 0xE2 if line_end(&bytes[end..]) > 0 => break,
                b'#' | b'%' | b'/' if comment.is_none() && opens_comment(rest, end) => {
                    comment = Some(end);
                }
                b'"' if comment.is_none() => {
                    if let Some((close, line_ends)) = quoted_field(bytes, end) {
                        self.number += line_ends;
                        end = close;
                    }
                }
                _ => {}
            }
            end += 1;
        }
        self.rest = &rest[end + line_end(&bytes[end..])..];
        self.number += 1;
        let text = &rest[..end];
        let data = &text[..comment.unwrap_or(end)];
        Some(Line { number, text, data: if is_blank(data) { "" } else { data } })
    }
}

/// The length of the line end that `bytes` begin with, or 0.
fn line_end(bytes: &[u8]) -> usize {
    match bytes {
        // CR CR LF is what Python's csv module writes on Windows unless told otherwise.
        [b'\r', b'\r', b'\n', ..] | [0xE2, 0x80, 0xA8 | 0xA9, ..] => 3,
        [b'\r', b'\n', ..] | [0xC2, 0x85, ..] => 2,
        [b'\r' | b'\n', ..] => 1,
        _ => 0,
    }
}

/// If a quoted field opens at `open`: where it closes, and how many line ends it holds.
fn quoted_field(bytes: &[u8], open: usize) -> Option<(usize, usize)> {
    let is_edge = |byte: Option<&u8>| byte.is_none_or(|byte| b",;|:\t \r\n".contains(byte));
    if !is_edge(bytes[..open].last()) {
        return None;
    }
    let quote_from = |at: usize| Some(at + bytes[at..].iter().position(|byte| *byte == b'"')?);
    let mut close = quote_from(open + 1)?;
    while bytes.get(close + 1) == Some(&b'"') {
        close = quote_from(close + 2)?;
    }
    let line_ends = (open..close).filter(|&at| line_end(&bytes[at..]) == 1).count();
    // A stray quote or a ditto mark must not swallow the rows below it.
    let well_formed = is_edge(bytes.get(close + 1)) && line_end(&bytes[open + 1..]) == 0;
    (line_ends == 0 || well_formed).then_some((close, line_ends))
}

/// Whether the `#`, `%` or `/` at `at` begins a comment.
fn opens_comment(text: &str, at: usize) -> bool {
    let (before, after) = (&text[..at], &text[at + 1..]);
    let last = before.trim_end_matches(is_padding).chars().next_back();
    match text.as_bytes()[at] {
        // PARI numbers its results: `%1 = `.
        b'%' => last.is_none() && !after.trim_start_matches(char::is_numeric).starts_with(" = "),
        b'/' => after.starts_with('/') && last != Some(':'),
        _ if number::is_error_code(after) => false,
        _ if last.is_none() => true,
        _ => {
            // Some cells hold a `#`: `Step #`, `C#`, `#ff0000`, `move #3`.
            let in_cell = after.starts_with([',', ';', '|'])
                || before.ends_with(char::is_alphabetic)
                || before.ends_with([',', ';', '|', '\''])
                    && after.starts_with(char::is_alphanumeric)
                || last.is_some_and(char::is_alphabetic) && after.starts_with(char::is_numeric);
            !in_cell
        }
    }
}

/// Whether `data` is an empty row, or what Markdown, MATLAB and pandas print around numbers.
fn is_blank(data: &str) -> bool {
    if data.starts_with(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let data = data.trim_matches(is_padding);
    let only = |allowed: &str| data.chars().all(|c| is_padding(c) || allowed.contains(c));
    let is_counting = |word: &str| {
        matches!(word, "through" | "and") || word.trim_end_matches(':').parse::<u64>().is_ok()
    };
    // A lone `""` is how CSV writers mark a missing value in a single column.
    (only(",;|\"") && data != "\"\"")
        || (only("-=+|:") && ["---", "===", "-|", "-:"].iter().any(|rule| data.contains(rule)))
        || data.strip_prefix("```").is_some_and(|rest| rest.chars().all(char::is_alphabetic))
        || data.strip_prefix("Column").is_some_and(|rest| rest.split(' ').skip(1).all(is_counting))
        || (data.starts_with("Name: ") || data.starts_with("dtype: ")) && data.contains("dtype: ")
}

/// Whether `c` shows as nothing: a space, a zero-width or direction mark, or DOS's end of file.
pub(super) fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{1A}' | '\u{200B}'..='\u{200F}' | '\u{FEFF}')
}

/// `field` without the padding and quotes around it.
pub(super) fn clean(field: &str) -> &str {
    if let [b'-' | b'0'..=b'9', .., b'0'..=b'9'] | [b'0'..=b'9'] = field.as_bytes() {
        return field;
    }
    field.trim_matches(|c| is_padding(c) || "\"'`“”‘’".contains(c))
}

/// The first few words of a line whose separator is not known yet.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|c: char| c.is_whitespace() || ",;|[](){}→，、".contains(c));
    words.map(clean).filter(|word| !word.is_empty()).take(64)
}

/// What stands between the fields of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Separator {
    /// One character, so a field can be empty.
    Mark(char),
    /// A run of spaces. No-break spaces group thousands, unless the line has no others.
    Spaces,
    /// Nothing: the line is one value.
    None,
}

impl Separator {
    /// The separator that a line of numbers appears to use.
    pub(super) fn of(line: &str) -> Self {
        match [';', '|', ','].into_iter().find(|mark| line.contains(*mark)) {
            Some(mark) if mark != ',' || !is_spaced(line) => Self::Mark(mark),
            _ => Self::Spaces,
        }
    }

    /// The separator in the `sep=;` line that Excel understands.
    pub(super) fn declared(line: &str) -> Option<Self> {
        let (key, value) = line.split_once('=')?;
        let mark = value.chars().next().filter(|c| *c == '\t' || c.is_ascii_punctuation())?;
        clean(key).eq_ignore_ascii_case("sep").then_some(Self::Mark(mark))
    }

    /// The fields of `line` up to the last that is filled, without quotes and padding.
    pub(super) fn fields(self, line: &str) -> Vec<&str> {
        let mut fields = match self {
            Self::Mark(mark) => split(line, |c| c == mark),
            // A b-file may have many millions of lines.
            Self::Spaces if line.bytes().all(|byte| byte.is_ascii() && byte != b'"') => {
                line.split_ascii_whitespace().take(MOST_FIELDS).map(clean).collect()
            }
            Self::Spaces if line.trim().contains([' ', '\t']) => {
                split(line, |c| matches!(c, ' ' | '\t'))
            }
            Self::Spaces => split(line, char::is_whitespace),
            Self::None => vec![clean(line.trim_matches(|c| is_padding(c) || ",;|".contains(c)))],
        };
        if self == Self::Spaces {
            fields.retain(|field| !field.is_empty());
        }
        while fields.pop_if(|field| field.is_empty()).is_some() {}
        fields
    }
}

/// Whether spaces part whole numbers, so that a comma belongs to its number, as in `7 1,024`.
fn is_spaced(line: &str) -> bool {
    let words = || line.split_ascii_whitespace().map(clean);
    words().nth(1).is_some() && words().all(|word| number::whole(word).is_some())
}

/// Parts `line` outside its quotes. The `csv` crate would take a ditto or an inch mark for a quote
/// that opens, and drop the rows below without a word.
fn split(line: &str, parts: impl Fn(char) -> bool) -> Vec<&str> {
    let has_pairs = line.bytes().filter(|byte| *byte == b'"').count() % 2 == 0;
    let mut is_quoted = false;
    let ends_field = |c| {
        is_quoted ^= has_pairs && c == '"';
        !is_quoted && parts(c)
    };
    line.split(ends_field).take(MOST_FIELDS).map(clean).collect()
}

/// The user's text as a message shows it: in backticks, on one line, and not too long.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 48;
    let mut letters = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let shown: String = letters.by_ref().take(LONGEST).collect();
    format!("`{shown}{}`", if letters.next().is_some() { "…" } else { "" })
}

/// The error for a line.
pub(crate) fn fault(line: usize, cause: impl Display) -> Error {
    Error::request(format!("line {line}: {cause}"))
}
