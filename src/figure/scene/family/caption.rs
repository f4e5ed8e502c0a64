//! What the title and the caption of a family say, for all its rules at once.

use super::held::Held;
use crate::compute::{Family, Report};
use crate::figure::style::Style;
use crate::figure::words::{BoardName, Clause, Count, Moves, Title, Unit, Who};
use crate::rule::Rule;

/// Whether `part` is the same for all of the family's rules.
fn is_shared<T: PartialEq>(family: &Family, part: impl Fn(&Rule) -> T) -> bool {
    let first = part(&family.first().rule);
    family.sweeps().all(|sweep| part(&sweep.rule) == first)
}

pub(super) fn title(family: &Family, report: Report, style: &Style) -> Title {
    let values = || family.rows().filter_map(|(_, ending)| Held::of(ending, report).value());
    // An entry's name stands above the title, and says what is shown.
    if let (Some(_), Some(low), Some(high)) = (&style.credit, values().min(), values().max())
        && high > low
    {
        return Title::Extremes { report, walks: values().count() as u64, low, high };
    }
    let who = if is_shared(family, |rule| rule.piece.clone()) {
        Who::Piece(family.first().rule.piece.clone())
    } else if family.sweeps().all(|sweep| sweep.rule.piece.is_leaper()) {
        Who::EachLeaper
    } else {
        Who::EachPiece
    };
    Title::Sweep { who, report, walks: Count(family.count(), Unit::Walk) }
}

/// The leaper of a template such as `1,{m}`.
fn leaper(template: &str) -> Option<Who> {
    let (m, n) = template.split_once(',')?;
    let length = |text: &str| {
        let text = text.trim();
        let inside = text.strip_prefix('{').and_then(|text| text.strip_suffix('}'));
        let text = if text.parse::<u64>().is_ok() { text } else { inside? };
        (!text.contains(['{', ','])).then(|| text.to_owned())
    };
    Some(Who::Leaper([length(m)?, length(n)?]))
}

/// One number in the sentence of a rule.
#[derive(PartialEq)]
enum Number {
    Fixed(i64),
    /// The rule's value of the name at this index.
    Varied(usize),
}

/// The numbers of `rule`, which the family's names give `values`.
fn numbers(rule: &Rule, values: &[String]) -> Vec<Number> {
    let each = Moves::of(rule).numbers().into_iter().map(|number| {
        let name = values.iter().position(|value| value.parse() == Ok(number));
        name.map_or(Number::Fixed(number), Number::Varied)
    });
    each.collect()
}

/// One clause for the moves of all the rules. It takes out of `templates` those that it tells.
fn moves(family: &Family, templates: &mut Vec<(&str, String)>) -> Clause {
    // The first values are often special cases, as one visit is.
    let mut members = family.members.iter().rev().map(|(values, sweep)| (values, &sweep.rule));
    let (values, last) = members.next().expect("a family has a rule");
    let mut moves = Moves::of(last);
    if is_shared(family, Moves::of) {
        return Clause::Moves(moves);
    }
    if is_shared(family, |rule| Moves::of(rule).by(Who::EachPiece)) {
        let named = templates.iter().position(|(_, text)| leaper(text).is_some());
        let who = named.and_then(|index| leaper(&templates.remove(index).1));
        return Clause::Moves(moves.by(who.unwrap_or(Who::EachPiece)));
    }
    let any_visits = |rule: &Rule| Moves::of(&Rule { visits: 2, ..rule.clone() });
    if templates.is_empty() && is_shared(family, any_visits) {
        let visits = || family.sweeps().map(|sweep| sweep.rule.visits);
        moves.visits = [visits().min(), visits().max()].map(Option::unwrap_or_default);
        return Clause::Moves(moves);
    }
    let pattern = numbers(last, values);
    let fitting = members.filter(|(values, rule)| numbers(rule, values) == pattern).count();
    let varies = pattern.iter().any(|number| matches!(number, Number::Varied(_)));
    // It may fail for a value that the sentence has anyway, such as a 0.
    if varies && templates.len() == 1 && 2 * fitting >= family.members.len() {
        templates.clear();
        if !is_shared(family, |rule| rule.piece.clone()) {
            moves = moves.by(Who::EachPiece);
        }
        let named = values.iter().zip(family.names());
        moves.names =
            named.filter_map(|(value, name)| Some((value.parse().ok()?, name.clone()))).collect();
        return Clause::Moves(moves);
    }
    Clause::MovesWith(family.names().to_vec(), values.clone(), moves)
}

/// Whether the picture tells walks that repeat from those that wander.
pub(super) fn tells_periods(family: &Family, report: Report) -> bool {
    report == Report::Period || family.repeating().is_some_and(|count| count > 0)
}

pub(super) fn clauses(family: &Family, report: Report, style: &Style) -> Vec<Clause> {
    let last = &family.members[family.members.len() - 1].1.rule;
    let board = |rule: &Rule| BoardName::of(rule.squares());
    let mut clauses = Vec::from_iter(is_shared(family, board).then(|| Clause::Board(board(last))));
    let mut templates = style.distinctions.clone();
    clauses.push(moves(family, &mut templates));
    clauses.extend(Clause::notes(&Moves::of(last)));
    clauses.extend(templates.into_iter().map(|(option, text)| Clause::Template(option, text)));
    if family.starts.is_none()
        && is_shared(family, Rule::start_square)
        && last.start_square() != last.first
    {
        clauses.push(Clause::FromSquare(last.start_square()));
    }
    clauses.extend(tells_periods(family, report).then(|| Clause::Periods(family.budgets()[1])));
    clauses
}
