//! Recognises the names that people give to columns.

use super::fields::{Separator, Splitter};
use super::lines::TextLine;
use super::number;
use super::row::{fault, quoted};
use crate::base::error::Error;
use crate::base::message::{Message, message};

/// A longer line is no header, and is not worth splitting five ways.
const LONGEST: usize = 1 << 16;

/// What a column's name says that it holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ColumnKind {
    X,
    Y,
    /// A coordinate that counts downwards if there is a `Column` too, and otherwise a `Counter`.
    Row,
    Column,
    Square,
    Value,
    /// A count of rows.
    Index,
    /// A count of rows, if its values look like one.
    Counter,
    /// No name, like the index that pandas and R write.
    Unnamed,
    /// A word such as "of", which shows that the line is a sentence.
    Prose,
    Other,
}

impl ColumnKind {
    /// The role of the column called `name`, ignoring case, punctuation and a unit in brackets.
    pub(super) fn of(name: &str) -> Self {
        let name = name.to_lowercase();
        let (stem, unit) = name.split_once(['(', '[']).unwrap_or((&name, ""));
        let stem = if stem.is_empty() { unit } else { stem };
        match stem.replace(|c: char| !c.is_alphanumeric(), "").as_str() {
            "x" | "xcoord" | "xcoordinate" | "xpos" | "xposition" | "posx" | "positionx"
            | "cellx" => Self::X,
            "y" | "ycoord" | "ycoordinate" | "ypos" | "yposition" | "posy" | "positiony"
            | "celly" => Self::Y,
            "row" | "rows" => Self::Row,
            "col" | "cols" | "column" => Self::Column,
            "square" | "squares" | "sq" | "squarenumber" | "squareno" => Self::Square,
            "a" if unit == "n)" => Self::Square,
            "value" | "values" | "term" | "terms" => Self::Value,
            "step" | "steps" | "stepnumber" | "stepno" | "index" | "idx" | "n" => Self::Index,
            "move" | "i" | "k" | "t" | "no" | "id" | "unnamed0" => Self::Counter,
            "" => Self::Unnamed,
            "and" | "of" | "the" | "to" | "by" | "vs" | "versus" | "is" => Self::Prose,
            _ => Self::Other,
        }
    }

    /// Whether such a column can say where the piece is.
    pub(super) fn is_position(self) -> bool {
        matches!(self, Self::X | Self::Y | Self::Row | Self::Column | Self::Square | Self::Value)
    }
}

/// The names of a table's columns.
#[derive(Clone)]
pub(crate) struct HeaderRow {
    pub(crate) roles: Vec<ColumnKind>,
    pub(crate) names: Vec<String>,
    pub(crate) line: usize,
    /// Whether the names stand in a comment.
    pub(crate) is_comment: bool,
    pub(crate) separator: Separator,
}

impl HeaderRow {
    pub(super) fn new(names: &[&str], line: usize) -> Self {
        let roles = names.iter().map(|name| ColumnKind::of(name)).collect();
        Self {
            roles,
            names: names.iter().map(|name| name.to_string()).collect(),
            line,
            is_comment: false,
            separator: Separator::None,
        }
    }

    /// The names on `line`, which may be a comment such as `# x y` or `// columns: (step, square)`.
    pub(super) fn of(line: TextLine, declared: Option<Separator>) -> Option<Self> {
        if !line.data.is_empty() {
            return Self::parse(line.data, line.number, declared);
        }
        let text =
            line.text.rsplit([':', '=']).next()?.trim().trim_start_matches(['#', '%', '/', ' ']);
        let inside = text.strip_prefix(['(', '[']).and_then(|rest| rest.strip_suffix([')', ']']));
        let header = Self::parse(inside.unwrap_or(text), line.number, None)?;
        header.is_unmistakable().then_some(Self { is_comment: true, ..header })
    }

    /// The words on `line`, whatever they are, above rows that have this `separator`.
    pub(super) fn of_any_words(line: TextLine, separator: Separator) -> Self {
        let is_comment = line.data.is_empty();
        let text =
            if is_comment { line.text.trim_start_matches(['#', '%', '/']) } else { line.data };
        let has_tabs = separator == Separator::Spaces && text.contains('\t');
        let separator = if has_tabs { Separator::Mark('\t') } else { separator };
        let names = Splitter::new(separator).fields(text);
        Self { is_comment, separator, ..Self::new(&names, line.number) }
    }

    /// The names in `text`, if one names a position and none is a number.
    fn parse(text: &str, line: usize, declared: Option<Separator>) -> Option<Self> {
        if text.len() > LONGEST {
            return None;
        }
        let marks = "\t;|,".chars().filter(|mark| text.contains(*mark)).map(Separator::Mark);
        let spaces = (!text.contains([';', '|', ','])).then_some(Separator::Spaces);
        declared.into_iter().chain(marks).chain(spaces).find_map(|separator| {
            let names = Splitter::new(separator).fields(text);
            let header = Self { separator, ..Self::new(&names, line) };
            let positions = [ColumnKind::X, ColumnKind::Y, ColumnKind::Square, ColumnKind::Value];
            let has_position = header.has_cell() || positions.iter().any(|role| header.has(*role));
            let has_number = names.iter().any(|name| number::is_number(name));
            (has_position && !has_number).then_some(header)
        })
    }

    /// The error for a header that has the fault `cause`.
    pub(crate) fn refusal(&self, cause: impl Into<Message>) -> Error {
        fault(self.line, message!["the header ", quoted(&self.names.join(",")), " ", cause])
    }

    /// The first column with `role`.
    pub(crate) fn find(&self, role: ColumnKind) -> Option<usize> {
        self.roles.iter().position(|other| *other == role)
    }

    pub(crate) fn has(&self, role: ColumnKind) -> bool {
        self.roles.contains(&role)
    }

    pub(crate) fn count(&self, role: ColumnKind) -> usize {
        self.roles.iter().filter(|other| **other == role).count()
    }

    pub(crate) fn has_cell(&self) -> bool {
        self.has(ColumnKind::X) && self.has(ColumnKind::Y)
            || self.has(ColumnKind::Row) && self.has(ColumnKind::Column)
    }

    /// Whether it is a single name such as `square`. That may head a list as well as a column.
    pub(super) fn is_heading(&self) -> bool {
        self.roles.len() - self.count(ColumnKind::Unnamed) == 1 && !self.has(ColumnKind::Y)
    }

    /// Whether these are column names and not a title such as "square spiral".
    pub(super) fn is_unmistakable(&self) -> bool {
        let named = self.roles.len() - self.count(ColumnKind::Unnamed);
        let known = named - self.count(ColumnKind::Other);
        !self.has(ColumnKind::Prose) && known >= 2 && (self.has_cell() || known * 2 >= named)
    }
}
