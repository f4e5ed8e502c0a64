//! The words that every kind of figure has.

use super::formula;
use crate::base::words::{capitalised, counted, grouped};
use crate::board::{Lattice, Squares};
use crate::figure::style::{Credit, Style};
use crate::rule::{Expression, Rule};

/// What stands between the parts of a caption.
pub(crate) const SEPARATOR: &str = " · ";

pub(crate) const UNVISITED_TOO: &str = "the same, but unvisited";

/// `A`, `A and B`, `A, B and C`.
pub(super) fn listed(items: &[String]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// The OEIS entries of the figure or of its panels, by author.
fn credit(style: &Style) -> Option<String> {
    let credits =
        [style].into_iter().chain(&style.panels).filter_map(|style| style.credit.as_ref());
    let mut authors: Vec<(&str, Vec<String>)> = Vec::new();
    for Credit { id, author, .. } in credits {
        match authors.iter_mut().find(|(known, _)| known == author) {
            Some((_, ids)) if ids.contains(id) => {}
            Some((_, ids)) => ids.push(id.clone()),
            None => authors.push((author, vec![id.clone()])),
        }
    }
    let each: Vec<String> =
        authors.iter().map(|(author, ids)| format!("{} by {author}", listed(ids))).collect();
    (!each.is_empty()).then(|| each.join(SEPARATOR))
}

/// A caption: the OEIS entry with its author, the board, and then `parts`.
pub(super) fn caption(style: &Style, squares: Squares, parts: Vec<String>) -> String {
    caption_of(style, [vec![squares.words()], parts].concat())
}

/// The OEIS entry with its author, and then `parts`.
pub(super) fn caption_of(style: &Style, parts: Vec<String>) -> String {
    let all: Vec<String> = credit(style).into_iter().chain(parts).collect();
    capitalised(&all.join(SEPARATOR))
}

/// `text` about the piece of `rule`, as it is said of several pieces.
pub(super) fn of_any_piece(text: &str, rule: &Rule) -> String {
    let piece = rule.piece.words();
    text.replace(&format!("the {piece}"), "each piece")
        .replace(&format!("each {piece}"), "each piece")
}

/// The user's `own` words, with the entry's credit on a line above them.
pub(crate) fn own_caption(own: &str, style: &Style) -> String {
    let lines = credit(style).into_iter().chain([own.to_owned()]);
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

/// The legend of a highlight that marks `cells` squares.
pub(crate) fn highlighted(test: &Expression, cells: usize) -> String {
    format!("{}: {}", formula::test(test, true), counted(cells as u64, "square"))
}

/// The words beside a diagram of the piece's moves.
pub(crate) fn leaps(rule: &Rule) -> String {
    let (piece, moves) = (rule.piece.words(), rule.moves());
    let farthest = moves.iter().map(|step| (step.x, step.y.abs())).max().unwrap_or_default();
    let is_one_leap = moves
        .iter()
        .all(|step| step.reach() == farthest.0 && step.x.abs().min(step.y.abs()) == farthest.1);
    match farthest {
        _ if rule.piece.is_rider() => format!("the {piece} goes any distance along these lines"),
        _ if !is_one_leap || rule.squares().lattice() == Lattice::Hex => {
            format!("where the {piece} can leap")
        }
        (along, 0) => format!("the {piece} moves {} straight", counted(along as u64, "square")),
        (along, across) if along == across => {
            format!("the {piece} moves {} diagonally", counted(along as u64, "square"))
        }
        (along, across) => format!("the {piece} leaps {along} one way and {across} across"),
    }
}

/// `-2015` as `−2,015`.
pub(crate) fn number(number: i64) -> String {
    format!("{}{}", if number < 0 { "−" } else { "" }, grouped(number.unsigned_abs()))
}

/// The length of a scale bar.
pub(crate) fn length(squares: u64) -> String {
    counted(squares, "square")
}

/// The heading of a close-up that the main panel points to by `letter`.
pub(crate) fn lettered(letter: char, heading: &str) -> String {
    format!("{letter}  {heading}")
}
