//! What the scene of each kind of field has of its own: its words, and sometimes its colours.

use std::sync::Arc;

use super::backdrop::Backdrop;
use super::cells::StartingPiece;
use super::filling::Filling;
use super::scale::{ColorScale, Scheme};
use super::scene::FieldScene;
use super::terms;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::compute::{
    BoardValues, Distances, Field, Meaning, Placement, PlacementField, Report, Sweep, SweepField,
    Walk, Window,
};
use crate::figure::scene::chessman::Chessman;
use crate::figure::style::Style;
use crate::figure::words::{ArmyName, Clause, Count, Moves, Quantity, Safety, Title, Unit, Who};

fn within(window: &Window) -> Clause {
    Clause::Window { squares: window.cells(), radius: window.radius }
}

pub(crate) fn distances(
    distances: &Arc<Distances>,
    route: Option<&Walk>,
    style: &Style,
) -> FieldScene {
    let mut scene = FieldScene::new(distances.clone(), Quantity::Distance, None, style);
    let (rule, from) = (&distances.rule, distances.rule.start_square());
    let piece = rule.piece.clone();
    scene.title = match route {
        Some(route) => Title::Route { piece, from, to: route.end(), moves: Some(route.steps()) },
        None => Title::Distances(piece),
    };
    scene.clauses.push(Clause::DistancesFrom(from));
    if let Some((test, _)) = &distances.obstacles {
        scene.clauses.extend(Clause::obstacles(test, &rule.piece));
    }
    scene.tell_extent(Clause::Farthest {
        squares: distances.window.area(),
        radius: distances.radius,
        moves: distances.farthest.into(),
    });
    scene.clauses.extend(Clause::terms(rule, &[], style));
    let chessman = Chessman::of(&rule.piece, rule.squares().lattice());
    scene.source = Some(StartingPiece { cell: distances.start, chessman });
    scene.route = route.cloned();
    scene
}

pub(crate) fn sweep(
    sweep: &Arc<Sweep>,
    report: Report,
    style: &Style,
    monitor: &Monitor,
) -> Result<FieldScene> {
    let (field, colors) =
        (Arc::new(SweepField::new(sweep.clone(), report, monitor)?), style.colors());
    let tells_periods = report == Report::Period || field.apart() > 0;
    let mut scale = ColorScale::new(&*field, &colors);
    if report == Report::Period {
        // The periods are the findings, and the other two kinds of start are the ground for them.
        (scale.missing, scale.marks_missing) = (colors.obstacle(), false);
        scale.apart = Some((colors.cells[1], false));
    } else if tells_periods {
        // Categories leave no hue free.
        let is_by_hue = matches!(scale.scheme, Scheme::Categories(_));
        scale.apart = Some((if is_by_hue { colors.muted } else { colors.repeating() }, true));
    }
    let mut scene = FieldScene::new(field, Quantity::Report(report), Some(scale), style);
    let (who, walks) = (Who::Piece(sweep.rule.piece.clone()), Count(sweep.count(), Unit::Start));
    scene.title = Title::Sweep { who, report, walks };
    let moves = Moves::of(&sweep.rule);
    let (low, high) = sweep.starts.clone().into_inner();
    scene.clauses.push(Clause::Moves(moves.clone()));
    scene.clauses.extend(Clause::notes(&moves));
    let ends = sweep.tally().len() as u64;
    scene.tell_extent((report != Report::Period && ends > 0).then_some(Clause::Starts {
        low,
        high,
        ends,
    }));
    scene.clauses.extend(tells_periods.then_some(Clause::Periods(sweep.budgets()[1])));
    scene.clauses.extend(Clause::terms(&sweep.rule, &[], style));
    Ok(scene)
}

/// The armies on their board.
fn armies(placement: &Arc<Placement>, style: &Style) -> FieldScene {
    let (field, colors) = (Arc::new(PlacementField::new(placement.clone())), style.colors());
    let (armies, empty) = terms::army_colors(placement.pieces().len(), style);
    let players = (1..).zip(placement.held().iter().copied()).zip(armies);
    let scale = ColorScale::listed(players.chain([((0, placement.empty()), empty)]), empty);
    // A plain picture has no legend to explain stripes, and its pixels may be read as data.
    let scale = if style.plain { scale } else { scale.with_stripes() };
    let quantity = Quantity::Player(ArmyName::all(placement.pieces(), style));
    let mut scene = FieldScene::new(field, quantity, Some(scale), style);
    scene.filling = Some(Filling::Turns(placement.clone()));
    scene.backdrop = Backdrop::Board(colors.ivory[1]);
    scene
}

pub(crate) fn placement(
    placement: &Arc<Placement>,
    style: &Style,
    monitor: &Monitor,
) -> Result<FieldScene> {
    let (pieces, avoid) = (placement.pieces(), placement.avoid);
    let mut scene =
        terms::scene(placement, style, monitor)?.unwrap_or_else(|| armies(placement, style));
    scene.title = Title::of_placement(pieces, avoid, style);
    scene.clauses.push(Clause::Placing(Safety::of(pieces, avoid)));
    scene.tell_extent(within(&placement.window));
    scene.clauses.extend(Clause::terms(&placement.rule, pieces, style));
    Ok(scene)
}

pub(crate) fn board_values(values: &Arc<BoardValues>, style: &Style) -> FieldScene {
    let BoardValues { rule, window, meaning, .. } = &**values;
    let board = window.squares.numbering.board;
    let mut clauses = vec![Clause::values(rule, meaning)];
    let (mut quantity, mut scale, mut backdrop) = (Quantity::Value, None, Backdrop::Page);
    let title = match meaning {
        Meaning::Numbering => {
            clauses.clear();
            (quantity, backdrop) = (Quantity::Square, Backdrop::Numbering);
            scale = Some(ColorScale::along(Field::range(&**values), &style.colors()));
            Title::Numbering
        }
        Meaning::File => Title::Sequence(board),
        Meaning::Of(formula) => {
            if let Some(test) = Title::named_test(formula) {
                let has_coordinates = test.variables().iter().any(|name| ["x", "y"].contains(name));
                clauses = vec![Clause::Variables { has_coordinates }];
                quantity = Quantity::Truth(test.clone());
            }
            clauses.extend(Clause::glossary_of_values(formula));
            Title::Formula(formula.clone(), board)
        }
        Meaning::Mex => Title::Grundy(rule.piece.clone()),
    };
    let mut scene = FieldScene::new(values.clone(), quantity, scale, style);
    scene.clauses.extend(clauses);
    scene.tell_extent(within(window));
    scene.clauses.extend(Clause::terms(rule, &[], style));
    (scene.title, scene.backdrop) = (title, backdrop);
    scene.filling = Some(Filling::Squares(values.clone()));
    scene
}
