//! Names a stray as the cause of a refusal, where the file would fare better without it.

use super::sheet::fault;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::strays::Stray;

/// What `read` makes of `text`.
pub(super) fn blaming_strays<T>(text: &str, read: impl Fn(&str) -> Result<T>) -> Result<T> {
    read(text).map_err(|error| {
        let blame = |stray: Stray| -> Option<Error> {
            let is_in_data = |line: &str| stray.is_in(line) && !line.trim_start().starts_with('#');
            let line = 1 + text.lines().position(is_in_data)?;
            let mended = read(&stray.removed_from(text));
            let is_cause = !mended.is_err_and(|other| other.message() == error.message());
            is_cause.then(|| fault(line, stray.cause()))
        };
        // A code fence is no fault here: the reader passes over it.
        let mut strays = [Stray::TerminalCode, Stray::Continuation].into_iter();
        let blamed = (error.kind() == ErrorKind::Request).then(|| strays.find_map(blame));
        blamed.flatten().unwrap_or(error)
    })
}
