//! Refuses the outputs that a request cannot have, before any slow work.

use super::settings::{Command, Settings};
use crate::base::error::{Error, Result};
use crate::figure::FamilyChart;

impl Settings {
    /// Refuses an animation that cannot be had, as far as that is known before any slow work.
    pub(crate) fn check_animation(&self) -> Result<()> {
        let is_sweep = |settings: &Self| settings.command == Command::Sweep;
        if is_sweep(self) && !self.vary.is_empty() {
            return Err(Error::request(
                "a sweep has no animation; write a PNG or an SVG, or race its walks with \
                 `hoofprint compare --vary`",
            ));
        }
        let are_sweeps = self.panels.iter().all(|panel| is_sweep(&panel.settings));
        if is_sweep(self) || (self.command == Command::Compare && are_sweeps) {
            return Err(Error::request(
                "a sweep has no animation; write a PNG or an SVG, or animate one walk with --start",
            ));
        }
        self.style.fixed_size().map_or(Ok(()), crate::render::check_frame_size)
    }

    /// Refuses a picture that cannot be had, as far as that is known before any slow work.
    pub(crate) fn check_picture(&self) -> Result<()> {
        if !self.members.is_empty() {
            let each = self.starts.as_ref().map_or(1, |starts| starts.end() - starts.start() + 1);
            FamilyChart::check(each * self.members.len() as u64, &self.style)?;
        }
        self.panels.iter().try_for_each(|panel| panel.settings.check_picture())
    }

    /// Refuses a b-file that cannot be had.
    pub(crate) fn check_b_file(&self) -> Result<()> {
        if self.command == Command::Compare {
            return Err(Error::request(
                "a comparison has no b-file; write a CSV, or use `hoofprint sweep --vary`",
            ));
        }
        Ok(())
    }
}
