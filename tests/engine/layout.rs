//! The boards once more, sharing nothing with the library. Each shell is a line through its
//! corners, and a square's number is counted along that line.

use hoofprint::Board;

pub type Point = (i64, i64);

pub const BOARDS: [(&str, Board); 8] = [
    ("spiral", Board::Spiral),
    ("diagonal", Board::Diagonal),
    ("diamond", Board::Diamond),
    ("half-plane", Board::HalfPlane),
    ("quadrant", Board::Quadrant),
    ("hex", Board::Hex),
    ("snake", Board::Snake),
    ("hilbert", Board::Hilbert),
];

/// The cell at `index` along a Hilbert curve that runs from (0, 0) to (`side` - 1, 0).
fn hilbert_point(side: i64, index: i64) -> Point {
    let half = side / 2;
    if half == 0 {
        return (0, 0);
    }
    let (x, y) = hilbert_point(half, index % (half * half));
    [(y, x), (x, half + y), (half + x, half + y), (side - 1 - y, half - 1 - x)]
        [(index / (half * half)) as usize]
}

fn hilbert_index(side: i64, (x, y): Point) -> i64 {
    let half = side / 2;
    let (quarter, within) = match (x >= half, y >= half) {
        _ if half == 0 => return 0,
        (false, false) => (0, (y, x)),
        (false, true) => (1, (x, y - half)),
        (true, true) => (2, (x - half, y - half)),
        (true, false) => (3, (half - 1 - y, side - 1 - x)),
    };
    quarter * half * half + hilbert_index(half, within)
}

/// The count of cells inside shell `k`, and the shell's corners in the order of their numbers.
fn shell(board: Board, k: i64) -> (i64, Vec<Point>) {
    match board {
        _ if k == 0 => (0, vec![(0, 0), (0, 0)]),
        Board::Spiral => ((2 * k - 1).pow(2), vec![(k, 1 - k), (k, k), (-k, k), (-k, -k), (k, -k)]),
        Board::Diagonal => (k * (k + 1) / 2, vec![(k, 0), (0, -k)]),
        Board::Diamond => (2 * k * (k - 1) + 1, vec![(1, 1 - k), (k, 0), (0, k), (-k, 0), (0, -k)]),
        Board::HalfPlane => ((2 * k - 1) * k, vec![(k, 0), (k, k), (-k, k), (-k, 0)]),
        Board::Snake if k % 2 == 0 => (k * k, vec![(0, k), (k, k), (k, 0)]),
        Board::Quadrant | Board::Snake => (k * k, vec![(k, 0), (k, k), (0, k)]),
        _ => {
            let corners = vec![(1, k - 1), (k, 0), (k, -k), (0, -k), (-k, 0), (-k, k), (0, k)];
            (3 * k * (k - 1) + 1, corners)
        }
    }
}

/// The cells between two points in a straight or diagonal line.
fn span(from: Point, to: Point) -> i64 {
    (to.0 - from.0).abs().max((to.1 - from.1).abs())
}

fn towards(from: Point, to: Point, cells: i64) -> Point {
    (from.0 + (to.0 - from.0).signum() * cells, from.1 + (to.1 - from.1).signum() * cells)
}

pub fn ring(board: Board, (x, y): Point) -> i64 {
    x.abs().max(y.abs()).max(if board == Board::Hex { (x + y).abs() } else { 0 })
}

pub fn holds(board: Board, (x, y): Point) -> bool {
    match board {
        Board::Diagonal => x >= 0 && y <= 0,
        Board::HalfPlane => y >= 0,
        Board::Quadrant | Board::Snake | Board::Hilbert => x >= 0 && y >= 0,
        _ => true,
    }
}

/// The place of an on-board `point` in the numbering, from 0.
pub fn index(board: Board, point: Point) -> u64 {
    if board == Board::Hilbert {
        return hilbert_index(1 << 30, point) as u64;
    }
    let slanted = matches!(board, Board::Diagonal | Board::Diamond);
    let k = if slanted { point.0.abs() + point.1.abs() } else { ring(board, point) };
    let (mut before, corners) = shell(board, k);
    for side in corners.windows(2) {
        let (along, length) = (span(side[0], point), span(side[0], side[1]));
        if along <= length && towards(side[0], side[1], along) == point {
            return (before + along) as u64;
        }
        before += length;
    }
    panic!("{point:?} is off the {board:?} board");
}

pub fn point(board: Board, index: u64) -> Point {
    if board == Board::Hilbert {
        return hilbert_point(1 << 30, index as i64);
    }
    let (mut k, index) = (0, index as i64);
    for bit in (0..30).rev() {
        if shell(board, k + (1 << bit)).0 <= index {
            k += 1 << bit;
        }
    }
    let (before, corners) = shell(board, k);
    let mut along = index - before;
    for side in corners.windows(2) {
        if along <= span(side[0], side[1]) {
            return towards(side[0], side[1], along);
        }
        along -= span(side[0], side[1]);
    }
    panic!("shell {k} of the {board:?} board is too short");
}

const RIDERS: [(&str, &str); 4] =
    [("rook", "0,1"), ("bishop", "1,1"), ("queen", "0,1+1,1"), ("nightrider", "1,2")];

/// The moves that `piece` may repeat along a line.
pub fn rides(board: Board, piece: &str) -> Vec<Point> {
    let riders = RIDERS.iter().filter(|(name, _)| piece.contains(name));
    riders.flat_map(|(_, leaps)| moves(board, leaps)).collect()
}

/// The single leaps of `piece`, whose parts are `king`, `anywhere`, riders or leaps such as `1,2`.
pub fn moves(board: Board, piece: &str) -> Vec<Point> {
    let hex = board == Board::Hex;
    let turn = |&(x, y): &Point| Some(if hex { (-y, x + y) } else { (-y, x) });
    let mut moves = Vec::new();
    let piece = RIDERS.iter().fold(piece.to_owned(), |all, (name, leaps)| all.replace(name, leaps));
    let piece = piece.replace("anywhere", "king");
    for leap in piece.replace("king", if hex { "0,1" } else { "0,1+1,1" }).split('+') {
        let (m, n) = leap.split_once(',').unwrap();
        let (m, n) = (m.parse().unwrap(), n.parse().unwrap());
        for first in [(m, n), (n, m)] {
            moves.extend(std::iter::successors(Some(first), turn).take(6));
        }
    }
    moves.sort_unstable();
    moves.dedup();
    moves
}
