//! What the figures of distances and of sweeps add to that of any field: words and close-ups.

use std::sync::Arc;

use super::spec::{Aside, CloseUp, FieldChart, Framing, NUMBERED_CELL, Numbers, Source};
use crate::board::{Bounds, Cell, Lattice, Squares};
use crate::compute::{Distances, Field, Measure, Report, Sweep, SweepField, Value, Walk};
use crate::figure::style::Style;
use crate::figure::words::field::{self as words, FieldWords};

/// The width of a cell in the magnified centre of a heatmap, and in a close-up of a map's pattern.
const MAGNIFIED_CELL: f64 = 44.0;
const PATTERN_CELL: f64 = 11.0;

/// The odd distances alone, or the even ones.
struct Parity(Arc<Distances>, i64);

impl Field for Parity {
    fn name(&self) -> &str {
        self.0.name()
    }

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

pub(crate) fn distances(
    distances: &Arc<Distances>,
    route: Option<&Walk>,
    style: &Style,
) -> FieldChart {
    let mut chart = FieldChart::new(distances.clone(), style);
    chart.words =
        Arc::new(FieldWords::new(&**distances, style).of_distances(distances, route, style));
    chart.source = Some(Source { cell: distances.start, symbol: distances.rule.piece.symbol() });
    chart.route = route.cloned();
    if distances.radius < 2 {
        return chart;
    }
    let numbered = CloseUp {
        heading: words::AROUND_THE_START.to_owned(),
        is_located: false,
        field: distances.clone(),
        framing: Framing::Cells(distances.start, NUMBERED_CELL),
        numbers: Some(Numbers::Squares),
        has_own_scale: false,
    };
    let magnified = CloseUp {
        heading: words::MAGNIFIED_START.to_owned(),
        framing: Framing::Cells(distances.start, MAGNIFIED_CELL),
        numbers: Some(Numbers::Values),
        has_own_scale: true,
        ..numbered.clone()
    };
    // The two halves have no room for numbers, which a figure in print should have.
    let beside_numbers = if alternates(distances) && style.print_dpi().is_none() {
        let halves = words::PARITY_HEADINGS.into_iter().zip([1, 0]).map(|(heading, parity)| {
            let field = Arc::new(Parity(distances.clone(), parity));
            CloseUp {
                heading: heading.to_owned(),
                field,
                framing: Framing::Whole,
                numbers: None,
                ..numbered.clone()
            }
        });
        Aside { close_ups: halves.collect(), note: Some(words::PARITY_NOTE) }
    } else {
        Aside { close_ups: vec![numbered], note: None }
    };
    chart.asides = [beside_numbers, Aside { close_ups: vec![magnified], note: None }];
    chart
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

pub(crate) fn sweep(sweep: &Arc<Sweep>, report: Report, style: &Style) -> FieldChart {
    let field = Arc::new(SweepField::new(sweep.clone(), report));
    let mut chart = FieldChart::new(field.clone(), style);
    chart.words = Arc::new(FieldWords::new(&*field, style).of_sweep(sweep, report, style));
    let close_up = |heading: &str, square, cell| CloseUp {
        heading: heading.to_owned(),
        is_located: true,
        field: field.clone(),
        framing: Framing::Cells(sweep.rule.squares().cell(square), cell),
        numbers: Some(Numbers::Squares),
        has_own_scale: false,
    };
    chart.asides[1].close_ups = vec![
        close_up(words::FIRST_STARTS, *sweep.starts.start(), NUMBERED_CELL),
        close_up(words::PATTERN, typical_start(sweep), PATTERN_CELL),
    ];
    chart
}
