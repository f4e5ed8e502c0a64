//! Whole-number expressions, spelled as in PARI/GP. They know nothing of what their variables mean.

mod compile;
mod functions;
mod operators;
mod parse;
mod tree;

use std::fmt;
use std::sync::Arc;

pub(crate) use compile::{Program, Scope};
pub(crate) use functions::FUNCTIONS;
pub(crate) use operators::Operator;
pub(crate) use tree::Node;

use self::compile::Compiler;
use self::functions::{Body, Function};
use super::context::Lookback;
use super::values::Values;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::words::grouped;
use crate::board::{Board, Squares};

/// A formula over 64-bit integers, spelled as in PARI/GP: `gpf(n)`, `x^2 + y^2`, `!isprime(n)`.
///
/// Parsing checks the syntax and the functions. Which variables there are depends on where the
/// expression is used, so they are checked there, before any walking. A [`Key`](crate::Key) or a
/// [`Filter`](crate::Filter) converts into one.
///
/// ```
/// use hoofprint::{Expression, Piece, Rule, Walk};
///
/// let greatest_factor: Expression = "gpf(n)".parse()?;
/// let walk = Walk::new(&Rule::new().piece(Piece::king()).maximize(greatest_factor))?;
/// assert_eq!((walk.steps(), walk.end()), (255, 9747));
/// # Ok::<(), hoofprint::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Expression {
    text: Arc<str>,
    tree: Arc<Node>,
    /// The K of `crowding=K` or `gap-over=K`.
    parameter: Option<u64>,
}

impl Expression {
    /// One variable by itself.
    pub(crate) fn variable(name: &str, parameter: Option<u64>) -> Self {
        let text = match parameter {
            Some(parameter) => format!("{name}={parameter}"),
            None => name.to_owned(),
        };
        let tree = Node::Variable { name: name.replace('-', "_"), at: 0 };
        Self { text: text.into(), tree: tree.into(), parameter }
    }

    /// Reads `text` as a formula, in which `-` always subtracts.
    pub(crate) fn parse(text: &str) -> Result<Self> {
        let text = text.trim();
        if text.chars().count() > limits::EXPRESSION {
            let limit = grouped(limits::EXPRESSION as u64);
            return Err(Error::request(format!("the limit is {limit} characters")));
        }
        let tree = parse::tree(text)?;
        let expression = Self { text: text.into(), tree: tree.into(), parameter: None };
        // Any variable, file and board will do here: only a wrong call is to fail.
        expression.compile(Scope {
            variables: &expression.variables(),
            values: Some(&Values::default()),
            squares: Some(Squares::new(Board::default(), 1)),
            has_history: true,
        })?;
        Ok(expression)
    }

    pub(crate) fn tree(&self) -> &Node {
        &self.tree
    }

    pub(crate) fn parameter(&self) -> Option<u64> {
        self.parameter
    }

    /// The variable's name, if the expression is nothing else.
    pub(crate) fn lone_variable(&self) -> Option<&str> {
        match &*self.tree {
            Node::Variable { name, .. } => Some(name),
            _ => None,
        }
    }

    /// The variables that it uses, each once.
    pub(crate) fn variables(&self) -> Vec<&str> {
        let mut names = Vec::new();
        self.tree.visit(&mut |node| match node {
            Node::Variable { name, .. } if !names.contains(&name.as_str()) => names.push(name),
            _ => {}
        });
        names
    }

    /// Each call in it: the function, and its arguments.
    fn calls(&self) -> Vec<(&'static Function, &[Node])> {
        let mut calls = Vec::new();
        self.tree.visit(&mut |node| {
            if let Node::Call { name, arguments, .. } = node {
                calls.extend(Function::named(name).map(|function| (function, &arguments[..])));
            }
        });
        calls
    }

    /// Whether it calls the function `name`.
    pub(crate) fn calls_function(&self, name: &str) -> bool {
        self.calls().iter().any(|(function, _)| function.name() == name)
    }

    /// Whether it calls a function that asks about the walk so far.
    pub(crate) fn remembers(&self) -> bool {
        self.calls().iter().any(|(function, _)| function.body.needs_history())
    }

    /// `kept`, and what else must be kept of a walk to answer its calls.
    pub(super) fn looking_back(&self, mut kept: Lookback) -> Lookback {
        for (function, arguments) in self.calls() {
            match (function.body, arguments) {
                (Body::LastVisit, _) => kept.last_visits = true,
                (Body::Earlier, [Node::Number(terms)]) => {
                    kept.terms = kept.terms.max(*terms as u64)
                }
                (Body::Earlier, _) => kept.terms = limits::EARLIER,
                _ => {}
            }
        }
        kept
    }

    /// The same expression in one spelling, whatever its spaces and its letter case were.
    pub(super) fn compact(&self) -> Self {
        let text: String = self.text.split_whitespace().collect();
        let is_named = self.lone_variable().is_some();
        let compact = if is_named { None } else { Self::parse(&text.to_lowercase()).ok() };
        compact.unwrap_or_else(|| self.clone())
    }

    /// Makes it ready to run on the values of the variables of `scope`, given in that order.
    pub(crate) fn compile(&self, scope: Scope<'_>) -> Result<Program> {
        Compiler { text: &self.text, scope }.compile(&self.tree)
    }
}

impl Node {
    /// Its value, if the variables `known` and plain arithmetic decide it.
    pub(crate) fn value_given(&self, known: &[(&str, i64)]) -> Option<i64> {
        let (names, values): (Vec<&str>, Vec<i64>) = known.iter().copied().unzip();
        let mut is_decided = true;
        self.visit(&mut |node| match node {
            Self::Variable { name, .. } => is_decided &= names.contains(&name.as_str()),
            Self::Call { name, .. } => {
                is_decided &= Function::named(name).is_some_and(|it| it.body.is_arithmetic());
            }
            _ => {}
        });
        let scope = Scope { variables: &names, ..Scope::default() };
        is_decided.then(|| self.compile(scope)?.run(&values).ok())?
    }

    /// Makes it ready to run, unless it needs what `scope` lacks.
    pub(crate) fn compile(&self, scope: Scope<'_>) -> Option<Program> {
        Compiler { text: "", scope }.compile(self).ok()
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}

impl fmt::Debug for Expression {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Expression").field(&self.text).finish()
    }
}

/// The items of a list, which commas outside brackets part.
pub(crate) fn items(list: &str) -> Vec<&str> {
    let mut depth = 0;
    let parts = list.split(|letter| {
        match letter {
            '(' => depth += 1,
            ')' => depth -= 1,
            _ => {}
        }
        letter == ',' && depth <= 0
    });
    parts.collect()
}
