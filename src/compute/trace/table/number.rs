//! Reads a whole number exactly in any of its spellings, and settles whether `1.000` is 1 or 1000.

/// No spelling of a number that fits is longer, in bytes.
const LONGEST: usize = 200;
const FRACTION: &str = "is not a whole number; correct it";
const TOO_LARGE: &str = "is too large for 64 bits; correct it, or end the file before it";
const UNCLEAR: &str = "may have decimals or a thousands separator; write it in plain digits";
const UNDECODED: &str = "holds a character in another encoding; save it as UTF-8";
const NO_NUMBER: &str = "is not a number; write a whole number such as 12 or -3, or put `#` \
                         before a line that is not data";
/// What people and programs write where they have no value.
const PLACEHOLDERS: [&str; 11] =
    ["?", "-", "na", "n/a", "nan", "inf", "-inf", "infinity", "null", "none", "..."];

/// A whole number, or what is wrong with it.
type Value = Result<i64, &'static str>;

/// The number in `text` if the point is the decimal mark, and if the comma is.
fn readings(text: &str) -> [Option<Value>; 2] {
    if text.len() > LONGEST {
        return [is_digits(text.trim_start_matches('-')).then_some(Err(TOO_LARGE)); 2];
    }
    let Some(text) = text.chars().map(plain).collect::<Option<String>>() else { return [None; 2] };
    ['.', ','].map(|decimal| reading(&text, decimal))
}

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

fn reading(text: &str, decimal: char) -> Option<Value> {
    let sign = if text.starts_with('-') { -1 } else { 1 };
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let (mantissa, exponent) = unsigned.split_once('e').unwrap_or((unsigned, "0"));
    let (whole, fraction) = mantissa.split_once(decimal).unwrap_or((mantissa, ""));
    let whole_fits = is_digits(whole) || is_grouped(whole) && mantissa == unsigned;
    let has_digits = !whole.is_empty() || !fraction.is_empty();
    if !whole_fits || !is_digits(fraction) || !has_digits || mantissa.trim_matches(',') != mantissa
    {
        return None;
    }
    let mut zeros = i64::from(exponent.parse::<i32>().ok()?) - fraction.len() as i64;
    let digits = whole.bytes().chain(fraction.bytes()).filter(u8::is_ascii_digit);
    let trailing = digits.clone().rev().take_while(|digit| *digit == b'0').count();
    let significant = digits.clone().count() - trailing;
    if significant == 0 {
        return Some(Ok(0));
    }
    zeros += trailing as i64;
    let Ok(zeros) = u32::try_from(zeros) else { return Some(Err(FRACTION)) };
    let append = |value: i64, digit: u8| value.checked_mul(10)?.checked_add((digit - b'0').into());
    let value = digits.take(significant).try_fold(0, append);
    let value = value.and_then(|value| value.checked_mul(10_i64.checked_pow(zeros)?));
    Some(value.map(|value| sign * value).ok_or(TOO_LARGE))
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

/// The whole number that `text` may be, to tell a file's shape by. Here `1,000` is a thousand.
pub(super) fn whole(text: &str) -> Option<i64> {
    let spelled = || readings(text).into_iter().flatten().flatten().max_by_key(|value| value.abs());
    text.parse().ok().or_else(spelled)
}

pub(super) fn is_number(text: &str) -> bool {
    readings(text) != [None; 2]
}

/// Whether `word` is a number, a damaged one, or stands where one should.
pub(super) fn is_value(word: &str) -> bool {
    let others = word.chars().filter(|letter| !letter.is_ascii_digit());
    let is_damaged = word.contains(|letter: char| letter.is_ascii_digit())
        && !word.starts_with(char::is_alphabetic)
        && others.filter(|letter| *letter != char::REPLACEMENT_CHARACTER).count() < 2;
    is_damaged || is_number(word) || word.starts_with('#') || is_placeholder(word)
}

pub(super) fn is_placeholder(word: &str) -> bool {
    PLACEHOLDERS.iter().any(|placeholder| placeholder.eq_ignore_ascii_case(word))
}

/// Reads the values of one file, and learns its decimal mark from them.
#[derive(Default)]
pub(super) struct Notation {
    /// Whether some value makes sense only with a decimal point, and only with a decimal comma.
    seen: [bool; 2],
    values: u64,
    /// Values that read differently with the two marks, and those of them that end in `000`.
    unclear: u64,
    round: u64,
    /// Once it is settled, whether the file has semicolons between its fields.
    semicolons: Option<bool>,
}

impl Notation {
    /// The value of `text`. An unclear one counts as 0 until the notation is settled.
    pub(super) fn read(&mut self, text: &str) -> Value {
        let learning = u64::from(self.semicolons.is_none());
        self.values += learning;
        if let Ok(value @ -0x7FFF_FFFF_FFFF_FFFF..) = text.parse::<i64>() {
            return Ok(value);
        }
        match readings(text) {
            [None, None] if text.contains(char::REPLACEMENT_CHARACTER) => Err(UNDECODED),
            [None, None] => Err(NO_NUMBER),
            [Some(value), None] => {
                self.seen[0] = true;
                value
            }
            [None, Some(value)] => {
                self.seen[1] = true;
                value
            }
            [Some(point), Some(comma)] if point == comma => point,
            [Some(point), Some(comma)] => {
                self.unclear += learning;
                self.round += learning * u64::from(text.ends_with("000"));
                let Some(semicolons) = self.semicolons else { return Ok(0) };
                let has_comma = text.contains(',');
                let mostly_round = self.round > 1 && self.round * 2 > self.values;
                match self.seen {
                    [true, false] => point,
                    [false, true] => comma,
                    [false, false] if mostly_round && has_comma => comma,
                    [false, false] if mostly_round => point,
                    // Spreadsheets part fields with semicolons where the comma is the decimal mark.
                    [false, false] if semicolons && !has_comma => comma,
                    [false, false] if !semicolons && has_comma => point,
                    _ => Err(UNCLEAR),
                }
            }
        }
    }

    /// Ends the learning, and tells whether the values must be read again.
    pub(super) fn settle(&mut self, semicolons: bool) -> bool {
        self.semicolons.replace(semicolons).is_none() && self.unclear > 0
    }
}
