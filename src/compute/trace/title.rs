//! Finds where the data begins in a file with no header, without mistaking data for a title.

use super::fields::{is_padding, words};
use super::header::declared_separator;
use super::lines::{Line, Lines};
use super::list::{self, CLOSERS, OPENERS};
use super::names::{Names, Role};
use super::{Refusal, number, quoted};

/// What people and programs write in place of a value.
const PLACEHOLDERS: [&str; 11] =
    ["?", "-", "na", "n/a", "nan", "inf", "-inf", "infinity", "null", "none", "..."];

/// Where the data begins.
pub(super) struct Start<'a> {
    pub(super) body: Lines<'a>,
    /// The first line of the body.
    pub(super) first: Line<'a>,
    /// Whether a lone heading such as `square` stands above it.
    pub(super) says_squares: bool,
}

/// Passes over the titles, with a warning, since nothing proves that they are titles.
pub(super) fn skip<'a>(
    mut lines: Lines<'a>,
    warnings: &mut Vec<String>,
) -> Result<Start<'a>, Refusal> {
    let mut titles: Option<(Line, usize)> = None;
    let mut says_squares = false;
    let (body, first) = loop {
        let mut body = lines.clone();
        let mut line = lines.next().ok_or_else(Refusal::no_data)?;
        if line.data.is_empty()
            || declared_separator(line.data).is_some()
            || is_pandas_header(line.data, &lines)
        {
            continue;
        }
        // A labelled list that closes at once is the data only if nothing follows it.
        let stands_alone = |(_, list): &(&str, &str)| {
            list.matches(OPENERS).count() > list.matches(CLOSERS).count()
                || !list.starts_with(OPENERS)
                || lines.filled().next().is_none()
        };
        if let Some((label, list)) = split_label(line.data).filter(stands_alone) {
            body.skip_prefix(label);
            line.data = list;
            break (body, line);
        }
        // An empty row is a missing value only where a title or heading does not follow it.
        let is_empty = words(line.data).next().is_none() && !opens_bracket(line.data);
        if is_empty && lines.filled().next().is_some_and(|next| !is_data(next.data)) {
            continue;
        }
        if is_data(line.data) {
            break (body, line);
        }
        let is_heading = |names: Names| {
            names.named() == 1 && names.count(Role::Square) + names.count(Role::Value) == 1
        };
        if Names::parse(line.data, None).is_some_and(is_heading) {
            says_squares = true;
        } else {
            titles.get_or_insert((line, 0)).1 = line.number;
        }
    };
    if let Some((line, last)) = titles {
        let (number, text) = (line.number, quoted(line.data));
        warnings.push(if last == number {
            format!("line {number}: {text} was taken for a title")
        } else {
            format!("lines {number} to {last}, from {text}, were taken for a title")
        });
    }
    Ok(Start { body, first, says_squares })
}

/// Whether the first word of `line` is a number.
pub(super) fn opens_with_number(line: &str) -> bool {
    words(line).next().is_some_and(number::is_number)
}

/// Whether `line` begins a list in brackets, unlike `[notes]`.
pub(super) fn opens_bracket(line: &str) -> bool {
    line.trim_start_matches(is_padding).starts_with(OPENERS)
        && words(line).next().is_none_or(is_value)
}

/// Whether `word` is a number, or stands where one should.
fn is_value(word: &str) -> bool {
    number::is_number(word)
        || word.starts_with('#')
        || PLACEHOLDERS.iter().any(|p| p.eq_ignore_ascii_case(word))
}

/// Whether `line` is data. Damaged data counts, so that it is refused and not dropped.
fn is_data(line: &str) -> bool {
    let is_damaged = |word: &str| {
        let digits = word.chars().filter(char::is_ascii_digit).count();
        digits > 0 && word.chars().count() == digits + 1 && !word.starts_with(char::is_alphabetic)
    };
    let values = words(line).filter(|w| is_value(w) || is_damaged(w)).count();
    let is_chain = list::is_chain(line) && line.starts_with(char::is_numeric);
    opens_with_number(line) || is_chain || values * 2 >= words(line).count()
}

/// Whether `line` is `,0` or `,0,1`, which pandas writes above columns that have no names.
fn is_pandas_header(line: &str, below: &Lines) -> bool {
    let opens_at_zero = |row: Line| row.data.starts_with("0,");
    matches!(line, ",0" | ",0,1") && below.filled().next().is_some_and(opens_at_zero)
}

/// Parts `path = np.array([1, 10` or `A316667: 1, 10, 3` into the label and the list.
fn split_label(line: &str) -> Option<(&str, &str)> {
    if !line.trim_start().starts_with(char::is_alphabetic) {
        return None;
    }
    let named = line.find(['=', ':']).map(|at| line[at + 1..].trim_start());
    let is_name = |c: char| c.is_alphanumeric() || matches!(c, '_' | '.' | '!');
    let called = named.unwrap_or(line).trim_start_matches(is_name);
    // Fewer numbers after a colon are a note, such as `Piece: (1, 2)`.
    let is_list = |text: &&str| {
        let is_long = words(text).nth(2).is_some() && words(text).take(3).all(number::is_number);
        is_long || opens_bracket(text) && !text.contains(CLOSERS)
    };
    let assigned = line.contains('=') && opens_bracket(called);
    let call = Some(called).filter(|text| assigned || opens_bracket(text) && is_list(text));
    let list = call.or(named.filter(is_list))?;
    Some(line.split_at(line.len() - list.len()))
}
