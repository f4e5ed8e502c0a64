//! Tells what a user's file is, and reads a recipe or a walk from it.

use image::ImageFormat;

use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::monitor::{Monitor, make_room};
use crate::base::names::Choice;
use crate::base::text;
use crate::base::words::grouped;
use crate::board::{Cell, Move};
use crate::compute::Walk;
use crate::compute::trace::{self, Position};
use crate::recipe::{Plan, Recipe, catalogue};
use crate::render::{gif, png, svg};
use crate::rule::Rule;

/// What a trace takes for each square while it is read: the cell, and its move.
const BYTES_PER_SQUARE: u64 = 24;

/// The content of a file that `render` is given.
pub(crate) enum Source {
    /// TOML that a user wrote.
    Recipe(String),
    /// The recipe inside a picture. It names no file.
    Picture(Recipe),
    Trace(String),
}

impl Source {
    /// Goes by the content, unless the name says that it `is_toml`.
    pub(crate) fn read(bytes: Vec<u8>, is_toml: bool) -> Result<Self> {
        let stored = match image::guess_format(&bytes) {
            Ok(ImageFormat::Png) => png::recipe(&bytes)?,
            Ok(ImageFormat::Gif) => gif::recipe(&bytes),
            _ if bytes.get(4..8) == Some(b"ftyp") => {
                return Err(Error::request(
                    "an MP4 holds no recipe; redraw from a PNG, GIF or SVG",
                ));
            }
            _ => {
                let text = text::decode(&bytes).map_err(Error::request)?.into_owned();
                drop(bytes);
                if !text.trim_start().starts_with('<') {
                    return Ok(if is_toml || looks_like_toml(&text) {
                        Self::Recipe(text)
                    } else {
                        Self::Trace(text)
                    });
                }
                svg::recipe(&text)
            }
        };
        let missing = "it holds no recipe; only a PNG, GIF or SVG that hoofprint made, and no other program rewrote, can be redrawn";
        let recipe = Recipe::from_stored(&stored.ok_or_else(|| Error::request(missing))?)
            .map_err(|error| error.at("its recipe"))?;
        recipe.source.as_deref().map(catalogue::find).transpose()?;
        Ok(Self::Picture(recipe))
    }
}

/// Whether the first line that says anything sets one of a recipe's keys.
fn looks_like_toml(text: &str) -> bool {
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
    first.is_some_and(|line| {
        line.contains('=') && !line.contains('[') && Recipe::from_toml(line).is_ok()
    })
}

/// The error for a picture's recipe whose trace is not at hand.
pub(crate) fn missing_trace(plan: &Plan) -> Error {
    Error::request(format!(
        "this picture was drawn from a trace, and needs that file; redraw it with\n    {}",
        plan.command_line("TRACE-FILE")
    ))
}

/// The cell that a line of a trace stands for.
fn locate(rule: &Rule, position: Position) -> std::result::Result<Cell, String> {
    let (squares, board) = (rule.squares(), rule.board.name());
    let Some((x, y)) = position.cell else {
        let square = position.square.unwrap_or_default();
        return u64::try_from(square).ok().and_then(|square| squares.find(square)).ok_or_else(|| match square {
            0 => "square 0 is off the board, whose squares count from 1; add --first 0 to count from 0".to_owned(),
            ..0 => format!("square {square} is off the board, whose squares count from {}; correct it", rule.first),
            _ => format!("square {square} is too large: the limit is {} cells from (0, 0)", grouped(limits::COORDINATE as u64)),
        });
    };
    match (squares.at(Cell::new(x, y)), position.square) {
        (None, _) => Err(format!(
            "cell ({x}, {y}) is off the {board} board; correct it, or choose another --board"
        )),
        (Some(own), Some(given)) if i64::try_from(own) != Ok(given) => Err(format!(
            "cell ({x}, {y}) is square {own} on the {board} board, not {given}; set --board and --first to the file's"
        )),
        _ => Ok(Cell::new(x, y)),
    }
}

/// The walk in the trace `text`, with warnings about how it was read.
pub(crate) fn read_trace(
    text: &str,
    plan: &Plan,
    monitor: &Monitor,
) -> Result<(Walk, Vec<String>)> {
    let (rule, piece_is_known) = (&plan.settings.rule, plan.recipe.get("piece").is_some());
    let (moves, mut cells, mut exhausted) = (rule.moves(), Vec::<Cell>::new(), None);
    let warnings = trace::read(text, plan.settings.columns, &mut |position| {
        let cell = locate(rule, position)?;
        let step = cells.last().map(|last| Move::between(*last, cell));
        if let Some(Move { x, y }) =
            step.filter(|step| piece_is_known && moves.binary_search(step).is_err())
        {
            return Err(format!(
                "the step ({x}, {y}) is no {} move; correct --piece or --board, or leave --piece out",
                rule.piece.words()
            ));
        }
        let room = monitor
            .allow("the trace", text.len() as u64 + BYTES_PER_SQUARE * cells.len() as u64)
            .and_then(|()| make_room(&mut cells, 1));
        exhausted = room.err();
        cells.extend(exhausted.is_none().then_some(cell));
        exhausted.as_ref().map_or(Ok(()), |error| Err(error.to_string()))
    });
    let warnings = warnings.map_err(|refusal| {
        let error = exhausted.take().unwrap_or_else(|| Error::request(refusal.cause));
        refusal.line.into_iter().fold(error, |error, line| error.at(format!("line {line}")))
    })?;
    Ok((Walk::from_cells(&cells, rule, piece_is_known, monitor)?, warnings))
}
