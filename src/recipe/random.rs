//! Finds, by chance, a rule whose picture is worth seeing.

use fastrand::Rng;

use super::command::Command;
use super::given::Recipe;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::base::option_name::OptionName::{self, Board, MaxSteps, Only, Piece, Players, Prefer};
use crate::board::Bounds;
use crate::compute::{Outcome, Walk};

const BOARDS: &[&str] = &["spiral", "spiral", "diamond", "hex", "half-plane", "diagonal", "snake"];
const LEAPERS: &[&str] = &[
    "knight",
    "wazir",
    "ferz",
    "dabbaba",
    "alfil",
    "threeleaper",
    "camel",
    "zebra",
    "giraffe",
    "antelope",
];
const KEYS: &[&str] = &[
    "min:number",
    "min:euclid",
    "min:taxicab",
    "min:ring",
    "min:divisors",
    "min:digit-sum",
    "max:prime",
    "min:gap",
    "min:crowding",
    "min:gpf(n)",
    "min:omega(n)",
    "min:abs(x*y)",
];
const FILTERS: &[&str] = &["new-direction", "new-ring", "coprime", "!isprime(n)"];

/// A walk is worth seeing if it is trapped after this many steps, and not after more than these.
const LEAST_STEPS: u64 = 600;
const MOST_STEPS: u64 = 30_000;
/// A walk that leaves more cells of its rectangle than this for each step is only a thin line.
const MOST_CELLS_A_STEP: u64 = 25;
/// Far enough out for the territories of a placement to show.
const RADIUS: u64 = 600;

impl Recipe {
    /// A rule chosen by `seed`: a walk that is trapped after filling a fair part of the board, or a
    /// placement of unlike pieces. Which seed gives which rule may change.
    ///
    /// # Errors
    /// If `monitor` stops the search.
    pub fn random(seed: u64, monitor: &Monitor) -> Result<Self> {
        let random = &mut Rng::with_seed(seed);
        if random.u8(..4) == 0 {
            return Ok(placement(random));
        }
        loop {
            let recipe = walk(random);
            let trial = recipe.clone().with(MaxSteps, MOST_STEPS).compute(monitor)?;
            if trial.walk().is_some_and(is_worth_seeing) {
                return Ok(recipe);
            }
        }
    }
}

fn one_of(choices: &[&'static str], random: &mut Rng) -> &'static str {
    choices[random.usize(..choices.len())]
}

fn unlike_leapers(count: usize, random: &mut Rng) -> Vec<&'static str> {
    let mut leapers = LEAPERS.to_vec();
    random.shuffle(&mut leapers);
    leapers.truncate(count);
    leapers
}

fn placement(random: &mut Rng) -> Recipe {
    let mut players = unlike_leapers(random.usize(2..=3), random);
    // Without a knight, most placements soon settle into a plain weave.
    if !players.contains(&"knight") {
        players[0] = "knight";
    }
    let recipe = Recipe::empty().computing(Command::Place);
    recipe.with(Players, players.join(" ")).with(OptionName::Radius, RADIUS)
}

fn walk(random: &mut Rng) -> Recipe {
    let recipe = Recipe::empty()
        .computing(Command::Walk)
        .with(Board, one_of(BOARDS, random))
        .with(Piece, unlike_leapers(random.usize(1..=2), random).join("+"))
        .with(Prefer, one_of(KEYS, random));
    if random.u8(..3) == 0 { recipe.with(Only, one_of(FILTERS, random)) } else { recipe }
}

fn is_worth_seeing(walk: &Walk) -> bool {
    let bounds = walk.cells().fold(Bounds::of(Default::default()), Bounds::with);
    walk.outcome() == Outcome::Trapped
        && walk.steps() >= LEAST_STEPS
        && bounds.area() <= MOST_CELLS_A_STEP * walk.steps()
}
