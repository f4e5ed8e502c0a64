//! A timeline as frames or as slides, with the finished picture at its end.

use std::borrow::Cow;

use super::timeline::{Camera, Moment, Timeline};
use super::timing::Timing;
use crate::draw::{Animation, DisplayList, Group, eased};
use crate::figure::style::{AnimationKind, Style};

/// Seconds in which the last moment becomes the finished picture, and the poster the first moment.
const DISSOLVE: f64 = 0.48;
/// Seconds for each slide, where slides play by themselves.
const SLIDE: f64 = 2.0;

pub(crate) struct Playback<'a> {
    timeline: Box<dyn Timeline + 'a>,
    draw: Box<dyn Fn(Moment) -> DisplayList + Send + Sync + 'a>,
    still: &'a DisplayList,
    style: &'a Style,
}

fn mixed(from: &DisplayList, to: &DisplayList, share: f64) -> DisplayList {
    let mut root = Group { clip: to.root.clip, items: Vec::new() };
    root.dissolve(
        share,
        |out| out.items.extend_from_slice(&from.root.items),
        |out| out.items.extend_from_slice(&to.root.items),
    );
    DisplayList { root, ..*to }
}

fn dissolved(from: &DisplayList, to: &DisplayList, share: f64) -> DisplayList {
    mixed(from, to, eased(share))
}

impl<'a> Playback<'a> {
    /// `draw` puts a moment on the page.
    pub(crate) fn new(
        timeline: Box<dyn Timeline + 'a>,
        draw: impl Fn(Moment) -> DisplayList + Send + Sync + 'a,
        still: &'a DisplayList,
        style: &'a Style,
    ) -> Self {
        let draw = move |mut moment: Moment| match moment.next.take() {
            Some((next, share)) => mixed(&draw(moment), &draw(*next), share),
            None => draw(moment),
        };
        Self { timeline, draw: Box::new(draw), still, style }
    }

    /// A page for each click.
    pub(crate) fn slides(&self) -> Vec<DisplayList> {
        let mut slides: Vec<DisplayList> =
            self.timeline.slides().into_iter().map(&self.draw).collect();
        if self.timeline.ends_on_still() {
            slides.push(self.still.clone());
        }
        slides.dedup_by(|next, before| next.root == before.root);
        slides
    }

    /// The slides, one a frame.
    pub(crate) fn slide_frames(self) -> Animation<'a> {
        let mut slides = self.slides();
        let frames = slides.len() as u64;
        let last = slides.pop().map_or(Cow::Borrowed(self.still), Cow::Owned);
        Animation {
            still: last,
            frames,
            moving: 0..slides.len() as u64,
            fps: 1,
            seconds: frames as f64,
            plays: self.style.plays,
            key_moments: Vec::new(),
            draw: Box::new(move |share| {
                slides[(share * slides.len() as f64).round() as usize].clone()
            }),
        }
    }

    pub(crate) fn animation(self, camera: Camera, fps: u32) -> Animation<'a> {
        if self.style.animation == AnimationKind::Slides {
            return self.slide_show(fps);
        }
        let seconds = self.timeline.seconds();
        let last = || (self.draw)(self.timeline.moment(seconds.next_down().max(0.0)));
        let (still, before_still) = match self.timeline.ends_on_still() {
            true => (Cow::Borrowed(self.still), Some(last())),
            false => (Cow::Owned(last()), None),
        };
        let opening = if self.style.poster { DISSOLVE } else { 0.0 };
        let natural = opening + seconds + if before_still.is_some() { DISSOLVE } else { 0.0 };
        let timing = Timing::new(self.style, fps, natural);
        let stride = match camera {
            Camera::Stepped(views) => {
                let frames = (f64::from(fps) / f64::from(views)).round().max(1.0);
                Some(frames * natural / timing.moving.clone().count().max(1) as f64)
            }
            Camera::Smooth | Camera::Resting => None,
        };
        let key_moments =
            self.timeline.key_times().iter().map(|time| (opening + time) / natural).collect();
        let style = self.style;
        let finished = still.clone();
        let draw = move |share: f64| match (share * natural - opening, &before_still) {
            (time @ ..0.0, _) => dissolved(&finished, &self.at(0.0, None), 1.0 + time / DISSOLVE),
            (time, Some(last)) if time >= seconds => {
                dissolved(last, &finished, (time - seconds) / DISSOLVE)
            }
            (time, _) => self.at(time, stride),
        };
        timing.animation(style, still, key_moments, draw)
    }

    /// The page at `time`. With a `stride`, a moving camera shows a new view only that often.
    fn at(&self, time: f64, stride: Option<f64>) -> DisplayList {
        let view = |moment: &Moment| moment.panels.first().map(|panel| panel.viewport.view);
        if let Some(stride) = stride {
            let since = (time / stride + 1e-6).floor() * stride;
            let held = self.timeline.moment(since);
            let next = (since + stride).min(self.timeline.seconds().next_down());
            if view(&held) != view(&self.timeline.moment(next)) {
                return (self.draw)(held);
            }
        }
        (self.draw)(self.timeline.moment(time))
    }

    /// The slides, each for the same time.
    fn slide_show(self, fps: u32) -> Animation<'a> {
        let slides = self.slides();
        let clicks = slides.len().saturating_sub(1) as f64;
        let last = slides.last().cloned().map_or(Cow::Borrowed(self.still), Cow::Owned);
        let key_moments = if clicks > 0.0 { vec![0.25, 0.5, 0.9] } else { Vec::new() };
        let draw = move |share: f64| {
            let (slide, done) = ((share * clicks) as usize, (share * clicks).fract());
            let share = 1.0 - (1.0 - done) * SLIDE / DISSOLVE;
            dissolved(&slides[slide], &slides[(slide + 1).min(slides.len() - 1)], share)
        };
        Timing::new(self.style, fps, SLIDE * clicks).animation(self.style, last, key_moments, draw)
    }
}
