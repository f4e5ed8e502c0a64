//! The words around a path: title, caption and the markers' entries in the legend.

use super::stretch::Stretch;
use crate::base::words::{capitalised, counted, grouped};
use crate::compute::{Origin, Outcome, Walk};
use crate::figure::legend::{Entry, Symbol};
use crate::recipe::{Labels, Look, Marker, Plan};
use crate::rule::Key;

/// `A knight`, `An alfil`, or `A path` where no piece makes the moves.
fn a_piece(walk: &Walk) -> String {
    let piece = walk.mover();
    let article = if piece.starts_with(['a', 'e', 'i', 'o', 'u']) || piece.starts_with("(8") {
        "An"
    } else {
        "A"
    };
    format!("{article} {piece}")
}

/// The result.
pub(super) fn title(walk: &Walk) -> String {
    let (steps, start) = (counted(walk.steps(), "step"), walk.start());
    match (walk.outcome(), start == walk.rule.first) {
        _ if walk.origin == Origin::Jumps => format!("A path of {steps}"),
        (Outcome::Trapped, true) => format!("{} trapped after {steps}", a_piece(walk)),
        (Outcome::Trapped, false) => {
            format!("From {start}: trapped on {} after {steps}", walk.end())
        }
        (_, true) => format!("{} still moving after {steps}", a_piece(walk)),
        (_, false) => format!("From {start}: still moving after {steps}"),
    }
}

/// The title while a story runs, which must not give its ending away.
pub(super) fn working_title(walk: &Walk, plan: &Plan) -> Option<String> {
    let named = plan
        .entry
        .filter(|entry| entry.recipe.get("starts").is_none())
        .map(|entry| entry.name.clone());
    let title =
        named.unwrap_or_else(|| format!("{} sets out from {}", a_piece(walk), walk.start()));
    plan.settings.look.title.is_none().then_some(title)
}

pub(super) fn caption(stretch: &Stretch, plan: &Plan) -> String {
    let (walk, span) = (&stretch.walk, &stretch.span);
    let mut what = match walk.origin {
        Origin::Rule => format!("the {} {}", walk.rule.piece.words(), walk.rule.words()),
        Origin::Given => format!("a given trace of {} moves", walk.rule.piece.words()),
        Origin::Jumps => "a given trace".to_owned(),
    };
    let has_values = walk.rule.cell_key().is_some_and(|key| key != Key::NUMBER);
    if has_values && plan.settings.look.labels == Labels::Values {
        what += " · cells show values, not square numbers";
    }
    if !stretch.is_whole() {
        what += &match span.start {
            0 => format!(" · showing the first {}", counted(span.end, "step")),
            first => format!(" · showing steps {} to {}", grouped(first), grouped(span.end)),
        };
    }
    crate::figure::caption(plan, &what)
}

/// What a story says while the piece picks its first moves.
pub(super) fn choice(walk: &Walk) -> String {
    match walk.origin {
        Origin::Rule => capitalised(&walk.rule.words().replacen("moves", "move", 1)),
        _ => "The first moves".to_owned(),
    }
}

/// An entry for each marker that `look` asks for. `unvisited_shows` if that square is in view.
pub(super) fn marker_entries(stretch: &Stretch, look: &Look, unvisited_shows: bool) -> Vec<Entry> {
    let (walk, squares) = (&stretch.walk, stretch.walk.rule.squares());
    let at_step = |step: u64, cell| format!("step {} on {}", grouped(step), squares.square(cell));
    let entry = |marker: Marker| {
        let words = match marker {
            Marker::Start if stretch.span.start == 0 => format!("start {}", walk.start()),
            Marker::Start => at_step(stretch.span.start, stretch.start),
            Marker::End if stretch.trapped => format!("trapped on {}", walk.end()),
            Marker::End => {
                let words = format!("still moving at step {}", grouped(stretch.span.end));
                return Some(Entry::Symbol(Symbol::Moving, words));
            }
            Marker::Blockers if stretch.trapped => counted(walk.blockers().len() as u64, "blocker"),
            Marker::Unvisited if stretch.is_whole() => {
                let far = if unvisited_shows { "" } else { ", out of view" };
                format!("lowest unvisited {}{far}", walk.lowest_unvisited())
            }
            Marker::Blockers | Marker::Unvisited => return None,
        };
        Some(Entry::Symbol(Symbol::Marker(marker), words))
    };
    let in_order = [Marker::Start, Marker::End, Marker::Blockers, Marker::Unvisited];
    in_order.into_iter().filter(|marker| look.markers.contains(marker)).filter_map(entry).collect()
}

/// A tiny walk has room to list its squares.
pub(super) fn squares_note(stretch: &Stretch) -> Entry {
    let (skipped, steps) = (stretch.span.start, stretch.span.end - stretch.span.start);
    let squares = stretch.walk.squares().skip(skipped as usize).take(steps as usize + 1);
    Entry::Note(format!(
        "In order: {}",
        squares.map(|square| square.to_string()).collect::<Vec<_>>().join(", ")
    ))
}
