//! A slow walker that follows the definitions word for word.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};
use std::f64::consts::TAU;
use std::sync::LazyLock;

use hoofprint::Board;

use crate::layout::{self, Point};
use crate::routes;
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
    /// The step of each cell's latest visit.
    last_visits: HashMap<Point, usize>,
    /// Each walker's own path.
    paths: Vec<Vec<Point>>,
    /// The walker whose turn it is.
    turn: usize,
    /// In the order of play.
    pub path: Vec<Point>,
    /// For each term: the square that was left, the legal moves, and the walker from 1.
    pub rows: Vec<[u64; 3]>,
    pub trapped: bool,
}

impl<'a> Reference<'a> {
    /// With the first key's values. `None` if the walk needs more of a stream than is known, or a
    /// formula grows too large.
    pub fn walk(spec: &'a Spec) -> Option<(Self, Vec<i64>)> {
        let start = spec.point(spec.start);
        let mut walker = Self {
            spec,
            moves: spec.moves(),
            visits: HashMap::new(),
            last_visits: HashMap::new(),
            paths: vec![vec![start]; spec.walkers as usize],
            turn: 0,
            path: vec![start],
            rows: vec![[spec.start, 0, 1]],
            trapped: false,
        };
        let first_key = &spec.prefer[0]["min:".len()..];
        let mut values = vec![walker.value(first_key, start)?];
        walker.visits.insert(start, 1);
        walker.last_visits.insert(start, 0);
        let reachable = if spec.seek { routes::reachable(spec) } else { HashSet::new() };
        let mut in_play: VecDeque<usize> = (0..spec.walkers as usize).collect();
        let (mut way_back, mut route) = (Vec::new(), VecDeque::new());
        while let Some(turn) = in_play.pop_front() {
            walker.turn = turn;
            let legal = walker.legal()?;
            let best = if spec.seek {
                if route.is_empty() {
                    route = walker.route(&reachable).into();
                }
                route.pop_front()
            } else {
                let ranked = legal.iter().map(|to| Some((walker.rank(*to)?, *to)));
                ranked.collect::<Option<Vec<_>>>()?.into_iter().min().map(|(_, to)| to)
            };
            let Some(next) = best.or_else(|| way_back.pop()) else { continue };
            if walker.path.len() as u64 > spec.budget {
                return Some((walker, values));
            }
            values.push(walker.value(first_key, next)?);
            walker.rows.push([spec.square(walker.here()), legal.len() as u64, turn as u64 + 1]);
            if best.is_some() {
                if spec.backtrack {
                    way_back.push(walker.here());
                }
                *walker.visits.entry(next).or_default() += 1;
                walker.last_visits.insert(next, walker.path.len());
            }
            walker.path.push(next);
            walker.paths[turn].push(next);
            in_play.push_back(turn);
        }
        walker.trapped = true;
        Some((walker, values))
    }

    fn route(&self, reachable: &HashSet<Point>) -> Vec<Point> {
        let is_free = |point| self.count(point) == 0;
        let mut points = (self.spec.first..).map(|square| self.spec.point(square));
        let goal = points.find(|point| reachable.contains(point) && is_free(*point)).unwrap();
        routes::best(self.spec, self.here(), goal, &is_free)
    }

    fn here(&self) -> Point {
        *self.paths[self.turn].last().unwrap()
    }

    fn last_move(&self) -> Option<Point> {
        self.paths[self.turn].last_chunk().map(|[from, to]| between(*from, *to))
    }

    fn length(&self, to: Point) -> i64 {
        let (x, y) = between(self.here(), to);
        x * x + y * y + if self.spec.board == Board::Hex { x * y } else { 0 }
    }

    /// Each of a rider's lines, as far as it looks.
    fn lines(&self) -> Vec<Vec<Point>> {
        let (Spec { board, reach, .. }, (x, y)) = (self.spec, self.here());
        let line = |(dx, dy): Point| {
            let points = (1..=*reach as i64).map(|leaps| (x + leaps * dx, y + leaps * dy));
            points.filter(|point| layout::holds(*board, *point)).collect()
        };
        layout::rides(*board, &self.spec.piece).into_iter().map(line).collect()
    }

    fn legal(&self) -> Option<BTreeSet<Point>> {
        let (Spec { board, reach, .. }, (x, y)) = (self.spec, self.here());
        let mut seen: Vec<Point> = self.around(self.here()).collect();
        let goes_anywhere = self.spec.piece == "anywhere";
        if goes_anywhere {
            let far = 2 * *reach as i64;
            let all = (x - far..=x + far).flat_map(|x| (y - far..=y + far).map(move |y| (x, y)));
            let near = all.filter(|to| (1..=reach * reach).contains(&(self.length(*to) as u64)));
            seen = near.filter(|to| layout::holds(*board, *to)).collect();
        }
        for line in self.lines() {
            for to in line {
                seen.push(to);
                if !self.spec.slides_over && (self.is_used_up(to) || self.is_legal(to)?) {
                    break;
                }
            }
        }
        let mut legal = BTreeSet::new();
        for to in seen {
            if self.is_legal(to)? {
                legal.insert(to);
            }
        }
        if goes_anywhere {
            let nearest = legal.iter().map(|to| self.length(*to)).min();
            legal.retain(|to| Some(self.length(*to)) == nearest);
        }
        Some(legal)
    }

    fn is_used_up(&self, point: Point) -> bool {
        self.count(point) >= self.spec.visits
    }

    fn count(&self, point: Point) -> u64 {
        self.visits.get(&point).copied().unwrap_or(0)
    }

    fn around(&self, (x, y): Point) -> impl Iterator<Item = Point> {
        let points = self.moves.iter().map(move |step| (x + step.0, y + step.1));
        points.filter(|point| layout::holds(self.spec.board, *point))
    }

    fn is_legal(&self, to: Point) -> Option<bool> {
        let values = self.spec.only.iter().map(|filter| self.value(filter, to));
        Some(!self.is_used_up(to) && !values.collect::<Option<Vec<_>>>()?.contains(&0))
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
        if let Some((_, formula)) = self.spec.formulas.iter().find(|(text, _)| text == key) {
            return formula.value(&|name, arguments| match arguments {
                [] => self.value(&name.replace('_', "-"), to),
                _ => Some(self.look(name, arguments)),
            });
        }
        let here = self.here();
        let from = || self.spec.square(here);
        let (key, floor) = key.split_once('=').unwrap_or((key, "0"));
        Some(match key {
            "number" | "n" => square as i64,
            "y" => y,
            "from" => from() as i64,
            "dx" => x - here.0,
            "dy" => y - here.1,
            "length" => self.length(to),
            // Before any visit it is the start that is being valued.
            "step" => (self.path.len() - usize::from(self.visits.is_empty())) as i64,
            "walker" => self.turn as i64 + 1,
            "new-direction" => (self.last_move() != Some(between(here, to))).into(),
            "new-ring" => (layout::ring(board, here) != layout::ring(board, to)).into(),
            "coprime" => (gcd(from(), square) == 1).into(),
            "above-count" => (square > self.visits.len() as u64).into(),
            "gap-over" => (from().abs_diff(square) > floor.parse().unwrap()).into(),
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

    /// A function that looks at the board or at the walk so far.
    fn look(&self, name: &str, arguments: &[i64]) -> i64 {
        let spec = self.spec;
        match (name, arguments) {
            ("at", &[x, y]) if layout::holds(spec.board, (x, y)) => spec.square((x, y)) as i64,
            ("at", _) => -1,
            ("xof", &[square]) => spec.point(square as u64).0,
            ("yof", &[square]) => spec.point(square as u64).1,
            ("visited", &[x, y]) => self.count((x, y)) as i64,
            ("lastvisit", &[x, y]) => self.last_visits.get(&(x, y)).map_or(-1, |step| *step as i64),
            ("earlier", &[terms]) => {
                let before = if self.visits.is_empty() { &[] } else { &self.path[..] };
                let point = before.iter().rev().nth(terms as usize - 1);
                point.map_or(-1, |point| spec.square(*point) as i64)
            }
            _ => panic!("no function {name}"),
        }
    }

    pub fn squares(&self) -> Vec<u64> {
        self.path.iter().map(|point| self.spec.square(*point)).collect()
    }

    pub fn lowest_unvisited(&self) -> u64 {
        (self.spec.first..).find(|square| self.count(self.spec.point(*square)) == 0).unwrap()
    }

    /// Each blocker's square, and its last visit unless it is a filter that bars it.
    pub fn blockers(&self) -> Vec<(u64, Option<u64>)> {
        if !self.trapped || self.spec.piece == "anywhere" {
            return Vec::new();
        }
        let mut points: BTreeSet<Point> = self.around(self.here()).collect();
        for line in self.lines().into_iter().filter(|line| !line.is_empty()) {
            points.remove(&line[0]);
            if !self.spec.slides_over {
                points.extend(line.into_iter().find(|point| self.is_used_up(*point)));
            }
        }
        let blockers = points.into_iter().map(|point| {
            let last = self.path.iter().rposition(|visited| *visited == point);
            let last = if self.is_used_up(point) { last } else { None };
            (self.spec.square(point), last.map(|step| step as u64))
        });
        let mut blockers: Vec<_> = blockers.collect();
        blockers.sort_unstable();
        blockers
    }
}
