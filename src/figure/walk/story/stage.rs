//! The board of a story, and its overview, in one state of everything that fades.

use kurbo::Rect;

use super::opening::{self, Sight};
use super::script::{Detail, Focus, Pose, Scene, Script, share};
use crate::compute::Origin;
use crate::draw::{Margins, around, disc};
use crate::figure::layers::labels::Numerals;
use crate::figure::panel::Panel;
use crate::figure::symbols;
use crate::figure::view::{View, scale_to_fit};
use crate::figure::viewport::Viewport;
use crate::figure::walk::board::Board;
use crate::figure::walk::decision;
use crate::figure::walk::path::{Closeness, Shown};
use crate::figure::walk::placed::PlacedWalk;

/// The board is drawn this far beyond its room and cut off there, so that numbers and markers
/// slide into view.
const BEYOND: f64 = 30.0;

/// What stands still during one fade.
#[derive(Clone, Copy)]
pub(super) struct State<'a> {
    pub(super) scene: &'a Scene,
    pub(super) detail: Detail,
    pub(super) marked: u64,
}

/// The board at `time`.
pub(super) fn board(
    placed: &PlacedWalk,
    script: &Script,
    time: f64,
    pose: Pose,
    state: State,
) -> Panel {
    let seen = placed.main.showing(pose.view, pose.area);
    let beyond = seen.look.px(BEYOND).max(0.5 * pose.view.scale);
    let numerals = if state.detail.has_numbers { Numerals::at_any_size(&seen) } else { None };
    let sight = Sight { port: seen.showing(pose.view, pose.area.grown(beyond)), seen, numerals };
    let is_near = state.detail.closeness == Closeness::Near;
    let inner = match state.scene.focus {
        Focus::Numbering => opening::numbering(&sight, share(&script.tracing, time)),
        Focus::Journey => opening::journey(&sight, is_near, placed.path.excerpt.start),
        _ => path(placed, &sight, pose, state, share(&script.leaping, time)),
    };
    let mut panel = Panel::new(sight.seen);
    panel.add(move |out, _| inner.draw(out));
    panel
}

/// `leapt` is how much shows of the leaps, if they are in focus.
fn path(placed: &PlacedWalk, sight: &Sight, pose: Pose, state: State, leapt: f64) -> Panel {
    let State { scene, detail, marked } = state;
    let (path, excerpt) = (&placed.path, &placed.path.excerpt);
    let shown = Shown {
        blockers: scene.blockers,
        dim_until: scene.dim_until,
        traps_until: if scene.is_trapped { u64::MAX } else { marked.min(excerpt.span.end) },
        closeness: Some(detail.closeness),
        ..pose.piece.shown()
    };
    let (weighed, is_made) = match scene.focus {
        Focus::Choices(step) => (placed.decision(step), None),
        Focus::Winner(step) => (placed.decision(step), excerpt.walk.trail.step(step + 1)),
        _ => (None, None),
    };
    let board = Board {
        numerals: sight.numerals,
        seen: Some(&sight.seen),
        decision: if excerpt.walk.origin == Origin::Rule { weighed } else { None },
        arrow: is_made.map(|step| (step.from, step.to)),
        ..Board::default()
    };
    let mut panel = board.panel(path, sight.port.clone(), shown);
    if let Some(weighed) = weighed {
        panel.add(decision::outlines(weighed, is_made.is_some()));
    }
    match scene.focus.clone() {
        Focus::Leaps => panel.add(opening::leaps(&excerpt.walk.rule, excerpt.start, leapt)),
        Focus::Cells(cells) => panel.add(move |out, port| {
            for cell in &cells {
                port.outline(out, *cell, port.look.px(6.0), port.look.colors.blockers);
            }
        }),
        _ => {}
    }
    pose.piece.add(&mut panel, path);
    let reached = &placed.marks[..placed.marks.partition_point(|(step, _)| *step < marked)];
    let main = &placed.main;
    for (place, (_, mark)) in reached.iter().enumerate() {
        // Earlier marks keep their rings, but their labels would pile up.
        let label = if place + 1 == reached.len() { mark.label.clone() } else { String::new() };
        let cell = mark.cell;
        let inward = main.area.center() - main.view.point(cell);
        panel.overlay(move |out, port| {
            symbols::pointer(out, port, cell, &label, inward, port.look.colors.text);
        });
    }
    panel
}

/// The whole path so far in `area`, with a box around what the board shows.
pub(super) fn overview(placed: &PlacedWalk, area: Rect, pose: Pose) -> Panel {
    let (path, look) = (&placed.path, &placed.room.look);
    let all = path.excerpt.ground(path.excerpt.span.clone());
    let scale = scale_to_fit(all, area.grown(-look.px(24.0)));
    let view = View::pinned(pose.view.lattice, scale, all.center(), area.center());
    let mut panel = Panel::new(placed.main.showing(view, area));
    panel.is_located = true;
    panel.add(|out, port| out.fill(port.area, port.look.colors.cells[0]));
    let shown = Shown { hop: None, traps_until: 0, ..pose.piece.shown() };
    path.add_bare_line(&mut panel, shown.steps);
    panel.add(path.markers(shown));
    let (seen, at) = (
        view.rect(pose.view.ground(pose.area)),
        view.point(path.excerpt.walk.trail.cell(shown.steps)),
    );
    panel.add(move |out, Viewport { look, .. }| {
        out.stroke(
            &seen.union(around(seen.center(), look.px(18.0))),
            look.px(1.6),
            look.colors.text,
        );
        out.shape(&disc(at, look.px(7.0)), look.colors.text);
    });
    panel
}
