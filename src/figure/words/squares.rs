//! Kinds of square, and how the best of them is described.

use super::formula::{Notation, is_test, is_variable};
use super::keys;
use super::phrase::{Phrase, list, say};
use crate::figure::language::{Joint, Language, Wording};
use crate::rule::expression::{Node, Operator};
use crate::rule::{Expression, Key, Ranking};

/// Whether `node` says just that the square is prime, or just that it is not.
fn primality(node: &Node) -> Option<bool> {
    match node {
        Node::Not(operand) => primality(operand).map(|is_prime| !is_prime),
        Node::Call { name, arguments, .. } if name == "isprime" => {
            is_variable(&arguments[0], "n").then_some(true)
        }
        _ => is_variable(node, "prime").then_some(true),
    }
}

/// The squares of the kind `square` that pass `test`, if there are words for just that.
fn in_words(square: &Wording, test: &Node, notation: Notation) -> Option<Wording> {
    let Node::Binary(left, operator, right) = test else { return None };
    match (&**left, operator, &**right) {
        (ring, Operator::Less, Node::Number(rings)) if is_variable(ring, "ring") => {
            Some(say!("square-within-rings", square, rings = notation.number(*rings)))
        }
        (Node::Call { name, arguments, .. }, Operator::Equal, Node::Number(0))
            if name == "shareddigits"
                && ["n", "from"]
                    .iter()
                    .all(|it| arguments[..2].iter().any(|node| is_variable(node, it))) =>
        {
            match arguments.get(2) {
                None => Some(say!("square-sharing-no-digit", square)),
                Some(Node::Number(base)) => Some(say!(
                    "square-sharing-no-digit-in-base",
                    square,
                    base = notation.number(*base)
                )),
                Some(_) => None,
            }
        }
        _ => None,
    }
}

/// The squares that pass some tests: `prime`, `unvisited square where x > 0`.
#[derive(Clone, PartialEq)]
pub(crate) struct SquareKind {
    pub(super) is_unvisited: bool,
    is_prime: Option<bool>,
    /// The other tests, each with whether it holds.
    conditions: Vec<(Expression, bool)>,
}

impl SquareKind {
    pub(crate) fn passing<'a>(tests: impl IntoIterator<Item = &'a Expression>) -> Self {
        let any = Self { is_unvisited: false, is_prime: None, conditions: Vec::new() };
        tests.into_iter().fold(any, |kind, test| kind.with(test, true))
    }

    fn with(mut self, test: &Expression, holds: bool) -> Self {
        match primality(test.tree()) {
            Some(is_prime) if self.is_prime.is_none() => self.is_prime = Some(is_prime == holds),
            _ => self.conditions.push((test.clone(), holds)),
        }
        self
    }

    fn is_any(&self) -> bool {
        self.is_prime.is_none() && self.conditions.is_empty()
    }

    /// Its name in a legend, which has no room for conditions.
    pub(super) fn brief(&self) -> Wording {
        if self.conditions.is_empty() { self.wording() } else { say!("square-allowed") }
    }

    fn without_conditions(&self) -> Wording {
        match (self.is_unvisited, self.is_prime) {
            (false, None) => say!("square-any"),
            (false, Some(true)) => say!("square-prime"),
            (false, Some(false)) => say!("square-non-prime"),
            (true, None) => say!("square-unvisited"),
            (true, Some(true)) => say!("square-unvisited-prime"),
            (true, Some(false)) => say!("square-unvisited-non-prime"),
        }
    }

    /// Its name if that needs no formula.
    fn in_words(&self, notation: Notation) -> Option<Wording> {
        match &self.conditions[..] {
            [] => Some(self.without_conditions()),
            [(test, true)] => in_words(&self.without_conditions(), test.tree(), notation),
            _ => None,
        }
    }

    /// The tests that its name tells as formulas.
    pub(super) fn formulas(&self) -> impl Iterator<Item = &Expression> {
        let has_formulas = self.in_words(Notation::PLAIN).is_none();
        self.conditions.iter().filter(move |_| has_formulas).map(|(test, _)| test)
    }

    pub(super) fn noun(&self, notation: Notation) -> Wording {
        self.in_words(notation).unwrap_or_else(|| {
            let test = match &self.conditions[..] {
                [(test, holds)] => notation.test(test, *holds),
                several => list(
                    several.iter().map(|(test, holds)| notation.condition(test, *holds)),
                    Joint::Message("test-and"),
                ),
            };
            say!("square-where", square = self.without_conditions(), test)
        })
    }
}

impl Phrase for SquareKind {
    fn wording(&self) -> Wording {
        self.noun(Notation::PLAIN)
    }
}

/// Whether the words for `key` hold its formula.
pub(super) fn is_told_as_formula(key: &Expression) -> bool {
    keys::name_in_messages(key).is_none() && primality(key.tree()).is_none()
}

/// Which end of its key `ranking` prefers, as in the names of messages.
fn end(ranking: &Ranking) -> &'static str {
    if ranking.highest { "max" } else { "min" }
}

/// What the winning square has: `the most divisors`, `the lowest x² + y²`.
pub(super) fn merit(ranking @ Ranking { key, highest }: &Ranking, notation: Notation) -> Wording {
    match keys::name_in_messages(key) {
        Some(name) => {
            let merit = say!(format!("{}-{name}", end(ranking)));
            match Key::of(key).and_then(Key::floor) {
                Some(floor) => {
                    say!("merit-with-floor", merit, floor = notation.number(floor as i64))
                }
                None => merit,
            }
        }
        None if is_test(key.tree()) => {
            say!("merit-kind", square = SquareKind::passing([]).with(key, *highest).noun(notation))
        }
        None if *highest => say!("merit-highest", formula = notation.formula(key)),
        None => say!("merit-lowest", formula = notation.formula(key)),
    }
}

/// The sentence of what breaks ties, if anything does.
pub(super) fn ties(rankings: &[Ranking], notation: Notation) -> Option<Wording> {
    let merits = rankings.iter().map(|ranking| merit(ranking, notation));
    (!rankings.is_empty())
        .then(|| say!("rule-ties", merits = list(merits, Joint::Message("list-then"))))
}

/// The square that `rankings` pick among those of `kind`, or among those that were just named, and
/// the sentences that must follow.
pub(super) fn best(
    rankings: &[Ranking],
    kind: Option<&SquareKind>,
    notation: Notation,
    who: &Wording,
) -> (Wording, Vec<Wording>) {
    let (first, rest) = (&rankings[0], &rankings[1..]);
    let square = kind.map_or(say!("square-of-these"), |kind| kind.noun(notation));
    let merit = merit(first, notation);
    let target = match (first.highest, Key::of(&first.key).and_then(Key::floor)) {
        (true, _) if first.is_by_number() => say!("target-highest", square),
        (false, _) if first.is_by_number() => say!("target-lowest", square),
        (true, _) if keys::is_length(&first.key) => say!("target-farthest", square),
        (false, _) if keys::is_length(&first.key) => say!("target-nearest", square),
        (false, Some(floor)) => {
            let (target, mut sentences) = best(rest, kind, notation, who);
            sentences.push(say!("rule-shuns-crowds", who, count = notation.number(floor as i64)));
            return (target, sentences);
        }
        _ if is_test(first.key.tree()) => match (kind, rest) {
            (Some(any), [_]) if any.is_any() => {
                let wanted = any.clone().with(&first.key, first.highest);
                let [wanted, other] =
                    [&wanted, any].map(|it| best(rest, Some(it), notation, who).0);
                return (say!("target-or-else", wanted, other), Vec::new());
            }
            _ => say!("target-preferring", square, merit),
        },
        // A long description is set off from what follows it.
        _ if kind.is_some_and(|kind| !kind.conditions.is_empty()) => {
            say!("target-described-with", square, merit)
        }
        _ => match keys::name_in_messages(&first.key)
            .map(|key| format!("target-{}-{key}", end(first)))
        {
            Some(name) if Language::knows(&name) => say!(name, square),
            _ => say!("target-with", square, merit),
        },
    };
    (target, Vec::from_iter(ties(rest, notation)))
}
