//! The result of a computation: what pictures and tables are about.

use std::sync::Arc;

use super::distances::Distances;
use super::sweep::{Report, Sweep};
use super::table::{DistanceTable, SweepTable, Table, WalkTable};
use super::walk::Walk;
use crate::rule::Rule;

/// Anything that hoofprint computes. It is cheap to clone, and is computed once however many
/// figures and tables are made of it.
#[derive(Clone, Debug)]
pub struct Subject {
    pub(crate) kind: Kind,
}

#[derive(Clone, Debug)]
pub(crate) enum Kind {
    Walk(Walk),
    /// With a route, if one was asked for.
    Distances(Arc<Distances>, Option<Walk>),
    Sweep(Arc<Sweep>, Report),
}

impl Subject {
    /// The distances with a `route` over them, as [`Distances::route`] gives it.
    pub fn routed(distances: Distances, route: Walk) -> Self {
        Self { kind: Kind::Distances(Arc::new(distances), Some(route)) }
    }

    /// The sweep, showing `report` for each start.
    pub fn reported(sweep: Sweep, report: Report) -> Self {
        Self { kind: Kind::Sweep(Arc::new(sweep), report) }
    }

    pub(crate) fn rule(&self) -> &Rule {
        match &self.kind {
            Kind::Walk(walk) => &walk.rule,
            Kind::Distances(distances, _) => &distances.rule,
            Kind::Sweep(sweep, _) => &sweep.rule,
        }
    }

    /// A row for each cell that its figure colours.
    pub(crate) fn table(&self) -> Box<dyn Table + '_> {
        match &self.kind {
            Kind::Walk(walk) => Box::new(WalkTable(walk)),
            Kind::Distances(distances, _) => Box::new(DistanceTable { distances, unbroken: false }),
            Kind::Sweep(sweep, _) => Box::new(SweepTable(sweep)),
        }
    }

    /// The walk, or the route over distances.
    pub fn walk(&self) -> Option<&Walk> {
        match &self.kind {
            Kind::Walk(walk) | Kind::Distances(_, Some(walk)) => Some(walk),
            _ => None,
        }
    }

    /// The distances, if that is what was computed.
    pub fn distances(&self) -> Option<&Distances> {
        if let Kind::Distances(distances, _) = &self.kind { Some(distances) } else { None }
    }

    /// The sweep, if that is what was computed.
    pub fn sweep(&self) -> Option<&Sweep> {
        if let Kind::Sweep(sweep, _) = &self.kind { Some(sweep) } else { None }
    }
}

impl From<Walk> for Subject {
    fn from(walk: Walk) -> Self {
        Self { kind: Kind::Walk(walk) }
    }
}

impl From<Distances> for Subject {
    fn from(distances: Distances) -> Self {
        Self { kind: Kind::Distances(Arc::new(distances), None) }
    }
}

impl From<Sweep> for Subject {
    fn from(sweep: Sweep) -> Self {
        Self::reported(sweep, Report::default())
    }
}
