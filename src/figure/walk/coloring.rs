//! What the colour of a step stands for, and the legend that says so.

use super::excerpt::Excerpt;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::base::words::grouped;
use crate::board::{Cell, Move};
use crate::draw::{Color, Colormap};
use crate::figure::layers::trail::ColoredTrail;
use crate::figure::legend::{Explanation, Symbol};
use crate::figure::style::{ColorBy, Style};
use crate::figure::theme::Colors;
use crate::figure::view::ground;
use crate::figure::words::walk as words;

/// Up to this many visits, each has its own line in the legend.
const LISTED_VISITS: usize = 6;

/// The coloured steps, with what their colours mean.
type Coloring = (ColoredTrail, Vec<Explanation>);

pub(super) fn coloring(excerpt: &Excerpt, style: &Style, monitor: &Monitor) -> Result<Coloring> {
    let Excerpt { walk, span, .. } = excerpt;
    let colors = style.colors();
    let one_color =
        style.line_color.is_some() || (colors.austere && style.colormap == Colormap::Theme);
    if walk.rule.walkers > 1 && style.color_by.is_none() && style.line_color.is_none() {
        return Ok(by_walker(excerpt, style, &colors));
    }
    Ok(match style.color_by.unwrap_or(if one_color { ColorBy::None } else { ColorBy::Step }) {
        ColorBy::None => {
            (ColoredTrail::flat(&walk.trail, style.line_color.unwrap_or(colors.text)), Vec::new())
        }
        ColorBy::Step => {
            let line = ColoredTrail::along(&walk.trail, &colors.steps, span);
            (line, vec![Explanation::Bar(words::step(span.start), colors.steps, grouped(span.end))])
        }
        ColorBy::Direction => by_direction(excerpt, style, &colors),
        ColorBy::Visits => by_visits(excerpt, walk.earlier_visits(span.end, monitor)?, &colors),
    })
}

fn by_walker(excerpt: &Excerpt, style: &Style, colors: &Colors) -> Coloring {
    let walk = &excerpt.walk;
    let count = walk.trail.each().len();
    let are_listed = count <= colors.players.len();
    let color = |walker: usize| match style.colormap {
        Colormap::Theme if are_listed => colors.players[walker],
        _ => colors.steps.at(walker as f64 / (count - 1) as f64),
    };
    let legend = if are_listed {
        let explain = |walker: usize| {
            let trap = excerpt.traps().find(|trap| trap.walker == walker);
            Explanation::Symbol(
                Symbol::level_dash(color(walker)),
                words::walker(walk, walker, trap),
            )
        };
        (0..count).map(explain).collect()
    } else {
        vec![Explanation::Bar(
            words::walker(walk, 0, None),
            colors.steps.clone(),
            count.to_string(),
        )]
    };
    (ColoredTrail::by_walker(&walk.trail, (0..count).map(color).collect()), legend)
}

/// A move and its opposite share a colour: together they make the lines of a pattern.
fn by_direction(excerpt: &Excerpt, style: &Style, colors: &Colors) -> Coloring {
    let axis = |step: &Move| (*step).max(Move { x: -step.x, y: -step.y });
    let heading = |axis: Move| ground(excerpt.lattice(), Cell::default() + axis).to_vec2();
    let trail = &excerpt.walk.trail;
    let mut axes: Vec<Move> = trail.each().iter().flat_map(|own| own.moves()).map(axis).collect();
    axes.sort();
    axes.dedup();
    let are_listed = axes.len() <= colors.categories.len();
    let color = |step: &Move| match axes.binary_search(&axis(step)) {
        Ok(place) if are_listed && style.colormap == Colormap::Theme => colors.categories[place],
        Ok(place) if are_listed => colors.steps.at(place as f64 / (axes.len() - 1).max(1) as f64),
        _ => colors.steps.at((-heading(axis(step)).atan2()).to_degrees().rem_euclid(180.0) / 180.0),
    };
    let legend = if are_listed {
        let dash = |axis: &Move| Symbol::Dash(color(axis), heading(*axis));
        axes.iter().map(|axis| Explanation::Symbol(dash(axis), words::axis(*axis))).collect()
    } else {
        let [low, high] = words::SLOPES.map(str::to_owned);
        vec![Explanation::Bar(low, colors.steps.clone(), high)]
    };
    (ColoredTrail::by_move(trail, color), legend)
}

/// Each step takes the colour of the visit that it makes: first, second, and so on.
fn by_visits(excerpt: &Excerpt, earlier: Vec<u8>, colors: &Colors) -> Coloring {
    let most = earlier.iter().copied().max().unwrap_or(0);
    let shade = |visits: u8| colors.steps.at(f64::from(visits) / f64::from(most.max(1)));
    let shades: Vec<Color> = (0..=most).map(shade).collect();
    let legend = if shades.len() <= LISTED_VISITS {
        let explain = |(color, visit): (&Color, usize)| {
            Explanation::Symbol(Symbol::level_dash(*color), words::visit(visit))
        };
        shades.iter().zip(1..).map(explain).collect()
    } else {
        let [low, high] = words::visit_range(shades.len(), most == u8::MAX);
        vec![Explanation::Bar(low, colors.steps.clone(), high)]
    };
    (ColoredTrail::listed(&excerpt.walk.trail, shades, earlier), legend)
}
