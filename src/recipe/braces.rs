//! Fills in what stands in braces: `{EXPR}` in a rule's options, and `{key}` in titles and names.

use super::variation::{Variation, evaluate, variable};
use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::base::names;
use crate::base::option_name::OptionName;
use crate::rule::Expression;

/// `text` with each `{inside}` replaced by what `value` gives for it, if that gives anything.
pub(super) fn replaced(text: &str, mut value: impl FnMut(&str) -> Option<String>) -> String {
    let mut pieces = text.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('}').and_then(|(inside, rest)| Some((value(inside)?, rest))) {
            Some((value, rest)) => filled.extend([&value, rest]),
            None => filled.extend(["{", piece]),
        }
    }
    filled
}

/// The place among `names` of the one that `inside` is, if it is just a name.
pub(super) fn lone_name(inside: &str, names: &[String]) -> Option<usize> {
    names.iter().position(|name| variable(name) == variable(inside.trim()))
}

/// The places among `names` of those that the braces of `template` use.
pub(super) fn used(template: &str, names: &[String]) -> Result<Vec<usize>> {
    let mut insides = Vec::new();
    let rest = replaced(template, |inside| {
        insides.push(inside.to_owned());
        Some(String::new())
    });
    if rest.contains(['{', '}']) {
        return Err(Error::request("a brace has no partner; write {m} or {m + 1}"));
    }
    let mut used = Vec::new();
    for inside in insides {
        if let Some(place) = lone_name(&inside, names) {
            used.push(place);
            continue;
        }
        for name in Expression::parse(&inside)?.variables() {
            used.push(lone_name(name, names).ok_or_else(|| unknown(name, names))?);
        }
    }
    Ok(used)
}

/// Whether the braces or the ranges of `variation` use `name`, which it varies.
pub(super) fn use_name(variation: &Variation, name: &str) -> bool {
    let names = variation.names();
    let in_braces = variation.templates.iter().flat_map(|(_, text)| used(text, &names)).flatten();
    let in_ranges = variation.varied.iter().flat_map(|one| one.variables());
    let mut places = in_braces.chain(in_ranges.filter_map(|used| lone_name(used, &names)));
    places.any(|place| names[place] == name)
}

fn unknown(name: &str, names: &[String]) -> Error {
    let advice = message!["add ", OptionName::Vary, format!(" {name}=VALUES")];
    let known: Vec<&str> = names.iter().map(String::as_str).collect();
    Error::request(match known[..] {
        [] => message![format!("nothing varies `{name}`; "), advice],
        _ => message![names::unknown("varied name", name, &known), ", or ", advice],
    })
}

/// `template` where `names` have `values`. A lone name stands for its value as it was typed.
pub(super) fn filled(template: &str, names: &[String], values: &[String]) -> Result<String> {
    let mut failure = None;
    let text = replaced(template, |inside| match lone_name(inside, names) {
        Some(place) => Some(values[place].clone()),
        None => {
            let number = Expression::parse(inside).and_then(|it| evaluate(&it, names, values));
            number.map_err(|error| failure = Some(error)).ok().map(|number| number.to_string())
        }
    });
    failure.map_or(Ok(text), Err)
}
