//! Every word that a picture shows.
//!
//! What a picture has to say is a value, such as a [`Title`] or a [`Role`]. Other code makes,
//! compares and merges those values. Only what sets text asks for their words, through [`Phrase`],
//! and nothing reads the words back.

mod caption;
mod comparison;
mod formula;
mod keys;
mod label;
mod legend;
mod moves;
mod names;
mod phrase;
mod plot;
mod quantity;
mod remark;
mod title;

pub(crate) use caption::{Caption, Clause, Safety};
pub(super) use comparison::{Difference, PanelHeading, PanelName, PanelResult, of_panels};
pub(super) use label::{CellNote, Counter, Heading, Label, SquareFacts};
pub(super) use legend::{BarEnds, Footnote, Leaps, Role, Share};
pub(crate) use moves::Moves;
pub(super) use moves::{Reach, SquareKind, Way};
pub(crate) use names::{BoardName, Mover, Who};
pub(super) use phrase::{Count, Unit, number};
pub(crate) use phrase::{Phrase, letter};
pub(crate) use plot::AxisName;
pub(super) use plot::{FamilyWalk, StillMoving, WIDEST_ROUNDED, reported, rounded};
pub(super) use quantity::Quantity;
pub(super) use remark::{Exits, Remark};
pub(super) use title::{Fate, Title};
