//! The board once every square of its window is settled.

use std::fmt;

use super::game::play;
use super::players::{Avoid, Players};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::monitor::Monitor;
use crate::base::option_name::OptionName;
use crate::board::{Cell, Piece};
use crate::compute::bits::CountedBits;
use crate::compute::window::Window;
use crate::rule::Rule;

/// The board on which each player in turn has put a piece on the lowest empty square that was safe
/// for it. Players and turns count from 1.
///
/// ```
/// use hoofprint::{Avoid, Cell, Placement, Players, Rule};
///
/// // The red and black knights, A392177.
/// let placement = Placement::new(&Rule::new(), &Players::alike(2), Avoid::Others, 1)?;
/// assert_eq!(placement.held(), [3, 4]);
/// assert_eq!(placement.player(Cell::new(1, 0)), Some(2));
/// assert_eq!(placement.turn(Cell::new(1, 1)), Some(3));
/// # Ok::<(), hoofprint::Error>(())
/// ```
pub struct Placement {
    pub(crate) rule: Rule,
    pub(crate) players: Players,
    pub(crate) avoid: Avoid,
    pub(crate) window: Window,
    pieces: Vec<Piece>,
    /// The indices of each player's squares. A player takes them in rising order.
    pub(super) armies: Vec<CountedBits>,
    held: Vec<u64>,
}

impl Placement {
    /// Plays until every square within `radius` of the first is settled. Of `rule`, only the board,
    /// the piece and the first square count. Riders attack through other pieces, however far.
    ///
    /// # Errors
    /// If there are not 1 to 8 players, a piece is `anywhere`, the radius is over 50,000, or the
    /// board passes the memory budget.
    pub fn new(rule: &Rule, players: &Players, avoid: Avoid, radius: u64) -> Result<Self> {
        Self::with_monitor(rule, players, avoid, radius, &Monitor::new().max_memory(rule.memory))
    }

    /// The same as [`Self::new`], under `monitor`.
    ///
    /// # Errors
    /// As for [`Self::new`], or if `monitor` is cancelled.
    pub fn with_monitor(
        rule: &Rule,
        players: &Players,
        avoid: Avoid,
        radius: u64,
        monitor: &Monitor,
    ) -> Result<Self> {
        let pieces = Self::check(rule, players, radius)?;
        let window = Window::new(rule.squares(), radius);
        let armies = play(rule.squares(), &pieces, avoid, window.end(), monitor)?;
        let armies: Vec<CountedBits> = armies.into_iter().map(CountedBits::new).collect();
        let inside = |army: &CountedBits| {
            let each = window.stretches.iter();
            each.map(|indices| army.rank(indices.end) - army.rank(indices.start)).sum()
        };
        let held = armies.iter().map(inside).collect();
        let players = players.clone();
        Ok(Self { rule: rule.board_and_piece(), players, avoid, window, pieces, armies, held })
    }

    /// Refuses a game that cannot be played. Gives each player's piece.
    pub(crate) fn check(rule: &Rule, players: &Players, radius: u64) -> Result<Vec<Piece>> {
        Window::check(rule, radius, limits::PLACEMENT_RADIUS)?;
        let pieces =
            players.pieces(&rule.piece).map_err(|error| error.at_option(OptionName::Players))?;
        if pieces.iter().any(Piece::goes_anywhere) {
            let blamed =
                if players.have_pieces() { OptionName::Players } else { OptionName::Piece };
            return Err(Error::request(
                "`anywhere` attacks every square, so none would be safe; choose a leaper or a rider",).about(blamed));
        }
        Ok(pieces)
    }

    pub(crate) fn bytes(&self) -> u64 {
        self.armies.iter().map(|army| army.bits.bytes()).sum()
    }

    /// Each player's piece.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// How many cells of the window each player holds.
    pub fn held(&self) -> &[u64] {
        &self.held
    }

    /// How many cells the window has.
    pub fn cells(&self) -> u64 {
        self.window.cells()
    }

    /// How many of them stay empty.
    pub fn empty(&self) -> u64 {
        self.cells() - self.held.iter().sum::<u64>()
    }

    /// Whether `cell` is in the window: on the board, and within the radius.
    pub fn contains(&self, cell: Cell) -> bool {
        self.window.index(cell).is_some()
    }

    /// The player who holds `cell`. `None` if it is empty, or outside the window.
    pub fn player(&self, cell: Cell) -> Option<usize> {
        self.holder(self.window.index(cell)?).map(|holder| holder + 1)
    }

    /// The turn on which `cell` was taken. `None` if it is empty, or outside the window.
    pub fn turn(&self, cell: Cell) -> Option<u64> {
        let index = self.window.index(cell)?;
        let holder = self.holder(index)?;
        Some(self.turn_of(holder, self.armies[holder].rank(index)))
    }

    /// The player, from 0, whose piece is on the square with `index`.
    #[inline]
    pub(super) fn holder(&self, index: u64) -> Option<usize> {
        self.armies.iter().position(|army| army.bits.contains(index))
    }

    /// The turn on which the player `holder`, from 0, followed its `earlier` pieces with another.
    pub(super) fn turn_of(&self, holder: usize, earlier: u64) -> u64 {
        earlier * self.armies.len() as u64 + holder as u64 + 1
    }

    /// The last turn that took a square with an index below `end`.
    pub(crate) fn turns_below(&self, end: u64) -> u64 {
        let last = |(holder, army): (usize, &CountedBits)| {
            Some(self.turn_of(holder, army.rank(end).checked_sub(1)?))
        };
        self.armies.iter().enumerate().filter_map(last).max().unwrap_or(0)
    }

    /// The player, from 0, who took `turn`, and the index of the square, if play got so far.
    pub(crate) fn played(&self, turn: u64) -> Option<(usize, u64)> {
        let (before, players) = (turn.checked_sub(1)?, self.armies.len() as u64);
        let holder = (before % players) as usize;
        Some((holder, self.armies[holder].with_rank(before / players)?))
    }
}

impl fmt::Debug for Placement {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Placement");
        fields.field("pieces", &self.pieces).field("radius", &self.window.radius);
        fields.finish_non_exhaustive()
    }
}
