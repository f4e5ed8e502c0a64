//! The plain loop: a flat array, a scan of the knight's eight moves, one thread, no drawing.
//!
//!     plain walk VISITS MAX_STEPS    prints the steps and the last square, on the spiral
//!     plain spiral LAST              prints the b-file of end squares for starts 1 to LAST
//!     plain diagonal LAST            the same on the diagonal board
//!     plain place RADIUS N AVOID     prints the cells that each of N armies of knights holds
//!     plain euclid VISITS MAX_STEPS  as `walk`, to the least x² + y²
//!     plain oval VISITS MAX_STEPS    the same with 2x² + 3y² + xy
//!     plain euclids LAST             as `spiral`, with the least x² + y²
//!     plain even VISITS MAX_STEPS    as `walk`, never to a cell with more visits than the one left
//!     plain fresh VISITS MAX_STEPS   as `walk`, never to the square four terms back
//!     plain regrow MAX_STEPS         to the lowest square that was not visited in the last 20 steps

use std::io::{self, BufWriter, Write};

const MOVES: [(isize, isize); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// Marks a cell that is off the board or used up. It loses every comparison, so the scan needs no
/// other test.
const CLOSED: u32 = u32::MAX;

/// Closed cells on each side, as deep as a knight leaps.
const BORDER: usize = 2;

fn spiral(x: i64, y: i64) -> i64 {
    let ring = x.abs().max(y.abs());
    let corner = 4 * ring * ring + 1;
    if y > -x { corner - 2 * ring - x + y } else { corner + 2 * ring + x - y }
}

struct Board {
    squares: Vec<u32>,
    leaps: [isize; 8],
}

impl Board {
    fn new(side: usize, number: impl Fn(i64, i64) -> i64) -> Board {
        let width = side + 2 * BORDER;
        let mut squares = vec![CLOSED; width * width];
        for row in 0..side {
            for column in 0..side {
                squares[(row + BORDER) * width + column + BORDER] =
                    number(column as i64, row as i64) as u32;
            }
        }
        Board { squares, leaps: MOVES.map(|(x, y)| y * width as isize + x) }
    }

    fn spiral(radius: usize) -> Board {
        let radius = radius as i64;
        Board::new(2 * radius as usize + 1, |column, row| spiral(column - radius, row - radius))
    }

    fn diagonal(side: usize) -> Board {
        Board::new(side, |column, row| (column + row) * (column + row + 1) / 2 + row + 1)
    }

    /// The cell of the lowest open square one move away.
    fn next(&self, cell: usize) -> Option<usize> {
        let (mut lowest, mut best) = (CLOSED, cell);
        for leap in self.leaps {
            let to = cell.wrapping_add_signed(leap);
            if self.squares[to] < lowest {
                (lowest, best) = (self.squares[to], to);
            }
        }
        (lowest != CLOSED).then_some(best)
    }
}

fn walk(visits: u8, max_steps: usize) {
    // The knight fills a rough disc, and a fifth more than the square of that area holds it.
    let mut board =
        Board::spiral(((max_steps / visits as usize) as f64).sqrt() as usize * 3 / 5 + 50);
    let mut landings = vec![0u8; board.squares.len()];
    let mut cell = board.squares.len() / 2;
    let mut steps = 0;
    loop {
        let square = board.squares[cell];
        landings[cell] += 1;
        if landings[cell] == visits {
            board.squares[cell] = CLOSED;
        }
        match board.next(cell) {
            Some(to) if steps < max_steps => (cell, steps) = (to, steps + 1),
            _ => return println!("{steps} {square}"),
        }
    }
}

fn sweep(mut board: Board, last: usize, budget: impl Fn(usize) -> usize) -> io::Result<()> {
    let mut cells = vec![0; last + 1];
    for (cell, &square) in board.squares.iter().enumerate() {
        if square as usize <= last {
            cells[square as usize] = cell;
        }
    }
    let mut out = BufWriter::new(io::stdout().lock());
    let mut path = Vec::new();
    for start in 1..=last {
        let (mut cell, max_steps) = (cells[start], budget(start));
        let end = loop {
            let square = std::mem::replace(&mut board.squares[cell], CLOSED);
            path.push((cell, square));
            match board.next(cell) {
                None => break i64::from(square),
                Some(_) if path.len() > max_steps => break -1,
                Some(to) => cell = to,
            }
        };
        writeln!(out, "{start} {end}")?;
        // Undoing the path is far cheaper than clearing the board.
        for (cell, square) in path.drain(..) {
            board.squares[cell] = square;
        }
    }
    out.flush()
}

/// A byte a cell, with a bit for each player who may not have it. Each player runs along the spiral.
fn place<const PLAYERS: usize>(radius: usize, avoid: &str) {
    // The player who is ahead goes on while the others finish.
    let width = 2 * (radius + radius / 50 + 20) + 1;
    let mut cells = vec![0u8; width * width];
    let leaps = MOVES.map(|(x, y)| y * width as isize + x);
    let headings = [1, width as isize, -1, -(width as isize)];
    let inside = (2 * radius + 1).pow(2);
    let barred: [u8; PLAYERS] = std::array::from_fn(|player| match avoid {
        "others" => !(1 << player),
        "previous" => 1 << ((player + 1) % PLAYERS),
        _ => u8::MAX,
    });
    // For each player: its square from 0, its cell, its side of the spiral, and what is left of that.
    let mut players = [(0, cells.len() / 2, 0, 1); PLAYERS];
    let mut held = [0u64; PLAYERS];
    while players.iter().any(|player| player.0 < inside) {
        for (player, (square, cell, side, left)) in players.iter_mut().enumerate() {
            while cells[*cell] & 1 << player != 0 {
                *cell = cell.wrapping_add_signed(headings[*side % 4]);
                *square += 1;
                *left -= 1;
                if *left == 0 {
                    *side += 1;
                    *left = *side / 2 + 1;
                }
            }
            cells[*cell] = u8::MAX;
            for leap in leaps {
                cells[cell.wrapping_add_signed(leap)] |= barred[player];
            }
            held[player] += u64::from(*square < inside);
        }
    }
    println!("{}", held.map(|count| count.to_string()).join(" "));
}

/// A board of visit counts, for a rule with a key.
struct Counts {
    counts: Vec<u8>,
    radius: i64,
}

impl Counts {
    fn new(radius: usize) -> Counts {
        Counts { counts: vec![0; (2 * radius + 1).pow(2)], radius: radius as i64 }
    }

    fn index(&self, (x, y): (i64, i64)) -> usize {
        ((y + self.radius) * (2 * self.radius + 1) + x + self.radius) as usize
    }

    /// Walks to the least `key`, and then the lowest square, and gives the last square. `goes_on`
    /// is shown the index of each landing.
    fn walk(
        &mut self,
        mut at: (i64, i64),
        visits: u8,
        key: impl Fn(i64, i64) -> i64,
        mut goes_on: impl FnMut(usize) -> bool,
    ) -> i64 {
        loop {
            let index = self.index(at);
            self.counts[index] += 1;
            let is_in_time = goes_on(index);
            let (mut least, mut best) = (i64::MAX, at);
            for (dx, dy) in MOVES {
                let (x, y) = (at.0 + dx as i64, at.1 + dy as i64);
                if self.counts[self.index((x, y))] < visits {
                    let value = key(x, y);
                    if value < least || (value == least && spiral(x, y) < spiral(best.0, best.1)) {
                        (least, best) = (value, (x, y));
                    }
                }
            }
            if least == i64::MAX || !is_in_time {
                return spiral(at.0, at.1);
            }
            at = best;
        }
    }
}

fn keyed_walk(visits: usize, max_steps: usize, key: impl Fn(i64, i64) -> i64) {
    let mut board = Counts::new(((max_steps / visits) as f64).sqrt() as usize * 3 / 4 + 50);
    let mut squares = 0;
    let end = board.walk((0, 0), visits as u8, key, |_| {
        squares += 1;
        squares <= max_steps
    });
    println!("{} {end}", squares - 1);
}

fn keyed_sweep(last: usize, key: impl Fn(i64, i64) -> i64) -> io::Result<()> {
    let ring = (last as f64).sqrt() as i64 / 2 + 1;
    let mut starts: Vec<_> =
        (-ring..=ring).flat_map(|x| (-ring..=ring).map(move |y| (spiral(x, y), (x, y)))).collect();
    starts.sort_unstable();
    let mut out = BufWriter::new(io::stdout().lock());
    let mut board = Counts::new(ring as usize + 1_000);
    let mut path = Vec::new();
    for (start, cell) in &starts[..last] {
        let end = board.walk(*cell, 1, &key, |index| {
            path.push(index);
            true
        });
        writeln!(out, "{start} {end}")?;
        path.drain(..).for_each(|index| board.counts[index] = 0);
    }
    out.flush()
}

/// What a rule that remembers may ask before `step`.
struct Memory {
    /// For each cell its visits, or one more than the step of its last.
    notes: Vec<u32>,
    /// The cells of the last four terms, by their steps.
    latest: [usize; 4],
    step: usize,
}

/// Walks to the lowest square to which `allows` lets it move. `note` updates a visited cell's note.
fn remembering_walk(
    board: Board,
    max_steps: usize,
    note: impl Fn(u32, usize) -> u32,
    allows: impl Fn(&Memory, usize, usize) -> bool,
) {
    let mut memory = Memory { notes: vec![0; board.squares.len()], latest: [0; 4], step: 0 };
    let mut cell = board.squares.len() / 2;
    for step in 0.. {
        memory.notes[cell] = note(memory.notes[cell], step);
        (memory.latest[step % 4], memory.step) = (cell, step + 1);
        let (mut lowest, mut best) = (CLOSED, cell);
        for leap in board.leaps {
            let to = cell.wrapping_add_signed(leap);
            if board.squares[to] < lowest && allows(&memory, cell, to) {
                (lowest, best) = (board.squares[to], to);
            }
        }
        if lowest == CLOSED || step == max_steps {
            return println!("{step} {}", board.squares[cell]);
        }
        cell = best;
    }
}

/// The same where a square takes `visits` visits.
fn counting_walk(visits: usize, max_steps: usize, allows: impl Fn(&Memory, usize, usize) -> bool) {
    let board = Board::spiral(((max_steps / visits) as f64).sqrt() as usize * 3 / 4 + 50);
    let is_legal = |memory: &Memory, from, to: usize| {
        memory.notes[to] < visits as u32 && allows(memory, from, to)
    };
    remembering_walk(board, max_steps, |count, _| count + 1, is_legal);
}

fn regrow(max_steps: usize) {
    let has_regrown = |memory: &Memory, _, to: usize| {
        memory.notes[to] == 0 || memory.step + 1 - memory.notes[to] as usize > 20
    };
    remembering_walk(Board::spiral(100), max_steps, |_, step| step as u32 + 1, has_regrown);
}

fn main() -> io::Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let number = |i: usize| args[i].parse::<usize>().expect("a whole number");
    let root = |n: usize| (n as f64).sqrt() as usize;
    match args.first().map(String::as_str) {
        Some("walk") => walk(number(1) as u8, number(2)),
        Some("spiral") => sweep(Board::spiral(root(number(1)) + 500), number(1), |_| 10_000_000)?,
        Some("diagonal") => {
            let budget = |start| 3 * start + 30_000;
            sweep(Board::diagonal(2 * root(budget(number(1))) + 500), number(1), budget)?
        }
        Some("place") => match number(2) {
            2 => place::<2>(number(1), &args[3]),
            3 => place::<3>(number(1), &args[3]),
            5 => place::<5>(number(1), &args[3]),
            8 => place::<8>(number(1), &args[3]),
            _ => panic!("it is compiled for 2, 3, 5 or 8 players"),
        },
        Some("euclid") => keyed_walk(number(1), number(2), |x, y| x * x + y * y),
        Some("oval") => keyed_walk(number(1), number(2), |x, y| 2 * x * x + 3 * y * y + x * y),
        Some("euclids") => keyed_sweep(number(1), |x, y| x * x + y * y)?,
        Some("even") => counting_walk(number(1), number(2), |memory, from, to| {
            memory.notes[to] <= memory.notes[from]
        }),
        Some("fresh") => counting_walk(number(1), number(2), |memory, _, to| {
            to != memory.latest[memory.step % 4]
        }),
        Some("regrow") => regrow(number(1)),
        _ => panic!("the head of plain.rs lists the jobs"),
    }
    Ok(())
}
