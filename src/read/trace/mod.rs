//! Reads a trace, which is a walk that another program wrote: a b-file, a table or a printed list.
//!
//! `columns` finds the squares and cells in a sheet, `file` streams them, `reading` puts them on a
//! board, and `judge` asks whether they make sense as chess.

mod advice;
mod columns;
mod file;
mod foreign;
mod judge;
mod options;
mod reading;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use file::TraceFile;
pub(crate) use options::FileOrigin;
pub use options::{Columns, TraceOptions};

use super::blame::blaming_strays;
use crate::base::error::{ErrorKind, Result};
use crate::base::monitor::Monitor;
use crate::base::text;
use crate::compute::Walk;
use crate::compute::given::{self, replay};
use crate::rule::Rule;

impl Walk {
    /// The walk in the bytes of a trace, on the board of `rule`, with warnings for the user: what
    /// was taken for granted, and where the steps make no sense.
    ///
    /// ```
    /// use hoofprint::{Monitor, Rule, TraceOptions, Walk};
    ///
    /// let mistyped = b"1\n10\n3\n6\n9\n4\n77\n2\n5\n8\n11\n";
    /// let (walk, warnings) =
    ///     Walk::from_trace(mistyped, &Rule::new(), &TraceOptions::new(), &Monitor::new())?;
    /// assert_eq!((walk.steps(), walk.end()), (10, 11));
    /// assert!(warnings[0].contains("to and from line 7"));
    /// # Ok::<(), hoofprint::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a line cannot be read or is off the board, which the message names; if the rule has no
    /// meaning; or if `monitor` stops it.
    pub fn from_trace(
        bytes: &[u8],
        rule: &Rule,
        options: &TraceOptions,
        monitor: &Monitor,
    ) -> Result<(Self, Vec<String>)> {
        given::check(rule)?;
        let text = text::decode_lossily(bytes)?;
        let held = bytes.len() + if matches!(text, Cow::Owned(_)) { text.len() } else { 0 };
        foreign::refuse_own_data(&text)?;
        let (trail, fit, warnings) = blaming_strays(&text, |text| {
            let file =
                TraceFile::new(text, options, monitor).map_err(|error| match error.kind() {
                    ErrorKind::Request => foreign::algebraic(text).unwrap_or(error),
                    _ => error,
                })?;
            let mut warnings = Vec::from_iter(file.rounding());
            let (trail, fit) =
                judge::trail(&file, rule, options, held as u64, &mut warnings, monitor)?;
            Ok((trail, fit, warnings))
        })?;
        Ok((replay::walk(trail, &fit, rule, options.outcome, monitor)?, warnings))
    }
}
