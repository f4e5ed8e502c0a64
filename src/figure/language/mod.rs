//! Languages: the messages of each, and how a message with its arguments becomes text.
//! It knows nothing of what the messages say.

mod choice;
mod file;
mod messages;
mod numbers;
mod wording;

pub use choice::Language;
pub(crate) use wording::{Joint, Wording};
