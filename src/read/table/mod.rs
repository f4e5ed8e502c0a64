//! Turns text into rows of whole numbers, each with its line. It knows nothing of walks.
//!
//! The opening lines settle the form of a [`Table`]: a row on each line, or a printed list. From
//! there on a line is blank, a comment, read or refused, and none is dropped.

mod form;
mod header;
mod lines;
mod number;
mod opening;
mod printout;
mod rows;
mod tokens;

pub(super) use form::{Form, Row};
pub(super) use header::{Header, Role};
pub(super) use lines::{Separator, fault, quoted};
pub(super) use opening::{bare, find};
pub(super) use rows::{Table, rises};
