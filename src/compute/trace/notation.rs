//! Reads values in the notation of their file, which settles whether `1.000` is 1 or 1000.

use std::cell::OnceCell;

use super::number::{self, Mark, Parsed};
use super::quoted;
use super::rows::Rows;

/// What a file's values reveal about its decimal mark.
#[derive(Default)]
struct Evidence {
    decimal_point: bool,
    decimal_comma: bool,
    /// Most values end in a mark and `000`, as when printed with three decimals.
    three_decimals: bool,
}

/// Reads the numbers in some columns of a file.
pub(super) struct Notation<'a> {
    rows: Rows<'a>,
    columns: Vec<usize>,
    /// Costs a pass over the file, so it is gathered only when an unclear value turns up.
    evidence: OnceCell<Evidence>,
}

impl<'a> Notation<'a> {
    /// The notation of `columns` in `rows`.
    pub(super) fn new(rows: &Rows<'a>, columns: Vec<usize>) -> Self {
        Self { rows: rows.clone(), columns, evidence: OnceCell::new() }
    }

    /// The value of `text`. An error calls it `name`.
    pub(super) fn value(&self, text: &str, name: &str) -> Result<i64, String> {
        const FRACTION: &str = "is not a whole number; correct it";
        let fault = match number::parse(text) {
            Parsed::Whole(value, _) => return Ok(value),
            Parsed::Unclear(grouped, mark) => match self.is_decimal(mark) {
                Some(false) => return Ok(grouped),
                Some(true) if grouped % 1000 == 0 => return Ok(grouped / 1000),
                Some(true) => FRACTION,
                None => "may have decimals or a thousands separator; write it in plain digits",
            },
            Parsed::Fraction(_) => FRACTION,
            Parsed::TooLarge => "is too large for 64 bits; correct it, or end the trace before it",
            Parsed::NotANumber if text.is_empty() => {
                return Err(format!("the {name} is missing; fill it in"));
            }
            Parsed::NotANumber => {
                "is not a number; write a whole number such as 12 or -3, or put `#` before a \
                 line that is not data"
            }
        };
        Err(format!("the {name} {} {fault}", quoted(text)))
    }

    /// Whether `mark` is this file's decimal mark, if that can be told.
    fn is_decimal(&self, mark: Mark) -> Option<bool> {
        let evidence = self.evidence.get_or_init(|| self.gather());
        match (evidence.decimal_point, evidence.decimal_comma) {
            (true, true) => None,
            (true, false) => Some(mark == Mark::Point),
            (false, true) => Some(mark == Mark::Comma),
            (false, false) if evidence.three_decimals => Some(true),
            // Spreadsheets separate with semicolons where the comma is the decimal mark.
            (false, false) => {
                (self.rows.has_semicolons() == (mark == Mark::Point)).then_some(false)
            }
        }
    }

    /// Looks at every value. A faulty row ends the search; reading reports it.
    fn gather(&self) -> Evidence {
        let mut evidence = Evidence::default();
        let (mut values, mut round) = (0_usize, 0_usize);
        let mut rows = self.rows.clone();
        let mut fields = Vec::new();
        while let Ok(Some(_)) = rows.next(&mut fields) {
            for text in self.columns.iter().filter_map(|&at| fields.get(at)) {
                values += 1;
                match number::parse(text) {
                    Parsed::Whole(_, Some(mark)) | Parsed::Fraction(Some(mark)) => match mark {
                        Mark::Point => evidence.decimal_point = true,
                        Mark::Comma => evidence.decimal_comma = true,
                    },
                    Parsed::Unclear(grouped, _) if grouped % 1000 == 0 => round += 1,
                    _ => {}
                }
            }
        }
        evidence.three_decimals = round > 1 && round * 2 > values;
        evidence
    }
}
