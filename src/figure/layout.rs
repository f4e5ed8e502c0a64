//! A subject laid out: its chart placed on the page that shows the most of it.

use std::sync::Arc;

use super::chart::{Camera, Chart, Detail, Moment, Placed};
use super::field;
use super::page::Page;
use super::style::Style;
use super::timing::Timing;
use super::walk::WalkChart;
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::compute::{Kind, Subject};
use crate::draw::{Animation, DisplayList};

/// A page with its panels.
pub(crate) struct Layout {
    pub(crate) style: Style,
    /// The title and the caption, whether or not they are drawn.
    pub(crate) title: String,
    pub(crate) caption: String,
    /// The finished picture, which is also an animation's last frame.
    pub(crate) still: DisplayList,
    page: Page,
    placed: Arc<dyn Placed>,
    /// The main panel's, for the legend.
    scale: f64,
}

impl Layout {
    pub(crate) fn new(subject: &Subject, style: &Style, monitor: &Monitor) -> Result<Self> {
        style.check()?;
        let chart: Box<dyn Chart> = match &subject.kind {
            Kind::Walk(walk) => Box::new(WalkChart::new(walk, style, monitor)?),
            Kind::Distances(distances, route) => {
                Box::new(field::distances(distances, route.as_ref(), style))
            }
            Kind::Sweep(sweep, report) => Box::new(field::sweep(sweep, *report, style)),
        };
        Self::of(chart, style)
    }

    pub(crate) fn of(chart: Box<dyn Chart>, style: &Style) -> Result<Self> {
        let mut detail = Detail::Numbers;
        let (contents, page) = loop {
            let mut contents = chart.contents(detail);
            contents.title = style.title.clone().unwrap_or(contents.title);
            let page = Page::new(&contents, style)?;
            detail = match detail {
                Detail::Numbers if !chart.fits(detail, &page.room) => Detail::Cells,
                Detail::Cells if !chart.fits(detail, &page.room) => Detail::Pixels,
                _ => break (contents, page),
            };
        };
        let placed = chart.place(detail, &page.room)?;
        let panels = placed.panels();
        let scale = panels[0].viewport.view.scale;
        let still = page.draw(&Moment::of(panels), scale);
        let (title, caption) = (contents.title, contents.caption);
        Ok(Self { style: style.clone(), title, caption, still, page, placed, scale })
    }

    /// Whether the animation's camera ever moves.
    pub(crate) fn zooms(&self) -> bool {
        self.placed.timeline(Camera::Smooth).is_some_and(|timeline| timeline.zooms())
    }

    /// The animation that ends on the still.
    pub(crate) fn animation(&self, camera: Camera, fps: u32) -> Result<Animation<'_>> {
        let timeline = self
            .placed
            .timeline(camera)
            .ok_or_else(|| Error::request("this subject has no animation"))?;
        let natural = timeline.seconds();
        let Timing { seconds, frames, moving } = Timing::new(&self.style, fps, natural);
        Ok(Animation {
            still: &self.still,
            frames,
            moving,
            fps,
            seconds,
            plays: self.style.plays,
            key_moments: timeline.key_times().iter().map(|time| time / natural).collect(),
            draw: Box::new(move |share| {
                self.page.draw(&timeline.moment(share * natural), self.scale)
            }),
        })
    }
}
