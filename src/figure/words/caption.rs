//! The caption of a figure: whose entry it is, and its rule in sentences.

use super::entry::{authors, terms};
use super::formula::Notation;
use super::keys;
use super::moves::{Moves, Reach};
use super::names::{ArmyName, BoardName, Who, parts};
use super::phrase::{Phrase, TIE, letter, list, plain, say};
use super::squares::SquareKind;
use crate::base::words::assignments;
use crate::board::{Bounds, Move, Piece};
use crate::compute::{Avoid, Meaning, Repeat};
use crate::figure::language::{Joint, Language, Wording};
use crate::figure::style::{Authors, Credit, Style};
use crate::rule::expression::Node;
use crate::rule::{Expression, Key, Rule};

/// Rows break between sentences only if that takes no more than this many.
const MOST_ROWS: usize = 3;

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
    fn wording(&self) -> Wording {
        match self {
            Self::Any(who) => say!("caption-placing-freely", piece = who.noun()),
            Self::FromItself(who) => say!("caption-placing-alone", piece = who.noun()),
            Self::FromAll => say!("caption-placing-avoiding-all"),
            Self::FromTheOther => say!("caption-placing-avoiding-other"),
            Self::FromTheOthers => say!("caption-placing-avoiding-others"),
            Self::FromThePrevious => say!("caption-placing-avoiding-previous"),
        }
    }
}

/// One sentence of a caption, or the few that tell a rule.
#[derive(Clone, PartialEq)]
pub(crate) enum Clause {
    Board(BoardName),
    Moves(Moves),
    /// The moves of one rule of a family, with the names and the values that make it.
    MovesWith(Vec<String>, Vec<String>, Moves),
    /// Which pieces a compound combines.
    Parts(Wording),
    /// What the cells hold, for a key that reads something else from them than their numbers.
    Premise(Key),
    /// What these variables and functions stand for.
    Glossary(Vec<String>),
    /// A user's walk, with the piece that makes its steps if one does.
    Trace(Option<Piece>),
    /// What an entry's terms are.
    Terms(Wording),
    Reach(Reach),
    CellsShowValues,
    /// The steps that are shown, where they are not all.
    Showing(u64, u64),
    Repeats(Repeat),
    /// What it means that a walk of a sweep repeats or wanders, where each has up to so many steps.
    Periods(u64),
    /// The cells that are shown, likewise.
    Crop(Bounds),
    /// The greatest distance among those.
    FarthestShown(u64),
    DistancesFrom(u64),
    Obstacles {
        squares: SquareKind,
        are_passed_over: bool,
    },
    Farthest {
        squares: u64,
        radius: u64,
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
        let names = unfamiliar_names(moves.formulas().iter());
        let glossary = (!names.is_empty()).then_some(Self::Glossary(names));
        let parts = if let Who::Piece(piece) = &moves.who { parts(piece) } else { None };
        let premises = moves.keys_with_premises().map(Self::Premise);
        glossary.into_iter().chain(premises).chain(parts.map(Self::Parts)).collect()
    }

    /// Which squares `test` makes obstacles for `piece`, and what the names in that mean.
    pub(crate) fn obstacles(test: &Expression, piece: &Piece) -> impl Iterator<Item = Self> {
        let squares = SquareKind::passing([test]);
        let mut names = unfamiliar_names(squares.formulas());
        names
            .iter_mut()
            .filter(|name| *name == "n")
            .for_each(|name| *name = "n-of-cell".to_owned());
        let glossary = (!names.is_empty()).then_some(Self::Glossary(names));
        [Self::Obstacles { squares, are_passed_over: piece.is_rider() }].into_iter().chain(glossary)
    }

    /// What the names in the formula of a board's values mean. Another clause tells what `n` is.
    pub(crate) fn glossary_of_values(formula: &Expression) -> Option<Self> {
        let mut names = unfamiliar_names([formula].into_iter());
        names.retain(|name| name != "n");
        (!names.is_empty()).then_some(Self::Glossary(names))
    }

    /// What the terms of the entry in `style` are, if that needs saying. `players` are the pieces
    /// of a placement.
    pub(crate) fn terms(rule: &Rule, players: &[Piece], style: &Style) -> Option<Self> {
        terms(style.credit.as_ref()?, rule, &ArmyName::all(players, style)).map(Self::Terms)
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
    fn wording(&self) -> Wording {
        match self {
            Self::Board(board) => board.sentence(),
            Self::Moves(moves) => moves.wording(),
            Self::MovesWith(names, values, rule) => {
                say!("caption-one-rule-of-many", values = assignments(names, values), rule)
            }
            Self::Parts(sentence) | Self::Terms(sentence) => sentence.clone(),
            Self::Premise(key) => keys::premise(*key),
            Self::Glossary(names) => {
                let meanings = names.iter().map(|name| keys::meaning(name));
                say!("caption-meanings", meanings = list(meanings, Joint::Semicolon))
            }
            Self::Trace(Some(piece)) => say!("caption-trace-of-piece", piece),
            Self::Trace(None) => say!("caption-trace"),
            Self::Reach(reach) => reach.wording(),
            Self::CellsShowValues => say!("caption-cells-show-values"),
            Self::Showing(0, steps) => say!("caption-first-steps", steps),
            Self::Showing(first, last) => say!("caption-steps", first, last),
            Self::Repeats(Repeat { period, since, drift: Move { x: 0, y: 0 } }) => {
                say!("caption-circles", period, since)
            }
            Self::Repeats(Repeat { period, since, drift }) => {
                let drift = say!("formula-cell", x = plain(drift.x), y = plain(drift.y));
                say!("caption-repeats", period, since, drift)
            }
            Self::Periods(steps) => say!("caption-periods", steps),
            Self::Obstacles { squares, are_passed_over: true } => {
                say!("caption-obstacles-of-rider", square = squares)
            }
            Self::Obstacles { squares, .. } => say!("caption-obstacles", square = squares),
            Self::Crop(Bounds { min, max }) => {
                let [from, to] =
                    [min, max].map(|at| say!("formula-cell", x = plain(at.x), y = plain(at.y)));
                say!("caption-crop", from, to)
            }
            Self::FarthestShown(moves) => say!("caption-farthest-shown", moves),
            Self::DistancesFrom(square) => say!("caption-distances", square = plain(square)),
            Self::Farthest { squares, radius, moves } => {
                say!("caption-farthest", squares, radius, moves)
            }
            Self::Starts { low, high, ends } => say!("caption-starts", low, high, ends),
            Self::FromSquare(square) => say!("caption-start", square = plain(square)),
            Self::Template(option, template) => {
                say!("caption-template", option, value = without_braces(template))
            }
            Self::Placing(safety) => safety.wording(),
            Self::InOrder => say!("caption-numbering"),
            Self::FromFile => say!("caption-values-from-file"),
            Self::Formula(formula) => {
                say!("caption-formula", formula = Notation::PLAIN.formula(formula))
            }
            Self::Mex(piece) => say!("caption-mex", piece),
            Self::Variables { has_coordinates: true } => say!("caption-test-of-cell"),
            Self::Variables { has_coordinates: false } => say!("caption-test-of-number"),
            Self::Window { squares, radius } => say!("caption-window", squares, radius),
            Self::InPanel(index, sentence) => {
                say!("caption-in-panel", panel = letter(*index), sentence)
            }
        }
    }
}

/// The words under a title.
#[derive(Clone, Default)]
pub(crate) struct Caption {
    /// The authors of the OEIS entries that are shown, each with their A-numbers.
    credits: Vec<(Authors, Vec<String>)>,
    pub(crate) clauses: Vec<Clause>,
    /// The user's words, which stand in place of the clauses and on a line of their own.
    own: Option<String>,
}

impl Caption {
    /// `clauses` after the credits of `style` and of its panels, unless it has words of its own.
    pub(crate) fn new(clauses: Vec<Clause>, style: &Style) -> Self {
        let mut credits: Vec<(Authors, Vec<String>)> = Vec::new();
        let styles = [style].into_iter().chain(&style.panels);
        for Credit { id, authors, .. } in styles.filter_map(|style| style.credit.as_ref()) {
            match credits.iter_mut().find(|(known, _)| known == authors) {
                Some((_, ids)) if ids.contains(id) => {}
                Some((_, ids)) => ids.push(id.clone()),
                None => credits.push((authors.clone(), vec![id.clone()])),
            }
        }
        Self { credits, clauses, own: style.caption.clone() }
    }

    /// The user's words alone.
    pub(crate) fn only_own(&self) -> Self {
        Self { own: self.own.clone(), ..Self::default() }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.credits.is_empty()
            && self.own.as_ref().map_or(self.clauses.is_empty(), String::is_empty)
    }

    /// The credits, and then the clauses unless the user's words stand in their place.
    fn sentences(&self) -> impl Iterator<Item = Wording> {
        let credits = self.credits.iter().map(|(names, ids)| {
            say!("credit", entries = list(ids, Joint::And), authors = authors(names))
        });
        let mut clauses: Vec<_> = self.clauses.iter().filter(|_| self.own.is_none()).collect();
        // A rule is told once the board and the piece are known.
        clauses.sort_by_key(|it| {
            !matches!(it, Clause::Board(_) | Clause::Premise(_) | Clause::Parts(_))
        });
        credits.chain(clauses.into_iter().map(Clause::wording))
    }

    /// The sentences in rows that each `fits`, or else as one paragraph.
    fn computed_rows(&self, language: &Language, fits: impl Fn(&str) -> bool) -> Vec<String> {
        let joined = |first: &str, next: &str| list([first, next], Joint::Space).words(language);
        let mut rows: Vec<String> = Vec::new();
        for sentence in self.sentences().map(|sentence| sentence.words(language)) {
            match rows.last_mut() {
                Some(row) if fits(&joined(row, &sentence)) => *row = joined(row, &sentence),
                _ => rows.push(sentence),
            }
        }
        if rows.len() <= MOST_ROWS && rows.iter().all(|row| fits(row)) {
            return rows;
        }
        vec![list(rows, Joint::Space).words(language)]
    }

    fn own_row(&self) -> Option<String> {
        self.own.clone().filter(|own| !own.is_empty())
    }

    /// Its words in rows. One that is too long to fit is a paragraph.
    pub(crate) fn rows(&self, language: &Language, fits: impl Fn(&str) -> bool) -> Vec<String> {
        self.computed_rows(language, fits).into_iter().chain(self.own_row()).collect()
    }

    /// Its words outside a picture.
    pub(crate) fn text(&self, language: &Language) -> String {
        let rows = self.computed_rows(language, |_| true);
        let computed = rows.into_iter().map(|row| row.replace(TIE, " "));
        computed.chain(self.own_row()).collect::<Vec<_>>().join("\n")
    }
}
