//! Recognises the names that people give to a trace's columns.

use super::fields::Separator;
use super::number;

/// A longer line is not a header, and is not worth splitting five ways.
const LONGEST_HEADER: usize = 1 << 16;

/// What a column's name says that it holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    X,
    Y,
    Square,
    /// The square, unless other columns give the position.
    Value,
    /// A count of rows.
    Index,
    /// A count of rows, if its values look like one.
    Counter,
    /// No name, like the index that pandas and R write.
    Unnamed,
    /// A word that joins others, so the line is a sentence.
    Prose,
    Other,
}

impl Role {
    /// The role of the column called `name`, ignoring case, punctuation and a unit in brackets.
    pub(super) fn of(name: &str) -> Self {
        let name = name.to_lowercase();
        let (stem, unit) = name.split_once(['(', '[']).unwrap_or((&name, ""));
        let stem = if stem.is_empty() { unit } else { stem };
        let stem: String = stem.chars().filter(|c| c.is_alphanumeric()).collect();
        match stem.as_str() {
            "x" | "xcoord" | "xcoordinate" | "xpos" | "xposition" | "posx" | "positionx"
            | "cellx" => Self::X,
            "y" | "ycoord" | "ycoordinate" | "ypos" | "yposition" | "posy" | "positiony"
            | "celly" => Self::Y,
            "square" | "squares" | "sq" | "squarenumber" | "squareno" => Self::Square,
            "a" if unit == "n)" => Self::Square,
            "value" | "values" | "term" | "terms" => Self::Value,
            "step" | "steps" | "stepnumber" | "stepno" | "index" | "idx" | "n" => Self::Index,
            "move" | "i" | "k" | "t" | "no" | "row" | "id" | "unnamed0" => Self::Counter,
            "" => Self::Unnamed,
            "and" | "of" | "the" | "to" | "by" | "vs" | "versus" | "is" => Self::Prose,
            _ => Self::Other,
        }
    }
}

/// A line that may be a header.
pub(super) struct Names {
    pub(super) separator: Separator,
    pub(super) roles: Vec<Role>,
}

impl Names {
    /// The names in `line`, if one of them is of a position and none is a number.
    pub(super) fn parse(line: &str, declared: Option<Separator>) -> Option<Self> {
        if line.len() > LONGEST_HEADER {
            return None;
        }
        let marks =
            [b'\t', b';', b'|', b','].into_iter().filter(|mark| line.as_bytes().contains(mark));
        let spaces = (!line.contains([';', '|', ','])).then_some(Separator::AllSpaces);
        let mut separators = declared.into_iter().chain(marks.map(Separator::Mark)).chain(spaces);
        separators.find_map(|separator| {
            let fields = separator.fields(line);
            let roles = fields.iter().map(|name| Role::of(name)).collect();
            let names = Self { separator, roles };
            let positions = [Role::X, Role::Y, Role::Square, Role::Value];
            let has_position = positions.into_iter().any(|role| names.find(role).is_some());
            let has_number = fields.iter().any(|name| number::is_number(name));
            (has_position && !has_number).then_some(names)
        })
    }

    /// The names in a comment such as `# x y` or `// columns: (step, square)`.
    pub(super) fn in_comment(comment: &str) -> Option<Self> {
        let text = comment.trim_start_matches(['#', '%', '/']);
        let text = text.rsplit([':', '=']).next()?.trim();
        let bracketed = text.strip_prefix(['(', '[']);
        let text = bracketed.and_then(|s| s.strip_suffix([')', ']'])).unwrap_or(text);
        Self::parse(text, None).filter(Self::is_unmistakable)
    }

    /// The first column with `role`.
    pub(super) fn find(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|&other| other == role)
    }

    /// How many columns have `role`.
    pub(super) fn count(&self, role: Role) -> usize {
        self.roles.iter().filter(|&&other| other == role).count()
    }

    /// How many columns have a name.
    pub(super) fn named(&self) -> usize {
        self.roles.len() - self.count(Role::Unnamed)
    }

    /// Whether these are column names and not a title such as "square spiral".
    pub(super) fn is_unmistakable(&self) -> bool {
        let known = self.named() - self.count(Role::Other);
        let has_cell = self.find(Role::X).is_some() && self.find(Role::Y).is_some();
        self.count(Role::Prose) == 0 && known >= 2 && (has_cell || known * 2 >= self.named())
    }
}
