//! Who plays in a placement, and whose attacks each avoids.

use std::fmt;
use std::str::FromStr;

use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::names::choice;
use crate::board::Piece;

choice! {
    /// Whose attacks make a square unsafe for a player.
    pub enum Avoid as "set of players to avoid" {
        /// The other players'.
        #[default]
        Others = "others",
        /// Everyone's, its own among them.
        All = "all",
        /// Only those of the player who moves just before it.
        Previous = "previous",
    }
}

impl Avoid {
    /// Whether the attacks of `attacker` bar `player`, of `count` players who count from 0.
    pub(super) fn bars(self, attacker: usize, player: usize, count: usize) -> bool {
        match self {
            Self::Others => attacker != player,
            Self::All => true,
            Self::Previous => (attacker + 1) % count == player,
        }
    }
}

/// The players of a [`Placement`](crate::Placement), in the order of play. It parses from what
/// `--players` takes, such as `3` or `knight antelope ferz`. The default is two alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players(Lineup);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Lineup {
    Alike(u64),
    Each(Vec<Piece>),
}

impl Default for Players {
    fn default() -> Self {
        Self::alike(2)
    }
}

impl Players {
    /// `count` players who all have the rule's piece.
    pub fn alike(count: u64) -> Self {
        Self(Lineup::Alike(count))
    }

    /// A player for each of `pieces`.
    pub fn each(pieces: impl IntoIterator<Item = Piece>) -> Self {
        Self(Lineup::Each(pieces.into_iter().collect()))
    }

    /// Whether they have pieces of their own.
    pub(crate) fn have_pieces(&self) -> bool {
        matches!(self.0, Lineup::Each(_))
    }

    /// Each player's piece, where the rule's is `usual`.
    pub(crate) fn pieces(&self, usual: &Piece) -> Result<Vec<Piece>> {
        let allowed = |count| limits::within(count, 1, limits::PLAYERS);
        match &self.0 {
            Lineup::Alike(count) => Ok(vec![usual.clone(); allowed(*count)? as usize]),
            Lineup::Each(pieces) => allowed(pieces.len() as u64).map(|_| pieces.clone()),
        }
    }
}

impl FromStr for Players {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        const SPELLING: &str = "give a number, or pieces with spaces between: 'knight zebra 1,4'";
        let players = match text.trim().parse() {
            Ok(count) => Self::alike(count),
            Err(_) => {
                let pieces: Result<Vec<Piece>> = text.split_whitespace().map(str::parse).collect();
                Self::each(pieces.map_err(|error| Error::request(format!("{error}\n{SPELLING}")))?)
            }
        };
        players.pieces(&Piece::knight()).map(|_| players)
    }
}

impl fmt::Display for Players {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Lineup::Alike(count) => count.fmt(formatter),
            Lineup::Each(pieces) => {
                let names: Vec<String> = pieces.iter().map(Piece::to_string).collect();
                formatter.write_str(&names.join(" "))
            }
        }
    }
}
