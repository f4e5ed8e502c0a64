//! The words above and beneath each panel of a comparison.

use std::ops::{Range, RangeInclusive};

use super::formula::Notation;
use super::keys;
use super::moves::{Reach, SquareKind, merit, ties};
use super::names::{BoardName, Mover, brief};
use super::phrase::{Count, Phrase, Unit, letter, listed, number, step};
use super::plot::StillMoving;
use super::title::{Fate, Title};
use crate::base::words::{capitalised, counted, grouped};
use crate::board::Piece;
use crate::rule::{Expression, Filter, Ranking, UNLIMITED};

/// `words` of the legend, with the letters of the panels at `indices` if it holds for only those.
pub(crate) fn of_panels(indices: &[usize], words: String) -> String {
    let letters: Vec<String> = indices.iter().copied().map(letter).collect();
    if letters.is_empty() { words } else { format!("{}: {words}", letters.join(", ")) }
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
    fn words(&self) -> String {
        match self {
            Self::Piece(piece) => piece.words(),
            Self::Start(square) => format!("from {square}"),
            Self::Seeks => "seeks the lowest square".to_owned(),
            Self::Merit(ranking) => merit(ranking, Notation::PLAIN),
            Self::Ties(rankings) => ties(rankings, Notation::PLAIN),
            Self::Only(tests) if tests.is_empty() => "any square".to_owned(),
            Self::Only(tests) => {
                let formulas: Vec<_> = tests.iter().filter(|it| Filter::of(it).is_none()).collect();
                let kind = (!formulas.is_empty())
                    .then(|| format!("only a {}", SquareKind::passing(formulas).words()));
                let filters = tests.iter().filter_map(Filter::of);
                let filters = filters.map(|it| keys::of_filter(it, &it.parameter().to_string()));
                kind.into_iter().chain(filters).collect::<Vec<_>>().join(", ")
            }
            Self::Visits(UNLIMITED) => "unlimited visits".to_owned(),
            Self::Visits(visits) => format!("{} a square", counted(*visits, "visit")),
            Self::Walkers(walkers) => counted(*walkers, "walker"),
            Self::BacksUp(true) => "backs up".to_owned(),
            Self::BacksUp(false) => "never backs up".to_owned(),
            Self::SlidesOver => "slides over visited squares".to_owned(),
            Self::Reach(reach) => reach.words(),
            Self::Board(board) => board.words(),
            Self::Trace => "a given trace".to_owned(),
            Self::Option(option, value) => format!("{option} {value}"),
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
    pub(crate) fn words(&self, is_brief: bool) -> String {
        let piece = |piece: &Piece| if is_brief { brief(piece) } else { piece.words() };
        let each = self.differences.iter().map(|difference| match difference {
            Difference::Piece(own) => piece(own),
            other => other.words(),
        });
        let differences = each.collect::<Vec<_>>().join(", ");
        let after = |name: String, joint: &str| match differences.is_empty() {
            true => name,
            false => format!("{name}{joint}{differences}"),
        };
        let heading = match &self.name {
            None => capitalised(&differences),
            Some(PanelName::WalkOf(own)) => after(format!("The {}’s walk", piece(own)), ", "),
            Some(PanelName::Title(title)) if title.is_question() => after(title.words(), " "),
            Some(PanelName::Title(title)) => after(title.words(), ", "),
        };
        match &self.entry {
            Some(id) if heading.is_empty() => id.clone(),
            Some(id) => format!("{heading} ({id})"),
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
    pub(crate) fn words(&self, is_brief: bool) -> String {
        match self {
            Self::Walk { fate: Fate::StillMoving, .. } if is_brief => StillMoving.words(),
            Self::Walk { steps, .. } if is_brief => Count(*steps, Unit::Step).words(),
            Self::Walk { mover, fate, steps, shown } => {
                let all = Count(*steps, Unit::Step).words();
                let result = match (fate, mover) {
                    (Fate::Trapped(_), Mover::Several(..)) => format!("all trapped after {all}"),
                    (Fate::Trapped(end), _) => format!("trapped on {end} after {all}"),
                    (Fate::StillMoving, _) => format!("still moving after {all}"),
                    (Fate::Ended, _) => all,
                };
                let [first, last] = [shown.start, shown.end].map(grouped);
                match shown.start {
                    0 if shown.end == *steps => result,
                    0 => format!("{result}; the first {last} shown"),
                    _ => format!("{result}; {first} to {last} shown"),
                }
            }
            Self::Running(number) => step(*number),
            Self::Farthest(moves) => {
                format!("the farthest square is {} away", counted(*moves, "move"))
            }
            Self::Shares(shares) => {
                let each = shares.iter().map(|share| format!("{share:.1}%"));
                format!("{} of the squares", listed(each))
            }
            Self::Squares(count) => counted(*count, "square"),
            Self::Values(Some(range)) => {
                format!("values from {} to {}", number(*range.start()), number(*range.end()))
            }
            Self::Values(None) => "all blank".to_owned(),
            Self::Title(title) => title.words(),
        }
    }
}
