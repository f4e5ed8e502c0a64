//! A rule in words.

use super::formula;
use crate::base::words::{counted, grouped};
use crate::compute::{Query, Terms};
use crate::rule::expression::Node;
use crate::rule::{Expression, Filter, Key, Ranking, Rule, Slide, UNLIMITED, root};

/// The piece and what it does.
pub(crate) fn sentence(rule: &Rule) -> String {
    let (piece, choice) = (rule.piece.words(), choice(rule, "s"));
    match rule.walkers {
        1 => format!("the {piece} {choice}"),
        _ => format!("each {piece} in turn {choice}"),
    }
}

/// What the piece is to do, as an order.
pub(super) fn order(rule: &Rule) -> String {
    format!("{}{}", if rule.walkers > 1 { "in turn, " } else { "" }, choice(rule, ""))
}

/// What a reader must know to follow [`sentence`]: what the cells hold, and what names mean.
pub(super) fn notes(rule: &Rule) -> Vec<String> {
    let deciding = rule.deciding();
    let keys = deciding.iter().map(|ranking| &ranking.key);
    let mut notes: Vec<String> =
        keys.clone().filter_map(|key| Key::of(key)?.premise()).map(str::to_owned).collect();
    let formulas = keys.chain(&rule.only).filter(|expression| !has_words(expression));
    let glossary = formula::glossary(formulas);
    if !glossary.is_empty() {
        // The bracket keeps a name from being given a capital.
        notes.push(format!("({})", glossary.join("; ")));
    }
    notes
}

/// Whether `expression` is told in words, not as a formula.
fn has_words(expression: &Expression) -> bool {
    Key::of(expression).is_some()
        || Filter::of(expression).is_some()
        || is_length(expression)
        || primality(expression.tree()).is_some()
}

fn is_length(key: &Expression) -> bool {
    key.lone_variable() == Some("length")
}

/// Whether `node` says just that the square is prime, or just that it is not.
fn primality(node: &Node) -> Option<bool> {
    match node {
        Node::Not(operand) => primality(operand).map(|is_prime| !is_prime),
        Node::Variable { name, .. } if name == "prime" => Some(true),
        Node::Call { name, arguments, .. } if name == "isprime" => match &arguments[0] {
            Node::Variable { name, .. } if name == "n" => Some(true),
            _ => None,
        },
        _ => None,
    }
}

/// The squares that pass `tests`, or with `holds` false that fail the one: `prime`,
/// `square where x > 0`.
pub(super) fn kind_of_square<'a>(
    tests: impl IntoIterator<Item = &'a Expression>,
    holds: bool,
) -> String {
    let mut noun = "square";
    let mut conditions = Vec::new();
    for test in tests {
        match primality(test.tree()) {
            Some(is_prime) if noun == "square" => {
                noun = if is_prime == holds { "prime" } else { "non-prime" };
            }
            _ => conditions.push(formula::test(test, holds)),
        }
    }
    match &conditions[..] {
        [] => noun.to_owned(),
        [condition] => format!("{noun} where {condition}"),
        _ => {
            let is_compound = |text: &String| text.contains(" or ") || text.contains(" if ");
            let closed = conditions.iter().map(|text| match is_compound(text) {
                true => format!("({text})"),
                false => text.clone(),
            });
            format!("{noun} where {}", closed.collect::<Vec<_>>().join(" and "))
        }
    }
}

/// What the winning square has: `the most divisors`, `the lowest x² + y²`.
pub(super) fn merit(Ranking { key, highest }: &Ranking) -> String {
    match Key::of(key) {
        Some(key) => key.merit(*highest),
        None if is_length(key) => {
            format!("the {} move", if *highest { "longest" } else { "shortest" })
        }
        None if formula::is_test(key.tree()) => format!("a {}", kind_of_square([key], *highest)),
        None => format!("the {} {}", if *highest { "highest" } else { "lowest" }, formula::of(key)),
    }
}

pub(super) fn ties(rankings: &[Ranking]) -> String {
    let merits: Vec<String> = rankings.iter().map(merit).collect();
    if merits.is_empty() { String::new() } else { format!(" (ties: {})", merits.join(", then ")) }
}

/// The square that `rankings` pick among those called `kind`. `s` ends each verb.
fn best(rankings: &[Ranking], kind: &str, s: &str) -> String {
    let (first, rest) = (&rankings[0], &rankings[1..]);
    // A long description is set off from what follows it.
    let comma = if kind.contains(" where ") { "," } else { "" };
    let floor = Key::of(&first.key).and_then(Key::floor);
    match (first.highest, floor) {
        (true, _) if first.is_by_number() => format!("the highest {kind}"),
        (false, _) if first.is_by_number() => format!("the lowest {kind}"),
        (true, _) if is_length(&first.key) => format!("the farthest {kind}{}", ties(rest)),
        (false, _) if is_length(&first.key) => format!("the nearest {kind}{}", ties(rest)),
        (false, Some(floor)) => format!(
            "{}, but shun{s} those with over {floor} visited squares one move away: the more, \
             the worse",
            best(rest, kind, s)
        ),
        _ if formula::is_test(first.key.tree()) => {
            let wanted = kind_of_square([&first.key], first.highest);
            match (kind.strip_suffix("square"), rest) {
                (Some(unvisited), [_]) => format!(
                    "{} or, if there is none, to {}",
                    best(rest, &format!("{unvisited}{wanted}"), s),
                    best(rest, kind, s)
                ),
                _ => format!("any {kind}, but to a {wanted} if it can{}", ties(rest)),
            }
        }
        _ => format!("the {kind}{comma} with {}{}", merit(first), ties(rest)),
    }
}

/// What the piece does. `s` ends each verb: nothing makes it an order.
fn choice(rule: &Rule, s: &str) -> String {
    if rule.seek {
        return format!(
            "head{s} for the lowest unvisited square, by a shortest route over unvisited ones"
        );
    }
    let deciding = rule.deciding();
    let kind = kind_of_square(rule.only.iter().filter(|test| Filter::of(test).is_none()), true);
    let open = if rule.visits == 1 { format!("unvisited {kind}") } else { kind.clone() };
    let used_up = if rule.visits == 1 { "visited" } else { "used-up" };
    let mut words = if rule.piece.goes_anywhere() {
        format!("move{s} in any direction to the nearest {open}{}", ties(&deciding))
    } else if rule.piece.is_rider() && rule.slide == Slide::Any {
        format!("slide{s}, over any {used_up} squares, to {}", best(&deciding, &open, s))
    } else if rule.piece.is_rider() {
        let leaps_too = rule.moves().len() > rule.piece.rides(rule.squares().lattice()).len();
        let leaps = if leaps_too { " and any that is one leap away," } else { "" };
        format!(
            "see{s} the first {kind} on each line, unless a {used_up} square blocks it,{leaps} and \
             move{s} to {}",
            best(&deciding, "one", s)
        )
    } else {
        format!("move{s} to {}", best(&deciding, &open, s))
    };
    for filter in rule.only.iter().filter_map(Filter::of) {
        words += &format!(", {}", filter.words());
    }
    match rule.visits {
        1 => {}
        UNLIMITED => words += ", revisiting freely",
        visits => words += &format!(", with up to {} visits a square", grouped(visits)),
    }
    if rule.backtrack {
        words += &format!(", and back{s} up when trapped");
    }
    words
}

/// `value` of `key`, as it is shown under a square's number.
pub(crate) fn label(key: &Expression, value: i64) -> String {
    match Key::of(key) {
        Some(key) => key.label(value),
        None if is_length(key) => format!("{} away", root(value)),
        None if formula::is_test(key.tree()) => if value == 1 { "yes" } else { "no" }.to_owned(),
        None => format!("value {value}").replace('-', "−"),
    }
}

/// What the terms of `query` are, unless they are just the squares or the distances.
pub(crate) fn terms(rule: &Rule, query: &Query) -> Option<String> {
    let key = rule.first_key();
    let terms = match (&query.terms, Key::of(key)) {
        (Terms::Squares, _) if query.filter.is_none() => return None,
        (Terms::Squares, _) => "the terms are those".to_owned(),
        (Terms::Key, Some(key)) if key.premise().is_some() => {
            "each term is what a visited cell holds".to_owned()
        }
        (Terms::Key, Some(key)) => format!("each term is not a square, but {}", key.about()),
        (Terms::Key, None) => format!("each term is {}", formula::of(key)),
        (Terms::Of(term), _) if term.lone_variable() == Some("n") => {
            "the terms are the squares".to_owned()
        }
        (Terms::Of(term), _) => format!("each term is {}", formula::of(term)),
        (Terms::Unvisited, _) => "the terms are the squares that stay unvisited".to_owned(),
        (Terms::AtDistance, _) => "the terms count the squares at each distance".to_owned(),
        (Terms::WithinDistance, _) => "the terms count the squares within each distance".to_owned(),
    };
    Some(match &query.filter {
        Some(filter) => format!("{terms} where {}", formula::test(filter, true)),
        None => terms,
    })
}

/// How far the piece looks.
pub(super) fn reach(rule: &Rule) -> String {
    match rule.max_reach {
        most if rule.seek => format!("a route may take {}", counted(most, "step")),
        most if rule.piece.is_rider() => format!("it looks {} along a line", counted(most, "move")),
        most => format!("it looks {} around", counted(most, "square")),
    }
}
