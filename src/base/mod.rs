//! What every stage shares: errors, limits, the memory budget and the wording of numbers.

pub(crate) mod error;
pub(crate) mod limits;
pub(crate) mod message;
pub(crate) mod monitor;
pub(crate) mod names;
pub(crate) mod option_name;
pub(crate) mod parallel;
pub(crate) mod strays;
pub(crate) mod sync;
pub(crate) mod text;
pub(crate) mod words;
