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
    /// Sorted by index.
    terms: Arc<Vec<(i64, i64)>>,
    /// The terms alone, rising, once they have been asked for.
    members: Arc<OnceLock<Vec<i64>>>,
}

impl Values {
    /// Each index with its term, rising.
    pub(crate) fn terms(&self) -> &[(i64, i64)] {
        &self.terms
    }

    /// Its different terms, rising.
    pub(crate) fn members(&self) -> &[i64] {
        self.members.get_or_init(|| {
            let mut members: Vec<i64> = self.terms.iter().map(|(_, term)| *term).collect();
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

    pub(super) fn get(&self, index: i64) -> Result<i64> {
        match self.terms.binary_search_by_key(&index, |(index, _)| *index) {
            Ok(found) => Ok(self.terms[found].1),
            Err(_) => Err(Error::lacking_term(message![
                OptionName::Values,
                format!(" has no term {index}; give a file that has it, or ask for fewer steps")
            ])),
        }
    }
}

impl FromIterator<(i64, i64)> for Values {
    fn from_iter<I: IntoIterator<Item = (i64, i64)>>(terms: I) -> Self {
        let mut terms: Vec<(i64, i64)> = terms.into_iter().collect();
        terms.sort_by_key(|(index, _)| *index);
        terms.dedup_by_key(|(index, _)| *index);
        Self { terms: terms.into(), members: Arc::default() }
    }
}

impl PartialEq for Values {
    fn eq(&self, other: &Self) -> bool {
        self.terms == other.terms
    }
}

impl Eq for Values {}

impl fmt::Debug for Values {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Values").field("terms", &self.terms.len()).finish()
    }
}
