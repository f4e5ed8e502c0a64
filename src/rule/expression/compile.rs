//! Turns a tree into closures, with every name looked up and every constant worked out once.

use super::functions::{Body, FUNCTIONS, Function};
use super::operators::{self, Evaluated, Operator, fault, fitted};
use super::tree::{Node, pointing};
use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::base::names;
use crate::base::option_name::OptionName;
use crate::rule::values::Values;

type Closure = Box<dyn Fn(&[i64]) -> Evaluated + Send + Sync>;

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
        self.value(variables).map_err(|error| *error)
    }

    #[inline(always)]
    fn value(&self, variables: &[i64]) -> Evaluated {
        match self {
            Self::Constant(value) => Ok(*value),
            Self::Variable(index) => Ok(variables[*index]),
            Self::Closure(closure) => closure(variables),
        }
    }
}

/// Applies `body` to the values of `operands`.
fn apply<const N: usize>(
    operands: [Program; N],
    body: impl Fn([i64; N]) -> Evaluated + Send + Sync + 'static,
) -> Program {
    let is_constant = operands.iter().all(|operand| matches!(operand, Program::Constant(_)));
    let closure = move |variables: &[i64]| {
        let mut values = [0; N];
        for (value, operand) in values.iter_mut().zip(&operands) {
            *value = operand.value(variables)?;
        }
        body(values)
    };
    // A constant that fails may lie in a branch that is never taken, so it fails only when it runs.
    if is_constant && let Ok(value) = closure(&[]) {
        return Program::Constant(value);
    }
    Program::Closure(Box::new(closure))
}

fn branch([test, then, otherwise]: [Program; 3]) -> Program {
    Program::Closure(Box::new(move |variables| match test.value(variables)? {
        0 => otherwise.value(variables),
        _ => then.value(variables),
    }))
}

fn binary(left: Program, operator: Operator, right: Program) -> Program {
    let truth = |operand| apply([operand], |[a]| Ok((a != 0).into()));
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

/// What the names in an expression stand for.
pub(super) struct Compiler<'a> {
    pub(super) text: &'a str,
    pub(super) variables: &'a [&'a str],
    pub(super) values: Option<&'a Values>,
}

impl Compiler<'_> {
    pub(super) fn compile(&self, node: &Node) -> Result<Program> {
        Ok(match node {
            Node::Number(number) => Program::Constant(*number),
            Node::Variable { name, at } => match self.variables.iter().position(|v| v == name) {
                Some(index) => Program::Variable(index),
                None => return Err(self.unknown_variable(name, *at)),
            },
            Node::Negative(operand) => {
                apply([self.compile(operand)?], |[a]| fitted(a.checked_neg()))
            }
            Node::Not(operand) => apply([self.compile(operand)?], |[a]| Ok((a == 0).into())),
            Node::Binary(left, operator, right) => {
                binary(self.compile(left)?, *operator, self.compile(right)?)
            }
            Node::Call { name, at, arguments } => self.call(name, *at, arguments)?,
        })
    }

    fn unknown_variable(&self, name: &str, at: usize) -> Error {
        let problem = match FUNCTIONS.iter().find(|function| function.name() == name) {
            Some(function) => format!("`{name}` is a function; write {}", function.usage),
            None if name == "gap_over" => "in a formula, write gap > 2 for gap-over=2".to_owned(),
            None => names::unknown("variable", name, self.variables),
        };
        pointing(self.text, at, problem)
    }

    fn call(&self, name: &str, at: usize, arguments: &[Node]) -> Result<Program> {
        let Some(function) = FUNCTIONS.iter().find(|function| function.name() == name) else {
            let known: Vec<&str> = FUNCTIONS.iter().map(Function::name).collect();
            return Err(pointing(self.text, at, names::unknown("function", name, &known)));
        };
        let compiled = arguments.iter().map(|argument| self.compile(argument));
        let operands = compiled.collect::<Result<Vec<_>>>()?;
        if matches!(function.body, Body::Lookup) && self.values.is_none() {
            let problem = message!["`value` needs a b-file; add ", OptionName::Values, " FILE"];
            return Err(pointing(self.text, at, problem));
        }
        self.bind(function.body, operands).ok_or_else(|| {
            let problem = format!("`{name}` has the wrong arguments; write {}", function.usage);
            pointing(self.text, at, problem)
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
            Body::Lookup => {
                let values = self.values?.clone();
                apply(operands.try_into().ok()?, move |[index]| Ok(values.get(index)?))
            }
        })
    }
}
