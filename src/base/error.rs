//! The one error type.
//!
//! Code that makes an error never spells a flag. It names the option with an [`OptionName`]:
//!
//! | To say | Write |
//! |---|---|
//! | `--start 0: ...` | `error.at_value(OptionName::Start, 0)` |
//! | `--highlight: ...` | `error.at_option(OptionName::Highlight)` |
//! | `... add --first 0` | `Error::request(message!["... add ", OptionName::First, " 0"])` |
//! | `...; or a cell` | `error.and("; or a cell")`, since `format!("{error}")` loses the data |
//! | nothing more, but blame an option | `error.about(OptionName::Piece)` |
//!
//! A warning is plain text, so there `format!("{}", OptionName::First)` gives the flag.

use std::ops::Range;
use std::{fmt, io};

use super::message::{Message, message};
use super::option_name::OptionName;

/// The result of anything in hoofprint that can fail.
pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Whose fault an [`Error`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The request is wrong or past a limit. The command exits with 2.
    Request,
    /// The request was fair, but failed on the way. The command exits with 1.
    Failure,
    /// [`Monitor::cancel`](crate::Monitor::cancel) stopped the work.
    Cancelled,
}

/// Why hoofprint could not do what was asked. The message says what would be right.
///
/// It displays as the command prints it. A form can take it apart instead, and show the
/// [message](Self::message) beside the [option](Self::option)'s field.
///
/// ```
/// use hoofprint::{Monitor, Recipe, Rule};
///
/// let recipe = Recipe::walk(&Rule::new()).option("prefer", "min:x, max:gpf(m)")?;
/// let error = recipe.compute(&Monitor::new()).unwrap_err();
/// assert_eq!(error.option(), Some("prefer"));
/// assert!(error.message().starts_with("there is no variable `m`"));
/// assert_eq!((error.expression(), error.span()), (Some("gpf(m)"), Some(4..5)));
/// # Ok::<(), hoofprint::Error>(())
/// ```
pub struct Error(Box<Details>);

struct Details {
    kind: ErrorKind,
    /// What stands before the message, the innermost first: an option, a line, a file.
    contexts: Vec<Message>,
    message: Message,
    /// The lines that stand under the message, such as a quoted expression.
    notes: Vec<Message>,
    option: Option<OptionName>,
    /// The expression that is at fault, and the bytes of it that are.
    expression: Option<(String, Range<usize>)>,
    cause: Option<Cause>,
}

/// The causes that some caller treats apart.
#[derive(Debug)]
enum Cause {
    Io(io::Error),
    OutOfMemory,
    /// The file of values has no such term.
    LackingTerm,
    /// There is no file of this name.
    MissingFile(String),
}

impl Error {
    fn new(kind: ErrorKind, message: impl Into<Message>) -> Self {
        Self(Box::new(Details {
            kind,
            contexts: Vec::new(),
            message: message.into(),
            notes: Vec::new(),
            option: None,
            expression: None,
            cause: None,
        }))
    }

    fn caused_by(mut self, cause: Cause) -> Self {
        self.0.cause = Some(cause);
        self
    }

    pub(crate) fn request(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Request, message)
    }

    pub(crate) fn failure(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Failure, message)
    }

    pub(crate) fn cancelled() -> Self {
        Self::new(ErrorKind::Cancelled, "the work was cancelled")
    }

    pub(crate) fn out_of_memory(message: impl Into<Message>) -> Self {
        Self::failure(message).caused_by(Cause::OutOfMemory)
    }

    pub(crate) fn lacking_term(message: Message) -> Self {
        Self::request(message).caused_by(Cause::LackingTerm)
    }

    /// The `problem` that there is no file `name`.
    pub(crate) fn no_file(name: &str, problem: &str) -> Self {
        Self::request(problem).caused_by(Cause::MissingFile(name.to_owned()))
    }

    /// Puts the file, line or panel that the error is about before it.
    pub(crate) fn at(self, context: impl fmt::Display) -> Self {
        self.within(context.to_string())
    }

    /// The same for a context that may name options.
    pub(crate) fn within(mut self, context: impl Into<Message>) -> Self {
        self.0.contexts.push(context.into());
        self
    }

    /// Blames `option`, and puts it before the message.
    pub(crate) fn at_option(self, option: OptionName) -> Self {
        self.about(option).within(option)
    }

    /// Blames `option`, and puts it with its `value` before the message.
    pub(crate) fn at_value(self, option: OptionName, value: impl fmt::Display) -> Self {
        self.about(option).within(message![option, format!(" {value}")])
    }

    /// Blames `option`, unless another is blamed already. The wording stays as it is.
    pub(crate) fn about(mut self, option: OptionName) -> Self {
        self.0.option.get_or_insert(option);
        self
    }

    /// Adds `advice` to the end of the message.
    pub(crate) fn and(mut self, advice: impl Into<Message>) -> Self {
        self.0.message = self.0.message.and(advice);
        self
    }

    /// Adds a line under the message.
    pub(crate) fn noting(mut self, note: impl Into<Message>) -> Self {
        self.0.notes.push(note.into());
        self
    }

    /// Blames the bytes `span` of the expression `text`. The wording stays as it is.
    pub(crate) fn in_expression(mut self, text: &str, span: Range<usize>) -> Self {
        self.0.expression.get_or_insert_with(|| (text.to_owned(), span));
        self
    }

    /// Makes it the request's fault, whatever it was.
    pub(crate) fn into_request(mut self) -> Self {
        self.0.kind = ErrorKind::Request;
        self
    }

    pub(crate) fn is_lacking_term(&self) -> bool {
        matches!(self.0.cause, Some(Cause::LackingTerm))
    }

    /// The failure to read or write, if that is what it is.
    pub(crate) fn io(&self) -> Option<&io::Error> {
        if let Some(Cause::Io(cause)) = &self.0.cause { Some(cause) } else { None }
    }

    /// Whether the reader of an output has gone away, as `head` does.
    #[cfg(feature = "cli")]
    pub(crate) fn is_closed_pipe(&self) -> bool {
        self.io().is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
    }

    /// Whether the request or the run is at fault.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Whether the work passed the memory budget, or the system had no more to give. A larger
    /// budget or a smaller request may then succeed.
    ///
    /// ```
    /// use hoofprint::{Rule, Walk};
    ///
    /// assert!(Walk::new(&Rule::new().max_memory(1_000)).unwrap_err().is_out_of_memory());
    /// ```
    pub fn is_out_of_memory(&self) -> bool {
        matches!(self.0.cause, Some(Cause::OutOfMemory))
    }

    /// The file that [`Recipe::open`](crate::Recipe::open) asked for and was not given, if that is
    /// what is wrong.
    pub fn missing_file(&self) -> Option<&str> {
        if let Some(Cause::MissingFile(name)) = &self.0.cause { Some(name) } else { None }
    }

    /// The option to change, by its key in a recipe. Of options that clash, it is the first.
    pub fn option(&self) -> Option<&'static str> {
        // The memory budget is no key of a recipe.
        let named = || self.0.message.options().find(|option| *option != OptionName::MaxMemory);
        self.0.option.or_else(named).map(OptionName::key)
    }

    /// What is wrong and what would be right, without the option, file or line before it, and
    /// without the lines that are quoted under it.
    pub fn message(&self) -> String {
        self.0.message.to_string()
    }

    /// The same, with the options that it names left out.
    #[cfg(test)]
    pub(crate) fn message_without_options(&self) -> String {
        self.0.message.worded(|_| String::new())
    }

    /// The expression that is at fault, if one is.
    pub fn expression(&self) -> Option<&str> {
        self.0.expression.as_ref().map(|(text, _)| text.as_str())
    }

    /// The bytes of [`Self::expression`] that are at fault. The range is empty where something is
    /// missing at the end.
    pub fn span(&self) -> Option<Range<usize>> {
        self.0.expression.as_ref().map(|(_, span)| span.clone())
    }

    /// Whether the expression at fault is one of those in `value`, an option's value as it was typed.
    pub(crate) fn is_in(&self, value: &str) -> bool {
        let Some(text) = self.expression() else { return false };
        let stands_alone = |start: usize| {
            let before = value[..start].trim_end_matches(' ').chars().next_back();
            let after = value[start + text.len()..].trim_start_matches(' ').chars().next();
            before.is_none_or(|letter| ",:{=.\n".contains(letter))
                && after.is_none_or(|letter| ",}.\n".contains(letter))
        };
        value.match_indices(text).any(|(start, _)| stands_alone(start))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { contexts, message, notes, .. } = &*self.0;
        contexts.iter().rev().try_for_each(|context| write!(formatter, "{context}: "))?;
        write!(formatter, "{message}")?;
        notes.iter().try_for_each(|note| write!(formatter, "\n{note}"))
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Error");
        fields.field("kind", &self.0.kind).field("message", &self.to_string());
        fields.field("option", &self.option()).field("cause", &self.0.cause).finish()
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.io().map(|cause| cause as _)
    }
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        Self::failure(cause.to_string()).caused_by(Cause::Io(cause))
    }
}
