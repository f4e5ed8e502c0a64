//! A subject laid out: its chart placed on the page that shows the most of it.

use std::borrow::Cow;
use std::sync::Arc;

use super::annotations::{Annotated, Annotations, letter};
use super::chart::{Camera, Chart, Contents, Detail, Moment, Placed, Timeline};
use super::comparison::ComparisonChart;
use super::family::FamilyChart;
use super::legend::{Explanation, Symbol};
use super::page::Page;
use super::playback::Playback;
use super::style::{AnimationKind, Part, Style};
use super::walk::WalkChart;
use super::{field, places, symbols, words};
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::compute::{Kind, Subject};
use crate::draw::{Animation, DisplayList, Group, font};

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
    placed: Arc<dyn Placed>,
    /// The main panel's, for the legend.
    scale: f64,
}

/// The chart's `contents`, with the user's words and the annotations.
fn completed(mut contents: Contents, style: &Style, annotations: &Annotations) -> Contents {
    match (&style.title, &style.credit) {
        (Some(title), _) => contents.title.clone_from(title),
        (None, Some(credit)) => {
            let name = credit.name.clone().filter(|name| *name != contents.title);
            contents.name = name.unwrap_or_default();
        }
        (None, None) => {}
    }
    let is_symbol = |explanation: &Explanation| matches!(explanation, Explanation::Symbol(..));
    let after_symbols = contents.legend.iter().rposition(is_symbol).map_or(0, |last| last + 1);
    contents.legend.splice(after_symbols..after_symbols, annotations.legend.iter().cloned());
    contents
}

/// Whether `drawn` has what `explanation` speaks of.
fn is_drawn(explanation: &Explanation, drawn: &Group, page: &Page) -> bool {
    let mut items = drawn.leaves();
    match explanation {
        Explanation::Symbol(Symbol::Marker(marker), _) => {
            items.any(|item| symbols::marker_of(&page.room.look, item) == Some(*marker))
        }
        Explanation::Symbol(Symbol::Dot(color) | Symbol::Ring(color), _) => {
            items.any(|item| item.color() == Some(*color))
        }
        _ => true,
    }
}

/// A warning for each of the user's texts that has a letter which no font has.
fn missing_letters(style: &Style) -> Vec<String> {
    let header =
        [("--title", Part::Title, &style.title), ("--caption", Part::Caption, &style.caption)];
    let header = header
        .into_iter()
        .filter(|(_, part, _)| !style.hides(*part))
        .map(|(flag, _, text)| (flag, text));
    let labels = style.marks.iter().map(|mark| ("--mark", &mark.label));
    let warnings = header.chain(labels).filter_map(|(flag, text)| {
        let letter = font::first_missing(text.as_ref()?, style.theme.face())?;
        let code = u32::from(letter);
        Some(format!(
            "{flag}: the font has no `{letter}` (U+{code:04X}), so a box stands in its place"
        ))
    });
    warnings.collect()
}

/// The chart of `subject`, with what the style adds to it.
fn annotated(subject: &Subject, style: &Style, monitor: &Monitor) -> Result<Annotated> {
    subject.check()?;
    let style = &places::looked_up(style, subject, monitor)?;
    let mut steps = None;
    let chart: Box<dyn Chart> = match &subject.kind {
        Kind::Walk(walk) => {
            let chart = WalkChart::new(walk, style, monitor)?;
            steps = Some(chart.span());
            Box::new(chart)
        }
        Kind::Distances(distances, route) => {
            Box::new(field::distances(distances, route.as_ref(), style).with_close_ups()?)
        }
        Kind::Sweep(sweep, report) => {
            Box::new(field::sweep(sweep, *report, style).with_close_ups()?)
        }
        Kind::Placement(placement) => {
            Box::new(field::placement(placement, style).with_close_ups()?)
        }
        Kind::Values(values) => Box::new(field::board_values(values, style).with_close_ups()?),
        Kind::Family(family, report) => Box::new(FamilyChart::new(family, *report, style)?),
        Kind::Comparison(subjects) => {
            Box::new(ComparisonChart::new(subjects, style, annotated, monitor)?)
        }
    };
    let annotations =
        Annotations::new(subject, &steps.clone().unwrap_or_default(), style, monitor)?;
    Ok(Annotated { chart, annotations, steps })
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
            let mut contents = completed(chart.contents(detail), style, annotations);
            if let Some(own) = &style.caption {
                contents.caption = words::own_caption(own, style);
            }
            let page = Page::new(&contents, style)?;
            match chart.reduced(detail, &page.room) {
                Some(less) => detail = less,
                None => break (contents, page),
            }
        };
        let mut layout = Self {
            style: style.clone(),
            title: contents.title,
            caption: contents.caption,
            still: page.empty(),
            warnings: Vec::new(),
            placed: chart.place(detail, &page.room)?,
            page,
            scale: 0.0,
        };
        if layout.page.room.close_ups.len() < style.close_ups.len() && !style.hides(Part::CloseUps)
        {
            layout
                .warnings
                .push("--close-up: there is no room for them; make the picture larger".to_owned());
        }
        layout.draw_still(annotations);
        layout.warnings.extend(missing_letters(style));
        layout.warnings.extend(style.unit_slips());
        Ok(layout)
    }

    fn draw_still(&mut self, annotations: &Annotations) {
        let panels = self.placed.panels();
        self.scale = panels[0].viewport.view.scale;
        let out = &mut self.still.root;
        self.warnings.extend(annotations.draw(panels, self.page.room.main, out));
        self.warnings.extend(self.placed.warnings());

        let page = self.page.clone();
        self.page.retain_in_legend(|explanation| is_drawn(explanation, out, &page));
        self.page.draw_words(&mut self.still, &Moment::of(Vec::new()), self.scale);
    }

    fn draw(&self, mut moment: Moment) -> DisplayList {
        let mut list = self.page.empty();
        letter(&mut moment.panels);
        moment.panels.iter().for_each(|panel| panel.draw(&mut list.root));
        let scale = moment.panels.first().map_or(self.scale, |main| main.viewport.view.scale);
        self.page.draw_words(&mut list, &moment, scale);
        list
    }

    /// Whether the animation's camera ever moves.
    pub(crate) fn zooms(&self) -> bool {
        self.timeline(Camera::Smooth).is_ok_and(|timeline| timeline.zooms())
    }

    pub(super) fn timeline(&self, camera: Camera) -> Result<Box<dyn Timeline + '_>> {
        self.placed.timeline(camera).ok_or_else(|| Error::request("this subject has no animation"))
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
