//! A subject laid out: its chart placed on the page that shows the most of it.

use std::borrow::Cow;
use std::sync::Arc;

use super::annotations::Annotations;
use super::callouts::Callouts;
use super::chart::{Camera, Chart, Contents, Detail, Moment, Placed};
use super::legend::{Explanation, Symbol};
use super::page::Page;
use super::panel::Panel;
use super::playback::Playback;
use super::style::{AnimationKind, Part, Style};
use super::walk::WalkChart;
use super::{field, symbols, words};
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::compute::{Kind, Subject};
use crate::draw::{Animation, DisplayList, Group, Item, font};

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

/// Gives a letter to each close-up that the main panel will point to.
fn letter(panels: &mut [Panel]) -> Vec<Option<char>> {
    // Where the main panel has numbers, those tell where a close-up is, and a letter would hide one.
    let mut letters = ('A'..='Z').take(if panels[0].has_numbers { 0 } else { usize::MAX });
    let each = panels.iter_mut().map(|panel| {
        let letter = if panel.is_located { letters.next()? } else { return None };
        panel.heading = panel.heading.as_deref().map(|heading| words::lettered(letter, heading));
        Some(letter)
    });
    each.collect()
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

impl Layout {
    pub(crate) fn new(subject: &Subject, style: &Style, monitor: &Monitor) -> Result<Self> {
        style.check()?;
        let mut span = 0..0;
        let chart: Box<dyn Chart> = match &subject.kind {
            Kind::Walk(walk) => {
                let chart = WalkChart::new(walk, style, monitor)?;
                span = chart.span();
                Box::new(chart)
            }
            Kind::Distances(distances, route) => {
                Box::new(field::distances(distances, route.as_ref(), style).with_close_ups()?)
            }
            Kind::Sweep(sweep, report) => {
                Box::new(field::sweep(sweep, *report, style).with_close_ups()?)
            }
        };
        let annotations = Annotations::new(subject, &span, style, monitor)?;
        Self::of(chart, style, &annotations)
    }

    pub(crate) fn of(
        chart: Box<dyn Chart>,
        style: &Style,
        annotations: &Annotations,
    ) -> Result<Self> {
        let mut detail = Detail::Numbers;
        let (contents, page) = loop {
            let mut contents = completed(chart.contents(detail), style, annotations);
            contents.caption = style
                .caption
                .clone()
                .map_or(contents.caption, |own| words::own_caption(&own, style));
            let page = Page::new(&contents, style)?;
            detail = match detail {
                Detail::Numbers if !chart.fits(detail, &page.room) => Detail::Cells,
                Detail::Cells if !chart.fits(detail, &page.room) => Detail::Pixels,
                _ => break (contents, page),
            };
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
        Ok(layout)
    }

    fn draw_still(&mut self, annotations: &Annotations) {
        let mut panels = self.placed.panels();
        self.scale = panels[0].viewport.view.scale;
        for panel in &mut panels {
            annotations.highlights.iter().for_each(|highlight| highlight.add(panel));
        }
        let letters = letter(&mut panels);
        let out = &mut self.still.root;
        panels[0].draw(out);

        let room = &self.page.room;
        let mut callouts = Callouts::new(&panels[0].viewport, room.main, out, &panels[1..]);
        let located = letters
            .iter()
            .zip(&panels)
            .filter_map(|(letter, panel)| Some(((*letter)?, &panel.viewport)));
        let mut above = Group { clip: out.clip, items: Vec::new() };
        callouts.draw_locators(&mut above, &located.collect::<Vec<_>>());
        for label in callouts.draw_pointers(&mut above, &annotations.pointers) {
            self.warnings.push(format!(
                "--mark: there is no room for `{label}`; shorten it, or make the picture larger"
            ));
        }
        // Half a number would be worse than none.
        out.remove(&|item| matches!(item, Item::Text(text) if callouts.labels.iter().any(|label| label.overlaps(text.ink()))));
        out.items.append(&mut above.items);
        panels[1..].iter().for_each(|panel| panel.draw(out));

        let page = self.page.clone();
        self.page.retain_in_legend(|explanation| is_drawn(explanation, out, &page));
        self.page.draw_words(&mut self.still, &Moment::of(Vec::new()), self.scale);
    }

    fn draw(&self, mut moment: Moment) -> DisplayList {
        let mut list = self.page.empty();
        letter(&mut moment.panels);
        moment.panels.iter().for_each(|panel| panel.draw(&mut list.root));
        self.page.draw_words(&mut list, &moment, self.scale);
        list
    }

    /// Whether the animation's camera ever moves.
    pub(crate) fn zooms(&self) -> bool {
        self.placed.timeline(Camera::Smooth).is_some_and(|timeline| timeline.zooms())
    }

    fn playback(&self, camera: Camera) -> Result<Playback<'_>> {
        let timeline = self.placed.timeline(camera);
        let timeline = timeline.ok_or_else(|| Error::request("this subject has no animation"))?;
        Ok(Playback::new(timeline, |moment| self.draw(moment), &self.still, &self.style))
    }

    /// The animation, to be played in real time.
    pub(crate) fn animation(&self, camera: Camera, fps: u32) -> Result<Animation<'_>> {
        Ok(self.playback(camera)?.animation(camera, fps))
    }

    /// The animation as separate pictures: its frames, or else its slides.
    pub(crate) fn frames(&self) -> Result<Animation<'_>> {
        match self.style.animation {
            AnimationKind::Slides => Ok(self.playback(Camera::Resting)?.slide_frames()),
            _ => self.animation(Camera::Smooth, self.style.fps),
        }
    }

    /// The pages of a document: the slides, or else the still alone.
    pub(crate) fn pages(&self) -> Result<Cow<'_, [DisplayList]>> {
        Ok(match self.style.animation {
            AnimationKind::Slides => self.playback(Camera::Resting)?.slides().into(),
            _ => std::slice::from_ref(&self.still).into(),
        })
    }
}
