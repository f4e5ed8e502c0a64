//! The `hoofprint` command as a script sees it: its data, files, messages and exit codes.

#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

mod checks;

mod budget;
mod data;
mod doubts;
mod errors;
#[cfg(unix)]
mod faults;
mod forms;
mod languages;
mod limits;
mod lists;
mod mangled;
mod odd;
mod opening;
mod outputs;
mod random;
mod read_back;
mod recipes;
mod remarks;
mod rules;
#[cfg(unix)]
mod signals;
mod slips;
mod strays;
#[cfg(target_os = "linux")]
mod terminal;
mod traces;
mod varying;
