//! Cuts a printed list into brackets, keys and values, whatever language printed it.

use super::lines::{Lines, clean, fault, is_padding, quoted};
use super::number;
use crate::base::error::{Error, Result};

pub(super) const OPENERS: [char; 3] = ['[', '(', '{'];
pub(super) const CLOSERS: [char; 3] = [']', ')', '}'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Open,
    Close,
    /// The name in `"x": 1`, `x=1` or `:x => 1`.
    Key(&'a str),
    Value(&'a str),
}

/// A place in a list.
#[derive(Clone)]
pub(super) struct Tokens<'a> {
    pub(super) lines: Lines<'a>,
    /// What is left of the current line.
    pub(super) rest: &'a str,
    pub(super) line: usize,
    /// How many brackets are open.
    pub(super) depth: usize,
    /// The line of a `...`, after which no value may come.
    ellipsis: Option<usize>,
    /// Characters that, between two digits, are part of a number.
    joiners: Vec<char>,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(lines: Lines<'a>) -> Self {
        let joiners = vec!['\u{2009}', '\u{202F}'];
        Self { line: lines.number, lines, rest: "", depth: 0, ellipsis: None, joiners }
    }

    /// The place after the brackets that open here.
    pub(super) fn inside_brackets(mut self) -> Self {
        let mut ahead = self.clone();
        while let Ok(Some(Token::Open)) = ahead.next() {
            self = ahead.clone();
        }
        self
    }

    /// Keeps numbers such as `1,024` whole, if the list consistently writes them so. Gives the
    /// first of them with its line.
    pub(super) fn join_thousands(&mut self, joiner: char) -> Option<(usize, &'a str)> {
        let mut ahead = self.clone();
        ahead.joiners.push(joiner);
        let joiners = ahead.joiners.clone();
        let mut first = None;
        let mut values = 0_usize;
        let mut padded = false;
        while let Ok(Some(token)) = ahead.next() {
            let Token::Value(value) = token else { continue };
            values += 1;
            if value.contains(joiner) {
                // Nobody writes a square as `024`, but `101,102,103,104` is four of them.
                padded |=
                    value.split(joiner).any(|group| group.len() == 3 && group.starts_with('0'));
                if number::whole(value).is_none() || value.split(joiner).count() > 3 && !padded {
                    return None;
                }
                first.get_or_insert((ahead.line, value));
            }
        }
        if first.is_none() || values < 2 && !padded {
            return None;
        }
        self.joiners = joiners;
        first
    }

    /// The next token, or `None` at the end of the file.
    pub(super) fn next(&mut self) -> Result<Option<Token<'a>>> {
        loop {
            self.skip_separators()?;
            if self.rest.is_empty() {
                let Some(line) = self.lines.find(|line| !line.data.is_empty()) else {
                    return Ok(None);
                };
                self.rest = without_position(line.data).trim_start_matches(is_separator);
                self.line = line.number;
            } else if let Some(rest) = self.rest.strip_prefix(OPENERS) {
                self.rest = rest;
                self.depth += 1;
                return Ok(Some(Token::Open));
            } else if let Some(rest) = self.rest.strip_prefix(CLOSERS) {
                let unopened =
                    || fault(self.line, "a bracket closes that was not opened; remove it");
                self.depth = self.depth.checked_sub(1).ok_or_else(unopened)?;
                self.rest = rest;
                return Ok(Some(Token::Close));
            } else if let Some(token) = self.word()? {
                return Ok(Some(token));
            }
        }
    }

    /// Moves to the next token of this line, refusing a gap such as `1,,3`.
    fn skip_separators(&mut self) -> Result<()> {
        let rest = self.rest.trim_start_matches(is_separator);
        let marks = self.rest[..self.rest.len() - rest.len()].matches([',', ';', '|']).count();
        self.rest = rest.strip_prefix("->").map_or(rest, str::trim_start);
        if marks > 1 && !self.rest.is_empty() {
            let cause = format!("a value is missing before {}; fill it in", quoted(self.rest));
            return Err(fault(self.line, cause));
        }
        Ok(())
    }

    /// Moves past one word. A type's name, a `...` and a closing full stop are no tokens.
    fn word(&mut self) -> Result<Option<Token<'a>>> {
        let (mut word, rest) = self.rest.split_at(self.word_length());
        self.rest = rest;
        if !word.starts_with(char::is_numeric) && !number::is_value(clean(word)) {
            let after = rest.trim_start();
            if let Some(rest) = after.strip_prefix("=>").or(after.strip_prefix([':', '='])) {
                self.rest = rest;
                return Ok(Some(Token::Key(clean(word))));
            }
            if word.starts_with(char::is_alphabetic) && after.starts_with(OPENERS) {
                // `np.int64(7)` is 7, and `Point(2, 1)` is a pair in brackets.
                let inside = after[1..].split_inclusive([')', '(', ',', ' ']).next();
                let inside = inside.and_then(|inside| inside.strip_suffix(')'));
                let Some(inside) = inside.filter(|inside| !inside.is_empty()) else {
                    return Ok(None);
                };
                self.rest = &after[inside.len() + 2..];
                word = inside;
            }
        }
        let value = before_ellipsis(word).unwrap_or(word);
        let is_dots = value.is_empty() || value == ".";
        if let Some(line) = self.ellipsis
            && !is_dots
        {
            return Err(left_out(line));
        }
        if is_dots || value.len() < word.len() {
            self.ellipsis = Some(self.line);
        }
        // R, Python 2 and JavaScript mark long integers with a letter.
        let bare = value.strip_suffix(['L', 'n']).filter(|bare| bare.parse::<i64>().is_ok());
        Ok((!is_dots).then(|| Token::Value(clean(bare.unwrap_or(value)))))
    }

    fn word_length(&self) -> usize {
        let text = self.rest;
        if let Some(quote) = text.chars().next().filter(|first| matches!(first, '"' | '\'')) {
            let mut quotes = text.match_indices(quote).skip(1);
            if let Some((close, _)) = quotes.find(|(at, _)| !text[..*at].ends_with('\\')) {
                return close + 1;
            }
        }
        let may_be_key = !text.starts_with(|c: char| c.is_numeric() || c == '-');
        let ends_word = |&(at, c): &(usize, char)| {
            let joins = || {
                self.joiners.contains(&c)
                    && text[..at].ends_with(char::is_numeric)
                    && text[at + c.len_utf8()..].starts_with(char::is_numeric)
            };
            match c {
                '0'..='9' => false,
                ':' | '=' => may_be_key,
                '-' => text[at..].starts_with("->"),
                _ => is_separator(c) && !joins() || OPENERS.contains(&c) || CLOSERS.contains(&c),
            }
        };
        text.char_indices().skip(1).find(ends_word).map_or(text.len(), |(at, _)| at)
    }
}

pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '→' | '，' | '、') || is_padding(c)
}

/// `line` without the count that R (`[18] 24 45`), PHP (`[3] => 6`) or a browser (`(20) [1`)
/// puts first.
fn without_position(line: &str) -> &str {
    let Some(counted) = line.trim_start().strip_prefix(['[', '(']) else { return line };
    let after = counted.trim_start_matches(char::is_numeric);
    let values =
        after.strip_prefix("] ").map(|rest| rest.trim_start_matches(['=', '>', ' ', '\t']));
    let values = values.filter(|values| values.starts_with(char::is_numeric));
    let list = after.strip_prefix(") ").filter(|list| list.starts_with('['));
    if after.len() < counted.len() { values.or(list).unwrap_or(line) } else { line }
}

/// What comes before the `...` or `…` that ends `text`, if one does.
pub(super) fn before_ellipsis(text: &str) -> Option<&str> {
    (text.ends_with("..") || text.ends_with('…')).then(|| text.trim_end_matches(['.', '…']))
}

/// The error for a `...` that has data after it.
pub(super) fn left_out(line: usize) -> Error {
    fault(line, "`...` leaves out some of the values; print or save them in full")
}
