//! A walk in a view that the user moves, at a cost that follows the view's pixels.

use std::sync::Arc;

use super::decision;
use super::density::{self, Density};
use super::moving_piece::MovingPiece;
use super::panel::Extras;
use super::path::NUMBERED_SCALE;
use super::scene::WalkScene;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::board::Cell;
use crate::compute::Origin;
use crate::figure::scene::layers::thinning::Thinning;
use crate::figure::scene::panel::{Detail, Panel};
use crate::figure::scene::viewport::Viewport;
use crate::figure::words::SquareFacts;

/// A walk with fewer steps than this is quick to draw from far out without an index.
const LEAST_INDEXED: u64 = 200_000;
/// Steps are stroked while that takes no more than this many passes over the view's pixels.
const MOST_PASSES: f64 = 1.4;
/// What a stroke costs besides the pixels that it covers, counted in pixels.
const STROKE_OVERHEAD: f64 = 24.0;
/// Up to this many steps are stroked however long they are.
const ALWAYS_STROKED: usize = 3_000;
/// Numbers cannot be read through a dense path, so among them only its last steps are bright.
const BRIGHT_STEPS: u64 = 24;

impl WalkScene {
    /// Makes the reduced copies that a view from far out needs.
    pub(crate) fn make_index(&mut self, monitor: &Monitor) -> Result<()> {
        let excerpt = &self.excerpt;
        if excerpt.thinning.count(excerpt.span.clone()) >= LEAST_INDEXED {
            let line = self.coloring(Detail::Pixels).line.clone().thinned(&excerpt.thinning);
            self.index = Some(Density::new(excerpt, &line, monitor)?);
        }
        Ok(())
    }

    /// The detail of the finished walk in `port`, for its legend.
    pub(crate) fn finished_detail(&self, port: &Viewport) -> Detail {
        match self.detail(port) {
            Detail::Cells if self.stroked(port, self.excerpt.span.end).is_none() => Detail::Pixels,
            detail => detail,
        }
    }

    fn detail(&self, port: &Viewport) -> Detail {
        match port.view.scale {
            scale if scale >= port.look.px(NUMBERED_SCALE) => Detail::Numbers,
            scale if self.is_shaded(scale) => Detail::Pixels,
            _ => Detail::Cells,
        }
    }

    /// The steps up to `until` that show in `port`, unless they are too many to stroke.
    fn stroked(&self, port: &Viewport, until: u64) -> Option<Thinning> {
        let (excerpt, scale) = (&self.excerpt, port.view.scale);
        if self.is_shaded(scale) {
            return None;
        }
        let width = self.path(Detail::Cells, &port.look).line_width(scale) + 1.0;
        let length = (excerpt.texture.leap * scale).min(port.area.size().max_side());
        let most = MOST_PASSES * port.area.area() / (length * width + STROKE_OVERHEAD);
        let most = (most as usize).max(ALWAYS_STROKED);
        excerpt.thinning.in_view(&excerpt.walk.trail, 0..until, port.bounds().grown(1), most)
    }

    /// The walk in `port` once `steps` are made. If it `weighs`, the piece is about to make the next.
    pub(crate) fn panel(
        &self,
        port: Viewport,
        steps: u64,
        weighs: bool,
        monitor: &Monitor,
    ) -> Result<Panel> {
        let (excerpt, detail) = (&self.excerpt, self.detail(&port));
        let stroked = self.stroked(&port, steps);
        let shading = match stroked {
            Some(_) => None,
            None => {
                let line = self.coloring(Detail::Pixels).line.clone().thinned(&excerpt.thinning);
                density::shader(excerpt, &line, self.index.as_ref(), &port, steps)?
            }
        };
        let thinning = stroked.unwrap_or_else(|| Thinning::of_nothing(0..steps));
        let path = self.thinned_path(detail, &port.look, &Arc::new(thinning));

        let piece = (steps < excerpt.span.end).then(|| MovingPiece::at(steps));
        let mut shown = piece.map_or(path.finished(), MovingPiece::shown);
        let numerals = path.numerals(&port, false);
        if numerals.is_some() && !excerpt.sparse {
            shown.dim_until = steps.saturating_sub(BRIGHT_STEPS);
        }
        let next = excerpt.walk.trail.step(steps + 1).filter(|_| weighs && piece.is_some());
        let decision = match next {
            Some(next) if excerpt.walk.origin == Origin::Rule => {
                excerpt.walk.shown_decision(next.number, monitor)?
            }
            _ => None,
        };
        let extras = Extras {
            numerals,
            decision: decision.as_ref(),
            arrow: next.map(|next| (next.from, next.to)),
            ..Extras::default()
        };
        let mut panel = path.panel(port, shown, extras);
        if let Some(shading) = shading.map(Arc::new).filter(|_| !panel.has_numbers) {
            panel.add_beneath(move |out, port| out.image(port.area, shading.clone(), 0.0));
        }
        if let Some(decision) = decision.as_ref().filter(|_| panel.has_numbers) {
            panel.write(decision::outlines(decision, true));
        }
        match piece {
            Some(piece) => piece.add(&mut panel, &path),
            None => path.add_arrow(&mut panel, numerals.is_some()),
        }
        Ok(panel)
    }

    /// What is known of `cell` once `steps` are made.
    pub(crate) fn facts(&self, cell: Cell, steps: u64) -> SquareFacts {
        match self.excerpt.walk.visits_by(cell, steps) {
            Some((visits, step)) => SquareFacts::Visited { step, visits },
            None => SquareFacts::Unvisited,
        }
    }
}
