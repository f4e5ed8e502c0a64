//! What the legend says of a field's colours and marks.

use super::backdrop::Backdrop;
use super::scale::{Categories, ColorScale, Gradient, ListedValue, RARE, Scheme, cells_in};
use super::scene::FieldScene;
use crate::compute::{Measure, Value};
use crate::figure::scene::explanation::{ColorBar, Dot, Explanation, Symbol};
use crate::figure::scene::panel::Detail;
use crate::figure::scene::ticks::ValueRange;
use crate::figure::style::Marker;
use crate::figure::words::{BarEnds, Count, Footnote, Quantity, Role, Share};

/// The line of the `cells` that have `number`, of `all`.
fn of_value(symbol: Symbol, quantity: &Quantity, number: i64, cells: u64, all: u64) -> Explanation {
    let share = Share::of(cells, all, quantity.cells());
    Explanation::Symbol(symbol, Role::of_value(quantity, number).with(share))
}

fn of_categories(
    categories: &Categories,
    scale: &ColorScale,
    quantity: &Quantity,
    missing: u64,
) -> Vec<Explanation> {
    let Categories { common, rest, rare, .. } = categories;
    let all = cells_in(common) + cells_in(rest) + cells_in(rare) + missing;
    let own = common.iter().filter_map(|&(number, cells)| {
        let swatch = Symbol::Swatch(scale.color(Value::Number(number))?);
        Some(of_value(swatch, quantity, number, cells, all))
    });
    let mut legend: Vec<Explanation> = own.collect();
    let shared = [
        (rest, Symbol::Shades(categories.rest_shades.clone()), false),
        (rare, Symbol::Dot(Dot::RareValue, categories.rare_color), true),
    ];
    for (group, symbol, are_rare) in shared.into_iter().filter(|(group, ..)| !group.is_empty()) {
        let role = Role::Values { quantity: quantity.clone(), count: group.len() as u64, are_rare };
        let share = Share::of(cells_in(group), all, quantity.cells());
        legend.push(Explanation::Symbol(symbol, role.with(share)));
    }
    legend
}

fn of_gradient(gradient: &Gradient, quantity: &Quantity) -> Explanation {
    let &Gradient { low, high, has_outliers, is_logarithmic, .. } = gradient;
    let range = ValueRange { low: low as f64, high: high as f64, is_logarithmic };
    Explanation::Bar(ColorBar {
        ramp: gradient.ramp.clone(),
        ends: BarEnds::Values { quantity: quantity.clone(), low, high, has_outliers },
        ticks: range.bar_ticks(|tick| gradient.share(tick)),
    })
}

impl FieldScene {
    pub(crate) fn legend(&self, detail: Detail) -> Vec<Explanation> {
        let Self { field, style, quantity, .. } = self;
        let (scale, missing, apart) = (self.scale(detail), field.missing(), field.apart());
        let is_averaged = detail == Detail::Pixels && self.is_averaged();
        let (mut legend, mut notes) = (Vec::new(), Vec::new());
        match &scale.scheme {
            Scheme::Bands(bands) => {
                legend.push(Explanation::Bands(bands.clone(), quantity.clone()));
                if is_averaged {
                    let (quantity, step) = (quantity.clone(), bands.step);
                    notes.push(Footnote::Averaged { quantity, step, missing });
                }
            }
            Scheme::Categories(categories) => {
                legend = of_categories(categories, scale, quantity, missing + apart);
                if !categories.rare.is_empty() {
                    notes.push(Footnote::Rare(quantity.clone(), RARE));
                }
            }
            Scheme::Gradient(gradient) => {
                legend.push(of_gradient(gradient, quantity));
                notes.extend(gradient.is_logarithmic.then(|| match field.measure() {
                    Measure::Category => Footnote::LogarithmicNames(quantity.clone()),
                    _ => Footnote::Logarithmic,
                }));
            }
            Scheme::Listed(each) => {
                let all = each.iter().map(|one| one.cells).sum::<u64>() + missing;
                legend.extend(each.iter().map(
                    |&ListedValue { number, cells, color, is_striped }| {
                        let swatch = match self.backdrop {
                            Backdrop::Board(frame) if is_striped => Symbol::Striped(color, frame),
                            Backdrop::Board(frame) => Symbol::Framed(color, frame),
                            _ => Symbol::Swatch(color),
                        };
                        of_value(swatch, quantity, number, cells, all)
                    },
                ));
            }
            Scheme::Empty => {}
        }
        let start = self.source.map(|source| field.squares().square(source.cell));
        let start = start.map(|square| (Marker::Start, Role::Start(Some(square))));
        let goal = self.route.as_ref().map(|route| (Marker::End, Role::Goal(route.end())));
        let marked = start.into_iter().chain(goal).filter(|(marker, _)| style.shows(*marker));
        legend
            .extend(marked.map(|(marker, role)| Explanation::Symbol(Symbol::Marker(marker), role)));
        let lacking = if apart > 0 { Role::Remaining } else { Role::Missing };
        let numberless = [
            (Value::Apart, apart, Role::Apart(quantity.clone())),
            (Value::Missing, missing, lacking(quantity.clone())),
        ];
        for (value, cells, role) in numberless {
            if let Some(color) = scale.color(value).filter(|_| cells > 0 && !is_averaged) {
                let count = Share::Count(Count(cells, quantity.cells()));
                legend.push(Explanation::Symbol(Symbol::Swatch(color), role.with(count)));
            }
        }
        if let Some(period) = self.magnified_period(detail) {
            notes.push(Footnote::Magnified(quantity.clone(), period.unsigned_abs().div_ceil(2)));
        }
        if field.measure() == Measure::Texture && detail != Detail::Numbers {
            legend.push(Explanation::Scale);
        }
        legend.extend(notes.into_iter().map(Explanation::Note));
        legend
    }
}
