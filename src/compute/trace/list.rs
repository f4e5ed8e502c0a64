//! Cuts a pasted list into values and brackets, whatever its line breaks.

use super::fields::{clean, closing_quote, is_padding};
use super::lines::Lines;
use super::{Refusal, number, quoted};

/// The brackets that open a list.
pub(super) const OPENERS: [char; 3] = ['[', '(', '{'];
/// The brackets that close a list.
pub(super) const CLOSERS: [char; 3] = [']', ')', '}'];
/// The no-break space, which stands both between squares and between thousands.
const NO_BREAK: char = '\u{A0}';

/// A part of a list.
pub(super) enum Token<'a> {
    Open,
    Close,
    Value(&'a str),
}

/// A place in a list.
#[derive(Clone)]
pub(super) struct Tokens<'a> {
    lines: Lines<'a>,
    rest: &'a str,
    /// The line of the last token.
    pub(super) line: usize,
    /// How many brackets are open.
    pub(super) depth: usize,
    /// The line of a `...`, after which no value may come.
    ellipsis: Option<usize>,
    /// Characters that, between two digits, are part of a number.
    joiners: Vec<char>,
    /// R prints each line of a vector after its position: `[1]`, `[18]`.
    numbered_lines: bool,
}

impl<'a> Tokens<'a> {
    /// The start of the list in `lines`.
    pub(super) fn new(lines: Lines<'a>) -> Self {
        let first = lines.filled().next();
        Self {
            numbered_lines: first.is_some_and(|line| after_position(line.data).is_some()),
            lines,
            rest: "",
            line: 0,
            depth: 0,
            ellipsis: None,
            joiners: vec!['\u{2009}', '\u{202F}'],
        }
    }

    /// Keeps numbers such as `1,024` whole if the list consistently writes them so.
    pub(super) fn join_thousands(&mut self, warnings: &mut Vec<String>) {
        for joiner in [NO_BREAK, ','] {
            self.joiners.push(joiner);
            match self.clone().first_joined(joiner) {
                Some((line, value)) => warnings.push(read_as_one(line, value)),
                None => drop(self.joiners.pop()),
            }
        }
    }

    /// The first value with `joiner` in it, if all such values are single numbers.
    fn first_joined(mut self, joiner: char) -> Option<(usize, &'a str)> {
        if !self.lines.filled().any(|line| line.data.contains(joiner)) {
            return None;
        }
        let (mut first, mut values, mut padded) = (None, 0_usize, false);
        while let Ok(Some(token)) = self.next() {
            let Token::Value(value) = token else { continue };
            values += 1;
            if value.contains(joiner) {
                // Nobody writes a square as `024`, but `101,102,103,104` is four of them.
                let groups = || value.split(joiner);
                padded |= groups().any(|group| group.len() == 3 && group.starts_with('0'));
                if !number::is_whole(value) || groups().count() > 3 && !padded {
                    return None;
                }
                first.get_or_insert((self.line, value));
            }
        }
        first.filter(|_| values > 1 || padded)
    }

    /// The next token, or `None` at the end of the file.
    pub(super) fn next(&mut self) -> Result<Option<Token<'a>>, Refusal> {
        loop {
            self.skip_separators()?;
            if self.rest.is_empty() {
                let Some(line) = self.lines.next_filled() else {
                    return Ok(None);
                };
                let data = after_position(line.data).filter(|_| self.numbered_lines);
                self.rest = data.unwrap_or(line.data).trim_start_matches(is_separator);
                self.line = line.number;
            } else if let Some(rest) = self.rest.strip_prefix(OPENERS) {
                self.rest = rest;
                self.depth += 1;
                return Ok(Some(Token::Open));
            } else if let Some(rest) = self.rest.strip_prefix(CLOSERS) {
                self.rest = rest;
                self.depth = self.depth.checked_sub(1).ok_or_else(|| {
                    Refusal::at(self.line, "a bracket closes that was not opened; remove it")
                })?;
                return Ok(Some(Token::Close));
            } else if let Some(value) = self.take_value()? {
                return Ok(Some(Token::Value(value)));
            }
        }
    }

    /// Moves to the next token of this line, refusing a gap such as `1,,3`.
    fn skip_separators(&mut self) -> Result<(), Refusal> {
        let mut marks = 0;
        loop {
            let rest = self.rest.trim_start_matches(|c| {
                marks += usize::from(matches!(c, ',' | ';' | '|'));
                is_separator(c)
            });
            self.rest = rest.strip_prefix("->").unwrap_or(rest);
            if self.rest.len() == rest.len() {
                break;
            }
        }
        if marks > 1 && !self.rest.is_empty() {
            let before = quoted(self.rest);
            let cause = format!("a value is missing before {before}; fill it in");
            return Err(Refusal::at(self.line, cause));
        }
        Ok(())
    }

    /// Moves past one word, and returns it unless it is only a `...` or a closing full stop.
    fn take_value(&mut self) -> Result<Option<&'a str>, Refusal> {
        let text = self.rest;
        let ends_word = |&(at, c): &(usize, char)| {
            if c.is_ascii_digit() {
                return false;
            }
            let joins = self.joiners.contains(&c)
                && text[..at].ends_with(char::is_numeric)
                && text[at + c.len_utf8()..].starts_with(char::is_numeric);
            let is_bracket = OPENERS.contains(&c) || CLOSERS.contains(&c);
            is_separator(c) && !joins || is_bracket || text[at..].starts_with("->")
        };
        let end = match closing_quote(text.as_bytes()) {
            Some(close) => close + 1,
            None => {
                let found = text.char_indices().skip(1).find(ends_word);
                found.map_or(text.len(), |(at, _)| at)
            }
        };
        let (word, rest) = text.split_at(end);
        self.rest = rest;
        let before_dots = before_ellipsis(word).or((word == ".").then_some(""));
        let value = before_dots.unwrap_or(word);
        if let Some(line) = self.ellipsis.filter(|_| !value.is_empty()) {
            return Err(left_out(line));
        }
        if before_dots.is_some() {
            self.ellipsis = Some(self.line);
        }
        Ok((!value.is_empty()).then(|| clean(value)))
    }
}

/// Whether `c` stands between the values of a list.
fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '→' | '，' | '、') || is_padding(c)
}

/// Whether `line` links three values or more with marks that no table uses, as in `1->8->5`.
pub(super) fn is_chain(line: &str) -> bool {
    ["->", "→", "，", "、"].iter().any(|mark| line.matches(mark).nth(1).is_some())
}

/// The rest of a line that opens like R's `[18] 24 45`.
fn after_position(line: &str) -> Option<&str> {
    let (position, rest) = line.trim_start().strip_prefix('[')?.split_once("] ")?;
    let has_values = rest.trim_start().starts_with(char::is_numeric);
    (has_values && position.parse::<usize>().is_ok()).then_some(rest)
}

/// What comes before the `...` or `…` that ends `text`, if one does.
pub(super) fn before_ellipsis(text: &str) -> Option<&str> {
    (text.ends_with("..") || text.ends_with('…')).then(|| text.trim_end_matches(['.', '…']))
}

/// The refusal of a `...` that has data after it.
pub(super) fn left_out(line: usize) -> Refusal {
    let cause = "`...` leaves out part of the walk; save the trace in full";
    Refusal::at(line, cause)
}

/// The warning for a number that could also be two.
pub(super) fn read_as_one(line: usize, value: &str) -> String {
    let value = quoted(value);
    format!("line {line}: {value} was read as one square; if it is more, give each its own line")
}
