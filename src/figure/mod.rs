//! What is where at each moment: layout, camera, story, markers and legend.

mod cells;
pub(crate) mod geometry;
mod header;
mod heat;
mod legend;
mod map;
mod page;
mod path;
mod pen;
pub(crate) mod sheet;
pub(crate) mod theme;
pub(crate) mod view;

use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::recipe::{Plan, Subject};
use sheet::Scene;

/// A subject laid out on a page.
pub(crate) trait Picture: Sync {
    /// The finished picture, which is also an animation's last frame.
    fn still(&self) -> Scene;

    /// The title and the caption, whether or not they are drawn.
    fn words(&self) -> (&str, &str);

    /// The animation that ends on [`Self::still`], if there is one.
    fn film(&self, _camera: Camera) -> Option<Box<dyn Film + '_>> {
        None
    }
}

/// The moving part of an animation: all that comes before the finished picture.
pub(crate) trait Film: Sync {
    /// The running time at its natural pace.
    fn seconds(&self) -> f64;

    /// The scene at `time`, from 0 up to [`Self::seconds`].
    fn scene(&self, time: f64) -> Scene;

    /// A few times whose scenes hold the colours that the finished picture lacks.
    fn telling_moments(&self) -> Vec<f64> {
        Vec::new()
    }
}

/// How a story's camera gets from one view to the next. Its moves decide a GIF's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Camera {
    /// It zooms in as many frames as there are.
    Smooth,
    /// It zooms through this many views on the way; none makes a cut.
    Stepped(u32),
}

/// Lays `subject` out as `plan` asks.
pub(crate) fn lay_out(
    subject: &Subject,
    plan: &Plan,
    monitor: &Monitor,
) -> Result<Box<dyn Picture>> {
    Ok(match subject {
        Subject::Walk(walk) => Box::new(path::PathPlate::new(walk, plan, monitor)?),
        Subject::Distance(distances, route) => {
            Box::new(heat::HeatPlate::new(distances, route.as_ref(), plan)?)
        }
        Subject::Sweep(sweep) => Box::new(map::MapPlate::new(sweep, plan)?),
    })
}

/// A caption: the OEIS entry with its author, the board, and then `what`.
fn caption(plan: &Plan, what: &str) -> String {
    let rule = &plan.settings.rule;
    let entry = plan.entry.map(|entry| format!("{} by {}", entry.id, entry.author));
    let board = rule.board_words();
    entry.into_iter().chain([board, what.to_owned()]).collect::<Vec<_>>().join(header::SEPARATOR)
}
