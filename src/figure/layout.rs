//! A subject laid out: its chart on the page that shows the most of it.

use std::borrow::Cow;
use std::sync::Arc;

use kurbo::Point;

use super::animation::playback::Playback;
use super::animation::timeline::{Camera, Moment, Timeline};
use super::charts::annotated;
use super::charts::chart::{Annotated, Chart, LaidOut};
use super::page::annotations::{Annotations, PanelReport, letter};
use super::page::legend::LegendLine;
use super::page::room::Contents;
use super::page::sheet::Page;
use super::scene::explanation::Explanation;
use super::scene::panel::Detail;
use super::scene::viewport::Viewport;
use super::style::{AnimationKind, Part, Style};
use super::words::{EntryName, Phrase, Title};
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::base::option_name::OptionName;
use crate::board::Cell;
use crate::compute::Subject;
use crate::draw::{Animation, DisplayList, font};

/// A page with its panels.
pub(crate) struct Layout {
    pub(crate) style: Style,
    /// The title and the caption, whether or not they are drawn.
    pub(crate) title: String,
    pub(crate) caption: String,
    /// The finished picture, which is also an animation's last frame.
    pub(crate) still: DisplayList,
    /// What was asked for and found no room.
    pub(crate) warnings: Vec<String>,
    page: Page,
    chart: Arc<dyn LaidOut>,
    /// The main panel's, for the legend.
    scale: f64,
    /// Those of the finished picture's panels, with the main one first.
    viewports: Vec<Viewport>,
}

/// The chart's `contents`, with the user's title and the annotations.
fn completed(mut contents: Contents, style: &Style, annotations: &Annotations) -> Contents {
    match (&style.title, &style.credit) {
        (Some(own), _) => contents.title = (!own.is_empty()).then(|| Title::Own(own.clone())),
        (None, Some(credit)) => contents.name = EntryName::of(credit),
        (None, None) => {}
    }
    let last_symbol = contents.legend.iter().rposition(|line| line.explanation.is_symbol());
    let after = last_symbol.map_or(0, |last| last + 1);
    contents.legend.splice(after..after, LegendLine::all(annotations.legend.clone()));
    contents
}

/// A warning for each of the user's texts that has letters which no font has.
fn missing_letters(style: &Style) -> Vec<String> {
    let header = [
        (OptionName::Title, Part::Title, &style.title),
        (OptionName::Caption, Part::Caption, &style.caption),
    ];
    let header = header
        .into_iter()
        .filter(|(_, part, _)| !style.hides(*part))
        .map(|(option, _, text)| (option, text));
    let labels = style.marks.iter().map(|mark| (OptionName::Mark, &mark.label));
    let warnings = header.chain(labels).filter_map(|(option, text)| {
        Some(format!("{option}: {}", font::lack(text.as_ref()?, style.theme.face())?))
    });
    warnings.collect()
}

impl Layout {
    pub(crate) fn new(subject: &Subject, style: &Style, monitor: &Monitor) -> Result<Self> {
        style.check()?;
        let Annotated { chart, annotations, .. } = annotated(subject, style, monitor)?;
        Self::of(chart, style, &annotations)
    }

    pub(crate) fn of(
        mut chart: Box<dyn Chart>,
        style: &Style,
        annotations: &Annotations,
    ) -> Result<Self> {
        let mut detail = Detail::Numbers;
        let (contents, page) = loop {
            let contents = completed(chart.contents(detail), style, annotations);
            let page = Page::new(&contents, style)?;
            match chart.reduced(detail, &page.room) {
                Some(less) => detail = less,
                None => break (contents, page),
            }
        };
        let mut layout = Self {
            style: style.clone(),
            title: contents.title.text(&style.language),
            caption: contents.caption.text(&style.language),
            still: page.empty(),
            warnings: Vec::new(),
            chart: chart.lay_out(detail, &page.room)?,
            page,
            scale: 0.0,
            viewports: Vec::new(),
        };
        if layout.page.room.close_ups.len() < style.close_ups.len() && !style.hides(Part::CloseUps)
        {
            layout.warnings.push(format!(
                "{}: there is no room for them; make the picture larger",
                OptionName::CloseUp
            ));
        }
        layout.draw_still(annotations);
        layout.warnings.extend(missing_letters(style));
        layout.warnings.extend(style.unit_slips());
        Ok(layout)
    }

    fn draw_still(&mut self, annotations: &Annotations) {
        let panels = self.chart.panels();
        self.scale = panels[0].viewport.view.scale;
        self.viewports = panels.iter().map(|panel| panel.viewport.clone()).collect();
        let out = &mut self.still.root;
        let PanelReport { symbols, warnings } =
            annotations.draw(panels, self.page.room.board(), out);
        self.warnings.extend(warnings.into_iter().chain(self.chart.warnings()));
        self.page.retain_in_legend(|explanation| match explanation {
            Explanation::Symbol(symbol, _) => !symbol.is_reported() || symbols.contains(symbol),
            _ => true,
        });
        self.page.draw_words(out, None, Some(self.scale), None);
    }

    fn draw(&self, mut moment: Moment) -> DisplayList {
        let mut list = self.page.empty();
        letter(&mut moment.panels);
        moment.panels.iter().for_each(|panel| panel.draw(&mut list.root));
        let scale = moment.panels.first().map_or(self.scale, |main| main.viewport.view.scale);
        let scale = moment.has_legend.then_some(scale);
        self.page.draw_words(&mut list.root, moment.working_title.as_ref(), scale, moment.step);
        list
    }

    /// The cell at `pixel` of the finished picture, in whichever panel shows a board there.
    pub(crate) fn cell_at(&self, pixel: Point) -> Option<Cell> {
        self.viewports.iter().rfind(|port| port.area.contains(pixel))?.cell_at(pixel)
    }

    /// The areas of the finished picture's panels, with the main one first.
    #[cfg(test)]
    pub(crate) fn panel_areas(&self) -> Vec<kurbo::Rect> {
        self.viewports.iter().map(|port| port.area).collect()
    }

    /// Whether the animation's camera ever moves.
    pub(crate) fn zooms(&self) -> bool {
        self.timeline(Camera::Smooth).is_ok_and(|timeline| timeline.zooms())
    }

    pub(in crate::figure) fn timeline(&self, camera: Camera) -> Result<Box<dyn Timeline + '_>> {
        self.chart.timeline(camera).ok_or_else(|| Error::request("this subject has no animation"))
    }

    fn playback(&self, camera: Camera) -> Result<Playback<'_>> {
        let timeline = self.timeline(camera)?;
        Ok(Playback::new(timeline, |moment| self.draw(moment), &self.still, &self.style))
    }

    /// The animation, to be played in real time.
    pub(crate) fn animation(&self, camera: Camera, fps: u32) -> Result<Animation<'_>> {
        Ok(self.playback(camera)?.animation(camera, fps))
    }

    /// The animation as separate pictures: its frames, or else its slides.
    pub(crate) fn frames(&self) -> Result<Animation<'_>> {
        match self.style.animation {
            AnimationKind::Slides => Ok(self.playback(Camera::Smooth)?.slide_frames()),
            _ => self.animation(Camera::Smooth, self.style.fps),
        }
    }

    /// The pages of a document: the slides, or else the still alone.
    pub(crate) fn pages(&self) -> Result<Cow<'_, [DisplayList]>> {
        Ok(match self.style.animation {
            AnimationKind::Slides => self.playback(Camera::Smooth)?.slides().into(),
            _ => std::slice::from_ref(&self.still).into(),
        })
    }
}
