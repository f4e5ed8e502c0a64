//! What all animations share: a timeline and its playback, cues, the camera and the narrator.

pub(super) mod camera;
pub(super) mod cues;
pub(super) mod narration;
pub(super) mod pace;
pub(super) mod playback;
pub(super) mod timeline;
mod timing;
pub(super) mod tracing;
