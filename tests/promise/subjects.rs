//! A program that computes every kind of subject. Add to it; never edit it to follow a change.
//!
//! Expected values are from the OEIS entries named beside them.

use std::fmt::Debug;
use std::hash::Hash;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use hoofprint::{
    Avoid, Board, BoardValues, Cell, Columns, Distances, Error, ErrorKind, Expression, Family,
    Filter, Format, Key, Monitor, Outcome, Piece, Place, Placement, Players, Progress, Recipe,
    Report, Rule, Slide, Subject, Sweep, TraceOptions, Values, Walk,
};

#[test]
fn types_keep_their_traits() {
    fn shared<T: Send + Sync + Debug + 'static>() {}
    fn cloned<T: Clone + Send + Sync + Debug + 'static>() {}
    fn plain<T: Clone + Default + Eq + Send + Sync + Debug + 'static>() {}
    fn name<T: Copy + Eq + Hash + Send + Sync + Debug + 'static>() {}
    fn copied<T: Copy + Send + Sync + Debug + 'static>() {}
    let _ = (shared::<Family>, shared::<Placement>, shared::<BoardValues>, copied::<Progress>);
    let _ = (cloned::<Subject>, cloned::<Monitor>, cloned::<Expression>);
    let _ = (plain::<Players>, plain::<Values>, plain::<TraceOptions>);
    let _ = (name::<Avoid>, name::<Report>, name::<Slide>, name::<Place>, name::<Columns>);
    assert_eq!(Avoid::default(), Avoid::Others);
    assert_eq!(Report::default(), Report::End);
    assert_eq!(Slide::default(), Slide::First);
    assert_eq!(Players::default(), Players::alike(2));
}

#[test]
fn rules_take_expressions_and_every_movement() -> Result<(), Error> {
    let ending = |rule: Rule| Walk::new(&rule).map(|walk| (walk.steps(), walk.end()));
    let factor: Expression = "gpf(n)".parse()?;
    assert_eq!(factor.to_string(), "gpf(n)");
    assert_eq!(factor, factor.clone());
    // A400593, A336402, A344046, A395439, A393433 and A326924 from 1.
    assert_eq!(ending(Rule::new().piece(Piece::king()).maximize(factor))?, (255, 9747));
    let queen = Rule::new().piece("queen".parse()?).slide(Slide::First).max_reach(1_000);
    let queen = queen.require("isprime(n)".parse::<Expression>()?);
    let queen = queen.minimize("length".parse::<Expression>()?);
    assert!(!Walk::new(&queen)?.ended_at_reach());
    assert_eq!(ending(queen)?, (518, 1289));
    assert_eq!(ending(Rule::new().seek(true))?, (929, 800));
    assert_eq!(ending(Rule::new().walkers(3))?, (4525, 4512));
    assert_eq!(ending(Rule::new().board(Board::Snake).first(0))?, (52, 24));
    assert_eq!(ending(Rule::new().minimize(Key::EUCLID))?, (22_325, 25_984));
    // A361377.
    assert_eq!(ending(Rule::new().require(Filter::COPRIME))?, (155, 126));
    assert_eq!(Walk::new(&Rule::new().start_cell(Cell::new(1, 0)))?.start(), 2);
    assert_ne!(Rule::new().slide(Slide::Any), Rule::new());
    Ok(())
}

#[test]
fn places_are_found_on_a_walk() -> Result<(), Error> {
    // A333714 has a(308) = 108223, and its largest square is a(1050).
    let subject = Recipe::sequence("A333714")?.compute(&Monitor::new())?;
    let walk = subject.walk().unwrap();
    let cell = Place::Square(108_223).cell(walk)?;
    for place in [Place::Term(308), Place::Step(307), Place::Cell(cell)] {
        assert_eq!(place.step(walk)?, Some(307));
        assert_eq!(place.to_string().parse::<Place>()?, place);
    }
    let steps = [Place::Start, Place::End, Place::Largest, Place::Unvisited];
    assert_eq!(
        steps.map(|place| place.step(walk).unwrap()),
        [Some(0), Some(1113), Some(1049), None]
    );
    assert_eq!(walk.largest_step(), 1049);
    Ok(())
}

#[test]
fn walks_come_from_cells_and_traces() -> Result<(), Error> {
    let (rule, monitor) = (Rule::new(), Monitor::default());
    let own = Walk::from_cells([Cell::new(0, 0), Cell::new(2, -1)], &rule, &monitor)?;
    assert_eq!(own.end(), 10);
    let options = TraceOptions::new().piece_is_given(true).check_rule(true);
    for (columns, text) in [
        (Columns::Square, "1\n10\n3\n"),
        (Columns::IndexSquare, "1 1\n2 10\n3 3\n"),
        (Columns::Xy, "0 0\n2 -1\n1 1\n"),
        (Columns::XyDown, "0 0\n2 1\n1 -1\n"),
        (Columns::RowCol, "0 0\n1 2\n-1 1\n"),
        (Columns::ColRow, "0 0\n2 1\n1 -1\n"),
    ] {
        let options = options.clone().columns(columns);
        let (walk, warnings) = Walk::from_trace(text.as_bytes(), &rule, &options, &monitor)?;
        assert_eq!((walk.end(), warnings), (3, Vec::<String>::new()), "{columns:?}");
    }
    let options = options.columns(Columns::Xy).outcome(Outcome::Trapped);
    for options in [options.clone().origin(5, 5), options.origin_at_first_cell()] {
        let (walk, _) = Walk::from_trace(b"5 5\n7 4\n", &rule, &options, &monitor)?;
        assert_eq!((walk.end(), walk.outcome()), (10, Outcome::Trapped));
    }
    Ok(())
}

#[test]
fn work_is_watched_and_cancelled() {
    let done = Arc::new(AtomicU64::new(0));
    let seen = done.clone();
    let monitor = Monitor::new().max_memory(1 << 30).on_progress(move |progress: Progress| {
        assert!(!progress.stage().is_empty() && progress.done() <= progress.total());
        seen.store(progress.done(), Ordering::Relaxed);
    });
    assert!(Walk::with_monitor(&Rule::new(), &monitor).is_ok());
    assert_eq!(done.load(Ordering::Relaxed), 2015);
    let distances = Distances::with_monitor(&Rule::new(), 3, &monitor).unwrap();
    // A344129.
    assert_eq!(distances.route_with_monitor(13, &monitor).unwrap().steps(), 4);
    monitor.cancel();
    let stopped = Sweep::with_monitor(&Rule::new(), 1..=9, &monitor).unwrap_err();
    assert_eq!(stopped.kind(), ErrorKind::Cancelled);
}

#[test]
fn families_and_sweeps() -> Result<(), Error> {
    let monitor = Monitor::new();
    let leaper = |m: u32| ([m], Rule::new().piece(Piece::leaper(1, m).unwrap()));
    let family = Family::new(["m"], [2, 3].map(leaper), &monitor)?;
    assert_eq!(family.names(), ["m"]);
    // A323469 counts the squares.
    let rows = family.rows().map(|(values, ending)| (values[0].as_str(), ending.steps()));
    assert!(rows.eq([("2", Some(2015)), ("3", Some(3722))]));
    let mut terms = Vec::new();
    let subject = Subject::reported_family(family, Report::Squares);
    subject.write(Format::BFile, &mut terms)?;
    assert!(subject.family().is_some());
    let terms = String::from_utf8(terms).unwrap();
    assert!(terms.split_whitespace().skip(1).step_by(2).eq(["2016", "3723"]));
    assert!(Subject::from(Family::new(["m"], [leaper(2)], &monitor)?).sweep().is_none());

    // A316667's largest term.
    let sweep = Sweep::with_largest(&Rule::new(), 1..=1, &monitor)?;
    assert_eq!(sweep.ending(1).unwrap().largest(), Some(3199));
    assert!(Subject::reported(sweep, Report::Largest).sweep().is_some());
    assert_ne!(Report::Steps, Report::End);
    let varied = Recipe::walk(&Rule::new()).vary("visits", "1 2")?.option("max-steps", "9")?;
    assert!(varied.compute(&monitor)?.family().is_some());
    Ok(())
}

#[test]
fn placements_and_values() -> Result<(), Error> {
    let (rule, monitor) = (Rule::new().first(0), Monitor::new());
    let players = Players::each([Piece::knight(), Piece::knight()]);
    assert_eq!(players.to_string().parse::<Players>()?, players);
    let placement = Placement::new(&rule, &players, Avoid::Others, 1)?;
    // A392177: of the squares 0 to 8, the first player has 0, 2 and 5.
    let two = Cell::new(1, 1);
    assert!(placement.contains(two));
    assert_eq!(placement.player(two), placement.player(Cell::default()));
    assert!(placement.turn(two) > placement.turn(Cell::default()));
    assert_eq!((placement.pieces().len(), placement.cells(), placement.held()[0]), (2, 9, 3));
    assert_eq!(placement.empty() + placement.held().iter().sum::<u64>(), 9);
    assert!(Subject::from(placement).placement().is_some());
    assert!(Placement::with_monitor(&rule, &players, Avoid::All, 1, &monitor).is_ok());
    let recipe = Recipe::placement(&rule, &players, Avoid::Previous, 1);
    assert!(recipe.compute(&monitor)?.placement().is_some());

    // A274641.
    let mex = BoardValues::mex(&rule.clone().piece("queen".parse()?), 1, &monitor)?;
    assert_eq!((mex.get(two), mex.range(), mex.cells()), (Some(2), Some(0..=5), 9));
    let values = Values::from_bytes(b"0 7\n1 8\n", &monitor)?;
    assert_eq!(values, [(0, 7), (1, 8)].into_iter().collect());
    let own =
        BoardValues::of(&rule.clone().values(values.clone()), &"value(n)".parse()?, 1, &monitor)?;
    assert!(own.contains(two));
    assert_eq!((own.get(Cell::new(1, 0)), own.blank()), (Some(8), 7));
    assert!(Subject::from(BoardValues::numbering(&rule, 1)?).board_values().is_some());
    assert!(Recipe::board(&rule, 1).values(values).compute(&monitor)?.board_values().is_some());
    Ok(())
}

#[test]
fn subjects_are_joined() -> Result<(), Error> {
    let distances = Distances::new(&Rule::new(), 3)?;
    let route = distances.route(13)?;
    let routed = Subject::routed(distances, route);
    assert!(routed.distances().is_some() && routed.walk().is_some());
    let others = [Subject::from(Walk::new(&Rule::new())?), Sweep::new(&Rule::new(), 1..=2)?.into()];
    assert_eq!(Subject::compared(others.into_iter().chain([routed]))?.panels().len(), 3);
    let both = Recipe::compare([Recipe::sequence("A333713")?, Recipe::sequence("A333714")?]);
    assert_eq!(both.compute(&Monitor::new())?.panels().len(), 2);
    Ok(())
}
