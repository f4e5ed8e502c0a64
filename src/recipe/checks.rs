//! Refuses a request that has no meaning, and an output that it cannot have, before any slow work.

use super::command::Command;
use super::output::Format;
use super::settings::{Job, NamedFiles, Settings};
use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::base::monitor::Monitor;
use crate::base::option_name::OptionName::{
    self, AddColumn, Explain, Highlight, Language, Report, Start, Starts, Steps, Theme, Values,
    Where,
};
use crate::compute::{DistanceTable, PlacementTable, SweepTable, Terms, ValueTable, WalkTable};
use crate::figure::{AnimationKind, FamilyScene};
use crate::rule::Rule;

impl NamedFiles {
    /// Refuses a file that nobody has read.
    fn check(&self, rule: &Rule) -> Result<()> {
        const UNREAD: &str = "the library opens no files, and nor does a picture's recipe";
        if rule.values.is_none() && self.values.is_some() {
            let advice = "; give the terms with Recipe::values, or the file with ";
            return Err(Error::request(message![UNREAD, advice, Values]).at(Values.key()));
        }
        if rule.values.is_none() && self.needs_values {
            let problem = "this picture was drawn with a file of values, and needs that file";
            return Err(Error::request(message![problem, "; add ", Values, " FILE"]));
        }
        if let Some(name) = &self.unread_language {
            let advice = "; give the messages with Recipe::language, or the file with ";
            let problem = message![UNREAD, advice, Language];
            return Err(Error::request(problem).at(format!("language {name}")));
        }
        let Some(name) = &self.unread_theme else { return Ok(()) };
        let advice = "; give the theme with Recipe::custom_theme, or the file with ";
        Err(Error::request(message![UNREAD, advice, Theme]).at(format!("theme {name}")))
    }
}

/// The error for a trace that is given a start, or is to be anything but a walk.
pub(super) fn misused_trace() -> Error {
    Error::request(message![
        "a trace is one walk with its own start, so ",
        Start,
        " and ",
        Starts,
        " have no meaning; ",
        Steps,
        " A..B draws a part of it",
    ])
}

impl Settings {
    pub(super) fn check(&self) -> Result<()> {
        let rule = &self.rule;
        self.files.check(rule)?;
        match &self.job {
            Job::Trace(_) if rule.start.is_some() => return Err(misused_trace()),
            Job::Place(_) | Job::Board(_) if rule.start.is_some() => {
                return Err(Error::request(message![
                    "the board is filled from its first square, so ",
                    Start,
                    " has no meaning; leave it out",
                ]));
            }
            Job::Walk | Job::Trace(_) => rule.check().map(drop)?,
            Job::Distance(job) => job.check(rule)?,
            Job::Sweep(job) => job.check(rule)?,
            Job::Family(job) => job.check()?,
            Job::Place(job) => job.check(rule)?,
            Job::Board(job) => job.check(rule)?,
            // Each panel is checked as a request of its own.
            Job::Compare(_) => return self.style.check(),
        }
        self.check_query()?;
        for test in &self.style.highlights {
            rule.row_formula(test, self.columns()).map_err(|error| error.at_option(Highlight))?;
        }
        self.style.check()
    }

    /// The columns of the subject's own table.
    fn columns(&self) -> &'static [&'static str] {
        match &self.job {
            Job::Walk | Job::Trace(_) => WalkTable::COLUMNS,
            Job::Distance(_) => DistanceTable::COLUMNS,
            Job::Sweep(_) | Job::Family(_) | Job::Compare(_) => SweepTable::COLUMNS,
            Job::Place(job) if !job.mex => PlacementTable::COLUMNS,
            Job::Place(_) | Job::Board(_) => ValueTable::COLUMNS,
        }
    }

    /// Refuses a query that the subject's table cannot answer.
    fn check_query(&self) -> Result<()> {
        let Self { query, rule, explain, .. } = self;
        let terms = OptionName::Terms;
        let is_walk = match &self.job {
            Job::Distance(job) => job.to.is_some(),
            _ => self.command() == Command::Walk,
        };
        match self.command() {
            Command::Sweep => self.check_no_query(),
            command if command != Command::Distance && query.terms.are_counts() => {
                Err(Error::request(message![
                    terms,
                    " at-distance and within-distance count distances; use `hoofprint distance`",
                ]))
            }
            _ if is_walk => query.check(rule, WalkTable::COLUMNS),
            _ if query.terms == Terms::Unvisited || explain.is_some() => {
                let about_walks = " are about a walk, or a route of `distance --to`";
                let error =
                    Error::request(message![terms, " unvisited and ", Explain, about_walks]);
                Err(error.about(if explain.is_some() { Explain } else { terms }))
            }
            _ => query.check(rule, self.columns()),
        }
    }

    /// Refuses any query, since a sweep answers none.
    fn check_no_query(&self) -> Result<()> {
        let terms = OptionName::Terms;
        let asked = [
            (terms, matches!(self.query.terms, Terms::Of(_))),
            (Where, self.query.filter.is_some()),
            (AddColumn, !self.query.more_columns.is_empty()),
            (Explain, self.explain.is_some()),
        ];
        let Some((option, _)) = asked.into_iter().find(|(_, is_asked)| *is_asked) else {
            return Ok(());
        };
        let refused = message![terms, ", ", Where, ", ", AddColumn, " or ", Explain];
        let advice = message!["; choose its terms with ", Report, ", or one walk with ", Start];
        Err(Error::request(message!["a sweep takes no ", refused, advice]).about(option))
    }

    /// Refuses an output in `format` that no such request can have.
    pub(crate) fn check_output(&self, format: Format) -> Result<()> {
        let is_slides = format == Format::Pdf && self.style.animation == AnimationKind::Slides;
        if format == Format::Gif || is_slides {
            self.check_animation()?;
        }
        if format.is_picture() {
            self.check_picture()?;
        }
        if format == Format::BFile && self.command() == Command::Compare {
            return Err(Error::request(
                "a comparison has no b-file; write a CSV, or use `hoofprint sweep --vary`",
            ));
        }
        Ok(())
    }

    /// Refuses a picture whose size `format` or the memory budget cannot hold.
    pub(crate) fn check_size(&self, format: Format, monitor: &Monitor) -> Result<()> {
        let least = || self.style.width_pixels().map(|width| (width, 1));
        let size = self.style.fixed_size().or_else(least);
        size.map_or(Ok(()), |size| format.check_size(size, monitor))
    }

    fn check_animation(&self) -> Result<()> {
        const STILL: &str = "a sweep has no animation; write a PNG or an SVG, or ";
        let is_sweep = |settings: &Self| settings.command() == Command::Sweep;
        let has_only_sweeps = match &self.job {
            Job::Family(_) => {
                let advice = "race its walks with `hoofprint compare --vary`";
                return Err(Error::request(message![STILL, advice]));
            }
            Job::Compare(job) => job.panels.iter().all(|panel| is_sweep(&panel.settings)),
            _ => is_sweep(self),
        };
        if has_only_sweeps {
            return Err(Error::request(message![STILL, "animate one walk with ", Start]));
        }
        self.style.fixed_size().map_or(Ok(()), crate::render::check_frame_size)
    }

    fn check_picture(&self) -> Result<()> {
        if let Job::Family(job) = &self.job {
            FamilyScene::check(job.walks(), &self.style)?;
        }
        self.panels().iter().try_for_each(|panel| panel.settings.check_picture())
    }
}
