//! A subject laid out, and the ways to get it as pixels, frames and files.

use std::fmt;
use std::io::Write;

use image::{Rgba, RgbaImage};
use kurbo::{TranslateScale, Vec2};

use super::fit::{self, Encode, FitTarget};
use super::format::Format;
use super::receipt::Receipt;
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::board::Cell;
use crate::compute::{Kind, Subject};
use crate::draw::DisplayList;
use crate::figure::{Camera, Layout, Style};
use crate::recipe::distinctions::distinguished;
use crate::recipe::stored;
use crate::render::raster::{self, Snapped};
use crate::render::{Frames, Metadata, gif, pdf, png, svg, web};

/// A subject laid out on a page. Making it computes nothing again, and it can be rendered any
/// number of times.
///
/// ```
/// use hoofprint::{Figure, Format, Rule, Style, Theme, Walk};
///
/// let walk = Walk::new(&Rule::new())?;
/// let figure = Figure::new(walk, &Style::new().size(640, 360).theme(Theme::Light))?;
/// assert_eq!(figure.title(), "A knight trapped after 2,015 steps");
///
/// let pixels: image::RgbaImage = figure.image()?;
/// assert_eq!(pixels.get_pixel(0, 0).0, [255, 255, 255, 255]);
///
/// let mut svg = Vec::new();
/// figure.write(Format::Svg, &mut svg)?;
/// # Ok::<(), hoofprint::Error>(())
/// ```
pub struct Figure {
    content: Content,
    pub(crate) metadata: Metadata,
    monitor: Monitor,
}

enum Content {
    /// The subject is kept to lay it out smaller, should an animation not fit its bytes.
    Subject(Subject, Box<Layout>),
    /// A view of a figure.
    Still(DisplayList),
}

impl Figure {
    /// Lays `subject` out in `style`.
    ///
    /// # Errors
    /// If a value of the style is past a limit, or asks for steps that the walk lacks.
    pub fn new(subject: impl Into<Subject>, style: &Style) -> Result<Self> {
        Self::with_monitor(subject, style, &Monitor::new())
    }

    /// The same as [`Self::new`]. `monitor` watches this, and all that is later made of the figure.
    ///
    /// # Errors
    /// As for [`Self::new`], or if `monitor` stops the work.
    pub fn with_monitor(
        subject: impl Into<Subject>,
        style: &Style,
        monitor: &Monitor,
    ) -> Result<Self> {
        let subject = subject.into();
        Self::carrying(stored::of(&subject, style), &subject, style, monitor)
    }

    /// The figure whose files carry `recipe`.
    pub(crate) fn carrying(
        recipe: Option<String>,
        subject: &Subject,
        style: &Style,
        monitor: &Monitor,
    ) -> Result<Self> {
        let layout = Layout::new(subject, &distinguished(subject, style), monitor)?;
        let (title, caption) = (layout.title.clone(), layout.caption.clone());
        Ok(Self {
            content: Content::Subject(subject.clone(), Box::new(layout)),
            metadata: Metadata { title, caption, language: style.language.tag(), recipe },
            monitor: monitor.clone(),
        })
    }

    /// The title, whether or not it is drawn.
    pub fn title(&self) -> &str {
        &self.metadata.title
    }

    /// The caption, whether or not it is drawn.
    pub fn caption(&self) -> &str {
        &self.metadata.caption
    }

    /// The width and the height in pixels.
    pub fn size(&self) -> (u32, u32) {
        self.still().size
    }

    /// The solid colour that its pictures are meant to be seen on.
    pub fn background(&self) -> Rgba<u8> {
        Rgba(self.still().background.0)
    }

    /// The cell that the finished picture shows at `pixel`, counted from its top left corner, on the
    /// board or in a close-up. A comparison, a family and a view have none.
    pub fn cell_at(&self, pixel: (f64, f64)) -> Option<Cell> {
        let (subject, layout) = self.subject().ok()?;
        let is_one_board =
            subject.family().is_none() && !matches!(subject.kind, Kind::Comparison(_));
        layout.cell_at(pixel.into()).filter(|_| is_one_board)
    }

    /// What was asked for and could not be drawn. The wording may change.
    pub fn warnings(&self) -> Vec<String> {
        self.subject().map(|(_, layout)| layout.warnings.clone()).unwrap_or_default()
    }

    pub(crate) fn still(&self) -> &DisplayList {
        match &self.content {
            Content::Subject(_, layout) => &layout.still,
            Content::Still(list) => list,
        }
    }

    /// A figure of `size` that shows this one's items `by` a shift and a scale. No recipe draws it.
    fn moved(&self, by: TranslateScale, size: (u32, u32)) -> Result<(DisplayList, Metadata)> {
        Style::new().size(size.0, size.1).check()?;
        Ok((self.still().viewed(by, size), Metadata { recipe: None, ..self.metadata.clone() }))
    }

    /// A still of `size` that shows this figure from its pixel `corner` on, `zoom` times as large.
    /// It is drawn afresh, and so stays sharp.
    ///
    /// ```
    /// use hoofprint::{Figure, Recipe, Monitor};
    ///
    /// let recipe = Recipe::sequence("A333714")?;
    /// let figure = Figure::new(recipe.compute(&Monitor::new())?, &recipe.style()?)?;
    /// let detail = figure.view((1480.0, 640.0), 2.0, (800, 800))?.image()?;
    /// assert_eq!(detail.dimensions(), (800, 800));
    /// # Ok::<(), hoofprint::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `size`, or that of the whole figure at this zoom, is past the limits of a picture.
    pub fn view(&self, corner: (f64, f64), zoom: f64, size: (u32, u32)) -> Result<Self> {
        self.check_zoom(zoom)?;
        let shift = Vec2::from(corner) * -zoom;
        if !shift.is_finite() {
            return Err(Error::request("the corner of a view must be finite"));
        }
        let (list, metadata) = self.moved(TranslateScale::new(shift, zoom), size)?;
        Ok(Self { content: Content::Still(list), metadata, monitor: self.monitor.clone() })
    }

    /// The comparison of this figure's subject with that of `other`, each in its own style, on a
    /// page as wide as both. Either may be a comparison already.
    ///
    /// ```
    /// use hoofprint::{Distances, Figure, Rule, Style, Walk};
    ///
    /// let style = Style::new().size(600, 600);
    /// let walk = Figure::new(Walk::new(&Rule::new())?, &style)?;
    /// let distances = Figure::new(Distances::new(&Rule::new(), 8)?, &style)?;
    /// assert_eq!(walk.beside(&distances)?.image()?.dimensions(), (1200, 600));
    /// # Ok::<(), hoofprint::Error>(())
    /// ```
    ///
    /// # Errors
    /// If either is a view, or the page or its panels would pass a limit.
    pub fn beside(&self, other: &Self) -> Result<Self> {
        let (left, right) = (self.subject()?, other.subject()?);
        let subject = Subject::compared([left.0.clone(), right.0.clone()])?;
        let panels = [left, right].into_iter().flat_map(|(subject, layout)| match subject.kind {
            Kind::Comparison(_) => layout.style.panels.clone(),
            _ => vec![layout.style.clone()],
        });
        let ((width, height), more) = (self.size(), other.size());
        let page = left.1.style.as_page(panels.collect()).size(width + more.0, height.max(more.1));
        Self::with_monitor(subject, &page, &self.monitor)
    }

    /// The finished picture, with straight alpha.
    ///
    /// # Errors
    /// If it passes the memory budget, or the work is cancelled.
    pub fn image(&self) -> Result<RgbaImage> {
        raster::image(self.still(), &self.monitor)
    }

    /// The frames of the figure's animation. The last one is [`Self::image`], unless a story's
    /// chapters leave out the result. Slides have one frame each.
    ///
    /// ```
    /// use hoofprint::{Cell, Figure, Monitor, Rule, Style, Walk};
    ///
    /// let cells = [(0, 0), (2, 1), (1, 3), (-1, 2)].map(|(x, y)| Cell::new(x, y));
    /// let walk = Walk::from_cells(cells, &Rule::new(), &Monitor::new())?;
    /// let figure = Figure::new(walk, &Style::new().size(320, 180).duration(2.0).fps(5))?;
    /// let frames = figure.frames()?.collect::<Result<Vec<image::RgbaImage>, _>>()?;
    /// assert_eq!(frames.len(), 10);
    /// assert_eq!(frames[9], figure.image()?);
    /// # Ok::<(), hoofprint::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the figure has no animation, or its frames are past a limit or the memory budget.
    pub fn frames(&self) -> Result<Frames<'_>> {
        let (_, layout) = self.subject()?;
        Frames::new(layout.frames()?, &self.monitor)
    }

    /// The same as [`Self::frames`], each drawn afresh `zoom` times as large, as for a screen.
    ///
    /// # Errors
    /// As for [`Self::frames`], or if the size at this zoom is past the limits of a picture.
    pub fn frames_zoomed(&self, zoom: f64) -> Result<Frames<'_>> {
        self.check_zoom(zoom)?;
        Frames::new(self.subject()?.1.frames()?.scaled(zoom), &self.monitor)
    }

    fn check_zoom(&self, zoom: f64) -> Result<()> {
        let (width, height) = self.size();
        let zoomed = (f64::from(width.max(height)) * zoom) as u32;
        Style::new().size(zoomed, zoomed).check().map_err(|error| error.at("zoomed"))
    }

    /// Writes the figure, with the recipe that redraws it inside.
    ///
    /// # Errors
    /// If `format` is no picture, the figure is past one of its limits, the monitor stops the work,
    /// or `out` fails. Part of the output may have been written by then.
    pub fn write(&self, format: Format, mut out: impl Write) -> Result<Receipt> {
        let Self { metadata, monitor, .. } = self;
        let mut receipt = Receipt::of_page(self.still());
        match format {
            Format::Png => {
                png::write(&Snapped::new(self.still()), Some(metadata), monitor, &mut out)?
            }
            Format::Svg => svg::write(self.still(), metadata, monitor, &mut out)?,
            Format::Pdf => {
                let pages = match &self.content {
                    Content::Subject(_, layout) => layout.pages()?,
                    Content::Still(list) => std::slice::from_ref(list).into(),
                };
                pdf::write(pages.iter(), metadata, monitor, &mut out)?;
                receipt = Receipt::of_document(self.still(), pages.len() as u64);
            }
            Format::Jpeg | Format::WebP => {
                let write = if format == Format::Jpeg { web::write_jpeg } else { web::write_webp };
                write(self.still(), metadata, monitor, &mut out)?;
                receipt = Receipt::of_photo(self.still(), metadata);
            }
            Format::Gif => {
                let exact = self.subject()?.1.style.colors().exact();
                let encode: Encode = &|animation, monitor, out| {
                    let recipe = metadata.recipe.as_deref();
                    let frames = gif::write(&animation, &exact, recipe, monitor, out)?;
                    Ok(Receipt::of_gif(&animation, frames))
                };
                receipt = self.animate(Camera::Resting, gif::MOST_FPS, encode, &mut out)?;
            }
            Format::BFile | Format::Csv | Format::Json => {
                return Err(Error::request("a figure holds no data; write its subject"));
            }
        }
        out.flush()?;
        receipt.warnings.extend(self.warnings());
        Ok(receipt)
    }

    /// Writes the animation with `encode`, at no more than `most_fps`, and within its bytes.
    pub(crate) fn animate(
        &self,
        camera: Camera,
        most_fps: u32,
        encode: Encode,
        out: &mut dyn Write,
    ) -> Result<Receipt> {
        let (subject, layout) = self.subject()?;
        let asked = layout.style.fps;
        let fps = asked.min(most_fps);
        let mut receipt = match layout.style.max_bytes {
            Some(bytes) => fit::write(
                subject,
                layout,
                FitTarget { camera, fps, bytes },
                encode,
                &self.monitor,
                out,
            )?,
            None => encode(layout.animation(camera, fps)?, &self.monitor, out)?,
        };
        if fps < asked {
            let capped = format!(
                "--fps {asked}: a GIF shows at most {fps} frames a second, so it has {fps}"
            );
            receipt.warnings.push(capped);
        }
        Ok(receipt)
    }

    /// What there is to tell about `frames`, which are this figure's, once each is in a file.
    #[cfg(feature = "cli")]
    pub(crate) fn receipt_for(&self, frames: &Frames) -> Receipt {
        let is_slides = |(_, layout): (_, &Layout)| {
            layout.style.animation == crate::figure::AnimationKind::Slides
        };
        let mut receipt = match self.subject().is_ok_and(is_slides) {
            true => Receipt::of_slides(self.size(), frames.animation.frames),
            false => Receipt::of_frames(&frames.animation),
        };
        receipt.warnings = self.warnings();
        receipt
    }

    fn subject(&self) -> Result<(&Subject, &Layout)> {
        match &self.content {
            Content::Subject(subject, layout) => Ok((subject, layout)),
            Content::Still(_) => Err(Error::request(
                "a view of a figure is a still, with no animation and no panels",
            )),
        }
    }
}

impl fmt::Debug for Figure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Figure");
        fields.field("title", &self.title()).field("size", &self.size()).finish_non_exhaustive()
    }
}
