//! Turns text into a [`Sheet`]: rows of whole numbers, each with its line. It knows nothing of walks.
//!
//! `opening` finds where the rows begin and how they are written. `source` then hands them out, from
//! lines, from a `printout` or from `json`. No line of data is dropped: it is either read or refused.

mod fields;
mod header;
mod json;
mod lines;
mod number;
mod opening;
mod printout;
mod rounding;
mod row;
mod rows;
mod source;
mod tokens;

pub(super) use fields::Separator;
pub(super) use header::{ColumnKind, HeaderRow};
pub(super) use opening::{find, find_without_header};
pub(super) use rounding::Rounding;
pub(super) use row::{Row, RowStyle, fault, quoted, rises};
pub(super) use rows::Sheet;
