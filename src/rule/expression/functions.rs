//! The functions that an expression may call. A new function is a line of [`FUNCTIONS`].

use num_integer::gcd;

use self::Body::{OfDigits, OfFactors, One, Two};
use super::operators::{Evaluated, fault, fitted};
use crate::rule::arithmetic::{digits, divisor_count, factors, is_prime};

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
    Lookup,
}

pub(crate) struct Function {
    /// The name, and the arguments in brackets.
    pub(crate) usage: &'static str,
    pub(crate) about: &'static str,
    pub(super) body: Body,
}

impl Function {
    pub(crate) fn name(&self) -> &'static str {
        self.usage.split('(').next().unwrap_or_default()
    }
}

const fn function(usage: &'static str, about: &'static str, body: Body) -> Function {
    Function { usage, about, body }
}

pub(crate) static FUNCTIONS: [Function; 23] = [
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
    function("value(n)", "term n of the file given with --values", Body::Lookup),
];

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
