//! The fewest moves to each cell around a start, and shortest routes.

use std::fmt;
use std::ops::RangeInclusive;

use super::field::{Field, Measure, Value};
use super::grid::Grid;
use super::search::{OBSTACLE, UNREACHED, search};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::message::message;
use crate::base::monitor::Monitor;
use crate::base::option_name::OptionName;
use crate::base::words::grouped;
use crate::board::{Bounds, Cell, Location, Move, Squares};
use crate::compute::Walk;
use crate::rule::{Expression, Formula, Rule};

/// The fewest moves from a start to every cell of a window around it.
///
/// Distances are those of the whole board: a route may leave the window, unless there are
/// [obstacles](Self::with_obstacles).
///
/// ```
/// use hoofprint::{Cell, Distances, Rule};
///
/// let distances = Distances::new(&Rule::new(), 10)?;
/// assert_eq!(distances.get(Cell::new(2, 2)), Some(4));
/// assert_eq!(distances.route(3)?.squares().collect::<Vec<_>>(), [1, 10, 3]);
/// # Ok::<(), hoofprint::Error>(())
/// ```
pub struct Distances {
    pub(crate) rule: Rule,
    pub(crate) start: Cell,
    pub(crate) radius: u64,
    /// The on-board cells within the radius.
    pub(crate) window: Bounds,
    /// The test for an obstacle, and how many cells of the window are.
    pub(crate) obstacles: Option<(Expression, u64)>,
    grid: Grid<u16>,
    /// The greatest distance in the window.
    pub(crate) farthest: u32,
    /// How many cells of the window can be reached.
    pub(crate) reachable: u64,
}

impl Distances {
    /// Searches the cells within `radius` of the start along x and y. Of `rule`, only the board,
    /// the piece with its reach, the start and the first square count.
    ///
    /// # Errors
    /// If the radius is over 5,000, the start is not on the board, the piece is `anywhere`, or the
    /// search passes the memory budget.
    pub fn new(rule: &Rule, radius: u64) -> Result<Self> {
        Self::with_monitor(rule, radius, &Monitor::new().max_memory(rule.memory))
    }

    /// The same as [`Self::new`], under `monitor`.
    ///
    /// # Errors
    /// As for [`Self::new`], or if `monitor` is cancelled.
    pub fn with_monitor(rule: &Rule, radius: u64, monitor: &Monitor) -> Result<Self> {
        Self::searched(rule, None, radius, monitor)
    }

    /// The same as [`Self::with_monitor`], where no move may land on a cell for which `test` is not
    /// 0. The start is exempt, a rider passes over such cells, and routes stay inside the window.
    ///
    /// ```
    /// use hoofprint::{Cell, Distances, Monitor, Piece, Rule};
    ///
    /// let wall = "x == 1 && abs(y) < 3".parse()?;
    /// let king = Rule::new().piece(Piece::king());
    /// let distances = Distances::with_obstacles(&king, &wall, 5, &Monitor::new())?;
    /// assert_eq!(distances.get(Cell::new(2, 0)), Some(6));
    /// assert!(distances.is_obstacle(Cell::new(1, 0)));
    /// # Ok::<(), hoofprint::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Self::with_monitor`], or if `test` is not of the cell alone or fails on a cell.
    pub fn with_obstacles(
        rule: &Rule,
        test: &Expression,
        radius: u64,
        monitor: &Monitor,
    ) -> Result<Self> {
        Self::searched(rule, Some(test), radius, monitor)
    }

    /// `test` for an obstacle on the board of `rule`, ready to run.
    pub(crate) fn obstacle_test(rule: &Rule, test: &Expression) -> Result<Formula> {
        rule.row_formula(test, &[]).map_err(|error| error.at_value(OptionName::Obstacles, test))
    }

    fn searched(
        rule: &Rule,
        test: Option<&Expression>,
        radius: u64,
        monitor: &Monitor,
    ) -> Result<Self> {
        let start = Self::check(rule)?;
        let rule = Self::moves_only(rule);
        limits::within(radius, 0, limits::RADIUS)
            .map_err(|e| e.at_value(OptionName::Radius, radius))?;
        let window = Bounds::of(start).grown(radius as i64).clipped(rule.squares().extent());
        let (grid, obstacles) = match test {
            None => (search(&rule, start, window, None, monitor)?, None),
            Some(test) => {
                let (mut formula, mut count) = (Self::obstacle_test(&rule, test)?, 0);
                let mut is_obstacle = |cell| {
                    let is_obstacle = cell != start && formula.of_cell(cell)? != 0;
                    count += u64::from(is_obstacle);
                    Ok(is_obstacle)
                };
                let grid = search(&rule, start, window, Some(&mut is_obstacle), monitor)?;
                (grid, Some((test.clone(), count)))
            }
        };
        let (mut farthest, mut reachable) = (0, 0);
        for row in (window.min.y..=window.max.y).map(|y| grid.row(window, y)) {
            // Two plain passes can each take several cells at a time.
            let distances = row.iter().map(|value| if *value < UNREACHED { *value } else { 0 });
            farthest = farthest.max(distances.fold(0, u16::max).into());
            let count: u32 = row.iter().map(|value| u32::from(*value < UNREACHED)).sum();
            reachable += u64::from(count);
        }
        Ok(Self { rule, start, radius, window, obstacles, grid, farthest, reachable })
    }

    /// The part of `rule` that distances depend on.
    fn moves_only(rule: &Rule) -> Rule {
        Rule { start: rule.start, max_reach: rule.max_reach, ..rule.board_and_piece() }
    }

    /// Refuses a rule that has no distances. Gives the start's cell.
    pub(crate) fn check(rule: &Rule) -> Result<Cell> {
        if rule.piece.goes_anywhere() {
            return Err(Error::request(message![
                OptionName::Piece,
                " anywhere has no fixed moves, so it has no distances; choose a leaper or a rider"
            ]));
        }
        Self::moves_only(rule).check()
    }

    /// The greatest distance whose squares all lie in the window.
    pub(crate) fn farthest_whole(&self) -> u64 {
        let longest = self.rule.all_moves().map(Move::reach).fold(1, i64::max);
        self.radius / longest as u64
    }

    /// The radius of the smallest window that holds `goal`.
    pub(crate) fn radius_to(rule: &Rule, goal: Location) -> Result<u64> {
        let start = Self::check(rule)?;
        match Move::between(start, rule.locate(OptionName::To, goal)?).reach() as u64 {
            radius @ ..=limits::RADIUS => Ok(radius),
            radius => Err(Error::request(format!(
                "it is {} cells from the start, and the limit is {}",
                grouped(radius),
                grouped(limits::RADIUS)
            ))
            .at_value(OptionName::To, goal)),
        }
    }

    /// Whether `cell` is in the window: on the board, and within the radius.
    pub fn contains(&self, cell: Cell) -> bool {
        self.window.contains(cell)
    }

    /// The fewest moves to `cell`. `None` if it can never be reached, or is outside the window.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<u32> {
        self.window.contains(cell).then(|| self.grid.get(cell).and_then(reached))?
    }

    /// Whether `cell` is in the window, and is an obstacle.
    pub fn is_obstacle(&self, cell: Cell) -> bool {
        self.grid.get(cell) == Some(OBSTACLE)
    }

    /// A shortest route from the start to the square `goal`, which need be in the window only if there
    /// are obstacles. Each step takes the lowest square that keeps the route shortest.
    ///
    /// # Errors
    /// If the piece can never reach `goal`, or it is over 5,000 cells away.
    pub fn route(&self, goal: u64) -> Result<Walk> {
        self.route_with_monitor(goal, &Monitor::new().max_memory(self.rule.memory))
    }

    /// The same as [`Self::route`], under `monitor`.
    ///
    /// # Errors
    /// As for [`Self::route`], or if `monitor` is cancelled.
    pub fn route_with_monitor(&self, goal: u64, monitor: &Monitor) -> Result<Walk> {
        Self::radius_to(&self.rule, Location::Square(goal))?;
        let end = self.rule.squares().cell(goal);
        if self.obstacles.is_some() {
            let cells = self
                .around_obstacles(end, monitor)
                .map_err(|e| e.at_value(OptionName::To, goal))?;
            return Walk::arriving(&cells, &self.rule, monitor);
        }
        let board = self.rule.squares().extent();
        let ends = Bounds::of(self.start).with(end);
        // Enough for the bends of most routes. A long leaper's can stray much further.
        let mut window = ends.grown(ends.width().max(ends.height()) / 2 + 2 * self.rule.reach());
        loop {
            let left = search(&self.rule, end, window.clipped(board), None, monitor)?;
            let Some(length) = left.get(self.start).and_then(reached) else {
                return Err(Error::request(format!(
                    "a {} can never reach it from square {}; choose a square that the heatmap \
                     colours",
                    self.rule.piece.described(),
                    self.rule.start_square()
                ))
                .at_value(OptionName::To, goal));
            };
            match self.descend(&left, window, length) {
                Ok(cells) => return Walk::arriving(&cells, &self.rule, monitor),
                Err(stray) => window = window.with(stray + Move::between(self.start, stray)),
            }
        }
    }

    /// The cells of the lowest shortest route to `end` that keeps to the window.
    fn around_obstacles(&self, end: Cell, monitor: &Monitor) -> Result<Vec<Cell>> {
        let Some(length) = self.get(end) else {
            let radius = OptionName::Radius;
            return Err(Error::request(match self.is_obstacle(end) {
                true => message!["it is an obstacle; choose a square that the heatmap colours"],
                false if self.contains(end) => message![
                    "no route inside the window leads there; choose a square that the heatmap \
                     colours, or raise ",
                    radius,
                ],
                false => message!["routes around obstacles keep to the window; raise ", radius],
            }));
        };
        let mut is_obstacle = |cell| Ok(self.is_obstacle(cell));
        let left = search(&self.rule, end, self.window, Some(&mut is_obstacle), monitor)?;
        // No cell outside the window is on a route, so none is in doubt.
        Ok(self.descend(&left, Squares::NUMBERED, length).unwrap_or_default())
    }

    /// The lowest of the routes of `length` steps that `left` leads down. Fails with a cell that
    /// might be on it, but lies outside `window`, where the distances are not known to be true.
    fn descend(
        &self,
        left: &Grid<u16>,
        window: Bounds,
        length: u32,
    ) -> std::result::Result<Vec<Cell>, Cell> {
        let squares = self.rule.squares();
        // A rider always has a lower square far away, so it keeps to those that were searched.
        let is_known = |cell: Cell| window.contains(cell) || self.rule.piece.is_rider();
        let mut cells = vec![self.start];
        for remaining in (0..length).rev() {
            let onward = self.rule.all_moves().map(|step| cells[cells.len() - 1] + step);
            let may_do = |cell: &Cell| {
                !is_known(*cell) || left.get(*cell).and_then(reached) == Some(remaining)
            };
            match onward.filter(may_do).filter_map(|cell| Some((squares.at(cell)?, cell))).min() {
                Some((_, cell)) if is_known(cell) => cells.push(cell),
                Some((_, stray)) => return Err(stray),
                None => break,
            }
        }
        Ok(cells)
    }
}

impl Field for Distances {
    fn measure(&self) -> Measure {
        Measure::Amount
    }

    fn squares(&self) -> Squares {
        self.rule.squares()
    }

    fn bounds(&self) -> Bounds {
        self.window
    }

    fn value(&self, cell: Cell) -> Value {
        match self.get(cell) {
            Some(distance) => Value::Number(distance.into()),
            None if self.is_obstacle(cell) => Value::Apart,
            None if self.contains(cell) => Value::Missing,
            None => Value::Outside,
        }
    }

    fn missing(&self) -> u64 {
        self.window.area() - self.reachable - self.apart()
    }

    fn apart(&self) -> u64 {
        self.obstacles.as_ref().map_or(0, |(_, count)| *count)
    }

    /// The start needs none: it has its marker.
    fn range(&self) -> RangeInclusive<i64> {
        1..=self.farthest.into()
    }

    fn add_row(&self, y: i64, block: usize, totals: &mut [[f32; 2]]) {
        let row = self.grid.row(self.window, y);
        // The usual block is much quicker as a constant.
        if block == 2 { add_runs(row, 2, totals) } else { add_runs(row, block, totals) }
    }

    fn ripple(&self) -> i64 {
        2 * self.rule.reach()
    }
}

/// Adds the sum and the count of the distances in each run of `block` cells of `row`.
#[inline(always)]
fn add_runs(row: &[u16], block: usize, totals: &mut [[f32; 2]]) {
    let add = |total: &mut [f32; 2], run: &[u16]| {
        let sum: i32 = run.iter().map(|value| reached(*value).unwrap_or(0) as i32).sum();
        let count: i32 = run.iter().map(|value| i32::from(*value < UNREACHED)).sum();
        *total = [total[0] + sum as f32, total[1] + count as f32];
    };
    let runs = row.chunks_exact(block);
    if let Some(last) = totals.get_mut(runs.len()) {
        add(last, runs.remainder());
    }
    totals.iter_mut().zip(runs).for_each(|(total, run)| add(total, run));
}

fn reached(value: u16) -> Option<u32> {
    (value < UNREACHED).then_some(value.into())
}

impl fmt::Debug for Distances {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Distances");
        fields.field("start", &self.start).field("radius", &self.radius).finish_non_exhaustive()
    }
}
