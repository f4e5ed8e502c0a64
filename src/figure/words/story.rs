//! What a story says.

use std::ops::Range;

use super::walk::{a_piece, candidate, step, still_moving};
use super::{common, rule};
use crate::base::words::{capitalised, counted};
use crate::board::Squares;
use crate::compute::{Decision, Origin, Outcome, Trap, Walk};
use crate::rule::Rule;

/// A list of squares takes about this many characters at most.
const LISTED: usize = 46;

/// A story's two counters.
pub(crate) const COUNTERS: [&str; 2] = ["step", "square"];
pub(crate) const NUMBERING: &str = "Number the squares";
pub(crate) const WHERE_NEXT: &str = "Where can it go next?";

/// The title while a story runs, which must not give its ending away.
pub(crate) fn working_title(walk: &Walk) -> String {
    let verb = if walk.rule.walkers > 1 { "set" } else { "sets" };
    format!("{} {verb} out from {}", a_piece(walk), walk.start())
}

pub(crate) fn board(squares: Squares) -> String {
    capitalised(&squares.words())
}

/// Where the piece stands after `steps`, which is where the story begins.
pub(crate) fn starting(walk: &Walk, steps: u64) -> String {
    let square = walk.rule.squares().square(walk.trail.cell(steps));
    if steps == 0 {
        format!("Start on {square}")
    } else {
        format!("At {} it is on {square}", step(steps))
    }
}

pub(crate) fn leaps(rule: &Rule) -> String {
    match common::leaps(rule) {
        _ if rule.piece.goes_anywhere() => "The piece can go to any square".to_owned(),
        words if words.starts_with("the") => capitalised(&words),
        _ => format!("The {} can move to any of these", rule.piece.words()),
    }
}

/// What the piece has to choose from for step `number`.
pub(crate) fn choices(walk: &Walk, number: u64, decision: &Decision) -> String {
    let mover = mover(walk, number);
    if let Some(goal) = decision.route.last() {
        let moves = counted(decision.route.len() as u64, "move");
        return format!("{mover} needs {moves} to reach {}", walk.rule.squares().square(*goal));
    }
    let squares: Vec<String> = decision.legal().map(|to| to.square.to_string()).collect();
    match &squares[..] {
        [only] => format!("{mover} can only go to {only}"),
        [others @ .., last] if squares.join(", ").len() <= LISTED => {
            format!("{mover} can go to {} or {last}", others.join(", "))
        }
        _ => format!("{mover} has {}", counted(squares.len() as u64, "choice")),
    }
}

/// What the cells are that stand out from the chequer.
pub(crate) fn shaded(rule: &Rule) -> String {
    format!("Each {} is shaded", candidate(rule))
}

/// Who makes step `number`.
fn mover(walk: &Walk, number: u64) -> String {
    walker(walk, walk.trail.step(number).map_or(0, |step| step.walker))
}

fn walker(walk: &Walk, walker: usize) -> String {
    match walk.rule.walkers {
        1 => "It".to_owned(),
        _ => format!("{} {}", capitalised(&walk.rule.piece.words()), walker + 1),
    }
}

/// The move that step `number` makes.
pub(crate) fn taken(walk: &Walk, number: u64) -> String {
    let mover = mover(walk, number);
    format!("{mover} goes to {}", walk.rule.squares().square(walk.trail.cell(number)))
}

/// The squares that `made` lands on, of a walk that goes on to step `last`, and whether the list is
/// as long as it gets.
pub(crate) fn squares(walk: &Walk, made: Range<u64>, last: u64) -> (String, bool) {
    let mut list = String::new();
    for step in made.start..=made.end {
        let square = walk.rule.squares().square(walk.trail.cell(step)).to_string();
        if list.len() + square.len() > LISTED {
            return (list + "\u{a0}…", true);
        }
        list += &format!(
            "{}{square}{}",
            if list.is_empty() { "" } else { " " },
            if step < last { "," } else { "" }
        );
    }
    (list, false)
}

pub(crate) fn backing_up(square: u64) -> String {
    format!("No move is left, so it backs up to {square}")
}

pub(crate) fn second_visit(square: u64) -> String {
    format!("For the first time, it returns to a square: {square}")
}

pub(crate) fn first_trapped(walk: &Walk, trap: &Trap) -> String {
    format!(
        "{} is the first to be trapped, on {}",
        walker(walk, trap.walker),
        walk.rule.squares().square(trap.cell)
    )
}

/// What a story says while the piece picks its first moves.
pub(crate) fn instruction(walk: &Walk) -> String {
    match walk.origin {
        Origin::Rule => capitalised(&rule::order(&walk.rule)),
        _ => "The given path".to_owned(),
    }
}

/// What a story says once `lit` of the blockers are shown.
pub(crate) fn closed_exits(walk: &Walk, lit: usize) -> String {
    let any_barred = walk.blockers().iter().any(|blocker| blocker.step().is_none());
    let why = if any_barred { "visited or barred" } else { "already visited" };
    let all = walk.blockers().len() as u64;
    if walk.rule.seek {
        format!("No route to the goal: {lit} of {} {why}", counted(all, "way"))
    } else if walk.rule.can_be_blocked() && !any_barred {
        format!("{} blocked by a visited square", counted(lit as u64, "line"))
    } else {
        format!("{lit} of {} {why}", counted(all, "exit"))
    }
}

/// What a story says at its end, which is at `step`.
pub(crate) fn verdict(walk: &Walk, step: u64, is_trap: bool) -> String {
    if is_trap && walk.rule.walkers > 1 {
        format!("All {} trapped after {}", walk.rule.walkers, counted(step, "step"))
    } else if is_trap {
        format!("Trapped on {} after {}", walk.end(), counted(step, "step"))
    } else if step < walk.steps() && walk.outcome() == Outcome::Trapped {
        format!("{}, and the walk goes on", capitalised(&super::walk::step(step)))
    } else {
        capitalised(&still_moving(step))
    }
}
