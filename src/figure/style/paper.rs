//! The sizes of paper that have names.

use super::length::Length::{self, Inches, Millimetres};

/// Each upright. The A sizes are those of ISO 216.
const UPRIGHT: [(&str, Length, Length); 8] = [
    ("A0", Millimetres(841.0), Millimetres(1189.0)),
    ("A1", Millimetres(594.0), Millimetres(841.0)),
    ("A2", Millimetres(420.0), Millimetres(594.0)),
    ("A3", Millimetres(297.0), Millimetres(420.0)),
    ("A4", Millimetres(210.0), Millimetres(297.0)),
    ("A5", Millimetres(148.0), Millimetres(210.0)),
    ("A6", Millimetres(105.0), Millimetres(148.0)),
    ("letter", Inches(8.5), Inches(11.0)),
];

/// Each name with its width and its height, upright and then on its side.
pub(crate) fn papers() -> impl Iterator<Item = (String, (Length, Length))> {
    UPRIGHT.into_iter().flat_map(|(name, short, long)| {
        [(name.to_owned(), (short, long)), (format!("{name}-landscape"), (long, short))]
    })
}
