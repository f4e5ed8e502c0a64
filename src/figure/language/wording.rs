//! What is to be said, before a language is chosen.

use std::borrow::Cow;

/// What stands between the items of a list.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Joint {
    /// `A, B and C`.
    And,
    /// `A, B or C`.
    Or,
    /// `A, B, C`.
    Comma,
    /// `A; B; C`.
    Semicolon,
    /// Sentences.
    Space,
    /// This message, between each two.
    Message(&'static str),
}

impl Joint {
    /// The message that adds an item to those before it.
    pub(super) fn message(self, is_last: bool) -> &'static str {
        match self {
            Self::And if is_last => "list-and",
            Self::Or if is_last => "list-or",
            Self::And | Self::Or | Self::Comma => "list-comma",
            Self::Semicolon => "list-semicolon",
            Self::Space => "list-sentences",
            Self::Message(name) => name,
        }
    }
}

/// A message with its arguments, or one of those arguments.
#[derive(Clone, PartialEq)]
pub(crate) enum Wording {
    Message(Cow<'static, str>, Vec<(&'static str, Wording)>),
    /// A number whose digits are grouped, and which picks a plural.
    Count(i128),
    /// A number with one decimal place, in tenths.
    Tenths(i64),
    /// What is the same in every language: a user's words, a square's number, a sign.
    Text(String),
    List(Vec<Wording>, Joint),
    /// The parts of a formula, with nothing between them.
    Formula(Vec<Wording>),
}

impl Wording {
    pub(crate) const NOTHING: Self = Self::Text(String::new());
}
