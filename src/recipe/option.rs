//! What there is to say about one option.

use std::fmt;
use std::ops::RangeInclusive;

use super::command::Command;
use super::settings::Settings;
use crate::base::error::Result;
use crate::base::option_name::OptionName;

/// What an option's value is, and so which control suits it. Every value is given as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OptionKind {
    /// `true` or `false`.
    Switch,
    /// One of the [choices](OptionInfo::choices).
    Choice,
    /// Any of the choices with commas between, or `none`.
    ChoiceList,
    /// A whole number such as `2015` or `1e8`, or one of the choices if there are any.
    WholeNumber,
    /// A number that may have a fraction.
    Decimal,
    /// A count of bytes, such as `5MB`.
    Bytes,
    /// Two whole numbers, as `A..B`.
    Range,
    /// Pixels, or a length with a unit, such as `85mm`.
    Length,
    /// Two lengths, as `WIDTHxHEIGHT`.
    Size,
    /// A colour's name, or `#rrggbb`.
    Color,
    /// Any words.
    Text,
    /// An [`Expression`](crate::Expression), or one of the choices if there are any.
    Expression,
    /// Filters or expressions with commas between, or `none`.
    ExpressionList,
    /// Keys or expressions, each after `min:` or `max:`, with commas between.
    PreferenceList,
    /// One of the choices, a leaper `M,N`, or a compound.
    Piece,
    /// A count, or pieces with spaces between.
    Players,
    /// A square, or a cell such as `(3,-4)`.
    Location,
    /// A [`Place`](crate::Place).
    Place,
    /// A place, with a label after a colon if one is wanted.
    Mark,
    /// The x and y of one or more cells, all with commas between.
    Coordinates,
    /// `NAME=VALUES`.
    Variation,
    /// The name of a file of values.
    File,
    /// One of the choices, the name of a theme file, or a theme as an inline table.
    Theme,
    /// One of the choices, or the name of a file of messages.
    Language,
    /// Any of the choices with commas between, or `none`. Their order counts, and one may come again.
    ChoiceSequence,
}

impl OptionKind {
    /// What joins the parts of a value that a recipe writes as an array, if it may.
    pub(super) fn separator(self) -> Option<&'static str> {
        match self {
            Self::Text | Self::Expression => None,
            Self::Players => Some(" "),
            Self::Range => Some(".."),
            Self::Size => Some("x"),
            _ => Some(","),
        }
    }

    pub(super) fn has_expressions(self) -> bool {
        matches!(self, Self::Expression | Self::ExpressionList | Self::PreferenceList)
    }
}

/// One option of the commands, which is also a key of a [`Recipe`](crate::Recipe). It says all that
/// a form needs to offer the option.
///
/// ```
/// use hoofprint::{Command, OptionInfo, OptionKind};
///
/// let fps = OptionInfo::named("fps")?;
/// assert_eq!((fps.kind(), fps.heading()), (OptionKind::WholeNumber, "Motion"));
/// assert_eq!(fps.range(Command::Walk), Some(1.0..=120.0));
/// assert_eq!(fps.default_value().as_deref(), Some("25"));
/// assert!(!fps.applies_to(Command::Sweep));
///
/// let for_place = OptionInfo::all().filter(|option| option.applies_to(Command::Place));
/// assert!(for_place.map(OptionInfo::name).any(|name| name == "players"));
/// # Ok::<(), hoofprint::Error>(())
/// ```
pub struct OptionInfo {
    pub(crate) id: OptionName,
    pub(super) placeholder: &'static str,
    pub(super) help: &'static str,
    pub(super) kind: OptionKind,
    /// Another spelling of the name.
    pub(crate) alias: Option<&'static str>,
    pub(super) choices: fn() -> Vec<&'static str>,
    pub(super) range: fn(Command) -> Option<RangeInclusive<f64>>,
    pub(super) repeats: bool,
    /// Whether most people need it, so that `-h` lists it.
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the command reads it"))]
    pub(crate) is_common: bool,
    /// Takes one value. Settings whose job has no use for it only check it.
    pub(super) read: fn(&mut Settings, &str) -> Result<()>,
    /// The inverse of `read`. It gives no value where that is automatic.
    pub(super) write: fn(&Settings) -> Vec<String>,
    /// What an automatic value comes to, where that is known before any computing.
    pub(super) automatic: fn(&Settings) -> Option<u64>,
    /// The options of a source that no longer count once this one is given.
    pub(super) displaces: &'static [OptionName],
    /// Commands of its group to which it means nothing.
    pub(super) not_for: &'static [Command],
    /// What a recipe with this key computes, if it names no command and no source.
    pub(super) implies: Option<Command>,
    /// Given over a source of the first command, it makes that the second.
    pub(super) turns: Option<(Command, Command)>,
}

impl OptionInfo {
    /// An option that reads and writes nothing, for the table to fill in.
    pub(super) const fn new(
        id: OptionName,
        placeholder: &'static str,
        help: &'static str,
        kind: OptionKind,
    ) -> Self {
        Self {
            id,
            placeholder,
            help,
            kind,
            alias: None,
            choices: Vec::new,
            range: |_| None,
            repeats: false,
            is_common: false,
            read: |_, _| Ok(()),
            write: |_| Vec::new(),
            automatic: |_| None,
            displaces: &[],
            not_for: &[],
            implies: None,
            turns: None,
        }
    }

    /// Its key in a recipe, which is its long flag without the dashes.
    pub fn name(&self) -> &'static str {
        self.id.key()
    }

    /// What its value is.
    pub fn kind(&self) -> OptionKind {
        self.kind
    }

    /// What it does, in a line or two. The wording may change.
    pub fn help(&self) -> &'static str {
        self.help
    }

    /// What stands for the value in the help, such as `A..B`. It is empty for a switch.
    pub fn placeholder(&self) -> &'static str {
        self.placeholder
    }

    /// The words that it takes. Its [kind](Self::kind) says whether it takes anything else.
    pub fn choices(&self) -> Vec<&'static str> {
        (self.choices)()
    }

    /// The numbers that it takes under `command`, if it takes numbers. Other options may narrow it.
    pub fn range(&self, command: Command) -> Option<RangeInclusive<f64>> {
        (self.range)(command)
    }

    /// Whether it may be given several times, and keeps every value.
    pub fn repeats(&self) -> bool {
        self.repeats
    }

    /// Whether its one value is free text, in which a gallery fills in each `{key}`.
    #[cfg(feature = "cli")]
    pub(crate) fn is_free_text(&self) -> bool {
        !self.repeats && matches!(self.kind, OptionKind::Text | OptionKind::Expression)
    }

    pub(super) fn read_all(&self, settings: &mut Settings, values: &[String]) -> Result<()> {
        values.iter().try_for_each(|value| (self.read)(settings, value))
    }

    /// Refuses `values` unless the option takes them.
    pub(super) fn check(&self, values: &[String]) -> Result<()> {
        let mut settings = Settings::default();
        self.read_all(&mut settings, values)?;
        settings.style.check_each()
    }
}

impl fmt::Debug for OptionInfo {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("OptionInfo").field(&self.name()).finish()
    }
}
