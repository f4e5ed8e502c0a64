//! What an animation must give to be played: the panels at each moment.

use crate::figure::scene::panel::Panel;
use crate::figure::words::Title;

/// The moving part of an animation: all that comes before the finished picture.
pub(crate) trait Timeline: Send + Sync {
    /// The running time at its natural pace.
    fn seconds(&self) -> f64;

    /// What shows at `time`, from 0 up to [`Self::seconds`].
    fn moment(&self, time: f64) -> Moment;

    /// Its walk, if a race can run that by its own counter.
    fn runner(&self) -> Option<&dyn Runner> {
        None
    }

    fn zooms(&self) -> bool {
        false
    }

    /// A few times that show the colours which the finished picture lacks.
    fn key_times(&self) -> Vec<f64> {
        Vec::new()
    }

    /// The moments at which a speaker may stop, before the finished picture.
    fn slides(&self) -> Vec<Moment> {
        [0.0, 0.25, 0.5, 0.75].map(|share| self.moment(share * self.seconds())).into()
    }

    /// Whether its last moment fades into the finished picture. If not, that moment is held.
    fn ends_on_still(&self) -> bool {
        true
    }
}

/// A walk in a race. A zoom is how many times as large as in the finished picture it is drawn.
pub(crate) trait Runner {
    /// For each of `steps`, which rise, the greatest zoom at which all that it has walked shows.
    fn zooms(&self, steps: &[u64]) -> Vec<f64>;

    /// Its panel at `step`, where it makes `pace` steps a second.
    fn running(&self, step: f64, pace: f64, zoom: f64) -> Panel;

    fn finished(&self, zoom: f64) -> Panel;
}

/// What the page shows at one time.
pub(crate) struct Moment {
    pub(crate) panels: Vec<Panel>,
    /// Without one, the page is laid out for a story.
    pub(crate) has_legend: bool,
    /// It stands in for a title that would give the ending away.
    pub(crate) working_title: Option<Title>,
    /// The step that a race has come to. The page tells nothing of what comes later.
    pub(crate) step: Option<u64>,
    /// The moment that it is dissolving into, and how much shows of that.
    pub(crate) next: Option<(Box<Self>, f64)>,
}

impl Moment {
    /// `panels` under the finished picture's words.
    pub(crate) fn of(panels: Vec<Panel>) -> Self {
        Self { panels, has_legend: true, working_title: None, step: None, next: None }
    }
}

/// How much an animation's camera moves. That decides a GIF's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Camera {
    /// It follows its subject all the time.
    Smooth,
    /// It moves ahead of its subject, and rests where it can.
    Resting,
    /// The same, but only this many of its views show in a second. The playback sees to that.
    Stepped(u32),
}
