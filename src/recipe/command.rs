//! The commands that compute something.

use crate::base::names::{Choice, choice};

choice! {
    /// What a [`Recipe`](crate::Recipe) computes.
    pub enum Command as "command" {
        /// One walk, from a rule or from a trace.
        #[default]
        Walk = "walk",
        /// The fewest moves to each cell.
        Distance = "distance",
        /// How many walks end.
        Sweep = "sweep",
        /// Several subjects side by side.
        Compare = "compare",
        /// Pieces that players put on the board.
        Place = "place",
        /// A value on each square.
        Board = "board",
    }
}

impl Command {
    /// Every command.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().map(|(_, command)| *command)
    }

    /// Its name on the command line, and as the value of a recipe's `command`.
    pub fn name(self) -> &'static str {
        Choice::name(self)
    }

    /// What it does, in one line.
    pub fn help(self) -> &'static str {
        match self {
            Self::Walk => "Walk one piece until it is trapped",
            Self::Distance => "Find the fewest moves to each cell around a start",
            Self::Sweep => "Walk from every start in a range, or with every value of an option",
            Self::Compare => {
                "Draw several subjects side by side, or race them; options override each"
            }
            Self::Place => "Let players put pieces on the board in turn",
            Self::Board => "Show the numbered board, or a value on each square",
        }
    }
}
