//! Plays the turns: one by one where the players are close, and many at once where they are apart.

use std::collections::BTreeMap;

use super::players::Avoid;
use super::search::{Army, Search, Threat};
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::board::{Move, Piece, Squares};
use crate::compute::bits::Bits;
use crate::compute::lines::{Lines, leaps};

/// Rounds that are played one by one before it is asked again whether the players are apart.
const CLOSE_ROUNDS: usize = 16;
/// Squares that are settled between two reports of progress.
const BETWEEN_REPORTS: u64 = 1 << 20;
/// Storage grows by this many squares at a time.
const GROWTH: u64 = 1 << 16;

struct Game<'a> {
    armies: Vec<Army>,
    searches: Vec<Search>,
    /// The most that any leap covers along x or y.
    reach: i64,
    avoids_own: bool,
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
    let lattice = squares.lattice();
    let army = |piece| Army {
        lines: Lines::of(piece, lattice).map(|lines| (lines, Bits::default())).collect(),
        ..Army::default()
    };
    let mut game = Game {
        armies: pieces.iter().map(army).collect(),
        searches: (0..pieces.len()).map(|player| search(player, squares, pieces, avoid)).collect(),
        reach: pieces.iter().map(|piece| piece.reach(lattice)).max().unwrap_or(0),
        avoids_own: avoid.bars(0, 0, pieces.len()),
        room: 0,
        monitor,
    };
    game.make_room(end)?;
    let is_local = !game.avoids_own && pieces.iter().all(Piece::is_leaper);
    let mut next_report = 0;
    loop {
        // A square that is unsafe stays so, and can be passed over out of turn.
        game.searches.iter_mut().for_each(|search| search.advance(&game.armies));
        let settled = game.searches.iter().map(|search| search.index).min().unwrap_or(end);
        if settled >= end {
            return Ok(game.armies.into_iter().map(|army| army.squares).collect());
        }
        if settled >= next_report {
            monitor.report("placing", settled, end)?;
            next_report = settled + BETWEEN_REPORTS;
        }
        if is_local && game.are_apart() {
            game.play_apart()?;
            continue;
        }
        for _ in 0..CLOSE_ROUNDS {
            (0..pieces.len()).try_for_each(|player| game.play_turn(player))?;
        }
    }
}

fn search(player: usize, squares: Squares, pieces: &[Piece], avoid: Avoid) -> Search {
    let everyone = 0..pieces.len();
    let avoided = everyone.clone().filter(|other| avoid.bars(*other, player, pieces.len()));
    let mut by_leap = BTreeMap::<Move, Vec<usize>>::new();
    for other in avoided.clone() {
        for leap in leaps(&pieces[other], squares.lattice()) {
            by_leap.entry(leap).or_default().push(other);
        }
    }
    let occupied = Threat { leap: Move::default(), armies: everyone.collect() };
    let attacked = by_leap.into_iter().map(|(leap, armies)| Threat { leap, armies });
    let riders = avoided.filter(|other| pieces[*other].is_rider()).collect();
    Search::new(squares, [occupied].into_iter().chain(attacked).collect(), riders)
}

impl Game<'_> {
    #[cold]
    fn make_room(&mut self, index: u64) -> Result<()> {
        self.room = index + GROWTH;
        self.monitor.allow("the placement", self.armies.len() as u64 * self.room / 8)?;
        self.armies.iter_mut().try_for_each(|army| army.squares.hold(self.room))
    }

    /// Whether no piece on a square that one player has found could bar one that another has.
    fn are_apart(&self) -> bool {
        self.searches.iter().enumerate().all(|(player, search)| {
            let attacked = search.bounds.grown(self.reach);
            self.searches[..player].iter().all(|other| !attacked.touches(other.bounds))
        })
    }

    /// Plays as many rounds as every player has found squares for.
    fn play_apart(&mut self) -> Result<()> {
        let rounds = self.searches.iter().map(|search| search.safe.count_ones()).min().unwrap_or(0);
        (0..self.armies.len()).try_for_each(|player| self.put(player, rounds).map(drop))
    }

    /// Puts pieces on the `count` lowest safe squares of `player`. Gives the index of the last.
    #[inline]
    fn put(&mut self, player: usize, count: u32) -> Result<u64> {
        let index = self.searches[player].index;
        if index >= self.room {
            self.make_room(index)?;
        }
        let taken = self.searches[player].take(count);
        self.armies[player].squares.add(index, taken);
        Ok(index + u64::from(taken.ilog2()))
    }

    #[inline]
    fn play_turn(&mut self, player: usize) -> Result<()> {
        self.searches[player].advance(&self.armies);
        let index = self.put(player, 1)?;
        let cell = self.searches[player].run.cell_of(index);
        for (lines, held) in &mut self.armies[player].lines {
            held.insert(lines.through(cell))?;
        }
        for (other, search) in self.searches.iter_mut().enumerate() {
            let is_near = search.bounds.grown(self.reach).contains(cell);
            if (is_near && (other != player || self.avoids_own)) || !search.riders.is_empty() {
                search.safe = 0;
            }
        }
        Ok(())
    }
}
