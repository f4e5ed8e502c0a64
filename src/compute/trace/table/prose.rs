//! Tells numbers from the titles, labels and notes around them, without taking data for a note.

use super::header::Role;
use super::lines::{Lines, clean, is_padding, words};
use super::number::{is_number, is_placeholder, is_value};
use super::tokens::{OPENERS, Token, Tokens};

/// How far into a line its label may reach, in bytes.
const LONGEST_LABEL: usize = 300;
/// Fewer numbers after a label are a note, such as `Piece: (1, 2)`.
const SHORTEST_LIST: usize = 3;

/// Whether `line` is data. Damaged data counts, so that it is refused and not dropped.
pub(super) fn is_data(line: &str) -> bool {
    // PARI's prompt is not a missing value.
    if line.strip_prefix("? ").is_some_and(is_word) {
        return false;
    }
    let values = words(line).filter(|word| is_value(word)).count();
    let is_chain = is_chain(line) && line.starts_with(char::is_numeric);
    opens_with_number(line) || is_chain || opens_bracket(line) || values * 2 >= words(line).count()
}

fn is_word(text: &str) -> bool {
    text.starts_with(char::is_alphabetic)
}

/// Whether `line` is surely a row, unlike `20 squares`.
pub(super) fn is_row(line: &str) -> bool {
    let is_noun = |word: &str| word.len() > 3 && word.chars().all(char::is_alphabetic);
    opens_with_number(line) && !words(line).nth(1).is_some_and(is_noun)
}

/// Whether `text`, after the end of a list, may be more of it, unlike `dtype=int64`.
pub(super) fn is_more_data(text: &str) -> bool {
    let numbers = words(text).filter(|word| is_value(word)).count();
    let is_note = is_word(clean(text)) && (numbers < 2 || text.contains([':', '=']));
    !is_note && text.contains(char::is_numeric) && is_data(text)
        || list_after_label(text, false).is_some()
}

fn opens_with_number(line: &str) -> bool {
    words(line).next().is_some_and(is_number)
}

/// Whether `line` begins a list in brackets, unlike `[notes]`.
pub(super) fn opens_bracket(line: &str) -> bool {
    let line = line.trim_start_matches(is_padding);
    line.starts_with(OPENERS)
        && (line.starts_with("[{")
            || words(line).next().is_none_or(is_value)
            || is_list(line, SHORTEST_LIST))
}

/// Whether `line` links three values or more with marks that no table uses, as in `1->8->5`.
pub(super) fn is_chain(line: &str) -> bool {
    ["->", "→", "，", "、"].iter().any(|mark| line.matches(mark).nth(1).is_some())
}

/// Whether `text` begins with `wanted` values, a record of a place, or a bracket that stays open.
fn is_list(text: &str, wanted: usize) -> bool {
    const LOOK_AHEAD: usize = 1_000;
    let rest = &text[..text.floor_char_boundary(LOOK_AHEAD)];
    let mut tokens = Tokens::new(Lines { rest, number: 1 });
    let mut values = 0;
    let mut is_record = false;
    while values < wanted {
        match tokens.next() {
            Ok(Some(Token::Key(key))) if tokens.depth > 0 && Role::of(key).is_place() => {
                return !tokens.rest.trim_start().starts_with(OPENERS);
            }
            Ok(Some(Token::Key(_))) if tokens.depth > 0 => is_record = true,
            Ok(Some(Token::Value(_))) if is_record => {}
            Ok(Some(Token::Value(value))) if is_value(value) => values += 1,
            Ok(Some(Token::Open | Token::Close)) => {}
            Ok(None) => return tokens.depth > 0 && !is_record,
            _ => return false,
        }
    }
    true
}

/// Where the list begins in `path = np.array([1, 10`, `Out[3]= {1, 10` or `A316667 1, 10, 3`.
/// A list that `is_alone` in its file may be as short as it likes.
pub(super) fn list_after_label(line: &str, is_alone: bool) -> Option<usize> {
    if !is_word(line.trim_start()) && is_list(line, SHORTEST_LIST) {
        return None;
    }
    let head = &line[..line.floor_char_boundary(LONGEST_LABEL)];
    let colons = head.match_indices([':', '=', '>']).map(|(at, _)| at + 1);
    let brackets = head.match_indices(OPENERS).map(|(at, _)| at);
    let labelled = colons.chain(brackets).find(|&at| {
        let (label, list) = line.split_at(at);
        let is_label = label.contains(|c: char| c.is_alphabetic() || c == '%' || c == '=');
        let is_assigned = is_alone && label.ends_with('=') && list.contains(OPENERS);
        is_label && is_list(list, if is_assigned { 1 } else { SHORTEST_LIST })
    });
    // With no mark to end it, a label is plain words or an A-number, and the list is longer.
    labelled.or_else(|| {
        let is_name = |word: &str| word.len() > 2 && is_word(word) && !is_placeholder(word);
        let label =
            head.split_inclusive(' ').take_while(|word| is_name(word) && word.ends_with(' '));
        let at = label.take_while(|word| !word.contains([',', ';'])).map(str::len).sum();
        (at > 0 && is_list(&line[at..], 2 * SHORTEST_LIST)).then_some(at)
    })
}
