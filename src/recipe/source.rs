//! Tells what a source's bytes hold: a recipe, a picture or a trace.

use std::path::PathBuf;

use super::document::{Document, one_or_many};
use super::given::Recipe;
use super::picture;
use crate::base::error::{Error, Result};
use crate::base::strays::Stray;
use crate::base::{limits, names, text};

/// `-o` and `--format`, or the keys of a recipe that stand for them.
#[derive(Clone, Default)]
pub(crate) struct RequestedOutputs {
    pub(crate) files: Vec<PathBuf>,
    pub(crate) format: Option<String>,
}

pub(crate) enum SourceFile {
    /// TOML that a user wrote.
    Recipe(String),
    /// The recipe inside a picture. It names no file.
    Picture(Box<Recipe>),
    Trace(Vec<u8>),
}

impl SourceFile {
    /// Goes by the content, unless the name says that it `is_toml`.
    pub(crate) fn read(bytes: Vec<u8>, is_toml: bool) -> Result<Self> {
        Ok(match picture::recipe(&bytes)? {
            Some(recipe) => Self::Picture(Box::new(recipe)),
            None if is_toml || looks_like_toml(&text::decode_lossily(&bytes)?) => {
                Self::Recipe(text::decode(&bytes)?.into_owned())
            }
            None => Self::Trace(bytes),
        })
    }
}

/// Whether the first line that says anything sets one of a recipe's keys, strays aside.
fn looks_like_toml(text: &str) -> bool {
    let opening = text[..text.floor_char_boundary(limits::RECIPE_BYTES as usize)].to_owned();
    let text = Stray::ALL.into_iter().fold(opening, |text, stray| stray.removed_from(&text));
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
    first.is_some_and(|line| line.contains('=') && !line.contains('[') && read_recipe(line).is_ok())
}

/// The recipe in a user's file, and the outputs that it names.
pub(super) fn read_recipe(text: &str) -> Result<(Recipe, RequestedOutputs)> {
    let document = Document::parse(text)?;
    if document.root.is_empty() {
        return Err(Error::request(
            "this recipe is empty; give it a key such as command = \"walk\"",
        ));
    }
    if document.root.contains_key("picture") {
        return Err(Error::request(
            "this is a gallery; draw it with `hoofprint gallery FILE --out DIR`",
        ));
    }
    let (recipe, others) = document.recipe(&document.root, &["output", "format"])?;
    let mut requested = RequestedOutputs::default();
    for pair @ (key, _) in others {
        let texts = one_or_many(pair).map_err(|error| document.locate(error, key.span()))?;
        match names::normal(key.get_ref()).as_str() {
            "output" => requested.files = texts.into_iter().map(PathBuf::from).collect(),
            _ => requested.format = Some(texts.join(",")),
        }
    }
    Ok((recipe, requested))
}
