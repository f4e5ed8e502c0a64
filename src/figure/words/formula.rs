//! An expression as a formula that a reader who writes no PARI/GP can follow.

use crate::rule::expression::{FUNCTIONS, Node, Operator};
use crate::rule::{Expression, about_variable};

/// Names that need no explaining.
const FAMILIAR: [&str; 11] =
    ["x", "y", "if", "abs", "min", "max", "gcd", "isprime", "issquare", "prime", "coprime"];
const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// How tightly a part holds together, from the loosest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Grip {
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

/// `2*x^2 - n%7` as `2x² − (n mod 7)`.
pub(super) fn of(expression: &Expression) -> String {
    within(expression.tree(), Grip::Logic)
}

/// The statement that `expression` is not 0, or with `holds` false that it is.
pub(super) fn test(expression: &Expression, holds: bool) -> String {
    statement(expression.tree(), holds).0
}

/// Whether its value is always 1 or 0.
pub(super) fn is_test(node: &Node) -> bool {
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

/// What the names in `expressions` stand for.
pub(super) fn glossary<'a>(expressions: impl Iterator<Item = &'a Expression>) -> Vec<String> {
    let mut lines = Vec::new();
    for expression in expressions {
        expression.tree().visit(&mut |node| {
            let meaning = match node {
                Node::Variable { name, .. } | Node::Call { name, .. }
                    if FAMILIAR.contains(&name.as_str()) =>
                {
                    None
                }
                Node::Variable { name, .. } => about_variable(name).map(|about| (name, about)),
                Node::Call { name, .. } => {
                    let function = FUNCTIONS.iter().find(|function| function.name() == name);
                    function.map(|function| (name, function.about))
                }
                _ => None,
            };
            let Some((name, about)) = meaning else { return };
            let line = format!("{name}: {}", about.split(';').next().unwrap_or(about));
            if !lines.contains(&line) {
                lines.push(line);
            }
        });
    }
    lines
}

/// `node` where only a part with at least `grip` may stand without brackets.
fn within(node: &Node, grip: Grip) -> String {
    bracketed(value(node), grip)
}

fn bracketed((text, own): (String, Grip), grip: Grip) -> String {
    if own < grip { format!("({text})") } else { text }
}

fn value(node: &Node) -> (String, Grip) {
    match node {
        _ if is_test(node) => statement(node, true),
        Node::Number(number) => (number.to_string(), Grip::Whole),
        Node::Variable { name, .. } => (name.clone(), Grip::Whole),
        Node::Negative(operand) => (format!("−{}", within(operand, Grip::Power)), Grip::Sum),
        Node::Binary(left, operator, right) => arithmetic(left, *operator, right),
        Node::Call { name, arguments, .. } => call(name, arguments, value),
        Node::Not(_) => statement(node, true),
    }
}

fn arithmetic(left: &Node, operator: Operator, right: &Node) -> (String, Grip) {
    let joined =
        |sign, before, after| format!("{}{sign}{}", within(left, before), within(right, after));
    match (operator, right) {
        (Operator::Power, Node::Number(exponent)) => {
            let digits = exponent.to_string().into_bytes().into_iter();
            let raised: String =
                digits.map(|digit| SUPERSCRIPTS[usize::from(digit - b'0')]).collect();
            (within(left, Grip::Whole) + &raised, Grip::Power)
        }
        (Operator::Power, _) => (joined("^", Grip::Whole, Grip::Whole), Grip::Power),
        (Operator::Times, _) => {
            let factor = within(right, Grip::Power);
            let is_letter = factor.chars().take_while(char::is_ascii_alphanumeric).count() == 1
                && factor.starts_with(char::is_alphabetic);
            let sign = if matches!(left, Node::Number(_)) && is_letter { "" } else { "·" };
            (joined(sign, Grip::Product, Grip::Power), Grip::Product)
        }
        (Operator::Quotient, _) => {
            (format!("floor({})", joined("/", Grip::Product, Grip::Power)), Grip::Whole)
        }
        (Operator::Remainder, _) => (joined(" mod ", Grip::Product, Grip::Power), Grip::Division),
        (Operator::Minus, _) => (joined(" − ", Grip::Sum, Grip::Product), Grip::Sum),
        _ => (joined(" + ", Grip::Sum, Grip::Product), Grip::Sum),
    }
}

/// `branch` words the two results of an `if`.
fn call(
    name: &str,
    arguments: &[Node],
    branch: impl Fn(&Node) -> (String, Grip),
) -> (String, Grip) {
    match (name, arguments) {
        ("abs", [operand]) => (format!("|{}|", within(operand, Grip::Logic)), Grip::Whole),
        ("if", [test, then, otherwise]) => {
            let test = bracketed(statement(test, true), Grip::Logic);
            let then = bracketed(branch(then), Grip::Logic);
            (format!("{then} if {test}, else {}", branch(otherwise).0), Grip::Cases)
        }
        _ => {
            let each: Vec<String> =
                arguments.iter().map(|node| within(node, Grip::Logic)).collect();
            (format!("{name}({})", each.join(", ")), Grip::Whole)
        }
    }
}

/// The statement that `node` is not 0, or with `holds` false that it is.
fn statement(node: &Node, holds: bool) -> (String, Grip) {
    let is = if holds { "is" } else { "is not" };
    let side = |node| within(node, Grip::Division);
    let text = match node {
        Node::Not(operand) => return statement(operand, !holds),
        Node::Binary(left, operator @ (Operator::And | Operator::Or), right) => {
            let word = if (*operator == Operator::And) == holds { "and" } else { "or" };
            let chained = matches!(&**left, Node::Binary(_, inner, _) if inner == operator);
            let first = if chained { Grip::Logic } else { Grip::Comparison };
            let left = bracketed(statement(left, holds), first);
            let right = bracketed(statement(right, holds), Grip::Comparison);
            return (format!("{left} {word} {right}"), Grip::Logic);
        }
        Node::Binary(left, operator, right) if is_test(node) => {
            format!("{} {} {}", side(left), comparison(*operator, holds), side(right))
        }
        Node::Call { name, arguments, .. } if name == "if" => {
            return call(name, arguments, |branch| statement(branch, holds));
        }
        Node::Call { name, arguments, .. } if is_test(node) => {
            let kind = if name == "isprime" { "prime" } else { "a perfect square" };
            format!("{} {is} {kind}", side(&arguments[0]))
        }
        Node::Variable { name, .. } if name == "prime" => format!("its number {is} prime"),
        Node::Variable { name, .. } if name == "coprime" => {
            format!("its number {is} coprime to the last")
        }
        Node::Binary(left, Operator::Remainder, right) if **right == Node::Number(2) => {
            format!("{} is {}", side(left), if holds { "odd" } else { "even" })
        }
        _ => format!("{} {} 0", side(node), comparison(Operator::Unequal, holds)),
    };
    (text, Grip::Comparison)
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
            assert_eq!(super::of(&text.parse().unwrap()), expected);
        }
        let tests = [
            ("!isprime(n)", "n is not prime"),
            ("!(x < 3 && n % 5)", "x ≥ 3 or n mod 5 = 0"),
            ("(x || y) && n != 4 && y", "(x ≠ 0 or y ≠ 0) and n ≠ 4 and y ≠ 0"),
            ("if(step % 2, length == 5, x)", "length = 5 if step is odd, else x ≠ 0"),
        ];
        for (text, expected) in tests {
            assert_eq!(super::test(&text.parse().unwrap(), true), expected);
        }
    }
}
