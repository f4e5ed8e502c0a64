//! The words of a gallery's page.

use super::phrase::{Phrase, say};
use crate::figure::language::Wording;
use crate::figure::style::Marker;

/// What the page says around its pictures.
pub(crate) enum PageWord<'a> {
    Title,
    Contents,
    Key,
    /// What a marker stands for on any card.
    Marker(Marker),
    StillMoving,
    /// A picture for those who cannot see it.
    Alternative {
        title: &'a str,
        caption: &'a str,
    },
    Video,
    Slides,
    Frames,
    Play,
    Stop,
    Explore,
    Entry(&'a str),
    Details,
    Command,
    /// With the count of pictures.
    Footer(usize),
}

impl Phrase for PageWord<'_> {
    fn wording(&self) -> Wording {
        match self {
            Self::Title => say!("gallery-title"),
            Self::Contents => say!("gallery-contents"),
            Self::Key => say!("gallery-key"),
            Self::Marker(Marker::Start) => say!("gallery-key-start"),
            Self::Marker(Marker::End) => say!("gallery-key-trapped"),
            Self::Marker(Marker::Blockers) => say!("gallery-key-blockers"),
            Self::Marker(Marker::Unvisited) => say!("gallery-key-unvisited"),
            Self::StillMoving => say!("gallery-key-still-moving"),
            Self::Alternative { title, caption } => say!("gallery-alt", title, caption),
            Self::Video => say!("gallery-video"),
            Self::Slides => say!("gallery-slides"),
            Self::Frames => say!("gallery-frames"),
            Self::Play => say!("gallery-play"),
            Self::Stop => say!("gallery-stop"),
            Self::Explore => say!("gallery-explore"),
            Self::Entry(entry) => say!("gallery-entry", entry),
            Self::Details => say!("gallery-details"),
            Self::Command => say!("gallery-command"),
            Self::Footer(count) => say!("gallery-footer", count),
        }
    }
}
