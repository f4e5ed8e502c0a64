//! How a rule moves its piece, as a value and as a sentence.

use super::formula::{Notation, is_test};
use super::keys;
use super::names::Who;
use super::phrase::{Count, Phrase, TIE, Unit};
use crate::base::words::grouped;
use crate::rule::expression::Node;
use crate::rule::{Expression, Filter, Key, Ranking, Rule, Slide, UNLIMITED};

/// How a piece finds the squares that it chooses from.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Way {
    Leaps,
    Seeks,
    Anywhere,
    /// A rider that passes over visited squares.
    Slides,
    /// A rider that visited squares block.
    Sees {
        leaps_too: bool,
    },
}

/// All that the sentence of a rule tells. Rules that differ in nothing else are equal.
#[derive(Clone, PartialEq)]
pub(crate) struct Moves {
    pub(crate) who: Who,
    pub(crate) way: Way,
    /// The keys that can decide a move, in their order.
    pub(crate) rankings: Vec<Ranking>,
    pub(crate) only: Vec<Expression>,
    in_turn: bool,
    visits: u64,
    backtrack: bool,
    /// The names that stand in place of some numbers.
    pub(crate) names: Vec<(i64, String)>,
}

impl Moves {
    pub(crate) fn of(rule: &Rule) -> Self {
        let rides = rule.piece.rides(rule.squares().lattice());
        let way = match rule.slide {
            _ if rule.seek => Way::Seeks,
            _ if rule.piece.goes_anywhere() => Way::Anywhere,
            _ if !rule.piece.is_rider() => Way::Leaps,
            Slide::Any => Way::Slides,
            _ => Way::Sees { leaps_too: rule.moves().len() > rides.len() },
        };
        // A key has several spellings.
        let rankings = rule.deciding().into_iter().map(|Ranking { key, highest }| Ranking {
            key: Key::of(&key).map_or(key, Expression::from),
            highest,
        });
        Self {
            who: Who::Piece(rule.piece.clone()),
            way,
            rankings: rankings.collect(),
            only: rule.only.clone(),
            in_turn: rule.walkers > 1,
            visits: rule.visits,
            backtrack: rule.backtrack,
            names: Vec::new(),
        }
    }

    /// The same as it is said of `who`.
    pub(crate) fn by(self, who: Who) -> Self {
        Self { who, ..self }
    }

    fn expressions(&self) -> impl Iterator<Item = &Expression> {
        self.rankings.iter().map(|ranking| &ranking.key).chain(&self.only)
    }

    /// The numbers that its sentence has, in order.
    pub(crate) fn numbers(&self) -> Vec<i64> {
        let mut numbers = Vec::new();
        for expression in self.expressions() {
            numbers.extend(expression.parameter().map(|parameter| parameter as i64));
            expression.tree().visit(&mut |node| {
                if let Node::Number(number) = node {
                    numbers.push(*number);
                }
            });
        }
        numbers.extend((2..UNLIMITED).contains(&self.visits).then_some(self.visits as i64));
        numbers
    }

    /// The keys whose words make sense only after a premise.
    pub(super) fn keys_with_premises(&self) -> impl Iterator<Item = Key> {
        let mut all: Vec<Key> = Vec::new();
        for key in self.rankings.iter().filter_map(|ranking| Key::of(&ranking.key)) {
            if keys::of_key(key).premise.is_some() && !all.contains(&key) {
                all.push(key);
            }
        }
        all.into_iter()
    }

    /// The expressions that are told as formulas, since they have no words of their own.
    pub(super) fn formulas(&self) -> impl Iterator<Item = &Expression> {
        self.expressions().filter(|expression| {
            Key::of(expression).is_none()
                && Filter::of(expression).is_none()
                && !is_length(expression)
                && primality(expression.tree()).is_none()
        })
    }

    /// What the piece is to do, as an order.
    pub(super) fn order(&self) -> String {
        format!("{}{}", if self.in_turn { "in turn, " } else { "" }, self.choice(""))
    }

    /// What the piece does. `s` ends each verb; with an empty one, the sentence is an order.
    fn choice(&self, s: &str) -> String {
        let (notation, rankings) = (Notation(&self.names), &self.rankings);
        let tests = self.only.iter().filter(|test| Filter::of(test).is_none());
        let kind = SquareKind::passing(tests);
        let open = SquareKind { is_unvisited: self.visits == 1, ..kind.clone() };
        let used_up = if self.visits == 1 { "visited" } else { "used-up" };
        let mut words = match self.way {
            Way::Seeks => {
                return format!(
                    "head{s} for the lowest unvisited square, by a shortest route over unvisited \
                     ones"
                );
            }
            Way::Anywhere => format!(
                "move{s} in any direction to the nearest {}{}",
                open.noun(notation),
                tie_breaks(rankings, notation)
            ),
            Way::Slides => format!(
                "slide{s}, over any {used_up} squares, to {}",
                best(rankings, Some(&open), s, notation)
            ),
            Way::Sees { leaps_too } => format!(
                "see{s} the first {} on each line, unless a {used_up} square blocks it,{} and \
                 move{s} to {}",
                kind.noun(notation),
                if leaps_too { " and any that is one leap away," } else { "" },
                best(rankings, None, s, notation)
            ),
            Way::Leaps => format!("move{s} to {}", best(rankings, Some(&open), s, notation)),
        };
        for filter in self.only.iter().filter_map(Filter::of) {
            let parameter = notation.number(filter.parameter() as i64);
            words += &format!(", {}", keys::of_filter(filter, &parameter));
        }
        match self.visits {
            1 => {}
            UNLIMITED => words += ", revisiting freely",
            visits => {
                let visits = notation.name(visits as i64).map_or(grouped(visits), str::to_owned);
                words += &format!(", with up to {visits} visits a square");
            }
        }
        if self.backtrack {
            words += &format!(", and back{s} up when trapped");
        }
        words
    }
}

/// The piece and what it does.
impl Phrase for Moves {
    fn words(&self) -> String {
        match self.in_turn {
            true => format!("each {} in turn {}", self.who.noun(), self.choice("s")),
            false => format!("{} {}", self.who.words(), self.choice("s")),
        }
    }
}

pub(super) fn is_length(key: &Expression) -> bool {
    key.lone_variable() == Some("length")
}

/// Whether `node` says just that the square is prime, or just that it is not.
fn primality(node: &Node) -> Option<bool> {
    match node {
        Node::Not(operand) => primality(operand).map(|is_prime| !is_prime),
        Node::Variable { name, .. } if name == "prime" => Some(true),
        Node::Call { name, arguments, .. } if name == "isprime" => match &arguments[0] {
            Node::Variable { name, .. } if name == "n" => Some(true),
            _ => None,
        },
        _ => None,
    }
}

/// The squares that pass some tests: `prime`, `unvisited square where x > 0`.
#[derive(Clone, PartialEq)]
pub(crate) struct SquareKind {
    is_unvisited: bool,
    is_prime: Option<bool>,
    /// The other tests, each with whether it holds.
    conditions: Vec<(Expression, bool)>,
}

impl SquareKind {
    pub(crate) fn passing<'a>(tests: impl IntoIterator<Item = &'a Expression>) -> Self {
        let any = Self { is_unvisited: false, is_prime: None, conditions: Vec::new() };
        tests.into_iter().fold(any, |kind, test| kind.with(test, true))
    }

    fn with(mut self, test: &Expression, holds: bool) -> Self {
        match primality(test.tree()) {
            Some(is_prime) if self.is_prime.is_none() => self.is_prime = Some(is_prime == holds),
            _ => self.conditions.push((test.clone(), holds)),
        }
        self
    }

    fn is_any(&self) -> bool {
        self.is_prime.is_none() && self.conditions.is_empty()
    }

    /// Its name in a legend, which has no room for conditions.
    pub(super) fn brief(&self) -> String {
        if self.conditions.is_empty() { self.words() } else { "allowed square".to_owned() }
    }

    fn noun(&self, notation: Notation) -> String {
        let noun = match self.is_prime {
            Some(true) => "prime",
            Some(false) => "non-prime",
            None => "square",
        };
        let noun = format!("{}{noun}", if self.is_unvisited { "unvisited " } else { "" });
        match &self.conditions[..] {
            [] => noun,
            [(test, holds)] => format!("{noun} where {}", notation.test(test, *holds)),
            several => {
                let each = several.iter().map(|(test, holds)| notation.condition(test, *holds));
                format!("{noun} where {}", each.collect::<Vec<_>>().join(" and "))
            }
        }
    }
}

impl Phrase for SquareKind {
    fn words(&self) -> String {
        self.noun(Notation::PLAIN)
    }
}

/// What the winning square has: `the most divisors`, `the lowest x² + y²`.
pub(super) fn merit(Ranking { key, highest }: &Ranking, notation: Notation) -> String {
    match Key::of(key) {
        Some(key) => {
            let best = keys::of_key(key).best[usize::from(*highest)];
            match key.floor().map(|floor| notation.number(floor as i64)) {
                Some(floor) => format!("{best}, counting any fewer than {floor} as {floor}"),
                None => best.to_owned(),
            }
        }
        None if is_length(key) => {
            format!("the {} move", if *highest { "longest" } else { "shortest" })
        }
        None if is_test(key.tree()) => {
            format!("a {}", SquareKind::passing([]).with(key, *highest).noun(notation))
        }
        None => {
            format!("the {} {}", if *highest { "highest" } else { "lowest" }, notation.formula(key))
        }
    }
}

/// `ties: the lowest ring, then the lowest number`.
pub(super) fn ties(rankings: &[Ranking], notation: Notation) -> String {
    let merits: Vec<String> = rankings.iter().map(|ranking| merit(ranking, notation)).collect();
    format!("ties:{TIE}{}", merits.join(", then "))
}

/// The same in brackets after a choice, if there are any.
fn tie_breaks(rankings: &[Ranking], notation: Notation) -> String {
    if rankings.is_empty() { String::new() } else { format!(" ({})", ties(rankings, notation)) }
}

/// The square that `rankings` pick among those of `kind`, or among those that were just named.
/// `s` ends each verb.
fn best(rankings: &[Ranking], kind: Option<&SquareKind>, s: &str, notation: Notation) -> String {
    let (first, rest) = (&rankings[0], &rankings[1..]);
    let noun = kind.map_or("one".to_owned(), |kind| kind.noun(notation));
    let ties = tie_breaks(rest, notation);
    match (first.highest, Key::of(&first.key).and_then(Key::floor)) {
        (true, _) if first.is_by_number() => format!("the highest {noun}"),
        (false, _) if first.is_by_number() => format!("the lowest {noun}"),
        (true, _) if is_length(&first.key) => format!("the farthest {noun}{ties}"),
        (false, _) if is_length(&first.key) => format!("the nearest {noun}{ties}"),
        (false, Some(floor)) => format!(
            "{}, but shun{s} those with over {} visited squares one move away:{TIE}the more, the \
             worse",
            best(rest, kind, s, notation),
            notation.number(floor as i64)
        ),
        _ if is_test(first.key.tree()) => match (kind, rest) {
            (Some(any), [_]) if any.is_any() => format!(
                "{} or, if there is none, to {}",
                best(rest, Some(&any.clone().with(&first.key, first.highest)), s, notation),
                best(rest, kind, s, notation)
            ),
            _ => format!("any {noun}, but to {} if it can{ties}", merit(first, notation)),
        },
        _ => {
            // A long description is set off from what follows it.
            let is_long = kind.is_some_and(|kind| !kind.conditions.is_empty());
            let comma = if is_long { "," } else { "" };
            format!("the {noun}{comma} with {}{ties}", merit(first, notation))
        }
    }
}

/// How far a piece looks for a move.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reach {
    Route(u64),
    Line(u64),
    Around(u64),
}

impl Reach {
    pub(crate) fn of(rule: &Rule) -> Self {
        match rule.max_reach {
            most if rule.seek => Self::Route(most),
            most if rule.piece.is_rider() => Self::Line(most),
            most => Self::Around(most),
        }
    }
}

impl Phrase for Reach {
    fn words(&self) -> String {
        match *self {
            Self::Route(most) => format!("a route may take {}", Count(most, Unit::Step).words()),
            Self::Line(most) => {
                format!("it looks {} along a line", Count(most, Unit::Move).words())
            }
            Self::Around(most) => format!("it looks {} around", Count(most, Unit::Square).words()),
        }
    }
}
