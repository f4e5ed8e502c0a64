//! The words that every kind of figure has.

use crate::base::words::{counted, grouped};
use crate::board::Squares;
use crate::figure::style::Style;

/// What stands between the parts of a caption.
pub(crate) const SEPARATOR: &str = " · ";

/// A caption: the OEIS entry with its author, the board, and then `parts`.
pub(super) fn caption(style: &Style, squares: Squares, parts: Vec<String>) -> String {
    let credit = style.credit.iter().map(|credit| format!("{} by {}", credit.id, credit.author));
    credit.chain([squares.words()]).chain(parts).collect::<Vec<_>>().join(SEPARATOR)
}

/// `-2015` as `−2,015`.
pub(crate) fn number(number: i64) -> String {
    format!("{}{}", if number < 0 { "−" } else { "" }, grouped(number.unsigned_abs()))
}

/// The length of a scale bar.
pub(crate) fn length(squares: u64) -> String {
    counted(squares, "square")
}

/// The heading of a close-up that the main panel points to by `letter`.
pub(crate) fn lettered(letter: char, heading: &str) -> String {
    format!("{letter}  {heading}")
}
