//! The words of a comparison: what its panels share, what tells each apart, and each one's result.

use std::mem::{Discriminant, discriminant};
use std::ops::Range;

use super::common::{self, SEPARATOR, listed};
use super::family::STILL_MOVING;
use super::{board, rule, walk};
use crate::base::words::{capitalised, counted, grouped};
use crate::compute::{Kind, Origin, Outcome, Subject};
use crate::figure::style::{Credit, Marker, Style};
use crate::rule::{Rule, Slide, UNLIMITED};

/// The end of a colour bar that each panel spreads over its own steps.
pub(crate) const EACH_LAST: &str = "each panel’s last";
/// The arrow where some panels stop short of their walk's end.
pub(crate) const GOES_ON: &str = "the walk goes on";
/// Up to this many pieces are named in the title.
const MOST_NAMED: usize = 4;
const COUNTS: [&str; 10] =
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/// One panel, with the title and the caption that it would have by itself.
pub(crate) struct Alone<'a> {
    pub(crate) subject: &'a Subject,
    pub(crate) style: &'a Style,
    pub(crate) title: String,
    pub(crate) caption: String,
}

/// `A` to `Z`, and then `AA` and on.
pub(crate) fn letter(place: usize) -> String {
    let last = char::from(b'A' + (place % 26) as u8);
    if place < 26 { last.to_string() } else { format!("{}{last}", letter(place / 26 - 1)) }
}

/// `words` of the legend that hold only for the panels at `places`.
pub(crate) fn of_panels(places: &[usize], words: &str) -> String {
    let letters: Vec<String> = places.iter().copied().map(letter).collect();
    format!("{}: {words}", letters.join(", "))
}

fn are_equal<T: PartialEq>(items: impl IntoIterator<Item = T>) -> bool {
    let mut items = items.into_iter();
    items.next().is_none_or(|first| items.all(|item| item == first))
}

fn kind(panel: &Alone) -> Discriminant<Kind> {
    discriminant(&panel.subject.kind)
}

fn are_of_one_kind(panels: &[Alone]) -> bool {
    are_equal(panels.iter().map(kind))
}

fn is_walk(panel: &Alone) -> bool {
    matches!(panel.subject.kind, Kind::Walk(_))
}

pub(crate) fn title(panels: &[Alone]) -> String {
    let pieces: Vec<String> =
        panels.iter().map(|panel| panel.subject.rule().piece.words()).collect();
    let are_distinct = (1..pieces.len()).all(|place| !pieces[..place].contains(&pieces[place]));
    let count =
        COUNTS.get(panels.len()).map_or_else(|| panels.len().to_string(), |word| capitalised(word));
    match panels {
        [only] => only.title.clone(),
        _ if are_of_one_kind(panels) && are_distinct && panels.len() <= MOST_NAMED => {
            capitalised(&listed(&pieces))
        }
        _ if !panels.iter().all(is_walk) => format!("{count} boards side by side"),
        _ if are_equal(&pieces) => format!("{count} walks of the {}", pieces[0]),
        _ => format!("{count} walks side by side"),
    }
}

/// The parts of a panel's own caption, which has no credit.
fn parts(panel: &Alone) -> Vec<String> {
    let mut parts: Vec<String> = panel.caption.split(SEPARATOR).map(str::to_owned).collect();
    let board = panel.subject.rule().squares().words();
    if parts[0] == capitalised(&board) {
        parts[0] = board;
    }
    parts
}

/// The credits, what all panels' captions share, and as much of the rest as a reader needs.
pub(crate) fn caption(panels: &[Alone], page: &Style) -> String {
    let mut all = Vec::new();
    let each: Vec<Vec<String>> = panels.iter().map(parts).collect();
    let general =
        |part: &String, place: usize| common::of_any_piece(part, panels[place].subject.rule());
    let mut rest = vec![Vec::new(); panels.len()];
    for (place, own) in each.iter().enumerate() {
        for part in own {
            let mut others = each.iter().enumerate();
            let shared = if each.iter().all(|other| other.contains(part)) {
                part.clone()
            } else if others
                .all(|(at, other)| other.iter().any(|it| general(it, at) == general(part, place)))
            {
                general(part, place)
            } else {
                rest[place].push(part.clone());
                continue;
            };
            if place == 0 {
                all.push(shared);
            }
        }
    }
    // A heading says how a panel differs, so one rule in full is enough for each kind of subject.
    for (place, own) in rest.iter().enumerate() {
        if panels[..place].iter().any(|earlier| kind(earlier) == kind(&panels[place])) {
            continue;
        }
        let board = panels[place].subject.rule().squares().words();
        if let Some(part) =
            own.iter().find(|part| **part != board && !part.starts_with(walk::SHOWING))
        {
            all.push(format!("in {}, {part}", letter(place)));
        }
    }
    // What the names in a rule mean comes after the rule.
    all.sort_by_key(|part| part.starts_with('('));
    common::caption_of(page, all)
}

/// One way in which a rule can differ from another, in words.
type Facet = fn(&Rule) -> String;

const PIECE_AND_START: [Facet; 2] =
    [|rule| rule.piece.words(), |rule| format!("from {}", rule.start_square())];

/// How a piece chooses its moves.
const CHOICE: [Facet; 8] = [
    |rule| match rule.seek {
        true => "seeks the lowest square".to_owned(),
        false => rule::merit(&rule.deciding()[0]),
    },
    |rule| rule::ties(&rule.deciding()[1..]).trim().trim_matches(['(', ')']).to_owned(),
    |rule| match rule.only.is_empty() {
        true => "any square".to_owned(),
        false => format!("only a {}", rule::kind_of_square(&rule.only, true)),
    },
    |rule| match rule.visits {
        UNLIMITED => "unlimited visits".to_owned(),
        visits => format!("{} a square", counted(visits, "visit")),
    },
    |rule| counted(rule.walkers, "walker"),
    |rule| if rule.backtrack { "backs up" } else { "never backs up" }.to_owned(),
    |rule| match rule.piece.is_rider() && rule.slide == Slide::Any {
        true => "slides over visited squares".to_owned(),
        false => String::new(),
    },
    |rule| if rule.searches() { rule::reach(rule) } else { String::new() },
];

fn is_trace(panel: &Alone) -> bool {
    matches!(&panel.subject.kind, Kind::Walk(walk) if walk.origin != Origin::Rule)
}

/// What a panel's rule says of it. Any other kind of subject is told by its title.
fn facets(panel: &Alone) -> Vec<Facet> {
    match panel.subject.kind {
        Kind::Walk(_) | Kind::Sweep(..) if !is_trace(panel) => {
            [&PIECE_AND_START[..], &CHOICE].concat()
        }
        Kind::Walk(_) | Kind::Distances(..) => PIECE_AND_START.to_vec(),
        _ => Vec::new(),
    }
}

/// What tells `own` from the other `panels`.
fn differences(panels: &[Alone], own: &Alone) -> Vec<String> {
    let rule = own.subject.rule();
    let fellows = || panels.iter().filter(|panel| kind(panel) == kind(own));
    let facets = facets(own);
    let mut name = String::new();
    if !are_of_one_kind(panels) && is_walk(own) {
        name = format!("the {}’s walk", rule.piece.words());
    } else if !are_of_one_kind(panels)
        || (facets.is_empty() && !are_equal(fellows().map(|panel| &panel.title)))
    {
        name.clone_from(&own.title);
    }
    let differs = |facet: &Facet| !are_equal(fellows().map(|panel| facet(panel.subject.rule())));
    let mut parts: Vec<String> =
        facets.into_iter().filter(differs).map(|facet| facet(rule)).collect();
    if !are_equal(panels.iter().map(|panel| panel.subject.rule().squares().words())) {
        parts.push(rule.squares().words());
    }
    if is_trace(own) {
        parts.push("a given trace".to_owned());
    }
    let is_told_apart = name == own.title && fellows().filter(|it| it.title == name).count() == 1;
    if !is_told_apart && own.subject.family().is_none() {
        parts.extend(
            own.style.distinctions.iter().map(|(option, value)| format!("{option} {value}")),
        );
    }
    parts.retain(|part| !name.contains(part));
    [name].into_iter().filter(|name| !name.is_empty()).chain(parts).collect()
}

/// Each panel's heading, without its letter: its own title, or else only what differs.
pub(crate) fn headings(panels: &[Alone]) -> Vec<String> {
    let ids = || panels.iter().map(|panel| panel.style.credit.as_ref().map(|credit| &credit.id));
    let heading = |panel: &Alone| {
        if let Some(title) = &panel.style.title {
            return title.clone();
        }
        let heading = differences(panels, panel).join(", ").replace("?,", "?");
        // A title may start with a formula.
        let heading =
            if heading.starts_with(&panel.title) { heading } else { capitalised(&heading) };
        match &panel.style.credit {
            Some(Credit { id, .. }) if heading.is_empty() => id.clone(),
            Some(Credit { id, .. }) if !are_equal(ids()) => format!("{heading} ({id})"),
            _ => heading,
        }
    };
    panels.iter().map(heading).collect()
}

/// What stands beneath a panel. `steps` are those of a walk that are shown.
pub(crate) fn result(panel: &Alone, steps: Option<&Range<u64>>) -> String {
    match (&panel.subject.kind, steps) {
        (Kind::Walk(walk), Some(steps)) => {
            let all = counted(walk.steps(), "step");
            let result = match walk.outcome() {
                Outcome::Trapped if walk.rule.walkers > 1 => format!("all trapped after {all}"),
                Outcome::Trapped => format!("trapped on {} after {all}", walk.end()),
                _ if walk.origin == Origin::Rule => format!("still moving after {all}"),
                _ => all,
            };
            match (steps.start, steps.end) {
                (0, end) if end == walk.steps() => result,
                (0, end) => format!("{result}; the first {} shown", grouped(end)),
                (start, end) => format!("{result}; {} to {} shown", grouped(start), grouped(end)),
            }
        }
        (Kind::Distances(distances, None), _) => {
            format!("the farthest square is {} away", counted(distances.farthest.into(), "move"))
        }
        (Kind::Placement(placement), _) => board::shares(placement),
        (Kind::Values(values), _) => board::span(values),
        _ => panel.title.clone(),
    }
}

/// The same where there is little room, if it can be shorter.
pub(crate) fn brief_result(subject: &Subject) -> Option<String> {
    let Kind::Walk(walk) = &subject.kind else { return None };
    Some(match walk.outcome() {
        Outcome::StillMoving if walk.origin == Origin::Rule => STILL_MOVING.to_owned(),
        _ => counted(walk.steps(), "step"),
    })
}

/// `heading` where there is little room. The leap alone names a leaper.
pub(crate) fn brief_heading(heading: &str) -> String {
    heading.replace(")-leaper", ")")
}

/// A marker in the legend of all panels.
pub(crate) fn marker(marker: Marker) -> &'static str {
    match marker {
        Marker::Start => walk::START,
        Marker::End => "end",
        Marker::Blockers => "blocker",
        Marker::Unvisited => "lowest unvisited",
    }
}

/// A line of a legend without the count or the share that follows its colon.
pub(crate) fn without_figures(words: &str) -> &str {
    words.split_once(": ").map_or(words, |(name, _)| name)
}

/// The counter of a race.
pub(crate) fn counter(step: u64) -> String {
    capitalised(&walk::step(step))
}
