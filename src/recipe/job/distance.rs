//! What `distance` is asked for.

use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::message::message;
use crate::base::monitor::Monitor;
use crate::base::option_name::OptionName::{Radius, Seek, To, Walkers};
use crate::board::Location;
use crate::compute::{Distances, Subject};
use crate::rule::{Expression, Rule};

/// The window where neither `--radius` nor `--to` asks for another.
const DEFAULT_RADIUS: u64 = 10;

#[derive(Clone, Debug, Default)]
pub(crate) struct DistanceJob {
    pub(crate) radius: Option<u64>,
    pub(crate) to: Option<Location>,
    pub(crate) obstacles: Option<Expression>,
}

impl DistanceJob {
    pub(crate) fn radius(&self, rule: &Rule) -> Result<u64> {
        Distances::check(rule)?;
        let needed = self.to.map_or(Ok(0), |goal| Distances::radius_to(rule, goal))?;
        let radius = self.radius.unwrap_or(needed.max(DEFAULT_RADIUS));
        limits::within(radius, 0, limits::RADIUS).map_err(|error| error.at_value(Radius, radius))
    }

    pub(crate) fn check(&self, rule: &Rule) -> Result<()> {
        self.radius(rule)?;
        if rule.seek || rule.walkers > 1 {
            let error = Error::request(message![
                "distances are those of one piece on an empty board, so ",
                Seek,
                " and ",
                Walkers,
                " have no meaning; leave them out",
            ]);
            return Err(error.about(if rule.seek { Seek } else { Walkers }));
        }
        self.obstacles.iter().try_for_each(|test| Distances::obstacle_test(rule, test).map(drop))
    }

    pub(crate) fn compute(&self, rule: &Rule, monitor: &Monitor) -> Result<Subject> {
        let distances = match &self.obstacles {
            Some(test) => Distances::with_obstacles(rule, test, self.radius(rule)?, monitor)?,
            None => Distances::with_monitor(rule, self.radius(rule)?, monitor)?,
        };
        let Some(goal) = self.to else { return Ok(distances.into()) };
        let goal = rule.squares().square(rule.locate(To, goal)?);
        let route = distances.route_with_monitor(goal, monitor)?;
        Ok(Subject::routed(distances, route))
    }
}
