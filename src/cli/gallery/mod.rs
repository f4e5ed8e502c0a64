//! `hoofprint gallery`: many pictures from one file, and a page that shows them.

mod check;
mod file;
mod index;
mod names;
mod run;

#[cfg(fuzzing)]
pub(super) use check::Gallery;
pub(super) use run::run;
