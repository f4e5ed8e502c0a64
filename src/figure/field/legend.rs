//! What the legend says of a field's colours and marks.

use super::ground::Ground;
use super::sample;
use super::spec::FieldChart;
use crate::compute::Measure;
use crate::compute::Value;
use crate::figure::bars::{Bar, round_numbers};
use crate::figure::chart::Detail;
use crate::figure::legend::{Explanation, Symbol};
use crate::figure::scale::{Categories, ColorScale, Gradient, Listed, RARE, Scheme, cells_in};
use crate::figure::style::{Marker, Part};
use crate::figure::words::field::FieldWords;
use crate::figure::words::{field, number, walk};

/// The most ticks along a linear bar.
const MOST_TICKS: u64 = 6;

fn of_categories(
    categories: &Categories,
    scale: &ColorScale,
    words: &FieldWords,
    missing: u64,
) -> Vec<Explanation> {
    let Categories { common, rest, rare, .. } = categories;
    let all = cells_in(common) + cells_in(rest) + cells_in(rare) + missing;
    let own = common.iter().filter_map(|&(number, cells)| {
        let swatch = Symbol::Swatch(scale.color(Value::Number(number))?);
        Some(Explanation::Symbol(swatch, words.category(number, cells, all)))
    });
    let mut legend: Vec<Explanation> = own.collect();
    let shared = [
        (rest, Symbol::Shades(categories.rest_shades.clone()), false),
        (rare, Symbol::Dot(categories.rare_color), true),
    ];
    for (group, symbol, are_rare) in shared.into_iter().filter(|(group, ..)| !group.is_empty()) {
        legend.push(Explanation::Symbol(
            symbol,
            words.categories(are_rare, group.len(), cells_in(group), all),
        ));
    }
    legend
}

/// Round numbers along a bar: evenly spaced, or if it is logarithmic, the powers of ten first.
fn ticks(bar: &Gradient) -> Vec<(f64, String)> {
    let mut rounds: Vec<i64> = round_numbers().map(|round| round as i64).collect();
    if bar.is_logarithmic {
        rounds.sort_by_key(|round| !round.to_string().starts_with('1'));
        if bar.low < 0 {
            rounds = [0].into_iter().chain(rounds.into_iter().flat_map(|it| [it, -it])).collect();
        }
    } else {
        let least = (bar.high.abs_diff(bar.low) / MOST_TICKS) as i64;
        let step = rounds.into_iter().find(|round| *round > least).unwrap_or(i64::MAX);
        rounds = (bar.low / step..=bar.high / step).map(|steps| steps * step).collect();
    }
    let within = rounds.into_iter().filter(|round| (bar.low..=bar.high).contains(round));
    within.map(|round| (bar.share(round), number(round))).collect()
}

pub(super) fn legend(chart: &FieldChart, scale: &ColorScale, detail: Detail) -> Vec<Explanation> {
    let FieldChart { field, style, words, .. } = chart;
    let missing = field.missing();
    let is_averaged = detail == Detail::Pixels && field.measure() == Measure::Amount;
    let (mut legend, mut notes) = (Vec::new(), Vec::new());
    match &scale.scheme {
        Scheme::Bands(bands) => {
            legend.push(Explanation::Bands(bands.clone(), words.unit()));
            if is_averaged {
                notes.push(words.averaged_note(bands.step, missing));
            }
        }
        Scheme::Categories(categories) => {
            legend = of_categories(categories, scale, words, missing);
            if !categories.rare.is_empty() {
                notes.push(words.rare_note(RARE));
            }
        }
        Scheme::Gradient(bar) => {
            let ends = words.bar_ends(bar.low, bar.high, bar.has_outliers);
            legend.push(Explanation::Bar(Bar { ramp: bar.ramp.clone(), ends, ticks: ticks(bar) }));
            if bar.is_logarithmic {
                notes.push(words.logarithmic_note(field.measure() == Measure::Category));
            }
        }
        Scheme::Listed(each) => {
            let all = each.iter().map(|one| one.cells).sum::<u64>() + missing;
            legend.extend(each.iter().map(|&Listed { number, cells, color }| {
                let swatch = match chart.ground {
                    Ground::Board(frame) => Symbol::Framed(color, frame),
                    _ => Symbol::Swatch(color),
                };
                Explanation::Symbol(swatch, words.category(number, cells, all))
            }));
        }
        Scheme::Empty => {}
    }
    let start = chart
        .source
        .map(|source| (Marker::Start, walk::beginning(0, field.squares().square(source.cell))));
    let goal = chart.route.as_ref().map(|route| (Marker::End, field::goal(route.end())));
    for (marker, words) in start.into_iter().chain(goal).filter(|(marker, _)| style.shows(*marker))
    {
        legend.push(Explanation::Symbol(Symbol::Marker(marker), words));
    }
    if missing > 0 && !is_averaged {
        legend.push(Explanation::Symbol(Symbol::Swatch(scale.missing), words.missing(missing)));
    }
    if let Some(period) = sample::magnified_period(chart, scale, detail) {
        notes.push(words.magnified_note(period.unsigned_abs().div_ceil(2)));
    }
    if field.measure() == Measure::Texture && detail != Detail::Numbers {
        legend.push(Explanation::Scale);
    }
    if !style.hides(Part::CloseUps) {
        notes.extend(chart.aside(detail).note.map(str::to_owned));
    }
    legend.extend(notes.into_iter().map(Explanation::Note));
    legend
}
