//! The notation in which the table declares an option.

use std::ops::RangeInclusive;

/// Borrows a field of the settings: `(style.fps)`, or `(radius of Distance | Place)` for one that
/// only those jobs have. It gives `None` under any other job.
macro_rules! field {
    ($settings:ident, ($($field:ident).+)) => { Some(&$settings.$($field).+) };
    (mut $settings:ident, ($($field:ident).+)) => { Some(&mut $settings.$($field).+) };
    ($settings:ident, ($field:ident of $($job:ident)|+)) => {
        match &$settings.job {
            $(Job::$job(job) => Some(&job.$field),)+
            _ => None,
        }
    };
    (mut $settings:ident, ($field:ident of $($job:ident)|+)) => {
        match &mut $settings.job {
            $(Job::$job(job) => Some(&mut job.$field),)+
            _ => None,
        }
    };
}

/// Declares an option: its name, placeholder and help; its [`field!`]; how that is read and written;
/// and any other fields of `OptionInfo`. The reading and writing is one of:
///
/// - `is switch`
/// - `is one of ENUM`
/// - `is count LOWEST, HIGHEST`
/// - `is each KIND`, for an option that repeats
/// - `is KIND, |text| READ, |held| WRITE`
macro_rules! option {
    ($name:ident $help:literal, $field:tt is switch $(, $more:ident: $is:expr)* $(,)?) => {
        option!($name "" $help, $field is Switch,
            |word| text::switch(word)?, |is_on| Some(spell(is_on)) $(, $more: $is)*)
    };
    ($name:ident $placeholder:literal $help:literal,
     $field:tt is one of $choice:ty $(, $more:ident: $is:expr)* $(,)?) => {
        option!($name $placeholder $help, $field is Choice,
            |word| <$choice>::named(word)?.into(),
            |value| Option::<$choice>::from(*value).map(|value| value.name().to_owned()),
            choices: <$choice>::names $(, $more: $is)*)
    };
    ($name:ident $placeholder:literal $help:literal,
     $field:tt is count $lowest:expr, $highest:expr $(, $more:ident: $is:expr)* $(,)?) => {
        option!($name $placeholder $help, $field is WholeNumber,
            |word| text::count(word, $lowest, $highest)?.into(),
            |count| Option::<u64>::from(*count).map(spell),
            range: |_| whole($lowest..=$highest) $(, $more: $is)*)
    };
    ($name:ident $placeholder:literal $help:literal, $field:tt is each $kind:ident $(,)?) => {
        OptionInfo {
            repeats: true,
            read: |settings, text| {
                if let Some(list) = field!(mut settings, $field) {
                    list.push(text.parse()?);
                }
                Ok(())
            },
            write: |settings| field!(settings, $field).into_iter().flatten().map(spell).collect(),
            ..OptionInfo::new(OptionName::$name, $placeholder, $help, OptionKind::$kind)
        }
    };
    ($name:ident $placeholder:literal $help:literal,
     $field:tt is $kind:ident, |$text:ident| $read:expr, |$held:ident| $write:expr
     $(, $more:ident: $is:expr)* $(,)?) => {
        OptionInfo {
            read: |settings, $text| {
                let value = $read;
                if let Some(field) = field!(mut settings, $field) {
                    *field = value;
                }
                Ok(())
            },
            write: |settings| field!(settings, $field).and_then(|$held| $write).into_iter().collect(),
            $($more: $is,)*
            ..OptionInfo::new(OptionName::$name, $placeholder, $help, OptionKind::$kind)
        }
    };
}

pub(super) use {field, option};

/// The range of an option that takes whole numbers.
pub(super) fn whole(range: RangeInclusive<u64>) -> Option<RangeInclusive<f64>> {
    Some(*range.start() as f64..=*range.end() as f64)
}
