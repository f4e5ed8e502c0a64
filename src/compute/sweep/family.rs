//! The walks of many rules that differ in a few named values.

use std::fmt;
use std::ops::RangeInclusive;

use super::endings::{Ending, Sweep};
use super::field::Report;
use super::record::Sought;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::message::message;
use crate::base::monitor::Monitor;
use crate::base::option_name::OptionName;
use crate::base::parallel::side_by_side;
use crate::base::words::{assignments, grouped};
use crate::rule::Rule;

/// Up to this budget a rule's one walk is looked at for a period unasked, as its trail is small.
const LONGEST_KEPT: u64 = 100_000_000;

/// One rule of a family, with its value for each of the family's names.
#[derive(Clone, Debug)]
pub(crate) struct Member {
    pub(crate) values: Vec<String>,
    pub(crate) rule: Rule,
}

/// How the walks of many rules end, as `sweep --vary` gives them. The walks themselves are not kept.
///
/// ```
/// use hoofprint::{Family, Monitor, Piece, Rule};
///
/// let leapers = (2..=4).map(|m| ([m], Rule::new().piece(Piece::leaper(1, m).unwrap())));
/// let family = Family::new(["m"], leapers, &Monitor::new())?;
/// let steps: Vec<_> = family.rows().map(|(_, ending)| ending.steps()).collect();
/// assert_eq!(steps, [Some(2015), Some(3722), Some(13102)]);
/// # Ok::<(), hoofprint::Error>(())
/// ```
///
/// A [`Recipe`](crate::Recipe) can make one too, with [`vary`](crate::Recipe::vary).
pub struct Family {
    names: Vec<String>,
    /// Each rule's values, and its walks.
    pub(crate) members: Vec<(Vec<String>, Sweep)>,
    /// With none, each rule walks from its own start.
    pub(crate) starts: Option<RangeInclusive<u64>>,
}

impl Family {
    /// Walks each of `rules` on all cores. Each comes with its value for each of `names`.
    ///
    /// # Errors
    /// If there is no rule or no name, a rule or their number is past a limit, a walk fails, or
    /// `monitor` stops the work. The error names the values of the first rule that failed.
    pub fn new<const N: usize>(
        names: [&str; N],
        rules: impl IntoIterator<Item = ([impl ToString; N], Rule)>,
        monitor: &Monitor,
    ) -> Result<Self> {
        let members = rules.into_iter().take(limits::VARIED as usize + 1).map(|(values, rule)| {
            Member { values: values.iter().map(ToString::to_string).collect(), rule }
        });
        let names = names.map(str::to_owned).to_vec();
        let members: Vec<Member> = members.collect();
        Self::check(&names, &members, None)?;
        Self::of(names, &members, None, Report::default(), monitor)
    }

    /// Refuses what is past a limit or has no meaning, before any walk is made.
    pub(crate) fn check(
        names: &[String],
        members: &[Member],
        starts: Option<&RangeInclusive<u64>>,
    ) -> Result<()> {
        limits::within(names.len() as u64, 1, u64::MAX).map_err(|error| error.at("names"))?;
        limits::within(members.len() as u64, 1, limits::VARIED).map_err(|e| e.at("rules"))?;
        for Member { values, rule } in members {
            let checked = match starts {
                Some(starts) => Sweep::check(rule, starts),
                None => rule.check().map(drop),
            };
            checked.map_err(|error| error.at(assignments(names, values)))?;
        }
        let each = starts.map_or(1, |starts| starts.end() - starts.start() + 1);
        let walks = each * members.len() as u64;
        if walks > limits::STARTS {
            let (walks, limit) = (grouped(walks), grouped(limits::STARTS));
            return Err(Error::request(message![
                OptionName::Vary,
                " with ",
                OptionName::Starts,
                format!(" makes {walks} walks, and the limit is {limit}; ask for fewer"),
            ]));
        }
        Ok(())
    }

    /// Walks `members`, which have passed [`Self::check`].
    pub(crate) fn of(
        names: Vec<String>,
        members: &[Member],
        starts: Option<RangeInclusive<u64>>,
        report: Report,
        monitor: &Monitor,
    ) -> Result<Self> {
        let is_short =
            |Member { rule, .. }: &Member| rule.budget(rule.start_square()) <= LONGEST_KEPT;
        let periods =
            report == Report::Period || (starts.is_none() && members.iter().all(is_short));
        let sought = Sought { largest: true, periods };
        let sweep = |Member { values, rule }: &Member, monitor: &Monitor| {
            let own = rule.start_square();
            let sweep = Sweep::walked(rule, starts.clone().unwrap_or(own..=own), sought, monitor);
            Ok((values.clone(), sweep.map_err(|error| error.at(assignments(&names, values)))?))
        };
        let members = side_by_side(members, "sweeping", monitor, |(_, it)| it.bytes(), sweep)?;
        Ok(Self { names, members, starts })
    }

    /// The names that are varied.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// Each walk's values, one for each name, with how it ended. They come in the order of the
    /// rules, and within a rule in that of the starts.
    pub fn rows(&self) -> impl Iterator<Item = (&[String], Ending)> {
        self.members.iter().flat_map(|(values, sweep)| {
            sweep.endings().map(move |ending| (values.as_slice(), ending))
        })
    }

    pub(crate) fn sweeps(&self) -> impl Iterator<Item = &Sweep> + Clone {
        self.members.iter().map(|(_, sweep)| sweep)
    }

    /// The sweep of the first rule.
    pub(crate) fn first(&self) -> &Sweep {
        &self.members[0].1
    }

    pub(crate) fn count(&self) -> u64 {
        self.sweeps().map(Sweep::count).sum()
    }

    pub(crate) fn still_moving(&self) -> u64 {
        self.rows().filter(|(_, ending)| ending.end().is_none()).count() as u64
    }

    /// How many of its walks repeat, if that was looked for.
    pub(crate) fn repeating(&self) -> Option<u64> {
        self.sweeps().map(Sweep::repeating).sum()
    }

    /// The least and the greatest step budget.
    pub(crate) fn budgets(&self) -> [u64; 2] {
        let all = self.sweeps().flat_map(Sweep::budgets);
        [all.clone().min(), all.max()].map(Option::unwrap_or_default)
    }
}

impl fmt::Debug for Family {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Family").field("names", &self.names).finish_non_exhaustive()
    }
}
