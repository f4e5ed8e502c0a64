//! Turns text into columns of whole numbers, each row with its line. It knows nothing of walks.
//!
//! The opening lines settle the shape of a [`Table`]: a b-file, a spreadsheet, JSON or a printed
//! list. From there on a line is blank, a comment, read or refused, and none is dropped.

mod columns;
mod fields;
mod header;
mod lines;
mod number;

mod opening;
mod prose;
mod rows;
mod shape;
mod tokens;

pub(crate) use columns::{BLANK, Numbers, Wanted, rises};
pub(crate) use header::{Header, Role};
pub(crate) use lines::{fault, quoted};
pub(crate) use opening::{bare, find};
pub(crate) use shape::{Table, counts_up, sampled};
