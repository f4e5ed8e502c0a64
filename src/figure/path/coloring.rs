//! What the colour of a step stands for, and the legend that says so.

use super::stretch::Stretch;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::base::words::{counted, grouped};
use crate::board::{Cell, Move};
use crate::draw::{Color, Colormap};
use crate::figure::legend::{Entry, Symbol};
use crate::figure::sheet::Paint;
use crate::figure::theme::Inks;
use crate::figure::view::ground;
use crate::recipe::{ColorBy, Look};

/// Up to this many visits, each has its own entry in the legend.
const LISTED_VISITS: usize = 6;

/// The paint of the steps, with its entries in the legend.
pub(super) fn coloring(
    stretch: &Stretch,
    look: &Look,
    inks: &Inks,
    monitor: &Monitor,
) -> Result<(Paint, Vec<Entry>)> {
    let one_color = look.line_color.is_some() || (inks.austere && look.colormap == Colormap::Theme);
    Ok(match look.color_by.unwrap_or(if one_color { ColorBy::None } else { ColorBy::Step }) {
        ColorBy::None => (Paint::flat(look.line_color.unwrap_or(inks.text)), Vec::new()),
        ColorBy::Step => {
            let (first, last) = (stretch.span.start, stretch.span.end);
            let bar =
                Entry::Bar(format!("step {}", grouped(first)), inks.steps.clone(), grouped(last));
            (Paint::along(&inks.steps, &stretch.span), vec![bar])
        }
        ColorBy::Direction => by_direction(stretch, look, inks),
        ColorBy::Visits => by_visits(stretch.walk.earlier_visits(stretch.span.end, monitor)?, inks),
    })
}

/// A move and its opposite share a colour: together they make the grain of a pattern.
fn by_direction(stretch: &Stretch, look: &Look, inks: &Inks) -> (Paint, Vec<Entry>) {
    let axis = |step: &Move| (*step).max(Move { x: -step.x, y: -step.y });
    let heading = |axis: &Move| ground(stretch.lattice(), Cell::default() + *axis);
    let moves = stretch.walk.trail.moves();
    let mut axes: Vec<Move> = moves.iter().map(axis).collect();
    axes.sort();
    axes.dedup();
    let listed = axes.len() <= inks.categories.len();
    let color = |step: &Move| match axes.binary_search(&axis(step)) {
        Ok(place) if listed && look.colormap == Colormap::Theme => inks.categories[place],
        Ok(place) if listed => inks.steps.at(place as f64 / (axes.len() - 1).max(1) as f64),
        _ => {
            let heading = heading(&axis(step));
            inks.steps.at((-heading.y).atan2(heading.x).to_degrees().rem_euclid(180.0) / 180.0)
        }
    };
    let words = |axis: &Move| format!("±({}, {})", axis.x, axis.y).replace('-', "−");
    let entries = match listed {
        true => axes
            .iter()
            .map(|axis| Entry::Symbol(Symbol::Heading(color(axis), heading(axis)), words(axis)))
            .collect(),
        false => vec![Entry::Bar("slope 0°".to_owned(), inks.steps.clone(), "180°".to_owned())],
    };
    (Paint::by_move(moves.iter().map(color).collect()), entries)
}

/// Each step takes the colour of the visit that it makes: first, second, and so on.
fn by_visits(earlier: Vec<u8>, inks: &Inks) -> (Paint, Vec<Entry>) {
    let most = earlier.iter().copied().max().unwrap_or(0);
    let colors: Vec<Color> = (0..=most)
        .map(|visits| inks.steps.at(f64::from(visits) / f64::from(most.max(1))))
        .collect();
    let entries = if colors.len() <= LISTED_VISITS {
        let numbered = colors.iter().zip(1..);
        numbered
            .map(|(color, visit)| Entry::Symbol(Symbol::Dash(*color), format!("visit {visit}")))
            .collect()
    } else {
        let beyond = if most == u8::MAX { " or more" } else { "" };
        vec![Entry::Bar(
            counted(1, "visit"),
            inks.steps.clone(),
            format!("{}{beyond}", colors.len()),
        )]
    };
    (Paint::listed(colors, earlier), entries)
}
