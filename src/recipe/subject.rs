//! What a plan computes: the thing that pictures and data are about.

use std::sync::Arc;

use super::{Command, Plan};
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::compute::Distances;
use crate::compute::{Sweep, Walk};

/// The result of a plan. It is computed once, however many outputs are written.
pub(crate) enum Subject {
    Walk(Walk),
    /// With the route, if `--to` asked for one.
    Distance(Arc<Distances>, Option<Walk>),
    Sweep(Arc<Sweep>),
}

impl Subject {
    pub(crate) fn compute(plan: &Plan, monitor: &Monitor) -> Result<Self> {
        let settings = &plan.settings;
        Ok(match (settings.command, settings.starts.clone()) {
            (Command::Distance, _) => {
                let distances = Distances::with_monitor(&settings.rule, plan.radius()?, monitor)?;
                let route = settings.to.map(|goal| distances.route_with_monitor(goal, monitor));
                Self::Distance(Arc::new(distances), route.transpose()?)
            }
            (Command::Sweep, Some(starts)) => {
                Self::Sweep(Arc::new(Sweep::with_monitor(&settings.rule, starts, monitor)?))
            }
            _ => Self::Walk(Walk::with_monitor(&settings.rule, monitor)?),
        })
    }
}
