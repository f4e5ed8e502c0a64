//! Beads, which tell the walkers after the fourth from the first four where colour cannot.

use std::ops::Range;
use std::sync::Arc;

use kurbo::{Affine, Rect};

use super::trail::ColoredTrail;
use crate::draw::{Brush, Color, Line, Polyline, Segments};
use crate::figure::scene::panel::Layer;
use crate::figure::style::GREYS;

/// A bead is this many times as wide as its line.
const BEAD: f64 = 2.1;

/// The middle of each of those walkers' steps, as a segment of no length. Its points count half cells.
pub(crate) struct Beads(Arc<ColoredTrail>);

impl Beads {
    /// Those of `line`, if it has a colour for each of more than four walkers, and no more than twice that.
    pub(crate) fn of(line: &Arc<ColoredTrail>) -> Option<Arc<Self>> {
        let are_needed = (GREYS + 1..=2 * GREYS).contains(&line.colors().len());
        (are_needed && line.walker_color(0).is_some()).then(|| Arc::new(Self(line.clone())))
    }

    /// The layer that draws those of the steps `span`, on a line of `width`.
    pub(crate) fn layer(self: &Arc<Self>, span: Range<u64>, width: f64) -> impl Layer + use<> {
        let (beads, brush) = (self.clone(), Brush::Stroke(BEAD * width));
        move |out, port| {
            let to_page = port.view.counting_from(beads.0.start()) * Affine::scale(0.5);
            out.line(Line { polyline: beads.clone(), span: span.clone(), to_page, brush });
        }
    }
}

impl Polyline for Beads {
    fn colors(&self) -> &[Color] {
        self.0.colors()
    }

    fn for_each_run(
        &self,
        first: u64,
        span: Range<u64>,
        window: Rect,
        visit: &mut dyn FnMut(Segments),
    ) {
        self.0.for_each_run(first, span, window.scale_from_origin(0.5), &mut |run| {
            for ([from, to], walker) in run.points.array_windows().zip(run.colors) {
                if *walker as usize >= GREYS {
                    let middle = [0, 1].map(|axis| from[axis].saturating_add(to[axis]));
                    visit(Segments { before: None, points: &[middle; 2], colors: &[*walker] });
                }
            }
        });
    }

    fn count_near(&self, span: Range<u64>, window: Rect) -> u64 {
        self.0.count_near(span, window.scale_from_origin(0.5))
    }

    fn bounds(&self, span: Range<u64>) -> Rect {
        self.0.bounds(span).scale_from_origin(2.0)
    }
}
