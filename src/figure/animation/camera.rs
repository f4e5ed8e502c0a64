//! How a camera gets from one view to another without a jolt.

use kurbo::Rect;

use crate::draw::eased;
use crate::figure::scene::projection::{Projection, scale_to_fit};

/// No move of the camera takes fewer seconds.
pub(crate) const LEAST_GLIDE: f64 = 1.24;
/// A glide takes this much longer, times the square of the doublings of its scale.
const LENGTHENING: f64 = 0.026;
const MOST_GLIDE: f64 = 4.0;
/// Views a second along a [`Track`].
pub(crate) const TRACK_RATE: f64 = 50.0;
/// A resting camera goes ahead by at most this factor, if it can then stay for this many seconds.
pub(crate) const AHEAD: f64 = 1.81;
const LEAST_STAY: f64 = 1.5;
/// It gets there this many of a track's ticks later than it could.
const LATE: usize = 4;

/// The rectangle `share` of the way from one to another.
pub(crate) fn between(from: Rect, to: Rect, share: f64) -> Rect {
    Rect::from_origin_size(
        from.origin().lerp(to.origin(), share),
        from.size() + (to.size() - from.size()) * share,
    )
}

/// The view like `other` in which `ground` just fills `area`.
fn filling(other: Projection, ground: Rect, area: Rect) -> Projection {
    Projection::pinned(other.lattice, scale_to_fit(ground, area), ground.center(), area.center())
}

/// A move from rest in one view to rest in another. What shows in both shows all the way.
#[derive(Clone, Copy)]
pub(crate) struct Glide {
    from: Projection,
    to: Projection,
    area: Rect,
}

impl Glide {
    /// `area` is the panel's.
    pub(crate) fn new(from: Projection, to: Projection, area: Rect) -> Self {
        Self { from, to, area }
    }

    /// Whether the scale stays much the same.
    pub(crate) fn is_pan(&self) -> bool {
        (self.from.scale / self.to.scale).log2().abs() < 0.7
    }

    /// The farther it goes, the longer it takes.
    pub(crate) fn seconds(&self) -> f64 {
        let [from, to] = [self.from, self.to].map(|view| view.ground(self.area));
        let doublings = (to.width() / from.width()).log2().abs();
        let panels = from.center().distance(to.center()) / from.width().max(to.width());
        (LEAST_GLIDE + LENGTHENING * doublings.max(3.0 * panels).powi(2)).min(MOST_GLIDE)
    }

    /// The view when `share` of the time is over. The scale changes by equal factors, so that no
    /// part of a long zoom rushes.
    pub(crate) fn at(&self, share: f64) -> Projection {
        if share <= 0.0 || share >= 1.0 {
            return if share <= 0.0 { self.from } else { self.to };
        }
        let growth = self.from.scale / self.to.scale;
        let mut done = eased(share);
        if (growth - 1.0).abs() > 1e-6 {
            done = (growth.powf(done) - 1.0) / (growth - 1.0);
        }
        let ground = between(self.from.ground(self.area), self.to.ground(self.area), done);
        filling(self.from, ground, self.area)
    }
}

/// Replaces each view by one that will soon be needed, so that the camera can rest there.
pub(crate) fn go_ahead(mut views: &mut [Projection]) {
    let first = views[0];
    while let Some(&last) = views.last() {
        let stay = views
            .iter()
            .rev()
            .take_while(|view| **view != first && view.scale < AHEAD * last.scale)
            .count();
        if (stay as f64) < LEAST_STAY * TRACK_RATE {
            return;
        }
        // A view is wanted as a step begins, and the path fills it only once that is made.
        let (earlier, staying) = views.split_at_mut(views.len() - stay);
        staying[LATE..].fill(last);
        views = earlier;
    }
}

/// A smooth way for a camera that must keep a moving subject in view.
#[derive(Clone)]
pub(crate) struct Track {
    views: Vec<Projection>,
    area: Rect,
    /// Seconds by which it must set out before its subject does.
    pub(crate) lead: f64,
}

impl Track {
    /// The track from rest in the first of `wanted` to rest in the last, which at each time shows
    /// all that the view wanted then does. There are [`TRACK_RATE`] of those a second.
    ///
    /// Each view is widened to hold its neighbours in time, and then averaged with them. All that
    /// are averaged hold what is wanted, and so their mean does.
    pub(crate) fn new(wanted: &[Projection], area: Rect) -> Self {
        let reach = (LEAST_GLIDE * TRACK_RATE / 2.0).ceil() as isize;
        let last = wanted.len() as isize - 1;
        let near =
            |at: isize| (at - reach..=at + reach).map(|at| wanted[at.clamp(0, last) as usize]);
        let widened = (-3 * reach..=last + 3 * reach).map(|at| {
            let own = wanted[at.clamp(0, last) as usize];
            let all = near(at).fold(own.ground(area), |all, view| all.union(view.ground(area)));
            let holds_all = |view: &Projection| view.ground(area).contains_rect(all);
            near(at).find(holds_all).unwrap_or_else(|| filling(own, all, area))
        });
        let widened: Vec<Projection> = widened.collect();
        let mean = |views: &[Projection]| {
            if views.iter().all(|view| *view == views[0]) {
                return views[0];
            }
            let mut mean = Rect::ZERO;
            let mut total = 0.0;
            for (index, view) in views.iter().enumerate() {
                let weight = ((index + 1) * (views.len() - index)) as f64;
                total += weight;
                mean = between(mean, view.ground(area), weight / total);
            }
            filling(views[0], mean, area)
        };
        let mut views: Vec<Projection> =
            widened.windows(2 * reach as usize + 1).map(mean).collect();
        let margin = 2 * reach as usize;
        let resting = |ends: &mut dyn Iterator<Item = &[Projection]>| {
            ends.take(margin).take_while(|pair| pair[0] == pair[1]).count()
        };
        views.truncate(views.len() - resting(&mut views.windows(2).rev()));
        let early = resting(&mut views.windows(2));
        views.drain(..early);
        views.insert(0, wanted[0]);
        views.push(wanted[last as usize]);
        Self { views, area, lead: (margin - early + 1) as f64 / TRACK_RATE }
    }

    pub(crate) fn seconds(&self) -> f64 {
        (self.views.len() - 1) as f64 / TRACK_RATE
    }

    /// The view `time` seconds after it sets out.
    pub(crate) fn at(&self, time: f64) -> Projection {
        let exact = (time * TRACK_RATE).clamp(0.0, (self.views.len() - 1) as f64);
        let [from, to] = [exact.floor(), exact.ceil()].map(|at| self.views[at as usize]);
        if from == to {
            return from;
        }
        let ground = between(from.ground(self.area), to.ground(self.area), exact.fract());
        filling(from, ground, self.area)
    }
}
