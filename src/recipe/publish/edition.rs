//! Writes a subject in each format.

use std::cell::OnceCell;
use std::io::Write;

use super::receipt::Receipt;
use super::reel::Reel;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::base::words::counted;
use crate::draw::Color;
use crate::figure::geometry::Pixels;
use crate::figure::{self, Camera, Picture};
use crate::recipe::data::{self, json};
use crate::recipe::{Command, Plan, Subject};
use crate::render::gif::MOST_FPS;
use crate::render::raster::Painter;
use crate::render::{Label, png, svg};

/// What [`Recipe::write`](crate::Recipe::write) writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The picture, with its recipe inside.
    Png,
    /// The picture as vectors, with its recipe inside.
    Svg,
    /// The animation of a walk or of distances, with its recipe inside.
    Gif,
    /// The terms, as an OEIS b-file.
    BFile,
    /// A table with a header.
    Csv,
    /// The summary.
    Json,
}

/// A subject with the plan that it came from. The layout is shared among its pictures.
pub(crate) struct Edition<'a> {
    pub(super) plan: &'a Plan,
    pub(super) subject: &'a Subject,
    pub(crate) monitor: &'a Monitor,
    picture: OnceCell<Box<dyn Picture>>,
}

/// Writes a reel in one format.
pub(crate) type Encode<'a> = &'a dyn Fn(&Reel, &mut dyn Write) -> Result<Receipt>;

impl<'a> Edition<'a> {
    pub(crate) fn new(plan: &'a Plan, subject: &'a Subject, monitor: &'a Monitor) -> Self {
        Self { plan, subject, monitor, picture: OnceCell::new() }
    }

    /// Refuses an animation that `plan` cannot have, before any slow work.
    pub(crate) fn check_animation(plan: &Plan) -> Result<()> {
        if plan.settings.command == Command::Sweep {
            return Err(Reel::no_film());
        }
        plan.settings.look.size.map_or(Ok(()), Reel::check_size)
    }

    pub(crate) fn picture(&self) -> Result<&dyn Picture> {
        if let Some(picture) = self.picture.get() {
            return Ok(picture.as_ref());
        }
        let picture = figure::lay_out(self.subject, self.plan, self.monitor)?;
        Ok(self.picture.get_or_init(|| picture).as_ref())
    }

    /// Calls `use_label` with the words that this subject's pictures carry.
    pub(crate) fn with_label<T>(&self, use_label: impl FnOnce(Label) -> Result<T>) -> Result<T> {
        let (title, caption) = self.picture()?.words();
        use_label(Label { title, caption, recipe: &self.plan.stored() })
    }

    pub(crate) fn write(&self, format: Format, out: &mut dyn Write) -> Result<Receipt> {
        let mut receipt = Receipt::default();
        match format {
            Format::Png | Format::Svg => {
                let scene = self.picture()?.still();
                self.with_label(|label| {
                    if format == Format::Svg {
                        return svg::write(&scene, label, self.monitor, out);
                    }
                    let painter = Painter::for_still(&scene);
                    let paint = |area| painter.paint(&scene, area);
                    png::write(
                        Pixels::sized(scene.size),
                        scene.page == Color::CLEAR,
                        &paint,
                        Some(label),
                        self.monitor,
                        out,
                    )
                })?;
                receipt.details.push(format!("{}x{}", scene.size.0, scene.size.1));
            }
            Format::Gif => {
                let recipe = self.plan.stored();
                receipt = self.animate(MOST_FPS, &|reel, out| reel.write_gif(&recipe, out), out)?;
            }
            Format::BFile => {
                let terms = data::b_file(self.subject, self.plan, self.monitor, out)?;
                receipt.details.push(counted(terms, "term"));
                let empty = "the b-file is empty, since the first square is outside the window; raise --radius, or write a CSV";
                receipt.warnings.extend((terms == 0).then(|| empty.to_owned()));
            }
            Format::Csv => data::csv(self.subject, self.monitor, out)?,
            Format::Json => json::write(&data::summary(self.subject), out)?,
        }
        out.flush()?;
        Ok(receipt)
    }

    /// The animation just as it was asked for.
    pub(crate) fn reel(&self) -> Result<Reel<'_>> {
        let motion = &self.plan.settings.motion;
        Reel::new(self.picture()?, motion, (Camera::Smooth, motion.fps), self.monitor)
    }

    /// Writes the animation with `encode`, at no more than `most_fps`, and within `--max-bytes`.
    pub(crate) fn animate(
        &self,
        most_fps: u32,
        encode: Encode,
        out: &mut dyn Write,
    ) -> Result<Receipt> {
        let (motion, picture) = (&self.plan.settings.motion, self.picture()?);
        let fps = motion.fps.min(most_fps);
        let mut receipt = match motion.max_bytes {
            Some(most) => self.squeeze(fps, most, encode, out)?,
            None => {
                let reel = Reel::new(picture, motion, (Camera::Smooth, fps), self.monitor)?;
                encode(&reel, out)?
            }
        };
        let capped = format!(
            "--fps {}: a GIF shows at most {fps} frames a second, so it has {fps}",
            motion.fps
        );
        receipt.warnings.extend((fps < motion.fps).then_some(capped));
        Ok(receipt)
    }
}
