//! Tells what a file that `render` is given holds.

use crate::base::error::Result;
use crate::base::text;
use crate::recipe::{Recipe, picture};

pub(super) enum Source {
    /// TOML that a user wrote.
    Recipe(String),
    /// The recipe inside a picture. It names no file.
    Picture(Box<Recipe>),
    Trace(Vec<u8>),
}

impl Source {
    /// Goes by the content, unless the name says that it `is_toml`.
    pub(super) fn read(bytes: Vec<u8>, is_toml: bool) -> Result<Self> {
        Ok(match picture::recipe(&bytes)? {
            Some(recipe) => Self::Picture(Box::new(recipe)),
            None if is_toml || looks_like_toml(&text::decode_lossily(&bytes)?) => {
                Self::Recipe(text::decode(&bytes)?.into_owned())
            }
            None => Self::Trace(bytes),
        })
    }
}

/// Whether the first line that says anything sets one of a recipe's keys.
fn looks_like_toml(text: &str) -> bool {
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
    first.is_some_and(|line| {
        line.contains('=') && !line.contains('[') && Recipe::from_toml(line).is_ok()
    })
}
