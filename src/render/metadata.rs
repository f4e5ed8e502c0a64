//! The words that a picture carries beside its pixels.

/// Names the recipe inside a picture, in every format.
pub(super) const RECIPE_KEY: &str = "hoofprint-recipe";

/// A picture's title and caption, and the recipe that redraws it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Metadata {
    pub(crate) title: String,
    pub(crate) caption: String,
    /// Their BCP 47 tag.
    pub(crate) language: String,
    /// The recipe is always ASCII.
    pub(crate) recipe: Option<String>,
}

/// The lines around a recipe, where a format holds it as plain bytes. They are comments to TOML.
const FRAME: [&str; 2] = ["# hoofprint-recipe\n", "# end of the recipe\n"];

/// `recipe` as [`framed_recipe`] finds it.
pub(super) fn framed(recipe: &str) -> String {
    FRAME.join(recipe)
}

/// The recipe in a PDF, a JPEG or a WebP, if it has one.
pub(crate) fn framed_recipe(bytes: &[u8]) -> Option<String> {
    let find = |bytes: &[u8], line: &str| {
        bytes.windows(line.len()).position(|window| window == line.as_bytes())
    };
    let [opening, closing] = FRAME;
    let rest = &bytes[find(bytes, opening)? + opening.len()..];
    String::from_utf8(rest[..find(rest, closing)?].to_vec()).ok()
}
