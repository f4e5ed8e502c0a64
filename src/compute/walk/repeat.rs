//! Finds whether the moves of a walk repeat, by comparing its packed trail a word at a time.

use super::trail::Trail;
use crate::base::limits;
use crate::board::Move;

/// A period fits in the walk at least this many times.
const LEAST_PERIODS: u64 = 8;

/// How the moves of a walk were seen to repeat: over its second half at least, each is the same as
/// the one a period before. That is no proof that they will go on doing so.
///
/// ```
/// use hoofprint::{Expression, Rule, Walk};
///
/// let rule = Rule::new().minimize("n % 47".parse::<Expression>()?).max_steps(20_000);
/// let repeat = Walk::new(&rule)?.repeats().unwrap();
/// assert_eq!((repeat.period(), repeat.since(), repeat.drift()), (960, 1348, (-47, -47)));
/// # Ok::<(), hoofprint::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Repeat {
    pub(crate) period: u64,
    pub(crate) since: u64,
    pub(crate) drift: Move,
}

impl Repeat {
    /// The least count of steps after which the moves come again.
    pub fn period(&self) -> u64 {
        self.period
    }

    /// The step at whose landing the first period begins; 0 for the start.
    pub fn since(&self) -> u64 {
        self.since
    }

    /// The change in x and in y over one period.
    pub fn drift(&self) -> (i64, i64) {
        (self.drift.x, self.drift.y)
    }

    /// How the moves of `trail` repeat, if they do.
    pub(crate) fn of(trail: &Trail) -> Option<Self> {
        let (words, bits) = trail.packed();
        let moves =
            Packed { words, bits, per_word: (u64::BITS / bits).into(), count: trail.steps() };
        let (period, since) = moves.least_period()?;
        let drift = Move::between(trail.cell(since), trail.cell(since + period));
        Some(Self { period, since, drift })
    }
}

/// Moves of `bits` each, from the low end of each word up. They count from 0.
struct Packed<'a> {
    words: &'a [u64],
    bits: u32,
    per_word: u64,
    count: u64,
}

impl Packed<'_> {
    /// The bits of word `index` that hold moves from `first` on.
    fn mask(&self, index: u64, first: u64) -> u64 {
        let below = |end: u64| {
            let moves = end.saturating_sub(index * self.per_word).min(self.per_word);
            !u64::MAX.unbounded_shl(moves as u32 * self.bits)
        };
        below(self.count) & !below(first)
    }

    /// The moves of word `index - 1` and then those of word `index`, without a gap.
    #[inline]
    fn pair(&self, index: u64) -> u128 {
        let before = index.checked_sub(1).map_or(0, |before| self.words[before as usize]);
        u128::from(self.words[index as usize]) << self.width() | u128::from(before)
    }

    #[inline]
    fn width(&self) -> u32 {
        self.per_word as u32 * self.bits
    }

    /// The latest move of word `top` or below that differs from the one `period` before it.
    fn last_change(&self, period: u64, top: u64) -> Option<u64> {
        let (back, shift) = (period / self.per_word, (period % self.per_word) as u32 * self.bits);
        let whole = self.mask(0, 0);
        (back..=top).rev().find_map(|index| {
            let earlier = (self.pair(index - back) >> (self.width() - shift)) as u64;
            let mask = if index == top || index == back { self.mask(index, period) } else { whole };
            let differing = (self.words[index as usize] ^ earlier) & mask;
            Some(index * self.per_word + u64::from(differing.checked_ilog2()? / self.bits))
        })
    }

    /// The least period, and the move from which it holds.
    ///
    /// A walk is full of straight runs, which match one another at most periods. So the two words
    /// around the earliest change that has been found are compared first: few periods pass there.
    fn least_period(&self) -> Option<(u64, u64)> {
        let (half, longest) = (self.count / 2, (self.count / LEAST_PERIODS).min(limits::PERIOD));
        let top = self.count.checked_sub(1)? / self.per_word;
        let (mut probe, mut period) = (top, 0);
        loop {
            period = self.next_match(probe, period + 1, longest)?;
            let above = (probe + 1).min(top);
            if self.next_match(above, period, period).is_none() {
                continue;
            }
            match self.last_change(period, top) {
                Some(change) if change >= half => probe = probe.min(change / self.per_word),
                Some(change) => return Some((period, change + 1 - period)),
                None => return Some((period, 0)),
            }
        }
    }

    /// The least period from `first` to `last` at which those moves of word `index` that lie in the
    /// second half are the same as the earlier ones.
    fn next_match(&self, index: u64, first: u64, last: u64) -> Option<u64> {
        let (word, mask) = (self.words[index as usize], self.mask(index, self.count / 2));
        let mut within = first % self.per_word;
        for back in first / self.per_word..=last / self.per_word {
            // The word that is compared is the upper half, into which earlier moves are shifted.
            let pair = self.pair(index - back) << (u64::BITS - self.width());
            let mut pair = pair << (within as u32 * self.bits);
            for within in within..self.per_word {
                if ((pair >> u64::BITS) as u64 ^ word) & mask == 0 {
                    return Some(back * self.per_word + within).filter(|period| *period <= last);
                }
                pair <<= self.bits % u64::BITS;
            }
            within = 0;
        }
        None
    }
}
