//! Every word that a picture shows.
//!
//! What a picture has to say is a value, such as a [`Title`] or a [`Role`]. Other code makes,
//! compares and merges those values. Through [`Phrase`], each names its message in
//! `assets/messages/en.ftl`. Only what sets text asks for the words, and nothing reads them back.

mod caption;
mod comparison;
mod entry;
mod formula;
#[cfg(feature = "cli")]
mod gallery;
mod keys;
mod label;
mod legend;
mod moves;
mod names;
mod phrase;
mod plot;
mod quantity;
mod remark;
mod squares;
mod title;
mod verdict;

pub(crate) use caption::{Caption, Clause, Safety};
pub(super) use comparison::{Difference, PanelHeading, PanelName, PanelResult, of_panels};
pub(crate) use entry::{EntryName, authors};
#[cfg(feature = "cli")]
pub(crate) use gallery::PageWord;
pub(super) use label::{CellNote, Counter, Heading, Label, SquareFacts};
pub(super) use legend::{BarEnds, Footnote, Leaps, Role, Share};
pub(crate) use moves::Moves;
pub(super) use moves::{Reach, Way};
pub(crate) use names::{ArmyName, BoardName, Mover, PlayerName, Who};
pub(super) use phrase::{Count, Unit, plain};
pub(crate) use phrase::{Phrase, letter};
pub(crate) use plot::AxisName;
pub(super) use plot::{FamilyWalk, reported, rounded};
pub(super) use quantity::Quantity;
pub(super) use remark::{Exits, Remark};
pub(super) use squares::SquareKind;
pub(super) use title::{Fate, Title};
pub(super) use verdict::Verdict;
