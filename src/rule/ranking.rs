//! One item of `--prefer`: an expression, and whether its lowest or its highest value wins.

use std::fmt;
use std::str::FromStr;

use super::expression::Expression;
use super::key::{Key, Preference, direction};
use crate::base::error::{Error, Result};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ranking {
    pub(crate) key: Expression,
    pub(crate) highest: bool,
}

impl Ranking {
    pub(crate) fn lowest_number() -> Self {
        Preference::min(Key::NUMBER).into()
    }

    /// Whether it ranks by the square's number, and so leaves no tie.
    pub(crate) fn is_by_number(&self) -> bool {
        Key::of(&self.key) == Some(Key::NUMBER)
    }
}

impl From<Preference> for Ranking {
    fn from(Preference { key, highest }: Preference) -> Self {
        Self { key: key.into(), highest }
    }
}

impl FromStr for Ranking {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (highest, key) = direction(text)?;
        Ok(Self { key: key.parse()?, highest })
    }
}

impl fmt::Display for Ranking {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}", if self.highest { "max" } else { "min" }, self.key)
    }
}
