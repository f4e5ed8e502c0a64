//! What `board` is asked for.

use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::compute::{BoardValues, Meaning, Subject};
use crate::rule::{Expression, Rule};

/// The default windows of a board that shows its numbers, and of a value's pattern.
const NUMBERING_RADIUS: u64 = 5;
const VALUE_RADIUS: u64 = 100;
/// The widest default window for `listed`. A sequence's terms may grow far faster than its indices.
const MOST_LISTED_RADIUS: u64 = 1_000;

#[derive(Clone, Debug, Default)]
pub(crate) struct BoardJob {
    pub(crate) radius: Option<u64>,
    pub(crate) value: Option<Expression>,
}

impl BoardJob {
    /// What the squares' values are.
    pub(crate) fn meaning(&self, rule: &Rule) -> Meaning {
        match &self.value {
            Some(value) => Meaning::Of(value.clone()),
            None if rule.values.is_some() => Meaning::File,
            None => Meaning::Numbering,
        }
    }

    pub(crate) fn radius(&self, rule: &Rule) -> Result<u64> {
        let calls = |name| self.value.as_ref().is_some_and(|value| value.calls_function(name));
        Ok(match self.radius {
            Some(radius) => radius,
            None if calls("listed") => {
                let indexed = if calls("value") { BoardValues::radius_of_file(rule)? } else { 0 };
                indexed.max(BoardValues::radius_of_members(rule, MOST_LISTED_RADIUS))
            }
            None if rule.values.is_some() => BoardValues::radius_of_file(rule)?,
            None if self.value.is_some() => VALUE_RADIUS,
            None => NUMBERING_RADIUS,
        })
    }

    pub(crate) fn check(&self, rule: &Rule) -> Result<()> {
        BoardValues::check(rule, &self.meaning(rule), self.radius(rule)?)
    }

    pub(crate) fn warning(&self, rule: &Rule) -> Option<String> {
        let first = rule.first;
        let (lowest, _) = rule.values_on_board()?.terms().next()?;
        let advice = if first == 1 { "; --first 0 numbers the board from 0" } else { "" };
        (self.value.is_none() && lowest < first as i64).then(|| {
            format!(
                "--values starts at {lowest}, and the terms before {first} have no square{advice}"
            )
        })
    }

    pub(crate) fn compute(&self, rule: &Rule, monitor: &Monitor) -> Result<Subject> {
        Ok(BoardValues::new(rule, self.meaning(rule), self.radius(rule)?, monitor)?.into())
    }
}
