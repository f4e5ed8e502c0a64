//! Cuts text into numbered lines, and parts the data on a line from its comment.

use super::number;

/// One line of the file, or several if a quoted field runs across them.
#[derive(Clone, Copy)]
pub(super) struct TextLine<'a> {
    /// Counted from 1.
    pub(super) number: usize,
    pub(super) text: &'a str,
    /// Everything before the comment. It is empty if that is only separators or decoration.
    pub(super) data: &'a str,
}

/// The lines that are still to be read, and the number of the next.
#[derive(Clone)]
pub(super) struct TextLines<'a> {
    pub(super) rest: &'a str,
    pub(super) number: usize,
}

impl<'a> TextLines<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text, number: 1 }
    }

    /// How many bytes come before `part`, which is a slice of the remaining text.
    pub(super) fn offset_of(&self, part: &str) -> usize {
        part.as_ptr().addr().saturating_sub(self.rest.as_ptr().addr()).min(self.rest.len())
    }

    /// Moves on to `part`, which is a slice of the remaining text, and gives its line.
    pub(super) fn advance_to(&mut self, part: &str) -> usize {
        let (before, rest) = self.rest.split_at(self.offset_of(part));
        *self = Self { rest, number: self.number + count_line_ends(before.as_bytes()) };
        self.number
    }

    /// The lines ahead that have data.
    pub(super) fn filled(&self) -> impl Iterator<Item = TextLine<'a>> + use<'a> {
        self.clone().filter(|line| !line.data.is_empty())
    }

    /// `data`, from the line just read, without its closing `...` if no number follows that.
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

impl<'a> Iterator for TextLines<'a> {
    type Item = TextLine<'a>;

    fn next(&mut self) -> Option<TextLine<'a>> {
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
        Some(TextLine { number, text, data: if is_blank(data) { "" } else { data } })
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

fn count_line_ends(bytes: &[u8]) -> usize {
    (0..bytes.len()).filter(|&at| line_end(&bytes[at..]) == 1).count()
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
    let line_ends = count_line_ends(&bytes[open..close]);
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
    // Most fields are plain numbers, and a file may have many millions.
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
