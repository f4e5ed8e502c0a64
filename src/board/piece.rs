//! Pieces: leapers, riders, and compounds of them.

use std::fmt;
use std::str::FromStr;

use super::movement::Movement::{self, Anywhere, Leap, Neighbour, Ride};
use super::{Board, Cell, Lattice, Move};
use crate::base::error::{Error, Result};
use crate::base::{limits, names};

/// The pieces that have a name.
const NAMED: &[(&str, &[Movement])] = &[
    ("knight", &[Leap(1, 2)]),
    ("king", &[Neighbour]),
    ("wazir", &[Leap(0, 1)]),
    ("ferz", &[Leap(1, 1)]),
    ("dabbaba", &[Leap(0, 2)]),
    ("alfil", &[Leap(2, 2)]),
    ("threeleaper", &[Leap(0, 3)]),
    ("camel", &[Leap(1, 3)]),
    ("zebra", &[Leap(2, 3)]),
    ("tripper", &[Leap(3, 3)]),
    ("giraffe", &[Leap(1, 4)]),
    ("stag", &[Leap(2, 4)]),
    ("antelope", &[Leap(3, 4)]),
    ("flamingo", &[Leap(1, 6)]),
    ("gnu", &[Leap(1, 2), Leap(1, 3)]),
    ("bison", &[Leap(1, 3), Leap(2, 3)]),
    ("rook", &[Ride(0, 1)]),
    ("bishop", &[Ride(1, 1)]),
    ("queen", &[Ride(0, 1), Ride(1, 1)]),
    ("nightrider", &[Ride(1, 2)]),
    ("anywhere", &[Anywhere]),
];

/// A leaper, a rider or a compound. It parses from what `--piece` takes, such as `queen`.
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
    movements: Vec<Movement>,
}

impl Piece {
    /// The (1, 2) leaper.
    pub fn knight() -> Self {
        Self { movements: vec![Leap(1, 2)] }
    }

    /// The piece that steps to any neighbour: 8 on square cells, 6 on hexagons.
    pub fn king() -> Self {
        Self { movements: vec![Neighbour] }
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
        Ok(Self { movements: vec![Leap(m.min(n), m.max(n))] })
    }

    /// The compound that moves as either piece.
    ///
    /// # Errors
    /// If it would have more than 20 different leaps, or one of the two is `anywhere`.
    pub fn or(mut self, other: &Self) -> Result<Self> {
        self.movements.extend(&other.movements);
        self.movements.sort_unstable();
        self.movements.dedup();
        if self.movements.len() > 1 && self.movements.contains(&Anywhere) {
            return Err(Error::request("`anywhere` has every move already; give it alone"));
        }
        if self.movements.iter().filter(|movement| **movement != Neighbour).count() > limits::LEAPS
        {
            return Err(Error::request(format!("the limit is {} leaps in a piece", limits::LEAPS)));
        }
        Ok(self)
    }

    /// Whether one move takes it from (0, 0) to `cell`, on empty cells shaped like those of `board`.
    pub fn reaches(&self, cell: Cell, board: Board) -> bool {
        self.can_make(board.numbering().lattice)(Move::between(Cell::default(), cell))
    }

    /// The piece without the moves that [reach](Self::reaches) `cell`, or with that leap if it has
    /// none. The leap's turns and mirror images come and go with it.
    ///
    /// ```
    /// use hoofprint::{Board, Cell, Piece};
    ///
    /// let gnu = Piece::knight().toggled(Cell::new(-3, 1), Board::Spiral)?;
    /// assert_eq!(gnu.to_string(), "gnu");
    /// assert_eq!(gnu.toggled(Cell::new(1, 2), Board::Spiral)?.to_string(), "camel");
    /// # Ok::<(), hoofprint::Error>(())
    /// ```
    ///
    /// # Errors
    /// If it would have no move left, or the leap is none or one too many.
    pub fn toggled(&self, cell: Cell, board: Board) -> Result<Self> {
        let lattice = board.numbering().lattice;
        let (step, mut leaps) = (Move::between(Cell::default(), cell), Vec::new());
        if !self.reaches(cell, board) {
            leaps.push(step);
        }
        let mut riders = Vec::new();
        for part in self.movements.iter().map(|movement| Self { movements: vec![*movement] }) {
            if !part.is_rider() {
                let gone = lattice.images(step);
                leaps.extend(part.moves(lattice).into_iter().filter(|leap| !gone.contains(leap)));
            } else if !part.reaches(cell, board) {
                riders.push(part);
            }
        }
        let leaper = Self::making(&leaps, lattice);
        if leaper.is_none() && !leaps.is_empty() {
            return Err(Error::request("a piece cannot have this leap too"));
        }
        let mut parts = leaper.into_iter().chain(riders);
        let first =
            parts.next().ok_or_else(|| Error::request("a piece needs at least one move"))?;
        parts.try_fold(first, |piece, part| piece.or(&part))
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

    /// Every leap, in a fixed order. A rider has the first of each line, and `anywhere` a king's.
    pub(crate) fn moves(&self, lattice: Lattice) -> Vec<Move> {
        let mut moves: Vec<Move> =
            self.movements.iter().flat_map(|movement| movement.moves(lattice)).collect();
        moves.sort();
        moves.dedup();
        moves
    }

    /// The most cells that one leap covers along x or y.
    pub(crate) fn reach(&self, lattice: Lattice) -> i64 {
        self.moves(lattice).into_iter().map(Move::reach).max().unwrap_or(1)
    }

    /// Every piece that has a name.
    pub(crate) fn named() -> impl Iterator<Item = (&'static str, Self)> {
        NAMED.iter().map(|&(name, movements)| (name, Self { movements: movements.to_vec() }))
    }

    /// The moves that may be repeated along a line.
    pub(crate) fn rides(&self, lattice: Lattice) -> Vec<Move> {
        let rides = self.movements.iter().filter(|movement| matches!(movement, Ride(..)));
        rides.flat_map(|movement| movement.moves(lattice)).collect()
    }

    /// Tells whether the piece has a move, on an empty board and with any reach.
    pub(crate) fn can_make(&self, lattice: Lattice) -> impl Fn(Move) -> bool + use<> {
        let (moves, rides) = (self.moves(lattice), self.rides(lattice));
        let goes_anywhere = self.goes_anywhere();
        move |step| {
            let is_along = |ride: &Move| *ride * (step.reach() / ride.reach()) == step;
            let is_long_move = || goes_anywhere || rides.iter().any(is_along);
            moves.contains(&step) || (step != Move::default() && is_long_move())
        }
    }

    pub(crate) fn is_rider(&self) -> bool {
        self.movements.iter().any(|movement| matches!(movement, Ride(..)))
    }

    pub(crate) fn goes_anywhere(&self) -> bool {
        self.movements == [Anywhere]
    }

    /// Whether [`Self::moves`] are all that it can make.
    pub(crate) fn is_leaper(&self) -> bool {
        !self.is_rider() && !self.goes_anywhere()
    }

    /// The movements as `--piece` spells them.
    fn spelled(&self) -> Vec<String> {
        self.movements.iter().map(Movement::to_string).collect()
    }

    /// What a named piece is made of.
    pub(crate) fn about(&self) -> String {
        let each: Vec<String> = self.movements.iter().map(|movement| movement.about()).collect();
        each.join(if self.is_leaper() { "+" } else { ", or " })
    }

    pub(crate) fn name(&self) -> PieceName {
        if self.goes_anywhere() {
            return PieceName::Anywhere;
        }
        if let Some(name) = name_of(&self.movements) {
            return PieceName::Own(name);
        }
        match self.movements.chunks(1).map(name_of).collect() {
            Some(names) => PieceName::Parts(names),
            None => PieceName::Spelling(self.spelled().join(" + ")),
        }
    }

    /// The piece in an error or a warning: `knight`, `(1,7)-leaper`.
    pub(crate) fn described(&self) -> String {
        match self.name() {
            PieceName::Own(name) => name.to_owned(),
            _ if self.is_leaper() => format!("({self})-leaper"),
            _ => format!("({self}) compound"),
        }
    }

    /// The chess symbol that stands for the piece. It is a pawn if chess has no such piece.
    pub fn symbol(&self) -> char {
        self.glyph().unwrap_or('♟')
    }

    /// Its symbol in chess, if it has one.
    pub(crate) fn glyph(&self) -> Option<char> {
        match self.movements[..] {
            [Ride(0, 1)] => Some('♜'),
            [Ride(1, 1)] => Some('♝'),
            [Ride(0, 1), Ride(1, 1)] => Some('♛'),
            [Leap(1, 2) | Ride(1, 2)] => Some('♞'),
            _ => (*self == Self::king()).then_some('♚'),
        }
    }

    /// The shorter and the longer part of its leap, if it has no other way to move.
    pub(crate) fn lone_leap(&self) -> Option<(u32, u32)> {
        if let [Leap(shorter, longer)] = self.movements[..] {
            Some((shorter, longer))
        } else {
            None
        }
    }

    fn parse_part(text: &str) -> Result<Self> {
        const SPELLING: &str = "a leaper is two whole numbers from 0 up, such as 1,3";
        let Some((m, n)) = text.trim().trim_matches(['(', ')']).split_once(',') else {
            return names::find("piece", text, Self::named())
                .map_err(|error| Error::request(format!("{error}; {SPELLING}")));
        };
        let length = |text: &str| match text.trim().parse::<u128>() {
            Ok(length) => Ok(u32::try_from(length).unwrap_or(u32::MAX)),
            Err(_) => Err(Error::request(format!(
                "{SPELLING}; + joins pieces into one, and spaces part a list of values"
            ))),
        };
        Self::leaper(length(m)?, length(n)?)
    }
}

/// What a piece can be called.
#[derive(PartialEq)]
pub(crate) enum PieceName {
    Anywhere,
    Own(&'static str),
    /// The names of the pieces that it combines.
    Parts(Vec<&'static str>),
    /// Its moves as they are typed, since some have no name.
    Spelling(String),
}

fn name_of(movements: &[Movement]) -> Option<&'static str> {
    NAMED.iter().find(|(_, named)| *named == movements).map(|(name, _)| *name)
}

impl FromStr for Piece {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let nothing = Self { movements: Vec::new() };
        text.split('+').try_fold(nothing, |piece, part| piece.or(&Self::parse_part(part)?))
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match name_of(&self.movements) {
            Some(name) => formatter.write_str(name),
            None => formatter.write_str(&self.spelled().join("+")),
        }
    }
}
