//! An expression as a formula that a reader who writes no PARI/GP can follow.

use super::phrase::{Phrase, list, say};
use crate::figure::language::{Joint, Wording};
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

/// Some of a formula, with how tightly it holds together.
type Term = (Wording, Precedence);

/// Its parts with nothing between them.
macro_rules! formula {
    ($($part:expr),+) => { Wording::Formula(vec![$($part.wording()),+]) };
}

/// Writes formulas. In that of a family, names stand in place of the numbers that vary.
#[derive(Clone, Copy)]
pub(super) struct Notation<'a>(pub(super) &'a [(i64, String)]);

impl<'a> Notation<'a> {
    pub(super) const PLAIN: Self = Self(&[]);

    /// The name that stands for `number`, if one does.
    fn name(self, number: i64) -> Option<&'a str> {
        self.0.iter().find(|(value, _)| *value == number).map(|(_, name)| name.as_str())
    }

    /// `count` in a sentence, or the name that stands for it.
    pub(super) fn number(self, count: i64) -> Wording {
        self.name(count).map_or(count.wording(), str::wording)
    }

    /// `2*x^2 - n%7` as `2x² − (n mod 7)`.
    pub(super) fn formula(self, expression: &Expression) -> Wording {
        self.within(expression.tree(), Precedence::Logic)
    }

    /// The statement that `expression` is not 0, or with `holds` false that it is.
    pub(super) fn test(self, expression: &Expression, holds: bool) -> Wording {
        self.statement(expression.tree(), holds).0
    }

    /// The same as one of several that "and" joins.
    pub(super) fn condition(self, expression: &Expression, holds: bool) -> Wording {
        match self.statement(expression.tree(), holds) {
            (test, Precedence::Cases) => formula!["(", test, ")"],
            (test, _) if has_alternatives(expression.tree(), holds) => formula!["(", test, ")"],
            (test, _) => test,
        }
    }

    /// `node` where only a part with at least `precedence` may stand without brackets.
    fn within(self, node: &Node, precedence: Precedence) -> Wording {
        bracketed(self.value(node), precedence)
    }

    fn value(self, node: &Node) -> Term {
        match node {
            _ if is_test(node) => self.statement(node, true),
            Node::Number(number) => {
                (self.name(*number).unwrap_or(&number.to_string()).wording(), Precedence::Whole)
            }
            Node::Variable { name, .. } => (name.wording(), Precedence::Whole),
            Node::Negative(operand) => {
                (formula!["−", self.within(operand, Precedence::Power)], Precedence::Sum)
            }
            Node::Binary(left, operator, right) => self.arithmetic(left, *operator, right),
            Node::Call { name, arguments, .. } => {
                self.call(name, arguments, |branch| self.value(branch))
            }
            Node::Not(_) => self.statement(node, true),
        }
    }

    fn arithmetic(self, left: &Node, operator: Operator, right: &Node) -> Term {
        let sides = |before, after| (self.within(left, before), self.within(right, after));
        let joined = |sign: &str, before, after| {
            let (left, right) = sides(before, after);
            Wording::Formula(vec![left, sign.wording(), right])
        };
        match (operator, right) {
            (Operator::Power, Node::Number(exponent)) if self.name(*exponent).is_none() => {
                let digits = exponent.to_string().into_bytes().into_iter();
                let raised: String =
                    digits.map(|digit| SUPERSCRIPTS[usize::from(digit - b'0')]).collect();
                (formula![self.within(left, Precedence::Whole), raised], Precedence::Power)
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
            (Operator::Quotient, _) => {
                let fraction = joined("/", Precedence::Product, Precedence::Power);
                (say!("formula-floor", fraction), Precedence::Whole)
            }
            (Operator::Remainder, _) => {
                let (number, divisor) = sides(Precedence::Product, Precedence::Power);
                (say!("formula-remainder", number, divisor), Precedence::Division)
            }
            (Operator::Minus, Node::Call { name, arguments, .. })
                if name == "lastvisit" && is_variable(left, "step") =>
            {
                (say!("formula-steps-since", cell = self.cell(arguments)), Precedence::Sum)
            }
            (Operator::Minus, _) => {
                (joined(" − ", Precedence::Sum, Precedence::Product), Precedence::Sum)
            }
            _ => (joined(" + ", Precedence::Sum, Precedence::Product), Precedence::Sum),
        }
    }

    /// `branch` words the two results of an `if`.
    fn call(self, name: &str, arguments: &[Node], branch: impl Fn(&Node) -> Term) -> Term {
        match (name, arguments) {
            ("abs", [operand]) => {
                (formula!["|", self.within(operand, Precedence::Logic), "|"], Precedence::Whole)
            }
            ("if", [test, then, otherwise]) => {
                let test = bracketed(self.statement(test, true), Precedence::Logic);
                let then = bracketed(branch(then), Precedence::Logic);
                (say!("formula-if", test, then, otherwise = branch(otherwise).0), Precedence::Cases)
            }
            ("visited", _) => {
                (say!("formula-visits", cell = self.cell(arguments)), Precedence::Product)
            }
            ("lastvisit", _) => {
                (say!("formula-last-visit", cell = self.cell(arguments)), Precedence::Product)
            }
            ("earlier", [terms]) => {
                let term = match terms {
                    Node::Number(1) if self.name(1).is_none() => say!("formula-last-term"),
                    Node::Number(2) if self.name(2).is_none() => say!("formula-term-before-last"),
                    _ => say!("formula-earlier", count = self.within(terms, Precedence::Whole)),
                };
                (term, Precedence::Product)
            }
            ("xof" | "yof", [square]) => {
                let square = self.within(square, Precedence::Product);
                (say!("formula-coordinate", axis = &name[..1], square), Precedence::Product)
            }
            _ => {
                let each = arguments.iter().map(|node| self.within(node, Precedence::Logic));
                (formula![name, "(", list(each, Joint::Comma), ")"], Precedence::Whole)
            }
        }
    }

    /// The cell whose x and y are `arguments`.
    fn cell(self, arguments: &[Node]) -> Wording {
        let [x, y] = [0, 1].map(|index| self.within(&arguments[index], Precedence::Logic));
        say!("formula-cell", x, y)
    }

    /// The statement that `node` is not 0, or with `holds` false that it is.
    fn statement(self, node: &Node, holds: bool) -> Term {
        let either = |[name, denial]: [&'static str; 2]| if holds { name } else { denial };
        let side = |node| self.within(node, Precedence::Division);
        if let Some((cell, is_visited)) = visit_test(node) {
            let name = if is_visited == holds { "test-visited" } else { "test-not-visited" };
            return (say!(name, cell = self.cell(cell)), Precedence::Comparison);
        }
        let test = match node {
            Node::Not(operand) => return self.statement(operand, !holds),
            Node::Binary(left, operator @ (Operator::And | Operator::Or), right) => {
                let name =
                    if (*operator == Operator::And) == holds { "test-and" } else { "test-or" };
                let chained = matches!(&**left, Node::Binary(_, inner, _) if inner == operator);
                let first = if chained { Precedence::Logic } else { Precedence::Comparison };
                let first = bracketed(self.statement(left, holds), first);
                let next = bracketed(self.statement(right, holds), Precedence::Comparison);
                return (Wording::List(vec![first, next], Joint::Message(name)), Precedence::Logic);
            }
            Node::Binary(left, operator, right) if is_test(node) => {
                formula![side(left), format!(" {} ", comparison(*operator, holds)), side(right)]
            }
            Node::Call { name, arguments, .. } if name == "if" => {
                return self.call(name, arguments, |branch| self.statement(branch, holds));
            }
            Node::Call { name, arguments, .. } if name == "isprime" => {
                say!(either(["test-prime", "test-not-prime"]), number = side(&arguments[0]))
            }
            Node::Call { name, arguments, .. } if name == "listed" => {
                say!(either(["test-listed", "test-not-listed"]), number = side(&arguments[0]))
            }
            Node::Call { arguments, .. } if is_test(node) => {
                say!(either(["test-square", "test-not-square"]), number = side(&arguments[0]))
            }
            Node::Variable { name, .. } if name == "prime" => {
                say!(either(["test-own-prime", "test-own-not-prime"]))
            }
            Node::Variable { name, .. } if name == "coprime" => {
                say!(either(["test-coprime", "test-not-coprime"]))
            }
            Node::Binary(left, Operator::Remainder, right)
                if **right == Node::Number(2) && self.name(2).is_none() =>
            {
                say!(either(["test-odd", "test-even"]), number = side(left))
            }
            _ => formula![side(node), format!(" {} 0", comparison(Operator::Unequal, holds))],
        };
        (test, Precedence::Comparison)
    }
}

/// The x and y of a cell, and whether it is visited, if that is all that `node` tests.
fn visit_test(node: &Node) -> Option<(&[Node], bool)> {
    let (call, test) = match node {
        Node::Binary(call, operator, zero) if **zero == Node::Number(0) => (&**call, *operator),
        call => (call, Operator::Unequal),
    };
    let Node::Call { name, arguments, .. } = call else { return None };
    match (name.as_str(), test) {
        ("visited", Operator::Unequal | Operator::Greater) | ("lastvisit", Operator::AtLeast) => {
            Some((arguments, true))
        }
        ("visited", Operator::Equal) | ("lastvisit", Operator::Less) => Some((arguments, false)),
        _ => None,
    }
}

fn bracketed((part, own): Term, precedence: Precedence) -> Wording {
    if own < precedence { formula!["(", part, ")"] } else { part }
}

pub(super) fn is_variable(node: &Node, wanted: &str) -> bool {
    matches!(node, Node::Variable { name, .. } if name == wanted)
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
    match node {
        Node::Call { name, .. } => ["isprime", "issquare", "listed"].contains(&name.as_str()),
        Node::Variable { name, .. } => name == "prime" || name == "coprime",
        _ => node.is_truth(),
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
    use super::Phrase;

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
            assert_eq!(super::Notation::PLAIN.formula(&text.parse().unwrap()).english(), expected);
        }
        let tests = [
            ("!isprime(n)", "n is not prime"),
            ("!visited(x, y + 1)", "(x, y + 1) has not been visited"),
            ("!(lastvisit(x, y) < 0)", "(x, y) has been visited"),
            ("gcd(n, earlier(2)) > 1", "gcd(n, the term before last) > 1"),
            ("!(x < 3 && n % 5)", "x ≥ 3 or n mod 5 = 0"),
            ("(x || y) && n != 4 && y", "(x ≠ 0 or y ≠ 0) and n ≠ 4 and y ≠ 0"),
            ("if(step % 2, length == 5, x)", "length = 5 if step is odd, else x ≠ 0"),
        ];
        for (text, expected) in tests {
            assert_eq!(
                super::Notation::PLAIN.test(&text.parse().unwrap(), true).english(),
                expected
            );
        }
    }
}
