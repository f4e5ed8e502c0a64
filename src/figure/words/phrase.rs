//! What all phrases share: numbers, counts and lists in words.

use crate::base::words::grouped;

/// A space at which no line breaks.
pub(super) const TIE: char = '\u{a0}';

/// A value that can be put into words.
pub(crate) trait Phrase {
    /// Its words in a picture. A no-break space joins those that must stay on one line.
    fn words(&self) -> String;

    /// Its words anywhere else, with plain spaces.
    fn text(&self) -> String {
        self.words().replace(TIE, " ")
    }
}

impl<T: Phrase> Phrase for Option<T> {
    fn words(&self) -> String {
        self.as_ref().map(T::words).unwrap_or_default()
    }

    fn text(&self) -> String {
        self.as_ref().map(T::text).unwrap_or_default()
    }
}

/// What is counted.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Unit {
    Move,
    Square,
    Start,
    Step,
    Visit,
    Walk,
}

impl Unit {
    pub(super) fn noun(self) -> &'static str {
        match self {
            Self::Move => "move",
            Self::Square => "square",
            Self::Start => "start",
            Self::Step => "step",
            Self::Visit => "visit",
            Self::Walk => "walk",
        }
    }

    /// `amount` with this unit.
    pub(super) fn amount(self, amount: i64) -> String {
        format!("{} {}{}", number(amount), self.noun(), if amount == 1 { "" } else { "s" })
    }
}

/// So many of a unit: `2,015 steps`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Count(pub(crate) u64, pub(crate) Unit);

impl Phrase for Count {
    fn words(&self) -> String {
        crate::base::words::counted(self.0, self.1.noun())
    }
}

/// `-2015` as `−2,015`.
pub(crate) fn number(number: i64) -> String {
    format!("{}{}", if number < 0 { "−" } else { "" }, grouped(number.unsigned_abs()))
}

/// `-2015` as `−2015`, for a number that is no count.
pub(super) fn signed(number: i64) -> String {
    format!("{}{}", if number < 0 { "−" } else { "" }, number.unsigned_abs())
}

pub(super) fn step(step: u64) -> String {
    format!("step {}", grouped(step))
}

/// A small count as a word with a capital: `Three`.
pub(super) fn spelled(count: usize) -> String {
    const COUNTS: [&str; 10] =
        ["No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"];
    COUNTS.get(count).map_or_else(|| count.to_string(), |word| (*word).to_owned())
}

/// `A`, `A and B`, `A, B and C`.
pub(super) fn listed(items: impl IntoIterator<Item = String>) -> String {
    match &items.into_iter().collect::<Vec<_>>()[..] {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        one_or_none => one_or_none.concat(),
    }
}

/// The letter of the panel at `index`: `A` to `Z`, and then `AA` and on.
pub(crate) fn letter(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    if index < 26 { last.to_string() } else { format!("{}{last}", letter(index / 26 - 1)) }
}
