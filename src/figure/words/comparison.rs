//! The words above and beneath each panel of a comparison.

use std::ops::{Range, RangeInclusive};

use super::formula::Notation;
use super::keys;
use super::moves::Reach;
use super::names::{BoardName, Mover, Who, brief};
use super::phrase::{Phrase, Unit, letter, list, plain, say};
use super::plot::StillMoving;
use super::squares::{SquareKind, merit, ties};
use super::title::{Fate, Title};
use super::verdict::Verdict;
use crate::board::Piece;
use crate::figure::language::{Joint, Wording};
use crate::rule::{Expression, Filter, Ranking, UNLIMITED};

/// A `line` of the legend, with the letters of the panels at `indices` if it holds for only those.
pub(crate) fn of_panels(indices: &[usize], line: impl Phrase) -> Wording {
    let panels = list(indices.iter().copied().map(letter), Joint::Comma);
    if indices.is_empty() { line.wording() } else { say!("legend-of-panels", panels, line) }
}

/// One way in which a panel differs from others.
#[derive(Clone, PartialEq)]
pub(crate) enum Difference {
    Piece(Piece),
    Start(u64),
    Seeks,
    /// What decides its moves.
    Merit(Ranking),
    /// What breaks their ties.
    Ties(Vec<Ranking>),
    Only(Vec<Expression>),
    Visits(u64),
    Walkers(u64),
    BacksUp(bool),
    SlidesOver,
    Reach(Reach),
    Board(BoardName),
    Trace,
    /// Any other option, with its value.
    Option(&'static str, String),
}

impl Phrase for Difference {
    fn wording(&self) -> Wording {
        match self {
            Self::Piece(piece) => piece.wording(),
            Self::Start(square) => say!("panel-from", square = plain(square)),
            Self::Seeks => say!("panel-seeks"),
            Self::Merit(ranking) => merit(ranking, Notation::PLAIN),
            Self::Ties(rankings) => say!("panel-rule", rule = ties(rankings, Notation::PLAIN)),
            Self::Only(tests) if tests.is_empty() => say!("panel-any-square"),
            Self::Only(tests) => {
                let formulas: Vec<_> = tests.iter().filter(|it| Filter::of(it).is_none()).collect();
                let kind = (!formulas.is_empty())
                    .then(|| say!("panel-only", square = SquareKind::passing(formulas)));
                let who = Who::EachPiece.wording();
                let filters = tests.iter().filter_map(Filter::of).map(|filter| {
                    say!("panel-rule", rule = keys::of_filter(filter, Notation::PLAIN, &who))
                });
                list(kind.into_iter().chain(filters), Joint::Comma)
            }
            Self::Visits(UNLIMITED) => say!("panel-unlimited-visits"),
            Self::Visits(visits) => say!("panel-visits", visits),
            Self::Walkers(count) => say!("panel-walkers", count),
            Self::BacksUp(true) => say!("panel-backs-up"),
            Self::BacksUp(false) => say!("panel-never-backs-up"),
            Self::SlidesOver => say!("panel-slides-over"),
            Self::Reach(rule) => say!("panel-rule", rule),
            Self::Board(board) => board.wording(),
            Self::Trace => say!("panel-trace"),
            Self::Option(option, value) => say!("panel-option", option, value),
        }
    }
}

/// What a panel is, where the panels are not all of one kind.
#[derive(Clone, PartialEq)]
pub(crate) enum PanelName {
    WalkOf(Piece),
    Title(Title),
}

/// What stands above a panel, after its letter.
#[derive(Clone, Default)]
pub(crate) struct PanelHeading {
    pub(crate) name: Option<PanelName>,
    pub(crate) differences: Vec<Difference>,
    /// The A-number, where that tells it from others.
    pub(crate) entry: Option<String>,
}

impl PanelHeading {
    /// With `is_brief`, its words where there is little room.
    pub(crate) fn wording(&self, is_brief: bool) -> Wording {
        let piece = |piece: &Piece| if is_brief { brief(piece) } else { piece.wording() };
        let each = self.differences.iter().map(|difference| match difference {
            Difference::Piece(own) => piece(own),
            other => other.wording(),
        });
        let differences = list(each, Joint::Comma);
        let name = self.name.as_ref().map(|name| match name {
            PanelName::WalkOf(own) => say!("panel-walk-of", piece = own),
            PanelName::Title(title) => title.wording(),
        });
        let is_question =
            matches!(&self.name, Some(PanelName::Title(title)) if title.is_question());
        let heading = match name {
            None if self.differences.is_empty() => return self.entry.wording(),
            None => say!("panel-heading", differences),
            Some(name) if self.differences.is_empty() => name,
            Some(name) if is_question => say!("panel-heading-after-question", name, differences),
            Some(name) => say!("panel-heading-after-name", name, differences),
        };
        match &self.entry {
            Some(entry) => say!("panel-heading-with-entry", heading, entry),
            None => heading,
        }
    }
}

/// What stands beneath a panel.
#[derive(Clone, PartialEq)]
pub(crate) enum PanelResult {
    /// `shown` are the steps in the picture.
    Walk {
        mover: Mover,
        fate: Fate,
        steps: u64,
        shown: Range<u64>,
    },
    /// The step that a race has come to.
    Running(u64),
    /// The greatest distance.
    Farthest(u64),
    /// The percentage of the squares that each player holds.
    Shares(Vec<f64>),
    Squares(u64),
    /// The lowest and the highest value, unless all squares are blank.
    Values(Option<RangeInclusive<i64>>),
    Title(Title),
}

impl PanelResult {
    /// With `is_brief`, its words where there is little room.
    pub(crate) fn wording(&self, is_brief: bool) -> Wording {
        match self {
            Self::Walk { fate: Fate::StillMoving | Fate::SomeMoving(_), .. } if is_brief => {
                StillMoving.wording()
            }
            Self::Walk { steps, .. } if is_brief => Unit::Step.amount(steps),
            Self::Walk { mover, fate, steps, shown } => {
                let result = match (fate, mover) {
                    (Fate::Trapped(_), Mover::Several(..)) => say!("result-all-trapped", steps),
                    (Fate::Trapped(end), _) => say!("result-trapped", square = plain(end), steps),
                    (Fate::StillMoving, _) => say!("result-still-moving", steps),
                    (Fate::SomeMoving(moving), _) => {
                        say!("result-some-moving", moving, count = mover.count(), steps)
                    }
                    (Fate::Ended, _) => Unit::Step.amount(steps),
                };
                match (shown.start, shown.end) {
                    (0, last) if last == *steps => result,
                    (0, steps) => say!("result-first-steps-shown", result, steps),
                    (first, last) => say!("result-steps-shown", result, first, last),
                }
            }
            Self::Running(step) => say!("result-running", step),
            Self::Farthest(moves) => say!("result-farthest", moves),
            Self::Shares(shares) => {
                let each = shares.iter().map(|percent| say!("number-percent", percent));
                say!("result-shares", shares = list(each, Joint::And))
            }
            Self::Squares(count) => Unit::Square.amount(count),
            Self::Values(Some(range)) => {
                say!("result-values", low = range.start(), high = range.end())
            }
            Self::Values(None) => say!("result-all-blank"),
            Self::Title(title) => title.wording(),
        }
    }
}

/// More winners than this are not named.
const MOST_NAMED: usize = 4;

impl Verdict {
    /// That of two or more panels, each with its piece and its result, if all are walks that are
    /// trapped or still moving.
    pub(crate) fn of(panels: &[(&Piece, Option<&PanelResult>)]) -> Option<Self> {
        let lasting = panels.iter().map(|(_, result)| match result {
            Some(PanelResult::Walk { fate: Fate::Trapped(_), steps, .. }) => Some((false, *steps)),
            Some(PanelResult::Walk { fate: Fate::StillMoving, .. }) => Some((true, 0)),
            _ => None,
        });
        let lasting: Vec<(bool, u64)> = lasting.collect::<Option<_>>()?;
        let best @ (is_moving, steps) = *lasting.iter().max().filter(|_| panels.len() > 1)?;
        let winners = (0..panels.len()).filter(|index| lasting[*index] == best).map(|index| {
            let piece = panels[index].0;
            let is_alone = panels.iter().filter(|(other, _)| *other == piece).count() == 1;
            (index, is_alone.then(|| piece.clone()))
        });
        let mut winners: Vec<_> = winners.collect();
        if winners.len() == panels.len() {
            winners.clear();
        }
        (winners.len() <= MOST_NAMED)
            .then_some(Self { winners, steps: (!is_moving).then_some(steps) })
    }
}
