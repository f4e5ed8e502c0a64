//! What `sweep` is asked for, where `--vary` makes a family of rules.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::compute::{Family, Member, Report, Subject};
use crate::recipe::variation::Variation;

#[derive(Clone, Debug, Default)]
pub(crate) struct FamilyJob {
    /// It is empty for a family whose rules a program gave one by one.
    pub(crate) variation: Variation,
    /// The rules that the variation comes to.
    pub(crate) members: Arc<[Member]>,
    /// With none, each rule walks from its own start.
    pub(crate) starts: Option<RangeInclusive<u64>>,
    pub(crate) report: Report,
}

impl FamilyJob {
    pub(crate) fn check(&self) -> Result<()> {
        Family::check(&self.variation.names(), &self.members, self.starts.as_ref())
    }

    pub(crate) fn walks(&self) -> u64 {
        let each = self.starts.as_ref().map_or(1, |starts| starts.end() - starts.start() + 1);
        each * self.members.len() as u64
    }

    pub(crate) fn compute(&self, monitor: &Monitor) -> Result<Subject> {
        let names = self.variation.names();
        let family = Family::of(names, &self.members, self.starts.clone(), self.report, monitor)?;
        Ok(Subject::reported_family(family, self.report))
    }

    /// Whether the two give the same sequence. Another range of the first name is only another
    /// part of it.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        self.variation.names() == other.variation.names()
            && self.variation.varied.get(1..) == other.variation.varied.get(1..)
            && self.variation.templates == other.variation.templates
            && self.report == other.report
            && self.starts == other.starts
    }
}
