//! Tries the other ways to read a trace, and names one that makes more sense.

use super::file::TraceFile;
use super::options::{Columns, FileOrigin, TraceOptions};
use super::reading::{Axes, Reading};
use crate::base::message::{Message, message};
use crate::base::monitor::Monitor;
use crate::base::names::Choice;
use crate::base::option_name::OptionName;
use crate::board::{Board, Cell, Piece};
use crate::compute::given::fit::{Fit, visits_per_cell};
use crate::compute::given::replay;
use crate::rule::Rule;

/// Fewer steps than this fit some piece on some board by chance.
pub(super) const FEWEST_STEPS: usize = 5;
/// Fewer steps than this follow a rule by chance, once they are mirrored or turned.
const FEWEST_STEPS_OF_A_RULE: usize = 8;

/// How much sense a reading makes, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sense {
    None,
    NearlyAPiece,
    APiece,
    FollowsTheRule,
}

/// Judges the readings of one trace by its first rows.
pub(super) struct Adviser<'a> {
    file: &'a TraceFile<'a>,
    /// The user's rule if the trace is held to one, and otherwise the lowest square.
    rule: Rule,
    given: Option<&'a Piece>,
    monitor: Monitor,
}

impl<'a> Adviser<'a> {
    pub(super) fn new(
        file: &'a TraceFile,
        rule: &'a Rule,
        options: &TraceOptions,
        monitor: &Monitor,
    ) -> Self {
        let given = options.piece_is_given.then_some(&rule.piece);
        let rule = if options.check_rule { rule.clone() } else { rule.clone().prefer([]).only([]) };
        Self { file, rule, given, monitor: monitor.silent() }
    }

    /// The cells of the first rows, leaving out rows that have no cell.
    pub(super) fn sample(&self, reading: &Reading) -> Vec<Cell> {
        let rows = &self.file.sample;
        rows.iter().filter_map(|row| reading.cell(row, &rows[0]).ok()).collect()
    }

    /// How much sense `cells` make, and the piece that fits them.
    pub(super) fn sense(&self, cells: &[Cell], reading: &Reading) -> (Sense, Option<Piece>) {
        let rule = self.rule.clone().board(reading.board).first(reading.first);
        let piece = match Fit::of(cells.iter().copied(), rule.squares().lattice(), self.given) {
            Fit::Irregular => return (Sense::None, None),
            Fit::Nearly(piece) => return (Sense::NearlyAPiece, Some(piece)),
            Fit::Exact(piece) => piece,
        };
        let rule = rule.piece(piece);
        let follows = cells.len() > FEWEST_STEPS_OF_A_RULE
            && !replay::only_filters(&rule)
            && matches!(
                replay::first_breach(cells.iter().copied(), 0, &rule, &self.monitor),
                Ok(None)
            );
        (if follows { Sense::FollowsTheRule } else { Sense::APiece }, Some(rule.piece))
    }

    /// Names the nearest reading that makes the most sense, if it makes more than `usual`.
    pub(super) fn better(&self, usual: &Reading) -> Option<Message> {
        let rows = self.file.sample.len();
        let judge = |reading: &Reading| {
            let cells = self.sample(reading);
            // Values such as distances hop among a few squares, as if a piece moved there.
            let is_crowded = self.rule.visits == 1 && visits_per_cell(&cells) >= 3;
            if cells.len() < rows || is_crowded && reading != usual {
                return (Sense::None, None);
            }
            self.sense(&cells, reading)
        };
        let (mut most, _) = judge(usual);
        let mut best = None;
        for reading in self.readings(usual) {
            if most == Sense::FollowsTheRule || rows <= FEWEST_STEPS {
                break;
            }
            if let (sense, Some(piece)) = judge(&reading)
                && sense > most
            {
                most = sense;
                best = Some((reading, piece));
            }
        }
        let (reading, piece) = best?;
        let piece = with_article(&piece);
        let (how, change) = self.difference(usual, &reading);
        let is_lowest = self.rule.walks_like(&self.rule.clone().prefer([]).only([]));
        let habit = if is_lowest { "takes the lowest square" } else { "follows the rule" };
        Some(match most {
            Sense::FollowsTheRule if !how.is_empty() => {
                let fact = format!("it is {piece} that {habit} only when {how}");
                message![fact, "; if that is meant, read it ", change]
            }
            Sense::FollowsTheRule => {
                message!["it is ", piece, " ", change, ", and ", habit, " there"]
            }
            Sense::APiece => message!["it is ", piece, " ", change],
            _ => message!["nearly all its steps are ", piece, "'s ", change],
        })
    }

    /// The readings worth trying, with those nearest to `usual` first.
    fn readings(&self, usual: &Reading) -> Vec<Reading> {
        let mut readings = vec![*usual];
        if self.file.columns.pair.is_some() {
            let origins = [FileOrigin::First, FileOrigin::At(0, 0), FileOrigin::At(1, 1)];
            let mut mirrors: Vec<Axes> = (0..8)
                .map(|bits| Axes {
                    y_down: bits & 1 != 0,
                    swapped: bits & 2 != 0,
                    x_left: bits & 4 != 0,
                })
                .collect();
            mirrors.sort_by_key(|axes| self.columns(*axes).is_none());
            vary(&mut readings, &origins, |reading, origin| Reading { origin, ..reading });
            vary(&mut readings, &mirrors, |reading, axes| Reading { axes, ..reading });
        }
        if self.file.columns.square.is_some() {
            vary(&mut readings, &[0, 1], |reading, first| Reading { first, ..reading });
        }
        vary(&mut readings, Board::ALL, |reading, (_, board)| Reading { board, ..reading });
        readings
    }

    /// The `--columns` that gives `axes`, if there is one.
    fn columns(&self, axes: Axes) -> Option<Columns> {
        let all = Columns::ALL.iter().map(|(_, columns)| *columns);
        all.filter(|columns| columns.are_cells())
            .find(|columns| self.file.axes(Some(*columns)) == axes)
    }

    /// What `reading` does to the cells of `usual`, if anything, and how to ask for it.
    fn difference(&self, usual: &Reading, reading: &Reading) -> (String, Message) {
        let mut how = Vec::new();
        let mut options = Vec::new();
        let mut rewriting = None;
        if reading.board != usual.board {
            options.push(message![OptionName::Board, " ", reading.board.name()]);
        }
        if reading.first != usual.first {
            options.push(message![OptionName::First, " ", reading.first.to_string()]);
        }
        if reading.axes != usual.axes {
            let flips = |axes: Axes| axes.swapped ^ axes.x_left ^ axes.y_down;
            how.push(if flips(reading.axes) == flips(usual.axes) { "turned" } else { "mirrored" });
            match self.columns(reading.axes) {
                Some(columns) => options.push(message![OptionName::Columns, " ", columns.name()]),
                None => {
                    let Axes { swapped, x_left, y_down } = reading.axes;
                    let [x, y] = if swapped { ["y", "x"] } else { ["x", "y"] };
                    let [left, down] = [x_left, y_down].map(|minus| if minus { "-" } else { "" });
                    rewriting =
                        Some(format!("each (x, y) rewritten as ({left}{x}, {down}{y})").into());
                    if usual.axes != Axes::default() {
                        options.push(message![OptionName::Columns, " x,y"]);
                    }
                }
            }
        }
        if reading.origin != usual.origin {
            how.push("shifted");
            options.push(match reading.origin {
                FileOrigin::First => message![OptionName::Origin, " first"],
                FileOrigin::At(x, y) => message![OptionName::Origin, format!(" {x},{y}")],
            });
        }
        let options = options.into_iter().reduce(|all, next| message![all, " ", next]);
        let changes = options.map(|all| message!["`", all, "`"]).into_iter().chain(rewriting);
        let change = changes.reduce(|all, next| message![all, " and ", next]).unwrap_or_default();
        (how.join(" and "), message!["with ", change])
    }
}

/// Adds to `readings` each of them with each of `values`.
fn vary<T: Copy>(readings: &mut Vec<Reading>, values: &[T], with: impl Fn(Reading, T) -> Reading) {
    let before = readings.clone();
    for value in values {
        for reading in &before {
            let varied = with(*reading, *value);
            if !readings.contains(&varied) {
                readings.push(varied);
            }
        }
    }
}

/// The name of `piece` with its article, as in `a knight` or `an alfil`.
pub(super) fn with_article(piece: &Piece) -> String {
    let name = piece.described();
    format!("{} {name}", if name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}
