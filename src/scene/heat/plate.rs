//! The finished heatmap.

use std::sync::Arc;

use super::bands::Bands;
use super::smooth::Smooth;
use super::tiles::{LEAST_NUMERAL, Tiles};
use super::wave::Wave;
use crate::base::error::Result;
use crate::base::words::{counted, grouped};
use crate::board::{Bounds, Cell, Lattice};
use crate::field::Distances;
use crate::recipe::{Labels, Look, Marker, Plan};
use crate::scene::cells::{Cells, MOST_CELLS};
use crate::scene::geometry::{Rect, point};
use crate::scene::legend::{Entry, Symbol};
use crate::scene::page::{Brief, Page};
use crate::scene::pen::Pen;
use crate::scene::sheet::{Brush, Line, Paint, Scene};
use crate::scene::view::{View, footprints};
use crate::scene::{Camera, Film, Picture};
use crate::style::{END, Inks};
use crate::walk::Walk;

/// Below this many pixels a cell, distances are averaged.
const LEAST_CELL: f64 = 5.0;
/// Cells are drawn no larger than this, however small the radius.
const LARGEST_CELL: f64 = 200.0;
/// The width of a cell in the magnified centre, and in the panel of square numbers.
const MAGNIFIED_CELL: f64 = 44.0;
const NUMBERED_CELL: f64 = 76.0;

/// How much detail the cells' size allows.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Numerals,
    Cells,
    Averaged,
}

/// How far an animation has come.
#[derive(Clone, Copy)]
pub(super) struct Spread {
    pub(super) level: u32,
    /// `None` before the route sets out.
    pub(super) route_steps: Option<u64>,
}

/// Distances laid out on their page.
pub(in crate::scene) struct HeatPlate {
    pub(super) page: Page,
    pub(super) area: Rect,
    pub(super) farthest: u32,
    pub(super) route: Option<Walk>,
    distances: Arc<Distances>,
    view: View,
    detail: Detail,
    bands: Bands,
    /// Where there are no numerals to read distances from.
    smooth: Option<Arc<Smooth>>,
    route_paints: [Arc<Paint>; 2],
    look: Look,
    brief: Brief,
}

/// Whether every move changes the colour of the square.
fn alternates(distances: &Distances) -> bool {
    let rule = &distances.rule;
    rule.squares().lattice() == Lattice::Square
        && rule.moves().iter().all(|step| (step.x + step.y) % 2 != 0)
}

fn bands_for(detail: Detail, inks: &Inks, farthest: u32) -> Bands {
    if detail == Detail::Numerals {
        Bands::each(&inks.heat, farthest)
    } else {
        Bands::few(&inks.heat, farthest)
    }
}

fn brief(
    distances: &Distances,
    route: Option<&Walk>,
    plan: &Plan,
    detail: Detail,
    counts: &[u64],
) -> Brief {
    let (look, rule, window) = (&plan.settings.look, &distances.rule, distances.window);
    let (inks, lattice) =
        (Inks::new(look.theme, look.background, look.colormap), rule.squares().lattice());
    let (piece, start, farthest) =
        (rule.piece.words(), rule.start_square(), counts.len() as u32 - 1);
    let title = match route {
        Some(route) => format!(
            "From {start} to {} in {}",
            route.end(),
            counted(route.steps(), &format!("{piece} move"))
        ),
        None => format!("How many {piece} moves?"),
    };
    let what = format!(
        "fewest moves from square {start} · radius {} · {}, the farthest {} away",
        grouped(distances.radius),
        counted(window.area(), "square"),
        counted(farthest.into(), "move")
    );
    let bands = bands_for(detail, &inks, farthest);
    let marker = |marker, words| {
        look.markers.contains(&marker).then_some(Entry::Symbol(Symbol::Marker(marker), words))
    };
    let mut legend = vec![bands.entry()];
    legend.extend(marker(Marker::Start, format!("start {start}")));
    legend.extend(route.and_then(|route| marker(Marker::End, format!("goal {}", route.end()))));
    let unreachable = window.area() - counts.iter().sum::<u64>();
    let mut notes = Vec::new();
    if detail == Detail::Averaged {
        notes.push(format!(
            "Bands of {}, averaged over neighbouring squares.",
            counted(bands.step.into(), "move")
        ));
        notes.extend(
            (unreachable > 0)
                .then(|| format!("{} can never be reached.", counted(unreachable, "square"))),
        );
    } else if unreachable > 0 {
        legend.push(Entry::Symbol(
            Symbol::Swatch(inks.cells[1]),
            format!("{} never reached", grouped(unreachable)),
        ));
    }
    if detail == Detail::Numerals && alternates(distances) {
        notes.push("Every move changes the square's colour, so odd and even distances make two patterns, interleaved.".to_owned());
    }
    legend.extend((!notes.is_empty()).then(|| Entry::Note(notes.join(" "))));
    let routed = route.into_iter().flat_map(Walk::cells);
    Brief {
        title: look.title.clone().unwrap_or(title),
        caption: crate::scene::caption(plan, &what),
        legend,
        panels: if detail == Detail::Numerals && alternates(distances) { 2 } else { 1 },
        content: match look.crop {
            Some(crop) => footprints(lattice, crop.corners()),
            None => footprints(lattice, window.corners().into_iter().chain(routed)),
        },
        padding: if route.is_some() && detail != Detail::Numerals { 14.0 } else { 0.0 },
    }
}

impl HeatPlate {
    pub(in crate::scene) fn new(
        distances: &Arc<Distances>,
        route: Option<&Walk>,
        plan: &Plan,
    ) -> Result<Self> {
        let (look, counts) = (&plan.settings.look, &distances.counts);
        let farthest = counts.len() as u32 - 1;
        let shown = look.crop.map_or(distances.window, |crop| crop.clipped(distances.window));
        let lay_out = |detail| -> Result<_> {
            let brief = brief(distances, route, plan, detail, counts);
            let page = Page::new(&brief, look)?;
            let scale = page.scale_for(brief.content);
            let few = shown.area() <= MOST_CELLS && scale >= LEAST_CELL;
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
        let lattice = distances.rule.squares().lattice();
        let view =
            View::pinned(lattice, scale, brief.content.centre(), page.stage.centre()).aligned();
        let inks = &page.pen.inks;
        let bands = bands_for(detail, inks, farthest);
        let smooth = (detail != Detail::Numerals)
            .then(|| Smooth::new(distances, view, &bands, farthest, inks.cells[1]));
        let line = look.line_color.unwrap_or(crate::style::Color::WHITE);
        Ok(Self {
            area: view.rect(brief.content).clipped(page.stage),
            route_paints: [line.contrasting(), line].map(|color| Arc::new(Paint::flat(color))),
            smooth: smooth.transpose()?.map(Arc::new),
            distances: distances.clone(),
            route: route.cloned(),
            look: look.clone(),
            page,
            farthest,
            view,
            detail,
            bands,
            brief,
        })
    }

    fn tiles<'a>(&'a self, cells: Cells<'a>, bands: &'a Bands, level: u32) -> Tiles<'a> {
        let (labels, marks_start) = (self.look.labels, self.look.markers.contains(&Marker::Start));
        Tiles { cells, distances: &self.distances, bands, labels, level, marks_start }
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
                cells.outline(scene, goal, 0.06 * view.scale, crate::style::Color::WHITE);
            }
            self.draw_route(scene, spread);
            let color = |cell: Cell| {
                if Some(cell) == goal && self.detail == Detail::Numerals {
                    END
                } else {
                    tiles.color(cell)
                }
            };
            written =
                self.detail != Detail::Averaged && tiles.write(scene, self.route.is_some(), color);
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

    /// Tags the borders between bands, along a line from the start to a far corner.
    fn label_bands(&self, scene: &mut Scene, level: u32) {
        let Some(smooth) = self
            .smooth
            .as_ref()
            .filter(|_| self.page.has_text() && self.look.labels != Labels::None)
        else {
            return;
        };
        let (pen, start) = (&self.page.pen, self.view.point(self.distances.start));
        let route_end =
            self.route.as_ref().map(|route| (self.view.point(route.trail.end()) - start).unit());
        let corners = self.distances.window.corners().map(|corner| self.view.point(corner) - start);
        // The longest way, keeping clear of the route, and upward to the right if all are equal.
        let merit = |way: &crate::scene::geometry::Point| {
            let along_route = route_end.is_some_and(|route| (way.unit() - route).length() < 0.6);
            way.length() * if along_route { 0.5 } else { 1.0 } + 1e-3 * (way.x - way.y)
        };
        let Some(way) = corners.into_iter().max_by(|a, b| merit(a).total_cmp(&merit(b))) else {
            return;
        };
        let (lettering, every) = (
            pen.body(22.0),
            self.bands.step * if self.farthest > 8 * self.bands.step { 2 } else { 1 },
        );
        let (mut next, mut taken) = (every, Rect::around(start, pen.px(30.0), pen.px(30.0)));
        for place in (0..way.length() as u32).map(|pixels| start + way.unit() * f64::from(pixels)) {
            let Some(distance) =
                smooth.at(place).filter(|distance| distance + 0.5 >= next as f32 && next <= level)
            else {
                continue;
            };
            let (words, is_border) =
                (grouped(next.into()), distance < next as f32 + self.bands.step as f32 / 2.0);
            let area = Pen::tag_area(lettering, &words, place);
            if is_border && self.area.holds(area) && !area.overlaps(taken) {
                pen.tag(scene, lettering, &words, place, pen.inks.background);
                taken = area;
            }
            next += every;
        }
    }

    fn draw_panels(&self, scene: &mut Scene, level: u32) {
        let (page, distances) = (&self.page, &self.distances);
        let (pen, squares) = (&page.pen, distances.rule.squares());
        if let [odd, even] = page.panels[..] {
            let content = footprints(squares.lattice(), distances.window.corners());
            for (panel, heading, parity) in [(odd, "Odd distances", 1), (even, "Even distances", 0)]
            {
                let scale = View::scale_to_fit(content, panel);
                let corner = point(content.left, content.top);
                let view = View::pinned(
                    squares.lattice(),
                    if scale >= 2.0 { scale.floor() } else { scale },
                    corner,
                    point(panel.left, panel.top),
                )
                .aligned();
                let cells = Cells { pen, squares, view, area: view.rect(content) };
                page.head_panel(scene, panel, heading);
                if cells.are_few() {
                    self.tiles(cells, &self.bands, level).fill(scene, |distance| {
                        distance.is_some_and(|distance| distance % 2 == parity)
                    });
                }
            }
        } else if let [panel] = page.panels[..] {
            let numbered = self.detail == Detail::Numerals;
            let across = (panel.width().min(panel.height())
                / pen.px(if numbered { NUMBERED_CELL } else { MAGNIFIED_CELL })
                / 2.0)
                .floor()
                * 2.0
                + 1.0;
            let cells =
                Cells::close_up(pen, squares, panel, (distances.start, across), distances.window);
            let near: Bounds = cells.view.cells_in(cells.area);
            let farthest = near.cells().filter_map(|cell| distances.get(cell)).max().unwrap_or(0);
            let bands =
                if numbered { self.bands.clone() } else { Bands::each(&pen.inks.heat, farthest) };
            let tiles = Tiles {
                labels: if numbered { Labels::Squares } else { self.look.labels },
                ..self.tiles(cells, &bands, level)
            };
            page.head_panel(
                scene,
                panel,
                if numbered {
                    "The squares around the start"
                } else {
                    "The start, magnified, on its own colour scale"
                },
            );
            scene.within(cells.area, |scene| {
                tiles.fill(scene, |_| true);
                tiles.write(scene, false, |cell| tiles.color(cell));
            });
        }
    }
}

impl Picture for HeatPlate {
    fn still(&self) -> Scene {
        self.scene(Spread {
            level: self.farthest + 1,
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
