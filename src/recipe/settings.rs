//! The typed values of all the options. Their defaults are those of `Rule` and `Style`.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::fill::{Fill, FillOptions};
use super::variation::{self, Varied};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::monitor::Monitor;
use crate::base::names::choice;
use crate::base::option_name::OptionName;
use crate::base::parallel::side_by_side;
use crate::base::words::assignments;
use crate::board::Location;
use crate::compute::{
    DistanceTable, Distances, Family, Kind, Member, Origin, Place, Query, Report, Subject, Sweep,
    Terms, Walk, WalkTable,
};
use crate::compute::{Meaning, PlacementTable, SweepTable, ValueTable};
use crate::figure::Style;
use crate::figure::words::comparison::letter;
use crate::read::TraceOptions;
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
        Compare = "compare",
        Place = "place",
        Board = "board",
    }
}

/// One panel of a comparison.
#[derive(Clone, Debug)]
pub(crate) struct Compared {
    pub(crate) settings: Settings,
    /// Which of the comparison's sources it is made of, and what the user called that.
    pub(crate) source: usize,
    pub(crate) source_name: String,
    /// Those of the varied names.
    pub(crate) values: Vec<String>,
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
    pub(crate) vary: Vec<Varied>,
    /// The options whose values have braces, each by its name. Their fields hold their defaults.
    pub(crate) templates: Vec<(&'static str, String)>,
    /// The rules that a sweep's `vary` comes to.
    pub(crate) members: Arc<[Member]>,
    pub(crate) panels: Vec<Compared>,
    pub(crate) filling: FillOptions,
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
            Kind::Family(family, report) => {
                settings.command = Command::Sweep;
                settings.rule = family.first().rule.clone();
                settings.report = *report;
            }
            Kind::Comparison(subjects) => {
                settings.command = Command::Compare;
                settings.rule = settings.rule.max_memory(subject.rule().memory);
                let panels = subjects.iter().enumerate().map(|(source, subject)| Compared {
                    settings: Self::of(subject),
                    source,
                    source_name: String::new(),
                    values: Vec::new(),
                });
                settings.panels = panels.collect();
            }
            Kind::Placement(placement) => {
                settings.command = Command::Place;
                settings.rule = placement.rule.clone();
                settings.radius = Some(placement.window.radius);
                settings.filling.players = placement.players.clone();
                settings.filling.avoid = placement.avoid;
            }
            Kind::Values(values) => {
                settings.filling.mex = values.meaning == Meaning::Mex;
                settings.command =
                    if settings.filling.mex { Command::Place } else { Command::Board };
                settings.rule = values.rule.clone();
                settings.radius = Some(values.window.radius);
                if let Meaning::Of(value) = &values.meaning {
                    settings.filling.value = Some(value.clone());
                }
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
            Command::Sweep if !self.vary.is_empty() => {
                Family::check(&variation::names(&self.vary), &self.members, self.starts.as_ref())?;
            }
            Command::Compare => return self.check_theme().and_then(|()| self.style.check()),
            Command::Sweep => Sweep::check(&self.rule, &self.starts()?)?,
            Command::Place | Command::Board => self.fill().check()?,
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
        self.check_theme()?;
        self.check_query()?;
        for test in &self.style.highlights {
            self.rule.row_formula(test, self.columns()).map_err(|error| error.at("--highlight"))?;
        }
        self.style.check()
    }

    /// The columns of the subject's own table.
    fn columns(&self) -> &'static [&'static str] {
        match self.command {
            Command::Walk => WalkTable::COLUMNS,
            Command::Distance => DistanceTable::COLUMNS,
            Command::Sweep | Command::Compare => SweepTable::COLUMNS,
            Command::Place if !self.filling.mex => PlacementTable::COLUMNS,
            Command::Place | Command::Board => ValueTable::COLUMNS,
        }
    }

    /// What `place` or `board` is asked for.
    pub(crate) fn fill(&self) -> Fill<'_> {
        let is_place = self.command == Command::Place;
        Fill { options: &self.filling, rule: &self.rule, radius: self.radius, is_place }
    }

    /// Refuses a file of a theme that nobody has read.
    fn check_theme(&self) -> Result<()> {
        let Some(name) = &self.unread_theme else { return Ok(()) };
        Err(Error::request(format!(
            "theme {name}: the library opens no files, and nor does a picture's recipe; give the \
             theme with Recipe::custom_theme, or the file with --theme"
        )))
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
        let is_walk =
            *command == Command::Walk || (*command == Command::Distance && self.to.is_some());
        let has_expressions = matches!(query.terms, Terms::Of(_))
            || query.filter.is_some()
            || !query.more_columns.is_empty();
        let problem = match command {
            Command::Sweep if has_expressions || self.explain.is_some() => {
                "a sweep takes no --terms, --where, --add-column or --explain; choose its terms \
                 with --report, or one walk with --start"
            }
            Command::Sweep => return Ok(()),
            Command::Walk | Command::Place | Command::Board if query.terms.are_counts() => {
                "--terms at-distance and within-distance count distances; use `hoofprint distance`"
            }
            _ if is_walk => return query.check(rule, WalkTable::COLUMNS),
            _ if query.terms == Terms::Unvisited || self.explain.is_some() => {
                "--terms unvisited and --explain are about a walk, or a route of `distance --to`"
            }
            _ => return query.check(rule, self.columns()),
        };
        Err(Error::request(problem))
    }

    fn radius(&self) -> Result<u64> {
        Distances::check(&self.rule)?;
        let needed = self.to.map_or(Ok(0), |goal| Distances::radius_to(&self.rule, goal))?;
        let radius = self.radius.unwrap_or(needed.max(DEFAULT_RADIUS));
        limits::within(radius, 0, limits::RADIUS).map_err(|e| e.at(format!("--radius {radius}")))
    }

    fn starts(&self) -> Result<RangeInclusive<u64>> {
        self.starts
            .clone()
            .ok_or_else(|| Error::request("a sweep needs --starts, such as 1..1000, or --vary"))
    }

    pub(crate) fn compute(&self, monitor: &Monitor) -> Result<Subject> {
        let rule = &self.rule;
        Ok(match self.command {
            Command::Walk => Walk::with_monitor(rule, monitor)?.into(),
            Command::Distance => {
                let distances = Distances::with_monitor(rule, self.radius()?, monitor)?;
                match self.to {
                    Some(goal) => {
                        let goal = rule.squares().square(rule.locate(OptionName::To, goal)?);
                        let route = distances.route_with_monitor(goal, monitor)?;
                        Subject::routed(distances, route)
                    }
                    None => distances.into(),
                }
            }
            Command::Compare => {
                self.compare(monitor, |panel, monitor| panel.settings.compute(monitor))?
            }
            Command::Sweep if !self.vary.is_empty() => {
                let names = variation::names(&self.vary);
                let family = Family::of(names, &self.members, self.starts.clone(), monitor)?;
                Subject::reported_family(family, self.report)
            }
            Command::Sweep if self.report == Report::Largest => {
                Subject::reported(Sweep::with_largest(rule, self.starts()?, monitor)?, self.report)
            }
            Command::Sweep => {
                Subject::reported(Sweep::with_monitor(rule, self.starts()?, monitor)?, self.report)
            }
            Command::Place | Command::Board => self.fill().compute(monitor)?,
        })
    }

    /// The comparison of what `compute` makes of each panel.
    pub(crate) fn compare(
        &self,
        monitor: &Monitor,
        compute: impl Fn(&Compared, &Monitor) -> Result<Subject> + Sync,
    ) -> Result<Subject> {
        let places: Vec<usize> = (0..self.panels.len()).collect();
        let subjects =
            side_by_side(&places, "computing", monitor, Subject::bytes, |place, monitor| {
                let panel = &self.panels[*place];
                let blame = |error: Error| {
                    error.at(self.panel_name(*place, &panel.source_name, &panel.values))
                };
                compute(panel, monitor).map_err(blame)
            });
        Subject::compared(subjects?)
    }

    /// What an error or a warning calls the panel at `place`.
    pub(super) fn panel_name(&self, place: usize, source: &str, values: &[String]) -> String {
        let values = assignments(&variation::names(&self.vary), values);
        let about: Vec<&str> = [source, &values].into_iter().filter(|it| !it.is_empty()).collect();
        match about[..] {
            [] => format!("panel {}", letter(place)),
            _ => format!("panel {} ({})", letter(place), about.join(", ")),
        }
    }

    /// The value of the option `name`, if that has braces.
    pub(super) fn template(&self, name: &str) -> Option<String> {
        self.templates.iter().find(|(own, _)| *own == name).map(|(_, text)| text.clone())
    }

    /// Whether these settings still show the sequence of the entry whose settings are `own`.
    pub(super) fn show_sequence_of(&self, own: &Self) -> bool {
        let same_start = self.rule.start_square() == own.rule.start_square();
        if !self.vary.is_empty() || !own.vary.is_empty() {
            // Another range of the first name is another part of the same sequence.
            return variation::names(&self.vary) == variation::names(&own.vary)
                && self.vary[1..] == own.vary[1..]
                && self.templates == own.templates
                && self.command == own.command
                && self.report == own.report
                && self.starts == own.starts
                && same_start
                && self.rule.walks_like(&own.rule);
        }
        self.rule.walks_like(&own.rule)
            && match own.command {
                Command::Sweep if self.command == Command::Sweep => self.report == own.report,
                Command::Sweep => self.command == Command::Walk,
                Command::Place | Command::Board => {
                    self.command == own.command && self.fill().is_like(own.fill())
                }
                command => self.command == command && same_start,
            }
    }
}
