//! Cuts a printed list into brackets, keys and values, whatever language printed it.

use super::lines::{TextLines, clean, is_padding};
use super::number;

pub(super) const OPENERS: [char; 3] = ['[', '(', '{'];
pub(super) const CLOSERS: [char; 3] = [']', ')', '}'];
/// How many bytes may follow the `...` that closes a list, on its line.
const LONGEST_ENDING: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Open,
    Close,
    /// The name in `"x": 1`, `x=1` or `:x => 1`.
    Key(&'a str),
    /// Any other word. It is empty for the gap in `1,,3`.
    Value(&'a str),
}

/// The tokens that are still to be read.
#[derive(Clone)]
pub(super) struct Tokens<'a> {
    pub(super) lines: TextLines<'a>,
    /// What is left of the current line.
    pub(super) rest: &'a str,
    pub(super) line: usize,
    /// How many brackets are open.
    pub(super) depth: usize,
    /// Characters that, between two digits, are part of a number.
    pub(super) joiners: Vec<char>,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(lines: TextLines<'a>) -> Self {
        Self {
            line: lines.number,
            lines,
            rest: "",
            depth: 0,
            joiners: vec!['\u{2009}', '\u{202F}'],
        }
    }

    /// Moves past the brackets that open here.
    pub(super) fn inside_brackets(mut self) -> Self {
        while self.clone().next() == Some(Token::Open) {
            self.next();
        }
        self
    }

    /// Moves past one word. The name of a type and a closing `...` give no token.
    fn word(&mut self) -> Option<Token<'a>> {
        let (mut word, rest) = self.rest.split_at(self.word_length());
        self.rest = rest;
        if rest.len() < LONGEST_ENDING && !rest.contains(char::is_numeric) {
            word = self.lines.without_ellipsis(word);
        }
        if word.is_empty() {
            return None;
        }
        // R, Python 2 and JavaScript mark long integers with a letter.
        let bare = word.strip_suffix(['L', 'n']).filter(|bare| bare.parse::<i64>().is_ok());
        if bare.is_some() || word.starts_with(char::is_numeric) || number::is_value(clean(word)) {
            return Some(Token::Value(clean(bare.unwrap_or(word))));
        }
        let after = rest.trim_start();
        if let Some(rest) = after.strip_prefix("=>").or(after.strip_prefix([':', '='])) {
            self.rest = rest;
            return Some(Token::Key(clean(word)));
        }
        if word.starts_with(char::is_alphabetic) && after.starts_with(OPENERS) {
            // `np.int64(7)` is 7, and `Point(2, 1)` is a pair in brackets.
            let inside = after[1..].split_inclusive([')', '(', ',', ' ']).next()?;
            let value = inside.strip_suffix(')')?;
            self.rest = &after[1 + inside.len()..];
            return Some(Token::Value(clean(value)));
        }
        Some(Token::Value(clean(word)))
    }

    fn word_length(&self) -> usize {
        let text = self.rest;
        if text.starts_with(['"', '\'']) {
            let mut quotes = text.match_indices(&text[..1]).skip(1);
            if let Some((close, _)) = quotes.find(|(at, _)| !text[..*at].ends_with('\\')) {
                return close + 1;
            }
        }
        let may_be_key = !text.starts_with(|c: char| c.is_numeric() || c == '-');
        let ends_word = |&(at, c): &(usize, char)| match c {
            '0'..='9' => false,
            ':' | '=' => may_be_key,
            '-' => text[at..].starts_with("->"),
            _ if self.joiners.contains(&c) => {
                !text[..at].ends_with(char::is_numeric)
                    || !text[at + c.len_utf8()..].starts_with(char::is_numeric)
            }
            _ => is_separator(c) || OPENERS.contains(&c) || CLOSERS.contains(&c),
        };
        text.char_indices().skip(1).find(ends_word).map_or(text.len(), |(at, _)| at)
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let rest = self.rest.trim_start_matches(is_separator);
            let marks = self.rest[..self.rest.len() - rest.len()].matches([',', ';', '|']).count();
            self.rest = rest.strip_prefix("->").map_or(rest, str::trim_start);
            if self.rest.is_empty() {
                let line = self.lines.find(|line| !line.data.is_empty())?;
                self.rest = without_position(line.data).trim_start_matches(is_separator);
                self.line = line.number;
            } else if marks > 1 {
                return Some(Token::Value(""));
            } else if let Some(rest) = self.rest.strip_prefix(OPENERS) {
                self.rest = rest;
                self.depth += 1;
                return Some(Token::Open);
            } else if let Some(rest) = self.rest.strip_prefix(CLOSERS)
                && self.depth > 0
            {
                self.rest = rest;
                self.depth -= 1;
                return Some(Token::Close);
            } else if let Some(token) = self.word() {
                return Some(token);
            }
        }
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
    let rest = after.get(2..).unwrap_or_default().trim_start_matches(['=', '>', ' ', '\t']);
    let is_position =
        after.starts_with("] ") && rest.starts_with(char::is_numeric) || after.starts_with(") [");
    if is_position && after.len() < counted.len() { rest } else { line }
}
