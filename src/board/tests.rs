//! Boards against their drawings, and the promises that the engine relies on.

use super::*;
use crate::base::names::Choice;

/// Checks a drawing whose top left number is on `corner`.
fn assert_drawn(board: Board, corner: Cell, rows: &[&[u64]]) {
    for (down, row) in rows.iter().enumerate() {
        for (across, square) in row.iter().enumerate() {
            let cell = corner + Move { x: across as i64, y: -(down as i64) };
            assert_eq!(board.square(cell), Some(*square), "{board:?} at {cell:?}");
            assert_eq!(board.cell(*square), Some(cell), "{board:?} square {square}");
        }
    }
}

#[test]
fn boards_match_their_drawings() {
    let spiral: &[&[u64]] = &[&[5, 4, 3, 12], &[6, 1, 2, 11], &[7, 8, 9, 10], &[22, 23, 24, 25]];
    assert_drawn(Board::Spiral, Cell::new(-1, 1), spiral);
    assert_drawn(Board::Diagonal, Cell::new(0, 0), &[&[1, 2, 4], &[3, 5, 8], &[6, 9, 13]]);
    let diamond: &[&[u64]] = &[
        &[35, 20, 9, 18, 31],
        &[21, 10, 3, 8, 17],
        &[11, 4, 1, 2, 7],
        &[23, 12, 5, 6, 15],
        &[39, 24, 13, 14, 27],
    ];
    assert_drawn(Board::Diamond, Cell::new(-2, 2), diamond);
    let arches: &[&[u64]] = &[&[13, 12, 11, 10, 9], &[14, 5, 4, 3, 8], &[15, 6, 1, 2, 7]];
    assert_drawn(Board::HalfPlane, Cell::new(-2, 2), arches);
    assert_drawn(Board::Quadrant, Cell::new(0, 2), &[&[9, 8, 7], &[4, 3, 6], &[1, 2, 5]]);
    assert_drawn(Board::Snake, Cell::new(0, 2), &[&[5, 6, 7, 12], &[4, 3, 8, 11], &[1, 2, 9, 10]]);
    let curve: &[&[u64]] = &[&[6, 7, 10, 11], &[5, 8, 9, 12], &[4, 3, 14, 13], &[1, 2, 15, 16, 17]];
    assert_drawn(Board::Hilbert, Cell::new(0, 3), curve);
    assert_drawn(Board::Hex, Cell::new(-2, 2), &[&[17, 18, 19], &[16, 6, 7], &[15, 5, 1]]);
    assert_drawn(Board::Hex, Cell::new(0, 0), &[&[1, 2, 9], &[4, 3, 10], &[13, 12, 11]]);
}

#[test]
fn squares_and_cells_are_inverses_near_and_far() {
    let mut random = fastrand::Rng::with_seed(1);
    for (_, board) in Board::ALL {
        let far: Vec<u64> = (0..5_000).map(|_| random.u64(1..=limits::SQUARE)).collect();
        for square in (1..5_000).chain(far) {
            assert_eq!(board.square(board.cell(square).unwrap()), Some(square), "{board:?}");
        }
        for corner in Squares::NUMBERED.clipped(board.numbering().extent).corners() {
            assert!(board.square(corner).unwrap() < i64::MAX as u64);
        }
        assert_eq!(board.cell(0), None);
        assert_eq!(board.cell(u64::MAX), None);
        assert_eq!(board.cell(81 * limits::SQUARE), None);
        assert_eq!(board.square(Cell::new(i64::MIN, i64::MAX)), None);
    }
}

#[test]
fn rising_squares_fill_one_shell_after_another() {
    for (_, board) in Board::ALL {
        let mut shell = 0;
        for (square, cell) in Squares::new(*board, 1).rising().take(3_000) {
            assert_eq!(board.cell(square), Some(cell));
            let next = (board.numbering().shell)(cell);
            assert!(next == shell || next == shell + 1, "{board:?} square {square}");
            shell = next;
        }
    }
}

#[test]
fn leaps_have_the_right_number_of_moves() {
    let count = |piece: &str, lattice| piece.parse::<Piece>().unwrap().moves(lattice).len();
    assert_eq!(count("knight", Lattice::Square), 8);
    assert_eq!(count("king", Lattice::Square), 8);
    assert_eq!(count("1,2+0,1+2,1", Lattice::Square), 12);
    assert_eq!(count("knight", Lattice::Hex), 12);
    assert_eq!(count("king", Lattice::Hex), 6);
    assert_eq!(count("0,1+1,1", Lattice::Hex), 12);
}
