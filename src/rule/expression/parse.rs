//! The grammar of expressions, with PARI's precedence. One token decides each rule, so the parser
//! never backs up, and an error stands where it was found.

use winnow::ascii::{digit1, multispace0};
use winnow::combinator::{alt, fail, opt, preceded};
use winnow::error::ContextError;
use winnow::stream::{Location, Stream};
use winnow::token::{one_of, take_while};
use winnow::{LocatingSlice, Parser, Stateful};

use super::operators::Operator::{self, *};
use super::tree::{Node, pointing};
use crate::base::error;
use crate::base::limits;

/// The text that is left, and how deeply it is nested.
type Input<'a> = Stateful<LocatingSlice<&'a str>, usize>;
type Result<T> = winnow::Result<T, ContextError<&'static str>>;
type Level = fn(&mut Input<'_>) -> Result<Node>;

const COMPARISONS: &[(&str, Operator)] =
    &[("==", Equal), ("!=", Unequal), ("<=", AtMost), (">=", AtLeast), ("<", Less), (">", Greater)];

/// What other languages write, with what to write here.
const FOREIGN: &[(&str, &str)] = &[
    ("/", "write `\\` for the whole quotient, or multiply out: a/b < c is a < b*c"),
    ("//", "write `\\` for the whole quotient"),
    ("**", "write `^` for a power"),
    ("=", "write `==` to compare"),
    ("<>", "write `!=`"),
    ("&", "write `&&`, or bitand(a, b)"),
    ("|", "write `||`"),
    ("<<", "write a * 2^b"),
    (">>", "write a \\ 2^b"),
    (".", "values are whole numbers; multiply out the fractions"),
    ("and", "write `&&`"),
    ("or", "write `||`"),
    ("not", "write `!`, with brackets around what it denies"),
    ("mod", "write `%`"),
    ("if", "write if(test, a, b)"),
    ("?", "write if(test, a, b)"),
    ("true", "write 1 for true"),
    ("false", "write 0 for false"),
];

pub(super) fn tree(text: &str) -> error::Result<Node> {
    let mut whole = |input: &mut Input<'_>| {
        let tree = logical(input)?;
        match input.chars().next() {
            None => Ok(tree),
            Some(')') => refuse(input, "this bracket was never opened"),
            Some(',') => refuse(input, "only one expression is wanted here"),
            Some(_) => refuse(input, "an operator is missing here, such as `*`"),
        }
    };
    whole.parse(Stateful { input: LocatingSlice::new(text), state: 0 }).map_err(|error| {
        pointing(text, error.offset(), *error.inner().context().next().unwrap_or(&"wrong syntax"))
    })
}

fn refuse<T>(input: &mut Input<'_>, problem: &'static str) -> Result<T> {
    fail.context(problem).parse_next(input)
}

/// Skips spaces, and takes `symbol` if it is next.
fn takes(input: &mut Input<'_>, symbol: &'static str) -> Result<bool> {
    Ok(preceded(multispace0, opt(symbol)).parse_next(input)?.is_some())
}

fn operator(
    input: &mut Input<'_>,
    operators: &[(&'static str, Operator)],
) -> Result<Option<Operator>> {
    for (symbol, operator) in operators {
        if takes(input, symbol)? {
            return Ok(Some(*operator));
        }
    }
    Ok(None)
}

fn word<'a>(input: &mut Input<'a>) -> Result<&'a str> {
    let first = one_of(('a'..='z', 'A'..='Z'));
    (first, take_while(0.., ('a'..='z', 'A'..='Z', '0'..='9', '_'))).take().parse_next(input)
}

/// Fails with advice if another language's token is next.
fn refuse_foreign(input: &mut Input<'_>) -> Result<()> {
    let start = input.checkpoint();
    let symbols = take_while(1.., ('/', '*', '=', '<', '>', '&', '|', '.', '?'));
    let token = opt(alt((word, symbols))).parse_next(input)?.unwrap_or("");
    input.reset(&start);
    match FOREIGN.iter().find(|(foreign, _)| foreign.eq_ignore_ascii_case(token)) {
        Some((_, advice)) => refuse(input, advice),
        None => Ok(()),
    }
}

/// Operands of `level`, joined from the left by `operators`.
fn chain(
    input: &mut Input<'_>,
    mut left: Node,
    operators: &[(&'static str, Operator)],
    level: Level,
) -> Result<Node> {
    while let Some(operator) = operator(input, operators)? {
        left = Node::Binary(left.into(), operator, level(input)?.into());
    }
    Ok(left)
}

fn nested(input: &mut Input<'_>, level: Level) -> Result<Node> {
    if input.state == limits::BRACKETS {
        return refuse(input, "the limit is 64 levels of nesting");
    }
    input.state += 1;
    let node = level(input)?;
    input.state -= 1;
    Ok(node)
}

fn logical(input: &mut Input<'_>) -> Result<Node> {
    let first = comparison(input)?;
    let joiner = if input.starts_with("&&") { ("&&", And) } else { ("||", Or) };
    let all = chain(input, first, &[joiner], comparison)?;
    if input.starts_with("&&") || input.starts_with("||") {
        return refuse(input, "languages disagree on `&&` mixed with `||`; add brackets");
    }
    Ok(all)
}

fn comparison(input: &mut Input<'_>) -> Result<Node> {
    let left = sum(input)?;
    let Some(operator) = operator(input, COMPARISONS)? else { return Ok(left) };
    let right = sum(input)?;
    if COMPARISONS.iter().any(|(symbol, _)| input.starts_with(symbol)) {
        return refuse(input, "comparisons do not chain; write a < b && b < c");
    }
    Ok(Node::Binary(left.into(), operator, right.into()))
}

fn sum(input: &mut Input<'_>) -> Result<Node> {
    let first = product(input)?;
    chain(input, first, &[("+", Plus), ("-", Minus)], product)
}

fn product(input: &mut Input<'_>) -> Result<Node> {
    let first = signed(input)?;
    chain(input, first, &[("*", Times), ("\\", Quotient), ("%", Remainder)], signed)
}

fn signed(input: &mut Input<'_>) -> Result<Node> {
    if takes(input, "-")? {
        return Ok(Node::Negative(nested(input, signed)?.into()));
    }
    if takes(input, "+")? {
        return nested(input, signed);
    }
    let base = operand(input)?;
    if takes(input, "^")? {
        return Ok(Node::Binary(base.into(), Power, nested(input, signed)?.into()));
    }
    refuse_foreign(input)?;
    Ok(base)
}

fn operand(input: &mut Input<'_>) -> Result<Node> {
    if takes(input, "!")? {
        let level = if input.trim_start().starts_with(['-', '+']) { signed } else { operand };
        return Ok(Node::Not(nested(input, level)?.into()));
    }
    if takes(input, "(")? {
        let inside = nested(input, logical)?;
        return close(input).map(|()| inside);
    }
    if input.starts_with(|letter: char| letter.is_ascii_digit()) {
        let number =
            digit1.parse_to().context("this number overflows 64 bits").parse_next(input)?;
        if input.starts_with(['e', 'E']) {
            return refuse(input, "write a power of ten as 10^6, and a product with `*`");
        }
        return Ok(Node::Number(number));
    }
    if !input.get(..2).is_some_and(|start| start.eq_ignore_ascii_case("if")) {
        refuse_foreign(input)?;
    }
    let at = input.current_token_start();
    let name = word.context("a number, a name or `(` is missing here").parse_next(input)?;
    let name = name.to_ascii_lowercase();
    if !takes(input, "(")? {
        return Ok(Node::Variable { name, at });
    }
    let mut arguments = vec![nested(input, logical)?];
    while takes(input, ",")? {
        arguments.push(nested(input, logical)?);
    }
    close(input).map(|()| Node::Call { name, at, arguments })
}

fn close(input: &mut Input<'_>) -> Result<()> {
    if takes(input, ")")? { Ok(()) } else { refuse(input, "an operator or `)` is missing here") }
}
