//! The script of a story: where the camera and the piece are at any time, and what shows.

use std::ops::Range;

use kurbo::Rect;

use super::pace::Pace;
use crate::board::Cell;
use crate::figure::camera::{Glide, Track, between, eased};
use crate::figure::cues::Cues;
use crate::figure::view::View;
use crate::figure::walk::path::Closeness;
use crate::figure::walk::piece::Piece;

/// What the camera does during a shot.
pub(super) enum Move {
    Rest(View),
    /// It rests, while the end of the shot before fades out.
    Cut(View),
    Glide(Glide),
    Track(Track),
}

/// A part of the story's time.
pub(super) struct Shot {
    pub(super) time: Range<f64>,
    pub(super) camera: Move,
    /// The piece's steps, which wait for a camera that must set out first.
    pub(super) pace: Pace,
    /// The board's room at its start and at its end.
    pub(super) areas: [Rect; 2],
    /// Whether it is there for its numbers, which then show even if they are small.
    pub(super) is_close: bool,
}

/// What is pointed out on the board.
#[derive(Clone, Default, PartialEq)]
pub(super) enum Focus {
    #[default]
    Nothing,
    /// The numbering traces itself. The piece is not there yet.
    Numbering,
    /// The first square and the start. Nor is it then.
    Journey,
    Leaps,
    /// What the piece weighs after this step.
    Choices(u64),
    /// The same, with what wins.
    Winner(u64),
    Cells(Vec<Cell>),
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Scene {
    pub(super) focus: Focus,
    /// The path up to this step is dimmed.
    pub(super) dim_until: u64,
    /// How many blockers are lit.
    pub(super) blockers: usize,
    pub(super) is_trapped: bool,
}

/// How the board is drawn at the camera's distance.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Detail {
    pub(super) closeness: Closeness,
    pub(super) has_numbers: bool,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Words {
    pub(super) headline: String,
    pub(super) remark: String,
    /// Whether the headline tells of a trap.
    pub(super) is_alarm: bool,
}

pub(super) struct Script {
    /// There is at least one.
    pub(super) shots: Vec<Shot>,
    pub(super) scenes: Cues<Scene>,
    pub(super) details: Cues<Detail>,
    /// The marks and the walkers' traps before this step show.
    pub(super) marked: Cues<u64>,
    pub(super) words: Cues<Words>,
    pub(super) has_counters: Cues<bool>,
    pub(super) has_overview: Cues<bool>,
    /// When the numbering traces itself, and when the leaps appear.
    pub(super) tracing: Range<f64>,
    pub(super) leaping: Range<f64>,
    /// The times that make slides.
    pub(super) rests: Vec<f64>,
}

/// All that moves, at one time.
#[derive(Clone, Copy)]
pub(super) struct Pose {
    pub(super) view: View,
    pub(super) area: Rect,
    pub(super) piece: Piece,
    /// Steps a second.
    pub(super) rate: f64,
}

/// How much of `span` is over at `time`.
pub(super) fn share(span: &Range<f64>, time: f64) -> f64 {
    ((time - span.start) / (span.end - span.start)).clamp(0.0, 1.0)
}

impl Shot {
    /// When its piece sets out.
    pub(super) fn departure(&self) -> f64 {
        self.time.start + if let Move::Track(track) = &self.camera { track.lead } else { 0.0 }
    }

    pub(super) fn pose(&self, time: f64) -> Pose {
        let share = share(&self.time, time);
        let view = match &self.camera {
            Move::Rest(view) | Move::Cut(view) => *view,
            Move::Glide(glide) => glide.at(share),
            Move::Track(track) => track.at(time - self.time.start),
        };
        let made = self.pace.made(time - self.departure());
        let rate = self.pace.rate(made);
        let area = between(self.areas[0], self.areas[1], eased(share));
        Pose { view, area, piece: Piece::after(self.pace.steps.start, made, rate), rate }
    }
}

impl Script {
    pub(super) fn seconds(&self) -> f64 {
        self.shots.last().map_or(0.0, |shot| shot.time.end)
    }

    pub(super) fn shot(&self, time: f64) -> &Shot {
        let place = self.shots.partition_point(|shot| shot.time.end <= time);
        &self.shots[place.min(self.shots.len() - 1)]
    }

    pub(super) fn pose(&self, time: f64) -> Pose {
        self.shot(time).pose(time)
    }

    /// When `step` has been made, if the story gets so far.
    pub(super) fn time_of(&self, step: u64) -> Option<f64> {
        let shot = self.shots.iter().find(|shot| shot.pace.steps.end >= step)?;
        Some(match step.saturating_sub(shot.pace.steps.start) {
            0 => shot.time.start,
            made => shot.departure() + shot.pace.time_of(made as f64),
        })
    }
}
