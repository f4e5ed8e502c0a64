//! Numbers as people read and type them.

use super::error::{Error, Result};

/// `2015` as `2,015`.
pub(crate) fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (position, digit) in digits.chars().enumerate() {
        if position > 0 && (digits.len() - position).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 step`, `2,015 steps`.
pub(crate) fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// `m = 3, k = 1`.
pub(crate) fn assignments(names: &[String], values: &[String]) -> String {
    let each = names.iter().zip(values).map(|(name, value)| format!("{name} = {value}"));
    each.collect::<Vec<_>>().join(", ")
}

/// A size in decimal units: `214 kB`, `1.5 GB`.
pub(crate) fn bytes(count: u64) -> String {
    let units = [("GB", 1e9), ("MB", 1e6), ("kB", 1e3)];
    match units.into_iter().find(|(_, size)| count as f64 >= *size) {
        Some((unit, size)) => format!("{} {unit}", (count as f64 / size * 10.0).round() / 10.0),
        None => counted(count, "byte"),
    }
}

/// `text` with a capital first letter.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

/// `text` as one word of a POSIX shell, quoted only if it has to be.
pub(crate) fn shell_word(text: &str) -> String {
    // An argument cannot hold a NUL, which is the one thing that cannot be quoted.
    shlex::try_quote(&text.replace('\0', " ")).unwrap_or_default().into_owned()
}

/// Reads `2015`, `1e8`, `2.5M`, `100,000` or `100_000` exactly, with no float in between.
/// A number too large to hold reads as `u64::MAX`, which every limit refuses.
pub(crate) fn parse_count(text: &str) -> Result<u64> {
    let wrong = || Error::request("write a whole number from 0 up, such as 2015, 1e8 or 100M");
    let text = text.trim().to_ascii_lowercase();
    let text = text.strip_prefix('+').unwrap_or(&text);
    let suffixes = [('k', 3), ('m', 6), ('g', 9), ('t', 12)];
    let suffixed = suffixes.into_iter().find_map(|(s, power)| Some((text.strip_suffix(s)?, power)));
    let (mantissa, power) = match (suffixed, text.split_once('e')) {
        (Some((mantissa, power)), _) => (mantissa.trim_end(), power),
        (None, Some((mantissa, power))) => (mantissa, power.parse::<u8>().map_err(|_| wrong())?),
        (None, None) => (text, 0),
    };
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    // `1,5` is a slip or a decimal comma, never fifteen.
    if whole.starts_with(',') || whole.split(',').skip(1).any(|group| group.len() != 3) {
        return Err(wrong());
    }
    if power == 0 && fraction.len() == 3 {
        return Err(Error::request(
            "the dot could part thousands or decimals; write the digits alone",
        ));
    }
    let fraction = fraction.trim_end_matches('0');
    let digits = whole.replace([',', '_'], "") + fraction;
    let zeros = usize::from(power).checked_sub(fraction.len()).ok_or_else(wrong)?;
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(wrong());
    }
    Ok((digits + &"0".repeat(zeros)).parse().unwrap_or(u64::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_read_in_every_spelling() {
        for text in ["100000000", "1e8", "1E+8", "100M", "100,000,000", "100_000_000", "0.1G"] {
            assert_eq!(parse_count(text).unwrap(), 100_000_000, "{text}");
        }
        assert_eq!(parse_count("9007199254740993").unwrap(), 9_007_199_254_740_993);
        assert_eq!(parse_count("1e40").unwrap(), u64::MAX);
    }

    #[test]
    fn what_is_no_whole_number_is_refused() {
        for text in
            ["", "-1", "1.5", "1.000", "1,5", ",100", "1e-2", "e5", "ten", "1.2345k", "1e999"]
        {
            assert!(parse_count(text).is_err(), "{text}");
        }
    }

    #[test]
    fn numbers_are_worded() {
        assert_eq!(grouped(999), "999");
        assert_eq!(grouped(1_002_001), "1,002,001");
        assert_eq!(counted(1, "step"), "1 step");
        assert_eq!(bytes(1_500_000_000), "1.5 GB");
        assert_eq!(bytes(214_000), "214 kB");
    }
}
