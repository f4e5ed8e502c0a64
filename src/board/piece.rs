//! Pieces: leapers, and compounds of them.

use std::fmt;
use std::str::FromStr;

use super::{Lattice, Move};
use crate::base::error::{Error, Result};
use crate::base::{limits, names};

/// A leap's shorter and longer part.
type Leap = (u32, u32);

/// The pieces that have a name.
const NAMED: &[(&str, &[Leap])] = &[
    ("knight", &[(1, 2)]),
    ("king", &[(0, 1), (1, 1)]),
    ("wazir", &[(0, 1)]),
    ("ferz", &[(1, 1)]),
    ("dabbaba", &[(0, 2)]),
    ("alfil", &[(2, 2)]),
    ("threeleaper", &[(0, 3)]),
    ("camel", &[(1, 3)]),
    ("zebra", &[(2, 3)]),
    ("tripper", &[(3, 3)]),
    ("giraffe", &[(1, 4)]),
    ("stag", &[(2, 4)]),
    ("antelope", &[(3, 4)]),
    ("flamingo", &[(1, 6)]),
    ("gnu", &[(1, 2), (1, 3)]),
    ("bison", &[(1, 3), (2, 3)]),
];

/// Chess pieces that users ask for, and that are no leapers.
const RIDERS: [&str; 4] = ["bishop", "rook", "queen", "nightrider"];

/// A leaper, or a compound of leapers. It also parses from what `--piece` takes.
///
/// ```
/// use hoofprint::Piece;
///
/// let gnu = Piece::knight().or(&Piece::leaper(1, 3)?)?;
/// assert_eq!(gnu.to_string(), "gnu");
/// assert_eq!(gnu, "knight+3,1".parse()?);
/// # Ok::<(), hoofprint::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Sorted, without repeats.
    leaps: Vec<Leap>,
    /// The king is "every neighbour", which on `hex` is not the same as its two leaps.
    king: bool,
}

impl Piece {
    /// The (1, 2) leaper.
    pub fn knight() -> Self {
        Self { leaps: vec![(1, 2)], king: false }
    }

    /// The piece that steps to any neighbour: 8 on square cells, 6 on hexagons.
    pub fn king() -> Self {
        Self { leaps: Vec::new(), king: true }
    }

    /// The piece that leaps `m` cells along one axis and `n` along the next, in every direction.
    ///
    /// # Errors
    /// If both are 0, or one is over 1,000.
    pub fn leaper(m: u32, n: u32) -> Result<Self> {
        if m.max(n) == 0 {
            return Err(Error::request("a leap of 0,0 goes nowhere; try 1,2"));
        }
        limits::within(m.max(n).into(), 1, limits::LEAP)
            .map_err(|error| error.at("too long a leap"))?;
        Ok(Self { leaps: vec![(m.min(n), m.max(n))], king: false })
    }

    /// The compound that moves as either piece.
    ///
    /// # Errors
    /// If it would have more than 20 different leaps.
    pub fn or(mut self, other: &Self) -> Result<Self> {
        self.king |= other.king;
        self.leaps.extend(&other.leaps);
        self.leaps.sort_unstable();
        self.leaps.dedup();
        if self.leaps.len() > limits::LEAPS {
            return Err(Error::request(format!("the limit is {} leaps in a piece", limits::LEAPS)));
        }
        Ok(self)
    }

    /// The smallest piece that can make all of `moves`, if there is one.
    pub(crate) fn making(moves: &[Move], lattice: Lattice) -> Option<Self> {
        let mut leapers = moves.iter().map(|step| {
            let image =
                lattice.images(*step).into_iter().find(|image| image.x >= 0 && image.y >= 0)?;
            Self::leaper(image.x.try_into().ok()?, image.y.try_into().ok()?).ok()
        });
        let first = leapers.next()??;
        let piece = leapers.try_fold(first, |piece, leaper| piece.or(&leaper?).ok())?;
        Some(if piece.moves(lattice) == Self::king().moves(lattice) { Self::king() } else { piece })
    }

    /// Every move, in a fixed order.
    pub(crate) fn moves(&self, lattice: Lattice) -> Vec<Move> {
        let neighbours: &[Leap] = match (self.king, lattice) {
            (false, _) => &[],
            (true, Lattice::Square) => &[(0, 1), (1, 1)],
            (true, Lattice::Hex) => &[(0, 1)],
        };
        let leaps = self.leaps.iter().chain(neighbours);
        let mut moves: Vec<Move> =
            leaps.flat_map(|&(m, n)| lattice.images(Move { x: m.into(), y: n.into() })).collect();
        moves.sort();
        moves.dedup();
        moves
    }

    /// The most cells that one move covers along x or y.
    pub(crate) fn reach(&self, lattice: Lattice) -> i64 {
        self.moves(lattice).into_iter().map(Move::reach).max().unwrap_or(1)
    }

    /// Every piece that has a name, with its leaps on square cells as `--piece` spells them.
    pub(crate) fn named() -> impl Iterator<Item = (&'static str, String, Self)> {
        NAMED.iter().map(|&(name, leaps)| {
            let piece = Self { leaps: leaps.to_vec(), king: false };
            let spelled = piece.parts().join("+");
            (name, spelled, if name == "king" { Self::king() } else { piece })
        })
    }

    fn name(&self) -> Option<&'static str> {
        Self::named().find(|(.., piece)| piece == self).map(|(name, ..)| name)
    }

    fn parts(&self) -> Vec<String> {
        let king = self.king.then(|| "king".to_owned());
        king.into_iter().chain(self.leaps.iter().map(|(m, n)| format!("{m},{n}"))).collect()
    }

    /// The piece in a sentence: `knight`, `wazir-knight compound`, `(1,7)-leaper`.
    pub(crate) fn words(&self) -> String {
        if let Some(name) = self.name() {
            return name.to_owned();
        }
        let leapers = self.leaps.iter().map(|leap| Self { leaps: vec![*leap], king: false });
        let parts = self.king.then(Self::king).into_iter().chain(leapers);
        match parts.map(|part| part.name()).collect::<Option<Vec<_>>>() {
            Some(names) => format!("{} compound", names.join("-")),
            None => format!("({})-leaper", self.parts().join(" + ")),
        }
    }

    /// The chess symbol that stands for the piece.
    pub(crate) fn symbol(&self) -> char {
        if self.reach(Lattice::Square) == 1 { '♚' } else { '♞' }
    }

    fn parse_part(text: &str) -> Result<Self> {
        const SPELLING: &str = "a leaper is two whole numbers from 0 up, such as 1,3";
        let Some((m, n)) = text.trim().trim_matches(['(', ')']).split_once(',') else {
            if RIDERS.contains(&names::normal(text).as_str()) {
                return Err(Error::request(
                    "that piece slides, and hoofprint walks only leapers; for its single step, use ferz, wazir, king or knight",
                ));
            }
            let table = Self::named().map(|(name, _, piece)| (name, piece));
            return names::find("piece", text, table)
                .map_err(|error| Error::request(format!("{error}; {SPELLING}")));
        };
        let length = |text: &str| match text.trim().parse::<u128>() {
            Ok(length) => Ok(u32::try_from(length).unwrap_or(u32::MAX)),
            Err(_) => Err(Error::request(SPELLING)),
        };
        Self::leaper(length(m)?, length(n)?)
    }
}

impl FromStr for Piece {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let nothing = Self { leaps: Vec::new(), king: false };
        text.split('+').try_fold(nothing, |piece, part| piece.or(&Self::parse_part(part)?))
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.name().map_or_else(|| self.parts().join("+"), str::to_owned))
    }
}
