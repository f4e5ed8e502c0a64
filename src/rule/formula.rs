//! An expression whose variables are those of a move, or the columns of a table.

use std::str::FromStr;

use super::arithmetic::Streams;
use super::context::{Candidate, Context, History, Position, Untouched};
use super::expression::{Expression, Program, Scope};
use super::filter::{FILTERS, Filter};
use super::key::{KEYS, Key};
use super::values::Values;
use super::variable::{Dependence, Evaluator, Parameter, VARIABLES, Variable};
use crate::base::error::{Error, Result};
use crate::board::{Cell, Squares};

/// Slots for the recent values of a formula of the cell alone. A piece looks at each neighbour
/// several times.
const REMEMBERED: usize = 1 << 12;

/// A variable of a move, as a formula knows it.
struct MoveVariable {
    name: String,
    depends_on: Dependence,
    value: Evaluator,
}

/// Every variable of a move. One that needs a parameter is among them only if there is one.
fn inputs(has_parameter: bool) -> impl Iterator<Item = MoveVariable> {
    fn of(table: &[Variable], has_parameter: bool) -> impl Iterator<Item = MoveVariable> {
        let usable =
            table.iter().filter(move |line| has_parameter || line.parameter != Parameter::Required);
        usable.map(|line| MoveVariable {
            name: line.name.replace('-', "_"),
            depends_on: line.depends_on,
            value: line.value,
        })
    }
    of(&VARIABLES, has_parameter).chain(of(&KEYS, has_parameter)).chain(of(&FILTERS, has_parameter))
}

impl FromStr for Expression {
    type Err = Error;

    /// A text that is wholly a key or a filter, such as `digit-sum` or `gap-over=2`, means that.
    fn from_str(text: &str) -> Result<Self> {
        if Variable::is_in(&KEYS, text) {
            Key::parse(text).map(Self::from)
        } else if Variable::is_in(&FILTERS, text) {
            text.parse::<Filter>().map(Self::from)
        } else {
            Self::parse(text)
        }
    }
}

/// The most that any variable or function of `expression` depends on.
pub(crate) fn dependence(expression: &Expression) -> Dependence {
    if expression.remembers() {
        return Dependence::Walk;
    }
    let used = expression.variables();
    let of_each = used.iter().map(|name| {
        let input = inputs(true).find(|input| input.name == *name);
        input.map_or(Dependence::Walk, |input| input.depends_on)
    });
    of_each.max().unwrap_or(Dependence::Cell)
}

/// An expression that is ready for one move, cell or row after another.
pub(crate) struct Formula {
    expression: Expression,
    program: Program,
    squares: Squares,
    /// What the program runs on: a table's columns, and then the inputs.
    slots: Vec<i64>,
    /// The slots that are worked out for each move.
    inputs: Vec<(usize, Evaluator)>,
    streams: Streams,
    /// Squares with their values. It is empty unless the cell alone decides the value.
    recent: Vec<(u64, i64)>,
}

impl Formula {
    /// A formula that may use `columns`, and the variables that depend on no more than `most`.
    pub(super) fn new(
        expression: &Expression,
        columns: &[&str],
        most: Dependence,
        squares: Squares,
        values: Option<&Values>,
    ) -> Result<Self> {
        let known: Vec<MoveVariable> = inputs(expression.parameter().is_some())
            .filter(|input| input.depends_on <= most && !columns.contains(&input.name.as_str()))
            .collect();
        let mut names = columns.to_vec();
        names.extend(known.iter().map(|input| input.name.as_str()));
        let used = expression.variables();
        let numbered = known.iter().zip(columns.len()..);
        let needed = numbered.filter(|(input, _)| used.contains(&input.name.as_str()));
        let is_remembered = columns.is_empty() && dependence(expression) == Dependence::Cell;
        let has_history = most == Dependence::Walk;
        let scope = Scope { variables: &names, values, squares: Some(squares), has_history };
        Ok(Self {
            expression: expression.clone(),
            program: expression.compile(scope)?,
            squares,
            slots: vec![0; names.len()],
            inputs: needed.map(|(input, slot)| (slot, input.value)).collect(),
            streams: Streams::default(),
            recent: vec![(u64::MAX, 0); if is_remembered { REMEMBERED } else { 0 }],
        })
    }

    /// The value for the move from `from` to `to`.
    #[inline]
    pub(crate) fn of_move(
        &mut self,
        from: &Position,
        to: &Candidate,
        history: &dyn History,
    ) -> Result<i64> {
        let slot = to.square as usize % REMEMBERED;
        if let Some(&(square, value)) = self.recent.get(slot)
            && square == to.square
        {
            return Ok(value);
        }
        let value = self.work_out(from, to, history).map_err(|e| self.blame(e, to.square))?;
        if let Some(slot) = self.recent.get_mut(slot) {
            *slot = (to.square, value);
        }
        Ok(value)
    }

    /// The value at an on-board cell, for a formula of the cell alone.
    #[inline]
    pub(crate) fn of_cell(&mut self, cell: Cell) -> Result<i64> {
        let square = self.squares.square(cell);
        let from = Position { cell, square, last_move: None };
        let to = Candidate { leap: None, cell, square, visits: 0 };
        self.work_out(&from, &to, &Untouched).map_err(|error| self.blame(error, square))
    }

    /// The value for a row of a table, which starts with `n`, `x` and `y`.
    #[inline]
    pub(crate) fn of_row(&mut self, row: &[i64]) -> Result<i64> {
        if self.inputs.is_empty() {
            return self.program.run(row).map_err(|error| self.blame(error, row[0] as u64));
        }
        self.slots[..row.len()].copy_from_slice(row);
        self.of_cell(Cell::new(row[1], row[2]))
    }

    #[inline]
    fn work_out(&mut self, from: &Position, to: &Candidate, history: &dyn History) -> Result<i64> {
        let parameter = self.expression.parameter().unwrap_or(0);
        let streams = &mut self.streams;
        let mut context = Context { squares: self.squares, from, to, history, streams, parameter };
        for (slot, value) in &self.inputs {
            self.slots[*slot] = value(&mut context)?;
        }
        self.program.run_after(history, &self.slots)
    }

    #[cold]
    fn blame(&self, error: Error, square: u64) -> Error {
        let text = self.expression.to_string();
        error.in_expression(&text, 0..text.len()).at(format!("`{text}` on square {square}"))
    }

    /// The memory that grows with the walk.
    pub(crate) fn bytes(&self) -> u64 {
        self.streams.bytes()
    }
}
