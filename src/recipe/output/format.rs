//! The formats that the library writes.

/// What [`Recipe::write`](crate::Recipe::write) writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The picture, with its recipe inside.
    Png,
    /// The picture as vectors, with its recipe inside.
    Svg,
    /// The animation of a walk or of distances, with its recipe inside.
    Gif,
    /// The terms, as an OEIS b-file.
    BFile,
    /// A table with a header.
    Csv,
    /// The summary.
    Json,
}

impl Format {
    /// Whether it is written from a [`Figure`](crate::Figure), and not from the data.
    pub fn is_picture(self) -> bool {
        !matches!(self, Self::BFile | Self::Csv | Self::Json)
    }
}
