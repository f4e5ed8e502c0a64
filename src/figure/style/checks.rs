//! The limits of a style, and the values that do not go together.

use super::length::Length;
use super::values::Style;
use crate::base::error::{Error, Result};
use crate::base::limits::{self, within};
use crate::base::message::message;
use crate::base::option_name::OptionName;
use crate::base::words::grouped;
use crate::board::Squares;

/// Lengths with no unit that are under these were likely meant as millimetres and as points.
const LEAST_LIKELY_WIDTH: f64 = 200.0;
const LEAST_LIKELY_POINTS: f64 = 4.0;

impl Style {
    /// A warning for each length that seems to lack its unit.
    pub(crate) fn unit_slips(&self) -> Vec<String> {
        let mut slips = Vec::new();
        if let (Some(Length::Pixels(width @ ..LEAST_LIKELY_WIDTH)), false) =
            (self.width, self.plain)
        {
            slips.push(format!(
                "{} {width} is in pixels; for print, write {width}mm",
                OptionName::Width
            ));
        }
        if let (Some(size @ Length::Pixels(pixels)), Some(dpi)) = (self.font_size, self.print_dpi())
            && pixels < Length::Points(LEAST_LIKELY_POINTS).pixels(dpi)
        {
            slips.push(format!(
                "{} {size} is in pixels, too small to read in print; write {size}pt",
                OptionName::FontSize
            ));
        }
        slips
    }

    /// Refuses a value that is past a limit whatever the others are.
    pub(crate) fn check_each(&self) -> Result<()> {
        let counts = [
            ("pixels an inch", self.dpi.into(), limits::DPI),
            ("frames a second", self.fps.into(), 1..=limits::FPS),
            ("slow steps", self.slow_steps.into(), 0..=limits::SLOW_STEPS),
            ("marks", self.marks.len() as u64, 0..=limits::MARKS),
            ("highlights", self.highlights.len() as u64, 0..=limits::HIGHLIGHTS),
            ("close-ups", self.close_ups.len() as u64, 0..=limits::CLOSE_UPS),
        ];
        for (what, count, allowed) in counts {
            within(count, *allowed.start(), *allowed.end()).map_err(|error| error.at(what))?;
        }
        // What a length in print comes to depends on another option.
        let line = self.line_width.filter(|width| !width.is_physical());
        let decimals = [
            ("a cell's pixels", self.cell, limits::CELL),
            ("the line's pixels", line.map(|width| width.pixels(self.dpi)), limits::LINE_WIDTH),
            ("the seconds in all", self.duration, limits::DURATION),
            ("the seconds held", self.hold, 0.0..=limits::SECONDS),
        ];
        for (what, value, allowed) in decimals {
            if value.is_some_and(|value| !allowed.contains(&value)) {
                let (lowest, highest) = allowed.into_inner();
                let advice = format!("write a number from {lowest} to the limit of {highest}");
                return Err(Error::request(advice).at(what));
            }
        }
        if let Some(name) = self.theme.font_file() {
            return Err(Error::request(format!(
                "font {name}: the library opens no files; give its bytes to CustomTheme::font"
            )));
        }
        if self.chapters.is_empty() {
            return Err(Error::request("name at least one of board, rule, run, trap and result"));
        }
        if self.plays == Some(0) || self.max_bytes == Some(0) {
            return Err(Error::request("the least allowed for plays and for bytes is 1"));
        }
        let labels = self.marks.iter().map(|mark| &mark.label);
        let mut texts = [&self.title, &self.caption].into_iter().chain(labels).flatten();
        if texts.any(|text| text.chars().count() > limits::TITLE) {
            return Err(Error::request(format!("the limit is {} characters", limits::TITLE)));
        }
        if let Some(steps) = self.steps.as_ref().filter(|steps| steps.is_empty()) {
            let (high, low) = (steps.start(), steps.end());
            return Err(Error::request(format!("put the lower end first: {low}..{high}")));
        }
        if self.crop.is_some_and(|crop| crop.clipped(Squares::NUMBERED) != crop) {
            let limit = grouped(limits::COORDINATE as u64);
            return Err(Error::request(format!("the limit is {limit} cells from (0, 0)")));
        }
        self.check_sides(|side| !side.is_physical())
    }

    fn check_sides(&self, is_wanted: impl Fn(&Length) -> bool) -> Result<()> {
        self.sides().filter(is_wanted).try_for_each(|side| {
            let what = if side.is_physical() {
                format!("{side} at {} dpi, in pixels", self.dpi)
            } else {
                "a side, in pixels unless it has a unit such as 3.3in".to_owned()
            };
            let pixels = self.whole_pixels(side).into();
            within(pixels, limits::SMALLEST_SIDE, limits::SIDE)
                .map(drop)
                .map_err(|error| error.at(what))
        })
    }

    /// Refuses the same, and values that do not go together.
    pub(crate) fn check(&self) -> Result<()> {
        self.check_each()?;
        self.check_sides(|side| side.is_physical())?;
        if self.size.is_some() && self.width.is_some() {
            let both =
                message![OptionName::Size, " and ", OptionName::Width, " both set the width"];
            return Err(Error::request(both).and("; give one of the two").about(OptionName::Width));
        }
        let lengths = [
            (OptionName::FontSize, self.font_pixels(), limits::FONT),
            (OptionName::LineWidth, self.line_pixels(), limits::LINE_WIDTH),
        ];
        for (option, pixels, allowed) in lengths {
            if let Some(pixels) = pixels.filter(|pixels| !allowed.contains(pixels)) {
                let (dpi, (lowest, highest)) = (self.dpi, allowed.into_inner());
                let problem = format!("that is {pixels:.1} pixels at {dpi} dpi");
                let advice = format!("; write a size from {lowest} to the limit of {highest}");
                return Err(Error::request(problem).and(advice).at_option(option));
            }
        }
        match (self.hold, self.duration) {
            (Some(hold), Some(duration)) if hold > duration => {
                use OptionName::{Duration, Hold};
                let problem = message![Hold, format!(" {hold} is longer than "), Duration];
                let advice = message![format!(" {duration}, which includes it; lower "), Hold];
                Err(Error::request(problem).and(advice).about(Hold))
            }
            _ => Ok(()),
        }
    }
}
