//! The cells of the rows where an expression is true, or those that an entry's terms are about.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::explanation::{Dot, Explanation, Symbol};
use super::panel::{Layer, Panel};
use crate::base::error::Result;
use crate::base::monitor::{Monitor, make_room};
use crate::board::{Bounds, Cell};
use crate::compute::{Kind, Query, Subject, Table, Terms};
use crate::draw::Color;
use crate::figure::style::{Colors, Style};
use crate::figure::words::{Count, Role, Share, Unit};
use crate::rule::{Expression, Rule};

/// Unvisited cells are marked where the walk's box has up to this many.
const MOST_CELLS: u64 = 1_000_000;
/// What drawing such a cell takes, near enough, with those around the box that are in view.
const BYTES_A_CELL: u64 = 160;
/// The columns that a cell has whether or not it was visited.
const CELL_COLUMNS: [&str; 3] = ["n", "x", "y"];

pub(crate) struct Highlight {
    /// Its line of the legend.
    role: Role,
    /// Its index among the figure's highlights. Later ones are smaller, so that all show.
    rank: usize,
    color: Color,
    cells: Arc<Vec<Cell>>,
    /// Whether its dots lie under the path, as those of unvisited squares do.
    is_beneath: bool,
    /// The rule whose board the unvisited cells are on, with their test, if those are marked too.
    unvisited: Option<(Rule, Expression, Color)>,
}

impl Highlight {
    /// For a walk, `shown` is the steps that count and the cells that they cover.
    pub(crate) fn new(
        (rank, expression): (usize, &Expression),
        table: &dyn Table,
        shown: Option<(&Range<u64>, Bounds)>,
        colors: &Colors,
        monitor: &Monitor,
    ) -> Result<Self> {
        let columns = ["x", "y", if shown.is_some() { "step" } else { "n" }];
        let columns = columns.map(|name| Expression::variable(name, None));
        let mut cells = Vec::new();
        table.select(&columns, Some(expression), monitor, &mut |row| {
            if shown.is_none_or(|(span, _)| (span.start..=span.end).contains(&(row[2] as u64))) {
                monitor.allow("the highlight", size_of_val(cells.as_slice()) as u64)?;
                make_room(&mut cells, 1)?;
                cells.push(Cell::new(row[0], row[1]));
            }
            Ok(())
        })?;
        cells.sort_unstable();
        cells.dedup();
        let (rule, color) = (table.rule(), colors.highlight(rank));
        let is_of_cell = rule.row_formula(expression, &CELL_COLUMNS).is_ok();
        let marks_unvisited =
            is_of_cell && shown.is_some_and(|(_, bounds)| bounds.area() <= MOST_CELLS);
        if let Some((_, bounds)) = shown.filter(|_| marks_unvisited) {
            let held = size_of_val(cells.as_slice()) as u64;
            monitor.allow("the highlight", held + BYTES_A_CELL * bounds.area())?;
        }
        let faint = colors.background.mix(color, 0.42);
        let unvisited = marks_unvisited.then(|| (rule.clone(), expression.clone(), faint));
        let squares = Share::Count(Count(cells.len() as u64, Unit::Square));
        let role = Role::Test(expression.clone(), true).with(squares);
        Ok(Self { role, rank, color, cells: Arc::new(cells), is_beneath: false, unvisited })
    }

    /// The squares that the entry in `style` picks from a walk or from distances, if it picks any.
    pub(crate) fn of_terms(
        subject: &Subject,
        style: &Style,
        monitor: &Monitor,
    ) -> Result<Option<Self>> {
        let Some(credit) = style.credit.as_ref().filter(|_| !style.plain) else { return Ok(None) };
        let (rank, colors) = (style.highlights.len(), &style.colors());
        let cells = match (&subject.kind, &credit.query) {
            (Kind::Walk(walk), query @ Query { terms: Terms::Unvisited, .. }) => {
                let mut cells = Vec::new();
                query.of_walk(walk, monitor, &mut |_, square| {
                    cells.push(walk.rule.squares().cell(square as u64));
                    Ok(())
                })?;
                Arc::new(cells)
            }
            (Kind::Distances(..), Query { filter: Some(filter), .. }) => {
                Self::new((rank, filter), &*subject.table(), None, colors, monitor)?.cells
            }
            _ => return Ok(None),
        };
        let (color, is_beneath) = (colors.highlight(rank), subject.distances().is_none());
        Ok(Some(Self { role: Role::Terms, rank, color, cells, is_beneath, unvisited: None }))
    }

    fn symbol(&self) -> Symbol {
        Symbol::Dot(Dot::Highlight(self.rank), self.color)
    }

    fn faint_symbol(&self, color: Color) -> Symbol {
        Symbol::Dot(Dot::FaintHighlight(self.rank), color)
    }

    pub(crate) fn legend(&self) -> Vec<Explanation> {
        let symbol = if self.cells.is_empty() { Symbol::None } else { self.symbol() };
        let mut legend = vec![Explanation::Symbol(symbol, self.role.clone())];
        if let Some((.., faint)) = self.unvisited {
            legend.push(Explanation::Symbol(self.faint_symbol(faint), Role::UnvisitedToo));
        }
        legend
    }

    pub(crate) fn add(&self, panel: &mut Panel) {
        let bounds = panel.viewport.bounds();
        if let Some((rule, test, faint)) = &self.unvisited
            && let Ok(mut formula) = rule.row_formula(test, &CELL_COLUMNS)
            && bounds.area() <= 8 * MOST_CELLS
        {
            let squares = rule.squares();
            let others = bounds.cells().filter(|cell| {
                let row = [squares.square(*cell) as i64, cell.x, cell.y];
                formula.of_row(&row).is_ok_and(|truth| truth != 0)
                    && self.cells.binary_search(cell).is_err()
            });
            let others: Arc<Vec<Cell>> = Arc::new(others.collect());
            if others.iter().any(|cell| panel.viewport.shows(*cell)) {
                panel.report_scattered(self.faint_symbol(*faint));
            }
            match panel.is_written() {
                true => panel.write(borders(others, *faint, self.rank)),
                false => panel.add_beneath(dots(others, *faint, self.rank, false)),
            }
        }
        if self.cells.iter().any(|cell| panel.viewport.shows(*cell)) {
            panel.report_scattered(self.symbol());
        }
        match panel.is_written() {
            true => panel.write(borders(self.cells.clone(), self.color, self.rank)),
            false if self.is_beneath => {
                panel.add_beneath(dots(self.cells.clone(), self.color, self.rank, false));
            }
            false => panel.add(dots(self.cells.clone(), self.color, self.rank, true)),
        }
    }
}

/// A border for each of `cells`, where a dot would hide a number.
fn borders(cells: Arc<Vec<Cell>>, color: Color, rank: usize) -> impl Layer {
    move |out, port| {
        let width = 0.06 * port.view.scale * 0.7_f64.powi(rank as i32);
        let shown = cells.iter().filter(|cell| port.shows(**cell));
        shown.for_each(|cell| port.outline(out, *cell, width, color));
    }
}

/// A dot for each of `cells`. A `plain` one has a rim, and never gets too small to see.
fn dots(cells: Arc<Vec<Cell>>, color: Color, rank: usize, plain: bool) -> impl Layer {
    move |out, port| {
        let (look, scale) = (&port.look, port.view.scale);
        let size = match plain {
            true => (0.6 * scale).max(look.px(7.0)) * 0.78_f64.powi(rank as i32),
            false => 0.5 * scale,
        };
        // Dots that all but coincide are drawn once.
        let mut taken = FxHashSet::default();
        let points =
            cells.iter().filter(|cell| port.shows(**cell)).map(|cell| port.view.point(*cell));
        let points: Vec<_> = points
            .filter(|at| taken.insert([at.x, at.y].map(|at| (2.0 * at / size.max(2.0)) as i32)))
            .collect();
        if plain {
            let rim = size + look.px(2.0);
            points.iter().for_each(|at| out.dot(*at, rim, look.colors.background));
        }
        points.iter().for_each(|at| out.dot(*at, size.max(1.0), color));
    }
}
