//! A numbered close-up of one place on a path.

use kurbo::Rect;

use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::base::option_name::OptionName;
use crate::board::{Bounds, Cell, Lattice, Move};
use crate::compute::{Decision, Origin, Place, Spot, Step};
use crate::draw::Margins;
use crate::figure::scene::layers::labels::Numerals;
use crate::figure::scene::layers::marks;
use crate::figure::scene::panel::Panel;
use crate::figure::scene::projection::footprints;
use crate::figure::scene::viewport::Viewport;
use crate::figure::scene::walk::excerpt::Excerpt;
use crate::figure::scene::walk::{Extras, Path, Reveal, WalkScene, decision};
use crate::figure::style::{Labels, Marker};
use crate::figure::words::Heading;

/// A close-up is this many cells wide if the piece's reach and the numbers allow.
const ROOMY: f64 = 5.0;
const MARKER_ROOM: f64 = 1.1;
/// Numbers smaller than this make a close-up narrow down to the piece's reach.
const COMFORTABLE_TEXT: f64 = 17.0;
/// The width of a cell that holds a note such as "2 divisors".
const NOTE_EMS: f64 = 5.0;
const CHEQUERED_SCALE: f64 = 8.0;
/// The choice at a later step than this is not worked out unasked, since that may take the walk
/// again.
pub(super) const LAST_FREE_CHOICE: u64 = 100_000;

/// What a close-up is of.
pub(super) enum Focus {
    /// A step, on the board as it was then, with what the piece weighed if a rule chose it.
    Step(Step, Option<Decision>),
    /// The last cell, with its trap.
    Ending,
    /// A cell that no step leads to, on the finished board.
    Around(Cell),
}

impl Focus {
    fn at_step(number: u64, excerpt: &Excerpt, weighs: bool, monitor: &Monitor) -> Result<Self> {
        let walk = &excerpt.walk;
        let Some(step) = walk.trail.step(number).filter(|_| !excerpt.span.is_empty()) else {
            return Ok(Self::Around(excerpt.start));
        };
        let weighs = weighs && walk.origin == Origin::Rule;
        Ok(Self::Step(step, if weighs { walk.shown_decision(number, monitor)? } else { None }))
    }

    /// The close-ups that `style` asks for, or else the two ends. A crop has those of the ends that
    /// it holds, or else one of its middle.
    pub(super) fn all(scene: &WalkScene, monitor: &Monitor) -> Result<Vec<Self>> {
        let WalkScene { excerpt, style, .. } = scene;
        let first = excerpt.span.start + 1;
        if style.close_ups.is_empty() {
            let holds = |cell| style.crop.is_none_or(|crop| crop.contains(cell));
            let mut foci = Vec::new();
            if holds(excerpt.start) {
                foci.push(Self::at_step(first, excerpt, first <= LAST_FREE_CHOICE, monitor)?);
            }
            foci.extend(holds(excerpt.end).then_some(Self::Ending));
            let on_board =
                style.crop.map(|crop| crop.clipped(excerpt.walk.rule.squares().extent()));
            if let Some(crop) = on_board.filter(|crop| foci.is_empty() && crop.area() > 0) {
                foci.push(Self::Around(crop.middle()));
            }
            return Ok(foci);
        }
        let each = style.close_ups.iter().map(|place| {
            let spot = scene
                .spot(*place, monitor)
                .map_err(|error| error.at_value(OptionName::CloseUp, place))?;
            match spot {
                _ if *place == Place::End => Ok(Self::Ending),
                Spot { step: Some(step), .. } => {
                    Self::at_step(step.max(first), excerpt, true, monitor)
                }
                Spot { cell, .. } => Ok(Self::Around(cell)),
            }
        });
        each.collect()
    }

    pub(super) fn panel(&self, path: &Path, main: &Viewport, room: Rect) -> Panel {
        let Excerpt { walk, span, end, trapped, .. } = &*path.excerpt;
        let mut extras = Extras { is_close_up: true, ..Extras::default() };
        let mut shown = Reveal { dim_until: u64::MAX, ..path.finished() };
        let (centre, also, heading) = match self {
            Self::Step(step, decision) => {
                shown = Reveal { steps: step.number - 1, blockers: 0, ended: false, ..shown };
                shown.traps_until = shown.steps;
                extras.decision = decision.as_ref();
                extras.arrow = Some((step.from, step.to));
                let weighed = decision.as_ref().map(|it| decision::cells(it, &walk.rule));
                (
                    step.from,
                    weighed.unwrap_or_default(),
                    Heading::Step { number: step.number, to: main.squares.square(step.to) },
                )
            }
            Self::Ending => {
                extras.arrow = path.excerpt.last_step();
                (
                    *end,
                    path.excerpt.trap_cells(),
                    if *trapped { Heading::Trap } else { Heading::LastStep(span.end) },
                )
            }
            Self::Around(cell) => (*cell, Vec::new(), Heading::Around(main.squares.square(*cell))),
        };
        let port = viewport(path, main, room, centre, &also);
        extras.numerals = path.numerals(&port, true);
        extras.is_chequered = Some(port.view.scale >= port.look.px(CHEQUERED_SCALE));
        let mut panel = path.panel(port, shown, extras);
        if let Some(decision) = extras.decision.filter(|_| panel.has_numbers) {
            panel.write(decision::outlines(decision, true));
        }
        let marks = path.marks(shown);
        let is_hidden_end = matches!(self, Self::Ending) && !path.style.shows(Marker::End);
        if extras.numerals.is_none() && path.style.labels != Labels::None {
            let area = panel.viewport.area.grown(-1.0);
            panel.add(marks::tags(marks, also, extras.arrow, area));
        } else if !is_hidden_end && !marks.iter().any(|mark| mark.cell == centre) {
            panel.write(move |out, port| {
                port.outline(out, centre, port.look.px(2.5), port.look.colors.text)
            });
        }
        panel.located(heading)
    }
}

/// The cells around `focus` in `room`, with those of `also`.
fn viewport(path: &Path, main: &Viewport, room: Rect, focus: Cell, also: &[Cell]) -> Viewport {
    let lattice = main.view.lattice;
    let around = path.excerpt.walk.rule.moves().into_iter().map(|step| focus + step);
    let cells = around.chain(also.iter().copied());
    let bounds = cells.clone().fold(Bounds::of(focus), Bounds::with);
    let focus = bounds.middle();
    // With each cell's mirror image, the view is centred on a cell.
    let cells = cells.flat_map(|cell| [cell, focus + Move::between(cell, focus)]);
    let slack = if lattice == Lattice::Hex { 0.1 } else { 0.0 };
    let needed = footprints(lattice, cells).size().max_side() + slack;
    // Where cells are smaller than markers, the outermost markers need room.
    let needed = needed.max((needed - 1.0) * MARKER_ROOM);
    let of_width = |across| main.close_up(room, focus, across, main.squares.extent());
    let roomy = of_width(needed.max(ROOMY));
    let comfortable = main.look.allowed(main.look.px(COMFORTABLE_TEXT));
    let is_comfortable = main.squares.square(focus) < 1_000_000
        && Numerals::of_squares(&roomy, comfortable).is_some_and(Numerals::is_at_ease);
    // The values that a piece weighs matter more than the cells beyond its reach.
    let has_notes = !path.excerpt.walk.rule.takes_lowest();
    let holds_notes = roomy.view.scale >= NOTE_EMS * main.look.allowed(0.0);
    if is_comfortable && (holds_notes || !has_notes) { roomy } else { of_width(needed) }
}
