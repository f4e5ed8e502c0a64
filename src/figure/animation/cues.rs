//! Something that changes at set times, and fades from each state to the next.

use crate::draw::eased;
use crate::figure::scene::panel::Panel;

/// Seconds that a change takes.
pub(crate) const FADE: f64 = 0.28;

/// A state, with the one that is fading out if there is one.
#[derive(Clone, Copy)]
pub(crate) struct Fade<T> {
    pub(crate) from: T,
    pub(crate) to: T,
    /// At 1, the change is over.
    pub(crate) share: f64,
}

impl<T> Fade<T> {
    /// The dissolve between the panels that `draw` makes of the two states.
    pub(crate) fn panel(self, draw: impl Fn(T) -> Panel) -> Panel {
        let to = draw(self.to);
        if self.share < 1.0 { draw(self.from).dissolved(to, self.share) } else { to }
    }
}

/// States in order, each with the time at which it begins to fade in. No two fades overlap.
pub(crate) struct Cues<T>(Vec<(f64, T)>);

impl<T: PartialEq> Cues<T> {
    pub(crate) fn new(first: T) -> Self {
        Self(vec![(f64::NEG_INFINITY, first)])
    }

    pub(crate) fn states(&self) -> impl Iterator<Item = &T> + Clone {
        self.0.iter().map(|(_, state)| state)
    }

    pub(crate) fn last(&self) -> &T {
        &self.0[self.0.len() - 1].1
    }

    /// Changes to `state` at `time`, or as soon after as the last change is over. What is set at
    /// time 0 is there from the beginning.
    pub(crate) fn set(&mut self, time: f64, state: T) {
        let last = self.0.len() - 1;
        let (since, current) = &mut self.0[last];
        if time <= since.max(0.0) + 1e-9 {
            *current = state;
        } else if *current != state {
            let time = time.max(*since + FADE);
            self.0.push((time, state));
        }
    }

    pub(crate) fn at(&self, time: f64) -> Fade<&T> {
        let index = self.0.partition_point(|(since, _)| *since < time).saturating_sub(1);
        let (since, to) = &self.0[index];
        Fade { from: &self.0[index.saturating_sub(1)].1, to, share: eased((time - since) / FADE) }
    }
}
