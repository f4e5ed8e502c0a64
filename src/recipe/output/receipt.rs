//! What there is to tell about an output.

use crate::base::limits;
use crate::base::words::{counted, grouped};
use crate::draw::{Animation, DisplayList};
use crate::render::{Metadata, pdf, web};

/// Google Slides is reported to refuse a GIF of more frames.
const MOST_FRAMES_ON_A_SLIDE: u64 = 1_000;

/// What [`Recipe::write`](crate::Recipe::write) has to tell about what it wrote.
#[derive(Clone, Debug, Default)]
pub struct Receipt {
    /// Such as its size in pixels, or its frames and seconds.
    pub(crate) details: Vec<String>,
    pub(crate) warnings: Vec<String>,
}

impl Receipt {
    /// A page that has a size in print tells that too.
    pub(super) fn of_page(page: &DisplayList) -> Self {
        let mut receipt = Self::of_still(page.size);
        receipt.details.extend(page.dpi.map(|dpi| {
            let inches = |pixels: u32| (100.0 * f64::from(pixels) / f64::from(dpi)).round() / 100.0;
            format!("{} by {} inches", inches(page.size.0), inches(page.size.1))
        }));
        receipt
    }

    /// For a PDF of so many `pages` like `page`.
    pub(super) fn of_document(page: &DisplayList, pages: u64) -> Self {
        let shrinkage = pdf::shrinkage(page);
        let mut receipt = match shrinkage {
            _ if pages > 1 => Self::of_slides(page.size, pages),
            Some(_) => Self::of_still(page.size),
            None => Self::of_page(page),
        };
        receipt.warnings.extend(shrinkage.map(|share| {
            format!(
                "a side of a PDF's page is at most {} points (200 inches), so the picture was \
                 scaled down to {}% of its size",
                grouped(limits::PDF_SIDE as u64),
                (1000.0 * share).floor() / 10.0
            )
        }));
        receipt
    }

    /// For a JPEG or a WebP of `page`.
    pub(super) fn of_photo(page: &DisplayList, metadata: &Metadata) -> Self {
        let mut receipt = Self::of_page(page);
        if let Some(recipe) = metadata.recipe.as_ref().filter(|it| !web::holds_recipe(it)) {
            receipt.warnings.push(format!(
                "its recipe of {} is too long for a JPEG or a WebP, and was left out, so this file \
                 cannot be redrawn; a PNG, SVG or PDF keeps it",
                counted(recipe.len() as u64, "byte")
            ));
        }
        receipt
    }

    fn of_still((width, height): (u32, u32)) -> Self {
        Self { details: vec![format!("{width}x{height}")], warnings: Vec::new() }
    }

    pub(super) fn of_slides(size: (u32, u32), slides: u64) -> Self {
        let mut receipt = Self::of_still(size);
        receipt.details.push(counted(slides, "slide"));
        receipt
    }

    /// `frames` are those that the file has.
    pub(super) fn of_gif(animation: &Animation, frames: u64) -> Self {
        let mut receipt = Self::of_animation(animation.still.size, frames, animation.seconds);
        if frames > MOST_FRAMES_ON_A_SLIDE {
            receipt.warnings.push(format!(
                "some slide software refuses a GIF of over {} frames, and this has {}; for a talk, \
                 lower --fps or --duration, choose --chapters, or write an .mp4",
                grouped(MOST_FRAMES_ON_A_SLIDE),
                grouped(frames)
            ));
        }
        receipt
    }

    fn of_animation(size: (u32, u32), frames: u64, seconds: f64) -> Self {
        let mut receipt = Self::of_still(size);
        let seconds = format!("{} s", (seconds * 100.0).round() / 100.0);
        receipt.details.extend([counted(frames, "frame"), seconds]);
        receipt
    }

    /// For an output that has every frame, at the constant rate.
    #[cfg(feature = "cli")]
    pub(crate) fn of_frames(animation: &Animation) -> Self {
        let (frames, fps) = (animation.frames, animation.fps);
        Self::of_animation(animation.still.size, frames, frames as f64 / f64::from(fps))
    }

    /// Where the output is not quite what was asked for, such as what was given up to fit
    /// `max-bytes`. The wording may change.
    pub fn warnings(&self) -> impl Iterator<Item = &str> {
        self.warnings.iter().map(String::as_str)
    }
}
