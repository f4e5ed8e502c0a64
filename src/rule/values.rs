//! The user's own sequence, which expressions read as `value(n)` and `listed(n)`.

use std::fmt;
use std::sync::{Arc, OnceLock};

use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::base::option_name::OptionName;

/// Terms by their index, for `value(n)` and `listed(n)` in an [`Expression`](crate::Expression).
///
/// It collects from pairs of index and term. Of two terms with one index, the first counts.
///
/// ```
/// use hoofprint::{Expression, Rule, Values, Walk};
///
/// let reversed: Values = (1..=100).map(|n| (n, -n)).collect();
/// let rule = Rule::new().values(reversed).minimize("value(n)".parse::<Expression>()?);
/// assert_eq!(Walk::new(&rule.max_steps(1))?.end(), 24);
/// # Ok::<(), hoofprint::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Values {
    stored: Arc<StoredValues>,
    /// What is added to each stored index.
    shift: i64,
}

#[derive(Default)]
struct StoredValues {
    /// Sorted by index.
    terms: Vec<(i64, i64)>,
    /// The terms alone, rising, once they have been asked for.
    members: OnceLock<Vec<i64>>,
    notes: FileNotes,
}

/// What a file of values has to tell besides its terms.
#[derive(Default)]
pub(crate) struct FileNotes {
    /// Whether its terms have no indices. They are counted from 1, until a board says otherwise.
    pub(crate) is_bare: bool,
    /// The index and the line of each term that is past 64 bits, sorted by index.
    pub(crate) too_large: Vec<(i64, usize)>,
    pub(crate) warnings: Vec<String>,
}

impl Values {
    pub(crate) fn new(terms: impl IntoIterator<Item = (i64, i64)>, notes: FileNotes) -> Self {
        let mut terms: Vec<(i64, i64)> = terms.into_iter().collect();
        terms.sort_by_key(|(index, _)| *index);
        terms.dedup_by_key(|(index, _)| *index);
        Self { stored: Arc::new(StoredValues { terms, members: OnceLock::new(), notes }), shift: 0 }
    }

    /// The same values on a board whose squares count from `first`.
    pub(super) fn on_board(&self, first: u64) -> Self {
        Self { shift: if self.stored.notes.is_bare { first as i64 - 1 } else { 0 }, ..self.clone() }
    }

    /// Each index with its term, rising.
    pub(crate) fn terms(&self) -> impl Iterator<Item = (i64, i64)> + '_ {
        self.stored.terms.iter().map(|(index, term)| (index + self.shift, *term))
    }

    /// The indices of the terms that are past 64 bits, rising.
    pub(crate) fn too_large(&self) -> impl Iterator<Item = i64> + '_ {
        self.stored.notes.too_large.iter().map(|(index, _)| index + self.shift)
    }

    /// What was taken for granted as its file was read.
    pub(crate) fn warnings(&self) -> &[String] {
        &self.stored.notes.warnings
    }

    /// Its different terms, rising.
    pub(crate) fn members(&self) -> &[i64] {
        self.stored.members.get_or_init(|| {
            let mut members: Vec<i64> = self.stored.terms.iter().map(|(_, term)| *term).collect();
            members.sort_unstable();
            members.dedup();
            members
        })
    }

    /// 1 if `number` is a term, else 0. Above the largest, a longer file might have it.
    pub(super) fn lists(&self, number: i64) -> Result<i64> {
        let members = self.members();
        if members.last().is_some_and(|largest| number <= *largest) {
            return Ok(members.binary_search(&number).is_ok().into());
        }
        Err(Error::lacking_term(message![
            OptionName::Values,
            format!(" ends below {number}, so it cannot tell whether that is listed"),
            "; give a longer file, or ask for less",
        ]))
    }

    pub(crate) fn get(&self, index: i64) -> Result<i64> {
        let own = index.saturating_sub(self.shift);
        if let Ok(found) = self.stored.terms.binary_search_by_key(&own, |(index, _)| *index) {
            return Ok(self.stored.terms[found].1);
        }
        let too_large = &self.stored.notes.too_large;
        Err(match too_large.binary_search_by_key(&own, |(index, _)| *index) {
            Ok(found) => Error::request(message![
                format!("term {index}, on line {} of ", too_large[found].1),
                OptionName::Values,
                ", is too large for 64 bits; end the file before it, or ask for less",
            ]),
            Err(_) => Error::lacking_term(message![
                OptionName::Values,
                format!(" has no term {index}; give a file that has it, or ask for fewer steps")
            ]),
        })
    }
}

impl FromIterator<(i64, i64)> for Values {
    fn from_iter<I: IntoIterator<Item = (i64, i64)>>(terms: I) -> Self {
        Self::new(terms, FileNotes::default())
    }
}

impl PartialEq for Values {
    fn eq(&self, other: &Self) -> bool {
        self.terms().eq(other.terms()) && self.too_large().eq(other.too_large())
    }
}

impl Eq for Values {}

impl fmt::Debug for Values {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Values").field("terms", &self.stored.terms.len()).finish()
    }
}
