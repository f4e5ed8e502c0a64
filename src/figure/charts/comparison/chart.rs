//! What a comparison wants to show, and how its panels come to share their scales.

use std::ops::RangeInclusive;
use std::sync::Arc;

use kurbo::{Rect, Size};

use super::differences::{self, Compared};
use super::legend;
use super::panels::{ComparisonPanels, FramedChart};
use super::race::Race;
use super::tiling::{Need, Needs, Tiling};
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::board::Squares;
use crate::compute::{Outcome, Subject, Walk};
use crate::figure::animation::timeline::{Camera, Timeline};
use crate::figure::charts::chart::{Annotated, Chart, LaidOut};
use crate::figure::page::room::{Contents, Room};
use crate::figure::scene::panel::{Detail, Panel};
use crate::figure::scene::walk::excerpt::LEAST_SHOWN;
use crate::figure::style::{AnimationKind, Look, Marker, Part, Style};
use crate::figure::words::{Caption, Title, Verdict, letter};

/// What the margins, the header and the legend take of a page, near enough.
const BESIDE_PANELS: Size = Size::new(88.0, 300.0);
/// Where the page's height is free, a panel is at least this wide if it can be.
const LEAST_WIDTH: f64 = 330.0;

/// Between a plot and its frame.
const PLOT_PADDING: f64 = 14.0;
/// Among more panels than this, only the start and the end are marked, unless the user has chosen.
const MOST_FULLY_MARKED: usize = 12;

/// Makes the chart of a subject.
pub(crate) type MakeChart = fn(&Subject, &Style, &Monitor) -> Result<Annotated>;

pub(crate) struct ComparisonChart {
    charts: Vec<Annotated>,
    details: Vec<Detail>,
    needs: Needs,
    title: Title,
    verdict: Option<Verdict>,
    caption: Caption,
    squares: Squares,
    style: Style,
}

/// A panel's `own` style, with what the `page` decides for all.
fn on_page(own: &Style, page: &Style, panels: usize) -> Style {
    let is_crowded = panels > MOST_FULLY_MARKED && own.markers == Style::new().markers;
    Style {
        markers: if is_crowded { vec![Marker::Start, Marker::End] } else { own.markers.clone() },
        hide: vec![Part::CloseUps],
        theme: page.theme.clone(),
        language: page.language.clone(),
        background: page.background,
        plain: page.plain,
        size: page.size,
        width: page.width,
        dpi: page.dpi,
        cell: page.cell,
        animation: AnimationKind::Draw,
        close_ups: Vec::new(),
        credit: None,
        caption: None,
        ..own.clone()
    }
}

/// Gives the panels whose colours measure the same thing one range of it.
fn share_colors(charts: &[Annotated], styles: &mut [Style]) {
    let ranges: Vec<_> = charts.iter().map(|one| one.chart.color_range()).collect();
    for (own, style) in ranges.iter().zip(styles) {
        let Some((meaning, _)) = own else { continue };
        let fellows = ranges.iter().flatten().filter(|(other, _)| other == meaning);
        let join = |all: RangeInclusive<i64>, one: RangeInclusive<i64>| {
            *all.start().min(one.start())..=*all.end().max(one.end())
        };
        style.color_range = fellows.map(|(_, range)| range.clone()).reduce(join);
    }
}

/// Shows an endless walk for as long as any other goes, so that it does not seem to lose the race.
/// One that runs straight out is left short, or it would shrink all the others to dots.
fn keep_up(subjects: &[Subject], charts: &[Annotated], styles: &mut [Style]) {
    let longest = charts.iter().filter_map(|one| one.steps.as_ref()).map(|steps| steps.end).max();
    for ((subject, one), style) in subjects.iter().zip(charts).zip(styles) {
        let is_endless = subject.walk().is_some_and(|walk| walk.outcome() == Outcome::StillMoving);
        let runs_straight = match subject.walk().and_then(Walk::repeats) {
            Some(repeat) => repeat.drift.reach() as u64 * 10 >= repeat.period * 9,
            None => one.steps.as_ref().is_none_or(|steps| steps.end < LEAST_SHOWN),
        };
        if is_endless && style.steps.is_none() && !runs_straight {
            style.steps = longest.map(|longest| 0..=longest);
        }
    }
}

impl ComparisonChart {
    pub(crate) fn new(
        subjects: &[Subject],
        page: &Style,
        make_chart: MakeChart,
        monitor: &Monitor,
    ) -> Result<Self> {
        let own: Vec<Style> = (0..subjects.len()).map(|index| page.of_panel(index)).collect();
        let mut styles: Vec<Style> =
            own.iter().map(|own| on_page(own, page, subjects.len())).collect();
        let chart_all = |styles: &[Style]| -> Result<Vec<Annotated>> {
            let each = subjects.iter().zip(styles).enumerate().map(|(index, (subject, style))| {
                make_chart(subject, style, monitor)
                    .map_err(|error| error.at(format!("panel {}", letter(index))))
            });
            each.collect()
        };
        // Each chart first says what it would show by itself.
        let by_themselves = chart_all(&styles)?;
        keep_up(subjects, &by_themselves, &mut styles);
        if page.same_scale {
            share_colors(&by_themselves, &mut styles);
        }
        drop(by_themselves);
        let charts = chart_all(&styles)?;
        let contents: Vec<Contents> =
            charts.iter().map(|one| one.chart.contents(Detail::Cells)).collect();
        let compared =
            subjects.iter().zip(&own).zip(&contents).map(|((subject, style), contents)| Compared {
                subject,
                style,
                title: contents.title.clone().expect("every chart has a title"),
                clauses: contents.caption.clauses.clone(),
            });
        let compared: Vec<Compared> = compared.collect();
        let panels = compared.iter().enumerate().map(|(index, own)| {
            let heading = differences::heading(&compared, own);
            let is_board = charts[index].chart.shows_board();
            Need {
                letter: letter(index),
                result: differences::result(own, &heading, charts[index].steps.as_ref()),
                heading,
                extent: contents[index].extent.size(),
                padding: if is_board { contents[index].padding } else { PLOT_PADDING },
                axes: contents[index].axes,
                is_board,
            }
        });
        let needs = Needs {
            panels: panels.collect(),
            has_text: !page.plain,
            has_bars: !page.same_scale && page.cell.is_none() && !page.hides(Part::Bars),
            same_scale: page.same_scale,
            fixed_scale: page.cell,
        };
        let results = subjects.iter().zip(&needs.panels);
        let results: Vec<_> =
            results.map(|(it, need)| (&it.rule().piece, need.result.as_ref())).collect();
        Ok(Self {
            verdict: Verdict::of(&results).filter(|_| page.title.is_none()),
            details: vec![Detail::Numbers; charts.len()],
            title: differences::title(&compared),
            caption: Caption::new(differences::clauses(&compared), page),
            squares: subjects[0].rule().squares(),
            style: page.clone(),
            charts,
            needs,
        })
    }

    /// The shape that the panels would like, before the page is known. With `--cell` it is in squares.
    fn extent(&self) -> Rect {
        let Self { needs, style, .. } = self;
        let count = needs.panels.len();
        let in_columns = |look: &Look, most: f64, width: &dyn Fn(f64) -> f64| {
            let rows = count.div_ceil(most.clamp(1.0, count as f64) as usize);
            let columns = count.div_ceil(rows);
            Tiling::new(needs, look, columns, Size::new(width(columns as f64), f64::from(u32::MAX)))
                .size()
        };
        let size = match (style.fixed_size(), style.width_pixels()) {
            (Some((width, height)), _) => {
                let look = Look::new(style, (width, height));
                let page = Size::new(width.into(), height.into());
                let room = (page - BESIDE_PANELS * look.px(1.0)).max(page / 2.0);
                Tiling::best(needs, &look, room).size()
            }
            (None, Some(width)) => {
                let look = Look::new(style, (width, width * 9 / 16));
                in_columns(&look, f64::from(width) / look.px(LEAST_WIDTH), &|_| width.into())
            }
            (None, None) => {
                let widest = needs.panels.iter().map(|need| need.extent.width).fold(0.0, f64::max);
                let frame = (widest * style.cell.unwrap_or(1.0) * 1.15).max(LEAST_WIDTH);
                let look = Look::new(&Style::new(), (1920, 1080));
                in_columns(&look, (2.0 * count as f64).sqrt().ceil(), &|columns| columns * frame)
                    * 1.1
            }
        };
        (size / style.cell.unwrap_or(1.0)).to_rect()
    }

    /// Each panel's room in `room`.
    fn rooms(&self, tiling: &Tiling, room: &Room) -> Vec<Room> {
        let look = Arc::new(room.look.scaled(tiling.marker_share));
        let each = self.needs.panels.iter().enumerate().map(|(index, need)| {
            let main = tiling.frame(index, room.main);
            Room {
                look: look.clone(),
                main,
                padding: tiling.padding(need, &room.look),
                axes: tiling.axes(need, &room.look),
                least_area: 0.0,
                fixed_scale: Some(tiling.scales[index]),
                close_ups: Vec::new(),
                stage: main,
                aside: Rect::ZERO,
                ..room.clone()
            }
        });
        each.collect()
    }
}

impl Chart for ComparisonChart {
    fn contents(&self, _: Detail) -> Contents {
        let legends = self.charts.iter().zip(&self.details).map(|(one, detail)| {
            let own = one.chart.contents(*detail).legend.into_iter().map(|line| line.explanation);
            own.chain(one.annotations.legend.clone()).collect()
        });
        let same_scale = self.style.same_scale || self.style.cell.is_some();
        Contents {
            verdict: self.verdict.clone().filter(Verdict::has_winner),
            title: Some(self.title.clone()),
            caption: self.caption.clone(),
            legend: legend::shared(legends.collect(), same_scale),
            extent: self.extent(),
            spans_page: true,
            ..Contents::default()
        }
    }

    fn fits(&self, _: Detail, _: &Room) -> bool {
        true
    }

    /// Each panel has its own level of detail.
    fn reduced(&mut self, detail: Detail, room: &Room) -> Option<Detail> {
        let rooms = self.rooms(&Tiling::best(&self.needs, &room.look, room.main.size()), room);
        let before = self.details.clone();
        for ((one, own), room) in self.charts.iter_mut().zip(&mut self.details).zip(&rooms) {
            *own = one.chart.reduced(*own, room).unwrap_or(*own);
        }
        (self.details != before).then_some(detail)
    }

    fn lay_out(self: Box<Self>, _: Detail, room: &Room) -> Result<Arc<dyn LaidOut>> {
        let tiling = Tiling::best(&self.needs, &room.look, room.main.size());
        let rooms = self.rooms(&tiling, room);
        let Self { charts, details, needs, squares, style, verdict, .. } = *self;
        let each = charts.into_iter().zip(details).zip(rooms);
        let frames = each
            .map(|((one, detail), room)| FramedChart::new(one, detail, &room))
            .collect::<Result<_>>()?;
        let scale = needs
            .panels
            .iter()
            .position(|need| need.is_board)
            .map_or(1.0, |index| tiling.scales[index]);
        Ok(Arc::new(ComparisonPanels {
            whole: room.viewport(squares, Rect::ZERO, scale),
            title_counts: style.title.is_none() && !style.hides(Part::Title) && room.has_text,
            counts: !style.hides(Part::Narration),
            zooms: style.animation != AnimationKind::Draw,
            verdict: verdict.filter(|_| room.has_text),
            frames,
            tiling,
            needs,
        }))
    }
}

impl LaidOut for ComparisonPanels {
    fn panels(&self) -> Vec<Panel> {
        vec![self.panel(|_| None)]
    }

    fn timeline(&self, camera: Camera) -> Option<Box<dyn Timeline + '_>> {
        Race::new(self, camera).map(|race| Box::new(race) as _)
    }

    fn warnings(&self) -> Vec<String> {
        let each = self.frames.iter().zip(&self.needs.panels).flat_map(|(framed, need)| {
            framed.drawn.warnings.iter().map(|warning| format!("panel {}: {warning}", need.letter))
        });
        each.collect()
    }
}
