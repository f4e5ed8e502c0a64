//! An expression as a formula that a reader who writes no PARI/GP can follow.

use crate::rule::Expression;
use crate::rule::expression::{Node, Operator};

const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// How tightly a part holds together, from the loosest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Precedence {
    Cases,
    Logic,
    Comparison,
    /// Readers disagree on how far `mod` reaches, so it is bracketed within any arithmetic.
    Division,
    Sum,
    Product,
    Power,
    Whole,
}

/// Writes formulas. In that of a family, names stand in place of the numbers that vary.
#[derive(Clone, Copy)]
pub(super) struct Notation<'a>(pub(super) &'a [(i64, String)]);

impl<'a> Notation<'a> {
    pub(super) const PLAIN: Self = Self(&[]);

    /// The name that stands for `number`, if one does.
    pub(super) fn name(self, number: i64) -> Option<&'a str> {
        self.0.iter().find(|(value, _)| *value == number).map(|(_, name)| name.as_str())
    }

    pub(super) fn number(self, number: i64) -> String {
        self.name(number).map_or_else(|| number.to_string(), str::to_owned)
    }

    /// `2*x^2 - n%7` as `2x² − (n mod 7)`.
    pub(super) fn formula(self, expression: &Expression) -> String {
        self.within(expression.tree(), Precedence::Logic)
    }

    /// The statement that `expression` is not 0, or with `holds` false that it is.
    pub(super) fn test(self, expression: &Expression, holds: bool) -> String {
        self.statement(expression.tree(), holds).0
    }

    /// The same as one of several that "and" joins.
    pub(super) fn condition(self, expression: &Expression, holds: bool) -> String {
        match self.statement(expression.tree(), holds) {
            (text, Precedence::Cases) => format!("({text})"),
            (text, _) if has_alternatives(expression.tree(), holds) => format!("({text})"),
            (text, _) => text,
        }
    }

    /// `node` where only a part with at least `precedence` may stand without brackets.
    fn within(self, node: &Node, precedence: Precedence) -> String {
        bracketed(self.value(node), precedence)
    }

    fn value(self, node: &Node) -> (String, Precedence) {
        match node {
            _ if is_test(node) => self.statement(node, true),
            Node::Number(number) => (self.number(*number), Precedence::Whole),
            Node::Variable { name, .. } => (name.clone(), Precedence::Whole),
            Node::Negative(operand) => {
                (format!("−{}", self.within(operand, Precedence::Power)), Precedence::Sum)
            }
            Node::Binary(left, operator, right) => self.arithmetic(left, *operator, right),
            Node::Call { name, arguments, .. } => {
                self.call(name, arguments, |branch| self.value(branch))
            }
            Node::Not(_) => self.statement(node, true),
        }
    }

    fn arithmetic(self, left: &Node, operator: Operator, right: &Node) -> (String, Precedence) {
        let joined = |sign, before, after| {
            format!("{}{sign}{}", self.within(left, before), self.within(right, after))
        };
        match (operator, right) {
            (Operator::Power, Node::Number(exponent)) if self.name(*exponent).is_none() => {
                let digits = exponent.to_string().into_bytes().into_iter();
                let raised: String =
                    digits.map(|digit| SUPERSCRIPTS[usize::from(digit - b'0')]).collect();
                (self.within(left, Precedence::Whole) + &raised, Precedence::Power)
            }
            (Operator::Power, _) => {
                (joined("^", Precedence::Whole, Precedence::Whole), Precedence::Power)
            }
            (Operator::Times, _) => {
                let is_digits =
                    matches!(left, Node::Number(factor) if self.name(*factor).is_none());
                let sign = if is_digits && starts_with_a_letter(right) { "" } else { "·" };
                (joined(sign, Precedence::Product, Precedence::Power), Precedence::Product)
            }
            (Operator::Quotient, _) => (
                format!("floor({})", joined("/", Precedence::Product, Precedence::Power)),
                Precedence::Whole,
            ),
            (Operator::Remainder, _) => {
                (joined(" mod ", Precedence::Product, Precedence::Power), Precedence::Division)
            }
            (Operator::Minus, _) => {
                (joined(" − ", Precedence::Sum, Precedence::Product), Precedence::Sum)
            }
            _ => (joined(" + ", Precedence::Sum, Precedence::Product), Precedence::Sum),
        }
    }

    /// `branch` words the two results of an `if`.
    fn call(
        self,
        name: &str,
        arguments: &[Node],
        branch: impl Fn(&Node) -> (String, Precedence),
    ) -> (String, Precedence) {
        match (name, arguments) {
            ("abs", [operand]) => {
                (format!("|{}|", self.within(operand, Precedence::Logic)), Precedence::Whole)
            }
            ("if", [test, then, otherwise]) => {
                let test = bracketed(self.statement(test, true), Precedence::Logic);
                let then = bracketed(branch(then), Precedence::Logic);
                (format!("{then} if {test}, else {}", branch(otherwise).0), Precedence::Cases)
            }
            _ => {
                let each: Vec<String> =
                    arguments.iter().map(|node| self.within(node, Precedence::Logic)).collect();
                (format!("{name}({})", each.join(", ")), Precedence::Whole)
            }
        }
    }

    /// The statement that `node` is not 0, or with `holds` false that it is.
    fn statement(self, node: &Node, holds: bool) -> (String, Precedence) {
        let is = if holds { "is" } else { "is not" };
        let side = |node| self.within(node, Precedence::Division);
        let text = match node {
            Node::Not(operand) => return self.statement(operand, !holds),
            Node::Binary(left, operator @ (Operator::And | Operator::Or), right) => {
                let word = if (*operator == Operator::And) == holds { "and" } else { "or" };
                let chained = matches!(&**left, Node::Binary(_, inner, _) if inner == operator);
                let first = if chained { Precedence::Logic } else { Precedence::Comparison };
                let left = bracketed(self.statement(left, holds), first);
                let right = bracketed(self.statement(right, holds), Precedence::Comparison);
                return (format!("{left} {word} {right}"), Precedence::Logic);
            }
            Node::Binary(left, operator, right) if is_test(node) => {
                format!("{} {} {}", side(left), comparison(*operator, holds), side(right))
            }
            Node::Call { name, arguments, .. } if name == "if" => {
                return self.call(name, arguments, |branch| self.statement(branch, holds));
            }
            Node::Call { name, arguments, .. } if is_test(node) => {
                let kind = if name == "isprime" { "prime" } else { "a perfect square" };
                format!("{} {is} {kind}", side(&arguments[0]))
            }
            Node::Variable { name, .. } if name == "prime" => format!("its number {is} prime"),
            Node::Variable { name, .. } if name == "coprime" => {
                format!("its number {is} coprime to the last")
            }
            Node::Binary(left, Operator::Remainder, right)
                if **right == Node::Number(2) && self.name(2).is_none() =>
            {
                format!("{} is {}", side(left), if holds { "odd" } else { "even" })
            }
            _ => format!("{} {} 0", side(node), comparison(Operator::Unequal, holds)),
        };
        (text, Precedence::Comparison)
    }
}

fn bracketed((text, own): (String, Precedence), precedence: Precedence) -> String {
    if own < precedence { format!("({text})") } else { text }
}

/// Whether the statement of `node` is one thing *or* another.
fn has_alternatives(node: &Node, holds: bool) -> bool {
    match node {
        Node::Not(operand) => has_alternatives(operand, !holds),
        Node::Binary(_, Operator::Or, _) => holds,
        Node::Binary(_, Operator::And, _) => !holds,
        _ => false,
    }
}

/// Whether `node` is a variable of one letter or a power of one, which a number can stand before.
fn starts_with_a_letter(node: &Node) -> bool {
    match node {
        Node::Variable { name, .. } => name.len() == 1,
        Node::Binary(base, Operator::Power, _) => {
            matches!(**base, Node::Variable { .. }) && starts_with_a_letter(base)
        }
        _ => false,
    }
}

/// Whether its value is always 1 or 0.
pub(crate) fn is_test(node: &Node) -> bool {
    use Operator::*;
    match node {
        Node::Not(_) => true,
        Node::Binary(_, operator, _) => {
            !matches!(operator, Power | Times | Quotient | Remainder | Plus | Minus)
        }
        Node::Call { name, .. } => name == "isprime" || name == "issquare",
        Node::Variable { name, .. } => name == "prime" || name == "coprime",
        Node::Number(_) | Node::Negative(_) => false,
    }
}

/// The sign of a comparison, or with `holds` false of its denial.
fn comparison(operator: Operator, holds: bool) -> char {
    let [sign, denial] = match operator {
        Operator::Equal => ['=', '≠'],
        Operator::Less => ['<', '≥'],
        Operator::AtMost => ['≤', '>'],
        Operator::Greater => ['>', '≤'],
        Operator::AtLeast => ['≥', '<'],
        _ => ['≠', '='],
    };
    if holds { sign } else { denial }
}

#[cfg(test)]
mod tests {
    #[test]
    fn formulas_keep_their_meaning() {
        let formulas = [
            ("2*x^2 + 3*y^12 - x*y", "2x² + 3y¹² − x·y"),
            ("n - (x - y)", "n − (x − y)"),
            ("(-n)^2 * -x", "(−n)²·(−x)"),
            ("(n+1) % 7 + n \\ (2*x)", "((n + 1) mod 7) + floor(n/(2x))"),
            ("abs(dx) + if(n % 2, 1, x)", "|dx| + (1 if n is odd, else x)"),
            ("2 * isprime(n + 2)", "2·(n + 2 is prime)"),
        ];
        for (text, expected) in formulas {
            assert_eq!(super::Notation::PLAIN.formula(&text.parse().unwrap()), expected);
        }
        let tests = [
            ("!isprime(n)", "n is not prime"),
            ("!(x < 3 && n % 5)", "x ≥ 3 or n mod 5 = 0"),
            ("(x || y) && n != 4 && y", "(x ≠ 0 or y ≠ 0) and n ≠ 4 and y ≠ 0"),
            ("if(step % 2, length == 5, x)", "length = 5 if step is odd, else x ≠ 0"),
        ];
        for (text, expected) in tests {
            assert_eq!(super::Notation::PLAIN.test(&text.parse().unwrap(), true), expected);
        }
    }
}
