//! The board as a piece saw it before one step, made from only the steps that landed in its sight.

use rustc_hash::FxHashMap;

use super::finished::{Origin, Walk};
use super::retrace::{Decision, MovesListed, decision, retrace};
use super::trail::Step;
use super::walker::Walker;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::board::{Bounds, Cell, Move};
use crate::rule::{Position, Rule};

/// The cells whose visits can bear on one step: those that the piece looks at, and their neighbours.
struct Horizon {
    from: Cell,
    /// The cells around the two ends of the step.
    near: [Bounds; 2],
    rides: Vec<Move>,
    /// From a cell to its farthest neighbour.
    margin: i64,
    all: Bounds,
}

impl Horizon {
    fn new(rule: &Rule, step: &Step) -> Self {
        let margin = rule.reach();
        // A piece that goes anywhere looks as far as it moves, which is under twice the move's reach.
        let looks = match rule.piece.goes_anywhere() {
            true => 2 * Move::between(step.from, step.to).reach(),
            false => margin,
        };
        let near = [Bounds::of(step.from).grown(looks + margin), Bounds::of(step.to).grown(margin)];
        let rides = rule.piece.rides(rule.squares().lattice());
        let ridden = if rides.is_empty() { 0 } else { margin * (rule.max_reach as i64 + 1) };
        let all = near[0].union(near[1]).union(Bounds::of(step.from).grown(ridden));
        Self { from: step.from, near, rides, margin, all }
    }

    fn holds(&self, cell: Cell) -> bool {
        let Move { x, y } = Move::between(self.from, cell);
        let is_along = |ride: &Move| {
            (ride.x * y - ride.y * x).abs() <= (ride.x.abs() + ride.y.abs()) * self.margin
        };
        self.near.iter().any(|near| near.contains(cell)) || self.rides.iter().any(is_along)
    }
}

impl Walk {
    /// Whether what the piece saw can be told from the steps nearby. If not, the walk is retraced.
    pub(crate) fn is_recalled_locally(&self) -> bool {
        let rule = &self.rule;
        if rule.remembers() {
            return false;
        }
        let counts_squares =
            rule.expressions().flat_map(|it| it.variables()).any(|name| name == "above_count");
        let (is_by_rule, visits_once) = (self.origin == Origin::Rule, rule.visits == 1);
        // A step back is no visit. It can be told from one only where each square is visited once.
        let visits_are_known = !rule.backtrack || (is_by_rule && visits_once);
        let every_step_is_new = is_by_rule && visits_once && !rule.backtrack;
        let sight_is_known = !rule.piece.goes_anywhere() || (is_by_rule && !rule.backtrack);
        !rule.seek && visits_are_known && sight_is_known && (every_step_is_new || !counts_squares)
    }

    /// The piece that makes `step`, just before it does.
    pub(in crate::compute) fn walker_before(
        &self,
        step: &Step,
        monitor: &Monitor,
    ) -> Result<Walker> {
        let (rule, made) = (&self.rule, step.number - 1);
        if !self.is_recalled_locally() {
            let mut walker = retrace(rule, &self.trail, made, monitor, |_, _| Ok(()))?;
            walker.give_turn_to(step.walker);
            return Ok(walker);
        }
        let mut walker = Walker::new(rule, monitor)?;
        walker.begin(self.trail.start())?;
        let (state, horizon) = (&mut walker.state, Horizon::new(rule, step));
        let mut landed = Ok(());
        self.trail.for_each_near(0..made, horizon.all, |Step { to, .. }| {
            if landed.is_ok()
                && horizon.holds(to)
                && !(rule.backtrack && state.visits.count(to) > 0)
            {
                landed = state.visits.land(to, 0, 0, monitor);
            }
        });
        landed?;
        let own = self.trail.spans(0..made).nth(step.walker);
        let last =
            own.and_then(|(trail, own)| trail.replay(own.end.checked_sub(1)?..own.end).next());
        state.position = Position {
            cell: step.from,
            square: state.squares.square(step.from),
            last_move: last.map(|last| Move::between(last.from, last.to)),
        };
        (state.steps, state.visited, state.walker) = (made, made + 1, step.walker);
        Ok(walker)
    }

    /// What the piece saw before the step with `number`, if the walk has such a step.
    pub(crate) fn decision(&self, number: u64, monitor: &Monitor) -> Result<Option<Decision>> {
        self.listed_decision(number, MovesListed::All, monitor)
    }

    /// As much of that as a picture can show.
    pub(crate) fn shown_decision(
        &self,
        number: u64,
        monitor: &Monitor,
    ) -> Result<Option<Decision>> {
        self.listed_decision(number, MovesListed::Shown, monitor)
    }

    fn listed_decision(
        &self,
        number: u64,
        listing: MovesListed,
        monitor: &Monitor,
    ) -> Result<Option<Decision>> {
        let Some(step) = self.trail.step(number) else { return Ok(None) };
        let mut walker = self.walker_before(&step, monitor)?;
        decision(&mut walker, &mut self.keys()?, step.to, listing).map(Some)
    }

    /// The last step up to `until` that stands on each of `cells`.
    pub(crate) fn last_visits(&self, cells: &[Cell], until: u64) -> FxHashMap<Cell, u64> {
        let mut last: FxHashMap<Cell, u64> = cells.iter().map(|cell| (*cell, 0)).collect();
        if let Some(window) = cells.iter().copied().map(Bounds::of).reduce(Bounds::union) {
            self.trail.for_each_near(0..until, window, |step| {
                last.entry(step.to).and_modify(|last| *last = step.number.max(*last));
            });
        }
        last
    }

    /// The visits of `cell` by step `until`, and the last step that stood on it.
    pub(crate) fn visits_by(&self, cell: Cell, until: u64) -> Option<(u64, u64)> {
        // A step back is no visit.
        let most = if self.rule.backtrack { self.rule.visits } else { u64::MAX };
        let mut seen = (cell == self.trail.start()).then_some((1, 0));
        self.trail.for_each_near(0..until, Bounds::of(cell), |step| {
            if step.to == cell {
                let (visits, last) = seen.unwrap_or_default();
                seen = Some(((visits + 1).min(most), step.number.max(last)));
            }
        });
        seen
    }
}

#[cfg(test)]
mod tests {
    use crate::base::monitor::Monitor;
    use crate::board::Board;
    use crate::compute::{MovesListed, Walk};
    use crate::rule::{Ranking, Rule, Slide};

    #[test]
    fn a_recalled_decision_is_the_one_that_a_replay_finds() {
        let mut random = fastrand::Rng::with_seed(22);
        let mut recalled = 0;
        for _ in 0..190 {
            let mut pick = |among: &[&'static str]| among[random.usize(..among.len())];
            let piece = pick(&["knight", "king", "1,4", "queen", "rook+knight", "anywhere"]);
            let key = pick(&["min:n", "min:crowding", "max:visits", "min:left-turn", "min:step%n"]);
            let key = pick(&[key, key, key, key, "min:n%(walker+2)", "min:visited(x+9,y)"]);
            let only = pick(&["1", "1", "new-direction", "above-count", "n%3", "crowding < 5"]);
            let board = [Board::Spiral, Board::Diagonal, Board::Hex][random.usize(..3)];
            let mut rule = Rule::new().board(board).piece(piece.parse().unwrap()).max_steps(300);
            rule.prefer = vec![key.parse::<Ranking>().unwrap()];
            rule.only = vec![only.parse().unwrap()];
            rule.max_reach = 12;
            rule.slide = if random.bool() { Slide::Any } else { Slide::First };
            match random.u8(..4) {
                0 => rule.visits = 3,
                1 => rule.walkers = 3,
                2 => rule.backtrack = true,
                _ => {}
            }
            let Ok(walk) = Walk::new(&rule) else { continue };
            recalled += u32::from(walk.is_recalled_locally());
            let monitor = &Monitor::new();
            let replayed = walk.decisions(0..walk.steps(), MovesListed::All, monitor).unwrap();
            for (number, expected) in (1..).zip(&replayed).step_by(23) {
                let found = walk.decision(number, monitor).unwrap().unwrap();
                assert_eq!(format!("{found:?}"), format!("{expected:?}"), "{number} of {rule:?}");
            }
        }
        assert!(recalled > 75, "{recalled}");
    }
}
