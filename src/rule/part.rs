//! What keys and filters have in common: a named table line with an optional `=K`.

use crate::base::error::{Error, Result};
use crate::base::{limits, names, words};

/// Whether `=K` follows the name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Parameter {
    None,
    Optional,
    Required,
}

/// What a key or a filter depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sight {
    /// The cell that is moved to, so its value can be written on the board.
    Cell,
    /// The two ends of the move.
    Move,
    /// The walk so far, so one walk says nothing about another.
    Walk,
}

/// A line of the table of keys or of filters.
pub(crate) struct Part<T> {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    pub(crate) parameter: Parameter,
    pub(crate) sight: Sight,
    pub(crate) own: T,
}

impl<T: Copy> Part<T> {
    pub(crate) const fn with(self, parameter: Parameter) -> Self {
        Self { parameter, ..self }
    }

    pub(crate) const fn looking_at(self, sight: Sight) -> Self {
        Self { sight, ..self }
    }
}

impl<T> Part<T> {
    pub(crate) const fn new(name: &'static str, about: &'static str, own: T) -> Self {
        Self { name, about, parameter: Parameter::None, sight: Sight::Cell, own }
    }

    pub(crate) fn of(table: &'static [Self], name: &str) -> &'static Self {
        table.iter().find(|part| part.name == name).expect("every constant names a table line")
    }

    /// Reads `name` or `name=K`.
    pub(crate) fn parse(kind: &str, table: &[Self], text: &str) -> Result<(&'static str, u64)> {
        let (name, given) = text.split_once('=').map_or((text, None), |(n, k)| (n, Some(k)));
        let part = names::find(kind, name, table.iter().map(|part| (part.name, part)))?;
        let name = part.name;
        match (part.parameter, given) {
            (Parameter::None, Some(_)) => {
                Err(Error::request(format!("`{name}` takes no parameter; leave out the `=`")))
            }
            (Parameter::Required, None) => {
                Err(Error::request(format!("`{name}` needs a parameter, such as {name}=2")))
            }
            (_, None) => Ok((name, 0)),
            (_, Some(text)) => {
                Ok((name, limits::within(words::parse_count(text)?, 0, u32::MAX.into())?))
            }
        }
    }

    /// The inverse of [`Self::parse`].
    pub(crate) fn spelled(&self, parameter: u64) -> String {
        if parameter == 0 && self.parameter != Parameter::Required {
            self.name.to_owned()
        } else {
            format!("{}={parameter}", self.name)
        }
    }
}
