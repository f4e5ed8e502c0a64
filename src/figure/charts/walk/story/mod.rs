//! A walk as a story: the board, the rule, the run, the trap and the result.
//!
//! The director writes a script, which says where the camera and the piece are at any time, and
//! when each thing fades in or out. The timeline draws that.

mod director;
mod events;
mod framing;
mod opening;
mod remarks;
mod run;
mod script;
mod stage;
#[cfg(test)]
mod tests;
mod timeline;
mod writer;

pub(super) use timeline::Story;
