//! Everything that goes to standard error: summaries, warnings, errors and progress.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::base::error::Error;
use crate::base::monitor::Progress;
use crate::base::sync::locked;

/// Quick work shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);
const YELLOW: &str = "1;33";
const RED: &str = "1;31";

/// Standard error.
pub(super) struct Console {
    quiet: bool,
    on_terminal: bool,
    began: Instant,
    bar: Mutex<Option<ProgressBar>>,
    /// The warnings that were not shown.
    kept: Mutex<Vec<String>>,
}

impl Console {
    pub(super) fn new(quiet: bool) -> Self {
        Self {
            quiet,
            on_terminal: io::stderr().is_terminal(),
            began: Instant::now(),
            bar: Mutex::default(),
            kept: Mutex::default(),
        }
    }

    /// A console that shows nothing, and keeps its warnings for later.
    pub(super) fn keeping() -> Self {
        Self::new(true)
    }

    pub(super) fn into_warnings(self) -> Vec<String> {
        self.kept.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn progress(&self, progress: Progress) {
        let (stage, done, total) = (progress.stage(), progress.done(), progress.total());
        if self.quiet || !self.on_terminal || self.began.elapsed() < PATIENCE {
            return;
        }
        let mut bar = locked(&self.bar);
        let bar = bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template(
                "{msg} [{bar:30}] {human_pos} of {human_len}, {elapsed}",
            );
            let style = style
                .map_or_else(|_| ProgressStyle::default_bar(), |style| style.progress_chars("=> "));
            let bar = ProgressBar::new(total).with_style(style).with_elapsed(self.began.elapsed());
            // A sweep's last starts are its slowest, and the clock shows that it is alive.
            bar.enable_steady_tick(PATIENCE);
            bar
        });
        if bar.message() != stage || bar.length() != Some(total) {
            bar.set_message(stage);
            bar.set_length(total);
        }
        bar.set_position(done);
    }

    /// Takes the bar away, so that something else can be written.
    pub(super) fn clear(&self) {
        locked(&self.bar).take().inspect(|bar| bar.finish_and_clear());
    }

    fn line(&self, heading: Option<(&str, &str)>, text: &str) {
        let colored =
            self.on_terminal && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let heading = match heading {
            Some((word, color)) if colored => format!("\x1b[{color}m{word}:\x1b[0m "),
            Some((word, _)) => format!("{word}: "),
            None => String::new(),
        };
        // A value quoted from a user's file must not be able to drive the terminal.
        let text = text.replace(|letter: char| letter.is_control() && letter != '\n', " ");
        self.clear();
        // With standard error closed, there is no one left to tell.
        let _ = io::stderr().write_all(format!("{heading}{text}\n").as_bytes());
    }

    pub(super) fn say(&self, text: &str) {
        if !self.quiet {
            self.line(None, text);
        }
    }

    pub(super) fn warn(&self, text: &str) {
        match self.quiet {
            true => locked(&self.kept).push(text.to_owned()),
            false => self.line(Some(("warning", YELLOW)), text),
        }
    }

    pub(super) fn error(&self, error: &Error) {
        self.line(Some(("error", RED)), &error.to_string());
    }
}
