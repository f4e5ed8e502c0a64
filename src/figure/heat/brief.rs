//! What a heatmap says in words, and how much detail it has room for.

use super::bands::Bands;
use crate::base::words::{counted, grouped};
use crate::board::Lattice;
use crate::compute::Distances;
use crate::compute::Walk;
use crate::figure::legend::{Entry, Symbol};
use crate::figure::page::Brief;
use crate::figure::theme::Inks;
use crate::figure::view::footprints;
use crate::recipe::{Marker, Plan};

/// How much detail the cells' size allows.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Detail {
    Numerals,
    Cells,
    Averaged,
}

/// Whether every move changes the colour of the square.
fn alternates(distances: &Distances) -> bool {
    let rule = &distances.rule;
    rule.squares().lattice() == Lattice::Square
        && rule.moves().iter().all(|step| (step.x + step.y) % 2 != 0)
}

pub(super) fn bands_for(detail: Detail, inks: &Inks, farthest: u32) -> Bands {
    if detail == Detail::Numerals {
        Bands::each(&inks.heat, farthest)
    } else {
        Bands::few(&inks.heat, farthest)
    }
}

pub(super) fn brief(
    distances: &Distances,
    route: Option<&Walk>,
    plan: &Plan,
    detail: Detail,
) -> Brief {
    let (look, rule, window) = (&plan.settings.look, &distances.rule, distances.window);
    let (inks, lattice) =
        (Inks::new(look.theme, look.background, look.colormap), rule.squares().lattice());
    let (piece, start, farthest) = (rule.piece.words(), rule.start_square(), distances.farthest);
    let title = match route {
        Some(route) => format!(
            "From {start} to {} in {}",
            route.end(),
            counted(route.steps(), &format!("{piece} move"))
        ),
        None => format!("How many {piece} moves?"),
    };
    let what = format!(
        "fewest moves from square {start} · radius {} · {}, the farthest {} away",
        grouped(distances.radius),
        counted(window.area(), "square"),
        counted(farthest.into(), "move")
    );
    let bands = bands_for(detail, &inks, farthest);
    let marker = |marker, words| {
        look.markers.contains(&marker).then_some(Entry::Symbol(Symbol::Marker(marker), words))
    };
    let mut legend = Vec::from_iter((farthest > 0).then(|| bands.entry()));
    legend.extend(marker(Marker::Start, format!("start {start}")));
    legend.extend(route.and_then(|route| marker(Marker::End, format!("goal {}", route.end()))));
    let unreachable = window.area() - distances.reachable;
    let mut notes = Vec::new();
    if detail == Detail::Averaged {
        notes.push(format!(
            "Bands of {}, averaged over neighbouring squares.",
            counted(bands.step.into(), "move")
        ));
        notes.extend(
            (unreachable > 0)
                .then(|| format!("{} can never be reached.", counted(unreachable, "square"))),
        );
    } else if unreachable > 0 {
        legend.push(Entry::Symbol(
            Symbol::Swatch(inks.cells[1]),
            format!("{} never reached", grouped(unreachable)),
        ));
    }
    let has_pattern = distances.radius >= 2;
    let shows_parity = has_pattern && detail == Detail::Numerals && alternates(distances);
    if shows_parity {
        notes.push("Every move changes the square's colour, so odd and even distances make two patterns, interleaved.".to_owned());
    }
    legend.extend((!notes.is_empty()).then(|| Entry::Note(notes.join(" "))));
    let routed = route.into_iter().flat_map(Walk::cells);
    Brief {
        title: look.title.clone().unwrap_or(title),
        caption: crate::figure::caption(plan, &what),
        legend,
        panels: usize::from(has_pattern) + usize::from(shows_parity),
        content: match look.crop {
            Some(crop) => footprints(lattice, crop.corners()),
            None => footprints(lattice, window.corners().into_iter().chain(routed)),
        },
        padding: if route.is_some() && detail != Detail::Numerals { 14.0 } else { 0.0 },
    }
}
