//! Bytes in and out, one file a format.

pub(crate) mod gif;
pub(crate) mod markup;
pub(crate) mod palette;
pub(crate) mod png;
pub(crate) mod raster;
pub(crate) mod svg;

/// Names the recipe inside a picture, in every format.
const RECIPE_LABEL: &str = "hoofprint-recipe";

/// The words that a picture carries beside its pixels.
#[derive(Clone, Copy)]
pub(crate) struct Label<'a> {
    pub(crate) title: &'a str,
    pub(crate) caption: &'a str,
    /// ASCII.
    pub(crate) recipe: &'a str,
}
