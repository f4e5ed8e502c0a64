//! The typed values of a request: those that all jobs share, and those of its own kind of job.

use super::command::Command;
use super::job::{BoardJob, DistanceJob, FamilyJob, PlaceJob, SweepJob};
use super::variation::Variation;
use crate::base::words::assignments;
use crate::board::Location;
use crate::compute::{Kind, Meaning, Origin, Place, Query, Subject, Terms};
use crate::figure::Style;
use crate::figure::words::letter;
use crate::read::TraceOptions;
use crate::rule::Rule;

/// The value of every option that means something to a request.
#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    pub(crate) job: Job,
    pub(crate) rule: Rule,
    pub(crate) query: Query,
    pub(crate) explain: Option<Place>,
    pub(crate) style: Style,
    pub(crate) files: NamedFiles,
}

/// What is computed, with the values that only that kind of job has.
#[derive(Clone, Debug, Default)]
pub(crate) enum Job {
    #[default]
    Walk,
    /// A walk whose steps come from a user's file, not from the rule.
    Trace(TraceOptions),
    Distance(DistanceJob),
    Sweep(SweepJob),
    Family(FamilyJob),
    Place(PlaceJob),
    Board(BoardJob),
    Compare(CompareJob),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct CompareJob {
    pub(crate) variation: Variation,
    pub(crate) panels: Vec<PanelSettings>,
}

/// One panel of a comparison.
#[derive(Clone, Debug)]
pub(crate) struct PanelSettings {
    pub(crate) settings: Settings,
    /// Which of the comparison's sources it is made of, and what the user called that.
    pub(crate) source: usize,
    pub(crate) source_name: String,
    /// Those of the varied names.
    pub(crate) values: Vec<String>,
}

/// The files that options name.
#[derive(Clone, Debug, Default)]
pub(crate) struct NamedFiles {
    /// The file of values. Whoever reads it puts its terms in the rule.
    pub(super) values: Option<String>,
    /// Whether the recipe is that of a picture which was drawn with such a file.
    pub(super) needs_values: bool,
    /// The file of the theme, until it is read.
    pub(super) unread_theme: Option<String>,
    /// The same of the language.
    pub(super) unread_language: Option<String>,
}

impl Job {
    /// The job of `command`, with its defaults.
    pub(super) fn new(command: Command, is_trace: bool, variation: Variation) -> Self {
        match command {
            Command::Walk if is_trace => Self::Trace(TraceOptions::default()),
            Command::Walk => Self::Walk,
            Command::Distance => Self::Distance(DistanceJob::default()),
            Command::Sweep if variation.varied.is_empty() => Self::Sweep(SweepJob::default()),
            Command::Sweep => Self::Family(FamilyJob { variation, ..FamilyJob::default() }),
            Command::Place => Self::Place(PlaceJob::default()),
            Command::Board => Self::Board(BoardJob::default()),
            Command::Compare => Self::Compare(CompareJob { variation, panels: Vec::new() }),
        }
    }

    /// The job that computes `subject` again.
    fn of(subject: &Subject) -> Self {
        match &subject.kind {
            Kind::Walk(walk) if walk.origin == Origin::Rule => Self::Walk,
            Kind::Walk(_) => Self::Trace(TraceOptions::default()),
            Kind::Distances(distances, route) => Self::Distance(DistanceJob {
                radius: Some(distances.radius),
                to: route.as_ref().map(|route| Location::Square(route.end())),
                obstacles: distances.obstacles.as_ref().map(|(test, _)| test.clone()),
            }),
            Kind::Sweep(sweep, report) => {
                Self::Sweep(SweepJob { starts: Some(sweep.starts.clone()), report: *report })
            }
            Kind::Family(_, report) => {
                Self::Family(FamilyJob { report: *report, ..FamilyJob::default() })
            }
            Kind::Comparison(subjects) => {
                let panels = subjects.iter().enumerate().map(|(source, subject)| PanelSettings {
                    settings: Settings::of(subject),
                    source,
                    source_name: String::new(),
                    values: Vec::new(),
                });
                Self::Compare(CompareJob { panels: panels.collect(), ..CompareJob::default() })
            }
            Kind::Placement(placement) => Self::Place(PlaceJob {
                radius: Some(placement.window.radius),
                players: placement.players.clone(),
                avoid: placement.avoid,
                mex: false,
            }),
            Kind::Values(values) => {
                let radius = Some(values.window.radius);
                match &values.meaning {
                    Meaning::Mex => {
                        Self::Place(PlaceJob { radius, mex: true, ..PlaceJob::default() })
                    }
                    Meaning::Of(value) => {
                        Self::Board(BoardJob { radius, value: Some(value.clone()) })
                    }
                    Meaning::File | Meaning::Numbering => {
                        Self::Board(BoardJob { radius, value: None })
                    }
                }
            }
        }
    }
}

impl Settings {
    /// The settings that compute `subject` again.
    pub(crate) fn of(subject: &Subject) -> Self {
        let rule = match subject.kind {
            Kind::Comparison(_) => Rule::new().max_memory(subject.rule().memory),
            _ => subject.rule().clone(),
        };
        Self { job: Job::of(subject), rule, ..Self::default() }
    }

    pub(crate) fn command(&self) -> Command {
        match self.job {
            Job::Walk | Job::Trace(_) => Command::Walk,
            Job::Distance(_) => Command::Distance,
            Job::Sweep(_) | Job::Family(_) => Command::Sweep,
            Job::Place(_) => Command::Place,
            Job::Board(_) => Command::Board,
            Job::Compare(_) => Command::Compare,
        }
    }

    pub(crate) fn is_trace(&self) -> bool {
        matches!(self.job, Job::Trace(_))
    }

    /// What is varied. It is empty unless the job is a family or a comparison.
    pub(super) fn variation(&self) -> &Variation {
        static NONE: Variation = Variation { varied: Vec::new(), templates: Vec::new() };
        match &self.job {
            Job::Family(job) => &job.variation,
            Job::Compare(job) => &job.variation,
            _ => &NONE,
        }
    }

    /// The panels of a comparison. Any other job has none.
    pub(crate) fn panels(&self) -> &[PanelSettings] {
        if let Job::Compare(job) = &self.job { &job.panels } else { &[] }
    }

    /// The radius of the window, given or automatic, if the job has one.
    pub(super) fn radius(&self) -> Option<u64> {
        match &self.job {
            Job::Distance(job) => job.radius(&self.rule).ok(),
            Job::Place(job) => Some(job.radius()),
            Job::Board(job) => job.radius(&self.rule).ok(),
            _ => None,
        }
    }

    /// Whether an option has said how much is computed, and so how long its table is.
    #[cfg(feature = "cli")]
    pub(crate) fn has_asked_length(&self) -> bool {
        match &self.job {
            Job::Walk => self.rule.max_steps.is_some(),
            Job::Trace(_) => false,
            Job::Distance(job) => job.radius.is_some(),
            Job::Place(job) => job.radius.is_some(),
            Job::Board(job) => job.radius.is_some(),
            Job::Sweep(_) | Job::Family(_) | Job::Compare(_) => true,
        }
    }

    /// What an error calls the panel at `index`.
    pub(super) fn panel_name(&self, index: usize, source: &str, values: &[String]) -> String {
        let values = assignments(&self.variation().names(), values);
        let about: Vec<&str> = [source, &values].into_iter().filter(|it| !it.is_empty()).collect();
        match about[..] {
            [] => format!("panel {}", letter(index)),
            _ => format!("panel {} ({})", letter(index), about.join(", ")),
        }
    }

    /// What the terms are and which rows give them, however that is spelled.
    fn picked_terms(&self) -> [String; 2] {
        let column = match self.job {
            Job::Distance(_) => "distance",
            Job::Place(PlaceJob { mex: false, .. }) => "player",
            Job::Place(_) | Job::Board(_) => "value",
            _ => "n",
        };
        let terms = match &self.query.terms {
            Terms::Key if column == "n" && !self.rule.prefer[0].is_by_number() => "key".to_owned(),
            Terms::Squares | Terms::Key => column.to_owned(),
            other => other.to_string(),
        };
        let filter = self.query.filter.as_ref().map(ToString::to_string).unwrap_or_default();
        [terms, filter].map(|text| text.replace(char::is_whitespace, ""))
    }

    /// Whether these settings still show the sequence of the entry whose settings are `entry`.
    pub(super) fn show_sequence_of(&self, entry: &Self) -> bool {
        let rule = &self.rule;
        let same_start = rule.start_square() == entry.rule.start_square();
        rule.walks_like(&entry.rule)
            && self.picked_terms() == entry.picked_terms()
            && self.query.transforms == entry.query.transforms
            && match (&self.job, &entry.job) {
                (Job::Walk, Job::Walk) => same_start,
                (Job::Distance(job), Job::Distance(other)) => {
                    same_start && job.obstacles == other.obstacles
                }
                (Job::Walk, Job::Sweep(_)) => true,
                (Job::Sweep(job), Job::Sweep(other)) => job.report == other.report,
                (Job::Family(job), Job::Family(other)) => job.is_like(other) && same_start,
                (Job::Place(job), Job::Place(other)) => job.is_like(other, rule),
                (Job::Board(job), Job::Board(other)) => job.value == other.value,
                _ => false,
            }
    }
}
