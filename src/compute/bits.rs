//! A set of small whole numbers, read and written 64 at a time from any number.

use std::ops::Range;

use crate::base::error::Result;
use crate::base::monitor::make_room;

/// Words between two of the counts that a [`CountedBits`] keeps.
const STRIDE: usize = 64;

/// A bit for each number from 0. Those beyond its storage are clear.
#[derive(Clone, Default)]
pub(super) struct Bits {
    words: Vec<u64>,
}

/// A word with its `count` lowest bits set, for a count from 1.
#[inline]
pub(super) fn lowest_bits(count: u64) -> u64 {
    u64::MAX >> (64 - count.min(64))
}

/// The `count` lowest of the bits that are set in `word`, which has at least that many.
#[inline]
pub(super) fn lowest_set(word: u64, count: u32) -> u64 {
    let unbroken = lowest_bits(count.into()) << word.trailing_zeros();
    if word & unbroken == unbroken {
        return unbroken;
    }
    word ^ (0..count).fold(word, |left, _| left & (left - 1))
}

impl Bits {
    /// Makes room for the numbers below `end`.
    pub(super) fn hold(&mut self, end: u64) -> Result<()> {
        let more = ((end / 64) as usize + 2).saturating_sub(self.words.len());
        make_room(&mut self.words, more)?;
        self.words.resize(self.words.len() + more, 0);
        Ok(())
    }

    pub(super) fn bytes(&self) -> u64 {
        8 * self.words.len() as u64
    }

    /// The bits from 64 times `index`.
    #[inline]
    pub(super) fn word(&self, index: usize) -> u64 {
        self.words.get(index).copied().unwrap_or(0)
    }

    #[inline]
    pub(super) fn contains(&self, number: u64) -> bool {
        self.word((number / 64) as usize) >> (number % 64) & 1 == 1
    }

    /// The bits of `first` and the 63 numbers above it.
    #[inline]
    pub(super) fn upward(&self, first: u64) -> u64 {
        let index = (first / 64) as usize;
        let Some(&[low, high]) = self.words.get(index..index + 2) else {
            return self.word(index) >> (first % 64);
        };
        ((u128::from(high) << 64 | u128::from(low)) >> (first % 64)) as u64
    }

    /// The bits of `first` and the 63 numbers below it.
    #[inline]
    pub(super) fn downward(&self, first: u64) -> u64 {
        let lowest = first.saturating_sub(63);
        self.upward(lowest).reverse_bits() >> (63 - (first - lowest))
    }

    /// Adds `bits` to the word that holds `number`, for which there must be room.
    #[inline]
    pub(super) fn add_to_word(&mut self, number: u64, bits: u64) {
        self.words[(number / 64) as usize] |= bits;
    }

    /// Adds `number`, making room for it.
    #[inline]
    pub(super) fn insert(&mut self, number: u64) -> Result<()> {
        if (number / 64) as usize >= self.words.len() {
            self.hold(number)?;
        }
        self.words[(number / 64) as usize] |= 1 << (number % 64);
        Ok(())
    }

    /// How many numbers of a range it has.
    #[inline]
    pub(super) fn count(&self, Range { start: mut first, end }: Range<u64>) -> u64 {
        let mut count = 0;
        while first < end {
            // Most words are empty or full, and not every processor counts bits quickly.
            count += match self.upward(first) & lowest_bits(end - first) {
                0 => 0,
                word if word == lowest_bits(end - first) => (end - first).min(64),
                word => word.count_ones().into(),
            };
            first += 64;
        }
        count
    }
}

/// A finished set that soon tells how many of its numbers are below any other.
pub(super) struct CountedBits {
    pub(super) bits: Bits,
    /// How many it has before each stride of words.
    before: Vec<u64>,
}

impl CountedBits {
    pub(super) fn new(bits: Bits) -> Self {
        let mut before = vec![0];
        for first in (0..64 * bits.words.len() as u64).step_by(64 * STRIDE) {
            before.push(before[before.len() - 1] + bits.count(first..first + 64 * STRIDE as u64));
        }
        Self { bits, before }
    }

    /// How many of its numbers are below `end`.
    pub(super) fn rank(&self, end: u64) -> u64 {
        let stride = ((end / 64) as usize / STRIDE).min(self.before.len() - 1);
        self.before[stride] + self.bits.count(64 * (STRIDE * stride) as u64..end)
    }

    /// The number that has `rank` lower ones in the set.
    pub(super) fn with_rank(&self, mut rank: u64) -> Option<u64> {
        let stride = self.before.partition_point(|before| *before <= rank) - 1;
        rank -= self.before[stride];
        for (index, word) in self.bits.words.iter().enumerate().skip(stride * STRIDE) {
            if let Some(left) = rank.checked_sub(word.count_ones().into()) {
                rank = left;
                continue;
            }
            let higher = (0..rank).fold(*word, |word, _| word & (word - 1));
            return Some(64 * index as u64 + u64::from(higher.trailing_zeros()));
        }
        None
    }
}
