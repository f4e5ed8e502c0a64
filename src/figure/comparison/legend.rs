//! Makes one legend of those of all the panels.

use crate::figure::bars::Bar;
use crate::figure::legend::{Explanation, Symbol};
use crate::figure::style::Marker;
use crate::figure::words::comparison as words;
use crate::figure::words::family::STILL_MOVING;
use crate::figure::words::walk::TRAPPED;

/// Of what explains no colour and no marker, a legend keeps no more than this many lines that
/// hold for only some panels.
const MOST_ASIDES: usize = 3;

/// One line of the legend, with the panels that have it.
struct Line {
    explanation: Explanation,
    places: Vec<usize>,
}

/// What holds for both `kept` and `other`, if they explain the same thing.
fn merged(kept: &Explanation, other: &Explanation, own_steps: bool) -> Option<Explanation> {
    let (symbol, one, two) = match (kept, other) {
        _ if kept == other => return Some(kept.clone()),
        (Explanation::Bar(one), Explanation::Bar(two)) => {
            let agree = one.ramp == two.ramp && one.ends[0] == two.ends[0] && one.ticks.is_empty();
            let ends = [one.ends[0].clone(), words::EACH_LAST.to_owned()];
            return (agree && own_steps).then(|| Explanation::Bar(Bar::new(&one.ramp, ends)));
        }
        (Explanation::Symbol(symbol, one), Explanation::Symbol(same, two)) if symbol == same => {
            (symbol, one, two)
        }
        _ => return None,
    };
    let words = match symbol {
        Symbol::Marker(Marker::End) if one.contains(TRAPPED) && two.contains(TRAPPED) => TRAPPED,
        Symbol::Marker(marker) => words::marker(*marker),
        Symbol::Moving if one.starts_with(STILL_MOVING) && two.starts_with(STILL_MOVING) => {
            STILL_MOVING
        }
        Symbol::Moving => words::GOES_ON,
        _ if words::without_figures(one) == words::without_figures(two) => {
            words::without_figures(one)
        }
        _ => return None,
    };
    Some(Explanation::Symbol(symbol.clone(), words.to_owned()))
}

/// The line with the letters of its panels, if it could be taken to speak of another.
fn lettered(Line { mut explanation, places }: Line, count: usize) -> Explanation {
    let text = match &mut explanation {
        _ if places.len() == count => None,
        Explanation::Symbol(Symbol::Leaps(_), _) | Explanation::Scale => None,
        // With several panels its words hold no one's number, and the marker shows where it is.
        Explanation::Symbol(Symbol::Marker(_) | Symbol::Moving, _) if places.len() > 1 => None,
        Explanation::Symbol(_, text) | Explanation::Note(text) | Explanation::Bands(_, text) => {
            Some(text)
        }
        Explanation::Bar(bar) => Some(&mut bar.ends[0]),
    };
    if let Some(text) = text {
        *text = words::of_panels(&places, text);
    }
    explanation
}

/// One legend for the panels that have `legends`. With `same_scale` it has one scale bar.
pub(super) fn shared(legends: Vec<Vec<Explanation>>, same_scale: bool) -> Vec<Explanation> {
    let count = legends.len();
    let mut lines: Vec<Line> = Vec::new();
    for (place, legend) in legends.into_iter().enumerate() {
        for explanation in legend {
            let mut others = lines.iter_mut().filter(|line| !line.places.contains(&place));
            match others.find_map(|line| {
                Some((merged(&line.explanation, &explanation, !same_scale)?, line))
            }) {
                Some((both, line)) => {
                    line.explanation = both;
                    line.places.push(place);
                }
                None => lines.push(Line { explanation, places: vec![place] }),
            }
        }
    }
    let is_aside = |line: &Line| {
        let is_extra = matches!(
            line.explanation,
            Explanation::Note(_) | Explanation::Symbol(Symbol::Leaps(_), _)
        );
        is_extra && line.places.len() < count
    };
    if lines.iter().filter(|line| is_aside(line)).count() > MOST_ASIDES {
        lines.retain(|line| !is_aside(line));
    }
    lines.retain(|line| match line.explanation {
        Explanation::Symbol(Symbol::None, _) => false,
        Explanation::Scale => same_scale,
        _ => true,
    });
    lines.sort_by_key(|line| match line.explanation {
        Explanation::Symbol(Symbol::Leaps(_), _) => 1,
        Explanation::Symbol(..) => 0,
        Explanation::Bands(..) => 2,
        Explanation::Bar(_) => 3,
        Explanation::Scale => 4,
        Explanation::Note(_) => 5,
    });
    lines.into_iter().map(|line| lettered(line, count)).collect()
}
