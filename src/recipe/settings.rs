//! The typed values of all the options. Their defaults are those of `Rule` and `Style`.

use std::ops::RangeInclusive;

use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::base::names::choice;
use crate::board::Location;
use crate::compute::SweepTable;
use crate::compute::{
    DistanceTable, Distances, Kind, Origin, Place, Query, Report, Subject, Sweep, Terms,
    TraceOptions, Walk, WalkTable,
};
use crate::figure::Style;
use crate::rule::Rule;

/// The window of `distance` where neither `--radius` nor `--to` asks for another.
const DEFAULT_RADIUS: u64 = 10;

choice! {
    /// What a recipe computes.
    pub(crate) enum Command as "command" {
        #[default]
        Walk = "walk",
        Distance = "distance",
        Sweep = "sweep",
    }
}

/// Every option's value.
#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    pub(crate) command: Command,
    pub(crate) rule: Rule,
    pub(crate) radius: Option<u64>,
    pub(crate) to: Option<Location>,
    pub(crate) starts: Option<RangeInclusive<u64>>,
    pub(crate) report: Report,
    pub(crate) query: Query,
    pub(crate) explain: Option<Place>,
    /// The file of `--values`. Whoever reads it puts its terms in the rule.
    pub(crate) values_file: Option<String>,
    /// Whether the recipe is that of a picture which was drawn with such a file.
    pub(crate) needs_values: bool,
    /// The file of `--theme`, until it is read.
    pub(crate) unread_theme: Option<String>,
    /// Whether the steps come from a user's file, not from the rule.
    pub(crate) is_trace: bool,
    pub(crate) trace: TraceOptions,
    pub(crate) style: Style,
}

impl Settings {
    /// The settings that compute `subject` again.
    pub(crate) fn of(subject: &Subject) -> Self {
        let mut settings = Self::default();
        match &subject.kind {
            Kind::Walk(walk) => {
                settings.rule = walk.rule.clone();
                settings.is_trace = walk.origin != Origin::Rule;
            }
            Kind::Distances(distances, route) => {
                settings.command = Command::Distance;
                settings.rule = distances.rule.clone();
                settings.radius = Some(distances.radius);
                settings.to = route.as_ref().map(|route| Location::Square(route.end()));
            }
            Kind::Sweep(sweep, report) => {
                settings.command = Command::Sweep;
                settings.rule = sweep.rule.clone();
                settings.starts = Some(sweep.starts.clone());
                settings.report = *report;
            }
        }
        settings
    }

    /// Refuses what has no meaning, before any slow work.
    pub(crate) fn check(&self) -> Result<()> {
        self.check_values()?;
        match self.command {
            Command::Walk => self.rule.check().map(drop)?,
            Command::Distance => self.radius().map(drop)?,
            Command::Sweep => Sweep::check(&self.rule, &self.starts()?)?,
        }
        if self.is_trace && (self.command != Command::Walk || self.rule.start.is_some()) {
            return Err(Error::request(
                "a trace is one walk with its own start, so --start and --starts have no meaning; \
                 --steps A..B draws a part of it",
            ));
        }
        if self.command == Command::Distance && (self.rule.seek || self.rule.walkers > 1) {
            return Err(Error::request(
                "distances are those of one piece on an empty board, so --seek and --walkers have \
                 no meaning; leave them out",
            ));
        }
        if let Some(name) = &self.unread_theme {
            return Err(Error::request(format!(
                "theme {name}: the library opens no files, and nor does a picture's recipe; give \
                 the theme with Recipe::custom_theme, or the file with --theme"
            )));
        }
        self.check_query()?;
        let columns = match self.command {
            Command::Walk => WalkTable::COLUMNS,
            Command::Distance => DistanceTable::COLUMNS,
            Command::Sweep => SweepTable::COLUMNS,
        };
        for test in &self.style.highlights {
            self.rule.row_formula(test, columns).map_err(|error| error.at("--highlight"))?;
        }
        self.style.check()
    }

    /// Refuses a file of values that nobody has read.
    fn check_values(&self) -> Result<()> {
        match (&self.rule.values, &self.values_file) {
            (None, Some(_)) => Err(Error::request(
                "values: the library opens no files, and nor does a picture's recipe; give the \
                 terms with Recipe::values, or the file with --values",
            )),
            (None, None) if self.needs_values => Err(Error::request(
                "this picture was drawn with a file of values, and needs that file; add \
                 --values FILE",
            )),
            _ => Ok(()),
        }
    }

    /// Refuses a query that the subject's table cannot answer.
    fn check_query(&self) -> Result<()> {
        let Self { command, query, rule, .. } = self;
        let is_walk = *command == Command::Walk || self.to.is_some();
        let has_expressions = matches!(query.terms, Terms::Of(_))
            || query.filter.is_some()
            || !query.more_columns.is_empty();
        let problem = match command {
            Command::Sweep if has_expressions || self.explain.is_some() => {
                "a sweep takes no --terms, --where, --add-column or --explain; choose its terms \
                 with --report, or one walk with --start"
            }
            Command::Sweep => return Ok(()),
            Command::Walk if query.terms.are_counts() => {
                "--terms at-distance and within-distance count distances; use `hoofprint distance`"
            }
            _ if is_walk => return query.check(rule, WalkTable::COLUMNS),
            _ if query.terms == Terms::Unvisited || self.explain.is_some() => {
                "--terms unvisited and --explain are about a walk; add --to for a route"
            }
            _ => return query.check(rule, DistanceTable::COLUMNS),
        };
        Err(Error::request(problem))
    }

    /// Refuses an animation that cannot be had, as far as that is known before any slow work.
    pub(crate) fn check_animation(&self) -> Result<()> {
        if self.command == Command::Sweep {
            return Err(Error::request(
                "a sweep has no animation; write a PNG or an SVG, or animate one walk with --start",
            ));
        }
        self.style.fixed_size().map_or(Ok(()), crate::render::check_frame_size)
    }

    fn radius(&self) -> Result<u64> {
        Distances::check(&self.rule)?;
        let needed = self.to.map_or(Ok(0), |goal| Distances::radius_to(&self.rule, goal))?;
        Ok(self.radius.unwrap_or(needed.max(DEFAULT_RADIUS)))
    }

    fn starts(&self) -> Result<RangeInclusive<u64>> {
        self.starts.clone().ok_or_else(|| Error::request("a sweep needs --starts, such as 1..1000"))
    }

    pub(crate) fn compute(&self, monitor: &Monitor) -> Result<Subject> {
        let rule = &self.rule;
        Ok(match self.command {
            Command::Walk => Walk::with_monitor(rule, monitor)?.into(),
            Command::Distance => {
                let distances = Distances::with_monitor(rule, self.radius()?, monitor)?;
                match self.to {
                    Some(goal) => {
                        let goal = rule.squares().square(rule.locate("--to", goal)?);
                        let route = distances.route_with_monitor(goal, monitor)?;
                        Subject::routed(distances, route)
                    }
                    None => distances.into(),
                }
            }
            Command::Sweep => {
                Subject::reported(Sweep::with_monitor(rule, self.starts()?, monitor)?, self.report)
            }
        })
    }

    /// Whether these settings still show the sequence of the entry whose settings are `own`.
    pub(super) fn show_sequence_of(&self, own: &Self) -> bool {
        let same_start = self.rule.start_square() == own.rule.start_square();
        self.rule.walks_like(&own.rule)
            && match own.command {
                Command::Sweep if self.command == Command::Sweep => self.report == own.report,
                Command::Sweep => self.command == Command::Walk,
                command => self.command == command && same_start,
            }
    }
}
