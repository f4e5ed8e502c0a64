//! The binary operators, and arithmetic that fails where it would wrap.

use crate::base::error::Error;

/// A number, or why there is none. The box lets it come back in two registers.
pub(super) type Evaluated = Result<i64, Box<Error>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Operator {
    Power,
    Times,
    Quotient,
    Remainder,
    Plus,
    Minus,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    And,
    Or,
}

#[cold]
pub(super) fn fault(problem: &str) -> Evaluated {
    Err(Box::new(Error::request(problem)))
}

/// The result of a checked operation.
#[inline]
pub(super) fn fitted(result: Option<i64>) -> Evaluated {
    match result {
        Some(value) => Ok(value),
        None => fault("a value overflows 64 bits; keep it smaller, for example with %"),
    }
}

#[cold]
fn division_by_zero() -> Evaluated {
    fault("division by zero; guard it with if(test, a, b)")
}

pub(super) fn quotient(dividend: i64, divisor: i64) -> Evaluated {
    if divisor == 0 { division_by_zero() } else { fitted(dividend.checked_div_euclid(divisor)) }
}

pub(super) fn remainder(dividend: i64, divisor: i64) -> Evaluated {
    // Only the quotient of i64::MIN by -1 wraps; its remainder is truly 0.
    if divisor == 0 { division_by_zero() } else { Ok(dividend.wrapping_rem_euclid(divisor)) }
}

pub(super) fn power(base: i64, exponent: i64) -> Evaluated {
    match (base, exponent) {
        (1, _) | (_, 0) => Ok(1),
        (-1, _) => Ok(if exponent % 2 == 0 { 1 } else { -1 }),
        (_, ..0) => fault("a negative power is no whole number; keep the exponent from 0 up"),
        (0, _) => Ok(0),
        _ => fitted(u32::try_from(exponent).ok().and_then(|exponent| base.checked_pow(exponent))),
    }
}
