//! The promises to users: their programs, scripts and stored files keep working.
//! A failure here means that the product must change, not the test.

#![cfg(feature = "cli")]

mod api;
mod boards;
mod commands;
mod explorer;
mod families;
mod figures;
mod languages;
mod memory;
mod names;
mod neighbours;
mod papers;
mod players;
mod requests;
mod scenes;
mod stored;
mod subjects;
#[path = "../support/mod.rs"]
mod support;
mod talks;
