//! Finds numbers that a spreadsheet has plainly rounded.

use super::row::{Row, quoted};

/// A spreadsheet keeps this many digits of a number, and turns the others to 0.
const KEPT_DIGITS: usize = 15;
/// Fewer zeros than this, in all of a column's longer numbers, may well be chance.
const TELLING_ZEROS: usize = 2;
/// `2.5e6` may have been typed, but nobody types this many digits for a round number.
const TELLING_DIGITS: usize = 3;

/// What the numbers of one column show of it so far.
#[derive(Default)]
pub(crate) struct Rounding {
    /// The first number like `1.23457E+11`, with its line.
    shortened: Option<(usize, String)>,
    /// The first that has only zeros after the digits that are kept, and the count of all those zeros.
    zeroed: Option<(usize, String)>,
    zeros: usize,
    /// Whether a long number shows that the column is exact, or is round by nature as factorials are.
    is_cleared: bool,
}

impl Rounding {
    pub(crate) fn note(&mut self, row: &Row, column: usize) {
        let text = row.field(column);
        let found = || (row.line, quoted(text));
        let digits = |text: &str| text.replace(|letter: char| !letter.is_ascii_digit(), "");
        if let Some((mantissa, exponent)) = text.split_once(['e', 'E']) {
            let written = digits(mantissa);
            let is_short = exponent.parse().is_ok_and(|exponent: usize| exponent >= written.len());
            if is_short && written.trim_matches('0').len() >= TELLING_DIGITS {
                self.shortened.get_or_insert_with(found);
            }
        } else if text.len() >= KEPT_DIGITS - 2 {
            let written = digits(text.strip_suffix(".0").unwrap_or(text));
            let significant = written.trim_end_matches('0').len();
            if written.len() <= KEPT_DIGITS {
                self.is_cleared |= significant + 3 <= written.len();
            } else if significant > KEPT_DIGITS {
                self.is_cleared = true;
            } else if significant >= KEPT_DIGITS - 2 {
                self.zeros += written.len() - KEPT_DIGITS;
                self.zeroed.get_or_insert_with(found);
            }
        }
    }

    pub(crate) fn warning(self) -> Option<String> {
        let zeroed = self.zeroed.filter(|_| self.zeros >= TELLING_ZEROS && !self.is_cleared);
        let (line, number) = self.shortened.into_iter().chain(zeroed).min()?;
        Some(format!(
            "line {line}: {number} looks rounded, as a spreadsheet rounds long numbers, and was read \
             as it stands; keep the column as text to save every digit"
        ))
    }
}
