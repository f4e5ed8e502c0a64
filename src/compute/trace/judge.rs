//! Makes a walk of a trace's places, and says where its steps make no sense.

use super::advice::{Adviser, FEWEST_STEPS, Sense, with_article};
use super::options::{FileOrigin, TraceOptions};
use super::places::{Misplaced, Places, Reading};
use super::replay::{self, Breach};
use super::steps::{self, Fit};
use crate::base::error::{Error, Result};
use crate::base::monitor::Monitor;
use crate::base::words::counted;
use crate::board::{Move, Piece};
use crate::compute::walk::{Trail, Walk};
use crate::rule::Rule;

/// How many odd places a warning names.
const MOST_NAMED: usize = 4;

/// The walk through `places`. Doubts about it are added to `warnings`.
pub(super) fn walk(
    places: Places,
    rule: &Rule,
    options: &TraceOptions,
    warnings: &mut Vec<String>,
    monitor: &Monitor,
) -> Result<Walk> {
    let reading = asked_reading(&places, rule, options);
    let adviser = Adviser::new(&places, rule, options, monitor);
    let advice = adviser.better(&reading);
    let refusal = |row, cause: String, remedy: &str| {
        Error::request(format!("{cause}; {}", advice.as_deref().unwrap_or(remedy)))
            .at(places.name(row))
    };
    let cells = (0..places.count()).map(|row| {
        places.cell(row, &reading).map_err(|misplaced| {
            let (cause, remedy) = misplaced.words(&reading);
            let is_zero = matches!(misplaced, Misplaced::Square(0));
            refusal(row, cause, if is_zero { remedy_for_zero(&adviser, &reading) } else { remedy })
        })
    });
    let trail = Trail::try_through(cells)?;
    let lattice = rule.squares().lattice();
    let fit = if options.piece_is_given {
        if let Some((row, Move { x, y })) =
            steps::odd_steps(trail.cells(), &rule.piece, lattice).next()
        {
            let cause = format!("the step ({x}, {y}) is no {} move", rule.piece.words());
            return Err(refusal(row, cause, "correct --piece or --board, or leave --piece out"));
        }
        Fit::Exact(rule.piece.clone())
    } else {
        replay::fit(&trail, rule, monitor)?
    };

    match (&fit, advice) {
        (Fit::Exact(_), Some(advice)) => warnings.push(advice),
        (_, Some(advice)) => warnings.push(format!(
            "its steps fit no simple piece on the {}; {advice}",
            rule.squares().words()
        )),
        (Fit::Nearly(piece), None) => warnings.push(slips(&trail, piece, rule, &places)),
        (Fit::Irregular, None) if trail.steps() > 0 => warnings.push(
            "no simple piece makes these steps, so it may not be a walk; if it is one, name its \
             --board, --first or --piece; to colour square n by term n, use `hoofprint board \
             --values FILE`"
                .into(),
        ),
        _ => {}
    }
    if options.check_rule {
        warnings.extend(breach(&trail, &fit, rule, &places, monitor)?);
    }
    if options.origin != FileOrigin::default() && !places.has_cells() {
        warnings.push("it was read as squares, which --origin does not move".into());
    }
    drop(places);
    replay::walk(trail, &fit, rule, options.outcome, monitor)
}

/// The reading that the options ask for. Squares beside the cells show which way y runs.
fn asked_reading(places: &Places, rule: &Rule, options: &TraceOptions) -> Reading {
    let axes = places.axes(options.columns);
    let asked = Reading { board: rule.board, first: rule.first, axes, origin: options.origin };
    if places.squares.is_empty() || !places.has_cells() {
        return asked;
    }
    let mut downwards = asked;
    downwards.axes.y_down = true;
    // The first row on which only one of them agrees with its square decides.
    let mut verdicts = (0..places.count())
        .map(|row| [&asked, &downwards].map(|reading| places.cell(row, reading).is_ok()));
    match verdicts.find(|verdict| *verdict != [true, true]) {
        Some([false, true]) => downwards,
        _ => asked,
    }
}

/// What to do about a square 0 on a board that counts from 1, where no other reading fits.
fn remedy_for_zero(adviser: &Adviser, reading: &Reading) -> &'static str {
    let others = adviser.sample(reading);
    if steps::visits_per_cell(&others) >= 2 {
        "these numbers repeat too often for a walk, and may be values by square, such as distances"
    } else if others.len() > FEWEST_STEPS && adviser.sense(&others, reading).0 > Sense::None {
        "the other squares make a walk, so correct this one"
    } else {
        "add --first 0 to count from 0"
    }
}

/// Names the few steps of `trail` that `piece` cannot make.
fn slips(trail: &Trail, piece: &Piece, rule: &Rule, places: &Places) -> String {
    let odd = steps::odd_steps(trail.cells(), piece, rule.squares().lattice());
    let mut odd = odd.map(|(step, _)| step).peekable();
    let mut named = Vec::new();
    while named.len() < MOST_NAMED
        && let Some(step) = odd.next()
    {
        named.push(if odd.next_if_eq(&(step + 1)).is_some() {
            format!("those to and from {}", places.name(step))
        } else if step > 1 {
            format!("the one to {}", places.name(step))
        } else if places.has_header || places.lines[0] == places.lines[1] {
            format!("the one from {}", places.name(0))
        } else {
            format!("the one from {}, which may be a header", places.name(0))
        });
    }
    let more = odd.count() as u64;
    if more > 0 {
        named.push(counted(more, "later one"));
    }
    format!(
        "all steps are {}'s but {}; correct the file, or name a piece that makes them all \
         with --piece",
        with_article(piece),
        named.join(", and ")
    )
}

/// The warning for the first step that breaks `rule`, if one does.
fn breach(
    trail: &Trail,
    fit: &Fit,
    rule: &Rule,
    places: &Places,
    monitor: &Monitor,
) -> Result<Option<String>> {
    let (Fit::Exact(piece) | Fit::Nearly(piece)) = fit else {
        let unchecked = "with no piece, it cannot be held against the rule; pass --piece";
        return Ok((trail.steps() > 0).then(|| unchecked.into()));
    };
    let rule = rule.clone().piece(piece.clone());
    let breach = replay::first_breach(trail.cells(), trail.steps(), &rule, monitor)?;
    Ok(breach.map(|Breach { step, expected }| {
        let [from, to] =
            [step - 1, step].map(|step| rule.squares().square(trail.cell(step as u64)));
        let instead = match expected {
            Some(square) => format!("the rule takes {square}"),
            None if replay::only_filters(&rule) => "the rule bars that move".into(),
            None => "the rule has no move left".into(),
        };
        format!(
            "{} breaks the rule: it goes from {from} to {to}, where {instead}",
            places.name(step)
        )
    }))
}
