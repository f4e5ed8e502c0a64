//! The data of the subjects that have a row for each walk: a family, and a comparison.

use std::io::Write;

use serde_json::{Value as Json, json};

use super::writer::{Datum, RowWriter};
use crate::base::error::Result;

use crate::compute::{Ending, Family, Outcome, Report, Subject};
use crate::figure::words::letter;
use crate::recipe::settings::Settings;

pub(super) const RESULTS: [&str; 4] = ["outcome", "end", "steps", "largest"];

/// The default index of the first term of a family's b-file.
pub(super) fn first_index(family: &Family, settings: &Settings) -> i64 {
    let lone = match &settings.variation().varied[..] {
        [one] if one.is_range() && family.starts.is_none() => family.members[0].0[0].parse().ok(),
        _ => None,
    };
    lone.unwrap_or(1)
}

pub(super) fn results(ending: Ending) -> [Datum<'static>; 4] {
    let outcome = Datum::Word(ending.outcome().name());
    [outcome, ending.end().into(), ending.steps().into(), ending.largest().into()]
}

/// The columns that tell how a walk repeats, which only the report `period` has.
pub(super) fn repeat_columns(report: Report) -> &'static [&'static str] {
    if report == Report::Period { &["period", "since", "dx", "dy"] } else { &[] }
}

pub(super) fn repeat(ending: Ending) -> [Datum<'static>; 4] {
    ending.repeats().map_or([Datum::Word(""); 4], |it| {
        [it.period.into(), it.since.into(), it.drift.x.into(), it.drift.y.into()]
    })
}

pub(super) fn family_csv(family: &Family, report: Report, out: &mut dyn Write) -> Result<()> {
    let (has_starts, repeats) = (family.starts.is_some(), repeat_columns(report));
    let names = family.names().iter().map(String::as_str);
    let header: Vec<&str> = names.chain(has_starts.then_some("start")).chain(RESULTS).collect();
    let mut lines = RowWriter::csv(out, &[&header[..], repeats].concat())?;
    for (values, ending) in family.rows() {
        let values = values.iter().map(|value| Datum::Word(value));
        let start = has_starts.then(|| ending.start().into());
        let repeat = repeat(ending).into_iter().take(repeats.len());
        lines.line(values.chain(start).chain(results(ending)).chain(repeat))?;
    }
    Ok(lines.finish()?)
}

/// `values` under their `names`. A whole number is a JSON number.
pub(super) fn named(names: &[String], values: &[String]) -> Json {
    let typed = |value: &String| value.parse::<i64>().map_or_else(|_| json!(value), Json::from);
    names.iter().cloned().zip(values.iter().map(typed)).collect()
}

pub(super) fn family_summary(family: &Family) -> Json {
    let trapped = || family.rows().filter(|(_, ending)| ending.end().is_some());
    let walk = |(values, ending): (&[String], Ending)| {
        json!({
            "values": named(family.names(), values),
            "start": ending.start(),
            "end": ending.end(),
            "steps": ending.steps(),
            "largest": ending.largest(),
        })
    };
    // Of equals, both are the first.
    let shortest = trapped().min_by_key(|(_, ending)| ending.steps());
    let longest = trapped().min_by_key(|(_, ending)| std::cmp::Reverse(ending.steps()));
    json!({
        "names": family.names(),
        "walks": family.count(),
        "trapped": family.count() - family.still_moving(),
        "still_moving": family.still_moving(),
        "max_steps": family.budgets()[1],
        "shortest": shortest.map(walk),
        "longest": longest.map(walk),
    })
}

pub(super) fn comparison_csv(
    subjects: &[Subject],
    settings: &Settings,
    out: &mut dyn Write,
) -> Result<()> {
    let names = settings.variation().names();
    let own = ["panel", "source", "command"].into_iter();
    let header: Vec<&str> = own.chain(names.iter().map(String::as_str)).chain(RESULTS).collect();
    let mut lines = RowWriter::csv(out, &header)?;
    for (place, (subject, panel)) in subjects.iter().zip(settings.panels()).enumerate() {
        let letter = letter(place);
        let own = [&letter, &panel.source_name, panel.settings.command().name()].map(Datum::Word);
        let results = match subject.walk() {
            Some(walk) => {
                let has_ended = walk.outcome() != Outcome::StillMoving;
                let [end, steps, largest] = [walk.end(), walk.steps(), walk.largest()]
                    .map(|number| has_ended.then_some(number).into());
                [Datum::Word(walk.outcome().name()), end, steps, largest]
            }
            None => [Datum::Word(""); 4],
        };
        let values = panel.values.iter().map(|value| Datum::Word(value));
        lines.line(own.into_iter().chain(values).chain(results))?;
    }
    Ok(lines.finish()?)
}
