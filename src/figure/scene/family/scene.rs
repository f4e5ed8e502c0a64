//! A family made ready to draw. It has no board, so it fills whatever room it is given.

use std::sync::Arc;

use kurbo::{Point, Rect};

use super::axis::Axis;
use super::caption;
use super::grid::{MOST_CELLS, WalkGrid};
use super::held::Held;
use super::plot::{Plot, point_color};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::message::message;
use crate::base::option_name::OptionName;
use crate::compute::{Ending, Family, Report};
use crate::figure::scene::explanation::{ColorBar, Dot, Explanation, Symbol};
use crate::figure::scene::panel::Panel;
use crate::figure::scene::viewport::Viewport;
use crate::figure::style::{Labels, Style};
use crate::figure::words::{
    AxisName, BarEnds, Clause, Count, Footnote, Quantity, Role, Share, Title, Unit,
};

/// In less room than this, the axes would leave none for the walks.
const LEAST_WITH_AXES: f64 = 260.0;

enum Diagram {
    Plot(Plot),
    Grid(WalkGrid),
}

pub(crate) struct FamilyScene {
    diagram: Arc<Diagram>,
    pub(crate) title: Title,
    pub(crate) clauses: Vec<Clause>,
    pub(crate) legend: Vec<Explanation>,
    style: Style,
}

/// A walk's value of the name at `index`. The start follows the family's own names.
fn coordinate((values, ending): (&[String], Ending), index: usize) -> String {
    values.get(index).cloned().unwrap_or_else(|| ending.start().to_string())
}

/// Each kind of walk that has no value in `family`, with its name and its count of walks.
fn valueless(family: &Family, report: Report) -> Vec<(Held, Role, u64)> {
    let quantity = Quantity::Report(report);
    let moving =
        if caption::tells_periods(family, report) { Role::Remaining } else { Role::Missing };
    let kinds = [
        (Held::Moving, moving(quantity)),
        (Held::Repeating, Role::Repeating),
        (Held::Trapped, Role::Trapped(None)),
    ];
    let counted = kinds.into_iter().map(|(kind, name)| {
        let walks = family.rows().filter(|(_, ending)| Held::of(*ending, report) == kind);
        (kind, name, walks.count() as u64)
    });
    counted.filter(|(.., count)| *count > 0).collect()
}

fn diagram(family: &Family, report: Report, style: &Style) -> Diagram {
    let colors = style.colors();
    let names = family.names().iter().cloned().map(AxisName::Own);
    let names: Vec<AxisName> =
        names.chain(family.starts.as_ref().map(|_| AxisName::Start)).collect();
    let axis = |index: usize| {
        Axis::new(names[index].clone(), family.rows().map(|row| coordinate(row, index)))
    };
    // A name with but one value is no axis.
    let mut axes: Vec<(usize, Axis)> = (0..names.len()).map(|index| (index, axis(index))).collect();
    if axes.iter().any(|(_, axis)| axis.labels.len() > 1) {
        axes.retain(|(_, axis)| axis.labels.len() > 1);
    } else {
        axes.truncate(1);
    }
    let color = style.line_color.unwrap_or(point_color(&colors));
    let rows = valueless(family, report).into_iter().map(|(kind, name, _)| (kind, name)).collect();
    match <[_; 2]>::try_from(axes) {
        Ok([(down, rows), (across, columns)]) => {
            let walks = family.rows().map(|row| {
                ([coordinate(row, down), coordinate(row, across)], Held::of(row.1, report))
            });
            Diagram::Grid(WalkGrid::new(
                [rows, columns],
                walks,
                report,
                colors.heat.between(1.0, 0.0),
            ))
        }
        Err(mut axes) if axes.len() == 1 => {
            let (index, axis) = axes.remove(0);
            let points = family
                .rows()
                .map(|row| (axis.index(&coordinate(row, index)), Held::of(row.1, report)));
            Diagram::Plot(Plot { points: points.collect(), rows, axis, report, color })
        }
        Err(_) => {
            let axis = Axis::new(
                AxisName::Walks(names.clone()),
                (1..=family.count()).map(|row| row.to_string()),
            );
            let points =
                family.rows().map(|(_, ending)| Held::of(ending, report)).enumerate().collect();
            Diagram::Plot(Plot { points, rows, axis, report, color })
        }
    }
}

fn legend(diagram: &Diagram, family: &Family, report: Report, style: &Style) -> Vec<Explanation> {
    let (valueless, colors) = (valueless(family, report), style.colors());
    let valued = family.count() - valueless.iter().map(|(.., count)| count).sum::<u64>();
    let walks = |count| Share::Count(Count(count, Unit::Walk));
    let mut legend = Vec::new();
    if let Diagram::Plot(plot) = diagram {
        let role = if report == Report::Period { Role::Repeating } else { Role::Trapped(None) };
        legend.push(Explanation::Symbol(
            Symbol::Dot(Dot::Walk, plot.color),
            role.with(walks(valued)),
        ));
    }
    let has_arrows = !matches!(diagram, Diagram::Grid(grid) if !grid.has_arrows());
    for (kind, name, count) in valueless {
        let symbol = if kind == Held::Moving && has_arrows {
            Symbol::Moving
        } else {
            Symbol::Swatch(kind.color(&colors))
        };
        let role = match name {
            Role::Missing(_) => Role::Outlasting(family.budgets()),
            name => name,
        };
        legend.push(Explanation::Symbol(symbol, role.with(walks(count))));
    }
    if let Diagram::Grid(grid @ WalkGrid { range, ramp, .. }) = diagram
        && valued > 0
    {
        legend.push(Explanation::Bar(ColorBar {
            ramp: ramp.clone(),
            ends: BarEnds::Reports(report, range.low as u64, range.high as u64),
            ticks: range.bar_ticks(|tick| range.share(tick as f64)),
        }));
        let shown = AxisName::Report { report, is_logarithmic: range.is_logarithmic };
        legend.push(Explanation::Note(Footnote::Grid(shown)));
        legend.extend(
            grid.shares_cells().then_some(Explanation::Note(Footnote::SharedCells(MOST_CELLS))),
        );
    }
    legend
}

impl FamilyScene {
    /// Refuses a picture of `walks` that cannot be had in `style`.
    pub(crate) fn check(walks: u64, style: &Style) -> Result<()> {
        if !(style.marks.is_empty() && style.highlights.is_empty() && style.close_ups.is_empty()) {
            use OptionName::{CloseUp, Highlight, Mark, Vary};
            let options = message![Mark, ", ", Highlight, " and ", CloseUp];
            let problem = message![" point at squares, and a sweep with ", Vary, " draws none"];
            let advice = message!["; use `hoofprint compare ", Vary, "`"];
            return Err(Error::request(options).and(problem).and(advice).about(Vary));
        }
        limits::within(walks, 0, limits::PLOTTED).map_err(|e| e.at("the walks in a picture"))?;
        Ok(())
    }

    pub(crate) fn new(family: &Family, report: Report, style: &Style) -> Result<Self> {
        Self::check(family.count(), style)?;
        let diagram = diagram(family, report, style);
        Ok(Self {
            title: caption::title(family, report, style),
            clauses: caption::clauses(family, report, style),
            legend: legend(&diagram, family, report, style),
            diagram: Arc::new(diagram),
            style: style.clone(),
        })
    }

    /// The shape that it would like.
    pub(crate) fn extent(&self) -> Rect {
        let height = if matches!(*self.diagram, Diagram::Plot(_)) { 9.0 } else { 11.0 };
        Rect::new(0.0, 0.0, 20.0, height)
    }

    fn has_axes(&self, port: &Viewport) -> bool {
        !self.style.plain && port.area.size().min_side() >= port.look.px(LEAST_WITH_AXES)
    }

    /// It fills the area of `port`, whatever the view.
    pub(crate) fn panel(&self, port: Viewport) -> Panel {
        let (diagram, has_axes) = (self.diagram.clone(), self.has_axes(&port));
        let has_numerals = has_axes && self.style.labels != Labels::None;
        let mut panel = Panel::new(port);
        if let Diagram::Plot(plot) = &*diagram
            && plot.points.iter().any(|(_, held)| held.value().is_some())
        {
            panel.report_scattered(Symbol::Dot(Dot::Walk, plot.color));
        }
        panel.overlay(move |out, Viewport { look, area, .. }| match &*diagram {
            Diagram::Plot(plot) => plot.draw(out, look, *area, has_axes),
            Diagram::Grid(grid) => grid.draw(out, look, *area, has_axes, has_numerals),
        });
        panel
    }

    /// The index among the family's rows of the walk at `pixel`.
    pub(crate) fn walk_at(&self, port: &Viewport, pixel: Point) -> Option<usize> {
        match &*self.diagram {
            Diagram::Plot(plot) => plot.walk_at(&port.look, port.area, self.has_axes(port), pixel),
            Diagram::Grid(grid) => grid.walk_at(&port.look, port.area, self.has_axes(port), pixel),
        }
    }
}
