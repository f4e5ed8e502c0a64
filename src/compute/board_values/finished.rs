//! The ways to put a number on each square of a window.

use std::fmt;
use std::ops::RangeInclusive;

use super::mex::mex;
use super::numbers::Numbers;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::message::message;
use crate::base::monitor::Monitor;
use crate::base::option_name::OptionName;
use crate::base::words::grouped;
use crate::board::Cell;
use crate::compute::query::{Query, Terms};
use crate::compute::table::Table;
use crate::compute::transform::{Pipeline, Transform};
use crate::compute::window::Window;
use crate::rule::{Expression, Formula, Rule, Values};

/// What an expression on the board has for its variables, beside the keys of a cell.
const VARIABLES: &[&str] = &["n", "x", "y"];

/// What the values are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    /// The squares themselves.
    Numbering,
    /// The terms of the rule's file.
    File,
    Of(Expression),
    Mex,
}

/// A number on each square within a radius of the first.
///
/// ```
/// use hoofprint::{BoardValues, Cell, Monitor, Piece, Rule};
///
/// let monitor = &Monitor::new();
/// let primes = BoardValues::of(&Rule::new(), &"isprime(n)".parse()?, 10, monitor)?;
/// assert_eq!(primes.get(Cell::new(1, 1)), Some(1));
///
/// let kings = BoardValues::mex(&Rule::new().piece(Piece::king()), 10, monitor)?;
/// assert_eq!(kings.range(), Some(0..=4));
/// # Ok::<(), hoofprint::Error>(())
/// ```
pub struct BoardValues {
    pub(crate) rule: Rule,
    pub(crate) meaning: Meaning,
    pub(crate) window: Window,
    /// By index. The numbering needs none.
    numbers: Option<Numbers>,
    range: Option<RangeInclusive<i64>>,
    blank: u64,
}

impl BoardValues {
    /// The board of `rule` itself: each square's value is its number.
    ///
    /// # Errors
    /// If the radius is over 5,000.
    pub fn numbering(rule: &Rule, radius: u64) -> Result<Self> {
        Self::new(rule, Meaning::Numbering, radius, &Monitor::new())
    }

    /// The values of an expression of `n`, `x` and `y` on the board of `rule`. A square is blank
    /// where `value` or `listed` asks for a term that [`Rule::values`] lacks.
    ///
    /// # Errors
    /// If the radius is over 5,000, the expression has another variable or fails on a square, or
    /// `monitor` stops the work.
    pub fn of(rule: &Rule, value: &Expression, radius: u64, monitor: &Monitor) -> Result<Self> {
        Self::new(rule, Meaning::Of(value.clone()), radius, monitor)
    }

    /// Each square in order gets the least value from 0 that no lower square a move away has. Of
    /// `rule`, only the board, the piece and the first square count.
    ///
    /// # Errors
    /// If the radius is over 5,000, the piece is `anywhere`, or `monitor` stops the work.
    pub fn mex(rule: &Rule, radius: u64, monitor: &Monitor) -> Result<Self> {
        Self::new(rule, Meaning::Mex, radius, monitor)
    }

    pub(crate) fn new(
        rule: &Rule,
        meaning: Meaning,
        radius: u64,
        monitor: &Monitor,
    ) -> Result<Self> {
        Self::check(rule, &meaning, radius)?;
        let window = Window::new(rule.squares(), radius);
        let numbers = match &meaning {
            Meaning::Numbering => None,
            Meaning::File => Some(copied(rule, &window, monitor)?),
            Meaning::Of(value) => Some(worked_out(formula(rule, value)?, &window, monitor)?),
            Meaning::Mex => Some(mex(rule.squares(), &rule.piece, window.end(), monitor)?),
        };
        Ok(Self::holding(rule, meaning, window, numbers))
    }

    /// The terms of `query`, each on the square of its row of `table`. The others are blank. `None`
    /// if they are just those squares, or if a transform parts them from their rows.
    pub(crate) fn of_terms(
        table: &dyn Table,
        query: &Query,
        radius: u64,
        monitor: &Monitor,
    ) -> Result<Option<Self>> {
        let Query { terms: Terms::Of(term), filter, transforms, .. } = query else {
            return Ok(None);
        };
        if term.lone_variable() == Some("n") || transforms.iter().any(|it| *it != Transform::Sums) {
            return Ok(None);
        }
        let (rule, columns) = (table.rule(), [Expression::variable("n", None), term.clone()]);
        let window = Window::new(rule.squares(), radius);
        let (mut numbers, square) = (Numbers::new(window.end(), monitor)?, std::cell::Cell::new(0));
        let mut put = |_, term| {
            numbers.set(square.get() - rule.first, storable(term, square.get())?, monitor)
        };
        let mut pipeline = Pipeline::new(transforms, None, 0, monitor, &mut put);
        table.select(&columns, filter.as_ref(), monitor, &mut |row| {
            square.set(row[0] as u64);
            pipeline.push(row[0], row[1])
        })?;
        Ok(Some(Self::holding(rule, Meaning::Of(term.clone()), window, Some(numbers))))
    }

    fn holding(rule: &Rule, meaning: Meaning, window: Window, numbers: Option<Numbers>) -> Self {
        let rule = rule.board_and_piece();
        let mut values = Self { rule, meaning, window, numbers, range: None, blank: 0 };
        let (mut low, mut high) = (i64::MAX, i64::MIN);
        for index in values.window.stretches.iter().cloned().flatten() {
            match values.at(index) {
                Some(number) => (low, high) = (low.min(number), high.max(number)),
                None => values.blank += 1,
            }
        }
        values.range = (low <= high).then_some(low..=high);
        values
    }

    /// Refuses what cannot be worked out, before any slow work.
    pub(crate) fn check(rule: &Rule, meaning: &Meaning, radius: u64) -> Result<()> {
        Window::check(rule, radius, limits::RADIUS)?;
        match meaning {
            Meaning::Of(value) => formula(rule, value).map(drop),
            Meaning::Mex if rule.piece.goes_anywhere() => Err(Error::request(message![
                "`anywhere` has every square a move away, so ",
                OptionName::Mex,
                " would only count them; choose a leaper or a rider",
            ])),
            _ => Ok(()),
        }
    }

    /// The radius of the smallest window that holds every square of the rule's file.
    pub(crate) fn radius_of_file(rule: &Rule) -> Result<u64> {
        let squares = rule.squares();
        let radius_to = |square: u64| {
            let ring = squares.find(square).map(|cell| squares.lattice().ring(cell) as u64);
            ring.filter(|ring| *ring <= limits::RADIUS).ok_or_else(|| {
                let limit = grouped(limits::RADIUS);
                let problem = message![
                    format!(
                        "square {square} lies beyond the limit on the radius, which is {limit}"
                    ),
                    "; choose a window with ",
                    OptionName::Radius,
                ];
                Error::request(problem).at_option(OptionName::Values)
            })
        };
        let values = rule.values_on_board().unwrap_or_default();
        squares_of(&values, rule).try_fold(0, |radius, square| Ok(radius_to(square)?.max(radius)))
    }

    /// The radius of the smallest window that holds every square among the terms of the rule's file,
    /// or `most` if that is less.
    pub(crate) fn radius_of_members(rule: &Rule, most: u64) -> u64 {
        let squares = rule.squares();
        let members = rule.values.iter().flat_map(|values| values.members());
        let rings = members.filter(|member| **member >= rule.first as i64).map(|member| {
            squares.find(*member as u64).map_or(most, |cell| squares.lattice().ring(cell) as u64)
        });
        rings.max().unwrap_or(0).min(most)
    }

    pub(crate) fn bytes(&self) -> u64 {
        self.numbers.as_ref().map_or(0, Numbers::bytes)
    }

    /// The value of the square with `index`, which is in the window.
    #[inline]
    pub(super) fn at(&self, index: u64) -> Option<i64> {
        match &self.numbers {
            Some(numbers) => numbers.get(index),
            None => Some((index + self.rule.first) as i64),
        }
    }

    /// Whether `cell` is in the window: on the board, and within the radius.
    pub fn contains(&self, cell: Cell) -> bool {
        self.window.index(cell).is_some()
    }

    /// The value of `cell`. `None` if it is blank, or outside the window.
    pub fn get(&self, cell: Cell) -> Option<i64> {
        self.at(self.window.index(cell)?)
    }

    /// How many cells the window has.
    pub fn cells(&self) -> u64 {
        self.window.cells()
    }

    /// How many of them are blank.
    pub fn blank(&self) -> u64 {
        self.blank
    }

    /// From the lowest value to the highest. `None` if every cell is blank.
    pub fn range(&self) -> Option<RangeInclusive<i64>> {
        self.range.clone()
    }
}

fn formula(rule: &Rule, value: &Expression) -> Result<Formula> {
    rule.row_formula(value, VARIABLES).map_err(|error| error.at_value(OptionName::Value, value))
}

/// The squares of `rule` that have a term in `values`, of any size.
fn squares_of<'a>(values: &'a Values, rule: &'a Rule) -> impl Iterator<Item = u64> + 'a {
    let indices = values.terms().map(|(index, _)| index).chain(values.too_large());
    indices.filter(|index| *index >= rule.first as i64).map(|index| index as u64)
}

/// Refuses the one number that stands for a blank.
fn storable(number: i64, square: u64) -> Result<i64> {
    if number == i64::MIN {
        return Err(Error::request(format!("the value of square {square} is too far below 0")));
    }
    Ok(number)
}

fn copied(rule: &Rule, window: &Window, monitor: &Monitor) -> Result<Numbers> {
    let mut numbers = Numbers::new(window.end(), monitor)?;
    let values = rule.values_on_board().unwrap_or_default();
    for square in squares_of(&values, rule).filter(|square| square - rule.first < window.end()) {
        if window.index(window.squares.cell(square)).is_some() {
            let term = storable(values.get(square as i64)?, square)?;
            numbers.set(square - rule.first, term, monitor)?;
        }
    }
    Ok(numbers)
}

fn worked_out(mut formula: Formula, window: &Window, monitor: &Monitor) -> Result<Numbers> {
    let mut numbers = Numbers::new(window.end(), monitor)?;
    for run in window.runs(false) {
        if run.is_milestone() {
            monitor.report("computing", run.index, window.end())?;
        }
        for index in run.indices() {
            let (square, cell) = (index + window.squares.first, run.cell_of(index));
            match formula.of_row(&[square as i64, cell.x, cell.y]) {
                Ok(number) => numbers.set(index, storable(number, square)?, monitor)?,
                Err(error) if error.is_lacking_term() => {}
                Err(error) => return Err(error),
            }
        }
    }
    Ok(numbers)
}

impl fmt::Debug for BoardValues {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("BoardValues");
        fields.field("meaning", &self.meaning).field("radius", &self.window.radius);
        fields.finish_non_exhaustive()
    }
}
