//! Walks, distances and sweeps, against the OEIS and against plain programs written for the purpose.

#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

// What the tests are made of.
mod entries;
mod formulas;
mod layout;
mod reference;
mod routes;
mod spec;

mod board_values;
mod boards;
mod catalogue;
mod distances;
mod expressions;
mod families;
mod founding;
mod obstacles;
mod placements;
mod queries;
mod repeats;
mod sweeps;
mod table;
mod traces;
mod transforms;
mod walks;
