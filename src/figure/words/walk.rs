//! The words on and around a path.

use std::ops::Range;

use super::{common, rule};
use crate::base::words::{capitalised, counted, grouped};
use crate::board::Move;
use crate::compute::{Origin, Outcome, Query, Spot, Step, Terms, Trap, Walk};
use crate::figure::style::{Labels, Style};
use crate::rule::{Key, Rule};

// Notes on cells.
pub(crate) const START: &str = "start";
pub(crate) const TRAPPED: &str = "trapped";
pub(crate) const UNVISITED: &str = "unvisited";
pub(crate) const BARRED: &str = "barred";
pub(crate) const GOAL: &str = "goal";
/// How a caption begins to say which steps are drawn.
pub(super) const SHOWING: &str = "showing";
// The legend.
pub(crate) const INBOUND_RUN: &str = "inbound run";
pub(crate) const BACKING_UP: &str = "backing up";
pub(crate) const REPEATS: &str = "thin: a later visit";
pub(crate) const VISITED_BEFORE: &str = "visited before";
pub(crate) const SLOPES: [&str; 2] = ["slope 0°", "180°"];

/// `A knight`, `An alfil`, `3 kings`, or `A path` where no piece makes the moves.
pub(super) fn a_piece(walk: &Walk) -> String {
    let piece = walk.mover();
    if walk.rule.walkers > 1 {
        return piece;
    }
    let takes_an = piece.starts_with(['a', 'e', 'i', 'o', 'u']) || piece.starts_with("(8");
    format!("{} {piece}", if takes_an { "An" } else { "A" })
}

/// The result.
pub(crate) fn title(walk: &Walk) -> String {
    let (steps, start) = (counted(walk.steps(), "step"), walk.start());
    match (walk.outcome(), start == walk.rule.first) {
        (Outcome::Trapped, true) => format!("{} trapped after {steps}", a_piece(walk)),
        (Outcome::Trapped, false) => {
            format!("From {start}: trapped on {} after {steps}", walk.end())
        }
        // Where no piece makes all the steps, nothing says that it could go on.
        _ if walk.origin == Origin::Jumps => format!("A path of {steps}"),
        (_, true) => format!("{} still moving after {steps}", a_piece(walk)),
        (_, false) => format!("From {start}: still moving after {steps}"),
    }
}

/// `span` is the steps that are shown.
pub(crate) fn caption(walk: &Walk, span: &Range<u64>, style: &Style) -> String {
    let mut parts = vec![match walk.origin {
        Origin::Rule => rule::sentence(&walk.rule),
        Origin::Given => format!("a given trace of {} moves", walk.rule.piece.words()),
        Origin::Jumps => "a given trace".to_owned(),
    }];
    if walk.origin == Origin::Rule {
        parts.extend(rule::notes(&walk.rule));
    }
    parts.extend(style.credit.as_ref().and_then(|credit| rule::terms(&walk.rule, &credit.query)));
    let slides_over = walk.rule.piece.is_rider() && !walk.rule.can_be_blocked();
    if walk.ended_at_reach() || (slides_over && !walk.rule.takes_lowest()) {
        parts.push(rule::reach(&walk.rule));
    }
    let has_values = walk.rule.cell_key().is_some_and(|key| Key::of(key) != Some(Key::NUMBER));
    if has_values && style.labels == Labels::Values {
        parts.push("cells show values, not square numbers".to_owned());
    }
    if span.start > 0 {
        parts.push(format!("{SHOWING} steps {} to {}", grouped(span.start), grouped(span.end)));
    } else if span.end < walk.steps() {
        parts.push(format!("{SHOWING} the first {}", counted(span.end, "step")));
    }
    common::caption(style, walk.rule.squares(), parts)
}

pub(crate) fn step(step: u64) -> String {
    format!("step {}", grouped(step))
}

/// Where a path begins or breaks off, which is at `step` of its walk.
pub(crate) fn beginning(step: u64, square: u64) -> String {
    if step == 0 { format!("start {square}") } else { format!("{} on {square}", self::step(step)) }
}

/// The legend of the traps of `walk`.
pub(crate) fn trapped(walk: &Walk) -> String {
    match walk.rule.walkers {
        1 => format!("trapped on {}", walk.end()),
        walkers => format!("all {walkers} trapped"),
    }
}

/// One of several walkers, from 0, with its `trap` if that is shown.
pub(crate) fn walker(walk: &Walk, walker: usize, trap: Option<&Trap>) -> String {
    let name = format!("{} {}", walk.rule.piece.words(), walker + 1);
    match trap {
        Some(trap) => format!("{name}, ends on {}", walk.rule.squares().square(trap.cell)),
        None => name,
    }
}

/// What the squares are that pass the filters of `rule`.
pub(crate) fn candidate(rule: &Rule) -> String {
    match rule::kind_of_square(rule.cell_filters(), true) {
        kind if kind.contains(' ') => "allowed square".to_owned(),
        kind => kind,
    }
}

pub(crate) fn still_moving(step: u64) -> String {
    format!("still moving at step {}", grouped(step))
}

pub(crate) fn blockers(walk: &Walk) -> String {
    let blockers = counted(walk.blockers().len() as u64, "blocker");
    if walk.rule.walkers > 1 { format!("{blockers} of the last") } else { blockers }
}

/// `square` is the lowest that the piece could have landed on, and never did.
pub(crate) fn lowest_unvisited(walk: &Walk, square: u64, is_in_view: bool) -> String {
    let which = if square == walk.lowest_unvisited() {
        "lowest unvisited".to_owned()
    } else if walk.rule.cell_filters().next().is_some() {
        format!("lowest unvisited {}", candidate(&walk.rule))
    } else {
        "lowest reachable unvisited".to_owned()
    };
    format!("{which} {square}{}", if is_in_view { "" } else { ", out of view" })
}

/// `square` is the one that a trapped seeker was heading for.
pub(crate) fn goal(square: u64) -> String {
    format!("no route to {square}")
}

/// The label of a mark that has none of its own.
pub(crate) fn marked(walk: &Walk, spot: Spot, query: &Query) -> String {
    let square = walk.rule.squares().square(spot.cell);
    match spot.step {
        None => format!("{square}, {UNVISITED}"),
        Some(step) if query.has_every_step() && query.terms == Terms::Squares => {
            format!("a({}) = {square}", query.first_index(walk) + step as i64)
        }
        Some(number) => format!("{square}, {}", step(number)),
    }
}

pub(crate) fn in_order(squares: impl Iterator<Item = u64>) -> String {
    let squares: Vec<String> = squares.map(|square| square.to_string()).collect();
    format!("In order: {}", squares.join(", "))
}

/// A move and its opposite.
pub(crate) fn axis(Move { x, y }: Move) -> String {
    format!("±({x}, {y})").replace('-', "−")
}

/// Which visit a step makes, or else how many a square has in all.
pub(crate) fn visit(number: usize, in_all: bool) -> String {
    if in_all { counted(number as u64, "visit") } else { format!("visit {number}") }
}

/// The two ends of a bar of visits.
pub(crate) fn visit_range(most: usize, or_more: bool) -> [String; 2] {
    [counted(1, "visit"), format!("{most}{}", if or_more { " or more" } else { "" })]
}

pub(crate) fn step_heading(walk: &Walk, step: &Step) -> String {
    match step.number {
        1 => "The start".to_owned(),
        number => format!("Step {}, to {}", grouped(number), walk.rule.squares().square(step.to)),
    }
}

pub(crate) fn around_heading(square: u64) -> String {
    format!("Around {square}")
}

pub(crate) fn last_heading(step: u64, is_trap: bool) -> String {
    if is_trap { "The trap".to_owned() } else { capitalised(&self::step(step)) }
}

pub(crate) fn inset_heading(ends_in_trap: bool) -> &'static str {
    if ends_in_trap { "Closing in" } else { "The last steps" }
}
