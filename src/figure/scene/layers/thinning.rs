//! Leaves out the steps that only go over a segment again.
//!
//! A piece that may revisit squares can draw a few segments a million times. So its walk is cut
//! into stretches, and one that repeats itself keeps each segment's first step, which shows it in
//! time, and its last, which leaves the right colour on top.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::board::Bounds;
use crate::compute::{Step, Trails};

/// In an animation, a segment that is drawn over and over changes colour this many times.
const STRETCHES: u64 = 32;
/// A stretch is thinned if it has this many steps for each different segment.
const LEAST_REPEATS: u64 = 8;
/// Looking at a stretch ends at this many different segments, which bounds the time and the memory.
const MOST_SEGMENTS: u64 = 8_192;

/// A view that has too many steps is given up after no more than this many others.
const STEPS_AT_A_TIME: u64 = 1 << 16;

/// The steps that stand for all those of `span`, in order.
struct Stretch {
    span: Range<u64>,
    kept: Vec<Step>,
}

impl Stretch {
    fn thinned(trail: &Trails, span: Range<u64>) -> Option<Self> {
        let most = ((span.end - span.start) / LEAST_REPEATS).min(MOST_SEGMENTS) as usize;
        let mut segments = FxHashMap::default();
        for step in trail.replay(span.clone()) {
            segments.entry((step.from, step.to)).or_insert([step; 2])[1] = step;
            if segments.len() > most {
                return None;
            }
        }
        let mut kept: Vec<Step> = segments.into_values().flatten().collect();
        kept.sort_unstable_by_key(|step| step.number);
        kept.dedup_by_key(|step| step.number);
        Some(Self { span, kept })
    }
}

/// Some of the steps to draw.
pub(super) enum Portion<'a> {
    Whole(Range<u64>),
    Kept(&'a [Step]),
}

/// The stretches of a trail that are thinned, in order.
#[derive(Default)]
pub(crate) struct Thinning {
    stretches: Vec<Stretch>,
    /// Whether its one stretch serves a line that begins anywhere.
    is_for_one_view: bool,
}

impl Thinning {
    /// For a picture of the steps `shown`, which may have the earlier ones as its background.
    pub(crate) fn new(trail: &Trails, shown: &Range<u64>) -> Self {
        let spans = [0..shown.start, shown.clone()].into_iter().flat_map(|Range { start, end }| {
            let length = (end - start).div_ceil(STRETCHES).max(1);
            (start..end).step_by(length as usize).map(move |from| from..end.min(from + length))
        });
        let stretches = spans.filter_map(|span| Stretch::thinned(trail, span)).collect();
        Self { stretches, is_for_one_view: false }
    }

    fn for_one_view(span: Range<u64>, kept: Vec<Step>) -> Self {
        Self { stretches: vec![Stretch { span, kept }], is_for_one_view: true }
    }

    /// Leaves out all the steps of `span`.
    pub(crate) fn of_nothing(span: Range<u64>) -> Self {
        Self::for_one_view(span, Vec::new())
    }

    /// For one view: only the steps of `span` that touch `window`, less those that the next step
    /// goes straight back over. `None` if that leaves more than `most`.
    pub(crate) fn in_view(
        &self,
        trail: &Trails,
        span: Range<u64>,
        window: Bounds,
        most: usize,
    ) -> Option<Self> {
        let mut kept: Vec<Step> = Vec::new();
        for first in span.clone().step_by(STEPS_AT_A_TIME as usize) {
            let steps = first..span.end.min(first + STEPS_AT_A_TIME);
            self.visit_parts(span.start, trail, steps, window, |step| {
                let covered = kept.pop_if(|last| (last.to, last.from) == (step.from, step.to));
                // It must not join a segment that is no longer drawn.
                kept.push(if covered.is_some() { Step { previous: None, ..step } } else { step });
            });
            if kept.len() > most {
                return None;
            }
        }
        kept.sort_by_key(|step| step.number);
        Some(Self::for_one_view(span, kept))
    }

    /// What to draw of `span`, for a line that begins at `first`. A stretch that began before the
    /// line is drawn whole, since the line lacks its first steps.
    pub(super) fn parts(&self, first: u64, span: Range<u64>) -> Vec<Portion<'_>> {
        let mut parts = Vec::new();
        let mut done = span.start;
        for Stretch { span: own, kept } in &self.stretches {
            let (from, to) = (own.start.max(span.start), own.end.min(span.end));
            if (own.start >= first || self.is_for_one_view) && from < to {
                let [low, high] =
                    [from, to].map(|end| kept.partition_point(|step| step.number <= end));
                parts.extend([Portion::Whole(done..from), Portion::Kept(&kept[low..high])]);
                done = to;
            }
        }
        parts.push(Portion::Whole(done..span.end));
        parts.retain(|part| !matches!(part, Portion::Whole(span) if span.is_empty()));
        parts
    }

    /// How many steps of `span` are drawn.
    pub(crate) fn count(&self, span: Range<u64>) -> u64 {
        let each = self.parts(span.start, span).into_iter().map(|part| match part {
            Portion::Whole(span) => span.end - span.start,
            Portion::Kept(steps) => steps.len() as u64,
        });
        each.sum()
    }

    /// Visits the steps of `span` that are drawn, and whose boxes touch `window`.
    pub(crate) fn for_each_near(
        &self,
        trail: &Trails,
        span: Range<u64>,
        window: Bounds,
        visit: impl FnMut(Step),
    ) {
        self.visit_parts(span.start, trail, span, window, visit);
    }

    /// The same for a line that begins at `first`.
    fn visit_parts(
        &self,
        first: u64,
        trail: &Trails,
        span: Range<u64>,
        window: Bounds,
        mut visit: impl FnMut(Step),
    ) {
        for part in self.parts(first, span) {
            match part {
                Portion::Whole(span) => trail.for_each_near(span, window, &mut visit),
                Portion::Kept(steps) => {
                    steps.iter().filter(|step| step.touches(window)).for_each(|step| visit(*step));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cell, Move};
    use crate::compute::Trail;

    /// A piece that dithers among four cells, and now and then moves on.
    fn dithering(random: &mut fastrand::Rng, steps: u64) -> Trails {
        let mut corner = Cell::default();
        let cells = (0..=steps).map(|_| {
            corner.x += i64::from(random.u32(..400) == 0);
            corner + Move { x: random.i64(0..2), y: random.i64(0..2) }
        });
        Trails::new(vec![Trail::through(&cells.collect::<Vec<_>>()).unwrap()])
    }

    #[test]
    fn a_thinned_span_has_every_segment_and_ends_in_the_same_colours() {
        let mut random = fastrand::Rng::with_seed(1);
        let everywhere = Bounds::of(Cell::default()).grown(1_000);
        for _ in 0..40 {
            let trail = dithering(&mut random, 20_000);
            let shown = random.u64(..5_000)..20_000;
            let thinning = Thinning::new(&trail, &shown);
            assert!(thinning.count(shown.clone()) < 5_000);
            let first = random.u64(..20_000);
            for end in [random.u64(first..20_000), 20_000.min(first + 50), 20_000] {
                let mut drawn = FxHashMap::default();
                thinning.for_each_near(&trail, first..end, everywhere, |step| {
                    drawn.insert((step.from, step.to), step.number);
                });
                let all = trail.replay(first..end).map(|step| ((step.from, step.to), step.number));
                let all: FxHashMap<_, _> = all.collect();
                assert_eq!(drawn.len(), all.len());
                assert!(end < 20_000 || drawn == all);
            }
        }
    }
}
