//! The one colour scale: from a field's values to colours.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::bars::{Bands, round_numbers};
use super::theme::Colors;
use crate::compute::{Field, Measure, Value};
use crate::draw::{Color, Ramp};

/// More bands than this could not be told apart by their colours alone.
const MOST_BANDS: u64 = 15;
/// Where cells have numerals, each value has a colour of its own up to this many.
const MOST_NUMBERED_BANDS: u64 = 1 << 16;
/// A category is rare if no more than this many cells have it.
pub(crate) const RARE: u64 = 2;
/// Rare categories are marked only while they are no more than one cell in this many.
const MARKED_ONE_IN: u64 = 20;
/// Categories get colours of their own only if the commonest few have one cell in this many.
const TELLING_ONE_IN: u64 = 8;
/// Values sampled to spread a ramp over those that occur.
const SAMPLED: usize = 50_000;
/// The share of values at each end of a ramp that take its last colour.
const OUTLIERS: f64 = 0.005;

/// Numbers, each with its count of cells.
type Tally = Vec<(i64, u64)>;

pub(crate) fn cells_in(tally: &[(i64, u64)]) -> u64 {
    tally.iter().map(|(_, count)| count).sum()
}

/// The commonest categories have colours of their own. The rare ones share one, and the rest have dim ones.
#[derive(Clone)]
pub(crate) struct Categories {
    pub(crate) common: Tally,
    pub(crate) rest: Tally,
    pub(crate) rare: Tally,
    /// Dim shades, by which the rest are told from their neighbours.
    pub(crate) rest_shades: Ramp,
    pub(crate) rare_color: Color,
    colors: FxHashMap<i64, Color>,
}

/// A ramp that runs along the logarithms of the values from `low` to `high`.
#[derive(Clone)]
pub(crate) struct Logarithmic {
    pub(crate) ramp: Ramp,
    pub(crate) low: i64,
    pub(crate) high: i64,
    /// Whether some values lie beyond those two.
    pub(crate) has_outliers: bool,
    logarithms: [f64; 2],
}

impl Logarithmic {
    /// How far along the ramp `number` lies.
    #[inline]
    pub(crate) fn share(&self, number: i64) -> f64 {
        let [low, high] = self.logarithms;
        ((number as f64).ln_1p() - low) / (high - low).max(1e-9)
    }
}

#[derive(Clone)]
pub(crate) enum Scheme {
    Bands(Bands),
    Categories(Categories),
    Logarithmic(Logarithmic),
    /// There is no number to colour.
    Empty,
}

/// A colour for each value.
#[derive(Clone)]
pub(crate) struct ColorScale {
    pub(crate) scheme: Scheme,
    pub(crate) missing: Color,
    /// Whether missing values are findings that must show, and not mere gaps.
    pub(crate) marks_missing: bool,
}

impl ColorScale {
    /// The scale that suits `field`. Where its cells `have_numerals`, it can afford more colours.
    pub(crate) fn new(field: &dyn Field, have_numerals: bool, colors: &Colors) -> Self {
        let scheme = match field.measure() {
            Measure::Amount => return Self::banded(field.range(), have_numerals, colors),
            Measure::Magnitude => None,
            Measure::Category => categories(field, colors),
        };
        let missing = if scheme.is_some() { colors.text } else { colors.inbound };
        let scheme = scheme.unwrap_or_else(|| logarithmic(field, colors));
        Self { scheme, missing, marks_missing: true }
    }

    /// A colour for each number of `range`, or for each of a few round bands of them.
    pub(crate) fn banded(range: RangeInclusive<i64>, have_numerals: bool, colors: &Colors) -> Self {
        let mut scale =
            Self { scheme: Scheme::Empty, missing: colors.cells[1], marks_missing: false };
        if range.is_empty() {
            return scale;
        }
        let (low, high) = range.into_inner();
        let count = high.abs_diff(low).saturating_add(1);
        // 25 is as round as 20.
        let quarters = |round: u64| {
            [round, if round.to_string().starts_with("20") { round / 4 * 5 } else { round }]
        };
        let step = match round_numbers().flat_map(quarters).find(|step| count / MOST_BANDS < *step)
        {
            Some(step) if !have_numerals || count > MOST_NUMBERED_BANDS => step,
            _ => 1,
        };
        let first = low.saturating_sub(low.rem_euclid(step as i64));
        // The highest number alone is not worth a band.
        let last = high.abs_diff(first).saturating_sub((step > 1).into()) / step;
        let shades = (0..=last).map(|band| colors.heat.at(band as f64 / last.max(1) as f64));
        scale.scheme = Scheme::Bands(Bands { colors: shades.collect(), first, step });
        scale
    }

    /// `None` for a cell outside the field.
    #[inline]
    pub(crate) fn color(&self, value: Value) -> Option<Color> {
        Some(match (value, &self.scheme) {
            (Value::Outside, _) => return None,
            (Value::Missing, _) | (_, Scheme::Empty) => self.missing,
            (Value::Number(number), Scheme::Bands(Bands { colors, first, step })) => {
                let band = number.max(*first).abs_diff(*first) / step;
                colors[(band as usize).min(colors.len() - 1)]
            }
            (Value::Number(number), Scheme::Categories(categories)) => {
                // The golden ratio puts numbers that are close far apart.
                let shade =
                    || categories.rest_shades.at((number as f64 * 0.618_034).rem_euclid(1.0));
                categories.colors.get(&number).copied().unwrap_or_else(shade)
            }
            (Value::Number(number), Scheme::Logarithmic(scale)) => {
                scale.ramp.at(scale.share(number))
            }
        })
    }

    /// The colour of the rare categories, and that of the missing values, where cells of that colour
    /// must show however small they are.
    pub(crate) fn marked(&self) -> [Option<Color>; 2] {
        let rare = match &self.scheme {
            Scheme::Categories(categories) => Some(categories.rare_color),
            _ => None,
        };
        [rare, self.marks_missing.then_some(self.missing)]
    }
}

/// `None` if so few cells share a category that their colours would tell nothing.
fn categories(field: &dyn Field, colors: &Colors) -> Option<Scheme> {
    let (rare_color, own_colors) = colors.categories.split_last()?;
    let mut common = field.tally();
    let numbered = cells_in(&common);
    let mut rest = common.split_off(common.len().min(own_colors.len()));
    if cells_in(&common) * TELLING_ONE_IN < numbered {
        return None;
    }
    let mut rare = rest.split_off(rest.partition_point(|(_, count)| *count > RARE));
    if cells_in(&rare) * MARKED_ONE_IN > numbered + field.missing() {
        rest.append(&mut rare);
    }
    let listed =
        common.iter().zip(own_colors).chain(rare.iter().zip(std::iter::repeat(rare_color)));
    Some(Scheme::Categories(Categories {
        colors: listed.map(|((number, _), color)| (*number, *color)).collect(),
        common,
        rest,
        rare,
        rest_shades: Ramp::from_fn(|share| {
            colors.background.mix(colors.steps.at(share), 0.3 + 0.2 * share)
        }),
        rare_color: *rare_color,
    }))
}

fn logarithmic(field: &dyn Field, colors: &Colors) -> Scheme {
    // An odd stride, since patterns on a board often repeat after an even one.
    let stride = field.values().count().div_ceil(SAMPLED) | 1;
    let mut sample: Vec<i64> = field.values().step_by(stride).filter_map(Value::number).collect();
    if sample.is_empty() {
        return Scheme::Empty;
    }
    sample.sort_unstable();
    let cut = (OUTLIERS * sample.len() as f64) as usize;
    let (low, high) = (sample[cut], sample[sample.len() - 1 - cut]);
    Scheme::Logarithmic(Logarithmic {
        ramp: colors.heat.between(1.0, 0.0),
        low,
        high,
        has_outliers: cut > 0,
        logarithms: [low, high].map(|number| (number as f64).ln_1p()),
    })
}
