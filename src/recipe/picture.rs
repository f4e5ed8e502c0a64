//! Reads the recipe inside a picture.

use image::ImageFormat;

use super::catalogue;
use super::document::Document;
use super::given::Recipe;
use crate::base::error::{Error, Result};
use crate::base::text;
use crate::render::{framed_recipe, gif, png, svg};

/// The recipe in `bytes`, which names no file. `None` if they are text and no picture.
pub(crate) fn recipe(bytes: &[u8]) -> Result<Option<Recipe>> {
    let stored = match image::guess_format(bytes) {
        Ok(ImageFormat::Png) => png::recipe(bytes)?,
        Ok(ImageFormat::Gif) => gif::recipe(bytes),
        Ok(ImageFormat::Jpeg | ImageFormat::WebP) => framed_recipe(bytes),
        _ if bytes.starts_with(b"%PDF-") => framed_recipe(bytes),
        _ if bytes.get(4..8) == Some(b"ftyp") => {
            return Err(Error::request("an MP4 holds no recipe; redraw from a PNG, GIF or SVG"));
        }
        _ => match text::decode_lossily(bytes)? {
            text if text.trim_start().starts_with('<') => svg::recipe(&text),
            _ => return Ok(None),
        },
    };
    let missing = "it holds no recipe; only a picture that hoofprint made can be redrawn, \
                   and other programs may drop the recipe when they save it";
    let stored = stored.ok_or_else(|| Error::request(missing))?;
    // It may not name an output.
    let read = Document::parse(&stored).and_then(|text| Ok(text.recipe(&text.root, &[])?.0));
    let recipe = read.map_err(|error| error.at("its recipe"))?;
    for own in recipe.panels.iter().chain([&recipe]) {
        own.source.as_deref().map(catalogue::find).transpose()?;
    }
    Ok(Some(recipe))
}
