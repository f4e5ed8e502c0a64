//! Requests within the limits keep to the memory budget, in drawing as in computing.

use crate::support::Sandbox;

const FAR_QUEEN: &str = "walk --piece queen --slide any --max-steps 1 --max-memory 20MB";

#[test]
fn a_rider_of_any_reach_is_drawn_and_its_choices_are_counted() {
    let sandbox = Sandbox::new();
    let line = format!("{FAR_QUEEN} --reach 100000");
    sandbox.run(&format!("{line} --size 320x180 -o a.png"), 0);
    // It has eight lines.
    let choices = sandbox.stdout(&format!("{line} --terms choices --format bfile"));
    assert!(choices.ends_with(" 800000\n"), "{choices}");
    sandbox.fails(&format!("{line} --explain step=1 -o a.csv"), 1, &["--max-memory"]);
}

#[test]
fn a_search_all_around_takes_a_byte_for_each_cell() {
    // The disc has over three million cells.
    let line = "walk --piece anywhere --only 'n<3' --reach 1000 --max-memory 4MB";
    assert_eq!(Sandbox::new().json(line)["end"], 2);
}

#[test]
fn the_blocks_of_a_poster_count_against_the_budget() {
    let line = "place --radius 2500 --size 4000x4000 --plain --max-memory 40MB -o a.png";
    Sandbox::new().fails(line, 1, &["the picture needs", "--max-memory"]);
}
