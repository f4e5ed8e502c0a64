//! The recipes that the tests of this folder run over.

use crate::base::monitor::Monitor;
use crate::base::option_name::OptionName::{MaxSteps, Vary};
use crate::recipe::{Recipe, catalogue};

/// Few walks need more steps to look as they will, and some would take many seconds.
const MOST_STEPS: u64 = 30_000;

/// The catalogue's entries, `random` seeded rules and the recipes `more`, each with a name. The
/// entries that are plots of a family are left out: they take long, and have no board.
pub(super) fn recipes(random: u64, more: &[&str]) -> Vec<(String, Recipe)> {
    let ids = catalogue::all().iter().map(|entry| entry.id.as_str());
    let read = |text: String| (text.clone(), Recipe::from_toml(&text).unwrap());
    let entries = ids.map(|id| read(format!("source = '{id}'")));
    let boards = entries.filter(|(_, recipe)| recipe.values_of(Vary).is_none());
    let written = boards.chain(more.iter().map(|text| read((*text).to_owned())));
    let by_chance = |seed| (format!("seed {seed}"), Recipe::random(seed, &Monitor::new()).unwrap());
    let shortened = |(name, recipe): (String, Recipe)| match recipe.get(MaxSteps) {
        Some(steps) if steps.parse().is_ok_and(|steps: u64| steps < MOST_STEPS) => (name, recipe),
        _ => (name, recipe.with(MaxSteps, MOST_STEPS)),
    };
    written.chain((0..random).map(by_chance)).map(shortened).collect()
}
