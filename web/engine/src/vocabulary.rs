//! All that the page can offer, whatever the recipe is.

use hoofprint::{Board, Command, Definition, Entry, Glossary, OptionInfo};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::problem::{Result, to_page};

/// Enough squares to show how a numbering turns.
const SKETCHED_SQUARES: u64 = 16;

#[derive(Serialize, Tsify)]
pub struct Word {
    name: &'static str,
    usage: String,
    help: String,
}

impl From<Definition> for Word {
    fn from(it: Definition) -> Self {
        Self { name: it.name(), usage: it.usage().to_owned(), help: it.help().to_owned() }
    }
}

#[derive(Serialize, Tsify)]
pub struct BoardSketch {
    word: Word,
    /// The centres of its first squares.
    path: Vec<(f64, f64)>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CatalogueEntry {
    a_number: &'static str,
    name: &'static str,
    author: &'static str,
    rule: String,
}

#[derive(Serialize, Tsify)]
pub struct Vocabulary {
    commands: Vec<Word>,
    options: Vec<&'static str>,
    boards: Vec<BoardSketch>,
    keys: Vec<Word>,
    filters: Vec<Word>,
    variables: Vec<Word>,
    functions: Vec<Word>,
}

#[derive(Serialize, Tsify)]
pub struct Catalogue(Vec<CatalogueEntry>);

fn words(glossary: Glossary) -> Vec<Word> {
    glossary.definitions().into_iter().map(Word::from).collect()
}

fn sketch(word: Word) -> Result<BoardSketch> {
    let board: Board = word.name.parse()?;
    let cells = (1..=SKETCHED_SQUARES).filter_map(|square| board.cell(square));
    Ok(BoardSketch { word, path: cells.map(|cell| board.centre_of(cell)).collect() })
}

#[wasm_bindgen]
pub fn vocabulary() -> Result<Ts<Vocabulary>> {
    let command = |it: Command| Word {
        name: it.name(),
        usage: it.name().to_owned(),
        help: it.help().to_owned(),
    };
    to_page(&Vocabulary {
        commands: Command::all().map(command).collect(),
        options: OptionInfo::all().map(OptionInfo::name).collect(),
        boards: words(Glossary::Boards).into_iter().map(sketch).collect::<Result<_>>()?,
        keys: words(Glossary::Keys),
        filters: words(Glossary::Filters),
        variables: words(Glossary::Variables),
        functions: words(Glossary::Functions),
    })
}

/// It is apart from the vocabulary, since putting every rule in words would delay the first picture.
#[wasm_bindgen]
pub fn catalogue() -> Result<Ts<Catalogue>> {
    let entries = Entry::all().iter().map(|entry| CatalogueEntry {
        a_number: entry.a_number(),
        name: entry.name(),
        author: entry.author(),
        rule: entry.rule(),
    });
    to_page(&Catalogue(entries.collect()))
}
