//! The promises to users: their programs, scripts and stored files keep working, and the manual is
//! true. A failure here means that the product must change, not the test.

#![cfg(feature = "cli")]

mod api;
mod manual;
mod names;
mod stored;
#[path = "../support/mod.rs"]
mod support;
