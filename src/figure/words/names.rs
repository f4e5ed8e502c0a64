//! The names of boards and pieces.

use super::phrase::Phrase;
use crate::board::{Board, Piece, PieceName, Squares};
use crate::compute::{Origin, Walk};

/// A board, with the number of its first square.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct BoardName(Board, u64);

impl BoardName {
    pub(crate) fn of(squares: Squares) -> Self {
        Self(squares.numbering.board, squares.first)
    }
}

impl Phrase for Board {
    fn words(&self) -> String {
        match self {
            Self::Spiral => "square spiral",
            Self::Diagonal => "diagonally numbered board",
            Self::Diamond => "diamond spiral",
            Self::HalfPlane => "half plane",
            Self::Quadrant => "quadrant in L-shaped shells",
            Self::Hex => "hexagonal spiral",
            Self::Snake => "snaking quadrant",
        }
        .to_owned()
    }
}

impl Phrase for BoardName {
    fn words(&self) -> String {
        self.0.words() + if self.1 == 0 { " from 0" } else { "" }
    }
}

/// `knight`, `wazir-knight compound`, `(1,7)-leaper`.
impl Phrase for Piece {
    fn words(&self) -> String {
        match self.name() {
            PieceName::Anywhere => "jumper".to_owned(),
            PieceName::Own(name) => name.to_owned(),
            PieceName::Parts(names) => format!("{} compound", names.join("-")),
            PieceName::Spelling(moves) if self.is_leaper() => format!("({moves})-leaper"),
            PieceName::Spelling(moves) => format!("({moves}) compound"),
        }
    }
}

/// The piece where there is little room. The leap alone names a leaper.
pub(super) fn brief(piece: &Piece) -> String {
    match piece.name() {
        PieceName::Spelling(moves) if piece.is_leaper() => format!("({moves})"),
        _ => piece.words(),
    }
}

pub(super) fn plural(piece: &Piece) -> String {
    let ending = if piece.name() == PieceName::Own("ferz") { "es" } else { "s" };
    piece.words() + ending
}

/// The piece or the pieces that a sentence is about.
#[derive(Clone, PartialEq)]
pub(crate) enum Who {
    Piece(Piece),
    /// A leaper whose two lengths are names or numbers, as in a family.
    Leaper([String; 2]),
    EachLeaper,
    EachPiece,
}

impl Who {
    /// Without an article.
    pub(super) fn noun(&self) -> String {
        match self {
            Self::Piece(piece) => piece.words(),
            Self::Leaper([m, n]) => format!("({m},{n})-leaper"),
            Self::EachLeaper => "leaper".to_owned(),
            Self::EachPiece => "piece".to_owned(),
        }
    }
}

/// `the knight`, `each piece`.
impl Phrase for Who {
    fn words(&self) -> String {
        let is_one = matches!(self, Self::Piece(_) | Self::Leaper(_));
        format!("{} {}", if is_one { "the" } else { "each" }, self.noun())
    }
}

/// What makes the steps of a walk.
#[derive(Clone, PartialEq)]
pub(crate) enum Mover {
    /// No simple piece has the moves.
    Path,
    One(Piece),
    Several(u64, Piece),
}

impl Mover {
    pub(crate) fn of(walk: &Walk) -> Self {
        let piece = walk.rule.piece.clone();
        match (walk.origin, walk.rule.walkers) {
            (Origin::Jumps, _) => Self::Path,
            (_, 1) => Self::One(piece),
            (_, walkers) => Self::Several(walkers, piece),
        }
    }

    /// At the start of a sentence: `A knight`, `An alfil`, `3 kings`.
    pub(super) fn introduced(&self) -> String {
        match self {
            Self::Several(..) => self.words(),
            Self::One(piece) if begins_with_a_vowel(piece) => format!("An {}", piece.words()),
            _ => format!("A {}", self.words()),
        }
    }
}

/// Whether the name of `piece` does when it is spoken.
fn begins_with_a_vowel(piece: &Piece) -> bool {
    let is_vowel = |name: &str| name.starts_with(['a', 'e', 'i', 'o', 'u']);
    match piece.name() {
        PieceName::Anywhere => false,
        PieceName::Own(name) => is_vowel(name),
        PieceName::Parts(names) => is_vowel(names[0]),
        PieceName::Spelling(moves) => ["8", "11,", "18,"].iter().any(|it| moves.starts_with(it)),
    }
}

impl Phrase for Mover {
    fn words(&self) -> String {
        match self {
            Self::Path => "path".to_owned(),
            Self::One(piece) => piece.words(),
            Self::Several(count, piece) => format!("{count} {}", plural(piece)),
        }
    }
}
