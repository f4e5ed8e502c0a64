//! Tells what a user's file is, and reads the recipe in it.

use image::ImageFormat;

use crate::base::error::{Error, Result};
use crate::base::text;
use crate::recipe::{Plan, Recipe, catalogue};
use crate::render::{gif, png, svg};

/// The content of a file that `render` is given.
pub(crate) enum Source {
    /// TOML that a user wrote.
    Recipe(String),
    /// The recipe inside a picture. It names no file.
    Picture(Recipe),
    Trace(Vec<u8>),
}

impl Source {
    /// Goes by the content, unless the name says that it `is_toml`.
    pub(crate) fn read(bytes: Vec<u8>, is_toml: bool) -> Result<Self> {
        let stored = match image::guess_format(&bytes) {
            Ok(ImageFormat::Png) => png::recipe(&bytes)?,
            Ok(ImageFormat::Gif) => gif::recipe(&bytes),
            _ if bytes.get(4..8) == Some(b"ftyp") => {
                return Err(Error::request(
                    "an MP4 holds no recipe; redraw from a PNG, GIF or SVG",
                ));
            }
            _ => {
                let text = text::decode_lossily(&bytes)?;
                if !text.trim_start().starts_with('<') {
                    return Ok(if is_toml || looks_like_toml(&text) {
                        Self::Recipe(text::decode(&bytes)?.into_owned())
                    } else {
                        Self::Trace(bytes)
                    });
                }
                svg::recipe(&text)
            }
        };
        let missing = "it holds no recipe; only a PNG, GIF or SVG that hoofprint made, and no other program rewrote, can be redrawn";
        let recipe = Recipe::from_stored(&stored.ok_or_else(|| Error::request(missing))?)
            .map_err(|error| error.at("its recipe"))?;
        recipe.source.as_deref().map(catalogue::find).transpose()?;
        Ok(Self::Picture(recipe))
    }
}

/// Whether the first line that says anything sets one of a recipe's keys.
fn looks_like_toml(text: &str) -> bool {
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
    first.is_some_and(|line| {
        line.contains('=') && !line.contains('[') && Recipe::from_toml(line).is_ok()
    })
}

/// The error for a picture's recipe whose trace is not at hand.
pub(crate) fn missing_trace(plan: &Plan) -> Error {
    Error::request(format!(
        "this picture was drawn from a trace, and needs that file; redraw it with\n    {}",
        plan.command_line("TRACE-FILE")
    ))
}
