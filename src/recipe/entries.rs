//! What there is to tell about an entry of the catalogue.

use super::catalogue::{self, Entry};
use super::given::Recipe;
use super::job::FamilyJob;
use super::plan::Plan;
use super::settings::{Job, Settings};
use crate::compute::{Meaning, Report};
use crate::figure::words::{AxisName, BoardName, Clause, Moves, Phrase, Safety};

impl Entry {
    /// Every entry that hoofprint knows, by A-number.
    pub fn all() -> &'static [Self] {
        catalogue::all()
    }

    /// Its A-number, such as `A316667`.
    pub fn a_number(&self) -> &str {
        &self.id
    }

    /// hoofprint's own short name for it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Who gave it to the OEIS.
    pub fn author(&self) -> &str {
        &self.author
    }

    /// What it computes.
    #[cfg(feature = "cli")]
    pub(crate) fn command(&self) -> super::Command {
        self.recipe.given_command().unwrap_or_default()
    }

    /// The recipe that draws it.
    pub(crate) fn recipe(&self) -> Recipe {
        Recipe::from_source(&self.id)
    }

    /// Its board, its rule and its terms, in one line. The wording may change.
    pub fn rule(&self) -> String {
        let plan = Plan::new(&self.recipe()).expect("the catalogue is valid");
        rule_in_words(&plan.settings)
    }
}

fn rule_in_words(Settings { job, rule, style, .. }: &Settings) -> String {
    let players = if let Job::Place(job) = job { job.pieces(rule) } else { Vec::new() };
    let subject = match job {
        Job::Family(job) => return family_in_words(job),
        Job::Distance(_) => {
            format!("Each square has the fewest {} moves to it.", rule.piece.english())
        }
        Job::Place(job) if job.mex => Clause::values(rule, &Meaning::Mex).english(),
        Job::Place(job) => Safety::of(&players, job.avoid).english(),
        Job::Board(job) => Clause::values(rule, &job.meaning(rule)).english(),
        _ => Moves::of(rule).english(),
    };
    let report = if let Job::Sweep(job) = job { Some(job.report) } else { None };
    let terms = match report {
        Some(Report::End) => Some("The terms are the end from each start.".to_owned()),
        Some(Report::Steps) => Some("The terms are the steps from each start.".to_owned()),
        Some(Report::Squares) => Some("The terms count the squares from each start.".to_owned()),
        _ => Clause::terms(rule, &players, style).map(|terms| terms.english()),
    };
    let terms = terms.map(|terms| format!(" {terms}")).unwrap_or_default();
    format!("{}: {subject}{terms}", BoardName::of(rule.squares()).english())
}

fn family_in_words(FamilyJob { variation, members, report, .. }: &FamilyJob) -> String {
    let varied: Vec<String> = variation.varied.iter().map(ToString::to_string).collect();
    let uses = variation.templates.iter().map(|(flag, text)| format!(" with {flag} {text}"));
    format!(
        "{}: {} for {}{}",
        BoardName::of(members[0].rule.squares()).english(),
        AxisName::Report { report: *report, is_logarithmic: false }.english(),
        varied.join(", "),
        uses.collect::<String>()
    )
}
