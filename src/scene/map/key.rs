//! The colour of each start on a map, and the legend that explains it.

use rustc_hash::FxHashMap;

use crate::base::words::{counted, grouped};
use crate::recipe::Report;
use crate::scene::legend::{Entry, Symbol};
use crate::style::{Color, Inks, Ramp};
use crate::walk::{Ending, Sweep};

/// An end is rare if no more than this many starts reach it.
const RARE: u64 = 2;
/// Rare ends are marked only while they are no more than one start in this many.
const MARKED_ONE_IN: u64 = 20;
/// Lengths sampled to spread the ramp over those that occur.
const SAMPLED: usize = 50_000;
/// The share of lengths at each end of the ramp that take its last colour.
const OUTLIERS: f64 = 0.005;

enum Scheme {
    /// The commonest ends have colours of their own.
    Ends { common: FxHashMap<u64, Color>, rest: Color },
    /// Lengths run along a ramp, on a logarithmic scale.
    Lengths { ramp: Ramp, shortest: f64, longest: f64 },
}

/// Colours for endings.
pub(super) struct MapKey {
    scheme: Scheme,
    still_moving: Color,
    /// The rare ends, where they are marked.
    rare: rustc_hash::FxHashSet<u64>,
    rare_color: Color,
    pub(super) entries: Vec<Entry>,
    pub(super) ends: usize,
}

fn share(count: u64, all: u64) -> String {
    match 100.0 * count as f64 / all as f64 {
        ..0.1 => counted(count, "start"),
        percent => format!("{percent:.1}%"),
    }
}

impl MapKey {
    pub(super) fn new(sweep: &Sweep, report: Report, inks: &Inks) -> Self {
        let (tally, all, still_moving) = (sweep.tally(), sweep.count(), sweep.still_moving());
        let swatch = |color, words| Entry::Symbol(Symbol::Swatch(color), words);
        let (mut entries, mut rare) = (Vec::new(), Vec::new());
        let rare_color = inks.categories[inks.categories.len() - 1];
        let scheme = if report == Report::End {
            let (common, others) = tally.split_at(tally.len().min(inks.categories.len() - 1));
            let common = common.iter().zip(inks.categories.iter().copied());
            entries.extend(common.clone().map(|((end, count), color)| {
                swatch(color, format!("ends on {end}: {}", share(*count, all)))
            }));
            rare.extend(others.iter().filter(|(_, count)| *count <= RARE));
            let starts = |ends: &[(u64, u64)]| ends.iter().map(|(_, count)| count).sum::<u64>();
            if starts(&rare) * MARKED_ONE_IN > all {
                rare.clear();
            }
            let (rest, middling) =
                (inks.background.mix(inks.muted, 0.42), &others[..others.len() - rare.len()]);
            let words = |ends: &[(u64, u64)], noun| {
                format!("{}: {}", counted(ends.len() as u64, noun), share(starts(ends), all))
            };
            entries
                .extend((!middling.is_empty()).then(|| swatch(rest, words(middling, "other end"))));
            entries.extend(
                (!rare.is_empty())
                    .then(|| Entry::Symbol(Symbol::Dot(rare_color), words(&rare, "rare end"))),
            );
            Scheme::Ends { common: common.map(|((end, _), color)| (*end, color)).collect(), rest }
        } else {
            let sample = sweep.endings().step_by((all as usize).div_ceil(SAMPLED) | 1);
            let mut lengths: Vec<u64> = sample.filter_map(|ending| ending.steps()).collect();
            lengths.sort_unstable();
            let cut = (OUTLIERS * lengths.len() as f64) as usize;
            let (shortest, longest) = (
                lengths.get(cut).copied().unwrap_or(0),
                lengths.iter().rev().nth(cut).copied().unwrap_or(0),
            );
            let (noun, extra) = if report == Report::Squares { ("square", 1) } else { ("step", 0) };
            let (below, above) = if cut > 0 { ("≤ ", "≥ ") } else { ("", "") };
            let ramp = inks.heat.between(1.0, 0.0);
            if !lengths.is_empty() {
                let (low, high) = (grouped(shortest + extra), counted(longest + extra, noun));
                entries.push(Entry::Bar(
                    format!("{below}{low}"),
                    ramp.clone(),
                    format!("{above}{high}"),
                ));
                entries.push(Entry::Note("The scale is logarithmic.".to_owned()));
            }
            Scheme::Lengths {
                ramp,
                shortest: (shortest as f64).ln_1p(),
                longest: (longest as f64).ln_1p(),
            }
        };
        let moving_color = if report == Report::End { inks.text } else { inks.inbound };
        entries.extend((still_moving > 0).then(|| {
            swatch(moving_color, format!("still moving: {}", counted(still_moving, "start")))
        }));
        let rarity = format!("An end is rare if at most {RARE} starts reach it.");
        entries.extend((!rare.is_empty()).then_some(Entry::Note(rarity)));
        let rare = rare.into_iter().map(|(end, _)| end).collect();
        Self { scheme, still_moving: moving_color, rare, rare_color, entries, ends: tally.len() }
    }

    pub(super) fn color(&self, ending: Ending) -> Color {
        let (Some(end), Some(steps)) = (ending.end(), ending.steps()) else {
            return self.still_moving;
        };
        match &self.scheme {
            Scheme::Ends { common, rest } => common
                .get(&end)
                .copied()
                .unwrap_or_else(|| if self.rare.contains(&end) { self.rare_color } else { *rest }),
            Scheme::Lengths { ramp, shortest, longest } => {
                ramp.at(((steps as f64).ln_1p() - shortest) / (longest - shortest).max(1e-9))
            }
        }
    }

    /// The colours of the starts that must show however small a cell is, the most pressing last.
    pub(super) fn marked(&self) -> [Color; 2] {
        [self.rare_color, self.still_moving]
    }
}
