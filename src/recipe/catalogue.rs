//! The OEIS entries that hoofprint knows. Each is a recipe in `catalogue.toml`.

use std::sync::LazyLock;

use super::document::{Document, spelled};
use super::given::Recipe;
use crate::base::error::{Error, Result};

/// An OEIS entry that hoofprint can draw.
///
/// ```
/// use hoofprint::Entry;
///
/// let entry = Entry::all().iter().find(|entry| entry.a_number() == "A333714").unwrap();
/// assert!(entry.rule().contains("king"));
/// assert_eq!(entry.recipe().to_command()?, "hoofprint render A333714");
/// # Ok::<(), hoofprint::Error>(())
/// ```
#[derive(Debug)]
pub struct Entry {
    pub(crate) id: String,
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
        let field =
            |key| table.get(key).map_or(Ok(String::new()), |value| spelled(value.get_ref(), key));
        let recipe = document.recipe(table, &["name", "author"])?.0;
        Ok(Entry {
            id: id.get_ref().to_string(),
            name: field("name")?,
            author: field("author")?,
            recipe,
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
