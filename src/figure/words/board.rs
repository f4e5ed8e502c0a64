//! The words of a placement, and of the values on a board.

use super::field::FieldWords;
use super::{common, formula, rule};
use crate::base::words::{capitalised, counted, grouped};
use crate::board::{Cell, Piece};
use crate::compute::{Avoid, BoardValues, Meaning, Placement, Window};
use crate::figure::style::Style;
use crate::rule::Rule;

pub(crate) const FIRST_TURNS: &str = "The first turns";
pub(crate) const FIRST_SQUARES: &str = "The first squares";
pub(crate) const DOTS: &str = "A dot marks a square that its player attacks.";
pub(crate) const GOES_ON: &str = "Play goes on in the same way.";

/// An expression with more characters than this is left to the caption.
const LONGEST_NAME: usize = 32;
const COUNTS: [&str; 8] = ["One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight"];

/// The heading of a close-up.
pub(crate) fn across(squares: u64) -> String {
    format!("{} across", counted(squares, "square"))
}

/// The `heading` of a close-up whose colours are spread over its own values.
pub(crate) fn recolored(heading: &str) -> String {
    format!("{heading}, recoloured")
}

/// The counter of an animation.
pub(crate) fn turn(turn: u64) -> String {
    if turn == 0 { "The empty board".to_owned() } else { format!("Turn {}", grouped(turn)) }
}

/// What the player `holder`, from 0, does on a turn that is played slowly.
pub(crate) fn taking(placement: &Placement, holder: usize, square: u64) -> String {
    match placement.pieces() {
        [_] => format!("The lowest safe square is {square}."),
        _ => format!("The lowest square that is safe for player {} is {square}.", holder + 1),
    }
}

fn plural(piece: &Piece) -> String {
    let name = piece.words();
    format!("{name}{}", if name.ends_with('z') { "es" } else { "s" })
}

/// The rule of a placement whose players have `pieces`.
pub(crate) fn placing(pieces: &[Piece], avoid: Avoid) -> String {
    let attacker = match (avoid, pieces) {
        (Avoid::Others, [piece]) => {
            return format!("each {} goes on the lowest empty square", piece.words());
        }
        (_, [piece]) => {
            let piece = piece.words();
            return format!("each {piece} goes on the lowest empty square that no other attacks");
        }
        (Avoid::All, _) => "no piece attacks",
        (_, [_, _]) => "the other does not attack",
        (Avoid::Others, _) => "no other player attacks",
        (Avoid::Previous, _) => "the player before does not attack",
    };
    format!("each player in turn puts a piece on the lowest empty square that {attacker}")
}

/// What the values on the board of `rule` are.
pub(crate) fn valuing(rule: &Rule, meaning: &Meaning) -> String {
    match meaning {
        Meaning::Numbering => "the squares in their order".to_owned(),
        Meaning::File => "square n has term n of the file".to_owned(),
        Meaning::Of(value) => format!("square n at (x, y) has the value {}", formula::of(value)),
        Meaning::Mex => format!(
            "each square in order gets the least value from 0 that no lower square a {}'s move \
             away has",
            rule.piece.words()
        ),
    }
}

fn caption(rule: &Rule, window: &Window, mut parts: Vec<String>, style: &Style) -> String {
    let (radius, squares) = (grouped(window.radius), counted(window.cells(), "square"));
    parts.push(format!("{squares} within radius {radius}"));
    parts.extend(style.credit.as_ref().and_then(|credit| rule::terms(rule, &credit.query)));
    common::caption(style, window.squares, parts)
}

fn armies(pieces: &[Piece], avoid: Avoid) -> String {
    let count = COUNTS[pieces.len() - 1];
    match pieces {
        [piece] if avoid == Avoid::Others => format!("A board full of {}", plural(piece)),
        [piece] => capitalised(&format!("{} that never attack each other", plural(piece))),
        [piece, ..] if pieces.iter().all(|other| other == piece) => {
            format!("{count} armies of {}", plural(piece))
        }
        [one, other] => capitalised(&format!("{} against {}", plural(one), plural(other))),
        [one, two, three] => {
            capitalised(&format!("{}, {} and {}", plural(one), plural(two), plural(three)))
        }
        _ => format!("{count} armies"),
    }
}

pub(crate) fn of_placement(words: FieldWords, placement: &Placement, style: &Style) -> FieldWords {
    let (Placement { rule, window, avoid, .. }, pieces) = (placement, placement.pieces());
    let name = |(player, piece)| match pieces.len() {
        1 => (player, plural(piece)),
        _ => (player, format!("player {player}, {}", plural(piece))),
    };
    FieldWords {
        title: armies(pieces, *avoid),
        caption: caption(rule, window, vec![placing(pieces, *avoid)], style),
        names: (1..).zip(pieces).map(name).chain([(0, "empty".to_owned())]).collect(),
        prefixes: ["", "turn "],
        ..words
    }
}

pub(crate) fn of_values(words: FieldWords, values: &BoardValues, style: &Style) -> FieldWords {
    let BoardValues { rule, window, meaning, .. } = values;
    let mut words = FieldWords { prefixes: ["value ", "→"], missing: ["blank", ""], ..words };
    words.are_squares = *meaning == Meaning::Numbering;
    let board = window.squares.numbering.words;
    let mut parts = vec![valuing(rule, meaning)];
    match meaning {
        Meaning::Numbering => {
            words.title = "How the board is numbered".to_owned();
            parts.clear();
            words.prefixes[0] = "square ";
            words.has_notes = false;
        }
        Meaning::File => words.title = format!("A sequence on the {board}"),
        Meaning::Of(value) => {
            let name = formula::of(value);
            let is_short = name.chars().count() <= LONGEST_NAME;
            words.title = format!("{} on the {board}", if is_short { &name } else { "A value" });
            if is_short && formula::is_test(value.tree()) {
                let [fails, holds] = [false, true].map(|holds| formula::test(value, holds));
                words.title = format!("Where {holds}");
                words.names = vec![(0, fails), (1, holds)];
                words.has_notes = false;
                let is_placed = value.variables().iter().any(|name| ["x", "y"].contains(name));
                parts[0] =
                    if is_placed { "square n is at (x, y)" } else { "n is the square's number" }
                        .to_owned();
            }
            // The glossary has those three as a move does.
            let is_told =
                |line: &String| ["n:", "x:", "y:"].iter().any(|name| line.starts_with(name));
            parts.extend(
                formula::glossary([value].into_iter()).into_iter().filter(|line| !is_told(line)),
            );
        }
        Meaning::Mex => words.title = format!("The {}'s Grundy values", rule.piece.words()),
    }
    FieldWords { caption: caption(rule, window, parts, style), ..words }
}

/// The label of a mark that has none of its own.
pub(crate) fn marked(placement: &Placement, cell: Cell) -> String {
    let square = placement.window.squares.square(cell);
    match placement.player(cell).zip(placement.turn(cell)) {
        Some((player, turn)) => format!("{square}: player {player}, turn {}", grouped(turn)),
        None => format!("{square}: empty"),
    }
}

/// A placement's result in a few words.
pub(super) fn shares(placement: &Placement) -> String {
    let percent = |cells: &u64| format!("{:.1}%", 100.0 * *cells as f64 / placement.cells() as f64);
    let each: Vec<String> = placement.held().iter().map(percent).collect();
    format!("{} of the squares", common::listed(&each))
}

/// The same for a board of values.
pub(super) fn span(values: &BoardValues) -> String {
    match values.range().map(|range| [*range.start(), *range.end()].map(common::number)) {
        _ if values.meaning == Meaning::Numbering => counted(values.cells(), "square"),
        Some([lowest, highest]) => format!("values from {lowest} to {highest}"),
        None => "all blank".to_owned(),
    }
}
