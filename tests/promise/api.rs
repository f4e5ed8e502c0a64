//! A program that uses every public item. Add to it; never edit it to follow a change.
//!
//! Expected values are from the OEIS entries named beside them.

use std::collections::HashSet;
use std::fmt::Debug;

use hoofprint::{
    Blocker, Board, Cell, Distances, Ending, Error, ErrorKind, Filter, Format, Key, Outcome, Piece,
    Preference, Receipt, Recipe, Rule, Sweep, Theme, Walk,
};

fn written(recipe: &Recipe, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    let receipt: Receipt = recipe.write(format, &mut bytes).unwrap();
    assert_eq!(receipt.warnings().next(), None::<&str>);
    bytes
}

#[test]
fn types_keep_their_traits() {
    fn shared<T: Send + Sync + Debug + 'static>() {}
    fn cloned<T: Clone + Send + Sync + Debug + 'static>() {}
    fn value<T: Copy + Eq + Send + Sync + Debug + 'static>() {}
    fn name<T: Copy + Eq + std::hash::Hash + Send + Sync + Debug + 'static>() {}
    let _ = (
        shared::<Distances>,
        shared::<Sweep>,
        shared::<Error>,
        cloned::<Walk>,
        cloned::<Recipe>,
        cloned::<Rule>,
        cloned::<Receipt>,
    );
    let _ = (
        value::<Blocker>,
        value::<Ending>,
        value::<ErrorKind>,
        name::<Outcome>,
        name::<Format>,
        name::<Theme>,
    );
    let _ = (name::<Board>, name::<Cell>, name::<Key>, name::<Preference>, name::<Filter>);
    assert_eq!(
        (Board::default(), Theme::default(), Rule::default()),
        (Board::Spiral, Theme::Dark, Rule::new())
    );
    assert!(Cell::default() < Cell::new(1, 0));
    assert_eq!(HashSet::from([Piece::knight(), "2,1".parse().unwrap()]).len(), 1);
}

#[test]
fn boards_and_pieces() -> Result<(), Error> {
    let boards = [
        Board::Spiral,
        Board::Diagonal,
        Board::Diamond,
        Board::HalfPlane,
        Board::Quadrant,
        Board::Hex,
    ];
    let thirds = boards.map(|board| board.cell(3).map(|cell: Cell| (cell.x(), cell.y())));
    assert_eq!(thirds, [(1, 1), (0, -1), (0, 1), (1, 1), (1, 1), (1, -1)].map(Some));
    assert_eq!(Board::Spiral.square(Cell::new(10, 23)), Some(2084));
    assert_eq!(Board::Diagonal.square(Cell::new(-1, 0)), None);
    assert_eq!(Piece::king().or(&Piece::leaper(7, 1)?)?.to_string(), "king+1,7");
    Ok(())
}

#[test]
fn keys_and_filters_spell_as_the_command_does() -> Result<(), Error> {
    let keys = [
        (Key::NUMBER, "number"),
        (Key::DIVISORS, "divisors"),
        (Key::PRIME, "prime"),
        (Key::DIGIT_SUM, "digit-sum"),
        (Key::EUCLID, "euclid"),
        (Key::TAXICAB, "taxicab"),
        (Key::RING, "ring"),
        (Key::crowding(7), "crowding=7"),
        (Key::VISITS, "visits"),
        (Key::GAP, "gap"),
        (Key::X, "x"),
        (Key::LEFT_TURN, "left-turn"),
        (Key::DIGIT_STREAM, "digit-stream"),
        (Key::PRIME_FACTOR_STREAM, "prime-factor-stream"),
        (Key::DIVISOR_STREAM, "divisor-stream"),
    ];
    for (key, name) in keys {
        assert_eq!(Preference::min(key).to_string(), format!("min:{name}"));
        assert_eq!(Preference::max(key), format!("max:{name}").parse()?);
    }
    let filters = [
        (Filter::NEW_DIRECTION, "new-direction"),
        (Filter::NEW_RING, "new-ring"),
        (Filter::COPRIME, "coprime"),
        (Filter::ABOVE_COUNT, "above-count"),
        (Filter::gap_over(2), "gap-over=2"),
    ];
    for (filter, name) in filters {
        assert_eq!((filter.to_string().as_str(), name.parse()?), (name, filter));
    }
    Ok(())
}

#[test]
fn walks() -> Result<(), Error> {
    // A307422, from 8.
    let walk = Walk::new(&Rule::new().board(Board::Diagonal).start(8).visits(1).backtrack(false))?;
    let figures: [u64; 5] =
        [walk.steps(), walk.start(), walk.end(), walk.largest(), walk.lowest_unvisited()];
    assert_eq!((walk.outcome(), figures), (Outcome::Trapped, [41, 8, 15, 68, 36]));
    let blockers: &[Blocker] = walk.blockers();
    assert_eq!((blockers.len(), blockers[0].square(), blockers[0].step()), (4, 9, Some(2)));
    assert_eq!(walk.cells().last(), Some(Cell::new(0, -4)));

    // A383185.
    let rule = Rule::new().first(0).piece(Piece::king()).only([Filter::gap_over(2)]).max_steps(4);
    assert_eq!(Walk::new(&rule)?.squares().collect::<Vec<u64>>(), [0, 3, 13, 2, 10]);
    // A377015.
    let rule =
        Rule::new().prefer([Preference::min(Key::VISITS)]).unlimited_visits().max_steps(2499);
    assert_eq!(Walk::new(&rule)?.end(), 380);
    let outcomes = [Outcome::Trapped, Outcome::StillMoving, Outcome::Arrived]
        .map(|outcome| outcome.to_string());
    assert_eq!(outcomes, ["trapped", "still-moving", "arrived"]);
    Ok(())
}

#[test]
fn distances_and_sweeps() -> Result<(), Error> {
    // A344129.
    let distances = Distances::new(&Rule::new(), 3)?;
    let (near, far): (Option<u32>, _) =
        (distances.get(Cell::new(1, 0)), distances.get(Cell::new(4, 0)));
    assert_eq!((near, far), (Some(3), None));
    assert!(distances.contains(Cell::new(3, -3)) && !distances.contains(Cell::new(4, 0)));
    let route: Walk = distances.route(13)?;
    assert_eq!((route.outcome(), route.steps()), (Outcome::Arrived, 4));

    // A307422.
    let sweep = Sweep::new(&Rule::new().board(Board::Diagonal), 6..=8)?;
    let ending: Ending = sweep.ending(8).unwrap();
    assert_eq!((ending.start(), ending.end(), ending.steps()), (8, Some(15), Some(41)));
    assert_eq!(sweep.endings().next().map(|ending| ending.outcome()), Some(Outcome::StillMoving));
    Ok(())
}

#[test]
fn recipes() -> Result<(), Error> {
    let recipe = Recipe::walk(&Rule::new().max_steps(2))
        .size(160, 90)
        .title("Two")
        .plain(true)
        .duration(0.2);
    for theme in [Theme::Dark, Theme::Light, Theme::Classic] {
        assert!(written(&recipe.clone().theme(theme), Format::Png).starts_with(b"\x89PNG"));
    }
    assert!(written(&recipe, Format::Svg).starts_with(b"<svg"));
    assert!(written(&recipe, Format::Gif).starts_with(b"GIF89a"));
    assert!(written(&recipe, Format::Json).starts_with(b"{"));
    assert_eq!(written(&recipe, Format::Csv), b"step,square,x,y\n0,1,0,0\n1,10,2,-1\n2,3,1,1\n");
    assert!(
        written(&Recipe::distance(&Rule::new(), 1), Format::BFile).starts_with(b"1 0\n2 3\n3 2\n")
    );
    assert_eq!(written(&Recipe::sweep(&Rule::new(), 1..=1), Format::BFile), b"1 2084\n");
    assert!(written(&Recipe::sequence("A333714")?, Format::BFile).ends_with(b"1114 855481\n"));
    let toml = Recipe::from_toml("max-steps = 1\noutput = 'unused.png'")?;
    assert_eq!(written(&toml.option("offset", "5")?, Format::BFile), b"5 1\n6 10\n");
    Ok(())
}

#[test]
fn errors() {
    let wrong: Error = Walk::new(&Rule::new().start(0)).unwrap_err();
    assert_eq!(wrong.kind(), ErrorKind::Request);
    assert!(wrong.to_string().contains("--first 0"));
    assert_eq!(Walk::new(&Rule::new().max_memory(1_000)).unwrap_err().kind(), ErrorKind::Failure);
    assert!(Recipe::walk(&Rule::new()).max_memory(1_000).write(Format::Json, Vec::new()).is_err());
    assert!(Recipe::walk(&Rule::new()).option("fps", "fast").is_err());
    let no_room: &mut [u8] = &mut [];
    let failed = Recipe::walk(&Rule::new()).write(Format::BFile, no_room).unwrap_err();
    assert_eq!(failed.kind(), ErrorKind::Failure);
    assert!(std::error::Error::source(&failed).is_some());
}
