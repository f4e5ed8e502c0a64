//! A recipe, checked and resolved.

use std::collections::BTreeSet;
use std::sync::Mutex;

use super::catalogue::{self, Entry};
use super::command::Command;
use super::given::Recipe;
use super::members::PanelRecipe;
use super::option::OptionKind;
use super::output::Figure;
use super::settings::{Job, PanelSettings, Settings};
use super::{checks, members, options, stored};
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::base::parallel::side_by_side;
use crate::base::sync::locked;
use crate::board::Location;
use crate::compute::{Subject, Walk};
use crate::draw::font;
use crate::figure::{Credit, Font, Style};
use crate::rule::Rule;

/// A request that is known to make sense.
#[derive(Clone)]
pub(crate) struct Plan {
    pub(crate) settings: Settings,
    /// The options that were given, the entry's among them.
    pub(super) recipe: Recipe,
    /// The OEIS entry, as long as no option has turned its sequence into another.
    pub(crate) entry: Option<&'static Entry>,
    /// The entry that it was made from, whatever its options have made of that.
    pub(crate) source: Option<&'static Entry>,
    /// Those of a comparison.
    pub(super) panels: Vec<Plan>,
}

impl Recipe {
    /// The recipe with its command, laid over the entry that is its source, and that entry.
    pub(super) fn over_entry(&self) -> Result<(Self, Option<&'static Entry>)> {
        let recipe = self.clone().with_command();
        if recipe.given_command() == Some(Command::Compare) {
            return Ok((recipe, None));
        }
        if !recipe.panels.is_empty() {
            return Err(Error::request(
                "several sources make a comparison; set command = \"compare\"",
            ));
        }
        Ok(match recipe.source.as_deref().map(catalogue::find).transpose()? {
            Some(entry) => (recipe.over_source(&entry.recipe), Some(entry)),
            None => (recipe, None),
        })
    }
}

/// Credits `entry` in `settings` if they still show its sequence, and says whether they do.
fn credit(settings: &mut Settings, entry: &Entry) -> Result<bool> {
    let own = entry.recipe.settings()?;
    if !settings.show_sequence_of(&own) {
        return Ok(false);
    }
    let is_one_of_many = matches!((&settings.job, &own.job), (Job::Walk, Job::Sweep(_)));
    settings.style.credit = Some(Credit {
        id: entry.id.clone(),
        authors: entry.authors.clone(),
        is_whole: !is_one_of_many,
        query: own.query,
    });
    if is_one_of_many {
        // Without its start, it would read back as the whole sweep.
        settings.rule.start = Some(Location::Square(settings.rule.start_square()));
    }
    Ok(true)
}

impl Plan {
    pub(crate) fn new(recipe: &Recipe) -> Result<Self> {
        let (recipe, source) = recipe.over_entry()?;
        let mut settings = recipe.settings()?;
        let entry = match source {
            Some(entry) if credit(&mut settings, entry)? => source,
            _ => None,
        };
        members::check_names(&recipe.variation(), settings.command())?;
        if recipe.needs_trace && !matches!(settings.job, Job::Trace(_) | Job::Compare(_)) {
            return Err(checks::misused_trace());
        }
        if let Job::Family(job) = &mut settings.job {
            job.members = members::family(&recipe, &job.variation)?.into();
        }
        settings.check()?;
        let mut plan = Self { settings, recipe, entry, source, panels: Vec::new() };
        if plan.settings.command() == Command::Compare {
            plan.add_panels()?;
        }
        Ok(plan)
    }

    /// Plans each panel of a comparison.
    fn add_panels(&mut self) -> Result<()> {
        let settings = &mut self.settings;
        for PanelRecipe { recipe, source, values } in members::panels(&self.recipe, settings)? {
            let source_name = recipe.name.clone().or(recipe.source.clone()).unwrap_or_default();
            let plan = recipe.check_panel().and_then(|()| Self::new(&recipe)).map_err(|error| {
                error.at(settings.panel_name(self.panels.len(), &source_name, &values))
            })?;
            settings.style.panels.push(plan.settings.style.clone());
            if let Job::Compare(job) = &mut settings.job {
                let settings = plan.settings.clone();
                job.panels.push(PanelSettings { settings, source, source_name, values });
            }
            self.panels.push(plan);
        }
        if members::title_is_varied(settings) {
            settings.style.title = None;
        }
        // These are the panels' own.
        settings.style.marks.clear();
        settings.style.highlights.clear();
        settings.style.close_ups.clear();
        Ok(())
    }

    /// Does the slow work. Gives its result, and warnings about how a trace was read.
    pub(crate) fn compute(&self, monitor: &Monitor) -> Result<(Subject, Vec<String>)> {
        let rule = &self.settings.rule;
        let subject = match &self.settings.job {
            Job::Compare(_) => return self.compare(monitor),
            Job::Trace(options) => {
                let trace = self.recipe.trace.as_ref();
                let trace = trace.ok_or_else(|| Error::request("the trace is not at hand"))?;
                return trace.read(rule, options, monitor);
            }
            Job::Walk => Walk::with_monitor(rule, monitor).map(Subject::from),
            Job::Distance(job) => job.compute(rule, monitor),
            Job::Sweep(job) => job.compute(rule, monitor),
            Job::Family(job) => job.compute(monitor),
            Job::Place(job) => job.compute(rule, monitor),
            Job::Board(job) => job.compute(rule, monitor),
        };
        Ok((subject.map_err(|error| self.blame(error))?, Vec::new()))
    }

    fn compare(&self, monitor: &Monitor) -> Result<(Subject, Vec<String>)> {
        let warnings = Mutex::new(BTreeSet::new());
        let compute = |&index: &usize, monitor: &Monitor| {
            let (subject, own) = self.panels[index].compute(monitor).map_err(|error| {
                let PanelSettings { source_name, values, .. } = &self.settings.panels()[index];
                error.at(self.settings.panel_name(index, source_name, values))
            })?;
            locked(&warnings).extend(own);
            Ok(subject)
        };
        let indices: Vec<usize> = (0..self.panels.len()).collect();
        let subjects = side_by_side(&indices, "computing", monitor, Subject::bytes, compute)?;
        Ok((Subject::compared(subjects)?, locked(&warnings).iter().cloned().collect()))
    }

    /// `error`, with the option whose expression failed. A running expression does not know that.
    pub(super) fn blame(&self, error: Error) -> Error {
        let mut options = options::taken(&self.settings).filter(|it| it.kind.has_expressions());
        let holder = options
            .find(|option| (option.write)(&self.settings).iter().any(|value| error.is_in(value)));
        match holder {
            Some(option) => error.about(option.id),
            None => error,
        }
    }

    /// Whether the two plans have the same subject.
    pub(super) fn computes_like(&self, other: &Self) -> bool {
        if !self.panels.is_empty() || !other.panels.is_empty() {
            let mut pairs = self.panels.iter().zip(&other.panels);
            return self.panels.len() == other.panels.len()
                && pairs.all(|(own, other)| own.computes_like(other));
        }
        let (own_settings, other_settings) = (&self.settings, &other.settings);
        options::deciding(own_settings)
            .all(|option| (option.write)(own_settings) == (option.write)(other_settings))
            && own_settings.variation() == other_settings.variation()
            && own_settings.rule.values == other_settings.rule.values
            && self.recipe.trace == other.recipe.trace
    }

    /// The entry whose walk this is, though it was not asked for by its A-number. Of several, it is
    /// the one that has the same terms, or else the one that lists the squares.
    #[cfg(feature = "cli")]
    pub(crate) fn namesake(&self) -> Option<&'static Entry> {
        let own = &self.settings;
        if !matches!(own.job, Job::Walk) {
            return None;
        }
        let walks = catalogue::all()
            .iter()
            .filter(|entry| entry.recipe.given_command().unwrap_or_default() == Command::Walk);
        let alike = walks.filter_map(|entry| {
            let settings = entry.recipe.settings().ok()?;
            let is_alike = own.rule.walks_like(&settings.rule)
                && own.rule.start_square() == settings.rule.start_square();
            let rank = (!own.show_sequence_of(&settings), settings.query != Default::default());
            is_alike.then_some((rank, entry))
        });
        alike.min_by_key(|(rank, _)| *rank).map(|(_, entry)| entry)
    }

    /// What is allowed in the request, but may not be what was meant.
    pub(crate) fn warnings(&self) -> Vec<String> {
        if !self.panels.is_empty() {
            return self.warnings_of_panels();
        }
        let Settings { job, rule, style, .. } = &self.settings;
        let mut warnings: Vec<String> = self.cells_without_brackets().collect();
        if let Some(Font::Needed(name)) = &style.theme.font {
            warnings.push(format!(
                "this picture needs the font {name}, and is drawn in the embedded one instead; give \
                 its theme file with --theme"
            ));
        }
        warnings.extend(style.language.warning().into_iter().chain(missing_letter(style)));
        let of_values = rule.values.iter().flat_map(|values| values.warnings());
        warnings.extend(of_values.map(|warning| format!("--values: {warning}")));
        warnings.extend(match job {
            Job::Walk | Job::Sweep(_) => hampered_rider(rule),
            Job::Family(job) => job.members.iter().find_map(|member| hampered_rider(&member.rule)),
            Job::Place(job) => job.warning(rule),
            Job::Board(job) => job.warning(rule),
            Job::Trace(_) | Job::Distance(_) | Job::Compare(_) => None,
        });
        warnings
    }

    fn warnings_of_panels(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        for warning in self.panels.iter().flat_map(Self::warnings) {
            if !warnings.contains(&warning) {
                warnings.push(warning);
            }
        }
        if self.panels.iter().any(|panel| !panel.settings.style.close_ups.is_empty()) {
            warnings.push("--close-up: a comparison has none; try --crop or --mark".to_owned());
        }
        warnings
    }

    /// A warning for each square such as `3,400`, which may have been meant as a cell.
    fn cells_without_brackets(&self) -> impl Iterator<Item = String> {
        let locations = options::taken(&self.settings).filter(|it| it.kind == OptionKind::Location);
        locations.filter_map(|option| {
            let (flag, text) = (option.id, self.recipe.get(option.id)?.trim());
            let square = text.replace(',', "");
            (text.matches(',').count() == 1 && !text.contains(['(', '{'])).then(|| {
                format!("{flag} {text} is square {square}; for the cell, write {flag} '({text})'")
            })
        })
    }

    /// The figure of `subject`, which carries this plan as it was typed.
    pub(crate) fn figure(&self, subject: &Subject, monitor: &Monitor) -> Result<Figure> {
        Figure::carrying(Some(self.stored()), subject, &self.settings.style, monitor)
    }

    pub(crate) fn stored(&self) -> String {
        let mut text = self.stored_with(self.entry);
        // Each source is stored as its first panel, since what is varied is then set again.
        let mut sources = 0;
        for (plan, panel) in self.panels.iter().zip(self.settings.panels()) {
            if panel.source == sources {
                text += &stored::panel(&plan.stored_with(plan.source));
                sources += 1;
            }
        }
        text
    }

    fn stored_with(&self, source: Option<&Entry>) -> String {
        let source = source.map(|entry| entry.id.as_str());
        stored::recipe(&self.settings, source, &self.recipe)
    }
}

/// A warning if the messages of `style` have letters that no font has.
fn missing_letter(style: &Style) -> Option<String> {
    let text = style.language.own_lines().collect::<Vec<_>>().join(" ");
    let lack = font::lack(&text, style.theme.face())?;
    Some(format!("--language: {lack}; give a theme with a font that lacks none"))
}

/// A warning if `rule` has a rider that never rides.
fn hampered_rider(rule: &Rule) -> Option<String> {
    (rule.can_be_blocked() && rule.only.is_empty()).then(|| {
        format!(
            "with no --only, the {} takes only the first square of each line, and so never \
             rides; add --slide any to let it go further",
            rule.piece.described()
        )
    })
}
