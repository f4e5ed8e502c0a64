//! The progress bar. It has its own clock, so it shows signs of life while the work says nothing.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::base::monitor::WALKING;
use crate::base::sync::locked;
use crate::base::words::grouped;

/// Quick work shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);
const SLOW_WALK: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

/// What is being done.
pub(super) struct Stage {
    pub(super) name: &'static str,
    pub(super) done: u64,
    /// 0 if it is not known.
    pub(super) total: u64,
    /// The steps and the budget of this thread's walk, if the stage has many.
    pub(super) walk: Option<[u64; 2]>,
}

#[derive(Default)]
struct Shown {
    stage: Option<Stage>,
    /// The walks under way.
    walks: HashMap<ThreadId, [u64; 2]>,
    /// The count that was drawn last, and since when it has stood.
    count: Option<(u64, Instant)>,
    drawn: Option<ProgressBar>,
}

impl Shown {
    fn draw(&mut self, began: Instant) {
        let Some(stage) = &self.stage else { return };
        self.count.take_if(|(done, _)| *done != stage.done);
        let (_, since) = self.count.get_or_insert_with(|| (stage.done, Instant::now()));
        // While no walk of a sweep ends, only their steps can tell how long it will take.
        let slowest = self.walks.values().min().filter(|_| since.elapsed() + PATIENCE > SLOW_WALK);
        let (name, [done, total]) = match slowest {
            Some(steps) => {
                let [done, total] = [stage.done, stage.total].map(grouped);
                (format!("{done} of {total} done; {WALKING}"), *steps)
            }
            None => (stage.name.to_owned(), [stage.done, stage.total]),
        };
        let template = match total {
            0 => "{msg}, {elapsed}",
            _ if slowest.is_some() || stage.name == WALKING && began.elapsed() > SLOW_WALK => {
                "{msg} [{bar:10}] {human_pos} of {human_len}, {elapsed}; --max-steps shortens it"
            }
            _ => "{msg} [{bar:30}] {human_pos} of {human_len}, {elapsed}",
        };
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        let bar =
            self.drawn.get_or_insert_with(|| ProgressBar::new(0).with_elapsed(began.elapsed()));
        // These change the one bar that all its clones share, and do not draw it.
        let bar = bar.clone().with_style(style.progress_chars("=> ")).with_message(name);
        bar.update(|state| {
            state.set_len(total);
            state.set_pos(done);
        });
    }
}

/// A line on the terminal that tells of the latest stage.
pub(super) struct ProgressLine(Arc<Mutex<Shown>>);

impl ProgressLine {
    pub(super) fn start() -> Self {
        let began = Instant::now();
        let state = Arc::<Mutex<Shown>>::default();
        let watched = Arc::downgrade(&state);
        // The work can go on without a bar.
        let _ = thread::Builder::new().spawn(move || {
            thread::sleep(PATIENCE);
            while let Some(state) = watched.upgrade() {
                locked(&state).draw(began);
                thread::sleep(TICK);
            }
        });
        Self(state)
    }

    pub(super) fn show(&self, stage: Stage) {
        let mut state = locked(&self.0);
        match stage.walk {
            Some(steps) => state.walks.insert(thread::current().id(), steps),
            None => state.walks.remove(&thread::current().id()),
        };
        state.stage = Some(stage);
    }

    /// Takes the bar away until the next stage is shown.
    pub(super) fn clear(&self) {
        let mut state = locked(&self.0);
        state.stage = None;
        state.walks.clear();
        if let Some(bar) = state.drawn.take() {
            bar.finish_and_clear();
        }
    }
}
