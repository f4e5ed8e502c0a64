//! The board of a story, and its overview, in one state of everything that fades.

use kurbo::Rect;

use super::opening::{self, StageView};
use super::script::{Emphasis, Legibility, Pose, Script, Staging, share};
use crate::compute::Origin;
use crate::draw::{Margins, disc};
use crate::figure::charts::walk::panels::WalkPanels;
use crate::figure::scene::layers::labels::Numerals;
use crate::figure::scene::panel::Panel;
use crate::figure::scene::projection::{Projection, scale_to_fit};
use crate::figure::scene::viewport::Viewport;
use crate::figure::scene::walk::Extras;
use crate::figure::scene::walk::decision;
use crate::figure::scene::walk::{Closeness, Reveal};
use crate::figure::scene::{locator, pointer};

/// The board is drawn this far beyond its room and cut off there, so that numbers and markers
/// slide into view.
const BEYOND: f64 = 30.0;

/// What stands still during one fade.
#[derive(Clone, Copy)]
pub(super) struct StageState<'a> {
    pub(super) staging: &'a Staging,
    pub(super) legibility: Legibility,
    pub(super) marked: u64,
}

/// The board at `time`.
pub(super) fn board(
    figure: &WalkPanels,
    script: &Script,
    time: f64,
    pose: Pose,
    state: StageState,
) -> Panel {
    let seen = figure.main.showing(pose.view, pose.area);
    let beyond = seen.look.px(BEYOND).max(0.5 * pose.view.scale);
    let numerals = if state.legibility.has_numbers { Numerals::at_any_size(&seen) } else { None };
    let stage =
        StageView { port: seen.showing(pose.view, pose.area.grown(beyond)), seen, numerals };
    let is_near = state.legibility.closeness == Closeness::Near;
    let inner = match state.staging.emphasis {
        Emphasis::Numbering => opening::numbering(&stage, share(&script.tracing, time)),
        Emphasis::Journey => opening::journey(&stage, is_near, figure.path.excerpt.start),
        _ => path(figure, &stage, pose, state, share(&script.leaping, time)),
    };
    let mut panel = Panel::new(stage.seen);
    panel.add(move |out, _| inner.draw(out));
    panel
}

/// `leapt` is how much shows of the leaps, if they have the emphasis.
fn path(
    figure: &WalkPanels,
    stage: &StageView,
    pose: Pose,
    state: StageState,
    leapt: f64,
) -> Panel {
    let StageState { staging, legibility, marked } = state;
    let (path, excerpt) = (&figure.path, &figure.path.excerpt);
    let shown = Reveal {
        blockers: staging.blockers,
        dim_until: staging.dim_until,
        traps_until: if staging.is_trapped { u64::MAX } else { marked.min(excerpt.span.end) },
        closeness: Some(legibility.closeness),
        ..pose.piece.shown()
    };
    let (weighed, is_made) = match staging.emphasis {
        Emphasis::Choices(step) => (figure.decision(step), None),
        Emphasis::Winner(step) => (figure.decision(step), excerpt.walk.trail.step(step + 1)),
        _ => (None, None),
    };
    let extras = Extras {
        numerals: stage.numerals,
        seen: Some(&stage.seen),
        decision: if excerpt.walk.origin == Origin::Rule { weighed } else { None },
        arrow: is_made.map(|step| (step.from, step.to)),
        ..Extras::default()
    };
    let mut panel = path.panel(stage.port.clone(), shown, extras);
    if let Some(weighed) = weighed {
        panel.write(decision::outlines(weighed, is_made.is_some()));
    }
    match staging.emphasis.clone() {
        Emphasis::Leaps => panel.add(opening::leaps(&excerpt.walk.rule, excerpt.start, leapt)),
        Emphasis::Cells(cells) => panel.write(move |out, port| {
            for cell in &cells {
                port.outline(out, *cell, port.look.px(6.0), port.look.colors.blockers);
            }
        }),
        _ => {}
    }
    pose.piece.add(&mut panel, path);
    let reached = &figure.marks[..figure.marks.partition_point(|(step, _)| *step < marked)];
    let main = &figure.main;
    for (index, (_, mark)) in reached.iter().enumerate() {
        // Earlier marks keep their rings, but their labels would pile up.
        let label = (index + 1 == reached.len()).then(|| mark.label.clone());
        let cell = mark.cell;
        let inward = main.area.center() - main.view.point(cell);
        panel.overlay(move |out, port| {
            pointer::draw_moving(out, port, cell, label.as_ref(), inward, port.look.colors.text);
        });
    }
    panel
}

/// The whole path so far in `area`, with a box around what the board shows.
pub(super) fn overview(figure: &WalkPanels, area: Rect, pose: Pose) -> Panel {
    let (path, look) = (&figure.path, &figure.room.look);
    let all = path.excerpt.ground(path.excerpt.span.clone());
    let scale = scale_to_fit(all, area.grown(-look.px(24.0)));
    let view = Projection::pinned(pose.view.lattice, scale, all.center(), area.center());
    let mut panel = Panel::new(figure.main.showing(view, area));
    panel.is_located = true;
    panel.add(|out, port| out.fill(port.area, port.look.colors.cells[0]));
    let shown = Reveal { hop: None, traps_until: 0, ..pose.piece.shown() };
    path.add_bare_line(&mut panel, shown.steps);
    path.add_markers(&mut panel, shown);
    let seen = locator::window(&panel.viewport, &figure.main.showing(pose.view, pose.area));
    let at = view.point(path.excerpt.walk.trail.cell(shown.steps));
    panel.overlay(move |out, Viewport { look, area, .. }| {
        out.within(*area, |out| locator::draw(out, look, seen));
        out.shape(&disc(at, look.px(7.0)), look.colors.text);
    });
    panel
}
