//! Each subject as a table of whole numbers, which expressions can query.

use super::distances::Distances;
use super::sweep::Sweep;
use super::walk::{Standing, Step, Walk, Walker, looked_at, retrace};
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

impl Table for WalkTable<'_> {
    fn rule(&self) -> &Rule {
        &self.0.rule
    }

    fn columns(&self) -> &'static [&'static str] {
        Self::COLUMNS
    }

    fn rows(&self, needed: &[&str], monitor: &Monitor, take: Rows<'_>) -> Result<()> {
        let Walk { rule, trail: trails, .. } = self.0;
        let squares = rule.squares();
        let needs_from = needed.contains(&"from");
        let mut take_step = |step: Step, choices: usize, key: i64| {
            let Step { from, to, number, walker, .. } = step;
            let delta = Move::between(from, to);
            take(&[
                squares.square(to) as i64,
                to.x,
                to.y,
                number as i64,
                if needs_from { squares.square(from) as i64 } else { 0 },
                delta.x,
                delta.y,
                squares.lattice().length(delta),
                walker as i64 + 1,
                choices as i64,
                key,
            ])
        };
        let start = trails.start();
        let stay = Step { number: 0, walker: 0, from: start, to: start, index: 0, previous: None };
        let (needs_choices, needs_key) = (needed.contains(&"choices"), needed.contains(&"key"));
        if !needs_choices && !needs_key {
            take_step(stay, 0, 0)?;
            return trails.replay(0..trails.steps()).try_for_each(|step| {
                if step.number % BETWEEN_REPORTS == 0 {
                    monitor.report("listing", step.number, trails.steps())?;
                }
                take_step(step, 0, 0)
            });
        }
        let mut first_key = rule.formula(rule.first_key())?;
        let mut key_at = |walker: &Walker, cell| match needs_key {
            true => walker.state.evaluate(&mut first_key, &walker.state.consider(cell)),
            false => Ok(0),
        };
        let mut unmoved = Walker::new(rule, monitor)?;
        unmoved.stand_on(start);
        take_step(stay, 0, key_at(&unmoved, start)?)?;
        let each_step = |walker: &mut Walker, step: Step| {
            let seen = if needs_choices { looked_at(walker)? } else { Vec::new() };
            let choices = seen.iter().filter(|(_, standing)| *standing == Standing::Legal).count();
            take_step(step, choices, key_at(walker, step.to)?)
        };
        retrace(rule, trails, trails.steps(), monitor, each_step).map(drop)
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
            let distance = self.distances.get(cell).map_or(Self::UNREACHABLE, i64::from);
            take(&[square as i64, cell.x, cell.y, distance])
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
}

/// A row for each start of a sweep. One that is still moving has -1 for its end and its steps.
pub(crate) struct SweepTable<'a>(pub(crate) &'a Sweep);

impl SweepTable<'_> {
    pub(crate) const COLUMNS: &'static [&'static str] = &["n", "x", "y", "end", "steps"];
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
            let [end, steps] =
                [ending.end(), ending.steps()].map(|it| it.map_or(-1, |it| it as i64));
            take(&[ending.start() as i64, x, y, end, steps])
        })
    }
}
