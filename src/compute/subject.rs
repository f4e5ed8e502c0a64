//! The result of a computation: what pictures and tables are about.

use std::sync::Arc;

use super::board_values::{BoardValues, Listed, ValueTable};
use super::distances::Distances;
use super::placement::{Placement, PlacementTable};
use super::sweep::{Family, Report, Sweep};
use super::table::{DistanceTable, SweepTable, Table, WalkTable};
use super::walk::Walk;
use crate::base::error::{Error, Result};
use crate::base::limits;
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
    Family(Arc<Family>, Report),
    /// At least one subject, of which none is a comparison.
    Comparison(Arc<[Subject]>),
    Placement(Arc<Placement>),
    Values(Arc<BoardValues>),
}

impl Subject {
    /// The distances with a `route` over them, as [`Distances::route`] gives it.
    pub fn routed(distances: Distances, route: Walk) -> Self {
        Self { kind: Kind::Distances(Arc::new(distances), Some(route)) }
    }

    /// The sweep, showing `report` for each start. [`Report::Largest`] needs one that
    /// [`Sweep::with_largest`] made, and [`Report::Period`] one of [`Sweep::with_periods`].
    pub fn reported(sweep: Sweep, report: Report) -> Self {
        Self { kind: Kind::Sweep(Arc::new(sweep), report) }
    }

    /// The family, showing `report` for each walk.
    pub fn reported_family(family: Family, report: Report) -> Self {
        Self { kind: Kind::Family(Arc::new(family), report) }
    }

    /// `subjects` as the panels of one figure. A comparison among them gives its own panels.
    ///
    /// ```
    /// use hoofprint::{Figure, Piece, Rule, Style, Subject, Walk};
    ///
    /// let knight = Walk::new(&Rule::new())?;
    /// let camel = Walk::new(&Rule::new().piece(Piece::leaper(1, 3)?))?;
    /// let figure = Figure::new(Subject::compared([knight, camel])?, &Style::new())?;
    /// assert_eq!(figure.title(), "Knight and camel");
    /// # Ok::<(), hoofprint::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there is no subject, or there are more than 36.
    pub fn compared(subjects: impl IntoIterator<Item = impl Into<Self>>) -> Result<Self> {
        let each = subjects.into_iter().flat_map(|subject| subject.into().panels().to_vec());
        let panels: Arc<[Self]> = each.take(limits::PANELS as usize + 1).collect();
        limits::within(panels.len() as u64, 1, limits::PANELS).map_err(|e| e.at("panels"))?;
        Ok(Self { kind: Kind::Comparison(panels) })
    }

    /// The subjects of a comparison, or else this one alone.
    pub fn panels(&self) -> &[Self] {
        match &self.kind {
            Kind::Comparison(subjects) => subjects,
            _ => std::slice::from_ref(self),
        }
    }

    /// Refuses a report that was not computed.
    pub(crate) fn check(&self) -> Result<()> {
        match &self.kind {
            Kind::Sweep(sweep, Report::Largest) if !sweep.has_largest() => {
                Err(Error::request("the report `largest` needs Sweep::with_largest"))
            }
            Kind::Sweep(sweep, Report::Period) if sweep.repeating().is_none() => {
                Err(Error::request("the report `period` needs Sweep::with_periods"))
            }
            Kind::Family(family, Report::Period) if family.repeating().is_none() => {
                Err(Error::request("with so long a budget, the report `period` needs Recipe::vary"))
            }
            _ => Ok(()),
        }
    }

    /// The memory that it holds, near enough.
    pub(crate) fn bytes(&self) -> u64 {
        match &self.kind {
            Kind::Walk(walk) => walk.trail.bytes(),
            Kind::Distances(distances, _) => distances.window.area() * size_of::<u16>() as u64,
            Kind::Sweep(sweep, _) => sweep.bytes(),
            Kind::Family(family, _) => family.sweeps().map(Sweep::bytes).sum(),
            Kind::Comparison(subjects) => subjects.iter().map(Self::bytes).sum(),
            Kind::Placement(placement) => placement.bytes(),
            Kind::Values(values) => values.bytes(),
        }
    }

    /// Of several, the first.
    pub(crate) fn rule(&self) -> &Rule {
        match &self.kind {
            Kind::Walk(walk) => &walk.rule,
            Kind::Distances(distances, _) => &distances.rule,
            Kind::Sweep(sweep, _) => &sweep.rule,
            Kind::Family(family, _) => &family.first().rule,
            Kind::Comparison(subjects) => subjects[0].rule(),
            Kind::Placement(placement) => &placement.rule,
            Kind::Values(values) => &values.rule,
        }
    }

    /// A row for each cell that its figure colours. Of several, it is the first one's.
    pub(crate) fn table(&self) -> Box<dyn Table + '_> {
        match &self.kind {
            Kind::Walk(walk) => Box::new(WalkTable(walk)),
            Kind::Distances(distances, _) => Box::new(DistanceTable { distances, unbroken: false }),
            Kind::Sweep(sweep, _) => Box::new(SweepTable(sweep)),
            Kind::Family(family, _) => Box::new(SweepTable(family.first())),
            Kind::Comparison(subjects) => subjects[0].table(),
            Kind::Placement(placement) => Box::new(PlacementTable { placement, unbroken: false }),
            Kind::Values(values) => Box::new(ValueTable { values, listed: Listed::Filled }),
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

    /// The placement, if that is what was computed.
    pub fn placement(&self) -> Option<&Placement> {
        if let Kind::Placement(placement) = &self.kind { Some(placement) } else { None }
    }

    /// The values on the board, if that is what was computed.
    pub fn board_values(&self) -> Option<&BoardValues> {
        if let Kind::Values(values) = &self.kind { Some(values) } else { None }
    }

    /// The sweep, if that is what was computed.
    pub fn sweep(&self) -> Option<&Sweep> {
        if let Kind::Sweep(sweep, _) = &self.kind { Some(sweep) } else { None }
    }

    /// The family, if that is what was computed.
    pub fn family(&self) -> Option<&Family> {
        if let Kind::Family(family, _) = &self.kind { Some(family) } else { None }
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

impl From<Family> for Subject {
    fn from(family: Family) -> Self {
        Self::reported_family(family, Report::default())
    }
}

impl From<Placement> for Subject {
    fn from(placement: Placement) -> Self {
        Self { kind: Kind::Placement(Arc::new(placement)) }
    }
}

impl From<BoardValues> for Subject {
    fn from(values: BoardValues) -> Self {
        Self { kind: Kind::Values(Arc::new(values)) }
    }
}

impl From<Sweep> for Subject {
    fn from(sweep: Sweep) -> Self {
        Self::reported(sweep, Report::default())
    }
}
