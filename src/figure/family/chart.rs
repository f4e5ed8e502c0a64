//! What the figure of a family wants to show.

use std::sync::Arc;

use kurbo::Rect;

use super::axis::Axis;
use super::grid::{Grid, MOST_CELLS};
use super::plot::{Plot, point_color};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::board::Squares;
use crate::compute::{Ending, Family, Report};
use crate::figure::bars::Bar;
use crate::figure::chart::{Camera, Chart, Contents, Detail, Placed, Room, Timeline};
use crate::figure::legend::{Explanation, Symbol};
use crate::figure::panel::Panel;
use crate::figure::style::{Labels, Style};
use crate::figure::words::family as words;

/// In less room than this, the axes would leave none for the walks.
const LEAST_WITH_AXES: f64 = 260.0;
/// The ticks that a colour bar is offered.
const BAR_TICKS: f64 = 9.0;

enum Drawing {
    Plot(Plot),
    Grid(Grid),
}

pub(crate) struct FamilyChart {
    drawing: Drawing,
    contents: Contents,
    squares: Squares,
    style: Style,
}

/// A walk's value of the name at `place`. The start follows the family's own names.
fn coordinate((values, ending): (&[String], Ending), place: usize) -> String {
    values.get(place).cloned().unwrap_or_else(|| ending.start().to_string())
}

fn drawing(family: &Family, report: Report, style: &Style) -> Drawing {
    let colors = style.colors();
    let names = family.names().iter().map(String::as_str);
    let names: Vec<&str> = names.chain(family.starts.as_ref().map(|_| words::START)).collect();
    let axis =
        |place: usize| Axis::new(names[place], family.rows().map(|row| coordinate(row, place)));
    // A name with but one value is no axis.
    let mut axes: Vec<(usize, Axis)> = (0..names.len()).map(|place| (place, axis(place))).collect();
    if axes.iter().any(|(_, axis)| axis.labels.len() > 1) {
        axes.retain(|(_, axis)| axis.labels.len() > 1);
    } else {
        axes.truncate(1);
    }
    let color = style.line_color.unwrap_or(point_color(&colors));
    match <[_; 2]>::try_from(axes) {
        Ok([(down, rows), (across, columns)]) => {
            let walks = family
                .rows()
                .map(|row| ([coordinate(row, down), coordinate(row, across)], report.of(row.1)));
            Drawing::Grid(Grid::new([rows, columns], walks, report, colors.heat.between(1.0, 0.0)))
        }
        Err(mut axes) if axes.len() == 1 => {
            let (place, axis) = axes.remove(0);
            let points =
                family.rows().map(|row| (axis.place(&coordinate(row, place)), report.of(row.1)));
            Drawing::Plot(Plot { points: points.collect(), axis, report, color })
        }
        Err(_) => {
            let axis = Axis::new(
                &words::row_number(&names),
                (1..=family.count()).map(|row| row.to_string()),
            );
            let points = family.rows().map(|(_, ending)| report.of(ending)).enumerate().collect();
            Drawing::Plot(Plot { points, axis, report, color })
        }
    }
}

fn legend(drawing: &Drawing, family: &Family, report: Report, style: &Style) -> Vec<Explanation> {
    let moving = family.still_moving();
    let trapped = family.count() - moving;
    let mut legend = Vec::new();
    let moving_symbol = match drawing {
        Drawing::Plot(plot) => {
            legend.push(Explanation::Symbol(Symbol::Dot(plot.color), words::trapped(trapped)));
            Symbol::Moving
        }
        Drawing::Grid(grid) if grid.has_arrows() => Symbol::Moving,
        Drawing::Grid(_) => Symbol::Swatch(style.colors().inbound),
    };
    if moving > 0 {
        legend.push(Explanation::Symbol(moving_symbol, words::still_moving(family)));
    }
    if let Drawing::Grid(grid @ Grid { span, ramp, .. }) = drawing
        && trapped > 0
    {
        let ends = words::bar_ends(report, span.low as u64, span.high as u64);
        let mut ticks = span.ticks(BAR_TICKS);
        if span.is_logarithmic {
            // Those that come first are kept, should there not be room for all.
            ticks.sort_by_key(|(_, label)| !label.starts_with('1'));
        }
        legend.push(Explanation::Bar(Bar { ramp: ramp.clone(), ends, ticks }));
        legend.push(Explanation::Note(words::grid_note(report, span.is_logarithmic)));
        if grid.shares_cells() {
            legend.push(Explanation::Note(words::shared_cells(MOST_CELLS)));
        }
    }
    legend
}

impl FamilyChart {
    /// Refuses a picture of `walks` that cannot be had in `style`.
    pub(crate) fn check(walks: u64, style: &Style) -> Result<()> {
        if !(style.marks.is_empty() && style.highlights.is_empty() && style.close_ups.is_empty()) {
            return Err(Error::request(
                "--mark, --highlight and --close-up point at squares, and a sweep with --vary \
                 draws none; use `hoofprint compare --vary`",
            ));
        }
        limits::within(walks, 0, limits::PLOTTED).map_err(|e| e.at("the walks in a picture"))?;
        Ok(())
    }

    pub(crate) fn new(family: &Family, report: Report, style: &Style) -> Result<Self> {
        Self::check(family.count(), style)?;
        let drawing = drawing(family, report, style);
        let contents = Contents {
            title: words::title(family, report, style),
            caption: words::caption(family, style),
            legend: legend(&drawing, family, report, style),
            extent: Rect::new(
                0.0,
                0.0,
                20.0,
                if matches!(drawing, Drawing::Plot(_)) { 9.0 } else { 11.0 },
            ),
            spans_page: true,
            ..Contents::default()
        };
        Ok(Self { drawing, contents, squares: family.first().rule.squares(), style: style.clone() })
    }
}

impl Chart for FamilyChart {
    fn contents(&self, _: Detail) -> Contents {
        self.contents.clone()
    }

    fn fits(&self, _: Detail, _: &Room) -> bool {
        true
    }

    fn shows_board(&self) -> bool {
        false
    }

    fn place(self: Box<Self>, _: Detail, room: &Room) -> Result<Arc<dyn Placed>> {
        let Self { drawing, contents, squares, style } = *self;
        let mut panel = Panel::new(room.viewport(squares, contents.extent, 1.0));
        panel.viewport.area = room.inner();
        let has_text = !style.plain && room.main.size().min_side() >= room.look.px(LEAST_WITH_AXES);
        let has_numerals = has_text && style.labels != Labels::None;
        panel.overlay(move |out, port| match &drawing {
            Drawing::Plot(plot) => plot.draw(out, &port.look, port.area, has_text),
            Drawing::Grid(grid) => grid.draw(out, &port.look, port.area, has_text, has_numerals),
        });
        Ok(Arc::new(PlacedFamily(panel)))
    }
}

struct PlacedFamily(Panel);

impl Placed for PlacedFamily {
    fn panels(&self) -> Vec<Panel> {
        vec![self.0.clone()]
    }

    fn timeline(&self, _: Camera) -> Option<Box<dyn Timeline + '_>> {
        None
    }
}
