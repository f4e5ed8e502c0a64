//! `hoofprint gallery`: one file in, many pictures and a page out.

#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

mod folder;

mod changes;
mod checking;
mod commands;
mod confinement;
mod entries;
mod explorer;
mod failures;
mod page;
mod sameness;
mod strangers;
