//! Heads for the lowest unvisited square, by a shortest route over unvisited ones.
//!
//! A route is searched for from both ends, so that an end that is walled in shows at once.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::state::State;
use crate::base::error::Result;
use crate::base::monitor::{Monitor, out_of_memory};
use crate::board::{Cell, Move, Span, Squares};
use crate::rule::Rule;

/// A cell of a flood, with room for its table to double.
const BYTES_PER_CELL: u64 = 200;

/// The best way found from a flood's source to a cell.
#[derive(Clone, Copy)]
struct Approach {
    steps: u64,
    /// Of the squares after the source.
    sum: u128,
    before: Cell,
}

/// A breadth-first search over unvisited squares.
struct Flood {
    ways: FxHashMap<Cell, Approach>,
    front: Vec<Cell>,
    steps: u64,
}

impl Flood {
    fn from(source: Cell) -> Self {
        let ways = FxHashMap::from_iter([(source, Approach { steps: 0, sum: 0, before: source })]);
        Self { ways, front: vec![source], steps: 0 }
    }

    /// The cells from `cell` back to the source.
    fn back_from(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(cell), |cell| match self.ways[cell] {
            Approach { steps: 0, .. } => None,
            Approach { before, .. } => Some(before),
        })
    }

    /// Whether the way to `one` is less than the way to `other`, in sorted order. They are equally
    /// long, so the lowest square that they do not share decides.
    fn sorts_first(&self, one: Cell, other: Cell, squares: Squares) -> bool {
        let apart = self.back_from(one).zip(self.back_from(other)).take_while(|(a, b)| a != b);
        let lowest = apart.fold([u64::MAX; 2], |[least_a, least_b], (a, b)| {
            [least_a.min(squares.square(a)), least_b.min(squares.square(b))]
        });
        lowest[0] < lowest[1]
    }

    fn advance(&mut self, state: &State) -> Result<()> {
        self.steps += 1;
        for before in std::mem::take(&mut self.front) {
            self.ways.try_reserve(state.moves.len()).map_err(out_of_memory)?;
            let sum_before = self.ways[&before].sum;
            for cell in state.moves.iter().map(|step| before + *step) {
                let Some(square) = state.squares.at(cell) else { continue };
                if state.visits.count(cell) > 0 && cell != state.position.cell {
                    continue;
                }
                let way =
                    Approach { steps: self.steps, sum: sum_before + u128::from(square), before };
                let known = match self.ways.entry(cell) {
                    Entry::Occupied(known) => *known.get(),
                    Entry::Vacant(unknown) => {
                        unknown.insert(way);
                        self.front.push(cell);
                        continue;
                    }
                };
                let ties = way.sum == known.sum;
                if known.steps == way.steps
                    && (way.sum < known.sum
                        || (ties && self.sorts_first(before, known.before, state.squares)))
                {
                    self.ways.insert(cell, way);
                }
            }
        }
        Ok(())
    }
}

/// What a search for a route finds.
pub(super) enum Finding {
    /// The cells from the goal back to the piece.
    Route(Vec<Cell>),
    /// The visited cells that shut in the goal, or the piece.
    Wall(Vec<Cell>),
    OutOfReach,
}

/// A piece that seeks, with the route that it is on.
pub(super) struct Seeker {
    span: Span,
    reach: u64,
    /// Every square below this one is visited, or can never be reached.
    lowest: u64,
    /// What is left of the route. The rest of a best route is the best from there too.
    route: Vec<Cell>,
    monitor: Monitor,
}

impl Seeker {
    pub(super) fn new(rule: &Rule, monitor: &Monitor) -> Self {
        let span = Span::of(&rule.moves());
        Self { span, reach: rule.max_reach, lowest: 0, route: Vec::new(), monitor: monitor.clone() }
    }

    /// Gets ready for a new walk.
    pub(super) fn reset(&mut self) {
        self.lowest = 0;
        self.route.clear();
    }

    /// The lowest unvisited cell that the piece could reach on an empty board.
    pub(super) fn goal(&mut self, state: &State) -> Cell {
        self.lowest = self.lowest.max(state.squares.first);
        loop {
            let cell = state.squares.cell(self.lowest);
            let is_reachable = self.span.holds(Move::between(state.position.cell, cell));
            if is_reachable && state.visits.count(cell) == 0 {
                return cell;
            }
            self.lowest += 1;
        }
    }

    /// The cells from the goal back to the next one to step to. Empty if there is no route.
    pub(super) fn route(&mut self, state: &State) -> Result<&[Cell]> {
        let here = Some(&state.position.cell);
        if self.route.last() != here {
            self.route.pop();
        }
        if self.route.len() < 2 || self.route.last() != here {
            self.route = match self.search(state)? {
                Finding::Route(route) => route,
                _ => return Ok(&[]),
            };
        }
        Ok(&self.route[..self.route.len() - 1])
    }

    pub(super) fn search(&mut self, state: &State) -> Result<Finding> {
        let goal = self.goal(state);
        let longest_leap = state.moves.iter().map(|step| step.reach()).fold(1, i64::max);
        if Move::between(state.position.cell, goal).reach() > longest_leap * self.reach as i64 {
            return Ok(Finding::OutOfReach);
        }
        let mut floods = [Flood::from(goal), Flood::from(state.position.cell)];
        for steps in 0..self.reach {
            let cells = floods.iter().map(|flood| flood.ways.len() as u64).sum::<u64>();
            self.monitor.allow("the search", cells * BYTES_PER_CELL + state.visits.bytes())?;
            // Only a long search is worth telling of, and worth stopping.
            if cells > 1 << 16 {
                self.monitor.report("searching", steps, self.reach)?;
            }
            let narrower = usize::from(floods[1].front.len() < floods[0].front.len());
            floods[narrower].advance(state)?;
            if floods[narrower].front.is_empty() {
                return Ok(Finding::Wall(wall_around(&floods[narrower], state)));
            }
            if let Some(route) = best_meeting(&floods, narrower, state.squares) {
                return Ok(Finding::Route(route));
            }
        }
        Ok(Finding::OutOfReach)
    }
}

/// The best route through a cell where the front of flood `moved` has met the other flood.
fn best_meeting(floods: &[Flood; 2], moved: usize, squares: Squares) -> Option<Vec<Cell>> {
    let met = floods[moved].front.iter().filter(|cell| floods[1 - moved].ways.contains_key(cell));
    let routes = met.map(|cell| {
        let mut route: Vec<Cell> = floods[0].back_from(*cell).collect();
        route.reverse();
        route.extend(floods[1].back_from(*cell).skip(1));
        route
    });
    routes.min_by_key(|route| {
        let mut numbers: Vec<u128> = route.iter().map(|at| squares.square(*at).into()).collect();
        numbers.sort_unstable();
        (numbers.iter().sum::<u128>(), numbers)
    })
}

fn wall_around(flood: &Flood, state: &State) -> Vec<Cell> {
    let around = flood.ways.keys().flat_map(|cell| state.moves.iter().map(|step| *cell + *step));
    around.filter(|cell| !flood.ways.contains_key(cell) && state.visits.count(*cell) > 0).collect()
}
