//! The OEIS entries that hoofprint knows. Each is a recipe in `catalogue.toml`.

use std::sync::LazyLock;

use super::document::Document;
use super::given::Recipe;
use crate::base::error::{Error, Result};
use crate::figure::Authors;
use crate::figure::words::{EntryName, Phrase, authors};

/// An OEIS entry that hoofprint can draw.
///
/// ```
/// use hoofprint::Entry;
///
/// let entry = Entry::all().iter().find(|entry| entry.a_number() == "A333714").unwrap();
/// assert!(entry.rule().contains("king"));
/// ```
#[derive(Debug)]
pub struct Entry {
    pub(crate) id: String,
    pub(crate) authors: Authors,
    /// The name and the authors in English.
    pub(crate) name: String,
    pub(crate) author: String,
    pub(crate) recipe: Recipe,
}

static ENTRIES: LazyLock<Vec<Entry>> =
    LazyLock::new(|| read(include_str!("catalogue.toml")).expect("the catalogue is valid"));

fn read(text: &str) -> Result<Vec<Entry>> {
    let document = Document::parse(text)?;
    let tables =
        document.root.iter().filter_map(|(id, entry)| Some((id, entry.get_ref().as_table()?)));
    let entries = tables.map(|(id, table)| {
        let names = |key| {
            let names = table.get(key).and_then(|value| value.get_ref().as_array());
            names
                .into_iter()
                .flatten()
                .flat_map(|name| name.get_ref().as_str())
                .map(str::to_owned)
                .collect()
        };
        let (id, credited) =
            (id.get_ref().to_string(), Authors { names: names("authors"), after: names("after") });
        Ok(Entry {
            name: EntryName(id.clone()).english(),
            author: authors(&credited).english(),
            authors: credited,
            recipe: document.recipe(table, &["authors", "after"])?.0,
            id,
        })
    });
    entries.collect()
}

/// Every entry, by A-number.
pub(crate) fn all() -> &'static [Entry] {
    &ENTRIES
}

/// The digits of `text`, if it has the form of an A-number.
pub(crate) fn digits_of(text: &str) -> Option<&str> {
    let digits = text.trim().strip_prefix(['A', 'a'])?;
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(digits)
}

pub(crate) fn find(a_number: &str) -> Result<&'static Entry> {
    let Some(digits) = digits_of(a_number) else {
        return Err(Error::request(format!("`{a_number}` is not an A-number such as A316667")));
    };
    let id = format!("A{digits:0>6}");
    all().iter().find(|entry| entry.id == id).ok_or_else(|| {
        Error::request(format!(
            "{id} is not among the {} sequences that hoofprint knows; `hoofprint list sequences` \
             shows them, and `hoofprint walk` takes any rule",
            all().len()
        ))
    })
}
