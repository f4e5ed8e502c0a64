//! Reads a whole number exactly in any of its spellings, and settles whether `1.000` is 1 or 1000.

/// No number that fits 64 bits is spelled in more bytes than this.
const LONGEST: usize = 200;
const FRACTION: &str = "is not a whole number; correct it";
pub(super) const TOO_LARGE: &str =
    "is too large for 64 bits; correct it, or end the file before it";
const UNCLEAR: &str = "may have decimals or a thousands separator; write it in plain digits";
const UNDECODED: &str = "holds a character in another encoding; save it as UTF-8";
const LEFT_OUT: &str = "leaves out some of the values; print or save them in full";
const NO_NUMBER: &str = "is not a number; write a whole number such as 12 or -3, or put `#` \
                         before a line that is not data";
/// What people and programs write where they have no value.
const PLACEHOLDERS: [&str; 11] =
    ["?", "-", "na", "n/a", "nan", "inf", "-inf", "infinity", "null", "none", "..."];

/// A whole number, or what is wrong with it.
type Parsed = Result<i64, &'static str>;

/// The ASCII for a character of a number. Whatever can only group thousands becomes `_`.
fn plain(letter: char) -> Option<char> {
    match letter {
        '0'..='9' | '.' | ',' | '+' | '-' | 'e' | 'E' => Some(letter.to_ascii_lowercase()),
        '−' | '\u{2010}'..='\u{2014}' => Some('-'),
        '０'..='９' | '＋' | '－' | '．' => char::from_u32(u32::from(letter) - 0xFEE0),
        ' ' | '\u{A0}' | '\u{2009}' | '\u{202F}' | '\'' | '’' | '_' => Some('_'),
        _ => None,
    }
}

/// The number in `text` with `decimal` as the decimal mark, or `None` if it is no number that way.
fn parse(text: &str, decimal: char) -> Option<Parsed> {
    if text.len() > LONGEST {
        return is_digits(text.trim_start_matches('-')).then_some(Err(TOO_LARGE));
    }
    let text: String = text.chars().map(plain).collect::<Option<_>>()?;
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(&text);
    let (mantissa, exponent) = unsigned.split_once('e').unwrap_or((unsigned, "0"));
    let exponent: i32 = exponent.parse().ok()?;
    let (whole, fraction) = mantissa.split_once(decimal).unwrap_or((mantissa, ""));
    let digits = mantissa.replace(['.', ',', '_'], "");
    let is_number = (is_digits(whole) || is_grouped(whole) && exponent == 0) && is_digits(fraction);
    if !is_number || digits.is_empty() || mantissa.trim_matches(',') != mantissa {
        return None;
    }
    let significant = digits.trim_end_matches('0');
    if significant.is_empty() {
        return Some(Ok(0));
    }
    let zeros =
        (digits.len() - significant.len()) as i64 + i64::from(exponent) - fraction.len() as i64;
    let Ok(zeros) = u32::try_from(zeros) else { return Some(Err(FRACTION)) };
    let sign = if text.starts_with('-') { -1 } else { 1 };
    let scaled = |value: i64| value.checked_mul(sign * 10_i64.checked_pow(zeros)?);
    Some(significant.parse().ok().and_then(scaled).ok_or(TOO_LARGE))
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `text` is digits in groups of three, with one kind of mark between them.
fn is_grouped(text: &str) -> bool {
    ['.', ',', '_'].into_iter().any(|mark| {
        let Some((lead, groups)) = text.split_once(mark) else { return false };
        let lead_fits = (1..=3).contains(&lead.len()) && is_digits(lead) && !lead.starts_with('0');
        lead_fits && groups.split(mark).all(|group| group.len() == 3 && is_digits(group))
    })
}

/// The decimal mark that the first `rows` of a file show, if they show one.
pub(super) fn decimal_mark(rows: &[&[&str]]) -> Option<char> {
    let shows = |mark: char, other: char| {
        let needs_it = |text: &&str| {
            text.contains(['.', ',']) && parse(text, mark).is_some() && parse(text, other).is_none()
        };
        // If most rows end in `.000`, those are decimals: few walks keep to whole thousands.
        let is_round =
            |text: &&str| text.strip_suffix("000").is_some_and(|rest| rest.ends_with(mark));
        let round = rows.iter().filter(|row| row.iter().any(is_round)).count();
        rows.iter().any(|row| row.iter().any(needs_it)) || round > 1 && 2 * round > rows.len()
    };
    match (shows('.', ','), shows(',', '.')) {
        (true, false) => Some('.'),
        (false, true) => Some(','),
        _ => None,
    }
}

/// The value of `text` in a file with the `decimal` mark. If the file shows no such mark, `1,024` or
/// `1.024` is read only where its mark is `thousands`.
pub(super) fn read(text: &str, decimal: Option<char>, thousands: char) -> Parsed {
    if let Ok(value) = text.strip_suffix(".0").unwrap_or(text).parse() {
        return Ok(value);
    }
    match (parse(text, '.'), parse(text, ',')) {
        (Some(point), Some(comma)) if point != comma => match (decimal, thousands) {
            (Some('.'), _) => point,
            (Some(_), _) => comma,
            (None, ',') if text.contains(',') => point,
            (None, '.') if text.contains('.') => comma,
            _ => Err(UNCLEAR),
        },
        (Some(value), _) | (_, Some(value)) => value,
        _ if text.contains(char::REPLACEMENT_CHARACTER) => Err(UNDECODED),
        _ if text.contains("..") || text.contains('…') => Err(LEFT_OUT),
        _ => Err(NO_NUMBER),
    }
}

/// The whole number that `text` is with either decimal mark.
pub(super) fn guess(text: &str) -> Option<i64> {
    read(text, Some('.'), ',').or_else(|_| read(text, Some(','), '.')).ok()
}

pub(super) fn is_number(text: &str) -> bool {
    parse(text, '.').or_else(|| parse(text, ',')).is_some()
}

/// Whether `word` is a number, a damaged one, or stands where one should.
pub(super) fn is_value(word: &str) -> bool {
    let others = word.chars().filter(|c| !c.is_ascii_digit() && *c != char::REPLACEMENT_CHARACTER);
    let is_damaged = word.contains(|c: char| c.is_ascii_digit())
        && !word.starts_with(char::is_alphabetic)
        && others.count() < 2;
    let is_placeholder = PLACEHOLDERS.iter().any(|known| known.eq_ignore_ascii_case(word));
    is_damaged || is_placeholder || is_number(word) || word.starts_with('#')
}

/// Whether a `#` before `text` is a spreadsheet's mark for a lost value, such as `#N/A` or `#REF!`.
pub(super) fn is_error_code(text: &str) -> bool {
    let rest = text.trim_start_matches(|c| matches!(c, 'A'..='Z' | '/' | '0'));
    let code = &text[..text.len() - rest.len()];
    matches!(code, "N/A" | "N/B" | "N/D" | "NV") || !code.is_empty() && rest.starts_with(['!', '?'])
}
