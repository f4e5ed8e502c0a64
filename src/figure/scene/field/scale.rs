//! The one colour scale: from a field's values to colours.

use std::ops::RangeInclusive;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::compute::{Field, Measure, Value};
use crate::draw::{Color, Ramp};
use crate::figure::scene::explanation::Bands;
use crate::figure::scene::stripes;
use crate::figure::scene::ticks::{is_power_of_ten, round_numbers};
use crate::figure::style::{Colors, GREYS};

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

/// Marks on a plain board get dots if they are under one cell in this many, and no more than this many.
const RARE_MARK: u64 = 100;
const MOST_DOTS: u64 = 20_000;
/// A scale is logarithmic where half the values lie in the first of this many parts of it.
const SKEWED: i64 = 25;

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
    /// Dim greys, by which the rest are told from their neighbours. Dim colours would be mud.
    pub(crate) rest_shades: Ramp,
    pub(crate) rare_color: Color,
    rare_numbers: FxHashSet<i64>,
    colors: FxHashMap<i64, Color>,
}

/// A ramp that runs along the values from `low` to `high`, or along their logarithms.
#[derive(Clone)]
pub(crate) struct Gradient {
    pub(crate) ramp: Ramp,
    pub(crate) low: i64,
    pub(crate) high: i64,
    /// Whether some values lie beyond those two.
    pub(crate) has_outliers: bool,
    pub(crate) is_logarithmic: bool,
    ends: [f64; 2],
}

/// Where `number` lies on an axis. A logarithmic one runs both ways from 0.
#[inline]
fn position(number: i64, is_logarithmic: bool) -> f64 {
    let number = number as f64;
    if is_logarithmic { number.abs().ln_1p().copysign(number) } else { number }
}

impl Gradient {
    fn new(ramp: Ramp, [low, high]: [i64; 2], is_logarithmic: bool) -> Self {
        let ends = [low, high].map(|number| position(number, is_logarithmic));
        Self { ramp, low, high, has_outliers: false, is_logarithmic, ends }
    }

    /// How far along the ramp `number` lies.
    #[inline]
    pub(crate) fn share(&self, number: i64) -> f64 {
        let [low, high] = self.ends;
        (position(number, self.is_logarithmic) - low) / (high - low).max(1e-9)
    }
}

/// A number with a colour of its own, and its count of cells.
#[derive(Clone, Copy)]
pub(crate) struct ListedValue {
    pub(crate) number: i64,
    pub(crate) cells: u64,
    pub(crate) color: Color,
    pub(crate) is_striped: bool,
}

#[derive(Clone)]
pub(crate) enum Scheme {
    Bands(Bands),
    Categories(Categories),
    Gradient(Gradient),
    Listed(Vec<ListedValue>),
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
    /// The colour of the cells that are set apart, if there are any, and whether those must show.
    pub(crate) apart: Option<(Color, bool)>,
}

impl ColorScale {
    /// The scale that suits `field`.
    pub(crate) fn new(field: &dyn Field, colors: &Colors) -> Self {
        let scheme = match field.measure() {
            Measure::Amount => return Self::banded(field.range(), false, colors),
            Measure::Texture => return by_values(field, colors),
            Measure::Magnitude => None,
            Measure::Category => categories(field, colors),
        };
        let missing = match &scheme {
            // The third category may be the text's grey.
            Some(Scheme::Categories(it)) if it.common.len() == GREYS - 1 => {
                colors.categories[GREYS - 1]
            }
            Some(_) => colors.text,
            None => colors.inbound,
        };
        let scheme = scheme.unwrap_or_else(|| logarithmic(field, colors));
        Self { scheme, missing, marks_missing: true, apart: None }
    }

    /// A colour for each of a few numbers, which comes with its count of cells.
    pub(crate) fn listed(each: impl Iterator<Item = ((i64, u64), Color)>, missing: Color) -> Self {
        let each = each.map(|((number, cells), color)| ListedValue {
            number,
            cells,
            color,
            is_striped: false,
        });
        Self { scheme: Scheme::Listed(each.collect()), missing, marks_missing: false, apart: None }
    }

    /// The same for a placement, whose players after the fourth get stripes.
    pub(crate) fn with_stripes(mut self) -> Self {
        if let Scheme::Listed(each) = &mut self.scheme {
            each.iter_mut().for_each(|one| one.is_striped = one.number > GREYS as i64);
        }
        self
    }

    pub(crate) fn is_striped(&self, value: Value) -> bool {
        let Scheme::Listed(each) = &self.scheme else { return false };
        each.iter().any(|one| one.is_striped && value == Value::Number(one.number))
    }

    /// The colours along a stripe, if any value has those.
    pub(crate) fn of_stripes(&self) -> Option<Self> {
        let Scheme::Listed(each) = &self.scheme else { return None };
        let recolored = each.iter().map(|one| match one.is_striped {
            true => ListedValue { color: stripes::color_on(one.color), ..*one },
            false => *one,
        });
        let has_stripes = each.iter().any(|one| one.is_striped);
        has_stripes.then(|| Self { scheme: Scheme::Listed(recolored.collect()), ..*self })
    }

    /// The colours of a line that runs through the numbers of `range`.
    pub(crate) fn along(range: RangeInclusive<i64>, colors: &Colors) -> Self {
        let gradient = Gradient::new(colors.steps.clone(), [*range.start(), *range.end()], false);
        Self {
            scheme: Scheme::Gradient(gradient),
            missing: colors.cells[0],
            marks_missing: false,
            apart: None,
        }
    }

    /// A colour for each number of `range`, or for each of a few round bands of them. Cells that
    /// `have_numerals` can afford more colours.
    pub(crate) fn banded(range: RangeInclusive<i64>, have_numerals: bool, colors: &Colors) -> Self {
        let mut scale = Self {
            scheme: Scheme::Empty,
            missing: colors.cells[1],
            marks_missing: false,
            apart: None,
        };
        if range.is_empty() {
            return scale;
        }
        let (low, high) = range.into_inner();
        let count = high.abs_diff(low).saturating_add(1);
        // 25 is as round as 20.
        let quarters = |round: u64| {
            let is_like_20 = round.is_multiple_of(20) && is_power_of_ten(round / 20);
            [round, if is_like_20 { round / 4 * 5 } else { round }]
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
        scale.scheme = Scheme::Bands(Bands { colors: shades.collect(), first, step, last: high });
        scale
    }

    /// Its colours from the lowest value to the highest, with those two, if they have an order.
    pub(crate) fn ordered(&self) -> Option<(Ramp, [i64; 2])> {
        match &self.scheme {
            Scheme::Gradient(Gradient { ramp, low, high, .. }) => {
                Some((ramp.clone(), [*low, *high]))
            }
            Scheme::Bands(Bands { colors, first, last, .. }) => {
                let band =
                    |share: f64| ((share * colors.len() as f64) as usize).min(colors.len() - 1);
                Some((Ramp::from_fn(|share| colors[band(share)]), [*first, *last]))
            }
            _ => None,
        }
    }

    pub(crate) fn is_gradual(&self) -> bool {
        matches!(self.scheme, Scheme::Gradient(_))
    }

    pub(crate) fn diverges(&self) -> bool {
        matches!(&self.scheme, Scheme::Gradient(gradient) if gradient.low < 0 && gradient.high > 0)
    }

    /// The same, but with a gradient spread over `range`. One that diverges keeps 0 in its middle.
    pub(crate) fn spread_over(&self, range: RangeInclusive<i64>) -> Self {
        let Scheme::Gradient(whole) = &self.scheme else { return self.clone() };
        let (low, high) = range.into_inner();
        let largest = low.saturating_abs().max(high);
        let ends = if self.diverges() { [-largest, largest] } else { [low, high] };
        let gradient = Gradient::new(whole.ramp.clone(), ends, whole.is_logarithmic);
        Self { scheme: Scheme::Gradient(gradient), ..*self }
    }

    /// `None` for a cell outside the field.
    #[inline]
    pub(crate) fn color(&self, value: Value) -> Option<Color> {
        Some(match (value, &self.scheme) {
            (Value::Outside, _) => return None,
            (Value::Apart, _) => self.apart.map_or(self.missing, |(color, _)| color),
            (Value::Missing, _) | (_, Scheme::Empty) => self.missing,
            (Value::Number(number), Scheme::Bands(Bands { colors, first, step, .. })) => {
                let band = number.max(*first).abs_diff(*first) / step;
                colors[(band as usize).min(colors.len() - 1)]
            }
            (Value::Number(number), Scheme::Categories(categories)) => {
                // The golden ratio puts numbers that are close far apart.
                let shade =
                    || categories.rest_shades.at((number as f64 * 0.618_034).rem_euclid(1.0));
                categories.colors.get(&number).copied().unwrap_or_else(shade)
            }
            (Value::Number(number), Scheme::Listed(each)) => {
                each.iter().find(|one| one.number == number).map_or(self.missing, |one| one.color)
            }
            (Value::Number(number), Scheme::Gradient(scale)) => scale.ramp.at(scale.share(number)),
        })
    }

    /// Which of [`Self::marked`] the cells with `value` are, if any.
    #[inline]
    pub(crate) fn mark_of(&self, value: Value) -> Option<usize> {
        match (value, &self.scheme) {
            (Value::Missing, _) => self.marks_missing.then_some(1),
            (Value::Apart, _) => self.apart.filter(|(_, must_show)| *must_show).map(|_| 2),
            (Value::Number(number), Scheme::Categories(categories)) => {
                categories.rare_numbers.contains(&number).then_some(0)
            }
            (Value::Number(number), _) => {
                self.rare_value().filter(|it| it.number == number).map(|_| 0)
            }
            (Value::Outside, _) => None,
        }
    }

    /// Of just two values, the one that so few cells have that they get dots.
    fn rare_value(&self) -> Option<&ListedValue> {
        let Scheme::Listed(each) = &self.scheme else { return None };
        let [one, other] = &each[..] else { return None };
        let all = one.cells + other.cells;
        each.iter().find(|it| (1..=MOST_DOTS).contains(&it.cells) && it.cells * RARE_MARK < all)
    }

    /// The colours of the rare values, of the missing ones and of those set apart, where cells of
    /// that colour must show however small they are.
    pub(crate) fn marked(&self) -> [Option<Color>; 3] {
        let rare = match &self.scheme {
            Scheme::Categories(categories) => Some(categories.rare_color),
            _ => self.rare_value().map(|rare| rare.color),
        };
        let apart = self.apart.filter(|(_, must_show)| *must_show).map(|(color, _)| color);
        [rare, self.marks_missing.then_some(self.missing), apart]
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
    if cells_in(&rare) * MARKED_ONE_IN > numbered + field.missing() + field.apart() {
        rest.append(&mut rare);
    }
    let listed =
        common.iter().zip(own_colors).chain(rare.iter().zip(std::iter::repeat(rare_color)));
    Some(Scheme::Categories(Categories {
        colors: listed.map(|((number, _), color)| (*number, *color)).collect(),
        rare_numbers: rare.iter().map(|(number, _)| *number).collect(),
        common,
        rest,
        rare,
        rest_shades: Ramp::from_fn(|share| {
            colors.background.mix(colors.muted, 0.13 + 0.22 * share)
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
    let gradient = Gradient::new(colors.heat.between(1.0, 0.0), [low, high], true);
    Scheme::Gradient(Gradient { has_outliers: cut > 0, ..gradient })
}

/// Each number with its cells, from the lowest, if there are no more than `most` numbers.
fn few_numbers(field: &dyn Field, most: usize) -> Option<Tally> {
    let mut tally = Tally::new();
    for number in field.values().filter_map(Value::number) {
        match tally.iter().position(|(known, _)| *known == number) {
            Some(index) => tally[index].1 += 1,
            None if tally.len() < most => tally.push((number, 1)),
            None => return None,
        }
    }
    tally.sort_unstable();
    Some(tally)
}

/// Two numbers are marks on a plain board, a few are categories, many are a scale, and signed ones diverge.
fn by_values(field: &dyn Field, colors: &Colors) -> ColorScale {
    let (low, high) = field.range().into_inner();
    let largest = low.saturating_abs().max(high);
    let is_signed = low < 0 && high > 0;
    let blank = colors.background.mix(colors.cells[0], 0.5);
    let Some(tally) = few_numbers(field, colors.categories.len()) else {
        let (ramp, ends) = match is_signed {
            true => (colors.diverging.clone(), [-largest, largest]),
            false => (colors.heat.between(1.0, 0.0), [low, high]),
        };
        // An odd stride, as for any sample of a board.
        let stride = (field.bounds().area() - field.missing()) as usize / SAMPLED;
        let sample = field.values().filter_map(Value::number).step_by(stride | 1);
        let nearest = if is_signed { 0 } else { low.abs().min(high.abs()) };
        let mut sizes: Vec<i64> = sample.map(|number| number.abs() - nearest).collect();
        sizes.sort_unstable();
        let is_skewed = sizes[sizes.len() / 2] < (largest - nearest) / SKEWED;
        let scheme = Scheme::Gradient(Gradient::new(ramp, ends, is_skewed));
        return ColorScale { scheme, missing: blank, marks_missing: false, apart: None };
    };
    let shades: Vec<Color> = match tally[..] {
        _ if is_signed => {
            // The two sides reach unequally far, or they would be one grey.
            let reach = |number: i64| if number < 0 { 0.25 } else { 0.42 };
            let share = |number: i64| 0.5 + reach(number) * number as f64 / largest as f64;
            tally.iter().map(|(number, _)| colors.diverging.at(share(*number))).collect()
        }
        [(0, _)] => vec![colors.cells[1]],
        [_] => vec![colors.mark()],
        [(lower, of_lower), (_, of_higher)] if lower != 0 && of_lower < of_higher => {
            vec![colors.mark(), colors.cells[1]]
        }
        [_, _] => vec![colors.cells[1], colors.mark()],
        _ => colors.categories.clone(),
    };
    ColorScale::listed(tally.into_iter().zip(shades), blank)
}
