//! The words on the plot or the grid of a family.

use super::phrase::Phrase;
use crate::base::words::{assignments, counted, grouped};
use crate::compute::{Ending, Report};

/// No text of [`rounded`] is wider.
pub(crate) const WIDEST_ROUNDED: &str = "000M";

/// The row of a plot for the walks that have no value.
pub(crate) struct StillMoving;

impl Phrase for StillMoving {
    fn words(&self) -> String {
        "still moving".to_owned()
    }
}

/// What runs along an axis.
#[derive(Clone, PartialEq)]
pub(crate) enum AxisName {
    /// One of the user's names.
    Own(String),
    Start,
    /// The walks in order, where there are too many names to give each an axis.
    Walks(Vec<AxisName>),
    Report {
        report: Report,
        is_logarithmic: bool,
    },
}

impl Phrase for AxisName {
    fn words(&self) -> String {
        match self {
            Self::Own(name) => name.clone(),
            Self::Start => "start".to_owned(),
            Self::Walks(names) => {
                let names: Vec<String> = names.iter().map(Self::words).collect();
                format!("the walks in order of {}", names.join(", then "))
            }
            Self::Report { report, is_logarithmic } => {
                let shown = match report {
                    Report::End => "the square of the trap",
                    Report::Steps => "steps until trapped",
                    Report::Squares => "squares visited until trapped",
                    Report::Largest => "the highest square visited",
                };
                format!("{shown}{}", if *is_logarithmic { ", on a logarithmic scale" } else { "" })
            }
        }
    }
}

/// One walk of a family, as for a pointer that rests on it.
pub(crate) struct FamilyWalk<'a> {
    pub(crate) names: &'a [String],
    pub(crate) values: &'a [String],
    pub(crate) ending: Ending,
    /// Whether the family has several starts.
    pub(crate) tells_start: bool,
}

impl Phrase for FamilyWalk<'_> {
    fn words(&self) -> String {
        let mut rule = assignments(self.names, self.values);
        if self.tells_start {
            rule += &format!(", from {}", self.ending.start());
        }
        match self.ending.end().zip(self.ending.steps()) {
            Some((end, steps)) => {
                format!("{rule} · trapped on {end} after {}", counted(steps, "step"))
            }
            None => format!("{rule} · {}", StillMoving.words()),
        }
    }
}

/// What one walk reports. A square's number is not grouped, as a count is.
pub(crate) fn reported(report: Report, value: u64) -> String {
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
