//! The finished map of a sweep.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::key::MapKey;
use super::weave::{PERIOD, Weave};
use crate::base::error::Result;
use crate::base::words::{counted, grouped};
use crate::board::{Bounds, Cell};
use crate::compute::Sweep;
use crate::figure::Picture;
use crate::figure::cells::{Cells, Label};
use crate::figure::geometry::{Point, Rect};
use crate::figure::legend::Entry;
use crate::figure::page::{Brief, Page};
use crate::figure::pen::Pen;
use crate::figure::sheet::{Outline, Scene};
use crate::figure::theme::Inks;
use crate::figure::view::{View, footprints};
use crate::recipe::{Labels, Plan, Report};

/// Below this many pixels a cell, the weave is shown magnified.
const LEAST_CELL: f64 = 2.0;
/// Below this scale, marked starts are drawn as dots of this size.
const DOT: f64 = 5.0;
/// From this scale on, the map is numbered itself and needs no close-up.
const NUMBERED_MAP: f64 = 56.0;
const LARGEST_CELL: f64 = 140.0;
/// The width of a cell in a close-up that is numbered, and in one that shows more of the weave.
const NUMBERED_CELL: f64 = 76.0;
const WOVEN_CELL: f64 = 11.0;

/// A sweep laid out on its page.
pub(in crate::figure) struct MapPlate {
    page: Page,
    weave: Arc<Weave>,
    area: Rect,
    labels: Labels,
    report: Report,
    brief: Brief,
}

fn brief(sweep: &Sweep, key: &MapKey, plan: &Plan) -> Brief {
    let (look, rule, report) = (&plan.settings.look, &sweep.rule, plan.settings.report);
    let (low, high, squares) = (*sweep.starts.start(), *sweep.starts.end(), rule.squares());
    let (piece, starts) = (rule.piece.words(), counted(sweep.count(), "start"));
    let title = match report {
        Report::End => format!("Where the {piece} ends: {starts}"),
        Report::Steps | Report::Squares => format!("How long the {piece} lasts: {starts}"),
    };
    let what = format!(
        "the {piece} {} · starts {} to {} end on {}",
        rule.words(),
        grouped(low),
        grouped(high),
        counted(key.ends as u64, "square")
    );
    // The last few shells hold the outermost starts in every direction that the range reaches.
    let rim = high.saturating_sub(16 * (high.isqrt() + 2)).max(low)..=high;
    let cells = rim.chain([low]).map(|square| squares.cell(square));
    Brief {
        title: look.title.clone().unwrap_or(title),
        caption: crate::figure::caption(plan, &what),
        legend: key.entries.clone(),
        panels: 2,
        content: match look.crop {
            Some(crop) => footprints(squares.lattice(), crop.corners()),
            None => footprints(
                squares.lattice(),
                cells.chain((low <= rule.first + 1).then(Cell::default)),
            ),
        },
        padding: if look.plain { 0.0 } else { DOT },
    }
}

impl MapPlate {
    pub(in crate::figure) fn new(sweep: &Arc<Sweep>, plan: &Plan) -> Result<Self> {
        let (look, report) = (&plan.settings.look, plan.settings.report);
        let key =
            MapKey::new(sweep, report, &Inks::new(look.theme, look.background, look.colormap));
        let mut brief = brief(sweep, &key, plan);
        let mut page = Page::new(&brief, look)?;
        if page.scale_for(brief.content) >= page.pen.px(NUMBERED_MAP) {
            brief.panels = 0;
            page = Page::new(&brief, look)?;
        }
        let magnifies = key.is_categorical()
            && look.cell.is_none()
            && page.scale_for(brief.content) < LEAST_CELL;
        if magnifies {
            brief.legend.push(Entry::Note(format!(
                "The weave is magnified: each speck is a start within {} squares.",
                PERIOD / 2
            )));
            page = Page::new(&brief, look)?;
        }
        let scale = match page.scale_for(brief.content) {
            scale if scale >= LEAST_CELL && look.cell.is_none() => {
                scale.min(page.pen.px(LARGEST_CELL)).floor()
            }
            scale => scale,
        };
        let view = View::pinned(
            sweep.rule.squares().lattice(),
            scale,
            brief.content.centre(),
            page.board.centre(),
        )
        .aligned();
        let thread = magnifies.then(|| page.pen.px(4.0).round().max(2.0) as i32);
        let (area, weave) = (
            view.rect(brief.content).clipped(page.board),
            Weave { sweep: sweep.clone(), key, view, thread },
        );
        Ok(Self { page, weave: Arc::new(weave), area, labels: look.labels, report, brief })
    }

    /// Draws starts one at a time, with their numbers or their results where those fit.
    fn draw_cells(&self, scene: &mut Scene, cells: &Cells, labels: Labels) {
        let (sweep, pen) = (&self.weave.sweep, cells.pen);
        let numerals = cells
            .numerals(pen.px(if labels == Labels::Auto { 10.0 } else { 6.0 }).max(7.0))
            .filter(|_| labels != Labels::None);
        let inset =
            if cells.view.scale >= 10.0 { (0.018 * cells.view.scale).max(0.5) } else { 0.0 };
        for cell in cells.visible() {
            let Some(ending) = sweep.ending(cells.squares.square(cell)) else { continue };
            let color = self.weave.key.color(ending);
            cells.fill(scene, cell, inset, color);
            let words = |value| {
                if self.report == Report::End { format!("→{value}") } else { grouped(value) }
            };
            let result = self.report.of(ending).map(words);
            if let Some(numerals) = numerals {
                let (start, result) =
                    (ending.start().to_string(), result.unwrap_or_else(|| "moving".to_owned()));
                cells.label(scene, cell, numerals, &Label::on(color, &start, &result));
            }
        }
    }

    /// Dots for the starts that must be found, however small their cells.
    fn draw_dots(&self, scene: &mut Scene) {
        let (weave, pen) = (&self.weave, &self.page.pen);
        let (squares, size) = (weave.sweep.rule.squares(), pen.px(DOT));
        let marked = weave.key.marked();
        let mut dots: [Vec<Point>; 2] = Default::default();
        let mut taken = FxHashSet::default();
        for ending in weave.sweep.endings() {
            let color = weave.key.color(ending);
            let Some(kind) = marked.iter().position(|marked| *marked == color) else { continue };
            let at = weave.view.point(squares.cell(ending.start()));
            if self.area.contains(at)
                && taken.insert((kind, (1.5 * at.x / size) as i32, (1.5 * at.y / size) as i32))
            {
                dots[kind].push(at);
            }
        }
        // Where both kinds lie along one line, the rare ends show on each side of the others.
        for ((dots, color), size) in dots.iter().zip(marked).zip([1.6 * size, 0.6 * size]) {
            dots.iter().for_each(|at| {
                scene.shape(Outline::disc(*at, size + pen.px(1.2)), pen.inks.background)
            });
            dots.iter().for_each(|at| scene.shape(Outline::disc(*at, size), color));
        }
    }

    /// The two close-ups: the first starts, and the weave well inside the range.
    fn draw_panels(&self, scene: &mut Scene) {
        let (page, sweep, view) = (&self.page, &self.weave.sweep, self.weave.view);
        let (pen, squares, low) = (&page.pen, sweep.rule.squares(), *sweep.starts.start());
        let middle = low + sweep.count() * 3 / 10;
        let shell = |square: u64| (squares.numbering.shell)(squares.cell(square));
        // Three tenths of the way round a shell is clear of the edges and seams of every board.
        let same_shell = |square: &u64| shell(*square) == shell(middle);
        let first =
            (low..=middle).rev().take(100_000).take_while(same_shell).last().unwrap_or(middle);
        let length =
            (first..=*sweep.starts.end()).take(100_000).take_while(same_shell).count() as u64;
        let woven = if view.scale < pen.px(WOVEN_CELL) / 3.0 { WOVEN_CELL } else { NUMBERED_CELL };
        let views = [
            ("A", "The first starts", low, NUMBERED_CELL),
            ("B", "The weave", first + length * 3 / 10, woven),
        ];
        let mut taken = Vec::new();
        for (panel, (letter, heading, square, cell)) in page.panels.iter().zip(views) {
            let across = (panel.width() / pen.px(cell) / 2.0 - 0.49).floor() * 2.0 + 1.0;
            let extent: Bounds = squares.extent();
            let cells =
                Cells::close_up(pen, squares, *panel, (squares.cell(square), across), extent);
            page.head_panel(scene, *panel, &format!("{letter}  {heading}"));
            scene.within(cells.area, |scene| self.draw_cells(scene, &cells, self.labels));
            cells.border(scene);
            scene.within(page.board.grown(pen.px(30.0)), |scene| {
                let area = pen.locator(scene, view.rect(cells.view.ground(cells.area)));
                taken.push(area);
                if let Some(at) =
                    Pen::place_beside(pen.strong(23.0), letter, area, page.board, &mut taken)
                {
                    pen.tag(scene, pen.strong(23.0), letter, at, pen.inks.background);
                }
            });
        }
    }
}

impl Picture for MapPlate {
    fn still(&self) -> Scene {
        let (pen, view) = (&self.page.pen, self.weave.view);
        let mut scene = self.page.begin_plate(view.scale);
        let cells = Cells { pen, squares: self.weave.sweep.rule.squares(), view, area: self.area };
        if view.scale >= DOT && cells.are_few() {
            scene.within(self.area, |scene| self.draw_cells(scene, &cells, self.labels));
        } else {
            scene.image(self.area, self.weave.clone(), 0.0);
        }
        if view.scale < pen.px(DOT) && (self.page.has_text() || self.weave.thread.is_some()) {
            self.draw_dots(&mut scene);
        }
        self.draw_panels(&mut scene);
        scene
    }

    fn words(&self) -> (&str, &str) {
        (&self.brief.title, &self.brief.caption)
    }
}
