//! A parsed expression, and errors that point into its text.

use super::operators::Operator;
use crate::base::error::Error;
use crate::base::message::Message;

/// Characters shown on each side of a fault.
const SHOWN: usize = 36;

/// A part of an expression. `at` is where a name starts in the text, in bytes.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) enum Node {
    Number(i64),
    Variable { name: String, at: usize },
    Negative(Box<Node>),
    Not(Box<Node>),
    Binary(Box<Node>, Operator, Box<Node>),
    Call { name: String, at: usize, arguments: Vec<Node> },
}

impl Node {
    /// Whether its operator gives only 1 or 0.
    pub(crate) fn is_truth(&self) -> bool {
        use Operator::{Minus, Plus, Power, Quotient, Remainder, Times};
        match self {
            Self::Binary(_, Power | Times | Quotient | Remainder | Plus | Minus, _) => false,
            _ => matches!(self, Self::Not(_) | Self::Binary(..)),
        }
    }

    /// Shows `see` this node and all below it.
    pub(crate) fn visit<'a>(&'a self, see: &mut impl FnMut(&'a Self)) {
        see(self);
        match self {
            Self::Number(_) | Self::Variable { .. } => {}
            Self::Negative(operand) | Self::Not(operand) => operand.visit(see),
            Self::Binary(left, _, right) => {
                left.visit(see);
                right.visit(see);
            }
            Self::Call { arguments, .. } => arguments.iter().for_each(|node| node.visit(see)),
        }
    }
}

/// An error about the token at byte `at` of `text`, which it quotes with a caret under that.
pub(super) fn pointing(text: &str, at: usize, problem: impl Into<Message>) -> Error {
    // A tree that is compiled by itself has no text.
    let at = at.min(text.len());
    let column = text[..at].chars().count();
    let skipped = column.saturating_sub(SHOWN);
    let shown: String = text.chars().skip(skipped).take(2 * SHOWN).collect();
    let line = shown.replace(char::is_control, " ");
    let indent = " ".repeat(column - skipped);
    Error::request(problem)
        .in_expression(text, at..at + token_length(&text[at..]))
        .noting(format!("  {line}\n  {indent}^"))
}

/// The bytes of the name, the number or the one other character with which `text` starts.
fn token_length(text: &str) -> usize {
    let rest = text.trim_start_matches(|letter: char| letter.is_alphanumeric() || letter == '_');
    (text.len() - rest.len()).max(text.chars().next().map_or(0, char::len_utf8))
}
