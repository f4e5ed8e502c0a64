//! Makes one legend of those of all the panels.

use crate::figure::page::legend::LegendLine;
use crate::figure::scene::explanation::{ColorBar, Explanation, Symbol};
use crate::figure::scene::sign::Sign;
use crate::figure::words::{BarEnds, Role};

/// Of what explains no colour and no marker, a legend keeps no more than this many lines that
/// hold for only some panels.
const MOST_ASIDES: usize = 3;

/// The role of `symbol` that holds for two panels, in which it has the roles `both`.
fn common_role(symbol: &Symbol, both: [&Role; 2]) -> Option<Role> {
    let all = |test: fn(&Role) -> bool| both.into_iter().all(test);
    Some(match symbol {
        Symbol::Marker(Sign::Start) => Role::Start(None),
        Symbol::Marker(Sign::Trap) => Role::Trapped(None),
        Symbol::Marker(Sign::Goal) => Role::Goal(None),
        Symbol::Marker(Sign::Blocker) => Role::Blockers(None),
        Symbol::Marker(Sign::Barred) => Role::Barred(None),
        Symbol::Marker(Sign::Unvisited) => Role::LowestUnvisited(None),
        Symbol::Moving
            if all(|it| matches!(it.bare(), Role::StillMoving(_) | Role::Outlasting(_))) =>
        {
            Role::StillMoving(None)
        }
        Symbol::Moving => Role::GoesOn,
        _ if both[0].bare() == both[1].bare() => both[0].bare().clone(),
        _ => return None,
    })
}

/// What holds for both `kept` and `other`, if they explain the same thing. With `own_steps`, each
/// panel spreads its colours over its own steps.
fn merged(kept: &Explanation, other: &Explanation, own_steps: bool) -> Option<Explanation> {
    match (kept, other) {
        _ if kept == other => Some(kept.clone()),
        (
            Explanation::Bar(ColorBar { ramp, ends: BarEnds::Steps(first, _), .. }),
            Explanation::Bar(ColorBar { ramp: same, ends: BarEnds::Steps(start, _), .. }),
        ) if own_steps && ramp == same && first == start => {
            Some(Explanation::bar(ramp, BarEnds::Steps(*first, None)))
        }
        (Explanation::Symbol(symbol, one), Explanation::Symbol(same, two)) if symbol == same => {
            Some(Explanation::Symbol(symbol.clone(), common_role(symbol, [one, two])?))
        }
        _ => None,
    }
}

/// Whether `line`, which holds for only some panels, could be taken to speak of another.
fn needs_letters(line: &LegendLine) -> bool {
    match line.explanation {
        Explanation::Symbol(Symbol::Leaps(_), _) | Explanation::Scale => false,
        // With several panels its words hold no one's number, and the marker shows where it is.
        Explanation::Symbol(Symbol::Marker(_) | Symbol::Moving, _) => line.panels.len() == 1,
        _ => true,
    }
}

/// One legend for the panels that have `legends`. With `same_scale` it has one scale bar.
pub(super) fn shared(legends: Vec<Vec<Explanation>>, same_scale: bool) -> Vec<LegendLine> {
    let count = legends.len();
    let mut lines: Vec<LegendLine> = Vec::new();
    for (index, legend) in legends.into_iter().enumerate() {
        for explanation in legend {
            let mut others = lines.iter_mut().filter(|line| !line.panels.contains(&index));
            match others.find_map(|line| {
                Some((merged(&line.explanation, &explanation, !same_scale)?, line))
            }) {
                Some((both, line)) => {
                    line.explanation = both;
                    line.panels.push(index);
                }
                None => lines.push(LegendLine { explanation, panels: vec![index] }),
            }
        }
    }
    let is_aside = |line: &LegendLine| {
        let is_extra = matches!(
            line.explanation,
            Explanation::Note(_) | Explanation::Symbol(Symbol::Leaps(_), _)
        );
        is_extra && line.panels.len() < count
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
    for line in lines.iter_mut().filter(|line| line.panels.len() == count || !needs_letters(line)) {
        line.panels.clear();
    }
    lines
}
