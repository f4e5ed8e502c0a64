//! The values of options as users type them: reading each, and spelling it back.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::base::error::{Error, Result};
use crate::base::limits::{self, within};
use crate::base::names::{self, Choice};
use crate::base::words::parse_count;
use crate::board::{Bounds, Cell};
use crate::compute::Outcome;
use crate::draw::Color;
use crate::figure::{Length, papers};
use crate::read::FileOrigin;
use crate::rule::{Ranking, Rule, expression};

pub(super) fn spell(value: impl Display) -> String {
    value.to_string()
}

pub(crate) fn count(text: &str, lowest: u64, highest: u64) -> Result<u64> {
    within(parse_count(text)?, lowest, highest)
}

fn square(text: &str) -> Result<u64> {
    count(text, 0, limits::SQUARE)
}

/// A count, or `None` for the word that means "without end".
pub(super) fn count_or(endless: &str, text: &str, highest: u64) -> Result<Option<u64>> {
    if names::normal(text) == endless {
        return Ok(None);
    }
    let count = count(text, 1, highest);
    count.map(Some).map_err(|error| error.and(format!("; or write `{endless}`")))
}

pub(super) fn signed(text: &str) -> Result<i64> {
    match text.trim().strip_prefix(['-', '−']) {
        Some(digits) => Ok(-(square(digits)? as i64)),
        None => Ok(square(text)? as i64),
    }
}

/// A count that `Style` holds to its limit.
pub(super) fn small_count(text: &str) -> Result<u32> {
    Ok(u32::try_from(parse_count(text)?).unwrap_or(u32::MAX))
}

/// What is no number reads as NaN, which `Style` refuses with the range that it allows.
pub(super) fn decimal(text: &str) -> f64 {
    text.trim().parse().unwrap_or(f64::NAN)
}

pub(super) fn seconds(text: &str) -> f64 {
    decimal(text.trim().strip_suffix('s').unwrap_or(text))
}

/// `5MB`, `1.5 GB`, `500k` or a count of bytes. A megabyte is 1,000,000 bytes.
pub(crate) fn bytes(text: &str) -> Result<u64> {
    let count = parse_count(text.trim().strip_suffix(['b', 'B']).unwrap_or(text))
        .ok()
        .filter(|count| *count > 0);
    count.ok_or_else(|| Error::request("write a size such as 500kB, 5MB or 1.5GB"))
}

pub(super) fn switch(text: &str) -> Result<bool> {
    names::find("switch value", text, [("true", true), ("false", false)])
}

/// `A..B`, with both ends included. `usual_low` completes a lone number in the advice.
pub(super) fn range(text: &str, usual_low: u64, highest: u64) -> Result<RangeInclusive<u64>> {
    let Some((low, high)) = text.split_once("..") else {
        let high = count(text, usual_low, highest).unwrap_or(1000);
        return Err(Error::request(format!(
            "write a range as A..B, such as {usual_low}..{high}; both ends count"
        )));
    };
    let (low, high) = (count(low, 0, highest)?, count(high, 0, highest)?);
    if low > high {
        return Err(Error::request(format!("put the lower end first: {high}..{low}")));
    }
    Ok(low..=high)
}

pub(super) fn spell_range(range: &RangeInclusive<u64>) -> String {
    format!("{}..{}", range.start(), range.end())
}

pub(super) fn size(text: &str) -> Result<(Length, Length)> {
    if let Some((_, size)) = papers().find(|(name, _)| names::normal(name) == names::normal(text)) {
        return Ok(size);
    }
    // The `x` of `px` parts nothing.
    let text = text.to_lowercase().replace("px", "");
    let Some((width, height)) = text.split_once(['x', '×']) else {
        return Err(Error::request(
            "write WIDTHxHEIGHT, such as 1920x1080 or 85mmx60mm, or a paper: A0 to A6 or letter, \
             upright or as in A4-landscape",
        ));
    };
    let size: (Length, Length) = (width.parse()?, height.parse()?);
    match size {
        (Length::Pixels(width), Length::Pixels(height))
            if width.fract() + height.fract() != 0.0 =>
        {
            Err(Error::request("write whole pixels, or give each side a unit: 3.3inx2.5in"))
        }
        (width, height) if width.is_physical() != height.is_physical() => {
            Err(Error::request("give each side its unit, such as 85mmx60mm"))
        }
        size => Ok(size),
    }
}

pub(super) fn crop(text: &str) -> Result<Bounds> {
    let numbers: Result<Vec<i64>> = text.split(',').map(signed).collect();
    let Ok(&[x0, y0, x1, y1]) = numbers.as_deref() else {
        return Err(Error::request(
            "write two opposite cells as X0,Y0,X1,Y1, such as -20,-20,20,20",
        ));
    };
    Ok(Bounds::of(Cell::new(x0, y0)).with(Cell::new(x1, y1)))
}

pub(super) fn spell_crop(Bounds { min, max }: Bounds) -> String {
    spell_list([min.x, min.y, max.x, max.y])
}

pub(super) fn origin(text: &str) -> Result<FileOrigin> {
    let numbers: Result<Vec<i64>> =
        text.trim().trim_matches(['(', ')']).split(',').map(signed).collect();
    match numbers.as_deref() {
        Ok(&[x, y]) => Ok(FileOrigin::At(x, y)),
        _ if names::normal(text) == "first" => Ok(FileOrigin::First),
        _ => Err(Error::request(
            "write the file's two numbers for (0, 0), such as 50,50, or `first`",
        )),
    }
}

pub(super) fn spell_origin(origin: FileOrigin) -> String {
    match origin {
        FileOrigin::At(x, y) => spell_list([x, y]),
        FileOrigin::First => spell("first"),
    }
}

/// The ways in which a trace can be said to end.
pub(super) const OUTCOMES: [Outcome; 2] = [Outcome::Trapped, Outcome::StillMoving];

pub(super) fn outcome(text: &str) -> Result<Outcome> {
    names::find("outcome", text, OUTCOMES.map(|outcome| (outcome.name(), outcome)))
}

pub(super) fn spell_background(color: Color) -> String {
    if color == Color::CLEAR { spell("transparent") } else { spell(color) }
}

pub(super) fn background(text: &str) -> Result<Color> {
    match names::normal(text).as_str() {
        "transparent" => Ok(Color::CLEAR),
        _ => Color::parse(text).map_err(|error| error.and(", or `transparent`")),
    }
}

/// A list that commas outside brackets part, or `none`.
pub(super) fn list<T>(text: &str, parse: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
    if matches!(names::normal(text).as_str(), "none" | "") {
        return Ok(Vec::new());
    }
    let items = expression::items(text);
    if items.len() > limits::RULE_PARTS {
        return Err(Error::request(format!("the limit is {} in a list", limits::RULE_PARTS)));
    }
    items.into_iter().map(parse).collect()
}

/// The values of an option, as an error quotes them.
pub(super) fn in_a_line(values: &[String]) -> String {
    values.join(", ").replace('\n', ", ")
}

pub(super) fn spell_choices(choices: &[impl Choice]) -> String {
    spell_list(choices.iter().map(|choice| choice.name()))
}

pub(super) fn spell_list(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(spell).collect();
    if items.is_empty() { spell("none") } else { items.join(",") }
}

pub(super) fn preferences(text: &str) -> Result<Vec<Ranking>> {
    Ok(Rule::new().ranked_by(list(text, str::parse)?).prefer)
}
