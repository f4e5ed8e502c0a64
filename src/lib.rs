//! Draws chess pieces walking on numbered infinite boards: the OEIS "trapped knight" family.
//!
//! A [`Rule`] says how a piece moves. From it come a [`Walk`], the [`Distances`] around its start,
//! or a [`Sweep`] over many starts. A [`Recipe`] turns any of them into a picture, an animation or
//! data.
//!
//! ```
//! use hoofprint::{Board, Format, Recipe, Rule, Walk};
//!
//! let rule = Rule::new().board(Board::Diagonal).start(8);
//! let walk = Walk::new(&rule)?;
//! assert_eq!((walk.steps(), walk.end()), (41, 15));
//!
//! let mut gif = Vec::new();
//! Recipe::walk(&rule).size(480, 270).duration(4.0).write(Format::Gif, &mut gif)?;
//! assert!(gif.starts_with(b"GIF89a"));
//! # Ok::<(), hoofprint::Error>(())
//! ```
//!
//! The default feature `cli` builds the `hoofprint` command. The library needs none of it.

// Parts of the shared stages serve only the command.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// Each module imports only from those above it.
mod base;

mod board;

mod rule;

mod compute;

mod draw;

mod figure;

mod render;

mod recipe;

#[cfg(feature = "cli")]
mod cli;

pub use base::error::{Error, ErrorKind};
pub use base::monitor::{Monitor, Progress};
pub use board::{Board, Cell, Piece};
#[cfg(fuzzing)]
pub use cli::fuzzing;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_command;
pub use compute::{Blocker, Columns, Distances, Ending, Outcome, Sweep, TraceOptions, Walk};
pub use figure::theme::Theme;
pub use recipe::Recipe;
pub use recipe::publish::{Format, Receipt};
pub use rule::{Filter, Key, Preference, Rule};
