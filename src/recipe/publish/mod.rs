//! Turns a computed subject into its outputs: pictures, animations and data.

mod edition;
mod fit;
mod library;
mod receipt;
mod reel;
mod source;
#[cfg(test)]
mod tests;
mod timing;

pub(crate) use edition::Edition;
pub use edition::Format;
pub use receipt::Receipt;
pub(crate) use reel::Reel;
pub(crate) use source::{Source, missing_trace};
