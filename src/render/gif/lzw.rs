//! LZW that may put a near colour in place of a pixel's own, where that makes a match longer.
//!
//! A zoom changes every soft edge in every frame, and an exact coder spends most of a file on
//! their shades. No crate with a permissive licence has a lossy one.

/// The code that empties the dictionary, the one that ends the data, and the first for a string.
const CLEAR: u16 = 256;
const END: u16 = 257;
const FIRST_FREE: usize = 258;
const CODES: usize = 1 << 12;
const INDEX_BITS: u8 = 8;

/// The eye is less quick to see a wrong hue than a wrong lightness.
const CHROMA_WEIGHT: f32 = 0.55;

/// How far each colour of a palette is from each other one.
pub(super) struct Distances {
    table: Vec<[u8; 256]>,
    /// For each colour, all of them from the nearest on.
    nearest: Vec<Vec<u8>>,
}

impl Distances {
    /// `clear` is the index that is no colour, and so is like none.
    pub(super) fn new(colors: &[[u8; 3]], clear: u8) -> Self {
        let between = |a: usize, b: usize| {
            if a != b && (a == usize::from(clear) || b == usize::from(clear)) {
                return u8::MAX;
            }
            let [red, green, blue] = [0, 1, 2]
                .map(|channel| f32::from(colors[a][channel]) - f32::from(colors[b][channel]));
            let luma = 0.3 * red + 0.59 * green + 0.11 * blue;
            let chroma = CHROMA_WEIGHT * (red - luma).hypot(blue - luma);
            (luma.hypot(chroma).round() as u8).max((a != b).into())
        };
        let table: Vec<[u8; 256]> =
            (0..256).map(|a| std::array::from_fn(|b| between(a, b))).collect();
        let nearest = table.iter().zip(0..=u8::MAX).map(|(row, own)| {
            let mut all: Vec<u8> = (0..=u8::MAX).collect();
            all.sort_by_key(|other| (*other != own, row[usize::from(*other)]));
            all
        });
        Self { nearest: nearest.collect(), table }
    }

    #[inline(always)]
    pub(super) fn between(&self, a: u8, b: u8) -> u8 {
        self.table[usize::from(a)][usize::from(b)]
    }
}

/// A string of the dictionary: its parent's, and one index more.
#[derive(Clone, Copy, Default)]
struct Entry {
    parent: u16,
    index: u8,
    /// 0 stands for none, since no child has so low a code.
    first_child: u16,
    next_sibling: u16,
}

struct Dictionary {
    entries: Vec<Entry>,
    /// Each code's child for each index.
    children: Vec<u16>,
    /// For each index, the codes of ever longer runs of it. Most of a frame is flat ground.
    runs: Vec<Vec<u16>>,
}

impl Dictionary {
    fn new() -> Self {
        Self {
            entries: vec![Entry::default(); FIRST_FREE],
            children: vec![0; CODES << INDEX_BITS],
            runs: (0..CLEAR).map(|code| vec![code]).collect(),
        }
    }

    #[inline(always)]
    fn slot(code: u16, index: u8) -> usize {
        usize::from(code) << INDEX_BITS | usize::from(index)
    }

    fn add(&mut self, parent: u16, index: u8) {
        let code = self.entries.len() as u16;
        let next_sibling =
            std::mem::replace(&mut self.entries[usize::from(parent)].first_child, code);
        self.entries.push(Entry { parent, index, first_child: 0, next_sibling });
        let child = &mut self.children[Self::slot(parent, index)];
        if *child == 0 {
            *child = code;
            let runs = &mut self.runs[usize::from(index)];
            if runs.last() == Some(&parent) {
                runs.push(code);
            }
        }
    }

    fn clear(&mut self) {
        for entry in self.entries.drain(FIRST_FREE..) {
            self.children[Self::slot(entry.parent, entry.index)] = 0;
        }
        self.entries.fill(Entry::default());
        self.runs.iter_mut().for_each(|runs| runs.truncate(1));
    }

    /// The bits that a reader takes for the next code.
    fn code_bits(&self) -> u32 {
        self.entries.len().min(CODES - 1).ilog2() + 1
    }
}

/// A string that stands for the pixels up to `end`.
#[derive(Clone, Copy)]
struct Match {
    code: u16,
    first: u8,
    end: usize,
    /// The sum of its pixels' squared distances.
    error: u32,
}

struct Coder<'a> {
    indices: &'a [u8],
    slack: &'a [u8],
    distances: &'a Distances,
    dictionary: Dictionary,
    /// The matches that a search has yet to follow.
    open: Vec<Match>,
}

impl Coder<'_> {
    /// The longest string that may stand for the pixels from `start` on, and of those the truest.
    fn longest(&mut self, start: usize) -> Match {
        let Self { indices, slack, distances, dictionary, open } = self;
        let own = indices[start];
        let runs = &dictionary.runs[usize::from(own)];
        let later = start + 1..indices.len().min(start + runs.len());
        let pixels = indices[later.clone()].iter().zip(&slack[later]);
        let more = pixels.take_while(|(index, slack)| **index == own && **slack == 0).count();
        let mut best = Match { code: runs[more], first: own, end: start + 1 + more, error: 0 };
        open.push(best);
        if slack[start] > 0 {
            for &first in &distances.nearest[usize::from(own)][1..] {
                let distance = distances.between(own, first);
                if distance > slack[start] {
                    break;
                }
                // Alone, it would be no longer than the true index.
                if dictionary.entries[usize::from(first)].first_child != 0 {
                    let error = u32::from(distance).pow(2);
                    open.push(Match { code: first.into(), first, end: start + 1, error });
                }
            }
        }
        while let Some(mut found) = open.pop() {
            while found.end < indices.len() && slack[found.end] == 0 {
                match dictionary.children[Dictionary::slot(found.code, indices[found.end])] {
                    0 => break,
                    code => found = Match { code, end: found.end + 1, ..found },
                }
            }
            if found.end > best.end || (found.end == best.end && found.error < best.error) {
                best = found;
            }
            let Some(&allowed @ 1..) = slack.get(found.end) else { continue };
            let mut code = dictionary.entries[usize::from(found.code)].first_child;
            while code != 0 {
                let child = dictionary.entries[usize::from(code)];
                let distance = distances.between(indices[found.end], child.index);
                if distance <= allowed {
                    let error = found.error + u32::from(distance).pow(2);
                    open.push(Match { code, end: found.end + 1, error, ..found });
                }
                code = child.next_sibling;
            }
        }
        best
    }
}

/// Codes, packed from the lowest bit up.
struct Bits {
    bytes: Vec<u8>,
    pending: u32,
    count: u32,
}

impl Bits {
    fn write(&mut self, code: u16, bits: u32) {
        self.pending |= u32::from(code) << self.count;
        self.count += bits;
        while self.count >= 8 {
            self.bytes.push(self.pending as u8);
            self.pending >>= 8;
            self.count -= 8;
        }
    }
}

/// A GIF frame's data. Each pixel comes out no farther from its index than its `slack`, which is
/// under 255.
pub(super) fn compress(indices: &[u8], slack: &[u8], distances: &Distances) -> Vec<u8> {
    let dictionary = Dictionary::new();
    let mut coder = Coder { indices, slack, distances, dictionary, open: Vec::new() };
    let mut out = Bits { bytes: vec![INDEX_BITS], pending: 0, count: 0 };
    let mut bits = coder.dictionary.code_bits();
    out.write(CLEAR, bits);
    let mut previous = None;
    let mut start = 0;
    while start < indices.len() {
        // The new entry ends with the next string's first index. Where that is sure, the string
        // may be that very entry, which is how runs grow long.
        if let Some(code) = previous.take_if(|_| slack[start] == 0) {
            coder.dictionary.add(code, indices[start]);
        }
        let found = coder.longest(start);
        if let Some(code) = previous {
            coder.dictionary.add(code, found.first);
        }
        out.write(found.code, bits);
        bits = coder.dictionary.code_bits();
        previous = Some(found.code);
        start = found.end;
        if coder.dictionary.entries.len() == CODES {
            out.write(CLEAR, bits);
            coder.dictionary.clear();
            bits = coder.dictionary.code_bits();
            previous = None;
        }
    }
    out.write(END, bits);
    out.write(0, 7);
    out.bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What the `gif` crate reads from `data`, as a frame of `width` by `height`.
    fn decoded(data: Vec<u8>, width: u16, height: u16) -> Vec<u8> {
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[0; 768]).unwrap();
        let frame = gif::Frame { width, height, buffer: data.into(), ..gif::Frame::default() };
        encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
        let file = encoder.into_inner().unwrap();
        let mut options = gif::DecodeOptions::new();
        options.check_lzw_end_code(true);
        let mut reader = options.read_info(file.as_slice()).unwrap();
        reader.read_next_frame().unwrap().unwrap().buffer.to_vec()
    }

    #[test]
    fn no_pixel_strays_beyond_its_slack_and_slack_saves_bytes() {
        let greys: Vec<[u8; 3]> = (0..=u8::MAX).map(|grey| [grey; 3]).collect();
        let distances = Distances::new(&greys, u8::MAX);
        let mut random = fastrand::Rng::with_seed(15);
        for (width, height) in [(1, 1), (254, 1), (255, 1), (256, 1), (40, 30), (400, 300)] {
            let mut indices = Vec::new();
            while indices.len() < usize::from(width) * usize::from(height) {
                let run = if height == 1 { 1 } else { random.usize(1..6) };
                indices.extend(vec![random.u8(..); run]);
            }
            indices.truncate(usize::from(width) * usize::from(height));
            let exact = compress(&indices, &vec![0; indices.len()], &distances);
            let slack: Vec<u8> =
                indices.iter().map(|_| [0, 9, 30, 30][random.usize(..4)]).collect();
            let loose = compress(&indices, &slack, &distances);
            assert!(height < 300 || loose.len() < exact.len() * 9 / 10);
            assert_eq!(decoded(exact, width, height), indices);
            let seen = decoded(loose, width, height);
            for ((seen, own), slack) in seen.iter().zip(&indices).zip(&slack) {
                assert!(seen.abs_diff(*own) <= *slack && (*seen == u8::MAX) == (*own == u8::MAX));
            }
        }
    }
}
