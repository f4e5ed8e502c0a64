//! The formats that the library writes.

use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::render::web;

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
    /// The picture as vectors and text in embedded fonts, with its recipe inside.
    Pdf,
    /// The picture on a solid background, with some loss, and with its recipe inside.
    Jpeg,
    /// The picture with no loss, and with its recipe inside.
    WebP,
}

impl Format {
    /// Every format.
    pub fn all() -> impl Iterator<Item = Self> {
        use Format::{BFile, Csv, Gif, Jpeg, Json, Pdf, Png, Svg, WebP};
        [Png, Svg, Pdf, Jpeg, WebP, Gif, BFile, Csv, Json].into_iter()
    }

    /// Its name, as `--format` takes it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Pdf => "pdf",
            Self::Jpeg => "jpeg",
            Self::WebP => "webp",
            Self::Gif => "gif",
            Self::BFile => "bfile",
            Self::Csv => "csv",
            Self::Json => "json",
        }
    }

    /// The usual extension of its files, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Jpeg => "jpg",
            Self::BFile => "txt",
            _ => self.name(),
        }
    }

    /// Whether it is written from a [`Figure`](crate::Figure), and not from the data.
    pub fn is_picture(self) -> bool {
        !matches!(self, Self::BFile | Self::Csv | Self::Json)
    }

    /// Refuses a picture of `size` that the format or the memory budget cannot hold.
    pub(crate) fn check_size(self, size: (u32, u32), monitor: &Monitor) -> Result<()> {
        match self {
            Self::Jpeg => web::check_jpeg(size, monitor),
            Self::WebP => web::check_webp(size, monitor),
            _ => Ok(()),
        }
    }
}
