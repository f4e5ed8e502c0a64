//! What the panels of a comparison share, what tells each apart, and each one's result.

use std::mem::{Discriminant, discriminant};
use std::ops::Range;

use crate::compute::{Kind, Meaning, Origin, Outcome, Subject};
use crate::figure::style::Style;
use crate::figure::words::{
    BoardName, Clause, Difference, Fate, Mover, Moves, PanelHeading, PanelName, PanelResult, Reach,
    Title, Way,
};
use crate::rule::Rule;

/// Up to this many pieces are named in the title.
const MOST_NAMED: usize = 4;

/// One panel, with the title and the clauses that it would have by itself.
pub(super) struct Compared<'a> {
    pub(super) subject: &'a Subject,
    pub(super) style: &'a Style,
    pub(super) title: Title,
    pub(super) clauses: Vec<Clause>,
}

impl Compared<'_> {
    fn kind(&self) -> Discriminant<Kind> {
        discriminant(&self.subject.kind)
    }

    fn rule(&self) -> &Rule {
        self.subject.rule()
    }

    fn is_walk(&self) -> bool {
        matches!(self.subject.kind, Kind::Walk(_))
    }

    fn is_trace(&self) -> bool {
        matches!(&self.subject.kind, Kind::Walk(walk) if walk.origin != Origin::Rule)
    }

    /// The ways in which its rule can differ from another. Other subjects are told by their titles.
    fn facets(&self) -> Vec<Facet> {
        match self.subject.kind {
            Kind::Walk(_) | Kind::Sweep(..) if !self.is_trace() => {
                [&PIECE_AND_START[..], &CHOICE].concat()
            }
            Kind::Walk(_) | Kind::Distances(..) => PIECE_AND_START.to_vec(),
            _ => Vec::new(),
        }
    }
}

fn are_equal<T: PartialEq>(items: impl IntoIterator<Item = T>) -> bool {
    let mut items = items.into_iter();
    items.next().is_none_or(|first| items.all(|item| item == first))
}

fn are_of_one_kind(panels: &[Compared]) -> bool {
    are_equal(panels.iter().map(Compared::kind))
}

pub(super) fn title(panels: &[Compared]) -> Title {
    let pieces: Vec<_> = panels.iter().map(|panel| panel.rule().piece.clone()).collect();
    let are_distinct = (1..pieces.len()).all(|index| !pieces[..index].contains(&pieces[index]));
    match panels {
        [only] => only.title.clone(),
        _ if are_of_one_kind(panels) && are_distinct && panels.len() <= MOST_NAMED => {
            Title::Pieces(pieces)
        }
        _ if !panels.iter().all(Compared::is_walk) => Title::Boards(panels.len()),
        _ => Title::Walks(panels.len(), are_equal(&pieces).then(|| pieces[0].clone())),
    }
}

/// `clause`, or the same said of any piece, if every panel has that.
fn shared(clause: &Clause, panels: &[Compared]) -> Option<Clause> {
    if panels.iter().all(|panel| panel.clauses.contains(clause)) {
        return Some(clause.clone());
    }
    let general = clause.of_any_piece();
    let has_it = |panel: &Compared| panel.clauses.iter().any(|own| own.of_any_piece() == general);
    panels.iter().all(has_it).then_some(general)
}

/// What all panels' captions share, and as much of the rest as a reader needs.
pub(super) fn clauses(panels: &[Compared]) -> Vec<Clause> {
    let mut all: Vec<Clause> =
        panels[0].clauses.iter().filter_map(|it| shared(it, panels)).collect();
    // A heading says how a panel differs, so one rule in full is enough for each kind of subject.
    for (index, panel) in panels.iter().enumerate() {
        if panels[..index].iter().all(|earlier| earlier.kind() != panel.kind()) {
            let mut own = panel.clauses.iter().filter(|clause| shared(clause, panels).is_none());
            let rule = own.find(|clause| !matches!(clause, Clause::Board(_) | Clause::Showing(..)));
            all.extend(rule.map(|clause| Clause::InPanel(index, Box::new(clause.clone()))));
        }
    }
    // What the names in a rule mean comes after the rule.
    all.sort_by_key(|clause| matches!(clause, Clause::Glossary(_)));
    all
}

/// One way in which a rule can differ from another. It gives nothing where there is nothing to say.
type Facet = fn(&Rule) -> Option<Difference>;

const PIECE_AND_START: [Facet; 2] = [
    |rule| Some(Difference::Piece(rule.piece.clone())),
    |rule| Some(Difference::Start(rule.start_square())),
];

/// How a piece chooses its moves.
const CHOICE: [Facet; 8] = [
    |rule| match rule.seek {
        true => Some(Difference::Seeks),
        false => Moves::of(rule).rankings.into_iter().next().map(Difference::Merit),
    },
    |rule| {
        Some(Moves::of(rule).rankings.split_off(1))
            .filter(|it| !it.is_empty())
            .map(Difference::Ties)
    },
    |rule| Some(Difference::Only(rule.only.clone())),
    |rule| Some(Difference::Visits(rule.visits)),
    |rule| Some(Difference::Walkers(rule.walkers)),
    |rule| Some(Difference::BacksUp(rule.backtrack)),
    |rule| (Moves::of(rule).way == Way::Slides).then_some(Difference::SlidesOver),
    |rule| rule.searches().then(|| Difference::Reach(Reach::of(rule))),
];

/// What stands above `own`, one of `panels`: its own title, or else only what differs.
pub(super) fn heading(panels: &[Compared], own: &Compared) -> PanelHeading {
    if let Some(title) = &own.style.title {
        return PanelHeading {
            name: Some(PanelName::Title(Title::Own(title.clone()))),
            ..PanelHeading::default()
        };
    }
    let (rule, facets) = (own.rule(), own.facets());
    let fellows = || panels.iter().filter(|panel| panel.kind() == own.kind());
    let titles_differ = !are_equal(fellows().map(|panel| &panel.title));
    let name = match are_of_one_kind(panels) {
        false if own.is_walk() => Some(PanelName::WalkOf(rule.piece.clone())),
        true if !facets.is_empty() || !titles_differ => None,
        _ => Some(PanelName::Title(own.title.clone())),
    };
    let differs = |facet: &Facet| !are_equal(fellows().map(|panel| facet(panel.rule())));
    let mut differences: Vec<_> =
        facets.into_iter().filter(differs).filter_map(|facet| facet(rule)).collect();
    if !are_equal(panels.iter().map(|panel| BoardName::of(panel.rule().squares()))) {
        differences.push(Difference::Board(BoardName::of(rule.squares())));
    }
    differences.extend(own.is_trace().then_some(Difference::Trace));
    let has_title = matches!(name, Some(PanelName::Title(_)));
    let is_told_apart = has_title && fellows().filter(|it| it.title == own.title).count() == 1;
    if !is_told_apart && own.subject.family().is_none() {
        let options = own.style.distinctions.iter();
        differences
            .extend(options.map(|(option, value)| Difference::Option(option, value.clone())));
    }
    differences.retain(|difference| match (difference, &name) {
        (Difference::Piece(_), Some(PanelName::WalkOf(_))) => false,
        (Difference::Piece(_), Some(PanelName::Title(title))) => !title.names_piece(),
        (Difference::Board(_), Some(PanelName::Title(title))) => {
            !title.names_board() || rule.first == 0
        }
        _ => true,
    });
    let entry = |panel: &Compared| panel.style.credit.as_ref().map(|credit| credit.id.clone());
    let needs_entry =
        (name.is_none() && differences.is_empty()) || !are_equal(panels.iter().map(entry));
    PanelHeading { name, differences, entry: entry(own).filter(|_| needs_entry) }
}

/// What stands beneath a panel, unless its `heading` says that. `steps` are those that are shown.
pub(super) fn result(
    panel: &Compared,
    heading: &PanelHeading,
    steps: Option<&Range<u64>>,
) -> Option<PanelResult> {
    Some(match (&panel.subject.kind, steps) {
        (Kind::Walk(walk), Some(shown)) => {
            // Nothing says that a given path could go on.
            let is_open = walk.origin == Origin::Rule || walk.outcome() == Outcome::Trapped;
            let fate = if is_open { Fate::of(walk) } else { Fate::Ended };
            PanelResult::Walk {
                mover: Mover::of(walk),
                fate,
                steps: walk.steps(),
                shown: shown.clone(),
            }
        }
        (Kind::Distances(distances, None), _) => PanelResult::Farthest(distances.farthest.into()),
        (Kind::Placement(placement), _) => {
            let percent = |cells: &u64| 100.0 * *cells as f64 / placement.cells() as f64;
            PanelResult::Shares(placement.held().iter().map(percent).collect())
        }
        (Kind::Values(values), _) if values.meaning == Meaning::Numbering => {
            PanelResult::Squares(values.cells())
        }
        (Kind::Values(values), _) => PanelResult::Values(values.range()),
        _ if heading.name == Some(PanelName::Title(panel.title.clone())) => return None,
        _ => PanelResult::Title(panel.title.clone()),
    })
}
