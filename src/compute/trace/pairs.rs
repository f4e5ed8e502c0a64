//! Tells whether two columns with no header are a b-file or cells.

use super::Refusal;
use super::fields::Separator;
use super::layout::field;
use super::notation::Notation;
use super::rows::Rows;
use crate::recipe::Columns;

/// How two columns behave from row to row.
#[derive(Default)]
struct Trend {
    /// The first row that has two whole numbers.
    first: Option<(i64, i64)>,
    /// The line of the first row.
    first_line: usize,
    /// How many rows follow another.
    steps: usize,
    /// In how many of those the first column rises by 1.
    rises: usize,
    /// In how many of those the second column rises by 1.
    second_rises: usize,
    /// The first line on which the first column does not rise by 1.
    first_break: Option<usize>,
    /// Whether the first column ever goes down.
    falls: bool,
    /// Whether the first column has a negative number.
    negative_first: bool,
    /// Whether the second column has a negative number, which no square is.
    negative_second: bool,
    /// The first row that is not two whole numbers.
    fault: Option<Refusal>,
}

impl Trend {
    /// Follows the two columns after `margin` to the end of the file, or to a faulty row.
    fn of(rows: &Rows, margin: usize) -> Self {
        let mut trend = Self::default();
        trend.fault = trend.follow(rows.clone(), margin).err();
        trend
    }

    /// Counts the rows in, up to the first fault.
    fn follow(&mut self, mut rows: Rows, margin: usize) -> Result<(), Refusal> {
        let notation = Notation::new(&rows, vec![margin, margin + 1]);
        let mut fields = Vec::new();
        let mut last: Option<(i64, i64)> = None;
        while let Some(line) = rows.next(&mut fields)? {
            let value = |column, name| {
                let value = notation.value(field(&fields, margin + column), name);
                value.map_err(|cause| Refusal::at(line, cause))
            };
            let (a, b) = (value(0, "first value")?, value(1, "second value")?);
            self.negative_first |= a < 0;
            self.negative_second |= b < 0;
            let Some((last_a, last_b)) = last.replace((a, b)) else {
                (self.first, self.first_line) = (Some((a, b)), line);
                continue;
            };
            self.steps += 1;
            self.falls |= a < last_a;
            self.second_rises += usize::from(last_b.checked_add(1) == Some(b));
            if last_a.checked_add(1) == Some(a) {
                self.rises += 1;
            } else {
                self.first_break.get_or_insert(line);
            }
        }
        Ok(())
    }

    /// Whether the first column is an index, perhaps with rows missing.
    fn is_indexed(&self) -> bool {
        self.rises * 2 > self.steps
    }

    /// Whether only cells explain the numbers, given that the first column is no index.
    fn is_cells(&self) -> bool {
        let reversed_bfile = self.second_rises == self.steps && self.steps > 1;
        let from_origin = self.first == Some((0, 0)) && !reversed_bfile;
        self.negative_second || self.falls && (self.negative_first || from_origin)
    }
}

/// What the two columns after `margin` hold, or a refusal that asks for `--columns`.
pub(super) fn infer(
    rows: &Rows,
    margin: usize,
    warnings: &mut Vec<String>,
) -> Result<Columns, Refusal> {
    let trend = Trend::of(rows, margin);
    let line = trend.first_line;
    if let Some(fault) = &trend.fault
        && !trend.is_indexed()
    {
        return Err(fault.clone());
    }
    let Rows::Table { separator, .. } = rows else {
        // Pairs in brackets are cells by custom, but `enumerate` gives such pairs too.
        return if trend.is_indexed() && !trend.negative_second {
            Err(ambiguous(line, "these pairs may be cells or numbered squares"))
        } else {
            Ok(Columns::Xy)
        };
    };
    let has_spaces = matches!(separator, Separator::Spaces | Separator::AllSpaces);
    match trend.first_break {
        None if trend.steps == 0 && !has_spaces => {
            Err(ambiguous(line, "two numbers can be read in several ways"))
        }
        None => {
            if trend.steps == 0 || trend.first == Some((0, 0)) && !has_spaces {
                let note = "read as a b-file; pass `--columns x,y` if the two columns are cells, \
                            or `--columns square` if every number is a square";
                warnings.push(note.into());
            }
            Ok(Columns::IndexSquare)
        }
        // Reading it as a b-file refuses the line where the index breaks.
        Some(_) if trend.is_indexed() => Ok(Columns::IndexSquare),
        Some(_) if trend.is_cells() => {
            let note = "the two columns have no header and were read as x,y; add a header or \
                        pass `--columns x,y` to confirm it";
            warnings.push(note.into());
            Ok(Columns::Xy)
        }
        Some(line) => Err(ambiguous(
            line,
            "the first column does not rise by 1 here, as a b-file's must, and no header names it",
        )),
    }
}

/// The refusal of numbers that can be read in more ways than one.
pub(super) fn ambiguous(line: usize, doubt: &str) -> Refusal {
    let remedy = "pass `--columns x,y` for cells, `--columns index,square` for a b-file, or \
                  `--columns square` if every number is a square";
    Refusal::at(line, format!("{doubt}; {remedy}"))
}
