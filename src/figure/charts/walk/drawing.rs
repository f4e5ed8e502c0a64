//! The path drawing itself: under a still camera, or under that of a race.

use kurbo::Rect;

use super::panels::WalkPanels;
use crate::draw::{Margins, eased};
use crate::figure::animation::timeline::{Moment, Runner, Timeline};
use crate::figure::scene::panel::Panel;
use crate::figure::scene::projection::{Projection, ground};
use crate::figure::scene::walk::{Closeness, Extras, MovingPiece, Reveal};

/// A drawing takes this long a step, within the two bounds.
const SECONDS_A_STEP: f64 = 0.2;
const LEAST_SECONDS: f64 = 2.0;
const MOST_SECONDS: f64 = 9.0;
/// A race opens with cells of this size, and their chequer has faded when they are of that.
const OPENING_SCALE: f64 = 52.0;
const UNCHEQUERED_SCALE: f64 = 20.0;
/// A dense path turns from strokes to shading while the scale shrinks by this factor.
const SHADING: f64 = 1.25;
/// The zooms that are tried are this factor apart.
const ZOOM_STEP: f64 = 1.01;

/// The path draws itself on the finished page.
pub(super) struct Drawing<'a> {
    figure: &'a WalkPanels,
    steps: f64,
}

impl<'a> Drawing<'a> {
    pub(super) fn new(figure: &'a WalkPanels) -> Self {
        let span = &figure.path.excerpt.span;
        Self { figure, steps: (span.end - span.start) as f64 }
    }

    /// The finished picture's view, `zoom` times as close. The closer, the nearer is the start to
    /// the middle.
    fn view(&self, zoom: f64) -> Projection {
        let (main, start) = (&self.figure.main, self.figure.path.excerpt.start);
        let (lattice, at) =
            (main.view.lattice, main.area.center().lerp(main.view.point(start), 1.0 / zoom));
        Projection::pinned(lattice, zoom * main.view.scale, ground(lattice, start), at)
    }

    /// The main panel at `zoom`, with its path drawn as far as `shown`.
    fn zoomed(&self, shown: Reveal, zoom: f64) -> Panel {
        let WalkPanels { path, main, .. } = self.figure;
        if zoom < ZOOM_STEP {
            return self.figure.panels_at(shown).swap_remove(0);
        }
        let port = main.showing(self.view(zoom), main.area);
        let drawn = |closeness, is_chequered| {
            let extras = Extras { is_chequered: Some(is_chequered), ..Extras::default() };
            path.panel(port.clone(), Reveal { closeness, ..shown }, extras)
        };
        let scale = port.view.scale;
        let (near, far) = (main.look.px(OPENING_SCALE), main.look.px(UNCHEQUERED_SCALE));
        let far = far.max(ZOOM_STEP * main.view.scale);
        if scale > far {
            return drawn(None, false)
                .dissolved(drawn(None, true), eased((scale - far) / (near - far)));
        }
        let shaded_below = path.excerpt.texture.least_stroked_scale();
        let is_shaded = path.closeness(main.view.scale) == Closeness::Shaded;
        match (scale / shaded_below - 1.0) / (SHADING - 1.0) {
            share @ 0.0..1.0 if is_shaded => {
                drawn(Some(Closeness::Shaded), false).dissolved(drawn(None, false), eased(share))
            }
            _ => drawn(None, false),
        }
    }
}

impl Timeline for Drawing<'_> {
    fn seconds(&self) -> f64 {
        (SECONDS_A_STEP * self.steps).clamp(LEAST_SECONDS, MOST_SECONDS)
    }

    fn moment(&self, time: f64) -> Moment {
        let (path, pace) = (&self.figure.path, self.steps / self.seconds());
        let piece = MovingPiece::along(&path.excerpt.span, time / self.seconds(), pace);
        let mut panels = self.figure.panels_at(piece.shown());
        piece.add(&mut panels[0], path);
        Moment::of(panels)
    }

    fn runner(&self) -> Option<&dyn Runner> {
        Some(self)
    }
}

impl Runner for Drawing<'_> {
    fn zooms(&self, steps: &[u64]) -> Vec<f64> {
        let WalkPanels { path, main, room, .. } = self.figure;
        let (excerpt, inner) = (&path.excerpt, main.area.grown(-room.padding));
        let is_free =
            path.style.crop.is_none() && !path.style.axes && path.numerals(main, false).is_none();
        let mut zoom = if is_free { main.look.px(OPENING_SCALE) / main.view.scale } else { 1.0 };
        let (mut last, mut walked): (u64, Rect) =
            (excerpt.span.start, excerpt.surroundings(excerpt.start));
        let each = steps.iter().map(|step| {
            let step = (*step).clamp(last, excerpt.span.end);
            (last, walked) = (step, walked.union(excerpt.ground(last..step)));
            while zoom > 1.0 && !inner.contains_rect(self.view(zoom).rect(walked)) {
                zoom /= ZOOM_STEP;
            }
            zoom.max(1.0)
        });
        each.collect()
    }

    fn running(&self, step: f64, pace: f64, zoom: f64) -> Panel {
        let path = &self.figure.path;
        let made = (step - path.excerpt.span.start as f64).max(0.0);
        // Rounding must not leave the piece a step short.
        let piece =
            MovingPiece::along(&path.excerpt.span, (made + 1e-6) / self.steps.max(1.0), pace);
        let mut panel = self.zoomed(piece.shown(), zoom);
        piece.add(&mut panel, path);
        panel
    }

    fn finished(&self, zoom: f64) -> Panel {
        self.zoomed(self.figure.path.finished(), zoom)
    }
}
