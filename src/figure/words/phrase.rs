//! What all phrases share: how a value names its message, and numbers, counts and lists.

use crate::figure::language::{Joint, Language, Wording};

/// A space at which no line breaks.
pub(super) const TIE: char = '\u{a0}';

/// The message with this name in `assets/messages/en.ftl`, and its arguments, each a [`Phrase`].
/// An argument that is a variable of its own name needs no `=`.
macro_rules! say {
    (@value $argument:ident) => { &$argument };
    (@value $argument:ident $value:expr) => { &$value };
    ($name:expr $(, $argument:ident $(= $value:expr)?)* $(,)?) => {
        $crate::figure::language::Wording::Message($name.into(), vec![$((
            stringify!($argument),
            Phrase::wording(say!(@value $argument $($value)?)),
        )),*])
    };
}

pub(super) use say;

/// A value that can be put into words.
pub(crate) trait Phrase {
    /// Its message, with the arguments.
    fn wording(&self) -> Wording;

    /// Its words in a picture. A no-break space joins those that must stay on one line.
    fn words(&self, language: &Language) -> String {
        language.say(&self.wording())
    }

    /// Its words anywhere else, with plain spaces.
    fn text(&self, language: &Language) -> String {
        match self.wording() {
            Wording::Text(own) => own,
            wording => language.say(&wording).replace(TIE, " "),
        }
    }

    /// The same for the command's own output, which has one language.
    fn english(&self) -> String {
        self.text(&Language::ENGLISH)
    }
}

impl Phrase for Wording {
    fn wording(&self) -> Wording {
        self.clone()
    }
}

impl<T: Phrase + ?Sized> Phrase for &T {
    fn wording(&self) -> Wording {
        T::wording(self)
    }
}

impl<T: Phrase> Phrase for Box<T> {
    fn wording(&self) -> Wording {
        T::wording(self)
    }
}

impl<T: Phrase> Phrase for Option<T> {
    fn wording(&self) -> Wording {
        self.as_ref().map_or(Wording::NOTHING, T::wording)
    }
}

/// Text stays as it is.
impl Phrase for str {
    fn wording(&self) -> Wording {
        Wording::Text(self.to_owned())
    }
}

impl Phrase for String {
    fn wording(&self) -> Wording {
        self.as_str().wording()
    }
}

/// A whole number is a count, whose digits are grouped. [`plain`] is for one that is a name.
macro_rules! counts {
    ($($kind:ty),+) => {
        $(impl Phrase for $kind {
            fn wording(&self) -> Wording {
                Wording::Count(*self as i128)
            }
        })+
    };
}

counts!(u64, i64, usize);

/// A fraction has one decimal place.
impl Phrase for f64 {
    fn wording(&self) -> Wording {
        Wording::Tenths((10.0 * self).round() as i64)
    }
}

/// `-2015` as `−2015`, for a square's number or any other that is no count.
pub(crate) fn plain(number: impl ToString) -> Wording {
    Wording::Text(number.to_string().replace('-', "−"))
}

pub(crate) fn list(items: impl IntoIterator<Item = impl Phrase>, joint: Joint) -> Wording {
    Wording::List(items.into_iter().map(|item| item.wording()).collect(), joint)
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
    /// `count` with this unit.
    pub(super) fn amount(self, count: impl Phrase) -> Wording {
        match self {
            Self::Move => say!("count-moves", count),
            Self::Square => say!("count-squares", count),
            Self::Start => say!("count-starts", count),
            Self::Step => say!("count-steps", count),
            Self::Visit => say!("count-visits", count),
            Self::Walk => say!("count-walks", count),
        }
    }
}

/// So many of a unit: `2,015 steps`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Count(pub(crate) u64, pub(crate) Unit);

impl Phrase for Count {
    fn wording(&self) -> Wording {
        self.1.amount(self.0)
    }
}

/// The letter of the panel at `index`: `A` to `Z`, and then `AA` and on.
pub(crate) fn letter(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    if index < 26 { last.to_string() } else { format!("{}{last}", letter(index / 26 - 1)) }
}
