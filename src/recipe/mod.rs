//! What was asked: options from any source, checked once and resolved to a [`Plan`].

pub(crate) mod catalogue;
mod data;
pub(crate) mod document;
pub(crate) mod options;
mod plan;
pub(crate) mod publish;
mod request;
mod settings;
mod subject;
pub(crate) mod values;

pub(crate) use plan::Plan;
pub use request::Recipe;
pub(crate) use settings::{
    Animation, ColorBy, Command, Labels, Look, Marker, Motion, Report, Terms,
};
pub(crate) use subject::Subject;
