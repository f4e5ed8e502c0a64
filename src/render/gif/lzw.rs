//! LZW that may put a near colour in place of a pixel's own, where that makes a match longer.
//!
//! A zoom changes every soft edge in every frame, and an exact coder spends most of a file on
//! their shades. No crate with a permissive licence has a lossy one.

use std::cell::Cell;

/// The code that empties the dictionary, the one that ends the data, and the first for a string.
const CLEAR: u16 = 256;
const END: u16 = 257;
const FIRST_FREE: usize = 258;
const CODES: usize = 1 << 12;
const INDEX_BITS: u8 = 8;

/// The eye is less quick to see a wrong hue than a wrong lightness.
const CHROMA_WEIGHT: f32 = 0.55;

/// No pixel is off by more than this.
pub(super) const MOST_SLACK: u8 = 66;

/// A set of palette indices, a bit each.
#[derive(Clone, Copy, Default)]
struct Indices([u64; 4]);

impl Indices {
    fn insert(&mut self, index: u8) {
        self.0[usize::from(index / 64)] |= 1 << (index % 64);
    }

    /// Shows `visit` each index that is in `other` too.
    #[inline(always)]
    fn each_shared(&self, other: &Self, mut visit: impl FnMut(u8)) {
        for word in 0..4 {
            let mut bits = self.0[word] & other.0[word];
            while bits != 0 {
                visit(64 * word as u8 + bits.trailing_zeros() as u8);
                bits &= bits - 1;
            }
        }
    }
}

/// How far each colour of a palette is from each other one.
pub(super) struct ColorDistances {
    table: Vec<[u8; 256]>,
    /// For each colour and each slack, the colours that may stand for it.
    within: Vec<[Indices; MOST_SLACK as usize + 1]>,
}

impl ColorDistances {
    /// `clear` is the index that is no colour, and so is far from every colour.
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
        let within = table.iter().map(|row| {
            let mut sets = [Indices::default(); _];
            for (distance, index) in row.iter().zip(0..=u8::MAX) {
                sets.iter_mut().skip(usize::from(*distance)).for_each(|set| set.insert(index));
            }
            sets
        });
        Self { within: within.collect(), table }
    }

    /// The distance of every colour from `index`.
    #[inline(always)]
    pub(super) fn row(&self, index: u8) -> &[u8; 256] {
        &self.table[usize::from(index)]
    }
}

struct Dictionary {
    /// Each string from `FIRST_FREE` on is its parent's, and one index more.
    strings: Vec<(u16, u8)>,
    /// For each index, each code's child, or 0. In this order, a flat area stays in the cache.
    children: Vec<u16>,
    /// For each code, the indices for which it has a child.
    continuations: Vec<Indices>,
    /// The indices that begin a string of two or more.
    beginnings: Indices,
    /// For each index, the codes of ever longer runs of it. Most of a frame is flat.
    runs: Vec<Vec<u16>>,
}

thread_local! {
    /// An empty dictionary. Making one takes longer than a small frame does.
    static SPARE: Cell<Option<Dictionary>> = const { Cell::new(None) };
}

impl Dictionary {
    fn new() -> Self {
        Self {
            strings: Vec::new(),
            children: vec![0; CODES << INDEX_BITS],
            continuations: vec![Indices::default(); CODES],
            beginnings: Indices::default(),
            runs: (0..CLEAR).map(|code| vec![code]).collect(),
        }
    }

    #[inline(always)]
    fn slot(code: u16, index: u8) -> usize {
        usize::from(index) * CODES + usize::from(code)
    }

    fn codes(&self) -> usize {
        FIRST_FREE + self.strings.len()
    }

    fn add(&mut self, parent: u16, index: u8) {
        let code = self.codes() as u16;
        self.strings.push((parent, index));
        let child = &mut self.children[Self::slot(parent, index)];
        if *child == 0 {
            *child = code;
            self.continuations[usize::from(parent)].insert(index);
            if let Ok(first) = u8::try_from(parent) {
                self.beginnings.insert(first);
            }
            let runs = &mut self.runs[usize::from(index)];
            if runs.last() == Some(&parent) {
                runs.push(code);
            }
        }
    }

    fn clear(&mut self) {
        for (parent, index) in self.strings.drain(..) {
            self.children[Self::slot(parent, index)] = 0;
        }
        self.continuations.fill(Indices::default());
        self.beginnings = Indices::default();
        self.runs.iter_mut().for_each(|runs| runs.truncate(1));
    }

    /// The bits that a reader takes for the next code.
    fn code_bits(&self) -> u32 {
        self.codes().min(CODES - 1).ilog2() + 1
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
    distances: &'a ColorDistances,
    dictionary: Dictionary,
    /// The matches that a search has yet to follow.
    open: Vec<Match>,
}

impl Coder<'_> {
    /// The longest string that may stand for the pixels from `start` on, and of those the closest.
    fn longest(&mut self, start: usize) -> Match {
        let Self { indices, slack, distances, dictionary, open } = self;
        let allowed =
            |at: usize| &distances.within[usize::from(indices[at])][usize::from(slack[at])];
        let error =
            |at: usize, index: u8| u32::from(distances.row(indices[at])[usize::from(index)]).pow(2);
        let own = indices[start];
        let runs = &dictionary.runs[usize::from(own)];
        let later = &indices[start + 1..indices.len().min(start + runs.len())];
        let same = leading(later, |index| index == own);
        let more = leading(&slack[start + 1..][..same], |slack| slack == 0);
        let mut best = Match { code: runs[more], first: own, end: start + 1 + more, error: 0 };
        open.push(best);
        // Another first index can give a longer match only if some string begins with it.
        allowed(start).each_shared(&dictionary.beginnings, |first| {
            if first != own {
                let error = error(start, first);
                open.push(Match { code: first.into(), first, end: start + 1, error });
            }
        });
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
            let Some(1..) = slack.get(found.end) else { continue };
            let continuations = &dictionary.continuations[usize::from(found.code)];
            allowed(found.end).each_shared(continuations, |index| {
                let code = dictionary.children[Dictionary::slot(found.code, index)];
                let error = found.error + error(found.end, index);
                open.push(Match { code, end: found.end + 1, error, ..found });
            });
        }
        best
    }
}

/// How many of the first `bytes` pass `test`. Testing them in batches lets the compiler use vectors.
#[inline(always)]
pub(super) fn leading(bytes: &[u8], test: impl Fn(u8) -> bool) -> usize {
    const BATCH: usize = 16;
    let all_pass = |batch: &&[u8; BATCH]| batch.iter().fold(true, |all, byte| all & test(*byte));
    let batched = BATCH * bytes.as_chunks().0.iter().take_while(all_pass).count();
    batched + bytes[batched..].iter().take_while(|byte| test(**byte)).count()
}

/// Codes, packed from the lowest bit up.
struct CodePacker {
    bytes: Vec<u8>,
    pending: u32,
    count: u32,
}

impl CodePacker {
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

/// A GIF frame's data. Each pixel comes out no farther from its index than its `slack`, which is at
/// most [`MOST_SLACK`].
pub(super) fn compress(indices: &[u8], slack: &[u8], distances: &ColorDistances) -> Vec<u8> {
    let dictionary = SPARE.take().unwrap_or_else(Dictionary::new);
    let mut coder = Coder { indices, slack, distances, dictionary, open: Vec::new() };
    let mut out = CodePacker { bytes: vec![INDEX_BITS], pending: 0, count: 0 };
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
        if coder.dictionary.codes() == CODES {
            out.write(CLEAR, bits);
            coder.dictionary.clear();
            bits = coder.dictionary.code_bits();
            previous = None;
        }
    }
    out.write(END, bits);
    out.write(0, 7);
    coder.dictionary.clear();
    SPARE.set(Some(coder.dictionary));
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
        let distances = ColorDistances::new(&greys, u8::MAX);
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
