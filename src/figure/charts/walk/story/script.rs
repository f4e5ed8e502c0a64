//! The script of a story: where the camera and the piece are at any time, and what shows.

use std::ops::Range;

use kurbo::Rect;

use crate::board::Cell;
use crate::draw::eased;
use crate::figure::animation::camera::{Glide, Track, between};
use crate::figure::animation::cues::Cues;
use crate::figure::animation::narration::Speech;
use crate::figure::animation::pace::Pace;
use crate::figure::scene::projection::Projection;
use crate::figure::scene::walk::Closeness;
use crate::figure::scene::walk::MovingPiece;

/// What the camera does during a shot.
pub(super) enum CameraMove {
    Rest(Projection),
    /// It rests, while the end of the shot before fades out.
    Cut(Projection),
    Glide(Glide),
    Track(Track),
}

/// A part of the story's time.
pub(super) struct Shot {
    pub(super) time: Range<f64>,
    pub(super) camera: CameraMove,
    /// The piece's steps, which wait for a camera that must set out first.
    pub(super) pace: Pace,
    /// The board's room at its start and at its end.
    pub(super) areas: [Rect; 2],
    /// Whether it is there for its numbers, which then show even if they are small.
    pub(super) is_close: bool,
}

/// What is pointed out on the board.
#[derive(Clone, Default, PartialEq)]
pub(super) enum Emphasis {
    #[default]
    Nothing,
    /// The numbering traces itself. The piece is not there yet.
    Numbering,
    /// The way from the first square to the start. The piece is not there yet.
    Journey,
    Leaps,
    /// What the piece weighs after this step.
    Choices(u64),
    /// The same, with what wins.
    Winner(u64),
    Cells(Vec<Cell>),
}

/// What is set out on the board, besides the path so far.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Staging {
    pub(super) emphasis: Emphasis,
    /// The path up to this step is dimmed.
    pub(super) dim_until: u64,
    /// How many blockers are lit.
    pub(super) blockers: usize,
    pub(super) is_trapped: bool,
}

/// How the board is drawn at the camera's distance.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Legibility {
    pub(super) closeness: Closeness,
    pub(super) has_numbers: bool,
}

pub(super) struct Script {
    /// There is at least one.
    pub(super) shots: Vec<Shot>,
    pub(super) stagings: Cues<Staging>,
    pub(super) legibilities: Cues<Legibility>,
    /// The marks and the walkers' traps before this step show.
    pub(super) marked: Cues<u64>,
    pub(super) speeches: Cues<Speech>,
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
    pub(super) view: Projection,
    pub(super) area: Rect,
    pub(super) piece: MovingPiece,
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
        self.time.start + if let CameraMove::Track(track) = &self.camera { track.lead } else { 0.0 }
    }

    pub(super) fn pose(&self, time: f64) -> Pose {
        let share = share(&self.time, time);
        let view = match &self.camera {
            CameraMove::Rest(view) | CameraMove::Cut(view) => *view,
            CameraMove::Glide(glide) => glide.at(share),
            CameraMove::Track(track) => track.at(time - self.time.start),
        };
        let made = self.pace.made(time - self.departure());
        let rate = self.pace.rate(made);
        let area = between(self.areas[0], self.areas[1], eased(share));
        Pose { view, area, piece: MovingPiece::after(self.pace.steps.start, made, rate), rate }
    }
}

impl Script {
    pub(super) fn seconds(&self) -> f64 {
        self.shots.last().map_or(0.0, |shot| shot.time.end)
    }

    pub(super) fn shot(&self, time: f64) -> &Shot {
        let index = self.shots.partition_point(|shot| shot.time.end <= time);
        &self.shots[index.min(self.shots.len() - 1)]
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
