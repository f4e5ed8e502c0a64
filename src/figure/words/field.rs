//! The words on and around a map of values.

use super::{common, rule};
use crate::base::words::{capitalised, counted, grouped};
use crate::board::Cell;
use crate::compute::{Distances, Field, Report, Sweep, Walk};
use crate::figure::style::Style;

pub(crate) const PARITY_HEADINGS: [&str; 2] = ["Odd distances", "Even distances"];
pub(crate) const PARITY_NOTE: &str = "Every move changes the square's colour, so odd and even \
                                      distances make two patterns, interleaved.";
pub(crate) const AROUND_THE_START: &str = "The squares around the start";
pub(crate) const MAGNIFIED_START: &str = "The start, in its own colours";
pub(crate) const FIRST_STARTS: &str = "The first starts";
pub(crate) const PATTERN: &str = "The pattern";

pub(crate) fn goal(square: u64) -> String {
    format!("goal {square}")
}

/// The label of a mark that has none of its own.
pub(crate) fn marked(field: &dyn Field, cell: Cell) -> String {
    let square = field.squares().square(cell);
    match field.value(cell).number() {
        Some(_) if field.name() == "square" => square.to_string(),
        Some(number) => format!("{square}: {} {number}", field.name()),
        None => format!("{square}: no {}", field.name()),
    }
}

/// How one field is spoken of.
pub(crate) struct FieldWords {
    pub(crate) title: String,
    pub(crate) caption: String,
    /// What the title answers, if it would give away the end of an animation.
    pub(crate) question: Option<String>,
    /// What a cell is, such as `start`.
    pub(super) cell: &'static str,
    /// What a value is, such as `end`.
    pub(super) value: String,
    /// What a value counts, such as `move`. Without it, a value is a name.
    pub(super) unit: Option<&'static str>,
    /// What comes before such a name in the legend, and on a cell.
    pub(super) prefixes: [&'static str; 2],
    /// What a cell with no value is in the legend, and on the cell.
    pub(super) missing: [&'static str; 2],
    /// The values that the legend has words for.
    pub(super) names: Vec<(i64, String)>,
    /// Whether anything goes under a square's number.
    pub(super) has_notes: bool,
    /// Whether the values are squares, whose digits are never grouped.
    pub(super) are_squares: bool,
}

impl FieldWords {
    /// For a field that has no words of its own.
    pub(crate) fn new(field: &dyn Field, style: &Style) -> Self {
        Self {
            title: capitalised(&format!("{} by square", field.name())),
            caption: common::caption(style, field.squares(), Vec::new()),
            cell: "square",
            value: field.name().to_owned(),
            unit: None,
            prefixes: ["", ""],
            missing: ["no value", ""],
            question: None,
            names: Vec::new(),
            has_notes: true,
            are_squares: true,
        }
    }

    pub(crate) fn of_distances(
        self,
        distances: &Distances,
        route: Option<&Walk>,
        style: &Style,
    ) -> Self {
        let (piece, start) = (distances.rule.piece.words(), distances.rule.start_square());
        let title = match route {
            Some(route) => {
                let moves = counted(route.steps(), &format!("{piece} move"));
                format!("From {start} to {} in {moves}", route.end())
            }
            None => format!("How many {piece} moves?"),
        };
        let squares = counted(distances.window.area(), "square");
        let mut parts = vec![
            format!("fewest moves from square {start}"),
            format!("radius {}", grouped(distances.radius)),
            format!("{squares}, the farthest {} away", counted(distances.farthest.into(), "move")),
        ];
        let credit = style.credit.as_ref();
        parts.extend(credit.and_then(|credit| rule::terms(&distances.rule, &credit.query)));
        let caption = common::caption(style, distances.rule.squares(), parts);
        let question =
            route.map(|route| format!("From {start} to {}: how many {piece} moves?", route.end()));
        Self {
            title,
            caption,
            question,
            unit: Some("move"),
            missing: ["never reached", ""],
            ..self
        }
    }

    pub(crate) fn of_sweep(self, sweep: &Sweep, report: Report, style: &Style) -> Self {
        let (piece, starts) = (sweep.rule.piece.words(), counted(sweep.count(), "start"));
        let lasts = format!("How long the {piece} lasts: {starts}");
        let (title, unit) = match report {
            Report::End => (format!("Where the {piece} ends: {starts}"), None),
            Report::Steps => (lasts, Some("step")),
            Report::Squares => (lasts, Some("square")),
            Report::Largest => (format!("How far the {piece} gets: {starts}"), None),
        };
        let (low, high) = (grouped(*sweep.starts.start()), grouped(*sweep.starts.end()));
        let ends = counted(sweep.tally().len() as u64, "square");
        let mut parts = vec![rule::sentence(&sweep.rule)];
        parts.extend(rule::notes(&sweep.rule));
        parts.push(format!("starts {low} to {high} end on {ends}"));
        Self {
            title,
            caption: common::caption(style, sweep.rule.squares(), parts),
            cell: "start",
            unit,
            prefixes: [if report == Report::Largest { "highest square " } else { "ends on " }, "→"],
            missing: ["still moving", "moving"],
            ..self
        }
    }

    /// `number` with its unit, if it has one.
    pub(crate) fn amount(&self, number: i64) -> String {
        let plural = if number == 1 { "" } else { "s" };
        let unit = self.unit.map(|unit| format!(" {unit}{plural}"));
        common::number(number) + &unit.unwrap_or_default()
    }

    pub(crate) fn has_notes(&self) -> bool {
        self.has_notes
    }

    /// What goes under a square's number.
    pub(crate) fn note(&self, number: Option<i64>) -> String {
        match (number, self.unit) {
            _ if !self.has_notes => String::new(),
            (None, _) => self.missing[1].to_owned(),
            (Some(number), None) => format!("{}{number}", self.prefixes[1]),
            (Some(number @ ..100), Some(_)) => self.amount(number),
            // With its unit it would not fit.
            (Some(number), Some(_)) => common::number(number),
        }
    }

    /// What the numbers of a bar of bands count.
    pub(crate) fn unit(&self) -> String {
        self.unit.map_or_else(|| self.value.clone(), |unit| format!("{unit}s"))
    }

    /// How far a wave has spread.
    pub(crate) fn within(&self, number: i64) -> String {
        format!("within {}", self.amount(number))
    }

    /// `cells` as a share of `all`, or as a count where that share is tiny.
    fn share(&self, cells: u64, all: u64) -> String {
        match 100.0 * cells as f64 / all as f64 {
            ..0.1 => counted(cells, self.cell),
            99.95.. if cells < all => "all the others".to_owned(),
            percent => format!("{percent:.1}%"),
        }
    }

    pub(crate) fn category(&self, number: i64, cells: u64, all: u64) -> String {
        let name = match self.names.iter().find(|(named, _)| *named == number) {
            Some((_, name)) => name.clone(),
            None if self.are_squares => format!("{}{number}", self.prefixes[0]),
            None => format!("{}{}", self.prefixes[0], common::number(number)),
        };
        format!("{name}: {}", self.share(cells, all))
    }

    /// `count` categories that share a colour: the rare ones, or else the rest.
    pub(crate) fn categories(&self, are_rare: bool, count: usize, cells: u64, all: u64) -> String {
        let noun = format!("{} {}", if are_rare { "rare" } else { "other" }, self.value);
        format!("{}: {}", counted(count as u64, &noun), self.share(cells, all))
    }

    pub(crate) fn rare_note(&self, most: u64) -> String {
        format!("Each rare {} has at most {}.", self.value, counted(most, self.cell))
    }

    pub(crate) fn missing(&self, cells: u64) -> String {
        format!("{}: {}", self.missing[0], counted(cells, self.cell))
    }

    /// The two ends of a bar from `low` to `high`.
    pub(crate) fn bar_ends(&self, low: i64, high: i64, has_outliers: bool) -> [String; 2] {
        let (below, above) = if has_outliers { ("≤ ", "≥ ") } else { ("", "") };
        match self.unit {
            None if !self.are_squares => {
                [format!("{}{}", self.prefixes[0], common::number(low)), common::number(high)]
            }
            None => [format!("{}{below}{low}", self.prefixes[0]), format!("{above}{high}")],
            Some(_) => {
                [format!("{below}{}", common::number(low)), format!("{above}{}", self.amount(high))]
            }
        }
    }

    pub(crate) fn logarithmic_note(&self, of_categories: bool) -> String {
        let Self { cell, value, .. } = self;
        let why = format!("Few {cell}s share their {value}, so colour shows its number. ");
        format!("{}The scale is logarithmic.", if of_categories { why.as_str() } else { "" })
    }

    /// `missing` is how many cells have no value.
    pub(crate) fn averaged_note(&self, step: u64, missing: u64) -> String {
        let bands =
            format!("Bands of {}, averaged over neighbouring squares.", self.amount(step as i64));
        if missing == 0 {
            bands
        } else {
            format!("{bands} {}.", capitalised(&self.missing(missing)))
        }
    }

    pub(crate) fn magnified_note(&self, within: u64) -> String {
        let within = counted(within, "square");
        format!("The pattern is magnified: each speck is a {} within {within}.", self.cell)
    }
}
