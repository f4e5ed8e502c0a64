//! The promises to users: their programs, scripts and stored files keep working.
//! A failure here means that the product must change, not the test.

#![cfg(feature = "cli")]

mod api;
mod boards;
mod families;
mod names;
mod stored;
#[path = "../support/mod.rs"]
mod support;
