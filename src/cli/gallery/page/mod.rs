//! The gallery's page. It has no script, and loads nothing from outside its folder.

mod card;
mod index;
mod key;
mod text;

pub(super) use card::{Card, thumbnail_style};
pub(super) use index::{GENERATOR, html};
