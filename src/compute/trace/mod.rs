//! Reads a user's own trace of a walk: a b-file, a table or a pasted list.
//!
//! The opening lines settle a [`Layout`](layout::Layout), through a header if there is one and
//! through the shape of the numbers if not. The rows are then streamed through it. Once the data
//! has begun, a line is blank, a comment, read or refused: none is skipped.

mod bare;
mod fields;
mod header;
mod layout;
mod lines;
mod list;
mod names;
mod notation;
mod number;
mod pairs;
mod rows;
#[cfg(test)]
mod tests;
mod title;

use crate::recipe::Columns;
use lines::Lines;

/// One place that the piece stood on. At least one field is `Some`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    /// The square's number, if the file gives it.
    pub(crate) square: Option<i64>,
    /// The cell's x and y, if the file gives them.
    pub(crate) cell: Option<(i64, i64)>,
}

/// Why a trace cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    /// The line at fault, counted from 1, unless the fault is the whole file's.
    pub(crate) line: Option<usize>,
    /// What is wrong, and the remedy.
    pub(crate) cause: String,
}

impl Refusal {
    /// A refusal of one line.
    fn at(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), cause: cause.into() }
    }

    /// The refusal of a file with no position in it.
    fn no_data() -> Self {
        Self {
            line: None,
            cause: "there are no squares or cells in it; give a b-file, a table with `x,y` or \
                    `square` columns, or a list of squares"
                .into(),
        }
    }
}

/// Calls `accept` once per position, in order, and returns warnings for the user.
///
/// An error from `accept` becomes a refusal of that position's line.
pub(crate) fn read(
    text: &str,
    columns: Option<Columns>,
    accept: &mut dyn FnMut(Position) -> Result<(), String>,
) -> Result<Vec<String>, Refusal> {
    let lines = Lines::new(text);
    let mut warnings = Vec::new();
    let layout = match header::layout(lines.clone(), columns)? {
        Some(layout) => layout,
        None => bare::layout(lines, columns, &mut warnings)?,
    };
    layout.read(accept, &mut warnings)?;
    Ok(warnings)
}

/// The user's text as a message shows it: in backticks, on one line, and not too long.
fn quoted(text: &str) -> String {
    const LONGEST: usize = 48;
    let mut characters = text.trim().chars();
    let shown: String =
        characters.by_ref().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c }).collect();
    let more = if characters.next().is_some() { "…" } else { "" };
    format!("`{shown}{more}`")
}
