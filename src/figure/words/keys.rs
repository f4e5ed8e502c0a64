//! The words for keys and filters, and for the other names in expressions.

use super::phrase::signed;
use crate::base::words::counted;
use crate::rule::{Filter, Key, TURN_UNITS};

/// How one key is put into words.
pub(super) struct KeyWords {
    name: &'static str,
    /// What the best square has by `min:`, and by `max:`.
    pub(super) best: [&'static str; 2],
    /// A value as it is shown under a square's number.
    pub(super) note: fn(i64) -> String,
    /// What a reader must be told for those words to make sense.
    pub(super) premise: Option<&'static str>,
}

const fn key(name: &'static str, best: [&'static str; 2], note: fn(i64) -> String) -> KeyWords {
    KeyWords { name, best, note, premise: None }
}

/// The square root of `square`, which is not negative: `3`, `√5`.
pub(super) fn root(square: i64) -> String {
    let root = square.isqrt();
    if root * root == square { root.to_string() } else { format!("√{square}") }
}

static KEYS: [KeyWords; 15] = [
    key("number", ["the lowest number", "the highest number"], |number| number.to_string()),
    key("divisors", ["the fewest divisors", "the most divisors"], |count| {
        counted(count as u64, "divisor")
    }),
    key("prime", ["a non-prime", "a prime"], |truth| {
        if truth == 1 { "prime" } else { "not prime" }.to_owned()
    }),
    key("digit-sum", ["the lowest digit sum", "the highest digit sum"], |sum| format!("sum {sum}")),
    key(
        "euclid",
        [
            "the least straight distance from the first square",
            "the greatest straight distance from the first square",
        ],
        |square| format!("distance {}", root(square)),
    ),
    key(
        "taxicab",
        [
            "the least distance along rows and columns from the first square",
            "the greatest distance along rows and columns from the first square",
        ],
        |steps| format!("distance {steps}"),
    ),
    key(
        "ring",
        ["the lowest ring around the first square", "the highest ring around the first square"],
        |ring| format!("ring {ring}"),
    ),
    key(
        "crowding",
        ["the fewest visited squares one move away", "the most visited squares one move away"],
        |count| format!("{count} nearby"),
    ),
    key("visits", ["the fewest visits", "the most visits"], |visits| {
        counted(visits as u64, "visit")
    }),
    key("gap", ["the number nearest to its own", "the number farthest from its own"], |gap| {
        format!("{gap} apart")
    }),
    key("x", ["the lowest x", "the highest x"], |x| format!("x = {}", signed(x))),
    key("left-turn", ["the smallest left turn", "the largest left turn"], |turn| {
        format!("{:.0}° left", turn as f64 / TURN_UNITS)
    }),
    KeyWords {
        premise: Some("in order, the cells hold the digits of 0, 1, 2, …, one each"),
        ..key("digit-stream", ["the lowest digit", "the highest digit"], |digit| {
            format!("digit {digit}")
        })
    },
    KeyWords {
        premise: Some("in order, the cells hold 1 and the prime factors of 2, 3, 4, …, one each"),
        ..key("prime-factor-stream", ["the lowest factor", "the highest factor"], |factor| {
            format!("factor {factor}")
        })
    },
    KeyWords {
        premise: Some("in order, the cells hold the divisors of 1, 2, 3, …, one each"),
        ..key("divisor-stream", ["the lowest divisor", "the highest divisor"], |divisor| {
            format!("divisor {divisor}")
        })
    },
];

pub(super) fn of_key(key: Key) -> &'static KeyWords {
    KEYS.iter().find(|words| words.name == key.name()).expect("a test holds that each has words")
}

/// How `filter` ends the sentence of a rule. `parameter` is its parameter in words.
pub(super) fn of_filter(filter: Filter, parameter: &str) -> String {
    match filter {
        Filter::NEW_DIRECTION => "never the same way twice running".to_owned(),
        Filter::NEW_RING => "always changing ring".to_owned(),
        Filter::COPRIME => "only to a number coprime to its own".to_owned(),
        Filter::ABOVE_COUNT => "only above the count of squares visited".to_owned(),
        _ if filter.name() == "gap-over" => format!("changing the number by more than {parameter}"),
        _ => format!("only where {filter}"),
    }
}

/// Names in a formula that need no explaining.
const FAMILIAR: [&str; 11] =
    ["x", "y", "if", "abs", "min", "max", "gcd", "isprime", "issquare", "prime", "coprime"];

/// What variables and functions stand for.
const GLOSSARY: [(&str, &str); 42] = [
    ("n", "the number of the square moved to"),
    ("square", "the same as n"),
    ("from", "the number of the square left"),
    ("dx", "the change in x"),
    ("dy", "the change in y"),
    ("length", "the move's squared length"),
    ("step", "the count of moves, 1 for the first"),
    ("number", "the square's number"),
    ("x", "the cell's x"),
    ("prime", "1 for a prime, else 0"),
    ("divisors", "how many divisors the number has"),
    ("digit_sum", "the sum of the number's digits"),
    ("euclid", "the squared distance from (0, 0)"),
    ("taxicab", "the distance from (0, 0) along rows and columns"),
    ("ring", "the ring, in king's steps from (0, 0)"),
    ("crowding", "the visited cells one move away, raised to K if fewer"),
    ("visits", "how often the square has been landed on"),
    ("gap", "the difference from the current square's number"),
    ("left_turn", "the anticlockwise turn from the last step, in millionths of a degree"),
    ("digit_stream", "the cells hold the digits of 0, 1, 2, ..."),
    ("prime_factor_stream", "the cells hold 1, then the prime factors of 2, 3, 4, ..."),
    ("divisor_stream", "the cells hold the divisors of 1, 2, 3, ..."),
    ("new_direction", "differ from the last move"),
    ("new_ring", "change ring"),
    ("above_count", "reach a number above the count of squares visited"),
    ("gap_over", "change the number by more than K"),
    ("sqrtint", "the square root, rounded down"),
    ("numdiv", "how many divisors"),
    ("sigma", "the sum of the divisors"),
    ("eulerphi", "how many of 1 to n are coprime to n"),
    ("moebius", "0 if a prime divides n twice, else (-1)^omega(n)"),
    ("omega", "how many different prime factors"),
    ("bigomega", "how many prime factors, with repeats"),
    ("lpf", "the least prime factor"),
    ("gpf", "the greatest prime factor"),
    ("hammingweight", "how many ones in binary"),
    ("bitand", "the bits that both have"),
    ("bitxor", "the bits that just one has"),
    ("sumdigits", "the sum of the digits"),
    ("proddigits", "the product of the digits"),
    ("shareddigits", "how many different digits both have"),
    ("value", "term n of the file given with --values"),
];

/// What the variable or the function `name` stands for.
pub(super) fn meaning(name: &str) -> Option<&'static str> {
    GLOSSARY.iter().find(|(known, _)| *known == name).map(|(_, meaning)| *meaning)
}

/// Whether a caption must say what `name` stands for.
pub(super) fn needs_explaining(name: &str) -> bool {
    !FAMILIAR.contains(&name) && meaning(name).is_some()
}

#[cfg(test)]
mod tests {
    use crate::rule::expression::FUNCTIONS;
    use crate::rule::{FILTERS, KEYS, VARIABLES};

    #[test]
    fn every_key_has_words_and_every_name_a_meaning() {
        for key in &KEYS {
            assert!(super::KEYS.iter().any(|words| words.name == key.name), "{}", key.name);
        }
        let variables = KEYS.iter().chain(&FILTERS).chain(&VARIABLES).map(|line| line.name);
        for name in variables.chain(FUNCTIONS.iter().map(|function| function.name())) {
            let name = &*name.replace('-', "_");
            assert!(super::FAMILIAR.contains(&name) || super::meaning(name).is_some(), "{name}");
        }
    }
}
