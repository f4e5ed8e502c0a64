//! How steps are spread over a time.

use std::ops::Range;

/// The steps over which a piece first gathers pace, and over which it last brakes.
const SETTING_OUT: f64 = 3.0;
const STOPPING: f64 = 1.5;
/// The share of a run's time that goes to braking.
const BRAKING: f64 = 0.16;

pub(crate) struct Pace {
    pub(crate) steps: Range<u64>,
    pub(crate) seconds: f64,
    /// The shares of the time in which the pace grows and falls by equal factors.
    gathering: f64,
    braking: f64,
    /// How much of the rest of the time has gone, at the ends of equal parts of the steps.
    progress: Vec<f64>,
}

impl Pace {
    pub(crate) fn even(steps: Range<u64>, seconds: f64) -> Self {
        Self { steps, seconds, gathering: 0.0, braking: 0.0, progress: vec![0.0, 1.0] }
    }

    /// Slow at both ends, with the share `gathering` of the time for speeding up.
    pub(crate) fn run(steps: Range<u64>, seconds: f64, gathering: f64) -> Self {
        Self { gathering, braking: BRAKING, ..Self::even(steps, seconds) }
    }

    /// The same, with equal parts of the steps taking time in proportion to their `efforts`.
    pub(crate) fn weighted(mut self, efforts: &[f64]) -> Self {
        let total: f64 = efforts.iter().sum();
        self.progress.truncate(1);
        for effort in efforts {
            self.progress.push(self.progress[self.progress.len() - 1] + effort / total);
        }
        self
    }

    fn progress(&self, share: f64) -> f64 {
        let exact = share * (self.progress.len() - 1) as f64;
        let part = (exact as usize).min(self.progress.len() - 2);
        let (before, after) = (self.progress[part], self.progress[part + 1]);
        before + (after - before) * (exact - part as f64)
    }

    fn count(&self) -> f64 {
        (self.steps.end - self.steps.start) as f64
    }

    /// When `made` of the steps have been made.
    pub(crate) fn time_of(&self, made: f64) -> f64 {
        let count = self.count().max(1.0);
        let slow_at_first =
            |made: f64, steps: f64| (made / steps).ln_1p() / (count / steps).ln_1p();
        let share = self.gathering * slow_at_first(made, SETTING_OUT)
            + self.braking * (1.0 - slow_at_first(count - made, STOPPING))
            + (1.0 - self.gathering - self.braking) * self.progress(made / count);
        share * self.seconds
    }

    /// How many have been made at `time`.
    pub(crate) fn made(&self, time: f64) -> f64 {
        if time <= 0.0 || time >= self.seconds {
            return if time <= 0.0 { 0.0 } else { self.count() };
        }
        let (mut low, mut high) = (0.0, self.count());
        while high - low > 1e-3 {
            let middle = f64::midpoint(low, high);
            if self.time_of(middle) <= time { low = middle } else { high = middle }
        }
        low
    }

    /// Steps a second, once `made` have been.
    pub(crate) fn rate(&self, made: f64) -> f64 {
        let step = made.floor().min(self.count() - 1.0).max(0.0);
        1.0 / (self.time_of(step + 1.0) - self.time_of(step)).max(1e-12)
    }
}
