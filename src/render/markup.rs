//! Keeps users' text as text in SVG and HTML.

const ENTITIES: [(&str, &str); 5] =
    [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;"), ("'", "&#39;")];

/// `text` for an element or a quoted attribute. Characters that XML forbids become spaces.
pub(crate) fn escaped(text: &str) -> String {
    let forbidden = |letter: char| {
        (letter.is_control() && letter != '\n') || matches!(letter, '\u{fffe}' | '\u{ffff}')
    };
    ENTITIES
        .iter()
        .fold(text.replace(forbidden, " "), |text, (plain, entity)| text.replace(plain, entity))
}

/// The inverse of [`escaped`].
pub(super) fn unescaped(text: &str) -> String {
    ENTITIES.iter().rev().fold(text.to_owned(), |text, (plain, entity)| text.replace(entity, plain))
}
