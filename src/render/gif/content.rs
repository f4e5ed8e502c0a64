//! What a frame holds for the part of the picture that it changes, and how that is compressed.

use super::lzw::{self, ColorDistances, MOST_SLACK, leading};
use crate::render::palette::TRANSPARENT;

/// A frame with fewer edges or short-lived pixels than this is cheap as it is.
const LEAST_SHORT_LIVED: usize = 2_000;
/// A short-lived pixel may be off by this share of its contrast with its neighbours, which moves an
/// edge by that share of a pixel and leaves flat areas alone.
const EDGE_SHARE: f32 = 0.7;
/// A faint edge may move by a whole pixel.
const FAINT_EDGE: u8 = 24;
/// A run of pixels with no more edges than this counts as flat.
const FLAT_EDGES: usize = 6;

/// The pixels that are compared at a time. Their count fits a byte, so the loop is vectorised.
const BATCH: usize = 128;

fn differences(a: &[u8], b: &[u8]) -> usize {
    let in_batch = |(a, b): (&[u8], &[u8])| {
        a.iter().zip(b).map(|(a, b)| u8::from(a != b)).fold(0, u8::wrapping_add)
    };
    a.chunks(BATCH).zip(b.chunks(BATCH)).map(in_batch).map(usize::from).sum()
}

fn edges(indices: &[u8]) -> usize {
    differences(indices, &indices[1..])
}

/// The pixels of one frame's rectangle, row by row.
pub(super) struct FrameContent {
    pub(super) width: usize,
    /// What is on the screen before the frame.
    pub(super) before: Vec<u8>,
    /// What the frame is to show.
    pub(super) now: Vec<u8>,
    /// What the next frame shows. It is empty if this frame stays long enough to be looked at.
    pub(super) after: Vec<u8>,
}

impl FrameContent {
    /// The indices, with some or all of what is unchanged left out.
    fn indices(&self) -> Vec<u8> {
        let pairs = self.before.iter().zip(&self.now);
        let sparse: Vec<u8> =
            pairs.map(|(old, new)| if old == new { TRANSPARENT } else { *new }).collect();
        let sparse_edges = edges(&sparse);
        if sparse_edges < LEAST_SHORT_LIVED {
            return sparse;
        }
        // In a zoom, leaving out flat areas would only add the outline of the old frame.
        let mut filled = sparse.clone();
        let mut end = 0;
        while end < sparse.len() {
            let start = end + leading(&sparse[end..], |index| index != TRANSPARENT);
            end = start + leading(&sparse[start..], |index| index == TRANSPARENT);
            let shown = &self.now[start..end];
            if shown.len() <= FLAT_EDGES || edges(shown) <= FLAT_EDGES {
                filled[start..end].copy_from_slice(shown);
            }
        }
        if sparse_edges < edges(&filled) { sparse } else { filled }
    }

    /// How far each of `indices` may be off, unless that would gain little. Only a pixel that the
    /// next frame paints again may be, so no error stays on the screen.
    fn slack(&self, indices: &[u8], distances: &ColorDistances) -> Vec<u8> {
        let Self { now, after, width, .. } = self;
        let mut slack = vec![0; now.len()];
        if differences(now, after) < LEAST_SHORT_LIVED {
            return slack;
        }
        let by_contrast: [u8; 256] = std::array::from_fn(|contrast| {
            let least = FAINT_EDGE.min(contrast as u8);
            ((EDGE_SHARE * contrast as f32) as u8).clamp(least, MOST_SLACK)
        });
        let of_pixel = |at: usize| {
            if now[at] == after[at] || indices[at] == TRANSPARENT {
                return 0;
            }
            let around = [at.wrapping_sub(1), at + 1, at.wrapping_sub(*width), at + width];
            let neighbours = around.into_iter().filter_map(|other| now.get(other));
            let from_own = distances.row(now[at]);
            let contrast = neighbours.map(|other| from_own[usize::from(*other)]).fold(0, u8::max);
            by_contrast[usize::from(contrast)]
        };
        let pairs = now.as_chunks::<16>().0.iter().zip(after.as_chunks::<16>().0);
        for (chunk, _) in pairs.enumerate().filter(|(_, (now, after))| now != after) {
            (16 * chunk..16 * (chunk + 1)).for_each(|at| slack[at] = of_pixel(at));
        }
        slack
    }

    /// Compresses the pixels into the buffer of `frame`.
    pub(super) fn compress_into(self, frame: &mut gif::Frame, distances: &ColorDistances) {
        let indices = self.indices();
        frame.buffer = lzw::compress(&indices, &self.slack(&indices, distances), distances).into();
    }
}
