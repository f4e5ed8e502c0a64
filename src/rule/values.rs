//! The user's own sequence, which expressions read as `value(n)`.

use std::fmt;
use std::sync::Arc;

use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::base::option_name::OptionName;

/// Terms by their index, for `value(n)` in an [`Expression`](crate::Expression).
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
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Values {
    /// Sorted by index.
    terms: Arc<Vec<(i64, i64)>>,
}

impl Values {
    /// Each index with its term, rising.
    pub(crate) fn terms(&self) -> &[(i64, i64)] {
        &self.terms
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
        Self { terms: terms.into() }
    }
}

impl fmt::Debug for Values {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Values").field("terms", &self.terms.len()).finish()
    }
}
