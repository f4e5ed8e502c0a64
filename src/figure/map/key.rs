//! The colour of each start on a map, and the legend that explains it.

use rustc_hash::FxHashMap;

use crate::base::words::{counted, grouped};
use crate::compute::{Ending, Sweep};
use crate::draw::{Color, Ramp};
use crate::figure::legend::{Entry, Symbol};
use crate::figure::theme::Inks;
use crate::recipe::Report;

/// An end is rare if no more than this many starts reach it.
const RARE: u64 = 2;
/// Rare ends are marked only while they are no more than one start in this many.
const MARKED_ONE_IN: u64 = 20;
/// Ends get colours of their own only if the commonest few draw one start in this many.
const TELLING_ONE_IN: u64 = 8;
/// Values sampled to spread the ramp over those that occur.
const SAMPLED: usize = 50_000;
/// The share of values at each end of the ramp that take its last colour.
const OUTLIERS: f64 = 0.005;

enum Scheme {
    /// The commonest ends have colours of their own, and the rare ones share one.
    Ends { listed: FxHashMap<u64, Color>, rest: Color },
    /// The report's values run along a ramp, between these logarithms.
    Scale { report: Report, ramp: Ramp, low: f64, high: f64 },
}

/// Colours for endings.
pub(super) struct MapKey {
    scheme: Scheme,
    still_moving: Color,
    rare: Color,
    pub(super) entries: Vec<Entry>,
    pub(super) ends: usize,
}

fn swatch(color: Color, words: String) -> Entry {
    Entry::Symbol(Symbol::Swatch(color), words)
}

fn starts(ends: &[(u64, u64)]) -> u64 {
    ends.iter().map(|(_, count)| count).sum()
}

fn by_end(
    common: &[(u64, u64)],
    others: &[(u64, u64)],
    all: u64,
    inks: &Inks,
    rare_color: Color,
) -> (Scheme, Vec<Entry>) {
    let share = |count: u64| match 100.0 * count as f64 / all as f64 {
        ..0.1 => counted(count, "start"),
        percent => format!("{percent:.1}%"),
    };
    let (middling, rare) = match others.split_at(others.partition_point(|(_, count)| *count > RARE))
    {
        (_, rare) if starts(rare) * MARKED_ONE_IN > all => (others, &[][..]),
        parts => parts,
    };
    let (rest, common) =
        (inks.background.mix(inks.muted, 0.42), common.iter().zip(inks.categories.iter().copied()));
    let mut entries: Vec<Entry> = common
        .clone()
        .map(|((end, count), color)| swatch(color, format!("ends on {end}: {}", share(*count))))
        .collect();
    let words = |ends: &[(u64, u64)], noun| {
        format!("{}: {}", counted(ends.len() as u64, noun), share(starts(ends)))
    };
    entries.extend((!middling.is_empty()).then(|| swatch(rest, words(middling, "other end"))));
    if !rare.is_empty() {
        entries.push(Entry::Symbol(Symbol::Dot(rare_color), words(rare, "rare end")));
        entries.push(Entry::Note(format!("An end is rare if at most {RARE} starts reach it.")));
    }
    let listed = common
        .chain(rare.iter().map(|end| (end, rare_color)))
        .map(|((end, _), color)| (*end, color));
    (Scheme::Ends { listed: listed.collect(), rest }, entries)
}

fn by_scale(sweep: &Sweep, report: Report, inks: &Inks) -> (Scheme, Vec<Entry>) {
    let sample = sweep.endings().step_by((sweep.count() as usize).div_ceil(SAMPLED) | 1);
    let mut values: Vec<u64> = sample.filter_map(|ending| report.of(ending)).collect();
    values.sort_unstable();
    let cut = (OUTLIERS * values.len() as f64) as usize;
    let (low, high) =
        (values.get(cut).copied().unwrap_or(0), values.iter().rev().nth(cut).copied().unwrap_or(0));
    let (below, above) = if cut > 0 { ("≤ ", "≥ ") } else { ("", "") };
    let (from, to, note) = match report {
        Report::End => (
            format!("ends on {below}{low}"),
            format!("{above}{high}"),
            "Few starts share an end, so colour shows its number. ",
        ),
        Report::Steps => {
            (format!("{below}{}", grouped(low)), format!("{above}{}", counted(high, "step")), "")
        }
        Report::Squares => {
            (format!("{below}{}", grouped(low)), format!("{above}{}", counted(high, "square")), "")
        }
    };
    let ramp = inks.heat.between(1.0, 0.0);
    let entries = [
        Entry::Bar(from, ramp.clone(), to),
        Entry::Note(format!("{note}The scale is logarithmic.")),
    ];
    let scheme =
        Scheme::Scale { report, ramp, low: (low as f64).ln_1p(), high: (high as f64).ln_1p() };
    (scheme, if values.is_empty() { Vec::new() } else { entries.to_vec() })
}

impl MapKey {
    pub(super) fn new(sweep: &Sweep, report: Report, inks: &Inks) -> Self {
        let (tally, all, moving) = (sweep.tally(), sweep.count(), sweep.still_moving());
        let own_colors = inks.categories.len() - 1;
        let ((common, others), rare) =
            (tally.split_at(tally.len().min(own_colors)), inks.categories[own_colors]);
        let ((scheme, mut entries), still_moving) =
            match report == Report::End && starts(common) * TELLING_ONE_IN >= all - moving {
                true => (by_end(common, others, all, inks, rare), inks.text),
                false => (by_scale(sweep, report, inks), inks.inbound),
            };
        if moving > 0 {
            let before_notes =
                entries.iter().take_while(|entry| !matches!(entry, Entry::Note(_))).count();
            entries.insert(
                before_notes,
                swatch(still_moving, format!("still moving: {}", counted(moving, "start"))),
            );
        }
        Self { scheme, still_moving, rare, entries, ends: tally.len() }
    }

    pub(super) fn color(&self, ending: Ending) -> Color {
        let color = match &self.scheme {
            Scheme::Ends { listed, rest } => {
                ending.end().map(|end| *listed.get(&end).unwrap_or(rest))
            }
            Scheme::Scale { report, ramp, low, high } => report
                .of(ending)
                .map(|value| ramp.at(((value as f64).ln_1p() - low) / (high - low).max(1e-9))),
        };
        color.unwrap_or(self.still_moving)
    }

    /// Whether colours stand for kinds, which cannot be mixed.
    pub(super) fn is_categorical(&self) -> bool {
        matches!(self.scheme, Scheme::Ends { .. })
    }

    /// The colours of the starts that must show however small a cell is, the most pressing last.
    pub(super) fn marked(&self) -> [Color; 2] {
        [self.rare, self.still_moving]
    }
}
