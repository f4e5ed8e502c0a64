//! Filters that only compare what is remembered, as a short list of checks for each leap.
//!
//! For one leap `dx` and `dy` are constants, so `visited(x - dx, y + 1)` is a cell at a fixed move from
//! the piece. A check subtracts two such readings, and the result says which check is next.

use super::dense::Dense;
use super::state::State;
use crate::board::{Cell, Move};
use crate::rule::expression::{Node, Operator};
use crate::rule::{Expression, Rule};

/// Where a list of checks ends. Neither is the index of one.
const LEGAL: usize = usize::MAX;
const BARRED: usize = LEGAL - 1;
/// The largest sum.
const ANY: i64 = i64::MAX;
/// With constants up to this size, no sum can overflow.
const LARGEST_CONSTANT: u64 = 1 << 48;
/// A cell that is asked about lies at most this far from where the leap lands.
const FARTHEST: i64 = 16;

/// A number that a walk keeps. A move is from the cell on which the piece stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fact {
    X,
    Y,
    Square(Move),
    /// These two also hold how far apart the ends of the move are in the block.
    Visits(Move, usize),
    LastVisit(Move, usize),
    Earlier(u64),
}

impl Fact {
    /// Its value where the piece is at `position` of the block.
    #[inline(always)]
    fn value(&self, state: &State, position: usize) -> i64 {
        match self {
            Self::Visits(_, offset) => state.visits.count_at(position.wrapping_add(*offset)) as i64,
            Self::LastVisit(_, offset) => {
                state.visits.last_visit_at(position.wrapping_add(*offset))
            }
            Self::Earlier(terms) => state.past.earlier(*terms).map_or(-1, |square| square as i64),
            _ => self.value_of_position(state),
        }
    }

    /// Apart, so that the facts above are told by branches, which are quicker than a table of jumps.
    #[inline(never)]
    fn value_of_position(&self, state: &State) -> i64 {
        let from = state.position.cell;
        match *self {
            Self::Square(step) => state.squares.square(from + step) as i64,
            Self::X => from.x,
            _ => from.y,
        }
    }
}

/// One fact less another, with a constant, and with the number of the step once either way.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Sum {
    added: Option<Fact>,
    subtracted: Option<Fact>,
    steps: i64,
    constant: i64,
}

impl Sum {
    fn of(fact: Fact) -> Self {
        Self { added: Some(fact), ..Self::default() }
    }

    fn constant(constant: i64) -> Option<Self> {
        (constant.unsigned_abs() <= LARGEST_CONSTANT).then(|| Self { constant, ..Self::default() })
    }

    fn negated(self) -> Self {
        let Self { added, subtracted, steps, constant } = self;
        Self { added: subtracted, subtracted: added, steps: -steps, constant: -constant }
    }

    fn plus(self, other: Self) -> Option<Self> {
        let one = |a: Option<Fact>, b: Option<Fact>| a.and(b).is_none().then_some(a.or(b));
        Some(Self {
            added: one(self.added, other.added)?,
            subtracted: one(self.subtracted, other.subtracted)?,
            steps: Some(self.steps + other.steps).filter(|steps| steps.abs() <= 1)?,
            ..Self::constant(self.constant + other.constant)?
        })
    }

    /// The constant that it adds to `fact`, if it is no more than that.
    fn beyond(self, fact: Fact) -> Option<i64> {
        (self == Self { constant: self.constant, ..Self::of(fact) }).then_some(self.constant)
    }
}

struct Check {
    sum: Sum,
    /// The check holds where the sum is from 0 to this.
    most: u64,
    /// The index of the next check if it holds, and if it does not.
    yes: usize,
    no: usize,
}

/// The first filters of a rule, for as long as checks can stand for them.
pub(super) struct Checklist {
    checks: Vec<Check>,
    /// For each of the piece's moves, its first check where it leads to a new cell, and to a visited one.
    pub(super) firsts: Vec<[usize; 2]>,
    /// How many filters it stands for.
    pub(super) filters: usize,
}

impl Checklist {
    pub(super) fn new(rule: &Rule) -> Self {
        let fits = |filter: &&Expression| Self::of(rule, std::slice::from_ref(filter)).is_some();
        let filters = rule.only.iter().take_while(fits).count();
        Self::of(rule, &rule.only[..filters]).expect("each of these filters fits")
    }

    fn of(rule: &Rule, filters: &[Expression]) -> Option<Self> {
        let mut checks = Vec::new();
        let firsts = rule.moves().into_iter().map(|leap| {
            let length = rule.squares().lattice().length(leap);
            let mut first = |is_revisit| {
                let mut translator = Translator { leap, length, is_revisit, checks: &mut checks };
                let mut trees = filters.iter().map(Expression::tree);
                trees.try_rfold(LEGAL, |next, tree| translator.test(tree, next, BARRED))
            };
            Some([first(false)?, first(true)?])
        });
        let firsts = firsts.collect::<Option<_>>()?;
        Some(Self { checks, firsts, filters: filters.len() })
    }

    /// Works out the offsets for `dense`, and gives how far from the piece's point any check reads.
    pub(super) fn aim(&mut self, dense: &Dense) -> i64 {
        let sums = self.checks.iter_mut().map(|check| &mut check.sum);
        let mut sight = 0;
        for fact in sums.flat_map(|sum| [&mut sum.added, &mut sum.subtracted]).flatten() {
            if let Fact::Visits(step, offset) | Fact::LastVisit(step, offset) = fact {
                *offset = dense.offset(*step);
                sight = dense.shift(*step).reach().max(sight);
            }
        }
        sight
    }

    /// Whether it asks where the piece is, and not only what the block holds around it.
    pub(super) fn reads_position(&self) -> bool {
        let facts = self.checks.iter().flat_map(|check| [check.sum.added, check.sum.subtracted]);
        facts.flatten().any(|fact| matches!(fact, Fact::X | Fact::Y | Fact::Square(_)))
    }

    /// Whether the move whose first check is `next` passes as `step`, from `position` of the block.
    #[inline(always)]
    pub(super) fn passes(
        &self,
        mut next: usize,
        step: u64,
        state: &State,
        position: usize,
    ) -> bool {
        while let Some(Check { sum, most, yes, no }) = self.checks.get(next) {
            let mut value = sum.constant + sum.steps * step as i64;
            value += sum.added.as_ref().map_or(0, |fact| fact.value(state, position));
            if let Some(fact) = &sum.subtracted {
                value -= fact.value(state, position);
            }
            next = if value as u64 <= *most { *yes } else { *no };
        }
        next == LEGAL
    }
}

/// Turns expressions into checks for one leap. It gives `None` for any that has another form.
struct Translator<'a> {
    leap: Move,
    length: i64,
    /// Whether the leap lands on a visited cell. Knowing that saves most rules a check.
    is_revisit: bool,
    checks: &'a mut Vec<Check>,
}

impl Translator<'_> {
    /// The first of the checks that lead to `yes` where `node` is true, and else to `no`.
    fn test(&mut self, node: &Node, yes: usize, no: usize) -> Option<usize> {
        let (left, operator, right) = match node {
            Node::Not(operand) => return self.test(operand, no, yes),
            Node::Call { name, arguments, .. } if name == "if" => {
                let [test, then, otherwise] = &arguments[..] else { return None };
                let (then, otherwise) = (self.test(then, yes, no)?, self.test(otherwise, yes, no)?);
                return self.test(test, then, otherwise);
            }
            Node::Binary(left, operator, right) if node.is_truth() => (&**left, operator, &**right),
            _ => (node, &Operator::Unequal, &Node::Number(0)),
        };
        if let Operator::And | Operator::Or = operator {
            let second = self.test(right, yes, no)?;
            let (yes, no) = if *operator == Operator::And { (second, no) } else { (yes, second) };
            return self.test(left, yes, no);
        }
        let difference = self.sum(left)?.plus(self.sum(right)?.negated())?;
        let (sum, most, yes, no) = match operator {
            Operator::AtLeast => (difference, ANY, yes, no),
            Operator::Less => (difference, ANY, no, yes),
            Operator::AtMost => (difference.negated(), ANY, yes, no),
            Operator::Greater => (difference.negated(), ANY, no, yes),
            Operator::Equal => (difference, 0, yes, no),
            _ => (difference, 0, no, yes),
        };
        Some(match self.range(sum) {
            (lowest, highest) if highest < 0 || lowest > most => no,
            (lowest, highest) if lowest >= 0 && highest <= most => yes,
            _ => {
                self.checks.push(Check { sum, most: most as u64, yes, no });
                self.checks.len() - 1
            }
        })
    }

    /// Values that `sum` cannot fall below, and cannot pass.
    fn range(&self, sum: Sum) -> (i64, i64) {
        let least = |fact| match fact {
            Fact::Visits(step, _) if step == self.leap => Some(1),
            Fact::LastVisit(step, _) if step == self.leap => Some(0),
            _ => None,
        };
        match (sum.added.map(least), sum.subtracted.map(least), sum.steps) {
            (None, None, 0) => (sum.constant, sum.constant),
            (Some(Some(least)), None, 0) => (sum.constant + least, ANY),
            (None, Some(Some(least)), 0) => (-ANY, sum.constant - least),
            _ => (-ANY, ANY),
        }
    }

    /// `fact` as a sum, which is a constant if it is about a cell that is known to be new.
    fn fact(&self, fact: Fact) -> Option<Sum> {
        match fact {
            Fact::Visits(step, _) if step == self.leap && !self.is_revisit => Sum::constant(0),
            Fact::LastVisit(step, _) if step == self.leap && !self.is_revisit => Sum::constant(-1),
            _ => Some(Sum::of(fact)),
        }
    }

    fn sum(&self, node: &Node) -> Option<Sum> {
        let Self { leap, length, .. } = *self;
        let known = [("dx", leap.x), ("dy", leap.y), ("length", length), ("walker", 1)];
        if let Some(constant) = node.value_given(&known) {
            return Sum::constant(constant);
        }
        match node {
            Node::Variable { name, .. } => match name.as_str() {
                "x" => Some(Sum { constant: leap.x, ..Sum::of(Fact::X) }),
                "y" => Some(Sum { constant: leap.y, ..Sum::of(Fact::Y) }),
                "n" | "square" | "number" => Some(Sum::of(Fact::Square(leap))),
                "from" => Some(Sum::of(Fact::Square(Move::default()))),
                "visits" => self.fact(Fact::Visits(leap, 0)),
                "step" => Some(Sum { steps: 1, ..Sum::default() }),
                _ => None,
            },
            Node::Negative(operand) => Some(self.sum(operand)?.negated()),
            Node::Binary(a, Operator::Plus, b) => self.sum(a)?.plus(self.sum(b)?),
            Node::Binary(a, Operator::Minus, b) => self.sum(a)?.plus(self.sum(b)?.negated()),
            Node::Call { name, arguments, .. } => match (name.as_str(), &arguments[..]) {
                ("visited", [x, y]) => self.fact(Fact::Visits(self.move_to(x, y)?, 0)),
                ("lastvisit", [x, y]) => self.fact(Fact::LastVisit(self.move_to(x, y)?, 0)),
                // Compiling has refused a plain number that is past the limit.
                ("earlier", [Node::Number(terms)]) => Some(Sum::of(Fact::Earlier(*terms as u64))),
                _ => None,
            },
            _ => None,
        }
    }

    /// The move from the piece to the cell (`x`, `y`), if that is always the same.
    fn move_to(&self, x: &Node, y: &Node) -> Option<Move> {
        let (x, y) = (self.sum(x)?.beyond(Fact::X)?, self.sum(y)?.beyond(Fact::Y)?);
        let from_landing = Move::between(Cell::default() + self.leap, Cell::new(x, y));
        (from_landing.reach() <= FARTHEST.max(self.leap.reach())).then_some(Move { x, y })
    }
}
