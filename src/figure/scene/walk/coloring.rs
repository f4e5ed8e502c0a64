//! What the colour of a step stands for, and the legend that says so.

use super::excerpt::Excerpt;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::board::{Cell, Move};
use crate::draw::{Color, Colormap};
use crate::figure::scene::explanation::{Explanation, Symbol};
use crate::figure::scene::layers::trail::ColoredTrail;
use crate::figure::scene::projection::ground;
use crate::figure::style::{ColorBy, Colors, Style};
use crate::figure::words::{BarEnds, Role};

/// Up to this many visits, each has its own line in the legend.
const LISTED_VISITS: usize = 6;

/// The coloured steps, with what their colours mean.
pub(super) struct Coloring {
    pub(super) line: ColoredTrail,
    pub(super) legend: Vec<Explanation>,
}

/// `is_shaded` if the steps are too dense to be told apart.
pub(super) fn coloring(
    excerpt: &Excerpt,
    style: &Style,
    is_shaded: bool,
    monitor: &Monitor,
) -> Result<Coloring> {
    let Excerpt { walk, span, .. } = excerpt;
    let colors = style.colors();
    let one_color =
        style.line_color.is_some() || (colors.is_classic && style.colormap == Colormap::Theme);
    if walk.rule.walkers > 1 && style.color_by.is_none() && style.line_color.is_none() {
        return Ok(by_walker(excerpt, style, &colors));
    }
    Ok(match style.color_by.unwrap_or(if one_color { ColorBy::None } else { ColorBy::Step }) {
        ColorBy::None => {
            let line = ColoredTrail::flat(&walk.trail, style.line_color.unwrap_or(colors.text));
            Coloring { line, legend: Vec::new() }
        }
        ColorBy::Step => {
            let span = &match &style.color_range {
                Some(all) => span.start.min(*all.start() as u64)..span.end.max(*all.end() as u64),
                None => span.clone(),
            };
            let line = ColoredTrail::along(&walk.trail, &colors.steps, span);
            let ends = BarEnds::Steps(span.start, Some(span.end));
            Coloring { line, legend: vec![Explanation::bar(&colors.steps, ends)] }
        }
        ColorBy::Direction => by_direction(excerpt, style, &colors),
        // All of a square's visits land in one pixel, where their colours would only blend.
        ColorBy::Visits if is_shaded => {
            by_visits(excerpt, walk.further_visits(span.end, monitor)?, true, &colors)
        }
        ColorBy::Visits => {
            by_visits(excerpt, walk.earlier_visits(span.end, monitor)?, false, &colors)
        }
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
            let end = trap.map(|trap| walk.rule.squares().square(trap.cell));
            let role = Role::Walker(walk.rule.piece.clone(), walker, end);
            Explanation::Symbol(Symbol::level_dash(color(walker)), role)
        };
        (0..count).map(explain).collect()
    } else {
        vec![Explanation::bar(&colors.steps, BarEnds::Walkers(walk.rule.piece.clone(), count))]
    };
    Coloring { line: ColoredTrail::by_walker(&walk.trail, (0..count).map(color).collect()), legend }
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
        Ok(index) if are_listed && style.colormap == Colormap::Theme => colors.categories[index],
        Ok(index) if are_listed => colors.steps.at(index as f64 / (axes.len() - 1).max(1) as f64),
        _ => colors.steps.at((-heading(axis(step)).atan2()).to_degrees().rem_euclid(180.0) / 180.0),
    };
    let legend = if are_listed {
        let dash = |axis: &Move| Symbol::Dash(color(axis), heading(*axis), 4.0);
        axes.iter().map(|axis| Explanation::Symbol(dash(axis), Role::Direction(*axis))).collect()
    } else {
        vec![Explanation::bar(&colors.steps, BarEnds::Slopes)]
    };
    Coloring { line: ColoredTrail::by_move(trail, color), legend }
}

/// Each step takes the colour of the visit that it makes: first, second, and so on. With `in_all`, it
/// takes that of its square's last visit.
fn by_visits(excerpt: &Excerpt, earlier: Vec<u8>, in_all: bool, colors: &Colors) -> Coloring {
    let most = earlier.iter().copied().max().unwrap_or(0);
    let shade = |visits: u8| colors.steps.at(f64::from(visits) / f64::from(most.max(1)));
    let shades: Vec<Color> = (0..=most).map(shade).collect();
    let legend = if shades.len() <= LISTED_VISITS {
        let explain = |(color, visit): (&Color, usize)| match in_all {
            true => Explanation::Symbol(Symbol::Swatch(*color), Role::Visits(visit as u64)),
            false => Explanation::Symbol(Symbol::level_dash(*color), Role::Visit(visit)),
        };
        shades.iter().zip(1..).map(explain).collect()
    } else {
        let ends = BarEnds::Visits { most: shades.len(), or_more: most == u8::MAX };
        vec![Explanation::bar(&colors.steps, ends)]
    };
    Coloring { line: ColoredTrail::listed(&excerpt.walk.trail, shades, earlier), legend }
}
