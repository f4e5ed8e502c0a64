//! The words for keys and filters, and for the other names in expressions.

use super::formula::{Notation, is_test, is_variable};
use super::phrase::{Phrase, plain, say};
use crate::figure::language::{Language, Wording};
use crate::rule::expression::Node;
use crate::rule::{Expression, Filter, Key, TURN_UNITS};

/// Names in a formula that need no explaining, or that it tells in words.
const FAMILIAR: [&str; 14] = [
    "x", "y", "if", "abs", "min", "max", "gcd", "isprime", "issquare", "prime", "coprime",
    "listed", "xof", "yof",
];

pub(super) fn is_length(key: &Expression) -> bool {
    key.lone_variable() == Some("length")
}

/// What the messages of `key` are called, if it has words of its own: a key, the move's length, or
/// one of some functions of the square's number.
pub(super) fn name_in_messages(key: &Expression) -> Option<&str> {
    match (Key::of(key), key.tree()) {
        (Some(key), _) => Some(key.name()),
        (None, Node::Call { name, arguments, .. }) => {
            let is_of_number = matches!(&arguments[..], [only] if is_variable(only, "n"));
            (is_of_number && Language::knows(&format!("min-{name}"))).then_some(name)
        }
        _ => is_length(key).then_some("length"),
    }
}

/// The square root of `square`, which is not negative: `3`, `√5`.
fn root(square: i64) -> String {
    let root = square.isqrt();
    if root * root == square { root.to_string() } else { format!("√{square}") }
}

/// A `value` of `key` as it is shown under a square's number.
pub(super) fn note(key: &Expression, value: i64) -> Wording {
    match name_in_messages(key) {
        Some("number") => plain(value),
        Some("crowding") => match Key::of(key).and_then(Key::floor) {
            Some(floor) if floor == value as u64 => say!("note-not-crowded", value),
            Some(_) => say!("note-crowded", value),
            None => say!("note-crowding", value),
        },
        Some("euclid") => say!("note-euclid", value = root(value)),
        Some("length") => say!("note-length", value = root(value)),
        Some("left-turn") => {
            say!("note-left-turn", value = (value as f64 / TURN_UNITS).round() as i64)
        }
        Some(name) => say!(format!("note-{name}"), value),
        None if is_test(key.tree()) && value == 1 => say!("note-yes", value),
        None if is_test(key.tree()) => say!("note-no", value),
        None => say!("note-value", value = plain(value)),
    }
}

/// Whether the words of `key` make sense only once a reader is told what the cells hold.
pub(super) fn has_premise(key: Key) -> bool {
    Language::knows(&format!("premise-{}", key.name()))
}

pub(super) fn premise(key: Key) -> Wording {
    say!(format!("premise-{}", key.name()))
}

/// The sentence of `filter` in a rule for `who`.
pub(super) fn of_filter(filter: Filter, notation: Notation, who: &Wording) -> Wording {
    say!(
        format!("only-{}", filter.name()),
        who,
        amount = notation.number(filter.parameter() as i64)
    )
}

/// What the variable or the function `name` stands for.
pub(super) fn meaning(name: &str) -> Wording {
    say!(format!("meaning-{}", name.replace('_', "-")), name)
}

/// Whether a caption must say what `name` stands for.
pub(super) fn needs_explaining(name: &str) -> bool {
    Language::knows(&format!("meaning-{}", name.replace('_', "-"))) && !FAMILIAR.contains(&name)
}

#[cfg(test)]
mod tests {
    use crate::figure::language::Language;
    use crate::rule::expression::FUNCTIONS;
    use crate::rule::{FILTERS, KEYS, VARIABLES};

    #[test]
    fn every_key_has_words_and_every_name_a_meaning() {
        for key in &KEYS {
            assert!(
                ["min", "max"].iter().all(|end| Language::knows(&format!("{end}-{}", key.name)))
            );
            assert!(key.name == "number" || Language::knows(&format!("note-{}", key.name)));
        }
        assert!(FILTERS.iter().all(|filter| Language::knows(&format!("only-{}", filter.name))));
        let variables = KEYS.iter().chain(&FILTERS).chain(&VARIABLES).map(|line| line.name);
        for name in variables.chain(FUNCTIONS.iter().map(|function| function.name())) {
            assert!(super::FAMILIAR.contains(&name) || super::needs_explaining(name), "{name}");
        }
    }
}
