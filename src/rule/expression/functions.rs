//! The functions that an expression may call. A new function is a line of [`FUNCTIONS`].

use num_integer::gcd;

use self::Body::{OfCell, OfDigits, OfFactors, OfValues, One, Two};
use super::operators::{Evaluated, fault, fitted};
use crate::base::error::Result;
use crate::base::limits;
use crate::base::words::grouped;
use crate::board::{Cell, Squares};
use crate::rule::arithmetic::{digits, divisor_count, factors, is_prime};
use crate::rule::values::Values;

/// How a call is worked out.
#[derive(Clone, Copy)]
pub(super) enum Body {
    One(fn(i64) -> Evaluated),
    Two(fn(i64, i64) -> Evaluated),
    /// Of the size of a number other than 0. At 0 it is 0.
    OfFactors(fn(u64) -> Option<u64>),
    /// Of the sizes of one number or two, in a base that is 10 unless it is given.
    OfDigits(usize, fn([u64; 2], u64) -> Option<u64>),
    /// Works out only the branch that is taken.
    If,
    /// Looks in the user's file.
    OfValues(fn(&Values, i64) -> Result<i64>),
    /// The square of a cell.
    At,
    /// Of the cell of a square.
    OfCell(fn(Cell) -> i64),
    Visited,
    LastVisit,
    Earlier,
}

impl Body {
    /// Whether it asks about the walk so far, which only a move has.
    pub(super) fn needs_history(self) -> bool {
        matches!(self, Self::Visited | Self::LastVisit | Self::Earlier)
    }

    /// Whether its arguments alone decide it, with no board, file or walk.
    pub(super) fn is_arithmetic(self) -> bool {
        matches!(self, One(_) | Two(_) | OfFactors(_) | OfDigits(..) | Self::If)
    }
}

pub(crate) struct Function {
    /// The name, and the arguments in brackets.
    pub(crate) usage: &'static str,
    pub(crate) about: &'static str,
    pub(super) body: Body,
}

impl Function {
    pub(super) fn named(name: &str) -> Option<&'static Self> {
        FUNCTIONS.iter().find(|function| function.name() == name)
    }

    pub(crate) fn name(&self) -> &'static str {
        self.usage.split('(').next().unwrap_or_default()
    }
}

const fn function(usage: &'static str, about: &'static str, body: Body) -> Function {
    Function { usage, about, body }
}

pub(crate) static FUNCTIONS: [Function; 30] = [
    function("if(test, a, b)", "a if the test is not 0, else b", Body::If),
    function("abs(n)", "n without its sign", One(|n| fitted(n.checked_abs()))),
    function("min(a, b)", "the lower", Two(|a, b| Ok(a.min(b)))),
    function("max(a, b)", "the higher", Two(|a, b| Ok(a.max(b)))),
    function("gcd(a, b)", "the greatest common divisor", Two(common_divisor)),
    function("sqrtint(n)", "the square root, rounded down", One(square_root)),
    function("isprime(n)", "1 for a prime, else 0", One(|n| Ok(is_prime(n.max(0) as u64).into()))),
    function("issquare(n)", "1 for a perfect square, else 0", One(is_square)),
    function("numdiv(n)", "how many divisors", OfFactors(|n| Some(divisor_count(n)))),
    function("sigma(n)", "the sum of the divisors", OfFactors(divisor_sum)),
    function("eulerphi(n)", "how many of 1 to n are coprime to n", OfFactors(totient)),
    function("moebius(n)", "0 if a prime divides n twice, else (-1)^omega(n)", One(moebius)),
    function("omega(n)", "how many different prime factors", OfFactors(different_factors)),
    function("bigomega(n)", "how many prime factors, with repeats", OfFactors(all_factors)),
    function(
        "lpf(n)",
        "the least prime factor; 1 at 1",
        OfFactors(|n| primes(n).min().or(Some(1))),
    ),
    function("gpf(n)", "the greatest prime factor; 1 at 1", OfFactors(greatest_factor)),
    function("hammingweight(n)", "how many ones in binary", One(ones)),
    function("bitand(a, b)", "the bits that both have", Two(|a, b| Ok(a & b))),
    function("bitxor(a, b)", "the bits that just one has", Two(|a, b| Ok(a ^ b))),
    function("sumdigits(n[, base])", "the sum of the digits", OfDigits(1, digit_sum)),
    function("proddigits(n[, base])", "the product of the digits", OfDigits(1, digit_product)),
    function(
        "shareddigits(a, b[, base])",
        "how many different digits both have",
        OfDigits(2, shared_digits),
    ),
    function("value(n)", "term n of the file given with --values", OfValues(Values::get)),
    function("listed(n)", "1 if n is a term of that file, else 0", OfValues(Values::lists)),
    function("at(x, y)", "the cell's square, or -1 off the board", Body::At),
    function("xof(n)", "the x of the square's cell", OfCell(Cell::x)),
    function("yof(n)", "the y of the square's cell", OfCell(Cell::y)),
    function("visited(x, y)", "the cell's visits so far", Body::Visited),
    function("lastvisit(x, y)", "the step of the cell's latest visit, or -1", Body::LastVisit),
    function("earlier(k)", "the square k terms back, or -1 before the start", Body::Earlier),
];

pub(super) fn square_at(squares: Squares, cell: Cell) -> Evaluated {
    if let Some(square) = squares.at(cell) {
        return Ok(square as i64);
    }
    // The board's edges pass through (0, 0), so the signs tell on which side a cell lies.
    if !squares.extent().contains(Cell::new(cell.x.signum(), cell.y.signum())) {
        return Ok(-1);
    }
    let (Cell { x, y }, limit) = (cell, grouped(limits::COORDINATE as u64));
    fault(&format!("({x}, {y}) has no number; the limit is {limit} cells from (0, 0)"))
}

/// `coordinate` of the cell of `square`.
pub(super) fn of_cell(squares: Squares, square: i64, coordinate: fn(Cell) -> i64) -> Evaluated {
    match u64::try_from(square).ok().and_then(|square| squares.find(square)) {
        Some(cell) => Ok(coordinate(cell)),
        None => fault(&format!(
            "{square} is no square of the {}; guard xof and yof with if(test, a, b)",
            squares.described()
        )),
    }
}

/// Passes on the k of `earlier(k)`, if it is within the limit.
#[inline]
pub(super) fn terms_back(terms: i64) -> Evaluated {
    #[cold]
    fn refused(terms: i64) -> Evaluated {
        fault(&format!("earlier(k) takes a k from 1 to {}, not {terms}", grouped(limits::EARLIER)))
    }
    if (1..=limits::EARLIER as i64).contains(&terms) { Ok(terms) } else { refused(terms) }
}

fn common_divisor(a: i64, b: i64) -> Evaluated {
    fitted(gcd(a.unsigned_abs(), b.unsigned_abs()).try_into().ok())
}

fn square_root(n: i64) -> Evaluated {
    n.checked_isqrt().map_or_else(|| fault("sqrtint of a negative number; use abs"), Ok)
}

fn is_square(n: i64) -> Evaluated {
    Ok(n.checked_isqrt().is_some_and(|root| root * root == n).into())
}

fn ones(n: i64) -> Evaluated {
    Ok(n.unsigned_abs().count_ones().into())
}

fn primes(n: u64) -> impl Iterator<Item = u64> {
    factors(n).map(|(prime, _)| prime)
}

fn greatest_factor(n: u64) -> Option<u64> {
    primes(n).max().or(Some(1))
}

fn different_factors(n: u64) -> Option<u64> {
    Some(primes(n).count() as u64)
}

fn all_factors(n: u64) -> Option<u64> {
    Some(factors(n).map(|(_, power)| u64::from(power)).sum())
}

fn divisor_sum(n: u64) -> Option<u64> {
    factors(n).try_fold(1_u64, |sum, (prime, power)| {
        sum.checked_mul((0..=power.into()).map(|exponent| prime.pow(exponent)).sum())
    })
}

fn totient(n: u64) -> Option<u64> {
    Some(primes(n).fold(n, |count, prime| count / prime * (prime - 1)))
}

fn moebius(n: i64) -> Evaluated {
    let signs = factors(n.unsigned_abs()).map(|(_, power)| if power > 1 { 0 } else { -1 });
    Ok(if n == 0 { 0 } else { signs.product() })
}

fn digit_sum([n, _]: [u64; 2], base: u64) -> Option<u64> {
    Some(digits(n, base).sum())
}

fn digit_product([n, _]: [u64; 2], base: u64) -> Option<u64> {
    Some(digits(n, base).product())
}

fn shared_digits([a, b]: [u64; 2], base: u64) -> Option<u64> {
    if base <= u64::BITS.into() {
        let set = |n| digits(n, base).fold(0_u64, |set, digit| set | 1 << digit);
        return Some((set(a) & set(b)).count_ones().into());
    }
    let mut shared: Vec<u64> =
        digits(a, base).filter(|digit| digits(b, base).any(|other| other == *digit)).collect();
    shared.sort_unstable();
    shared.dedup();
    Some(shared.len() as u64)
}
