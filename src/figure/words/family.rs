//! The words on and around the plot or the grid of a family.

use super::{common, rule};
use crate::base::words::{assignments, counted, grouped};
use crate::compute::{Family, Report};
use crate::figure::style::Style;
use crate::rule::Rule;

pub(crate) const START: &str = "start";
pub(crate) const STILL_MOVING: &str = "still moving";
/// No text of [`rounded`] is wider.
pub(crate) const WIDEST_ROUNDED: &str = "000M";

/// What is shown for each walk.
pub(crate) fn quantity(report: Report) -> &'static str {
    match report {
        Report::End => "the square of the trap",
        Report::Steps => "steps until trapped",
        Report::Squares => "squares visited until trapped",
        Report::Largest => "the highest square visited",
    }
}

/// Whether `part` is the same for all of the family's rules.
fn is_shared<T: PartialEq>(family: &Family, part: impl Fn(&Rule) -> T) -> bool {
    let first = part(&family.first().rule);
    family.sweeps().all(|sweep| part(&sweep.rule) == first)
}

pub(crate) fn title(family: &Family, report: Report, style: &Style) -> String {
    let walks = counted(family.count(), "walk");
    let values = || family.rows().filter_map(|(_, ending)| report.of(ending));
    // An entry's name stands above the title, and says what is shown.
    if let (Some(_), Some(low), Some(high)) = (&style.credit, values().min(), values().max())
        && high > low
    {
        let walks = counted(values().count() as u64, "walk");
        let range = format!("{} to {}", value(report, low), value(report, high));
        return match report {
            Report::End => format!("{walks} trapped on squares {range}"),
            Report::Steps => format!("{walks} trapped after {range} steps"),
            Report::Squares => format!("{walks} trapped after {range} squares"),
            Report::Largest => format!("{walks} that peak at squares {range}"),
        };
    }
    let piece = &family.first().rule.piece;
    let who = if is_shared(family, |rule| rule.piece.clone()) {
        format!("the {}", piece.words())
    } else if family.sweeps().all(|sweep| sweep.rule.piece.is_leaper()) {
        "each leaper".to_owned()
    } else {
        "each piece".to_owned()
    };
    match report {
        Report::End => format!("Where {who} ends: {walks}"),
        Report::Steps | Report::Squares => format!("How long {who} lasts: {walks}"),
        Report::Largest => format!("How far {who} gets: {walks}"),
    }
}

/// The `(1,m)-leaper` of the template `1,{m}`.
fn leaper(template: &str) -> Option<String> {
    let (m, n) = template.split_once(',')?;
    let part = |text: &str| {
        let text = text.trim();
        let inside = text.strip_prefix('{').and_then(|text| text.strip_suffix('}'));
        let text = if text.parse::<u64>().is_ok() { text } else { inside? };
        (!text.contains(['{', ','])).then(|| text.to_owned())
    };
    Some(format!("({},{})-leaper", part(m)?, part(n)?))
}

/// The sentence of a rule with each number that is one of its `values` replaced by its name.
fn with_names(rule: &Rule, names: &[String], values: &[String]) -> String {
    let sentence = rule::sentence(rule);
    let mut rest = sentence.as_str();
    let mut general = String::new();
    while let Some(first) = rest.chars().next() {
        let length = rest.find(|letter: char| letter.is_ascii_digit() != first.is_ascii_digit());
        let (run, after) = rest.split_at(length.unwrap_or(rest.len()));
        general += values.iter().position(|value| value == run).map_or(run, |place| &names[place]);
        rest = after;
    }
    general
}

/// One sentence for all the rules. It takes out of `templates` those that it tells.
fn sentence(family: &Family, templates: &mut Vec<(&str, String)>) -> String {
    // The first values are often special cases, as one visit is.
    let mut members = family.members.iter().rev().map(|(values, sweep)| (values, &sweep.rule));
    let (values, last) = members.next().expect("a family has a rule");
    if is_shared(family, rule::sentence) {
        return rule::sentence(last);
    }
    if is_shared(family, |rule| common::of_any_piece(&rule::sentence(rule), rule)) {
        let named = templates.iter().position(|(_, text)| leaper(text).is_some());
        return match named.and_then(|place| leaper(&templates.remove(place).1)) {
            Some(piece) => rule::sentence(last).replace(&last.piece.words(), &piece),
            None => common::of_any_piece(&rule::sentence(last), last),
        };
    }
    let general = with_names(last, family.names(), values);
    let fitting =
        members.filter(|(values, rule)| with_names(rule, family.names(), values) == general);
    // It may fail for a value that the sentence has anyway, such as a 0.
    if templates.len() == 1 && 2 * fitting.count() >= family.members.len() {
        templates.clear();
        return general;
    }
    format!("with {}, {}", assignments(family.names(), values), rule::sentence(last))
}

pub(crate) fn caption(family: &Family, style: &Style) -> String {
    let last = &family.members[family.members.len() - 1].1.rule;
    let mut templates = style.distinctions.clone();
    let mut parts = vec![sentence(family, &mut templates)];
    parts.extend(rule::notes(last));
    parts.extend(
        templates
            .iter()
            .map(|(option, text)| format!("“{option}” is {}", text.replace(['{', '}'], ""))),
    );
    if family.starts.is_none()
        && is_shared(family, Rule::start_square)
        && last.start_square() != last.first
    {
        parts.push(format!("from square {}", last.start_square()));
    }
    let board = is_shared(family, |rule| rule.squares().words()).then(|| last.squares().words());
    common::caption_of(style, board.into_iter().chain(parts).collect())
}

pub(crate) fn axis_name(report: Report, is_logarithmic: bool) -> String {
    format!("{}{}", quantity(report), if is_logarithmic { ", on a logarithmic scale" } else { "" })
}

/// The name of the axis where there are too many names to give each its own.
pub(crate) fn row_number(names: &[&str]) -> String {
    format!("the walks in order of {}", names.join(", then "))
}

/// A square's number is not grouped, as a count is.
pub(crate) fn value(report: Report, value: u64) -> String {
    match report {
        Report::End | Report::Largest => value.to_string(),
        Report::Steps | Report::Squares => grouped(value),
    }
}

/// `value` in four characters: `950`, `2.0k`, `647k`.
pub(crate) fn rounded(value: u64) -> String {
    let mut left = value as f64;
    for unit in ["", "k", "M", "G", "T", "P"] {
        match left {
            ..9.95 if !unit.is_empty() => return format!("{left:.1}{unit}"),
            ..999.5 => return format!("{left:.0}{unit}"),
            _ => left /= 1000.0,
        }
    }
    format!("{left:.1}E")
}

pub(crate) fn trapped(walks: u64) -> String {
    format!("trapped: {}", counted(walks, "walk"))
}

pub(crate) fn still_moving(family: &Family) -> String {
    let budget = match family.budgets() {
        [least, most] if least == most => counted(most, "step"),
        [least, _] => format!("{} or more", counted(least, "step")),
    };
    format!("{STILL_MOVING} after {budget}: {}", counted(family.still_moving(), "walk"))
}

pub(crate) fn bar_ends(report: Report, low: u64, high: u64) -> [String; 2] {
    match report {
        Report::End | Report::Largest => [format!("square {low}"), high.to_string()],
        Report::Steps => [grouped(low), counted(high, "step")],
        Report::Squares => [grouped(low), counted(high, "square")],
    }
}

pub(crate) fn grid_note(report: Report, is_logarithmic: bool) -> String {
    format!("Each cell is one walk, and shows {}.", axis_name(report, is_logarithmic))
}

pub(crate) fn shared_cells(most: usize) -> String {
    format!(
        "Along an axis of over {most} values, neighbours share a cell, which shows the highest."
    )
}
