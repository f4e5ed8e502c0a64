//! What the figure of a walk wants to show.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use super::close_ups::{Focus, LAST_FREE_CHOICE};
use super::drawing::Drawing;
use super::panels::WalkPanels;
use super::story::Story;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::compute::{Decision, MovesListed, Origin};
use crate::figure::animation::timeline::{Camera, Timeline};
use crate::figure::charts::chart::{Chart, ColorMeaning, LaidOut};
use crate::figure::page::axes;
use crate::figure::page::legend::LegendLine;
use crate::figure::page::room::{Contents, Room};
use crate::figure::scene::panel::{Detail, Panel};
use crate::figure::scene::pointer::Pointer;
use crate::figure::scene::walk::{NUMBERED_SCALE, WalkScene};
use crate::figure::style::AnimationKind;
use crate::figure::words::Caption;

/// Room for a marker with its ring, and for the box around it.
const MARKER_ROOM: f64 = 28.0;
/// A walk wider than this many cells is never numbered whole.
const MOST_NUMBERED: f64 = 64.0;

pub(crate) struct WalkChart {
    scene: WalkScene,
    foci: Vec<Focus>,
    decisions: Vec<Decision>,
    marks: Vec<(u64, Pointer)>,
}

impl WalkChart {
    /// A story stops at those of the `marks` that are on the path.
    pub(crate) fn new(scene: WalkScene, marks: &[Pointer], monitor: &Monitor) -> Result<Self> {
        let (walk, Range { start, end }) = (&scene.excerpt.walk, scene.excerpt.span.clone());
        let shows_choices = walk.origin != Origin::Jumps && start <= LAST_FREE_CHOICE;
        let explained = start..end.min(start + u64::from(scene.style.slow_steps));
        let decisions = if shows_choices {
            walk.decisions(explained, MovesListed::Shown, monitor)?
        } else {
            Vec::new()
        };
        let mut marks: Vec<_> =
            marks.iter().filter_map(|mark| Some((mark.step?, mark.clone()))).collect();
        marks.sort_by_key(|(step, _)| *step);
        Ok(Self { foci: Focus::all(&scene, monitor)?, scene, decisions, marks })
    }
}

impl Chart for WalkChart {
    fn contents(&self, detail: Detail) -> Contents {
        let scene @ WalkScene { style, extent, .. } = &self.scene;
        let is_numbered = detail == Detail::Numbers;
        let fills_room = style.crop.is_some() || (is_numbered && !style.plain);
        Contents {
            title: Some(scene.title()),
            caption: Caption::new(scene.clauses(), style),
            legend: LegendLine::all(scene.legend(detail, Some(*extent))),
            close_ups: if is_numbered && style.close_ups.is_empty() { 0 } else { self.foci.len() },
            extent: *extent,
            padding: if fills_room { 0.0 } else { MARKER_ROOM },
            axes: axes::room(style, scene.excerpt.lattice(), *extent),
            ..Contents::default()
        }
    }

    fn fits(&self, detail: Detail, room: &Room) -> bool {
        let extent = self.scene.extent;
        let scale = room.scale_for(extent);
        match detail {
            Detail::Numbers => {
                extent.size().max_side() <= MOST_NUMBERED && scale >= room.look.px(NUMBERED_SCALE)
            }
            _ => !self.scene.is_shaded(scale),
        }
    }

    fn color_range(&self) -> Option<(ColorMeaning, RangeInclusive<i64>)> {
        self.scene.colored_steps().map(|steps| (ColorMeaning::Steps, steps))
    }

    fn lay_out(self: Box<Self>, detail: Detail, room: &Room) -> Result<Arc<dyn LaidOut>> {
        let Self { scene, foci, decisions, marks } = *self;
        let path = scene.path(detail, &room.look);
        Ok(Arc::new(WalkPanels::new(path, decisions, marks, &foci, scene.extent, room)))
    }
}

impl LaidOut for WalkPanels {
    fn panels(&self) -> Vec<Panel> {
        self.panels_at(self.path.finished())
    }

    fn timeline(&self, camera: Camera) -> Option<Box<dyn Timeline + '_>> {
        Some(match self.path.style.animation {
            AnimationKind::Draw => Box::new(Drawing::new(self)),
            AnimationKind::Story | AnimationKind::Slides => Box::new(Story::new(self, camera)),
        })
    }
}
