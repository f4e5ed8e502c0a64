//! Reads a printed list, and tells it from its label and from the notes around it.

use super::header::ColumnKind;
use super::lines::{TextLines, clean, words};
use super::number::{is_number, is_value};
use super::row::{Row, fault, quoted};
use super::tokens::{CLOSERS, OPENERS, Token, Tokens, is_separator};
use crate::base::error::{Error, Result};

/// How many bytes of a line show where its list begins.
const BYTES_AHEAD: usize = 1_000;
/// How many tokens show what the first brackets hold.
const TOKENS_AHEAD: usize = 2_000;
/// Fewer numbers after a label are a note, such as `Piece: (1, 2)`.
const SHORTEST_LIST: usize = 3;

fn is_word(text: &str) -> bool {
    text.starts_with(char::is_alphabetic)
}

/// Whether `text` begins with `wanted` values, a record with a position, or a bracket that stays open.
fn is_list(text: &str, wanted: usize) -> bool {
    let mut tokens = Tokens::new(TextLines::new(text));
    let mut values = 0;
    let mut is_record = false;
    while values < wanted {
        match tokens.next() {
            Some(Token::Key(key)) if tokens.depth > 0 && ColumnKind::of(key).is_position() => {
                return !tokens.rest.trim_start().starts_with(OPENERS);
            }
            Some(Token::Key(_)) if tokens.depth > 0 => is_record = true,
            Some(Token::Value(_)) if is_record => {}
            Some(Token::Value(value)) if is_value(value) => values += 1,
            Some(Token::Open | Token::Close) => {}
            None => return tokens.depth > 0 && !is_record,
            _ => return false,
        }
    }
    true
}

/// Whether `line` begins a list that no table could be: in brackets, or a chain such as `1->8->5`.
pub(super) fn opens_list(line: &str) -> bool {
    let line = clean(&line[..line.floor_char_boundary(BYTES_AHEAD)]);
    if line.starts_with(OPENERS) {
        return line.starts_with("[{")
            || words(line).next().is_none_or(is_value)
            || is_list(line, SHORTEST_LIST);
    }
    let is_chain = ["->", "→", "，", "、"].iter().any(|mark| line.matches(mark).count() > 1);
    is_chain && line.starts_with(char::is_numeric)
}

/// Where the list begins in `path = np.array([1, 10`, `Out[3]= {1, 10` or `A316667 1, 10, 3`.
pub(super) fn after_label(line: &str) -> Option<usize> {
    let line = &line[..line.floor_char_boundary(BYTES_AHEAD)];
    if !is_word(line.trim_start()) && is_list(line, SHORTEST_LIST) {
        return None;
    }
    let is_labelled = |at: &usize| {
        let (label, list) = line.split_at(*at);
        label.contains(|c: char| c.is_alphabetic() || c == '%' || c == '=')
            && is_list(list, SHORTEST_LIST)
    };
    let colons = line.match_indices([':', '=', '>']).map(|(at, _)| at + 1);
    let brackets = line.match_indices(OPENERS).map(|(at, _)| at);
    colons.chain(brackets).find(is_labelled).or_else(|| {
        // With no mark to end it, a label is plain words or an A-number, and the list is longer.
        let is_name = |word: &&str| {
            word.len() > 2 && is_word(word) && !word.contains([',', ';']) && !is_value(word.trim())
        };
        let at = line.split_inclusive(' ').take_while(is_name).map(str::len).sum();
        (at > 0 && is_list(&line[at..], 2 * SHORTEST_LIST)).then_some(at)
    })
}

/// Whether `line` is data. Damaged data counts, so that it is refused and not dropped.
pub(super) fn is_data(line: &str) -> bool {
    let is_prompt = line.strip_prefix("? ").is_some_and(is_word);
    let values = words(line).filter(|word| is_value(word)).count();
    let is_numbers = words(line).next().is_some_and(is_number) || 2 * values >= words(line).count();
    is_numbers && !is_prompt || opens_list(line)
}

/// Whether `text`, after the end of a list, may be more of it, unlike `dtype=int64`.
pub(super) fn is_more_data(text: &str) -> bool {
    let numbers = words(text).filter(|word| is_value(word)).count();
    let is_note = is_word(clean(text)) && (numbers < 2 || text.contains([':', '=']));
    !is_note && text.contains(char::is_numeric) && is_data(text) || after_label(text).is_some()
}

/// The rows that are still to be read from a printed list.
#[derive(Clone)]
pub(super) struct Printout<'a> {
    pub(super) tokens: Tokens<'a>,
    /// How many brackets are open inside a row, unless the list is flat.
    pub(super) tuple_depth: Option<usize>,
    /// The keys of the first row, if it is a record.
    pub(super) keys: Vec<&'a str>,
}

impl<'a> Printout<'a> {
    /// The list in `body`. Its first brackets show whether it holds tuples, records or numbers.
    pub(super) fn new(body: &TextLines<'a>) -> Self {
        let tokens = Tokens::new(body.clone());
        let inside = tokens.clone().inside_brackets();
        let depth = inside.depth;
        let mut ahead = inside.clone();
        let mut keys = Vec::new();
        let mut values = 0;
        while depth > 0 && ahead.depth >= depth && keys.len() + values < TOKENS_AHEAD {
            match ahead.next() {
                Some(Token::Key(key)) if values == 0 || !keys.is_empty() => keys.push(key),
                Some(Token::Value(_)) => values += 1,
                Some(Token::Open | Token::Close) => {}
                _ => break,
            }
        }
        let has_sibling = ahead.depth < depth && ahead.next() == Some(Token::Open);
        if has_sibling || !keys.is_empty() || depth > 1 && values == 2 {
            return Self { tokens, tuple_depth: Some(depth), keys };
        }
        Self::flat(inside)
    }

    /// A list of numbers, whose opening brackets `tokens` has passed.
    pub(super) fn flat(tokens: Tokens<'a>) -> Self {
        Self { tokens, tuple_depth: None, keys: Vec::new() }
    }

    pub(super) fn next_row(&mut self) -> Result<Option<Row<'a>>> {
        match self.tuple_depth {
            Some(depth) => next_tuple(&mut self.tokens, depth, &self.keys),
            None => next_value(&mut self.tokens),
        }
    }
}

/// The next value of a flat list, as a row.
fn next_value<'a>(tokens: &mut Tokens<'a>) -> Result<Option<Row<'a>>> {
    match tokens.next() {
        Some(Token::Value(word) | Token::Key(word)) => {
            Ok(Some(Row { line: tokens.line, fields: vec![word] }))
        }
        // The OEIS ends its terms with `(list; graph; refs)`.
        Some(Token::Open) if tokens.depth > 1 || tokens.rest.contains(char::is_numeric) => {
            Err(stray_bracket(tokens.line))
        }
        Some(_) => finish(tokens).map(|()| None),
        None => Ok(None),
    }
}

/// The values in the next brackets that are `depth` deep. Those of a record follow the order of `keys`.
fn next_tuple<'a>(tokens: &mut Tokens<'a>, depth: usize, keys: &[&str]) -> Result<Option<Row<'a>>> {
    loop {
        match tokens.next() {
            None => return Ok(None),
            Some(Token::Open) if tokens.depth == depth => break,
            Some(Token::Close) if tokens.depth == 0 => finish(tokens)?,
            Some(Token::Key(_)) if depth > 1 => finish(tokens)?,
            Some(Token::Key(word) | Token::Value(word)) => return Err(outside(tokens.line, word)),
            _ => {}
        }
    }
    let line = tokens.line;
    let mut fields = vec![""; keys.len()];
    let mut last_key = None;
    while let Some(token) = tokens.next()
        && tokens.depth >= depth
    {
        match (token, last_key.take()) {
            (Token::Open, _) if keys.is_empty() => return Err(stray_bracket(tokens.line)),
            (Token::Key(word) | Token::Value(word), _) if keys.is_empty() => fields.push(word),
            (Token::Key(key), _) => last_key = Some(key),
            (Token::Value(value), Some(key)) => {
                if let Some(column) = keys.iter().position(|known| *known == key) {
                    fields[column] = value;
                }
            }
            (Token::Value(value), None) if tokens.depth == depth => {
                let cause = format!("{} has no key; give it one", quoted(value));
                return Err(fault(tokens.line, cause));
            }
            _ => {}
        }
    }
    Ok(Some(Row { line, fields }))
}

/// Passes over what follows a list, such as `, dtype=int64)`, and refuses more data.
fn finish(tokens: &mut Tokens) -> Result<()> {
    let below = tokens.lines.by_ref().map(|line| (line.number, line.data));
    for (line, text) in [(tokens.line, std::mem::take(&mut tokens.rest))].into_iter().chain(below) {
        let text = text.trim_start_matches(|c| is_separator(c) || CLOSERS.contains(&c) || c == '.');
        if is_more_data(text) {
            return Err(outside(line, text));
        }
    }
    tokens.depth = 0;
    Ok(())
}

fn stray_bracket(line: usize) -> Error {
    let remedy =
        "give one list, of squares or of (x, y) pairs, and write negative numbers with `-`";
    fault(line, format!("a bracket opens where none belongs; {remedy}"))
}

fn outside(line: usize, text: &str) -> Error {
    fault(line, format!("{} is outside the brackets; give one list, in full", quoted(text)))
}
