//! Ways into the parsers for `.fuzz/`. An error is a fine result; only a panic is a finding.

use std::path::Path;

use super::gallery::Gallery;
use crate::base::monitor::Monitor;
use crate::base::names::Choice;
use crate::board::Board;
use crate::recipe::publish::{Source, read_trace};
use crate::recipe::{Columns, Plan, Recipe};

/// Reads a trace. Its length picks the board and `--columns`.
pub fn trace(bytes: &[u8]) {
    let mut recipe = Recipe::empty().with("board", Board::ALL[bytes.len() % Board::ALL.len()].0);
    if let Some((columns, _)) = Columns::ALL.get(bytes.len() % 7) {
        recipe = recipe.with("columns", columns);
    }
    recipe.needs_trace = true;
    if let (Ok(Source::Trace(text)), Ok(plan)) =
        (Source::read(bytes.to_vec(), false), Plan::new(&recipe))
    {
        let _ = read_trace(&text, &plan, &Monitor::new());
    }
}

/// Reads a recipe, alone or in a picture. What is accepted must read back from its stored form.
pub fn source(bytes: &[u8]) {
    let recipe = match Source::read(bytes.to_vec(), true) {
        Ok(Source::Picture(recipe)) => Ok(recipe),
        Ok(Source::Recipe(text)) => Recipe::from_toml(&text),
        _ => return,
    };
    if let Ok(plan) = recipe.and_then(|recipe| Plan::new(&recipe)) {
        let again = Recipe::from_toml(&plan.stored()).and_then(|recipe| Plan::new(&recipe));
        assert_eq!(again.map(|plan| plan.stored()).ok(), Some(plan.stored()));
        plan.command_line("trace");
    }
}

/// Checks a gallery, and draws nothing.
pub fn gallery(bytes: &[u8]) {
    // A source that is a path could name any file on the machine.
    let text = String::from_utf8_lossy(bytes);
    if !text.contains(['/', '\\']) {
        let _ = Gallery::parse(
            &text,
            Path::new("no-such-folder/gallery.toml"),
            Path::new("out"),
            &Monitor::new(),
        );
    }
}
