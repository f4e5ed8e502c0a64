//! Parses TOML, and gives errors their lines.

use std::ops::Range;

use toml::de::DeTable;

use crate::base::error::{Error, Result};
use crate::base::strays::Stray;
use crate::base::{limits, words};

/// The text of a recipe, a gallery or a theme.
pub(super) struct Toml<'a> {
    text: &'a str,
}

impl<'a> Toml<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        Self { text: text.trim_start_matches('\u{feff}') }
    }

    pub(super) fn parse(text: &'a str) -> Result<(Self, DeTable<'a>)> {
        if text.len() as u64 > limits::RECIPE_BYTES {
            let limit = words::bytes(limits::RECIPE_BYTES);
            let message = format!("the limit for a recipe, gallery or theme is {limit}");
            return Err(Error::request(message));
        }
        let toml = Self::of(text);
        let root = DeTable::parse(toml.text).map_err(|error| toml.syntax_error(&error))?;
        Ok((toml, root.into_inner()))
    }

    /// Puts `error` into words. A space that only looks like an ordinary one, as web pages and
    /// word processors leave them, is named if it is what spoils its line.
    fn syntax_error(&self, error: &toml::de::Error) -> Error {
        let span = error.span().unwrap_or_default();
        if let Some(error) = self.stray_error(error) {
            return error;
        }
        let number = self.line_of(span.start);
        let is_odd = |letter: char| letter.is_whitespace() && !letter.is_ascii();
        let line = self.text.lines().nth(number - 1).unwrap_or_default();
        let mended = self.text.replace(is_odd, " ");
        let is_mended =
            DeTable::parse(&mended).err().and_then(|error| error.span()).is_none_or(|left| {
                mended.bytes().take(left.start).filter(|byte| *byte == b'\n').count() >= number
            });
        let problem = match line.chars().find(|letter| is_odd(*letter)) {
            Some(space) if is_mended => {
                let is_no_break = matches!(space, '\u{a0}' | '\u{2007}' | '\u{202f}');
                let kind = if is_no_break { "no-break" } else { "typographic" };
                let code = u32::from(space);
                format!("it has a {kind} space (U+{code:04X}); type ordinary spaces in this line")
            }
            _ => error.message().to_owned(),
        };
        self.locate(Error::request(format!("this is not valid TOML: {problem}")), span)
    }

    /// The error for the first stray, if the text would fare better without such strays.
    fn stray_error(&self, error: &toml::de::Error) -> Option<Error> {
        Stray::ALL.into_iter().find_map(|stray| {
            let line = self.text.lines().find(|line| stray.is_in(line))?;
            let mended = stray.removed_from(self.text);
            if DeTable::parse(&mended).is_err_and(|left| left.message() == error.message()) {
                return None;
            }
            let start = line.as_ptr().addr() - self.text.as_ptr().addr();
            let problem = format!("this is not valid TOML: {}", stray.cause());
            Some(self.locate(Error::request(problem), start..start))
        })
    }

    /// The line, from 1, that holds the byte at `offset`.
    pub(super) fn line_of(&self, offset: usize) -> usize {
        1 + self.text.bytes().take(offset).filter(|byte| *byte == b'\n').count()
    }

    /// Puts the line of `span` in front of `error`, and quotes it.
    pub(super) fn locate(&self, error: Error, span: Range<usize>) -> Error {
        const QUOTED: usize = 100;
        let number = self.line_of(span.start);
        let line = self.text.lines().nth(number - 1).unwrap_or_default().trim();
        let shown: String =
            line.chars().filter(|letter| !letter.is_control()).take(QUOTED).collect();
        error.into_request().at(format!("line {number}")).noting(format!("    {shown}"))
    }
}
