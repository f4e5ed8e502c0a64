//! `hoofprint gallery`: many pictures from one file, and a page that shows them.

mod changes;
mod check;
mod digest;
mod draw;
mod explorer;
mod file;
mod leftovers;
mod names;
mod page;
#[cfg(test)]
mod readme;
mod record;
mod run;
mod strangers;

#[cfg(fuzzing)]
pub(super) use check::Gallery;
pub(super) use run::{GalleryOptions, run};
