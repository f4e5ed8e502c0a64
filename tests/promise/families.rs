//! A user's program that varies rules and compares subjects. The terms are from A323471 and A306197.

use hoofprint::{
    Error, Family, Figure, Format, Monitor, Piece, Recipe, Report, Rule, Style, Subject, Sweep,
    Walk,
};

#[test]
fn families_and_comparisons_keep_their_interface() -> Result<(), Error> {
    let monitor = &Monitor::new();
    let camel = Rule::new().piece(Piece::leaper(1, 3)?);
    let family = Family::new(["m"], [([2], Rule::new()), ([3], camel.clone())], monitor)?;
    assert_eq!(family.names(), ["m"]);
    let mut terms = Vec::new();
    Subject::reported_family(family, Report::Largest).write(Format::BFile, &mut terms)?;
    assert_eq!(terms, b"1 3199\n2 9173\n");

    let varied = Recipe::walk(&Rule::new()).vary("piece", "knight camel")?.compute(monitor)?;
    let ends: Vec<_> = varied.family().unwrap().rows().map(|(_, ending)| ending.end()).collect();
    assert_eq!(ends, [Some(2084), Some(7081)]);
    assert_eq!(
        Sweep::with_largest(&camel, 1..=1, monitor)?.ending(1).unwrap().largest(),
        Some(9173)
    );

    let both =
        Recipe::compare([Recipe::sequence("A316667")?, Recipe::walk(&camel)]).compute(monitor)?;
    let ends: Vec<_> = both.panels().iter().filter_map(Subject::walk).map(Walk::end).collect();
    assert_eq!(ends, [2084, 7081]);
    let three = Subject::compared([both, varied])?;
    assert_eq!(three.panels().len(), 3);
    assert_eq!(Figure::new(three, &Style::new().same_scale(false))?.size(), (1920, 1080));
    Ok(())
}
