//! Cuts text into numbered lines, and each line into its data and its comment.

use super::fields::{closing_quote, is_padding};

/// One line of the file, or several if a quoted field runs across them.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// Counted from 1.
    pub(super) number: usize,
    /// Everything before the comment. Empty if that is only separators or decoration.
    pub(super) data: &'a str,
    /// Everything from the comment's marker on.
    pub(super) comment: &'a str,
}

/// A place in the text, and an iterator over the lines from there on.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    rest: &'a str,
    number: usize,
}

impl<'a> Lines<'a> {
    /// The start of `text`.
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text, number: 1 }
    }

    /// The next line that has data.
    pub(super) fn next_filled(&mut self) -> Option<Line<'a>> {
        self.find(|line| !line.data.is_empty())
    }

    /// The lines that have data, leaving this place as it is.
    pub(super) fn filled(&self) -> impl Iterator<Item = Line<'a>> + use<'a> {
        self.clone().filter(|line| !line.data.is_empty())
    }

    /// Moves past `prefix`, if the next line begins with it.
    pub(super) fn skip_prefix(&mut self, prefix: &str) {
        self.rest = self.rest.strip_prefix(prefix).unwrap_or(self.rest);
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let text = self.rest;
        if text.is_empty() {
            return None;
        }
        let bytes = text.as_bytes();
        let number = self.number;
        let mut comment = None;
        let mut end = 0;
        while let Some(&byte) = bytes.get(end) {
            match byte {
                b'\n' | b'\r' | 0xC2 | 0xE2 if line_end(&bytes[end..]) > 0 => break,
                b'#' | b'%' | b'/' if comment.is_none() && opens_comment(text, end) => {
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
        self.rest = &text[end + line_end(&bytes[end..])..];
        self.number += 1;
        let (data, comment) = text[..end].split_at(comment.unwrap_or(end));
        Some(Line { number, data: if is_blank(data) { "" } else { data }, comment })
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
    let is_edge = |byte: Option<&u8>| byte.is_none_or(|byte| b",;|\t \r\n".contains(byte));
    if !is_edge(bytes[..open].last()) {
        return None;
    }
    let close = open + closing_quote(&bytes[open..])?;
    let line_ends = (open..close).filter(|&at| line_end(&bytes[at..]) == 1).count();
    // A stray quote or a ditto mark must not swallow the rows below it.
    let well_formed = is_edge(bytes.get(close + 1)) && line_end(&bytes[open + 1..]) == 0;
    (line_ends == 0 || well_formed).then_some((close, line_ends))
}

/// Whether the `#`, `%` or `/` at `at` begins a comment.
fn opens_comment(text: &str, at: usize) -> bool {
    let (before, marked) = text.split_at(at);
    let after = &marked[1..];
    let opens_line = || before.trim_end_matches(is_padding).is_empty();
    if marked.starts_with('%') {
        return opens_line();
    }
    if marked.starts_with('/') {
        return after.starts_with('/') && !before.ends_with(':');
    }
    if is_spreadsheet_error(after) {
        return false;
    }
    // Some cells hold a `#`: `Step #`, `C#`, `#ff0000`.
    let in_cell = after.starts_with([',', ';', '|'])
        || before.ends_with(char::is_alphabetic)
        || before.ends_with([',', ';', '|']) && after.starts_with(char::is_alphanumeric);
    !in_cell || opens_line()
}

/// Whether the text after a `#` makes it `#N/A`, `#REF!` or the like, which is lost data.
fn is_spreadsheet_error(after: &str) -> bool {
    let is_code = |c: char| c.is_ascii_uppercase() || c == '/' || c == '0';
    let rest = after.trim_start_matches(is_code);
    match &after[..after.len() - rest.len()] {
        "" => false,
        "N/A" | "N/B" | "N/D" | "NV" => true,
        _ => rest.starts_with(['!', '?']),
    }
}

/// Whether `data` is an empty row, a table's rule or a Markdown fence.
fn is_blank(data: &str) -> bool {
    if data.starts_with(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let data = data.trim_matches(is_padding);
    let only = |allowed: &str| data.chars().all(|c| is_padding(c) || allowed.contains(c));
    let is_fence = |language: &str| language.chars().all(char::is_alphabetic);
    // A lone `""` is how CSV writers mark a missing value in a single column.
    (only(",;|\"") && data != "\"\"")
        || (only("-=+|:") && ["---", "===", "-|", "-:"].iter().any(|s| data.contains(s)))
        || data.strip_prefix("```").is_some_and(is_fence)
}
