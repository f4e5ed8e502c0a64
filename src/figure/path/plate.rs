//! The finished picture of a walk.

use super::captions;
use super::coloring::coloring;
use super::drawing::Drawing;
use super::inset::Inset;
use super::stage::{NUMBERED_SCALE, Progress, Stage};
use super::story::Story;
use super::stretch::Stretch;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::board::Lattice;
use crate::compute::{LegalMove, Origin, Walk};
use crate::figure::geometry::Rect;
use crate::figure::legend::{Entry, Symbol};
use crate::figure::page::{Brief, Page};
use crate::figure::sheet::Scene;
use crate::figure::theme::Inks;
use crate::figure::view::{View, footprint, footprints};
use crate::figure::{Camera, Film, Picture};
use crate::recipe::{Animation, Look, Marker, Plan};

/// Room for a marker with its ring, and for the box around it.
const MARKER_ROOM: f64 = 28.0;
/// The lowest unvisited square is kept in view if that widens it by no more than this factor.
const UNVISITED_STRETCH: f64 = 1.6;
/// Cells are drawn no larger than this, however short the walk.
const LARGEST_SCALE: f64 = 140.0;
/// A walk of up to this many steps lists its squares.
const LISTED_STEPS: u64 = 120;
/// A walk wider than this many cells is never numbered whole.
const TINY_SPAN: f64 = 64.0;

/// A walk laid out on its page.
pub(in crate::figure) struct PathPlate {
    pub(super) stage: Stage,
    pub(super) page: Page,
    pub(super) view: View,
    /// The part of the page's stage that shows the board.
    pub(super) area: Rect,
    pub(super) working_title: Option<String>,
    /// The moves open to the piece before each of its first steps.
    pub(super) legal_moves: Vec<Vec<LegalMove>>,
    pub(super) inset: Option<Inset>,
    brief: Brief,
    animation: Animation,
}

/// The ground to show, and whether the lowest unvisited square is on it.
fn content(stretch: &Stretch, look: &Look) -> (Rect, bool) {
    let (walk, lattice) = (&stretch.walk, stretch.lattice());
    let unvisited = footprint(lattice, walk.rule.squares().cell(walk.lowest_unvisited()));
    if let Some(crop) = look.crop {
        let cropped = footprints(lattice, crop.corners());
        return (cropped, cropped.holds(unvisited));
    }
    let mut path = stretch.ground(stretch.span.clone());
    if stretch.trapped {
        path = path.union(stretch.surroundings(stretch.end));
    }
    let (both, longer) = (path.union(unvisited), |area: Rect| area.width().max(area.height()));
    let wanted = stretch.is_whole() && look.markers.contains(&Marker::Unvisited);
    let near = longer(both) <= UNVISITED_STRETCH * longer(path) + 4.0;
    if wanted && near { (both, true) } else { (path, false) }
}

impl PathPlate {
    pub(in crate::figure) fn new(walk: &Walk, plan: &Plan, monitor: &Monitor) -> Result<Self> {
        let look = &plan.settings.look;
        let stretch = Stretch::new(walk, look)?;
        let inks = Inks::new(look.theme, look.background, look.colormap);
        let (paint, color_entries) = coloring(&stretch, look, &inks, monitor)?;
        let (content, unvisited_shows) = content(&stretch, look);
        let mut brief = Brief {
            title: look.title.clone().unwrap_or_else(|| captions::title(walk)),
            caption: captions::caption(&stretch, plan),
            legend: captions::marker_entries(&stretch, look, unvisited_shows),
            panels: 2,
            content,
            padding: if look.crop.is_some() { 0.0 } else { MARKER_ROOM },
        };
        let tiny = Self::tiny_page(&brief, &color_entries, &stretch, look)?;
        let marks_inbound =
            tiny.is_none() && stretch.inbound > stretch.span.start && !color_entries.is_empty();
        brief.legend.extend(
            marks_inbound
                .then(|| Entry::Symbol(Symbol::Dash(inks.inbound), "inbound run".to_owned())),
        );
        brief.legend.extend(color_entries.into_iter().chain([Entry::Scale]));
        let page = tiny.map_or_else(|| Page::new(&brief, look), Ok)?;

        let shows_choices = walk.origin != Origin::Jumps && stretch.span.start == 0;
        let legal_moves = walk.legal_moves(if shows_choices {
            super::script::SLOW_STEPS.min(stretch.span.end)
        } else {
            0
        })?;
        let stage = Stage::new(stretch, look, page.pen.clone(), paint, marks_inbound);
        let (view, area) = Self::camera(&stage, &page, content);
        let framed = look.crop.is_none() && look.cell.is_none() && !page.panels.is_empty();
        let placed = framed.then(|| Inset::place(&stage, &page, view, content)).flatten();
        let (inset, view) = placed.map_or((None, view), |(inset, view)| (Some(inset), view));
        let (working_title, animation) =
            (captions::working_title(walk, plan), plan.settings.motion.animation);
        Ok(Self { stage, page, view, area, working_title, legal_moves, inset, brief, animation })
    }

    /// The page without close-ups, if the whole board can be numbered on it.
    fn tiny_page(
        brief: &Brief,
        color_entries: &[Entry],
        stretch: &Stretch,
        look: &Look,
    ) -> Result<Option<Page>> {
        if brief.content.width().max(brief.content.height()) > TINY_SPAN {
            return Ok(None);
        }
        let mut brief = Brief {
            panels: 0,
            padding: brief.padding.min(if look.plain { MARKER_ROOM } else { 0.0 }),
            ..brief.clone()
        };
        brief.legend.extend_from_slice(color_entries);
        let is_short = stretch.span.end - stretch.span.start <= LISTED_STEPS;
        brief.legend.extend(is_short.then(|| captions::squares_note(stretch)));
        let page = Page::new(&brief, look)?;
        Ok((page.scale_for(brief.content) >= page.pen.px(NUMBERED_SCALE)).then_some(page))
    }

    /// The main view, and the area that it fills.
    fn camera(stage: &Stage, page: &Page, content: Rect) -> (View, Rect) {
        let (look, lattice, pen) = (&stage.look, stage.stretch.lattice(), &page.pen);
        let mut scale = page.scale_for(content);
        let is_close = scale >= pen.px(NUMBERED_SCALE);
        if is_close && look.cell.is_none() {
            scale =
                if look.crop.is_some() { scale } else { scale.min(pen.px(LARGEST_SCALE)) }.floor();
        }
        let view = View::pinned(lattice, scale, content.centre(), page.board.centre());
        if look.crop.is_some() {
            return (view.aligned(), view.aligned().rect(content).clipped(page.board));
        }
        if !is_close || lattice == Lattice::Hex {
            return (view, page.board);
        }
        // A numbered board fills its room with whole cells.
        let whole = |room: f64| (room / scale + 1e-6).floor();
        let (columns, rows) = (whole(page.room().width()), whole(page.room().height()));
        let spare = |cells: f64, used: f64| ((cells - used) / 2.0).floor();
        let shown = Rect::new(
            content.left - spare(columns, content.width()),
            content.top - spare(rows, content.height()),
            columns,
            rows,
        );
        let view = View::pinned(lattice, scale, shown.centre(), page.board.centre()).aligned();
        let area = view.rect(shown);
        (view.kept_on(stage.stretch.walk.rule.squares().extent(), area), area)
    }

    /// Everything but the main picture.
    pub(super) fn surround(&self) -> Scene {
        let mut scene = self.page.begin_plate(self.view.scale);
        self.draw_panels(&mut scene, &self.close_ups());
        scene
    }

    /// Adds the main picture to `scene`, with its path drawn as far as `progress`.
    pub(super) fn with_path(&self, mut scene: Scene, progress: Progress) -> Scene {
        let (stage, page) = (&self.stage, &self.page);
        let cells = stage.cells(self.view, self.area);
        let numerals = stage.numerals(&cells, false);
        if numerals.is_some() || self.view.scale >= page.pen.px(NUMBERED_SCALE) {
            stage.draw(&mut scene, &cells, numerals, progress, &[]);
        } else {
            scene.within(self.area, |scene| {
                cells.edges(scene, self.view.rect(self.brief.content).grown(page.pen.px(12.0)));
                stage.draw_line(scene, self.view, progress, |_| ());
            });
            if progress.ended {
                let room = self.area.grown(if stage.look.crop.is_some() {
                    0.0
                } else {
                    page.pen.px(MARKER_ROOM)
                });
                scene.within(room, |scene| self.draw_locators(scene, &self.close_ups()));
            }
            let mut marks = stage.marks(progress);
            marks.retain(|mark| self.area.contains(self.view.point(mark.cell)));
            stage.draw_markers(&mut scene, self.view, &marks);
        }
        if progress.ended && self.area.contains(self.view.point(stage.stretch.end)) {
            stage.draw_moving(&mut scene, self.view, numerals.is_some());
        }
        scene
    }
}

impl Picture for PathPlate {
    fn still(&self) -> Scene {
        self.with_path(self.surround(), self.stage.finished())
    }

    fn words(&self) -> (&str, &str) {
        (&self.brief.title, &self.brief.caption)
    }

    fn film(&self, camera: Camera) -> Option<Box<dyn Film + '_>> {
        Some(match self.animation {
            Animation::Draw => Box::new(Drawing::new(self)),
            Animation::Story => Box::new(Story::new(self, camera)),
        })
    }
}
