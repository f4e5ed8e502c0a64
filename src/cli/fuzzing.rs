//! Ways into the parsers for `.fuzz/`. An error is a fine result; only a panic is a finding.

use std::path::Path;

use super::gallery::Gallery;

use crate::base::monitor::Monitor;
use crate::base::names::Choice;
use crate::board::Board;
use crate::compute::{Outcome, Walk};
use crate::figure::CustomTheme;
use crate::read::{Columns, TraceOptions};
use crate::recipe::source::SourceFile;
use crate::recipe::{Plan, Recipe};
use crate::rule::Rule;

/// Reads a trace. Its length picks the board and the options.
pub fn trace(bytes: &[u8]) {
    let length = bytes.len();
    let rule = Rule::new().board(Board::ALL[length % Board::ALL.len()].1);
    let mut options =
        TraceOptions::new().piece_is_given(length % 7 == 0).check_rule(length % 5 == 0);
    options.columns = Columns::ALL.get(length % 17).map(|(_, columns)| *columns);
    if length % 11 == 0 {
        options = options.origin_at_first_cell().outcome(Outcome::Trapped);
    }
    if let Ok((walk, _)) = Walk::from_trace(bytes, &rule, &options, &Monitor::new()) {
        assert!(walk.cells().all(|cell| rule.board.square(cell).is_some()));
    }
}

/// Reads a theme file, or a recipe alone or in a picture. What is accepted must read back from its
/// stored form.
pub fn source(bytes: &[u8]) {
    let recipe = match SourceFile::read(bytes.to_vec(), true) {
        Ok(SourceFile::Picture(recipe)) => Ok(*recipe),
        Ok(SourceFile::Recipe(text)) => match CustomTheme::from_toml(&text) {
            Ok(theme) => Ok(Recipe::empty().custom_theme(theme)),
            Err(_) => Recipe::from_toml(&text),
        },
        _ => return,
    };
    if let Ok(plan) = recipe.and_then(|recipe| Plan::new(&recipe)) {
        let again = Recipe::from_toml(&plan.stored()).and_then(|recipe| Plan::new(&recipe));
        assert_eq!(again.map(|plan| plan.stored()).ok(), Some(plan.stored()));
        plan.command_line();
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
