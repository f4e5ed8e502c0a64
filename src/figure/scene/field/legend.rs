//! What the legend says of a field's colours and marks.

use super::backdrop::Backdrop;
use super::scale::{Categories, ColorScale, Gradient, ListedValue, RARE, Scheme, cells_in};
use super::scene::FieldScene;
use crate::compute::{Measure, Value};
use crate::draw::Color;
use crate::figure::scene::explanation::{ColorBar, Dot, Explanation, Symbol};
use crate::figure::scene::panel::Detail;
use crate::figure::scene::sign::Sign;
use crate::figure::scene::ticks::ValueRange;
use crate::figure::words::{BarEnds, Count, Footnote, Quantity, Role, Share};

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
    /// `tally` with the counts of the cells that the picture shows, less the numbers that it lacks.
    fn shown(&self, tally: &[(i64, u64)]) -> Vec<(i64, u64)> {
        let Some(crop) = &self.crop else { return tally.to_vec() };
        let recounted = tally.iter().map(|(number, _)| (*number, crop.cells_with(*number)));
        recounted.filter(|(_, cells)| *cells > 0).collect()
    }

    /// The line of the `cells` that have `number`, of `all`.
    fn of_value(&self, symbol: Symbol, (number, cells): (i64, u64), all: u64) -> Explanation {
        let share = Share::of(cells, all, self.quantity.cells());
        Explanation::Symbol(symbol, Role::of_value(&self.quantity, number).with(share))
    }

    fn of_categories(&self, of: &Categories, scale: &ColorScale, missing: u64) -> Vec<Explanation> {
        let [common, rest, rare] = [&of.common, &of.rest, &of.rare].map(|tally| self.shown(tally));
        let all = cells_in(&common) + cells_in(&rest) + cells_in(&rare) + missing;
        let own = common.into_iter().filter_map(|one| {
            Some(self.of_value(Symbol::Swatch(scale.color(Value::Number(one.0))?), one, all))
        });
        let mut legend: Vec<Explanation> = own.collect();
        let shared = [
            (rest, Symbol::Shades(of.rest_shades.clone()), false),
            (rare, Symbol::Dot(Dot::RareValue, of.rare_color), true),
        ];
        for (group, symbol, are_rare) in shared.into_iter().filter(|(it, ..)| !it.is_empty()) {
            let (quantity, count) = (self.quantity.clone(), group.len() as u64);
            let share = Share::of(cells_in(&group), all, quantity.cells());
            let role = Role::Values { quantity, count, are_rare };
            legend.push(Explanation::Symbol(symbol, role.with(share)));
        }
        legend
    }

    fn of_listed(&self, each: &[ListedValue], detail: Detail, missing: u64) -> Vec<Explanation> {
        let tally = self.shown(&each.iter().map(|one| (one.number, one.cells)).collect::<Vec<_>>());
        let all = cells_in(&tally) + missing;
        let shown = each.iter().filter_map(|one| {
            Some((one, *tally.iter().find(|(number, _)| *number == one.number)?))
        });
        let lines = shown.clone().map(|(&ListedValue { color, is_striped, .. }, count)| {
            let swatch = match self.backdrop {
                Backdrop::Board(frame) if is_striped => Symbol::Striped(color, frame),
                Backdrop::Board(frame) => Symbol::Framed(color, frame),
                _ => Symbol::Swatch(color),
            };
            self.of_value(swatch, count, all)
        });
        // A blend of just two colours could be taken for nothing else.
        let blend = (detail == Detail::Pixels && tally.len() > 2).then(|| {
            let colors = shown.clone().map(|(one, _)| one.color);
            Explanation::Symbol(Symbol::Weave(colors.collect()), Role::Blend)
        });
        lines.chain(blend).collect()
    }

    pub(crate) fn legend(&self, detail: Detail) -> Vec<Explanation> {
        let Self { field, style, quantity, .. } = self;
        let scale = self.scale(detail);
        let (missing, apart) = match &self.crop {
            Some(crop) => (crop.missing, crop.apart),
            None => (field.missing(), field.apart()),
        };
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
                legend = self.of_categories(categories, scale, missing + apart);
                if !self.shown(&categories.rare).is_empty() {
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
            Scheme::Listed(each) => legend = self.of_listed(each, detail, missing),
            Scheme::Empty => {}
        }
        let start = self.source.as_ref().map(|source| field.squares().square(source.cell));
        let start = start.map(|square| (Sign::Start, Role::Start(Some(square))));
        let goal = self.route.as_ref().map(|route| (Sign::Goal, Role::Goal(Some(route.end()))));
        let marked = start.into_iter().chain(goal).filter(|(sign, _)| style.shows(sign.marker()));
        legend.extend(marked.map(|(sign, role)| match (sign, detail) {
            // Among numerals the goal fills its cell.
            (Sign::Goal, Detail::Numbers) => {
                Explanation::Symbol(Symbol::Framed(style.colors().end, Color::WHITE), role)
            }
            _ => Explanation::Symbol(Symbol::Marker(sign), role),
        }));
        let lacking = if field.apart() > 0 { Role::Remaining } else { Role::Missing };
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
