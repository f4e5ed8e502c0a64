//! The language that a picture is in.

use super::messages::ENGLISH;
use super::wording::Wording;

/// The language of every word and number in a picture.
#[derive(Clone, Debug, Default)]
pub(crate) struct Language;

impl Language {
    pub(crate) const ENGLISH: Self = Self;

    /// Whether there is a message called `name`, for those that only some things have.
    pub(crate) fn knows(name: &str) -> bool {
        ENGLISH.has(name)
    }

    pub(crate) fn say(&self, wording: &Wording) -> String {
        ENGLISH.say(wording, None)
    }
}
