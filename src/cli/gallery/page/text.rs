//! Users' words and file names as parts of a page.

use std::collections::HashSet;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::cli::gallery::names;
use crate::figure::Language;
use crate::figure::words::{PageWord, Phrase};
use crate::render::markup::escaped;

/// The characters that are encoded in an address.
const ENCODED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// A relative address for the output `name`. For numbered frames, it is the first's.
pub(super) fn address(name: &str) -> String {
    utf8_percent_encode(&names::first_file(name), ENCODED).to_string()
}

/// `word` in `language`, as HTML.
pub(super) fn said(word: PageWord, language: &Language) -> String {
    escaped(&word.text(language))
}

/// `text` as paragraphs, which empty lines part.
pub(super) fn paragraphs(text: &str) -> String {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    paragraphs.map(|lines| format!("<p>{}</p>\n", escaped(&lines.join("\n")))).collect()
}

/// The anchors that a page has given out.
#[derive(Default)]
pub(super) struct Anchors(HashSet<String>);

impl Anchors {
    /// A new anchor made of the letters and digits of `text`.
    pub(super) fn take(&mut self, text: &str) -> String {
        let text = text.to_lowercase();
        let words = text.split(|letter: char| !letter.is_alphanumeric());
        let mut stem = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
        if stem.is_empty() {
            stem = "section".to_owned();
        }
        let mut anchor = stem.clone();
        let mut count = 1;
        while !self.0.insert(anchor.clone()) {
            count += 1;
            anchor = format!("{stem}-{count}");
        }
        anchor
    }
}
