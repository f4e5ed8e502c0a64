//! What stands on the board for a piece: its chess glyph, or else a disc that tells its leaps.

use kurbo::{Point, Vec2};

use super::projection::ground;
use crate::board::{Cell, Lattice, Piece};
use crate::draw::{Color, Group, Text, disc};
use crate::figure::style::Look;

/// The width of a disc, in ems of a glyph.
const DISC: f64 = 0.8;

#[derive(Clone)]
pub(crate) enum Chessman {
    Glyph(char),
    /// The lengths of its one leap, as in `1,3`.
    Leap(String),
    /// Where its moves lead on the ground, the farthest 1 away. There are none if they are unknown.
    Moves(Vec<Vec2>),
}

impl Chessman {
    pub(crate) const UNKNOWN: Self = Self::Moves(Vec::new());

    pub(crate) fn of(piece: &Piece, lattice: Lattice) -> Self {
        if let Some(glyph) = piece.glyph() {
            return Self::Glyph(glyph);
        } else if let Some((shorter, longer)) = piece.lone_leap() {
            return Self::Leap(format!("{shorter},{longer}"));
        } else if piece.goes_anywhere() {
            return Self::UNKNOWN;
        }
        let moves = piece.moves(lattice).into_iter();
        let ends: Vec<Vec2> =
            moves.map(|it| ground(lattice, Cell::default() + it).to_vec2()).collect();
        let farthest = ends.iter().map(|end| end.length()).fold(1.0, f64::max);
        Self::Moves(ends.into_iter().map(|end| end / farthest).collect())
    }

    /// Draws it `size` pixels an em, with a rim of the colour that it stands on.
    pub(crate) fn draw(
        &self,
        out: &mut Group,
        look: &Look,
        at: Point,
        size: f64,
        colors: [Color; 2],
    ) {
        let ([color, rim], width) = (colors, DISC * size);
        let body = |out: &mut Group| {
            out.shape(&disc(at, width + size / 7.0), rim);
            out.shape(&disc(at, width), color);
        };
        match self {
            Self::Glyph(glyph) => {
                let body = look.regular(size, color).centred(&glyph.to_string(), at);
                out.text(Text { halo: size / 14.0, color: rim, ..body.clone() });
                out.text(body);
            }
            Self::Leap(lengths) => {
                body(out);
                let style =
                    look.bold(0.46 * width, color.contrasting()).fitted(lengths, 0.8 * width);
                if style.size >= look.allowed(0.0) {
                    out.text(style.centred(lengths, at));
                }
            }
            Self::Moves(ends) => {
                body(out);
                let dot = width * (0.45 / (ends.len() as f64).sqrt()).min(0.15);
                for end in ends {
                    out.shape(&disc(at + *end * 0.36 * width, dot), color.contrasting());
                }
            }
        }
    }
}
