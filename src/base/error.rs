//! The one error type.

use std::{fmt, io};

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
#[derive(Debug)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    cause: Option<io::Error>,
    /// Whether it is only that the file of `--values` has no such term.
    is_lacking_term: bool,
}

impl Error {
    fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), cause: None, is_lacking_term: false }
    }

    pub(crate) fn request(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Request, message)
    }

    pub(crate) fn failure(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Failure, message)
    }

    pub(crate) fn cancelled() -> Self {
        Self::new(ErrorKind::Cancelled, "the work was cancelled")
    }

    pub(crate) fn lacking_term(message: String) -> Self {
        Self { is_lacking_term: true, ..Self::request(message) }
    }

    pub(crate) fn is_lacking_term(&self) -> bool {
        self.is_lacking_term
    }

    /// Names the option, file or line that the error is about.
    pub(crate) fn at(mut self, place: impl fmt::Display) -> Self {
        self.message = format!("{place}: {}", self.message);
        self
    }

    /// Whether the reader of an output has gone away, as `head` does.
    #[cfg(feature = "cli")]
    pub(crate) fn is_closed_pipe(&self) -> bool {
        self.cause.as_ref().is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
    }

    /// Whether reading or writing is what failed.
    #[cfg(feature = "cli")]
    pub(crate) fn is_io(&self) -> bool {
        self.cause.is_some()
    }

    /// Whether the request or the run is at fault.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.cause.as_ref().map(|cause| cause as _)
    }
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        let error = Self::failure(cause.to_string());
        Self { cause: Some(cause), ..error }
    }
}
