//! The ways in which a piece may move.

use std::fmt;

use super::{Lattice, Move};

/// One way to move, in every direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Movement {
    /// To any cell that touches this one. Which leaps that takes depends on the lattice.
    Neighbour,
    /// Any number of one leap, along a line.
    Ride(u32, u32),
    /// By a shorter and a longer part.
    Leap(u32, u32),
    /// To the nearest legal cells, however far those are.
    Anywhere,
}

impl Movement {
    /// The shortest move in each direction.
    pub(super) fn moves(self, lattice: Lattice) -> Vec<Move> {
        let images = |m: u32, n: u32| lattice.images(Move { x: m.into(), y: n.into() });
        match (self, lattice) {
            (Self::Leap(m, n) | Self::Ride(m, n), _) => images(m, n),
            (Self::Neighbour | Self::Anywhere, Lattice::Hex) => images(0, 1),
            (Self::Neighbour | Self::Anywhere, _) => [images(0, 1), images(1, 1)].concat(),
        }
    }

    /// The movement in `list pieces`.
    pub(super) fn about(self) -> String {
        match self {
            Self::Neighbour => "0,1+1,1".to_owned(),
            Self::Ride(m, n) => format!("{m},{n} repeated"),
            Self::Leap(m, n) => format!("{m},{n}"),
            Self::Anywhere => "to the nearest legal square, in any direction".to_owned(),
        }
    }
}

/// As `--piece` spells it. Only the riders that have a name can be made.
impl fmt::Display for Movement {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Leap(m, n) => return write!(formatter, "{m},{n}"),
            Self::Neighbour => "king",
            Self::Ride(0, _) => "rook",
            Self::Ride(_, 1) => "bishop",
            Self::Ride(..) => "nightrider",
            Self::Anywhere => "anywhere",
        })
    }
}
