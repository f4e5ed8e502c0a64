//! Parses one whole number in any of its spellings, exactly.

/// No spelling of a number that fits is longer than this.
const LONGEST: usize = 96;

/// A point or a comma inside a number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Point,
    Comma,
}

impl Mark {
    /// The mark that groups thousands where this one is the decimal mark, and the reverse.
    pub(super) fn other(self) -> Self {
        match self {
            Self::Point => Self::Comma,
            Self::Comma => Self::Point,
        }
    }

    /// The mark as it is written.
    fn byte(self) -> u8 {
        match self {
            Self::Point => b'.',
            Self::Comma => b',',
        }
    }
}

/// What a piece of text is, as a number.
#[derive(Clone, Copy)]
pub(super) enum Parsed {
    /// A whole number, and the decimal mark that its spelling implies.
    Whole(i64, Option<Mark>),
    /// Like `1.000` or `2,500`: its value if the mark groups thousands, and the mark.
    Unclear(i64, Mark),
    /// A number that is not whole, and its decimal mark.
    Fraction(Option<Mark>),
    /// A whole number beyond 64 bits.
    TooLarge,
    /// Anything else.
    NotANumber,
}

/// Whether `text` is a number of any kind.
pub(super) fn is_number(text: &str) -> bool {
    !matches!(parse(text), Parsed::NotANumber)
}

/// Whether `text` can be read as a whole number.
pub(super) fn is_whole(text: &str) -> bool {
    matches!(parse(text), Parsed::Whole(..) | Parsed::Unclear(..))
}

/// Parses `text`, which has no padding around it.
pub(super) fn parse(text: &str) -> Parsed {
    match text.parse() {
        Ok(value) => Parsed::Whole(value, None),
        Err(_) => parse_spelled(text).unwrap_or(Parsed::NotANumber),
    }
}

/// Parses anything but plain digits that fit.
fn parse_spelled(text: &str) -> Option<Parsed> {
    let mut buffer = [0; LONGEST];
    let mut length = 0;
    for c in text.chars() {
        let Some(slot) = buffer.get_mut(length) else {
            let digits = text.trim_start_matches('-');
            return is_digits(digits.as_bytes()).then_some(Parsed::TooLarge);
        };
        *slot = to_ascii(c)?;
        length += 1;
    }
    let (sign, unsigned) = match &buffer[..length] {
        [b'-', rest @ ..] => (-1, rest),
        [b'+', rest @ ..] | rest => (1, rest),
    };
    let (mantissa, exponent) = match unsigned.iter().position(|&byte| byte == b'e') {
        Some(at) => {
            let exponent: i32 = str::from_utf8(&unsigned[at + 1..]).ok()?.parse().ok()?;
            (&unsigned[..at], Some(exponent))
        }
        None => (unsigned, None),
    };

    // Only the last mark can be the decimal one, and only if it is the sole one of its kind.
    let (mut whole, mut fraction, mut decimal) = (mantissa, &[][..], None);
    if let Some(at) = mantissa.iter().rposition(|byte| b".,".contains(byte)) {
        let is_point = mantissa[at] == b'.';
        let mark = if is_point { Mark::Point } else { Mark::Comma };
        if mantissa[..at].contains(&mark.byte()) {
            decimal = Some(mark.other());
        } else if exponent.is_none() && is_grouped(mantissa) {
            return Some(match scale(sign, mantissa, &[], 0)? {
                Ok(value) => Parsed::Unclear(value, mark),
                Err(TooLarge) => Parsed::TooLarge,
            });
        } else {
            (whole, fraction, decimal) = (&mantissa[..at], &mantissa[at + 1..], Some(mark));
        }
    }
    let no_digits = whole.is_empty() && fraction.is_empty();
    let ends_in_comma = mantissa.ends_with(b",") || mantissa.starts_with(b",");
    let well_formed = (is_digits(whole) || is_grouped(whole)) && is_digits(fraction);
    if no_digits || ends_in_comma || !well_formed {
        return None;
    }
    Some(match scale(sign, whole, fraction, exponent.unwrap_or(0)) {
        Some(Ok(value)) => Parsed::Whole(value, decimal),
        Some(Err(TooLarge)) => Parsed::TooLarge,
        None => Parsed::Fraction(decimal),
    })
}

/// The plain form of a character of a number. Whatever can only group thousands becomes `_`.
fn to_ascii(c: char) -> Option<u8> {
    Some(match c {
        '0'..='9' | '.' | ',' | '+' | '-' | 'e' => c as u8,
        'E' => b'e',
        '\u{2212}' | '\u{2010}'..='\u{2014}' | '\u{FF0D}' => b'-',
        '\u{FF10}'..='\u{FF19}' => b'0' + (u32::from(c) - 0xFF10) as u8,
        '\u{FF0B}' => b'+',
        '\u{FF0E}' => b'.',
        ' ' | '\u{A0}' | '\u{2009}' | '\u{202F}' | '\'' | '’' | '_' => b'_',
        _ => return None,
    })
}

/// Whether `bytes` hold nothing but digits.
fn is_digits(bytes: &[u8]) -> bool {
    bytes.iter().all(u8::is_ascii_digit)
}

/// Whether `bytes` are digits in groups of three, with one kind of mark between the groups.
fn is_grouped(bytes: &[u8]) -> bool {
    let lead = bytes.iter().take_while(|b| b.is_ascii_digit()).count();
    let rest = &bytes[lead..];
    let is_group = |group: &[u8]| group.len() == 4 && group[0] == rest[0] && is_digits(&group[1..]);
    (1..=3).contains(&lead)
        && bytes[0] != b'0'
        && matches!(rest, [b'.' | b',' | b'_', ..])
        && rest.chunks(4).all(is_group)
}

/// A whole number does not fit in 64 bits.
struct TooLarge;

/// The value of `whole.fraction` times ten to the `exponent`, or `None` if that is not whole.
fn scale(sign: i64, whole: &[u8], fraction: &[u8], exponent: i32) -> Option<Result<i64, TooLarge>> {
    let digits = whole.iter().chain(fraction).filter(|b| b.is_ascii_digit());
    let trailing_zeros = digits.clone().rev().take_while(|&&b| b == b'0').count();
    let significant = digits.clone().count() - trailing_zeros;
    if significant == 0 {
        return Some(Ok(0));
    }
    let zeros = i64::from(exponent) + trailing_zeros as i64 - fraction.len() as i64;
    let zeros = u32::try_from(zeros.min(i64::from(u32::MAX))).ok()?;
    let value = digits
        .take(significant)
        .try_fold(0_i64, |value, digit| value.checked_mul(10)?.checked_add(i64::from(digit - b'0')))
        .and_then(|value| value.checked_mul(10_i64.checked_pow(zeros)?));
    Some(value.map(|value| sign * value).ok_or(TooLarge))
}
