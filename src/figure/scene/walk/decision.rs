//! A choice that a piece is about to make: what it weighs, and what wins.

use kurbo::Line;
use num_integer::gcd;

use crate::board::{Cell, Lattice, Move};
use crate::compute::{Decision, Standing};
use crate::draw::{Margins, direction};
use crate::figure::scene::panel::Layer;
use crate::figure::scene::viewport::Viewport;
use crate::rule::Rule;

/// Farther from the piece than this many cells, a rider's other moves are left out of view.
const FARTHEST_RIVAL: i64 = 4;

/// The cells that a picture of `decision` should hold: a seeker's route, or else the legal moves.
pub(crate) fn cells(decision: &Decision, rule: &Rule) -> Vec<Cell> {
    if !decision.route.is_empty() {
        return decision.route.clone();
    }
    let farthest = rule.reach().max(if rule.can_be_blocked() { FARTHEST_RIVAL } else { 0 });
    let is_near = |cell| Move::between(decision.from, cell).reach() <= farthest;
    let shown = decision.legal().filter(|to| to.standing == Standing::Chosen || is_near(to.cell));
    shown.map(|to| to.cell).collect()
}

/// The thin lines along which the piece looks: a seeker's route, or a rider's lines.
pub(crate) fn sight_lines(decision: &Decision, rule: &Rule) -> impl Layer + use<> {
    let from = decision.from;
    let mut lines: Vec<(Cell, Cell)> = Vec::new();
    if rule.seek {
        let stops = [from].into_iter().chain(decision.route.iter().copied());
        lines.extend(stops.zip(decision.route.iter().copied()));
    } else if rule.can_be_blocked() {
        // One line in each direction, out to its farthest move.
        let mut ways: Vec<Move> = decision.legal().map(|to| Move::between(from, to.cell)).collect();
        let heading = |way: &Move| [way.x, way.y].map(|part| part / gcd(way.x, way.y).max(1));
        ways.sort_by_key(|way| (heading(way), -way.reach()));
        ways.dedup_by_key(|way| heading(way));
        lines.extend(ways.into_iter().map(|way| (from, from + way)));
    }
    move |out, Viewport { look, view, .. }| {
        for (from, to) in &lines {
            let (from, to) = (view.point(*from), view.point(*to));
            // It starts clear of the number that it leaves.
            let line = Line::new(from + direction(to - from) * 0.46 * view.scale, to);
            out.stroke(&line, look.px(2.0), look.colors.muted);
        }
    }
}

/// Outlines the moves that are weighed, and once it `is_made` the winner.
pub(crate) fn outlines(decision: &Decision, is_made: bool) -> impl Layer + use<> {
    let winner = decision.legal().find(|to| to.standing == Standing::Chosen).map(|to| to.cell);
    let weighed: Vec<Cell> = match decision.route.is_empty() {
        true => decision.legal().map(|to| to.cell).collect(),
        false => decision.route.clone(),
    };
    move |out, port| {
        let (look, colors) = (&port.look, &port.look.colors);
        // They lie on the cells' sides, since a note may take nearly all that is within those.
        let mut outline = |cell: Cell, width: f64, color| {
            let (width, color) = (look.px(width), colors.on_board(color));
            match port.view.lattice {
                Lattice::Square => out.border(port.rect(cell).grown(width / 2.0), width, color),
                Lattice::Hex => out.stroke(&port.view.hexagon(cell, 0.0), width, color),
            }
        };
        let shown = weighed.iter().filter(|cell| port.shows(**cell));
        shown.for_each(|cell| outline(*cell, 2.5, colors.muted));
        if let Some(winner) = winner.filter(|cell| is_made && port.shows(*cell)) {
            outline(winner, (0.06 * port.view.scale / look.px(1.0)).min(7.0), colors.text);
        }
    }
}
