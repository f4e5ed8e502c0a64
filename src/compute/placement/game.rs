//! Plays the turns: one by one where the players are close, and many at once where they are apart.
//!
//! Players who have come to the same strip share what is known of it. Unless some leap leads from
//! one player's strip to another's, a turn does no more than take a square from them.

use std::iter::zip;

use super::players::Avoid;
use super::search::{Army, Courses, Search};
use crate::base::error::Result;
use crate::base::limits;
use crate::base::monitor::Monitor;
use crate::board::{Bounds, Piece, Squares};
use crate::compute::bits::{Bits, lowest_set};
use crate::compute::lines::Lines;

/// Rounds that are played one by one before it is asked again whether the players are apart.
const CLOSE_ROUNDS: usize = 32;
/// Squares that are settled between two reports of progress.
const BETWEEN_REPORTS: u64 = 1 << 20;
/// Storage grows by this many squares at a time.
const GROWTH: u64 = 1 << 16;
const MOST: usize = limits::PLAYERS as usize;

/// Players or strips, a bit for each.
type Set = u8;

fn members(mut set: Set) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize % MOST)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// What is known of a strip. Its squares are bits of their word.
#[derive(Clone, Copy, Default)]
struct Strip {
    /// Those who have come to it. With none, its slot is free.
    players: Set,
    start: u64,
    taken: u64,
    /// What the leaps of each army attack. Only for the `known` ones is that all.
    attacked: [u64; MOST],
    known: Set,
    /// The strips in which a piece on this one may attack a square; it may be one of them.
    in_reach: Set,
    /// The first index of its course, and a box around it. They wait until somebody finds a safe square.
    extent: Option<(u64, Bounds)>,
}

/// One player's progress. No square before its strip will ever be safe for it again.
struct Seat {
    search: Search,
    /// Whose attacks it avoids, and who avoids its own.
    avoids: Set,
    avoided_by: Set,
    /// `avoids` as a full or an empty word for each army, which spares a loop its branches.
    heeded: [u64; MOST],
    /// The slot of its strip. It is read `% MOST`, which spares a check of the bounds.
    strip: usize,
    /// The squares there that are safe unless they are taken; with riders, only the lowest is sure.
    safe: u64,
    /// Those that were safe before a piece came within reach.
    doubtful: u64,
}

struct Game<'a> {
    armies: Vec<Army>,
    seats: Vec<Seat>,
    courses: Courses,
    strips: [Strip; MOST],
    riders: Set,
    /// The most that any leap covers along x or y.
    reach: i64,
    /// Every army has room for the indices below this.
    room: u64,
    monitor: &'a Monitor,
}

/// Plays until the squares below the index `end` are settled. Gives each player's squares.
pub(super) fn play(
    squares: Squares,
    pieces: &[Piece],
    avoid: Avoid,
    end: u64,
    monitor: &Monitor,
) -> Result<Vec<Bits>> {
    let mut game = Game::new(squares, pieces, avoid, monitor);
    game.make_room(end)?;
    let mut next_report = 0;
    loop {
        let (mut settled, mut rounds) = (u64::MAX, u32::MAX);
        for player in 0..pieces.len() {
            // A square that is unsafe stays so, and can be passed over out of turn.
            let safe = game.safe_squares(player)?;
            settled = settled.min(game.seats[player].search.lowest(safe));
            rounds = rounds.min(safe.count_ones());
        }
        if settled >= end {
            return Ok(game.armies.into_iter().map(|army| army.squares).collect());
        }
        if settled >= next_report {
            monitor.report("placing", settled, end)?;
            next_report = settled + BETWEEN_REPORTS;
        }
        if game.are_apart() {
            game.play_apart(rounds)?;
        } else {
            game.play_close()?;
        }
    }
}

impl<'a> Game<'a> {
    fn new(squares: Squares, pieces: &[Piece], avoid: Avoid, monitor: &'a Monitor) -> Self {
        let (lattice, count) = (squares.lattice(), pieces.len());
        let those = |test: &dyn Fn(usize) -> bool| -> Set {
            (0..count).filter(|player| test(*player)).map(|player| 1 << player).sum()
        };
        let army = |piece| Army {
            lines: Lines::of(piece, lattice).map(|lines| (lines, Bits::default())).collect(),
            ..Army::default()
        };
        let seat = |player| Seat {
            search: Search::default(),
            avoids: those(&|other| avoid.bars(other, player, count)),
            avoided_by: those(&|other| avoid.bars(player, other, count)),
            heeded: std::array::from_fn(|other| {
                match other < count && avoid.bars(other, player, count) {
                    true => u64::MAX,
                    false => 0,
                }
            }),
            strip: 0,
            safe: 0,
            doubtful: 0,
        };
        Self {
            armies: pieces.iter().map(army).collect(),
            seats: (0..count).map(seat).collect(),
            courses: Courses::new(squares, pieces),
            strips: Default::default(),
            riders: those(&|player| pieces[player].is_rider()),
            reach: pieces.iter().map(|piece| piece.reach(lattice)).max().unwrap_or(0),
            room: 0,
            monitor,
        }
    }

    #[cold]
    fn make_room(&mut self, index: u64) -> Result<()> {
        self.room = index + GROWTH;
        self.monitor.allow("the placement", self.armies.len() as u64 * self.room / 8)?;
        self.armies.iter_mut().try_for_each(|army| army.squares.hold(self.room))
    }

    /// Takes `player` on to the first strip that has safe squares for it, and gives those.
    #[inline(always)]
    fn safe_squares(&mut self, player: usize) -> Result<u64> {
        let seat = &self.seats[player];
        match seat.safe & !self.strips[seat.strip % MOST].taken {
            0 => self.look(player),
            safe => Ok(safe),
        }
    }

    /// The same where it has none left, or is in doubt of them.
    #[inline(never)]
    fn look(&mut self, player: usize) -> Result<u64> {
        let Self { armies, seats, courses, strips, riders, .. } = self;
        let count = seats.len();
        let seat = &mut seats[player];
        let mut safe = std::mem::take(&mut seat.doubtful);
        loop {
            if safe == 0 {
                safe = seat.search.next_strip(courses);
                strips[seat.strip % MOST].players &= !(1 << player);
                seat.strip = enter(&mut strips[..count], seat.search.start, armies);
                strips[seat.strip % MOST].players |= 1 << player;
            }
            let strip = &mut strips[seat.strip % MOST];
            safe &= !strip.taken;
            safe &=
                !zip(strip.attacked, seat.heeded).fold(0, |all, (more, mask)| all | more & mask);
            for army in members(seat.avoids & !strip.known) {
                if safe == 0 {
                    break;
                }
                strip.attacked[army] = seat.search.attacked(army, &armies[army]);
                strip.known |= 1 << army;
                safe &= !strip.attacked[army];
            }
            if seat.avoids & *riders != 0 {
                let riders = members(seat.avoids & *riders).map(|army| &armies[army]);
                safe = seat.search.clear_of_lines(safe, riders);
            }
            if safe != 0 {
                break;
            }
        }
        seat.safe = safe;
        armies[player].end = seat.search.start + 64;
        if strips[seat.strip].extent.is_none() {
            self.locate(player)?;
        }
        Ok(safe)
    }

    /// Finds which strips are within reach of `player`'s, and makes room for pieces there.
    #[inline]
    fn locate(&mut self, player: usize) -> Result<()> {
        let Seat { search, strip: own, .. } = &self.seats[player];
        let squares = search.strip();
        let bounds = Bounds::of(squares.cell).with(squares.cell_of(squares.indices().end - 1));
        self.strips[*own].extent = Some((search.course.run.index, bounds));
        let attacked = bounds.grown(self.reach);
        let mut in_reach = 0;
        for (slot, strip) in self.strips[..self.seats.len()].iter_mut().enumerate() {
            let is_in_reach = strip.players != 0
                && strip.extent.is_some_and(|(course, bounds)| {
                    (course != search.course.run.index || search.course.has_leap_along)
                        && attacked.touches(bounds)
                });
            in_reach |= Set::from(is_in_reach) << slot;
            strip.in_reach = strip.in_reach & !(1 << own) | Set::from(is_in_reach) << own;
        }
        self.strips[*own].in_reach = in_reach;
        if search.start >= self.room { self.make_room(search.start) } else { Ok(()) }
    }

    /// Whether no piece on a square that one player has found could bar one that any has.
    #[inline]
    fn are_apart(&self) -> bool {
        let is_alone = |(player, seat): (usize, &Seat)| {
            let strip = &self.strips[seat.strip % MOST];
            strip.players == 1 << player && self.exposed(strip) & seat.avoided_by == 0
        };
        self.riders == 0 && self.seats.iter().enumerate().all(is_alone)
    }

    /// The players whose squares a piece on `strip` may attack by a leap.
    #[inline]
    fn exposed(&self, strip: &Strip) -> Set {
        members(strip.in_reach).fold(0, |all, slot| all | self.strips[slot].players)
    }

    /// Plays `rounds` rounds, for which every player has found squares.
    fn play_apart(&mut self, rounds: u32) -> Result<()> {
        for player in 0..self.seats.len() {
            self.put(player, |safe| lowest_set(safe, rounds))?;
        }
        Ok(())
    }

    /// Plays some rounds, a turn at a time.
    #[inline(never)]
    fn play_close(&mut self) -> Result<()> {
        for _ in 0..CLOSE_ROUNDS {
            for player in 0..self.seats.len() {
                self.put(player, |safe| safe & safe.wrapping_neg())?;
            }
        }
        Ok(())
    }

    /// Puts pieces of `player` on those of its safe squares that `choose` picks.
    #[inline(always)]
    fn put(&mut self, player: usize, choose: impl Fn(u64) -> u64) -> Result<()> {
        loop {
            let seat = &self.seats[player];
            let strip = &mut self.strips[seat.strip % MOST];
            let safe = seat.safe & !strip.taken;
            if safe == 0 {
                std::hint::cold_path();
                self.look(player)?;
                continue;
            }
            let squares = choose(safe);
            strip.taken |= squares;
            self.armies[player].squares.add_to_word(strip.start, squares);
            let is_harmless = strip.in_reach | self.riders == 0;
            return if is_harmless { Ok(()) } else { self.raise_doubts(player, squares) };
        }
    }

    /// Has those look again whom the new pieces of `player` on `squares` may attack.
    #[inline(never)]
    fn raise_doubts(&mut self, player: usize, squares: u64) -> Result<()> {
        let Seat { search, strip, avoided_by, .. } = &self.seats[player];
        let doubting = self.exposed(&self.strips[*strip]) & avoided_by;
        for slot in members(self.strips[*strip].in_reach) {
            self.strips[slot].known &= !(1 << player);
        }
        for (lines, held) in &mut self.armies[player].lines {
            held.insert(lines.through(search.course.run.cell_of(search.lowest(squares))))?;
        }
        for (other, seat) in self.seats.iter_mut().enumerate() {
            // One who avoids riders is sure only of its lowest square, which may just have been taken.
            if doubting & 1 << other != 0 || seat.avoids & self.riders != 0 {
                seat.doubtful |= std::mem::take(&mut seat.safe);
            }
        }
        Ok(())
    }
}

/// The slot of the strip that starts at the index `start`. It is set up unless somebody is there.
#[inline]
fn enter(strips: &mut [Strip], start: u64, armies: &[Army]) -> usize {
    if let Some(slot) = strips.iter().position(|it| it.players != 0 && it.start == start) {
        return slot;
    }
    let slot = strips.iter().position(|strip| strip.players == 0).expect("a slot for each player");
    let strip = &mut strips[slot];
    strip.taken = armies.iter().fold(0, |all, army| all | army.squares.word((start / 64) as usize));
    (strip.start, strip.attacked, strip.known, strip.extent) = (start, [0; MOST], 0, None);
    slot
}
