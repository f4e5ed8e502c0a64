//! The record of a walk: a few bits a step, in chunks that know the cells they cover.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::base::error::{Error, Result};
use crate::base::monitor::{make_room, out_of_memory};
use crate::board::{Bounds, Cell, Move};

/// The 64-bit words in a chunk. They hold 672 of a knight's steps, for 24 bytes of bookkeeping.
const CHUNK_WORDS: usize = 32;

/// Where a run of steps starts, and the box around it. Every numbered cell fits in 32 bits.
#[derive(Clone, Copy)]
struct Chunk([i32; 6]);

impl Chunk {
    fn new(start: Cell, Bounds { min, max }: Bounds) -> Self {
        Self([start.x, start.y, min.x, min.y, max.x, max.y].map(|value| value as i32))
    }

    fn start(self) -> Cell {
        Cell::new(self.0[0].into(), self.0[1].into())
    }

    fn bounds(self) -> Bounds {
        Bounds::new(self.0[2].into(), self.0[3].into(), self.0[4].into(), self.0[5].into())
    }
}

/// One step of a trail. Step `number` leads from the cell at `number - 1` to the cell at `number`.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub(crate) number: u64,
    /// Which of several pieces makes it, from 0.
    pub(crate) walker: usize,
    pub(crate) from: Cell,
    pub(crate) to: Cell,
    /// The move's index in [`Trail::moves`].
    pub(crate) index: usize,
    /// The same for the step before, unless that lies in a chunk that was not replayed.
    pub(crate) previous: Option<usize>,
}

impl Step {
    /// Whether the box around its two ends touches `window`.
    #[inline]
    pub(crate) fn touches(&self, window: Bounds) -> bool {
        Bounds::of(self.from).with(self.to).touches(window)
    }
}

/// A path of cells. It has one more cell than steps: the start is the cell at 0.
pub(crate) struct Trail {
    moves: Vec<Move>,
    /// The inverse of `moves`.
    indices: FxHashMap<Move, u32>,
    /// How far the longest move goes along x or y.
    reach: i64,
    bits: u32,
    per_word: u64,
    words: Vec<u64>,
    chunks: Vec<Chunk>,
    steps: u64,
    start: Cell,
    end: Cell,
}

impl Trail {
    pub(crate) fn new(start: Cell, moves: Vec<Move>) -> Self {
        let bits = moves.len().max(2).next_power_of_two().ilog2();
        Self {
            indices: moves.iter().copied().zip(0..).collect(),
            reach: moves.iter().map(|step| step.reach()).max().unwrap_or(0),
            moves,
            bits,
            per_word: (u64::BITS / bits).into(),
            words: Vec::new(),
            chunks: Vec::new(),
            steps: 0,
            start,
            end: start,
        }
    }

    /// The trail that visits `cells` in order. There is at least one.
    pub(crate) fn through(cells: &[Cell]) -> Result<Self> {
        Self::try_through(cells.iter().copied().map(Ok))
    }

    /// The trail that visits `cells` in order, or their first error.
    pub(crate) fn try_through(mut cells: impl Iterator<Item = Result<Cell>>) -> Result<Self> {
        let start =
            cells.next().ok_or_else(|| Error::request("a walk needs at least one cell"))??;
        let mut trail = Self::new(start, Vec::new());
        for cell in cells {
            trail.push(Move::between(trail.end, cell?))?;
        }
        Ok(trail)
    }

    /// Appends any step. One that is new joins the list of moves.
    pub(super) fn push(&mut self, step: Move) -> Result<()> {
        self.indices.try_reserve(1).map_err(out_of_memory)?;
        let index = *self.indices.entry(step).or_insert(self.moves.len() as u32);
        if index as usize == self.moves.len() {
            make_room(&mut self.moves, 1)?;
            self.moves.push(step);
            self.reach = self.reach.max(step.reach());
        }
        if index >> self.bits > 0 {
            // The index needs one bit more, so all the steps are packed anew.
            let mut wider = Self::new(self.start, self.moves.clone());
            for step in self.replay(0..self.steps) {
                wider.extend(&[step.index as u32])?;
            }
            *self = wider;
        }
        self.extend(&[index])
    }

    /// Appends steps, given as indices into the list of moves.
    pub(super) fn extend<T: Copy + Into<u64>>(&mut self, mut indices: &[T]) -> Result<()> {
        let words = indices.len() / self.per_word as usize + 2;
        make_room(&mut self.words, words)?;
        make_room(&mut self.chunks, words / CHUNK_WORDS + 2)?;
        while !indices.is_empty() {
            let used = self.steps % self.per_word;
            if used == 0 {
                if self.words.len().is_multiple_of(CHUNK_WORDS) {
                    self.chunks.push(Chunk::new(self.end, Bounds::of(self.end)));
                }
                self.words.push(0);
            }
            let (now, later) = indices.split_at(indices.len().min((self.per_word - used) as usize));
            let (last_word, last_chunk) = (self.words.len() - 1, self.chunks.len() - 1);
            let chunk = self.chunks[last_chunk];
            let mut word = 0;
            let mut bounds = chunk.bounds();
            let mut cell = self.end;
            let mut shift = used as u32 * self.bits;
            for index in now {
                word |= (*index).into() << shift;
                shift += self.bits;
                cell = cell + self.moves[(*index).into() as usize];
                bounds = bounds.with(cell);
            }
            self.words[last_word] |= word;
            self.chunks[last_chunk] = Chunk::new(chunk.start(), bounds);
            self.end = cell;
            indices = later;
            self.steps += now.len() as u64;
        }
        Ok(())
    }

    pub(crate) fn steps(&self) -> u64 {
        self.steps
    }

    pub(crate) fn start(&self) -> Cell {
        self.start
    }

    pub(crate) fn end(&self) -> Cell {
        self.end
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The words that hold the indices of its moves, and the bits of each index.
    pub(super) fn packed(&self) -> (&[u64], u32) {
        (&self.words, self.bits)
    }

    pub(crate) fn bytes(&self) -> u64 {
        let moves = size_of_val(&*self.moves) + self.indices.capacity() * size_of::<(Move, u32)>();
        (size_of_val(&*self.words) + size_of_val(&*self.chunks) + moves) as u64
    }

    /// The cell after `steps` steps.
    pub(crate) fn cell(&self, steps: u64) -> Cell {
        self.replay(steps..steps).cell
    }

    /// Every cell, from the start on.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        std::iter::once(self.start).chain(self.replay(0..self.steps).map(|step| step.to))
    }

    /// The steps from the cell at `span.start` to the cell at `span.end`.
    pub(crate) fn replay(&self, span: Range<u64>) -> Replay<'_> {
        let (from, until) = (span.start.min(self.steps), span.end.min(self.steps));
        let chunk = (from / self.chunk_steps()) as usize;
        let mut replay = Replay {
            trail: self,
            cell: self.chunks.get(chunk).map_or(self.end, |chunk| chunk.start()),
            done: chunk as u64 * self.chunk_steps(),
            until: from,
            next_word: chunk * CHUNK_WORDS,
            word: 0,
            left_in_word: 0,
            previous: None,
        };
        // The last step before `from` is read singly, so that the first knows which came before it.
        while replay.done + self.per_word < from {
            replay.cell = self.after_word(replay.cell, replay.next_word);
            replay.next_word += 1;
            replay.done += self.per_word;
        }
        replay.by_ref().for_each(drop);
        replay.until = until;
        replay
    }

    /// Where the steps of the full word at `index` lead from `cell`.
    #[inline]
    fn after_word(&self, mut cell: Cell, index: usize) -> Cell {
        let mut word = self.words[index];
        for _ in 0..self.per_word {
            cell = cell + self.moves[(word & ((1 << self.bits) - 1)) as usize];
            word >>= self.bits;
        }
        cell
    }

    fn chunk_steps(&self) -> u64 {
        CHUNK_WORDS as u64 * self.per_word
    }

    /// `span` cut at the chunks' borders, each run with a box that holds it.
    pub(crate) fn runs(
        &self,
        span: Range<u64>,
    ) -> impl DoubleEndedIterator<Item = (Range<u64>, Bounds)> + '_ {
        let (size, end) = (self.chunk_steps(), span.end.min(self.steps));
        let chunks = if span.start < end { span.start / size..end.div_ceil(size) } else { 0..0 };
        chunks.map(move |chunk| {
            let run = (chunk * size).max(span.start)..((chunk + 1) * size).min(end);
            (run, self.chunks[chunk as usize].bounds())
        })
    }

    /// The parts of `span` that may touch `window`, each within one chunk. A chunk can be far longer
    /// than a window is wide, so it is trimmed to the words whose steps come near the window.
    pub(crate) fn runs_near(
        &self,
        span: Range<u64>,
        window: Bounds,
    ) -> impl Iterator<Item = Range<u64>> + '_ {
        let near = window.grown(self.per_word as i64 * self.reach);
        let touching = self.runs(span).filter(move |(_, bounds)| bounds.touches(window));
        touching.filter_map(move |(run, bounds)| {
            if near.union(bounds) == near {
                return Some(run);
            }
            let chunk = (run.start / self.chunk_steps()) as usize;
            let (mut cell, last) =
                (self.chunks[chunk].start(), ((run.end - 1) / self.per_word) as usize);
            let mut words: Option<Range<u64>> = None;
            for index in chunk * CHUNK_WORDS..=last {
                if near.contains(cell) {
                    words = Some(words.map_or(index as u64, |words| words.start)..index as u64 + 1);
                }
                if index < last {
                    cell = self.after_word(cell, index);
                }
            }
            let Range { start, end } = words?;
            Some(run.start.max(start * self.per_word)..run.end.min(end * self.per_word))
                .filter(|run| !run.is_empty())
        })
    }

    /// Visits, in order, the steps of `span` that touch `window`, and some that come near.
    #[inline]
    pub(crate) fn for_each_near(
        &self,
        span: Range<u64>,
        window: Bounds,
        mut visit: impl FnMut(Step),
    ) {
        for run in self.runs_near(span, window) {
            for step in self.replay(run) {
                visit(step);
            }
        }
    }

    /// The smallest box around the cells from `span.start` to `span.end`.
    pub(crate) fn bounds(&self, span: Range<u64>) -> Bounds {
        let first = Bounds::of(self.cell(span.start));
        self.runs(span).fold(first, |all, (run, bounds)| {
            if run.end - run.start == self.chunk_steps() {
                all.union(bounds)
            } else {
                self.replay(run).fold(all, |all, step| all.with(step.to))
            }
        })
    }
}

/// Reads steps back from a [`Trail`].
pub(crate) struct Replay<'a> {
    trail: &'a Trail,
    cell: Cell,
    done: u64,
    until: u64,
    next_word: usize,
    word: u64,
    left_in_word: u64,
    previous: Option<usize>,
}

impl Iterator for Replay<'_> {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        if self.done >= self.until {
            return None;
        }
        let trail = self.trail;
        if self.left_in_word == 0 {
            (self.word, self.left_in_word) = (trail.words[self.next_word], trail.per_word);
            self.next_word += 1;
        }
        let index = (self.word & ((1 << trail.bits) - 1)) as usize;
        self.word >>= trail.bits;
        self.left_in_word -= 1;
        self.done += 1;
        let from = self.cell;
        self.cell = from + trail.moves[index];
        Some(Step {
            number: self.done,
            walker: 0,
            from,
            to: self.cell,
            index,
            previous: self.previous.replace(index),
        })
    }
}
