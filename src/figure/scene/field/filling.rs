//! The order in which a board fills: turn by turn, or square by square.

use std::sync::Arc;

use crate::board::{Bounds, Cell, Squares};
use crate::compute::{BoardValues, Field, Measure, Placement, PlacementField, Value, Window};
use crate::figure::words::Counter;

/// A step is one turn, or one square. They count from 1.
#[derive(Clone)]
pub(crate) enum Filling {
    Turns(Arc<Placement>),
    Squares(Arc<BoardValues>),
}

impl Filling {
    pub(crate) fn window(&self) -> &Window {
        match self {
            Self::Turns(placement) => &placement.window,
            Self::Squares(values) => &values.window,
        }
    }

    /// The steps that settle every square with an index below `end`.
    pub(crate) fn steps_below(&self, end: u64) -> u64 {
        match self {
            Self::Turns(placement) => placement.turns_below(end),
            Self::Squares(_) => end,
        }
    }

    /// The cell that `step` fills.
    pub(crate) fn cell(&self, step: u64) -> Option<Cell> {
        let index = match self {
            Self::Turns(placement) => placement.played(step)?.1,
            Self::Squares(_) => step.checked_sub(1)?,
        };
        let squares = self.window().squares;
        Some(squares.cell(index + squares.first))
    }

    /// What a step is.
    pub(crate) fn counter(&self) -> Counter {
        match self {
            Self::Turns(_) => Counter::Turn,
            Self::Squares(_) => Counter::Square,
        }
    }

    /// All of its steps.
    pub(crate) fn steps(&self) -> u64 {
        self.steps_below(self.window().end())
    }

    /// The index below which every square is as it will stay, once `steps` are made.
    pub(crate) fn settled(&self, steps: u64) -> u64 {
        match self {
            Self::Turns(placement) => PlacementField::after(placement.clone(), steps).settled(),
            Self::Squares(_) => steps,
        }
    }

    pub(crate) fn after(&self, steps: u64) -> Arc<dyn Field> {
        match self {
            Self::Turns(placement) => Arc::new(PlacementField::after(placement.clone(), steps)),
            Self::Squares(values) => Arc::new(Lowest { values: values.clone(), count: steps }),
        }
    }
}

/// The values of the lowest squares. The others are blank.
struct Lowest {
    values: Arc<BoardValues>,
    count: u64,
}

impl Field for Lowest {
    fn measure(&self) -> Measure {
        self.values.measure()
    }

    fn squares(&self) -> Squares {
        self.values.squares()
    }

    fn bounds(&self) -> Bounds {
        self.values.bounds()
    }

    fn value(&self, cell: Cell) -> Value {
        match self.values.window.index(cell) {
            Some(index) if index >= self.count => Value::Missing,
            _ => self.values.value(cell),
        }
    }
}
