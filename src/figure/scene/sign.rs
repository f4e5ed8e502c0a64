//! The signs that markers have: a shape for each meaning, and the marker's colour.

use std::f64::consts::TAU;

use kurbo::{BezPath, Point, Shape, Vec2};

use super::symbols::{RIM, rimmed};
use crate::draw::{Color, Group, disc, polygon};
use crate::figure::style::{Look, Marker};

const LARGE: f64 = 21.0;
const SMALL: f64 = 12.5;

/// What a marker says of its cell.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sign {
    Start,
    Trap,
    /// Where a route leads.
    Goal,
    /// A visited cell that a trapped piece could else move to.
    Blocker,
    /// The same that is free, but that a filter bars.
    Barred,
    Unvisited,
}

/// Whether marked cells are pale, as they are on paper so that their numbers still read in grey.
pub(crate) fn has_pale_tiles(look: &Look) -> bool {
    look.is_print && look.colors.background.is_light()
}

impl Sign {
    /// The marker by which a user hides it and colours it.
    pub(crate) fn marker(self) -> Marker {
        match self {
            Self::Start => Marker::Start,
            Self::Trap | Self::Goal => Marker::End,
            Self::Blocker | Self::Barred => Marker::Blockers,
            Self::Unvisited => Marker::Unvisited,
        }
    }

    pub(crate) fn color(self, look: &Look) -> Color {
        match self.marker() {
            Marker::Start => look.colors.start,
            Marker::End => look.colors.end,
            Marker::Blockers => look.colors.blockers,
            Marker::Unvisited => look.colors.unvisited,
        }
    }

    /// The colour of a cell that stands for it. A barred one is as hollow as its sign.
    pub(crate) fn tile_color(self, look: &Look) -> Color {
        match self {
            Self::Barred => look.colors.cells[0],
            _ if has_pale_tiles(look) => self.color(look).mix(Color::WHITE, 0.5),
            _ => self.color(look),
        }
    }

    pub(crate) fn size(self, look: &Look) -> f64 {
        look.px(if self.marker() == Marker::Blockers { SMALL } else { LARGE })
    }

    /// Shapes differ as well as colours, since red and green look alike to many people.
    pub(crate) fn outline(self, look: &Look, at: Point, size: f64) -> BezPath {
        // One part of a shape, turned until it closes.
        let turned = |parts: u32, part: &[(f64, f64)]| {
            let turn = |index| Vec2::from_angle(TAU * (f64::from(index) / f64::from(parts) - 0.25));
            let corners = (0..parts).flat_map(|index| {
                part.iter().map(move |corner| Vec2::from(*corner).rotate_scale(turn(index) * size))
            });
            polygon(corners.map(|corner| at + corner))
        };
        let circle = |share: f64| disc(at, share * size).to_path(0.02);
        match self {
            Self::Barred => circle(1.2).iter().chain(circle(0.7).reverse_subpaths()).collect(),
            Self::Goal => turned(5, &[(0.66, 0.0), (0.25, 0.18)]),
            _ if look.colors.is_classic => circle(1.0),
            Self::Trap => turned(4, &[(0.24, 0.0), (0.52, 0.28), (0.28, 0.52)]),
            Self::Unvisited => turned(4, &[(0.58, 0.0)]),
            Self::Start | Self::Blocker => circle(1.0),
        }
    }

    /// Its outline. If it lies under `above` others, it is large enough to show around them.
    pub(crate) fn stacked_outline(self, look: &Look, at: Point, above: usize) -> BezPath {
        let growth = match self {
            Self::Blocker | Self::Barred => 23.0,
            // A diamond's sides come nearer to its middle than a disc's.
            Self::Unvisited if !look.colors.is_classic => 19.0,
            _ => 14.0,
        };
        self.outline(look, at, self.size(look) + look.px(growth) * above as f64)
    }

    /// Draws it under `above` others.
    pub(crate) fn draw(self, out: &mut Group, look: &Look, at: Point, above: usize) {
        let (outline, color) = (self.stacked_outline(look, at, above), self.color(look));
        rimmed(out, look, &outline, color, RIM);
        if let Some(edge) = look.colors.outline(color) {
            out.stroke(&outline, look.px(1.5), edge);
        }
    }
}
