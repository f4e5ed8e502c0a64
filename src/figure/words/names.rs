//! The names of boards, pieces and players.

use super::phrase::{Phrase, list, plain, say};
use crate::base::names::Choice;
use crate::board::{Board, Piece, PieceName, Squares};
use crate::compute::{Origin, Walk};
use crate::figure::language::{Joint, Language, Wording};
use crate::figure::style::Style;

/// A board, with the number of its first square.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct BoardName(Board, u64);

impl BoardName {
    pub(crate) fn of(squares: Squares) -> Self {
        Self(squares.numbering.board, squares.first)
    }

    pub(super) fn sentence(self) -> Wording {
        match self {
            Self(board, 0) => say!("caption-board-from-zero", board),
            Self(board, _) => say!("caption-board", board),
        }
    }
}

impl Phrase for Board {
    fn wording(&self) -> Wording {
        say!(format!("board-{}", self.name()))
    }
}

impl Phrase for BoardName {
    fn wording(&self) -> Wording {
        match self {
            Self(board, 0) => say!("board-from-zero", board),
            Self(board, _) => board.wording(),
        }
    }
}

fn named_piece(name: &str) -> Wording {
    say!(format!("piece-{name}"))
}

/// The name that a compound of `parts` goes by, if it has one.
fn compound_name(parts: &[&str]) -> Option<Wording> {
    let name = format!("piece-{}", parts.join("-"));
    Language::knows(&name).then(|| say!(name))
}

/// `leap` is its two lengths, or their names. The first decides how the word sounds at its start.
fn leaper(leap: &str) -> Wording {
    let first = leap.split(',').next().and_then(|first| first.parse().ok()).unwrap_or(0_u64);
    say!("piece-leaper", leap, first, digit = first / 10_u64.pow(first.max(1).ilog10()))
}

/// `knight`, `wazir-knight compound`, `(1,7)-leaper`.
impl Phrase for Piece {
    fn wording(&self) -> Wording {
        match self.name() {
            PieceName::Anywhere => named_piece("anywhere"),
            PieceName::Own(name) => named_piece(name),
            PieceName::Parts(names) => compound_name(&names).unwrap_or_else(|| {
                let parts = names.iter().map(|name| named_piece(name));
                let parts = list(parts, Joint::Message("list-hyphen"));
                say!("piece-compound", parts, first = named_piece(names[0]))
            }),
            PieceName::Spelling(leap) if self.is_leaper() => leaper(&leap),
            PieceName::Spelling(moves) => say!("piece-spelled", moves),
        }
    }
}

/// The piece where there is little room. The leap alone names a leaper.
pub(super) fn brief(piece: &Piece) -> Wording {
    match piece.name() {
        PieceName::Spelling(moves) if piece.is_leaper() => format!("({moves})").wording(),
        _ => piece.wording(),
    }
}

/// The piece once it has been introduced, so that a long name is said once.
pub(super) fn mentioned(piece: &Piece) -> Wording {
    match piece.name() {
        PieceName::Parts(names) if compound_name(&names).is_none() => say!("piece-any"),
        _ => piece.wording(),
    }
}

/// The sentence that tells which pieces `piece` combines, if it is such a compound.
pub(super) fn parts(piece: &Piece) -> Option<Wording> {
    let PieceName::Parts(names) = piece.name() else { return None };
    let each = names.iter().map(|name| say!("caption-compound-part", piece = named_piece(name)));
    Some(say!("caption-compound", piece = mentioned(piece), parts = list(each, Joint::And)))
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
    pub(super) fn noun(&self) -> Wording {
        match self {
            Self::Piece(piece) => piece.wording(),
            Self::Leaper([m, n]) => leaper(&format!("{m},{n}")),
            Self::EachLeaper => say!("piece-any-leaper"),
            Self::EachPiece => say!("piece-any"),
        }
    }

    /// As the subject of a rule, which may be for several that move `in_turn`.
    pub(super) fn subject(&self, in_turn: bool) -> Wording {
        let piece = if let Self::Piece(piece) = self { mentioned(piece) } else { self.noun() };
        match self {
            _ if in_turn => say!("who-each-in-turn", piece),
            Self::Piece(_) | Self::Leaper(_) => say!("who-the", piece),
            Self::EachLeaper | Self::EachPiece => say!("who-each", piece),
        }
    }
}

/// `the knight`, `each piece`.
impl Phrase for Who {
    fn wording(&self) -> Wording {
        match self {
            Self::Piece(piece) => say!("who-the", piece),
            _ => self.subject(false),
        }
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

    /// The piece that makes one step.
    pub(super) fn piece(&self) -> Wording {
        match self {
            Self::Path => say!("piece-path"),
            Self::One(piece) | Self::Several(_, piece) => piece.wording(),
        }
    }

    pub(super) fn count(&self) -> u64 {
        if let Self::Several(count, _) = self { *count } else { 1 }
    }
}

impl Phrase for Mover {
    fn wording(&self) -> Wording {
        match self {
            Self::Several(count, piece) => say!("count-pieces", count, piece),
            _ => self.piece(),
        }
    }
}

/// One of several walkers, from 0: `knight 2`.
pub(super) fn walker(piece: &Piece, index: usize) -> Wording {
    say!("who-walker", piece = mentioned(piece), number = plain(index + 1))
}

/// The colours of the usual armies, in their order.
const PLAYERS: [&str; 8] = ["black", "red", "blue", "yellow", "green", "teal", "orange", "pink"];

/// A player of a placement: `Black`, or `player 1` where the colours are the user's.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct PlayerName {
    /// From 1.
    pub(crate) number: usize,
    pub(crate) is_named: bool,
}

impl Phrase for PlayerName {
    fn wording(&self) -> Wording {
        match PLAYERS.get(self.number - 1).filter(|_| self.is_named) {
            Some(color) => say!(format!("player-{color}")),
            None => say!("player-numbered", number = plain(self.number)),
        }
    }
}

/// The pieces of one player. A lone player goes unmentioned.
#[derive(Clone, PartialEq)]
pub(crate) struct ArmyName {
    pub(crate) player: Option<PlayerName>,
    pub(crate) piece: Piece,
}

impl ArmyName {
    /// Those of the players who have `pieces`.
    pub(crate) fn all(pieces: &[Piece], style: &Style) -> Vec<Self> {
        let army = |(number, piece): (usize, &Piece)| Self {
            player: (pieces.len() > 1)
                .then_some(PlayerName { number, is_named: style.names_players() }),
            piece: piece.clone(),
        };
        (1..).zip(pieces).map(army).collect()
    }
}

/// `Black’s knights`.
impl Phrase for ArmyName {
    fn wording(&self) -> Wording {
        match self {
            Self { player: Some(player), piece } => say!("army", player, piece),
            Self { player: None, piece } => say!("army-alone", piece),
        }
    }
}
