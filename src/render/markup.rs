//! Keeps users' text as text in SVG and HTML.

use quick_xml::escape::{escape, unescape};

/// `text` for an element or a quoted attribute. Characters that XML forbids become spaces.
pub(crate) fn escaped(text: &str) -> String {
    let forbidden = |letter: char| {
        (letter.is_control() && letter != '\n') || matches!(letter, '\u{fffe}' | '\u{ffff}')
    };
    escape(text.replace(forbidden, " ")).into_owned()
}

/// The text that the XML `content` stands for, unless it has an unknown entity.
pub(super) fn unescaped(content: &str) -> Option<String> {
    Some(unescape(content).ok()?.into_owned())
}
