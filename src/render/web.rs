//! JPEG and WebP, for sites that want them. Both are encoded from the whole picture at once.

use std::io::{BufWriter, Write};

use image::codecs::jpeg::{JpegEncoder, PixelDensity};
use image::codecs::webp::WebPEncoder;
use image::{ExtendedColorType, ImageEncoder, ImageError};

use super::metadata::{self, Metadata};
use super::raster::{self, Snapped};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::monitor::Monitor;
use crate::base::words::grouped;
use crate::draw::DisplayList;

/// The quality is high, since thin lines and text show every artefact.
const JPEG_QUALITY: u8 = 92;
const JPEG_BYTES_PER_PIXEL: u64 = 3;
/// The picture, the encoder's copy, and what it is compressed to.
const WEBP_BYTES_PER_PIXEL: u64 = 10;
/// What fits in the one segment that a JPEG has for Exif.
const MOST_EXIF_BYTES: usize = 65_000;

fn pixels((width, height): (u32, u32)) -> u64 {
    u64::from(width) * u64::from(height)
}

/// Whether a JPEG or a WebP has room for `recipe`.
pub(crate) fn holds_recipe(recipe: &str) -> bool {
    recipe.len() <= MOST_EXIF_BYTES
}

/// Refuses a JPEG of `size` that would pass the memory budget. Any picture's sides fit the format.
pub(crate) fn check_jpeg(size: (u32, u32), monitor: &Monitor) -> Result<()> {
    monitor.allow("a JPEG of this size", JPEG_BYTES_PER_PIXEL * pixels(size))
}

/// Refuses a WebP of `size` that would pass the format's limit or the memory budget.
pub(crate) fn check_webp(size: (u32, u32), monitor: &Monitor) -> Result<()> {
    if u64::from(size.0.max(size.1)) > limits::WEBP_SIDE {
        return Err(Error::request(format!(
            "the limit for a side of a WebP is {} pixels; make it smaller, or write a PNG",
            grouped(limits::WEBP_SIDE)
        )));
    }
    monitor.allow("a WebP of this size", WEBP_BYTES_PER_PIXEL * pixels(size))
}

/// Writes a JPEG. The format has no transparency, so a clear page is shown on its background.
pub(crate) fn write_jpeg(
    list: &DisplayList,
    metadata: &Metadata,
    monitor: &Monitor,
    out: &mut dyn Write,
) -> Result<()> {
    check_jpeg(list.size, monitor)?;
    let rgb =
        raster::bytes(&Snapped::new(list), 3, monitor, |band| band.flattened(list.background))?;
    let mut out = BufWriter::new(out);
    let mut encoder = JpegEncoder::new_with_quality(&mut out, JPEG_QUALITY);
    if let Some(dpi) = list.dpi.and_then(|dpi| u16::try_from(dpi).ok()) {
        encoder.set_pixel_density(PixelDensity::dpi(dpi));
    }
    encode(encoder, &rgb, ExtendedColorType::Rgb8, list.size, metadata)?;
    Ok(out.flush()?)
}

/// Writes a lossless WebP, in which a clear page stays clear.
pub(crate) fn write_webp(
    list: &DisplayList,
    metadata: &Metadata,
    monitor: &Monitor,
    out: &mut dyn Write,
) -> Result<()> {
    check_webp(list.size, monitor)?;
    let rgba = raster::image(list, monitor)?;
    encode(WebPEncoder::new_lossless(out), &rgba, ExtendedColorType::Rgba8, list.size, metadata)
}

fn encode(
    mut encoder: impl ImageEncoder,
    bytes: &[u8],
    color: ExtendedColorType,
    (width, height): (u32, u32),
    metadata: &Metadata,
) -> Result<()> {
    let as_error = |error| match error {
        ImageError::IoError(cause) => cause.into(),
        other => Error::failure(format!("the picture could not be encoded: {other}")),
    };
    if let Some(recipe) = &metadata.recipe
        && holds_recipe(recipe)
    {
        let exif = exif(&metadata::framed(recipe));
        encoder
            .set_exif_metadata(exif)
            .map_err(|error| as_error(ImageError::Unsupported(error)))?;
    }
    encoder.write_image(bytes, width, height, color).map_err(as_error)
}

/// Exif whose one field holds the ASCII `text`. Its tag is a private one, since sites show a
/// description or a comment as the picture's caption.
fn exif(text: &str) -> Vec<u8> {
    // Big-endian, with a directory at byte 8 of one field: tag 65,400, of type 2.
    const HEAD: &[u8] = b"MM\0\x2a\0\0\0\x08\0\x01\xff\x78\0\x02";
    // Its value is at byte 26, and no directory follows.
    const TAIL: &[u8] = b"\0\0\0\x1a\0\0\0\0";
    let length = (text.len() as u32 + 1).to_be_bytes();
    [HEAD, &length, TAIL, text.as_bytes(), b"\0"].concat()
}
