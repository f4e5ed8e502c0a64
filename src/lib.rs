//! Draws chess pieces walking on numbered infinite boards: the OEIS "trapped knight" family.
//!
//! The work goes in stages, and the command goes through the same ones.
//!
//! | Stage | Start from |
//! |---|---|
//! | Compute a [`Subject`] from a [`Rule`] | [`Walk::new`], [`Distances::new`], [`Sweep::new`], [`Placement::new`], [`BoardValues::of`] |
//! | Vary a rule, or compare subjects | [`Family::new`], [`Subject::compared`], [`Recipe::vary`] |
//! | Bring your own walk | [`Walk::from_cells`], [`Walk::from_trace`] |
//! | Pan, zoom, step, and ask about a cell | [`Scene::new`], [`View`] |
//! | Lay it out, in a [`Style`] | [`Figure::new`] |
//! | Get pixels | [`Figure::image`], [`Figure::view`], [`Figure::frames`] |
//! | Write a file | [`Figure::write`], [`Subject::write`] |
//! | Follow progress, and cancel | [`Monitor`] |
//! | Build a form | [`OptionInfo`], [`Glossary`], [`Entry`], [`Recipe::pairs`], [`Error::option`] |
//! | Open a user's files | [`Recipe::open`] |
//!
//! A [`Recipe`] is the command's options as text, and does it all in one call:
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

// Each module imports only from those above it.
mod base;

mod board;

mod rule;

mod compute;

mod read;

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
pub use compute::{
    Avoid, Blocker, BoardValues, Distances, Ending, Family, Outcome, Place, Placement, Players,
    Repeat, Report, Subject, Sweep, Walk,
};
pub use draw::Colormap;
pub use figure::{
    AnimationKind, Chapter, ColorBy, CustomTheme, Facts, Labels, Language, LegendEntry, Length,
    Marker, Part, Style, Theme, View, WeighedMove,
};
pub use read::{Columns, TraceOptions};
pub use recipe::output::{Figure, Format, Receipt, Scene};
pub use recipe::{Command, Definition, Entry, Glossary, OptionInfo, OptionKind, Recipe};
pub use render::Frames;
pub use rule::{Expression, Filter, Key, Preference, Rule, Slide, Values};
