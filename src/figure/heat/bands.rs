//! The colours of distances: one for each, or one for each band of them.

use crate::draw::{Color, Ramp};
use crate::figure::legend::{Entry, round_numbers};

/// More bands than this could not be told apart.
const MOST_BANDS: u64 = 15;

/// Colours for the distances from `first` up, `step` distances each.
#[derive(Clone)]
pub(super) struct Bands {
    colors: Vec<Color>,
    first: u32,
    pub(super) step: u32,
}

impl Bands {
    /// A colour for each distance from 1 to `farthest`. The start has its own.
    pub(super) fn each(ramp: &Ramp, farthest: u32) -> Self {
        Self::spread(ramp, 1, 1, farthest)
    }

    /// A colour for each of a few round bands up to `farthest`.
    pub(super) fn few(ramp: &Ramp, farthest: u32) -> Self {
        let quarters = |round: u64| {
            [round, if round.to_string().starts_with("20") { round / 4 * 5 } else { round }]
        };
        let step =
            round_numbers().flat_map(quarters).find(|step| u64::from(farthest) < step * MOST_BANDS);
        match step.unwrap_or(1) as u32 {
            1 => Self::each(ramp, farthest),
            step => Self::spread(ramp, 0, step, farthest),
        }
    }

    fn spread(ramp: &Ramp, first: u32, step: u32, farthest: u32) -> Self {
        let last = farthest.saturating_sub(1) / step;
        let colors = (0..=last).map(|band| ramp.at(f64::from(band) / f64::from(last.max(1))));
        Self { colors: colors.collect(), first, step }
    }

    pub(super) fn color(&self, distance: u32) -> Color {
        let band = distance.saturating_sub(self.first) / self.step;
        self.colors[(band as usize).min(self.colors.len() - 1)]
    }

    pub(super) fn entry(&self) -> Entry {
        Entry::Bands {
            colors: self.colors.clone(),
            first: self.first.into(),
            step: self.step.into(),
            noun: "moves",
        }
    }
}
