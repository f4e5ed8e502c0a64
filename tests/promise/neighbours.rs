//! The public items that lead from one recipe to the next, and that a form's controls are drawn from.

use std::ops::ControlFlow::{Break, Continue};

use hoofprint::{
    Board, Cell, Command, Error, Monitor, OptionInfo, Outcome, Piece, Recipe, Scene, Theme,
};

fn scene_of(recipe: &Recipe) -> Result<Scene, Error> {
    Scene::new(recipe.compute(&Monitor::new())?, &recipe.style()?)
}

/// The command of what `next` makes of the recipe of `line`.
fn after(
    line: &str,
    next: impl Fn(&Recipe) -> Result<Option<Recipe>, Error>,
) -> Result<Option<String>, Error> {
    let command = next(&Recipe::from_command(line)?)?.map(|it| it.to_command()).transpose()?;
    Ok(command.map(|command| command.replacen("hoofprint ", "", 1)))
}

#[test]
fn an_entry_is_spelt_out_and_recast() -> Result<(), Error> {
    let king = Recipe::sequence("A333714")?.without_entry()?;
    assert_eq!(
        king.to_command()?,
        "hoofprint walk --piece king --prefer 'max:divisors,max:number'"
    );

    let recast = |line, command| after(line, |recipe| recipe.recast(command).map(Some));
    let placed = recast("distance --board hex --start 5 --radius 9 --theme light", Command::Place)?;
    assert_eq!(placed.unwrap(), "place --board hex --theme light");
    assert_eq!(recast("render A323469", Command::Distance)?.unwrap(), "distance");
    assert!(
        recast("walk --visits 2", Command::Sweep)?.unwrap().contains("--visits 2 --starts 1..")
    );
    Ok(())
}

#[test]
fn a_preview_is_quick_however_large_the_job() -> Result<(), Error> {
    let jobs = [
        "walk --piece king --max-steps 1e12",
        "distance --to (5000,0)",
        "place --radius 50000",
        "board --value n --radius 5000",
        "sweep --piece ferz --starts 1..100000000 --max-steps 1e12",
        "sweep --vary visits=1..9 --max-steps 1e12",
    ];
    for job in jobs {
        let preview = Recipe::from_command(job)?.preview()?.unwrap();
        assert!(preview.compute(&Monitor::new().max_memory(20_000_000)).is_ok(), "{job}");
        assert!(preview.preview()?.is_none(), "{job}");
    }
    assert_eq!(after("walk --max-steps 5", Recipe::preview)?, None);
    Ok(())
}

#[test]
fn a_subject_is_computed_further_until_there_is_no_more() -> Result<(), Error> {
    let further = |line| after(line, |recipe| recipe.further(&recipe.compute(&Monitor::new())?));
    assert_eq!(further("walk --max-steps 50")?.unwrap(), "walk --max-steps 500");
    assert_eq!(further("distance")?.unwrap(), "distance --radius 20");
    assert_eq!(further("place --radius 0")?.unwrap(), "place --radius 2");
    assert_eq!(further("sweep --starts 11..15")?.unwrap(), "sweep --starts 11..20");
    assert_eq!(further("walk")?, None);
    Ok(())
}

#[test]
fn a_start_of_a_sweep_leads_to_its_walk() -> Result<(), Error> {
    let walk_at = |line, cell| {
        after(line, |recipe| recipe.walk_of(&scene_of(recipe)?.facts(cell, None)?.unwrap()))
    };
    let (eighth, outside) = (Cell::new(2, -1), Cell::new(9, -9));
    let sweep = "sweep --board diagonal --starts 1..10 --report steps";
    assert_eq!(walk_at(sweep, eighth)?.unwrap(), "walk --board diagonal --start 8");
    assert_eq!(walk_at(sweep, outside)?, None);
    let entry = walk_at("render A307422 --starts 1..10", eighth)?;
    assert_eq!(entry.unwrap(), "render A307422 --start 8");
    assert_eq!(walk_at("walk", eighth)?, None);
    Ok(())
}

#[test]
fn each_walk_of_a_family_ends_as_the_family_says() -> Result<(), Error> {
    let family = Recipe::from_command("sweep --vary m=2..4 --piece 1,{m} --starts 5..6")?;
    let scene = scene_of(&family)?;
    let view = scene.whole((400, 400), 1.0);
    let mut seen = Vec::new();
    for pixel in (0..100).map(|at| (f64::from(at % 10 * 40), f64::from(at / 10 * 40))) {
        let Some(facts) = scene.facts_at(&view, pixel)? else { continue };
        let subject = family.walk_of(&facts)?.unwrap().compute(&Monitor::new())?;
        assert_eq!(facts.get("end"), Some(subject.walk().unwrap().end() as i64));
        seen.extend(Some(facts.text().to_owned()).filter(|walk| !seen.contains(walk)));
    }
    assert!(seen.len() >= 3, "{seen:?}");
    Ok(())
}

#[test]
fn random_rules_differ_and_their_walks_are_trapped() -> Result<(), Error> {
    let (monitor, mut commands) = (Monitor::new(), Vec::new());
    for seed in 0..12 {
        let recipe = Recipe::random(seed, &monitor)?;
        assert_eq!(recipe.pairs(), Recipe::random(seed, &monitor)?.pairs());
        if let Some(walk) = recipe.compute(&monitor)?.walk() {
            assert!(walk.outcome() == Outcome::Trapped && walk.steps() >= 100);
        }
        commands.push(recipe.to_command()?);
    }
    commands.sort();
    commands.dedup();
    assert!(commands.len() >= 8, "{commands:?}");
    Ok(())
}

#[test]
fn terms_are_given_until_there_are_enough() -> Result<(), Error> {
    let (recipe, monitor) = (Recipe::sequence("A316328")?, Monitor::new());
    let mut terms = Vec::new();
    recipe.each_term(&recipe.compute(&monitor)?, &monitor, |index, value| {
        terms.push((index, value));
        if terms.len() == 4 { Break(()) } else { Continue(()) }
    })?;
    assert_eq!(terms, [(0, 0), (1, 9), (2, 2), (3, 5)]);

    assert_eq!(scene_of(&recipe)?.term_of_step(3), Some(3));
    assert_eq!(scene_of(&Recipe::sequence("A316667")?)?.term_of_step(3), Some(4));
    assert_eq!(scene_of(&recipe.option("where", "x>0")?)?.term_of_step(3), None);
    Ok(())
}

#[test]
fn a_piece_gains_and_loses_leaps() -> Result<(), Error> {
    let toggled = |piece: &str, (x, y), board| {
        piece.parse::<Piece>()?.toggled(Cell::new(x, y), board).map(|piece| piece.to_string())
    };
    assert_eq!(toggled("king", (-1, 1), Board::Spiral)?, "wazir");
    assert_eq!(toggled("wazir", (1, 1), Board::Spiral)?, "king");
    assert_eq!(toggled("queen", (3, 3), Board::Spiral)?, "rook");
    assert_eq!(toggled("rook", (2, 1), Board::Spiral)?, "rook+1,2");
    assert_eq!(toggled("gnu", (3, -1), Board::Hex)?, "camel");
    assert!(toggled("knight", (2, 1), Board::Spiral).is_err());
    assert!(toggled("knight", (0, 0), Board::Spiral).is_err());

    let (knight, hex) = (Piece::knight(), "hex".parse::<Board>()?);
    assert!(knight.reaches(Cell::new(3, -1), hex) && !knight.reaches(Cell::new(2, -1), hex));
    assert_eq!(knight.symbol(), '♞');
    assert_eq!(hex.centre_of(Cell::new(1, 2)).0, 2.0);
    Ok(())
}

#[test]
fn options_say_what_they_change() -> Result<(), Error> {
    let styles = |name, command| OptionInfo::named(name).map(|it| it.styles_scene(command));
    assert!(styles("color-by", Command::Walk)? && styles("highlight", Command::Place)?);
    assert!(!styles("color-by", Command::Place)? && !styles("size", Command::Walk)?);
    assert!(OptionInfo::named("where")?.selects_terms());
    assert!(!OptionInfo::named("add-column")?.selects_terms());

    let on_white = Recipe::sequence("A316667")?.theme(Theme::Dark).option("background", "white")?;
    assert_eq!(scene_of(&on_white)?.background().0, [255; 4]);
    Ok(())
}
