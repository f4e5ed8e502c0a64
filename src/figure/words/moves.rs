//! How a rule moves its piece, as a value and as sentences.

use super::formula::Notation;
use super::keys;
use super::names::Who;
use super::phrase::{Phrase, list, say};
use super::squares::{SquareKind, best, is_told_as_formula, ties};
use crate::figure::language::{Joint, Wording};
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
    /// The fewest and the most visits to a square, which differ only for the rules of a family.
    pub(crate) visits: [u64; 2],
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
            visits: [rule.visits; 2],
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
        let [_, visits] = self.visits;
        numbers.extend((2..UNLIMITED).contains(&visits).then_some(visits as i64));
        numbers
    }

    /// The keys whose words make sense only after a premise.
    pub(super) fn keys_with_premises(&self) -> impl Iterator<Item = Key> {
        let mut all: Vec<Key> = Vec::new();
        for key in self.rankings.iter().filter_map(|ranking| Key::of(&ranking.key)) {
            if keys::has_premise(key) && !all.contains(&key) {
                all.push(key);
            }
        }
        all.into_iter()
    }

    /// The squares that pass those of its filters that have no sentence of their own.
    fn allowed(&self) -> SquareKind {
        SquareKind::passing(self.only.iter().filter(|test| Filter::of(test).is_none()))
    }

    /// The expressions that are told as formulas, since they have no words of their own.
    pub(super) fn formulas(&self) -> Vec<Expression> {
        let keys = self.rankings.iter().map(|ranking| &ranking.key);
        keys.filter(|key| is_told_as_formula(key))
            .chain(self.allowed().formulas())
            .cloned()
            .collect()
    }

    /// What the piece is to do, as an order.
    pub(super) fn order(&self) -> Wording {
        let rule = list(self.sentences(), Joint::Semicolon);
        if self.in_turn {
            say!("narration-rule-in-turn", rule)
        } else {
            say!("narration-rule", rule)
        }
    }

    /// The sentences of which square the piece picks.
    fn choice(&self, who: &Wording, notation: Notation) -> (Wording, Vec<Wording>) {
        let (rankings, [_, visits]) = (&self.rankings, self.visits);
        let (allowed, mut open) = (self.allowed(), self.allowed());
        open.is_unvisited = visits == 1;
        let blocker = if visits == 1 { say!("square-visited") } else { say!("square-used-up") };
        let among = if matches!(self.way, Way::Sees { .. }) { None } else { Some(&open) };
        let (target, more) = best(rankings, among, notation, who);
        let square = allowed.noun(notation);
        match self.way {
            Way::Leaps => (say!("rule-leaps", who, target), more),
            Way::Slides => (say!("rule-slides", who, blocker, target), more),
            Way::Sees { leaps_too: false } => {
                (say!("rule-sees", who, square, blocker, target), more)
            }
            Way::Sees { leaps_too: true } => {
                (say!("rule-sees-and-leaps", who, square, blocker, target), more)
            }
            Way::Anywhere => (
                say!("rule-anywhere", who, square = open.noun(notation)),
                Vec::from_iter(ties(rankings, notation)),
            ),
            Way::Seeks => (say!("rule-seeks", who), Vec::new()),
        }
    }

    /// Each has a form as an order.
    fn sentences(&self) -> Vec<Wording> {
        let (who, notation) = (self.who.subject(self.in_turn), Notation(&self.names));
        let (first, mut sentences) = self.choice(&who, notation);
        sentences.insert(0, first);
        let filters = self.only.iter().filter_map(Filter::of);
        sentences.extend(filters.map(|filter| keys::of_filter(filter, notation, &who)));
        sentences.extend(match self.visits {
            [_, 1] => None,
            [UNLIMITED, _] => Some(say!("rule-revisits-freely", who)),
            [least, UNLIMITED] => Some(say!("rule-visits-vary-without-limit", who, least)),
            [least, most] if least < most => Some(say!("rule-visits-vary", who, least, most)),
            [_, most] => Some(say!("rule-visits", who, visits = notation.number(most as i64))),
        });
        sentences.extend(self.backtrack.then(|| say!("rule-backs-up", who)));
        sentences
    }
}

/// The piece and what it does.
impl Phrase for Moves {
    fn wording(&self) -> Wording {
        list(self.sentences(), Joint::Space)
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
    fn wording(&self) -> Wording {
        match self {
            Self::Route(steps) => say!("rule-reach-route", steps),
            Self::Line(moves) => say!("rule-reach-line", moves),
            Self::Around(squares) => say!("rule-reach-around", squares),
        }
    }
}
