//! A rule as plain data, which the library, the command and the reference walker can each follow.

use fastrand::Rng;
use hoofprint::{Board, Expression, Rule, Slide};

use crate::formulas::Formula;
use crate::layout::{self, BOARDS, Point};

const KEYS: [&str; 17] = [
    "number",
    "divisors",
    "prime",
    "digit-sum",
    "euclid",
    "taxicab",
    "ring",
    "crowding",
    "crowding=2",
    "crowding=5",
    "visits",
    "gap",
    "x",
    "left-turn",
    "digit-stream",
    "prime-factor-stream",
    "divisor-stream",
];
const FILTERS: [&str; 6] =
    ["new-direction", "new-ring", "coprime", "above-count", "gap-over=2", "gap-over=40"];
pub const UNLIMITED: u64 = u64::MAX;

#[derive(Clone)]
pub struct Spec {
    pub board: Board,
    pub piece: String,
    pub prefer: Vec<String>,
    pub only: Vec<String>,
    /// Those of the keys and filters that are expressions.
    pub formulas: Vec<(String, Formula)>,
    pub slides_over: bool,
    pub reach: u64,
    pub seek: bool,
    pub walkers: u64,
    pub first: u64,
    pub start: u64,
    pub visits: u64,
    pub backtrack: bool,
    pub budget: u64,
}

pub fn pick<T: Copy>(random: &mut Rng, items: &[T]) -> T {
    items[random.usize(..items.len())]
}

/// A number below 10 to the power `digits`, as likely to be short as long.
pub fn any_size(random: &mut Rng, digits: u32) -> u64 {
    let digits = random.u32(0..=digits);
    random.u64(..10_u64.pow(digits))
}

fn leap(random: &mut Rng) -> String {
    let longest = pick(random, &[2, 3, 4, 9]);
    format!("{},{}", random.u32(0..=longest), random.u32(1..=longest))
}

impl Spec {
    /// Any board and piece, taking the lowest free square from near the first.
    pub fn plain(random: &mut Rng) -> Self {
        let piece = match random.u8(..8) {
            0 | 1 => "1,2".to_owned(),
            2 => "king".to_owned(),
            3 => format!("{}+{}", leap(random), leap(random)),
            _ => leap(random),
        };
        let first = random.u64(0..=1);
        Self {
            board: pick(random, &BOARDS).1,
            piece,
            prefer: vec!["min:number".to_owned()],
            only: Vec::new(),
            formulas: Vec::new(),
            slides_over: false,
            reach: 1_000,
            seek: false,
            walkers: 1,
            first,
            start: first + any_size(random, 3),
            visits: 1,
            backtrack: false,
            budget: any_size(random, 3),
        }
    }

    pub fn any(random: &mut Rng) -> Self {
        let mut spec = Self::plain(random);
        spec.prefer = (0..random.u8(1..=3))
            .map(|_| format!("{}:{}", pick(random, &["min", "min", "max"]), pick(random, &KEYS)))
            .collect();
        spec.only =
            (0..pick(random, &[0, 0, 1, 2])).map(|_| pick(random, &FILTERS).to_owned()).collect();
        spec.visits = pick(random, &[1, 1, 1, 1, 2, 3, 300, UNLIMITED]);
        spec.backtrack = spec.visits != UNLIMITED && random.u8(..4) == 0;
        spec
    }

    /// A rule with expressions, and with any movement.
    pub fn invented(random: &mut Rng) -> Self {
        let mut spec = Self::plain(random);
        spec.reach = pick(random, &[1, 2, 5, 9]);
        if random.u8(..6) == 0 {
            let start = spec.first + random.u64(..30);
            return Self { seek: true, start, reach: pick(random, &[2, 7, 9]), ..spec };
        }
        if random.u8(..3) > 0 {
            let pieces = ["rook", "bishop", "queen", "nightrider", "rook+0,2+1,2", "anywhere"];
            spec.piece = pick(random, &pieces).to_owned();
        }
        spec.slides_over = random.bool();
        spec.prefer = match random.u8(..5) {
            0 => vec!["min:number".to_owned()],
            1 => vec!["min:length".to_owned(), "max:number".to_owned()],
            _ => ["min", "max"].map(|end| format!("{end}:{}", spec.invent(random))).into(),
        };
        spec.only = match random.u8(..4) {
            0 => Vec::new(),
            1 => vec![pick(random, &["prime", "new-direction", "coprime"]).to_owned()],
            _ => vec![spec.invent(random)],
        };
        spec.visits = pick(random, &[1, 1, 1, 2]);
        spec.walkers = pick(random, &[1, 1, 1, 2, 3, 11]);
        spec.backtrack = spec.walkers == 1 && random.u8(..5) == 0;
        spec
    }

    /// A rule with any movement, whose keys or filters look at the board or at the walk so far.
    pub fn remembering(random: &mut Rng) -> Self {
        let mut spec = Self { seek: false, ..Self::invented(random) };
        if random.bool() {
            spec.piece = pick(random, &["1,2", "king"]).to_owned();
        }
        let mut residue = |random: &mut Rng| {
            let own = Formula::Variable(pick(random, &["n", "step", "x"]));
            let sum = Formula::Binary(Formula::looking(random).into(), "+", own.into());
            let formula =
                Formula::Binary(sum.into(), "%", Formula::Number(random.i64(2..6)).into());
            spec.formulas.push((formula.text(), formula.clone()));
            formula.text()
        };
        let (key, filter) = (format!("min:{}", residue(random)), residue(random));
        (spec.prefer, spec.only) = match random.u8(..5) {
            0 | 1 => (vec!["min:number".to_owned()], vec![filter]),
            // The first key alone would take the table of costs.
            2 => (vec!["min:ring".to_owned(), key], Vec::new()),
            3 => (vec![key], Vec::new()),
            _ => (vec![key], vec![filter]),
        };
        if !spec.backtrack && random.u8(..4) == 0 {
            spec.visits = UNLIMITED;
        }
        spec
    }

    fn invent(&mut self, random: &mut Rng) -> String {
        let depth = random.u32(1..=3);
        let formula = Formula::random(random, depth);
        self.formulas.push((formula.text(), formula.clone()));
        formula.text()
    }

    pub fn uses(&self, key: &str) -> bool {
        self.prefer.iter().any(|preference| preference.contains(key))
    }

    pub fn moves(&self) -> Vec<Point> {
        layout::moves(self.board, &self.piece)
    }

    pub fn square(&self, point: Point) -> u64 {
        layout::index(self.board, point) + self.first
    }

    pub fn point(&self, square: u64) -> Point {
        layout::point(self.board, square - self.first)
    }

    pub fn rule(&self) -> Rule {
        let rule = Rule::new().board(self.board).piece(self.piece.parse().unwrap());
        let parsed = |text: &str| text.parse::<Expression>().unwrap();
        // Nothing that follows the number can decide a move.
        let deciding = self.prefer.iter().take_while(|text| *text != "min:number");
        let rule = deciding.fold(rule, |rule, text| match text.split_at("min:".len()) {
            ("min:", key) => rule.minimize(parsed(key)),
            (_, key) => rule.maximize(parsed(key)),
        });
        let rule = self.only.iter().fold(rule, |rule, text| rule.require(parsed(text)));
        let rule = rule.slide(if self.slides_over { Slide::Any } else { Slide::First });
        let rule = rule.max_reach(self.reach).seek(self.seek).walkers(self.walkers);
        let rule = match self.visits {
            UNLIMITED => rule.unlimited_visits(),
            visits => rule.visits(visits),
        };
        rule.first(self.first).start(self.start).backtrack(self.backtrack).max_steps(self.budget)
    }

    /// The flags for all but the start.
    pub fn flags(&self) -> String {
        let Self { piece, first, budget, reach, walkers, .. } = self;
        let board = BOARDS.iter().find(|(_, board)| *board == self.board).unwrap().0;
        let prefer = self.prefer.join(",");
        let only = if self.only.is_empty() { "none".to_owned() } else { self.only.join(",") };
        let visits = self.visits.to_string().replace(&UNLIMITED.to_string(), "unlimited");
        let backtrack = if self.backtrack { " --backtrack" } else { "" };
        let seek = if self.seek { " --seek" } else { "" };
        let slide = if self.slides_over { "any" } else { "first" };
        format!(
            "--board {board} --piece {piece} --first {first} --prefer '{prefer}' --only '{only}' \
             --visits {visits} --max-steps {budget}{backtrack} --slide {slide} --reach {reach} \
             --walkers {walkers}{seek}"
        )
    }

    /// The command that walks it, which is also how a failure is told.
    pub fn line(&self) -> String {
        format!("walk {} --start {}", self.flags(), self.start)
    }
}
