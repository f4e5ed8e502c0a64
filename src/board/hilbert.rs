//! The board of A397052: the upper right quarter, along the Hilbert curve.
//!
//! The curve fills each aligned block of 2^k cells a side before it leaves it. Within a block it
//! visits the four quarters in the shape of a cup, and each quarter holds a mirrored copy of the whole.

use super::{Board, Bounds, Cell, Numbering, Side, quadrant};

pub(super) static NUMBERING: Numbering = Numbering {
    board: Board::Hilbert,
    index,
    cell,
    shell: |Cell { x, y }| (i64::BITS - (x | y).leading_zeros()).into(),
    side: |_| Side { id: 0, clearance: 0 },
    winds: true,
    ..quadrant::NUMBERING
};

/// The levels of blocks that one look in a table passes. It is even, so leading zeros mirror nothing.
const LEVELS: u32 = 4;
/// The ways in which a block may be mirrored, as bits: in its rising diagonal, and through its middle.
const SWAPPED: usize = 1;
const REVERSED: usize = 2;

/// For each mirroring of a block and each byte, another byte and the mirroring of that part.
type Lookup = [[(u8, u8); 256]; 4];

/// From a part's x and y, four bits each, to its place along the curve; and back.
static TABLES: [Lookup; 2] = {
    let mut tables = [[[(0, 0); 256]; 4]; 2];
    let mut entry = 0;
    while entry < 4 * 256 {
        let (outer, part) = (entry / 256, entry % 256);
        let (mut mirror, mut place, mut level) = (outer, 0, LEVELS);
        while level > 0 {
            level -= 1;
            let flip = (mirror & REVERSED != 0) as usize;
            let (x, y) = ((part >> (LEVELS + level) & 1) ^ flip, (part >> level & 1) ^ flip);
            let (x, y) = if mirror & SWAPPED != 0 { (y, x) } else { (x, y) };
            let quarter = (3 * x) ^ y;
            place = 4 * place + quarter;
            mirror ^= [SWAPPED, 0, 0, SWAPPED | REVERSED][quarter];
        }
        tables[0][outer][part] = (place as u8, mirror as u8);
        tables[1][outer][place] = (part as u8, mirror as u8);
        entry += 1;
    }
    tables
};

fn index(Cell { x, y }: Cell) -> i64 {
    let (mut index, mut mirror) = (0, 0);
    for look in (0..(i64::BITS - (x | y).leading_zeros()).div_ceil(LEVELS)).rev() {
        let [x, y] = [x, y].map(|coordinate| (coordinate >> (LEVELS * look) & 15) as usize);
        let (place, inner) = TABLES[0][usize::from(mirror)][x << LEVELS | y];
        (index, mirror) = (index << 8 | i64::from(place), inner);
    }
    index
}

fn cell(index: i64) -> Cell {
    let (mut x, mut y, mut mirror) = (0, 0, 0);
    for place in index.to_be_bytes().into_iter().skip(index.leading_zeros() as usize / 8) {
        let (part, inner) = TABLES[1][usize::from(mirror)][usize::from(place)];
        x = x << LEVELS | i64::from(part >> LEVELS);
        y = y << LEVELS | i64::from(part & 15);
        mirror = inner;
    }
    Cell::new(x, y)
}

/// The indices of the cells of `part`, as rising ranges that may adjoin.
pub(crate) fn stretches(part: Bounds) -> impl Iterator<Item = std::ops::Range<u64>> {
    let top = (NUMBERING.shell)(part.max) as u32;
    let mut blocks = if part.area() == 0 { Vec::new() } else { vec![(0, top)] };
    std::iter::from_fn(move || {
        while let Some((first, level)) = blocks.pop() {
            let (Cell { x, y }, last) = (cell(first as i64), (1 << level) - 1);
            let block = Bounds::new(x & !last, y & !last, x | last, y | last);
            if block.clipped(part) == block {
                return Some(first..first + block.area());
            }
            if block.touches(part) {
                let quarter = |quarter| (first + quarter * block.area() / 4, level - 1);
                blocks.extend((0..4).rev().map(quarter));
            }
        }
        None
    })
}
