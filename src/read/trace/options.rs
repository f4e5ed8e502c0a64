//! What a caller can say about a trace that the file does not.

use crate::base::error::Result;
use crate::base::message::{Message, message};
use crate::base::names::{self, Choice};
use crate::base::option_name::OptionName;
use crate::compute::Outcome;

/// What the numbers of a trace are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Columns {
    /// Every number is a square.
    Square,
    /// A b-file: an index that rises by 1, and a square.
    IndexSquare,
    /// Cells, with y counting upwards.
    Xy,
    /// Cells, with y counting downwards.
    XyDown,
    /// Cells, as a row that counts downwards and then a column.
    RowCol,
    /// Cells, as a column and then a row that counts downwards.
    ColRow,
}

impl Columns {
    pub(super) fn are_cells(self) -> bool {
        !matches!(self, Self::Square | Self::IndexSquare)
    }
}

/// The option with this value, in backticks, as advice gives it.
impl From<Columns> for Message {
    fn from(columns: Columns) -> Self {
        message!["`", OptionName::Columns, " ", columns.name(), "`"]
    }
}

impl Choice for Columns {
    const KIND: &'static str = "layout";
    const ALL: &'static [(&'static str, Self)] = &[
        ("square", Self::Square),
        ("index,square", Self::IndexSquare),
        ("x,y", Self::Xy),
        ("x,-y", Self::XyDown),
        ("row,col", Self::RowCol),
        ("col,row", Self::ColRow),
    ];

    fn named(word: &str) -> Result<Self> {
        // Elsewhere a space stands for `-`, which would turn `x, y` upside down.
        let word = word.replace(char::is_whitespace, "").replace('−', "-");
        names::find(Self::KIND, &word, Self::ALL.iter().copied())
    }
}

/// A file's name for the cell (0, 0).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileOrigin {
    /// These two numbers.
    At(i64, i64),
    /// The two numbers of its first cell.
    First,
}

impl Default for FileOrigin {
    fn default() -> Self {
        Self::At(0, 0)
    }
}

/// How [`Walk::from_trace`](crate::Walk::from_trace) reads a trace. By default the file speaks for
/// itself.
///
/// ```
/// use hoofprint::{Columns, Monitor, Outcome, Rule, TraceOptions, Walk};
///
/// let indices = b"[(50, 50), (51, 52), (49, 51), (50, 49)]";
/// let options =
///     TraceOptions::new().columns(Columns::RowCol).origin(50, 50).outcome(Outcome::Trapped);
/// let (walk, _) = Walk::from_trace(indices, &Rule::new(), &options, &Monitor::new())?;
/// assert_eq!(walk.squares().collect::<Vec<_>>(), [1, 10, 3, 6]);
/// assert_eq!(walk.outcome(), Outcome::Trapped);
/// # Ok::<(), hoofprint::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct TraceOptions {
    pub(crate) columns: Option<Columns>,
    pub(crate) origin: FileOrigin,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) piece_is_given: bool,
    pub(crate) check_rule: bool,
}

impl TraceOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Says what the numbers are.
    pub fn columns(self, columns: Columns) -> Self {
        Self { columns: Some(columns), ..self }
    }

    /// Sets the two numbers that the file writes for the cell (0, 0).
    pub fn origin(self, x_or_row: i64, y_or_column: i64) -> Self {
        Self { origin: FileOrigin::At(x_or_row, y_or_column), ..self }
    }

    /// Takes the file's first cell for (0, 0).
    pub fn origin_at_first_cell(self) -> Self {
        Self { origin: FileOrigin::First, ..self }
    }

    /// Says how the walk ended. By default it is trapped only if the rule leaves it no move.
    pub fn outcome(self, outcome: Outcome) -> Self {
        Self { outcome: Some(outcome), ..self }
    }

    /// Sets whether the rule's piece made the walk, so that any other step is an error. By default
    /// the piece is worked out from the steps.
    pub fn piece_is_given(self, piece_is_given: bool) -> Self {
        Self { piece_is_given, ..self }
    }

    /// Sets whether to warn of the first step that breaks the rule. A rule with filters and the
    /// default preference asks only that each step passes them.
    pub fn check_rule(self, check_rule: bool) -> Self {
        Self { check_rule, ..self }
    }
}
