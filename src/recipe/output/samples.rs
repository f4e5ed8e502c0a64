//! The recipes that the tests of this folder run over.

use crate::base::monitor::Monitor;
use crate::base::option_name::OptionName::{MaxSteps, Radius, Vary};
use crate::recipe::{Recipe, catalogue};

/// Few walks need more steps to look as they will, and some would take many seconds.
const MOST_STEPS: u64 = 30_000;
/// A wider board only takes longer.
const MOST_RADIUS: u64 = 60;

/// The catalogue's entries, `random` seeded rules and the recipes `more`, each with a name. The
/// entries that are plots of a family are left out: they take long, and have no board.
pub(super) fn recipes(random: u64, more: &[&str]) -> Vec<(String, Recipe)> {
    let ids = catalogue::all().iter().map(|entry| entry.id.as_str());
    let whole = |recipe: &Recipe| recipe.over_entry().unwrap().0;
    let read = |text: String| (text.clone(), Recipe::from_toml(&text).unwrap());
    let entries = ids.map(|id| read(format!("source = '{id}'")));
    let boards = entries.filter(|(_, recipe)| whole(recipe).values_of(Vary).is_none());
    let written = boards.chain(more.iter().map(|text| read((*text).to_owned())));
    let by_chance = |seed| (format!("seed {seed}"), Recipe::random(seed, &Monitor::new()).unwrap());
    let smaller = |(name, mut recipe): (String, Recipe)| {
        let number = |recipe: &Recipe, option| whole(recipe).get(option)?.parse::<u64>().ok();
        if number(&recipe, Radius).is_some_and(|radius| radius > MOST_RADIUS) {
            recipe = recipe.with(Radius, MOST_RADIUS);
        }
        let steps = number(&recipe, MaxSteps).map_or(MOST_STEPS, |steps| steps.min(MOST_STEPS));
        (name, recipe.with(MaxSteps, steps))
    };
    written.chain((0..random).map(by_chance)).map(smaller).collect()
}

/// The entries that [`recipes`] leaves out, for the tests of words.
pub(super) fn families() -> impl Iterator<Item = (String, Recipe)> {
    let varied = catalogue::all().iter().filter(|entry| entry.recipe.values_of(Vary).is_some());
    varied.map(|entry| {
        (format!("source = '{}'", entry.id), entry.recipe().with(MaxSteps, MOST_STEPS))
    })
}
