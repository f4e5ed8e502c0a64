//! One player's way through the squares, up to 64 at a time.
//!
//! Each player's pieces are bits in the order of the squares. Along a run, the squares that are one
//! leap away form a run too, so one word of those bits tells which of 64 squares the leap attacks.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::board::{Move, Piece, Run, Squares};
use crate::compute::bits::{Bits, lowest_bits};
use crate::compute::lines::{Lines, leaps};

/// Courses that are kept. Players are seldom more than once round the board apart.
const KEPT: usize = 24;

/// One player's pieces.
#[derive(Default)]
pub(super) struct Army {
    /// The indices of their squares.
    pub(super) squares: Bits,
    /// No index of theirs is this high.
    pub(super) end: u64,
    /// For each direction in which they ride, the lines that they stand on.
    pub(super) lines: Vec<(Lines, Bits)>,
}

/// Where to read one leap's attacks on the first square of a run.
struct Probe {
    /// Those who have the leap, a bit each.
    players: u8,
    index: u64,
    runs_down: bool,
    /// No lower index is read anywhere along the run.
    lowest: u64,
}

/// As much of a run as one probe for each leap holds for.
#[derive(Default)]
pub(super) struct Course {
    pub(super) run: Run,
    /// The whole of that run.
    side: Run,
    /// Whether a leap leads from one of its squares to another.
    pub(super) has_leap_along: bool,
    /// From the lowest index up.
    probes: Vec<Probe>,
}

/// Cuts the board into courses, and keeps the latest for the players who follow.
pub(super) struct Courses {
    squares: Squares,
    /// Each leap of any player, with the players who have it, a bit each.
    leaps: BTreeMap<Move, u8>,
    kept: Vec<Rc<Course>>,
    /// The slot of `kept` that was filled last.
    latest: usize,
}

impl Courses {
    pub(super) fn new(squares: Squares, pieces: &[Piece]) -> Self {
        let mut by_leap = BTreeMap::new();
        for (player, piece) in pieces.iter().enumerate() {
            for leap in leaps(piece, squares.lattice()) {
                *by_leap.entry(leap).or_default() |= 1 << player;
            }
        }
        Self {
            squares,
            leaps: by_leap,
            kept: (0..KEPT).map(|_| Rc::default()).collect(),
            latest: 0,
        }
    }

    /// The course that follows `last`.
    #[inline(never)]
    fn after(&mut self, last: &Course) -> Rc<Course> {
        let (squares, start) = (self.squares, last.run.indices().end);
        if let Some(kept) = self.kept.iter().find(|it| it.run.index == start && it.run.length > 0) {
            return kept.clone();
        }
        let is_new_side = start == last.side.indices().end;
        let side = if is_new_side { Run::starting(squares, start) } else { last.side };
        let mut run = side.part(start..side.indices().end);
        let mut probes = Vec::with_capacity(self.leaps.len());
        for (&leap, &players) in &self.leaps {
            let from = run.cell + leap;
            if !squares.extent().contains(from) {
                run.length = 1;
                continue;
            }
            run.length = run.length_from(squares, from);
            let square = squares.square(from);
            let runs_down = run.length > 1 && squares.square(from + run.heading) < square;
            let index = square - squares.first;
            let lowest = index.saturating_sub(if runs_down { run.length } else { 0 });
            probes.push(Probe { players, index, runs_down, lowest });
        }
        probes.sort_unstable_by_key(|probe| probe.lowest);
        let is_along = |leap: &Move| leap.x * run.heading.y == leap.y * run.heading.x;
        let has_leap_along = run.length > 1 && self.leaps.keys().any(is_along);
        self.latest = (self.latest + 1) % KEPT;
        self.kept[self.latest] = Rc::new(Course { run, side, has_leap_along, probes });
        self.kept[self.latest].clone()
    }
}

/// It goes from strip to strip. A *strip* is the part of a course that lies in one word of bits.
#[derive(Default)]
pub(super) struct Search {
    pub(super) course: Rc<Course>,
    /// The indices of the strip's first square, and of the first after it.
    pub(super) start: u64,
    end: u64,
}

impl Search {
    /// Goes on to the next strip, and gives its squares as bits of their word.
    #[inline]
    pub(super) fn next_strip(&mut self, courses: &mut Courses) -> u64 {
        self.start = self.end;
        if self.start == self.course.run.indices().end {
            self.course = courses.after(&self.course);
        }
        self.end = self.course.run.indices().end.min((self.start | 63) + 1);
        lowest_bits(self.end - self.start) << (self.start % 64)
    }

    pub(super) fn strip(&self) -> Run {
        self.course.run.part(self.start..self.end)
    }

    /// The index of the lowest of the strip's `squares`.
    #[inline]
    pub(super) fn lowest(&self, squares: u64) -> u64 {
        (self.start & !63) + u64::from(squares.trailing_zeros())
    }

    /// The squares of the strip that the leaps of `player`'s `army` attack.
    #[inline(always)]
    pub(super) fn attacked(&self, player: usize, army: &Army) -> u64 {
        let along = self.start - self.course.run.index;
        let mut attacked = 0;
        // Half the leaps lead outwards, where as a rule the army has not come yet.
        for probe in self.course.probes.iter().take_while(|probe| probe.lowest < army.end) {
            if probe.players & 1 << player != 0 {
                attacked |= match probe.runs_down {
                    true => army.squares.downward(probe.index - along),
                    false => army.squares.upward(probe.index + along),
                };
            }
        }
        attacked << (self.start % 64)
    }

    /// The strip's squares `wanted`, from the lowest that lies on no line of `riders`.
    pub(super) fn clear_of_lines<'a>(
        &self,
        mut wanted: u64,
        riders: impl Iterator<Item = &'a Army> + Clone,
    ) -> u64 {
        while wanted != 0 {
            let cell = self.course.run.cell_of(self.lowest(wanted));
            let mut all = riders.clone().flat_map(|army| &army.lines);
            let Some((lines, _)) = all.find(|(lines, held)| held.contains(lines.through(cell)))
            else {
                break;
            };
            let is_along_run = lines.through(cell + self.course.run.heading) == lines.through(cell);
            wanted &= if is_along_run { 0 } else { wanted - 1 };
        }
        wanted
    }
}
