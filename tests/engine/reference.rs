//! A slow walker that follows the definitions word for word.

use std::collections::HashMap;
use std::f64::consts::TAU;
use std::sync::LazyLock;

use hoofprint::Board;

use crate::layout::{self, Point};
use crate::spec::Spec;

/// Terms that are known of each stream.
pub const STREAM_LENGTH: usize = 400_000;

fn stream(from: u64, terms_of: fn(u64) -> Vec<u64>) -> Vec<u64> {
    (from..).flat_map(terms_of).take(STREAM_LENGTH).collect()
}

static DIGITS: LazyLock<Vec<u64>> = LazyLock::new(|| stream(0, digits));
static FACTORS: LazyLock<Vec<u64>> = LazyLock::new(|| stream(1, prime_factors));
static DIVISORS: LazyLock<Vec<u64>> = LazyLock::new(|| stream(1, divisors));

fn digits(number: u64) -> Vec<u64> {
    number.to_string().bytes().map(|digit| u64::from(digit - b'0')).collect()
}

pub fn divisors(number: u64) -> Vec<u64> {
    let small = (1..=number.isqrt()).filter(|divisor| number.is_multiple_of(*divisor));
    let mut all: Vec<u64> = small.flat_map(|divisor| [divisor, number / divisor]).collect();
    all.sort_unstable();
    all.dedup();
    all
}

/// With repeats. 1 stands for itself.
fn prime_factors(number: u64) -> Vec<u64> {
    match (2..=number.isqrt()).find(|divisor| number.is_multiple_of(*divisor)) {
        Some(factor) => [vec![factor], prime_factors(number / factor)].concat(),
        None => vec![number],
    }
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn between(from: Point, to: Point) -> Point {
    (to.0 - from.0, to.1 - from.1)
}

pub struct Reference<'a> {
    spec: &'a Spec,
    moves: Vec<Point>,
    visits: HashMap<Point, u64>,
    pub path: Vec<Point>,
    pub trapped: bool,
}

impl<'a> Reference<'a> {
    /// `None` if the walk needs more of a stream than is known.
    pub fn walk(spec: &'a Spec) -> Option<(Self, Vec<i64>)> {
        let start = spec.point(spec.start);
        let (moves, visits) = (spec.moves(), HashMap::new());
        let mut walker = Self { spec, moves, visits, path: vec![start], trapped: false };
        let first_key = &spec.prefer[0]["min:".len()..];
        let mut values = vec![walker.value(first_key, start)?];
        walker.visits.insert(start, 1);
        let mut way_back = Vec::new();
        loop {
            let legal: Vec<Point> =
                walker.around(walker.here()).filter(|to| walker.is_legal(*to)).collect();
            walker.trapped = legal.is_empty() && way_back.is_empty();
            if walker.trapped || walker.path.len() as u64 > spec.budget {
                return Some((walker, values));
            }
            let ranked = legal.iter().map(|to| Some((walker.rank(*to)?, *to)));
            let best = ranked.collect::<Option<Vec<_>>>()?.into_iter().min().map(|(_, to)| to);
            let next = best.or_else(|| way_back.pop()).unwrap();
            values.push(walker.value(first_key, next)?);
            if best.is_some() {
                way_back.extend(spec.backtrack.then_some(walker.here()));
                *walker.visits.entry(next).or_default() += 1;
            }
            walker.path.push(next);
        }
    }

    fn here(&self) -> Point {
        *self.path.last().unwrap()
    }

    fn last_move(&self) -> Option<Point> {
        self.path.last_chunk().map(|[from, to]| between(*from, *to))
    }

    fn count(&self, point: Point) -> u64 {
        self.visits.get(&point).copied().unwrap_or(0)
    }

    fn around(&self, (x, y): Point) -> impl Iterator<Item = Point> {
        let points = self.moves.iter().map(move |step| (x + step.0, y + step.1));
        points.filter(|point| layout::holds(self.spec.board, *point))
    }

    fn is_legal(&self, to: Point) -> bool {
        let (spec, here) = (self.spec, self.here());
        let passes = |filter: &&str| match *filter {
            "new-direction" => self.last_move() != Some(between(here, to)),
            "new-ring" => layout::ring(spec.board, here) != layout::ring(spec.board, to),
            "coprime" => gcd(spec.square(here), spec.square(to)) == 1,
            "above-count" => spec.square(to) > self.visits.len() as u64,
            gap => {
                let gap = gap.strip_prefix("gap-over=").unwrap().parse().unwrap();
                spec.square(here).abs_diff(spec.square(to)) > gap
            }
        };
        self.count(to) < spec.visits && spec.only.iter().all(passes)
    }

    /// The lowest rank wins.
    fn rank(&self, to: Point) -> Option<Vec<i64>> {
        let costs = self.spec.prefer.iter().map(|preference| {
            let (end, key) = preference.split_once(':').unwrap();
            self.value(key, to).map(|value| if end == "max" { -value } else { value })
        });
        costs.chain([Some(self.spec.square(to) as i64)]).collect()
    }

    fn value(&self, key: &str, to @ (x, y): Point) -> Option<i64> {
        let (board, square) = (self.spec.board, self.spec.square(to));
        let index = (square - self.spec.first) as usize;
        let (key, floor) = key.split_once('=').unwrap_or((key, "0"));
        Some(match key {
            "number" => square as i64,
            "divisors" => divisors(square).len() as i64,
            "prime" => (divisors(square).len() == 2).into(),
            "digit-sum" => digits(square).iter().sum::<u64>() as i64,
            "euclid" => x * x + y * y + if board == Board::Hex { x * y } else { 0 },
            "taxicab" if board != Board::Hex => x.abs() + y.abs(),
            "taxicab" | "ring" => layout::ring(board, to),
            "crowding" => {
                let visited = self.around(to).filter(|point| self.count(*point) > 0);
                (visited.count() as i64).max(floor.parse().unwrap())
            }
            "visits" => self.count(to) as i64,
            "gap" => square.abs_diff(self.spec.square(self.here())) as i64,
            "x" => x,
            "left-turn" => {
                // Axial coordinates shear the plane, which keeps the order of the turns.
                let ((a, b), (c, d)) =
                    (self.last_move().unwrap_or((0, 0)), between(self.here(), to));
                let angle = ((a * d - b * c) as f64).atan2((a * c + b * d) as f64);
                ((if angle > 0.0 { angle } else { angle + TAU }) * 1e9).round() as i64
            }
            "digit-stream" => *DIGITS.get(index)? as i64,
            "prime-factor-stream" => *FACTORS.get(index)? as i64,
            "divisor-stream" => *DIVISORS.get(index)? as i64,
            other => panic!("no key {other}"),
        })
    }

    pub fn squares(&self) -> Vec<u64> {
        self.path.iter().map(|point| self.spec.square(*point)).collect()
    }

    pub fn lowest_unvisited(&self) -> u64 {
        (self.spec.first..).find(|square| self.count(self.spec.point(*square)) == 0).unwrap()
    }

    /// Each blocker's square, and its last visit unless it is a filter that bars it.
    pub fn blockers(&self) -> Vec<(u64, Option<u64>)> {
        let blockers = self.around(self.here()).filter(|_| self.trapped).map(|point| {
            let last = self.path.iter().rposition(|visited| *visited == point);
            let last = last.filter(|_| self.count(point) >= self.spec.visits);
            (self.spec.square(point), last.map(|step| step as u64))
        });
        let mut blockers: Vec<_> = blockers.collect();
        blockers.sort_unstable();
        blockers
    }
}
