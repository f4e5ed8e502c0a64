//! What the colour of a step stands for, and the legend that says so.

use super::excerpt::Excerpt;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::board::{Cell, Move};
use crate::draw::{Color, Colormap, Ramp};
use crate::figure::scene::explanation::{Explanation, Symbol};
use crate::figure::scene::layers::trail::ColoredTrail;
use crate::figure::scene::projection::ground;
use crate::figure::style::{ColorBy, Colors, GREYS, Style};
use crate::figure::words::{BarEnds, Role, Share, Unit};

/// Up to this many visits, each has its own line in the legend.
const LISTED_VISITS: usize = 6;
/// Where one count of visits has this share of the squares, one colour for it would show nothing.
const SLAB: f64 = 0.8;
/// That count then takes so many shades along the steps, and the others what is left of a byte.
const SLAB_SHADES: usize = 160;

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
        return Ok(by_walker(excerpt, style, is_shaded, &colors));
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
            by_all_visits(excerpt, walk.further_visits(span.end, monitor)?, &colors)
        }
        ColorBy::Visits => {
            let earlier = walk.earlier_visits(span.end, monitor)?;
            let (shades, legend) = of_visits(&earlier, &colors.steps, |color, visit| {
                Explanation::Symbol(Symbol::level_dash(color), Role::Visit(visit))
            });
            Coloring { line: ColoredTrail::listed(&walk.trail, shades, earlier), legend }
        }
    })
}

fn by_walker(excerpt: &Excerpt, style: &Style, is_shaded: bool, colors: &Colors) -> Coloring {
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
            let has_beads = walker >= GREYS && !is_shaded;
            let symbol = if has_beads { Symbol::Beaded } else { Symbol::level_dash };
            Explanation::Symbol(symbol(color(walker)), role)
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

/// A shade of `ramp` for each of the counts of `earlier` visits, and their legend. `explain` makes
/// the line of a visit, counted from 1.
fn of_visits(
    earlier: &[u8],
    ramp: &Ramp,
    explain: impl Fn(Color, usize) -> Explanation,
) -> (Vec<Color>, Vec<Explanation>) {
    let most = earlier.iter().copied().max().unwrap_or(0);
    let shade = |visits: u8| ramp.at(f64::from(visits) / f64::from(most.max(1)));
    let shades: Vec<Color> = (0..=most).map(shade).collect();
    let legend = if shades.len() <= LISTED_VISITS {
        shades.iter().zip(1..).map(|(color, visit)| explain(*color, visit)).collect()
    } else {
        let ends = BarEnds::Visits { most: shades.len(), or_more: most == u8::MAX };
        vec![Explanation::bar(ramp, ends)]
    };
    (shades, legend)
}

/// Each step takes the colour of all its square's visits, which are one more than its `further` ones.
/// If nearly every square has the most, those are coloured by step, and the others stand out from them.
fn by_all_visits(excerpt: &Excerpt, mut further: Vec<u8>, colors: &Colors) -> Coloring {
    let Excerpt { walk, span, .. } = excerpt;
    let mut steps = [0; 256];
    further.iter().for_each(|count| steps[usize::from(*count)] += 1);
    let squares = |visits: usize| steps[visits - 1] / visits as u64;
    let most = steps.iter().rposition(|steps| *steps > 0).unwrap_or(0) + 1;
    let all: u64 = (1..=most).map(squares).sum();
    let explain = |symbol, visits: usize| {
        let share = Share::of(squares(visits), all, Unit::Square);
        Explanation::Symbol(symbol, Role::Visits(visits as u64).with(share))
    };
    let swatch = |color, visits| explain(Symbol::Swatch(color), visits);
    let is_slab = squares(most) as f64 >= SLAB * all as f64;
    if !is_slab || !(2..=steps.len() - SLAB_SHADES).contains(&most) {
        let (shades, legend) = of_visits(&further, &colors.steps, swatch);
        return Coloring { line: ColoredTrail::listed(&walk.trail, shades, further), legend };
    }
    let fewer = Ramp::through(&[colors.categories[6], colors.categories[2]]);
    let (mut shades, mut legend) = of_visits(&[most as u8 - 2], &fewer, swatch);
    let (first, last) = (shades.len(), SLAB_SHADES as u64 - 1);
    shades.extend((0..=last).map(|shade| colors.steps.at(shade as f64 / last as f64)));
    for (count, step) in further.iter_mut().zip(0_u64..) {
        if usize::from(*count) == first {
            *count +=
                (step.saturating_sub(span.start) * last / (span.end - span.start).max(1)) as u8;
        }
    }
    legend.push(explain(Symbol::Shades(colors.steps.clone()), most));
    legend.push(Explanation::bar(&colors.steps, BarEnds::Steps(span.start, Some(span.end))));
    Coloring { line: ColoredTrail::listed(&walk.trail, shades, further), legend }
}
