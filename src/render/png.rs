//! PNG. Bands of rows are painted and compressed side by side, and streamed out in order.

use std::io::{self, Cursor, Write};

use flate2::{Compress, Compression, FlushCompress};
use png::text_metadata::ITXtChunk;

use super::metadata::{Metadata, RECIPE_KEY};
use super::raster::{Canvas, Painter, Pixels, Snapped, in_bands, straight};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::monitor::Monitor;

const LEVEL: u32 = 3;
const ZLIB_HEADER: [u8; 2] = [0x78, 0x5e];
/// A last, empty deflate block.
const DEFLATE_END: [u8; 2] = [0x03, 0x00];
const ADLER_MODULUS: u64 = 65_521;
const FILTER_NONE: u8 = 0;
const FILTER_UP: u8 = 2;

/// A band's rows as deflate blocks, with the checksum and the length of what they hold.
struct Band {
    blocks: Vec<u8>,
    adler: u32,
    length: u64,
}

impl Band {
    /// Line art compresses best unfiltered, except that a repeated row filters to nothing.
    fn new(canvas: &Canvas, has_alpha: bool) -> io::Result<Self> {
        let (area, channels) = (canvas.area, if has_alpha { 4 } else { 3 });
        let mut rows = vec![0; area.height() * (1 + area.width() * channels)];
        for (y, bytes) in (area.top..).zip(rows.chunks_exact_mut(1 + area.width() * channels)) {
            let (row, (filter, bytes)) = (canvas.row(area, y), bytes.split_at_mut(1));
            filter[0] = if y > area.top && row == canvas.row(area, y - 1) {
                FILTER_UP
            } else {
                FILTER_NONE
            };
            match (filter[0], has_alpha) {
                (FILTER_UP, _) => {}
                (_, true) => bytes
                    .as_chunks_mut()
                    .0
                    .iter_mut()
                    .zip(row)
                    .for_each(|(to, pixel)| *to = straight(*pixel)),
                (_, false) => bytes
                    .as_chunks_mut()
                    .0
                    .iter_mut()
                    .zip(row)
                    .for_each(|(to, &[r, g, b, _])| *to = [r, g, b]),
            }
        }
        // A sync flush ends on a whole byte without ending the stream, so bands can be joined.
        let (mut deflate, mut blocks) = (Compress::new(Compression::new(LEVEL), false), Vec::new());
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
        let ((low, high), (own_low, own_high)) = (halves(before), halves(self.adler));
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
    let painter = Painter::for_still(list);
    encode(list.area, list.has_alpha(), &|band| painter.paint(list, band), metadata, monitor, out)
}

/// Writes the picture whose parts `paint` gives.
pub(crate) fn encode(
    area: Pixels,
    has_alpha: bool,
    paint: &(dyn Fn(Pixels) -> Canvas + Sync),
    metadata: Option<&Metadata>,
    monitor: &Monitor,
    out: &mut dyn Write,
) -> Result<()> {
    let mut encoder = png::Encoder::new(out, area.width() as u32, area.height() as u32);
    encoder.set_color(if has_alpha { png::ColorType::Rgba } else { png::ColorType::Rgb });
    let mut writer = encoder.write_header().map_err(as_error)?;
    // tEXt is Latin-1; only iTXt keeps every title whole.
    if let Some(Metadata { title, caption, recipe }) = metadata {
        let recipe = recipe.as_ref().map(|recipe| (RECIPE_KEY, recipe));
        for (keyword, text) in
            [("Title", title), ("Description", caption)].into_iter().chain(recipe)
        {
            let chunk = ITXtChunk::new(keyword, text.replace('\0', " "));
            writer.write_text_chunk(&chunk).map_err(as_error)?;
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

/// The recipe in a PNG, if it has one. No pixel is decoded.
pub(crate) fn recipe(bytes: &[u8]) -> Result<Option<String>> {
    let damaged = |error| Error::request(format!("this PNG is damaged: {error}"));
    let reader = png::Decoder::new(Cursor::new(bytes)).read_info().map_err(damaged)?;
    let Some(mut chunk) =
        reader.info().utf8_text.iter().find(|chunk| chunk.keyword == RECIPE_KEY).cloned()
    else {
        return Ok(None);
    };
    chunk.decompress_text_with_limit(limits::RECIPE_BYTES as usize).map_err(damaged)?;
    chunk.get_text().map(Some).map_err(damaged)
}
