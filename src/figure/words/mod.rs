//! Every sentence that a figure shows. Only the names of boards, pieces and keys come from their
//! own tables.

pub(crate) mod board;
mod common;
pub(crate) mod comparison;
pub(crate) mod family;
pub(super) mod field;
mod formula;
pub(crate) mod rule;
pub(super) mod story;
pub(super) mod walk;

pub(super) use common::{
    SEPARATOR, UNVISITED_TOO, highlighted, leaps, length, lettered, number, own_caption,
};
