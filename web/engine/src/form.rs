//! What the controls show for one recipe, whether or not it is right.

use hoofprint::{Board, Cell, Command, Error, OptionInfo, Piece, Recipe};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::problem::{Problem, Result, to_page};
use crate::request::{Pairs, Request};

/// How far the click grid goes from the piece.
const GRID_RADIUS: i64 = 3;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Section {
    Rule,
    Terms,
    Look,
    Page,
    Motion,
}

#[derive(Serialize, Tsify)]
pub struct Field {
    name: &'static str,
    /// The name of its `OptionKind`.
    kind: String,
    section: Section,
    help: &'static str,
    placeholder: &'static str,
    choices: Vec<&'static str>,
    repeats: bool,
}

impl Field {
    /// The field of `option`, if that has an effect under `command`.
    fn new(option: &OptionInfo, command: Command) -> Option<Self> {
        let section = match option {
            _ if option.decides_subject() => Section::Rule,
            _ if option.selects_terms() || option.heading() == "Data" => Section::Terms,
            _ if option.heading() == "Motion" => Section::Motion,
            _ if option.styles_scene(command) => Section::Look,
            _ if !option.styles_scene(Command::Walk) => Section::Page,
            _ if command == Command::Compare => Section::Look,
            _ => return None,
        };
        Some(Self {
            name: option.name(),
            kind: format!("{:?}", option.kind()),
            section,
            help: option.help(),
            placeholder: option.placeholder(),
            choices: option.choices(),
            repeats: option.repeats(),
        })
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Leap {
    cell: (i64, i64),
    centre: (f64, f64),
    is_made: bool,
    /// The piece that a click gives, unless there is none.
    #[tsify(optional)]
    toggled: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct LeapGrid {
    symbol: String,
    leaps: Vec<Leap>,
}

impl LeapGrid {
    fn new(values: &Pairs) -> Option<Self> {
        let value = |key: &str| values.0.iter().find(|(own, _)| own == key).map(|(_, it)| it);
        let (board, piece): (Board, Piece) =
            (value("board")?.parse().ok()?, value("piece")?.parse().ok()?);
        // The rows of hexagons are shifted, so they need more values of x.
        let rows = (-GRID_RADIUS..=GRID_RADIUS).rev();
        let cells = rows.flat_map(|y| (-2 * GRID_RADIUS..=2 * GRID_RADIUS).map(move |x| (x, y)));
        let leaps = cells.map(|(x, y)| {
            let cell = Cell::new(x, y);
            Leap {
                cell: (x, y),
                centre: board.centre_of(cell),
                is_made: piece.reaches(cell, board),
                toggled: piece.toggled(cell, board).ok().map(|piece| piece.to_string()),
            }
        });
        let leaps = leaps.filter(|leap| leap.centre.0.abs() <= GRID_RADIUS as f64).collect();
        Some(Self { symbol: piece.symbol().to_string(), leaps })
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Form {
    command: &'static str,
    fields: Vec<Field>,
    /// The value of each field, once the entry and the defaults are applied.
    values: Pairs,
    /// The recipe with its entry's options in place of the entry.
    without_entry: Pairs,
    /// The entry's own options.
    from_entry: Pairs,
    /// The keys of the pairs that are wrong by themselves, and so were left out of the rest.
    refused: Vec<String>,
    #[tsify(optional)]
    grid: Option<LeapGrid>,
    #[tsify(optional)]
    command_line: Option<String>,
    #[tsify(optional)]
    problem: Option<Problem>,
}

fn has_form(request: &Request) -> bool {
    request.opened().and_then(|recipe| recipe.effective_pairs()).is_ok()
}

/// `request` without the pairs that are wrong by themselves, and the keys of those.
fn mended(request: &Request) -> (Request, Vec<String>) {
    let (mut kept, mut refused) = (request.clone(), Vec::new());
    if !has_form(request) {
        kept.pairs.0.clear();
        for pair in &request.pairs.0 {
            kept.pairs.0.push(pair.clone());
            if !has_form(&kept) {
                refused.extend(kept.pairs.0.pop().map(|(key, _)| key));
            }
        }
    }
    (kept, refused)
}

fn from_entry(request: &Request) -> Option<Pairs> {
    let (_, source) = request.pairs.0.iter().find(|(key, _)| key == "source")?;
    Some(Recipe::sequence(source).ok()?.without_entry().ok()?.into())
}

fn command_line(request: &Request) -> std::result::Result<String, Error> {
    let recipe: Recipe = request.opened()?;
    recipe.warnings().and_then(|_| recipe.to_command())
}

#[wasm_bindgen]
pub fn form(request: &Ts<Request>) -> Result<Ts<Form>> {
    let request = request.to_rust()?;
    let (kept, refused) = mended(&request);
    let recipe = kept.opened()?;
    let (command, values) = (recipe.command()?, Pairs::from(recipe.effective_pairs()?));
    let checked = command_line(&request);
    to_page(&Form {
        command: command.name(),
        fields: recipe.options()?.into_iter().filter_map(|it| Field::new(it, command)).collect(),
        grid: LeapGrid::new(&values),
        values,
        without_entry: recipe.without_entry()?.into(),
        from_entry: from_entry(&kept).unwrap_or_default(),
        refused,
        command_line: checked.as_ref().ok().cloned(),
        problem: checked.err().map(Problem::from),
    })
}
