//! A numbering that traces itself: how far its line has come, and how much shows of each number.

use super::pace::Pace;
use crate::draw::eased;
use crate::figure::scene::viewport::Viewport;

/// The seconds that it takes.
pub(crate) const TRACING: f64 = 3.2;
/// No more squares than this are traced.
const MOST_TRACED: u64 = 2_000;
/// The share of the time in which it gathers pace.
const GATHERING: f64 = 0.84;
/// A number takes this share of the time to fade in.
const APPEARING: f64 = 0.08;

pub(crate) struct Tracing {
    pace: Pace,
    share: f64,
}

impl Tracing {
    /// That of the squares in `port`, when `share` of its time is over.
    pub(crate) fn new(port: &Viewport, share: f64) -> Self {
        let indices = port.cells().map(|cell| port.squares.square(cell) - port.squares.first);
        let last = if port.has_few_cells() { indices.max().unwrap_or(0) } else { MOST_TRACED };
        let last = last.min(MOST_TRACED);
        Self { pace: Pace::run(0..last, 1.0 - APPEARING, GATHERING), share }
    }

    /// How many squares from the first the line ends.
    pub(crate) fn end(&self) -> f64 {
        self.pace.made(self.share)
    }

    /// That of the number of the square with `index`.
    pub(crate) fn opacity(&self, index: u64) -> f64 {
        let reached = self.pace.time_of(index.min(self.pace.steps.end) as f64 - 0.5);
        if index == 0 || self.share >= 1.0 {
            1.0
        } else {
            eased((self.share - reached) / APPEARING)
        }
    }
}
