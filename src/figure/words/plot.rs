//! The words on the plot or the grid of a family.

use super::phrase::{Phrase, list, plain, say};
use crate::base::words::assignments;
use crate::compute::{Ending, Report};
use crate::figure::language::{Joint, Wording};

/// What is said of a walk that is not trapped.
pub(super) struct StillMoving;

impl Phrase for StillMoving {
    fn wording(&self) -> Wording {
        say!("legend-still-moving")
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
    fn wording(&self) -> Wording {
        match self {
            Self::Own(name) => name.wording(),
            Self::Start => say!("axis-start"),
            Self::Walks(names) => {
                say!("axis-walks", names = list(names, Joint::Message("list-then")))
            }
            Self::Report { report, is_logarithmic } => {
                let shown = match report {
                    Report::End => say!("axis-end"),
                    Report::Steps => say!("axis-steps"),
                    Report::Squares => say!("axis-squares"),
                    Report::Largest => say!("axis-largest"),
                    Report::Period => say!("axis-period"),
                };
                if *is_logarithmic { say!("axis-logarithmic", shown) } else { shown }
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
    fn wording(&self) -> Wording {
        let start =
            self.tells_start.then(|| say!("panel-from", square = plain(self.ending.start())));
        let values = assignments(self.names, self.values).wording();
        let outcome = match self.ending.end().zip(self.ending.steps()) {
            Some((end, steps)) => say!("result-trapped", square = plain(end), steps),
            None => match self.ending.repeats() {
                Some(repeat) => say!("result-repeating", period = repeat.period),
                None => StillMoving.wording(),
            },
        };
        say!("facts-of-walk", rule = list([values].into_iter().chain(start), Joint::Comma), outcome)
    }
}

/// What one walk reports. A square's number is not grouped, as a count is.
pub(crate) fn reported(report: Report, value: u64) -> Wording {
    match report {
        Report::End | Report::Largest => plain(value),
        Report::Steps | Report::Squares | Report::Period => value.wording(),
    }
}

/// `value` in about four characters: `950`, `2.0k`, `647k`.
pub(crate) fn rounded(value: u64) -> Wording {
    let (mut left, mut power) = (value as f64, 0_u64);
    while left >= 999.5 {
        (left, power) = (left / 1000.0, power + 3);
    }
    let number =
        if left < 9.95 && power > 0 { left.wording() } else { (left.round() as u64).wording() };
    say!("number-rounded", number, power)
}
