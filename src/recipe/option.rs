//! What there is to say about one option.

use super::settings::{Command, Settings};
use crate::base::error::Result;

/// One option. Its name is both the long flag and the recipe key.
pub(crate) struct Opt {
    pub(crate) name: &'static str,
    /// What stands for the value in the help. A switch has nothing.
    pub(crate) value: &'static str,
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the command reads it"))]
    pub(crate) help: &'static str,
    /// Another spelling of the name.
    pub(crate) alias: Option<&'static str>,
    /// The values for a shell to complete.
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the command reads it"))]
    pub(crate) choices: fn() -> Vec<&'static str>,
    pub(super) read: fn(&mut Settings, &str) -> Result<()>,
    /// The inverse of `read`. It gives nothing where the value is automatic.
    pub(super) write: fn(&Settings) -> Option<String>,
    pub(crate) form: Form,
    /// The options of a source that no longer count once this one is given.
    pub(super) displaces: &'static [&'static str],
    /// Commands of its group to which it means nothing.
    pub(crate) not_for: &'static [Command],
    /// What a recipe with this key computes, if it names no command and no source.
    pub(super) implies: Option<Command>,
    /// Given over a source of the first command, it makes that the second.
    pub(super) turns: Option<(Command, Command)>,
}

/// How a value may be typed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    /// In a recipe it may be an array of the parts that stand around this separator.
    Parts(&'static str),
    /// The same with commas, and the first part may be negative.
    Coordinates,
    /// Any text, in which a gallery fills in each `{key}`.
    Text,
    /// A square, or a cell in brackets.
    Location,
    /// The flag may be given again, and a recipe has an array. [`BETWEEN_REPEATS`] parts them.
    Repeated,
    /// The name of a file, which the command reads. No picture stores it.
    File,
    /// It may be the name of a file, so a picture stores what it stands for and not what was typed.
    Resolved,
}

/// What stands between the values of a repeated option.
pub(crate) const BETWEEN_REPEATS: &str = "\n";

impl Opt {
    /// An option that reads and writes nothing, for the table to fill in.
    pub(super) const BLANK: Self = Self {
        name: "",
        value: "",
        help: "",
        alias: None,
        choices: Vec::new,
        read: |_, _| Ok(()),
        write: |_| None,
        form: Form::Parts(","),
        displaces: &[],
        not_for: &[],
        implies: None,
        turns: None,
    };

    pub(crate) fn is_switch(&self) -> bool {
        self.value.is_empty()
    }

    /// Nothing where the default is automatic, or where there is none.
    #[cfg(feature = "cli")]
    pub(crate) fn default(&self) -> Option<String> {
        (self.write)(&Settings::default())
    }

    /// Refuses `text` unless it is a value of the option.
    pub(super) fn check(&self, text: &str) -> Result<()> {
        let mut settings = Settings::default();
        (self.read)(&mut settings, text)?;
        settings.style.check_each()
    }
}
