//! Answers the questions that are put to a public scene.

use std::cmp::Ordering;
use std::ops::RangeInclusive;
use std::sync::Arc;

use image::{Rgba, RgbaImage};
use kurbo::{Point, Rect};

use super::facts::{Facts, WeighedMove};
use super::legend::LegendEntry;
use super::view::View;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::board::{Cell, Squares};
use crate::compute::{Kind, Origin, Place, Spot, Standing, Subject, Walk};
use crate::draw::{DisplayList, Margins};
use crate::figure::page::annotations::Annotations;
use crate::figure::scene::panel::Detail;
use crate::figure::scene::places;
use crate::figure::scene::projection::{Projection, ground, scale_to_fit};
use crate::figure::scene::reduced::LEAST_SCALE;
use crate::figure::scene::subject::SubjectScene;
use crate::figure::scene::viewport::Viewport;
use crate::figure::style::{Look, Style};
use crate::figure::words::{Caption, Counter, EntryName, FamilyWalk, Phrase, SquareFacts, Title};

/// A reference pixel in pixels of a web page. Text on a screen can be smaller than on a slide.
const UNIT: f64 = 0.75;
/// The room around a whole scene, in reference pixels, and the most pixels that its cells get.
const MARGIN: f64 = 36.0;
const LARGEST_CELL: f64 = 110.0;

/// A subject's scene with its index and its annotations.
pub(crate) struct Viewer {
    name: Option<String>,
    subject: Subject,
    style: Style,
    scene: SubjectScene,
    annotations: Annotations,
    monitor: Monitor,
}

impl Viewer {
    pub(crate) fn new(subject: Subject, style: &Style, monitor: &Monitor) -> Result<Self> {
        style.check()?;
        // A view is its own crop, and can show every step that was computed.
        let all = Style {
            crop: None,
            steps: style.steps.clone().or(Some(0..=u64::MAX)),
            ..style.clone()
        };
        let style = places::looked_up(&all, &subject, monitor)?;
        let mut scene = SubjectScene::new(&subject, &style, monitor)?;
        match &mut scene {
            SubjectScene::Walk(walk) => walk.make_index(monitor)?,
            SubjectScene::Field(field) => field.make_index(subject.bytes(), monitor)?,
            SubjectScene::Family(_) => {}
        }
        let annotations = Annotations::new(&subject, &scene, &style, monitor)?;
        let name = style.credit.as_ref().and_then(EntryName::of).map(|it| it.text(&style.language));
        Ok(Self { name, subject, style, scene, annotations, monitor: monitor.clone() })
    }

    fn squares(&self) -> Squares {
        self.subject.rule().squares()
    }

    pub(crate) fn has_board(&self) -> bool {
        !matches!(self.scene, SubjectScene::Family(_))
    }

    pub(crate) fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    pub(crate) fn title(&self) -> String {
        self.style
            .title
            .clone()
            .map_or_else(|| self.scene.title(), Title::Own)
            .text(&self.style.language)
    }

    pub(crate) fn caption(&self) -> String {
        Caption::new(self.scene.clauses(), &self.style).text(&self.style.language)
    }

    /// The steps in which it is built up, with what one is called.
    fn counted(&self) -> Option<(Counter, RangeInclusive<u64>)> {
        match &self.scene {
            SubjectScene::Walk(walk) => {
                Some((Counter::Step, walk.excerpt.span.start..=walk.excerpt.span.end))
            }
            SubjectScene::Field(field) => field.steps(),
            SubjectScene::Family(_) => None,
        }
    }

    pub(crate) fn steps(&self) -> Option<RangeInclusive<u64>> {
        self.counted().map(|(_, steps)| steps)
    }

    pub(crate) fn step_name(&self) -> Option<String> {
        self.counted().map(|(counter, _)| counter.english())
    }

    /// `asked`, kept within the scene's steps. `None` means the finished board.
    fn earlier_step(&self, asked: Option<u64>) -> Option<u64> {
        let (step, steps) = asked.zip(self.steps())?;
        (step < *steps.end()).then(|| step.max(*steps.start()))
    }

    pub(crate) fn spot(&self, place: Place) -> Result<Spot> {
        let place = place.by_table(&self.subject, &self.style.query, &self.monitor)?;
        let cell = match place {
            // Any cell of the board can be looked at, though the subject may not reach it.
            Place::Square(_) | Place::Cell(_) if self.has_board() => {
                place.on_board(self.squares())?
            }
            _ => return self.scene.spot(place, &self.monitor),
        };
        Ok(self.scene.spot(place, &self.monitor).unwrap_or(Spot { cell, step: None }))
    }

    /// The cell that `step` lands on, or fills.
    pub(crate) fn cell_of_step(&self, step: u64) -> Option<Cell> {
        self.steps().filter(|steps| steps.contains(&step))?;
        match &self.scene {
            SubjectScene::Walk(walk) => Some(walk.excerpt.walk.trail.cell(step)),
            SubjectScene::Field(field) => field.filling.as_ref()?.cell(step),
            SubjectScene::Family(_) => None,
        }
    }

    pub(crate) fn term_of_step(&self, step: u64) -> Option<i64> {
        let (Kind::Walk(walk), query) = (&self.subject.kind, &self.style.query) else {
            return None;
        };
        (query.has_every_step() && step <= walk.steps())
            .then(|| query.first_index(walk) + step as i64)
    }

    pub(crate) fn background(&self) -> Rgba<u8> {
        Rgba(self.style.colors().background.0)
    }

    pub(crate) fn centre_of(&self, cell: Cell) -> (f64, f64) {
        let Point { x, y } = ground(self.squares().lattice(), cell);
        (x, -y)
    }

    /// The lower left and the upper right corner of what it holds.
    pub(crate) fn extent(&self) -> [(f64, f64); 2] {
        let Rect { x0, y0, x1, y1 } = self.scene.extent();
        [(x0, -y1), (x1, -y0)]
    }

    pub(crate) fn whole(&self, size: (u32, u32), pixel_ratio: f64) -> View {
        let (extent, unit) = (self.scene.extent(), UNIT * pixel_ratio);
        let area = Rect::new(0.0, 0.0, size.0.into(), size.1.into());
        let inner = area.grown(-(unit * MARGIN).min(0.06 * area.size().min_side()));
        let scale = scale_to_fit(extent, inner).min(unit * LARGEST_CELL).max(LEAST_SCALE);
        View::new((extent.center().x, -extent.center().y), scale, size).pixel_ratio(pixel_ratio)
    }

    fn viewport(&self, view: &View) -> Result<Viewport> {
        view.check()?;
        let ((x, y), (width, height), squares) = (view.centre(), view.size(), self.squares());
        let look = Arc::new(Look::on_screen(&self.style, UNIT * view.pixel_ratio));
        let whole = Rect::new(0.0, 0.0, width.into(), height.into());
        let area = if self.has_board() {
            whole
        } else {
            whole.grown(-look.px(MARGIN).min(0.06 * whole.width()))
        };
        let view =
            Projection::pinned(squares.lattice(), view.scale(), Point::new(x, -y), whole.center());
        Ok(Viewport { look, squares, view, area })
    }

    pub(crate) fn draw(&self, view: &View) -> Result<DisplayList> {
        let (port, step) = (self.viewport(view)?, self.earlier_step(view.step));
        let (area, colors) = (port.area, &port.look.colors);
        let mut list = DisplayList::new(view.size(), colors.page, colors.background);
        let panel = match &self.scene {
            SubjectScene::Walk(walk) => {
                walk.panel(port, step.unwrap_or(walk.excerpt.span.end), view.weighs, &self.monitor)?
            }
            SubjectScene::Field(field) => field.viewed(port, step)?,
            SubjectScene::Family(family) => family.panel(port),
        };
        match step {
            // Marks and highlights are about the finished board.
            Some(_) => panel.draw(&mut list.root),
            None => drop(self.annotations.draw(vec![panel], area, &mut list.root)),
        }
        Ok(list)
    }

    /// The legend of `view`, whose symbols `paint` makes pixels of.
    pub(crate) fn legend(
        &self,
        view: &View,
        paint: impl Fn(&DisplayList) -> Result<RgbaImage>,
    ) -> Result<Vec<LegendEntry>> {
        let port = self.viewport(view)?;
        let detail = match &self.scene {
            SubjectScene::Walk(walk) => walk.finished_detail(&port),
            SubjectScene::Field(field) => field.detail(&port),
            SubjectScene::Family(_) => Detail::Pixels,
        };
        let mut all = self.scene.legend(detail);
        all.extend_from_slice(&self.annotations.legend);
        all.sort_by_key(|explanation| !explanation.is_symbol());
        all.into_iter()
            .filter_map(|it| LegendEntry::new(it, &port.look, &paint).transpose())
            .collect()
    }

    pub(crate) fn cell_at(&self, view: &View, pixel: (f64, f64)) -> Result<Option<Cell>> {
        Ok(self.viewport(view)?.cell_at(Point::from(pixel)).filter(|_| self.has_board()))
    }

    pub(crate) fn facts(&self, cell: Cell, step: Option<u64>) -> Result<Option<Facts>> {
        let Some(square) = self.squares().at(cell) else { return Ok(None) };
        let last = self.steps().map_or(u64::MAX, |steps| *steps.end());
        let step = self.earlier_step(step).unwrap_or(last);
        let known = match &self.scene {
            SubjectScene::Walk(walk) => walk.facts(cell, step),
            SubjectScene::Field(field) => field.facts(cell, step),
            SubjectScene::Family(_) => return Ok(None),
        };
        let table = self.subject.table();
        let values = [square as i64, cell.x, cell.y].into_iter().chain(table.row_of(
            cell,
            step,
            &self.monitor,
        )?);
        let row = table.columns().iter().copied().zip(values).collect();
        Ok(Some(Facts {
            square,
            cell,
            row,
            text: known.of_cell(square, cell).text(&self.style.language),
            walk: None,
        }))
    }

    pub(crate) fn facts_at(&self, view: &View, pixel: (f64, f64)) -> Result<Option<Facts>> {
        let (SubjectScene::Family(scene), Kind::Family(family, _)) =
            (&self.scene, &self.subject.kind)
        else {
            return self.cell_at(view, pixel)?.map_or(Ok(None), |cell| self.facts(cell, view.step));
        };
        let index = scene.walk_at(&self.viewport(view)?, pixel.into());
        let walks = family.members.iter().flat_map(|(values, sweep)| {
            sweep.endings().map(move |ending| (values, sweep.rule.squares(), ending))
        });
        let found = index.and_then(|index| walks.into_iter().nth(index));
        Ok(found.map(|(values, squares, ending)| {
            let (square, cell) = (ending.start(), squares.cell(ending.start()));
            let mut row = vec![("n", square as i64), ("x", cell.x), ("y", cell.y)];
            let reported = [("end", ending.end()), ("steps", ending.steps())];
            row.extend(reported.map(|(name, value)| (name, value.map_or(-1, |it| it as i64))));
            let text = FamilyWalk {
                names: family.names(),
                values,
                ending,
                tells_start: family.starts.is_some(),
            };
            Facts { square, cell, row, text: text.text(&self.style.language), walk: index }
        }))
    }

    pub(crate) fn moves_weighed(&self, step: u64) -> Result<Vec<WeighedMove>> {
        let Kind::Walk(walk @ Walk { rule, origin: Origin::Rule, .. }) = &self.subject.kind else {
            return Ok(Vec::new());
        };
        let mut moves = walk.decision(step, &self.monitor)?.map(|it| it.moves).unwrap_or_default();
        moves.sort_by(|a, b| {
            let by_keys = rule.prefer.iter().zip(a.keys.iter().zip(&b.keys));
            let by_keys = by_keys.map(|(by, (a, b))| if by.highest { b.cmp(a) } else { a.cmp(b) });
            a.standing.cmp(&b.standing).then(by_keys.fold(Ordering::Equal, Ordering::then))
        });
        let visited: Vec<Cell> =
            moves.iter().filter(|to| to.standing == Standing::Visited).map(|to| to.cell).collect();
        let last_visits = walk.last_visits(&visited, step.saturating_sub(1));
        let each = moves.into_iter().map(|to| WeighedMove {
            square: to.square,
            cell: to.cell,
            is_chosen: to.standing == Standing::Chosen,
            is_legal: matches!(to.standing, Standing::Chosen | Standing::Legal),
            keys: rule.prefer.iter().map(|by| by.key.to_string()).zip(to.keys).collect(),
            text: SquareFacts::Weighed(to.standing, last_visits.get(&to.cell).copied())
                .text(&self.style.language),
        });
        Ok(each.collect())
    }
}
