//! Filters that ask about the cells nearby, as a short list of checks for each leap.
//!
//! For one leap `dx` and `dy` are constants, so `visited(x - dx, y + 1)` is a cell at a fixed move from
//! the piece. A check subtracts two such readings, and the result says which check is next. Any
//! other arithmetic is left to an expression, which runs on such sums.

use super::dense::Dense;
use super::state::State;
use super::sum::{Fact, Sum};
use crate::board::{Cell, Move};
use crate::rule::expression::{Node, Operator, Program, Scope};
use crate::rule::{Expression, Rule};

/// Where a list of checks ends. Neither is the index of one.
const LEGAL: usize = usize::MAX;
const BARRED: usize = LEGAL - 1;
/// The largest sum.
const ANY: i64 = i64::MAX;
/// The names of the sums that one calculation may take.
const INPUTS: [&str; 6] = ["a", "b", "c", "d", "e", "f"];
/// A cell that is asked about lies at most this far from where the leap lands.
const FARTHEST: i64 = 16;

/// An expression of sums.
struct Calculation {
    program: Program,
    inputs: Vec<Sum>,
}

impl Calculation {
    /// `None` if it fails.
    #[inline(always)]
    fn value(&self, step: u64, state: &State, position: usize) -> Option<i64> {
        let mut values = [0; INPUTS.len()];
        for (value, sum) in values.iter_mut().zip(&self.inputs) {
            *value = sum.value(step, state, position);
        }
        self.program.run(&values).ok()
    }
}

struct Check {
    sum: Sum,
    /// If there is one, its value stands in place of the sum.
    calculation: Option<Calculation>,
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
        let (mut checks, values) = (Vec::new(), rule.values_on_board());
        let (squares, values) = (Some(rule.squares()), values.as_ref());
        let scope = Scope { variables: &INPUTS, values, squares, has_history: false };
        let firsts = rule.moves().into_iter().map(|leap| {
            let length = rule.squares().lattice().length(leap);
            let mut first = |is_revisit| {
                let mut translator =
                    Translator { leap, length, is_revisit, scope, checks: &mut checks };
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
        let sums = self.checks.iter_mut().flat_map(|Check { sum, calculation, .. }| {
            calculation.iter_mut().flat_map(|it| &mut it.inputs).chain([sum])
        });
        let mut sight = 0;
        for fact in sums.flat_map(|sum| [&mut sum.added, &mut sum.subtracted]).flatten() {
            if let Fact::Visits(step, offset) | Fact::LastVisit(step, offset) = fact {
                *offset = dense.offset(*step);
                sight = dense.shift(*step).reach().max(sight);
            }
        }
        sight
    }

    /// Whether it calculates nothing, and asks only what the block holds around the piece.
    pub(super) fn is_simple(&self) -> bool {
        let facts = self.checks.iter().flat_map(|check| [check.sum.added, check.sum.subtracted]);
        !facts.flatten().any(|fact| matches!(fact, Fact::X | Fact::Y | Fact::Square(_)))
            && self.checks.iter().all(|check| check.calculation.is_none())
    }

    /// Whether the move whose first check is `next` passes as `step`, from `position` of the block.
    /// `None` if a calculation fails. `IS_SIMPLE` may say that there is none.
    #[inline(always)]
    pub(super) fn passes<const IS_SIMPLE: bool>(
        &self,
        mut next: usize,
        step: u64,
        state: &State,
        position: usize,
    ) -> Option<bool> {
        while let Some(Check { sum, calculation, most, yes, no }) = self.checks.get(next) {
            let value = match calculation {
                Some(calculation) if !IS_SIMPLE => calculation.value(step, state, position)?,
                _ => sum.value(step, state, position),
            };
            next = if value as u64 <= *most { *yes } else { *no };
        }
        Some(next == LEGAL)
    }
}

/// Turns expressions into checks for one leap. It gives `None` for any that has another form.
struct Translator<'a> {
    leap: Move,
    length: i64,
    /// Whether the leap lands on a visited cell. Knowing that saves most rules a check.
    is_revisit: bool,
    scope: Scope<'a>,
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
        let sums = self.sum(left).zip(self.sum(right));
        let Some(difference) = sums.and_then(|(left, right)| left.plus(right.negated())) else {
            let mut inputs = Vec::new();
            let program = self.over_sums(node, &mut inputs)?.compile(self.scope)?;
            let calculation = Some(Calculation { program, inputs });
            self.checks.push(Check { sum: Sum::default(), calculation, most: 0, yes: no, no: yes });
            return Some(self.checks.len() - 1);
        };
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
                self.checks.push(Check { sum, calculation: None, most: most as u64, yes, no });
                self.checks.len() - 1
            }
        })
    }

    /// `node` with a variable for each of its largest parts that are sums. Those join `inputs`.
    fn over_sums(&self, node: &Node, inputs: &mut Vec<Sum>) -> Option<Node> {
        if let Some(sum) = self.sum(node) {
            if Sum::constant(sum.constant) == Some(sum) {
                return Some(Node::Number(sum.constant));
            }
            inputs.push(sum);
            return Some(Node::Variable { name: INPUTS.get(inputs.len() - 1)?.to_string(), at: 0 });
        }
        let mut part = |node| self.over_sums(node, inputs);
        Some(match node {
            Node::Number(number) => Node::Number(*number),
            Node::Variable { .. } => return None,
            Node::Negative(operand) => Node::Negative(part(operand)?.into()),
            Node::Not(operand) => Node::Not(part(operand)?.into()),
            Node::Binary(a, operator, b) => {
                Node::Binary(part(a)?.into(), *operator, part(b)?.into())
            }
            Node::Call { name, arguments, .. } => {
                let arguments = arguments.iter().map(part).collect::<Option<_>>()?;
                Node::Call { name: name.clone(), at: 0, arguments }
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
