//! The words that a picture carries beside its pixels.

/// Names the recipe inside a picture, in every format.
pub(super) const RECIPE_KEY: &str = "hoofprint-recipe";

/// A picture's title and caption, and the recipe that redraws it.
#[derive(Clone, Debug)]
pub(crate) struct Metadata {
    pub(crate) title: String,
    pub(crate) caption: String,
    /// ASCII.
    pub(crate) recipe: Option<String>,
}
