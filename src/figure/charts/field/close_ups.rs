//! The small maps beside a field's main panel, and which of them each kind of subject has.

use std::sync::Arc;

use kurbo::Rect;

use crate::base::error::Result;
use crate::base::option_name::OptionName;
use crate::board::{Bounds, Cell, Lattice, Squares};
use crate::compute::{Distances, Field, Kind, Measure, Subject, Sweep, Value};
use crate::figure::scene::field::{CellText, FieldScene, Filling};
use crate::figure::scene::panel::Detail;
use crate::figure::scene::projection::{Projection, footprints, scale_to_fit};
use crate::figure::scene::viewport::Viewport;
use crate::figure::words::{Footnote, Heading};

/// The width of a cell in a close-up that has the squares' numbers.
const NUMBERED_CELL: f64 = 76.0;
/// The width of a cell in the magnified centre of a heatmap, and in a close-up of a map's pattern.
const MAGNIFIED_CELL: f64 = 44.0;
const PATTERN_CELL: f64 = 11.0;
/// About how many cells across the last of a chain of close-ups is, and the most in a chain.
const NUMBERED_ACROSS: f64 = 6.0;
const LONGEST_CHAIN: f64 = 4.0;

/// What part of its field a close-up shows.
#[derive(Clone, Copy)]
pub(super) enum Coverage {
    Whole,
    /// The cell in its middle, and the width of its cells.
    Cells(Cell, f64),
    /// The cell in its middle, and its width in cells.
    Across(Cell, u64),
}

/// A small map beside the main one.
#[derive(Clone)]
pub(super) struct CloseUp {
    pub(super) heading: Heading,
    /// Whether the main panel shows where it is.
    pub(super) is_located: bool,
    /// Whether the close-up before it does.
    pub(super) is_chained: bool,
    pub(super) field: Arc<dyn Field>,
    pub(super) coverage: Coverage,
    /// With none, it has no numbers.
    pub(super) text: Option<CellText>,
    /// Whether its colours are spread over its own values.
    pub(super) has_own_scale: bool,
}

impl CloseUp {
    /// The numbered squares around `cell`, which the main panel points to.
    fn around(cell: Cell, heading: Heading, field: &Arc<dyn Field>) -> Self {
        Self {
            heading,
            is_located: true,
            is_chained: false,
            field: field.clone(),
            coverage: Coverage::Cells(cell, NUMBERED_CELL),
            text: Some(CellText::Squares),
            has_own_scale: false,
        }
    }

    /// Its view in `room`, beside the `main` one. It keeps to the cells of `part` where it can.
    pub(super) fn viewport(&self, main: &Viewport, room: Rect, part: Bounds) -> Viewport {
        let (look, lattice) = (&main.look, main.view.lattice);
        let (focus, across) = match self.coverage {
            Coverage::Whole => {
                let extent = footprints(lattice, self.field.rim());
                let exact = scale_to_fit(extent, room);
                let scale = if exact >= 2.0 { exact.floor() } else { exact };
                let view =
                    Projection::pinned(lattice, scale, extent.origin(), room.origin()).aligned();
                return main.showing(view, view.rect(extent));
            }
            Coverage::Cells(focus, cell) => {
                // One that the main panel points to must be worth the look.
                let adds_little = self.is_located && look.px(cell) <= 3.0 * main.view.scale;
                let cell = look.px(if adds_little { NUMBERED_CELL } else { cell });
                (focus, ((room.size().min_side() / cell / 2.0).floor() * 2.0 + 1.0).max(3.0))
            }
            Coverage::Across(focus, across) => (focus, across as f64),
        };
        main.close_up(room, focus, across, part)
    }
}

/// What to show beside the main panel at one level of detail.
#[derive(Clone, Default)]
pub(super) struct Aside {
    pub(super) close_ups: Vec<CloseUp>,
    pub(super) note: Option<Footnote>,
}

impl Aside {
    fn of(close_ups: Vec<CloseUp>) -> Self {
        Self { close_ups, note: None }
    }
}

/// The odd distances alone, or the even ones.
struct Parity(Arc<Distances>, i64);

impl Field for Parity {
    fn measure(&self) -> Measure {
        self.0.measure()
    }

    fn squares(&self) -> Squares {
        self.0.squares()
    }

    fn bounds(&self) -> Bounds {
        self.0.bounds()
    }

    fn value(&self, cell: Cell) -> Value {
        match self.0.value(cell) {
            Value::Number(distance) if distance % 2 == self.1 => Value::Number(distance),
            _ => Value::Outside,
        }
    }
}

/// Whether every move changes the colour of the square.
fn alternates(distances: &Distances) -> bool {
    distances.squares().lattice() == Lattice::Square
        && distances.rule.piece.is_leaper()
        && distances.rule.moves().iter().all(|step| (step.x + step.y) % 2 != 0)
}

fn of_distances(distances: &Arc<Distances>, scene: &FieldScene) -> [Aside; 2] {
    let around = CloseUp::around(distances.start, Heading::AroundTheStart, &scene.field);
    let numbered = CloseUp { is_located: false, ..around };
    let magnified = CloseUp {
        heading: Heading::MagnifiedStart,
        coverage: Coverage::Cells(distances.start, MAGNIFIED_CELL),
        text: Some(CellText::Values),
        has_own_scale: true,
        ..numbered.clone()
    };
    // The two halves have no room for numbers, which a figure in print should have.
    let beside_numbers = if alternates(distances) && scene.style.print_dpi().is_none() {
        let half = |(heading, parity)| CloseUp {
            heading,
            field: Arc::new(Parity(distances.clone(), parity)),
            coverage: Coverage::Whole,
            text: None,
            ..numbered.clone()
        };
        let halves = [(Heading::OddDistances, 1), (Heading::EvenDistances, 0)].map(half);
        Aside { close_ups: halves.into(), note: Some(Footnote::Parity) }
    } else {
        Aside::of(vec![numbered])
    };
    [beside_numbers, Aside::of(vec![magnified])]
}

/// A start well inside the range. Three tenths of the way round a shell is clear of the edges and
/// seams of every board.
fn typical_start(sweep: &Sweep) -> u64 {
    const LONGEST_SHELL: usize = 100_000;
    let (squares, low) = (sweep.rule.squares(), *sweep.starts.start());
    let middle = low + sweep.count() * 3 / 10;
    let shell = |square: u64| (squares.numbering.shell)(squares.cell(square));
    let same_shell = |square: &u64| shell(*square) == shell(middle);
    let first =
        (low..=middle).rev().take(LONGEST_SHELL).take_while(same_shell).last().unwrap_or(middle);
    let length = (first..=*sweep.starts.end()).take(LONGEST_SHELL).take_while(same_shell).count();
    first + length as u64 * 3 / 10
}

fn of_sweep(sweep: &Sweep, field: &Arc<dyn Field>) -> Vec<CloseUp> {
    let [first, typical] =
        [*sweep.starts.start(), typical_start(sweep)].map(|it| field.squares().cell(it));
    let pattern = CloseUp::around(typical, Heading::Pattern, field);
    vec![
        CloseUp::around(first, Heading::FirstStarts, field),
        CloseUp { coverage: Coverage::Cells(typical, PATTERN_CELL), ..pattern },
    ]
}

/// Close-ups of `focus`, each about ten times closer. The last is headed `last`.
fn chain(scene: &FieldScene, focus: Cell, last: Heading) -> Vec<CloseUp> {
    let bounds = scene.crop.as_ref().map_or(scene.field.bounds(), |crop| crop.covered);
    let side = bounds.width().max(bounds.height()) as f64;
    let count = (side / NUMBERED_ACROSS).log10().round().clamp(1.0, LONGEST_CHAIN);
    let zoom = (side / NUMBERED_ACROSS).powf(1.0 / count);
    // Near the first square, values are mostly too small for the colours of the whole.
    let has_own_scale = scene.scale(Detail::Cells).is_gradual() && focus == Cell::default();
    let each = (1..=count as i32).map(|step| {
        let mut close_up = CloseUp::around(focus, last.clone(), &scene.field);
        close_up.text = Some(scene.text);
        if step < count as i32 {
            let across = (side / zoom.powi(step)) as u64 | 1;
            close_up.heading = Heading::Across(across);
            (close_up.coverage, close_up.text) = (Coverage::Across(focus, across), None);
        }
        if has_own_scale {
            close_up.heading = Heading::Recolored(Box::new(close_up.heading));
        }
        CloseUp { is_located: step == 1, is_chained: step > 1, has_own_scale, ..close_up }
    });
    each.collect()
}

/// What stands beside the main panel where that has numbers, and where it has none: the close-ups
/// that the style asks for, or else those of the kind of `subject`.
pub(super) fn asides(scene: &FieldScene, subject: Option<&Subject>) -> Result<[Aside; 2]> {
    let asked = scene.style.close_ups.iter().map(|place| {
        let cell =
            scene.cell(*place).map_err(|error| error.at_value(OptionName::CloseUp, place))?;
        Ok(CloseUp::around(cell, Heading::Around(scene.field.squares().square(cell)), &scene.field))
    });
    let asked = asked.collect::<Result<Vec<_>>>()?;
    if !asked.is_empty() {
        return Ok([asked.clone(), asked].map(Aside::of));
    }
    let from_afar = |close_ups| [Aside::default(), Aside::of(close_ups)];
    let usual = match (subject.map(|subject| &subject.kind), &scene.filling) {
        (Some(Kind::Distances(distances, _)), _) if distances.radius >= 2 => {
            of_distances(distances, scene)
        }
        (Some(Kind::Sweep(sweep, _)), _) => from_afar(of_sweep(sweep, &scene.field)),
        (_, Some(Filling::Turns(_))) => {
            from_afar(chain(scene, Cell::default(), Heading::FirstTurns))
        }
        (_, Some(Filling::Squares(_))) => {
            from_afar(chain(scene, Cell::default(), Heading::FirstSquares))
        }
        _ => Default::default(),
    };
    let Some(crop) = &scene.crop else { return Ok(usual) };
    let is_shown = |close_up: &CloseUp| match close_up.coverage {
        Coverage::Whole => false,
        Coverage::Cells(focus, _) | Coverage::Across(focus, _) => crop.corners.contains(focus),
    };
    let [near, mut far] =
        usual.map(|aside| Aside::of(aside.close_ups.into_iter().filter(is_shown).collect()));
    let middle = crop.covered.middle();
    if far.close_ups.is_empty() && crop.cells > 0 && scene.field.value(middle) != Value::Outside {
        let heading = Heading::Around(scene.field.squares().square(middle));
        far.close_ups = match scene.filling {
            Some(_) => chain(scene, middle, heading),
            None => vec![CloseUp::around(middle, heading, &scene.field)],
        };
    }
    Ok([near, far])
}
