//! What `sweep` is asked for, where only the start varies.

use std::ops::RangeInclusive;

use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::base::monitor::Monitor;
use crate::base::option_name::OptionName::{Starts, Vary};
use crate::compute::{Report, Subject, Sweep};
use crate::rule::Rule;

#[derive(Clone, Debug, Default)]
pub(crate) struct SweepJob {
    pub(crate) starts: Option<RangeInclusive<u64>>,
    pub(crate) report: Report,
}

impl SweepJob {
    fn starts(&self) -> Result<RangeInclusive<u64>> {
        self.starts.clone().ok_or_else(|| {
            Error::request(message!["a sweep needs ", Starts, ", such as 1..1000, or ", Vary])
        })
    }

    pub(crate) fn check(&self, rule: &Rule) -> Result<()> {
        Sweep::check(rule, &self.starts()?)
    }

    pub(crate) fn compute(&self, rule: &Rule, monitor: &Monitor) -> Result<Subject> {
        let sweep = match self.report {
            Report::Largest => Sweep::with_largest(rule, self.starts()?, monitor)?,
            Report::Period => Sweep::with_periods(rule, self.starts()?, monitor)?,
            _ => Sweep::with_monitor(rule, self.starts()?, monitor)?,
        };
        Ok(Subject::reported(sweep, self.report))
    }
}
