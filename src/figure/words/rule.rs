//! A rule in words.

use crate::base::words::grouped;
use crate::rule::{Rule, UNLIMITED};

/// The piece and what it does.
pub(crate) fn sentence(rule: &Rule) -> String {
    format!("the {} {}", rule.piece.words(), choice(rule))
}

/// What the piece does, as the rest of a sentence that starts with the piece.
pub(super) fn choice(rule: &Rule) -> String {
    let deciding = rule.deciding();
    let mut words = match (deciding.as_slice(), rule.visits) {
        ([only], 1) if only.highest => "moves to the highest unvisited square".to_owned(),
        ([_], 1) => "moves to the lowest unvisited square".to_owned(),
        ([only], _) if only.highest => "moves to the highest square".to_owned(),
        ([_], _) => "moves to the lowest square".to_owned(),
        (_, 1) => format!("moves to the unvisited square with {}", deciding[0].words()),
        _ => format!("moves to the square with {}", deciding[0].words()),
    };
    let ties: Vec<String> = deciding[1..].iter().map(|tie| tie.words()).collect();
    if !ties.is_empty() {
        words += &format!(" (ties: {})", ties.join(", then "));
    }
    let visits = match rule.visits {
        1 => None,
        UNLIMITED => Some("revisiting freely".to_owned()),
        visits => Some(format!("with up to {} visits a square", grouped(visits))),
    };
    let backtrack = rule.backtrack.then(|| "and backs up when trapped".to_owned());
    for clause in rule.only.iter().map(|filter| filter.words()).chain(visits).chain(backtrack) {
        words += &format!(", {clause}");
    }
    words
}
