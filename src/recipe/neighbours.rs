//! The recipes that lie one click from another: a smaller one, a larger one, one of its walks.

use super::command::Command;
use super::given::Recipe;
use super::options::{self, COMMAND, VARY};
use super::plan::Plan;
use super::settings::Job;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::option_name::OptionName::{MaxSteps, Radius, Start, Starts, To};
use crate::compute::{Outcome, Subject};
use crate::figure::Facts;

/// The steps of a preview's walk, and of each walk of its sweep.
const PREVIEW_STEPS: u64 = 20_000;
/// The same where each step is a search.
const PREVIEW_SEARCHES: u64 = 2_000;
const PREVIEW_STARTS: u64 = 1_000;
/// The radius of a preview in which each cell has a number, and of one of a placement.
const PREVIEW_RADIUS: u64 = 100;
const PREVIEW_PLACEMENT_RADIUS: u64 = 600;

impl Recipe {
    /// The same recipe with its OEIS entry's options in place of that entry, so that they are
    /// among its [pairs](Self::pairs).
    ///
    /// # Errors
    /// If the source is no entry.
    pub fn without_entry(&self) -> Result<Self> {
        let (mut recipe, entry) = self.over_entry()?;
        if entry.is_some() {
            recipe.source = None;
        }
        Ok(recipe.with_command())
    }

    /// A recipe of `command` that keeps this one's board, piece, rule and look, as far as they apply.
    ///
    /// ```
    /// use hoofprint::{Command, Recipe};
    ///
    /// let distances = Recipe::sequence("A333714")?.recast(Command::Distance)?;
    /// assert_eq!(distances.to_command()?, "hoofprint distance --piece king");
    /// # Ok::<(), hoofprint::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the source is no entry.
    pub fn recast(&self, command: Command) -> Result<Self> {
        let old = self.without_entry()?.spelled_out();
        let mut new = Self::empty().computing(command);
        new.rule = old.rule.clone();
        for option in old.given_options().filter(|option| option.applies_to(command)) {
            let values = old.values_of(option.id).unwrap_or_default();
            // A window, a query or a mark is about one subject, and braces need their variation.
            let is_general = matches!(option.heading(), "Board and piece" | "Rule" | "Look");
            if is_general && options::template(option, values).is_none() {
                new.set(option, values)?;
            }
        }
        if command == Command::Sweep {
            new = new.without(Start).with(Starts, format!("1..{PREVIEW_STARTS}"));
        }
        Ok(new)
    }

    /// A recipe like this one that is quick to compute, to show while this one is not ready. `None`
    /// if this one is no larger.
    ///
    /// ```
    /// use hoofprint::Recipe;
    ///
    /// let preview = Recipe::from_command("distance --radius 5000")?.preview()?.unwrap();
    /// assert_eq!(preview.to_command()?, "hoofprint distance --radius 100");
    /// assert!(preview.preview()?.is_none());
    /// # Ok::<(), hoofprint::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the recipe is wrong or past a limit.
    pub fn preview(&self) -> Result<Option<Self>> {
        let settings = Plan::new(self)?.settings;
        let rule = &settings.rule;
        let steps = if rule.searches() { PREVIEW_SEARCHES } else { PREVIEW_STEPS };
        let budget = rule.max_steps.map_or(steps, |given| given.min(steps));
        let shorter = self.clone().with(MaxSteps, budget);
        let within = |most: u64| match settings.radius() {
            Some(radius) if radius > most => self.without(To).with(Radius, most),
            _ => self.clone(),
        };
        let starts = match &settings.job {
            Job::Sweep(job) => job.starts.clone(),
            Job::Family(job) => job.starts.clone(),
            _ => None,
        };
        let preview = match (&settings.job, starts) {
            (_, Some(starts)) => {
                let (low, high) = starts.into_inner();
                shorter.with(Starts, format!("{low}..{}", high.min(low + PREVIEW_STARTS - 1)))
            }
            (Job::Walk | Job::Family(_), _) => shorter,
            (Job::Place(job), _) if !job.mex => within(PREVIEW_PLACEMENT_RADIUS),
            // A route around obstacles may need the whole window.
            (Job::Distance(job), _)
                if job.obstacles.is_some() && settings.radius() > Some(PREVIEW_RADIUS) =>
            {
                within(PREVIEW_RADIUS).without(To)
            }
            _ => within(PREVIEW_RADIUS),
        };
        Ok((preview.pairs() != self.pairs()).then_some(preview))
    }

    /// The recipe that goes on from `subject`, which this one has computed: ten times the steps of a
    /// walk that is still moving, twice the radius, or twice the starts. `None` if there is no more.
    ///
    /// # Errors
    /// If the recipe is wrong or past a limit.
    pub fn further(&self, subject: &Subject) -> Result<Option<Self>> {
        let settings = Plan::new(self)?.settings;
        let grown = |now: u64, times: u64, limit: u64| {
            Some((now.max(1) * times).min(limit)).filter(|more| *more > now)
        };
        let wider = |limit: u64| {
            let radius = grown(settings.radius()?, 2, limit)?;
            Some(self.clone().with(Radius, radius))
        };
        Ok(match &settings.job {
            Job::Walk => subject
                .walk()
                .filter(|walk| walk.outcome() == Outcome::StillMoving)
                .and_then(|walk| grown(walk.steps(), 10, limits::STEPS))
                .map(|steps| self.clone().with(MaxSteps, steps)),
            Job::Sweep(job) => job.starts.clone().and_then(|starts| {
                let (low, high) = starts.into_inner();
                let count = grown(high - low + 1, 2, limits::STARTS)?;
                Some(self.clone().with(Starts, format!("{low}..{}", low + count - 1)))
            }),
            Job::Place(job) if !job.mex => wider(limits::PLACEMENT_RADIUS),
            _ => wider(limits::RADIUS),
        })
    }

    /// The recipe of the one walk of this sweep that a scene's `facts` are about. `None` if they are
    /// about no walk of a sweep.
    ///
    /// # Errors
    /// If the recipe is wrong or past a limit.
    pub fn walk_of(&self, facts: &Facts) -> Result<Option<Self>> {
        let Plan { settings, recipe, entry, .. } = Plan::new(self)?;
        let walk = match (&settings.job, facts.walk()) {
            (Job::Sweep(job), _) => {
                if !job.starts.as_ref().is_some_and(|starts| starts.contains(&facts.square())) {
                    return Ok(None);
                }
                // One start makes a walk of an entry's sweep, which then keeps its credit.
                if entry.is_some() {
                    let sweep = self.without(COMMAND.id).without(Starts);
                    return Ok(Some(sweep.with(Start, facts.square())));
                }
                recipe.with(Start, facts.square())
            }
            (Job::Family(job), Some(index)) => {
                let each = job.walks() / job.members.len() as u64;
                let member = job.members.get((index as u64 / each) as usize);
                let member = member.ok_or_else(|| Error::request("the sweep has no such walk"))?;
                let walk = recipe.member(&job.variation, Command::Sweep, &member.values)?;
                if job.starts.is_some() { walk.with(Start, facts.square()) } else { walk }
            }
            _ => return Ok(None),
        };
        let mut walk = walk.without(VARY.id).computing(Command::Sweep);
        walk.source = None;
        walk.recast(Command::Walk).map(Some)
    }
}
