//! PNG. Bands of rows are painted and compressed side by side, and streamed out in order.

use std::io::{self, Cursor, Write};

use flate2::{Compress, Compression, FlushCompress};
use png::text_metadata::{ITXtChunk, TEXtChunk};

use super::metadata::{Metadata, RECIPE_KEY};
use super::raster::{Canvas, Painter, Pixels, Snapped, in_bands, straight};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::monitor::Monitor;

const LEVEL: u32 = 3;
const METRES_AN_INCH: f64 = 0.0254;
const ZLIB_HEADER: [u8; 2] = [0x78, 0x5e];
/// A last, empty deflate block.
const DEFLATE_END: [u8; 2] = [0x03, 0x00];
const ADLER_MODULUS: u64 = 65_521;
/// A row's first byte, if it is given as its difference from the row above. 0 is for no filter.
const FILTER_UP: u8 = 2;

/// A band's rows as deflate blocks, with the checksum and the length of what they hold.
struct Band {
    blocks: Vec<u8>,
    adler: u32,
    length: u64,
}

/// Fills `bytes` with the red, green and blue of `pixels`. Four at a time take two stores.
fn drop_alpha(pixels: &[[u8; 4]], bytes: &mut [u8]) {
    let ((fours, others), (twelves, rest)) = (pixels.as_chunks::<4>(), bytes.as_chunks_mut::<12>());
    for (to, four) in twelves.iter_mut().zip(fours) {
        let [a, b, c, d] = four.map(|pixel| u128::from(u32::from_le_bytes(pixel) & 0xff_ffff));
        to.copy_from_slice(&(a | b << 24 | c << 48 | d << 72).to_le_bytes()[..12]);
    }
    for (to, &[red, green, blue, _]) in rest.as_chunks_mut().0.iter_mut().zip(others) {
        *to = [red, green, blue];
    }
}

impl Band {
    /// Line art compresses best unfiltered, except that a repeated row filters to nothing.
    fn new(canvas: &Canvas, has_alpha: bool) -> io::Result<Self> {
        let area = canvas.area;
        let row_bytes = 1 + area.width() * if has_alpha { 4 } else { 3 };
        let mut rows = vec![0; area.height() * row_bytes];
        for (y, bytes) in (area.top..).zip(rows.chunks_exact_mut(row_bytes)) {
            let row = canvas.row(area, y);
            if y > area.top && row == canvas.row(area, y - 1) {
                bytes[0] = FILTER_UP;
            } else if has_alpha {
                for (to, pixel) in bytes[1..].as_chunks_mut().0.iter_mut().zip(row) {
                    *to = straight(*pixel);
                }
            } else {
                drop_alpha(row, &mut bytes[1..]);
            }
        }
        // A sync flush ends on a whole byte without ending the stream, so bands can be joined.
        let mut deflate = Compress::new(Compression::new(LEVEL), false);
        let mut blocks = Vec::new();
        while blocks.len() == blocks.capacity() || (deflate.total_in() as usize) < rows.len() {
            blocks.reserve(rows.len() / 8 + 1024);
            deflate.compress_vec(
                &rows[deflate.total_in() as usize..],
                &mut blocks,
                FlushCompress::Sync,
            )?;
        }
        blocks.shrink_to_fit();
        Ok(Self {
            blocks,
            adler: simd_adler32::adler32(&rows.as_slice()),
            length: rows.len() as u64,
        })
    }

    /// The Adler-32 of what `before` sums up, followed by this band.
    fn checksum_after(&self, before: u32) -> u32 {
        let halves = |adler: u32| (u64::from(adler & 0xffff), u64::from(adler >> 16));
        let (low, high) = halves(before);
        let (own_low, own_high) = halves(self.adler);
        let carried = low + ADLER_MODULUS - 1;
        let high = (high + own_high + self.length % ADLER_MODULUS * carried) % ADLER_MODULUS;
        ((high << 16) | ((carried + own_low) % ADLER_MODULUS)) as u32
    }
}

fn as_error(error: png::EncodingError) -> Error {
    match error {
        png::EncodingError::IoError(cause) => cause.into(),
        other => Error::failure(format!("the PNG could not be encoded: {other}")),
    }
}

pub(crate) fn write(
    list: &Snapped,
    metadata: Option<&Metadata>,
    monitor: &Monitor,
    out: &mut dyn Write,
) -> Result<()> {
    let painter = Painter::for_still(list, monitor);
    encode(list, &|band| painter.paint(list, band), metadata, monitor, out)
}

/// Writes a picture with the size and the page of `like`, whose parts `paint` gives.
pub(crate) fn encode(
    like: &Snapped,
    paint: &(dyn Fn(Pixels) -> Canvas + Sync),
    metadata: Option<&Metadata>,
    monitor: &Monitor,
    out: &mut dyn Write,
) -> Result<()> {
    let (area, has_alpha) = (like.area, like.has_alpha());
    let mut encoder = png::Encoder::new(out, area.width() as u32, area.height() as u32);
    encoder.set_color(if has_alpha { png::ColorType::Rgba } else { png::ColorType::Rgb });
    encoder.set_pixel_dims(like.dpi.map(|dpi| {
        let a_metre = (f64::from(dpi) / METRES_AN_INCH).round() as u32;
        png::PixelDimensions { xppu: a_metre, yppu: a_metre, unit: png::Unit::Meter }
    }));
    let mut writer = encoder.write_header().map_err(as_error)?;
    if let Some(Metadata { title, caption, recipe, .. }) = metadata {
        // tEXt is Latin-1; only iTXt keeps every title whole.
        for (keyword, text) in [("Title", title), ("Description", caption)] {
            let chunk = ITXtChunk::new(keyword, text.replace('\0', " "));
            writer.write_text_chunk(&chunk).map_err(as_error)?;
        }
        // A recipe is ASCII, and ImageMagick 6 keeps tEXt where it drops iTXt.
        if let Some(recipe) = recipe {
            writer.write_text_chunk(&TEXtChunk::new(RECIPE_KEY, recipe)).map_err(as_error)?;
        }
    }
    let mut adler = 1;
    let mut data = ZLIB_HEADER.to_vec();
    let compress = |band| Band::new(&paint(band), has_alpha);
    in_bands(area, monitor, compress, |band| {
        let band = band?;
        adler = band.checksum_after(adler);
        data.extend(band.blocks);
        writer.write_chunk(png::chunk::IDAT, &std::mem::take(&mut data)).map_err(as_error)
    })?;
    writer
        .write_chunk(png::chunk::IDAT, &[&DEFLATE_END[..], &adler.to_be_bytes()].concat())
        .map_err(as_error)?;
    writer.finish().map_err(as_error)
}

/// The recipe among the chunks read so far. Older pictures hold it in iTXt, and ImageMagick moves
/// a long one to zTXt.
fn recipe_in(info: &png::Info) -> std::result::Result<Option<String>, png::DecodingError> {
    let limit = limits::RECIPE_BYTES as usize;
    let mut plain = info.uncompressed_latin1_text.iter();
    if let Some(chunk) = plain.find(|chunk| chunk.keyword == RECIPE_KEY) {
        return Ok(Some(chunk.text.clone()));
    }
    let mut compressed = info.compressed_latin1_text.iter();
    if let Some(mut chunk) = compressed.find(|chunk| chunk.keyword == RECIPE_KEY).cloned() {
        chunk.decompress_text_with_limit(limit)?;
        return chunk.get_text().map(Some);
    }
    let mut unicode = info.utf8_text.iter();
    if let Some(mut chunk) = unicode.find(|chunk| chunk.keyword == RECIPE_KEY).cloned() {
        chunk.decompress_text_with_limit(limit)?;
        return chunk.get_text().map(Some);
    }
    Ok(None)
}

/// The recipe in a PNG, if it has one. No pixel is decoded.
pub(crate) fn recipe(bytes: &[u8]) -> Result<Option<String>> {
    let damaged = |error| Error::request(format!("this PNG is damaged: {error}"));
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().map_err(damaged)?;
    if let Some(recipe) = recipe_in(reader.info()).map_err(damaged)? {
        return Ok(Some(recipe));
    }
    // ImageMagick puts its text after the pixels.
    reader.finish().map_err(damaged)?;
    recipe_in(reader.info()).map_err(damaged)
}
