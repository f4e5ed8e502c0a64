//! Everything that goes to standard error: summaries, warnings, errors and progress.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, PoisonError};

use clap::builder::styling::{AnsiColor, Style};

use super::progress::{ProgressLine, Stage};
use crate::base::error::Error;
use crate::base::monitor::Progress;
use crate::base::sync::locked;

const WARNING: Style = AnsiColor::Yellow.on_default().bold();
const ERROR: Style = AnsiColor::Red.on_default().bold();

/// `text` without what could drive a terminal, since it may quote a user's file.
pub(super) fn harmless(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && letter != '\n', " ")
}

/// Standard error.
pub(super) struct Console {
    quiet: bool,
    bar: Option<ProgressLine>,
    /// The warnings that were not shown.
    kept: Mutex<Vec<String>>,
}

impl Console {
    pub(super) fn new(quiet: bool) -> Self {
        let has_bar = !quiet && io::stderr().is_terminal();
        Self { quiet, bar: has_bar.then(ProgressLine::start), kept: Mutex::default() }
    }

    /// A console that shows nothing, and keeps its warnings for later.
    pub(super) fn keeping() -> Self {
        Self::new(true)
    }

    pub(super) fn into_warnings(self) -> Vec<String> {
        self.kept.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    fn show(&self, stage: Stage) {
        if let Some(bar) = &self.bar {
            bar.show(stage);
        }
    }

    /// Names the work that begins now, for as long as it reports no progress of its own.
    pub(super) fn begin(&self, name: &'static str) {
        self.show(Stage { name, done: 0, total: 0, walk: None });
    }

    pub(super) fn progress(&self, progress: Progress) {
        let (name, done, total) = (progress.stage(), progress.done(), progress.total());
        self.show(Stage { name, done, total, walk: progress.walk });
    }

    /// Takes the bar away, so that something else can be written.
    pub(super) fn clear(&self) {
        if let Some(bar) = &self.bar {
            bar.clear();
        }
    }

    fn line(&self, heading: &str, text: &str) {
        let text = harmless(text);
        self.clear();
        // With standard error closed, there is no one left to tell.
        let _ = anstream::stderr().write_all(format!("{heading}{text}\n").as_bytes());
    }

    pub(super) fn say(&self, text: &str) {
        if !self.quiet {
            self.line("", text);
        }
    }

    pub(super) fn warn(&self, text: &str) {
        if self.quiet {
            locked(&self.kept).push(text.to_owned());
        } else {
            self.line(&format!("{WARNING}warning:{WARNING:#} "), text);
        }
    }

    pub(super) fn error(&self, error: &Error) {
        self.line(&format!("{ERROR}error:{ERROR:#} "), &error.to_string());
    }
}
