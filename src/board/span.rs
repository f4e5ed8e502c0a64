//! The cells that a piece could ever reach.

use num_integer::Integer;

use super::cell::Move;

/// The sums of a piece's moves: the multiples of (`across`, 0) plus those of `up`.
pub(crate) struct Span {
    across: i64,
    up: Move,
}

impl Span {
    pub(crate) fn of(moves: &[Move]) -> Self {
        let mut across = 0;
        let mut up = Move::default();
        for mut step in moves.iter().copied() {
            // Euclid's algorithm on y leaves one move that stays in its row.
            while step.y != 0 {
                let times = up.y / step.y;
                (up, step) = (step, Move { x: up.x - times * step.x, y: up.y - times * step.y });
            }
            across = step.x.gcd(&across);
            if across > 0 {
                up.x %= across;
            }
        }
        Self { across, up }
    }

    /// The piece can reach one cell in this many.
    pub(crate) fn index(&self) -> i64 {
        (self.across * self.up.y).abs().max(1)
    }

    /// No board's edge parts two cells that moves join on the whole plane, so this holds on all.
    pub(crate) fn holds(&self, Move { x, y }: Move) -> bool {
        y % self.up.y == 0 && (x - y / self.up.y * self.up.x) % self.across == 0
    }
}
