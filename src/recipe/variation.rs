//! Names with the values that each is to take, and every combination of those. It serves `--vary`
//! and a gallery's `each`.

use std::fmt;
use std::str::FromStr;

use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::option_name::OptionName;
use crate::base::words::{assignments, grouped, parse_count};
use crate::rule::Expression;
use crate::rule::expression::Scope;

const USAGE: &str = "write NAME=VALUES, such as m=1..30 or 'piece=knight camel zebra'";

/// One value, or the whole numbers between two ends.
#[derive(Clone, Debug, PartialEq)]
enum WordOrRange {
    Word(String),
    Range(Expression, Expression),
}

/// A name with its values. It is spelt `NAME=VALUES`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Varied {
    pub(crate) name: String,
    items: Vec<WordOrRange>,
}

/// What a sweep or a comparison varies.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Variation {
    pub(super) varied: Vec<Varied>,
    /// The options whose values have braces. Their fields in the settings hold their defaults.
    pub(super) templates: Vec<(OptionName, String)>,
}

impl Variation {
    pub(super) fn names(&self) -> Vec<String> {
        names(&self.varied)
    }

    /// The value of `option`, if that has braces.
    pub(super) fn template(&self, option: OptionName) -> Option<&String> {
        self.templates.iter().find(|(own, _)| *own == option).map(|(_, text)| text)
    }
}

/// `name` as an expression spells it.
pub(super) fn variable(name: &str) -> String {
    name.replace('-', "_")
}

/// The value of `expression`, where the first of `names` have `values`.
pub(super) fn evaluate(
    expression: &Expression,
    names: &[String],
    values: &[String],
) -> Result<i64> {
    let variables: Vec<String> = names[..values.len()].iter().map(|name| variable(name)).collect();
    let variables: Vec<&str> = variables.iter().map(String::as_str).collect();
    let used = expression.variables();
    let numbers = variables.iter().zip(values).map(|(name, value)| match number(value) {
        None if used.contains(name) => {
            Err(Error::request(format!("`{expression}` needs {name} to be a whole number")))
        }
        number => Ok(number.unwrap_or(0)),
    });
    let scope = Scope { variables: &variables, ..Scope::default() };
    expression.compile(scope)?.run(&numbers.collect::<Result<Vec<i64>>>()?)
}

/// `text` as a whole number, in any spelling of a count. `1,300` is a leaper, and no number.
fn number(text: &str) -> Option<i64> {
    let count = if text.contains(',') { None } else { parse_count(text).ok() };
    text.trim().parse().ok().or(count.and_then(|count| count.try_into().ok()))
}

fn range(text: &str) -> Result<WordOrRange> {
    let (low, high) = text.split_once("..").ok_or_else(|| Error::request(USAGE))?;
    let end = |text: &str| match number(text) {
        Some(number) => Expression::parse(&number.to_string()),
        None => Expression::parse(text),
    };
    Ok(WordOrRange::Range(end(low)?, end(high)?))
}

/// The parts of `text` between the spaces that are outside brackets and double quotes.
fn words(text: &str) -> Vec<&str> {
    let mut depth = 0;
    let mut is_quoted = false;
    let parts = text.split(|letter: char| {
        match letter {
            '"' => is_quoted = !is_quoted,
            '(' => depth += 1,
            ')' => depth -= 1,
            _ => {}
        }
        letter.is_whitespace() && depth <= 0 && !is_quoted
    });
    parts.filter(|word| !word.is_empty()).collect()
}

/// `value` as one word of a list, which is not taken for a range.
pub(super) fn quoted(value: &str) -> String {
    let is_plain = words(value) == [value] && !value.contains("..");
    if is_plain { value.to_owned() } else { format!("\"{}\"", value.replace('\n', " ")) }
}

impl Varied {
    /// `name` with `values`, each as it is.
    #[cfg(feature = "cli")]
    pub(crate) fn listed(name: &str, values: Vec<String>) -> Self {
        Self { name: name.to_owned(), items: values.into_iter().map(WordOrRange::Word).collect() }
    }

    /// Whether the values are one range.
    pub(super) fn is_range(&self) -> bool {
        matches!(self.items[..], [WordOrRange::Range(..)])
    }

    /// The earlier names that its ranges use.
    pub(super) fn variables(&self) -> Vec<&str> {
        let each = self.items.iter().flat_map(|item| match item {
            WordOrRange::Word(_) => Vec::new(),
            WordOrRange::Range(low, high) => [low.variables(), high.variables()].concat(),
        });
        each.collect()
    }

    /// Its values where the earlier names have `earlier`, but no more than `most`.
    fn values(&self, names: &[String], earlier: &[String], most: usize) -> Result<Vec<String>> {
        let mut values = Vec::new();
        for item in &self.items {
            match item {
                WordOrRange::Word(word) => values.push(word.clone()),
                WordOrRange::Range(low, high) => {
                    let range = evaluate(low, names, earlier)?..=evaluate(high, names, earlier)?;
                    if range.is_empty() && low.variables().is_empty() && high.variables().is_empty()
                    {
                        return Err(Error::request(format!(
                            "the range is empty; put the lower end first: {high}..{low}"
                        )));
                    }
                    let room = most.saturating_sub(values.len());
                    values.extend(range.take(room).map(|number| number.to_string()));
                }
            }
        }
        Ok(values)
    }
}

impl FromStr for Varied {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, values) = text.split_once('=').ok_or_else(|| Error::request(USAGE))?;
        let name = name.trim();
        let is_name = name.starts_with(|letter: char| letter.is_ascii_alphabetic())
            && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter));
        if !is_name || values.trim().is_empty() || !values.matches('"').count().is_multiple_of(2) {
            return Err(Error::request(USAGE));
        }
        let item = |word: &str| match word.strip_prefix('"').and_then(|it| it.strip_suffix('"')) {
            Some(inner) => Ok(WordOrRange::Word(inner.to_owned())),
            None if word.contains("..") => range(word),
            None => Ok(WordOrRange::Word(word.to_owned())),
        };
        // The ends of a lone range may have spaces in them.
        let items = match range(values) {
            Ok(range) => vec![range],
            Err(_) => words(values).into_iter().map(item).collect::<Result<_>>()?,
        };
        Ok(Self { name: name.to_owned(), items })
    }
}

impl fmt::Display for Varied {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let items = self.items.iter().map(|item| match item {
            WordOrRange::Word(word) => quoted(word),
            WordOrRange::Range(low, high) => format!("{low}..{high}"),
        });
        write!(formatter, "{}={}", self.name, items.collect::<Vec<_>>().join(" "))
    }
}

fn names(varied: &[Varied]) -> Vec<String> {
    varied.iter().map(|one| one.name.clone()).collect()
}

/// Every combination of the values of `varied`, the last running fastest. `None` if there are more
/// than `most`.
pub(crate) fn combinations(varied: &[Varied], most: u64) -> Result<Option<Vec<Vec<String>>>> {
    if varied.len() > limits::VARIED_NAMES {
        let limit = grouped(limits::VARIED_NAMES as u64);
        return Err(Error::request(format!("the limit is {limit} varied names")));
    }
    let names = names(varied);
    let mut rows = vec![Vec::new()];
    for one in varied {
        let mut longer = Vec::new();
        for row in &rows {
            let values =
                one.values(&names, row, most as usize + 1).map_err(|error| match row.len() {
                    0 => error.at(one),
                    _ => error.at(format!("{one}, with {}", assignments(&names, row))),
                })?;
            if (longer.len() + values.len()) as u64 > most {
                return Ok(None);
            }
            longer.extend(values.into_iter().map(|value| [row.as_slice(), &[value]].concat()));
        }
        // A range that rests on earlier names may be empty for some of their values, but not for all.
        if longer.is_empty() {
            return Err(Error::request(format!(
                "{one}: the range is empty for every earlier value"
            )));
        }
        rows = longer;
    }
    Ok((rows.len() as u64 <= most).then_some(rows))
}
