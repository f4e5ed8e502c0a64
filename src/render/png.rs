//! PNG. Bands of rows are painted and compressed side by side, and streamed out in order.

use std::io::{self, Cursor, Write};

use flate2::{Compress, Compression, FlushCompress};
use png::text_metadata::ITXtChunk;
use rayon::prelude::*;

use super::{Label, RECIPE_LABEL};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::monitor::Monitor;
use crate::figure::geometry::Pixels;
use crate::render::raster::{Canvas, straight};

/// Pixels in a band. It depends on the picture alone, so the bytes do not depend on the threads.
const BAND_PIXELS: usize = 1 << 17;
const LEAST_BAND_ROWS: usize = 64;
/// What a band needs while it is worked on: its canvas, a line's layer and its bytes.
const BAND_BYTES_PER_PIXEL: usize = 32;
/// Bands in hand for each thread, so that a slow one keeps no thread waiting.
const BANDS_PER_THREAD: usize = 8;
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

/// Writes the picture whose parts `paint` gives.
pub(crate) fn write(
    area: Pixels,
    has_alpha: bool,
    paint: &(dyn Fn(Pixels) -> Canvas + Sync),
    label: Option<Label>,
    monitor: &Monitor,
    out: &mut dyn Write,
) -> Result<()> {
    let rows = (BAND_PIXELS / area.width()).max(LEAST_BAND_ROWS);
    let band_bytes = (rows * area.width() * BAND_BYTES_PER_PIXEL) as u64;
    monitor.allow("the picture", band_bytes)?;
    let (threads, affordable) =
        (rayon::current_num_threads(), (monitor.memory / band_bytes) as usize);
    let in_hand = if affordable < threads { affordable } else { threads * BANDS_PER_THREAD };

    let mut encoder = png::Encoder::new(out, area.width() as u32, area.height() as u32);
    encoder.set_color(if has_alpha { png::ColorType::Rgba } else { png::ColorType::Rgb });
    let mut writer = encoder.write_header().map_err(as_error)?;
    // tEXt is Latin-1; only iTXt keeps every title whole.
    let texts = label.into_iter().flat_map(|label| {
        [("Title", label.title), ("Description", label.caption), (RECIPE_LABEL, label.recipe)]
    });
    for (keyword, text) in texts {
        writer
            .write_text_chunk(&ITXtChunk::new(keyword, text.replace('\0', " ")))
            .map_err(as_error)?;
    }
    let tops: Vec<i32> = (area.top..area.bottom).step_by(rows).collect();
    let (mut adler, mut data) = (1, ZLIB_HEADER.to_vec());
    for tops in tops.chunks(in_hand) {
        let band = |top: &i32| {
            Band::new(
                &paint(Pixels { top: *top, bottom: area.bottom.min(top + rows as i32), ..area }),
                has_alpha,
            )
        };
        for band in tops.par_iter().with_max_len(1).map(band).collect::<io::Result<Vec<Band>>>()? {
            adler = band.checksum_after(adler);
            data.extend(band.blocks);
            writer.write_chunk(png::chunk::IDAT, &data).map_err(as_error)?;
            data.clear();
        }
        monitor.report(
            "drawing",
            (tops[tops.len() - 1] - area.top) as u64,
            area.height() as u64,
        )?;
    }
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
        reader.info().utf8_text.iter().find(|chunk| chunk.keyword == RECIPE_LABEL).cloned()
    else {
        return Ok(None);
    };
    chunk.decompress_text_with_limit(limits::RECIPE_BYTES as usize).map_err(damaged)?;
    chunk.get_text().map(Some).map_err(damaged)
}
