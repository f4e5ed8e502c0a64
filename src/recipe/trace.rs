//! A user's own walk, as a recipe holds it until it is computed.

use std::fmt;
use std::sync::Arc;

use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::compute::{Subject, Walk};
use crate::read::TraceOptions;
use crate::rule::Rule;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct UnreadTrace {
    /// The file as the user named it.
    pub(super) name: String,
    pub(super) bytes: Arc<Vec<u8>>,
}

/// What a message calls the file `name`.
pub(crate) fn display_name(name: &str) -> &str {
    if name == "-" { "standard input" } else { name }
}

impl UnreadTrace {
    /// The walk, and warnings about how it was read.
    pub(super) fn read(
        &self,
        rule: &Rule,
        options: &TraceOptions,
        monitor: &Monitor,
    ) -> Result<(Subject, Vec<String>)> {
        let name = display_name(&self.name);
        let (walk, warnings) =
            Walk::from_trace(&self.bytes, rule, options, monitor).map_err(|e| e.at(name))?;
        Ok((walk.into(), warnings.iter().map(|warning| format!("{name}: {warning}")).collect()))
    }
}

impl fmt::Debug for UnreadTrace {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("UnreadTrace").field(&self.name).finish()
    }
}
