//! The names that a rule or a look can use, each with a line of help.

use crate::base::names::{Choice, choice};
use crate::board::{Board, Piece};
use crate::figure::Theme;
use crate::figure::words::Phrase;
use crate::rule::expression::FUNCTIONS;
use crate::rule::{FILTERS, KEYS, Parameter, VARIABLES, Variable};

choice! {
    /// One of the lists of names that `hoofprint list` prints.
    ///
    /// ```
    /// use hoofprint::Glossary;
    ///
    /// let functions = Glossary::Functions.definitions();
    /// let gpf = functions.iter().find(|function| function.name() == "gpf").unwrap();
    /// assert!(gpf.usage().starts_with("gpf(") && gpf.help().contains("prime factor"));
    /// ```
    pub enum Glossary as "list" {
        /// The values of `board`.
        #[default]
        Boards = "boards",
        /// The pieces that have a name.
        Pieces = "pieces",
        /// What `prefer` can rank by. In an expression, each is a variable with `_` for `-`.
        Keys = "keys",
        /// What `only` can ask for. In an expression, each is a variable with `_` for `-`.
        Filters = "filters",
        /// The functions of expressions.
        Functions = "functions",
        /// The variables of a move that are neither keys nor filters.
        Variables = "variables",
        /// The themes that have a name.
        Themes = "themes",
    }
}

/// One name of a [`Glossary`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Definition {
    name: &'static str,
    usage: String,
    help: String,
}

impl Definition {
    fn new(name: &'static str, help: &str) -> Self {
        Self { name, usage: name.to_owned(), help: help.to_owned() }
    }

    fn of_variable(variable: &Variable) -> Self {
        let parameter = match variable.parameter {
            Parameter::None => "",
            Parameter::Optional => "[=K]",
            Parameter::Required => "=K",
        };
        let usage = format!("{}{parameter}", variable.name);
        Self { usage, ..Self::new(variable.name, variable.about) }
    }

    /// The name alone.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The name with its arguments or its parameter, if it has any.
    pub fn usage(&self) -> &str {
        &self.usage
    }

    /// What it means, in one line. The wording may change.
    pub fn help(&self) -> &str {
        &self.help
    }
}

impl Glossary {
    /// Its names.
    pub fn definitions(self) -> Vec<Definition> {
        match self {
            Self::Boards => {
                let boards = Board::ALL.iter();
                boards.map(|(name, board)| Definition::new(name, &board.english())).collect()
            }
            Self::Pieces => {
                Piece::named().map(|(name, piece)| Definition::new(name, &piece.about())).collect()
            }
            Self::Keys => KEYS.iter().map(Definition::of_variable).collect(),
            Self::Filters => FILTERS.iter().map(Definition::of_variable).collect(),
            Self::Variables => VARIABLES.iter().map(Definition::of_variable).collect(),
            Self::Functions => {
                let each = FUNCTIONS.iter().map(|function| Definition {
                    usage: function.usage.to_owned(),
                    ..Definition::new(function.name(), function.about)
                });
                each.collect()
            }
            Self::Themes => Theme::ALL
                .iter()
                .map(|(name, theme)| Definition::new(name, theme.about()))
                .collect(),
        }
    }
}
