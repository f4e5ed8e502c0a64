//! Each subject as a table of whole numbers, which expressions can query.

use super::distances::Distances;
use super::sweep::{Ending, Sweep};
use super::walk::{Step, Walk, Walker, choices, retrace};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::monitor::{Monitor, make_room};
use crate::base::words::grouped;
use crate::board::{Cell, Move};
use crate::rule::{Expression, Formula, Rule};

/// Rows between two reports of progress.
const BETWEEN_REPORTS: u64 = 1 << 16;

/// Takes one row after another.
pub(crate) type Rows<'a> = &'a mut dyn FnMut(&[i64]) -> Result<()>;

/// Rows of numbers, each about one cell.
pub(crate) trait Table {
    /// The rule that gives the board, and the terms for `value(n)`.
    fn rule(&self) -> &Rule;

    /// The first three are `n`, `x` and `y`.
    fn columns(&self) -> &'static [&'static str];

    /// Passes on every row. A column that is not among `needed` may be left at 0.
    fn rows(&self, needed: &[&str], monitor: &Monitor, take: Rows<'_>) -> Result<()>;

    /// The columns that follow `n`, `x` and `y` in the row of `cell`, as things stand after `step`.
    /// It is empty if the cell has no row, and lacks last columns that would take long to find.
    fn row_of(&self, _cell: Cell, _step: u64, _monitor: &Monitor) -> Result<Vec<i64>> {
        Ok(Vec::new())
    }

    /// Passes on the values of `expressions` for each row that `filter` keeps.
    fn select(
        &self,
        expressions: &[Expression],
        filter: Option<&Expression>,
        monitor: &Monitor,
        take: Rows<'_>,
    ) -> Result<()> {
        let needed: Vec<&str> =
            expressions.iter().chain(filter).flat_map(Expression::variables).collect();
        let compile = |expression| self.rule().row_formula(expression, self.columns());
        let mut filter = filter.map(compile).transpose()?;
        let mut formulas = expressions.iter().map(compile).collect::<Result<Vec<Formula>>>()?;
        let mut values = vec![0; formulas.len()];
        self.rows(&needed, monitor, &mut |row| {
            if let Some(filter) = &mut filter
                && filter.of_row(row)? == 0
            {
                return Ok(());
            }
            for (value, formula) in values.iter_mut().zip(&mut formulas) {
                *value = formula.of_row(row)?;
            }
            take(&values)
        })
    }
}

/// A row for the start of a walk, and for each of its steps.
pub(crate) struct WalkTable<'a>(pub(crate) &'a Walk);

impl WalkTable<'_> {
    pub(crate) const COLUMNS: &'static [&'static str] =
        &["n", "x", "y", "step", "from", "dx", "dy", "length", "walker", "choices", "key"];
}

impl WalkTable<'_> {
    /// The start as a step that goes nowhere.
    fn staying(&self) -> Step {
        let start = self.0.trail.start();
        Step { number: 0, walker: 0, from: start, to: start, index: 0, previous: None }
    }

    /// The row of `step`. `weighed` is its last two columns.
    #[inline]
    fn row(&self, step: Step, needs_from: bool, weighed: [i64; 2]) -> [i64; 11] {
        let squares = self.0.rule.squares();
        let Step { from, to, number, walker, .. } = step;
        let delta = Move::between(from, to);
        [
            squares.square(to) as i64,
            to.x,
            to.y,
            number as i64,
            if needs_from { squares.square(from) as i64 } else { 0 },
            delta.x,
            delta.y,
            squares.lattice().length(delta),
            walker as i64 + 1,
            weighed[0],
            weighed[1],
        ]
    }

    /// The piece as it is before the walk begins.
    fn unmoved(&self, monitor: &Monitor) -> Result<Walker> {
        let mut walker = Walker::new(&self.0.rule, monitor)?;
        walker.stand_on(self.0.trail.start());
        Ok(walker)
    }
}

/// The columns `choices` and `key` of `step`, which `walker` is about to make. One that is not
/// needed is 0.
fn weighed(
    walker: &mut Walker,
    step: &Step,
    needs_choices: bool,
    key: Option<&mut Formula>,
) -> Result<[i64; 2]> {
    let choices = if needs_choices && step.number > 0 { choices(walker)? } else { 0 };
    let key = key.map(|key| walker.state.evaluate(key, &walker.state.consider(step.to)));
    Ok([choices as i64, key.transpose()?.unwrap_or(0)])
}

impl Table for WalkTable<'_> {
    fn rule(&self) -> &Rule {
        &self.0.rule
    }

    fn columns(&self) -> &'static [&'static str] {
        Self::COLUMNS
    }

    fn rows(&self, needed: &[&str], monitor: &Monitor, take: Rows<'_>) -> Result<()> {
        let Walk { rule, trail: trails, .. } = self.0;
        let needs_from = needed.contains(&"from");
        let (needs_choices, needs_key) = (needed.contains(&"choices"), needed.contains(&"key"));
        if !needs_choices && !needs_key {
            take(&self.row(self.staying(), needs_from, [0; 2]))?;
            return trails.replay(0..trails.steps()).try_for_each(|step| {
                if step.number % BETWEEN_REPORTS == 0 {
                    monitor.report("listing", step.number, trails.steps())?;
                }
                take(&self.row(step, needs_from, [0; 2]))
            });
        }
        let mut key = Some(rule.formula(rule.first_key())?).filter(|_| needs_key);
        let mut each_step = |walker: &mut Walker, step: Step| {
            let weighed = weighed(walker, &step, needs_choices, key.as_mut())?;
            take(&self.row(step, needs_from, weighed))
        };
        each_step(&mut self.unmoved(monitor)?, self.staying())?;
        retrace(rule, trails, trails.steps(), monitor, each_step).map(drop)
    }

    /// That of the latest step to the cell.
    fn row_of(&self, cell: Cell, until: u64, monitor: &Monitor) -> Result<Vec<i64>> {
        let walk = self.0;
        let Some((_, last)) = walk.visits_by(cell, until) else { return Ok(Vec::new()) };
        let step = walk.trail.step(last).unwrap_or(self.staying());
        let mut row = self.row(step, true, [0; 2])[3..9].to_vec();
        if walk.is_recalled_locally() {
            let mut walker = match last {
                0 => self.unmoved(monitor)?,
                _ => walk.walker_before(&step, monitor)?,
            };
            let mut key = walk.rule.formula(walk.rule.first_key())?;
            // A key may have no value for a move that nothing competed with.
            row.extend(weighed(&mut walker, &step, true, Some(&mut key)).into_iter().flatten());
        }
        Ok(row)
    }
}

/// A row for each square that a walk leaves out, up to its largest.
pub(super) struct UnvisitedTable<'a>(pub(super) &'a Walk);

impl UnvisitedTable<'_> {
    pub(super) const COLUMNS: &'static [&'static str] = &["n", "x", "y"];
}

impl Table for UnvisitedTable<'_> {
    fn rule(&self) -> &Rule {
        &self.0.rule
    }

    fn columns(&self) -> &'static [&'static str] {
        Self::COLUMNS
    }

    fn rows(&self, _: &[&str], monitor: &Monitor, take: Rows<'_>) -> Result<()> {
        let Walk { rule, trail: trails, .. } = self.0;
        let largest = self.0.largest();
        if largest > trails.steps() + limits::UNVISITED {
            return Err(Error::request(format!(
                "the walk leaves more than the limit of {} squares unvisited below its largest, \
                 {largest}; ask for fewer steps, or a lower start",
                grouped(limits::UNVISITED)
            )));
        }
        let walker = retrace(rule, trails, trails.steps(), monitor, |_, _| Ok(()))?;
        for (square, cell) in rule.squares().rising().take_while(|(square, _)| *square < largest) {
            if square % BETWEEN_REPORTS == 0 {
                monitor.report("listing", square, largest)?;
            }
            if walker.state.visits.count(cell) == 0 {
                take(&[square as i64, cell.x, cell.y])?;
            }
        }
        Ok(())
    }
}

/// A row for each square of a window of distances, from the lowest up.
pub(crate) struct DistanceTable<'a> {
    pub(crate) distances: &'a Distances,
    /// Whether to stop before the first square outside the window, as a b-file must.
    pub(crate) unbroken: bool,
}

impl DistanceTable<'_> {
    pub(crate) const COLUMNS: &'static [&'static str] = &["n", "x", "y", "distance"];
    /// The distance of a square that cannot be reached.
    pub(crate) const UNREACHABLE: i64 = -1;

    fn distance(&self, cell: Cell) -> i64 {
        self.distances.get(cell).map_or(Self::UNREACHABLE, i64::from)
    }
}

impl Table for DistanceTable<'_> {
    fn rule(&self) -> &Rule {
        &self.distances.rule
    }

    fn columns(&self) -> &'static [&'static str] {
        Self::COLUMNS
    }

    fn rows(&self, _: &[&str], monitor: &Monitor, take: Rows<'_>) -> Result<()> {
        let Distances { rule, window, .. } = self.distances;
        let squares = rule.squares();
        let take_square = |(square, cell): (u64, Cell)| {
            take(&[square as i64, cell.x, cell.y, self.distance(cell)])
        };
        if self.unbroken {
            let mut inside = squares.rising().take_while(|(_, cell)| window.contains(*cell));
            return inside.try_for_each(take_square);
        }
        monitor.allow("the table", 10 * window.area())?;
        let mut in_order = Vec::new();
        make_room(&mut in_order, window.area() as usize)?;
        in_order.extend(window.cells().map(|cell| squares.square(cell)));
        in_order.sort_unstable();
        in_order.into_iter().map(|square| (square, squares.cell(square))).try_for_each(take_square)
    }

    fn row_of(&self, cell: Cell, _: u64, _: &Monitor) -> Result<Vec<i64>> {
        Ok(if self.distances.contains(cell) { vec![self.distance(cell)] } else { Vec::new() })
    }
}

/// A row for each start of a sweep. One that is still moving has -1 for its end and its steps.
pub(crate) struct SweepTable<'a>(pub(crate) &'a Sweep);

impl SweepTable<'_> {
    pub(crate) const COLUMNS: &'static [&'static str] = &["n", "x", "y", "end", "steps"];

    fn end_and_steps(ending: Ending) -> [i64; 2] {
        [ending.end(), ending.steps()].map(|it| it.map_or(-1, |it| it as i64))
    }
}

impl Table for SweepTable<'_> {
    fn rule(&self) -> &Rule {
        &self.0.rule
    }

    fn columns(&self) -> &'static [&'static str] {
        Self::COLUMNS
    }

    fn rows(&self, _: &[&str], _: &Monitor, take: Rows<'_>) -> Result<()> {
        self.0.endings().try_for_each(|ending| {
            let Cell { x, y } = self.0.rule.squares().cell(ending.start());
            let [end, steps] = Self::end_and_steps(ending);
            take(&[ending.start() as i64, x, y, end, steps])
        })
    }

    fn row_of(&self, cell: Cell, _: u64, _: &Monitor) -> Result<Vec<i64>> {
        let ending = self.0.rule.squares().at(cell).and_then(|start| self.0.ending(start));
        Ok(ending.into_iter().flat_map(Self::end_and_steps).collect())
    }
}
