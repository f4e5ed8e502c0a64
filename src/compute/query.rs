//! What is asked of a subject's table: which rows, which terms, and which more columns.

use std::fmt;
use std::str::FromStr;

use super::distances::Distances;
use super::table::{DistanceTable, Table, UnvisitedTable, WalkTable};
use super::transform::{Numbered, Transform};
use super::walk::Walk;
use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::base::monitor::Monitor;
use crate::base::names;
use crate::base::option_name::OptionName;
use crate::rule::{Expression, Rule};

/// What a b-file holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Terms {
    /// A walk's squares, or else the subject's own value.
    #[default]
    Squares,
    /// The first key's values of a walk, or else the subject's own value.
    Key,
    Unvisited,
    AtDistance,
    WithinDistance,
    Of(Expression),
}

impl Terms {
    const NAMED: [(&'static str, Self); 5] = [
        ("squares", Self::Squares),
        ("key", Self::Key),
        ("unvisited", Self::Unvisited),
        ("at-distance", Self::AtDistance),
        ("within-distance", Self::WithinDistance),
    ];

    /// The terms that have a name.
    pub(crate) fn names() -> Vec<&'static str> {
        Self::NAMED.map(|(name, _)| name).to_vec()
    }

    /// Whether the terms count squares by their distance.
    pub(crate) fn are_counts(&self) -> bool {
        matches!(self, Self::AtDistance | Self::WithinDistance)
    }
}

impl FromStr for Terms {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match Self::NAMED.into_iter().find(|(name, _)| *name == names::normal(text)) {
            Some((_, terms)) => Ok(terms),
            None => text.parse().map(Self::Of),
        }
    }
}

impl fmt::Display for Terms {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, Self::NAMED.into_iter().find(|(_, terms)| terms == self)) {
            (Self::Of(expression), _) => expression.fmt(formatter),
            (_, named) => formatter.write_str(named.map_or("", |(name, _)| name)),
        }
    }
}

/// The options that query a table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Query {
    pub(crate) terms: Terms,
    /// Keeps the rows where it is not 0.
    pub(crate) filter: Option<Expression>,
    pub(crate) more_columns: Vec<Expression>,
    /// What is done to the terms, in turn.
    pub(crate) transforms: Vec<Transform>,
    /// The first index of the b-file, after that.
    pub(crate) offset: Option<i64>,
}

fn column(name: &str) -> Expression {
    Expression::variable(name, None)
}

impl Query {
    /// Refuses an expression that a table with `columns` cannot answer, before it is computed.
    pub(crate) fn check(&self, rule: &Rule, columns: &[&str]) -> Result<()> {
        let check = |option: OptionName, expression: &Expression| {
            let formula = rule.row_formula(expression, columns);
            formula.map(drop).map_err(|error| error.at_value(option, expression))
        };
        if let Terms::Of(terms) = &self.terms {
            check(OptionName::Terms, terms).map_err(|error| Self::or_named(terms, error))?;
        }
        if let Some(filter) = &self.filter {
            check(OptionName::Where, filter)?;
            if self.terms == Terms::Unvisited {
                let context =
                    message!["on unvisited squares, ", OptionName::Where, format!(" {filter}")];
                rule.row_formula(filter, UnvisitedTable::COLUMNS)
                    .map_err(|error| error.about(OptionName::Where).within(context))?;
            }
        }
        self.more_columns.iter().try_for_each(|more| check(OptionName::AddColumn, more))
    }

    /// Adds the named terms to an `error` about `terms` that might be one of them, misspelt.
    fn or_named(terms: &Expression, error: Error) -> Error {
        if !terms.to_string().chars().all(|letter| letter.is_alphabetic() || letter == '-') {
            return error;
        }
        let named = Terms::names().join(", ");
        error.noting(message![OptionName::Terms, " also takes ", named])
    }

    /// The terms of `walk`.
    pub(crate) fn of_walk(&self, walk: &Walk, monitor: &Monitor, take: Numbered<'_>) -> Result<()> {
        let term = match &self.terms {
            Terms::Of(expression) => expression.clone(),
            Terms::Key => column("key"),
            _ => column("n"),
        };
        self.of_walk_rows(walk, term, monitor, take)
    }

    /// The value of `term` in each row of `walk` that is a term.
    pub(super) fn of_walk_rows(
        &self,
        walk: &Walk,
        term: Expression,
        monitor: &Monitor,
        take: Numbered<'_>,
    ) -> Result<()> {
        let first = self.first_index(walk);
        match self.terms {
            Terms::Unvisited => self.number(&UnvisitedTable(walk), term, first, monitor, take),
            _ => self.number(&WalkTable(walk), term, first, monitor, take),
        }
    }

    /// Whether a walk has a term for the start and for each step.
    pub(crate) fn has_every_step(&self) -> bool {
        self.filter.is_none() && self.terms != Terms::Unvisited && self.transforms.is_empty()
    }

    /// The same query for the terms that go into its transforms, which have their default indices.
    pub(crate) fn untransformed(&self) -> Self {
        Self { transforms: Vec::new(), offset: None, ..self.clone() }
    }

    /// The index of the first term of `walk`.
    pub(crate) fn first_index(&self, walk: &Walk) -> i64 {
        self.offset.unwrap_or(if self.has_every_step() { walk.rule.first as i64 } else { 1 })
    }

    /// The terms of a table that has a row for each square. `own` is its usual term.
    pub(crate) fn by_square(
        &self,
        table: &dyn Table,
        own: &str,
        monitor: &Monitor,
        take: Numbered<'_>,
    ) -> Result<()> {
        let term = if let Terms::Of(term) = &self.terms { term.clone() } else { column(own) };
        if self.filter.is_some() {
            return self.number(table, term, self.offset.unwrap_or(1), monitor, take);
        }
        table.select(&[column("n"), term], None, monitor, &mut |row| take(row[0], row[1]))
    }

    /// The terms of `distances`.
    pub(crate) fn of_distances(
        &self,
        distances: &Distances,
        monitor: &Monitor,
        take: Numbered<'_>,
    ) -> Result<()> {
        let table = DistanceTable { distances, unbroken: !self.terms.are_counts() };
        if table.unbroken {
            return self.by_square(&table, "distance", monitor, take);
        }
        let mut counts = vec![0; distances.farthest_whole() as usize + 1];
        table.select(&[column("distance")], self.filter.as_ref(), monitor, &mut |row| {
            if let Some(count) = usize::try_from(row[0]).ok().and_then(|at| counts.get_mut(at)) {
                *count += 1;
            }
            Ok(())
        })?;
        let mut within = 0;
        (self.offset.unwrap_or(0)..).zip(counts).try_for_each(|(index, count)| {
            within += count;
            take(index, if self.terms == Terms::AtDistance { count } else { within })
        })
    }

    /// Passes on `term` for each row that is kept, numbered from `first`.
    fn number(
        &self,
        table: &dyn Table,
        term: Expression,
        first: i64,
        monitor: &Monitor,
        take: Numbered<'_>,
    ) -> Result<()> {
        let mut index = first - 1;
        table.select(&[term], self.filter.as_ref(), monitor, &mut |row| {
            index += 1;
            take(index, row[0])
        })
    }
}
