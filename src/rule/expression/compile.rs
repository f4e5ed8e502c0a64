//! Turns a tree into closures, with every name looked up and every constant worked out once.

use super::functions::{self, Body, FUNCTIONS, Function};
use super::operators::{self, Evaluated, Operator, fault, fitted};
use super::tree::{Node, pointing};
use crate::base::error::{Error, Result};
use crate::base::message::{Message, message};
use crate::base::names;
use crate::base::option_name::OptionName;
use crate::board::{Cell, Squares};
use crate::rule::context::{History, Untouched};
use crate::rule::values::Values;

/// What an expression runs on.
pub(crate) struct Bindings<'a> {
    variables: &'a [i64],
    history: &'a dyn History,
}

type Closure = Box<dyn Fn(&Bindings<'_>) -> Evaluated + Send + Sync>;

/// An expression that is ready to run. Constants and variables cost no call.
pub(crate) enum Program {
    Constant(i64),
    Variable(usize),
    Closure(Closure),
}

impl Program {
    /// The value, given those of the variables that it was compiled for.
    #[inline]
    pub(crate) fn run(&self, variables: &[i64]) -> Result<i64> {
        self.run_after(&Untouched, variables)
    }

    /// The same for a move that follows `history`.
    #[inline]
    pub(in crate::rule) fn run_after(
        &self,
        history: &dyn History,
        variables: &[i64],
    ) -> Result<i64> {
        self.value(&Bindings { variables, history }).map_err(|error| *error)
    }

    #[inline(always)]
    fn value(&self, bindings: &Bindings<'_>) -> Evaluated {
        match self {
            Self::Constant(value) => Ok(*value),
            Self::Variable(index) => Ok(bindings.variables[*index]),
            Self::Closure(closure) => closure(bindings),
        }
    }
}

/// Applies `body` to the walk so far and the values of `operands`.
fn consult<const N: usize>(
    operands: [Program; N],
    body: impl Fn(&dyn History, [i64; N]) -> Evaluated + Send + Sync + 'static,
) -> Program {
    Program::Closure(Box::new(move |bindings| {
        let mut values = [0; N];
        for (value, operand) in values.iter_mut().zip(&operands) {
            *value = operand.value(bindings)?;
        }
        body(bindings.history, values)
    }))
}

/// Applies `body` to the values of `operands` alone.
fn apply<const N: usize>(
    operands: [Program; N],
    body: impl Fn([i64; N]) -> Evaluated + Send + Sync + 'static,
) -> Program {
    let is_constant = operands.iter().all(|operand| matches!(operand, Program::Constant(_)));
    let program = consult(operands, move |_, values| body(values));
    // A constant that fails may lie in a branch that is never taken, so it fails only when it runs.
    if is_constant && let Ok(value) = program.run(&[]) {
        return Program::Constant(value);
    }
    program
}

fn branch([test, then, otherwise]: [Program; 3]) -> Program {
    Program::Closure(Box::new(move |bindings| match test.value(bindings)? {
        0 => otherwise.value(bindings),
        _ => then.value(bindings),
    }))
}

/// A step or a square, or -1 for none.
fn found(number: Option<u64>) -> Evaluated {
    Ok(number.map_or(-1, |number| number as i64))
}

/// `is_truth` if `right` is known to be 1 or 0.
fn binary(left: Program, operator: Operator, right: Program, is_truth: bool) -> Program {
    let truth =
        |operand| if is_truth { operand } else { apply([operand], |[a]| Ok((a != 0).into())) };
    match operator {
        Operator::Power if matches!(right, Program::Constant(2)) => {
            apply([left], |[a]| fitted(a.checked_mul(a)))
        }
        Operator::Power => apply([left, right], |[a, b]| operators::power(a, b)),
        Operator::Times => apply([left, right], |[a, b]| fitted(a.checked_mul(b))),
        Operator::Quotient => apply([left, right], |[a, b]| operators::quotient(a, b)),
        Operator::Remainder => apply([left, right], |[a, b]| operators::remainder(a, b)),
        Operator::Plus => apply([left, right], |[a, b]| fitted(a.checked_add(b))),
        Operator::Minus => apply([left, right], |[a, b]| fitted(a.checked_sub(b))),
        Operator::Equal => apply([left, right], |[a, b]| Ok((a == b).into())),
        Operator::Unequal => apply([left, right], |[a, b]| Ok((a != b).into())),
        Operator::Less => apply([left, right], |[a, b]| Ok((a < b).into())),
        Operator::AtMost => apply([left, right], |[a, b]| Ok((a <= b).into())),
        Operator::Greater => apply([left, right], |[a, b]| Ok((a > b).into())),
        Operator::AtLeast => apply([left, right], |[a, b]| Ok((a >= b).into())),
        Operator::And => branch([left, truth(right), Program::Constant(0)]),
        Operator::Or => branch([left, Program::Constant(1), truth(right)]),
    }
}

/// What the names in an expression stand for. A function that needs what it lacks is refused.
#[derive(Clone, Copy, Default)]
pub(crate) struct Scope<'a> {
    pub(crate) variables: &'a [&'a str],
    pub(crate) values: Option<&'a Values>,
    pub(crate) squares: Option<Squares>,
    /// Whether it is run for the moves of a walk.
    pub(crate) has_history: bool,
}

pub(super) struct Compiler<'a> {
    pub(super) text: &'a str,
    pub(super) scope: Scope<'a>,
}

impl Compiler<'_> {
    pub(super) fn compile(&self, node: &Node) -> Result<Program> {
        Ok(match node {
            Node::Number(number) => Program::Constant(*number),
            Node::Variable { name, at } => {
                match self.scope.variables.iter().position(|v| v == name) {
                    Some(index) => Program::Variable(index),
                    None => return Err(self.unknown_variable(name, *at)),
                }
            }
            Node::Negative(operand) => {
                apply([self.compile(operand)?], |[a]| fitted(a.checked_neg()))
            }
            Node::Not(operand) => apply([self.compile(operand)?], |[a]| Ok((a == 0).into())),
            Node::Binary(left, operator, right) => {
                binary(self.compile(left)?, *operator, self.compile(right)?, right.is_truth())
            }
            Node::Call { name, at, arguments } => self.call(name, *at, arguments)?,
        })
    }

    fn unknown_variable(&self, name: &str, at: usize) -> Error {
        let problem = match Function::named(name) {
            Some(function) => format!("`{name}` is a function; write {}", function.usage),
            None if name == "gap_over" => "in a formula, write gap > 2 for gap-over=2".to_owned(),
            None => names::unknown("variable", name, self.scope.variables),
        };
        pointing(self.text, at, problem)
    }

    fn call(&self, name: &str, at: usize, arguments: &[Node]) -> Result<Program> {
        let Some(function) = Function::named(name) else {
            let known: Vec<&str> = FUNCTIONS.iter().map(Function::name).collect();
            return Err(pointing(self.text, at, names::unknown("function", name, &known)));
        };
        let compiled = arguments.iter().map(|argument| self.compile(argument));
        let operands = compiled.collect::<Result<Vec<_>>>()?;
        if let Some(lack) = self.lack(function.body) {
            return Err(pointing(self.text, at, message![format!("`{name}` "), lack]));
        }
        if let (Body::Earlier, [Program::Constant(terms)]) = (function.body, &operands[..]) {
            let refused = |error: Box<Error>| pointing(self.text, at, error.to_string());
            functions::terms_back(*terms).map_err(refused)?;
        }
        self.bind(function.body, operands).ok_or_else(|| {
            let problem = format!("`{name}` has the wrong arguments; write {}", function.usage);
            pointing(self.text, at, problem)
        })
    }

    /// Why a function with `body` cannot be called in this scope, if it cannot.
    fn lack(&self, body: Body) -> Option<Message> {
        let Scope { values, squares, has_history, .. } = self.scope;
        Some(match body {
            Body::OfValues(_) if values.is_none() => {
                message!["needs a b-file; add ", OptionName::Values, " FILE"]
            }
            Body::At | Body::OfCell(_) if squares.is_none() => {
                message!["needs a board, and a varied number has none; write it outside the braces"]
            }
            _ if body.needs_history() && !has_history => message![
                "asks about the walk before a move, so it stands only in ",
                OptionName::Prefer,
                " and ",
                OptionName::Only,
            ],
            _ => return None,
        })
    }

    /// `None` if there are too many operands or too few.
    fn bind(&self, body: Body, mut operands: Vec<Program>) -> Option<Program> {
        let signed = |size: Option<u64>| fitted(size.and_then(|size| size.try_into().ok()));
        Some(match body {
            Body::One(body) => apply(operands.try_into().ok()?, move |[a]| body(a)),
            Body::Two(body) => apply(operands.try_into().ok()?, move |[a, b]| body(a, b)),
            Body::OfFactors(body) => apply(operands.try_into().ok()?, move |[a]| match a {
                0 => Ok(0),
                _ => signed(body(a.unsigned_abs())),
            }),
            Body::OfDigits(numbers, body) => {
                if operands.len() == numbers {
                    operands.push(Program::Constant(10));
                }
                if numbers == 1 {
                    operands.insert(1, Program::Constant(0));
                }
                apply(operands.try_into().ok()?, move |[a, b, base]| match base {
                    ..2 => fault("a base must be 2 or more"),
                    _ => signed(body([a.unsigned_abs(), b.unsigned_abs()], base as u64)),
                })
            }
            Body::If => branch(operands.try_into().ok()?),
            Body::OfValues(body) => {
                let values = self.scope.values?.clone();
                apply(operands.try_into().ok()?, move |[number]| Ok(body(&values, number)?))
            }
            Body::At => {
                let squares = self.scope.squares?;
                apply(operands.try_into().ok()?, move |[x, y]| {
                    functions::square_at(squares, Cell::new(x, y))
                })
            }
            Body::OfCell(body) => {
                let squares = self.scope.squares?;
                apply(operands.try_into().ok()?, move |[n]| functions::of_cell(squares, n, body))
            }
            Body::Visited => consult(operands.try_into().ok()?, |history, [x, y]| {
                Ok(history.visits(Cell::new(x, y)) as i64)
            }),
            Body::LastVisit => consult(operands.try_into().ok()?, |history, [x, y]| {
                found(history.last_visit(Cell::new(x, y)))
            }),
            Body::Earlier => consult(operands.try_into().ok()?, |history, [terms]| {
                found(history.earlier(functions::terms_back(terms)? as u64))
            }),
        })
    }
}
