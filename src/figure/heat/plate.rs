//! The finished heatmap.

use std::sync::Arc;

use super::bands::Bands;
use super::brief::{Detail, bands_for, brief};
use super::smooth::Smooth;
use super::tiles::{LEAST_NUMERAL, Tiles};
use super::wave::Wave;
use crate::base::error::Result;
use crate::board::Cell;
use crate::compute::Distances;
use crate::compute::Walk;
use crate::figure::cells::{Cells, MOST_CELLS};
use crate::figure::geometry::Rect;
use crate::figure::page::{Brief, Page};
use crate::figure::sheet::{Brush, Line, Paint, Scene};
use crate::figure::theme::END;
use crate::figure::view::View;
use crate::figure::{Camera, Film, Picture};
use crate::recipe::{Look, Marker, Plan};

/// Below this many pixels a cell, distances are averaged.
const LEAST_CELL: f64 = 5.0;
/// Cells are drawn no larger than this, however small the radius.
const LARGEST_CELL: f64 = 200.0;

/// How far an animation has come.
#[derive(Clone, Copy)]
pub(super) struct Spread {
    pub(super) level: u32,
    /// `None` before the route sets out.
    pub(super) route_steps: Option<u64>,
}

/// Distances laid out on their page.
pub(in crate::figure) struct HeatPlate {
    pub(super) page: Page,
    pub(super) area: Rect,

    pub(super) route: Option<Walk>,
    pub(super) distances: Arc<Distances>,
    pub(super) view: View,
    pub(super) detail: Detail,
    pub(super) bands: Bands,
    /// Where there are no numerals to read distances from.
    pub(super) smooth: Option<Arc<Smooth>>,
    pub(super) route_paints: [Arc<Paint>; 2],
    pub(super) look: Look,
    pub(super) brief: Brief,
}

impl HeatPlate {
    pub(in crate::figure) fn new(
        distances: &Arc<Distances>,
        route: Option<&Walk>,
        plan: &Plan,
    ) -> Result<Self> {
        let (look, farthest) = (&plan.settings.look, distances.farthest);
        let shown = look.crop.map_or(distances.window, |crop| crop.clipped(distances.window));
        let lattice = distances.rule.squares().lattice();
        let lay_out = |detail| -> Result<_> {
            let brief = brief(distances, route, plan, detail);
            let page = Page::new(&brief, look)?;
            let scale = page.scale_for(brief.content);
            let view = View::pinned(lattice, scale, brief.content.centre(), page.board.centre());
            let few = shown.clipped(view.cells_in(page.board)).area() <= MOST_CELLS
                && scale >= LEAST_CELL;
            let fits = match detail {
                Detail::Numerals => {
                    few && Tiles::numerals(
                        farthest,
                        scale.floor(),
                        page.pen.px(LEAST_NUMERAL).max(8.0),
                    )
                    .is_some()
                }
                Detail::Cells => few,
                Detail::Averaged => true,
            };
            Ok((fits, detail, brief, page, scale))
        };
        let mut layout = lay_out(Detail::Numerals)?;
        for detail in [Detail::Cells, Detail::Averaged] {
            layout = if layout.0 { layout } else { lay_out(detail)? };
        }
        let (_, detail, brief, page, mut scale) = layout;
        if detail != Detail::Averaged && look.cell.is_none() {
            scale = scale.min(page.pen.px(LARGEST_CELL)).floor();
        }
        let view =
            View::pinned(lattice, scale, brief.content.centre(), page.board.centre()).aligned();
        let inks = &page.pen.inks;
        let bands = bands_for(detail, inks, farthest);
        let smooth = (detail != Detail::Numerals)
            .then(|| Smooth::new(distances, view, &bands, farthest, inks.cells[1]));
        let line = look.line_color.unwrap_or(crate::draw::Color::WHITE);
        Ok(Self {
            area: view.rect(brief.content).clipped(page.board),
            route_paints: [line.contrasting(), line].map(|color| Arc::new(Paint::flat(color))),
            smooth: smooth.transpose()?.map(Arc::new),
            distances: distances.clone(),
            route: route.cloned(),
            look: look.clone(),
            page,
            view,
            detail,
            bands,
            brief,
        })
    }

    pub(super) fn tiles<'a>(&'a self, cells: Cells<'a>, bands: &'a Bands, level: u32) -> Tiles<'a> {
        let (labels, marks_start) = (self.look.labels, self.look.markers.contains(&Marker::Start));
        Tiles {
            cells,
            distances: &self.distances,
            bands,
            labels,
            level,
            marks_start,
            whole_only: false,
        }
    }

    pub(super) fn scene(&self, spread: Spread) -> Scene {
        let (pen, view) = (&self.page.pen, self.view);
        let mut scene = self.page.begin_plate(view.scale);
        self.draw_panels(&mut scene, spread.level);
        let cells = Cells { pen, squares: self.distances.rule.squares(), view, area: self.area };
        let tiles = self.tiles(cells, &self.bands, spread.level);
        let marks_goal = spread.route_steps.is_some() && self.look.markers.contains(&Marker::End);
        let goal = self.route.as_ref().filter(|_| marks_goal).map(|route| route.trail.end());
        let mut written = false;
        scene.within(self.area, |scene| {
            match self.smooth.clone().filter(|_| self.detail == Detail::Averaged) {
                Some(smooth) => scene.image(self.area, smooth, spread.level as f32),
                None => {
                    tiles.fill(scene, |_| true);
                    tiles.underlay(scene);
                }
            }
            if let Some(goal) = goal.filter(|_| self.detail == Detail::Numerals) {
                cells.fill(scene, goal, 0.5, END);
                cells.outline(scene, goal, 0.06 * view.scale, crate::draw::Color::WHITE);
            }
            self.draw_route(scene, spread);
            let color = |cell: Cell| {
                if Some(cell) == goal && self.detail == Detail::Numerals {
                    END
                } else {
                    tiles.color(cell)
                }
            };
            let route =
                self.route.as_ref().zip(spread.route_steps).map(|(route, steps)| {
                    route.cells().take(steps as usize + 1).collect::<Vec<_>>()
                });
            written =
                self.detail != Detail::Averaged && tiles.write(scene, route.as_deref(), color);
            self.label_bands(scene, spread.level);
        });
        let start =
            tiles.marks_start.then_some((Marker::Start, self.distances.start)).filter(|_| !written);
        let goal = goal
            .filter(|goal| !written || !self.distances.window.contains(*goal))
            .map(|goal| (Marker::End, goal));
        for (marker, cell) in
            start.into_iter().chain(goal).filter(|(_, cell)| self.area.contains(view.point(*cell)))
        {
            let hidden = marker == Marker::Start
                && goal.is_some_and(|(_, goal)| {
                    (view.point(goal) - view.point(cell)).length() < pen.px(12.0)
                });
            if hidden {
                pen.ring(&mut scene, marker, view.point(cell), 1)
            } else {
                pen.marker(&mut scene, marker, view.point(cell))
            }
        }
        scene
    }

    fn draw_route(&self, scene: &mut Scene, spread: Spread) {
        let (Some(route), Some(steps), pen) = (&self.route, spread.route_steps, &self.page.pen)
        else {
            return;
        };
        let width = self
            .look
            .line_width
            .unwrap_or((0.11 * self.view.scale).clamp(pen.px(2.5), pen.px(7.0)));
        for (paint, width) in self.route_paints.iter().zip([width + pen.px(3.5), width]) {
            let (trail, paint) = (route.trail.clone(), paint.clone());
            scene.line(Line {
                trail,
                span: 0..steps,
                view: self.view,
                brush: Brush::Stroke(width),
                paint,
            });
        }
    }
}

impl Picture for HeatPlate {
    fn still(&self) -> Scene {
        self.scene(Spread {
            level: self.distances.farthest + 1,
            route_steps: self.route.as_ref().map(Walk::steps),
        })
    }

    fn words(&self) -> (&str, &str) {
        (&self.brief.title, &self.brief.caption)
    }

    fn film(&self, _: Camera) -> Option<Box<dyn Film + '_>> {
        Some(Box::new(Wave(self)))
    }
}
