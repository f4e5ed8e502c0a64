//! The number theory behind keys and filters.

use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::base::monitor::make_room;
use crate::base::option_name::OptionName;
use crate::base::words::grouped;

/// A stream is listed from its beginning, 4 bytes a cell, so it has to end somewhere.
const LONGEST_STREAM: usize = 100_000_000;

/// The prime factors of `number` with their powers. 0 and 1 have none.
pub(super) fn factors(number: u64) -> impl Iterator<Item = (u64, u8)> {
    let found = machine_factor::factorize(number.max(2));
    let length = if number < 2 { 0 } else { found.len };
    found.factors.into_iter().zip(found.powers).take(length)
}

pub(super) fn is_prime(number: u64) -> bool {
    number >= 2 && machine_prime::is_prime(number)
}

/// How many divisors `number` has. 0 counts as having none.
pub(super) fn divisor_count(number: u64) -> u64 {
    if number == 0 { 0 } else { factors(number).map(|(_, power)| u64::from(power) + 1).product() }
}

/// The digits of `number`, from the last. 0 has one.
#[inline]
pub(super) fn digits(number: u64, base: u64) -> impl Iterator<Item = u64> {
    let mut left = Some(number);
    std::iter::from_fn(move || {
        let number = left?;
        // Dividing by a constant is several times quicker.
        let higher = if base == 10 { number / 10 } else { number / base };
        left = (higher > 0).then_some(higher);
        Some(number - higher * base)
    })
}

/// The digit at `index` of 0 1 2 … 9 1 0 1 1 ….
pub(super) fn digit_at(index: u64) -> u64 {
    let (mut index, mut first, mut count, mut width) = (u128::from(index), 0, 10, 1);
    while index >= count * width {
        index -= count * width;
        first += count;
        (count, width) = (first * 9, width + 1);
    }
    ((first + index / width) / 10_u128.pow((width - 1 - index % width) as u32) % 10) as u64
}

/// The streams of values that cells may hold.
#[derive(Default)]
pub(super) struct Streams {
    prime_factors: Stream,
    divisors: Stream,
}

impl Streams {
    /// The value at `index` of 1, then the prime factors of 2, 3, 4, … with repeats.
    pub(super) fn prime_factor_at(&mut self, index: u64) -> Result<u64> {
        self.prime_factors.at(index, |number, values| {
            if number == 1 {
                values.push(1);
            }
            for (prime, power) in factors(number) {
                values.extend(std::iter::repeat_n(prime as u32, power.into()));
            }
        })
    }

    /// The value at `index` of the divisors of 1, 2, 3, ….
    pub(super) fn divisor_at(&mut self, index: u64) -> Result<u64> {
        self.divisors.at(index, |number, values| {
            values.push(1);
            for (prime, power) in factors(number) {
                let known = values.len();
                for lower in 0..known * usize::from(power) {
                    values.push(values[lower] * prime as u32);
                }
            }
        })
    }

    pub(super) fn bytes(&self) -> u64 {
        4 * (self.prime_factors.values.capacity() + self.divisors.values.capacity()) as u64
    }
}

/// The values that 1, 2, 3, … give, each number's in rising order, listed as far as needed.
#[derive(Default)]
struct Stream {
    values: Vec<u32>,
    listed: u64,
}

impl Stream {
    fn at(&mut self, index: u64, list: impl Fn(u64, &mut Vec<u32>)) -> Result<u64> {
        if index >= LONGEST_STREAM as u64 {
            let limit = grouped(LONGEST_STREAM as u64);
            return Err(Error::request(message![
                format!("this stream's limit is the first {limit} squares, and the walk left them"),
                "; lower ",
                OptionName::Start,
                " or ",
                OptionName::MaxSteps,
            ]));
        }
        let mut row = Vec::new();
        while self.values.len() <= index as usize {
            self.listed += 1;
            row.clear();
            list(self.listed, &mut row);
            row.sort_unstable();
            make_room(&mut self.values, row.len())?;
            self.values.extend(&row);
        }
        Ok(self.values[index as usize].into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn divisors_by_trial(number: u64) -> u64 {
        let lower = (1..=number.isqrt()).filter(|divisor| number.is_multiple_of(*divisor));
        lower.map(|divisor| if divisor * divisor == number { 1 } else { 2 }).sum()
    }

    #[test]
    fn divisor_counts_and_primes_agree_with_trial_division() {
        let squares_and_cubes =
            [1_000_003 * 1_000_003, 10_007 * 10_007 * 10_007, 1009 * 1009 * 1013];
        let far = 1_000_000_000_000..1_000_000_000_040;
        for number in (0..20_000).chain(far).chain(squares_and_cubes) {
            let expected = divisors_by_trial(number);
            assert_eq!(divisor_count(number), expected, "{number}");
            assert_eq!(is_prime(number), expected == 2, "{number}");
        }
    }

    #[test]
    fn the_digit_stream_spells_out_the_numbers() {
        let spelled: String = (0..1_200).map(|number: u32| number.to_string()).collect();
        for (index, digit) in spelled.bytes().enumerate() {
            assert_eq!(digit_at(index as u64), u64::from(digit - b'0'));
        }
    }
}
