//! A program that uses every public item of placements and of values on the board.

use hoofprint::{
    Avoid, BoardValues, Cell, Figure, Format, Monitor, Piece, Placement, Players, Recipe, Rule,
    Style, Subject,
};

fn table(recipe: &Recipe) -> Vec<u8> {
    let mut table = Vec::new();
    recipe.write(Format::Csv, &mut table).unwrap();
    table
}

/// The recipe that the figure of `subject` carries.
fn stored(subject: Subject) -> Recipe {
    let mut svg = Vec::new();
    Figure::new(subject, &Style::new()).unwrap().write(Format::Svg, &mut svg).unwrap();
    Recipe::from_picture(&svg).unwrap()
}

#[test]
fn a_placement_is_computed_drawn_and_read_back() {
    let (rule, monitor) = (Rule::new(), Monitor::new());
    let players = Players::each([Piece::king(), Piece::knight()]);
    assert_eq!(players, "king knight".parse().unwrap());
    assert_eq!([players.to_string(), Players::default().to_string()], ["king knight", "2"]);

    let placement = Placement::with_monitor(&rule, &players, Avoid::All, 1, &monitor).unwrap();
    // The king in the middle attacks all the other eight.
    assert_eq!((placement.cells(), placement.empty(), placement.held()), (9, 8, &[1, 0][..]));
    assert_eq!(placement.pieces()[0], Piece::king());
    let middle = Cell::new(0, 0);
    assert_eq!((placement.player(middle), placement.turn(middle)), (Some(1), Some(1)));
    assert!(!placement.contains(Cell::new(2, 0)));

    let again = stored(placement.into());
    assert_eq!(table(&again), table(&Recipe::placement(&rule, &players, Avoid::All, 1)));
    assert_eq!(again.compute(&monitor).unwrap().placement().unwrap().empty(), 8);
    assert!(Placement::new(&rule, &Players::alike(9), Avoid::Previous, 1).is_err());
}

#[test]
fn values_are_computed_drawn_and_read_back() {
    let (rule, monitor) = (Rule::new(), Monitor::new());
    let numbering = BoardValues::numbering(&rule, 2).unwrap();
    assert_eq!((numbering.cells(), numbering.blank(), numbering.range()), (25, 0, Some(1..=25)));
    assert!(numbering.contains(Cell::new(2, 2)));
    assert_eq!(table(&stored(numbering.into())), table(&Recipe::board(&rule, 2)));

    let doubled = BoardValues::of(&rule, &"2 * x".parse().unwrap(), 2, &monitor).unwrap();
    let again = stored(doubled.into()).compute(&monitor).unwrap();
    assert_eq!(again.board_values().unwrap().get(Cell::new(-2, 1)), Some(-4));

    let mex = BoardValues::mex(&rule.piece(Piece::king()), 1, &monitor).unwrap();
    let again = stored(mex.into()).compute(&monitor).unwrap();
    assert_eq!(again.board_values().unwrap().get(Cell::new(1, 1)), Some(2));
}
