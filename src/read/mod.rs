//! Reads users' files of numbers: traces, and the terms of `--values`.
//!
//! `sheet` turns text into rows of numbers, and `trace` and `values` say what the rows mean.
//!
//! This reader is closed. Every file that it reads must keep reading the same, and a new oddity gets
//! a refusal that names its cause, and no new guess.

mod blame;
mod sheet;
mod trace;
mod values;

pub(crate) use trace::FileOrigin;
pub use trace::{Columns, TraceOptions};
