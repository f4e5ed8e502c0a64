//! The caption of a figure: whose entry it is, and its rule in clauses.

use super::formula::Notation;
use super::keys;
use super::moves::{Moves, Reach};
use super::names::{BoardName, Who};
use super::phrase::{Phrase, TIE, letter, listed};
use crate::base::words::{assignments, capitalised, counted, grouped};
use crate::board::Piece;
use crate::compute::{Avoid, Meaning, Query, Terms};
use crate::figure::style::{Credit, Style};
use crate::rule::expression::Node;
use crate::rule::{Expression, Key, Rule};

/// What stands between two clauses.
const SEPARATOR: &str = " · ";

/// Which empty squares a player of a placement may take.
#[derive(Clone, PartialEq)]
pub(crate) enum Safety {
    /// A lone player takes any.
    Any(Who),
    /// A lone player avoids its own pieces.
    FromItself(Who),
    FromAll,
    FromTheOther,
    FromTheOthers,
    FromThePrevious,
}

impl Safety {
    pub(crate) fn of(pieces: &[Piece], avoid: Avoid) -> Self {
        match (avoid, pieces) {
            (Avoid::Others, [piece]) => Self::Any(Who::Piece(piece.clone())),
            (_, [piece]) => Self::FromItself(Who::Piece(piece.clone())),
            (Avoid::All, _) => Self::FromAll,
            (_, [_, _]) => Self::FromTheOther,
            (Avoid::Others, _) => Self::FromTheOthers,
            (Avoid::Previous, _) => Self::FromThePrevious,
        }
    }
}

impl Phrase for Safety {
    fn words(&self) -> String {
        let alone = |who: &Who| format!("each {} goes on the lowest empty square", who.noun());
        let attacker = match self {
            Self::Any(who) => return alone(who),
            Self::FromItself(who) => return alone(who) + " that no other attacks",
            Self::FromAll => "no piece attacks",
            Self::FromTheOther => "the other does not attack",
            Self::FromTheOthers => "no other player attacks",
            Self::FromThePrevious => "the player before does not attack",
        };
        format!("each player in turn puts a piece on the lowest empty square that {attacker}")
    }
}

/// One part of a caption.
#[derive(Clone, PartialEq)]
pub(crate) enum Clause {
    Board(BoardName),
    Moves(Moves),
    /// The moves of one rule of a family, with the names and the values that make it.
    MovesWith(Vec<String>, Vec<String>, Moves),
    /// What the cells hold, for a key that reads something else from them than their numbers.
    Premise(Key),
    /// What these variables and functions stand for.
    Glossary(Vec<String>),
    /// A user's walk, with the piece that makes its steps if one does.
    Trace(Option<Piece>),
    /// What an entry's terms are, with the rule's first key and what picks the rows.
    Terms(Terms, Expression, Option<Expression>),
    Reach(Reach),
    CellsShowValues,
    /// The steps that are shown, where they are not all.
    Showing(u64, u64),
    DistancesFrom(u64),
    Radius(u64),
    Farthest {
        squares: u64,
        moves: u64,
    },
    Starts {
        low: u64,
        high: u64,
        ends: u64,
    },
    FromSquare(u64),
    /// An option whose value in a family is made from a template.
    Template(&'static str, String),
    Placing(Safety),
    InOrder,
    FromFile,
    Formula(Expression),
    Mex(Piece),
    /// What `n` is in a test, which may also use `x` and `y`.
    Variables {
        has_coordinates: bool,
    },
    Window {
        squares: u64,
        radius: u64,
    },
    /// What holds for the panel of a comparison at this index.
    InPanel(usize, Box<Clause>),
}

impl Clause {
    /// What a reader must know to follow `moves`: what the cells hold, and what names mean.
    pub(crate) fn notes(moves: &Moves) -> Vec<Self> {
        let names = unfamiliar_names(moves.formulas());
        let glossary = (!names.is_empty()).then_some(Self::Glossary(names));
        moves.keys_with_premises().map(Self::Premise).chain(glossary).collect()
    }

    /// What the names in the formula of a board's values mean. Another clause tells what `n` is.
    pub(crate) fn glossary_of_values(formula: &Expression) -> Option<Self> {
        let mut names = unfamiliar_names([formula].into_iter());
        names.retain(|name| name != "n");
        (!names.is_empty()).then_some(Self::Glossary(names))
    }

    /// What the terms of `query` are, unless they are just the squares or the distances.
    pub(crate) fn terms(rule: &Rule, query: &Query) -> Option<Self> {
        (query.terms != Terms::Squares || query.filter.is_some()).then(|| {
            Self::Terms(query.terms.clone(), rule.first_key().clone(), query.filter.clone())
        })
    }

    /// What the values on the board of `rule` are.
    pub(crate) fn values(rule: &Rule, meaning: &Meaning) -> Self {
        match meaning {
            Meaning::Numbering => Self::InOrder,
            Meaning::File => Self::FromFile,
            Meaning::Of(formula) => Self::Formula(formula.clone()),
            Meaning::Mex => Self::Mex(rule.piece.clone()),
        }
    }

    /// The same as it is said of several pieces.
    pub(crate) fn of_any_piece(&self) -> Self {
        match self.clone() {
            Self::Moves(moves) => Self::Moves(moves.by(Who::EachPiece)),
            Self::Placing(Safety::Any(_)) => Self::Placing(Safety::Any(Who::EachPiece)),
            Self::Placing(Safety::FromItself(_)) => {
                Self::Placing(Safety::FromItself(Who::EachPiece))
            }
            other => other,
        }
    }
}

/// The variables and functions in `formulas` that must be explained, each once.
fn unfamiliar_names<'a>(formulas: impl Iterator<Item = &'a Expression>) -> Vec<String> {
    let mut names = Vec::new();
    for formula in formulas {
        formula.tree().visit(&mut |node| {
            if let Node::Variable { name, .. } | Node::Call { name, .. } = node
                && keys::needs_explaining(name)
                && !names.contains(name)
            {
                names.push(name.clone());
            }
        });
    }
    names
}

fn terms(terms: &Terms, first_key: &Expression) -> String {
    let each_is = |term| format!("each term is {}", Notation::PLAIN.formula(term));
    match (terms, Key::of(first_key)) {
        (Terms::Squares, _) => "the terms are those".to_owned(),
        (Terms::Key, Some(key)) if keys::of_key(key).premise.is_some() => {
            "each term is what a visited cell holds".to_owned()
        }
        (Terms::Key, Some(key)) => {
            let meaning = keys::meaning(&key.name().replace('-', "_")).unwrap_or(key.name());
            format!("each term is not a square, but {meaning}")
        }
        (Terms::Key, None) => each_is(first_key),
        (Terms::Of(term), _) if term.lone_variable() == Some("n") => {
            "the terms are the squares".to_owned()
        }
        (Terms::Of(term), _) => each_is(term),
        (Terms::Unvisited, _) => "the terms are the squares that stay unvisited".to_owned(),
        (Terms::AtDistance, _) => "the terms count the squares at each distance".to_owned(),
        (Terms::WithinDistance, _) => "the terms count the squares within each distance".to_owned(),
    }
}

/// `template` as a formula: `n%{k}` as `n%k`, and `n%{k+1}` as `n%(k+1)`.
fn without_braces(template: &str) -> String {
    let each = template.split(['{', '}']).enumerate().map(|(index, part)| {
        let is_name = part.trim().chars().all(|letter| letter.is_alphanumeric() || letter == '_');
        let is_whole = part.len() + 2 == template.len();
        if index % 2 == 0 || is_name || is_whole { part.to_owned() } else { format!("({part})") }
    });
    each.collect()
}

impl Phrase for Clause {
    fn words(&self) -> String {
        match self {
            Self::Board(board) => board.words(),
            Self::Moves(moves) => moves.words(),
            Self::MovesWith(names, values, moves) => {
                format!("with {}, {}", assignments(names, values), moves.words())
            }
            Self::Premise(key) => keys::of_key(*key).premise.unwrap_or_default().to_owned(),
            Self::Glossary(names) => {
                let line = |name: &String| Some(format!("{name}:{TIE}{}", keys::meaning(name)?));
                // The bracket keeps a name from being given a capital.
                format!("({})", names.iter().filter_map(line).collect::<Vec<_>>().join("; "))
            }
            Self::Trace(Some(piece)) => format!("a given trace of {} moves", piece.words()),
            Self::Trace(None) => "a given trace".to_owned(),
            Self::Terms(kind, key, None) => terms(kind, key),
            Self::Terms(kind, key, Some(filter)) => {
                format!("{} where {}", terms(kind, key), Notation::PLAIN.test(filter, true))
            }
            Self::Reach(reach) => reach.words(),
            Self::CellsShowValues => "cells show values, not square numbers".to_owned(),
            Self::Showing(0, last) => format!("showing the first {}", counted(*last, "step")),
            Self::Showing(first, last) => {
                format!("showing steps {} to {}", grouped(*first), grouped(*last))
            }
            Self::DistancesFrom(square) => format!("fewest moves from square {square}"),
            Self::Radius(radius) => format!("radius {}", grouped(*radius)),
            Self::Farthest { squares, moves } => format!(
                "{}, the farthest {} away",
                counted(*squares, "square"),
                counted(*moves, "move")
            ),
            Self::Starts { low, high, ends } => format!(
                "starts {} to {} end on {}",
                grouped(*low),
                grouped(*high),
                counted(*ends, "square")
            ),
            Self::FromSquare(square) => format!("from square {square}"),
            Self::Template(option, template) => {
                format!("“{option}” is {}", without_braces(template))
            }
            Self::Placing(safety) => safety.words(),
            Self::InOrder => "the squares in their order".to_owned(),
            Self::FromFile => "square n has term n of the file".to_owned(),
            Self::Formula(formula) => {
                format!("square n at (x, y) has the value {}", Notation::PLAIN.formula(formula))
            }
            Self::Mex(piece) => format!(
                "each square in order gets the least value from 0 that no lower square a {}'s move \
                 away has",
                piece.words()
            ),
            Self::Variables { has_coordinates: true } => "square n is at (x, y)".to_owned(),
            Self::Variables { has_coordinates: false } => "the square's number is n".to_owned(),
            Self::Window { squares, radius } => {
                format!("{} within radius {}", counted(*squares, "square"), grouped(*radius))
            }
            Self::InPanel(index, clause) => format!("in {}, {}", letter(*index), clause.words()),
        }
    }
}

/// The words under a title.
#[derive(Clone, Default)]
pub(crate) struct Caption {
    /// The authors of the OEIS entries that are shown, each with their A-numbers.
    credits: Vec<(String, Vec<String>)>,
    pub(crate) clauses: Vec<Clause>,
    /// The user's words, which stand in place of the clauses and on a line of their own.
    own: Option<String>,
}

impl Caption {
    /// `clauses` after the credits of `style` and of its panels, unless it has words of its own.
    pub(crate) fn new(clauses: Vec<Clause>, style: &Style) -> Self {
        let mut credits: Vec<(String, Vec<String>)> = Vec::new();
        let styles = [style].into_iter().chain(&style.panels);
        for Credit { id, author, .. } in styles.filter_map(|style| style.credit.as_ref()) {
            match credits.iter_mut().find(|(known, _)| known == author) {
                Some((_, ids)) if ids.contains(id) => {}
                Some((_, ids)) => ids.push(id.clone()),
                None => credits.push((author.clone(), vec![id.clone()])),
            }
        }
        Self { credits, clauses, own: style.caption.clone() }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.credits.is_empty()
            && self.own.as_ref().map_or(self.clauses.is_empty(), String::is_empty)
    }

    /// The credits and the clauses in rows, which break between two of them where a row no longer
    /// `fits`.
    fn computed_rows(&self, fits: impl Fn(&str) -> bool) -> Vec<String> {
        let credits =
            self.credits.iter().map(|(author, ids)| format!("{} by {author}", listed(ids.clone())));
        let clauses = self.clauses.iter().filter(|_| self.own.is_none()).map(Clause::words);
        let mut rows: Vec<String> = Vec::new();
        for part in credits.chain(clauses) {
            match rows.last_mut() {
                Some(row) if fits(&format!("{row}{SEPARATOR}{part}")) => {
                    row.extend([SEPARATOR, &part]);
                }
                _ => rows.push(capitalised(&part)),
            }
        }
        rows
    }

    fn own_row(&self) -> Option<String> {
        self.own.clone().filter(|own| !own.is_empty())
    }

    /// Its words in rows. A row that is one clause may still be too long to fit.
    pub(crate) fn rows(&self, fits: impl Fn(&str) -> bool) -> Vec<String> {
        self.computed_rows(fits).into_iter().chain(self.own_row()).collect()
    }
}

impl Phrase for Caption {
    fn words(&self) -> String {
        self.rows(|_| true).join("\n")
    }

    fn text(&self) -> String {
        let computed = self.computed_rows(|_| true).into_iter().map(|row| row.replace(TIE, " "));
        computed.chain(self.own_row()).collect::<Vec<_>>().join("\n")
    }
}
