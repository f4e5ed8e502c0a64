//! A subject's figure as pixels, frames and files.

mod figure;
mod fit;
mod format;
#[cfg(test)]
mod greys;
#[cfg(test)]
mod languages;
#[cfg(test)]
mod legibility;
#[cfg(test)]
mod meanings;
#[cfg(test)]
mod overlaps;
#[cfg(test)]
mod pages;
mod receipt;
#[cfg(test)]
mod samples;
mod scene;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod truth;

pub use figure::Figure;
pub use format::Format;
pub use receipt::Receipt;
pub use scene::Scene;
